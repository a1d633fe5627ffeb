provenance: model-written
name: Teaching and learning | 课堂教学
areas: [teaching]
terms: [lesson, lessons, curriculum, classroom, pupils, lesson planning, 教学, 备课, 教案, 课堂, 教研]
questions:
- id: lesson-plan
  level: junior
  text: How do you plan a lesson so that you can tell it worked? | 你怎样备一节课，才能知道学生真的学会了？
  scope: Pick one ordinary lesson in your own subject. | 选你所教学科的一节常规课来说就行。
  hints:
  - Try planning backwards from the end of the lesson. | 试着从下课那一刻倒着想。
  - What should be different when they leave, and how would you know about the quiet ones? | 下课时学生应该有什么变化？那些不举手的学生，你怎么了解？
  essential:
  - Start from a clear learning objective. | 先确定明确的教学目标。
  - Check every student's understanding during the lesson. | 在课堂上检查每个学生的理解情况。
  further:
  - Build on what the students already know. | 从学生已有的知识出发。
  - Give students time to practise. | 给学生留出练习的时间。
  misconceptions:
    2: If nobody asks a question, everyone has understood. | 没有人提问就说明大家都懂了。
  answer: I start from a clear learning objective. I build on what the students already know, model the new idea and give them time to practise. During the lesson I check every student's understanding, for example with a short exit question. What I find shapes the next lesson. | 我先确定明确的教学目标。从学生已有的知识出发，示范新内容，再给学生留出练习的时间。在课堂上用小测等方式检查每个学生的理解情况。根据结果调整下一节课。
  follow_ups:
    2: How do you find out about the quiet students? | 不爱发言的学生，你怎么知道他们学会没有？
    3: How do you choose where to begin? | 你怎么确定从哪里讲起？
- id: disruptive-student
  level: mid
  text: A student keeps disrupting your class. What do you do? | 有个学生总是扰乱课堂，你会怎么做？
  scope: It is repeated talking and interrupting, and nobody is in danger. | 指反复讲话、插嘴这类情况，不涉及人身安全。
  hints:
  - Think about both the moment itself and afterwards. | 当堂和课后都想一想。
  - What does the class need to see from you, and what might the student only say without an audience? | 全班需要看到你怎样的态度？有什么话是这个学生当众不会说的？
  essential:
  - Apply clear rules calmly and consistently. | 冷静、一致地执行明确的课堂规则。
  - Talk to the student privately to find the cause. | 私下和学生谈话，了解原因。
  further:
  - Praise good behaviour. | 及时表扬好的表现。
  - Involve parents if it continues. | 问题持续时与家长沟通。
  misconceptions:
    2: Shaming the student in front of the class works best. | 当众羞辱学生最有效。
  answer: In the moment I apply clear rules calmly and consistently, and keep teaching. Later I talk to the student privately to find the cause, which may be work that is too hard. I praise good behaviour as soon as I see it. If it continues, I involve parents and colleagues in a shared plan. | 课上我会冷静、一致地执行明确的课堂规则，不中断教学。课后私下和学生谈话，了解原因，也许是听不懂。看到好的表现就及时表扬。问题持续时与家长沟通，一起制定办法。
  follow_ups:
    2: How do you find out why it happens? | 你怎么了解他这样做的原因？
    4: Nothing has changed after a month. What next? | 一个月后仍没有改善，怎么办？
- id: mixed-ability
  level: senior
  text: Attainment in your year group varies widely. How do you help everyone make progress? | 年级里学生的水平差距很大，你怎样让每个人都有进步？
  scope: Assume your usual staff and timetable, over one school year. | 假设师资和课时不变，时间是一个学年。
  hints:
  - Think about what you need to know before changing anything. | 想想动手调整之前，你需要先了解什么。
  - Picture one student who is lost and one who is bored. What does each need next week? | 设想一个听不懂的学生和一个吃不饱的学生，下周他们各需要什么？
  essential:
  - Use assessment to identify each student's gaps. | 通过测评找出每个学生的薄弱点。
  - Give struggling students scaffolding and targeted support. | 为学困生提供支架和有针对性的辅导。
  further:
  - Give advanced students deeper challenges. | 给学有余力的学生更有深度的任务。
  - Review progress and regroup regularly. | 定期评估进展并调整分组。
  misconceptions:
    2: Weaker students should simply be held to lower expectations. | 对基础差的学生降低期望就可以了。
  answer: I use assessment to identify each student's gaps. Struggling students get scaffolding and targeted support towards the same goal. Advanced students get deeper challenges rather than more of the same. With colleagues I review progress and regroup regularly, so that no group becomes a label. | 我通过测评找出每个学生的薄弱点。为学困生提供支架和有针对性的辅导，目标不降低。给学有余力的学生更有深度的任务，而不是重复刷题。再和同事定期评估进展并调整分组，避免给学生贴标签。
  follow_ups:
    3: What about those who finish early? | 很快就学会的学生怎么安排？
    4: How do you know that the support is working? | 你怎么知道辅导有效果？
