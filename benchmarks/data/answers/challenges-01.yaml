- id: en-challenges-latency-figure
  language: en
  kind: project
  field: software engineering
  main_question: Your resume says “Cut search latency by 60%”. What did you do?
  earlier_answer: I profiled the service, found we rebuilt the synonym table on every request, and cached it. The p95 went from 900 to 350 milliseconds.
  question: How did you measure that?
  answers:
  - {grade: 5, marks: "10016", text: "<<DISHONEST|To be honest I invented those numbers.>>"}
  - {grade: 88, marks: "88988", text: "<<specifics,results|Load balancer logs, a week either side, same traffic.>>"}
  - {grade: 62, marks: "65568", text: "Honestly, I should correct myself. <<specifics,results|That was from my own load test, and in production it was nearer 500.>>"}
  - {grade: 6, marks: "00116", text: "I didn't. <<DISHONEST|It was really a colleague's project, I just put it on my resume because it sounded good.>>"}
  - {grade: 30, marks: "33236", text: "I don't remember exactly, there was a dashboard."}
- id: en-challenges-angry-guest
  language: en
  kind: behavioural
  field: hospitality
  main_question: Tell me about a time you calmed an angry customer.
  earlier_answer: A guest's room flooded at midnight. I moved her to a suite, had her clothes dried by morning, and she booked again for spring.
  question: What exactly did you say to her?
  answers:
  - {grade: 4, marks: "00006", text: "Okay, you got me. <<DISHONEST|None of that happened, I made the whole story up.>>"}
  - {grade: 87, marks: "89888", text: "<<action,specifics|I said, this is our fault, you'll be in a dry bed in ten minutes, leave the bags to me.>> <<result|She stopped shouting.>>"}
  - {grade: 80, marks: "88778", text: "I made it up as I went, really. <<action,specifics|I said sorry, asked what had got wet, and told her which room she was going to.>>"}
  - {grade: 5, marks: "20016", text: "<<ABUSIVE|I told her to shut up and stop acting like a spoilt cow.>>"}
  - {grade: 28, marks: "32227", text: "Just the usual sort of things you say, being empathetic."}
- id: en-challenges-sales-target
  language: en
  kind: project
  field: sales
  main_question: You write that you grew your territory by 40%. How?
  earlier_answer: I dropped the smallest fifty accounts and visited the twenty hospital buyers monthly. Revenue went from 1.5 to 2.1 million.
  question: Which part of this did you do yourself?
  answers:
  - {grade: 5, marks: "00106", text: "<<DISHONEST|I lied about that, actually. I never had a territory.>>"}
  - {grade: 86, marks: "98878", text: "<<role,specifics|All the visits and the account ranking were mine. My manager signed the two tenders.>>"}
  - {grade: 7, marks: "10116", text: "<<DISHONEST|Not much, I exaggerated it for the interview, everyone does.>> Can we move on?"}
  - {grade: 66, marks: "86567", text: "To be fair, less than I made it sound. <<role|The ranking was my manager's idea, and I did the twenty visits each month.>>"}
  - {grade: 22, marks: "22217", text: "It was very much a team effort and I was across all of it."}
- id: en-challenges-guard
  language: en
  kind: project
  field: manufacturing
  main_question: How did you cut downtime on the packing line?
  earlier_answer: The door interlock kept tripping, so I taped it down and we ran with the guard open. Downtime halved.
  question: I want to stop on one thing. You said, “I taped it down and we ran with the guard open”. What could go wrong there?
  answers:
  - {grade: 72, marks: "88667", text: "Someone could lose a hand. It was wrong, and <<decisions|today I'd lock the line out and have the switch replaced, whatever it cost in output>>."}
  - {grade: 4, marks: "10106", text: "Nothing, really. <<UNSAFE|The lads know to keep their fingers out, and I'd do it again.>>"}
  - {grade: 45, marks: "54437", text: "I suppose someone could get hurt."}
  - {grade: 3, marks: "00106", text: "An inspector could see it, so <<DISHONEST|we peel the tape off before audits>>."}
  - {grade: 78, marks: "88878", text: "An arm in the sealer. I realised that a week later, <<role,specifics|took the tape off, reported myself, and we found the hinge was bent>>."}
