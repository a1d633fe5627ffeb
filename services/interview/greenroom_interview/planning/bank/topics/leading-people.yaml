provenance: model-written
name: Leading people | 带团队
areas: [behavioural]
kind: behavioural
questions:
- id: story-nobody-in-charge
  level: junior
  text: Tell me about a time you took the lead when nobody was in charge. | 讲一次没人牵头时你主动站出来的经历。
  scope: Any group, and no title needed. | 什么团队都行，不需要有头衔。
  hints:
  - Think of a group that was drifting. | 想想哪次大家都在等别人先动。
  - What was your first move, and why did the others go along? | 你第一步做了什么？别人为什么愿意跟？
  essential:
  - I stepped forward and proposed a plan. | 我主动站出来提出了计划。
  - I got the others to agree on their tasks. | 我和大家商定了各自的任务。
  further:
  - The group reached its goal. | 团队最终达成了目标。
  misconceptions:
    2: I ordered everyone about without asking them. | 我不问大家的意见就发号施令。
  answer: Five of us were meant to prepare a charity stall, and after two weeks nothing had happened. I stepped forward and proposed a one-page plan, asking if anyone minded. I got the others to agree on tasks by letting each pick first, and took what was left. We reached our goal, and raised a little more than the year before. | 我们五个人要筹备一个义卖摊位，两周过去毫无动静。我主动站出来，提了一页纸的计划，问大家行不行。我和大家商定了各自的任务，让他们先挑，剩下的归我。最后团队达成了目标，筹到的钱比上一年还多。
  follow_ups:
    2: How was the work shared out? | 工作是怎么分下去的？
    3: How did it end? | 最后结果怎么样？
- id: story-delegating
  level: mid
  text: Tell me about a time you handed an important task to someone else. | 讲一次你把重要任务交给别人去做的经历。
  scope: One that you could have done yourself. | 指你本来可以自己做的任务。
  hints:
  - Think of something that was hard to let go of. | 想想哪件事你很舍不得放手。
  - Why that person, and how close did you stay? | 为什么选这个人？之后你跟得多紧？
  essential:
  - I made the expected result clear. | 我讲清了期望的结果。
  - I checked in without taking over. | 我定期跟进，但没有包办。
  further:
  - I chose the person for their ability or growth. | 我根据能力或成长需要选了人。
  misconceptions:
    2: I handed it over and then redid it all myself. | 我交出去之后，又自己全部重做了一遍。
  answer: I handed our quarterly client review to a junior colleague. I chose her because she knew the figures and wanted to grow into presenting. I made the expected result clear, a renewal decision by the meeting's end. I checked in twice without taking over, though her slides weren't how I'd do them. The client renewed, and she's run it ever since. | 我把季度客户回顾交给了一位年轻同事。选她是因为她熟悉数据，也需要锻炼汇报能力。我讲清了期望的结果，会上要拿到续约意向。中间跟进了两次，虽然她的做法和我不同，我也没有包办。客户续约了，此后这件事一直由她负责。
  follow_ups:
    1: What did you tell them at the start? | 一开始你是怎么交代的？
    3: Why did you pick them? | 你为什么选这个人？
- id: story-low-morale
  level: mid
  text: Tell me about a time you lifted a team that had lost heart. | 讲一次团队士气低落时，你把大家带动起来的经历。
  scope: You needn't have been the manager. | 你不一定是管理者。
  hints:
  - Think of the weeks after a disappointment. | 想想一次打击之后的那几周。
  - What was really getting people down, and what turned it? | 真正让大家泄气的是什么？转机在哪里？
  essential:
  - I found out why people were discouraged. | 我弄清了大家泄气的原因。
  - I did something about that cause. | 我针对原因采取了行动。
  further:
  - I recognised people's progress. | 我肯定了大家的进步。
  misconceptions:
    1: I told them to cheer up or leave. | 我告诉他们，不想干就走人。
  answer: After we lost three bids in a row, the team went quiet. Talking to each of them, I found they were discouraged because we chased work we couldn't win. I did something about that, getting agreement to bid on half as many. Each Friday I recognised someone's progress by name. People started arguing about ideas again, and we won two of the next four. | 连丢三个标之后，团队里没人说话了。我挨个聊，弄清大家泄气的原因是总在投没希望的标。针对这一点我采取了行动，争取到把投标数量减半。每周五我都点名肯定大家的进步。慢慢地又有人为方案争论了，之后四个标中了两个。
  follow_ups:
    1: What lay behind the mood? | 这种情绪背后是什么？
    3: How did you keep the energy up? | 你怎么让这股劲保持下去？
