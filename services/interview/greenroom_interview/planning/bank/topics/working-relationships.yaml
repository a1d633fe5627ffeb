provenance: model-written
name: Working relationships | 人际与沟通
areas: [behavioural]
kind: behavioural
questions:
- id: story-overruled
  level: mid
  text: Tell me about a time your manager made a decision you disagreed with. | 讲一次你不同意上级决定的经历。
  scope: A matter of judgement, not of ethics. | 指判断上的分歧，不涉及原则问题。
  hints:
  - Think of a time when you thought the boss had it wrong. | 想想哪次你觉得领导判断错了。
  - What did you do before it was final, and after? | 拍板之前你做了什么？之后呢？
  essential:
  - I raised my concern directly, with reasons. | 我直接提出了顾虑并说明理由。
  - I supported the final decision. | 我支持并执行了最终的决定。
  further:
  - I tried to understand my manager's view. | 我努力理解了上级的考虑。
  misconceptions:
    2: I agreed to their face and then dragged my feet. | 我当面答应，背后消极应付。
  answer: My manager wanted to launch in December, which I thought too early. I raised my concern with her directly, giving our training backlog as the reason. I asked about her view too, and learned the funding expired in January. She kept the date but added a trainer. I supported the final decision fully, and we launched with only minor hiccups. | 主管想十二月上线，我觉得太早。我直接向她提出顾虑，理由是培训还没做完。我也努力理解她的考虑，原来经费一月就到期。她没改日期，但加了一名培训师。我全力支持并执行了最终决定，上线只出了些小状况。
  follow_ups:
    2: What did you do once it was settled? | 定下来之后你是怎么做的？
    3: Why did they see it differently? | 上级为什么和你看法不同？
- id: story-opposite-style
  level: junior
  text: Tell me about working with someone whose style was very different from yours. | 讲一次你和做事风格很不一样的人合作的经历。
  scope: They were good at the work, just different. | 对方能力没问题，只是风格不同。
  hints:
  - Think of someone whose habits got on your nerves. | 想想谁的习惯曾让你很不适应。
  - Who changed what, so that it worked? | 后来谁做了什么改变，才合作顺了？
  essential:
  - I tried to understand how they liked to work. | 我试着了解对方习惯的工作方式。
  - I adapted my own approach. | 我调整了自己的做法。
  further:
  - We made use of each other's strengths. | 我们发挥了各自的长处。
  misconceptions:
    2: I avoided them and did everything myself. | 我躲着对方，所有事都自己干。
  answer: I'm a planner, and I was paired with someone who improvises. After a tense week I asked how he liked to work, and he said detailed plans stifled him. I adapted my approach, fixing only three checkpoints. We made use of each other's strengths, with him pitching and me preparing, and it became our best-rated workshop that year. | 我凡事爱做计划，搭档却喜欢临场发挥。别扭了一周后，我去了解他习惯的工作方式，他说计划太细会捆住手脚。我就调整了自己的做法，只定三个检查点。我们发挥各自的长处，他主讲，我做准备，那场活动成了全年评分最高的一场。
  follow_ups:
    2: What did you change on your side? | 你这边做了什么改变？
    3: Did the difference ever help? | 这种差异有没有带来好处？
- id: story-misunderstanding
  level: junior
  text: Tell me about a time something you said or wrote was misunderstood. | 讲一次你的话被别人误解的经历。
  scope: A misunderstanding that had some consequence. | 指造成了一些影响的误会。
  hints:
  - Think of a message that landed badly. | 想想哪条消息发出去效果不对。
  - How did you find out, and how would you word it today? | 你是怎么发现的？换成今天你会怎么说？
  essential:
  - I cleared up the misunderstanding directly. | 我直接澄清了误会。
  - I recognised my own part in it. | 我认识到了自己的责任。
  further:
  - I changed how I communicate. | 我改进了沟通方式。
  misconceptions:
    2: It was their fault for not reading properly. | 都怪对方没好好看。
  answer: I asked a colleague for figures "when you can", meaning that day, and was short with her when they didn't come. I went over and cleared up the misunderstanding directly. I recognised my own part, since I'd never given a date, and apologised. I've changed how I communicate, and every request now says what I need and by when. | 我让同事“有空时”给我一份数据，心里想的是当天，没等到还给了她脸色。后来我当面找她，直接澄清了误会。我认识到自己有责任，根本没说期限，就向她道了歉。之后我改进了沟通方式，每次都写清要什么、什么时候要。
  follow_ups:
    2: Looking back, why did it happen? | 回头看，为什么会产生误会？
    3: What do you do now to avoid that? | 现在你怎么避免这种情况？
