provenance: model-written
name: Kafka, RocketMQ and RabbitMQ | Kafka、RocketMQ 与 RabbitMQ
areas: [distributed, backend]
terms: [kafka, rocketmq, rabbitmq]
needs_mention: true
questions:
- id: kafka-concepts
  level: junior
  text: What are topics, partitions and consumer groups in Kafka? | Kafka 里的主题、分区和消费者组分别是什么？
  scope: Explain them as you would to a new colleague. | 就像给新同事介绍那样讲。
  hints:
  - Follow an order event from producer to reader. | 跟着一条订单消息，从生产者走到消费者。
  - Billing and search both want every event, and each runs three instances. How is that arranged? | 计费和搜索都要收到全部消息，又各有三个实例，这怎么安排？
  essential:
  - A topic is a named stream of messages, split into partitions. | 主题是一类消息的集合，分成多个分区。
  - Consumers in one group share the partitions between them. | 同一个组里的消费者分摊各个分区。
  further:
  - Each partition is an append-only log. | 每个分区是一份只追加的日志。
  - Different groups each read all the messages independently. | 不同的消费者组各自独立地读取全部消息。
  misconceptions:
    4: Kafka deletes a message as soon as one consumer reads it. | 消息被一个消费者读取后，Kafka 就会删除它。
  answer: A topic is a named stream of messages, split into partitions. Each partition is an append-only log. Partitions can sit on different brokers. Consumers in one group share the partitions between them. Different groups each read all the messages independently. | 主题是一类消息的集合，分成多个分区。每个分区是一份只追加的日志。分区可以分布在不同的机器上。同一个组里的消费者分摊各个分区。不同的消费者组各自独立地读取全部消息。
  follow_ups:
    3: How are messages stored within a partition? | 消息在分区里是怎么存的？
    4: What does a second group see? | 再来一个消费者组，它能读到什么？
- id: kafka-throughput
  level: mid
  text: How does Kafka achieve such high throughput? | Kafka 的吞吐量为什么这么高？
  scope: I mean the design choices, given that it stores messages on disk. | 它的消息是存在磁盘上的，说说设计上的原因。
  hints:
  - Follow the bytes through network, memory and disk. | 顺着数据经过的网络、内存和磁盘来想。
  - What access pattern do disks like, and what is wasteful about sending messages one by one? | 磁盘喜欢什么样的访问方式？消息一条一条发，浪费在哪？
  essential:
  - Kafka appends to its logs with sequential writes. | Kafka 以顺序写的方式追加日志。
  - Messages are sent in batches and can be compressed. | 消息批量发送，还可以压缩。
  further:
  - It uses the page cache and zero-copy transfer to serve reads. | 读取时利用页缓存和零拷贝。
  - Partitions spread the work across brokers. | 分区把负载分散到多台机器上并行处理。
  misconceptions:
    1: Kafka is fast because it never writes messages to disk. | Kafka 快是因为消息从不写磁盘。
  answer: Several things add up. Kafka appends to its logs with sequential writes. That is far cheaper than random access. Messages are sent in batches and can be compressed. It uses the page cache and zero-copy transfer to serve reads. Partitions spread the work across brokers. | 是几方面共同作用的结果。Kafka 以顺序写的方式追加日志。这比随机写快得多。消息批量发送，还可以压缩。读取时利用页缓存和零拷贝。分区把负载分散到多台机器上并行处理。
  follow_ups:
    3: How does the data get from the file to a consumer? | 数据是怎么从文件到达消费者的？
    4: How does it go beyond one machine's limit? | 它怎么突破单台机器的上限？
- id: kafka-isr
  level: senior
  text: How do acks and the in-sync replica set decide whether Kafka can lose a write? | Kafka 的 acks 和 ISR 是怎样决定消息会不会丢的？
  scope: Assume three replicas and a leader that may fail. Leave consumers aside. | 假设有三个副本，主副本可能宕机，不考虑消费端。
  hints:
  - Ask how many copies exist when the producer hears success. | 想想生产者收到成功时，消息有几份。
  - Both followers have fallen behind. What does waiting for all mean now? | 两个从副本都掉队了，这时等待全部确认意味着什么？
  essential:
  - The in-sync set holds the replicas that are keeping up with the leader. | ISR 是与主副本保持同步的副本集合。
  - With acks set to all, a write waits for every in-sync replica. | acks 设为 all 时，写入要等所有同步副本确认。
  further:
  - A minimum in-sync count rejects writes when too few replicas remain. | 设置最小同步副本数后，副本不够时会拒绝写入。
  - Electing an out-of-sync replica as leader can lose acknowledged messages. | 让不同步的副本当选主副本，可能丢失已确认的消息。
  misconceptions:
    2: Acks set to all always waits for every configured replica. | acks 设为 all 就一定会等配置的全部副本确认。
  answer: The in-sync set holds the replicas that are keeping up with the leader. With acks set to all, a write waits for every in-sync replica. A minimum in-sync count rejects writes when too few replicas remain. Electing an out-of-sync replica as leader can lose acknowledged messages. | ISR 是与主副本保持同步的副本集合。acks 设为 all 时，写入要等所有同步副本确认。设置最小同步副本数后，副本不够时会拒绝写入。三副本时我会设成二。让不同步的副本当选主副本，可能丢失已确认的消息。
  follow_ups:
    3: What if only the leader is left in that set? | 如果这个集合里只剩主副本呢？
    4: What if no up-to-date replica is alive? | 如果同步的副本全都挂了呢？
