provenance: model-written
name: Social casework | 社会工作实务
areas: [social-work]
terms: [social work, casework, caseload, child protection, child welfare, family support, msw, lcsw, 社会工作, 个案工作, 个案管理, 小组工作, 服务对象, 案主, 困境儿童]
questions:
- id: social-assessment
  level: junior
  text: How do you assess a new client's needs? | 接到一个新个案，你怎么评估服务对象的需求？
  scope: It is an adult or family referred for general support. | 是转介来的成年人或家庭，需要一般性的支持。
  hints:
  - The referral is only one view. | 转介材料只是一面之词。
  - Look at the person and what surrounds them, and not only at what is wrong. | 既看人，也看他所处的环境，而且不要只看问题。
  essential:
  - Listen to how the client sees their situation and what they want. | 倾听服务对象对自身处境的看法和期望。
  - Look at health, family, money, housing and any safety risks. | 全面了解健康、家庭、经济、住房和安全风险。
  further:
  - Identify their strengths and support network. | 发掘服务对象的优势和支持网络。
  misconceptions:
    3: An assessment is just a list of the client's problems. | 评估就是把服务对象的问题列出来。
  answer: I explain my role, then listen to how the client sees their situation and what they want. I look at health, family, money, housing and any safety risks, using other sources with their consent. I also identify their strengths and support network, because the plan will be built on those. | 我先说明自己的角色，倾听服务对象对自身处境的看法和期望。再通过面谈和家访，全面了解健康、家庭、经济、住房和安全风险。同时发掘服务对象的优势和支持网络，作为服务计划的基础。
  follow_ups:
    2: Which parts of their life do you ask about? | 你会了解他生活的哪些方面？
    3: What do you look for besides difficulties? | 除了困难，你还会留意什么？
- id: social-case-notes
  level: junior
  text: What makes a good case record? | 一份好的个案记录应该是什么样的？
  scope: I mean the note that you write after a visit or interview. | 指每次家访或面谈之后写的记录。
  hints:
  - Think about who may read it one day. | 想想以后谁可能会看到它。
  - Compare writing that a home was a disgrace with writing what you saw. | 比较一下写“家里一塌糊涂”和写下你看到的具体情形。
  essential:
  - Separate observed facts from your own opinions. | 把观察到的事实和自己的判断分开写。
  - Record decisions, their reasons and the next steps. | 写明所作的决定、理由和下一步计划。
  further:
  - Write it promptly and store it securely. | 及时记录，并妥善保密保存。
  misconceptions:
    3: Notes are just as reliable when written weeks later from memory. | 过几周凭记忆补写，记录也一样可靠。
  answer: I separate observed facts from my own opinions, and use the client's words where they matter. I record decisions, their reasons and the next steps, so that a colleague could take over. I write it promptly and store it securely, in language that I would be willing for the client to read. | 我会把观察到的事实和自己的判断分开写，重要的地方用服务对象的原话。写明所作的决定、理由和下一步计划，让同事能接得上。及时记录，并妥善保密保存，措辞要尊重当事人。
  follow_ups:
    2: You are off sick tomorrow. What does your colleague need from it? | 你明天请病假，同事需要从记录里看到什么？
    3: When do you write it, and where does it live? | 你什么时候写？写完放在哪里？
- id: social-reluctant-client
  level: junior
  text: A client does not want your help and barely speaks to you. How do you engage them? | 服务对象很抗拒，几乎不和你说话，你怎么建立关系？
  scope: They were referred by someone else, and nobody is in immediate danger. | 是别人转介来的，目前没有紧急危险。
  hints:
  - Their reluctance may make good sense. | 他的抗拒也许很有道理。
  - What might they fear, what do they want, and why should they believe you? | 他可能在怕什么？想要什么？凭什么相信你？
  essential:
  - Acknowledge their reluctance and be honest about your role. | 接纳对方的抗拒，坦诚说明自己的角色。
  - Start with something practical that matters to them. | 从对方在意的一件实事入手。
  further:
  - Build trust by keeping small promises over time. | 持续兑现小的承诺，逐步建立信任。
  misconceptions:
    1: A client who resists cannot be helped. | 抗拒的服务对象是帮不了的。
  answer: I acknowledge their reluctance and am honest about my role, including what they can choose. They may have been let down before. I start with something practical that matters to them, rather than my own agenda. Then I build trust by keeping small promises over time. | 我会接纳对方的抗拒，坦诚说明自己的角色，以及哪些事由他决定，他也许有过不好的经历。然后从对方在意的一件实事入手，不急着完成我的任务。再持续兑现小的承诺，逐步建立信任。
  follow_ups:
    2: Which problem would you work on first? | 你会先从哪个问题做起？
    3: What would make them trust you by the fifth visit? | 到第五次见面时，他凭什么开始信任你？
- id: social-child-disclosure
  level: mid
  text: A child tells you that they are being hurt at home and asks you to keep it secret. What do you do? | 一个孩子告诉你他在家里挨打，还求你保密，你怎么办？
  scope: The child is about nine and due to go home this afternoon. | 孩子九岁左右，今天下午就要回家。
  hints:
  - What you say next affects both trust and evidence. | 你接下来说的话，既影响信任，也影响证据。
  - What can you not promise, how much do you ask, and what about this afternoon? | 什么不能答应？该问多少？今天下午怎么办？
  essential:
  - Listen calmly and reassure the child, without leading questions. | 平静地倾听并安抚孩子，不作诱导性提问。
  - Explain that you cannot keep it secret. | 向孩子说明这件事不能保密。
  - Assess immediate safety and report it at once under child protection procedures. | 评估眼前的安全，并按儿童保护程序立即报告。
  further:
  - Record the child's exact words. | 记录孩子的原话。
  misconceptions:
    2: You should promise secrecy to keep the child's trust. | 为了不失去孩子的信任，应该答应保密。
  answer: I listen calmly and reassure the child that it is not their fault, without leading questions. I explain that I cannot keep it secret, and whom I will tell. I assess immediate safety and report it at once under child protection procedures, before they go home. I record the child's exact words. | 我会平静地倾听并安抚孩子，告诉他这不是他的错，不作诱导性提问。向孩子说明这件事不能保密，我会告诉能保护他的人。在他回家之前评估眼前的安全，并按儿童保护程序立即报告。同时记录孩子的原话。
  follow_ups:
    3: Can it wait for tomorrow's team meeting? | 能等到明天的例会再说吗？
    4: What do you write down? | 你会记下什么？
