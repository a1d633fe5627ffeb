provenance: model-written
name: Planning and running projects | 项目计划与执行
areas: [projects]
terms: [project management, pmp, prince2, scrum, agile, risk management, gantt, stakeholder management, 项目管理, 敏捷, 风险管理, 干系人, 项目计划]
questions:
- id: projects-kickoff
  level: junior
  text: What needs to be agreed before a project starts? | 项目启动之前，需要先明确哪些事？
  scope: Any project of a few months. | 以为期几个月的项目为例，类型不限。
  hints:
  - Think about what people argue over at the end. | 想想项目收尾时大家通常在争什么。
  - Why, what, who, and within which limits? | 为什么做、做什么、谁来做、有什么限制？
  essential:
  - Agree on the goal and how success will be measured. | 明确目标和成功的衡量标准。
  - Define what is in and out of scope. | 界定范围，包括做什么和不做什么。
  further:
  - Name the sponsor and each person's responsibilities. | 明确发起人和各方职责。
  - Confirm the budget and the key dates. | 确认预算和关键时间点。
  misconceptions:
    1: It saves time to start work and settle the goal later. | 先干起来、目标以后再定，这样更省时间。
  answer: First we agree on the goal and how success will be measured. Then we define what's in and out of scope, and the out list is usually the more useful. I name the sponsor and each person's responsibilities, so we know who decides. We confirm the budget and key dates, and I put it all on a page that everyone signs. | 首先要明确目标和成功的衡量标准。然后界定范围，做什么、不做什么，后者往往更有用。再明确发起人和各方职责，知道有事谁拍板。最后确认预算和关键时间点，写进项目章程让大家确认。
  follow_ups:
    2: How do you prevent "I assumed that was included"? | 怎么避免有人说“我以为这个也包括在内”？
    3: Who settles it when people disagree? | 出现分歧时由谁来定？
- id: projects-estimating
  level: junior
  text: How do you estimate how long a project will take? | 你怎样估算一个项目的工期？
  scope: The scope is known, and you have a team. | 范围已经明确，团队也到位了。
  hints:
  - Big things are hard to guess. | 越大的东西越难估。
  - Who knows best, what happened last time, and how sure can you be? | 谁最清楚？上次实际用了多久？你能有多大把握？
  essential:
  - Break the work into small tasks. | 把工作分解成小任务。
  - Get estimates from the people who will do the work. | 请实际执行的人来估算。
  further:
  - Compare with similar past projects. | 参照以往类似的项目。
  - Give a range that allows for uncertainty. | 给出考虑了不确定性的区间。
  misconceptions:
    4: A plan should assume that everything will go right. | 做计划时应该假设一切顺利。
  answer: I break the work into small tasks, a few days each, and put them in order. I get estimates from the people who'll do the work. We're all optimists, so I compare with similar past projects to see what really happened. Then I give a range that allows for uncertainty, say ten to thirteen weeks, and narrow it as we go. | 我先把工作分解成几天就能完成的小任务，排好先后。请实际执行的人来估算。人都偏乐观，所以还要参照以往类似项目实际用了多久。最后给出考虑了不确定性的区间，比如十到十三周，边做边收窄。
  follow_ups:
    3: How do you correct for optimism? | 你怎么纠正过于乐观的估计？
    4: How do you present the result? | 估算结果你会怎么报？
