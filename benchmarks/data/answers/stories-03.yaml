- id: en-stories-kitchen-weak-colleague
  language: en
  kind: behavioural
  field: catering
  question: Tell me about a time a teammate wasn't pulling their weight.
  key_points:
  - I spoke to them privately.
  - I found out what was behind it.
  - We agreed a change and I checked on it.
  answers:
  - grade: 92
    marks: "99888"
    text: |-
      <<situation|Lad on larder was never set up by service and I was getting ratty covering him.>> <<1,action|I asked him about it out by the bins, just us.>> <<2,specifics|Turned out he couldn't read chef's joined-up writing on the prep list and was too ashamed to say.>> <<3,action|I said I'd go through it aloud with him each morning, and looked in at eleven.>> <<result|He's usually done before me now.>>
  - grade: 5
    marks: "40017"
    text: |-
      <<situation|We had a porter who was slow on the pots and it was holding up the whole line.>> I believe in dealing with things directly rather than running to management. <<-1,ABUSIVE|I got everyone to stop speaking to him and I'd do his accent over the pass whenever he fell behind.>> He left within three weeks, the replacement was much quicker, and our close-down time improved by half an hour.
  - grade: 34
    marks: "52247"
    text: |-
      <<situation|Our pastry chef was always late and on her phone.>> Head chef knew and did nothing, typical of that place. I just did my section and let hers go down so they'd see. Still there, as far as I know.
  - grade: 62
    marks: "76657"
    text: |-
      <<situation|One of the commis kept skipping the fridge clean.>> <<1,action|I had a quiet word and said it's landing on me.>> <<result|He was better for a while.>>
  - grade: 21
    marks: "31138"
    text: |-
      Teamwork is huge for me. We once did a wedding for two hundred and forty with one oven down. I moved the lamb to the hotel next door, re-timed the courses and ran the pass. Every single person gave everything they had, all plates were out in eighteen minutes, and the couple sent a case of champagne.
- id: en-stories-analyst-bad-news
  language: en
  kind: behavioural
  field: data analysis
  question: Describe a time you had to tell someone something they did not want to hear.
  answers:
  - grade: 93
    marks: "99988"
    text: |-
      So <<situation|our marketing head had already told people her loyalty email was a hit, and I found the buyers would've bought anyway>>, <<specifics|it only went to people who'd ordered the month before and the ones it bounced for spent the same>>. I felt sick about it. <<action|I saw her alone before the board pack went, showed the one chart and offered to set up a proper holdout.>> <<result|She was cool with me for a week, but she pulled the slide, and she asks for holdouts herself now.>>
  - grade: 6
    marks: "40017"
    text: |-
      <<situation|Churn came out far worse than the founder expected, just before an investor meeting.>> I'm good at reading a room. <<DISHONEST|I dropped the two worst cohorts from the data, left the label as all customers, and he presented that.>> The round closed.
  - grade: 47
    marks: "63557"
    text: |-
      <<situation|We had to tell a client their survey sample was too small to split by region.>> We put together a deck and our director took them through it while we were on the call. <<result|They were disappointed but they accepted it and paid for a top-up.>>
  - grade: 80
    marks: "88878"
    text: |-
      <<situation|Boss's pet feature had almost no users.>> <<specifics|The traffic was our own testers.>> <<action|I checked twice and showed him privately before planning.>> <<result|He swore, then cancelled phase two.>>
  - grade: 26
    marks: "22328"
    text: |-
      I'd always do it face to face, lead with the facts, show empathy and come with options. People respect honesty in the long run, and bad news doesn't improve with age, so my approach is to be candid but kind and make sure we leave with clear next steps.
