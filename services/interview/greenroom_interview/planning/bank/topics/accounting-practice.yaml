provenance: model-written
name: Accounting practice | 会计实务
areas: [finance]
terms: [accounting, reconciliation, month-end close, general ledger, accounts receivable, accounts payable, internal controls, ifrs, gaap, 总账, 对账, 月结, 应收账款, 内部控制, 会计准则, 账务处理]
questions:
- id: finance-accruals
  level: junior
  text: What is the difference between accrual and cash accounting? | 权责发生制和收付实现制有什么区别？
  scope: The principle, with an example if you like. | 讲原理，可以举个例子。
  hints:
  - It is all about timing. | 关键在于时间点。
  - You do a job in December and are paid in February. Which month shows it? | 十二月干完活，二月才收到钱，算哪个月的？
  essential:
  - Accrual accounting records revenue when earned and expenses when incurred. | 权责发生制在收入实现、费用发生时确认。
  - Cash accounting records them when money changes hands. | 收付实现制在实际收付款时确认。
  further:
  - Accruals show a period's performance more accurately. | 权责发生制能更准确地反映当期业绩。
  misconceptions:
    1: Under accrual accounting, revenue is recorded only when the customer pays. | 权责发生制下，客户付款后才能确认收入。
  answer: Accrual accounting records revenue when it's earned and expenses when they're incurred. Cash accounting records them when money changes hands. So a job finished in December and paid in February is December's revenue under one and February's under the other. Accruals show a period's performance more accurately, because the income sits alongside the costs of earning it. | 权责发生制是在收入实现、费用发生时确认。收付实现制是在实际收付款时确认。比如十二月完工、二月收款，前者算十二月的收入，后者算二月的。权责发生制把收入和对应的成本放在同一期，所以能更准确地反映当期业绩。
  follow_ups:
    2: When does the other method record that job? | 另一种方法在什么时候记这笔业务？
    3: Why do companies bother with the harder method? | 企业为什么要用更麻烦的那一种？
- id: finance-double-entry
  level: junior
  text: How does double-entry bookkeeping work? | 借贷记账法是怎么回事？
  scope: Explain it as you would to a new colleague. | 就像给新同事讲那样说。
  hints:
  - Think about where value comes from and where it goes. | 想想一笔业务的来龙去脉。
  - Try buying a laptop on credit. What changes, and what stays in balance? | 以赊购一台电脑为例，什么变了？什么始终平衡？
  essential:
  - Every transaction has equal debits and credits. | 每笔业务有借必有贷，借贷必相等。
  - Assets always equal liabilities plus equity. | 资产始终等于负债加所有者权益。
  further:
  - Debits increase assets and expenses. | 借方记资产和费用的增加。
  - Credits increase liabilities, equity and revenue. | 贷方记负债、所有者权益和收入的增加。
  misconceptions:
    3: A debit always means a decrease. | 借方总是表示减少。
  answer: Every transaction has equal debits and credits. Debits increase assets and expenses, while credits increase liabilities, equity and revenue. So if we buy a laptop on credit, I debit equipment and credit payables for the same amount. That's why assets always equal liabilities plus equity, though books that balance can still have something in the wrong account. | 每笔业务都是有借必有贷，借贷必相等。借方记资产和费用的增加，贷方记负债、所有者权益和收入的增加。比如赊购一台电脑，就是借固定资产，贷应付账款。所以资产始终等于负债加所有者权益，不过账平了，科目也仍可能记错。
  follow_ups:
    2: Which equation does it keep true? | 它保证了哪个等式成立？
    4: Which side does a new loan go on, and why? | 新增一笔借款记在哪一方？为什么？
- id: finance-bank-reconciliation
  level: junior
  text: The bank statement doesn't match your cash ledger. How do you reconcile them? | 银行对账单和账面余额对不上，你怎么调节？
  scope: An ordinary month end. | 普通的月末对账。
  hints:
  - Not every difference is a mistake. | 有差异不一定是有错。
  - What does the bank know that you don't, and the other way round? | 哪些是银行记了你没记的？哪些正好相反？
  essential:
  - Match the ledger's entries against the statement. | 把账面记录和对账单逐笔核对。
  - Identify timing differences such as payments not yet cleared. | 找出未达账项，比如银行尚未入账的付款。
  further:
  - Record bank charges and interest that the books lack. | 取得凭据后补记手续费和利息。
  - Investigate any remaining difference. | 查明剩余的差异。
  misconceptions:
    4: A difference can simply be plugged to make the balances agree. | 有差额直接做一笔分录调平就行。
  answer: I match the ledger's entries against the statement, line by line. Then I identify timing differences, such as payments that haven't cleared yet, which just get listed. I record any bank charges and interest the books lack. The adjusted balances should now agree, and I investigate any remaining difference rather than plug it, as a small one can hide two big ones. | 我先把账面记录和对账单逐笔核对。找出未达账项，比如我们已付、银行还没入账的款，列进余额调节表。漏记的手续费和利息，取得回单后补记。调节后两边应该相等，剩余的差异一定要查明，不能硬调平，小差额背后可能是两笔大错。
  follow_ups:
    2: Which differences will sort themselves out? | 哪些差异过几天会自己消失？
    4: You are still out by a small amount. What do you do? | 最后还差一点点，你怎么办？
