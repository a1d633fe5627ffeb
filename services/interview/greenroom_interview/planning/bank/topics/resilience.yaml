provenance: model-written
name: Scaling and resilience | 扩展性与容错
areas: [distributed, backend, operations]
terms: [microservices, microservice, high availability, load balancing, rate limiting, dubbo, spring cloud, nginx, 微服务, 高可用, 限流, 熔断, 负载均衡]
questions:
- id: scaling-out
  level: junior
  text: What does it take to scale a service out rather than up? | 和垂直扩展相比，服务要水平扩展需要做到什么？
  scope: Take a web service that has outgrown its one server. | 假设一个 Web 服务，单台服务器已经不够用了。
  hints:
  - Start with what the two terms mean. | 先说说这两个词各是什么意思。
  - A user logs in on one server, and the next request reaches another. What happens? | 用户在一台机器上登录，下一个请求却到了另一台，会怎样？
  essential:
  - Scaling out adds more machines. | 水平扩展是增加机器的数量。
  - The service should be stateless, with its state in a shared store. | 服务应当无状态，状态放在共享存储中。
  further:
  - Scaling up uses a more powerful machine. | 垂直扩展是提升单机的配置。
  - A load balancer spreads requests across the instances. | 负载均衡器把请求分发到各个实例。
  misconceptions:
    2: Keeping sessions in local memory makes scaling out easy. | 把会话放在本机内存里更容易水平扩展。
  answer: Scaling up uses a more powerful machine, which is simple but has a ceiling. Scaling out adds more machines, which also survives the loss of one. A load balancer spreads requests across the instances. For that, the service should be stateless, with sessions and files in a shared store. | 垂直扩展是提升单机的配置，简单但有上限。水平扩展是增加机器的数量，还能容忍单机故障。负载均衡器把请求分发到各个实例。前提是服务应当无状态，会话和文件都放在共享存储中。
  follow_ups:
    2: A user's second request reaches another instance. What must be true? | 用户的第二个请求到了另一台实例，需要满足什么条件？
    4: How do requests reach the instances? | 请求是怎么到达各个实例的？
- id: retries
  level: mid
  text: How do you retry a failing remote call without making things worse? | 远程调用失败时，怎样重试才不会让情况更糟？
  scope: Thousands of clients call the same service, which may be overloaded. | 假设有几千个客户端在调用同一个服务，而它可能已经过载。
  hints:
  - Think about what the struggling service sees. | 站在快扛不住的那个服务的角度想想。
  - What if everyone tries again at the same instant? What if the first attempt actually worked? | 所有人同一时刻重试会怎样？如果第一次其实已经成功了呢？
  essential:
  - Retry with exponential backoff and jitter. | 重试要用指数退避并加随机抖动。
  - Retry only operations that are idempotent. | 只对幂等的操作重试。
  further:
  - Limit the number of retries. | 要限制重试的次数。
  - A circuit breaker stops calls to a service that keeps failing. | 下游持续失败时用熔断器停止调用。
  misconceptions:
    1: Retrying at once until it succeeds is best. | 最好立刻不停重试直到成功。
  answer: I retry only operations that are idempotent, and only on errors that can pass. I retry with exponential backoff and jitter, which spreads the clients out. I limit the number of retries and retry at one layer only. A circuit breaker stops calls to a service that keeps failing, giving it room to recover. | 我只对幂等的操作重试，而且只针对暂时性错误。重试用指数退避并加随机抖动，避免客户端同时涌回来。要限制重试的次数，并且只在一层重试。下游持续失败时用熔断器停止调用，让它有机会恢复。
  follow_ups:
    2: Which calls would you never retry blindly? | 哪些调用不能盲目重试？
    4: What if the dependency is down for ten minutes? | 如果下游宕机十分钟呢？
