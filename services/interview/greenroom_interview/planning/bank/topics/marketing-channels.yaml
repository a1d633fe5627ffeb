provenance: model-written
name: Marketing channels | 营销与运营
areas: [marketing]
terms: [seo, email marketing, content marketing, social media, digital marketing, influencer, crm, 内容营销, 社交媒体, 用户运营, 活动运营, 私域, 达人, 投放]
questions:
- id: marketing-segmentation
  level: junior
  text: How do you work out who a product's target audience is? | 你怎样确定一款产品的目标人群？
  scope: The product already has some customers. | 这款产品已经有一些客户了。
  hints:
  - You already have clues. | 你手上已经有线索了。
  - Two people of the same age may buy for opposite reasons. How else could you divide them? | 同龄人购买的理由可能完全不同，还能怎么分？
  essential:
  - Segment the market by needs and behaviour. | 按需求和行为细分市场。
  - Choose segments that are valuable and reachable. | 选择有价值且能触达的细分人群。
  further:
  - Study your best existing customers. | 研究现有的优质客户。
  misconceptions:
    2: Targeting everyone with one message always gives the best return. | 用同一套话术面向所有人，回报总是最高的。
  answer: I'd start by studying our best existing customers, the ones who come back, and ring a few. Then I'd segment the market by needs and behaviour, since age alone tells you little about why people buy. From there I'd choose one or two segments that are valuable and that we can actually reach on our budget. | 我会先研究现有的优质客户，就是那些反复购买的人，再找几位聊聊。然后按需求和行为细分市场，光看年龄性别说明不了为什么买。最后选择一两个有价值、而且以我们的预算能触达的细分人群。
  follow_ups:
    2: You have five groups. How do you pick? | 分出五类人之后，你怎么选？
    3: What data would you start with? | 你会从哪些数据入手？
- id: marketing-seo
  level: junior
  text: How would you get a page to rank higher in search without paying for adverts? | 不投广告，怎样提高一个页面的搜索排名？
  scope: General web search. The fundamentals are enough. | 指通用搜索引擎，讲基本做法就行。
  hints:
  - Think about what the search engine is trying to do. | 想想搜索引擎想做到什么。
  - It has to find the page, understand it and trust it. | 它得先找到页面，再读懂它、信任它。
  essential:
  - Write useful content that matches the searcher's intent. | 写出符合搜索意图的有用内容。
  - Make sure that search engines can crawl and index the page. | 确保页面能被搜索引擎抓取和收录。
  further:
  - Use clear titles with the words that people search for. | 用包含用户搜索词的清晰标题。
  - Earn links from reputable sites. | 争取权威网站的链接。
  misconceptions:
    3: The more often you repeat a keyword, the higher you rank. | 关键词重复得越多，排名就越高。
  answer: First I make sure search engines can crawl and index the page, or nothing else matters. Then I write useful content that matches the searcher's intent, whether that's comparing or buying. I use a clear title with the words people really search for. After that it's slower work, earning links from reputable sites by publishing things worth citing. | 首先确保页面能被搜索引擎抓取和收录，不然别的都白做。然后写出符合搜索意图的有用内容，看用户是想比较还是想购买。标题要清晰，包含用户真正会搜的词。剩下的是慢功夫，靠值得引用的内容去争取权威网站的链接。
  follow_ups:
    2: The page doesn't appear at all. What do you check? | 页面完全搜不到，你先查什么？
    4: What outside your own site matters? | 自己网站之外，还有什么会影响排名？
