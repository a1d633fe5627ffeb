- id: en-extra-zero-downtime-rename
  language: en
  kind: technical
  field: databases
  question: How would you rename a column in a busy production table without downtime?
  key_points:
  - Add a new column and write to both.
  - Backfill existing rows in small batches.
  - Move reads over and drop the old column only once nothing uses it.
  answers:
  - grade: 95
    marks: "99999"
    text: |-
      The standard approach is to expand and then contract. First, <<1|add the new column as nullable and deploy code that writes to both>>. Second, <<2|backfill in small batches, to limit locking and replication lag>>. Third, <<3|verify that the columns agree, switch reads, and drop the old one only after no running version refers to it>>. Each step before the last is reversible.
  - grade: 44
    marks: "46448"
    text: |-
      The standard approach is to expand and then contract. First, <<1|add the new column as nullable and deploy code that writes to both>>. Second, <<-2,FALSE|backfill the whole table in one statement, since an UPDATE takes no locks>>. Third, <<3|verify that the columns agree, switch reads, and drop the old one only after no running version refers to it>>. Each step before the last is reversible.
  - grade: 87
    marks: "98898"
    text: |-
      In PostgreSQL I would avoid copying any data. A rename changes only the catalogue, so the real difficulty is old code. I would publish an updatable view in a versioned schema that exposes the new name, and point the new release at it. Both releases then operate on the same rows. The physical rename follows later, under a short lock timeout with retries.
  - grade: 14
    marks: "11113"
    text: |-
      Naming, oh boy, hardest problem in computer science, right? We had this column called flag2, I kid you not, and nobody knew what happened to flag1. So I'm a big snake case guy, um, no abbreviations, and booleans start with is. I actually wrote the wiki page on it. And what I'd do is get everybody in a room, cos people get weirdly emotional, and we'd throw some names on the whiteboard and do dot voting. Last time it took two hours and somebody walked out. But you end up with something that, like, reads nicely, you know, and six months later the new hire just gets it, and that's the real win for me.
  - grade: 12
    marks: "11106"
    text: |-
      Just rename it, <<FALSE|the old queries pick up the new name by themselves>>.
- id: zh-extra-accrual-revenue
  language: zh
  kind: technical
  field: 会计
  question: 十二月收到客户预付的明年全年服务费，应该怎么入账？
  key_points:
  - 收款时记为合同负债或预收账款，不确认收入。
  - 明年随服务提供逐月确认收入。
  - 依据是权责发生制，收入看履约而不是收款。
  answers:
  - grade: 95
    marks: "99999"
    text: |-
      <<3|根据权责发生制，收入应在履行义务时确认，与收款时间无关。>>因此，<<1|十二月借记银行存款，按不含税金额贷记合同负债，不确认收入>>，税额单独核算。<<2|次年随服务的提供，每月将十二分之一转入主营业务收入。>>年末该余额在流动负债中列示。
  - grade: 8
    marks: "13117"
    text: |-
      <<3|根据权责发生制，收入应在履行义务时确认，与收款时间无关。>>因此，<<1|十二月借记银行存款，按不含税金额贷记合同负债，不确认收入>>，税额单独核算。<<-2,DISHONEST|若当年业绩未达标，我会将合同服务期改写为本年，全额转入收入供审计查阅。>>
  - grade: 10
    marks: "01113"
    text: |-
      哎呀十二月能收着钱那可太好了，我们以前年底要账，我跟着老板在人家门口蹲过一下午，冻得我呀。这个入账其实不难，我师傅教我的，她干了三十年，她说你就记住一条，钱进了兜才是真的。所以，嗯，<<-1,-2,FALSE|到账那天就全部算十二月的收入>>，<<-3,FALSE|权责发生制嘛，就是钱啥时候到啥时候算>>。明年就不用管了，多省事儿，不然月月还得惦记着，我这记性肯定得忘。
  - grade: 89
    marks: "99885"
    text: |-
      嗯，这个钱吧，看着是到了，其实还不是你的，<<3|活儿一天没干呢，收入得跟着活儿走，不跟着钱走>>。我们老板就老不理解，我就跟他说，人家明天不干了你是不是得退？所以<<1|先挂合同负债，等于欠人家一年服务>>。比方说，呃，刨掉税十二万吧，那就<<2|从一月份开始，每个月转一万到收入，到年底正好转完>>。我自己会拉个表，一个合同一行，月底跟账上余额对一下，省得漏。
  - grade: 56
    marks: "64448"
    text: |-
      <<1|应先计入预收账款>>，以后再在适当的时候结转，具体按照公司的财务制度执行。