- id: projects-risks
  level: junior
  text: How do you manage a project's risks? | 你怎样做项目风险管理？
  scope: Things that might happen, but haven't yet. | 指可能发生、但还没发生的事。
  hints:
  - A list alone changes nothing. | 光列一张清单没有用。
  - You have thirty worries. Which get attention, and from whom? | 有三十件担心的事，先管哪些？谁来管？
  essential:
  - Rank risks by likelihood and impact. | 按发生概率和影响程度给风险排序。
  - Give each major risk a response and an owner. | 为每项重大风险制定应对措施并指定负责人。
  further:
  - Identify risks with the whole team. | 和整个团队一起识别风险。
  - Review the risks regularly. | 定期回顾风险。
  misconceptions:
    4: Risks need assessing only once, at the start. | 风险只需要在项目开始时评估一次。
  answer: I identify risks with the whole team, often by imagining we've failed and asking why. We rank them by likelihood and impact. Each major risk gets a response and an owner, so a shaky supplier means someone lines up a second. Then we review the risks regularly, ten minutes a week, because the list goes stale fast. | 我会和整个团队一起识别风险，常用的办法是假设项目已经失败，倒推原因。再按发生概率和影响程度排序。每项重大风险都有应对措施和负责人，比如供应商不稳，就有人去找备选。之后定期回顾风险，每周十分钟，不然清单很快就过时了。
  follow_ups:
    1: How do you choose which to worry about? | 你怎么决定重点关注哪些？
    4: What happens to the list in month three? | 到第三个月，这份清单还在用吗？
- id: projects-status-report
  level: junior
  text: What do you put in a weekly project status report? | 项目周报里你会写什么？
  scope: For a busy sponsor. | 读者是很忙的项目发起人。
  hints:
  - They may read only three lines. | 对方可能只看前三行。
  - What do they want to know, and what do you need from them? | 对方想知道什么？你又需要对方做什么？
  essential:
  - State whether the project is on track against the plan. | 说明项目相对计划是否正常。
  - Flag the main risks and problems honestly. | 如实指出主要风险和问题。
  further:
  - Say which decisions or help are needed. | 写明需要的决策或支持。
  - List the next milestones. | 列出接下来的里程碑。
  misconceptions:
    2: Keep the status green until you are certain of a delay. | 没确定延期之前，状态都应该报正常。
  answer: The first line states whether we're on track against the plan, for date and budget. Then I flag the main risks and problems honestly, with what we're doing about them. I say which decisions or help I need, and by when. I finish with the next milestones. It fits on one screen, and it's not a list of how busy we've been. | 第一行就说明项目相对计划是否正常，包括进度和预算。然后如实指出主要风险和问题，以及我们在怎么处理。再写明需要的决策或支持，最晚什么时候要。最后列出接下来的里程碑。一屏写完，不记流水账。
  follow_ups:
    2: A delay is possible but not certain. Does it go in? | 可能延期但还不确定，要写吗？
    3: What should the reader do after reading it? | 对方看完应该做什么？
- id: projects-agile-or-waterfall
  level: junior
  text: When would you run a project in an agile way rather than plan it all up front? | 什么情况下你会选敏捷，而不是瀑布式管理？
  scope: The general approaches, not a particular framework. | 指两种总体思路，不针对具体框架。
  hints:
  - Think about how much you know on day one. | 想想第一天你能确定多少事。
  - Compare a new app with a bridge. What does changing your mind cost? | 比较一下做新应用和修桥，改主意的代价各是多少？
  essential:
  - Agile suits uncertain or changing requirements. | 敏捷适合需求不确定或经常变化的项目。
  - Planning up front suits stable requirements and costly changes. | 瀑布式适合需求稳定、变更代价高的项目。
  further:
  - Agile delivers in small increments to get early feedback. | 敏捷通过小步交付尽早获得反馈。
  misconceptions:
    3: Agile means having no plan and no documents. | 敏捷就是不做计划、不写文档。
  answer: Agile suits uncertain or changing requirements, like a new app where nobody knows yet what users want. You deliver in small increments to get early feedback, so being wrong is cheap. Planning up front suits stable requirements and costly changes, since you can't iterate on poured concrete. Plenty of my projects mix the two, with fixed milestones and short cycles inside. | 敏捷适合需求不确定或经常变化的项目，比如一款还不知道用户要什么的新应用。它通过小步交付尽早获得反馈，错了代价也小。瀑布式适合需求稳定、变更代价高的项目，混凝土浇下去就没法迭代了。实际中我常把两者结合，里程碑固定，内部短周期推进。
  follow_ups:
    2: When is the traditional way better? | 什么时候传统方式更合适？
    3: What do short cycles buy you? | 短周期能带来什么？