- id: marketing-copy
  level: junior
  text: What makes an advert's copy work? | 什么样的广告文案才算有效？
  scope: A short advert in a feed, meant to get a response. | 指信息流里以转化为目的的短文案。
  hints:
  - You have about a second. | 你大概只有一秒钟。
  - The reader asks "so what?", then "says who?", then "what now?" | 读者会问：关我什么事？凭什么信你？然后呢？
  essential:
  - Lead with one benefit that the reader cares about. | 开头突出一个读者关心的利益点。
  - End with a clear call to action. | 结尾给出明确的行动指引。
  further:
  - Support the claim with specific proof. | 用具体的证据支撑卖点。
  - Test different versions. | 测试不同的版本。
  misconceptions:
    1: Good copy lists as many features as possible. | 好文案要尽量多地罗列功能。
  answer: It leads with one benefit the reader cares about, like dinner in fifteen minutes, rather than a list of features. It supports that claim with specific proof, a real number or a customer's words. It ends with a clear call to action. And I always test different versions, because my favourite loses surprisingly often. | 开头要突出一个读者关心的利益点，比如“十五分钟吃上晚饭”，别罗列功能。再用具体的证据支撑卖点，一个真实的数字或者一句用户评价。结尾给出明确的行动指引。我还一定会测试不同的版本，自己最喜欢的那条经常跑输。
  follow_ups:
    3: Why should the reader believe it? | 读者凭什么相信？
    4: How do you choose between two headlines? | 两个标题你怎么选？
- id: marketing-social-account
  level: junior
  text: How would you grow a brand's social media account from nothing? | 让你从零做一个品牌的社交媒体账号，你会怎么做？
  scope: A small budget and six months. | 预算很少，时间半年。
  hints:
  - Why would a stranger follow a brand? | 陌生人为什么要关注一个品牌？
  - Think about where, what, and how you would learn as you go. | 想想在哪儿做、发什么，以及怎么边做边改。
  essential:
  - Choose the platform where the audience spends time. | 选择目标人群活跃的平台。
  - Post consistently on themes that are useful to that audience. | 围绕对目标人群有用的主题持续更新。
  further:
  - Reply to comments and engage with the community. | 回复评论，与用户互动。
  - Use the data to make more of what works. | 根据数据多做效果好的内容。
  misconceptions:
    2: Buying followers is a good way to build an audience. | 买粉是积累受众的好办法。
  answer: I'd choose the one platform where our audience spends time, rather than do five badly. I'd post consistently on two or three themes that are useful to them, with very little selling. Early on I'd reply to every comment and engage with the community. Each month I'd use the data, especially saves and enquiries, to make more of what works. | 我会先选一个目标人群活跃的平台，不贪多。围绕两三个对他们有用的主题持续更新，少打硬广。起步阶段每条评论都回复，多和用户互动。每个月复盘数据，重点看收藏和咨询，多做效果好的内容。
  follow_ups:
    1: Where would you start? | 你会从哪里做起？
    4: How would month three differ from month one? | 第三个月和第一个月的做法会有什么不同？
- id: marketing-roas
  level: junior
  text: A campaign cost ten thousand and brought in thirty thousand in sales. Was it profitable? | 一次投放花了一万，带来三万销售额，它赚钱了吗？
  scope: Physical goods. Tell me what else you would need to know. | 卖的是实物商品，可以说说你还需要知道什么。
  hints:
  - Sales are not what you keep. | 销售额不等于落袋的钱。
  - What if each item costs you three quarters of its price? | 如果商品成本占售价的四分之三呢？
  essential:
  - The return on ad spend is three. | 广告支出回报率是三倍。
  - Profit depends on the margin on those sales. | 是否赚钱取决于这些销售的毛利率。
  further:
  - It breaks even at a margin of about one third. | 毛利率约为三分之一时才能保本。
  - Some of those sales might have happened anyway. | 其中一部分销售不投放也可能发生。
  misconceptions:
    2: Any campaign whose sales exceed its cost is profitable. | 只要销售额高于投放费用就是赚钱的。
  answer: I can't tell yet. The return on ad spend is three, which sounds good. But profit depends on the margin on those sales. It breaks even at a margin of about one third, so at twenty-five percent we lost money. And some of those sales might have happened anyway, so I'd want to compare with people who didn't see it. | 现在还不好说。广告支出回报率是三倍，听着不错。但是否赚钱取决于这些销售的毛利率。毛利率约三分之一才能保本，如果只有百分之二十五就是亏的。而且其中一部分销售不投放也可能发生，最好和没看到广告的人比一比。
  follow_ups:
    3: At what point would it just pay for itself? | 什么情况下刚好不赚不亏？
    4: Does the campaign deserve credit for all thirty thousand? | 这三万都能算作投放的功劳吗？
