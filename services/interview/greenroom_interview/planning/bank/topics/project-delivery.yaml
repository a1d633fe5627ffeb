provenance: model-written
name: Delivering projects | 项目交付
areas: [projects]
terms: [pmp, prince2, gantt, risk register, project management, milestones, 项目管理, 里程碑, 进度管理]
questions:
- id: critical-path
  level: junior
  text: What is a project's critical path, and why does it matter? | 什么是项目的关键路径？它为什么重要？
  scope: I mean the scheduling idea. A small example is welcome. | 指进度管理里的概念，可以举个小例子。
  hints:
  - Draw the tasks with arrows for what waits on what. | 把任务画出来，用箭头表示谁要等谁。
  - Two tasks each slip a day, but only one moves the end date. Why? | 两个任务都晚了一天，却只有一个影响完工日期，为什么？
  essential:
  - The critical path is the longest chain of dependent tasks. | 关键路径是相互依赖的任务中耗时最长的一条链。
  - A delay on the critical path delays the whole project. | 关键路径上的任务延误会拖延整个项目。
  further:
  - Tasks off the critical path have slack. | 非关键路径上的任务有浮动时间。
  misconceptions:
    1: The critical path is the shortest chain of tasks. | 关键路径是耗时最短的一条任务链。
  answer: The critical path is the longest chain of dependent tasks, so it sets the finish date. A delay on it delays the whole project. Tasks off the critical path have slack, so I can borrow people from them. I recheck it as work moves, because it can change. | 关键路径是相互依赖的任务中耗时最长的一条链，决定了完工日期。它上面的任务延误会拖延整个项目。非关键路径上的任务有浮动时间，可以从那里调配人手。关键路径会变化，所以要持续更新。
  follow_ups:
    3: Does every late task move the finish date? | 是不是任何任务延误都会影响完工日期？
- id: scope-creep
  level: mid
  text: Stakeholders keep adding requests in the middle of a project. How do you handle it? | 项目进行中，相关方不断追加需求，你怎么应对？
  scope: You manage the project, and its budget and date are already agreed. | 你是项目经理，预算和工期都已经定了。
  hints:
  - There are more answers than yes and no. | 除了答应和拒绝，还有别的办法。
  - What does one more request really cost, and whose decision should it be? | 多加一个需求到底要付出什么？这该由谁来决定？
  essential:
  - Assess each change's impact on time and cost. | 评估每项变更对工期和成本的影响。
  - Have the sponsor approve changes through a change process. | 通过变更流程由项目发起人审批。
  further:
  - Agree on the baseline scope in writing. | 以书面形式确认范围基线。
  - Offer trade-offs, such as deferring other work. | 提出取舍方案，比如推迟其他内容。
  misconceptions:
    1: Small requests can always be absorbed at no cost. | 小需求直接接下来，不会有任何代价。
  answer: I agree on the baseline scope in writing at the start. I assess each change's impact on time and cost. I offer trade-offs, such as deferring other work or moving the date. The sponsor approves changes through a light change process, and I update the plan for everyone. | 项目开始时，我就以书面形式确认范围基线。之后评估每项变更对工期和成本的影响。提出取舍方案，比如推迟其他内容或调整日期。再通过变更流程由项目发起人审批，并同步更新计划。
  follow_ups:
    2: Who decides whether it goes in? | 由谁来决定加不加？
    4: The request matters and the date is fixed. What do you propose? | 需求很重要，日期又不能变，你会怎么建议？
- id: late-project
  level: senior
  text: You take over a project that is badly behind schedule. What do you do? | 你接手了一个严重延期的项目，会怎么做？
  scope: You are the new project manager. Talk about your first few weeks. | 你是新接手的项目经理，讲讲头几周的做法。
  hints:
  - Ask how far you trust the current plan. | 先想想现有的计划还有多少可信。
  - If the date cannot be met, who has to choose, and between what? | 如果原定日期保不住，该由谁来做选择？有哪些可选？
  essential:
  - Establish the true status and the causes of the delay. | 摸清真实进度和延期的原因。
  - Give the sponsor honest options on scope, time and cost. | 如实向发起人提出范围、时间和成本上的可选方案。
  further:
  - Re-estimate the remaining work with the team. | 和团队一起重新估算剩余工作。
  - Track the new plan with short milestones. | 用短周期的里程碑跟踪新计划。
  misconceptions:
    2: Adding people always brings a late project back on time. | 只要加人，延期的项目就一定能赶上。
  answer: I establish the true status and the causes of the delay by looking at finished work. I re-estimate the remaining work with the team. I give the sponsor honest options on scope, time and cost, with my recommendation. Then I track the new plan with short milestones to rebuild trust. | 我先看实际交付物，摸清真实进度和延期的原因。和团队一起重新估算剩余工作。如实向发起人提出范围、时间和成本上的可选方案，并给出建议。之后用短周期的里程碑跟踪新计划，重建信任。
  follow_ups:
    2: What do you tell the sponsor? | 你会怎么向发起人汇报？
    3: Where does the new date come from? | 新的交付日期是怎么得出的？