- id: projects-retrospective
  level: junior
  text: How do you run a retrospective that actually changes something? | 怎样开复盘会，才能真正带来改变？
  scope: An hour with the team, after a difficult phase. | 一个不太顺利的阶段结束后，和团队开一小时的会。
  hints:
  - Think about why people hold back. | 想想大家为什么不愿意说真话。
  - What leaves the room, and who looks at it again? | 散会时带走什么？之后谁再来看？
  essential:
  - Focus on causes in the process rather than on blame. | 关注流程上的原因，而不是追究个人。
  - Agree on a few actions with owners and dates. | 商定少数几项有负责人和期限的行动。
  further:
  - Get input from everyone. | 让每个人都发表意见。
  - Check those actions at the next meeting. | 下次会议检查行动的落实情况。
  misconceptions:
    1: The purpose of a retrospective is to find who was at fault. | 复盘的目的就是找出是谁的错。
  answer: I get input from everyone by having them write before anyone talks. We focus on causes in the process rather than on blame, or people stop being honest. Then we agree on a few actions with owners and dates, two or three at most. I open the next meeting by checking those actions, which is what makes people take it seriously. | 我会让大家先写再说，保证每个人都发表意见。讨论时关注流程上的原因，而不是追究个人，不然就没人说真话了。然后商定两三项行动，都有负责人和期限。下次开会第一件事就是检查这些行动的落实情况，大家才会当真。
  follow_ups:
    3: Two people do all the talking. What do you do? | 总是那两个人在说，你怎么办？
    4: How do you stop the same points from coming up every time? | 怎么避免每次复盘都是同样的问题？
- id: projects-stakeholders
  level: mid
  text: How do you manage a project with many stakeholders who want different things? | 项目干系人很多，诉求各不相同，你怎么管理？
  scope: Several departments, none of which reports to you. | 涉及多个部门，都不归你管。
  hints:
  - They don't all need the same from you. | 他们需要你做的并不一样。
  - Who could sink the project, and who breaks a tie? | 谁能让项目黄掉？僵持时谁来拍板？
  essential:
  - Map stakeholders by influence and interest. | 按影响力和关注度分析干系人。
  - Resolve conflicts against the project's agreed goals. | 依据商定的项目目标解决冲突。
  further:
  - Tailor communication to each group. | 对不同干系人采用不同的沟通方式。
  - Take deadlocks to the sponsor for a decision. | 僵持不下时提请发起人决策。
  misconceptions:
    2: A project manager should promise every stakeholder what they want. | 项目经理应该答应每个干系人的要求。
  answer: I map the stakeholders by influence and interest, and meet the key ones to hear what they want and fear. I tailor communication to each group, weekly chats for some and a monthly note for others. When they clash, I get them together and resolve it against the project's agreed goals. A real deadlock goes to the sponsor for a decision, with options. | 我先按影响力和关注度分析干系人，关键的几位逐个去聊。对不同的人采用不同的沟通方式，有的每周面谈，有的每月一封简报。诉求冲突时把人叫到一起，依据商定的项目目标来解决。实在僵持不下，就带着备选方案提请发起人决策。
  follow_ups:
    1: How do you decide who gets your time? | 你怎么决定把时间花在谁身上？
    4: Two directors won't budge. What then? | 两位总监都不让步，怎么办？
