provenance: model-written
name: Caching and Redis | 缓存与 Redis
areas: [backend, databases]
terms: [redis, memcached, caching, cache, 缓存]
questions:
- id: cache-aside
  level: junior
  text: Describe how an application reads and writes data with a cache in front of its database. | 数据库前面加了缓存之后，应用的读写流程是怎样的？
  scope: Take the most common pattern, with something like Redis in front of MySQL. | 就说最常见的做法，比如 MySQL 前面放一个 Redis。
  hints:
  - Take reading and writing separately. | 把读和写分开来讲。
  - Follow the first request for a product, then the second, then a change to its price. | 顺着一个商品的第一次查询、第二次查询和一次改价讲讲看。
  essential:
  - A read checks the cache first. | 读请求先查缓存。
  - On a miss, load from the database and fill the cache. | 未命中时查数据库并回填缓存。
  further:
  - A write updates the database and then deletes the cached entry. | 写请求先更新数据库，再删除缓存。
  - An expiry time limits how long stale data lasts. | 设置过期时间可以限制脏数据存在的时长。
  misconceptions:
    3: A cache always stays consistent with the database by itself. | 缓存会自动和数据库保持一致。
  answer: A read checks the cache first. On a miss, it loads the value from the database and fills the cache. A write updates the database and then deletes the cached entry, so the next read fetches the new value. Races can still leave an old value, so an expiry time limits how long stale data lasts. | 读请求先查缓存。未命中时查数据库，并把结果回填缓存。写请求先更新数据库，再删除缓存，下次读取就会拿到新值。并发下仍可能留下旧值，所以要设置过期时间，限制脏数据存在的时长。
  follow_ups:
    3: What happens to the cached copy when the data changes? | 数据修改之后，缓存里的副本怎么处理？
    4: What protects you if an invalidation is lost? | 如果删除缓存失败了，靠什么兜底？
- id: cache-stampede
  level: mid
  text: How do you stop cache misses from suddenly flooding the database? | 缓存击穿、雪崩和穿透分别怎么防？
  scope: Assume a busy, read-heavy service whose database cannot take the full load. | 假设是读多写少的高并发服务，数据库扛不住全部流量。
  hints:
  - List the different ways in which many requests can miss at once. | 先想想大量请求同时未命中有哪几种情况。
  - Consider one very popular item, many items loaded together, and an id that never existed. | 分别考虑一个特别热的商品、一批同时加载的商品，以及一个根本不存在的 id。
  essential:
  - When a hot key expires, only one request should rebuild it. | 热点键过期时，只让一个请求去重建缓存。
  - Random expiry times stop many keys expiring together. | 给过期时间加随机值，避免大量键同时过期。
  further:
  - Caching empty results stops repeated lookups of missing keys. | 缓存空值可以挡住对不存在数据的反复查询。
  - Rate limiting protects the database if the cache fails. | 缓存故障时用限流保护数据库。
  misconceptions:
    2: All keys should be given the same expiry time. | 所有键都应该设置相同的过期时间。
  answer: When a hot key expires, I let only one request rebuild it while the others wait or use the old value. I add randomness to expiry times so that many keys do not expire together. For keys that do not exist, caching empty results or a Bloom filter stops repeated lookups. If the cache itself fails, rate limiting protects the database. | 防击穿，是在热点键过期时只让一个请求去重建缓存，其余的等待或用旧值。防雪崩，是给过期时间加随机值，避免大量键同时过期。防穿透，可以缓存空值或用布隆过滤器，挡住对不存在数据的反复查询。缓存整体故障时，再用限流保护数据库。
  follow_ups:
    1: Ten thousand requests miss the same key at once. What should happen? | 一万个请求同时发现同一个键失效，应该怎么处理？
    3: What about requests for ids that do not exist? | 如果请求的 ID 根本不存在呢？
- id: redis-persistence
  level: mid
  text: How does Redis persist its data? | Redis 是怎么做持久化的？
  scope: I mean a single instance and its built-in options, with their trade-offs. | 指单个实例自带的机制，也说说各自的取舍。
  hints:
  - There are two mechanisms. | 一共有两种机制。
  - You could record the state, or record how you got there. What does a power cut cost in each case? | 可以记录结果，也可以记录过程。突然断电时，两种做法各会损失什么？
  essential:
  - RDB saves periodic snapshots of the data. | RDB 定期保存数据快照。
  - AOF logs every write command. | AOF 记录每一条写命令。
  further:
  - With RDB, writes since the last snapshot are lost. | 使用 RDB 会丢失上次快照之后的写入。
  - AOF synced every second loses about one second of writes. | AOF 每秒刷盘时大约会丢一秒的数据。
  misconceptions:
    2: AOF stores snapshots rather than commands. | AOF 保存的是快照而不是命令。
    3: RDB never loses any data. | RDB 不会丢失任何数据。
  answer: RDB saves periodic snapshots, which are compact and quick to load. With RDB alone, writes since the last snapshot are lost. AOF logs every write command and replays them at start-up. Synced every second, AOF loses about one second of writes. Many deployments combine the two. | RDB 定期保存数据快照，文件小、恢复快。只用 RDB 会丢失上次快照之后的写入。AOF 记录每一条写命令，启动时重放。AOF 每秒刷盘时，大约会丢一秒的数据。生产环境常把两者结合使用。
  follow_ups:
    3: With snapshots only, what is gone after a power cut? | 只开快照时，断电后会丢什么？
    4: How does the sync setting change the risk? | 刷盘策略对丢数据的风险有什么影响？
- id: distributed-lock
  level: senior
  text: How would you build a safe distributed lock on Redis? | 怎样用 Redis 实现一把可靠的分布式锁？
  scope: Several processes share one Redis, and any of them may crash or stall. | 多个进程共用一个 Redis，任何一个进程都可能宕机或卡住。
  hints:
  - Go through taking the lock, holding it and giving it back. | 按加锁、持有、解锁三个阶段来想。
  - What if the holder dies? What if it wakes up late and unlocks while someone else is working? | 持锁的进程挂了怎么办？它很晚才醒来去解锁，而别人正在干活，又会怎样？
  essential:
  - Acquire the lock atomically with SET NX and an expiry. | 用 SET NX 加过期时间原子地加锁。
  - Release the lock only if it still holds your unique token. | 释放锁之前要校验锁里是自己的唯一标识。
  further:
  - The lock can expire while its holder is paused. | 持有者停顿时，锁可能已经过期。
  - A fencing token lets the storage reject a stale holder. | 递增的防护令牌可以让存储层拒绝过期的持有者。
  misconceptions:
    2: Any client can safely delete the lock key. | 任何客户端都可以直接删除锁。
    3: A Redis lock guarantees mutual exclusion in all cases. | Redis 锁在任何情况下都能保证互斥。
  answer: I acquire the lock atomically with SET NX and an expiry, storing a unique token. A Lua script releases it only if it still holds my token. The lock can still expire while its holder is paused, or vanish in a failover, leaving two holders. Where correctness matters, a fencing token lets the storage reject the stale holder. | 我用 SET NX 加过期时间原子地加锁，值是唯一标识。释放时用 Lua 脚本，先校验锁里是自己的标识再删除。但持有者长时间停顿时锁可能已经过期，主从切换也可能丢锁，于是出现两个持有者。对正确性要求高的场景，要用递增的防护令牌，让存储层拒绝过期的持有者。
  follow_ups:
    2: How do you avoid releasing someone else's lock? | 怎样避免释放了别人的锁？
    4: Two clients both believe they hold the lock. What keeps the data safe? | 两个客户端都以为自己持有锁，怎么保证数据正确？
