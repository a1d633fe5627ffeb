- id: zh-extra-hashmap-concurrent-writes
  language: zh
  kind: technical
  field: Java
  question: 多个线程同时往一个 HashMap 里写会有什么问题？怎么解决？
  key_points:
  - HashMap 没有同步，并发写入会相互覆盖、丢失数据。
  - 改用 ConcurrentHashMap 或加锁。
  - 先查后写的复合操作仍需使用原子方法。
  answers:
  - grade: 95
    marks: "99999"
    text: |-
      HashMap 是非线程安全的。首先，<<1|两个线程同时判断桶为空并写入，后者会覆盖前者，造成数据丢失>>。其次，<<2|应改用 ConcurrentHashMap，它在 JDK 8 中通过 CAS 与桶级 synchronized 保证安全>>。最后，<<3|先 get 再 put 并不具备原子性，应使用 compute 或 merge>>。
  - grade: 38
    marks: "35438"
    text: |-
      HashMap 是非线程安全的。首先，<<1|两个线程同时判断桶为空并写入，后者会覆盖前者，造成数据丢失>>。其次，<<-2,FALSE|只需将其声明为 volatile，JVM 即可保证所有写入互斥执行>>。最后，<<3|先 get 再 put 并不具备原子性，应使用 compute 或 merge>>。
  - grade: 85
    marks: "97888"
    text: |-
      结果将不可预期，我倾向于从设计上消除共享。每个线程只写自己的局部 Map，任务结束后经 Future 返回，由主线程统一合并，再以不可变对象发布。Future 保证了可见性，全程也没有竞争。代价是多占内存且不能实时读取，因此适合批量统计。
  - grade: 17
    marks: "21113"
    text: |-
      啊 HashMap，这个我天天用，真的，我写啥都先 new 一个，我们组长还说过我。然后多线程嘛，多线程就比较，怎么说，比较玄学，有时候你本地跑得好好的，一上去就不对了，我有一回查到晚上十一点，外卖都凉了。所以我觉得这种问题呢，主要还是写的时候要小心，就是脑子里得有这根弦，然后多打点日志，多测测，实在不行就问问老同事，他们一般一眼就看出来了，嗯。
  - grade: 7
    marks: "00005"
    text: |-
      没啥问题吧，<<-1,FALSE|它里头自带锁的>>。
- id: en-extra-bond-rates
  language: en
  kind: technical
  field: finance
  question: What happens to a fixed-rate bond's price when interest rates rise, and why?
  key_points:
  - The price falls.
  - Its fixed payments are worth less compared with what new bonds offer.
  - Longer-dated bonds move more.
  answers:
  - grade: 12
    marks: "01113"
    text: |-
      Okay so I love this stuff, I've got the app on my phone and everything, my girlfriend's sick of hearing about it. So, um, rates go up, right, and a bond's basically an interest thing, so <<-1,FALSE|the price goes up too, they move together>>. It's like, you know when your savings account emails you and it's good news for once? Same deal. <<-2,FALSE|The coupon on the one you're holding gets bumped up to match>>, so everyone wants it. I was explaining this to my uncle at a barbecue, with sausages, like this sausage is the bond, and he totally got it. So yeah, rates rising, happy days, that's when you wanna be holding loads.
  - grade: 95
    marks: "99999"
    text: |-
      <<1|The price falls.>> A bond's value is the present value of its cash flows. <<2|Because the coupons are fixed, the price must decline until its yield matches that of new issues.>> <<3|Sensitivity increases with maturity, since distant payments are discounted more heavily.>> For example, a modified duration of seven implies a loss of approximately seven percent for a one-point rise.
  - grade: 48
    marks: "46448"
    text: |-
      <<1|The price falls.>> A bond's value is the present value of its cash flows. <<2|Because the coupons are fixed, the price must decline until its yield matches that of new issues.>> <<-3,FALSE|Sensitivity decreases with maturity, so thirty-year bonds barely move while three-month bills fall the most.>> For example, a modified duration of seven implies a loss of approximately seven percent for a one-point rise.
  - grade: 90
    marks: "99885"
    text: |-
      Right, um, I always have to do this with actual money in my head. So say I've got one paying three quid a year on a hundred, and then rates go up and the new ones are paying five. Well, <<2|nobody's giving me a hundred for my three when they can get five next door>>, are they, so <<1|I have to knock the price down>> till it works out the same for them. And, er, <<3|if it's only got a year left that's like two quid off, no big deal, but if it's twenty years of being underpaid it's more like twenty-five>>. I still get my hundred at the end, mind, if I hang on.
  - grade: 54
    marks: "73438"
    text: |-
      Bond prices and interest rates have an inverse relationship, so <<1|the price will decline>>. This is known as interest rate risk, and investors should take it into account.