- id: projects-earned-value
  level: mid
  text: A project has spent sixty percent of its budget and done forty percent of the work. What does that tell you? | 项目花掉了百分之六十的预算，只完成百分之四十的工作，这说明什么？
  scope: Half of the work should be done by now. Work is measured by its budgeted value. | 按计划现在应该完成一半，工作量按预算价值计算。
  hints:
  - There are two separate comparisons. | 这里有两个不同的比较。
  - Set what is done against what was spent, then against the plan. Now project forward. | 把完成量分别和花费、计划比一比，再往后推算。
  essential:
  - It is over budget, with a cost performance index of about 0.67. | 成本超支，成本绩效指数约为 0.67。
  - It is behind schedule, with a schedule performance index of 0.8. | 进度落后，进度绩效指数为 0.8。
  further:
  - At this rate it will cost about one and a half times the budget. | 照此趋势，总成本约为预算的 1.5 倍。
  - Find the cause before revising the forecast. | 修订预测之前先查明原因。
  misconceptions:
    1: It is within budget, because some of the money is left. | 钱还没花完，所以没有超支。
  answer: It's over budget, since forty over sixty gives a cost performance index of about 0.67. It's also behind schedule, with forty over fifty giving a schedule performance index of 0.8. At this rate it'll cost about one and a half times the budget. I'd find the cause before revising the forecast, because a one-off purchase is very different from slow work. | 成本超支了，四十除以六十，成本绩效指数约为 0.67。进度也落后，四十除以五十，进度绩效指数是 0.8。照这个趋势，总成本约为预算的 1.5 倍。不过修订预测之前我会先查明原因，一次性的支出和持续的效率低是两回事。
  follow_ups:
    2: What about the timetable? | 进度方面呢？
    3: Where will the cost end up? | 最终成本会是多少？
- id: projects-vendor
  level: mid
  text: Part of your project is outsourced. How do you keep the contractor on track? | 项目有一部分外包给了供应商，你怎么保证对方按时按质交付？
  scope: You can still shape the contract. | 合同条款还可以谈。
  hints:
  - '"It''s going fine" is not evidence. | 一句“进展顺利”不算证据。'
  - How is done defined, when do you first see it, and when do they get paid? | 怎样算完成？你什么时候第一次看到成果？什么时候付款？
  essential:
  - Put deliverables and acceptance criteria in the contract. | 在合同中写明交付物和验收标准。
  - Inspect real work at regular checkpoints. | 在定期的检查点查看实际成果。
  further:
  - Tie payments to accepted milestones. | 把付款与通过验收的里程碑挂钩。
  - Agree on how problems are escalated. | 约定问题的升级机制。
  misconceptions:
    2: Once work is outsourced, the risk is no longer yours. | 工作外包出去，风险就和自己无关了。
  answer: I put the deliverables and acceptance criteria in the contract, so done means the same to both of us. Payments are tied to accepted milestones. I inspect real work at regular checkpoints, because a slide saying ninety percent tells me nothing. And we agree early on how problems are escalated, with a named person on each side. | 我会在合同里写明交付物和验收标准，让双方对“完成”的理解一致。付款和通过验收的里程碑挂钩。在定期的检查点查看实际成果，汇报里的百分之九十说明不了什么。还要提前约定问题的升级机制，双方各指定一个人。
  follow_ups:
    2: They say that all is well. How do you know? | 对方说一切正常，你怎么核实？
    3: What gives them a reason to deliver? | 靠什么让对方有动力交付？
- id: projects-shared-specialist
  level: mid
  text: Another project needs your key specialist at the same time as you do. What do you do? | 另一个项目和你同时需要同一位关键人员，你怎么办？
  scope: Neither project manager is that person's boss. | 两位项目经理都不是这个人的上级。
  hints:
  - Don't leave it to the specialist. | 别把难题丢给这位同事。
  - Which of your tasks can move, and who can compare the two projects? | 你的哪些任务可以挪？谁有资格比较两个项目的轻重？
  essential:
  - Work out the effect on each project's schedule. | 评估对两个项目进度的影响。
  - Negotiate the timing with the other project manager. | 和对方项目经理协商时间安排。
  further:
  - If that fails, have leadership decide by business priority. | 协商不成时，请上级按业务优先级决定。
  - Train a backup to reduce the dependency. | 培养后备人员，降低依赖。
  misconceptions:
    2: The specialist can simply work full time on both. | 让这个人两边都全力投入就行了。
  answer: I'd work out the effect on each project's schedule, since one of us may have slack. Then I'd negotiate the timing with the other project manager, in whole weeks rather than split days. If that fails, we go together and have leadership decide by business priority. Either way I'd train a backup to reduce the dependency. | 我会先评估对两个项目进度的影响，也许有一方还有浮动时间。然后和对方项目经理协商时间安排，尽量整周地分，别把一天劈成两半。协商不成，就一起请上级按业务优先级决定。不管结果如何，我都会培养后备人员，降低依赖。
  follow_ups:
    3: Neither of you can move. What then? | 双方都挪不开，怎么办？
    4: How do you avoid this next time? | 下次怎么避免？
