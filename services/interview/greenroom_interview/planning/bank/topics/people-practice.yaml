provenance: model-written
name: People practice | 人力资源实务
areas: [people]
terms: [human resources, recruiting, onboarding, sourcing, performance management, compensation, employee relations, 招聘, 入职, 绩效管理, 薪酬, 员工关系, 培训体系]
questions:
- id: people-intake
  level: junior
  text: A manager asks you to hire someone urgently. What do you find out before you start? | 用人部门急着要招人，启动招聘之前你要先弄清什么？
  scope: All that you have is a job title. | 你手上只有一个岗位名称。
  hints:
  - A title tells you very little. | 光有岗位名称远远不够。
  - What would make the manager reject everyone you send, or an offer fall through? | 什么会让你推的人全被否掉，或者到发 offer 时卡住？
  essential:
  - Clarify what the person must achieve in the role. | 明确这个岗位要达成什么结果。
  - Separate essential requirements from preferences. | 区分必备条件和加分项。
  further:
  - Confirm the approved headcount and pay range. | 确认编制和薪资范围已获批准。
  - Agree on the interview process and timeline. | 商定面试流程和时间表。
  misconceptions:
    2: The more requirements an advert lists, the better the hire. | 招聘要求列得越多，招到的人就越好。
  answer: I'd clarify what the person must achieve in their first year. From that we separate essential requirements from preferences, because the first wish list usually describes nobody. I confirm the headcount and pay range are approved. And we agree on the interview process and timeline, with slots in the manager's diary, since that's where urgent hires stall. | 我会先明确这个岗位第一年要达成什么结果。据此区分必备条件和加分项，因为最初那张清单往往没人符合。再确认编制和薪资范围已经获批。最后商定面试流程和时间表，先把面试官的时间约好，急招常常就卡在这儿。
  follow_ups:
    2: The manager lists fifteen requirements. What do you do? | 用人经理列了十五条要求，你怎么办？
    3: What could block the offer at the last minute? | 什么可能在最后一刻卡住 offer？
- id: people-sourcing
  level: junior
  text: Your advert brings in no suitable applicants. How else do you find candidates? | 职位发出去却收不到合适的简历，你还能怎么找人？
  scope: A specialist role with few qualified people. | 这是一个人才稀缺的专业岗位。
  hints:
  - The right people may not be looking. | 合适的人可能根本没在找工作。
  - Where do they work now, who knows them, and why would they reply? | 他们现在在哪儿？谁认识他们？他们凭什么回复你？
  essential:
  - Search for and approach people who are not job hunting. | 主动搜寻并联系没在求职的人。
  - Ask employees for referrals. | 发动员工内部推荐。
  further:
  - Personalise each message. | 为每位候选人写有针对性的消息。
  - Check the requirements and pay against the market. | 对照市场检查岗位要求和薪资。
  misconceptions:
    3: Sending everyone the same message gets the best response rate. | 给所有人群发同样的消息，回复率最高。
  answer: First I'd check our requirements and pay against the market, in case the job's the problem. Then I'd search for and approach people who aren't job hunting, starting with firms that do similar work. I personalise each message, saying why them. I'd also ask employees for referrals, and "who's the best you've worked with" gets more than a mass email. | 我会先对照市场检查岗位要求和薪资，看是不是职位本身有问题。然后从同类公司入手，主动搜寻并联系没在求职的人。每条消息都有针对性地写，说清为什么找他。同时发动员工内部推荐，当面问“你合作过最厉害的人是谁”，比群发通知管用。
  follow_ups:
    2: Who inside the company could help? | 公司内部有谁能帮上忙？
    4: Could the job itself be the trouble? | 问题会不会出在职位本身？
