provenance: model-written
name: Working with message queues | 消息队列实战
areas: [distributed, backend]
terms: [kafka, rocketmq, rabbitmq, pulsar, message queue, 消息队列, 消息中间件]
questions:
- id: mq-backlog
  level: mid
  text: Millions of messages have piled up in a queue. What do you do? | 线上消息积压了几百万条，你怎么处理？
  scope: Assume a partitioned broker such as Kafka. The messages cannot be thrown away. | 假设是 Kafka 这类分区的消息队列，消息不能丢弃。
  hints:
  - Ask which side changed. | 先看看是哪一边出了变化。
  - What limits how fast you can drain it, and does that limit move if you add machines? | 消费速度受什么限制？加机器能突破这个限制吗？
  essential:
  - First find out whether consumers are failing, slow or simply outpaced. | 先查清是消费者出错、变慢，还是生产量突增。
  - Add consumers, up to the number of partitions. | 增加消费者，最多加到和分区数一样。
  further:
  - Batching or parallel processing raises each consumer's throughput. | 批量或并行处理可以提高单个消费者的吞吐量。
  - Make sure that the downstream database can take the extra load. | 要确认下游数据库扛得住增加的压力。
  misconceptions:
    2: Adding consumers always helps, whatever the number of partitions. | 不管有多少分区，加消费者总能提速。
  answer: First find out whether consumers are failing, slow or simply outpaced. I fix any fault before scaling. Add consumers, up to the number of partitions. Batching or parallel processing raises each consumer's throughput. Make sure that the downstream database can take the extra load. | 先查清是消费者出错、变慢，还是生产量突增。有故障就先修故障。增加消费者，最多加到和分区数一样。批量或并行处理可以提高单个消费者的吞吐量。要确认下游数据库扛得住增加的压力。
  follow_ups:
    3: You cannot add any more consumers. What else is there? | 消费者不能再加了，还有什么办法？
    4: What could break once you drain ten times faster? | 消费速度提高十倍后，什么可能被压垮？
- id: mq-dead-letter
  level: junior
  text: What should happen to a message that keeps failing? | 一条消息总是消费失败，应该怎么处理？
  scope: Use any broker you know. The message matters to the business. | 用你熟悉的消息队列来讲，这条消息对业务很重要。
  hints:
  - Some failures pass and some never will. | 有的失败是暂时的，有的永远不会好。
  - You can neither try forever nor lose it. Where could it go? | 既不能一直试，又不能丢，那它可以去哪？
  essential:
  - Retry it a limited number of times with growing delays. | 先按递增的间隔重试有限的次数。
  - Then move it to a dead-letter queue. | 仍然失败就转入死信队列。
  further:
  - Endless retries can block the messages behind it. | 无限重试可能堵住后面的消息。
  - Alert on dead letters and replay them after fixing the cause. | 对死信要告警，修复原因后再重新投递。
  misconceptions:
    3: Retrying forever is harmless. | 一直重试下去没有任何坏处。
  answer: Retry it a limited number of times with growing delays. That gets past brief outages. Endless retries can block the messages behind it. So I give up at some point. Then move it to a dead-letter queue. Alert on dead letters and replay them after fixing the cause. | 先按递增的间隔重试有限的次数。这能扛过短暂的故障。无限重试可能堵住后面的消息。仍然失败就转入死信队列。对死信要告警，修复原因后再重新投递。
  follow_ups:
    3: Why not just keep trying? | 为什么不一直重试？
    4: Once it is set aside, is the job done? | 把它放到一边之后，事情就完了吗？
