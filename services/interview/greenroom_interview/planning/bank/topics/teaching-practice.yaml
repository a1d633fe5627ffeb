provenance: model-written
name: Teaching practice | 教学与班级管理
areas: [teaching]
terms: [classroom, curriculum, lesson planning, pupils, formative assessment, pedagogy, 课堂, 教学, 备课, 班级管理, 家校沟通, 教案]
questions:
- id: teaching-check-understanding
  level: junior
  text: In the middle of a lesson, how do you know whether everyone has understood? | 课上到一半，你怎么知道学生是不是都听懂了？
  scope: A class of thirty or more, in any subject. | 三十人以上的班级，学科不限。
  hints:
  - Think about who usually puts a hand up. | 想想平时举手的都是谁。
  - How could you see thirty answers at once, and what would you do with them? | 怎样同时看到全班的答案？看到之后怎么办？
  essential:
  - Get a response from every student, not just volunteers. | 让每个学生都作答，而不只是举手的人。
  - Adjust the teaching to what the responses show. | 根据作答情况调整教学。
  further:
  - Ask students to explain their reasoning. | 请学生说出思考过程。
  misconceptions:
    1: If nobody has a question, everyone has understood. | 没人提问就说明大家都懂了。
  answer: I get a response from every student, not just volunteers, usually one question on mini whiteboards. I ask a couple of them to explain their reasoning, because a right answer can be a guess. Then I adjust my teaching to what the responses show. If half are wrong I reteach it, and if it's three, I sit with them. | 我会让每个学生都作答，而不只是举手的人，比如出一道题，全班写好一起亮出来。再请一两个学生说出思考过程，因为答对也可能是蒙的。然后根据作答情况调整教学。错了一半就换个方法重讲，只错三五个就单独辅导。
  follow_ups:
    2: Half of them get it wrong. What now? | 有一半学生答错了，怎么办？
    3: How do you tell a lucky guess from understanding? | 你怎么分辨是蒙对的还是真懂了？
- id: teaching-new-class
  level: junior
  text: How do you set up a new class in the first few weeks? | 接手一个新班级，头几周你会怎么做？
  scope: School-age students whom you have never met. | 中小学生，你之前不认识他们。
  hints:
  - Habits form early. | 习惯是一开始养成的。
  - What should run by itself by week four, and why would they do it for you? | 到第四周，哪些事应该不用你说？学生为什么愿意听你的？
  essential:
  - Set a few clear rules and practise the routines. | 定下几条明确的规则，并练习常规。
  - Get to know each student. | 了解每一个学生。
  further:
  - Apply the rules consistently and fairly. | 始终如一、公平地执行规则。
  - Find out what they already know. | 摸清学生已有的基础。
  misconceptions:
    1: Rules need only be announced once. | 规则宣布一次就够了。
  answer: I set a few clear rules and practise the routines, even how we hand in books. I apply those rules consistently and fairly, because the second week is when they test them. Meanwhile I get to know each student, names first and then one thing they care about. A low-stakes quiz helps me find out what they already know. | 我会定下几条明确的规则，带着学生练习常规，连怎么交作业都练。规则要始终如一、公平地执行，第二周学生就会来试探。同时了解每一个学生，先记住名字，再知道他喜欢什么。还会做一次不排名的小测，摸清他们已有的基础。
  follow_ups:
    2: How do you build relationships? | 你怎么和学生建立关系？
    3: Your best student breaks a rule. What happens? | 成绩最好的学生违反了规则，怎么办？
