provenance: model-written
name: Replication and consistency | 复制与一致性
areas: [distributed, backend]
terms: [distributed systems, distributed system, raft, paxos, zookeeper, etcd, cassandra, replication, seata, 分布式, 读写分离, 主从]
questions:
- id: replication-lag
  level: junior
  text: With read replicas, a user saves a change but still sees the old value. How do you explain and fix that? | 做了读写分离后，用户刚保存完却还是看到旧值，这个问题怎么解释、怎么解决？
  scope: The save really succeeded, and no cache is involved. | 保存确实成功了，中间也没有缓存。
  hints:
  - Ask which machine handled each of the two requests. | 想想这两次请求分别落在哪台机器上。
  - A second later the value is right. What happened in that second, and who could have answered correctly? | 过一秒再刷新就对了。这一秒里发生了什么？当时谁手里有正确的值？
  essential:
  - Replication is asynchronous, so replicas lag behind the primary. | 主从复制是异步的，从库会有延迟。
  - Read from the primary just after the user's own write. | 用户刚写完时让他从主库读。
  further:
  - Synchronous replication avoids the lag but slows writes. | 同步复制可以避免延迟，但会让写入变慢。
  misconceptions:
    1: Replicas always have the latest data. | 从库的数据总是最新的。
  answer: Replication is asynchronous, so replicas lag behind the primary, and the reload reached one that had not caught up. The usual fix is to read from the primary just after the user's own write. Synchronous replication avoids the lag but slows every write, so I would keep it for data that needs it. | 主从复制是异步的，从库会有延迟，刷新的请求正好读到了还没追上的从库。常见做法是用户刚写完时让他从主库读。同步复制可以避免延迟，但会让写入变慢，只适合确有需要的数据。
  follow_ups:
    2: How could you fix it for just that user? | 怎样只针对这个用户解决问题？
    3: Why not make the write wait for every replica? | 为什么不让写入等所有从库都完成？
- id: cap
  level: mid
  text: What does the CAP theorem mean for a real design? | CAP 定理对实际的系统设计意味着什么？
  scope: Think of data replicated across machines. No proof is needed. | 针对多副本的数据系统来说，不需要证明。
  hints:
  - Think about when the choice is actually forced on you. | 想想到底在什么时候才不得不做取舍。
  - Two data centres lose contact, and a request reaches one. What are its options? | 两个机房失联了，这时一个请求到了其中一边，它有哪些选择？
  essential:
  - During a network partition, a system must choose between consistency and availability. | 发生网络分区时，系统必须在一致性和可用性之间取舍。
  further:
  - Choosing consistency means refusing some requests. | 选择一致性意味着要拒绝部分请求。
  - Choosing availability means possibly serving stale data. | 选择可用性意味着可能返回旧数据。
  - Network partitions cannot be avoided in a distributed system. | 分布式系统中网络分区无法避免。
  misconceptions:
    1: A distributed system can keep both consistency and availability during a partition. | 网络分区时系统可以同时保证一致性和可用性。
  answer: Network partitions cannot be avoided in a distributed system. During a partition, it must choose between consistency and availability. Choosing consistency means refusing some requests, which is right for a balance. Choosing availability means possibly serving stale data, which is fine for a feed. I choose per kind of data. | 分布式系统中网络分区无法避免。发生分区时，系统必须在一致性和可用性之间取舍。选择一致性意味着要拒绝部分请求，适合账户余额。选择可用性意味着可能返回旧数据，适合信息流。我会按数据类型分别选择。
  follow_ups:
    2: What does a consistent system do on the minority side of a split? | 强一致的系统在分区的少数派一侧会怎么做？
    3: What might users see in a system that stays available? | 保持可用的系统，用户可能看到什么？
