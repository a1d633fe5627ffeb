provenance: model-written
name: Redis in production | Redis 高可用与实战
areas: [backend, databases]
terms: [redis, valkey, redisson]
questions:
- id: redis-replication
  level: mid
  text: How does a Redis replica synchronise with its primary? | Redis 主从同步的过程是怎样的？
  scope: Cover the first connection and a brief disconnection. | 第一次连接和短暂断线两种情况都说说。
  hints:
  - A new replica and a returning one need different things. | 新来的从节点和断线重连的从节点，需要的东西不一样。
  - It missed five seconds of writes. What must each side remember to avoid starting over? | 它只漏了五秒的写入，双方各要记住什么才不用从头来？
  essential:
  - The first sync sends a full snapshot of the data. | 第一次同步会发送全量的数据快照。
  - The primary then streams write commands asynchronously. | 之后主节点异步地持续发送写命令。
  further:
  - After a short break, the replica resumes from its offset in the backlog. | 短暂断线后，从节点按偏移量从积压缓冲区续传。
  - If the backlog no longer covers the gap, a full sync is needed. | 缺的数据已不在积压缓冲区时，就要重新全量同步。
  misconceptions:
    2: The primary waits for its replicas before answering each write. | 主节点每次写入都要等从节点确认才返回。
  answer: The first sync sends a full snapshot of the data. The primary then streams write commands asynchronously. After a short break, the replica resumes from its offset in the backlog. If the backlog no longer covers the gap, a full sync is needed. | 第一次同步会发送全量的数据快照。之后主节点异步地持续发送写命令。短暂断线后，从节点按偏移量从积压缓冲区续传。缺的数据已不在积压缓冲区时，就要重新全量同步。
  follow_ups:
    3: What happens after a two-second network blip? | 网络闪断两秒之后会怎样？
    4: And after an hour? | 断了一个小时呢？
- id: redis-sentinel
  level: mid
  text: How does Redis Sentinel handle a failed primary? | 主节点挂了，Redis 哨兵是怎么完成故障转移的？
  scope: Assume three sentinels, one primary and two replicas. | 假设有三个哨兵，一主两从。
  hints:
  - Go from noticing to deciding to acting. | 按发现、决定、执行的顺序来讲。
  - One sentinel gets no reply. Is that enough? And who then gets to act? | 一个哨兵收不到回复，这就够了吗？之后由谁来动手？
  essential:
  - The primary is declared down when a quorum of sentinels agrees. | 达到法定数量的哨兵都认为主节点下线，才判定客观下线。
  - A sentinel promotes one of the replicas to primary. | 哨兵把一个从节点提升为新的主节点。
  further:
  - The sentinels elect a leader to carry out the failover. | 哨兵们先选出一个领导者来执行切换。
  - Clients learn the new primary's address from the sentinels. | 客户端通过哨兵得知新主节点的地址。
  misconceptions:
    1: One missed ping always triggers a failover. | 只要有一次心跳没回应，就会触发故障转移。
  answer: Each sentinel keeps pinging the primary. The primary is declared down when a quorum of sentinels agrees. The sentinels elect a leader to carry out the failover. A sentinel promotes one of the replicas to primary. Clients learn the new primary's address from the sentinels. | 每个哨兵都在持续探测主节点。达到法定数量的哨兵都认为主节点下线，才判定客观下线。哨兵们先选出一个领导者来执行切换。哨兵把一个从节点提升为新的主节点。客户端通过哨兵得知新主节点的地址。
  follow_ups:
    3: What stops all three from acting at once? | 怎么避免三个哨兵同时动手？
    4: How does the application find out? | 应用是怎么知道主节点换了的？