- id: teaching-feedback
  level: junior
  text: How do you give feedback on students' work so that they actually improve? | 怎样批改作业、给反馈，才能让学生真正进步？
  scope: Regular written work, with limited time for marking. | 指日常书面作业，批改时间有限。
  hints:
  - Think about what students do when they get work back. | 想想学生拿回作业后会做什么。
  - What can they do with "good" or "try harder"? | 看到“好”或者“继续努力”，学生能做什么？
  essential:
  - Give one or two specific next steps. | 给出一两条具体的改进建议。
  - Give students time to act on the feedback. | 留出时间让学生根据反馈订正。
  further:
  - Comment on the work rather than the person. | 评价作业本身，而不是评价人。
  - Reteach common errors to the whole class. | 共性错误在全班集中讲评。
  misconceptions:
    1: A grade alone tells students how to improve. | 只给一个分数，学生就知道怎么改进了。
  answer: I give one or two specific next steps, like "back this point with a quotation". I comment on the work rather than the person. Then I give students time in class to act on the feedback, or it's never read. If twenty made the same mistake, I reteach that common error to the whole class instead of writing it twenty times. | 我会给出一两条具体的改进建议，比如“这个观点补一个例子”。评价的是作业本身，不评价人。然后在课上留出时间让学生根据反馈订正，不然评语没人看。二十个人都错的共性错误，就在全班集中讲评，不用写二十遍。
  follow_ups:
    2: What happens after you hand it back? | 作业发下去之后呢？
    4: Most of the class made the same mistake. What do you do? | 大半个班犯了同一个错，你怎么办？
- id: teaching-hard-concept
  level: junior
  text: How do you teach an abstract idea that students find hard? | 遇到抽象难懂的知识点，你会怎么教？
  scope: Pick an example from your own subject if you like. | 可以用你自己学科的例子。
  hints:
  - Start from where they are. | 从学生现有的水平出发。
  - What comes before the definition, and how do they get from watching to doing? | 讲定义之前先做什么？怎样从看你做过渡到自己做？
  essential:
  - Connect it to what students already know. | 联系学生已有的知识。
  - Move from concrete examples to the abstract idea. | 从具体的例子过渡到抽象概念。
  further:
  - Model it in small steps. | 分小步示范。
  - Withdraw support gradually as they practise. | 随着练习逐步撤去帮助。
  misconceptions:
    2: Students who can recite a definition understand it. | 能背出定义就说明理解了。
  answer: Take fractions. I connect them to what students already know, like sharing a pizza. We move from concrete examples, folding paper strips, to the abstract idea and its symbols. I model a problem in small steps, thinking aloud. Then I withdraw support gradually as they practise, so we do one together before they try alone. | 拿分数来说，我会先联系学生已有的知识，比如分蛋糕。再从折纸条这样具体的例子，过渡到抽象的概念和符号。讲例题时分小步示范，边做边说思路。然后随着练习逐步撤去帮助，先一起做，再让他们独立做。
  follow_ups:
    1: Where do you begin? | 你从哪里讲起？
    4: How do they come to do it without you? | 学生怎样做到离开你也会？
- id: teaching-unmotivated
  level: junior
  text: A quiet student has stopped trying and hands in no work. What do you do? | 一个学生不吵不闹，但不想学、也不交作业，你怎么办？
  scope: They used to do reasonably well. | 这个学生以前成绩还可以。
  hints:
  - Something has changed. | 一定有什么变了。
  - Is it can't or won't, and what would a first step back look like? | 是不会还是不愿？重新起步的第一步可以是什么？
  essential:
  - Talk privately to find the cause. | 私下谈心，了解原因。
  - Set small goals that the student can achieve. | 设定学生能够达到的小目标。
  further:
  - Recognise effort and progress. | 肯定学生的努力和进步。
  - Work with the family and other staff. | 与家长和其他老师配合。
  misconceptions:
    1: Shaming a student in front of the class motivates them. | 当众羞辱可以激发学生的上进心。
  answer: I'd talk to them privately to find the cause, which could be lost footing in the subject or trouble at home. Together we'd set small goals they can achieve, maybe three questions tonight. I'd quietly recognise effort and progress. And I'd work with the family and other staff, partly to see whether it's happening in every lesson. | 我会先私下谈心，了解原因，可能是跟不上了，也可能是家里有事。然后一起设定他能达到的小目标，比如今晚只做三道题。有一点努力和进步，我就及时肯定。同时和家长、其他老师配合，也看看是不是每门课都这样。
  follow_ups:
    2: They are weeks behind. Where do they restart? | 已经落下好几周了，从哪里补起？
    4: Who else would you involve? | 你还会找谁一起帮忙？
