provenance: model-written
name: Product metrics | 产品指标
areas: [product, data]
terms: [retention, dau, north star, product analytics, amplitude, mixpanel, 留存, 日活, 埋点]
questions:
- id: feature-success
  level: junior
  text: How would you measure whether a new feature is a success? | 怎样衡量一个新功能是否成功？
  scope: Pick any feature of an app you know, and assume you can collect the data. | 任选一个你熟悉的应用功能，假设数据都能采集到。
  hints:
  - Go back to why it was built. | 回到当初为什么要做它。
  - A number rose after launch. How do you know it is the right number, and that the feature moved it? | 上线后某个数涨了，你怎么知道该看的就是它，而且是这个功能带来的？
  essential:
  - Choose a primary metric that reflects the feature's goal. | 选择一个能反映功能目标的核心指标。
  - Compare against a control group or a baseline. | 与对照组或基线进行比较。
  further:
  - Check whether people keep using it. | 观察用户是否持续使用。
  - Watch guardrail metrics for side effects. | 用护栏指标监控副作用。
  misconceptions:
    3: Many clicks in the first week prove success. | 第一周点击量高就证明成功了。
  answer: Before launch I choose a primary metric that reflects the feature's goal. I compare it against a control group or a baseline. I check whether people keep using it, since novelty fades. I also watch guardrail metrics, such as complaints or cancellations, for side effects. | 上线前我会选择一个能反映功能目标的核心指标。上线后与对照组或基线进行比较。还要观察用户是否持续使用，因为新鲜感会消退。同时用投诉率、退订率等护栏指标监控副作用。
  follow_ups:
    2: The metric rose. How do you know the feature did it? | 指标涨了，你怎么知道是这个功能的功劳？
    4: How would you notice harm elsewhere? | 如果它损害了别的地方，你怎么发现？
- id: metric-drop
  level: mid
  text: Daily active users fell by 15% yesterday. How do you investigate? | 昨天日活下降了 15%，你怎么分析？
  scope: It is an established consumer app, and the number is usually steady. | 假设是成熟的消费类应用，这个数平时很稳定。
  hints:
  - Ask whether it really happened. | 先想想这件事是不是真的发生了。
  - Did everyone drop a little, or did one group drop a lot? | 是所有人都少了一点，还是某一群人少了很多？
  essential:
  - First confirm that the data is correct. | 先确认数据本身是否准确。
  - Break the drop down by platform, region and channel. | 按平台、地区和渠道拆解。
  further:
  - Check recent releases and outages. | 排查最近的发版和故障。
  - Consider outside causes such as holidays. | 考虑节假日等外部因素。
  misconceptions:
    2: The overall figure is enough to identify the cause. | 只看总体数字就能确定原因。
  answer: I first confirm that the data is correct and tracking has not broken. I break the drop down by platform, region and channel to see where it sits. I check recent releases and outages for that segment. I also consider outside causes such as holidays, and then test the likeliest explanation. | 我先确认数据本身是否准确，埋点有没有出问题。再按平台、地区和渠道拆解，看下降集中在哪里。针对这部分排查最近的发版和故障。同时考虑节假日等外部因素，最后验证最可能的假设。
  follow_ups:
    1: What would you rule out before anything else? | 你最先要排除什么？
    2: How do you narrow down who is missing? | 怎么缩小范围，找出少的是哪些用户？
- id: north-star
  level: senior
  text: How do you choose a good north star metric? | 怎样选出一个好的北极星指标？
  scope: Pick a product you know. Several teams will be judged on this number. | 任选一个你熟悉的产品，多个团队都要按这个指标考核。
  hints:
  - Think about why people use the product. | 想想用户为什么要用这个产品。
  - Could the number rise while users are worse off and next year looks bleaker? | 会不会这个数涨了，用户却更不满意，明年的生意也更差？
  essential:
  - It should reflect the value that customers receive. | 北极星指标应反映用户获得的价值。
  - It should predict long-term business results. | 它应能预示长期的业务结果。
  further:
  - Break it into input metrics that teams can influence. | 把它拆解成团队可以影响的过程指标。
  - Pair it with counter-metrics for quality. | 搭配衡量质量的制衡指标。
  misconceptions:
    1: Total registered users is a good north star metric. | 累计注册用户数是很好的北极星指标。
  answer: It should reflect the value that customers receive, such as nights booked. It should also predict long-term business results, which I check against past cohorts. I break it into input metrics that teams can influence. I pair it with counter-metrics for quality, such as refunds, so that gaming shows. | 北极星指标应反映用户获得的价值，比如预订间夜数。它还应能预示长期的业务结果，可以用历史数据验证。我会把它拆解成团队可以影响的过程指标。再搭配退款率这类衡量质量的制衡指标，刷指标就会暴露。
  follow_ups:
    3: How does a single team act on it? | 具体到一个团队，怎么围绕它开展工作？
    4: The number rises while customers grow unhappy. How would you catch that? | 指标在涨，用户却越来越不满，你怎么发现？