- id: projects-closing
  level: mid
  text: The work is finished. How do you close a project properly? | 活都干完了，项目收尾还要做哪些事？
  scope: Another team will run what you have built. | 成果将交给另一个团队运营。
  hints:
  - Finished according to whom? | “干完了”是谁说了算？
  - Who gets the phone call next month, and what is still open? | 下个月出了问题找谁？还有什么没了结？
  essential:
  - Get formal acceptance of the deliverables. | 取得对交付物的正式验收。
  - Hand over to the operating team with documents and training. | 向运营团队移交，并提供文档和培训。
  further:
  - Settle the contracts and release the team. | 结清合同并释放团队资源。
  - Record the lessons learned. | 总结经验教训。
  misconceptions:
    1: A project is closed as soon as the last task is done. | 最后一项任务做完，项目就算结束了。
  answer: I get formal acceptance of the deliverables, with any loose ends listed and owned. Then I hand over to the operating team with documents and training, and stay close for a few weeks. We record the lessons learned while people still remember. Finally I settle the contracts and release the team, and make sure they're thanked. | 先取得对交付物的正式验收，遗留问题列清楚、定好人。然后向运营团队移交，提供文档和培训，再陪跑几周。趁大家还记得，总结经验教训。最后结清合同，释放团队资源，也别忘了好好感谢大家。
  follow_ups:
    2: Who looks after it from now on? | 以后由谁来维护？
    4: How does the next project benefit? | 下一个项目怎么从中受益？
- id: projects-portfolio
  level: senior
  text: Your organisation runs too many projects at once and all of them are slow. What would you do? | 公司同时在做的项目太多，个个都很慢，你会怎么解决？
  scope: You head the project office and have the leadership's ear. | 你是项目管理办公室的负责人，能影响管理层。
  hints:
  - Working harder won't fix it. | 靠加班解决不了。
  - Does anyone see the whole picture, and what stops it from filling up again? | 有人看得到全貌吗？清理之后怎么防止再堆起来？
  essential:
  - Rank the projects by strategic value and cost. | 按战略价值和成本给项目排序。
  - Pause or stop projects to fit the real capacity. | 暂停或终止部分项目，使之与实际产能匹配。
  further:
  - Make all projects and their demands on people visible. | 把所有项目及其人力占用透明化。
  - Control how new projects are approved. | 管控新项目的立项审批。
  misconceptions:
    2: Starting more projects at once gets more of them finished sooner. | 同时启动的项目越多，完成得就越快。
  answer: First I'd make all the projects and their demands on people visible, which usually shocks everyone. With the leadership, I'd rank them by strategic value and remaining cost. Then comes the hard part, pausing or stopping projects to fit our real capacity. To keep it that way, I'd control how new ones are approved, so something finishes before something starts. | 我会先把所有项目及其人力占用透明化，这张表通常会吓大家一跳。再和管理层一起，按战略价值和剩余成本给项目排序。最难的一步是暂停或终止部分项目，使之与实际产能匹配。之后管控新项目的立项审批，做完一个再开一个。
  follow_ups:
    2: Everything is called top priority. What has to happen? | 每个项目都说自己最重要，必须怎么做？
    4: How do you stop it from creeping back? | 怎么防止问题反弹？