- id: teaching-parent-complaint
  level: mid
  text: A parent angrily says you've treated their child unfairly. How do you handle it? | 家长很生气，说你对孩子不公平，你怎么处理？
  scope: They have heard only the child's account. | 家长目前只听了孩子的说法。
  hints:
  - You both want the same thing. | 你们的目标其实是一致的。
  - Where do you talk, who speaks first, and how does it end? | 在哪里谈？谁先说？最后怎么收尾？
  essential:
  - Listen calmly to the parent in private. | 私下冷静地听家长说完。
  - Explain what happened with specific facts. | 用具体的事实说明情况。
  further:
  - Agree on a plan centred on the child. | 以孩子为中心商定办法。
  - Follow up with the parent afterwards. | 事后向家长反馈。
  misconceptions:
    1: The best place to argue your case is the parents' group chat. | 最好直接在家长群里争个明白。
  answer: I'd invite them in and listen calmly in private, since they may know something I don't. Then I'd explain what happened with specific facts, and apologise if I got any of it wrong. We'd agree on a plan centred on the child, rather than on who's right. A week later I'd follow up with the parent, ideally with good news. | 我会约家长私下谈，冷静地听他说完，也许有我不知道的情况。然后用具体的事实说明经过，我有做得不妥的就道歉。接着以孩子为中心商定办法，不纠缠谁对谁错。一周后再主动向家长反馈，最好带去一点孩子的进步。
  follow_ups:
    2: How do you give your side? | 你怎么说明自己这边的情况？
    4: Is the meeting the end of it? | 谈完就结束了吗？
- id: teaching-bullying
  level: mid
  text: You learn that one of your students is being bullied. What do you do? | 你发现班上有学生被欺凌，会怎么处理？
  scope: It is repeated, and by classmates. Give the principles. | 是同班同学所为，而且不止一次，讲处理原则就行。
  hints:
  - Think about who needs you first. | 想想谁最先需要你。
  - How do you learn the truth, who must be told, and how do you know that it has stopped? | 怎么了解真相？必须告诉谁？怎么知道真的停止了？
  essential:
  - Make sure that the bullied student is safe and supported. | 先保护并安抚被欺凌的学生。
  - Report it under the school's procedure and inform the parents. | 按学校程序上报并告知家长。
  further:
  - Speak to those involved separately and record the facts. | 分别向相关学生了解情况并记录。
  - Keep checking that it has stopped. | 持续关注，确认欺凌已经停止。
  misconceptions:
    1: Bullying is just play, and children should sort it out themselves. | 欺凌只是孩子间的打闹，让他们自己解决就好。
  answer: First I make sure the bullied student is safe and supported, and knows it isn't their fault. I speak to those involved separately, never making them confront each other, and record the facts. I report it under the school's procedure and inform the parents, so consequences are handled properly. Then I keep checking for weeks that it's stopped and hasn't just moved online. | 首先保护并安抚被欺凌的学生，告诉他这不是他的错。再分别向相关学生了解情况并记录，不让双方当面对质。按学校程序上报并告知双方家长，对欺凌者依规教育处理。之后几周持续关注，确认欺凌真的停止了，而不是转到了网上。
  follow_ups:
    3: How do you find out what happened? | 你怎么弄清事情经过？
    4: They have apologised. Is it over? | 对方道歉了，事情就算结束了吗？