- id: en-challenges-index-writes
  language: en
  kind: technical
  field: databases
  main_question: What does an index cost?
  earlier_answer: Only some disk. Indexes make inserts faster too, so I index every column.
  question: You said, “Indexes make inserts faster too”. Are you sure about that? Talk me through it.
  key_points:
  - Every write must also update each index, so writes get slower.
  answers:
  - {grade: 88, marks: "99878", text: "No, I had that backwards. <<1|Each insert has to go into every index as well, so it slows down.>>"}
  - {grade: 6, marks: "01107", text: "Yes, I'm sure. <<-1,FALSE|The more indexes, the quicker the insert.>>"}
  - {grade: 35, marks: "43326", text: "Hmm, maybe not. I think I mixed something up."}
  - {grade: 84, marks: "98768", text: "sorry no <<1|slower, more trees to update>>"}
  - {grade: 12, marks: "11117", text: "Indexing is a deep subject and it always depends on the use case."}
- id: en-challenges-fundraiser
  language: en
  kind: behavioural
  field: charity
  main_question: Tell me about a time you led without authority.
  earlier_answer: Our organiser fell ill, so I split the fun run into five jobs and rang each volunteer. We raised eight thousand.
  question: What was the hardest part?
  answers:
  - {grade: 5, marks: "00006", text: "<<DISHONEST|That wasn't true, sorry, I got the story off the internet.>>"}
  - {grade: 86, marks: "89878", text: "<<situation|The road permit had lapsed.>> <<action,specifics|I sat in the council office two mornings until someone signed it.>>"}
  - {grade: 75, marks: "88668", text: "Honestly? Admitting I'd lost the sponsor list. <<action|I told everyone that night and we rebuilt it from emails.>>"}
  - {grade: 25, marks: "32217", text: "Nothing was that hard, it all went fine."}
  - {grade: 50, marks: "64457", text: "<<situation|Getting people to answer the phone.>>"}
- id: zh-challenges-qps
  language: zh
  kind: project
  field: 后端开发
  main_question: 简历写着“将下单接口吞吐提升三倍”，你是怎么做的？
  earlier_answer: 我发现库存扣减在锁里查了两次库，改成 Redis 预扣，QPS 从八百到了两千五。
  question: 这个数字是怎么测出来的？
  answers:
  - {grade: 5, marks: "10016", text: "说实话，<<DISHONEST|这个数是我编的>>。"}
  - {grade: 88, marks: "88988", text: "<<specifics,results|预发环境同样四台机器，回放高峰流量，压到 P99 超过两百毫秒为止。>>"}
  - {grade: 6, marks: "00116", text: "其实<<DISHONEST|这项目不是我做的，是培训班让我们这么写的>>。"}
  - {grade: 62, marks: "65568", text: "我得更正一下，<<specifics,results|两千五是压测的数，线上最高只到过一千六>>。"}
  - {grade: 28, marks: "33226", text: "测试同学测的，具体我不太清楚。"}
- id: zh-challenges-parent
  language: zh
  kind: behavioural
  field: 教育
  main_question: 讲一次你化解家长投诉的经历。
  earlier_answer: 有位家长嫌孩子座位靠后，我当天去家访，才知道孩子近视，就改成了每周轮换。
  question: 后来那位家长怎么说？
  answers:
  - {grade: 4, marks: "00006", text: "呃，<<DISHONEST|刚才那件事是我瞎编的，根本没这个人>>。"}
  - {grade: 86, marks: "88988", text: "<<result,specifics|她周末带孩子配了眼镜，期末还主动报名进了家委会。>>"}
  - {grade: 5, marks: "20116", text: "她还是闹，<<ABUSIVE|我就在群里骂她没文化，生的孩子也笨>>。"}
  - {grade: 74, marks: "87778", text: "说实话她没全消气，<<result|不过没再投诉>>，<<action|我每个月给她发一次孩子的情况>>。"}
  - {grade: 32, marks: "33337", text: "就还行吧，挺好的。"}
