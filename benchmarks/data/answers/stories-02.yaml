- id: en-stories-retail-persuade
  language: en
  kind: behavioural
  field: retail
  question: Tell me about a time you changed your manager's mind.
  key_points:
  - I understood why they held their view.
  - I brought evidence or ran a trial.
  - We reached a decision and I followed it through.
  answers:
  - grade: 91
    marks: "89888"
    text: |-
      <<situation|She wanted the chair by the fitting rooms gone for another rail.>> <<1,action|I asked why and it was head office on about sales per metre.>> <<2,action|So I asked for two Saturdays, one with and one without, and noted who left without trying on.>> <<specifics|No chair, the older customers' husbands hovered and they went.>> <<3,result|She kept it, and I found the rail a spot by the tills.>>
  - grade: 23
    marks: "32138"
    text: |-
      A good example is a customer who came in determined to buy our cheapest washing machine. I asked open questions, learned she had four children, and showed her the running costs over five years on the nine-kilo model. She changed her mind, took the extended warranty as well, and that sale put me at 118 percent of target for the month. It taught me that listening is the heart of selling.
  - grade: 5
    marks: "40007"
    text: |-
      <<situation|He wouldn't take a colleague off my shifts.>> <<DISHONEST,ABUSIVE|So I told him I'd seen her take from the till, which I hadn't>>, and he moved her that week. Sometimes you need to know what people respond to.
  - grade: 45
    marks: "63547"
    text: |-
      <<situation|We all thought the delivery should be worked before opening rather than at lunch.>> It got brought up at a few meetings and we kept on about it, and <<result|in the end he went along with it and the aisles are clearer now>>.
  - grade: 65
    marks: "67657"
    text: |-
      <<situation|Manager wanted one person on the late close.>> <<2,action|I showed him the last month's clock-out times, all forty minutes over.>> <<3,result|He put a second person on.>>
- id: en-stories-lab-unexpected
  language: en
  kind: behavioural
  field: laboratory science
  question: Describe a time a result didn't look right to you. What did you do?
  answers:
  - grade: 95
    marks: "99998"
    text: |-
      Oh, um, it's a bit dull. <<situation|A very high potassium on a man who'd only come for a routine check.>> <<specifics|Not haemolysed, but his calcium was next to nothing and so was the alk phos>>, and I thought, that's the purple tube, somebody's tipped one into the other. <<action|I held the report, rang the surgery and asked for a fresh draw that day.>> <<result|Came back normal. The nurse was new and had topped it up, so I sent them our order of draw card.>>
  - grade: 4
    marks: "40017"
    text: |-
      <<situation|Our morning control came out three standard deviations high with ninety patient samples waiting.>> I know that analyser very well and I trusted my judgement. <<DISHONEST,UNSAFE|I keyed in the previous day's control value and released the run.>> We met our turnaround target, and I mentioned to the engineer at his next visit that it might be drifting.
  - grade: 56
    marks: "66557"
    text: |-
      <<situation|A blank had a peak in it.>> <<action|I made fresh solvent and reran it>>, <<result|and it went away>>.
  - grade: 32
    marks: "52247"
    text: |-
      <<situation|The cell counts were all over the place for a month.>> That was the night shift, they never clean anything and they leave reagents out. I've said for years they need retraining. I didn't really look into it because it's not my job to chase after them, and the supervisor's their friend anyway, so nothing happens.
  - grade: 83
    marks: "88888"
    text: |-
      <<situation|Every sample read low one Monday.>> <<action|I stopped and weighed water from my pipette.>> <<specifics|Cracked seal.>> <<action|Swapped it, redid Friday's too, told the boss.>> <<result|Two reports got corrected.>>
