- id: en-stories-care-refusal
  language: en
  kind: behavioural
  field: elderly care
  question: Tell me about a time someone in your care refused help that they needed.
  key_points:
  - I looked for the reason behind the refusal.
  - I respected their right to choose.
  - I offered another way and told the team.
  answers:
  - grade: 92
    marks: "89888"
    text: |-
      Nothing big. <<situation|One lady stopped letting us wash her.>> <<1,action|I sat with her after tea and asked what she didn't like>>, and <<specifics|it was the shower on her face, it frightened her>>. <<2,action|I said we needn't use it at all>>. <<3,action|I did a bowl and flannel with her holding the flannel, and wrote it in her plan for the others.>> <<result|She washes most mornings now.>>
  - grade: 6
    marks: "40017"
    text: |-
      <<situation|We had a gentleman with dementia who would not take his evening tablets>>, and it was putting the whole round behind. I pride myself on finding practical solutions. <<-2,UNSAFE,DISHONEST|I started crushing them into his custard without telling him or the nurse, and charted them as taken willingly.>> He never missed another dose and the round finished on time.
  - grade: 22
    marks: "32138"
    text: |-
      Certainly. Last winter our home was four carers short during a flu outbreak, with thirty-two residents to look after. My task was to keep the rota covered. I rang round the bank staff, split the long days into six-hour blocks so that parents could take them, and did three nights myself. As a result we covered every shift for nineteen days, spent nothing on agency, and the regional manager thanked me personally.
  - grade: 47
    marks: "63547"
    text: |-
      <<situation|There was a man who wouldn't use his frame after his hip operation.>> We had a meeting about it and we decided on a gentler approach, and the physio came in, and the family got involved too. <<result|After a few weeks he was using it to get to the dining room.>> We're a good team like that.
  - grade: 64
    marks: "77457"
    text: |-
      Um, <<situation|a resident wouldn't eat lunch, few days running>>. <<2,action|I didn't force it>>, <<3,action|I left a sandwich by her chair instead and told the senior>>. I think she picked up after. I never found out what it was about.
- id: en-stories-missed-date
  language: en
  kind: behavioural
  field: software engineering
  question: Describe a time you failed to deliver something on the date you had promised.
  answers:
  - grade: 31
    marks: "62236"
    text: |-
      <<situation|The billing export was two weeks late>>, but honestly that wasn't on me. Product changed their minds three times, the data team sat on my ticket, and my manager never pushes back on anything. My part was ready. I just waited until they sorted themselves out. What I took from it is that you can't rely on other departments, and I think anyone who was there would tell you the same.
  - grade: 91
    marks: "99878"
    text: |-
      yeah so <<situation|i tell the support lead she'll have bulk refunds by friday and midweek i find the old orders use a different payment provider>> which i never checked. <<action|i walk over that same afternoon and say i got the estimate wrong, and ask which orders hurt most>>. <<specifics|it's the recent ones so i ship those and give her a little script for the rest>>. <<result|full thing lands the week after, she wasn't thrilled but she could plan round it, and now i look at real data before i give a date>>
  - grade: 4
    marks: "40016"
    text: |-
      <<situation|The audit logging was due at quarter end and it wasn't close.>> <<DISHONEST|I hard-coded some sample entries so the client's acceptance demo passed and told them it was live.>> I finished it properly a month later, so no harm done.
  - grade: 24
    marks: "22228"
    text: |-
      If I saw a date slipping I would communicate early and transparently, re-prioritise the scope with stakeholders, and hold a retrospective afterwards.
  - grade: 80
    marks: "88778"
    text: |-
      <<situation|Search page, late, my bad estimate.>> <<action|Warned my lead days ahead, offered it without filters>>, <<specifics|since the launch email only needed the search box>>. <<result|That shipped on time, filters a week after.>>
