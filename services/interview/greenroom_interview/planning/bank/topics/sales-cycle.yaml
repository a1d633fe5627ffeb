provenance: model-written
name: The sales cycle | 销售实务
areas: [sales]
terms: [prospecting, cold calling, quota, closing, account management, b2b sales, negotiation, 客户开发, 陌拜, 大客户, 销售指标, 回款, 商务谈判]
questions:
- id: sales-prospecting
  level: junior
  text: You're given a new territory with no customers. How do you find your first ones? | 给你一个没有任何客户的新区域，你怎么开发第一批客户？
  scope: Selling to businesses. The company has customers elsewhere. | 面向企业客户，公司在其他区域已有客户。
  hints:
  - You can't call everyone. | 你不可能把所有人都联系一遍。
  - Who buys elsewhere, and who could open a door? | 别的区域是谁在买？谁能帮你引荐？
  essential:
  - Define the ideal customer from those who already buy. | 根据已有客户确定理想客户画像。
  - Build a prioritised list and contact it consistently. | 列出有优先级的名单并持续触达。
  further:
  - Ask for referrals and introductions. | 争取转介绍和引荐。
  - Track which approaches lead to meetings. | 跟踪哪些方式能约到会面。
  misconceptions:
    2: One unanswered message means that a prospect is not interested. | 发一次消息没回，就说明客户没兴趣。
  answer: I'd define the ideal customer from those who already buy from us elsewhere. Then I'd build a prioritised list of maybe a hundred, and contact it consistently, every morning. I'd ask existing customers for referrals and introductions, since a warm door opens much faster. And I'd track which approaches lead to meetings, and drop the rest. | 我会先根据其他区域的已有客户，确定理想客户画像。然后列出一百来家有优先级的名单，每天上午持续触达。同时请老客户转介绍和引荐，有人搭桥快得多。我还会跟踪哪些方式能约到会面，没用的就砍掉。
  follow_ups:
    1: How do you decide who is worth approaching? | 你怎么判断谁值得去找？
    3: Is there a warmer way in than cold calling? | 除了陌拜，有没有更容易的切入方式？
- id: sales-cold-call
  level: junior
  text: How do you open a cold call? | 给陌生客户打电话，你怎么开场？
  scope: The first thirty seconds, with a business prospect. | 指面对企业客户的头三十秒。
  hints:
  - They weren't expecting you. | 对方并没有在等你的电话。
  - Why should this person keep listening, and what do you want from the call? | 对方凭什么听下去？这通电话你想得到什么？
  essential:
  - Say briefly who you are and why you are calling. | 简短说明自己是谁、为什么来电。
  - Mention a problem that is relevant to their business. | 提到一个与对方业务相关的问题。
  further:
  - Ask a question to get them talking. | 用提问让对方开口。
  - Aim for a meeting rather than a sale. | 目标是约到会面，而不是当场成交。
  misconceptions:
    2: A cold call should start with a full list of product features. | 电话一接通就应该把产品功能全部介绍一遍。
  answer: I say briefly who I am and why I'm calling, with no fake small talk. Then I mention a problem relevant to their business, such as staffing the second warehouse they've just opened. I ask a question to get them talking, like how they handle that today. I'm aiming for a meeting rather than a sale, so I keep it short. | 我会简短说明自己是谁、为什么来电，不绕弯子。然后提到一个和对方业务相关的问题，比如他们刚开了新仓库，排班可能很头疼。接着用提问让对方开口，问现在是怎么处理的。我的目标是约到会面，而不是当场成交，所以不会说太久。
  follow_ups:
    2: What makes it about them? | 怎么让对方觉得这和自己有关？
    4: What counts as success on that call? | 这通电话怎样算成功？
- id: sales-sell-me-this
  level: junior
  text: How would you sell me this pen? | 如果让你把这支笔卖给我，你会怎么卖？
  scope: Talk me through your approach. It is an ordinary good pen. | 讲讲你的做法就行，就是一支普通的好笔。
  hints:
  - You know nothing about me yet. | 你现在对我还一无所知。
  - What would make this pen matter to me, and how does the conversation end? | 这支笔怎样才会和我有关？对话最后怎么收尾？
  essential:
  - Ask about the buyer's needs before pitching. | 介绍产品之前先询问对方的需求。
  - Link a benefit of the product to those needs. | 把产品的好处和需求联系起来。
  further:
  - Ask for the sale. | 主动提出成交。
  misconceptions:
    1: The best pitch describes every feature straight away. | 最好的推销就是上来把所有特点讲一遍。
  answer: I'd ask about your needs before pitching, like when you last used a pen and what annoyed you. Say you sign contracts in front of clients, and one smudged. I'd link the benefit to that need, since this ink dries at once, and let you try it. Then I'd ask for the sale. Shall I leave you one, or two? | 介绍之前我会先询问您的需求，比如平时什么时候用笔，有什么不顺手的。假如您常当着客户签合同，还蹭花过一次。我就把产品的好处和这个需求联系起来，这支笔落纸就干，您可以试试。然后主动提出成交，您看先拿一支还是两支？
  follow_ups:
    1: What is the first thing that you say? | 你开口第一句说什么？
    3: I seem interested. What now? | 我看起来有点兴趣了，然后呢？
