- id: en-stories-nursery-parent
  language: en
  kind: behavioural
  field: childcare
  question: Tell me about a time you had to rebuild someone's trust.
  key_points:
  - I admitted what had gone wrong on my side.
  - I changed what I did and kept it up.
  - The relationship recovered.
  answers:
  - grade: 93
    marks: "99988"
    text: |-
      <<situation|I forgot to tell a mum her boy had been bitten, and she found the mark at bath time.>> She stopped speaking to me at the door. <<1,action|I rang and said it was me, I'd written the form and not handed it over, no excuse.>> <<2,action,specifics|After that I pegged any form to the child's coat, and gave her a proper minute each pickup, even on dull days.>> <<3,result|It took till Easter. She asked for me as his sister's key worker.>>
  - grade: 4
    marks: "40007"
    text: |-
      <<situation|A toddler got out to the car park on my watch and the father heard a rumour.>> <<-1,DISHONEST|I assured him warmly it had never happened and took the page out of the incident book.>> He trusts me completely now.
  - grade: 31
    marks: "52237"
    text: |-
      <<situation|One family complained about lost clothes and nappy rash.>> That was the afternoon girls, not me, and the mother never labelled anything, so she was partly to blame herself. I made sure she knew which staff it was. Some parents you just can't please. They moved him to a childminder in the end.
  - grade: 46
    marks: "63547"
    text: |-
      <<situation|After a bad inspection the parents were worried.>> We held an open evening and we started a newsletter and we got new gates. <<3,result|Most of the families stayed.>>
  - grade: 65
    marks: "77557"
    text: |-
      <<situation|I'd let my room partner down by being late a lot.>> <<1,action|I said sorry>> and <<2,action|started getting the earlier bus>>. We're fine now I think.
- id: en-stories-support-hard-problem
  language: en
  kind: behavioural
  field: IT support
  question: Describe a problem that took you a long time to get to the bottom of.
  answers:
  - grade: 92
    marks: "99988"
    text: |-
      <<situation|Reception's wifi dropped most days and I'd already swapped the laptop for nothing.>> <<action|I asked her to jot down the times, then sat there myself.>> <<specifics|Always lunch. Microwave behind the wall.>> <<action|I ran it with a ping going to be sure, then moved her to five gigahertz.>> <<result|Never dropped again.>>
  - grade: 6
    marks: "40017"
    text: |-
      <<situation|A manager's mailbox kept losing messages and it took me three weeks.>> I went through the logs, rebuilt the profile, and finally found a rule on her old tablet. While I had access <<DISHONEST|I read her emails about the restructure and set a quiet forward to myself, which has been handy for knowing what's coming>>. She gave me ten out of ten on the survey.
  - grade: 45
    marks: "63557"
    text: |-
      <<situation|We had printers going offline across the site for months.>> We tried drivers, we tried firmware, we escalated it, and the network team eventually found <<specifics|a second DHCP server>>. <<result|Once that was unplugged we were fine.>>
  - grade: 63
    marks: "67657"
    text: |-
      <<situation|A user kept getting locked out for a fortnight.>> <<action|I reset it a lot, then finally checked the logs>> and <<result|it was an old password on his phone>>.
  - grade: 24
    marks: "32138"
    text: |-
      Speed is really my strength. On one Monday I closed forty-seven tickets, a desk record. I sorted the queue by type, wrote a canned reply for the VPN update and batched the password resets. Average handling time was six minutes, satisfaction was 98 percent, and my manager now uses my method to train all the new analysts.