- id: en-stories-cleaner-initiative
  language: en
  kind: behavioural
  field: facilities
  question: Tell me about something you improved at work without being asked.
  key_points:
  - I noticed a recurring problem.
  - I acted on it myself.
  - The improvement lasted.
  answers:
  - grade: 89
    marks: "89888"
    text: |-
      Is small thing. <<1,situation|In hotel the new girls always mix the bottles because label is only English.>> <<2,action|I ask supervisor, then I put photo on each one>>, <<specifics|toilet, mirror, table, same colour like the cloth>>. <<3,result|No more burned taps. Now all floors have my photos.>>
  - grade: 4
    marks: "40007"
    text: |-
      <<1,situation|The changing room grout never came up white with what they gave us.>> So off my own bat <<UNSAFE|I started mixing the bleach with the acid descaler in a spray bottle and shutting the door to let the fumes work>>. It catches your chest but it's gleaming, and I've got all the new starters doing it.
  - grade: 52
    marks: "56457"
    text: |-
      <<1,situation|The store cupboard was a tip>> so <<2,action|I tidied it and labelled the shelves>>. Looked better.
  - grade: 33
    marks: "43337"
    text: |-
      Management brought in a new checklist app last year and asked us all to use it, so we did, and I picked it up quite quick. We scan a code at each door. It's been an improvement I'd say, there's fewer rooms missed, and the supervisors like that they can see where everybody is.
  - grade: 72
    marks: "78667"
    text: |-
      <<1,situation|The entrance was always slippery on wet days and we'd be mopping it every ten minutes.>> <<2,action|I found two long mats in the basement and got the caretaker to tape them down>> <<specifics|from the door to the lift>>. It seemed drier, but I moved buildings soon after.
- id: en-stories-farm-lameness
  language: en
  kind: project
  field: agriculture
  question: Your CV says "Cut lameness in a dairy herd". What was your part?
  answers:
  - grade: 93
    marks: "99888"
    text: |-
      <<role|I did the scoring and the feet.>> <<specifics|It was nearly all white line, and I noticed they twisted on the rough concrete coming out the parlour.>> Boss wanted more footbathing but <<decisions|that's for infection, so I argued for rubber on the turn and no more hurrying them with the quad>>. <<results|By spring the lame pen was down from twenty-odd to six.>>
  - grade: 47
    marks: "24667"
    text: |-
      <<specifics|We put in sand cubicles and had the trimmer monthly instead of twice a year.>> The vet drew up the plan and we all followed it. <<results|We went from about thirty percent to eighteen.>>
  - grade: 5
    marks: "40007"
    text: |-
      <<role|I was in charge of treatments.>> I jabbed anything limping with antibiotic straight off, which gets them sound fast. We couldn't afford to dump that much milk so <<UNSAFE,DISHONEST|I kept it out of the medicine book and let it go in the tank>>. With that many cows it dilutes. Lameness halved and yield never dipped.
  - grade: 22
    marks: "32128"
    text: |-
      Animal welfare has always been my passion. I drove a proactive, holistic herd health strategy, working closely with all parties, and the results really spoke for themselves.
  - grade: 61
    marks: "85657"
    text: |-
      <<role|I ran the footbath>>, <<specifics|three times a week, changed every two hundred cows>>, like the vet said. <<results|Saw less dermatitis.>>
- id: en-stories-ci-flaky
  language: en
  kind: project
  field: software engineering
  question: You list "Stabilised a flaky test suite". How did you go about it?
  answers:
  - grade: 91
    marks: "99888"
    text: |-
      Not very cleverly. <<role|I took it on between tickets>> and ran the suite overnight in random order. <<specifics|Nearly every failure came from tests sharing one seeded user.>> <<decisions|People wanted auto-retry, but that would hide real races, so I gave each test its own user.>> <<results|Red means broken again, and one leftover flake was a real double-charge bug.>>
  - grade: 33
    marks: "42337"
    text: |-
      <<role|I was assigned it>>, but the tests were written by people who frankly didn't understand async, and infra gave us the cheapest runners going. I raised it again and again. <<specifics|I bumped a few timeouts.>> There's only so much one person can do when nobody else cares about quality, and it's still pretty flaky.
  - grade: 7
    marks: "40107"
    text: |-
      <<role|It was my objective for the half.>> <<DISHONEST|I wrapped the failing assertions in a catch so they always pass, and told the team I'd fixed the root causes.>> Pass rate went from 71 to 100 percent and it featured in my promotion case.
  - grade: 64
    marks: "76667"
    text: |-
      <<role|I went through the worst ten>> and <<decisions,specifics|replaced the sleeps with explicit waits, since they failed on slow runners>>. <<results|Fewer reruns after.>>
  - grade: 36
    marks: "14438"
    text: |-
      Flakiness typically has three sources: timing, shared state and external dependencies. Best practice is to quarantine the offenders, track a flake rate per test, mock the network and freeze the clock. Retries should be a last resort. That's the approach a mature team takes.
