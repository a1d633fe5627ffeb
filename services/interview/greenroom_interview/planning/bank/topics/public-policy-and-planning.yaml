provenance: model-written
name: Analysis and planning in public service | 综合分析与组织计划
areas: [civil-service]
terms: [public sector, public policy, local government, public consultation, public administration, 综合分析, 组织计划, 计划组织, 政务, 基层治理, 乡村振兴, 申论, 行测]
questions:
- id: civil-digital-exclusion
  level: junior
  text: Public services are moving online, and some older people are being left behind. What is your view? | 政务服务越来越多地搬到网上，一些老年人却不会用，对此你怎么看？
  scope: Give the panel your analysis and what you would do, in about two minutes. | 这是综合分析题，请谈看法和对策，两分钟左右。
  hints:
  - There is more than one side to this. | 这件事要辩证地看。
  - What is gained, why exactly do some people struggle, and what would help each of them? | 好处是什么？老年人到底难在哪里？分别怎么解决？
  essential:
  - Online services are more efficient, but must remain accessible to everyone. | 网上办事提高了效率，但公共服务必须惠及所有人。
  - Keep counter and telephone services available. | 要保留线下窗口和电话等传统渠道。
  further:
  - Simplify the online design and offer help in using it. | 要简化线上操作，并提供帮办和辅导。
  misconceptions:
    2: Once most people are online, the counters can simply close. | 多数人都会上网了，线下窗口就可以直接撤掉。
  answer: Online services are more efficient, but they must remain accessible to everyone, because people cannot take their business elsewhere. Some lack a device, the skills or the eyesight. So I would keep counter and telephone services available. I would also simplify the online design and offer help in using it. | 网上办事提高了效率，但公共服务必须惠及所有人。老年人的困难，有的是没设备，有的是不会用、看不清。所以一方面要保留线下窗口和电话等传统渠道。另一方面要简化线上操作，并提供帮办和辅导。
  follow_ups:
    2: What about someone who will never own a smartphone? | 对根本不用智能手机的人怎么办？
    3: And those who would like to learn? | 那些愿意学的老人呢？
- id: civil-awareness-campaign
  level: junior
  text: You are asked to organise a campaign warning residents about fraud. How would you go about it? | 单位让你组织一次面向居民的防诈骗宣传活动，你怎么开展？
  scope: It is one neighbourhood, with a small budget and a month to prepare. | 这是组织计划题，范围是一个社区，经费不多，有一个月准备。
  hints:
  - Think of before, during and after. | 按事前、事中、事后来想。
  - Students and pensioners fall for different tricks. And how will you know that it helped? | 学生和老人上的当不一样。你又怎么知道活动有没有用？
  essential:
  - Find out who is being targeted and by which scams. | 先摸清哪些人容易受骗、常见哪些骗术。
  - Plan the people, budget and schedule with partners such as the police. | 联合公安等单位，定好人员、经费和时间安排。
  further:
  - Use real cases and channels suited to each group. | 用真实案例，针对不同人群选择宣传方式。
  - Evaluate the effect afterwards and report on it. | 事后评估效果并总结汇报。
  misconceptions:
    4: The number of leaflets handed out proves that it worked. | 传单发得多，就说明宣传有效果。
  answer: I first find out who is being targeted and by which scams. I plan the people, budget and schedule with partners such as the police, and get it approved. We use real cases and channels suited to each group, from home visits to short videos. Afterwards I evaluate the effect and report on it. | 我先摸清哪些人容易受骗、常见哪些骗术。再联合公安等单位，定好人员、经费和时间安排，报领导同意。宣传中用真实案例，针对不同人群选择宣传方式，老人上门讲，年轻人用短视频。事后评估效果并总结汇报。
  follow_ups:
    1: What do you need to know before writing the plan? | 写方案之前，你需要了解什么？
    4: Your manager asks whether it was worth doing. How do you answer? | 领导问这次活动到底有没有用，你怎么回答？