- id: story-peer-feedback
  level: mid
  text: Tell me about a time you had to tell a peer something they didn't want to hear. | 讲一次你向平级同事指出问题的经历。
  scope: Feedback on their work or behaviour, when you were not their boss. | 针对对方的工作或行为，而你不是对方的上级。
  hints:
  - Think of a conversation that you rehearsed. | 想想哪次谈话你事先打过腹稿。
  - Where did you have it, and what were your first words? | 你在哪儿谈的？第一句怎么说的？
  essential:
  - I described the specific behaviour and its effect. | 我描述了具体的行为及其影响。
  - I spoke to them privately and respectfully. | 我私下沟通，并且尊重对方。
  further:
  - I listened to their side. | 我听取了对方的说法。
  misconceptions:
    2: I complained to everyone except them. | 我跟所有人抱怨，就是没跟本人说。
  answer: A teammate kept interrupting our newest colleague. I spoke to him privately over coffee, and kept it respectful. I described the specific behaviour, three interruptions that morning, and its effect, that she'd stopped offering ideas. Then I listened to his side, and he'd honestly thought he was rescuing her. At the next meeting he asked for her view first. | 有位同事总打断新人发言。我私下约他喝咖啡，很尊重地聊了这件事。我描述了具体行为和影响，那天上午他打断了三次，新人后来就不说话了。我也听了他的说法，他真以为是在帮人解围。下次开会，他先请新人发表了意见。
  follow_ups:
    1: What exactly did you say? | 你具体是怎么说的？
    3: How did it look from where they stood? | 对方自己是怎么看的？
- id: story-peacemaker
  level: mid
  text: Tell me about a time you helped two other people resolve a conflict. | 讲一次你调解别人之间矛盾的经历。
  scope: You were not a party to it yourself. | 你本人不是矛盾的一方。
  hints:
  - Think of two people who had stopped talking. | 想想哪两个人曾经闹到不说话。
  - Who did you talk to first, and what did both of them want? | 你先找了谁？他们俩都想要的是什么？
  essential:
  - I listened to both sides without taking one. | 我听取了双方的说法，没有偏袒。
  - I helped them find common ground. | 我帮他们找到了共同点。
  further:
  - They agreed on a practical way forward. | 他们商定了可行的解决办法。
  misconceptions:
    1: I backed the one I liked better. | 我跟谁关系好就帮谁。
  answer: Our morning and evening leads were blaming each other for unfinished work. I listened to both separately, without taking a side. Over lunch I helped them find common ground, as both simply hated starting a shift with surprises. They agreed on a practical way forward, a five-minute handover with a checklist, and the sniping stopped within two weeks. | 早晚班的两位组长总为没干完的活互相指责。我分别听了双方的说法，没有偏袒谁。后来约他们一起吃饭，帮他们找到了共同点，其实两人都怕一接班就碰上烂摊子。他们商定了一个可行的办法，每天照清单交接五分钟，两周后就不吵了。
  follow_ups:
    1: How did you get the full picture? | 你是怎么了解事情全貌的？
    3: How was it left? | 最后是怎么收场的？
- id: story-other-department
  level: mid
  text: Tell me about working with another team whose priorities clashed with yours. | 讲一次跨部门合作中，双方目标不一致的经历。
  scope: Another department or an outside partner. | 其他部门或外部合作方都可以。
  hints:
  - Think of a team for whom your urgent job was a nuisance. | 想想哪次你的急事在别的部门看来是添乱。
  - What were they measured on, and what did you both care about? | 他们考核什么？有什么是你们都在乎的？
  essential:
  - I learned what the other team needed. | 我了解了对方团队的诉求。
  - I found a goal that we shared. | 我找到了双方共同的目标。
  further:
  - We agreed who would do what and by when. | 我们明确了分工和时间。
  misconceptions:
    1: I went over their heads without talking to them. | 我没和对方沟通就直接去告状。
  answer: We wanted new clients set up in a day, while finance wanted thorough credit checks. I sat with them and learned what they needed, which was complete forms. I found a goal we shared, getting good clients paying sooner. We agreed that I'd check the forms and they'd answer within two days. Set-up fell from nine days to three. | 我们想让新客户一天内开户，财务却要仔细做信用审核。我过去坐了半天，了解到他们的诉求其实是资料齐全。我找到了共同的目标，就是让优质客户早点回款。我们明确了分工和时间，我先把关资料，他们两天内答复。开户从九天缩短到了三天。
  follow_ups:
    1: Why were they holding back? | 对方为什么不积极？
    3: How did you make the agreement stick? | 你们怎么保证说好的事能落地？
- id: story-helping-teammate
  level: junior
  text: Tell me about a time you helped a teammate who was overloaded. | 讲一次你帮助忙不过来的同伴的经历。
  scope: A colleague or a classmate. | 同事或同学都可以。
  hints:
  - Think of someone who kept staying late. | 想想谁有阵子总是走得最晚。
  - How did you offer, and what about your own tasks? | 你是怎么开口的？你自己的事怎么办？
  essential:
  - I asked what help they needed. | 我询问了对方需要什么帮助。
  - I took on a concrete part of the work. | 我分担了一部分具体工作。
  further:
  - I still met my own commitments. | 我仍然完成了自己的任务。
  misconceptions:
    2: Their workload was not my problem. | 别人忙不忙跟我没关系。
  answer: I noticed a teammate skipping lunch all week before an audit. I asked what help she needed, and she said the phone never let her concentrate. So I took on her calls for three afternoons. I still met my own commitments by moving my routine jobs to the mornings. She finished on time, and later did the same for me. | 审计前那一周，我发现一位同事天天顾不上吃午饭。我问她需要什么帮助，她说电话太多，静不下心。我就分担了她三个下午的电话。自己的日常工作挪到上午，仍然都完成了。她按时交了材料，后来我忙的时候她也来帮我。
  follow_ups:
    1: How did you know what would be useful? | 你怎么知道帮什么最有用？
    3: What happened to your own work? | 你自己的工作受影响了吗？
