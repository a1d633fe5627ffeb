provenance: model-written
name: Working with others | 协作与沟通
areas: [behavioural]
kind: behavioural
questions:
- id: disagreement
  level: mid
  text: Tell me about a time you disagreed with a colleague. | 讲一次你和同事意见不一致的经历。
  scope: A real disagreement about the work, and how it ended. A classmate counts too. | 讲一次工作上的真实分歧和它的结局，和同学之间的也行。
  hints:
  - Think of a time when two of you wanted different approaches. | 想想有没有哪次你们各自坚持不同的方案。
  - What was their view, what was yours, and what moved things on? | 对方怎么看？你怎么看？后来是什么打破了僵局？
  essential:
  - I listened to my colleague to understand their concerns. | 我先听同事的想法，了解对方的顾虑。
  - I used facts to compare the options. | 我用事实和数据来比较不同方案。
  further:
  - We agreed on a way forward. | 我们最终达成了一致。
  - We kept a good working relationship. | 我们之后依然合作得很好。
  misconceptions:
    1: I ignored my colleague's view and did it my way. | 我没理会同事的意见，直接按自己的想法做了。
  answer: A colleague wanted to change our whole booking process at once, and I wanted to do it in stages. I first listened to her concerns and learned she feared running two processes. I then compared both options using last year's error figures. We agreed to start with one branch for two weeks. Errors fell by a third, and we still work well together. | 同事想一次性换掉整个预约流程，我主张分步来。我先听同事的想法，了解她的顾虑，原来她担心两套流程并行。然后我用事实和数据比较了两个方案，依据是去年的差错记录。我们最终达成一致，先在一家门店试两周。差错减少了三分之一，我们之后也一直合作得很好。
  follow_ups:
    1: How did you find out what lay behind their position? | 你是怎么弄清对方为什么坚持的？
    2: What was the decision based on in the end? | 最后的决定是依据什么做出的？
- id: critical-feedback
  level: junior
  text: Tell me about a time you received critical feedback. | 讲一次你收到批评意见的经历。
  scope: It can be from a manager, a teacher, a colleague or a customer. | 来自上级、老师、同事或客户的都可以。
  hints:
  - Think of a comment that stung at the time. | 想想有哪句话当时让你不太好受。
  - What exactly was said, and what happened in the weeks after? | 对方具体说了什么？之后几周发生了什么？
  essential:
  - I listened to the feedback without getting defensive. | 我认真听取了意见，没有急于辩解。
  - I changed the way I work. | 我改变了自己的做法。
  further:
  - I asked for examples to understand the problem. | 我请对方举例，弄清问题所在。
  - I checked later whether I had improved. | 我后来确认了自己是否有改进。
  misconceptions:
    2: I ignored the feedback and carried on as before. | 我没把意见当回事，还是照旧做。
  answer: My manager said my weekly reports were hard to use. I listened without getting defensive. To understand the problem I asked for examples, and they showed that I buried the conclusion. I changed the way I write, putting the decision needed in the first line. A month later I checked whether I had improved, and she said she now forwarded them unedited. | 主管说我的周报很难用。我认真听完，没有急于辩解，还请她举例，发现问题是结论藏得太深。我改变了做法，把需要决策的事写在第一行。一个月后我找她确认是否有改进，她说现在可以直接转发了。
  follow_ups:
    2: What do you do differently now? | 你现在的做法有什么不同？
    4: How do you know that it worked? | 你怎么知道改进有效果？
