provenance: model-written
name: Drive and growth | 进取与成长
areas: [behavioural]
kind: behavioural
questions:
- id: story-proudest
  level: junior
  text: Tell me about the achievement you're proudest of. | 讲一件让你最有成就感的事。
  scope: From work, study or volunteering. | 工作、学习或志愿活动中的都行。
  hints:
  - It needn't be the biggest, just the one that means most. | 不一定是最大的事，对你意义最大就行。
  - Why was it hard, and what was different once you had done it? | 难在哪里？做成之后有什么不同？
  essential:
  - I overcame a real difficulty. | 我克服了实际的困难。
  - My own actions made the difference. | 我本人的行动起了关键作用。
  further:
  - I achieved a concrete result. | 我取得了具体的成果。
  misconceptions:
    2: It was really other people's work, but I say that it was mine. | 那其实是别人做的，但我说成是自己的。
  answer: I'm proudest of reviving our volunteer tutoring scheme. The real difficulty I had to overcome was that we were down to four tutors. What made the difference was my ringing thirty former volunteers and redesigning the hours around what they told me. The result was twenty-two tutors within a year, and no child left on the waiting list. | 最有成就感的是把一个志愿辅导项目救活了。当时要克服的困难是志愿者只剩四个人。起关键作用的是我挨个给三十位老志愿者打电话，按他们的意见重排了时间。成果是一年内恢复到二十二人，排队的孩子全都安排上了。
  follow_ups:
    1: What stood in the way? | 当时最大的阻碍是什么？
    2: Which part was down to you? | 哪一部分是靠你做成的？
- id: story-long-goal
  level: junior
  text: Tell me about a goal you set yourself that took months to reach. | 讲一个你给自己定下、坚持了很久才实现的目标。
  scope: One that nobody required of you. | 指没人要求、你自己定的目标。
  hints:
  - Think of something that you nearly gave up. | 想想哪件事你差点放弃。
  - What did an ordinary week look like, and what about the worst one? | 平常的一周你怎么做？最难的那一周呢？
  essential:
  - I set a specific goal. | 我定了一个具体的目标。
  - I worked at it regularly. | 我有规律地持续投入。
  further:
  - I kept going after a setback. | 我遇到挫折后仍然坚持了下来。
  misconceptions:
    3: I gave up as soon as it got hard. | 一遇到困难我就放弃了。
  answer: I set a specific goal, to pass an intermediate Spanish exam within a year. I worked at it regularly, half an hour before work and a conversation class on Saturdays. In June I failed a mock badly and nearly quit. I kept going after that setback, switched my mornings to listening practice, and passed in November. | 我定过一个具体的目标，一年内通过日语二级。我有规律地投入，每天上班前学一小时，周六上口语课。六月模考考得很差，差点想放弃。这次挫折之后我还是坚持了下来，早上改练听力，十二月顺利通过了。
  follow_ups:
    2: How did you fit it into your life? | 你是怎么挤出时间的？
    3: Was there a low point? | 中间有过低谷吗？
- id: story-extra-mile
  level: junior
  text: Tell me about a time you did more for someone than they expected. | 讲一次你为别人做的事超出对方预期的经历。
  scope: A customer, or anyone else who relied on your work. | 客户或者其他需要你工作成果的人都行。
  hints:
  - Think of a thank-you that you remember. | 想想哪一句感谢你还记得。
  - What did they ask for, and what did you notice besides? | 对方要的是什么？你还留意到了什么？
  essential:
  - I noticed what the person really needed. | 我留意到了对方真正的需要。
  - I did more than was required. | 我做了要求之外的事。
  further:
  - It made a real difference to them. | 这给对方带来了实际的帮助。
  misconceptions:
    2: I only ever do the minimum. | 我向来只做到最低要求。
  answer: An elderly customer rang for a copy of his bill, the third time that year. I noticed that what he really needed was print he could read. I did more than was required, setting up large-print bills and ringing when the first arrived. It made a real difference to him, as he stopped missing payments and paying late fees. | 一位老人打电话要补寄账单，这已经是那年第三次了。我留意到他真正需要的是看得清的字。我就多做了一步，帮他申请了大字版账单，寄到后还回访了一次。这给他带来了实际的帮助，他再也没有漏缴、交过滞纳金。
  follow_ups:
    1: How did you know that it would be welcome? | 你怎么知道对方需要这个？
    3: What did it mean for them? | 这对对方意味着什么？
