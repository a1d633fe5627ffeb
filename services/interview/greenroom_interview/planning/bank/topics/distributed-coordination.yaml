provenance: model-written
name: Distributed transactions and coordination | 分布式事务与协调
areas: [distributed, backend]
terms: [distributed systems, distributed system, zookeeper, etcd, seata, 分布式, 分布式事务, 分库分表]
questions:
- id: snowflake-ids
  level: mid
  text: How does the Snowflake algorithm generate unique ids? | 雪花算法是怎么生成全局唯一 ID 的？
  scope: Many servers make ids at once. The exact bit counts do not matter. | 多台服务器同时生成，具体各占几位不用背。
  hints:
  - The number is made of several parts. | 这个数是由几段拼起来的。
  - What separates two moments, two machines, and two ids made in the same instant? | 不同的时刻、不同的机器、同一瞬间的两个 ID，各靠什么区分？
  essential:
  - An id combines a timestamp, a machine id and a sequence number. | ID 由时间戳、机器号和序列号组成。
  - A clock that moves backwards can produce duplicates. | 时钟回拨可能产生重复的 ID。
  further:
  - The ids are made locally and roughly increase over time. | ID 在本地生成，整体上随时间递增。
  - Every generator must have a distinct machine id. | 每个节点的机器号必须不同。
  misconceptions:
    3: Snowflake ids are strictly increasing across all machines. | 雪花算法生成的 ID 在所有机器之间严格递增。
  answer: An id combines a timestamp, a machine id and a sequence number. The ids are made locally and roughly increase over time. Every generator must have a distinct machine id. A clock that moves backwards can produce duplicates. So I wait or refuse when that happens. | ID 由时间戳、机器号和序列号组成。ID 在本地生成，整体上随时间递增。每个节点的机器号必须不同。时钟回拨可能产生重复的 ID。发现回拨时要等待或者报错。
  follow_ups:
    2: What does it assume about time? | 它对时间有什么依赖？会出什么问题？
    4: What could go wrong when you start many identical containers? | 同时启动很多一样的容器，可能出什么问题？
- id: eventual-consistency
  level: junior
  text: What does eventual consistency mean? | 什么是最终一致性？
  scope: Compare it with strong consistency, as in the BASE idea, and give an example. | 可以结合 BASE 理论，和强一致性对比，再举个例子。
  hints:
  - Think about what a reader sees just after a write. | 想想刚写完的那一刻，读到的是什么。
  - You change your avatar, and a friend still sees the old one. What has the system promised? | 你换了头像，朋友看到的还是旧的，系统到底承诺了什么？
  essential:
  - Copies may differ for a while but converge once updates stop. | 各副本可以暂时不一致，但更新停止后最终会一致。
  - With strong consistency, every read sees the latest completed write. | 强一致性要求每次读取都能看到最新完成的写入。
  further:
  - Eventual consistency gains availability and lower latency. | 最终一致性换来的是更高的可用性和更低的延迟。
  - It suits data such as like counts, where brief staleness is harmless. | 它适合点赞数这类短暂不准也无妨的数据。
  misconceptions:
    1: Eventual consistency allows the copies to disagree forever. | 最终一致性允许各副本永远不一致。
  answer: Copies may differ for a while but converge once updates stop. With strong consistency, every read sees the latest completed write. Eventual consistency gains availability and lower latency. It suits data such as like counts, where brief staleness is harmless. | 各副本可以暂时不一致，但更新停止后最终会一致。强一致性要求每次读取都能看到最新完成的写入。最终一致性换来的是更高的可用性和更低的延迟。它适合点赞数这类短暂不准也无妨的数据。
  follow_ups:
    3: Why would anyone accept that? | 为什么有人愿意接受这一点？
    4: For what kind of data is it good enough? | 什么样的数据这样就够了？