- id: marketing-win-back
  level: mid
  text: How would you win back customers who have stopped buying? | 你会怎样召回已经不再购买的老客户？
  scope: You have their purchase history and permission to contact them. | 你有他们的购买记录，也获得了联系许可。
  hints:
  - They didn't all leave for the same reason. | 他们离开的原因各不相同。
  - Who is worth the effort, what would you say, and who would have returned anyway? | 谁值得召回？对他们说什么？谁本来就会回来？
  essential:
  - Segment lapsed customers by value and reason for leaving. | 按价值和流失原因对流失客户分层。
  - Tailor the message or offer to each segment. | 为每一层设计有针对性的内容或权益。
  further:
  - Measure the lift against a holdout group. | 用不触达的对照组衡量增量。
  - Limit frequency and respect opt-outs. | 控制触达频次并尊重退订。
  misconceptions:
    2: Sending everyone the biggest discount is the most profitable approach. | 给所有人发最大额的优惠券最划算。
  answer: I'd segment lapsed customers by value and reason for leaving. Then I'd tailor the message to each segment, since someone whose delivery went wrong needs an apology more than a coupon. I'd limit frequency and respect opt-outs, with three tries at most. Some return by themselves, so I'd measure the lift against a holdout group. | 我会先按价值和流失原因对流失客户分层。再为每一层设计有针对性的内容或权益，被配送坑过的人更需要道歉，而不是优惠券。要控制触达频次，尊重退订，最多联系三次。有些人本来就会回来，所以我会留一个不触达的对照组来衡量增量。
  follow_ups:
    3: How do you know that your campaign brought them back? | 你怎么知道他们是被你召回的？
    4: How do you avoid annoying them? | 怎么避免让人反感？
- id: marketing-influencers
  level: mid
  text: How do you choose an influencer to work with? | 做达人合作时，你怎么挑选达人？
  scope: A paid partnership for a consumer brand. | 指消费品牌的付费合作。
  hints:
  - The biggest number on the profile can mislead. | 主页上最大的那个数字可能会骗人。
  - Who is really watching, and what could embarrass you later? | 真正在看的是谁？以后有什么可能连累品牌？
  essential:
  - Check that their audience matches your target customers. | 确认其粉丝与目标客户相符。
  - Look for real engagement rather than follower count. | 看真实互动，而不是粉丝数量。
  further:
  - Review their past content for brand risk. | 查看过往内容，排查品牌风险。
  - Run a small trial with trackable results. | 先做效果可追踪的小规模试投。
  misconceptions:
    2: The account with the most followers always sells the most. | 粉丝最多的达人带货一定最好。
  answer: First I check that their audience matches our target customers. I look for real engagement rather than follower count, and I read the comments, because bought ones all sound alike. I review their past content for brand risk, including whether they label adverts. Then I run a small trial with a trackable code before committing to more. | 首先确认他的粉丝和我们的目标客户相符。我看真实互动，而不是粉丝数量，会去翻评论区，刷出来的评论都一个味儿。还要查看过往内容，排查品牌风险。然后用专属链接做一次可追踪的小规模试投，效果好再加量。
  follow_ups:
    2: How would you spot inflated numbers? | 你怎么识别数据注水？
    4: What do you do before signing for a year? | 签年度合作之前你会做什么？