- id: people-onboarding
  level: junior
  text: What does good onboarding for a new employee look like? | 好的新员工入职安排应该是什么样的？
  scope: From the accepted offer to about three months in. | 从接受 offer 到入职三个月左右。
  hints:
  - Remember your own first week somewhere. | 回想一下你自己入职的第一周。
  - What do they need on day one, who do they ask, and how do they know that they're doing well? | 第一天需要什么？有问题问谁？怎么知道自己干得好不好？
  essential:
  - Have equipment, access and paperwork ready for the first day. | 入职前准备好设备、权限和手续。
  - Set clear goals for the first months. | 为头几个月设定清晰的目标。
  further:
  - Assign a buddy or mentor. | 安排伙伴或导师。
  - Check in regularly and ask for feedback. | 定期沟通并征求反馈。
  misconceptions:
    2: Onboarding is finished once the forms are signed. | 手续办完，入职工作就结束了。
  answer: Equipment, access and paperwork are ready for the first day, so they feel expected. Their manager sets clear goals for the first months, including one small early win. I assign a buddy for the questions they won't ask the boss. Then I check in regularly and ask for feedback, because doubts in week three become resignations in month four. | 入职前就把设备、权限和手续准备好，让新人觉得有人在等他。请主管为头几个月设定清晰的目标，最好有一件很快能做成的事。再安排一位导师，不好意思问领导的可以问他。之后我会定期沟通并征求反馈，第三周的疑虑不解决，第四个月就成了离职。
  follow_ups:
    2: How do they know what is expected? | 新人怎么知道公司对自己的要求？
    3: Who do they take silly questions to? | 一些琐碎的问题，新人该问谁？
- id: people-offer-declined
  level: junior
  text: Candidates keep turning down your offers. What would you do? | 候选人总是拒绝 offer，你会怎么改善？
  scope: About half of the recent offers were declined. | 最近大约一半的 offer 被拒了。
  hints:
  - Don't assume that you know why. | 别想当然地认为自己知道原因。
  - What could you have known weeks earlier, and what happens while they wait? | 有什么是几周前就能知道的？候选人等待期间又发生了什么？
  essential:
  - Ask those who declined for their reasons. | 向拒绝的候选人了解原因。
  - Discuss pay expectations and motives early. | 尽早沟通薪资期望和求职动机。
  further:
  - Shorten the process and decide quickly. | 缩短流程，尽快做决定。
  - Stay in touch until the start date. | 入职前持续保持联系。
  misconceptions:
    1: Pay is the only reason that anyone declines an offer. | 候选人拒绝 offer 的原因只有钱。
  answer: I'd ring those who declined and ask their reasons, looking for a pattern. From then on I'd discuss pay expectations and motives early, so the offer's never a surprise. I'd shorten the process and decide quickly, since good people have other options. And I'd stay in touch until the start date, because that's when counteroffers arrive. | 我会先回访拒绝的候选人，了解原因，看有没有共性。以后在初筛时就尽早沟通薪资期望和求职动机，别到最后才发现谈不拢。再缩短流程，尽快做决定，好的候选人不会一直等。入职前还要持续保持联系，原公司的挽留往往就在这时候。
  follow_ups:
    2: What would you do differently in the first call? | 第一次电话沟通时，你会有什么不同的做法？
    4: They have said yes. Can you relax? | 候选人答应了，就可以放心了吗？
- id: people-records
  level: junior
  text: How do you look after employees' personal information? | 你怎样管理和保护员工的个人信息？
  scope: Files, pay and health records. Give the principles, not local law. | 包括档案、薪资和健康信息，讲原则就行。
  hints:
  - Follow a record from start to finish. | 顺着一份资料从头到尾想一遍。
  - Should you have it at all, who sees it, and for how long? | 该不该收？谁能看？留多久？
  essential:
  - Collect only what is needed for a clear purpose. | 只为明确的目的收集必要的信息。
  - Limit access to people who need it for their work. | 只允许因工作需要的人访问。
  further:
  - Store and send it securely. | 安全地存储和传输。
  - Delete it when the retention period ends. | 保存期限届满后删除。
  misconceptions:
    2: Any manager may see any employee's file. | 任何管理者都可以查看任何员工的档案。
  answer: I collect only what's needed for a clear purpose, and tell people why. I limit access to those who need it for their work, so a manager learns someone's off sick but not the diagnosis. I store and send it securely, which means no salary sheets in group chats. And I delete it when the retention period ends. | 我只为明确的目的收集必要的信息，并告诉员工用途。只允许因工作需要的人访问，比如主管可以知道下属请了病假，但不必知道病情。存储和传输都要安全，工资表绝不发到群里。保存期限届满后就按规定删除。
  follow_ups:
    2: A manager asks to see a colleague's file. What do you say? | 有位经理想看别的同事的档案，你怎么答复？
    4: What about people who left years ago? | 离职多年的员工的资料怎么办？