- id: kafka-rebalance
  level: mid
  text: What is a consumer rebalance in Kafka, and why can it hurt? | 什么是 Kafka 的重平衡？它有什么影响？
  scope: Think of a consumer group that rebalances more often than you would like. | 设想一个消费者组频繁发生重平衡。
  hints:
  - Think about what must happen when the group changes. | 想想组里的成员变了，必须做什么。
  - A consumer spends ten minutes on one batch. What does the group conclude? | 某个消费者处理一批消息花了十分钟，组里会怎么认为？
  essential:
  - A rebalance reassigns partitions when consumers join or leave. | 重平衡是在消费者加入或离开时重新分配分区。
  - Consumption of the affected partitions pauses during a rebalance. | 重平衡期间，受影响的分区会暂停消费。
  further:
  - Processing that exceeds the poll interval gets a consumer removed. | 处理时间超过拉取间隔的上限，消费者会被踢出组。
  - Messages with uncommitted offsets are processed again. | 位移还没提交的消息会被重复消费。
  misconceptions:
    1: A rebalance moves partition data between consumers' disks. | 重平衡会在消费者的磁盘之间搬运分区数据。
  answer: A rebalance reassigns partitions when consumers join or leave. Consumption of the affected partitions pauses during a rebalance. Messages with uncommitted offsets are processed again. Processing that exceeds the poll interval gets a consumer removed. Smaller batches help with that. | 重平衡是在消费者加入或离开时重新分配分区。重平衡期间，受影响的分区会暂停消费。位移还没提交的消息会被重复消费。处理时间超过拉取间隔的上限，消费者会被踢出组。调小每批的数量可以缓解。
  follow_ups:
    3: Nothing crashed or was deployed. Why might it still happen? | 没有宕机也没有发布，为什么还会发生？
    4: What happens to a batch that was half done? | 处理到一半的那批消息会怎样？
- id: kafka-offsets
  level: junior
  text: How does a Kafka consumer know where to resume after a restart? | Kafka 消费者重启后，怎么知道从哪里继续消费？
  scope: Take an ordinary consumer group. | 以普通的消费者组为例。
  hints:
  - Think of a bookmark. | 想想书签。
  - What marks the place, who keeps it, and when do you move it? | 用什么标记位置？由谁保存？什么时候往后挪？
  essential:
  - Each message has an offset within its partition. | 每条消息在分区里都有一个位移。
  - The group commits its offset for each partition and resumes from there. | 消费者组按分区提交位移，重启后从那里继续。
  further:
  - Committed offsets are stored in an internal Kafka topic. | 提交的位移保存在 Kafka 的内部主题里。
  - Resetting the offset replays messages that are still retained. | 重置位移可以重新消费仍然保留着的消息。
  misconceptions:
    2: An ordinary consumer group records an acknowledgement for each message separately. | 普通的消费者组会为每条消息单独记录确认状态。
  answer: Each message has an offset within its partition. The group commits its offset for each partition and resumes from there. Committed offsets are stored in an internal Kafka topic. So moving to another machine loses nothing. Resetting the offset replays messages that are still retained. | 每条消息在分区里都有一个位移。消费者组按分区提交位移，重启后从那里继续。提交的位移保存在 Kafka 的内部主题里。所以换机器也不影响。重置位移可以重新消费仍然保留着的消息。
  follow_ups:
    3: The consumer's machine is replaced. Why is its place not lost? | 消费者换了一台机器，进度为什么不会丢？
    4: How would you reprocess yesterday's messages? | 想把昨天的消息重新处理一遍，怎么做？