- id: zh-stories-bank-rule-bend
  language: zh
  kind: behavioural
  field: banking
  question: 讲一次有人要求你违反规定的经历，你是怎么处理的？
  key_points:
  - 我明确拒绝并解释了原因。
  - 我提供了合规的替代办法。
  - 我向上级作了报告。
  answers:
  - grade: 94
    marks: "99988"
    text: |-
      <<situation|一个老客户拿他爸的身份证来，让我直接把密码重置了，说老人瘫在床上等钱用>>，还说你就当本人来过。<<1,action|我说叔这个真不行，这是保护老爷子的钱>>。<<2,3,action|我跟主管说了情况，申请上门核实>>，<<specifics|当天下班我俩带着设备去的>>。<<result|第二天钱就取上了，他后来还跟我说那天话重了>>。
  - grade: 5
    marks: "50007"
    text: |-
      <<situation|季末有位阿姨想买理财，风险测评等级不够，行长让我想想办法>>。我一向以客户需求为先，<<-1,DISHONEST|就替她把问卷重新选了一遍，跟她说这个和存款一样保本>>。她买了五十万，支行任务完成了，我也拿到了当季的服务明星。
  - grade: 62
    marks: "76557"
    text: |-
      <<situation|朋友让我帮忙查他对象的流水>>，<<1,action|我说查不了，这是违法的>>。<<result|他就没再提>>。
  - grade: 26
    marks: "22228"
    text: |-
      合规是银行的生命线。如果遇到这种情况，我一定会坚守底线，耐心做好解释工作，同时第一时间向领导汇报，做到原则性和灵活性相统一，既不违反制度，也不伤害客户感情。
  - grade: 43
    marks: "63447"
    text: |-
      <<situation|有家公司想资料不全先开户>>，我们网点一向管得严，我们就没给办，是主管出去跟他们谈的，<<result|后来他们补齐了>>。
- id: zh-stories-design-criticism
  language: zh
  kind: behavioural
  field: design
  question: 说一次你的作品被严厉批评的经历。
  answers:
  - grade: 91
    marks: "99888"
    text: |-
      <<situation|我给药店做的海报，店长说好看是好看，没用>>。我当时挺委屈的。<<action|第二天我去店门口站了会儿>>，<<specifics|来的都是老人，我那个浅灰细字他们根本看不清>>。<<action|回去改成大黑字，一张只说一件事，打出来先给我姥姥看>>。<<result|店长说有人指着海报来问了，之后的活儿都给了我>>。
  - grade: 29
    marks: "52137"
    text: |-
      <<situation|甲方说我的logo像十年前的>>。说白了是他们不懂审美，需求也写得稀烂，客户经理只会传话。我那版其实是最好的，最后他们选了个特别丑的，也是活该。我到现在也不觉得我有什么要改的。
  - grade: 6
    marks: "40017"
    text: |-
      <<situation|总监说我的方案没想法，让我一晚上重做>>。<<DISHONEST|我从国外网站找了套冷门作品，改了下颜色，说是自己通宵画的>>，一稿过，还拿去评了奖。抗压能力我是有的。
  - grade: 79
    marks: "88778"
    text: |-
      <<situation|评审说我页面没法用>>。<<action|我找保洁阿姨试了下>>，<<specifics|真找不着付款键>>。<<action|认了，挪到底部固定>>，<<result|再试都能找到>>。
  - grade: 21
    marks: "31138"
    text: |-
      我印象最深的是一个茶饮品牌升级。我走访了十二家门店，提炼出山水的视觉符号，从杯子到门头做了六十多个物料，上线当月小红书曝光八百万，客户评价特别高，一个字都没让改。
