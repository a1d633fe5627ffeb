provenance: model-written
name: Product management practice | 产品方法
areas: [product]
terms: [product management, prd, user stories, roadmap, user research, product strategy, 需求文档, 产品规划, 竞品分析, 用户调研, 需求分析]
questions:
- id: product-requirements-doc
  level: junior
  text: What goes into a good product requirements document? | 一份好的需求文档应该写清楚什么？
  scope: For one medium-sized feature. Any template will do. | 针对一个中等大小的功能，模板不限。
  hints:
  - Think about who reads it. | 想想这份文档是给谁看的。
  - What would an engineer and a tester each come back to ask? | 开发和测试看完，各自还会来问你什么？
  essential:
  - It states the user's problem and the goal. | 写清用户的问题和目标。
  - It gives testable acceptance criteria. | 给出可验证的验收标准。
  further:
  - It covers errors and edge cases. | 覆盖异常和边界情况。
  - It says what is out of scope. | 说明哪些不在本次范围内。
  misconceptions:
    1: A list of screens is enough, since engineers need not know why. | 列出页面就够了，开发不需要知道为什么做。
  answer: I open with the user's problem and the goal, so people can make sensible calls without me. Each requirement gets testable acceptance criteria. Then I cover errors and edge cases, like a payment failing halfway, because that's where the questions come from. And I say what's out of scope, which saves a lot of arguing later. | 我会在开头写清用户的问题和目标，这样我不在时大家也能做判断。每条需求都给出可验证的验收标准。然后覆盖异常和边界情况，比如支付到一半失败，评审时问题多半出在这儿。最后说明哪些不在本次范围内，省得后面扯皮。
  follow_ups:
    2: How does a tester know that it is done? | 测试怎么判断功能做完了？
    4: How does the document stop the feature from growing? | 文档怎么防止需求越做越大？
- id: product-improve-favourite
  level: junior
  text: Pick a product you use a lot. How would you improve it? | 选一个你常用的产品，你会怎么改进它？
  scope: Any product. I care more about your reasoning than the idea. | 什么产品都行，思路比点子本身更重要。
  hints:
  - Resist jumping to a feature. | 先别急着说功能。
  - Who struggles with it, when, and how would you know that you had helped? | 谁在什么时候用得不顺？你怎么知道改进有用？
  essential:
  - Choose a specific group of users. | 选定一类具体的用户。
  - Identify a real problem that those users have. | 找出这类用户的真实痛点。
  further:
  - Propose a change that addresses that problem. | 针对痛点提出改进方案。
  - Name a metric that would show success. | 给出衡量效果的指标。
  misconceptions:
    2: Whatever I want myself is what all users want. | 我自己想要的就是所有用户想要的。
  answer: I'll take my grocery app, and choose one specific group of users, parents who shop weekly. Their real problem is rebuilding nearly the same basket every time. To address it, I'd propose a basket that's already filled with their regular items, ready to edit. My metric for success would be how many of them order again the next week. | 就说我常用的买菜应用吧，我选定的用户是每周集中采购的家长。他们的真实痛点是每次都要重新挑几乎一样的东西。针对这个痛点，我的改进方案是按常买商品预先填好购物车，改一改就能下单。衡量效果的指标是这类用户的次周复购率。
  follow_ups:
    1: Who exactly is this for? | 这个改进具体是为谁做的？
    4: How would you tell whether it worked? | 你怎么判断改得有没有效果？
- id: product-competitor-analysis
  level: junior
  text: How do you analyse a competitor's product? | 你会怎么做竞品分析？
  scope: Using public information and your own trials. | 只用公开信息和自己的体验。
  hints:
  - Think about why you are doing it. | 先想想为什么要做。
  - A grid of ticks rarely changes anything. What would? | 一张打勾的功能表很少有用，什么才有用？
  essential:
  - Start from the decision that the analysis should inform. | 先明确分析要支持什么决策。
  - Compare how each product serves its users' key tasks. | 比较各产品如何满足用户的核心任务。
  further:
  - Include indirect alternatives as well as direct rivals. | 除了直接竞品，也要看间接替代品。
  - End with a recommendation for your own product. | 最后给出对自己产品的建议。
  misconceptions:
    4: Whatever the market leader has, we should copy. | 头部产品有什么，我们照抄就行。
  answer: I start from the decision the analysis should inform, say whether to offer a free plan. I include indirect alternatives as well as direct rivals, since our real competitor is often a spreadsheet. Then I sign up and compare how each product serves its users' key tasks. I end with a recommendation for our own product, or it's just a scrapbook. | 我先明确这次分析要支持什么决策，比如要不要出免费版。除了直接竞品，也看间接替代品，真正的对手常常是一张表格。然后亲自注册体验，比较各产品怎么满足用户的核心任务。最后一定给出对自己产品的建议，不然就只是一堆截图。
  follow_ups:
    3: How do you choose which products to look at? | 你怎么选分析对象？
    4: What is on your last page? | 报告的最后一页写什么？
