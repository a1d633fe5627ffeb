provenance: model-written
name: Student experience | 校园经历
areas: [behavioural]
terms: [student, students, graduate, new grad, intern, internship, undergraduate, campus, 校招, 校园招聘, 应届, 应届生, 应届毕业生, 实习, 实习生, 管培生, 在校]
kind: behavioural
needs_mention: true
questions:
- id: campus-group-project
  level: junior
  text: Tell me about the part you played in a group assignment. | 讲一次小组作业，你在里面承担了什么角色？
  scope: Any course. You needn't have been the leader. | 哪门课都行，不一定要当过组长。
  hints:
  - Pick the one that you remember best. | 挑印象最深的那一次。
  - What would have been missing without you? | 如果没有你，这个作业会少了什么？
  essential:
  - I did a specific part of the work myself. | 我亲自完成了一部分具体工作。
  - I coordinated with the other members. | 我和其他组员做了协调配合。
  further:
  - We finished the assignment with a clear result. | 我们完成了作业，取得了明确的结果。
  misconceptions:
    1: The others did the work and I just added my name. | 活都是别人干的，我只是挂了个名。
  answer: Four of us had to study a local business in my second year. My part was the customer survey, which I wrote and ran myself. Our sections started to overlap, so I coordinated with the others through a shared outline and a Sunday call. We finished two days early and got the second-highest mark in the class. | 大二时我们四个人要调研一家本地企业。我负责顾客问卷，从设计到发放都是亲自完成的。后来发现大家写的内容有重复，我就建了一份共享提纲，每周日和其他组员协调一次。最后我们提前两天完成作业，成绩是全班第二。
  follow_ups:
    1: Which piece was yours alone? | 哪一部分是你独立完成的？
    2: How did the pieces come together? | 各人的部分是怎么合到一起的？
- id: campus-thesis-obstacle
  level: junior
  text: Tell me about the hardest moment in your thesis or final project. | 做毕业设计或课题时，你遇到的最大困难是什么？
  scope: Any long piece of coursework will do, even if unfinished. | 比较大的课程项目也行，还没做完的也可以。
  hints:
  - When did you doubt that you would finish? | 什么时候你怀疑过自己做不完？
  - What had gone wrong, and what did you do the next morning? | 当时哪里出了问题？第二天你做了什么？
  essential:
  - I worked out why I was stuck. | 我弄清了自己卡住的原因。
  - I tried a different approach. | 我尝试了另一种方法。
  further:
  - I got the project moving again. | 我让课题重新有了进展。
  misconceptions:
    2: I made up the data so that I could finish. | 为了交差，我编造了数据。
  answer: Six weeks before my deadline, my survey had only eleven replies. I watched two friends fill it in and worked out why I was stuck, which was that it took twenty minutes. So I tried a different approach, ten questions asked in person outside the library. That got the project moving again, and I had 140 replies in a fortnight. | 离交稿还有六周，我的问卷只收到十一份。我看着两个同学填了一遍，才弄清卡住的原因，填完要二十分钟。于是我尝试了另一种方法，压缩到十道题，去图书馆门口当面请人填。课题重新有了进展，两周就收了一百四十份。
  follow_ups:
    1: What turned out to be behind it? | 后来发现问题出在哪里？
    3: Where did the project end up? | 课题最后做得怎么样？
- id: campus-internship-lesson
  level: junior
  text: Tell me about something that surprised you in an internship or part-time job. | 实习或兼职时，有什么事和你原先想的很不一样？
  scope: Volunteering counts. One incident is enough. | 志愿服务也算，讲一件事就好。
  hints:
  - Think about your first few weeks. | 想想刚去的那几周。
  - Which habit from school did not work there? | 学校里的哪个习惯到那里行不通了？
  essential:
  - I noticed how real work differed from what I expected. | 我发现实际工作和自己的预想不同。
  - I adjusted the way I worked. | 我调整了自己的工作方式。
  further:
  - My work improved as a result. | 我的工作因此有了改善。
  misconceptions:
    2: The tasks were beneath me, so I stopped trying. | 那些活太低级，我就不好好干了。
  answer: In my internship I polished a report alone for a week, like an essay, and found my manager had needed rough numbers on day two. I noticed that real work differs from what I expected, because someone is waiting to use it. I adjusted by asking about purpose and sharing early drafts. My work improved, and the next report went straight to the client. | 实习时我像写论文一样闷头打磨了一周报告，结果主管第二天就需要一个大概的数。我发现实际工作和预想的不同，是有人等着用的。于是我调整了工作方式，先问用途，再尽早给初稿。工作因此改善了很多，下一份报告直接发给了客户。
  follow_ups:
    2: What did you do differently afterwards? | 之后你的做法有什么变化？
    3: What did your supervisor notice? | 带你的人后来怎么评价？