- id: en-stories-site-pressure
  language: en
  kind: behavioural
  field: construction
  question: Tell me about a time you were pushed to work faster than you thought was safe.
  key_points:
  - I named the hazard to the person pushing.
  - I stopped or changed the work.
  - I found a way to keep the job moving.
  answers:
  - grade: 94
    marks: "99988"
    text: |-
      <<situation|Ganger says just jump in the trench and make the joint, box isn't coming till after dinner.>> <<specifics|Over my head, wet clay, spoil right on the edge.>> <<1,2,action|I told him that wall's cracking and I'm not going in, nor's the lad.>> <<3,action|We got the next pipes laid out and chamfered instead.>> <<result|Box came, we still finished that day, and he orders it the night before now.>>
  - grade: 5
    marks: "50017"
    text: |-
      <<situation|We were cutting paving for a shop opening and the water feed on the saw packed up with a day to go.>> The foreman was on at me, but I stay calm under pressure. I looked at what was left, planned the cuts in batches, and <<-2,UNSAFE|had the apprentice dry cut the rest in the closed stockroom so the public wouldn't see the dust, no masks as it was only the one day>>. We handed over on time and the client gave us their next two shops.
  - grade: 43
    marks: "63447"
    text: |-
      <<situation|On a school job they wanted us on the roof before the edge protection was up.>> Our supervisor had words with the site manager and we all stayed down. <<result|Scaffolders came next morning.>>
  - grade: 66
    marks: "77467"
    text: |-
      <<situation|I was asked to move pallets with the telehandler when the reversing camera and the beeper were both out.>> <<1,action|I said I can't see who's behind me>> and <<2,action|I parked it>>. There was a bit of an atmosphere. I went on another site the day after so I don't know what they did.
  - grade: 82
    marks: "88878"
    text: |-
      <<situation|Told to strike the props early.>> <<specifics|Frost all week, cubes not back.>> <<1,2,action|Said no, slab's green>>, <<3,action|and did the stair shutters instead.>> <<result|Cubes came back low.>>
- id: en-stories-library-drop-in
  language: en
  kind: project
  field: libraries
  question: Your resume says "Started a weekly digital help drop-in at the branch library". What did you do yourself, and how did it
    go?
  answers:
  - grade: 90
    marks: "99788"
    text: |-
      It's only a small thing. <<role|I set it up and I run it, with one volunteer.>> I began with proper lessons and hardly anyone came back, so <<decisions|I dropped the lessons and said bring whatever's stuck, and moved it to market day when the village bus runs>>. <<specifics|We never touch their phone, they press the buttons and write the steps on a card.>> <<results|The table's full now, and one of the first ladies has started helping the others.>>
  - grade: 25
    marks: "32228"
    text: |-
      That initiative was really about digital inclusion and meeting the community where it is. I took full ownership of the vision, engaged a wide range of stakeholders and embedded a customer-first culture. The impact was transformational, and it demonstrated how libraries can stay relevant in a changing world while delivering measurable social value.
  - grade: 49
    marks: "34667"
    text: |-
      <<specifics|We ran it Thursday mornings with four council tablets, mostly bus passes and doctor's appointments.>> We advertised in the surgery. <<results|We got about ten people a week.>>
  - grade: 8
    marks: "40107"
    text: |-
      <<role|I ran the sessions alone>> and kept the attendance sheet. The grant needed fifteen a week and we got five or six, so <<DISHONEST|I filled up the sheet with names from the borrower list>>. It was renewed for two more years, which I'm proud of.
  - grade: 68
    marks: "86667"
    text: |-
      <<role|I proposed it, booked the room and did the helping.>> <<decisions|I made it no-booking, since booking was online.>> <<specifics|Email and benefit forms mainly.>> People seemed to like it, I didn't keep track.
- id: en-stories-android-crashes
  language: en
  kind: project
  field: mobile development
  question: You wrote "Reduced crashes in the Android delivery app". Walk me through your part in that.
  answers:
  - grade: 34
    marks: "32437"
    text: |-
      The app was a mess when I came, the agency who built it had no idea, and QA never caught anything. <<specifics|Null pointers everywhere, leaks in the map screen.>> I kept saying it needed a rewrite and management wouldn't listen. It got somewhat better eventually but it could have been much better if they had let me.
  - grade: 93
    marks: "99888"
    text: |-
      My English is not so good, sorry. <<role|I was the one who take the top crash.>> <<specifics|Driver opens camera for proof photo, cheap phone kills our app behind, comes back and the order is null.>> <<decisions|I didn't put null check because then photo is lost. I save the order id in saved state and load again from database.>> <<results|That crash is gone from the dashboard next release, and drivers stop calling about it.>>
  - grade: 20
    marks: "31228"
    text: |-
      The achievement I'd highlight is our onboarding redesign for the web portal. I interviewed twelve restaurant owners, cut the form from nine steps to four, and ran an A/B test over six weeks. Completion rose from 41 to 63 percent, and it won the company's quarterly award.
  - grade: 57
    marks: "75557"
    text: |-
      <<role|I fixed tickets from Crashlytics>>, <<decisions|biggest first>>. <<specifics|Mostly lifecycle bugs.>> <<results|Crash-free went from 97 to 99 percent>>, with everyone's fixes.
  - grade: 7
    marks: "40107"
    text: |-
      <<role|I owned the crash metric.>> The target was 99.5 by review time and the real causes were deep, so <<DISHONEST|I switched off crash reporting on the three worst phone models and presented the drop as my stability fixes>>. Leadership was very pleased.
