provenance: model-written
name: Finance and accounting | 财务与会计
areas: [finance]
terms: [reconciliation, reconciliations, gaap, ifrs, general ledger, accounts payable, financial statements, month end, cpa, acca, 财务报表, 总账, 税务, 成本核算, 审计]
questions:
- id: three-statements
  level: junior
  text: What does each of the three main financial statements show? | 三大财务报表分别反映什么？
  scope: Take an ordinary trading company. A sentence or two on each is enough. | 以一家普通企业为例，每张表用一两句话说清就行。
  hints:
  - Think about what an owner would want to know at year end. | 想想老板到了年底最想知道哪几件事。
  - Did we earn anything, what do we own and owe, and can we pay the bills? Where would you look for each? | 赚没赚钱、家底多少、付不付得起账，分别该看哪张表？
  essential:
  - The income statement shows profit over a period. | 利润表反映一段时期的经营成果。
  - The balance sheet shows assets, liabilities and equity at one date. | 资产负债表反映某一时点的资产、负债和所有者权益。
  further:
  - The cash flow statement shows cash coming in and going out. | 现金流量表反映现金的流入和流出。
  - Net profit flows into retained earnings. | 净利润会转入留存收益。
  misconceptions:
    2: The balance sheet shows performance over a period. | 资产负债表反映一段时期的经营成果。
  answer: The income statement shows profit over a period. The balance sheet shows assets, liabilities and equity at one date. The cash flow statement shows cash coming in and going out. Net profit flows into retained earnings, and closing cash agrees with the balance sheet. | 利润表反映一段时期的经营成果。资产负债表反映某一时点的资产、负债和所有者权益。现金流量表反映现金的流入和流出。净利润会转入留存收益，期末现金则与资产负债表相互勾稽。
  follow_ups:
    4: Where does the year's profit appear on the balance sheet? | 当年的利润体现在资产负债表的哪里？
- id: profit-and-cash
  level: mid
  text: How can a profitable company run out of cash? | 一家盈利的公司为什么会出现现金断流？
  scope: Assume the accounts are correct and there is no fraud. | 假设账目准确，也不存在舞弊。
  hints:
  - Think about timing. | 从时间差的角度想一想。
  - Follow one sale on ninety days' credit. What changes in the books, and what changes at the bank? | 拿一笔账期九十天的销售来看，账面上变了什么，银行账户又变了什么？
  essential:
  - Revenue is recognised when earned, not when the cash arrives. | 收入按权责发生制确认，而不是在收到现金时确认。
  - Growing receivables and inventory tie up cash. | 应收账款和存货增加会占用现金。
  further:
  - Capital spending uses cash at once but is expensed gradually. | 资本支出一次性付现，却分期计入费用。
  - Repaying loan principal uses cash without reducing profit. | 偿还借款本金消耗现金，但不减少利润。
  misconceptions:
    1: Profit always equals the cash received. | 利润总是等于收到的现金。
  answer: Revenue is recognised when earned, not when the cash arrives. Growing receivables and inventory tie up cash, especially in a fast-growing firm. Capital spending uses cash at once but is expensed gradually. Repaying loan principal also uses cash without reducing profit. | 收入按权责发生制确认，而不是在收到现金时确认。应收账款和存货增加会占用现金，快速扩张时尤其明显。资本支出一次性付现，却分期计入费用。偿还借款本金也消耗现金，但不减少利润。
  follow_ups:
    2: Sales double on ninety-day terms. What happens to cash? | 销售额翻倍但账期是九十天，现金会怎样？
    3: How does buying a machine affect each? | 购买一台设备对利润和现金各有什么影响？
- id: budget-variance
  level: mid
  text: Costs are 12% over budget this quarter. How do you analyse and report it? | 本季度成本超出预算 12%，你会怎样分析和汇报？
  scope: You are the analyst for one business unit, reporting to its head. | 假设你负责一个业务单元的财务分析，向业务负责人汇报。
  hints:
  - Think about how to break one big number into causes. | 想想怎样把一个总数拆成几种原因。
  - Say the materials bill rose. What different things could make it rise, and will they happen again? | 比如材料费涨了，可能是哪几种原因？下个季度还会不会发生？
  essential:
  - Split the variance into price and volume effects. | 把差异拆分为价格因素和数量因素。
  - Separate one-off items from lasting changes. | 区分一次性因素和持续性因素。
  further:
  - Check for timing differences and posting errors. | 检查是否有跨期或记账错误。
  - Recommend actions and update the forecast. | 提出改进措施并更新预测。
  misconceptions:
    1: Spending over budget always means waste. | 超预算就一定是浪费。
  answer: I first check for timing differences and posting errors. I split the variance into price and volume effects, since higher sales may explain it. With the budget holders, I separate one-off items from lasting changes. My report names the main drivers, recommends actions and updates the forecast. | 我先检查是否有跨期或记账错误。再把差异拆分为价格因素和数量因素，因为销量增长也会推高成本。和业务部门一起区分一次性因素和持续性因素。汇报时说明主要原因，提出改进措施并更新预测。
  follow_ups:
    2: How do you tell whether it will recur? | 怎么判断下个季度还会不会超？
    4: What does management need from your report? | 管理层需要从你的报告里得到什么？
- id: investment-appraisal
  level: senior
  text: How do you judge whether a large investment is worth making? | 怎样判断一项重大投资是否值得做？
  scope: Say it is a new production line that lasts ten years. I want the method, not figures. | 比如一条能用十年的新产线，讲方法就行，不用算数。
  hints:
  - Compare the business with the project and without it. | 比较一下做和不做这个项目，公司会有什么不同。
  - The money goes out today and comes back over years. How do you make those amounts comparable? | 钱今天花出去，却要很多年才收回来，这些金额怎样才能放在一起比？
  essential:
  - Forecast the incremental cash flows. | 预测项目带来的增量现金流。
  - Discount them at the cost of capital to get the net present value. | 按资本成本折现，计算净现值。
  further:
  - Ignore sunk costs. | 不考虑沉没成本。
  - Test the key assumptions with sensitivity analysis. | 对关键假设做敏感性分析。
  misconceptions:
    3: Money already spent is a reason to continue. | 已经花掉的钱是继续投资的理由。
  answer: I forecast the incremental cash flows, including tax and working capital, and ignore sunk costs. I discount them at the cost of capital to get the net present value. A positive value adds wealth, but only if the inputs hold. So I test the key assumptions with sensitivity analysis before recommending it. | 我先预测项目带来的增量现金流，包括税和营运资金，不考虑沉没成本。再按资本成本折现，计算净现值。净现值为正才创造价值，但前提是假设成立。所以给出建议前，要对关键假设做敏感性分析。
  follow_ups:
    3: A million has gone on studies already. How does that count? | 前期调研已经花了一百万，这笔钱怎么考虑？
    4: What if the sales forecast is wrong? | 如果销量预测不准呢？