- id: teaching-writing-tests
  level: mid
  text: How do you write a test that shows what students have really learned? | 怎样出一份能测出学生真实水平的试卷？
  scope: An end-of-unit test that you set yourself. | 指你自己命题的单元测验。
  hints:
  - Decide what it is for before writing questions. | 动笔出题之前，先想清楚要测什么。
  - Could someone pass by memorising, and would a colleague give the same marks? | 光靠死记硬背能过吗？换个老师批，分数会一样吗？
  essential:
  - Match the questions to the unit's learning objectives. | 让题目与单元教学目标对应。
  - Include questions that apply knowledge to new situations. | 设置在新情境中运用知识的题目。
  further:
  - Cover a range of difficulty. | 题目难度要有梯度。
  - Write the marking criteria in advance. | 事先制定评分标准。
  misconceptions:
    3: The harder a test is, the better it measures learning. | 试卷越难，越能测出学生的水平。
  answer: I match the questions to the unit's learning objectives, using a simple grid so nothing's missed. I include some that apply knowledge to new situations, or I'm only testing memory. They cover a range of difficulty, so everyone can show something. And I write the marking criteria in advance and sit the test myself, which always turns up an unclear question. | 我会先列一张双向细目表，让题目和单元教学目标对应。一定设置几道在新情境中运用知识的题，不然考的只是记忆。难度要有梯度，让每个学生都有能下手的题。评分标准事先制定好，我还会自己做一遍，总能发现表述不清的地方。
  follow_ups:
    2: How do you tell understanding from memorising? | 你怎么区分真理解和死记硬背？
    4: How do you keep the marking consistent? | 怎么保证阅卷尺度一致？
- id: teaching-group-work
  level: mid
  text: How do you organise group work so that everyone learns? | 怎样组织小组合作学习，才能让每个学生都有收获？
  scope: A twenty-minute task in an ordinary lesson. | 指常规课堂上二十分钟左右的任务。
  hints:
  - Think about how group work usually goes wrong. | 想想小组活动通常是怎么流于形式的。
  - What stops one student from doing it all? | 怎么防止一个人包办？
  essential:
  - Set a task that needs everyone's contribution. | 设计需要每个人参与才能完成的任务。
  - Hold each student accountable for the learning. | 让每个学生都对学习结果负责。
  further:
  - Keep groups small, with clear roles. | 小组人数要少，分工要明确。
  - Circulate and step in when needed. | 巡视各组，必要时介入指导。
  misconceptions:
    1: Seating students together is enough to make them collaborate. | 把学生的座位拼在一起就是合作学习了。
  answer: I set a task that needs everyone's contribution, for instance by giving each student a different source. I keep groups small, three or four, with clear roles. I hold each student accountable, so anyone might be asked to explain and everyone does the exit question alone. While they work I circulate, and step in only when needed. | 我会设计需要每个人参与才能完成的任务，比如每人拿到的材料不一样。小组人数要少，三四个人，分工明确。每个学生都要对学习结果负责，汇报人随机抽，最后的小测各做各的。活动时我巡视各组，必要时才介入指导。
  follow_ups:
    2: How do you stop someone from coasting? | 怎么防止有人搭便车？
    4: What are you doing meanwhile? | 这段时间你在做什么？
- id: teaching-remembering
  level: mid
  text: Your students understand in class but forget within weeks. What would you change? | 学生课上听懂了，过几周就忘，你会怎么改进？
  scope: You have no extra teaching time. | 课时不能增加。
  hints:
  - Think about what makes a memory last. | 想想记忆是怎样变牢固的。
  - Compare looking at something with dragging it out of your head, and once with often. | 比较一下“再看一遍”和“自己想出来”，以及一次和多次。
  essential:
  - Have students recall material from memory, as in short quizzes. | 用小测等方式让学生主动回忆。
  - Space the reviews out over time. | 把复习分散到不同的时间。
  further:
  - Mix old topics into new practice. | 在新的练习中穿插旧知识。
  - Correct errors promptly. | 及时纠正错误。
  misconceptions:
    1: Rereading notes is the most effective way to remember. | 反复看笔记是最有效的记忆方法。
  answer: I'd start each lesson with a short quiz, so students recall material from memory rather than reread it. I'd space the reviews out over time, after a day, a week and a month. Homework would mix old topics into new practice. We'd go over the answers straight away to correct errors promptly. It all takes about five minutes a lesson. | 我会在每节课开头做个小测，让学生主动回忆，而不是再看一遍。把复习分散到不同的时间，隔一天、一周、一个月各来一次。作业里在新的练习中穿插旧知识。测完马上对答案，及时纠正错误。这些每节课也就花五分钟。
  follow_ups:
    1: What would students actually do when reviewing? | 复习的时候，学生具体做什么？
    2: When would you come back to a topic? | 一个知识点你会在什么时候回头复习？