- id: redis-cluster
  level: mid
  text: How does Redis Cluster decide which node holds a key? | Redis Cluster 怎么确定一个 key 在哪个节点上？
  scope: I mean the official cluster mode, and what it means for clients. | 指官方的集群模式，也说说对客户端的影响。
  hints:
  - There is a layer between keys and nodes. | key 和节点之间还隔着一层。
  - Keys go into a fixed number of boxes. Who owns the boxes, and what if you ask the wrong owner? | key 先被分进固定数量的格子，格子归谁管？问错了节点又会怎样？
  essential:
  - Each key is hashed to one of 16384 slots. | 每个键通过哈希映射到 16384 个槽中的一个。
  - Each primary node owns a share of the slots. | 每个主节点负责一部分槽。
  further:
  - A node that does not own the slot redirects the client. | 槽不归自己管时，节点会让客户端重定向。
  - Hash tags put related keys in one slot for multi-key commands. | 哈希标签可以让相关的键落在同一个槽，以便执行多键命令。
  misconceptions:
    2: Every node in Redis Cluster stores all the data. | 集群里的每个节点都保存全量数据。
  answer: Each key is hashed to one of 16384 slots. Each primary node owns a share of the slots. Clients cache that map. A node that does not own the slot redirects the client. Hash tags put related keys in one slot for multi-key commands. | 每个键通过哈希映射到 16384 个槽中的一个。每个主节点负责一部分槽。客户端会缓存这份对应关系。槽不归自己管时，节点会让客户端重定向。哈希标签可以让相关的键落在同一个槽，以便执行多键命令。
  follow_ups:
    3: What if the client asks the wrong node? | 客户端找错了节点会怎样？
    4: How do you run one script on two keys? | 一个脚本要同时操作两个 key，怎么办？
- id: redis-big-keys
  level: mid
  text: How do you deal with a very large key in Redis? | Redis 的大 key 问题你怎么处理？
  scope: Say it is a hash with five million fields, in production. Include why it matters. | 比如线上有一个五百万字段的哈希，也说说它的危害。
  hints:
  - Think about what other clients feel when it is touched. | 想想操作它的时候，其他客户端有什么感受。
  - What happens if you read it all, or simply delete it? | 把它整个读出来，或者直接删掉，会发生什么？
  essential:
  - Operations on a whole big key block other requests. | 对大 key 做整体操作会阻塞其他请求。
  - Split it into several smaller keys. | 应该把它拆成多个小的键。
  further:
  - Delete it with UNLINK or in small batches. | 删除时用 UNLINK 异步删除，或者分批删除。
  - Find big keys by scanning or by analysing a snapshot. | 可以通过扫描或分析快照文件找出大 key。
  misconceptions:
    3: Deleting a key always takes constant time, whatever its size. | 不管 key 有多大，删除都是常数时间。
  answer: Operations on a whole big key block other requests. Find big keys by scanning or by analysing a snapshot. Split it into several smaller keys. I would shard the fields by their hash. Delete it with UNLINK or in small batches. | 对大 key 做整体操作会阻塞其他请求。可以通过扫描或分析快照文件找出大 key。应该把它拆成多个小的键。比如按字段的哈希值分片。删除时用 UNLINK 异步删除，或者分批删除。
  follow_ups:
    3: How would you get rid of the old one? | 原来那个 key 你怎么删？
    4: How do you find out whether there are others? | 怎么知道还有没有别的大 key？
- id: redis-hot-key
  level: senior
  text: One Redis key gets so many reads that its node is overloaded. What do you do? | 某个热点 key 的读请求把一个 Redis 节点打满了，你怎么办？
  scope: It is a cluster, the key is not expiring, and slightly stale data is acceptable. | 用的是集群，这个 key 没有过期，可以接受数据稍有延迟。
  hints:
  - Ask why the other nodes are idle. | 想想其他节点为什么闲着。
  - Must every read leave the application? Must the value live in only one place? | 每次读取都非得访问 Redis 吗？这个值只能放在一个地方吗？
  essential:
  - Cache the value briefly in each application's local memory. | 在每个应用实例的本地内存里短暂缓存这个值。
  - Spread reads over replicas or over several copies of the key. | 把读请求分散到从节点，或者这个键的多个副本上。
  further:
  - Adding shards does not help, because one key lives on one shard. | 增加分片没有用，因为一个键只在一个分片上。
  - Count accesses in the client or proxy to detect hot keys early. | 在客户端或代理层统计访问量，可以及早发现热点。
  misconceptions:
    3: Adding shards automatically spreads the load of a single key. | 增加分片会自动分摊单个键的压力。
  answer: Adding shards does not help, because one key lives on one shard. Cache the value briefly in each application's local memory. Spread reads over replicas or over several copies of the key. Count accesses in the client or proxy to detect hot keys early. | 增加分片没有用，因为一个键只在一个分片上。在每个应用实例的本地内存里短暂缓存这个值。把读请求分散到从节点，或者这个键的多个副本上。在客户端或代理层统计访问量，可以及早发现热点。
  follow_ups:
    3: Would doubling the number of shards fix it? | 把分片数加一倍能解决吗？
    4: How would you spot the next one in time? | 下一个热点你怎么及时发现？