- id: product-market-size
  level: junior
  text: How would you estimate how many cups of coffee a city buys in a day? | 估算一下，一座城市一天能卖出多少杯咖啡？你会怎么算？
  scope: Pick any city and use round numbers. The method is what counts. | 城市任选，数字取整就行，重点是方法。
  hints:
  - Begin with a number that you roughly know. | 从一个你大致知道的数字开始。
  - What would you multiply it by, and how would you notice a silly result? | 接下来乘什么？结果离谱的话你怎么发现？
  essential:
  - Break the estimate into factors such as population and buying frequency. | 把估算拆成人口、购买频次等因素。
  - State an assumption for each factor. | 说明每个因素的假设。
  further:
  - Check the result by a second method. | 用另一种方法验证结果。
  misconceptions:
    2: No useful estimate is possible without exact data. | 没有精确数据就没法做有用的估算。
  answer: I'd break it into factors, the population, the share who buy coffee and their buying frequency. My assumptions are a million people, one in five buying, and a cup every other day. That's a hundred thousand cups. Then I'd check the result by a second method, and five hundred shops selling two hundred each lands in the same place. | 我会把估算拆成几个因素，人口、买咖啡的比例和购买频次。每个因素的假设是，一千万人口，十分之一会买，平均五天一杯。算下来一天二十万杯。再用另一种方法验证结果，从供给端看，一千家店每家卖两百杯，量级对得上。
  follow_ups:
    2: Where do your numbers come from? | 你用的这些数是怎么来的？
    3: How do you know that you aren't out by ten times? | 你怎么知道没有差出十倍？
- id: product-retention
  level: mid
  text: Lots of people sign up for your product but few come back. What do you do? | 产品的注册量不错，但留存很差，你会怎么做？
  scope: A consumer app meant for weekly use. It has always been this way. | 一款预期每周使用的大众应用，留存一直如此，不是突然下跌。
  hints:
  - An average hides a lot. | 平均数会掩盖很多东西。
  - Some people do stay. What is different about them? | 总有人留下来了，他们有什么不同？
  essential:
  - Analyse retention by cohort and acquisition channel. | 按同期群和获客渠道分析留存。
  - Help new users reach the core value sooner. | 让新用户更快体验到核心价值。
  further:
  - Ask users who left why they did. | 访谈流失用户，了解离开的原因。
  - Test changes with controlled experiments. | 用对照实验验证改动。
  misconceptions:
    2: Buying more new users fixes poor retention. | 多买些新用户就能解决留存问题。
  answer: First I'd analyse retention by cohort and acquisition channel, in case we're just attracting the wrong people. I'd also ask users who left why they did. Often they never got to the good part, so I'd help new users reach the core value sooner. I'd test each change with a controlled experiment, since what loyal users do isn't always why they stay. | 我先按同期群和获客渠道分析留存，看是不是拉来的人不对。再访谈一些流失用户，了解离开的原因。很多时候他们根本没用到最好的部分，所以要让新用户更快体验到核心价值。每个改动都用对照实验验证，因为老用户的行为未必是他们留下的原因。
  follow_ups:
    1: How would you slice the numbers? | 数据你会怎么拆？
    3: What can't the dashboard tell you? | 有什么是看板告诉不了你的？