- id: consistent-hashing
  level: mid
  text: What problem does consistent hashing solve, and how does it work? | 一致性哈希解决了什么问题？原理是什么？
  scope: Think of spreading keys over a group of cache servers. | 以把 key 分散到一组缓存服务器为例。
  hints:
  - Start with what goes wrong with hash modulo N. | 先想想直接对节点数取模有什么问题。
  - You go from four servers to five. Could a clock face help you decide who owns what? | 服务器从四台加到五台，能不能借助一个钟面来决定谁归谁管？
  essential:
  - Adding or removing a node moves only a small share of the keys. | 增删节点时只有少部分键需要迁移。
  - Keys and nodes are hashed onto a ring. | 键和节点都被映射到一个哈希环上。
  further:
  - A key belongs to the next node along the ring. | 键归属于环上顺时针方向的下一个节点。
  - Virtual nodes even out the load. | 虚拟节点让负载更均衡。
  misconceptions:
    1: Adding a node remaps all the keys. | 增加节点时所有的键都要重新映射。
  answer: With plain modulo hashing, changing the node count moves nearly everything. In consistent hashing, keys and nodes are hashed onto a ring. A key belongs to the next node along the ring. Adding or removing a node then moves only a small share of the keys. Virtual nodes even out the load. | 普通取模在节点数变化时几乎要迁移全部数据。一致性哈希把键和节点都映射到一个哈希环上。键归属于环上顺时针方向的下一个节点。这样增删节点时只有少部分键需要迁移。再用虚拟节点让负载更均衡。
  follow_ups:
    3: How is the owner of a key found? | 怎么确定一个键属于哪个节点？
    4: With three nodes, one gets most of the keys. What do you do? | 只有三个节点，其中一个分到了大部分键，怎么办？
- id: raft
  level: senior
  text: How does Raft keep replicas in agreement when nodes fail? | 节点故障时，Raft 是怎样让各副本保持一致的？
  scope: Assume five nodes that may crash but never lie. Leave out membership changes. | 假设有五个节点，可能宕机但不会作恶，不用讲成员变更。
  hints:
  - Split it into who is in charge and how writes spread. | 分成谁说了算和写入怎么传播两部分来讲。
  - How many nodes must agree at each step, and why does that number matter? | 每一步需要多少个节点同意？为什么是这个数？
  essential:
  - A leader is elected by a majority of votes. | 领导者由多数节点投票选出。
  - An entry is committed once a majority has stored it. | 日志被多数节点保存后才算提交。
  further:
  - Only a node with an up-to-date log can become leader. | 只有日志足够新的节点才能当选领导者。
  - Term numbers let nodes reject an old leader. | 任期号让节点可以拒绝过期的领导者。
  misconceptions:
    2: Every node must acknowledge an entry before it is committed. | 日志必须得到所有节点确认才能提交。
  answer: A leader is elected by a majority of votes, and all writes go through it. An entry of its term is committed once a majority has stored it. Only a node with an up-to-date log can become leader, so committed entries survive a failover. Term numbers let nodes reject an old leader that comes back. | 领导者由多数节点投票选出，所有写入都经过它。本任期的日志被多数节点保存后才算提交。只有日志足够新的节点才能当选领导者，所以已提交的日志不会丢。旧领导者恢复后，任期号让节点可以拒绝它。
  follow_ups:
    3: Why can a new leader not lose a committed write? | 为什么新领导者不会丢掉已提交的写入？
    4: The old leader returns after a partition. What happens? | 分区恢复后旧领导者回来了，会发生什么？
- id: saga
  level: senior
  text: How do you keep an order consistent across payment, stock and shipping services with separate databases? | 支付、库存和物流各有各的数据库，一笔订单怎样保证数据一致？
  scope: A brief inconsistency is acceptable, but a lasting one is not. | 可以接受短暂的不一致，但最终必须一致。
  hints:
  - Think about what each service can guarantee alone. | 先想想每个服务自己能保证什么。
  - The payment has already committed when the stock turns out to be gone. What now? | 支付已经提交了，才发现没有库存，接下来怎么办？
  essential:
  - A saga splits the work into local transactions. | Saga 把整个流程拆成多个本地事务。
  - If a step fails, compensating actions undo the earlier steps. | 某一步失败时，用补偿操作撤销之前的步骤。
  further:
  - Each step must be idempotent because it may be retried. | 每一步都可能重试，所以必须幂等。
  - Two-phase commit can block when the coordinator fails. | 两阶段提交在协调者故障时会阻塞。
  misconceptions:
    1: A saga gives the same isolation as one database transaction. | Saga 的隔离性和单库事务完全一样。
  answer: Two-phase commit can block when the coordinator fails, so I would use a saga. A saga splits the work into local transactions and records its progress. If a step fails, compensating actions undo the earlier steps, such as a refund. Each step must be idempotent because it may be retried. The result is eventual consistency, backed by reconciliation. | 两阶段提交在协调者故障时会阻塞，所以我会用 Saga。Saga 把整个流程拆成多个本地事务，并记录进度。某一步失败时，用退款这类补偿操作撤销之前的步骤。每一步都可能重试，所以必须幂等。这样得到的是最终一致，再用对账兜底。
  follow_ups:
    2: The payment went through but the stock is gone. What happens? | 支付成功但库存没了，怎么办？
    3: A step timed out and you cannot tell whether it ran. What then? | 某一步超时，不知道是否执行过，怎么办？