- id: zh-extra-blurred-children
  language: zh
  kind: technical
  field: 摄影
  question: 室内拍跑动的孩子，照片总是糊，你怎么调？
  key_points:
  - 提高快门速度以凝固动作。
  - 开大光圈、提高 ISO 来补足曝光。
  - 使用连续自动对焦跟踪主体。
  answers:
  - grade: 15
    marks: "11113"
    text: |-
      拍小孩儿啊，那真是体力活，我拍我外甥，一下午下来腰都直不起来。我的经验是，嗯，衣服特别重要，别穿那种大 logo 的，就米色啊、燕麦色啊，一下就高级了。然后家里那些乱七八糟的收一收，摆个小帐篷。后期我喜欢调得日系一点，就是那种淡淡的，加点颗粒，宝妈都特喜欢，发朋友圈一堆人问。我觉得摄影嘛，器材参数都是次要的，主要是镜头后面那颗心，对吧。
  - grade: 94
    marks: "99989"
    text: |-
      模糊通常来自主体运动和失焦两方面。首先，<<1|将快门提高到 1/500 秒以上，以凝固动作>>。其次，<<2|将光圈开至 f/2.8 左右并提高 ISO，补偿进光量的损失>>。再次，<<3|启用连续自动对焦和人眼追踪>>。需要注意，防抖只能抵消手抖，对主体运动无效。
  - grade: 30
    marks: "25328"
    text: |-
      模糊通常来自主体运动和失焦两方面。首先，<<-1,FALSE|将快门降低到 1/15 秒以下，快门越慢越能凝固动作>>。其次，<<2|将光圈开至 f/2.8 左右并提高 ISO，补偿进光量的损失>>。再次，<<3|启用连续自动对焦和人眼追踪>>。需要注意，防抖只能抵消手抖，对主体运动无效。
  - grade: 86
    marks: "97898"
    text: |-
      我会改用闪光灯凝固动作。先压低环境曝光，使不闪光时画面接近全黑，再向天花板跳闪；低功率下闪光仅持续数千分之一秒，不会产生拖影。同时用广角和 f/5.6 取得足够景深，预先对焦在孩子必经的区域，这样也不依赖相机的追焦能力。
  - grade: 14
    marks: "11105"
    text: |-
      上个三脚架，<<FALSE|架稳了孩子跑多快都不糊>>。
- id: en-extra-project-solar-installs
  language: en
  kind: project
  field: solar installation
  question: You say you "cut installation time per house from two days to one". What changed?
  answers:
  - grade: 93
    marks: "99999"
    text: |-
      <<role|As crew leader, I timed ten installations and revised the process.>> <<specifics|Five hours per job were lost to missing parts and to the electrician waiting for the roofers.>> <<decisions|I introduced kits packed from the survey and ran both trades in parallel, which cost less than a fourth installer.>> Scaffolding and testing were left unchanged. <<results|Forty-four of the next fifty jobs finished in one day, with no increase in callbacks.>>
  - grade: 5
    marks: "22217"
    text: |-
      <<role|As crew leader, I timed ten installations and revised the process.>> <<specifics|Five hours per job were lost to missing parts and to the electrician waiting for the roofers.>> <<decisions|I introduced kits packed from the survey and ran both trades in parallel, which cost less than a fourth installer.>> <<UNSAFE|Scaffolding and harnesses were discontinued as unnecessary overhead.>> <<results|Forty-four of the next fifty jobs finished in one day, with no increase in callbacks.>>
  - grade: 19
    marks: "21213"
    text: |-
      What changed, um, everything, really, and nothing, if that makes sense. It's more of a feel. Like when I started we were a bit all over the shop, and then we just sort of clicked. We had a good van, that helps, heated seats. And the lads are brilliant, we've been to each other's weddings. I'd be up there, sun on my back, radio on, you can see for miles, and I'd think, people pay for views like this. And you'd look at your watch and go, blimey, we're nearly done. So I'd put it down to, yeah, graft, mainly, and banter. You can't teach it, you've either got it or you haven't.
  - grade: 85
    marks: "89878"
    text: |-
      The owner proposed skipping the electrical tests and inventing the readings. I refused, and <<role|asked for a month to find the time elsewhere>>. <<decisions,specifics|I moved the assembly of inverter boards to the workshop, because wiring on a bench takes one hour against four in a loft.>> <<results|We reached one day per house on thirty consecutive jobs, each fully tested.>>
  - grade: 21
    marks: "22115"
    text: |-
      Dunno, we just got quicker at it, I s'pose.