- id: social-domestic-abuse
  level: mid
  text: A client says that her partner is violent, but she does not want to leave. How do you support her? | 服务对象说伴侣对她有暴力，但她不想离开，你怎么支持她？
  scope: She is an adult who can decide for herself. You don't yet know who else lives there. | 她是有自主能力的成年人，家里还有谁目前不清楚。
  hints:
  - Pressure is what she already gets at home. | 她在家里已经受够了被人逼迫。
  - How dangerous is it, for whom, and what would she do on the next bad night? | 有多危险？对谁危险？下一次出事的晚上她怎么办？
  essential:
  - Believe her and respect her choice without blame. | 相信她，尊重她的选择，不加指责。
  - Assess the danger to her and any children. | 评估她和孩子面临的危险程度。
  - Make a safety plan with her. | 和她一起制定安全计划。
  further:
  - Tell her about shelters, the police and protection orders. | 告知庇护、报警和人身安全保护令等途径。
  misconceptions:
    2: Leaving always ends the danger at once. | 只要一离开，危险就马上消失了。
  answer: Speaking to her alone, I believe her and respect her choice without blame. I assess the danger to her and any children, and explain when I would have to report it. I make a safety plan with her, including a safe way to reach me. I tell her about shelters, the police and protection orders. | 我会单独和她谈，相信她，尊重她的选择，不加指责。评估她和孩子面临的危险程度，说明哪些情况我必须报告。和她一起制定安全计划，约定安全的联系方式。并告知庇护、报警和人身安全保护令等途径。
  follow_ups:
    2: What would make you much more worried? | 哪些情况会让你更加担心？
    3: She is going home tonight. What do you work out together? | 她今晚还要回家，你们要一起商量好什么？
- id: social-closing-case
  level: mid
  text: How do you bring your work with a client to an end? | 一个个案要结案了，你会怎么做？
  scope: You have worked together for months, and they are anxious about losing you. | 你们已经合作了几个月，服务对象舍不得结束。
  hints:
  - An ending is part of the work. | 结案本身也是服务的一部分。
  - When do they first hear of it, what do they take away, and who is there afterwards? | 他什么时候得知？能带走什么？以后有谁支持他？
  essential:
  - Give notice early and talk about their feelings. | 提前告知，并处理离别情绪。
  - Review progress against the goals and reinforce what they achieved. | 对照目标回顾进展，巩固已有的改变。
  further:
  - Arrange continuing support and a follow-up. | 安排好后续支持和跟进回访。
  misconceptions:
    1: It is kinder not to mention the ending until the last meeting. | 到最后一次见面再说结案，对他更好。
  answer: I give notice early and talk about their feelings, spacing our meetings out. We review progress against the goals and reinforce what they achieved, so that they see it as their own. I arrange continuing support and a follow-up, and make sure that they know how to ask for help again. | 我会提前告知，并处理离别情绪，逐渐拉长见面的间隔。和他对照目标回顾进展，巩固已有的改变，让他看到这是自己做到的。再安排好后续支持和跟进回访，告诉他需要时怎么求助。
  follow_ups:
    2: How do you help them believe that they can cope? | 怎样让他相信自己应付得来？
    3: What if things slip in three months? | 三个月后情况反复怎么办？
- id: social-team-overload
  level: senior
  text: Your team has more cases than it can handle and is burning out. What do you do? | 团队的个案多得做不过来，社工们都快耗竭了，你怎么办？
  scope: You supervise the team, and new posts are unlikely soon. | 你是督导，短期内不太可能增加人手。
  hints:
  - Both clients and workers are at risk. | 服务对象和社工都处在风险中。
  - Which cases cannot wait, are ten cases always equal to ten, and who above you knows? | 哪些个案不能等？十个个案和十个个案一样重吗？上面知道吗？
  essential:
  - Prioritise cases by risk and monitor those that wait. | 按风险给个案分级，并持续关注等候中的个案。
  - Share out the work by complexity and experience. | 按个案难度和社工经验分配工作。
  further:
  - Protect regular supervision and emotional support. | 保证定期的督导和情绪支持。
  - Show senior management the unmet need with evidence. | 用数据向管理层反映服务缺口。
  misconceptions:
    3: Burnout only shows that a worker is not resilient enough. | 职业耗竭只说明社工个人抗压能力差。
  answer: I prioritise cases by risk and monitor those that wait, closing or referring where that is safe. I share out the work by complexity and experience, not by numbers. I protect regular supervision and emotional support. I also show senior management the unmet need with evidence, so that the risk is not hidden. | 我会按风险给个案分级，并持续关注等候中的个案，能结案或转介的及时处理。按个案难度和社工经验分配工作，不只看数量。再忙也保证定期的督导和情绪支持。同时用数据向管理层反映服务缺口。
  follow_ups:
    3: What must not be dropped, however busy the staff are? | 再忙也不能省掉的是什么？
    4: It is still not enough. What do you do? | 这些都做了还是不够，怎么办？
