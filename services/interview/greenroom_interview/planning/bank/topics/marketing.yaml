provenance: model-written
name: Marketing | 市场营销
areas: [marketing]
terms: [seo, campaign, campaigns, google ads, google analytics, social media, content marketing, brand, copywriting, hubspot, 品牌, 营销, 推广, 投放, 公众号, 小红书, 活动策划, 文案]
questions:
- id: campaign-plan
  level: junior
  text: How would you plan a campaign for a new product? | 你会怎样为一款新产品策划营销活动？
  scope: Choose any product you know, with a modest budget. | 任选一个你熟悉的产品，预算不多。
  hints:
  - Think about what you must settle before any creative work. | 想想做创意之前必须先定下什么。
  - Who is it for, and what would you show your boss afterwards? | 活动是做给谁看的？结束后你拿什么向老板交代？
  essential:
  - Set a measurable goal. | 设定可衡量的目标。
  - Define the target audience. | 明确目标人群。
  further:
  - Build the message around the customer's benefit. | 围绕用户利益提炼核心卖点。
  - Choose the channels that the audience uses. | 选择目标人群常用的渠道。
  - Track results and adjust. | 跟踪效果并及时调整。
  misconceptions:
    2: The best campaign targets everyone. | 最好的活动应该面向所有人。
  answer: I set a measurable goal, such as 500 trials in a month. I define the target audience and what they care about. I build the message around the customer's benefit and choose the channels that this audience uses. Once it is live, I track results and adjust the budget towards what works. | 我先设定可衡量的目标，比如一个月五百人试用。然后明确目标人群和他们关心的问题。围绕用户利益提炼核心卖点，再选择目标人群常用的渠道。上线后跟踪效果并及时调整预算。
  follow_ups:
    1: How would you know that it had worked? | 你怎么判断活动是否成功？
    4: How do you decide where to advertise? | 你怎么决定在哪里投放？
- id: clicks-no-sales
  level: mid
  text: An advert gets plenty of clicks but few sales. What do you check? | 一条广告点击很多，成交却很少，你会检查什么？
  scope: It is a paid online advert that leads to your own shop. | 指引流到自家店铺的线上付费广告。
  hints:
  - Walk the path as a customer would. | 像顾客一样把整条路径走一遍。
  - Who is clicking, what do they expect, and what do they see next? | 点进来的是什么人？他们期待什么？接着看到了什么？
  essential:
  - Check whether the advert attracts the right audience. | 检查广告吸引来的是不是目标人群。
  - Check that the landing page matches the advert's promise. | 检查落地页和广告的承诺是否一致。
  further:
  - Find the funnel step where people drop out. | 找出用户在漏斗的哪一步流失。
  - Verify that conversion tracking works. | 确认转化追踪是否正常。
  misconceptions:
    1: A high click rate proves that the campaign works. | 点击率高就说明投放成功。
  answer: I first verify that conversion tracking works. Then I find the funnel step where people drop out. If they leave at once, I check whether the advert attracts the right audience, and that the landing page matches its promise. If they leave at checkout, I look at price and friction, and test one fix at a time. | 我先确认转化追踪是否正常。再找出用户在漏斗的哪一步流失。如果一进来就走，就检查广告吸引来的是不是目标人群，以及落地页和广告的承诺是否一致。如果流失在付款环节，就看价格和流程，每次只测试一个改动。
  follow_ups:
    2: Visitors leave within seconds. What might be wrong? | 访客几秒钟就离开了，可能是什么问题？
    4: Could the figures themselves be wrong? | 数据本身有没有可能出错？