- id: marketing-lead-quality
  level: mid
  text: The sales team says marketing's leads are no good. What do you do? | 销售抱怨市场部给的线索质量差，你怎么办？
  scope: You sell to businesses, and are hitting your target for the number of leads. | 面向企业客户，线索数量的指标你是完成了的。
  hints:
  - Both teams may be partly right. | 两边可能都有道理。
  - Do you mean the same thing by "good", and what happens after the handover? | 你们说的“好”是一回事吗？线索交出去之后发生了什么？
  essential:
  - Agree with sales on what a qualified lead is. | 和销售统一合格线索的定义。
  - Track each source's leads through to closed deals. | 按来源追踪线索直到成交。
  further:
  - Check how quickly sales follows up. | 检查销售跟进是否及时。
  - Move budget to the sources that convert. | 把预算转向转化好的来源。
  misconceptions:
    2: The channel with the cheapest leads is always the best. | 线索单价最低的渠道一定最好。
  answer: I'd go through twenty rejected leads with sales and agree on what a qualified lead is. Then I'd track each source's leads through to closed deals. I'd also check how quickly sales follows up, because a good lead goes cold in days. Finally I'd move budget to the sources that convert, even if my lead count drops. | 我会和销售一起过二十条被退回的线索，统一合格线索的定义。然后按来源追踪线索，一直追到成交。也要检查销售跟进是否及时，好线索放几天也凉了。最后把预算转向转化好的来源，哪怕线索数量会下降。
  follow_ups:
    1: How do you stop it being a matter of opinion? | 怎么避免双方各说各话？
    3: Could the trouble lie after the handover? | 问题有没有可能出在交接之后？
- id: marketing-backlash
  level: senior
  text: A complaint about your brand is going viral. How do you respond? | 一条关于你们品牌的负面消息正在网上发酵，你怎么应对？
  scope: It began two hours ago and may be true. | 事情发生了两小时，内容可能属实。
  hints:
  - Silence and haste both have a cost. | 沉默和仓促都有代价。
  - What can you say today, who says it, and what must follow? | 今天能说什么？由谁来说？之后必须做什么？
  essential:
  - Establish the facts quickly. | 迅速核实事实。
  - Respond early and honestly, owning any fault. | 尽早诚实回应，有错就承认。
  further:
  - Speak with one voice across channels. | 各渠道统一口径。
  - Fix the problem and report what has changed. | 解决问题并公布整改情况。
  misconceptions:
    2: Deleting critical comments makes a crisis go away. | 删掉负面评论，危机就过去了。
  answer: I'd pause our scheduled posts and establish the facts quickly, starting with the customer. We respond early and honestly, saying what we know and owning any fault. I'd have us speak with one voice across channels, so support and the shops have the same information. Then we fix the problem and report what's changed, because people remember whether you came back. | 我会先暂停排期中的推广，联系当事人，迅速核实事实。然后尽早诚实回应，知道多少说多少，有错就承认。各渠道要统一口径，客服和门店拿到的信息要一致。最后是解决问题并公布整改情况，大家会记得你有没有下文。
  follow_ups:
    3: Journalists are ringing your shops. What do staff say? | 记者打电话到门店，员工该怎么说？
    4: What happens after the apology? | 道歉之后呢？
- id: marketing-brand-and-performance
  level: mid
  text: How does brand marketing differ from performance marketing? | 品牌广告和效果广告有什么区别？
  scope: Their purpose, and how you would judge each. | 说说各自的目的和衡量方式。
  hints:
  - Most people are not shopping today. | 大多数人今天并不打算买。
  - When does each pay back, and what if you only did one? | 各自多久见效？只做一种会怎样？
  essential:
  - Brand marketing builds awareness and preference over time. | 品牌广告长期积累认知和偏好。
  - Performance marketing drives measurable action now. | 效果广告带来即时、可衡量的转化。
  further:
  - Brand is measured by signs such as recall and branded search. | 品牌效果用记忆度、品牌词搜索量等来衡量。
  - A strong brand makes performance adverts convert better. | 强品牌能提高效果广告的转化率。
  misconceptions:
    3: Advertising that gets no clicks has no effect. | 没有带来点击的广告就没有效果。
  answer: Performance marketing drives measurable action now, from people who are nearly ready to buy. Brand marketing builds awareness and preference over time, among everyone who isn't yet. So I measure brand by recall and branded search, not last week's clicks. You need both, because a strong brand makes performance adverts convert better. | 效果广告面向快要下单的人，带来即时、可衡量的转化。品牌广告面向暂时不买的人，长期积累认知和偏好。所以品牌效果我用记忆度和品牌词搜索量来衡量，不看上周的点击。两者都需要，因为强品牌能提高效果广告的转化率。
  follow_ups:
    3: How would you tell that a brand campaign worked? | 你怎么判断品牌广告起了作用？
    4: How does one affect the other? | 两者之间有什么相互影响？