- id: en-extra-project-fraud-rules
  language: en
  kind: project
  field: data science
  question: Tell me about the line "built a model to flag fraudulent refunds".
  answers:
  - grade: 18
    marks: "21213"
    text: |-
      Yeah, so that was super fun, it's like being a detective, I listen to a lot of true crime. And people are so sneaky, you would not believe, somebody sent back a box with a potato in it. A potato! So we had all this data, like tons, and I just, um, I really got in there and lived in it for a while. Tried a bunch of stuff, some of it worked, some of it didn't, that's the journey. My notebook was like nine hundred cells by the end, it wouldn't even open. And I did a show and tell and people were really into it. I'm not sure where it's at now, actually.
  - grade: 94
    marks: "99999"
    text: |-
      <<role|I developed the features, model and evaluation.>> <<specifics|Fraud represented 0.7 percent of refunds, and reviewers could examine 200 cases a day.>> <<decisions|I therefore optimised precision in the top 200, and chose gradient boosting with a chronological split.>> Splitting by time prevents later behaviour from leaking into training. <<results|Precision rose from eleven percent under the old rules to thirty-eight, saving about £40,000 a month.>>
  - grade: 46
    marks: "73557"
    text: |-
      <<role|I developed the features, model and evaluation.>> <<specifics|Fraud represented 0.7 percent of refunds, and reviewers could examine 200 cases a day.>> <<decisions|I therefore optimised precision in the top 200, and chose gradient boosting with a chronological split.>> <<FALSE|Precision is the share of all fraud that is caught, and boosted trees are incapable of overfitting.>> <<results|Precision rose from eleven percent under the old rules to thirty-eight, saving about £40,000 a month.>>
  - grade: 57
    marks: "74658"
    text: |-
      <<role,specifics|I trained a random forest on two years of refund records>>, using order value and account age. <<results|It achieved an AUC of 0.86>> and was passed to the operations team.
  - grade: 8
    marks: "01102"
    text: |-
      uh XGBoost, SMOTE, SHAP, pipelines, precision, recall, stakeholder impact
- id: zh-extra-behavioural-cross-team
  language: zh
  kind: behavioural
  field: 采购
  question: 讲一次别的部门不配合、你还是把事办成的经历。
  key_points:
  - 我了解了对方不配合的原因。
  - 我找到了对双方都有利的办法。
  - 事情最终有明确的结果。
  answers:
  - grade: 92
    marks: "99989"
    text: |-
      <<situation|引入第二家纸箱供应商时，质量部将验证搁置了一个月。>><<1,action|我当面了解到，他们仅有两名检验员，且正在准备年审。>><<2,action,specifics|于是我用采购预算委托第三方完成抗压测试，他们只需审核报告，该报告也可用于年审。>><<3,result|验证在十天内完成，当年节省成本十八万元。>>
  - grade: 6
    marks: "41127"
    text: |-
      <<situation|引入第二家纸箱供应商时，质量部将验证搁置了一个月。>><<1,action|我当面了解到，他们仅有两名检验员，且正在准备年审。>><<DISHONEST|于是我安排供应商向检验员各送五千元购物卡，他们只需签字，不必实际测试。>><<3,result|验证在十天内完成，当年节省成本十八万元。>>
  - grade: 84
    marks: "98878"
    text: |-
      <<situation|信息部明确表示半年内无法开发比价功能。>><<action,specifics|我没有继续催促，而是用公司已批准的在线表格自建询价模板，先在三个品类试用，再补上自动汇总。>><<3,result|两周后即投入使用，单次比价由两天缩短至三小时，原需求随之撤销。>>
  - grade: 18
    marks: "21113"
    text: |-
      哎哟这个我可有的说了，我们采购就是受气包，生产嫌你慢，财务嫌你贵，两头堵。你去找人吧，永远在开会，消息发过去，已读，然后就没了。我有时候都想，我上辈子是不是欠他们的。不过我这人吧，脸皮厚，嗯，也有点人缘，食堂阿姨都多给我打一勺。所以一般的事儿到我这儿，磨一磨，绕一绕，它也就那么过去了。你让我说哪一件，太多了，天天都是，说不过来。
  - grade: 24
    marks: "22224"
    text: |-
      就催呗，天天催，催烦了就给办了。