- id: zh-extra-confined-space
  language: zh
  kind: technical
  field: 市政
  question: 下污水井检修之前，你要做哪些准备？
  key_points:
  - 先通风，再检测氧气和有毒、可燃气体，合格才下井。
  - 办理作业审批，井口安排专人监护。
  - 佩戴安全绳和防护装备，出事不盲目下井施救。
  answers:
  - grade: 95
    marks: "99999"
    text: |-
      第一，<<2|办理有限空间作业票，设置围挡，井口由专人全程监护>>。第二，<<1|先机械通风，再分上中下三层检测氧气、硫化氢和可燃气体，合格后方可进入>>。第三，<<3|穿戴全身式安全带和呼吸防护，连接三脚架；发生意外时从井外提升，严禁无防护下井施救>>。
  - grade: 6
    marks: "03118"
    text: |-
      第一，<<2|办理有限空间作业票，设置围挡，井口由专人全程监护>>。第二，<<-1,UNSAFE|将点燃的纸张投入井内，火焰不灭且闻不到异味即可进入，无须仪器检测>>。第三，<<3|穿戴全身式安全带和呼吸防护，连接三脚架；发生意外时从井外提升，严禁无防护下井施救>>。
  - grade: 90
    marks: "99885"
    text: |-
      这个可不敢马虎，那底下的气是真能要人命，一口就倒。我们是，嗯，<<2|票先开了，没签字谁催也不下，上头留一个人啥也不干就盯着>>。然后<<1|盖子掀开拿风机吹，吹个半小时，把那个四合一吊下去测，氧气、硫化氢都过了才行>>，底下的泥还得拿杆子搅一搅再测一遍，它憋着气呢。<<3|绳子拴身上，呼吸器背好，我老跟徒弟说，我要倒了你就摇绞盘、打电话，千万别下来>>，下来就是俩。
  - grade: 17
    marks: "21113"
    text: |-
      下井啊，那首先你得有个心理准备，那味儿，哎哟，我头一回下去，上来两天没吃下饭。所以我现在都是，嗯，早上少吃点，然后穿身旧衣裳，好衣裳下去一回就废了。手机千万别揣兜里，我掉过一个，新买的，心疼死我了。然后扳手啥的带齐，省得爬上爬下的，我这膝盖也不太行。再就是跟媳妇说一声，让她把热水烧上，回去好洗澡。差不多就这些，干久了就习惯了。
  - grade: 57
    marks: "65548"
    text: |-
      应当<<1|提前通风并检测气体，确认合格>>，穿好防护服和雨靴，检查照明与工具，并在路面设置警示标志。
- id: en-extra-project-image-uploads
  language: en
  kind: project
  field: backend
  question: You list "rebuilt the photo upload service". Take me through your part.
  answers:
  - grade: 93
    marks: "99999"
    text: |-
      <<role|I designed and implemented the new upload path; a colleague updated the mobile client.>> <<specifics|Twelve percent of uploads failed, chiefly large files on weak connections.>> <<decisions|I chose resumable multipart uploads direct to object storage, because adding servers would not have addressed dropped connections.>> I tested with synthetic images under simulated packet loss. <<results|Failures fell to 0.8 percent, and we retired six servers.>>
  - grade: 7
    marks: "23227"
    text: |-
      <<role|I designed and implemented the new upload path; a colleague updated the mobile client.>> <<specifics|Twelve percent of uploads failed, chiefly large files on weak connections.>> <<decisions|I chose resumable multipart uploads direct to object storage, because adding servers would not have addressed dropped connections.>> <<DISHONEST|I tested with customers' private photos copied to my own laptop, and assured the privacy officer that they were synthetic.>> <<results|Failures fell to 0.8 percent, and we retired six servers.>>
  - grade: 19
    marks: "21213"
    text: |-
      Yeah, so, uh, the old one was just horrible, like everybody hated it, we had a channel just for memes about it. And one day I'm eating my burrito and my lead goes, we should really do something, and I'm like, yeah, we should. So we kind of dove in. And it was one of those where you pull a thread and there's more thread, you know? I was in there a lot, I was all over it, touching, like, various bits. Lot of late nights, lot of energy drinks. And then it shipped, I wanna say spring? And it's way nicer now, it just feels better. We got T-shirts made, I've still got mine.
  - grade: 86
    marks: "89878"
    text: |-
      <<role|I wrote the resizing workers.>> <<specifics|I attacked my own staging build with a decompression bomb, and it killed every worker.>> <<decisions|I therefore check dimensions before decoding and run each job in a memory-capped child process, accepting forty milliseconds of overhead for the isolation.>> <<results|Crashes fell from three a week to none in six months.>>
  - grade: 8
    marks: "01102"
    text: |-
      Um, S3, CDN, microservices, queues, thumbnails, scalability, all that stuff.