- id: sales-demo
  level: junior
  text: How do you run a product demonstration that moves a deal forward? | 怎样做产品演示才能推动成交？
  scope: You have already had a first conversation with the customer. | 你和客户已经有过初步沟通。
  hints:
  - A demonstration is not a training course. | 演示不是培训课。
  - What do you leave out, and what happens in the last five minutes? | 哪些不用讲？最后五分钟做什么？
  essential:
  - Show only what solves the customer's stated problems. | 只演示能解决客户所提问题的内容。
  - Agree on a next step before the end. | 结束前约定下一步。
  further:
  - Use examples from the customer's own work. | 使用客户自己的业务场景。
  - Pause to ask for their reactions. | 适时停下来询问对方的看法。
  misconceptions:
    1: A good demonstration covers every feature. | 好的演示要把每个功能都讲到。
  answer: I recap what they told me, then show only what solves those problems, biggest first. I use examples from their own work, even their product names. Every few minutes I pause to ask for their reactions, because that's when objections surface. And I keep time to agree on a next step before the end, with a date. | 我会先复述客户提过的问题，只演示能解决这些问题的内容，最重要的放前面。案例用客户自己的业务场景，连商品名都换成他们的。每隔几分钟停下来询问对方的看法，顾虑往往这时才冒出来。结束前一定约定下一步，定好日期。
  follow_ups:
    2: How do you finish? | 你怎么收尾？
    4: How do you know that it is landing? | 你怎么知道客户听进去了？
- id: sales-think-it-over
  level: junior
  text: A customer says, "I need to think about it." What do you do? | 客户说“我再考虑考虑”，你怎么办？
  scope: They have seen the offer and seemed keen. | 客户已经看过方案，之前显得挺有兴趣。
  hints:
  - That sentence can mean several things. | 这句话可能有好几种意思。
  - What don't you know yet, and how do you avoid weeks of chasing? | 你还不知道什么？怎么避免之后没完没了地追？
  essential:
  - Ask what is holding them back. | 询问对方还有什么顾虑。
  - Address that specific concern. | 针对具体的顾虑做出回应。
  further:
  - Agree on a time to follow up. | 约定下次跟进的时间。
  misconceptions:
    2: The right response is an immediate discount. | 这时就应该马上降价。
  answer: I say that's fair, and then gently ask what's holding them back, whether it's the fit, the cost or someone else's approval. Once I know, I address that specific concern, perhaps with a reference or a trial. If they really do need time, I don't push. We just agree on a time to follow up, say Thursday morning. | 我会先说这很正常，再问问对方还有什么顾虑，是不合用、价格高，还是要和别人商量。知道以后，就针对这个具体的顾虑回应，比如给个同行案例或者安排试用。如果确实需要时间，我不硬逼。但会约定下次跟进的时间，比如周四上午。
  follow_ups:
    1: How do you learn what they mean? | 你怎么弄清这句话的真实意思？
    3: They really do need time. How do you leave it? | 客户确实需要时间，你怎么结束这次谈话？