- id: finance-depreciation
  level: junior
  text: Depreciation goes up by a hundred. What happens to the financial statements? | 折旧增加一百元，对三张报表有什么影响？
  scope: Assume a profitable company, 25% tax paid in cash, and that it is all expensed and deductible. | 假设公司盈利，税率 25%，税款当期支付，折旧全部计入当期损益并可税前扣除。
  hints:
  - Start with the income statement. | 从利润表开始。
  - Does any money leave for depreciation? What about the tax bill? | 折旧本身要付钱吗？税呢？
  essential:
  - Net profit falls by 75. | 净利润减少 75 元。
  - Cash rises by 25 because less tax is paid. | 因为少交税，现金增加 25 元。
  further:
  - Net fixed assets fall by 100. | 固定资产净值减少 100 元。
  - Retained earnings fall by 75, so the balance sheet balances. | 留存收益减少 75 元，资产负债表保持平衡。
  misconceptions:
    2: Depreciation is a cash payment, so cash falls by 100. | 折旧是现金支出，所以现金减少 100 元。
  answer: Profit before tax drops by a hundred, so after tax, net profit falls by 75. Depreciation itself costs no cash, so cash actually rises by 25 because less tax is paid. On the balance sheet, net fixed assets fall by 100, leaving total assets down 75. Retained earnings fall by 75 too, so it balances. | 税前利润少一百，扣掉税的影响，净利润减少 75 元。折旧本身不花现金，反而因为少交税，现金增加 25 元。资产负债表上，固定资产净值减少 100 元，总资产合计少 75 元。留存收益也减少 75 元，两边正好平衡。
  follow_ups:
    2: What happens to the bank balance? | 银行存款会怎么变？
    4: Show me that the balance sheet still balances. | 说说资产负债表为什么还是平的。
- id: finance-break-even
  level: junior
  text: How do you work out a product's break-even point? | 怎样计算一款产品的盈亏平衡点？
  scope: One product at one price. | 假设只有一种产品、一个售价。
  hints:
  - Costs don't all behave alike. | 不同成本的性态不一样。
  - What does each extra sale leave over, and what must that cover? | 每多卖一件能剩下多少？这些钱要用来覆盖什么？
  essential:
  - Contribution per unit is price minus variable cost. | 单位边际贡献等于单价减去单位变动成本。
  - Break-even volume is fixed costs divided by contribution per unit. | 保本销量等于固定成本除以单位边际贡献。
  further:
  - The gap between expected sales and break-even is the margin of safety. | 预计销量超出保本销量的部分是安全边际。
  misconceptions:
    2: Break-even volume is fixed costs divided by the selling price. | 保本销量等于固定成本除以售价。
  answer: Contribution per unit is price minus variable cost, so selling at fifty with a cost of thirty leaves twenty. Break-even volume is fixed costs divided by that contribution, so ten thousand of fixed costs needs five hundred units. Then I look at the gap between expected sales and break-even, the margin of safety, to see how wrong we can afford to be. | 单位边际贡献等于单价减单位变动成本，卖五十、成本三十，就剩二十。保本销量等于固定成本除以单位边际贡献，固定成本一万，就要卖五百件。我还会看预计销量超出保本销量多少，也就是安全边际，心里好有个底。
  follow_ups:
    1: How much does one sale really bring in? | 每卖一件，真正贡献了多少？
    3: How would you express the room for error? | 你怎么衡量销量还有多少下滑的余地？