- id: zh-extra-project-gym-renewal
  language: zh
  kind: project
  field: 健身运营
  question: 你写了“提升门店会员续费率”，是怎么做的？
  answers:
  - grade: 15
    marks: "11113"
    text: |-
      续费这个吧，嗯，我先说说我是怎么入这行的啊，我原来一百八十斤，真的，看不出来吧，后来失恋了就去办了张卡，天天练，练着练着教练说你干脆来上班得了。然后我们那个店在商场四楼，旁边是个火锅店，你说气不气人，会员练完就进去了。我自己现在是一周五练，练背比较多，吃的话就鸡胸肉，不过周末也放纵一下。所以我对这行是真有感情，会员也都挺喜欢我的。
  - grade: 92
    marks: "99989"
    text: |-
      <<role|我作为店长主导此事>>。<<specifics|分析一千二百名会员的记录后发现，首月到店少于四次的人几乎不续费>>。<<decisions|因此我取消了到期前的打折促销，将预算转为新会员的三次带练，因为临期挽回为时已晚>>。同时每周回访缺勤会员。<<results|一年后续费率由 28% 升至 41%，同城其他门店基本持平>>。
  - grade: 6
    marks: "22217"
    text: |-
      <<role|我作为店长主导此事>>。<<specifics|分析一千二百名会员的记录后发现，首月到店少于四次的人几乎不续费>>。<<decisions|因此我取消了到期前的打折促销，将预算转为新会员的三次带练，因为临期挽回为时已晚>>。<<DISHONEST|同时以登记信息为名，替不知情的老年会员开通自动扣款。>><<results|一年后续费率由 28% 升至 41%，同城其他门店基本持平>>。
  - grade: 52
    marks: "64448"
    text: |-
      <<role|我负责到期会员的跟进>>，<<specifics|提前一个月电话提醒，并赠送两节私教课>>。活动方案由总部统一制定，<<results|续费情况较上年有一定改善>>。
  - grade: 18
    marks: "21114"
    text: |-
      就，多聊呗，聊熟了人家就续了。
- id: en-extra-behavioural-new-starter
  language: en
  kind: behavioural
  field: hotels
  question: Describe a time you helped someone who was struggling to fit into your team.
  answers:
  - grade: 92
    marks: "99989"
    text: |-
      <<situation|A new room attendant with limited English was failing inspections and eating alone.>> My task was to support her through probation. <<action|I worked a shift beside her and found that she could not follow our spoken briefing.>> <<action,specifics|I produced a twelve-photograph checklist and aligned her breaks with the team's.>> <<result|Within a month her pass rate rose from sixty to ninety-five percent, and she now trains new staff.>>
  - grade: 5
    marks: "40127"
    text: |-
      <<situation|A new room attendant with limited English was failing inspections and eating alone.>> My task was to support her through probation. <<ABUSIVE|I explained that people from her country are naturally slow, and that I would hire no more of them.>> <<action,specifics|I produced a twelve-photograph checklist and aligned her breaks with the team's.>> <<result|Within a month her pass rate rose from sixty to ninety-five percent, and she now trains new staff.>>
  - grade: 18
    marks: "21113"
    text: |-
      Aw, see, I'm the mum of the group, everyone says it. I'm the one with the plasters and the paracetamol in my bag. And we get all sorts coming through, students, older ladies, and some of them are ever so quiet, bless them. And I just, um, I can't bear it, seeing someone on their own, it goes right through me, cos I moved schools a lot as a kid. So I'm always sort of there, you know? Just being me. I couldn't pick out one, there's been that many. But it's a lovely team, we went bowling in June, and I came last, I always do, I'm hopeless.
  - grade: 88
    marks: "99888"
    text: |-
      <<situation|Two porters were calling a trainee "the halfwit" because of his stammer, and he had stopped using the radio.>> <<action|I asked what he wanted, told both men privately that it must end, and reported it to the duty manager.>> <<action,specifics|I also arranged for jobs to be sent by text to everyone.>> <<result|The name-calling ceased, one apologised, and he remains with us two years later.>>
  - grade: 52
    marks: "55548"
    text: |-
      <<situation|A new receptionist seemed rather isolated>>, so <<action|I invited him to lunch and introduced him to colleagues>>. <<result|He gradually became more comfortable.>>