- id: mq-order-timeout
  level: mid
  text: How would you cancel orders that are still unpaid after thirty minutes? | 订单三十分钟未支付就自动取消，你会怎么实现？
  scope: There are millions of orders a day, and a few seconds' delay is fine. | 每天有几百万订单，晚几秒可以接受。
  hints:
  - Something has to wake up at the right time. | 得有个东西在合适的时间被触发。
  - What could remind you in half an hour, even across a restart? And what if they pay at that instant? | 什么能在半小时后提醒你，而且重启也不丢？用户恰好在那一刻付款呢？
  essential:
  - Send a delayed message when the order is created. | 创建订单时发送一条延迟消息。
  - Cancel with a conditional update that succeeds only if the order is unpaid. | 用带条件的更新来取消，只有订单仍未支付才会成功。
  further:
  - A periodic scan catches any orders that were missed. | 用定时扫描兜底，处理漏掉的订单。
  - A payment that arrives after cancellation must be refunded or reconciled. | 取消之后才到的支付要退款或对账处理。
  misconceptions:
    1: An in-memory timer for each order is reliable enough. | 给每个订单设一个内存定时器就足够可靠了。
  answer: Send a delayed message when the order is created. It arrives half an hour later. Cancel with a conditional update that succeeds only if the order is unpaid. A periodic scan catches any orders that were missed. A payment that arrives after cancellation must be refunded or reconciled. | 创建订单时发送一条延迟消息。半小时后收到它再处理。用带条件的更新来取消，只有订单仍未支付才会成功。用定时扫描兜底，处理漏掉的订单。取消之后才到的支付要退款或对账处理。
  follow_ups:
    3: What if the reminder is lost? | 如果这个提醒丢了呢？
    4: What if the payment confirmation arrives just after you cancel? | 刚取消完，支付成功的通知就到了，怎么办？
- id: mq-push-pull
  level: junior
  text: How do push and pull consumption differ in a message queue? | 消息队列的推模式和拉模式有什么区别？
  scope: I mean between the broker and the consumer, with the trade-offs. | 指服务端和消费者之间的方式，说说各自的优缺点。
  hints:
  - Ask who sets the pace. | 想想节奏由谁掌握。
  - What happens in each when the consumer is slow, and when there are no messages? | 消费者很慢时各会怎样？没有消息时又会怎样？
  essential:
  - Push delivers promptly but can overwhelm a slow consumer. | 推模式及时，但可能压垮处理慢的消费者。
  - Pull lets the consumer control its own pace. | 拉模式让消费者自己控制节奏。
  further:
  - Long polling cuts the delay and empty requests of pulling. | 长轮询可以减少拉模式的延迟和空请求。
  - A prefetch limit gives push consumers flow control. | 限制预取数量可以给推模式做流量控制。
  misconceptions:
    2: Kafka brokers push messages to consumers unasked. | Kafka 是由服务端主动把消息推给消费者的。
  answer: The difference is who takes the initiative. Push delivers promptly but can overwhelm a slow consumer. A prefetch limit gives push consumers flow control. Pull lets the consumer control its own pace. Kafka works that way. Long polling cuts the delay and empty requests of pulling. | 区别在于谁主动。推模式及时，但可能压垮处理慢的消费者。限制预取数量可以给推模式做流量控制。拉模式让消费者自己控制节奏。Kafka 用的就是这种。长轮询可以减少拉模式的延迟和空请求。
  follow_ups:
    3: How do you avoid asking an empty queue over and over? | 怎么避免对着空队列反复请求？
    4: How do you protect a consumer that is being pushed to? | 推模式下怎么保护消费者？
- id: mq-choice
  level: mid
  text: How would you choose between Kafka, RocketMQ and RabbitMQ? | Kafka、RocketMQ 和 RabbitMQ，你会怎么选型？
  scope: It is a new system. I want your reasons, not benchmark figures. | 假设是新系统，讲理由就行，不用背性能数字。
  hints:
  - Start from the workload. | 先从业务场景出发。
  - Compare collecting click logs, handling orders, and dispatching jobs by complex rules. | 比较一下采集点击日志、处理订单、按复杂规则分发任务这三种场景。
  essential:
  - Kafka suits high-volume event streams that may be replayed. | Kafka 适合吞吐量大、需要回放的事件流。
  - RocketMQ has built-in transactional and delayed messages for business flows. | RocketMQ 自带事务消息和延迟消息，适合业务场景。
  further:
  - RabbitMQ suits task queues that need flexible routing. | RabbitMQ 适合需要灵活路由的任务队列。
  - The team's experience in running a broker should weigh heavily. | 团队的运维经验也是重要的考虑因素。
  misconceptions:
    4: The broker with the highest throughput is always the right choice. | 吞吐量最高的消息队列永远是最好的选择。
  answer: I start from what we need. Kafka suits high-volume event streams that may be replayed. RocketMQ has built-in transactional and delayed messages for business flows. RabbitMQ suits task queues that need flexible routing. The team's experience in running a broker should weigh heavily. | 我会先看业务需要什么。Kafka 适合吞吐量大、需要回放的事件流。RocketMQ 自带事务消息和延迟消息，适合业务场景。RabbitMQ 适合需要灵活路由的任务队列。团队的运维经验也是重要的考虑因素。
  follow_ups:
    3: Where does RabbitMQ shine? | RabbitMQ 擅长什么？
    4: What matters apart from features? | 除了功能，还要考虑什么？