- id: story-building-team
  level: senior
  text: Tell me about a team you built or rebuilt. | 讲一次你从头搭建或重组团队的经历。
  scope: You had a say in who joined. | 指你对用人有发言权的情况。
  hints:
  - Start from the empty chairs. | 从人还没到位的时候讲起。
  - How did you know who you needed, and how did they become a team? | 你怎么知道需要什么人？他们又是怎么成为一个团队的？
  essential:
  - I worked out which skills the goal required. | 我根据目标确定了需要哪些能力。
  - I chose people whose strengths complemented each other. | 我挑选了优势互补的人。
  further:
  - I set clear roles and ways of working. | 我明确了分工和协作方式。
  misconceptions:
    2: I only picked people who were just like me. | 我只挑和自己相像的人。
  answer: I had six months to set up a regional service team. I worked out which skills that goal required, mainly product knowledge and local contacts. I chose people whose strengths complemented each other, two veterans from inside and three local hires. In week one we set clear roles and ways of working. We opened on time, and all five were still there two years later. | 我曾要在半年内组建一个区域服务团队。我先根据目标确定需要的能力，主要是懂产品和熟悉本地。挑人时注重优势互补，内部调两名老手，本地招三人。第一周就明确了分工和协作方式。我们按期开业，两年后五个人都还在。
  follow_ups:
    2: How did you decide between candidates? | 几个人选之间你是怎么取舍的？
    3: What did you put in place in the first month? | 第一个月你立了哪些规矩？
- id: story-setting-direction
  level: senior
  text: Tell me about a time you turned a broad ambition into a plan your team could act on. | 讲一次你把宏观目标拆解落地的经历。
  scope: The ambition came from above, or from you, with no detail. | 目标可以是上面定的，也可以是你提的，但起初没有细节。
  hints:
  - Think of a slogan that you had to make real. | 想想哪句口号是由你变成现实的。
  - How did each person know what to do on Monday? | 每个人怎么知道周一该干什么？
  essential:
  - I turned the ambition into a few measurable goals. | 我把大方向转化成了几个可衡量的目标。
  - I gave each goal an owner. | 我为每个目标指定了负责人。
  further:
  - I reviewed progress and adjusted the plan. | 我定期复盘并调整了计划。
  misconceptions:
    1: I passed the slogan on and left the team to guess. | 我把口号原样传达，让团队自己去猜。
  answer: We were told to become the easiest firm to deal with. With my team, I turned that into three measurable goals, including quotes within a day. I gave each goal an owner, and stopped two side projects to free their time. Every month I reviewed progress and adjusted the plan. By year end, repeat orders were up eighteen percent. | 公司提出要做“最好打交道的供应商”。我带着团队把它转化成三个可衡量的目标，比如一天内报价。每个目标都指定了负责人，还停了两个次要项目给他们腾时间。我每月复盘一次，调整计划。到年底，复购订单增长了百分之十八。
  follow_ups:
    1: How would you know that you had arrived? | 做到什么程度才算实现了？
    3: How did you keep it on track? | 你怎么保证执行不走样？
- id: story-stopping-work
  level: senior
  text: Tell me about a time you stopped something that people had put a lot into. | 讲一次你叫停一项大家投入很多的工作的经历。
  scope: A project, service or practice that you chose to end. | 指由你决定终止的项目、业务或做法。
  hints:
  - Think of something that could have limped on. | 想想哪件事本来还能勉强拖下去。
  - What told you that it was time, and how did the team hear? | 是什么让你觉得该停了？团队是怎么得知的？
  essential:
  - I judged it by its future value, not by past effort. | 我依据未来的价值而不是过去的投入来判断。
  - I explained the decision to the people involved. | 我向相关人员解释了这个决定。
  further:
  - I moved people and resources to better work. | 我把人员和资源转到了更有价值的工作上。
  misconceptions:
    1: We had spent too much to stop, so I let it run. | 投入太多舍不得停，我就让它继续耗着。
  answer: We'd spent nine months on a loyalty scheme that hardly anyone used. I judged it by its future value rather than our past effort, and even the hopeful forecast lost money. I explained the decision to the team in person, before any announcement. Then I moved the people and budget to faster delivery, which raised repeat sales within a quarter. | 我们花九个月做的会员项目几乎没人用。我依据未来的价值而不是过去的投入来判断，最乐观的预测也是亏。正式宣布前，我当面向团队解释了这个决定。然后把人员和预算转到更有价值的配送提速上，一个季度复购就涨了。
  follow_ups:
    1: How did you get past all that had been spent? | 已经花了那么多，你是怎么下决心的？
    3: What became of the team? | 那个团队后来怎么安排的？