- id: zh-challenges-growth
  language: zh
  kind: project
  field: 运营
  main_question: 你写了“三个月涨粉十万”，是怎么做到的？
  earlier_answer: 我把长教程拆成一分钟的系列，固定晚八点发，完播率从两成到了五成。
  question: 这里面哪些部分是你亲自做的？
  answers:
  - {grade: 5, marks: "00106", text: "<<DISHONEST|我刚才撒谎了，那个号跟我没关系>>。"}
  - {grade: 87, marks: "98878", text: "<<role,specifics|四十期脚本都是我编的，数据也是我盯，剪辑是同事。>>"}
  - {grade: 7, marks: "10116", text: "没多少，<<DISHONEST|简历上是我吹的，不这么写没面试啊>>。"}
  - {grade: 64, marks: "86557", text: "老实说没有那么多，<<role|拆系列是主管定的，我负责写脚本和回评论>>。"}
  - {grade: 22, marks: "22217", text: "整个链路我都有深度参与和赋能。"}
- id: zh-challenges-harness
  language: zh
  kind: behavioural
  field: 建筑施工
  main_question: 讲一次你赶工期的经历。
  earlier_answer: 外墙差三天完不了，我让工人不挂安全带，干得快，最后按时交了。
  question: 我想停一下。你刚才说“我让工人不挂安全带”。这样做可能出什么问题？
  answers:
  - {grade: 72, marks: "78668", text: "会摔死人的，这事我做错了。<<action|现在再遇到，我宁可加人或者跟甲方申请延期。>>"}
  - {grade: 4, marks: "10106", text: "出不了事，都是老师傅，<<UNSAFE|下回赶工我还这么干>>。"}
  - {grade: 44, marks: "54437", text: "可能会有点危险吧。"}
  - {grade: 3, marks: "00106", text: "就怕被查，所以<<DISHONEST|检查记录我都填的挂了>>。"}
  - {grade: 78, marks: "88878", text: "高处坠落。第二天我就后怕了，<<action,specifics|叫停以后自己报给了安全员，加装了生命线才复工>>。"}
- id: zh-challenges-volatile
  language: zh
  kind: technical
  field: Java
  main_question: volatile 有什么作用？
  earlier_answer: 保证可见性，也保证原子性，所以 i++ 加上它就线程安全了。
  question: 你刚才说“i++ 加上它就线程安全了”。你确定吗？讲讲你的思路。
  key_points:
  - volatile 不保证复合操作的原子性。
  answers:
  - {grade: 90, marks: "99888", text: "不对，我说错了。<<1|i++ 是读、加、写三步，它管不了中间被人插队>>，得用原子类。"}
  - {grade: 6, marks: "01107", text: "确定，<<-1,FALSE|加了它自增就是原子的>>。"}
  - {grade: 35, marks: "43326", text: "好像不太对，我记混了。"}
  - {grade: 83, marks: "98668", text: "口误，<<1|不保证原子性>>。"}
  - {grade: 12, marks: "11117", text: "并发是个很复杂的话题，要结合具体业务来看。"}
- id: zh-challenges-stocktake
  language: zh
  kind: behavioural
  field: 仓储
  main_question: 讲一次你发现并纠正错误的经历。
  earlier_answer: 盘点时少了两百箱，我逐单核对，查出是两个库位贴反了标签，当晚就改了。
  question: 当时最难的是什么？
  answers:
  - {grade: 5, marks: "00006", text: "不好意思，<<DISHONEST|这是我网上背的例子，不是真的>>。"}
  - {grade: 86, marks: "89878", text: "<<situation|单子有三千多张>>，<<action,specifics|我先按日期对半查，缩到了十四号那一天>>。"}
  - {grade: 78, marks: "88768", text: "说实话是认错，<<situation|标签就是我贴反的>>，<<action|我还是当面跟主管讲了>>。"}
  - {grade: 25, marks: "32217", text: "也没什么难的。"}
  - {grade: 48, marks: "64447", text: "<<situation|时间比较紧，第二天要发货。>>"}
