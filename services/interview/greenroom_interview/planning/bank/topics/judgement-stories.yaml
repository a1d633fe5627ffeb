provenance: model-written
name: Solving problems | 分析与解决问题
areas: [behavioural]
kind: behavioural
questions:
- id: story-recurring-problem
  level: mid
  text: Tell me about a problem that kept coming back until you got to the bottom of it. | 讲一个反复出现、最后被你彻底解决的问题。
  scope: Technical or not, large or small. | 是不是技术问题都行，大小不限。
  hints:
  - What did people keep patching? | 有什么事大家总在反复补救？
  - How did you get from the symptom to what lay beneath? | 你是怎么从表面现象追到背后的？
  essential:
  - I investigated and found the root cause. | 我通过调查找到了根本原因。
  - I made a change that removed the cause. | 我做出改动，消除了这个原因。
  further:
  - I checked that the problem stayed fixed. | 我确认了问题没有再出现。
  misconceptions:
    1: I guessed at the cause and blamed a colleague. | 我随便猜了个原因，怪到了同事头上。
  answer: We sent out wrong parcels every week, and people were simply told to take care. I investigated fifty cases and found the root cause, two similar products on the same shelf. I removed that cause by separating them and changing one label's colour. I checked for three months that the problem stayed fixed, and we had just one more slip. | 我们每周都发错货，每次都只是强调要细心。我调查了五十个错单，找到了根本原因，是两款相似的产品放在同一层货架。我把它们分开，又换了标签颜色，消除了这个原因。之后跟踪了三个月，确认问题没有再出现。
  follow_ups:
    1: How did you narrow it down? | 你是怎么一步步缩小范围的？
    3: How do you know that it is gone? | 你怎么知道它不会再犯？
- id: story-numbers-decided
  level: mid
  text: Tell me about a time you used data to make a decision. | 讲一次你依据数据做决定的经历。
  scope: A simple tally counts. I don't need statistics. | 简单的计数也算，不需要统计学。
  hints:
  - When did counting something beat guessing? | 哪一次数一数比拍脑袋管用？
  - What did you measure, and what did it tell you to do? | 你统计了什么？它告诉你该怎么做？
  essential:
  - I gathered data that bore on the question. | 我收集了与问题相关的数据。
  - I based my decision on what the data showed. | 我根据数据反映的情况做了决定。
  further:
  - I measured the result afterwards. | 我事后衡量了效果。
  misconceptions:
    2: I decided first and picked numbers to support it. | 我先定了结论，再挑对自己有利的数字。
  answer: Everyone assumed we needed another person on the front desk. I gathered data for a month, logging when visitors arrived and how long they waited. It showed that nearly all the queues came at lunchtime, so I decided to stagger our breaks instead. I measured the result afterwards, and the average wait had dropped from eleven minutes to four. | 大家都觉得前台该加个人。我收集了一个月的数据，记下访客几点来、等多久。数据显示排队几乎都在中午，于是我决定不加人，改成错峰午休。事后我衡量了效果，平均等待从十一分钟降到了四分钟。
  follow_ups:
    1: Where did the figures come from? | 这些数字是从哪儿来的？
    3: How did you learn whether you were right? | 你怎么知道这个决定是对的？