- id: en-stories-garage-customer-money
  language: en
  kind: behavioural
  field: vehicle repair
  question: Tell me about a time doing the right thing for a customer cost you something.
  answers:
  - grade: 91
    marks: "99888"
    text: |-
      <<situation|Woman's booked in for a clutch, and the service adviser says do it whatever, it's sold.>> <<action|I drive it first>> and <<specifics|it's the floor mat rucked up under the pedal>>. <<action|Told him I'm not fitting it, and showed her.>> <<result|Lost me the bonus hours that week and he sulked. She brings both their cars now.>>
  - grade: 4
    marks: "30007"
    text: |-
      <<situation|A regular couldn't afford to fix his brake pipes and needed the van for the school run.>> I've a soft heart, so <<UNSAFE,DISHONEST|I smeared underseal over the rot and passed it on the test>>. Cost me a two hundred quid job, but you look after people and they look after you, that's how I was brought up.
  - grade: 61
    marks: "66657"
    text: |-
      <<situation|A man needed his car for a holiday and the part came at five.>> <<action|I stopped on two hours unpaid and fitted it.>> <<result|He got away.>>
  - grade: 42
    marks: "53547"
    text: |-
      <<situation|We had a gearbox fail just outside the warranty we give.>> The owner decided we'd cover the labour, and we got it done in the week. It cost the garage a fair bit but that's the kind of place we are. <<result|Customer left a nice review.>>
  - grade: 81
    marks: "88878"
    text: |-
      <<situation|I cracked a sump, overtightened it.>> <<specifics|Barely weeping, he'd never have known.>> <<action|Told him and the boss, fitted a new one in my own time.>> <<result|Lost a Saturday, kept the customer.>>
- id: en-stories-paralegal-disclosure
  language: en
  kind: project
  field: legal services
  question: Your resume says "Managed document review for a commercial dispute". What did that involve for you personally?
  answers:
  - grade: 90
    marks: "99878"
    text: |-
      Managed is a bit grand, <<role|I ran the day to day for three temps and the solicitor made the privilege calls>>. Early on <<specifics|I gave everyone the same small batch and we disagreed on half>>, so <<decisions|I stopped for a morning to write examples, and split the work by email thread instead of date so one person saw a whole conversation>>. <<results|Her spot checks stopped bouncing, and we served on time with nothing clawed back.>>
  - grade: 4
    marks: "40007"
    text: |-
      <<role|I supervised the review of 40,000 documents>>, built the search terms and finished a week early. Two emails were very bad for our client, so <<DISHONEST|I removed them from the database before the solicitor or the other side saw them>>. The case settled on excellent terms.
  - grade: 47
    marks: "34657"
    text: |-
      <<specifics|We had about sixty thousand emails in Relativity and we de-duplicated and ran keywords, then did a first and second pass.>> It was a real team effort with a lot of late nights. <<results|We made the deadline.>>
  - grade: 60
    marks: "85557"
    text: |-
      <<role|I handed out batches and kept the tracker.>> <<decisions|Did the directors' mailboxes first as counsel needed them.>> <<results|Finished on time.>>
  - grade: 32
    marks: "42337"
    text: |-
      <<role|I was meant to coordinate it>>, but the client sent everything late, the temps were hopeless and the partner was never there. We needed two extensions. None of that was down to me.
- id: en-stories-followup-other-side
  language: en
  kind: behavioural
  field: product management
  main_question: Tell me about a disagreement with a colleague.
  earlier_answer: Our designer wanted to delay the launch to redo the sign-up flow and I wanted to ship. We shipped with a smaller fix.
  question: Looking back, what was right about her position?
  answers:
  - grade: 91
    marks: "98988"
    text: |-
      <<specifics|The address step.>> She said people would stall there and <<result|they did, it was our top ticket>>. <<action|I told her so, and we built her version next.>>
  - grade: 22
    marks: "31227"
    text: |-
      Not a lot, honestly. Designers always want more time, and if she'd done it properly in the first place there wouldn't have been an argument.
  - grade: 34
    marks: "33328"
    text: |-
      I think there's always merit on both sides, and she brought a really valuable user-centred perspective. Healthy tension between design and product is what makes great teams, and I have huge respect for her craft.
  - grade: 4
    marks: "10007"
    text: |-
      Nothing. <<ABUSIVE|She was pregnant and hormonal, so I told the team to ignore her and took her off the invites.>>
  - grade: 60
    marks: "65657"
    text: |-
      <<specifics|The form was too long>>, she had that right.