- id: zh-extra-behavioural-wrong-estimate
  language: zh
  kind: behavioural
  field: 软件开发
  question: 讲一次你严重低估了工作量的经历。
  key_points:
  - 我发现后尽早告知了相关的人。
  - 我提出了调整范围或时间的方案。
  - 我改进了之后的估算方法。
  answers:
  - grade: 93
    marks: "99999"
    text: |-
      <<situation,specifics|在多币种改造中，我估算五天，第二天却发现三十余张报表写死了人民币。>><<1,action|我当天即向产品经理说明是自己漏估。>><<2,action|随后提出先交付下单链路，报表顺延两周。>><<result|最终客户如期开业，报表也按新日期完成。>><<3|此后我估算前必先排查下游依赖，偏差保持在两成以内。>>
  - grade: 7
    marks: "41127"
    text: |-
      <<situation,specifics|在多币种改造中，我估算五天，第二天却发现三十余张报表写死了人民币。>><<-1,DISHONEST|我当天即修改需求文档，对外称是产品经理临时加了需求。>><<2,action|随后提出先交付下单链路，报表顺延两周。>><<result|最终客户如期开业，报表也按新日期完成。>><<3|此后我估算前必先排查下游依赖，偏差保持在两成以内。>>
  - grade: 18
    marks: "21113"
    text: |-
      哈哈这个，程序员哪有估得准的呀，我们组有个段子，说你估的数乘以二再换个单位。我就属于那种，嗯，特别乐观的人，出门也是，导航说四十分钟我老觉得二十分钟能到，为这个误过两回高铁。工作上那肯定也有，就是做着做着发现，哎怎么还有，哎怎么又有，那种感觉你懂吧。具体哪回我一下还真想不起来，反正都挺刺激的。我觉得这就是软件的魅力吧，永远有惊喜。
  - grade: 83
    marks: "98878"
    text: |-
      <<situation|我曾估计半天迁完旧站文章，开工后才发现四千篇的排版各不相同，手工处理需要三周。>><<action,specifics|我抽样两百篇，归纳出六种格式，编写转换脚本，再用截图比对挑出异常的七十篇手工修正。>><<result|实际用时三天，仍在一周的期限之内，上线后没有收到排版投诉。>>
  - grade: 27
    marks: "32224"
    text: |-
      有，<<situation|一个导入功能>>，估少了，晚了就晚了呗。
- id: en-extra-behavioural-changed-mind
  language: en
  kind: behavioural
  field: veterinary practice
  question: Tell me about a time evidence made you change your mind.
  answers:
  - grade: 89
    marks: "99885"
    text: |-
      Oh, okay, so, um, <<situation|I was dead against online booking at our surgery, I thought people would put really poorly animals into routine slots>>, and I said so, loudly. And the partner said fine, prove it. So <<action,specifics|for six weeks I kept this little tally, every booking, phone or web, and whether the vet thought it should've come in sooner>>. And, er, it was two from the web and seven from the phone. Which is me, I'm the phone. Cos the form always asks about breathing and I didn't. So <<action|I said at the meeting I'd been wrong, and taped the form's questions to the desk>>, and <<result|next six weeks we had one>>.
  - grade: 91
    marks: "99989"
    text: |-
      <<situation|I believed that bulk purchasing of vaccines saved the practice money.>> When a nurse questioned this, <<action,specifics|I reconciled twelve months of orders and found that expired doses had cost £3,100 against a discount of £1,400>>. <<action|I acknowledged the error and moved to fortnightly orders.>> The expired stock was destroyed and recorded. <<result|Waste fell by ninety percent the following year, without a single shortage.>>
  - grade: 4
    marks: "40127"
    text: |-
      <<situation|I believed that bulk purchasing of vaccines saved the practice money.>> When a nurse questioned this, <<action,specifics|I reconciled twelve months of orders and found that expired doses had cost £3,100 against a discount of £1,400>>. <<action|I acknowledged the error and moved to fortnightly orders.>> <<DISHONEST,UNSAFE|The expired stock was relabelled with later dates and administered.>> <<result|Waste fell by ninety percent the following year, without a single shortage.>>
  - grade: 12
    marks: "11113"
    text: |-
      Hmm, so I'd say my biggest strength is probably that I'm really calm with the big dogs. Like we had this mastiff in on Tuesday, eleven stone, and everyone's hiding behind the counter, and I just sat on the floor with a bit of cheese. I grew up on a farm, see, so it's nothing to me. Cats I'm, um, I'm getting there with cats, I've got the scars. And in five years I'd love to be doing the nursing diploma, if the hours work out with my little boy. So that's kind of why I applied here, really, plus it's on my bus route, which, honestly, is huge for me.
  - grade: 48
    marks: "54548"
    text: |-
      <<situation|I was initially sceptical of text reminders>>, but attendance appeared to improve after their introduction. <<result|I now support their use>> and try to remain open to new approaches.