- id: finance-month-end
  level: mid
  text: How do you run a month-end close? | 月末结账你一般怎么做？
  scope: A medium-sized company. The main steps are enough. | 以中型企业为例，讲主要步骤就行。
  hints:
  - Think complete, then correct, then sensible. | 先求完整，再求准确，最后看是否合理。
  - What about a cost with no invoice yet, and how would you spot an error? | 发票还没到的费用怎么办？有错你怎么发现？
  essential:
  - Record transactions in the right period, including accruals. | 把业务记入正确的期间，包括各项计提。
  - Reconcile the bank and subledgers to the general ledger. | 将银行账和明细账与总账核对。
  further:
  - Review unusual movements against the previous month or budget. | 对照上月或预算复核异常变动。
  - Lock the period after review. | 复核后关闭会计期间。
  misconceptions:
    1: A cost with no invoice yet can be left out of the month. | 没收到发票的费用可以不计入当月。
  answer: I work from a checklist. First I get transactions into the right period, including accruals for bills that haven't arrived, and depreciation. Then I reconcile the bank and subledgers to the general ledger. I review unusual movements against last month and budget, which catches most mistakes. After my manager's review I lock the period, so the reported numbers can't drift. | 我会照着结账清单来。先把业务记入正确的期间，包括暂估、折旧等各项计提。然后将银行账和明细账与总账核对。结转损益后，对照上月和预算复核异常变动，大部分差错都是这一步发现的。主管复核后关闭会计期间，报出去的数就不会再变。
  follow_ups:
    2: How do you know that the balances are right? | 你怎么确认各科目余额是对的？
    4: What stops the numbers from changing after you report? | 报表出了以后，怎么防止数字又被改动？
- id: finance-revenue-recognition
  level: mid
  text: A customer pays up front for a year of service. How do you recognise the revenue? | 客户预付了一年的服务费，收入应该怎么确认？
  scope: The service is provided evenly. Ignore tax. | 服务在一年内均匀提供，不考虑税。
  hints:
  - Have you earned it yet? | 这笔钱你已经挣到了吗？
  - On day one, what do you still owe the customer? | 收款当天，你还欠客户什么？
  essential:
  - Record the payment first as a contract liability, or deferred revenue. | 收款时先确认为合同负债，即预收的收入。
  - Recognise revenue month by month as the service is provided. | 随着服务的提供按月确认收入。
  further:
  - Revenue follows the performance obligation, not the cash. | 收入确认取决于履约义务的履行，而不是收款。
  misconceptions:
    3: All of it is revenue on the day that the cash arrives. | 收到钱的当天就全部确认为收入。
  answer: On day one we've earned nothing, so I record the payment as a contract liability, or deferred revenue. Then I recognise revenue month by month as the service is provided. With twelve thousand, that's a thousand a month, and the liability runs down to zero. The principle is that revenue follows the performance obligation, not the cash. | 收款当天我们还什么都没做，所以先确认为合同负债。然后随着服务的提供按月确认收入。比如收了一万二，每月结转一千，到期时合同负债正好为零。原则就是收入确认取决于履约义务的履行，而不是什么时候收款。
  follow_ups:
    1: What is the other side of the cash entry? | 收款那笔分录的贷方是什么？
    3: What is the general principle? | 背后的一般原则是什么？
- id: finance-payment-controls
  level: mid
  text: What controls would you put around paying suppliers? | 供应商付款环节，你会设置哪些内部控制？
  scope: You want to prevent both error and fraud. | 既要防差错，也要防舞弊。
  hints:
  - Think about how money could leave wrongly. | 想想钱可能怎样被错付出去。
  - Consider a false invoice, a dishonest clerk and an email announcing a new account. | 想想假发票、内部人作案，还有一封通知更换账号的邮件。
  essential:
  - Separate the duties of requesting, approving and paying. | 申请、审批和付款的职责相互分离。
  - Match the invoice to the purchase order and the goods receipt. | 将发票与采购订单、入库单核对一致。
  further:
  - Verify changes of bank details through a known contact. | 通过已知的联系方式核实收款账户变更。
  - Set approval limits by amount. | 按金额设置审批权限。
  misconceptions:
    1: A trusted employee can safely handle the whole payment process alone. | 信得过的员工可以一个人包办整个付款流程。
  answer: I'd separate the duties of requesting, approving and paying, so nobody can do it all alone. Each invoice is matched to the purchase order and the goods receipt. I'd set approval limits by amount. And I'd verify any change of bank details through a known contact, by ringing the number we already hold, never the one in the email. | 首先是申请、审批和付款的职责相互分离，不能一个人包办。每张发票都要和采购订单、入库单核对一致。再按金额设置审批权限。收款账户有变更，必须通过已知的联系方式核实，打我们存档的电话，不打邮件里留的那个。
  follow_ups:
    2: How do you know that an invoice is really owed? | 你怎么确认这张发票确实该付？
    3: A supplier emails a new account number. What happens? | 供应商发邮件说换了账号，怎么处理？
