provenance: model-written
name: Leading people | 带人与决策
areas: [behavioural]
terms: [team lead, led a team, managed a team, mentored, mentoring, leadership, 带领团队, 团队管理]
kind: behavioural
questions:
- id: helping-someone-grow
  level: mid
  text: Tell me about a time you helped a less experienced colleague improve. | 讲一次你帮助经验较少的同事成长的经历。
  scope: One real person, from work or study. You need not have been their manager. | 讲一个真实的例子，工作或学习中的都行，你不必是对方的上级。
  hints:
  - Think of someone who often came to you with questions. | 想想有没有谁经常来向你请教。
  - Where were they at the start, what did you do, and where did they end up? | 对方起初是什么水平？你做了什么？后来怎么样了？
  essential:
  - I found out what they were struggling with. | 我先了解了对方的困难所在。
  - I gave specific, regular feedback. | 我定期给出具体的反馈。
  further:
  - I let them do the work themselves. | 我放手让对方自己去做。
  - They became able to work independently. | 对方后来能够独立工作了。
  misconceptions:
    3: I did the work for them because it was quicker. | 我觉得自己做更快，就替对方做了。
  answer: Last year a new colleague on my team was struggling and escalated about 15 simple client calls a week. I sat in on a few and found out that he struggled with saying no. We rehearsed, and I gave specific feedback every week. I let him lead the calls himself while I only listened. As a result he was working independently after two months, and his escalations fell to 2 a week. | 去年我们组来了一位新同事，当时他每周要把 15 个简单的客户问题往上交。我旁听了几次，了解到他的困难是不会拒绝。我们一起演练，我每周定期给出具体的反馈。我放手让他自己去谈，我只旁听。最终，两个月后他已经能独立工作，上交的问题降到每周 2 个。
  follow_ups:
    1: How did you work out what they needed? | 你是怎么判断对方需要什么帮助的？
    4: What changed for them? | 对方后来有什么变化？
- id: underperformance
  level: senior
  text: Tell me about a time someone on your team was underperforming. | 讲一次你的团队成员绩效不达标的经历，你是怎么处理的？
  scope: One real case where you were responsible for the work. Leave out names. | 讲一个你负责带人的真实例子，不用提名字。
  hints:
  - Start from when you first noticed. | 从你最早察觉的时候讲起。
  - Take me through your first conversation and how it ended. | 讲讲你们第一次谈话的过程，以及最后是怎么收尾的。
  essential:
  - I raised the problem privately with specific examples. | 我私下用具体事例指出了问题。
  - We agreed on clear goals and a timeline. | 我们商定了明确的目标和期限。
  further:
  - I asked about the cause and offered support. | 我了解了原因并提供了支持。
  - I followed up regularly. | 我定期跟进了进展。
  misconceptions:
    1: I criticised them in front of the team. | 我当着全团队的面批评了对方。
  answer: One of my team missed three deadlines in a row. I raised it privately with those specific examples. I asked about the cause, learned that she had never been trained on the new system, and offered support. We agreed on clear goals for six weeks, and I followed up every Friday. She met every date in the next quarter. | 一位组员连续三次延期。我私下用这些具体事例指出了问题。我了解到原因是她没接受过新系统的培训，于是提供了支持。我们商定了六周内的明确目标，我每周五定期跟进。下个季度她全部按时交付。
  follow_ups:
    2: What did you agree would change? | 你们约定了要有哪些改变？
    3: What lay behind it? | 背后的原因是什么？
- id: hard-decision
  level: senior
  text: Tell me about an important decision you made without all the information you wanted. | 讲一次你在信息不充分的情况下做出重要决定的经历。
  scope: A decision that was yours to make. It need not have turned out well. | 讲一个由你拍板的决定，结果不一定要是好的。
  hints:
  - Think of a time when waiting had a cost too. | 想想有没有哪次是等不起的。
  - What did you know, what were the choices, and what tipped it? | 当时你知道什么？有哪些选择？最后是什么让你下了决心？
  essential:
  - I gathered the key facts that time allowed. | 我在有限的时间内收集了关键信息。
  - I weighed the risks of each option. | 我权衡了各个方案的风险。
  further:
  - I prepared a fallback in case I was wrong. | 我准备了判断失误时的备用方案。
  - I explained my reasoning to the team. | 我向团队说明了决策的理由。
  misconceptions:
    2: I put off deciding until it was too late. | 我一直拖着不决定，直到错过时机。
  answer: Last year, when I ran purchasing, our main supplier looked close to failing a month before peak season. In two days I gathered the key facts, their late deliveries and two other quotes. I weighed the risks, 8% more cost against empty shelves, and moved most orders. In case I was wrong, I prepared a fallback by keeping a small contract with them. I explained my reasoning to the team. As a result we delivered 98% of orders on time, although the supplier closed. | 去年我负责采购时，旺季前一个月，主力供应商出现了经营风险。我在两天内收集了关键信息，包括延期记录和另外两家的报价。我权衡了成本上涨 8% 和断货的风险，决定转移大部分订单。为防判断失误，我准备了备用方案，和原供应商保留一份小合同。我也向团队说明了理由。最终旺季的准时交付率达到 98%。
  follow_ups:
    2: What were the options, and how did you compare them? | 当时有哪些选项？你是怎么比较的？
    3: What if you had been wrong? | 如果你判断错了怎么办？
- id: leading-change
  level: senior
  text: Tell me about a time you led a team through a change that it did not want. | 讲一次你带领团队完成一项大家并不情愿的变革的经历。
  scope: Any real change of process, tools or structure that you led. | 流程、工具或组织上的变化都行，要是你主导的。
  hints:
  - Think of a time when your announcement went down badly. | 想想有没有哪次你一宣布，大家就不乐意。
  - Pick the person who objected most. What passed between you? | 挑反对最强烈的那个人，讲讲你们之间发生了什么。
  essential:
  - I explained why the change was needed. | 我解释了为什么必须改变。
  - I listened to the team's concerns. | 我听取了团队的顾虑。
  further:
  - I involved the team in planning the change. | 我让团队参与制定实施方案。
  - I tracked the results after the change. | 我跟踪了变革之后的效果。
  misconceptions:
    2: I told them to accept it or leave. | 我告诉大家要么接受，要么走人。
  answer: We had to start covering weekends. I explained why it was needed, showing that a third of complaints came then. I listened to the team's concerns in one-to-one meetings. Most were about childcare. I involved the team in planning, and they designed the rota. I tracked the results, and in three months complaints halved and nobody left. | 我们需要开始周末值班。我解释了为什么必须改变，三分之一的投诉发生在周末。我逐个听取了团队的顾虑，主要是照顾孩子。我让团队参与制定方案，排班表由大家自己设计。我跟踪了效果，三个月后投诉减半，没有人离职。
  follow_ups:
    2: What were people worried about, and how did you find out? | 大家担心什么？你是怎么了解到的？
    3: What say did the team have? | 团队在其中有多少发言权？