- id: story-comfort-zone
  level: junior
  text: Tell me about a time you volunteered for something that scared you a little. | 讲一次你主动走出舒适区的经历。
  scope: Something that you could have avoided. | 指你本来可以不做的事。
  hints:
  - When did you put your hand up and then gulp? | 哪次你举完手心里就打鼓？
  - Why did you do it, and how did you get ready? | 你为什么要做？又是怎么准备的？
  essential:
  - I chose to take on something unfamiliar. | 我主动承担了不熟悉的事情。
  - I prepared so that I could do it well. | 我为做好这件事做了准备。
  further:
  - I came away with a new skill or more confidence. | 我获得了新的能力或更多的自信。
  misconceptions:
    1: I only take on what I already know how to do. | 我只接自己已经会做的事。
  answer: I used to dread phoning strangers, so I chose to take on our customer survey, eighty calls of completely unfamiliar work. I prepared by listening to a colleague and writing out my opening. The first five were awful, and by the twentieth I was enjoying it. I came away far more confident, and now I ring before I email. | 我以前很怕给陌生人打电话，所以主动承担了完全不熟悉的客户回访，一共八十通。为了做好，我先旁听同事，又把开场白写下来做准备。头五通很狼狈，到第二十通就自如了。我因此自信多了，现在有事都是先打电话。
  follow_ups:
    2: How did you give yourself a fair chance? | 你做了什么让自己更有把握？
    3: What can you do now that you couldn't before? | 现在有什么是你以前做不到的？
- id: story-missed-target
  level: mid
  text: Tell me about a time you realised you were going to miss a target. | 讲一次你发现目标快要完不成的经历。
  scope: A number or a date that you were responsible for. | 指由你负责的指标或期限。
  hints:
  - Think of when the sums stopped adding up. | 想想哪次你一算，发现来不及了。
  - Who heard first, and what did you do with the time left? | 你先告诉了谁？剩下的时间你怎么用的？
  essential:
  - I flagged the shortfall early. | 我及早通报了差距。
  - I made a plan to recover what I could. | 我制定了尽量追回的计划。
  further:
  - I worked out why I had fallen behind. | 我分析了落后的原因。
  misconceptions:
    1: I kept reporting that all was well until the last day. | 直到最后一天我都汇报说一切正常。
  answer: Six weeks into a quarter I'd reached only a third of my enrolment target. I flagged the shortfall to my manager early, that same day. I worked out why I'd fallen behind, which was relying on one partner who had gone quiet. My recovery plan added two referral sources. I finished at ninety-two percent, and nobody was caught by surprise. | 季度过半，我的招生指标才完成三分之一。我当天就向主管及早通报了差距。我分析了落后的原因，是太依赖一个渠道，而它没了动静。于是制定了追回计划，新开两个转介绍来源。最后完成了百分之九十二，大家也都早有准备。
  follow_ups:
    1: When did your manager find out? | 上级是什么时候知道的？
    3: What had put you off course? | 是什么让你偏离了进度？
- id: story-negotiation
  level: mid
  text: Tell me about a time you negotiated an agreement. | 讲一次你通过谈判达成一致的经历。
  scope: About price, time or workload, with anyone. | 谈价格、时间或工作量都行，对象不限。
  hints:
  - Think of when the first answer was not good enough. | 想想哪次对方最初的条件你没法接受。
  - What did you know going in, and what did each side give? | 谈之前你掌握了什么？双方各让了什么？
  essential:
  - I found out what mattered to the other side. | 我弄清了对方在意什么。
  - I offered a trade that suited us both. | 我提出了对双方都有利的交换条件。
  further:
  - I knew my own limit beforehand. | 我事先明确了自己的底线。
  misconceptions:
    2: I lied about other offers to force their hand. | 我谎称有别的报价来逼对方让步。
  answer: Our training venue wanted fifteen percent more. I knew my limit beforehand, five percent, and had priced another place. By asking questions I found out that what mattered to them was empty rooms on Mondays. So I offered a trade that suited us both, moving our sessions to Mondays for a year. They kept the old price. | 培训场地要涨价百分之十五。我事先明确了底线，最多涨百分之五，也问好了另一家。聊下来我弄清对方在意的是周一场地总空着。于是我提出一个对双方都有利的交换条件，全年的课都改到周一。最后他们维持了原价。
  follow_ups:
    1: What were they really after? | 对方真正想要的是什么？
    3: At what point would you have walked away? | 到什么程度你就不谈了？