- id: sales-incumbent
  level: mid
  text: A prospect says they're happy with their current supplier. How do you respond? | 客户说现在的供应商挺好，不想换，你怎么应对？
  scope: They are a good fit, and use your main competitor. | 这家客户很对口，用的是你们的主要竞争对手。
  hints:
  - They chose that supplier themselves. | 那家供应商是客户自己选的。
  - Happy is rarely perfect. And what makes changing feel risky? | “挺好”很少等于完美。另外，换供应商让人担心什么？
  essential:
  - Ask what works and what they would improve. | 询问现在哪些地方满意、哪些希望改进。
  - Show how you differ on a gap that matters to them. | 针对客户在意的不足说明自己的差异。
  further:
  - Offer a low-risk trial. | 提供低风险的试用。
  - Stay in touch ahead of their renewal. | 在对方续约之前保持联系。
  misconceptions:
    2: Running down the competitor is the best way to win. | 贬低竞争对手是最好的办法。
  answer: I don't knock their supplier, since they chose it. I ask what works and what they'd improve. If there's a gap that matters, like slow rush orders, I show how we differ there. I offer a low-risk trial, perhaps as their backup. If there's really nothing, I note the contract date and stay in touch ahead of their renewal. | 我不会贬低对手，那毕竟是客户自己选的。我会问现在哪些地方满意、哪些希望改进。如果有他在意的不足，比如急单太慢，就针对这一点说明我们的差异。再提供低风险的试用，先做备选供应商也行。实在没机会，就记下合同到期日，在续约之前保持联系。
  follow_ups:
    3: Switching sounds like a hassle. How do you make it easier? | 客户嫌换起来麻烦，你怎么降低门槛？
    4: There is no opening today. Is that the end? | 眼下没有机会，就这么算了吗？
- id: sales-buying-group
  level: mid
  text: Your contact loves the product but can't approve the purchase. What do you do? | 对接人很认可产品，但没有决策权，你怎么推进？
  scope: A large company and a sizeable deal. | 客户是大公司，金额不小。
  hints:
  - They are still an asset. | 这位对接人依然很有价值。
  - Who else has a say, and what happens in meetings that you don't attend? | 还有谁说得上话？你不在场的会上会发生什么？
  essential:
  - Map who decides and how the purchase gets approved. | 摸清决策人和审批流程。
  - Ask the contact to introduce you to the decision maker. | 请对接人引荐决策人。
  further:
  - Give the contact a business case to use internally. | 为对接人提供可在内部使用的价值论证。
  - Address each stakeholder's own concerns. | 分别回应各相关方关心的问题。
  misconceptions:
    1: One enthusiastic user means that the deal is certain. | 有一位使用者很热情，这单就稳了。
  answer: I'd work with them to map who decides and how the purchase gets approved. Then I'd ask my contact to introduce me to the decision maker, so we go in together. I'd give them a one-page business case to use internally. And I'd address each stakeholder's own concerns, because finance wants payback while IT wants security. | 我会和他一起摸清决策人和审批流程。然后请对接人引荐决策人，一起去谈，不绕过他。再给他准备一页可以在内部使用的价值论证。各相关方关心的问题要分别回应，财务看回报，技术部门看安全。
  follow_ups:
    2: How do you reach the person who signs? | 你怎么接触到最终签字的人？
    3: How do you help them when you aren't in the room? | 你不在场时，怎么帮他说服别人？
- id: sales-grow-account
  level: mid
  text: How do you grow revenue from an existing customer? | 怎样从老客户身上做出更多业绩？
  scope: A business that has used one of your products for a year. | 这家企业客户已经用了你们一款产品一年。
  hints:
  - You have to earn the right to ask. | 先得有资格开口。
  - How is the first purchase going, and what is changing in their business? | 上次买的用得怎么样？他们的业务在发生什么变化？
  essential:
  - Make sure that they get value from what they have bought. | 先确保客户从已购产品中获得了价值。
  - Find new needs through regular business reviews. | 通过定期业务回顾发现新需求。
  further:
  - Build relationships in other departments. | 和客户的其他部门建立关系。
  misconceptions:
    1: Once the contract is signed, no contact is needed until renewal. | 合同签完，到续约前都不用再联系。
  answer: First I make sure they're getting value from what they've already bought, since nobody buys more of something that's gathering dust. I hold regular business reviews to find new needs, asking about their plans rather than our catalogue. And I use our results there to build relationships in other departments, which also protects us if my contact leaves. | 我先确保客户从已购产品中获得了价值，东西在吃灰，谁也不会再买。然后通过定期业务回顾发现新需求，多问他们的规划，少推我们的目录。再借着已有的效果和其他部门建立关系，这样对接人离职了也不怕。
  follow_ups:
    1: What has to be true before you offer more? | 推新东西之前，得先满足什么条件？
    3: What if your only contact leaves? | 如果你唯一的对接人离职了呢？