- id: cac-and-ltv
  level: mid
  text: What are customer acquisition cost and lifetime value, and how do you use them? | 什么是获客成本和用户生命周期价值？你怎么用这两个指标？
  scope: Take a subscription business. Simple definitions are enough. | 以订阅制业务为例，简单的定义就够了。
  hints:
  - Think about the money out and in for one customer. | 想想在一个客户身上花出去和挣回来的钱。
  - A campaign cost ten thousand and won a hundred customers. What else tells you whether it paid? | 一次投放花了一万，带来一百个客户，还要知道什么才能判断值不值？
  essential:
  - Acquisition cost is the spend divided by the new customers won. | 获客成本等于投入费用除以新增客户数。
  - Lifetime value is the profit a customer brings over the whole relationship. | 生命周期价值是一个客户在整个周期内带来的利润。
  further:
  - Lifetime value should be well above acquisition cost. | 生命周期价值应明显高于获客成本。
  - Compare them by channel to allocate the budget. | 按渠道比较这两个指标来分配预算。
  misconceptions:
    4: The channel with the cheapest customers is always the best. | 获客成本最低的渠道一定最好。
  answer: Acquisition cost is the spend divided by the new customers won. Lifetime value is the profit that a customer brings over the whole relationship. Lifetime value should be well above acquisition cost, often about three times. I compare them by channel to allocate the budget, and watch how long the payback takes. | 获客成本等于投入费用除以新增客户数。生命周期价值是一个客户在整个周期内带来的利润。生命周期价值应明显高于获客成本，常见的参考是三倍。我会按渠道比较这两个指标来分配预算，同时关注回本周期。
  follow_ups:
    3: What relation between the two is healthy? | 两者是什么关系才算健康？
    4: How do they change where you spend? | 它们怎样影响你的预算分配？
- id: positioning
  level: mid
  text: How do you position a brand in a crowded market? | 在竞争激烈的市场里，怎样给品牌做定位？
  scope: Assume a smaller brand that cannot outspend the leaders. | 假设是个小品牌，预算拼不过头部。
  hints:
  - Think about what you are willing to give up. | 想想你愿意放弃什么。
  - Who should choose you over the leader, and why would they? | 什么人会放着头部品牌不选而选你？凭什么？
  essential:
  - Choose a specific customer segment. | 选定一个具体的细分人群。
  - Find a difference from competitors that those customers value. | 找到这些客户看重的、区别于竞品的差异点。
  further:
  - Support the claim with evidence. | 用事实证据支撑品牌主张。
  - Keep the message consistent across channels. | 在各个渠道保持信息一致。
  misconceptions:
    2: Copying the market leader's message is the best positioning. | 照搬行业第一的说法就是最好的定位。
  answer: I choose a specific customer segment that is poorly served. Through interviews and competitor research, I find a difference that those customers value. I support the claim with evidence, such as results or reviews. Then I keep the message consistent across channels for long enough to be remembered. | 我会先选定一个具体的细分人群，比如年轻的父母。通过访谈和竞品研究，找到这些客户看重的差异点。再用效果数据、口碑等事实证据支撑品牌主张。最后在各个渠道长期保持信息一致，让用户记住。
  follow_ups:
    1: Who would the brand be for? | 这个品牌是为谁服务的？
    3: Why should anyone believe the claim? | 用户凭什么相信你的说法？
- id: incrementality
  level: senior
  text: Every channel claims credit for the same sales. How do you find out which spending really works? | 各个渠道都说同一批成交是自己的功劳，你怎么判断哪些投入真正有效？
  scope: You run several paid channels and control their budgets. | 你同时投放多个渠道，并且能调整预算。
  hints:
  - Being seen before a sale is not the same as causing it. | 成交前出现过，不等于促成了成交。
  - How could you learn what would have happened without one channel? | 怎样才能知道，不投某个渠道的话结果会怎样？
  essential:
  - Last-click attribution overvalues the final touchpoint. | 末次点击归因会高估最后一个触点。
  - Holdout experiments measure the incremental sales. | 设置对照组的实验可以测出真实增量。
  further:
  - Some customers would have bought without any advert. | 有些客户不看广告也会购买。
  - Shift the budget by marginal return. | 按边际回报来调整预算。
  misconceptions:
    2: The platforms' own reports show the true incremental effect. | 广告平台自己的报表就是真实的增量效果。
  answer: Last-click attribution overvalues the final touchpoint, such as brand search. Some customers would have bought without any advert. So I run holdout experiments, by audience or region, to measure the incremental sales. I then shift the budget by marginal return, since each channel saturates. | 末次点击归因会高估品牌词搜索这类最后一个触点。而且有些客户不看广告也会购买。所以我会按人群或地区做设置对照组的实验，测出真实增量。再按边际回报来调整预算，因为每个渠道都会饱和。
  follow_ups:
    2: How could you prove that a channel causes sales? | 怎么证明成交确实是某个渠道带来的？
    4: Where does the next part of the budget go? | 下一笔预算你会投到哪里？