- id: story-different-background
  level: junior
  text: Tell me about working with someone from a very different background. | 讲一次你和背景很不一样的人共事的经历。
  scope: A different culture, generation or first language, for example. | 比如文化、年龄或语言不同。
  hints:
  - Think of a time when you misread someone at first. | 想想哪次你一开始看错了对方的意思。
  - What did you find out about them, and what did you do with it? | 你后来了解到了什么？又是怎么做的？
  essential:
  - I asked about their perspective instead of assuming. | 我主动了解对方的想法，没有想当然。
  - I adjusted how I communicated. | 我调整了沟通方式。
  further:
  - I learned something from them. | 我从对方身上学到了东西。
  misconceptions:
    1: People like that are all the same, so I did not bother. | 那类人都一个样，我懒得去了解。
  answer: A colleague who had just moved from abroad never spoke in meetings. Instead of assuming she had no views, I asked, and she said we talked too fast. I adjusted how I communicated, sending questions the day before. Her comments turned out to be the sharpest we had. I learned a way of checking orders from her that I still use. | 一位刚从国外来的同事开会从不发言。我没有想当然，而是主动去了解她的想法，她说我们语速太快。我就调整了沟通方式，提前一天把问题发给她。结果她的意见往往最到位。我还从她身上学到一种核对订单的方法，一直用到现在。
  follow_ups:
    2: What did you do differently with them? | 和对方相处时，你的做法有什么不同？
    3: What did you gain from it? | 这段经历给了你什么？
- id: story-rebuilding-trust
  level: senior
  text: Tell me about a working relationship that had broken down and that you repaired. | 讲一次你修复一段已经闹僵的工作关系的经历。
  scope: With a person, a team or a client. | 和个人、团队或客户之间的都行。
  hints:
  - Think of someone who had stopped believing you. | 想想谁曾经不再相信你。
  - Who moved first, and what happened over the following months? | 是谁先迈出一步的？之后几个月发生了什么？
  essential:
  - I made the first move and heard their grievance. | 我主动迈出第一步，听取了对方的不满。
  - I rebuilt trust by keeping my commitments. | 我靠说到做到重建了信任。
  further:
  - I acknowledged my side's share of the problem. | 我承认了己方的责任。
  misconceptions:
    2: I waited for them to apologise first. | 我等着对方先来道歉。
  answer: After we missed two deadlines, the operations head would only deal with me in writing. I made the first move, visited her site and heard her grievance out. I acknowledged our share of the problem, with no excuses. Then I rebuilt trust by keeping small commitments, every week for a quarter. She now rings me before problems get big. | 我们两次延期之后，运营负责人只肯和我邮件往来。我主动迈出第一步，上门听她把不满说完。我承认了我们这边的责任，没找借口。之后一个季度，每周答应的小事我都说到做到，慢慢重建了信任。现在有问题，她会先给我打电话。
  follow_ups:
    2: What made them believe you again? | 是什么让对方重新相信你？
    3: How much of it was down to your side? | 这件事里你们这边占多少原因？
- id: story-presentation
  level: junior
  text: Tell me about an important talk or presentation you had to give. | 讲一次对你很重要的汇报或演讲。
  scope: Any audience, even a handful of people. | 听众多少都行，几个人也算。
  hints:
  - Think of one that made you nervous. | 想想哪一次让你很紧张。
  - Who was listening, and what did you do in the days before? | 听的人是谁？之前几天你做了什么？
  essential:
  - I shaped my message for the audience. | 我针对听众组织了内容。
  - I practised beforehand. | 我事先做了演练。
  further:
  - The talk got the response that I wanted. | 这次汇报得到了我期望的反响。
  misconceptions:
    2: I did not prepare and just read out the slides. | 我没准备，上去照着幻灯片念。
  answer: I had ten minutes to ask our directors for new equipment. I shaped my message for that audience, opening with what breakdowns were costing. I practised three times beforehand, once with a colleague asking awkward questions. My voice shook at first, but the talk got the response I wanted, and they approved the money that afternoon. | 我有十分钟时间向管理层申请新设备。我针对听众组织内容，开场就讲故障造成了多少损失。事先演练了三遍，还请同事专门挑刺。刚开口时声音有点抖，但汇报得到了我期望的反响，当天下午预算就批了。
  follow_ups:
    1: How did you decide what to include? | 你怎么决定讲什么、不讲什么？
    3: What came of it? | 讲完之后有什么结果？