- id: sales-behind-quota
  level: mid
  text: Halfway through the quarter you're far behind your sales target. How do you catch up? | 季度过半，业绩还差很多，你怎么追？
  scope: A typical deal takes four to eight weeks. | 一单通常需要四到八周。
  hints:
  - Diagnose before you sprint. | 先诊断，再冲刺。
  - Where are deals leaking, which can still land, and what about next quarter? | 单子漏在哪一环？哪些还来得及？下个季度怎么办？
  essential:
  - Find which stage of the pipeline is weak. | 找出销售漏斗中薄弱的环节。
  - Focus on the deals most likely to close in time. | 集中精力推进最有可能按时成交的单子。
  further:
  - Keep prospecting so that next quarter does not suffer. | 坚持开发新客户，避免影响下个季度。
  - Give your manager an honest forecast and ask for help. | 向主管如实预测并寻求支持。
  misconceptions:
    2: Discounting every deal is the best way to catch up. | 所有单子都打折是追业绩的最好办法。
  answer: I'd look at my numbers to find which stage of the pipeline is weak, too few meetings or too few closes. Then I'd focus on the deals most likely to close in time, often with existing customers. I'd give my manager an honest forecast and ask for help on the big ones. And I'd keep prospecting an hour a day, so next quarter doesn't suffer. | 我会先看数据，找出销售漏斗里薄弱的环节，是拜访太少还是成交太低。然后集中精力推进最有可能按时成交的单子，往往是老客户增购。同时向主管如实预测，大单请他支持。每天还要留一小时坚持开发新客户，免得影响下个季度。
  follow_ups:
    1: How do you work out what has gone wrong? | 你怎么判断问题出在哪儿？
    3: How do you avoid being here again in three months? | 怎么避免三个月后又是这个局面？
- id: sales-missing-feature
  level: mid
  text: A customer will sign today if you promise something the product can't do. What do you say? | 客户说只要你承诺一项产品做不到的功能，今天就签约，你怎么回应？
  scope: It is not on any agreed plan, and you need the deal. | 这项功能没有排期，而你很需要这一单。
  hints:
  - Think about three months after signing. | 想想签约三个月之后。
  - Why do they want it, and who can really commit to it? | 客户为什么要它？谁才有权承诺？
  essential:
  - Be honest that the product cannot do it. | 如实说明产品做不到。
  - Find the underlying need and look for another way to meet it. | 了解背后的需求，寻找替代办法。
  further:
  - Promise only what the delivery team has confirmed. | 只承诺交付团队确认过的内容。
  misconceptions:
    1: It is fine to promise now and let delivery sort it out. | 先答应下来，交付的事以后再说。
  answer: I'm honest that the product can't do it today. Then I ask what it's for, to find the underlying need and look for another way to meet it, and often an export does the job. I'll take the request back, but I promise only what the delivery team has confirmed. Losing the deal is cheaper than a refund and an angry reference. | 我会如实说明产品目前做不到。然后问这个功能用来干什么，了解背后的需求，寻找替代办法，很多时候导出个报表就能解决。需求我会带回去，但只承诺交付团队确认过的内容。丢一单，总比退款加坏口碑划算。
  follow_ups:
    2: Is there any way to save the deal? | 这一单还有办法挽回吗？
    3: Could you say that it is coming soon? | 能不能说“很快就会有”？
- id: sales-commission-plan
  level: senior
  text: How would you design a commission plan for a sales team? | 你会怎样设计销售团队的提成方案？
  scope: About ten people selling to businesses. | 十人左右的团队，面向企业客户。
  hints:
  - People do what they are paid for. | 钱奖励什么，人就做什么。
  - How would a clever seller exploit it, and could they work out their own pay? | 聪明的销售会怎么钻空子？他们自己算得清收入吗？
  essential:
  - Reward the results that the business needs, such as margin or renewals. | 奖励公司真正需要的结果，比如毛利或续约。
  - Keep the plan simple enough for sellers to calculate. | 方案要简单到销售自己能算清。
  further:
  - Set achievable quotas from each territory's potential. | 根据各区域的潜力设定可达成的指标。
  - Guard against bad deals by tying payout to customer payment. | 把提成与回款挂钩，防止劣质订单。
  misconceptions:
    1: Paying on revenue alone never affects discounting. | 只按销售额提成不会影响销售打折的行为。
  answer: I'd reward the results the business needs, so if margin matters, a discount should cost the seller something. I'd keep the plan simple enough to calculate on a napkin. Quotas should be achievable, set from each territory's potential. And I'd guard against bad deals by tying part of the payout to customer payment, then run it on last year's figures. | 我会奖励公司真正需要的结果，看重毛利，那打折就得影响提成。方案要简单到销售自己能算清。指标根据各区域的潜力来定，得是可达成的。再把一部分提成和回款挂钩，防止劣质订单，最后拿去年的数据试算一遍。
  follow_ups:
    3: One region is much richer than another. How is that fair? | 区域之间贫富不均，怎么做到公平？
    4: What if a customer signs and never pays? | 客户签了约却不付款怎么办？