- id: story-unhappy-recipient
  level: mid
  text: Tell me about a time someone was unhappy with work you had delivered. | 讲一次你交付的成果让对方不满意的经历。
  scope: A client or a colleague, and a particular piece of work. | 对方可以是客户或同事，讲一项具体的工作。
  hints:
  - Think of something that came back to you. | 想想哪次成果被退了回来。
  - Where did your picture and theirs differ, and what happened next? | 你想的和对方想的差在哪儿？后来呢？
  essential:
  - I found out exactly what fell short of their expectations. | 我弄清了具体哪里没达到对方的预期。
  - I put the work right. | 我把工作改到位了。
  further:
  - I confirmed that they were satisfied. | 我确认了对方已经满意。
  misconceptions:
    1: I told them that they were wrong to complain. | 我告诉对方，是他们不该挑剔。
  answer: A department head called my staffing plan useless. I asked for twenty minutes and found out exactly what fell short, which was that she needed it by week, not by month. I put the work right in two days, showing her a sample first. The following week I confirmed she was satisfied, and she'd already built her schedule from it. | 一位部门负责人说我做的人力计划没法用。我约了她二十分钟，弄清了具体哪里没达到预期，她要的是按周排，我是按月排的。我先给她看了样例，两天内改到位。第二周我去确认她是否满意，她已经照着排好班了。
  follow_ups:
    1: What was the real complaint? | 对方真正不满的是什么？
    3: How did you know that the matter was closed? | 你怎么知道这件事真的解决了？
- id: story-unsupervised
  level: junior
  text: Tell me about a time you had to work with almost no supervision. | 讲一次几乎没人管你、全靠自己推进工作的经历。
  scope: Remote work, an absent manager or independent study all count. | 远程办公、上级不在或独立做课题都算。
  hints:
  - Think of a stretch when nobody checked on you. | 想想哪段时间没人过问你的工作。
  - What gave your days shape, and how did others know how it was going? | 你每天靠什么安排？别人怎么知道进展？
  essential:
  - I set my own goals and schedule. | 我自己制定了目标和日程。
  - I reported progress without being asked. | 我主动汇报了进展。
  further:
  - I knew which decisions to refer upwards. | 我分得清哪些决定需要请示。
  misconceptions:
    1: With nobody watching, I did very little. | 没人盯着，我就基本没干活。
  answer: My manager was away for six weeks soon after I joined. I set my own goals and schedule each Monday. Without being asked, I reported progress in five lines every Friday. I knew which decisions to refer upwards, so anything involving money went to her deputy. She came back to no backlog, and gave me my own accounts. | 我入职不久，主管就出差了六周。每周一我自己制定目标和日程。每周五主动汇报进展，就写五行。哪些决定需要请示我也分得清，涉及费用的都去问代管的领导。她回来时没有一件事积压，之后就让我独立负责客户了。
  follow_ups:
    2: How did people know where things stood? | 别人怎么了解你的进度？
    3: Was there anything that you didn't decide alone? | 有什么事你没有自己做主？
- id: story-adopting-tool
  level: mid
  text: Tell me about a time you brought a new tool or method into your work. | 讲一次你把新工具或新方法引入工作的经历。
  scope: One that you chose, rather than one imposed on you. | 指你自己选的，不是上面要求的。
  hints:
  - What do you use now that you didn't two years ago? | 有什么是你现在在用、两年前还不用的？
  - How did you know that it was better, and not just newer? | 你怎么知道它是真的更好，而不只是更新？
  essential:
  - I chose it to solve a real problem. | 我是为了解决实际问题才选用它的。
  - I tried it on a small scale first. | 我先做了小范围试用。
  further:
  - I helped others to use it. | 我帮助其他人用了起来。
  misconceptions:
    1: I brought it in just because it was fashionable. | 我引入它只是因为它正流行。
  answer: We kept double-booking vans on a paper chart, so I chose a shared calendar to solve that problem. I tried it on a small scale first, with two drivers for a fortnight, and simplified it after their grumbles. Then I helped the others use it, setting it up on each phone. Clashes went from three a week to almost none. | 我们用纸质表排车，老是撞车次，为了解决这个问题我选用了共享日历。先找两位司机小范围试用了两周，按他们的意见做了简化。然后帮其他人用起来，挨个在手机上设置好。冲突从每周三次降到了几乎没有。
  follow_ups:
    2: How did you check it before relying on it? | 正式用之前你是怎么验证的？
    3: Did it spread beyond you? | 后来别人也用了吗？