- id: people-training-effect
  level: mid
  text: How do you tell whether a training programme worked? | 怎样评估一次培训有没有效果？
  scope: Say, a course for new managers. | 比如一门新任经理的课程。
  hints:
  - Enjoying it is only the start. | 学员喜欢只是第一步。
  - What should be different the next day, and three months on? | 第二天应该有什么不同？三个月后呢？
  essential:
  - Check whether behaviour on the job changed. | 考察学员在工作中的行为是否改变。
  - Compare business results with a baseline. | 把业务结果与培训前的基线比较。
  further:
  - Test what people learned. | 测试学员学到了什么。
  - Satisfaction scores alone do not show an effect. | 仅凭满意度评分不能说明效果。
  misconceptions:
    4: High satisfaction scores prove that training worked. | 满意度高就证明培训有效。
  answer: Satisfaction scores alone don't show an effect, since a good lunch can lift them. I'd test what people learned, with a role play before and after. A couple of months later I'd check whether behaviour on the job changed, by asking their teams. Then I'd compare business results like turnover with a baseline, ideally against managers not yet trained. | 仅凭满意度评分说明不了效果，午饭好吃分数都会高。我会在课前课后做情景演练，测试学员学到了什么。两三个月后问问他们的下属，考察工作中的行为是否改变。最后把离职率等业务结果和培训前的基线比较，最好再对照还没参训的经理。
  follow_ups:
    1: What would you look at after two months? | 两个月后你会看什么？
    2: What would convince the finance director? | 什么能说服财务负责人？
- id: people-performance-reviews
  level: mid
  text: How do you make performance reviews fair? | 怎样让绩效考核更公平？
  scope: Many managers are rating people in different teams. | 多位主管分别给不同团队的员工打分。
  hints:
  - Think about why people find them unfair. | 想想员工为什么觉得不公平。
  - One manager is generous, and another remembers only last month. What helps? | 有的主管手松，有的只记得上个月的事，怎么办？
  essential:
  - Agree on clear goals and criteria at the start. | 期初就商定清晰的目标和标准。
  - Calibrate ratings across managers. | 在不同主管之间校准评分。
  further:
  - Base ratings on evidence from the whole period. | 依据整个周期的事实来评分。
  - Give feedback throughout, so that results are no surprise. | 过程中持续反馈，避免结果出人意料。
  misconceptions:
    4: Feedback should be saved for the annual review. | 反馈应该留到年终考核时再给。
  answer: It starts with agreeing clear goals and criteria at the beginning of the year. Managers should give feedback throughout, so the result's no surprise. I ask them to base ratings on evidence from the whole period, not just last month. Then we calibrate ratings across managers, so your score doesn't depend on having a generous boss. | 首先是期初就商定清晰的目标和标准。过程中主管要持续反馈，别让结果出人意料。评分要依据整个周期的事实，不能只看最近一个月。最后开校准会，在不同主管之间校准评分，不能让分数取决于领导手松手紧。
  follow_ups:
    2: One manager rates everyone as excellent. What do you do? | 有位主管给所有人都打优秀，你怎么办？
    3: How do you stop the last few weeks from deciding it? | 怎么避免最近几周的表现决定全年？