- id: civil-training-event
  level: junior
  text: How would you organise a training day for a hundred staff from different offices? | 单位要办一场一百人参加的业务培训，交给你负责，你怎么组织？
  scope: It covers a new procedure, and you have three weeks. | 这是组织计划题，内容是一项新的办事流程，有三周时间。
  hints:
  - A full room is not the aim. | 人到齐了不是目的。
  - What do they need to learn, what could go wrong on the day, and did it stick? | 大家需要学什么？当天可能出什么岔子？学会了没有？
  essential:
  - Ask what the staff need and design the content around it. | 先了解参训人员的需求，据此设计内容。
  - Arrange the trainer, venue, budget and notices, with an owner for each. | 落实师资、场地、经费和通知，责任到人。
  further:
  - Prepare a fallback for things that could go wrong. | 对可能出现的意外准备好预案。
  - Check what people learned and collect feedback. | 检验学习效果并收集反馈。
  misconceptions:
    4: Full attendance shows that the training succeeded. | 签到率高就说明培训成功了。
  answer: I ask what the staff need and design the content around it, with real cases. I arrange the trainer, venue, budget and notices, with an owner for each, and keep the offices covered. I prepare a fallback for things that could go wrong. At the end I check what people learned and collect feedback. | 我先了解参训人员的需求，据此设计内容，多安排实操。方案批准后，落实师资、场地、经费和通知，责任到人。对老师缺席、设备故障等可能出现的意外准备好预案。结束时检验学习效果并收集反馈。
  follow_ups:
    3: The trainer falls ill that morning. Were you ready? | 当天早上老师病了，你有准备吗？
    4: How do you know that they can now do it? | 你怎么知道大家真的会了？
- id: civil-box-ticking
  level: mid
  text: Front-line staff say that they spend more time proving their work than doing it. What is your view? | 有基层干部反映，填表留痕的时间比干实事还多，你怎么看？
  scope: I mean reports, forms and inspections in government. Give causes and remedies. | 这是综合分析题，请分析原因并提出对策。
  hints:
  - Ask why sensible people end up doing this. | 想想为什么大家明知不好还要这么做。
  - What do their superiors reward, and how often is the same figure requested? | 上级考核的是什么？同一个数据要报几遍？
  essential:
  - Some records are needed, but too many take time from serving the public. | 必要的记录不可少，但过度留痕挤占了服务群众的时间。
  - The cause is judging paperwork instead of results. | 根源在于考核重材料、轻实绩。
  - Assess real outcomes and the public's experience instead. | 考核应当看实际成效和群众评价。
  further:
  - Merge duplicate reports and share data between departments. | 要合并重复的报表，推动部门间数据共享。
  misconceptions:
    2: More paperwork always means more accountability. | 台账越厚，说明工作越扎实。
  answer: Some records are needed, but too many take time from serving the public. The main cause is judging paperwork instead of results, so people protect themselves with forms. I would assess real outcomes and the public's experience instead. I would also merge duplicate reports and share data between departments. | 必要的记录不可少，但过度留痕挤占了服务群众的时间，是形式主义。根源在于考核重材料、轻实绩。所以考核应当看实际成效和群众评价，多到现场。同时要合并重复的报表，推动部门间数据共享。
  follow_ups:
    2: Why does it keep growing when everyone dislikes it? | 人人都反感，为什么还越来越多？
    4: Five departments ask for the same numbers. What would you do? | 五个部门要同一组数据，你有什么办法？
- id: civil-street-vendors
  level: mid
  text: Street vendors need to earn a living, but residents complain of noise and mess. How should the authorities respond? | 摊贩要谋生，居民却投诉噪音和脏乱，你认为政府应该怎么管？
  scope: It is a busy residential district. Give a reasoned position. | 这是综合分析题，地点是人口密集的居民区，请谈你的观点。
  hints:
  - Neither side is simply wrong. | 两边都不是没道理。
  - Is there something between a ban and a free-for-all, and who should help shape it? | 在一禁了之和放任不管之间，还有什么办法？该让谁参与？
  essential:
  - Both livelihoods and residents' quality of life are legitimate interests. | 摊贩的生计和居民的生活环境都是正当利益。
  - Allow trading at set places and hours, with hygiene rules. | 划定经营区域和时段，并明确卫生要求。
  further:
  - Consult vendors and residents when making the rules. | 制定规则时听取摊贩和居民的意见。
  - Enforce the rules consistently and proportionately. | 执法要一视同仁、宽严适度。
  misconceptions:
    2: A blanket ban makes the underlying problem disappear. | 一律取缔，问题就从根本上解决了。
  answer: Both livelihoods and residents' quality of life are legitimate interests, and a ban only moves the problem. I would consult vendors and residents when making the rules. Then I would allow trading at set places and hours, with hygiene rules. I would enforce the rules consistently and proportionately, with warnings before penalties. | 摊贩的生计和居民的生活环境都是正当利益，宜疏不宜堵。制定规则时要听取摊贩和居民的意见。在此基础上划定经营区域和时段，并明确卫生要求。执法要一视同仁、宽严适度，先劝导，再处罚。
  follow_ups:
    3: How do you get both sides to accept the arrangement? | 怎样让双方都接受这个方案？
    4: A few vendors ignore it. What then? | 少数摊贩就是不遵守，怎么办？