- id: product-b2b-b2c
  level: mid
  text: How does building a product for businesses differ from building one for consumers? | 做 B 端产品和做 C 端产品有什么不同？
  scope: Software, and the typical case. | 指软件产品的一般情况。
  hints:
  - Follow the money. | 看看钱是谁付的。
  - Who chooses it, who uses it, and what must it fit into? | 谁来选？谁来用？它得融入什么？
  essential:
  - In business products the buyer is often not the user. | B 端产品的购买者往往不是使用者。
  - Business products must fit workflows with several roles. | B 端产品要适配多角色的业务流程。
  further:
  - Consumers decide quickly and can leave easily. | C 端用户决策快，也容易离开。
  - Consumer products usually have more traffic for experiments. | C 端产品通常有更多流量可以做实验。
  misconceptions:
    1: Usability does not matter in business products. | B 端产品不需要考虑易用性。
  answer: In business products the buyer often isn't the user, so you have two people to convince. The product also has to fit workflows with several roles, which brings permissions and approvals. Consumers decide quickly and can leave easily, so the first minute matters enormously. And consumer products usually have more traffic for experiments, whereas with businesses I rely on visits. | B 端产品的购买者往往不是使用者，老板和一线都得说服。它还要适配多角色的业务流程，所以权限、审批少不了。C 端用户决策快，也容易离开，头一分钟的体验特别关键。另外 C 端通常有更多流量可以做实验，B 端我更多靠上门调研。
  follow_ups:
    1: Who do you have to win over in each case? | 两种产品分别要打动谁？
    4: How does the way you validate ideas change? | 验证想法的方式有什么不同？
- id: product-pricing
  level: senior
  text: How would you set the price of a new subscription product? | 一款新的订阅产品，你会怎么定价？
  scope: Software sold to small businesses, with a few competitors. | 面向小企业的软件，市场上有几家竞品。
  hints:
  - Start outside your own company. | 先从公司外部想起。
  - What is it worth, and is that the same for every customer? | 它对客户值多少？对每个客户都一样吗？
  essential:
  - Base the price on the value to customers and their alternatives. | 依据客户获得的价值和替代方案来定价。
  - Test willingness to pay with real offers. | 用真实的报价测试付费意愿。
  further:
  - Offer tiers for segments with different needs. | 为需求不同的客群设置不同档位。
  - Check that the price covers the cost of winning and serving customers. | 确认价格能覆盖获客和服务成本。
  misconceptions:
    1: The right price is simply cost plus a fixed margin. | 成本加上固定利润就是合适的价格。
  answer: I'd base the price on the value to customers and their alternatives, such as the bookkeeper's hours it saves. People are generous in surveys, so I'd test willingness to pay with real offers. I'd offer a few tiers for segments with different needs. Last, I'd check the price covers the cost of winning and serving customers, which is only the floor. | 我会依据客户获得的价值和替代方案来定价，比如能省多少人工。问卷里大家都很大方，所以要用真实的报价测试付费意愿。再为需求不同的客群设置两三个档位。最后确认价格能覆盖获客和服务成本，成本只是底线。
  follow_ups:
    2: How do you find out what people will really pay? | 你怎么知道客户真正肯付多少？
    3: What about a sole trader and a fifty-person firm? | 个体户和五十人的公司，怎么兼顾？
- id: product-market-fit
  level: mid
  text: How can you tell that a product has found product-market fit? | 怎么判断一款产品已经找到了产品与市场的契合点？
  scope: An early product with a few thousand users. | 指有几千用户的早期产品。
  hints:
  - Some numbers can be bought. | 有些数字是花钱就能买来的。
  - What would happen if you stopped advertising, or took the product away? | 如果停掉投放，或者把产品下线，会发生什么？
  essential:
  - Retention levels off instead of falling to zero. | 留存曲线趋于平稳，而不是一路跌到零。
  - New users arrive through word of mouth. | 有新用户通过口碑自然到来。
  further:
  - Customers are willing to pay and renew. | 客户愿意付费和续费。
  - Fit often appears in one segment first. | 契合往往先出现在某个细分人群。
  misconceptions:
    1: A spike in downloads proves product-market fit. | 下载量暴涨就证明找到了契合点。
  answer: The sign I trust most is that retention levels off instead of falling to zero. You also see new users arriving through word of mouth, with no campaign behind them. Customers are willing to pay and renew without heavy discounts. I'd look group by group, because fit often appears in one segment first and the average hides it. | 我最相信的信号是留存曲线趋于平稳，而不是一路跌到零。其次是不做投放，也有新用户通过口碑自然到来。客户不靠大折扣也愿意付费和续费。我还会分人群看，因为契合往往先出现在某个细分人群，一平均就看不见了。
  follow_ups:
    1: Which chart would you look at first? | 你会先看哪张图？
    4: The overall numbers are middling. Where else would you look? | 整体数据平平，你还会看哪里？
