provenance: model-written
name: Pressure and change | 抗压与应变
areas: [behavioural]
kind: behavioural
questions:
- id: story-under-pressure
  level: junior
  text: Tell me about the most stressful stretch you've had and how you got through it. | 讲讲你压力最大的一段时间，你是怎么扛过来的？
  scope: At work or in your studies. Leave out anything private. | 工作或学习上的都行，隐私不用讲。
  hints:
  - Think of a time when you took the worry home. | 想想哪段时间你回到家还放不下。
  - What did you do about the work, and what about yourself? | 对事情你做了什么？对自己又做了什么？
  essential:
  - I focused on what I could control. | 我把精力放在自己能控制的事情上。
  - I did something practical to manage my stress. | 我用切实的办法调节了压力。
  further:
  - I kept my work up to standard. | 我保持了工作质量。
  misconceptions:
    2: I took my stress out on the people around me. | 我把压力都发泄到了身边的人身上。
  answer: Last winter we lost two people just as orders peaked, and I was sleeping badly. I focused on what I could control, picking three things to finish each morning. To manage my stress I walked at lunch and stopped reading messages after eight. I kept my work up to standard for those six weeks, without one customer complaint. | 去年冬天订单最多的时候走了两个人，我一度睡不好觉。我把精力放在自己能控制的事情上，每天早上只定三件必须完成的事。为了调节压力，我午休去散步，睡前不看消息。那六周我保持了工作质量，没有一起客户投诉。
  follow_ups:
    2: How did you look after yourself? | 你是怎么照顾自己的状态的？
    3: What happened to your work in that time? | 那段时间你的工作表现怎么样？
- id: story-short-notice
  level: junior
  text: Tell me about a time you had to deliver something at very short notice. | 讲一次你在很短时间内赶出一项任务的经历。
  scope: One task, with far less time than it would normally take. | 指单独一项任务，时间比平常少得多。
  hints:
  - Think of a request that made you look at the clock. | 想想哪次你一接到任务就开始看表。
  - You couldn't do it the usual way. What was different? | 按平常的做法肯定来不及，你的做法有什么不同？
  essential:
  - I worked out what was essential. | 我先弄清了哪些是必须完成的。
  - I organised the work to fit the time. | 我按现有的时间安排了工作。
  further:
  - I checked the key parts before delivering. | 我在交付前检查了关键部分。
  misconceptions:
    3: I sent it unchecked and hoped that nobody would notice. | 我没检查就交了，指望没人发现问题。
  answer: My manager asked at noon for a client briefing by four, normally two days' work. I asked what the client had to decide, and worked out that only costs and dates were essential. I organised the work to fit the time, an hour on each, reusing old slides. I checked the key figures before delivering, and the client signed that week. | 主管中午让我四点前交一份客户汇报，平时要做两天。我问了客户要决定什么，弄清必须完成的只有费用和工期两块。我按现有时间安排工作，每块一小时，版式沿用旧的。交付前我检查了关键数字，客户当周就签了字。
  follow_ups:
    1: What did you leave out? | 你省掉了哪些内容？
    3: How did you guard against mistakes? | 这么赶，你怎么防止出错？
- id: story-goalposts-moved
  level: mid
  text: Tell me about a time the goal changed when you were halfway through. | 讲一次事情做到一半，目标突然变了的经历。
  scope: A change that someone else decided. | 指别人决定的变化。
  hints:
  - Think of work that you had to tear up. | 想想哪次你不得不推倒重来。
  - What did you ask, and what became of the work already done? | 你问了些什么？已经做的那部分怎么样了？
  essential:
  - I found out why the goal had changed. | 我了解了目标变化的原因。
  - I revised my plan for the new goal. | 我按新目标调整了计划。
  further:
  - I reused what I could of the earlier work. | 我尽量利用了之前的成果。
  misconceptions:
    2: I carried on with the old plan because I had already started. | 既然已经开了头，我就还按老计划做。
  answer: I was halfway through planning a classroom course when we were told to put it online. I asked why the goal had changed, and learned that two sites couldn't spare people to travel. That afternoon I revised my plan around short videos. I reused most of the earlier exercises as quizzes, and we launched only a week late, reaching twice as many staff. | 一场线下培训我筹备到一半，突然通知改成线上。我先了解目标变化的原因，原来两个分部抽不出人出差。当天下午我就按新目标调整了计划，改做短视频。之前的练习题我尽量利用起来，改成了在线测验，最后只晚一周上线，覆盖的人数还翻了一倍。
  follow_ups:
    1: What was behind the change? | 这个变化背后是什么情况？
    3: Was your earlier effort wasted? | 之前的功夫白费了吗？
