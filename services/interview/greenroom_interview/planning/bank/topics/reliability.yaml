provenance: model-written
name: Releases and incidents | 发布与故障处理
areas: [operations, backend]
terms: [ci/cd, jenkins, github actions, terraform, ansible, prometheus, grafana, on call, observability, aws, 灰度发布, 持续集成, 监控告警]
questions:
- id: safe-release
  level: mid
  text: How do you release a risky change to production safely? | 怎样把一个有风险的改动安全地发布到生产环境？
  scope: It is an online service with many instances, and testing is already done. | 假设是多实例的在线服务，测试已经做完。
  hints:
  - Assume there is a bug that the tests missed. | 假设还有一个测试没发现的问题。
  - How many users would meet it, and for how long? | 会有多少用户碰到它？会持续多久？
  essential:
  - Release to a small share of traffic first. | 先对一小部分流量灰度发布。
  - Have a quick way to roll back. | 准备好快速回滚的方案。
  further:
  - Watch error rates and latency during the rollout. | 发布过程中观察错误率和延迟。
  - Keep database changes backward compatible. | 数据库变更要保持向后兼容。
  misconceptions:
    1: Passing tests makes it safe to release to everyone at once. | 测试通过就可以直接全量发布。
  answer: I release to a small share of traffic first and widen it in steps. During the rollout I watch error rates and latency against the old version. I have a quick way to roll back, such as a feature flag. Database changes stay backward compatible, so the old code still runs. | 我会先对一小部分流量灰度发布，再逐步放量。发布过程中对比旧版本，观察错误率和延迟。事先准备好快速回滚的方案，比如功能开关。数据库变更要保持向后兼容，保证旧代码还能运行。
  follow_ups:
    3: How do you decide whether to continue the rollout? | 你怎么决定是否继续放量？
    4: What if the release also changes the schema? | 如果这次发布还改了表结构呢？
- id: incident-response
  level: mid
  text: You are on call and the site is failing for many users. What do you do? | 你值班时网站大面积报错，你会怎么做？
  scope: It began minutes ago, and you do not know the cause yet. | 故障几分钟前刚开始，原因还不清楚。
  hints:
  - Think about what matters most in the first ten minutes. | 想想头十分钟里什么最重要。
  - It was fine an hour ago. What would you ask first, and must you understand it before acting? | 一小时前还是好的，你首先会问什么？一定要弄懂了才能动手吗？
  essential:
  - Restore service first, before finding the root cause. | 先恢复服务，再查根因。
  - Check recent changes and roll them back. | 检查最近的变更并回滚。
  further:
  - Keep stakeholders informed. | 及时向相关方同步进展。
  - Hold a blameless review afterwards. | 事后做不追责的复盘。
  misconceptions:
    1: Find the root cause before touching anything. | 必须先找到根因才能采取措施。
  answer: I confirm the impact and aim to restore service first, before finding the root cause. I check recent changes and roll them back, or fail over. I call in help and keep stakeholders informed at regular intervals. Afterwards we hold a blameless review, with an owner for each action. | 我先确认影响范围，原则是先恢复服务，再查根因。检查最近的变更并回滚，或者切换流量。同时请求支援，及时向相关方同步进展。事后做不追责的复盘，每项改进都落实到人。
  follow_ups:
    3: Who else needs to hear from you meanwhile? | 这期间你需要和谁沟通？
    4: What happens once it is over? | 故障恢复之后还要做什么？
- id: slos
  level: senior
  text: How would you set service level objectives and put them to use? | 你会怎样制定 SLO，并把它真正用起来？
  scope: Take one user-facing API. I mean internal objectives, not contracts. | 以一个面向用户的接口为例，指内部目标，不是合同条款。
  hints:
  - Start from what a user would call broken. | 从用户眼里什么算坏了说起。
  - If the target is 99.9%, what can you do with the remaining 0.1%? | 如果目标是 99.9%，剩下的 0.1% 可以怎么用？
  essential:
  - An SLO is a target for something users experience, such as success rate. | SLO 是针对成功率等用户可感知指标的目标。
  - The error budget is the amount of failure the SLO allows. | 错误预算是 SLO 允许的失败量。
  further:
  - Alert when the error budget is burning fast. | 错误预算消耗过快时才告警。
  - When the budget is spent, reliability work comes before features. | 预算耗尽时，稳定性工作优先于新功能。
  misconceptions:
    1: Every service should aim for 100% availability. | 每个服务都应该以 100% 可用为目标。
  answer: An SLO is a target for something users experience, such as a 99.9% success rate over a month. The error budget is the amount of failure that the SLO allows. I alert when the budget is burning fast, rather than on causes like CPU. When the budget is spent, reliability work comes before features, as agreed in advance. | SLO 是针对用户可感知指标的目标，比如每月成功率 99.9%。错误预算是 SLO 允许的失败量。我只在错误预算消耗过快时告警，而不是盯着 CPU 这类原因指标。按事先的约定，预算耗尽时稳定性工作优先于新功能。
  follow_ups:
    3: What should wake someone at night? | 什么情况值得半夜把人叫醒？
    4: The target was missed this month. What changes? | 这个月没达标，会有什么变化？
- id: backups
  level: senior
  text: How do you design backups and disaster recovery for a critical database? | 怎样为核心数据库设计备份和容灾？
  scope: Any database will do. Consider both hardware failure and human error. | 数据库类型不限，硬件故障和人为失误都要考虑。
  hints:
  - Start with what the business needs. | 先从业务的要求说起。
  - The backup job has reported success for a year. What do you still not know? | 备份任务一年来都显示成功，还有什么是你不知道的？
  essential:
  - Agree how much data loss and downtime are acceptable. | 先明确可以接受多少数据丢失和多长的停机时间。
  - Test restoring from the backups regularly. | 定期演练从备份恢复。
  further:
  - Keep backups in a separate location. | 备份要异地存放。
  - Replication is not a backup, because it copies mistakes too. | 主从复制不等于备份，因为误操作也会被同步。
  misconceptions:
    4: With replicas, backups are unnecessary. | 有了从库就不需要备份。
  answer: I first agree how much data loss and downtime are acceptable, the RPO and RTO. Replication is not a backup, because it copies mistakes too, so I take full backups plus logs for point-in-time recovery. I keep the backups in a separate location and account. We test restoring from them regularly and time it. | 先明确可以接受多少数据丢失和多长的停机时间，也就是 RPO 和 RTO。主从复制不等于备份，因为误操作也会被同步，所以要用全量备份加日志做时间点恢复。备份要异地存放，账号也要隔离。还要定期演练从备份恢复，并记录耗时。
  follow_ups:
    2: How do you know that the backups work? | 你怎么知道备份是可用的？
    4: Someone drops a table. Do the replicas save you? | 有人误删了一张表，从库能救你吗？