- id: teaching-unexpected-challenge
  level: junior
  text: A student points out that you've made a mistake in front of the class. What do you do? | 学生当堂指出你讲错了，你怎么办？
  scope: A mistake in the subject matter, and the student may well be right. | 是知识性的错误，学生很可能是对的。
  hints:
  - The whole class is learning from your reaction. | 全班都在看你怎么反应。
  - What do you want them to do when they are wrong themselves? | 你希望学生自己出错时怎么做？
  essential:
  - Check it, and admit the mistake openly. | 核实后坦率承认错误。
  - Correct it clearly for the whole class. | 向全班清楚地更正。
  further:
  - Praise the student for questioning. | 表扬学生敢于质疑。
  misconceptions:
    1: Admitting a mistake destroys a teacher's authority. | 承认错误会让老师失去威信。
  answer: I'd check it with them on the board, and if they're right, admit the mistake openly. I'd correct it clearly for the whole class and have them fix their notes, so nobody revises the wrong version. And I'd praise the student for questioning. I want a room where being wrong is normal, and that has to start with me. | 我会带着大家在黑板上核实一遍，确实错了就坦率承认。然后向全班清楚地更正，让大家把笔记改过来，免得记住错的。我还会表扬这个学生敢于质疑。我希望班上没人怕出错，这得从我做起。
  follow_ups:
    2: The others have already copied it down. What then? | 其他学生已经抄到笔记上了，怎么办？
    3: What do you say to that student? | 你会对这个学生说什么？
- id: teaching-coaching-teachers
  level: senior
  text: You lead a subject team. How would you help a teacher whose lessons aren't working? | 作为教研组长，你会怎样帮助一位课堂效果不好的老师？
  scope: They are willing and know the subject. | 这位老师态度认真，学科知识也没问题。
  hints:
  - Results alone won't tell you why. | 光看成绩看不出原因。
  - You could list ten faults. What would really change next week's lessons? | 你能列出十个毛病，但什么才能真正改变下周的课？
  essential:
  - Observe lessons and students' work to diagnose the problem. | 通过听课和查看学生作业来诊断问题。
  - Agree on one specific change at a time. | 每次商定一个具体的改进点。
  further:
  - Model the technique and let them practise it. | 示范做法并让对方练习。
  - Observe again and give feedback. | 再次听课并给予反馈。
  misconceptions:
    2: A long list of faults is the quickest way to improve a teacher. | 一次把所有问题都列出来，老师进步最快。
  answer: I'd observe a few lessons and look at students' work to diagnose the problem, and ask how they see it. We'd agree on one specific change at a time, say shorter explanations. I'd model the technique with my own class and let them practise it. The next week I'd observe again and give feedback on just that. | 我会先听几节课，查看学生作业来诊断问题，也问问他自己怎么看。每次只商定一个具体的改进点，比如把讲解缩短。我在自己班上示范做法，再让他试讲练习。下一周再次听课，只针对这一点给反馈。
  follow_ups:
    2: You see many problems. Where do you start? | 你看到了很多问题，从哪里入手？
    3: They agree but don't know how. What do you do? | 对方认同，但不知道怎么做，你怎么办？