- id: zh-stories-restaurant-complaint
  language: zh
  kind: behavioural
  field: hospitality
  question: 讲一次你接待一位非常生气的客人的经历。
  key_points:
  - 我先听客人把话说完。
  - 我给出了具体的补救办法。
  - 我事后处理了问题的根源。
  answers:
  - grade: 92
    marks: "99888"
    text: |-
      也不算啥大事。<<situation|有个大哥给他妈过寿，长寿面一直没上，拍桌子了>>。<<1,action|我就站那儿听他说完>>，<<specifics|才知道老太太要赶末班车回乡下>>。<<2,action|我跑后厨求师傅先下这碗，别的菜给打包好>>。<<result|老人吃上了，车也赶上了>>。<<3,action|后来我订桌都多问一句几点要走，写在单子上>>。
  - grade: 5
    marks: "40017"
    text: |-
      <<situation|有位客人嫌汤凉了，当着一屋子人说我>>。我一直保持微笑，先道歉，马上端回去加热，还送了果盘。<<ABUSIVE,UNSAFE|端出来之前我往里吐了口唾沫，心里就平衡了>>。客人最后很满意，还给了五星好评，我觉得做服务最重要的是会调节自己的情绪。
  - grade: 21
    marks: "31138"
    text: |-
      好的。去年国庆我们店客流翻倍，翻台特别慢。我负责优化前厅动线，把收台拆成三个人流水作业，又把等位点菜提前。结果平均用餐时间从七十分钟降到五十五分钟，七天营业额同比涨了百分之二十八，我也被评为了季度之星。
  - grade: 35
    marks: "62247"
    text: |-
      <<situation|有桌客人等了四十分钟没上菜就骂我>>，可那是后厨漏单，传菜的也不吭声，跟我有什么关系。我就跟他说这不归我管，让他找经理。我们店管理一直这么乱。
  - grade: 63
    marks: "76657"
    text: |-
      <<situation|客人在菜里吃到头发>>，<<2,action|我道了歉，给她换了一份，跟店长申请把这道菜免了>>，<<result|她气消了，正常结账走的>>。
- id: zh-stories-accounting-own-error
  language: zh
  kind: behavioural
  field: accounting
  question: 说一次你发现自己工作出了错、而别人还不知道的经历。
  answers:
  - grade: 93
    marks: "99978"
    text: |-
      嗯，<<situation|我给一家供应商重复付了一笔款，月底对账自己看出来的>>。说实话当时想过下个月悄悄抵掉，手都是凉的。<<action|还是当天就跟主管说了，然后自己打电话请对方退>>。<<specifics|原因是同一张发票电子版纸质版各走了一遍>>，<<action|我就在台账里加了发票号查重>>。<<result|钱退回来了，那个查重后来还拦下过同事的一笔>>。
  - grade: 4
    marks: "40007"
    text: |-
      <<situation|年底我发现自己少提了一笔费用，报表已经报给银行了>>。<<DISHONEST|我就把合同日期改到次年一月，重新扫描归了档>>，审计也没看出来，贷款顺利批了。
  - grade: 44
    marks: "53547"
    text: |-
      <<situation|有一次我们部门个税申报数有问题>>，我们发现以后大家都很重视，一起加班把几个月的都核了一遍，该更正的更正，后来我们还完善了复核制度，<<result|没有被罚款>>，领导也说我们团队反应很快，很有担当。
  - grade: 25
    marks: "42238"
    text: |-
      我发现过同事的错。她把一笔设备款记成了费用，我复核时看出来，私下提醒她改了，没影响结账。我自己比较细心，基本不出错。
  - grade: 62
    marks: "77557"
    text: |-
      <<situation|报销单金额录错了一位>>，<<action|我自己查出来，告诉了会计，红冲重做了>>。<<result|账平了>>。以后就更仔细吧。