- id: campus-event
  level: junior
  text: Tell me about an activity you helped organise as a student. | 讲一次你在学校参与组织活动的经历。
  scope: A club, class or volunteer event of any size. | 社团、班级或志愿活动都行，规模不限。
  hints:
  - Pick one where people were counting on you. | 挑一次大家都指望着你的。
  - Take me from the first meeting to the day itself, including the wobble. | 从第一次开会讲到活动当天，中间的波折也说说。
  essential:
  - I planned the tasks that I was responsible for. | 我为自己负责的任务做了计划。
  - I solved a problem that came up. | 我解决了过程中出现的问题。
  further:
  - The activity had a concrete result. | 活动取得了具体的成效。
  misconceptions:
    1: I held the title but left the work to others. | 我只是挂个头衔，事情都丢给别人。
  answer: I helped run our department's careers evening. I was responsible for speakers, and planned my tasks backwards from the date. When one dropped out the day before, I solved the problem by ringing round recent graduates until someone said yes. The result was ninety students in the room, twice the year before, and three found internships through it. | 我参与组织过学院的就业分享会。我负责邀请嘉宾，按活动日期倒排了任务计划。前一天有位嘉宾临时来不了，我挨个给学长学姐打电话，当晚就解决了这个问题。活动成效不错，来了九十人，是上一届的两倍，还有三位同学借此找到了实习。
  follow_ups:
    2: What did not go to plan? | 有什么没按计划走？
    3: How did you judge whether it went well? | 你怎么判断活动办得好不好？
- id: campus-poor-grade
  level: junior
  text: Tell me about a time you got a much worse grade than you expected. | 讲一次你的成绩远不如预期的经历。
  scope: Any exam or assignment. I won't hold the mark against you. | 考试、作业都行，分数本身不影响评价。
  hints:
  - Think of a result that made you stop and think. | 想想哪次成绩让你认真反思过。
  - What did you see when you went back over the paper? | 回头再看那份试卷，你看出了什么？
  essential:
  - I found the reason in my own preparation. | 我从自己的准备过程中找到了原因。
  - I changed how I studied. | 我改变了学习方法。
  further:
  - My later results improved. | 我后来的成绩提高了。
  misconceptions:
    1: It was all the teacher's fault. | 这全是老师的问题。
  answer: I scraped through my first statistics exam, having felt quite confident. Going over the paper, I found the reason in my own preparation, as I'd reread notes and never solved anything unaided. I changed how I studied, doing timed problems with the book shut. My results improved, and I went from 52 to 81 in the final. | 统计学期中考试我自我感觉很好，结果差点不及格。复盘试卷后，我从自己的准备过程中找到了原因，光看笔记，从没独立做过题。我改变了学习方法，合上书限时刷题。后来成绩提高了不少，期末从六十一分到了八十八分。
  follow_ups:
    1: Why do you think it happened? | 你觉得为什么会这样？
    3: How did the next one go? | 下一次考得怎么样？
- id: campus-balance
  level: junior
  text: Tell me about a term when you had to balance your studies with another big commitment. | 讲一个你既要顾学业、又要忙别的事的学期，你是怎么平衡的？
  scope: A job, a sport or a society, for instance. | 比如实习、训练或学生工作。
  hints:
  - Think of your fullest term. | 想想你最忙的那个学期。
  - What did a week look like, and what had to give? | 那时一周是怎么过的？什么被舍掉了？
  essential:
  - I planned my time around what mattered most. | 我围绕最重要的事安排了时间。
  - I cut back on something less important. | 我减少了不太重要的事情。
  further:
  - I kept my main commitments. | 我完成了主要的任务。
  misconceptions:
    3: I skipped whatever I liked without telling anyone. | 我想不去就不去，也不跟任何人说。
  answer: In third year I worked twenty hours a week while taking five courses. I planned my time around what mattered most, putting exams and shifts in the calendar first. Something had to go, so I cut back on football and swapped shifts well before exam week. I kept my main commitments, passing everything with good marks and never missing work. | 大三上学期我一周实习三天，还有五门课。我围绕最重要的事安排时间，先把考试和实习的节点写进日历。精力有限，我就减少了社团活动，考试周也提前跟主管调了班。最后主要任务都完成了，绩点没掉，实习也没缺过勤。
  follow_ups:
    2: What did you give up? | 你放弃了什么？
    3: How did both sides turn out? | 两边最后的结果怎么样？
- id: campus-competition
  level: junior
  text: Tell me about a competition or selection that you worked hard for. | 讲一次你认真准备过的比赛或选拔。
  scope: Academic, sporting or anything else. You needn't have won. | 学科竞赛、文体比赛都行，没获奖也没关系。
  hints:
  - Pick one where the outcome mattered to you. | 挑一次你很在乎结果的。
  - What did you do in the weeks before, and what stayed with you after? | 赛前几周你做了什么？赛后留下了什么？
  essential:
  - I prepared with a clear plan. | 我按明确的计划做了准备。
  - I worked on my weakest area. | 我针对自己的薄弱环节下了功夫。
  further:
  - I learned something from the result. | 我从结果中有所收获。
  misconceptions:
    3: We only lost because the judges were biased. | 我们输了纯粹是因为评委偏心。
  answer: I entered a regional case competition last year. I prepared with a clear plan, one practice case a week for two months. My weakest area was taking questions, so I worked on it by getting classmates to grill me. We came third. I learned from that result that the winners made one point well, while we'd tried to make five. | 去年我参加了省里的案例分析大赛。我按明确的计划准备了两个月，每周练一个案例。答辩是我的薄弱环节，我就请同学轮番提问，专门下功夫。最后我们拿了第三名。这个结果给我的收获是，冠军把一个观点讲透了，而我们想讲五个。
  follow_ups:
    2: Where did most of your practice go? | 你的练习时间主要花在哪儿？
    3: What would you do differently if you entered again? | 再参加一次，你会有什么不同的做法？