- id: civil-field-study
  level: mid
  text: You are asked to find out how well a local policy is working. How would you get a true picture? | 领导让你调研一项惠民政策的落实情况，你怎么保证了解到真实情况？
  scope: Say it is a subsidy for elderly residents, and you have a month. | 这是组织计划题，比如一项老年人补贴政策，时间一个月。
  hints:
  - People may show you only the good examples. | 别人可能只给你看好的典型。
  - Who chooses whom you meet, and how do you test what you hear? | 你见谁由谁来定？听到的话怎么验证？
  essential:
  - Choose a representative sample yourself, including people who missed out. | 自己选取有代表性的样本，包括没享受到政策的人。
  - Cross-check interviews and visits against the records. | 把访谈、实地走访和台账数据相互印证。
  further:
  - Let people speak anonymously, without officials present. | 让群众在没有干部陪同的情况下匿名反映。
  - Report problems honestly, with practical recommendations. | 如实报告问题，并提出可行的建议。
  misconceptions:
    2: The delivering office's own report is enough evidence. | 看执行单位的汇报材料就足够了。
  answer: I choose a representative sample myself, including people who missed out. I let people speak anonymously, without officials present. I cross-check interviews and visits against the records, such as who was paid and when. Then I report the problems honestly, with practical recommendations. | 我会自己选取有代表性的样本，包括没享受到政策的人，不走安排好的路线。让群众在没有干部陪同的情况下匿名反映。把访谈、实地走访和台账数据相互印证。最后如实报告问题，并提出可行的建议。
  follow_ups:
    3: Residents seem afraid to criticise. What do you do? | 群众有顾虑，不敢说真话，怎么办？
    4: The findings are embarrassing. What goes in the report? | 调研结果不太好看，报告怎么写？
- id: civil-cross-department
  level: senior
  text: You must lead a programme across several departments, and each says that the problem belongs to another. What do you do? | 一项工作由你牵头，涉及的几个部门却互相推诿，你怎么推进？
  scope: You have no line authority over them, and there is a public deadline. | 你和这些部门没有隶属关系，完成时限已经向社会公布。
  hints:
  - Find out what lies behind the reluctance. | 先弄清推诿背后的原因。
  - How does a vague joint duty become someone's job, and who breaks a deadlock? | 怎样把笼统的共同责任变成具体某人的事？僵住了找谁？
  essential:
  - Hear each department's difficulties and agree a shared goal. | 听取各部门的难处，形成共同目标。
  - Assign each task an owner and a deadline in writing. | 以书面形式明确每项任务的责任人和时限。
  further:
  - Review progress regularly and share it openly. | 定期调度并通报进展。
  - Take unresolved disputes to a senior leader with options. | 协调不了的分歧，带着方案提请上级决定。
  misconceptions:
    2: Making everyone jointly responsible ensures that it gets done. | 写上“共同负责”，事情就一定有人做。
  answer: I hear each department's difficulties and agree a shared goal, based on what the public needs. We assign each task an owner and a deadline in writing, following their legal duties. I review progress regularly and share it openly. I take unresolved disputes to a senior leader, with options. | 我先听取各部门的难处，从群众需要出发形成共同目标。再对照法定职责，以书面形式明确每项任务的责任人和时限。定期调度并通报进展。协调不了的分歧，带着方案提请上级决定。
  follow_ups:
    3: Everyone agreed at the meeting. How do you keep it moving? | 会上都答应了，会后怎么保证不落空？
    4: Two departments still refuse. What then? | 有两个部门还是不接，怎么办？
