provenance: model-written
name: User research and design | 用户研究与设计
areas: [design, product]
terms: [figma, usability, user research, wireframes, prototyping, design system, axure, 用户研究, 交互设计, 原型设计, 可用性测试]
questions:
- id: usability-test
  level: junior
  text: How do you run a usability test? | 怎样做一次可用性测试？
  scope: It is a small moderated study of a prototype. | 指针对原型、有主持人的小规模测试。
  hints:
  - Go through before, during and after a session. | 按测试前、测试中、测试后来讲。
  - Who is in the chair, what do you ask of them, and what do you do when they get stuck? | 请谁来？让他们做什么？他们卡住时你怎么办？
  essential:
  - Recruit participants who match the target users. | 招募符合目标用户特征的参与者。
  - Give them realistic tasks and watch without helping. | 让他们完成真实的任务，只观察不提示。
  further:
  - Ask them to think aloud. | 请他们边操作边说出想法。
  - Rank the problems found by severity. | 按严重程度给发现的问题排序。
  misconceptions:
    2: Show participants how to use the design first. | 应该先教参与者怎么使用。
  answer: I recruit about five participants who match the target users. I give them realistic tasks and watch without helping. I ask them to think aloud, so that I learn what they expected. Afterwards I rank the problems by severity, fix the worst and test again. | 我会招募五名左右符合目标用户特征的参与者。让他们完成真实的任务，我只观察不提示。请他们边操作边说出想法，了解他们的预期。结束后按严重程度给问题排序，先改最严重的再复测。
  follow_ups:
    2: A participant is stuck and asks for help. What do you do? | 参与者卡住了向你求助，你怎么办？
    4: What do you do with the findings? | 测试发现的问题你怎么处理？
- id: form-abandonment
  level: mid
  text: Most people abandon a sign-up flow. How would you redesign it? | 大部分用户在注册流程中途放弃了，你会怎么改版？
  scope: The product is live, and you can reach its data and its users. | 产品已经上线，数据和用户你都能接触到。
  hints:
  - Think about what you need to learn before drawing anything. | 想想动手画图之前要先弄清什么。
  - What would tell you where they leave, and what would tell you why? | 什么能告诉你他们在哪一步离开？什么能告诉你原因？
  essential:
  - Use funnel data to find where people drop out. | 用漏斗数据找出用户在哪一步流失。
  - Observe users to learn why they leave. | 通过观察用户了解流失的原因。
  further:
  - Remove unnecessary fields and steps. | 去掉不必要的字段和步骤。
  - Test the new design against the old one. | 用新旧方案的对比测试来验证效果。
  misconceptions:
    2: Analytics alone explain why users leave. | 只看数据就能知道用户为什么离开。
  answer: I use funnel data to find where people drop out. Then I observe users at that step to learn why they leave. Usually I remove unnecessary fields and steps, and make errors clear. I test the new design against the old one, checking that those who sign up also stay. | 我先用漏斗数据找出用户在哪一步流失。再通过观察用户了解流失的原因。通常要去掉不必要的字段和步骤，并让错误提示更清楚。最后用新旧方案的对比测试来验证效果，同时关注后续留存。
  follow_ups:
    2: You know the step. How do you learn the reason? | 知道了是哪一步，怎么弄清原因？
    4: How do you show that yours is better? | 怎么证明你的方案更好？
- id: design-system
  level: senior
  text: How would you introduce a design system across several product teams? | 怎样在多个产品团队中推行一套设计系统？
  scope: The products already exist and look inconsistent. | 这些产品都已上线，风格不统一。
  hints:
  - Think about why such efforts end up unused. | 想想这类规范为什么常常没人用。
  - Which parts would you make first, and what if they exist only in the design tool? | 你会先做哪些部分？如果它们只存在于设计稿里会怎样？
  essential:
  - Audit the existing interfaces and start with the most used components. | 先盘点现有界面，从最常用的组件做起。
  - Build it with engineers so that design and code match. | 与工程师共建，保证设计和代码一致。
  further:
  - Give it clear ownership and a way to contribute. | 明确负责人和贡献流程。
  - Measure adoption. | 持续衡量采用率。
  misconceptions:
    3: A design system needs no maintenance once published. | 设计系统发布之后就不需要维护了。
  answer: I audit the existing interfaces and start with the most used components. I build it with engineers so that design and code match, piloting with one team. It needs clear ownership and a way to contribute, or teams will fork it. I measure adoption and ask those who avoid it why. | 我会先盘点现有界面，从最常用的组件做起。与工程师共建，保证设计和代码一致，并先在一个团队试点。要明确负责人和贡献流程，否则各团队会另起炉灶。之后持续衡量采用率，了解不用的原因。
  follow_ups:
    3: A team needs a component that it lacks. What happens? | 某个团队需要的组件系统里没有，怎么办？
    4: How do you know that it is working? | 怎么判断推行是否有效？