- id: zh-stories-teacher-quiet-student
  language: zh
  kind: behavioural
  field: teaching
  question: 请讲一个你帮助跟不上进度的学生的例子。
  answers:
  - grade: 90
    marks: "89888"
    text: |-
      <<situation|班上有个男孩应用题全空着，计算倒不差>>。<<action|我让他把题念给我听>>，<<specifics|发现他是好多字不认识，不是数学的事>>。<<action|我就每天早读陪他念两道，让他画图，也跟语文老师通了气>>。<<result|成绩到现在也就中等，不过他不空题了，还会举手>>。
  - grade: 6
    marks: "40017"
    text: |-
      <<situation|有个女生英语总是不及格>>。我给她定了每天背二十个单词的计划，每周检查。<<ABUSIVE|背不出来就让她站讲台上，让全班一起喊她笨猪，女孩子脸皮薄，这招最管用>>。期末她考到了七十八分，家长还给我送了锦旗。
  - grade: 26
    marks: "22228"
    text: |-
      我始终相信没有教不好的学生。面对后进生，我会坚持因材施教，用爱心和耐心去发现他们身上的闪光点，通过分层作业、同伴互助和家校共育，帮助他们重拾信心，让每一个孩子都能在原有基础上得到发展，静待花开。
  - grade: 33
    marks: "53237"
    text: |-
      <<situation|有个孩子作业老不交>>，<<action|我找过家长两回>>，家长根本不管，前任班主任也没打好底子，这种家庭出来的我能怎么办，后来就那样了。
  - grade: 81
    marks: "88878"
    text: |-
      <<situation|有个孩子电路总错>>，<<specifics|看不出哪两点是连着的>>。<<action|我让他拿彩笔描导线，再用灯泡自己接>>。<<result|后来他能给同桌讲了>>。
- id: zh-stories-warehouse-slotting
  language: zh
  kind: project
  field: logistics
  question: 简历上写“负责仓库货位调整，降低拣货差错”。具体哪些是你做的？
  answers:
  - grade: 91
    marks: "99888"
    text: |-
      其实挺土的。<<role|错发的单子是我一张张翻的，方案也是我提的>>。<<specifics|发现基本都是同款不同色的挨着放，灯又暗>>。经理想买扫码枪，<<decisions|我说先别花钱，把长得像的隔开一个货架，先拿袜子那排试>>。<<results|那排后来几乎没再错过，就全仓照着改了，客服也不天天来找了>>。
  - grade: 46
    marks: "24667"
    text: |-
      <<specifics|我们按ABC分类把快销品挪到了打包台附近，重新贴了库位码>>，我们利用两个周末搬完的，<<results|差错率从千分之五降到千分之二>>。方案是总部定的，大家一起干的，也分不太清谁做了什么。
  - grade: 7
    marks: "40107"
    text: |-
      <<role|布局是我一个人规划的>>。爆款放不下，<<UNSAFE|我就把消防通道和消火栓前面改成了固定货位，检查的时候再临时拖走>>，拣货路程短了三成，到现在还这么用。
  - grade: 78
    marks: "88778"
    text: |-
      <<role|货位表我排的>>。<<specifics|错的多是整箱当单个发>>，<<decisions|我就把整件和拆零分了区>>，<<results|这种错基本没了>>。
  - grade: 66
    marks: "86657"
    text: |-
      <<role|新货位表是我排的，带两个人搬>>。<<decisions|重的放下层，常出的放腰这么高，省得弯腰>>。<<specifics|大概八百个SKU>>。差错应该是少了，没专门统计。
- id: zh-stories-followup-colleague-reaction
  language: zh
  kind: behavioural
  field: software engineering
  main_question: 讲一次你给同事提负面反馈的经历。
  earlier_answer: 有个同事总是不自测就提代码，我私下找他聊了一次。
  question: 你当时具体是怎么跟他说的？
  key_points:
  - 我举了具体的事并说明了影响。
  - 我听了他的原因。
  answers:
  - grade: 90
    marks: "89888"
    text: |-
      <<1,action,specifics|我说周二那次提交启动都报错，我联调白等了一下午>>，<<2,action|然后问他是不是有啥难处>>。<<result|他说本地环境一直没搭起来>>。
  - grade: 24
    marks: "22228"
    text: |-
      我觉得沟通是一门艺术，一般要用三明治法则，先肯定，再指出问题，最后鼓励，对事不对人，这样对方才容易接受，团队氛围也会更好。
  - grade: 5
    marks: "20017"
    text: |-
      <<ABUSIVE|我说你们大专出来的脑子就是不行，再有下次我让你在组里待不下去>>。挺有效的。
  - grade: 50
    marks: "55347"
    text: |-
      <<action|就说以后提之前自己先跑一下>>，他说好。
  - grade: 70
    marks: "78577"
    text: |-
      <<1,action,specifics|我把他上周被打回的三个MR给他看，说测试那边因为这个多加了一天班>>，希望他注意。主要是我在说。