- id: kafka-exactly-once
  level: senior
  text: What does exactly-once really cover in Kafka? | Kafka 的精确一次语义，到底保证了什么？
  scope: Think of a service that reads a topic, writes to another and also updates MySQL. | 设想一个服务读一个主题、写另一个主题，同时还更新 MySQL。
  hints:
  - It is made of two separate features. | 它是由两个不同的特性组成的。
  - How does a broker recognise a resend? And which of your three actions can Kafka control? | 服务端怎么认出重发的消息？这三个动作里，哪些是 Kafka 管得着的？
  essential:
  - The idempotent producer uses sequence numbers to drop duplicate retries. | 幂等生产者用序列号去掉重试产生的重复消息。
  - Transactions commit output messages and consumed offsets atomically. | 事务把输出的消息和消费位移原子地一起提交。
  further:
  - Consumers must read committed data to skip aborted messages. | 消费者要设为读已提交，才能跳过被中止的消息。
  - Writes to outside systems are not covered and need their own idempotency. | 对外部系统的写入不在保证范围内，需要自己做幂等。
  misconceptions:
    4: Kafka transactions also make database writes happen exactly once. | Kafka 事务也能保证数据库写入只发生一次。
  answer: It covers work that stays inside Kafka. The idempotent producer uses sequence numbers to drop duplicate retries. Transactions commit output messages and consumed offsets atomically. Consumers must read committed data to skip aborted messages. Writes to outside systems are not covered and need their own idempotency. | 它只管 Kafka 内部的读写。幂等生产者用序列号去掉重试产生的重复消息。事务把输出的消息和消费位移原子地一起提交。消费者要设为读已提交，才能跳过被中止的消息。对外部系统的写入不在保证范围内，需要自己做幂等。
  follow_ups:
    3: What must downstream readers do? | 下游的消费者需要做什么？
    4: What about the MySQL update? | 那对 MySQL 的更新呢？
- id: rocketmq-transactions
  level: senior
  text: How do RocketMQ's transactional messages work? | RocketMQ 的事务消息是怎么实现的？
  scope: The producer must update its database and send a message, and it may crash. | 生产者既要更新数据库又要发消息，中途可能宕机。
  hints:
  - The message is sent before it is certain. | 消息在结果确定之前就发出去了。
  - The broker holds something that nobody may see yet, and the producer goes silent. What can it do? | 服务端存着一条还不能给人看的消息，生产者却没了回音，它能怎么办？
  essential:
  - The producer first sends a half message that consumers cannot see. | 生产者先发送一条消费者看不到的半消息。
  - It commits or rolls back the message according to its local transaction. | 再根据本地事务的结果提交或回滚这条消息。
  further:
  - If no decision arrives, the broker asks the producer for the outcome. | 迟迟收不到结果时，服务端会向生产者回查。
  - A consumer's failure does not roll back the producer's transaction. | 消费失败不会让生产者的事务回滚。
  misconceptions:
    4: If the consumer fails, the producer's database change is rolled back. | 消费者处理失败时，生产者的数据库修改会自动回滚。
  answer: The producer first sends a half message that consumers cannot see. It commits or rolls back the message according to its local transaction. If no decision arrives, the broker asks the producer for the outcome. A consumer's failure does not roll back the producer's transaction. The consumer has to retry. | 生产者先发送一条消费者看不到的半消息。再根据本地事务的结果提交或回滚这条消息。迟迟收不到结果时，服务端会向生产者回查。消费失败不会让生产者的事务回滚。消费端要靠重试来完成。
  follow_ups:
    3: What if the producer crashes right after its database commit? | 生产者刚提交完数据库就宕机了，怎么办？
    4: What if the consumer cannot process it? | 如果消费者处理失败呢？
- id: rabbitmq-exchanges
  level: junior
  text: How does RabbitMQ route a message to a queue? | RabbitMQ 是怎么把消息路由到队列的？
  scope: Cover the common kinds of routing. | 说说常见的几种路由方式。
  hints:
  - Something stands between the producer and the queues. | 生产者和队列之间还隔着一个角色。
  - How would you send to one queue, to all of them, or to those interested in any order event? | 发给某一个队列、发给所有队列、发给关心各种订单事件的队列，各怎么做？
  essential:
  - Producers publish to an exchange, which routes by its bindings. | 生产者把消息发给交换机，交换机按绑定关系路由。
  - A direct exchange matches the routing key exactly. | 直连交换机按路由键精确匹配。
  further:
  - A fanout exchange copies the message to every bound queue. | 扇出交换机把消息广播到所有绑定的队列。
  - A topic exchange matches routing keys with wildcards. | 主题交换机用通配符匹配路由键。
  misconceptions:
    1: An exchange stores messages until a queue is bound. | 交换机会一直保存消息，直到有队列绑定上来。
  answer: Producers publish to an exchange, which routes by its bindings. There are three common kinds. A direct exchange matches the routing key exactly. A fanout exchange copies the message to every bound queue. A topic exchange matches routing keys with wildcards. | 生产者把消息发给交换机，交换机按绑定关系路由。常用的有三种。直连交换机按路由键精确匹配。扇出交换机把消息广播到所有绑定的队列。主题交换机用通配符匹配路由键。
  follow_ups:
    3: How do you send one event to every service? | 怎么把一个事件发给所有服务？
    4: How can a queue subscribe to a whole family of events? | 一个队列怎么订阅某一类的所有事件？