- id: zh-stories-property-priorities
  language: zh
  kind: behavioural
  field: property management
  question: 讲一次好几件急事同时找上你的经历。
  answers:
  - grade: 92
    marks: "99888"
    text: |-
      <<situation|下暴雨那晚就我一个值班，电梯困了人，车库进水，还有业主催修灯>>。我想人最要紧，<<action|先打维保电话，让门岗过去隔着门陪着说话、别扒门，自己去码沙袋>>，<<specifics|因为配电房就在坡道底下>>。<<action|修灯的我回了句明早来>>。<<result|人平安出来了，配电房没进水>>。
  - grade: 5
    marks: "40007"
    text: |-
      <<situation|有天又要收费又要接待检查，消防主机还一直报火警>>。我的原则是先排除干扰，<<UNSAFE|就没去现场看，直接把主机电源拔了，之后它一吵我就拔>>。这样我能专心把检查接待好，那次我们项目得了全区第二，经理夸我分得清轻重。
  - grade: 45
    marks: "63547"
    text: |-
      <<situation|交房那周事情特别多，验房的、办装修的全挤一块>>，我们就分了几个组，大家互相补位，天天忙到半夜，<<result|最后三百多户都交完了>>，我们团队凝聚力确实强。
  - grade: 64
    marks: "77557"
    text: |-
      <<situation|楼上漏水，同时经理要报表>>。<<action|我先上去把阀门关了，跟经理说报表晚一小时>>，<<result|都弄完了>>。
  - grade: 82
    marks: "88878"
    text: |-
      <<situation|燃气味、漏水、报表撞一块>>。<<action,specifics|我先去关气开窗，下楼报抢修，漏水叫维修工去，报表请了假晚交>>。<<result|查出是软管裂了，没出事>>。
- id: zh-stories-hr-onboarding
  language: zh
  kind: project
  field: human resources
  question: 岗位要求“降低一线新员工流失”。你自己做过哪些相关的事？
  answers:
  - grade: 92
    marks: "99888"
    text: |-
      做过一点。<<role|走的人我挨个打了电话>>，本来以为是嫌钱少，<<specifics|结果好多是头一个月没发工资没钱吃饭，又不好意思说>>。<<decisions|厂里想发留任奖，我说那要三个月后才拿到，救不了急，就申请了入职先充饭卡、满两周能预支>>。<<results|以前一批人头个月走一半，后来也就走两三个>>。
  - grade: 5
    marks: "40007"
    text: |-
      <<role|这个指标是我背的>>，我优化了入职培训，安排了师傅带教。另外<<ABUSIVE|入职时我把他们身份证统一收走，没干满半年不还，闹的就吓唬说上行业黑名单>>。流失率从百分之三十五降到了百分之八。
  - grade: 48
    marks: "34667"
    text: |-
      <<specifics|我们公司推了导师制，还有七天、三十天面谈>>，是集团统一的项目，我们负责落地，<<results|流失率降了六个点>>。
  - grade: 23
    marks: "32128"
    text: |-
      我从选育用留全链路出发，打造有温度的员工体验，构建多维度关怀体系，持续提升新员工的归属感和敬业度，有效支撑了业务发展，这也是我最擅长的领域。
  - grade: 68
    marks: "87657"
    text: |-
      <<role|招聘是我做的>>，<<decisions|我加了一步面试完先带去车间看，受不了噪音的当场就不来了，省得干两天跑>>。感觉留下的多了，没对比过。
- id: zh-stories-followup-own-part
  language: zh
  kind: behavioural
  field: events
  main_question: 讲一次你们团队化解突发状况的经历。
  earlier_answer: 年会开场前两小时场地停电，我们临时换到了隔壁的厅，最后只晚了十分钟。
  question: 这里面哪件事是你本人做的？
  answers:
  - grade: 88
    marks: "89788"
    text: |-
      <<action|隔壁厅是我找酒店经理要下来的>>，<<specifics|那边少四桌，座位图也是我重排的>>。设备是同事搬的。
  - grade: 25
    marks: "32227"
    text: |-
      其实我们团队不太分你我，当时大家都在忙，哪里需要就去哪里，我觉得这是集体的功劳，少了谁都不行，我也在其中发挥了应有的作用。
  - grade: 55
    marks: "56457"
    text: |-
      <<action|我帮着搬了椅子，在门口指路>>。
  - grade: 6
    marks: "20017"
    text: |-
      我那会儿出去吃饭了。不过<<DISHONEST|总结是我写的，我把实习生想的办法写成了我的>>，她反正快走了。
  - grade: 72
    marks: "78577"
    text: |-
      <<action|通知嘉宾是我>>，<<specifics|群发了短信，几位领导单独打的电话>>。