- id: people-pay-bands
  level: mid
  text: How would you set pay ranges for a company that has none? | 公司还没有薪酬体系，你会怎样设计薪酬区间？
  scope: About two hundred people, whose pay was negotiated one by one. | 两百人左右，之前的工资都是一人一议。
  hints:
  - Fairness looks both inwards and outwards. | 公平有对内和对外两个方面。
  - How do you compare jobs with each other, and with other employers? | 岗位之间怎么比？和别的公司怎么比？
  essential:
  - Evaluate jobs and group them into levels. | 进行岗位评估并划分职级。
  - Benchmark each level against market data. | 对照市场数据确定各职级的薪酬水平。
  further:
  - Check current pay for unjustified gaps. | 检查现有薪酬中不合理的差距。
  - Phase in adjustments within the budget. | 在预算内分步调整。
  misconceptions:
    2: A person's previous salary is the best measure of a job's worth. | 员工上一份工作的薪资最能衡量岗位的价值。
  answer: I'd evaluate the jobs, not the people, and group them into levels. Then I'd benchmark each level against market data and set a range around where we want to sit. Placing everyone in those ranges lets me check current pay for unjustified gaps. We won't afford it all at once, so I'd phase in adjustments within the budget, worst cases first. | 我会先做岗位评估，对岗不对人，划分出职级。再对照市场数据确定各职级的薪酬水平，围绕它设区间。把现有员工套进去，就能检查出不合理的差距。一次调到位不现实，所以在预算内分步调整，差得最多的先调。
  follow_ups:
    2: Where do the actual amounts come from? | 具体的金额依据什么来定？
    3: Two people do the same job on very different pay. How would you find that? | 同岗的两个人工资差很多，你怎么发现？
- id: people-dismissal-request
  level: mid
  text: A manager wants to dismiss someone for poor performance today. What do you advise? | 业务主管想今天就辞退一名绩效差的员工，你会给什么建议？
  scope: There is no misconduct. Give good practice, as the law varies. | 员工没有违纪。各地法律不同，讲通行的做法。
  hints:
  - Slow it down a little. | 先把节奏放慢一点。
  - Would this be news to the employee, and what is on paper? | 员工本人会不会感到意外？有什么书面的东西？
  essential:
  - Check the documented evidence of poor performance. | 核实绩效不佳的书面证据。
  - Give the employee clear feedback and a fair chance to improve. | 给员工明确的反馈和合理的改进机会。
  further:
  - Follow the law, the contract and company procedure. | 遵守法律、合同和公司程序。
  - Consider training or another role. | 考虑培训或调岗。
  misconceptions:
    1: A manager's dissatisfaction is all the evidence that a fair dismissal needs. | 只要主管不满意，就足以作为辞退的依据。
  answer: I'd ask what's happened, and check the documented evidence of poor performance. Often nobody has told the employee, so I'd advise clear feedback and a fair chance to improve, with written goals. We'd consider training or another role too. If it still ends in dismissal, we follow the law, the contract and our procedure, and do it with respect. | 我会先问清情况，核实绩效不佳的书面证据。很多时候根本没人跟员工明说过，所以我建议先给明确的反馈和合理的改进机会，目标写下来。同时考虑培训或调岗。如果最后仍要解除，就严格遵守法律、合同和公司程序，也给员工留足体面。
  follow_ups:
    1: What do you ask the manager to show you? | 你会请主管拿出什么？
    4: Are there options other than dismissal? | 除了辞退还有别的选择吗？
- id: people-hiring-metrics
  level: junior
  text: How do you measure whether recruiting is going well? | 你用哪些指标衡量招聘做得好不好？
  scope: Across a year's hiring for one company. | 看一家公司全年的招聘工作。
  hints:
  - Filling the seat is not the whole story. | 把人招到还不是全部。
  - Think about speed, where people drop out, and how things look six months later. | 想想速度、人在哪一环流失，以及半年后的情况。
  essential:
  - Judge quality by new hires' performance and retention. | 用新员工的绩效和留存衡量招聘质量。
  - Track the time that it takes to fill a role. | 跟踪招聘周期。
  further:
  - Track conversion at each stage of the funnel. | 跟踪招聘漏斗各环节的转化率。
  - Compare the cost per hire across channels. | 比较各渠道的人均招聘成本。
  misconceptions:
    1: The number of resumes received is the best measure of recruiting. | 收到的简历数量是衡量招聘的最好指标。
  answer: What matters most is quality, which I judge by new hires' performance and retention after six months. I track the time it takes to fill a role, since that's what managers feel. I track conversion at each stage of the funnel to see where we lose people. And I compare cost per hire across channels before renewing any of them. | 最重要的是招聘质量，我用新员工半年后的绩效和留存来衡量。其次跟踪招聘周期，这是用人部门感受最深的。再跟踪漏斗各环节的转化率，看人是在哪一步流失的。续费之前，我还会比较各渠道的人均招聘成本。
  follow_ups:
    1: You hire fast and cheaply. Could it still be going badly? | 招得又快又省，有没有可能其实做得不好？
    3: How would you find the bottleneck? | 你怎么找到瓶颈？