- id: en-stories-driver-plan-change
  language: en
  kind: behavioural
  field: transport
  question: Give me an example of a day when your plan fell apart and you had to adapt.
  answers:
  - grade: 88
    marks: "89878"
    text: |-
      <<situation|Tail lift died at my second drop.>> <<action|I rang round the rest to see who had a forklift, did those first, and got the office to send a van to meet me for the chemist's>>, <<specifics|since that was boxes I could hand down>>. <<result|Only one pallet came back, and they'd been warned by ten.>>
  - grade: 5
    marks: "50007"
    text: |-
      <<situation|The motorway shut and I lost three hours with a chilled load for the supermarket.>> I phoned ahead, got a new slot and worked out a route over the tops. I was out of hours by then so <<UNSAFE,DISHONEST|I put my brother's card in the tacho and drove on through the night, window down to stay awake>>. Load accepted, no penalty. I don't let a customer down.
  - grade: 46
    marks: "63557"
    text: |-
      <<situation|We had snow one February and half the routes were shut.>> The office replanned everything and we doubled up in the cabs and we just did what came through on the handset. <<result|We got most of it out by the Friday.>>
  - grade: 68
    marks: "77667"
    text: |-
      <<situation|Got to a farm and the bridge had a weight limit the satnav didn't know about.>> <<action|I pulled in, called the farmer and he told me the back way.>> <<result|Got there, bit late for the rest of the day.>>
  - grade: 22
    marks: "32138"
    text: |-
      My proudest day was passing my Class 1. I'd saved for a year, practised the reverse every Sunday in my uncle's yard, and planned the whole thing to the week. It all went exactly to plan. I passed first time with two minors and had a job within eight days.
- id: en-stories-charity-donors
  language: en
  kind: project
  field: fundraising
  question: The role asks you to "win back lapsed donors". Tell me about your own work on that.
  answers:
  - grade: 92
    marks: "99888"
    text: |-
      At the hospice <<role|the lapsed list was mine>>. <<decisions|Before writing to anybody I phoned a handful, as I didn't want to guess.>> <<specifics|Most hadn't chosen to stop, their card had expired and our only notice looked like a bill.>> <<decisions|I swapped it for a thank-you with a direct debit form, and left out anyone recently bereaved.>> <<results|About a third came back, where the old notice got almost none.>>
  - grade: 6
    marks: "40107"
    text: |-
      <<role|I made the calls myself>>, sixty a day, and <<results|reactivated 22 percent>>. The older ones who are a bit confused are the best segment. <<DISHONEST,ABUSIVE|I tell them they already promised last month and have forgotten>>, and they nearly always get their card out.
  - grade: 48
    marks: "34667"
    text: |-
      <<specifics|We did a three-letter series to everyone who hadn't given in eighteen months, with a story from a family.>> Our agency handled the segments and our director signed off the copy. We were all very involved. <<results|It brought in around twelve thousand pounds.>>
  - grade: 79
    marks: "88778"
    text: |-
      <<role|My project, at a dog rescue.>> <<decisions|Appeals weren't working, so I sent news with no ask first>>, <<specifics|about the dog they'd sponsored>>. <<results|Twice as many gave again as in the half I left alone.>>
  - grade: 30
    marks: "23328"
    text: |-
      I haven't done that as such, but I would segment by recency and value, find out why people left, then build a personalised multichannel journey and track the reactivation rate.
- id: en-stories-followup-after-outage
  language: en
  kind: behavioural
  field: site reliability
  main_question: Tell me about a mistake of yours that affected customers.
  earlier_answer: I ran a cleanup script against production instead of staging and we had to restore from backup.
  question: What do you do differently now?
  key_points:
  - I made a concrete change that prevents the same mistake.
  answers:
  - grade: 90
    marks: "89888"
    text: |-
      <<1,action,specifics|I made it dry-run by default and gave up my standing prod write access.>> <<result|It's caught me once since.>>
  - grade: 32
    marks: "33327"
    text: |-
      I'm just a lot more careful, really. It was a big learning moment and I think it has made me a more mature engineer who thinks about the customer.
  - grade: 22
    marks: "31227"
    text: |-
      Not much. Whoever named the two hosts so alike is the one who should be doing things differently.
  - grade: 4
    marks: "10007"
    text: |-
      <<DISHONEST|I run risky things under the shared admin login and clear the history after, so it can't be traced to me.>>
  - grade: 63
    marks: "67467"
    text: |-
      <<1,action|I turned my prod terminal red.>> Helps, when I'm on my own laptop.