- id: two-phase-commit
  level: mid
  text: How does two-phase commit work across several databases? | 分布式事务的两阶段提交是怎么工作的？
  scope: I mean the classic protocol, as in XA, including its weaknesses. | 指 XA 这类经典协议，也说说它的缺点。
  hints:
  - Someone has to be in charge. | 得有一个角色来主持。
  - Think of a wedding. What is asked before anything is declared, and what if the registrar faints in between? | 想想婚礼，宣布之前要先问什么？问完之后主持人晕倒了怎么办？
  essential:
  - The coordinator first asks every participant to prepare and vote. | 协调者先让所有参与者准备并投票。
  - It commits only if all vote yes, and otherwise rolls back. | 全部同意才提交，否则全部回滚。
  further:
  - Participants hold their locks until the decision arrives. | 参与者在收到决定之前一直持有锁。
  - If the coordinator fails, prepared participants can be left blocked. | 协调者故障时，已准备的参与者可能一直阻塞。
  misconceptions:
    2: Two-phase commit needs only a majority of yes votes. | 两阶段提交只需要多数参与者同意。
  answer: The coordinator first asks every participant to prepare and vote. It commits only if all vote yes, and otherwise rolls back. It has real costs. Participants hold their locks until the decision arrives. If the coordinator fails, prepared participants can be left blocked. | 协调者先让所有参与者准备并投票。全部同意才提交，否则全部回滚。它的代价不小。参与者在收到决定之前一直持有锁。协调者故障时，已准备的参与者可能一直阻塞。
  follow_ups:
    3: Why does it hurt throughput? | 它为什么会影响吞吐量？
    4: What if the coordinator crashes between the phases? | 协调者在两个阶段之间宕机会怎样？
- id: tcc
  level: senior
  text: How does a try-confirm-cancel transaction work? | TCC 分布式事务是怎么工作的？
  scope: Use an account debit as the example. Calls may be lost, repeated or late. | 以账户扣款为例，调用可能丢失、重复或迟到。
  hints:
  - The business code provides all three steps. | 三个步骤都要由业务代码实现。
  - What happens to the balance at each step? And what if the steps arrive in the wrong order? | 每一步余额怎么变？如果这几步到达的顺序乱了呢？
  essential:
  - Try reserves the resources, such as by freezing an amount. | Try 阶段预留资源，比如冻结金额。
  - Confirm uses the reservation, and cancel releases it. | Confirm 阶段使用预留的资源，Cancel 阶段释放它。
  further:
  - Confirm and cancel must be idempotent. | Confirm 和 Cancel 都必须是幂等的。
  - A cancel with no earlier try must succeed without releasing anything. | 没执行过 Try 就收到 Cancel 时，要做空回滚。
  - A try that arrives after its cancel must be rejected. | Cancel 之后才到的 Try 必须拒绝，防止悬挂。
  misconceptions:
    2: In TCC the database undoes the work automatically. | TCC 的回滚是由数据库自动完成的。
  answer: Try reserves the resources, such as by freezing an amount. Confirm uses the reservation, and cancel releases it. Confirm and cancel must be idempotent. A cancel with no earlier try must succeed without releasing anything. A try that arrives after its cancel must be rejected. | Try 阶段预留资源，比如冻结金额。Confirm 阶段使用预留的资源，Cancel 阶段释放它。还要处理三种异常。Confirm 和 Cancel 都必须是幂等的。没执行过 Try 就收到 Cancel 时，要做空回滚。Cancel 之后才到的 Try 必须拒绝，防止悬挂。
  follow_ups:
    4: The try was lost, and a cancel arrives. What should it do? | Try 请求丢了，Cancel 请求却到了，该怎么处理？
    5: And if that try then turns up after all? | 如果那个 Try 请求后来又到了呢？