- id: story-emergency
  level: mid
  text: Tell me about a time something went badly wrong and you had to act at once. | 讲一次出了突发状况、需要你当场处理的经历。
  scope: It needn't have been dangerous, or your fault. | 不一定是危险的事，也不一定是你的责任。
  hints:
  - Think of a day that went off the rails. | 想想哪一天突然乱了套。
  - Take me through the first ten minutes, and then the next day. | 先讲最初的十分钟，再讲第二天。
  essential:
  - I acted first to limit the damage. | 我首先采取行动控制损失。
  - I told the people who needed to know. | 我通知了需要知情的人。
  further:
  - I followed up so that it would not happen again. | 我事后做了跟进，防止再次发生。
  misconceptions:
    2: I kept quiet and hoped that it would sort itself out. | 我没吭声，指望事情自己过去。
  answer: A pipe burst above our stockroom while I was opening up alone. I acted first to limit the damage, shutting off the water and keeping people out. Then I told my manager and the building's engineer. We lost only two shelves of stock. I followed up so it wouldn't happen again, and the pipes are now inspected every autumn. | 有天早上我一个人开门，库房顶上的水管爆了。我首先控制损失，关掉水阀，拦住人不让进。接着通知了主管和物业。最后只损失了两个货架的货。事后我继续跟进，防止再次发生，现在每年入冬前都会检查管道。
  follow_ups:
    2: Who did you contact? | 你联系了谁？
    3: What happened once things were calm? | 平息之后你还做了什么？
- id: story-rejection
  level: junior
  text: Tell me about a time you were turned down for something you really wanted. | 讲一次你很想争取某个机会却落选的经历。
  scope: A role, a place or an award, for instance. | 比如一个职位、名额或奖项。
  hints:
  - Think of a no that stung. | 想想哪次被拒绝让你很失落。
  - After the disappointment, what did you do with it? | 失落过后，你做了什么？
  essential:
  - I found out where I had fallen short. | 我弄清了自己的差距在哪里。
  - I worked to close the gap. | 我努力弥补了差距。
  further:
  - I tried again or found another route. | 我再次争取，或找到了别的途径。
  misconceptions:
    2: I sulked and stopped making an effort. | 我赌气，从此不再努力。
  answer: I applied to be shift leader and didn't get it, which hurt. A few days later I asked the panel where I'd fallen short, and they said I had never trained anyone. I worked to close that gap by coaching our next three starters. Eight months on I tried again, and this time I got the job. | 我竞聘组长落选了，当时挺难受。过了几天我去问评委，弄清了自己的差距，是从来没带过人。为了弥补这个差距，之后来的三个新人我都主动去带。八个月后我再次争取，这回竞聘上了。
  follow_ups:
    1: What did you learn about the reasons? | 关于落选的原因，你了解到了什么？
    3: Was that the end of it? | 这件事就到此为止了吗？
- id: story-new-surroundings
  level: junior
  text: Tell me about a time you had to settle into a completely new environment. | 讲一次你适应全新环境的经历。
  scope: A new team, school, city or country. | 新团队、新学校、新城市都可以。
  hints:
  - Think of when you last knew nobody. | 想想上一次你谁都不认识的时候。
  - What did you do in the first weeks to stop being the outsider? | 头几周你做了什么，让自己不再是外人？
  essential:
  - I learned how things were done there. | 我了解了那里的做事方式。
  - I took the initiative to get to know people. | 我主动去认识周围的人。
  further:
  - I soon began to contribute. | 我很快开始发挥作用。
  misconceptions:
    2: I kept to myself and waited for others to come to me. | 我独来独往，等着别人来找我。
  answer: I transferred to a branch in another city where I knew nobody. I spent the first week learning how things were done there, and found they settled everything face to face. I took the initiative to get to know people, having lunch with someone different each day. I soon began to contribute, and by the second month I was running the weekly schedule. | 我曾被调到外地的分公司，一个人都不认识。第一周我先了解那里的做事方式，发现大家习惯当面沟通。我主动去认识周围的人，每天约不同的同事吃午饭。我很快就开始发挥作用，第二个月已经在负责每周的排班了。
  follow_ups:
    2: How did you build relationships? | 你是怎么和大家熟起来的？
    3: When did you feel that you belonged? | 什么时候你觉得自己融入了？
- id: story-too-few-resources
  level: mid
  text: Tell me about a time you had to get something done without enough money or people. | 讲一次你在缺钱或缺人的情况下把事情做成的经历。
  scope: The shortage was resources, rather than time. | 这里缺的是资源，不是时间。
  hints:
  - Think of when the answer to your request was no. | 想想哪次你申请资源没被批准。
  - What could you not do without, and where did you get it? | 什么是无论如何不能少的？你从哪儿弄来的？
  essential:
  - I put the resources into what mattered most. | 我把资源集中在最重要的事情上。
  - I found a cheaper way or borrowed help. | 我找到了更省的办法或借到了外力。
  further:
  - I achieved the main goal. | 我实现了主要目标。
  misconceptions:
    3: I did nothing, since the budget was too small. | 预算不够，我就什么也没做。
  answer: Our open day's budget was halved a month before the date. I put what was left into what mattered most, the hands-on demonstrations, and dropped the gifts. For the venue I found a cheaper way, borrowing a partner's hall in return for a stand. We achieved the main goal, with sixty sign-ups against a target of fifty. | 开放日前一个月，预算被砍了一半。我把剩下的资源集中在最重要的现场体验上，礼品全部取消。场地我找到了更省的办法，借用合作方的大厅，回报是给他们一个展位。最后实现了主要目标，原定五十人报名，实际有六十人。
  follow_ups:
    1: What did you protect, and what did you drop? | 你保住了什么，舍掉了什么？
    2: How did you make up the shortfall? | 缺口你是怎么补上的？