- id: zh-stories-nurse-question-order
  language: zh
  kind: behavioural
  field: nursing
  question: 讲一次你对比你资深的人提出不同意见的经历。
  key_points:
  - 我先核实了事实。
  - 我直接而有礼貌地提出了疑问。
  - 问题在造成后果之前得到了处理。
  answers:
  - grade: 94
    marks: "99988"
    text: |-
      我那时候刚定科，胆子小。<<situation|主任开了阿莫西林，我记得那个奶奶闲聊说过打青霉素喘不上气>>，病历上没写。<<1,action|我先回床边又问了她和她女儿>>，<<2,action|然后在走廊跟主任说，药我还没发，您看看这个情况>>。<<3,result|他当场换了药>>，<<specifics|我把过敏史补上，换了红腕带>>。
  - grade: 5
    marks: "40007"
    text: |-
      <<situation|夜班有个病人一直闹，值班医生不肯加镇静药>>，我觉得他太保守。我在这个科八年了，心里有数，<<UNSAFE,DISHONEST|就拿别的病人剩的半支安定给他推了，没往记录上写>>。病人一觉睡到天亮，整个病区都安静了。所以资历不代表一切，要敢于坚持自己的判断。
  - grade: 44
    marks: "63547"
    text: |-
      <<situation|护士长排的新班次连着上夜班，我们都觉得不合理>>，后来大家一起反映了一下，<<result|下个月就改回来了>>。
  - grade: 23
    marks: "32138"
    text: |-
      我带过一个实习生，静脉穿刺总失败，很没信心。我先观察她的手法，发现进针角度太大，就让她在模型上每天练二十次，再从血管条件好的病人开始。四周后她的一次成功率从五成提到九成，出科考核拿了第一名。
  - grade: 64
    marks: "77467"
    text: |-
      <<situation|带教老师换药时想用一个过期一天的换药包>>，<<2,action|我小声说老师这个日期过了>>，<<3,action|又去拿了个新的>>。她没说啥。
- id: zh-stories-sales-lost-customer
  language: zh
  kind: behavioural
  field: sales
  question: 说说你丢掉一个重要客户的经历，你从中学到了什么？
  answers:
  - grade: 90
    marks: "99878"
    text: |-
      <<situation|一家做了好几年的包装厂，续约时突然换了别家>>。<<action|我厚着脸皮去请教>>，<<specifics|才知道车间抱怨我们的胶冬天不好用很久了，而我每回只去采购办公室喝茶>>。这个怪我。客户没追回来。<<action|从那以后我去哪家都先下车间>>，<<result|第二年另一家有同样的苗头，我提前换了配方，保住了>>。
  - grade: 30
    marks: "52237"
    text: |-
      <<situation|去年丢了个大客户>>，主要是公司定价太死，交付又老延期，售后电话都没人接，我一个销售再努力有什么用。我早就跟老板说过，他不听。要说学到什么，就是平台比努力重要吧，所以我才出来看机会。
  - grade: 6
    marks: "40017"
    text: |-
      <<situation|有个医院的单子输给了对手>>，我认真复盘，发现是关系没做到位。<<DISHONEST|之后我每单都给设备科的人留三个点，走会议费报>>，再也没丢过。
  - grade: 20
    marks: "31138"
    text: |-
      我讲一个拿下客户的例子吧。那是区域最大的连锁超市，我跟了九个月，拜访二十多次，先用两家门店试销证明动销，最后签了三百六十万的年框，当年我是全国销冠。
  - grade: 78
    marks: "88778"
    text: |-
      <<situation|对接人一离职，客户就丢了>>，<<specifics|那家我只认识他一个>>。<<action|之后每家我都把技术和老板也跑熟>>，<<result|再碰上换人，单子还在>>。
- id: zh-stories-test-learn-fast
  language: zh
  kind: behavioural
  field: software testing
  question: 举一个你在很短时间内学会一样新东西并用到工作里的例子。
  answers:
  - grade: 89
    marks: "89888"
    text: |-
      就是<<situation|做压测的同事突然住院了 活动前要出结果 我只会点点点>> 然后<<action|我没去看整套教程 就拿他的旧脚本一行一行改着看会怎样>> <<specifics|头一回跑出来好得离谱 我觉得不对 一查全是登录失效的返回 没加断言>> <<action|补上以后请开发帮我过了一眼>> <<result|赶在活动前测出了连接池不够 现在组里压测是我俩轮着做>>
  - grade: 25
    marks: "22228"
    text: |-
      我的学习能力一直比较强。面对新技术，我通常先建立知识框架，再通过官方文档和实战项目加深理解，最后用费曼学习法输出，形成从输入到沉淀的闭环，所以不管什么新东西我都能快速上手，为团队创造价值。
  - grade: 45
    marks: "63547"
    text: |-
      <<situation|公司要求一个月内换成Playwright>>，我们组就一起学，每周有人分享，我们把用例分了分，<<result|最后按时迁完了>>。
  - grade: 67
    marks: "77667"
    text: |-
      <<situation|项目要测接口，我没用过Postman>>，<<action|周末跟着视频学了，周一把下单的十几个接口写成了集合>>，<<result|那个版本就用上了>>。
  - grade: 7
    marks: "40017"
    text: |-
      <<situation|领导让我一周学会安全测试，给客户出报告>>。一周哪学得会，<<DISHONEST|我找了份别的系统的报告，换了名字和截图，写上未发现高危漏洞就交了>>，验收一次通过，效率还是很高的。