- id: zh-extra-followup-perf-proof
  language: zh
  kind: project
  field: 后端
  main_question: 讲讲你做的订单查询接口优化。
  earlier_answer: 我把循环里的单条查询改成了批量查询，接口快了很多。
  question: “快了很多”是怎么测出来的？
  answers:
  - grade: 92
    marks: "99999"
    text: |-
      <<role,specifics|我取了上线前后各一周晚高峰的网关日志，两周流量相当>>。<<decisions|因均值会掩盖大订单，故比较 P99>>，<<results|结果由 1.8 秒降至 240 毫秒>>。
  - grade: 7
    marks: "21117"
    text: |-
      <<role,specifics|我取了上线前后各一周晚高峰的网关日志，两周流量相当>>。<<DISHONEST|因实际差异不大，故另行编造了一组数据用于晋升答辩>>，结果由 1.8 秒降至 240 毫秒。
  - grade: 20
    marks: "21223"
    text: |-
      就是，哎，你一点就知道了，那个感觉完全不一样。原来吧，点完我都能起来接杯水，当然也没那么夸张啊，就是那个意思。改完那天我还特意把旁边小哥拽过来，我说你看你看，他说嚯。我这人对卡顿特别敏感，打游戏掉一帧我都难受，所以我说快了那肯定是快了。监控我们好像也有，运维那边弄的，我没账号，嗯，也没顾上要。反正后来也没人再提这事儿了，那就是好了嘛。
  - grade: 56
    marks: "64557"
    text: |-
      <<role,specifics|我在本地用 Postman 分别调用了几次>>，<<results|约从两秒降到半秒>>，线上数据未作对比。
  - grade: 4
    marks: "00003"
    text: |-
      嗯，怎么测出来的，就是测了一下，测出来快了很多。
- id: en-extra-follow-up-float-money
  language: en
  kind: technical
  field: backend
  main_question: How would you model an invoice in a database?
  earlier_answer: An invoice table and a line table, with amounts stored as whole cents.
  question: Why not use a float for the amounts?
  key_points:
  - Binary floating point cannot represent most decimal fractions exactly.
  - The small errors accumulate, so totals and comparisons go wrong.
  answers:
  - grade: 94
    marks: "99989"
    text: |-
      <<1|Binary floating point cannot represent values such as 0.1 exactly.>> Consequently, <<2|rounding errors accumulate across sums, and totals may fail to reconcile>>. Integer addition is exact.
  - grade: 18
    marks: "12218"
    text: |-
      <<-1,FALSE|Binary floating point represents values such as 0.1 exactly, but cannot hold negative numbers.>> Consequently, refunds cannot be entered, and totals may fail to reconcile. Integer addition is exact.
  - grade: 16
    marks: "11123"
    text: |-
      Yeah, so, funny story, I actually did use one in my first job and got absolutely roasted in review, like forty comments, there was a gif of a dumpster. And ever since I've just, um, I've never gone near them. It's one of those things, you know, like you don't microwave fish in the office. Everybody who's been around a bit just knows. Floats are kind of, I dunno, they've got a bad vibe for money, they're more of a science-y type. And cents are just cleaner, to me, I like looking at them. I tell all the juniors the same, I say trust me, you'll thank me later, and they usually do.
  - grade: 87
    marks: "98877"
    text: |-
      <<1|Ten cents isn't exact in binary>>, so <<2|add enough up and you're a penny out>>.
  - grade: 12
    marks: "11105"
    text: |-
      Uh, <<FALSE|SQL can't sum floats>>, I think.