- id: redis-stale-race
  level: senior
  text: You update the database and then delete the cached entry. How can the cache still end up stale? | 先更新数据库再删缓存，为什么还是可能不一致？
  scope: Reads and writes are concurrent and any call can fail. Say what you would do about it. | 读写是并发的，任何调用都可能失败，也说说怎么补救。
  hints:
  - There is a failure case and a timing case. | 一种情况和失败有关，一种和时序有关。
  - A reader misses, fetches the row and then stalls. Meanwhile a writer does both steps. What next? | 一个读请求未命中，查完库后卡了一下，这期间写请求做完了两步，接下来呢？
  essential:
  - A slow reader can write an old value back after the delete. | 慢的读请求可能在删除之后把旧值写回缓存。
  - The delete itself can fail and leave the old value. | 删除缓存本身可能失败，留下旧值。
  further:
  - Deletes can be retried reliably from a queue or the binlog. | 可以通过消息队列或订阅 binlog 来可靠地重试删除。
  - A delayed second delete narrows the race but does not eliminate it. | 延迟双删能缩小不一致的窗口，但不能完全消除。
  misconceptions:
    4: A delayed double delete guarantees strong consistency. | 延迟双删可以保证强一致。
  answer: The delete itself can fail and leave the old value. Deletes can be retried reliably from a queue or the binlog. A slow reader can write an old value back after the delete. A delayed second delete narrows the race but does not eliminate it. I keep an expiry as the backstop. | 删除缓存本身可能失败，留下旧值。可以通过消息队列或订阅 binlog 来可靠地重试删除。慢的读请求可能在删除之后把旧值写回缓存。延迟双删能缩小不一致的窗口，但不能完全消除。所以还要用过期时间兜底。
  follow_ups:
    3: How do you make sure that the delete eventually happens? | 怎么保证缓存最终一定被删掉？
    4: Does deleting twice solve it? | 删两次能彻底解决吗？
- id: redis-fork
  level: senior
  text: How can Redis take a consistent snapshot while it keeps accepting writes? | Redis 生成快照时还在接受写入，它是怎么保证快照一致的？
  scope: I mean a background save on Linux, and what it costs on a large instance. | 指 Linux 上的后台保存，也说说对大实例的影响。
  hints:
  - The operating system does much of the work. | 很多工作是操作系统做的。
  - Two processes look at the same memory, and one of them writes. What happens to that page? | 两个进程看着同一块内存，其中一个要写，这一页会怎样？
  essential:
  - Redis forks a child process that writes the snapshot. | Redis 会 fork 一个子进程来写快照。
  - Copy-on-write duplicates a page only when it is modified. | 写时复制只在内存页被修改时才复制它。
  further:
  - The fork pauses the main thread while the page tables are copied. | 创建子进程时要复制页表，会阻塞主线程。
  - Heavy writes during a snapshot can greatly increase memory use. | 快照期间写入很多，内存占用会大幅增加。
  misconceptions:
    2: Fork copies all of the data immediately. | fork 时会立刻复制全部数据。
  answer: Redis forks a child process that writes the snapshot. Copy-on-write duplicates a page only when it is modified. So the child sees the data as it was. The fork pauses the main thread while the page tables are copied. Heavy writes during a snapshot can greatly increase memory use. | Redis 会 fork 一个子进程来写快照。写时复制只在内存页被修改时才复制它。所以子进程看到的始终是那一刻的数据。创建子进程时要复制页表，会阻塞主线程。快照期间写入很多，内存占用会大幅增加。
  follow_ups:
    3: Why does a large instance stutter when the save begins? | 为什么大实例在开始保存时会卡一下？
    4: Why leave spare memory on the machine? | 机器上为什么要预留内存？