- id: people-redundancies
  level: senior
  text: The company must cut a tenth of its jobs. How would you handle it? | 公司决定裁员百分之十，你会怎样组织这项工作？
  scope: Other savings are exhausted. Give the principles, as the law varies. | 其他降本办法都已用尽。各地法律不同，讲原则就行。
  hints:
  - There are those who go and those who stay. | 有走的人，也有留下的人。
  - How are people chosen, how do they hear, and what happens the day after? | 名单怎么定？怎么通知？第二天怎么办？
  essential:
  - Select roles by objective, non-discriminatory criteria. | 按客观、无歧视的标准确定名单。
  - Meet the legal duties on consultation, notice and severance. | 履行协商、通知和补偿方面的法定义务。
  further:
  - Tell each person privately and offer support. | 逐一私下告知，并提供帮助。
  - Explain the plan to the people who remain. | 向留任员工说明后续安排。
  misconceptions:
    1: Managers should simply pick whoever they like least. | 让主管挑自己最不喜欢的人就行了。
  answer: I'd take legal advice first, so we meet our duties on consultation, notice and severance. We'd select roles by objective, non-discriminatory criteria, and check who the list falls on. Each person is told privately by a prepared manager and offered support finding work. Then we explain the plan to the people who remain, including which work stops. | 我会先请法务把关，确保履行协商、通知和补偿方面的法定义务。名单按客观、无歧视的标准确定，并排查依法受保护的员工。由做过准备的主管逐一私下告知，并提供再就业帮助。之后向留任员工说明后续安排，包括哪些工作不再做。
  follow_ups:
    1: How is the list drawn up? | 名单是怎么定出来的？
    4: What about everyone else? | 没被裁的人呢？
- id: people-succession
  level: senior
  text: How would you make sure the company has successors for its key roles? | 你会怎样为关键岗位搭建人才梯队？
  scope: A growing company with no such plan yet. | 公司在成长期，目前还没有这方面的安排。
  hints:
  - Imagine three resignations tomorrow. | 假设明天有三个人辞职。
  - Which would hurt most, who could step up, and what are they missing? | 谁走了最要命？谁能顶上？他们还缺什么？
  essential:
  - Identify the roles whose loss would hurt most. | 识别出一旦空缺影响最大的岗位。
  - Assess candidates on potential as well as performance. | 从绩效和潜力两方面评估人选。
  further:
  - Develop them through stretch assignments and mentoring. | 通过挑战性任务和导师辅导来培养。
  - Review their readiness regularly. | 定期盘点继任者的准备度。
  misconceptions:
    2: The best individual performer always makes the best manager. | 业绩最好的员工一定是最好的管理者。
  answer: I'd identify the roles whose loss would hurt most, which aren't always the most senior. For each, we'd assess candidates on potential as well as performance, and ask whether they want it. We'd develop them through stretch assignments and mentoring, like covering the boss's leave. Twice a year I'd review their readiness, and plan to hire where there's nobody. | 我会先识别一旦空缺影响最大的岗位，未必都是高层。每个岗位从绩效和潜力两方面评估人选，也问问本人的意愿。再通过挑战性任务和导师辅导来培养，比如轮岗或者代理职务。每半年盘点一次继任者的准备度，实在没人的就提前从外部找。
  follow_ups:
    2: Is your top performer the obvious choice? | 业绩第一的人就是当然的人选吗？
    3: How do they become ready? | 怎样让他们具备接班的能力？