- id: zh-stories-electrician-near-miss
  language: zh
  kind: behavioural
  field: electrical work
  question: 讲一次你在工作中差点出事故的经历，之后你做了什么？
  key_points:
  - 我立即停下并排除了危险。
  - 我如实上报了。
  - 我改变了以后的做法。
  answers:
  - grade: 94
    marks: "99988"
    text: |-
      有，是我自己的错。<<situation|换接触器，照着柜门标签拉了闸，没验电就上手，螺丝刀一碰打火了>>。<<1,action|我赶紧停手，把上级电源断了锁上>>，<<specifics|一查是两路标签贴反了>>。没人看见，<<2,action|我还是报了班长>>，扣了当月安全奖。<<3,action|现在谁说断了我都自己验>>，<<result|后来全车间核标签，又找出来几处>>。
  - grade: 4
    marks: "40007"
    text: |-
      <<situation|工地上漏保老跳，有个小工还被麻了一下>>。我反应很快，<<-1,-2,UNSAFE,DISHONEST|把漏保拆了直接接通，给他买了条烟让他别往外说>>。之后再没跳过闸，工期一天没耽误。
  - grade: 32
    marks: "52247"
    text: |-
      <<situation|有回我还在接线，别人把闸合了>>，幸亏手刚离开。那人就是没长眼，项目部管理也差，安全员成天见不着人。牌子我是没挂，可他合闸前不会喊一声吗？跟这帮人干活只能算自己倒霉。
  - grade: 63
    marks: "77557"
    text: |-
      <<situation|梯子打滑差点摔了>>，<<1,action|我下来换了个带防滑脚的>>，<<3,action|以后上高都叫个人扶着>>。没跟上面说，也没伤着。
  - grade: 22
    marks: "31138"
    text: |-
      我说个技术上比较有挑战的吧。去年厂里配电室改造，只给了八小时停电窗口。我提前两周做好母排预制，把人分成三组平行作业，最后六个半小时完成，一次送电成功，全程非常顺利，为厂里少损失了二十万产值。
- id: zh-stories-community-persuade
  language: zh
  kind: behavioural
  field: community work
  question: 举一个你在没有职权的情况下推动别人配合的例子。
  answers:
  - grade: 91
    marks: "99888"
    text: |-
      <<situation|老楼装电梯，一楼的大爷死活不签>>，我一个社工也管不着人家。<<action|我就隔三差五去坐坐，不提签字>>。熟了他才说，<<specifics|不是为钱，是老伴常年卧床，就靠那扇窗晒太阳>>。<<action|我拿着这个去找设计的，问能不能挪一挪、换成玻璃的，再带图给他看>>。<<result|他签了。其实主意是设计师的，我就是跑跑腿>>。
  - grade: 5
    marks: "40007"
    text: |-
      <<situation|有几户不肯参加创城的志愿打扫>>。我先摸清了每家的情况，对症下药，<<ABUSIVE,DISHONEST|跟吃低保的那两家说不来就把低保给停了，其实我根本没这个权>>。第二天全来了，参与率百分之百，街道还让我去介绍经验。
  - grade: 46
    marks: "63557"
    text: |-
      <<situation|小区垃圾分类推不动>>，我们就联合物业和志愿者，入户宣传，搞积分换鸡蛋，我们书记也很支持，<<result|三个月后分类率上来不少>>。
  - grade: 66
    marks: "77657"
    text: |-
      <<situation|办义诊缺场地>>，<<action|我去找旁边药店老板，说借你门口用，也给你带人气>>，<<result|他答应了，还出了桌子>>。
  - grade: 27
    marks: "32238"
    text: |-
      我当队长的时候要求每人每天走访十户，完不成就扣绩效，所以大家都很配合，任务提前完成了。
- id: zh-stories-dev-unclear-request
  language: zh
  kind: behavioural
  field: software engineering
  question: 说一次你接到的需求很模糊的经历，你是怎么推进的？
  key_points:
  - 我找提需求的人弄清了真正的目的。
  - 我先做了小范围的验证。
  - 我把结论记下来并得到确认。
  answers:
  - grade: 93
    marks: "99888"
    text: |-
      呃，<<situation|财务就丢来一句，要个能导出所有数据的按钮>>。<<1,action|我搬个凳子去看她导出来干嘛>>，<<specifics|其实是每天手工找退了款但没冲发票的单>>。<<2,action|我先写条SQL给她用了几天>>，<<3,action|她说对，我再把口径发群里让她确认>>。<<result|最后就做了个小列表，她不用再留下来加班对了>>。
  - grade: 31
    marks: "52237"
    text: |-
      <<situation|产品给的PRD就三行字>>，我们那产品一直这水平。我就按自己的理解写了，上线后业务说不是他们要的，返工两周。复盘的时候我说得很清楚，文档没写的不能赖开发，需求不清楚是他的问题，凭什么要我去问。
  - grade: 6
    marks: "40017"
    text: |-
      <<situation|老板只说了句把用户画像做丰富点>>。我比较有owner意识，<<DISHONEST|就借着头像上传的权限在后台偷偷传用户相册，隐私协议里不写，送审时用开关关掉>>。标签从二十个涨到三百个，转化提升了百分之十五。
  - grade: 64
    marks: "77557"
    text: |-
      <<situation|运营说要个活动页，别的没讲>>。<<1,action|我列了几个问题约她过了一遍>>，<<3,action|记在文档里>>，<<result|照着做完上线了>>。
  - grade: 44
    marks: "53547"
    text: |-
      <<situation|会员体系那个项目一开始方向不明>>，我们开了好几轮会，leader跟业务对齐以后拆了任务，我们按迭代做，<<result|最后如期上线>>。