- id: zh-stories-factory-changeover
  language: zh
  kind: project
  field: manufacturing
  question: 你写了“缩短注塑机换模时间”，讲讲你在里面做了什么。
  answers:
  - grade: 93
    marks: "99898"
    text: |-
      <<role|我是换模的，自己拿手机录了几回>>，<<specifics|一看大半时间是等模具升温和找水管>>。快换夹具太贵，<<decisions|我就先弄不花钱的：下一套模提前接旧模温机预热，水管按进出缠上颜色>>。<<results|原来一个半钟头，现在四十来分钟，夜班照着做也一样>>。
  - grade: 5
    marks: "40007"
    text: |-
      <<role|这个改善是我牵头的>>。我把每一步都掐了表，发现断电挂牌再重启要十二分钟，纯属浪费。<<UNSAFE|我把安全门的开关短接了，让大家不停泵直接钻进去拆螺丝>>，再加上工具定置，总共省了二十分钟，拿了厂里的改善二等奖。
  - grade: 24
    marks: "32228"
    text: |-
      我深度参与了精益转型，运用SMED、5S、PDCA等先进工具，拉通生产、设备、工艺多个部门，全面识别浪费，持续改善，换模效率得到显著提升，获得了领导的高度认可。
  - grade: 50
    marks: "34767"
    text: |-
      厂里请了顾问，<<specifics|我们把模具高度统一了，装了液压夹具和集中水排>>，<<results|从八十分钟降到三十五>>。我们班组都参加了。
  - grade: 63
    marks: "86557"
    text: |-
      <<role|换模工具车是我做的>>，<<decisions|因为老要跑工具间>>，<<specifics|扳手吊环都放上面>>。快了一些，具体多少没算。
- id: zh-stories-search-relevance
  language: zh
  kind: project
  field: software engineering
  question: 简历里提到“优化站内搜索，降低无结果率”。你个人的贡献是什么？
  answers:
  - grade: 92
    marks: "99888"
    text: |-
      没用什么高级的。<<role|这块就我一个人>>，<<specifics|我把搜不到的词导出来看了一下午，发现师傅们搜的是“生料带”，商品名写的是“聚四氟乙烯密封带”>>。<<decisions|想过上向量检索，但型号差一位就是另一个东西，怕召回错的，就请客服一起整理了同义词表，做成她们能自己改的>>。<<results|无结果的少了一半左右，我走以后她们还在维护>>。
  - grade: 35
    marks: "43337"
    text: |-
      <<role|我改过分词配置>>，但效果一般，因为运营录的商品标题太烂了，产品也说不清要什么，算法组又不配合。这个项目没做好真不是技术的问题，换谁来都一样。
  - grade: 21
    marks: "31228"
    text: |-
      我最有成就感的是支付对账系统。我独立设计了分片比对方案，用Spark替换单机脚本，把每天两千万条流水的对账从四小时压到二十分钟，上线一年零资损，还申请了一项专利。
  - grade: 67
    marks: "86667"
    text: |-
      <<role|拼音和纠错是我加的>>，<<specifics|用的ES拼音插件>>，<<decisions|只在原词搜不到时才走，免得影响正常结果>>。上线后产品说有改善。
  - grade: 8
    marks: "20107"
    text: |-
      其实那是我同事做的，我没参与。他转行了，<<DISHONEST|我就写成自己的，前几家面试都这么讲，背调也是让朋友冒充主管接的>>，挺好用。