- id: mq-delivery-semantics
  level: junior
  text: What do at-most-once and at-least-once delivery mean? | 消息投递里的至多一次和至少一次是什么意思？
  scope: Explain the terms and where each is acceptable. | 解释这两个概念，再说说各适合什么场景。
  hints:
  - Each accepts a different kind of mistake. | 它们各自容忍一种不同的错误。
  - You sent a message and heard nothing back. What are your two choices? | 消息发出去却没有回音，你有哪两种选择？
  essential:
  - At-most-once may lose a message but never repeats it. | 至多一次可能丢消息，但不会重复。
  - At-least-once retries until acknowledged, so it may deliver duplicates. | 至少一次会重试到收到确认为止，所以可能重复。
  further:
  - A sender cannot tell a lost message from a lost acknowledgement. | 发送方分不清是消息丢了还是确认丢了。
  - At-most-once suits data such as metrics, where small losses are acceptable. | 至多一次适合监控指标这类允许少量丢失的数据。
  misconceptions:
    2: At-least-once delivery never produces duplicates. | 至少一次投递不会产生重复消息。
  answer: A sender cannot tell a lost message from a lost acknowledgement. So it has to choose. At-most-once may lose a message but never repeats it. At-least-once retries until acknowledged, so it may deliver duplicates. At-most-once suits data such as metrics, where small losses are acceptable. | 发送方分不清是消息丢了还是确认丢了。所以只能二选一。至多一次可能丢消息，但不会重复。至少一次会重试到收到确认为止，所以可能重复。至多一次适合监控指标这类允许少量丢失的数据。
  follow_ups:
    3: Why can the sender not simply resend only the lost ones? | 发送方为什么不能只重发真正丢了的消息？
    4: When would the weaker promise be good enough? | 什么场景下较弱的那种保证就够了？
- id: mq-parallel-order
  level: senior
  text: How do you process one partition's messages on many threads without breaking each order's sequence? | 想用多线程消费同一个分区，又不能打乱每个订单的消息顺序，怎么做？
  scope: The messages arrive in sequence, and the consumer may crash. | 消息到达时是有序的，消费者可能宕机。
  hints:
  - Ask which messages really depend on each other. | 想想哪些消息之间才真的有先后关系。
  - How do you pick a thread for each message? And if number 9 finishes before 7, what progress do you record? | 每条消息交给哪个线程？第 9 条比第 7 条先做完，进度该记到哪？
  essential:
  - Route messages with the same order id to the same single-threaded worker. | 把同一个订单号的消息交给同一个单线程的工作队列。
  - Commit an offset only when all earlier messages are done. | 只有之前的消息都处理完，才提交对应的位移。
  further:
  - A failed message must hold back later messages for that order. | 某条消息失败时，同一订单后面的消息必须等待。
  - Bounded worker queues should pause fetching when full. | 工作队列要有界，满了就暂停拉取。
  misconceptions:
    1: Submitting messages to a thread pool in order makes them finish in order. | 按顺序提交到线程池，消息就会按顺序处理完。
  answer: Route messages with the same order id to the same single-threaded worker. Different orders then run in parallel. A failed message must hold back later messages for that order. Commit an offset only when all earlier messages are done. Bounded worker queues should pause fetching when full. | 把同一个订单号的消息交给同一个单线程的工作队列。不同的订单就能并行。某条消息失败时，同一订单后面的消息必须等待。只有之前的消息都处理完，才提交对应的位移。工作队列要有界，满了就暂停拉取。
  follow_ups:
    2: When is it safe to record your progress? | 什么时候提交进度才是安全的？
    3: The payment event fails. What about the shipping event behind it? | 支付消息处理失败了，后面的发货消息怎么办？