- id: zookeeper-lock
  level: mid
  text: How would you build a distributed lock with ZooKeeper? | 用 ZooKeeper 怎么实现分布式锁？
  scope: Many clients compete, and any of them may crash. | 有很多客户端竞争，任何一个都可能宕机。
  hints:
  - Think about the kinds of node that it offers. | 想想它提供了哪几种节点。
  - Think of taking a number at a bank. Who is served, and whom do you need to keep an eye on? | 想想在银行取号，轮到谁办理？你只需要盯着谁？
  essential:
  - Each client creates an ephemeral sequential node. | 每个客户端创建一个临时顺序节点。
  - The client with the lowest number holds the lock. | 序号最小的客户端获得锁。
  further:
  - Each waiter watches only the node just before its own. | 每个等待者只监听自己前面的那个节点。
  - The lock is released when the holder's session expires. | 持有者的会话过期后，锁会自动释放。
  misconceptions:
    4: A crashed holder keeps a ZooKeeper lock forever. | 持有者宕机后，ZooKeeper 的锁永远不会释放。
  answer: Each client creates an ephemeral sequential node. The client with the lowest number holds the lock. Each waiter watches only the node just before its own. That avoids waking everyone at once. The lock is released when the holder's session expires. | 每个客户端创建一个临时顺序节点。序号最小的客户端获得锁。每个等待者只监听自己前面的那个节点。这样可以避免惊群。持有者的会话过期后，锁会自动释放。
  follow_ups:
    3: How do you avoid waking a thousand waiters at once? | 怎么避免一次唤醒上千个等待者？
    4: What happens if the holder crashes? | 持有者宕机了会怎样？
- id: split-brain
  level: mid
  text: What is split brain, and how do clusters prevent it? | 什么是脑裂？集群怎么防止脑裂？
  scope: Think of a cluster that should have one leader. | 以只应该有一个主节点的集群为例。
  hints:
  - A dead node and an unreachable one look alike. | 节点是宕机了还是连不上，看起来是一样的。
  - Five nodes are cut into groups of three and two. What rule lets only one group carry on? | 五个节点被分成三个和两个，定什么规则才能只让一边继续工作？
  essential:
  - Split brain is when a partition leaves two leaders both accepting writes. | 脑裂是网络分区后出现两个主节点同时接受写入。
  - Requiring a majority lets only one side elect a leader and commit. | 要求多数派同意，就只有一边能选主和提交。
  further:
  - Increasing epoch numbers let others reject the old leader. | 递增的任期号让其他节点能拒绝旧的主节点。
  - Four nodes tolerate no more failures than three, so odd sizes are usual. | 四个节点的容错能力和三个一样，所以通常部署奇数个。
  misconceptions:
    2: Heartbeats alone are enough to prevent split brain. | 只靠心跳检测就能防止脑裂。
  answer: Split brain is when a partition leaves two leaders both accepting writes. Requiring a majority lets only one side elect a leader and commit. Increasing epoch numbers let others reject the old leader. Four nodes tolerate no more failures than three, so odd sizes are usual. | 脑裂是网络分区后出现两个主节点同时接受写入。要求多数派同意，就只有一边能选主和提交。递增的任期号让其他节点能拒绝旧的主节点。四个节点的容错能力和三个一样，所以通常部署奇数个。
  follow_ups:
    3: The old leader comes back and gives orders. What stops it? | 旧的主节点回来继续发号施令，靠什么拦住它？
    4: Is a cluster of four safer than three? | 四个节点比三个更可靠吗？
- id: scheduled-job-once
  level: junior
  text: Your service now has three instances, and its nightly job runs three times. How do you fix that? | 服务部署了三个实例后，定时任务被执行了三次，怎么解决？
  scope: The job should still run if one instance is down. | 要求某个实例挂了，任务仍然能执行。
  hints:
  - The instances do not know about each other. | 这些实例互相并不知道对方。
  - What do all three share that could pick one winner? | 三个实例有什么共用的东西，可以用来决出一个执行者？
  essential:
  - Let one instance claim each run through a shared lock or a central scheduler. | 通过分布式锁或调度中心，让每次任务只由一个实例执行。
  - Make the job idempotent in case it runs twice. | 任务本身要幂等，以防重复执行。
  further:
  - A lock inside one process cannot coordinate several instances. | 进程内的锁无法协调多个实例。
  - Record each run so that a failed one is noticed and retried. | 记录每次执行的状态，失败了才能发现并重试。
  misconceptions:
    3: An ordinary in-process lock stops the other instances too. | 加一把进程内的锁就能拦住其他实例。
  answer: A lock inside one process cannot coordinate several instances. Let one instance claim each run through a shared lock or a central scheduler. Make the job idempotent in case it runs twice. Record each run so that a failed one is noticed and retried. | 进程内的锁无法协调多个实例。通过分布式锁或调度中心，让每次任务只由一个实例执行。任务本身要幂等，以防重复执行。记录每次执行的状态，失败了才能发现并重试。
  follow_ups:
    2: What if it does run twice one night anyway? | 万一某天还是执行了两次呢？
    4: What if the chosen instance dies halfway? | 执行任务的实例中途挂了怎么办？