- id: story-caught-error
  level: junior
  text: Tell me about a time you spotted an error that others had missed. | 讲一次你发现了别人都没注意到的错误的经历。
  scope: Someone else's error, of any size. | 指别人的疏漏，大小都行。
  hints:
  - Think of a moment when something looked slightly off. | 想想哪次你觉得有点不对劲。
  - How did you make sure, and how did you bring it up? | 你怎么确定的？又是怎么提出来的？
  essential:
  - I checked that the error was real. | 我核实了错误确实存在。
  - I raised it tactfully with the right person. | 我委婉地向相关负责人提了出来。
  further:
  - The error was corrected. | 错误得到了纠正。
  misconceptions:
    2: I saw the error but said nothing, as it was not mine. | 我看到了错误，但不是我的事就没说。
  answer: I was sending out an approved quote when the total struck me as low. I checked that the error was real by adding it up again, and a whole row had been left out. I raised it tactfully with the author, at her desk rather than by group email. It was corrected within the hour, which saved us about four thousand. | 有次我要发一份已经审批过的报价单，觉得总价偏低。我重新加了一遍，核实确实有错，漏算了一整行。我没在群里说，而是私下委婉地向负责的同事提了出来。错误一小时内就纠正了，避免了三万元的损失。
  follow_ups:
    1: How sure were you before you spoke? | 开口之前你有多大把握？
    2: How did you break it to them? | 你是怎么跟对方说的？
- id: story-creative-solution
  level: junior
  text: Tell me about a time the usual approach didn't work and you came up with another. | 讲一次常规办法行不通、你另想出办法的经历。
  scope: It only has to have been new to you and those around you. | 对你和身边的人来说是新办法就行。
  hints:
  - Think of a time when someone said "I'd never have thought of that". | 想想哪次别人说“我怎么没想到”。
  - What was wrong with the old way, and where did your idea come from? | 老办法哪里不行？你的点子从哪儿来？
  essential:
  - I saw why the usual approach was failing. | 我看出了常规办法失效的原因。
  - I came up with a different idea. | 我想出了一个不同的办法。
  further:
  - I tested the idea and it helped. | 我试验了这个办法，确实有效。
  misconceptions:
    2: I kept repeating the same thing and hoped for the best. | 我只是一遍遍重复老办法，盼着能成。
  answer: Nobody read our safety emails, however many we sent. I saw why they were failing, as most staff never sat at a computer. So I came up with a different idea, one picture a week stuck on the coffee machine. I tested it on one floor and it helped, with quiz scores up from half to nearly ninety percent. | 我们的安全提醒邮件发多少都没人看。我看出了失效的原因，大部分员工根本不坐在电脑前。于是我想出一个不同的办法，每周在饮水机上贴一张图。先在一层楼试验，确实有效，抽查的答对率从一半升到了近九成。
  follow_ups:
    1: Why wasn't the normal way working? | 常规办法为什么不管用？
    3: How did you find out whether your idea was any good? | 你怎么知道自己的点子行不行？
- id: story-changed-mind
  level: mid
  text: Tell me about a time you changed your mind about something important. | 讲一次你在重要问题上改变看法的经历。
  scope: A view about work or study that you had argued for. | 指你在工作或学习中曾经坚持过的观点。
  hints:
  - What were you once sure of? | 你曾经对什么深信不疑？
  - What shook that view, and what did you say to the others? | 是什么动摇了它？你又是怎么跟大家说的？
  essential:
  - I took new evidence seriously. | 我认真对待了新的证据。
  - I admitted openly that I had been wrong. | 我公开承认自己之前想错了。
  further:
  - I changed what I did. | 我改变了自己的做法。
  misconceptions:
    2: I knew that I was wrong but kept arguing to save face. | 我知道自己错了，但为了面子继续争。
  answer: I argued hard against online booking, sure that our older customers would hate it. Then a trial showed they used it most. I took that evidence seriously and rang a few, who said they disliked waiting on hold. At our next meeting I admitted openly that I'd been wrong. I changed what I did, and ended up leading the rollout. | 我曾经坚决反对线上预约，认定年纪大的客户不会用。结果试点显示他们用得最多。我认真对待这个新证据，回访了几位，才知道他们最烦电话占线。下次例会上我公开承认自己想错了。我也改变了做法，后来推广工作就是我牵头的。
  follow_ups:
    1: What convinced you? | 是什么说服了你？
    2: How did you handle it with those you had argued against? | 面对之前和你争论的人，你是怎么做的？