- id: redis-aof-rewrite
  level: mid
  text: How does Redis stop its append-only file from growing forever? | Redis 的 AOF 文件越来越大怎么办？
  scope: Explain the built-in mechanism. Any recent version is fine. | 讲讲自带的机制，按哪个较新的版本说都行。
  hints:
  - Much of the history no longer matters. | 很多历史记录已经没用了。
  - A counter was incremented a million times. What is the least needed to restore it? | 一个计数器自增了一百万次，恢复它最少需要记什么？
  essential:
  - A rewrite builds a compact new file from the current data. | 重写会根据当前数据生成一个精简的新文件。
  - A child process does the rewrite in the background. | 重写由子进程在后台完成。
  further:
  - Writes made during the rewrite are recorded separately and kept. | 重写期间的新写入会另外记录，不会丢失。
  - The rewritten file can start with an RDB snapshot for faster loading. | 重写后的文件可以用 RDB 快照开头，加载更快。
  misconceptions:
    1: A rewrite reads the old file and compresses it. | 重写就是读取旧文件再把它压缩。
  answer: A rewrite builds a compact new file from the current data. A child process does the rewrite in the background. Writes made during the rewrite are recorded separately and kept. The rewritten file can start with an RDB snapshot for faster loading. | 重写会根据当前数据生成一个精简的新文件。重写由子进程在后台完成。重写期间的新写入会另外记录，不会丢失。重写后的文件可以用 RDB 快照开头，加载更快。这就是混合持久化。
  follow_ups:
    3: What about commands that arrive in the meantime? | 这期间新来的写命令怎么办？
    4: Can the two persistence formats be combined? | 两种持久化格式能结合起来吗？
- id: redis-lock-renewal
  level: mid
  text: A job may outlast its Redis lock's expiry. How do you handle that? | Redis 分布式锁快过期了，业务还没执行完，怎么办？
  scope: You cannot predict how long the job takes. You may refer to a library such as Redisson. | 业务耗时无法预估，可以结合 Redisson 这类库来讲。
  hints:
  - A very long expiry has its own problem. | 把过期时间设得很长也有问题。
  - How does a library user keep a book longer, and what happens if they vanish? | 借的书没看完可以怎么办？借书的人失踪了又会怎样？
  essential:
  - A watchdog renews the expiry periodically while the job runs. | 业务执行期间，由看门狗定期给锁续期。
  - If the holder crashes, renewal stops and the lock expires. | 持有者宕机后续期停止，锁会自动过期。
  further:
  - Renewal must atomically check that the lock is still yours. | 续期时必须原子地确认锁仍然属于自己。
  - A long pause can still lose the lock, so the data needs its own guard. | 长时间停顿仍可能丢锁，所以数据层还要有自己的保护。
  misconceptions:
    4: A watchdog guarantees that the lock can never be lost. | 有了看门狗，锁就绝对不会丢。
  answer: A watchdog renews the expiry periodically while the job runs. Renewal must atomically check that the lock is still yours. If the holder crashes, renewal stops and the lock expires. A long pause can still lose the lock, so the data needs its own guard. | 业务执行期间，由看门狗定期给锁续期。续期时必须原子地确认锁仍然属于自己。持有者宕机后续期停止，锁会自动过期。长时间停顿仍可能丢锁，所以数据层还要有自己的保护。
  follow_ups:
    3: What must you check before extending it? | 续期之前必须检查什么？
    4: What if the whole process freezes for a minute? | 如果整个进程卡住了一分钟呢？