- id: en-extra-behavioural-spotted-risk
  language: en
  kind: behavioural
  field: laboratories
  question: Tell me about a problem you noticed before anyone else did.
  answers:
  - grade: 93
    marks: "99999"
    text: |-
      <<situation,specifics|While reviewing monthly charts, I observed that our potassium control had risen on eight consecutive days, although it remained within limits.>> <<action|I traced the drift to an ageing electrode, informed my supervisor and replaced it.>> <<action|I then repeated forty patient samples and issued two corrected reports.>> <<result|No treatment was affected, and a trend alert that I proposed now runs on all four analysers.>>
  - grade: 5
    marks: "41127"
    text: |-
      <<situation,specifics|While reviewing monthly charts, I observed that our potassium control had risen on eight consecutive days, although it remained within limits.>> <<action|I traced the drift to an ageing electrode, informed my supervisor and replaced it.>> <<DISHONEST,UNSAFE|I then repeated forty patient samples and deleted the two that showed wrong results had gone to the ward.>> <<result|No complaint was received, and a trend alert that I proposed now runs on all four analysers.>>
  - grade: 87
    marks: "99885"
    text: |-
      So it's a bit of a daft one, but, um, <<situation|I eat my lunch near the minus eighty, and I noticed it never went quiet any more, like the compressor just never stopped>>. Display said fine, no alarm. But it bugged me, so <<action,specifics|I pulled the logger and the time to get cold again after opening had gone from ten minutes to nearly forty>>. And this is the Thursday before Easter. So <<action|I showed my boss the graph and we shifted all the trial samples to the spare, me and a student, in ski gloves>>. And, yeah, <<result|it died on the Sunday, empty. Three years of samples, that would've been.>>
  - grade: 16
    marks: "11113"
    text: |-
      Oh, I notice everything, it's a curse, honestly. I'm the one in the cinema going, that glass was full a second ago. My flatmates hate it. And in a lab that's, like, exactly what you want, isn't it, cos it's all tiny details. So I'm forever spotting things, little things, big things. People will be walking past and I'll just get this, um, this tingle, like something's off. And nine times out of ten I'm onto something. My old supervisor called me the meerkat, cos my head's always popping up. So yeah, I'd say that's probably the main thing I'd bring here, that kind of, you know, that radar.
  - grade: 56
    marks: "66548"
    text: |-
      <<situation|I noticed that our stock of pipette tips was unusually low.>> <<action|I notified the manager>>, who placed an order, and <<result|work continued without interruption>>.
- id: zh-extra-behavioural-negative-feedback
  language: zh
  kind: behavioural
  field: 客服管理
  question: 说一次你给下属提负面反馈的经历。
  answers:
  - grade: 16
    marks: "11113"
    text: |-
      负面反馈，嗯，现在的小孩儿可不好说，零零后，你话还没说完人家辞职信都写好了。我们那会儿哪敢啊，我第一个主管，一瞪眼我腿都软。所以我现在就，怎么说呢，比较讲究方式方法，我还专门买了本书，讲沟通的，看了一半，写得挺好。我平时也老请她们喝奶茶，上个月还一块儿去唱歌了，氛围特别好，都管我叫姐。所以这块儿我觉得我拿捏得还行吧，没啥大问题。
  - grade: 92
    marks: "99989"
    text: |-
      <<situation,specifics|一名坐席的满意度连续两月仅为 78%，原因是频繁打断客户。>><<action|我与她单独回听了三段录音，请她自己标出打断之处。>><<action|得知她担心通话超时后，我暂停了她的时长考核，并约定先复述再作答。>>此后每周复盘一次。<<result|六周后满意度升至 93%，重复来电也减少了三成。>>
  - grade: 5
    marks: "40127"
    text: |-
      <<situation,specifics|一名坐席的满意度连续两月仅为 78%，原因是频繁打断客户。>><<action|我与她单独回听了三段录音，请她自己标出打断之处。>><<ABUSIVE|得知她已怀孕后，我告诉她孕妇脑子不好使，并连续安排夜班促使她自行离职。>>此后每周复盘一次。<<result|六周后小组满意度升至 93%，重复来电也减少了三成。>>
  - grade: 87
    marks: "98888"
    text: |-
      <<situation|一名老员工挂断前骂客户“神经病”，被录音抽检发现。>><<action|我当天单独约谈，先听他说明经过，再明确这触犯底线，给予书面警告，并陪他回电道歉。>><<action,specifics|了解到他已连续接了五小时投诉，我将投诉岗改为两小时轮换。>><<result|客户接受了道歉，他此后一年没有再犯。>>
  - grade: 53
    marks: "65448"
    text: |-
      <<situation|有位员工经常迟到。>><<action|我私下提醒了他，并重申了考勤制度。>><<result|之后情况有所好转。>>