- id: story-calculated-risk
  level: senior
  text: Tell me about a risk you chose to take when a safer option was available. | 讲一次明明有稳妥的选择，你却决定冒险的经历。
  scope: A work decision. It needn't have paid off. | 指工作上的决定，结果不好也可以讲。
  hints:
  - Think of a bet with your name on it. | 想想哪次是你拍板赌了一把。
  - What was the worst case, and how ready were you for it? | 最坏会怎样？你为此准备了什么？
  essential:
  - I weighed the possible gain against the possible loss. | 我权衡了可能的收益和损失。
  - I limited the downside with a fallback plan. | 我用备选方案控制了风险。
  further:
  - I took responsibility for the outcome. | 我对结果承担了责任。
  misconceptions:
    1: I gambled without thinking about what could go wrong. | 我没想过后果就赌了一把。
  answer: I moved our biggest order to a young supplier who was twice as fast. I weighed the possible gain, winning the holiday season, against the loss if they failed. I limited the downside with a fallback plan, keeping our old supplier on standby. I told my director I'd take responsibility for the outcome. One batch slipped, but sales rose by a fifth. | 我曾把最大的一笔订单交给一家交期快一倍的新供应商。我权衡了收益和损失，成了能赶上旺季，不成就会断货。为了控制风险，我准备了备选方案，让老供应商随时待命。我也向总监表态，结果由我承担责任。最后有一批晚了几天，但销售额涨了两成。
  follow_ups:
    1: Why was it worth it? | 为什么值得冒这个险？
    2: What would you have done if it had gone wrong? | 万一不成，你打算怎么办？
- id: story-saw-it-coming
  level: mid
  text: Tell me about a time you saw trouble coming and headed it off. | 讲一次你提前发现隐患、避免了问题的经历。
  scope: Nothing had gone wrong yet when you acted. | 指你行动的时候，问题还没有发生。
  hints:
  - Think of a crisis that never happened. | 想想哪场麻烦最终没有发生。
  - What was the first clue, and who else needed to hear it? | 最早的线索是什么？还有谁需要知道？
  essential:
  - I noticed an early warning sign. | 我注意到了早期的征兆。
  - I took action before it became a problem. | 我在问题发生之前采取了行动。
  further:
  - I warned the people who would be affected. | 我提醒了会受影响的人。
  misconceptions:
    2: I waited for it to go wrong so that I could say I had known. | 我等着出事，好证明自己早有预料。
  answer: I noticed an early warning sign when our print shop's replies slowed from hours to days, a month before a big mailing. I warned the sales team, who'd be the ones affected. Then I took action before it became a problem and lined up a second firm. The first one closed two weeks later, and our mailing still went out on time. | 大批物料交付前一个月，我注意到一个早期征兆，印刷厂的回复从几小时变成了好几天。我提醒了会受影响的销售团队。又赶在问题发生之前采取行动，谈好了第二家。两周后那家厂果然停业了，我们的物料照样按时发出。
  follow_ups:
    1: What tipped you off? | 是什么引起了你的警觉？
    3: Who did you tell? | 你告诉了谁？
- id: story-speed-or-quality
  level: mid
  text: Tell me about a time you had to choose between doing it fast and doing it well. | 讲一次你必须在速度和质量之间取舍的经历。
  scope: Either choice can be right. I'm after your reasoning. | 选哪边都可能是对的，我想听你的思路。
  hints:
  - Think of a time when you couldn't have both. | 想想哪次实在没法两全。
  - What would each choice have cost, and who had a say? | 两种选择各有什么代价？谁有发言权？
  essential:
  - I weighed the cost of delay against the cost of flaws. | 我权衡了延期和瑕疵各自的代价。
  - I agreed the trade-off with the people affected. | 我和相关的人就取舍达成了一致。
  further:
  - I protected the standards that could not be lowered. | 我守住了不能降低的标准。
  misconceptions:
    2: I cut corners secretly and called it finished. | 我偷偷省了步骤，还说已经做完了。
  answer: Our catalogue wasn't ready for a trade fair. I weighed the cost of delay, missing the year's best buyers, against the cost of flaws like old photographs. I agreed the trade-off with the sales head, and we printed a short version. I protected the standard we couldn't lower by checking every price twice. We took thirty orders there. | 展会快到了，产品册还没做好。我权衡了两边的代价，延期会错过全年最重要的买家，瑕疵主要是图片偏旧。我和销售负责人就取舍达成一致，先印精简版。价格准确是不能降低的标准，我守住了，每个都核对两遍。那次展会我们拿下了三十个订单。
  follow_ups:
    2: Who knew about the compromise? | 这个取舍都有谁知道？
    3: What would you not give way on? | 有什么是你绝不让步的？