- id: story-dull-work
  level: junior
  text: Tell me about a time you had to keep going with dull, repetitive work. | 讲一次你长时间做枯燥重复工作的经历。
  scope: Something that lasted days or longer. | 指持续好几天甚至更久的任务。
  hints:
  - Every job has some. Which was yours? | 每份工作都有这种时候，你的是哪一次？
  - How was the five-hundredth item as good as the first? | 做到第五百个，怎么还能和第一个一样好？
  essential:
  - I found a way to stay motivated. | 我找到了保持动力的办法。
  - I kept the quality steady. | 我保持了稳定的质量。
  further:
  - I made the work more efficient. | 我提高了这项工作的效率。
  misconceptions:
    2: It was boring, so I skipped parts of it. | 太无聊了，我就偷偷跳过了一部分。
  answer: I once had three thousand paper records to type in. I stayed motivated by setting a target for each hour and remembering that people's pay depended on them. To keep the quality steady, I rechecked ten from every hundred. I also made the work more efficient with drop-down lists, and finished two days early with only four errors found. | 我曾经要录入三千份纸质档案。为了保持动力，我给每个小时定个小目标，也提醒自己这关系到别人的工资。每录一百份我就抽查十份，保持质量稳定。我还做了下拉选项来提高效率，最后提前两天完成，复核只查出四处错。
  follow_ups:
    2: How did you stop errors creeping in? | 你怎么防止越做越马虎？
    3: Were you doing it the same way by the end? | 做到后来，方法还和一开始一样吗？
- id: story-stepping-in
  level: mid
  text: Tell me about a time you had to take over someone else's work without warning. | 讲一次你临时接手别人工作的经历。
  scope: They were away or had left, with little handover. | 对方请假或离职了，几乎没有交接。
  hints:
  - Think of a colleague's sudden absence. | 想想哪次同事突然不在。
  - How did you learn what was about to fall due, and who was waiting? | 你怎么知道哪些事快到期了、谁在等着？
  essential:
  - I quickly found out where the work stood. | 我迅速摸清了工作的现状。
  - I dealt with the most urgent items first. | 我先处理了最紧急的事项。
  further:
  - I kept the people affected informed. | 我及时向相关的人通报了情况。
  misconceptions:
    2: It was not my job, so I let it slide. | 那不是我的活，我就放着没管。
  answer: A colleague went into hospital and I inherited her twelve accounts overnight. I quickly found out where the work stood from her files and the team calendar. I dealt with the most urgent items first, two renewals due that Friday. I kept every client informed about who to call. Nothing lapsed, and she came back to a one-page summary. | 一位同事突然住院，她的十二家客户一夜之间转给了我。我翻文档和团队日历，迅速摸清了工作现状。先处理最紧急的，是周五到期的两份续约。我也及时向每家客户通报了情况，告诉他们有事找我。最后一件事都没落下，她回来时我还交了一页小结。
  follow_ups:
    1: With no handover, how did you get your bearings? | 没有交接，你是怎么理出头绪的？
    3: What did the people who relied on them hear? | 原来和对方对接的人得到了什么消息？
- id: story-team-in-uncertainty
  level: senior
  text: Tell me about a time you kept a team steady when its future was uncertain. | 讲一次前景不明、人心浮动时，你稳住团队的经历。
  scope: A reorganisation or cuts, say, which you did not control. | 比如组织调整或缩编，而且不由你决定。
  hints:
  - Think of a time when rumours were flying. | 想想传言满天飞的那段时间。
  - What did you say when you had no answers? | 自己也没有答案的时候，你是怎么说的？
  essential:
  - I was honest about what I did and did not know. | 我如实说明了自己知道和不知道的情况。
  - I gave the team clear short-term goals. | 我给团队定了清晰的短期目标。
  further:
  - I listened to each person's worries. | 我倾听了每个人的担忧。
  misconceptions:
    1: I promised that every job was safe, though I had no idea. | 我心里没底，却保证所有人都不会受影响。
  answer: During a merger, my team of eight waited three months for news. Every Monday I was honest about what I did and didn't know. I listened to each person's worries in private, and took their questions upstairs. I also gave the team clear short-term goals, two weeks at a time. We held our service levels, and only one person left. | 公司合并时，我们八个人等了三个月才有消息。每周一我都如实说明自己知道什么、不知道什么。我私下倾听每个人的担忧，再把问题带给上级。同时给团队定清晰的短期目标，两周一个。那段时间业务指标没掉，只走了一个人。
  follow_ups:
    2: How did you keep the work moving? | 你怎么让工作不停摆？
    3: How did you know how people were feeling? | 你怎么知道大家心里在想什么？