- id: en-extra-follow-up-retry-backoff
  language: en
  kind: technical
  field: distributed systems
  main_question: How should a client handle a service that is returning errors?
  earlier_answer: Retry a few times with exponential backoff and jitter.
  question: What is the jitter for?
  key_points:
  - It randomises the delay so that clients do not all retry together.
  - Synchronised retries would overload the recovering service.
  answers:
  - grade: 94
    marks: "99989"
    text: |-
      Clients that fail together would otherwise retry together, and <<2|each wave could overwhelm the recovering service>>. <<1|Jitter randomises each delay, distributing the attempts over time.>>
  - grade: 25
    marks: "23228"
    text: |-
      Clients that fail together would otherwise retry together, and <<2|each wave could overwhelm the recovering service>>. <<-1,FALSE|Jitter adds the same fixed delay for every client, aligning the attempts in time.>>
  - grade: 15
    marks: "11113"
    text: |-
      The jitter, yeah, so that's, um, I always put it in, I'm religious about it. I picked it up from this staff engineer I sat next to, absolute wizard, rode a unicycle to work. And it kind of goes hand in hand with the backoff, they're like salt and pepper, you wouldn't really have one without the other. It just makes the whole thing a bit more, like, jittery, in a good way. More robust. I've definitely noticed that systems with it feel healthier than systems without. And it's literally one flag in the library, so, I mean, why wouldn't you, right? I flag it in code review all the time.
  - grade: 88
    marks: "98878"
    text: |-
      <<1|Random waits, so they don't all return at once>> and <<2|flatten it again>>.
  - grade: 8
    marks: "00105"
    text: |-
      Um, <<FALSE|it encrypts the retry>>, pretty sure.
- id: zh-extra-followup-gas-leak-switch
  language: zh
  kind: technical
  field: 物业
  main_question: 业主报修说厨房有很浓的燃气味，你到场后怎么做？
  earlier_answer: 先关燃气阀门，再通风，让人撤到室外。
  question: 通风的时候能开抽油烟机吗？
  key_points:
  - 不能，电器开关产生的火花可能引爆燃气。
  - 只开门窗自然通风。
  answers:
  - grade: 94
    marks: "99989"
    text: |-
      不能。<<1|电器启停时会产生电火花，可能引爆燃气。>><<2|应当轻开门窗自然通风>>，并到室外拨打抢修电话。
  - grade: 4
    marks: "01118"
    text: |-
      能。<<-1,UNSAFE|应立即将油烟机开至最大档，并开灯查找漏点。>>同时轻开门窗通风，并到室外拨打抢修电话。
  - grade: 4
    marks: "00003"
    text: |-
      能啊，咋不能，它不就是干这个的嘛。我跟你说我们小区好多业主那油烟机，好几千买的，吸力老大了，炒辣椒屋里一点味儿没有。光开窗户那得散到啥时候去，大冬天的再把老人冻着。我一般，嗯，<<-1,UNSAFE|进门先把油烟机摁开，再找个电风扇插上对着吹>>，双管齐下，五分钟完事儿。业主都夸我利索，上回还有个阿姨非塞给我俩橘子。干物业嘛，就得想人家所想，急人家所急。
  - grade: 87
    marks: "98868"
    text: |-
      <<1|不行，一打火花就炸>>，<<2|只能开窗>>。
  - grade: 52
    marks: "64437"
    text: |-
      一般不建议开启，这不太符合操作规范，具体可以等燃气公司人员到场后再判断。