- id: story-huge-task
  level: junior
  text: Tell me about a task so big that you didn't know where to start. | 讲一个大到让你一开始无从下手的任务。
  scope: The goal was clear, but the size was daunting. | 目标是清楚的，只是量太大。
  hints:
  - Think of something that took weeks or months. | 想想哪件事花了你几周甚至几个月。
  - What did you do on day one, and how did you know that you were on course? | 第一天你做了什么？后来怎么知道进度正常？
  essential:
  - I broke the task into smaller steps. | 我把任务拆成了小步骤。
  - I tracked my progress against a plan. | 我对照计划跟踪了进度。
  further:
  - I completed the task. | 我完成了这项任务。
  misconceptions:
    1: I put it off until the last minute. | 我一直拖到最后一刻才动手。
  answer: I was asked to move our forty-person office, and at first I just stared at the floor plan. Then I broke the task into smaller steps, about sixty, each with a date. Every Friday I tracked progress against that plan, which is how I caught a late internet order. I completed the move over one weekend, and everyone was working by Monday. | 领导让我负责四十人的办公室搬迁，我一开始对着平面图发呆。后来我把任务拆成六十来个小步骤，每个都定了日期。每周五对照计划跟踪进度，宽带报装晚了就是这样发现的。最后一个周末就完成了搬迁，周一大家照常上班。
  follow_ups:
    1: How did you make it manageable? | 你是怎么让它变得可以下手的？
    2: How would you have known if you were falling behind? | 如果进度落后了，你怎么会知道？
- id: story-long-view
  level: senior
  text: Tell me about a time you gave up a quick win for a longer-term gain. | 讲一次你为了长远利益放弃眼前好处的经历。
  scope: A decision at work that had a real cost at the time. | 指工作中当时确实付出了代价的决定。
  hints:
  - Think of a quarter that you made look worse on purpose. | 想想哪次你宁可让当期的成绩难看一些。
  - Who disliked the cost, and what happened a year later? | 谁对这个代价有意见？一年后怎么样了？
  essential:
  - I compared the short-term cost with the long-term benefit. | 我比较了短期代价和长期收益。
  - I won support from those who bore the cost. | 我争取到了承担代价的人的支持。
  further:
  - I checked later whether the benefit came. | 我后来检验了收益是否兑现。
  misconceptions:
    2: I hid the cost so that nobody could object. | 我把代价瞒了下来，免得有人反对。
  answer: I paused new orders for three weeks to retrain my team. I'd compared that short-term cost with the long-term benefit, as rework was eating a fifth of our hours. Sales bore the cost, so I won their support by showing the figures and choosing their quietest month. Six months later I checked whether the benefit had come, and rework had halved. | 我曾经停接新单三周，给团队重新做培训。我比较过短期代价和长期收益，当时返工占了两成工时。代价主要由销售承担，我拿出数据，又选在淡季，争取到了他们的支持。半年后我检验收益是否兑现，返工少了一半。
  follow_ups:
    2: How did you bring the doubters along? | 有意见的人，你是怎么争取的？
    3: Did it pay off? | 后来证明值得吗？