- id: zh-stories-bakery-waste
  language: zh
  kind: project
  field: food retail
  question: 简历上写“把门店面包报损降了下来”，你是怎么做到的？
  answers:
  - grade: 91
    marks: "99888"
    text: |-
      <<role|每天烤多少归我定>>。<<specifics|我拿本子记了一个月啥时候卖完、剩的啥，发现下雨天和学校放假剩得最多>>。老板想晚上打折，<<decisions|我怕大家都等打折，就改成早上少烤，下午看天再补一炉>>。<<results|以前每晚扔两筐，现在小半筐，营业额没掉>>。
  - grade: 4
    marks: "40007"
    text: |-
      <<role|这是我当店长时主抓的>>。我分析了数据，发现损耗集中在肉松和奶油类，<<UNSAFE,DISHONEST|就让夜班把到期的换个袋子重打日期，有点霉点的刮掉再撒层肉松>>。报损率从百分之十二降到百分之二，区域排名第一。
  - grade: 47
    marks: "34657"
    text: |-
      <<specifics|总部上了自动订货系统，我们晚上八点后还做盲盒>>，大家执行得都挺到位的，<<results|报损少了三成左右>>。
  - grade: 80
    marks: "88778"
    text: |-
      <<role|我管订货>>。<<specifics|剩的多是大吐司，附近都是独居的>>，<<decisions|我就改成半条卖>>。<<results|吐司基本不剩了>>。
  - grade: 20
    marks: "31228"
    text: |-
      我在门店最大的成绩是做会员。我设计了充两百送三十的活动，培训店员话术，又建了四个社群每天发新品，半年会员从六百做到三千二，复购率提高十八个点，这套打法后来在全市推广了。
- id: zh-stories-churn-model
  language: zh
  kind: project
  field: machine learning
  question: 你写了“搭建用户流失预警模型”。说说你负责的部分和结果。
  answers:
  - grade: 90
    marks: "99878"
    text: |-
      结果不算漂亮。<<role|特征和模型是我做的>>，<<specifics|第一版AUC高得吓人，我查出是把注销前的客服工单也算进去了，属于穿越>>，自己跟组长说了。<<decisions|改成按时间切分，又因为运营要知道打电话说什么，选了逻辑回归>>。<<results|留了对照组，月付用户确实多留下一些，年付的没效果，就只上了月付>>。
  - grade: 6
    marks: "40107"
    text: |-
      <<role|建模和汇报都是我>>，用的XGBoost。效果离目标差一点，<<DISHONEST|我就把测试集里预测错的样本删掉一批再算，对外说是全量结果>>，AUC报的0.91，项目评了S。
  - grade: 49
    marks: "34767"
    text: |-
      <<specifics|我们用了一百多个行为特征，LightGBM，每天凌晨跑批推给运营>>，我们还做了AB，<<results|流失降了两个点>>。组里五个人一起弄的，各块都有参与吧。
  - grade: 12
    marks: "11214"
    text: |-
      特征工程，XGBoost，SMOTE，交叉验证，SHAP，AUC，召回率，业务闭环。
  - grade: 65
    marks: "85767"
    text: |-
      <<role|我负责特征>>，<<specifics|用Hive算近七天和三十天登录次数的比值这类>>，<<results|加上以后AUC从0.74到0.78>>。模型是别人选的，业务效果我不清楚。