- id: explain-to-outsider
  level: junior
  text: Tell me about a time you explained something complex to someone outside your field. | 讲一次你向外行解释复杂问题的经历。
  scope: One real occasion, spoken or written. | 讲一次真实的经历，口头或书面的都行。
  hints:
  - Think of a customer, or someone in another department. | 想想面对客户或其他部门同事的时候。
  - Tell me how you actually put it, and how they reacted. | 说说你当时具体是怎么讲的，对方什么反应。
  essential:
  - I found out what the listener already knew and needed. | 我先了解对方知道什么、需要什么。
  - I used plain language and an example. | 我用通俗的语言和例子来解释。
  further:
  - I checked that the listener had understood. | 我确认了对方是否听懂。
  misconceptions:
    2: I used technical jargon to sound professional. | 我用了很多术语来显得专业。
  answer: A client could not see why our quote had doubled. I first asked what she already knew and what she needed to decide. I used plain language and an example, comparing the work to rewiring a house while people live in it. I checked that she had understood by asking how she would put it to her boss. She approved the budget that week. | 客户不理解报价为什么翻倍。我先了解她已经知道什么、需要决定什么。然后用通俗的语言和例子来解释，把这项工作比作住着人的房子重新布线。我请她说说会怎么向老板汇报，以确认她听懂了。当周预算就批了。
  follow_ups:
    1: How did you decide where to begin? | 你是怎么决定从哪里讲起的？
    3: How could you tell that it had landed? | 你怎么判断对方真的明白了？
- id: colleague-not-delivering
  level: mid
  text: Tell me about a time your work depended on someone who was not delivering. | 讲一次你的工作依赖别人、对方却迟迟交付不了的经历。
  scope: Someone you did not manage, inside or outside your team. | 对方不归你管，团队内外的都可以。
  hints:
  - Think of a time when you were stuck waiting. | 想想有没有哪次你只能干等着别人。
  - What was your first move when the date slipped, and what came of it? | 发现要延期时你第一步做了什么？结果如何？
  essential:
  - I talked to the person directly to find out the cause. | 我直接找对方沟通，了解原因。
  - We agreed on a plan with clear dates. | 我们商定了有明确时间的计划。
  further:
  - I offered to help. | 我主动提供了帮助。
  - I told my manager about the risk early. | 我及早向主管说明了风险。
  misconceptions:
    1: I said nothing and waited until the deadline passed. | 我什么也没说，一直等到过了截止日期。
  answer: I needed figures from a colleague who had missed two dates. I talked to him directly and found the cause, which was that he was covering for someone on leave. I offered to help by collecting the raw data. We agreed on a plan with a date for each part, and I told my manager about the risk early. The report went out on time. | 去年做年度报告时，我需要同事提供 12 家门店的数据，当时他已经两次延期。我直接找他沟通，了解到原因是他在替休假的人顶班。我主动提出帮他收集原始数据。我们商定了计划，每一部分都有明确时间，我也及早向主管说明了风险。最终报告提前 2 天发出。
  follow_ups:
    2: What exactly came out of your conversation? | 你们谈完之后具体定下了什么？
    4: Who else needed to know, and when? | 还有谁需要知情？什么时候告知？
- id: influence-without-authority
  level: senior
  text: Tell me about a time you won support for a change from people who did not report to you. | 讲一次你在没有管理权限的情况下推动别人接受改变的经历。
  scope: One real change that you could not simply order. | 讲一件你没法靠下命令推动的真实的事。
  hints:
  - Think of an idea that needed another team's help. | 想想有没有哪个想法需要别的团队配合。
  - Who was hardest to convince, and what changed their mind? | 谁最难说服？最后是什么让他改变了想法？
  essential:
  - I learned what each stakeholder cared about. | 我了解了各方关心的是什么。
  - I showed the benefit with evidence from a small trial. | 我用小范围试点的结果证明了收益。
  further:
  - I adjusted my proposal in response to objections. | 我根据反对意见调整了方案。
  - The change was adopted. | 这个改变最终被采纳了。
  misconceptions:
    1: I got the boss to force everyone to comply. | 我直接让领导强压大家执行。
  answer: I wanted three departments to share one intake form. I met each head to learn what they cared about, which was mostly extra workload. A small trial in my own team showed the benefit, with rework down by 40%. I adjusted the proposal after objections by dropping five fields. The change was adopted by all three teams within the quarter. | 我想让三个部门共用一张需求表。我逐个找负责人，了解各方关心什么，主要是怕增加工作量。我在自己团队做了小范围试点，返工减少四成，证明了收益。我又根据反对意见调整方案，删了五个字段。一个季度内三个团队都采纳了。
  follow_ups:
    2: What finally convinced the doubters? | 最终是什么说服了持怀疑态度的人？
    3: What did you do about the pushback? | 你是怎么处理反对声音的？