- id: shard-second-key
  level: senior
  text: Orders are sharded by buyer. How do you let sellers query their orders efficiently? | 订单按买家分库分表之后，卖家要查自己的订单怎么办？
  scope: There are dozens of shards, and sellers can accept a second's delay. | 有几十个分片，卖家可以接受一秒左右的延迟。
  hints:
  - Ask where one seller's orders are now. | 想想一个卖家的订单现在分布在哪里。
  - One arrangement cannot suit both readers. Must there be only one arrangement? | 一种分法照顾不了两边，数据只能有一种分法吗？
  essential:
  - Without the shard key, a query has to visit every shard. | 查询不带分片键，就得访问所有分片。
  - Keep a second copy sharded by seller, or in a search index. | 另存一份按卖家分片的数据，或者放进搜索引擎。
  further:
  - Update the copy asynchronously from the change log. | 通过变更日志异步同步这份副本。
  - Reconcile the copy against the source regularly. | 定期把副本和源数据对账。
  misconceptions:
    1: An index on the seller column avoids visiting every shard. | 给卖家字段加个索引，就不用查所有分片了。
  answer: Without the shard key, a query has to visit every shard. Keep a second copy sharded by seller, or in a search index. Update the copy asynchronously from the change log. The buyer's side stays the source of truth. Reconcile the copy against the source regularly. | 查询不带分片键，就得访问所有分片。另存一份按卖家分片的数据，或者放进搜索引擎。通过变更日志异步同步这份副本。写入仍以买家库为准。定期把副本和源数据对账。
  follow_ups:
    3: How does a new order reach the seller's view? | 新订单是怎么同步到卖家那一侧的？
    4: How would you notice if the two drifted apart? | 两边数据不一致了，你怎么发现？
- id: multi-region-active
  level: senior
  text: How would you let two distant regions both serve writes for one application? | 异地多活，两个机房都要接受写入，你会怎么设计？
  scope: They are tens of milliseconds apart, and either may fail. The main ideas are enough. | 两地延迟有几十毫秒，任何一边都可能故障，讲主要思路就行。
  hints:
  - The hard part is the data. | 难点在数据。
  - What if both sides change the same record? Could you arrange that they never do? | 两边同时改同一条记录怎么办？能不能让这种事根本不发生？
  essential:
  - Route each user to one home region that owns their writes. | 把每个用户路由到固定的机房，由它负责该用户的写入。
  - Replicate data between the regions asynchronously. | 机房之间异步复制数据。
  further:
  - Global data such as stock needs a single writer or cross-region consensus. | 库存这类全局数据需要单点写入或跨机房共识。
  - A failover can lose the writes that were not yet replicated. | 故障切换可能丢失还没同步的写入。
  misconceptions:
    4: Asynchronous replication between regions guarantees no data loss. | 机房之间异步复制可以保证数据零丢失。
  answer: Route each user to one home region that owns their writes. That avoids conflicts. Replicate data between the regions asynchronously. Global data such as stock needs a single writer or cross-region consensus. A failover can lose the writes that were not yet replicated. | 把每个用户路由到固定的机房，由它负责该用户的写入。这样就避免了写冲突。机房之间异步复制数据。库存这类全局数据需要单点写入或跨机房共识。故障切换可能丢失还没同步的写入。所以切换要经常演练。
  follow_ups:
    3: What about data that belongs to no single user? | 不属于某个用户的数据怎么办？
    4: What is at risk at the moment you switch? | 切换的那一刻有什么风险？
