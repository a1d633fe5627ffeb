# O*NET's tasks are in English alone. The verb that a task begins with leads to a question here, in either language.
provenance: model-written
activities:
- verbs: [prepare, set, assemble, gather, arrange, position, lay]
  text: What do you get ready before you start a job? | 正式开始一项工作之前，你要做好哪些准备？
- verbs: [inspect, examine, check, verify, review, audit]
  text: When you check a piece of work, what do you look at first? | 做检查的时候，你最先看什么？
- verbs: [monitor, observe, watch, patrol, track, tend]
  text: What are the early signs that something is going wrong? | 工作中有哪些苗头，会让你觉得快要出问题了？
- verbs: [repair, replace, adjust, disassemble, service, lubricate]
  text: How do you make sure that a repair has really fixed the fault? | 修完或调完之后，你怎么确认问题真的解决了？
- verbs: [diagnose, troubleshoot, investigate, locate, identify]
  text: How do you narrow down the cause of a problem? | 遇到问题，你怎么一步步查出原因？
- verbs: [operate, drive, start, control, run, pilot, use]
  text: What do you check before you use your equipment? | 使用设备之前，你会检查哪些地方？
- verbs: [clean, wash, sterilize, sweep, remove, sanitize]
  text: How do you make sure that things are properly clean? | 清洁清理这一步，你怎么保证做到位？
- verbs: [record, document, keep, enter, compile, file, complete, update]
  text: What has to go into your records? | 你的工作记录里，哪些内容是一定要写的？
- verbs: [measure, weigh, test, calibrate, mark, sample]
  text: How do you know that a measurement can be trusted? | 你怎么判断测出来的数据是可靠的？
- verbs: [analyze, interpret, study, research, evaluate, assess]
  text: How do you test a conclusion before others rely on it? | 得出一个结论之后，你怎么验证它站得住？
- verbs: [design, develop, create, formulate, draw, devise]
  text: How do you get from a vague request to a workable design? | 拿到一个模糊的需求，你怎么把它变成可行的方案？
- verbs: [plan, schedule, organize, coordinate, assign]
  text: How do you build a schedule that survives surprises? | 排计划的时候，你怎么给意外情况留余地？
- verbs: [supervise, direct, manage, oversee, lead]
  text: How do you know that the people you oversee are doing the work properly? | 你怎么掌握手下的人有没有把工作做到位？
- verbs: [teach, train, instruct, educate, demonstrate, coach, guide]
  text: How do you check that someone has really learned what you showed them? | 教完之后，你怎么确认对方真的学会了？
- verbs: [advise, recommend, counsel, explain, inform, consult]
  text: What do you need to know about someone before you advise them? | 给别人提建议之前，你需要先了解哪些情况？
- verbs: [confer, collaborate, communicate, discuss, meet, notify, contact]
  text: What do you make sure to pass on when you hand work over? | 和别人交接工作时，哪些信息你一定会讲清楚？
- verbs: [write, edit, draft, translate]
  text: How do you check something that you have written before it goes out? | 写好的材料发出去之前，你怎么把关？
- verbs: [greet, serve, answer, respond, assist, help, resolve, receive]
  text: How do you find out what someone really needs from you? | 你怎么弄清楚服务对象真正需要什么？
- verbs: [treat, administer, prescribe, massage, care, feed]
  text: What do you check before you give any treatment or care? | 动手处置或照料之前，你要先确认哪些情况？
- verbs: [install, attach, connect, mount, build, construct]
  text: How do you check an installation before you leave it? | 安装完成之后，你怎么验收？
- verbs: [cut, trim, shape, fabricate, mix, sew, grind, paint]
  text: How do you keep the quality the same from one piece to the next? | 你怎么保证每一次做出来的质量都一样？
- verbs: [load, move, transport, lift, pack, stack, deliver, store]
  text: How do you move and store things without damage or injury? | 搬运和存放时，你怎么避免损坏和受伤？
- verbs: [select, order, purchase, obtain, requisition]
  text: How do you choose the right materials for a job? | 你怎么挑选合适的材料和用品？
- verbs: [estimate, calculate, compute, determine]
  text: How do you catch a mistake in your own figures? | 你怎么发现自己算的数有没有错？
- verbs: [sell, negotiate, promote, solicit]
  text: How do you prepare for a conversation about price? | 谈价钱之前，你会做哪些准备？
- verbs: [enforce, ensure, protect, warn, guard]
  text: What do you do when someone will not follow the rules? | 有人不肯遵守规定时，你怎么处理？
any_job:
- What are the main steps of this job on an ordinary day? | 这份工作平常的一天，主要有哪些环节？
- What mistake do beginners in this job make most often? | 这一行的新手最容易犯什么错？
- How do you tell excellent work from passable work in this job? | 在这一行，做得好和做得凑合，差别在哪里？
- What is the most serious thing that can go wrong in this job? | 这份工作里，最严重的差错可能是什么？
- Which rule or standard matters most in this work? | 做这份工作，哪条规范或标准最重要？
- Which tool or method do you rely on most in this work? | 做这份工作，你最依赖哪种工具或方法？
- Which part of this job takes longest to learn? | 这份工作里，哪项本事最难练？
- Which step of this work must never be skipped, however busy you are? | 再忙也不能省的是哪一步？
- Which decisions in this job would you pass to someone more senior? | 这份工作里，哪些事你不会自己做主，而要先请示？
- What has changed in this line of work in the last few years? | 这几年，这一行的做法有什么变化？