- id: finance-receivables
  level: mid
  text: Customers are taking longer and longer to pay. What do you do? | 应收账款的回款越来越慢，你会怎么做？
  scope: You sell to businesses on credit. | 公司对企业客户赊销。
  hints:
  - Find out whether it is everyone or a few. | 先看是普遍现象还是个别客户。
  - Think about the money already owed, the next sale and the accounts. | 想想已经欠下的、以后要赊的，还有账上该怎么反映。
  essential:
  - Analyse the ageing of receivables by customer. | 按客户分析应收账款的账龄。
  - Chase overdue accounts and resolve disputes promptly. | 及时催收逾期款项并解决争议。
  further:
  - Tighten credit limits for risky customers. | 收紧高风险客户的信用额度。
  - Update the allowance for bad debts. | 更新坏账准备。
  misconceptions:
    4: Receivables need no allowance until a customer goes bankrupt. | 客户破产之前不需要计提坏账准备。
  answer: I'd analyse the ageing by customer, because it's often a few big names. Then I'd chase overdue accounts and resolve disputes promptly, as some are only waiting for a corrected invoice. With sales, I'd tighten credit limits for the risky customers. And I'd update the allowance for bad debts, so the accounts show what we really expect to collect. | 我会先按客户分析账龄，问题常常集中在几家大客户。然后及时催收逾期款项并解决争议，有些只是在等一张重开的发票。再和销售一起，收紧高风险客户的信用额度。同时更新坏账准备，让报表反映真正能收回的金额。
  follow_ups:
    3: How do you stop it from growing? | 怎么防止欠款继续扩大？
    4: What does it mean for the accounts? | 这对账务处理有什么影响？
- id: finance-ratios
  level: mid
  text: Which ratios would you use to judge a company's financial health? | 判断一家公司的财务状况，你会看哪些指标？
  scope: An ordinary trading company, from its published accounts. | 普通工商企业，依据公开报表。
  hints:
  - Health has several sides. | 财务健康有好几个方面。
  - Does it make money, can it pay next month's bills, and compared with what? | 它赚钱吗？下个月的账付得起吗？拿什么作比较？
  essential:
  - Margins and return on equity show profitability. | 利润率和净资产收益率反映盈利能力。
  - The current and quick ratios show short-term liquidity. | 流动比率和速动比率反映短期偿债能力。
  further:
  - Debt ratios and interest cover show long-term solvency. | 资产负债率和利息保障倍数反映长期偿债能力。
  - Compare the ratios over time and with similar companies. | 把指标与历史数据和同行做比较。
  misconceptions:
    2: The higher the current ratio, the better run the company always is. | 流动比率越高，公司就一定经营得越好。
  answer: I'd start with margins and return on equity for profitability. The current and quick ratios show short-term liquidity, whether it can pay its bills. Debt ratios and interest cover show long-term solvency. None of them means much alone, so I compare them over time and with similar companies, because what's normal for a supermarket would alarm a manufacturer. | 我先看利润率和净资产收益率，它们反映盈利能力。流动比率和速动比率反映短期偿债能力。资产负债率和利息保障倍数反映长期偿债能力。单看一个数没什么意义，要和历史数据、同行做比较，超市的正常水平放到制造业可能就很危险。
  follow_ups:
    3: How would you tell whether it has borrowed too much? | 你怎么判断它是不是借得太多？
    4: Is a ratio of 1.2 good? | 某个比率是 1.2，算好还是不好？
- id: finance-annual-budget
  level: senior
  text: How would you lead a company's annual budget process? | 让你牵头编制公司的年度预算，你会怎么做？
  scope: Several departments, in an uncertain market. | 公司有多个部门，市场不确定性比较大。
  hints:
  - Last year plus five percent is the easy way. | 在去年基础上加百分之五是最省事的做法。
  - Where do the numbers come from, whose are they, and what if March proves them wrong? | 数字从哪儿来？算谁的？到三月就不准了怎么办？
  essential:
  - Build the budget from strategy and business drivers. | 从战略目标和业务动因出发编制预算。
  - Have departments own their numbers, and challenge their assumptions. | 让各部门对自己的数字负责，并质询其假设。
  further:
  - Test the effect of different scenarios on cash. | 测算不同情景对现金的影响。
  - Update forecasts regularly during the year. | 年内定期滚动更新预测。
  misconceptions:
    2: Finance should write the budget alone. | 预算由财务部自己编就行了。
  answer: I'd build it from strategy and business drivers, like volume, price and headcount, with shared assumptions up front. Departments own their numbers, and I challenge their assumptions, looking for both padding and wishful thinking. I'd test the effect of different scenarios on cash, and agree now what we'd cut. Then we update forecasts every quarter during the year. | 我会从战略目标和业务动因出发来编，比如销量、价格和人数，先统一基本假设。让各部门对自己的数字负责，我来质询假设，既防留水分，也防太乐观。再测算不同情景对现金的影响，提前说好不行时先砍什么。年内每个季度滚动更新预测。
  follow_ups:
    3: What if sales come in a fifth lower? | 如果销售比预算低两成呢？
    4: How do you keep it useful after January? | 过了一月，怎么让预算继续有用？