- id: campus-choosing-subject
  level: junior
  text: Tell me how you made an important choice about your studies. | 讲讲你在学业上做过的一个重要选择，当时是怎么决定的？
  scope: Your subject, a specialism, or further study against work. | 比如选专业、选方向，或者考研还是就业。
  hints:
  - Think of a fork in the road. | 想想你站在岔路口的时候。
  - What did you know at first, and what tipped it? | 一开始你了解多少？最后是什么让你下了决心？
  essential:
  - I gathered information about the options. | 我收集了各个选项的信息。
  - I decided by my own interests and goals. | 我根据自己的兴趣和目标做了决定。
  further:
  - I acted on my choice. | 我为自己的选择付诸了行动。
  misconceptions:
    2: I just copied what my classmates did. | 同学怎么选我就怎么选。
  answer: Last year I had to choose between a master's and a job. I gathered information on both options by talking to five graduates and spending a summer in a lab. I decided by my own interests and goals, since I'd enjoyed practical problems far more than papers. Then I acted on that choice and found an internship, which confirmed it. | 去年我要在考研和就业之间做选择。为了收集两边的信息，我找五位学长学姐聊过，还在实验室待了一个暑假。我发现自己更喜欢解决实际问题，就根据自己的兴趣和目标决定就业。选定后我马上付诸行动，找了一份实习，也更确信没选错。
  follow_ups:
    1: How did you find out what each path was like? | 你是怎么了解每条路的真实情况的？
    2: What settled it in the end? | 最后起决定作用的是什么？
- id: campus-own-project
  level: junior
  text: Tell me about something you made or pursued outside class, just because you wanted to. | 讲一件你在课外纯粹出于兴趣做成的事。
  scope: It needn't relate to this job. | 和这个岗位无关也可以。
  hints:
  - What do you spend time on when nobody is marking it? | 没人打分的时候，你把时间花在哪儿？
  - How did it start, and how far did you take it? | 是怎么开始的？你做到了什么程度？
  essential:
  - I started it out of my own interest. | 我出于自己的兴趣主动开始做。
  - I taught myself what I needed. | 我自学了所需的东西。
  further:
  - I produced something concrete. | 我做出了具体的成果。
  misconceptions:
    1: I never do anything that does not earn credits. | 不加学分的事我从来不做。
  answer: I started a podcast about the old shops near campus, purely out of my own interest. I knew nothing about audio, so I taught myself recording and editing from tutorials and a lot of bad takes. In a year I produced twelve episodes. About six hundred people listen, and one baker still plays hers in the shop. | 我出于自己的兴趣，做了一档讲学校周边老店的播客。一开始完全不懂音频，就跟着教程自学录音和剪辑，废了不少素材。一年下来做出了十二期节目，有六百来个听众，有位面包店老板到现在还在店里放她那一期。
  follow_ups:
    2: How did you pick up the know-how? | 需要的本事你是怎么学会的？
    3: What do you have to show for it? | 最后有什么看得见的东西？
- id: campus-theory-in-practice
  level: junior
  text: Tell me about a time you used something from a course to solve a real problem. | 讲一次你用课上学的知识解决实际问题的经历。
  scope: A small everyday problem is fine. | 生活里的小问题也可以。
  hints:
  - When did a lecture turn out to be useful? | 哪堂课后来真的派上了用场？
  - Which idea was it, and where did life differ from the textbook? | 用的是哪个知识点？现实和课本哪里不一样？
  essential:
  - I applied a specific method that I had studied. | 我运用了学过的一个具体方法。
  - I adapted it to the real situation. | 我根据实际情况做了调整。
  further:
  - It helped to solve the problem. | 它帮助解决了问题。
  misconceptions:
    2: I followed the textbook even though it plainly did not fit. | 明知不适用，我还是照搬了课本。
  answer: The student café where I volunteered threw out sandwiches every day. I applied a method I'd studied, a moving average, to forecast sales. It failed in exam weeks, so I adapted it to the real situation by adding the university calendar. That helped solve the problem, and waste fell from about twenty sandwiches a day to six. | 我帮忙的校园咖啡店每天都要扔三明治。我运用课上学过的移动平均法来预测销量。一到考试周就不准，我又根据实际情况做了调整，把校历考虑进去。这帮店里解决了问题，每天的浪费从二十个降到了六个。
  follow_ups:
    2: What did the textbook not prepare you for? | 有什么是课本上没讲到的？
    3: What difference did it make? | 最后带来了什么变化？