- id: token-bucket
  level: mid
  text: How does a token bucket limit requests? | 令牌桶是怎样限流的？
  scope: Explain the algorithm for an API, and touch on running it across several servers. | 以接口限流为例讲算法，也可以说说多台机器时怎么做。
  hints:
  - Think about what goes into the bucket and what comes out. | 想想桶里什么在进，什么在出。
  - After a quiet minute, a hundred requests arrive at once. What happens to each? | 安静了一分钟后突然来了一百个请求，它们各会怎样？
  essential:
  - Tokens are added to the bucket at a fixed rate. | 令牌以固定速率放入桶中。
  - A request without a token is rejected. | 拿不到令牌的请求会被拒绝。
  further:
  - The bucket's capacity allows short bursts. | 桶的容量允许一定的突发流量。
  - Servers can share the bucket in Redis with atomic updates. | 多台服务器可以通过 Redis 原子地共享一个桶。
  misconceptions:
    3: A token bucket never allows bursts. | 令牌桶不允许任何突发流量。
  answer: Tokens are added to the bucket at a fixed rate, and each request takes one. A request without a token is rejected, usually with 429. The bucket's capacity allows short bursts while the average stays bounded. Servers can share the bucket in Redis, with a script making updates atomic. | 令牌以固定速率放入桶中，每个请求取走一个。拿不到令牌的请求会被拒绝，通常返回 429。桶的容量允许一定的突发流量，而平均速率仍然受限。多台服务器可以通过 Redis 加 Lua 脚本原子地共享一个桶。
  follow_ups:
    3: An idle client suddenly sends twenty requests. What happens? | 空闲很久的客户端突然发来二十个请求，会怎样？
    4: Where does the count live with ten servers? | 有十台服务器时，计数放在哪里？
- id: splitting-a-monolith
  level: senior
  text: How would you decide whether and where to split a monolith into services? | 你怎么判断单体该不该拆成微服务、从哪里拆？
  scope: The system is live, and feature work cannot stop. | 系统正在线上运行，业务需求也不能停。
  hints:
  - Ask what pain the split is meant to cure. | 先想想拆分是为了解决什么痛点。
  - If every feature touches three of the new services, what went wrong? | 如果拆完后每个需求都要改三个服务，问题出在哪？
  essential:
  - Split when teams need to deploy or scale independently. | 团队需要独立发布或独立扩容时才值得拆分。
  - Draw service boundaries around business domains. | 按业务领域划分服务边界。
  further:
  - Each service should own its data. | 每个服务应该拥有自己的数据。
  - Migrate gradually rather than rewriting everything. | 应逐步迁移，而不是一次性重写。
  misconceptions:
    1: Microservices are always simpler and faster than a monolith. | 微服务总是比单体更简单、更快。
    3: All services should share the same tables. | 所有服务应该共用同一批数据表。
  answer: Services add network failures and operating work, so I split only when teams need to deploy or scale independently. I draw service boundaries around business domains. Each service should own its data, or the coupling simply moves into the database. I migrate gradually, one capability at a time, rather than rewriting everything. | 微服务会带来网络故障和运维成本，所以只有团队需要独立发布或独立扩容时才值得拆分。我按业务领域划分服务边界。每个服务应该拥有自己的数据，否则耦合只是转移到了数据库。迁移要一块一块逐步进行，而不是一次性重写。
  follow_ups:
    3: What happens to the shared database? | 原来共用的数据库怎么处理？
    4: How do you get there while still shipping features? | 怎样在不停止业务迭代的情况下完成拆分？
- id: flash-sale
  level: senior
  text: A million people will try to buy a thousand items in the same minute. How do you design for it? | 一百万人要在同一分钟抢购一千件商品，你会怎么设计？
  scope: Cover the path from the click to the order. Payment itself is out of scope. | 讲从点击到下单的链路，支付本身不用展开。
  hints:
  - Almost all of these requests are bound to fail. | 这些请求里绝大多数注定抢不到。
  - How few need reach the database, and what if two people grab the last item? | 真正需要到数据库的请求有多少？两个人同时抢最后一件怎么办？
  essential:
  - Reject most traffic early with rate limiting. | 通过限流尽早挡掉大部分流量。
  - Decrement stock atomically to prevent overselling. | 原子地扣减库存，防止超卖。
  further:
  - Create orders asynchronously through a queue. | 通过消息队列异步创建订单。
  - Serve static pages from a CDN. | 静态页面交给 CDN。
  - Release the stock of unpaid orders after a timeout. | 订单超时未支付要释放库存。
  misconceptions:
    2: Reading the stock and then updating it is safe under load. | 先查库存再更新，在高并发下也是安全的。
  answer: I serve static pages from a CDN and reject most traffic early with rate limiting. I decrement stock atomically, in Redis with a conditional database update behind it, to prevent overselling. The winners' orders are created asynchronously through a queue. The stock of unpaid orders is released after a timeout. | 静态页面交给 CDN，再通过限流尽早挡掉大部分流量。在 Redis 中原子地扣减库存，数据库用条件更新兜底，防止超卖。抢到的请求通过消息队列异步创建订单。订单超时未支付要释放库存。
  follow_ups:
    2: Two buyers go for the last item at once. What happens? | 两个人同时抢最后一件，会怎样？
    5: What if a winner never pays? | 抢到的人一直不付款怎么办？
