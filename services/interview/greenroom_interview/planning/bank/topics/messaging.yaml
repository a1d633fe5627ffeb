provenance: model-written
name: Message queues | 消息队列
areas: [distributed, backend]
terms: [kafka, rabbitmq, rocketmq, sqs, pulsar, message queue, event driven, 消息队列, 消息中间件]
questions:
- id: why-a-queue
  level: junior
  text: Why put a message queue between two services, and what does it cost? | 为什么要在两个服务之间引入消息队列？代价是什么？
  scope: Compare it with one service calling the other directly. | 和两个服务之间直接调用相比来说。
  hints:
  - Think of an order service that triggers emails and loyalty points. | 想想下单后要发短信、加积分的场景。
  - What happens if the second service is down, or orders jump tenfold for a minute? | 如果下游挂了，或者订单量突然涨了十倍，会怎么样？
  essential:
  - A queue decouples the producer from the consumer. | 消息队列让生产者和消费者解耦。
  - A queue absorbs traffic spikes. | 消息队列可以削峰填谷。
  further:
  - The caller need not wait for slow work to finish. | 调用方不必等待耗时操作完成。
  - Messages may be delayed or delivered twice. | 消息可能延迟或重复。
  misconceptions:
    4: A queue guarantees that work is done immediately. | 消息队列能保证任务立刻完成。
  answer: A queue decouples the producer from the consumer, so either can be down or change. The caller need not wait for slow work such as sending email. A queue also absorbs traffic spikes, letting consumers work at their own pace. The cost is one more system to run, and messages may be delayed or delivered twice. | 消息队列让生产者和消费者解耦，一方宕机或改动不影响另一方。调用方不必等待发邮件这类耗时操作完成。它还可以削峰填谷，让消费者按自己的节奏处理。代价是多了一个要维护的系统，而且消息可能延迟或重复。
  follow_ups:
    2: What happens when traffic jumps tenfold for a minute? | 流量在一分钟内涨了十倍会怎样？
    4: What new problems does the consumer face? | 消费者会遇到哪些新问题？
- id: reliable-delivery
  level: mid
  text: How do you make sure that a message is neither lost nor processed twice? | 怎样保证消息既不丢失，也不被重复处理？
  scope: Use any broker you know. Any machine or connection may fail. | 用你熟悉的消息队列来讲，任何机器和连接都可能出故障。
  hints:
  - Follow the message through each leg of its journey. | 顺着消息经过的每一段来想。
  - The consumer crashes just before finishing, or just after. What happens in each case? | 消费者在处理完之前或刚处理完时宕机，分别会怎样？
  essential:
  - The consumer acknowledges only after processing succeeds. | 消费者处理成功之后才确认消息。
  - An idempotent consumer makes duplicates harmless. | 消费者做到幂等，重复消息就没有影响。
  further:
  - The producer waits for the broker's confirmation and retries. | 生产者等待 Broker 确认，失败则重试。
  - The broker persists and replicates messages. | Broker 要对消息做持久化和多副本。
  misconceptions:
    1: The consumer should acknowledge as soon as a message arrives. | 消费者应该一收到消息就确认。
  answer: The producer waits for the broker's confirmation and retries on failure. The broker persists and replicates messages. The consumer acknowledges only after processing succeeds. That gives at-least-once delivery, so I make the consumer idempotent, for example with a unique message id, and duplicates become harmless. | 生产者等待 Broker 确认，失败则重试。Broker 对消息做持久化和多副本。消费者处理成功之后才确认消息。这样得到的是至少一次投递，所以消费者要用唯一消息 ID 等方式做到幂等，重复消息就没有影响。
  follow_ups:
    2: The consumer crashes after its work but before acknowledging. What then? | 消费者处理完还没确认就崩溃了，会怎样？
    3: How does the sender know that the message arrived? | 发送方怎么知道消息已经送达？
- id: kafka-ordering
  level: mid
  text: What ordering does Kafka guarantee? | Kafka 能保证什么样的消息顺序？
  scope: Take one topic with several partitions and an ordinary consumer group. | 假设一个主题有多个分区，由普通的消费者组消费。
  hints:
  - Think about how a topic is stored. | 想想一个主题是怎么存储的。
  - An order is created, paid and shipped. How do those three events stay in sequence? | 一笔订单的创建、支付、发货三条消息，怎样才能不乱序？
  essential:
  - Kafka guarantees order only within a partition. | Kafka 只保证分区内有序。
  - Messages with the same key go to the same partition. | 相同键的消息会进入同一个分区。
  further:
  - Each partition is read by one consumer in a group. | 一个分区只能被消费组内的一个消费者消费。
  - Consumers beyond the number of partitions sit idle. | 超出分区数的消费者会空闲。
  misconceptions:
    1: Kafka guarantees order across a whole topic. | Kafka 保证整个主题全局有序。
  answer: Kafka guarantees order only within a partition. Messages with the same key go to the same partition, so keying by order id keeps each order's events in sequence. Each partition is read by one consumer in a group. Consumers beyond the number of partitions sit idle, so partitions cap the parallelism. | Kafka 只保证分区内有序。相同键的消息会进入同一个分区，所以用订单号做键，同一订单的事件就是有序的。一个分区只能被消费组内的一个消费者消费。超出分区数的消费者会空闲，因此分区数决定了并行度上限。
  follow_ups:
    2: How do you keep one customer's events in order? | 怎样保证同一个用户的事件有序？
    4: You run ten consumers on four partitions. What happens? | 四个分区配十个消费者会怎样？
- id: outbox
  level: senior
  text: A service must update its database and publish an event. How do you stop one happening without the other? | 服务既要更新数据库又要发消息，怎样避免一个成功、另一个失败？
  scope: The database and the broker are separate, and the service may crash at any moment. | 数据库和消息队列是两个系统，服务随时可能宕机。
  hints:
  - Try both orders, with a crash in between. | 两种先后顺序都试试，假设中间宕机了。
  - The database can make two writes atomic. How could you use that? | 数据库能保证两次写入同时成功，这一点能怎么利用？
  essential:
  - Write the event to an outbox table in the same transaction. | 在同一个事务里把消息写入本地消息表。
  - A separate process publishes events from the outbox. | 由独立的任务读取消息表并发送。
  further:
  - Events may be published twice, so consumers must be idempotent. | 消息可能重复发送，消费者必须幂等。
  misconceptions:
    1: Publishing right after the commit can never lose an event. | 提交事务后立刻发消息就绝不会丢。
  answer: Two separate writes can always be split by a crash. So I write the event to an outbox table in the same transaction as the change. A separate process publishes events from the outbox, by polling or by reading the database log. Events may be published twice, so consumers must be idempotent. | 两次独立的写入总可能被宕机打断。所以我在同一个事务里把消息写入本地消息表。再由独立的任务读取消息表并发送，可以轮询，也可以订阅数据库日志。消息可能重复发送，所以消费者必须幂等。
  follow_ups:
    2: How does the event get from there to the broker? | 消息之后是怎么到达队列的？
    3: The publisher crashes just after sending. What follows? | 发送任务刚发完就崩溃了，会有什么后果？