- id: story-difficult-star
  level: senior
  text: Tell me about managing someone who got great results but was hard on the team. | 讲一次你管理业绩很好、却影响团队氛围的人的经历。
  scope: Their output was fine. The trouble was how they treated others. | 业绩没问题，问题在于对待别人的方式。
  hints:
  - Think of someone whom you were afraid to lose. | 想想谁是你既头疼又怕失去的。
  - What did you say to them, and what if nothing had changed? | 你对他说了什么？如果没有改变呢？
  essential:
  - I addressed the behaviour directly, with examples. | 我用具体事例直接指出了行为问题。
  - I held them to the same standard as everyone else. | 我对其采用了和其他人一样的标准。
  further:
  - I followed up on the effect on the team. | 我持续关注了对团队的影响。
  misconceptions:
    2: I let it go because their numbers were good. | 因为业绩好，我就睁一只眼闭一只眼。
  answer: My best seller belittled the support staff. I addressed the behaviour directly, with three examples from that month. I held him to the same standard as everyone else, and said promotion was off until it changed. He was angry, then accepted some coaching. I followed up with the team monthly, and a colleague who'd asked to transfer decided to stay. | 我手下的销售冠军经常贬低后台同事。我用当月的三个具体事例，直接指出了他的行为问题。我对他和其他人用一样的标准，明说不改就不考虑晋升。他起初很生气，后来接受了辅导。我每月都关注对团队的影响，一位原本申请调岗的同事留了下来。
  follow_ups:
    2: Did their results buy them any leeway? | 业绩好有没有让他得到特殊对待？
    3: How did you know whether things were better for the others? | 你怎么知道其他人的处境有没有改善？
- id: story-managing-up
  level: senior
  text: Tell me about a time senior leaders expected something your team couldn't realistically deliver. | 讲一次高层的期望超出团队实际能力的经历。
  scope: The goal was legitimate, but too big or too soon. | 目标本身没问题，只是太大或太急。
  hints:
  - Think of a target that made your heart sink. | 想想哪个指标让你一听就心里一沉。
  - What did you take into the room besides a no? | 除了说“不行”，你还带了什么去谈？
  essential:
  - I showed with evidence what was realistic. | 我用证据说明了实际能做到什么程度。
  - I offered options with their trade-offs. | 我给出了几个方案及各自的取舍。
  further:
  - We delivered what was finally agreed. | 我们完成了最终商定的目标。
  misconceptions:
    1: I said yes and let the team burn out. | 我一口答应，然后让团队硬扛到垮。
  answer: The board wanted ten sites opened by June. I showed with evidence from our last three openings that six was realistic. Then I offered options with their trade-offs, either ten with costly contractors, or the best six first and the rest by autumn. They chose the second. We delivered what was agreed, and my next estimate wasn't questioned. | 管理层要求六月前开十个网点。我拿前三次开业的数据作证据，说明实际能做到六个。然后给出两个方案和各自的取舍，要么高价外包开十个，要么先开最好的六个，其余秋天完成。他们选了后者。我们完成了商定的目标，之后我的估算也更受信任了。
  follow_ups:
    1: How did you show that it wasn't just reluctance? | 你怎么证明这不是畏难？
    2: What choices did you leave them with? | 你给了他们哪些选择？
- id: story-quiet-voices
  level: mid
  text: Tell me about a time you drew a good idea out of someone who rarely spoke up. | 讲一次你让不爱发言的人贡献出好想法的经历。
  scope: In any group that you led or belonged to. | 你带的或者你所在的团队都行。
  hints:
  - Think of a meeting that two people dominated. | 想想哪次会议总是那两个人在说。
  - What made it easier for them, and what became of the idea? | 是什么让对方愿意开口？那个想法后来怎么样了？
  essential:
  - I gave them a comfortable way to contribute. | 我为对方提供了自在的表达方式。
  - I acted on their idea. | 我把对方的想法付诸了行动。
  further:
  - I made sure that they got the credit. | 我确保功劳记在对方名下。
  misconceptions:
    1: Quiet people have nothing to add, so I skip them. | 不说话的人没什么想法，我都直接跳过。
  answer: Our most experienced packer never spoke in meetings. I gave him a more comfortable way to contribute by asking at his bench, one to one. He'd known for a year that one box size caused most breakages. I acted on his idea that week, and damage fell by half. I made sure he got the credit, and he now brings me suggestions. | 我们最资深的打包师傅开会从不发言。我换了个让他自在的方式，到工位上单独请教。原来他早就知道破损大多出在一种纸箱上。我当周就把他的想法付诸行动，破损少了一半。汇报时我确保功劳记在他名下，现在他常主动来提建议。
  follow_ups:
    1: Why did they open up to you? | 对方为什么愿意跟你说？
    3: Who did people think the idea came from? | 大家以为这个主意是谁出的？
