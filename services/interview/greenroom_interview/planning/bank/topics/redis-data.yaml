provenance: model-written
name: Redis data structures and commands | Redis 数据结构与命令
areas: [backend, databases]
terms: [redis, valkey]
questions:
- id: redis-types
  level: junior
  text: What are Redis's main data types, and what would you use each for? | Redis 有哪些常用的数据类型？分别用在什么场景？
  scope: The five basic ones are enough, with a use for each. | 说五种基本类型就行，各举一个用途。
  hints:
  - Think of the collections in your programming language. | 想想你常用的编程语言里有哪些集合。
  - How would you store a page view count, a profile, tags and a high-score table? | 浏览量、用户资料、标签、积分榜，你各会怎么存？
  essential:
  - Strings suit cached values and counters. | 字符串适合做缓存和计数器。
  - Hashes store an object's fields. | 哈希适合存对象的各个字段。
  - Sorted sets order members by score, as in a leaderboard. | 有序集合按分数排序，适合做排行榜。
  further:
  - Lists keep items in sequence and can act as simple queues. | 列表按顺序存放元素，可以做简单的队列。
  - Sets hold unique members and support intersections. | 集合的元素不重复，还支持求交集。
  misconceptions:
    2: Redis can store only plain strings. | Redis 只能存普通的字符串。
  answer: There are five basic types. Strings suit cached values and counters. Hashes store an object's fields. Lists keep items in sequence and can act as simple queues. Sets hold unique members and support intersections. Sorted sets order members by score, as in a leaderboard. | 基本类型有五种。字符串适合做缓存和计数器。哈希适合存对象的各个字段。列表按顺序存放元素，可以做简单的队列。集合的元素不重复，还支持求交集。有序集合按分数排序，适合做排行榜。
  follow_ups:
    4: What would you use for jobs waiting their turn? | 排队等待处理的任务你会用什么存？
    5: How would you find two users' common friends? | 怎么求两个人的共同好友？
- id: redis-why-fast
  level: junior
  text: Why is Redis so fast? | Redis 为什么这么快？
  scope: I mean one instance serving simple commands. | 指单个实例处理简单命令的情况。
  hints:
  - Think about the slow things that it avoids. | 想想它避开了哪些慢的操作。
  - Where is the data, how many threads touch it, and how are thousands of connections served? | 数据放在哪？有几个线程操作它？上万个连接又是怎么处理的？
  essential:
  - Redis keeps its data in memory. | Redis 的数据都放在内存里。
  - I/O multiplexing lets one thread serve many connections. | IO 多路复用让一个线程就能处理大量连接。
  further:
  - Running commands on one thread avoids lock contention. | 单线程执行命令，避免了锁竞争。
  - Its data structures are designed for efficient operations. | 它的数据结构针对操作效率做了专门设计。
  misconceptions:
    2: Redis starts a thread for each client connection. | Redis 为每个客户端连接启动一个线程。
  answer: The biggest reason is simple. Redis keeps its data in memory. Its data structures are designed for efficient operations. Running commands on one thread avoids lock contention. I/O multiplexing lets one thread serve many connections. So it rarely waits for anything. | 最主要的原因很简单。Redis 的数据都放在内存里。它的数据结构针对操作效率做了专门设计。单线程执行命令，避免了锁竞争。IO 多路复用让一个线程就能处理大量连接。
  follow_ups:
    2: How does it handle ten thousand connections? | 它是怎么应付一万个连接的？
    3: How can fewer threads be an advantage? | 线程少为什么反而是优势？
- id: redis-threads
  level: mid
  text: Is Redis really single-threaded? | Redis 真的是单线程的吗？
  scope: I mean open-source Redis from version 6 on. | 指 6.0 及以后的开源版本。
  hints:
  - Break the handling of a request into stages. | 把处理一个请求的过程拆成几段。
  - Reading the socket, changing the data, syncing a file. Which of them must happen one at a time? | 读网络、改数据、刷文件，哪些必须一个一个来？
  essential:
  - Commands are executed one at a time on the main thread. | 命令在主线程上逐条执行。
  - Since version 6, optional threads can handle network I/O. | 从 6.0 起，可以用多线程处理网络读写。
  further:
  - Background threads handle jobs such as syncing files and freeing memory. | 刷盘、释放内存这类工作由后台线程完成。
  - One slow command delays every other client. | 一条慢命令会拖慢所有其他客户端。
  misconceptions:
    1: Redis 6 executes commands in parallel on several threads. | Redis 6.0 会用多个线程并行执行命令。
  answer: Only in part. Commands are executed one at a time on the main thread. One slow command delays every other client. Since version 6, optional threads can handle network I/O. Background threads handle jobs such as syncing files and freeing memory. | 只能说部分是。命令在主线程上逐条执行。一条慢命令会拖慢所有其他客户端。从 6.0 起，可以用多线程处理网络读写。刷盘、释放内存这类工作由后台线程完成。
  follow_ups:
    3: Does anything else run off the main thread? | 还有什么工作不在主线程上做？
    4: What does this mean for a command that takes a second? | 如果一条命令要执行一秒，会有什么后果？
- id: redis-skip-list
  level: mid
  text: How is a Redis sorted set implemented? | Redis 的有序集合底层是怎么实现的？
  scope: Focus on a large one, and on why that design was chosen. | 重点说元素很多的情况，以及为什么这样设计。
  hints:
  - It must answer two different kinds of question quickly. | 它要同时快速回答两类问题。
  - How do you find one member's score? And how could a sorted linked list be searched faster? | 怎么查某个成员的分数？有序链表又怎样才能查得更快？
  essential:
  - A large sorted set combines a skip list with a hash table. | 元素多时，有序集合同时使用跳表和哈希表。
  - The skip list's extra levels give logarithmic search on average. | 跳表靠多层索引做到平均对数时间的查找。
  further:
  - A skip list is simpler than a balanced tree and handles ranges well. | 跳表比平衡树实现简单，范围查询也方便。
  - Small sorted sets use a compact encoding to save memory. | 元素少时使用紧凑编码来节省内存。
  misconceptions:
    1: Redis sorted sets are built on red-black trees. | Redis 的有序集合是用红黑树实现的。
  answer: A large sorted set combines a skip list with a hash table. The hash table finds a member's score. The skip list's extra levels give logarithmic search on average. A skip list is simpler than a balanced tree and handles ranges well. Small sorted sets use a compact encoding to save memory. | 元素多时，有序集合同时使用跳表和哈希表。哈希表用来按成员查分数。跳表靠多层索引做到平均对数时间的查找。跳表比平衡树实现简单，范围查询也方便。元素少时使用紧凑编码来节省内存。
  follow_ups:
    3: Why not a red-black tree? | 为什么不用红黑树？
    4: Is it the same with only ten members? | 只有十个元素时也是这样存的吗？
- id: redis-sds
  level: mid
  text: Why does Redis use its own string type instead of C strings? | Redis 为什么自己实现了 SDS，而不用 C 字符串？
  scope: I mean the simple dynamic string inside the server. | 指 Redis 内部的简单动态字符串。
  hints:
  - Think about how a C string knows where it ends. | 想想 C 字符串怎么知道自己在哪里结束。
  - What goes wrong if you store an image in one, or keep appending to it? | 用它存一张图片，或者不停地追加内容，会有什么问题？
  essential:
  - SDS stores its length, so reading the length takes constant time. | SDS 记录了长度，获取长度是常数时间。
  - SDS is binary-safe and can contain zero bytes. | SDS 是二进制安全的，可以包含零字节。
  further:
  - It checks its capacity before appending, which prevents overflows. | 追加前会检查容量，避免缓冲区溢出。
  - Spare space is allocated ahead to reduce reallocations. | 通过预分配空间来减少内存重新分配。
  misconceptions:
    2: Redis strings can hold only text. | Redis 的字符串只能存文本。
  answer: A C string just ends at a zero byte. SDS stores its length, so reading the length takes constant time. SDS is binary-safe and can contain zero bytes. It checks its capacity before appending, which prevents overflows. Spare space is allocated ahead to reduce reallocations. | C 字符串只靠零字节来标记结尾。SDS 记录了长度，获取长度是常数时间。SDS 是二进制安全的，可以包含零字节。追加前会检查容量，避免缓冲区溢出。通过预分配空间来减少内存重新分配。
  follow_ups:
    3: What happens when an append does not fit? | 追加的内容放不下时会怎样？
    4: Does every append need new memory? | 每次追加都要重新申请内存吗？
- id: redis-rehash
  level: senior
  text: How does Redis grow a huge hash table without freezing? | Redis 的哈希表很大时，扩容为什么不会把服务卡住？
  scope: I mean the internal dictionary, with millions of entries. | 指内部的字典结构，里面有几百万个元素。
  hints:
  - Think about who has to wait while the entries are moved. | 想想搬数据的时候，谁得等着。
  - If you moved house one box a day, where would you look for things, and where would new things go? | 如果搬家时每天只搬一箱，找东西要去哪找？新买的东西放哪？
  essential:
  - Redis keeps an old and a new table during the rehash. | 扩容期间同时保留新旧两张表。
  - Each operation moves a small part of the entries. | 每次操作顺带迁移一小部分数据。
  further:
  - Lookups check both tables in the meantime. | 迁移期间，查找会查两张表。
  - New entries go only into the new table. | 新增的数据只写入新表。
  misconceptions:
    2: Redis moves all the entries in one step. | Redis 扩容时会一次性迁移全部数据。
  answer: It rehashes incrementally. Redis keeps an old and a new table during the rehash. Each operation moves a small part of the entries. Lookups check both tables in the meantime. New entries go only into the new table. When the old one is empty, it is freed. | 它用的是渐进式迁移。扩容期间同时保留新旧两张表。每次操作顺带迁移一小部分数据。迁移期间，查找会查两张表。新增的数据只写入新表。旧表搬空之后就释放掉。
  follow_ups:
    3: How does a read find its key halfway through? | 迁移到一半时，读请求怎么找到数据？
    4: Where does an insert go? | 这时新插入的数据放在哪？
- id: redis-expiry
  level: junior
  text: How does Redis remove keys that have expired? | Redis 是怎么删除过期 key 的？
  scope: I mean keys with a time to live, when memory is not full. | 指设置了过期时间的 key，内存还没有满。
  hints:
  - A timer for every key would be costly. | 给每个 key 都设一个定时器，代价太大。
  - When is a natural moment to check a key? And what about keys that nobody asks for? | 什么时候顺手检查最自然？一直没人访问的 key 又怎么办？
  essential:
  - A key is checked when it is accessed and deleted if it has expired. | 访问某个键时会检查，过期了就删除。
  - A periodic task samples keys and deletes the expired ones. | 定期任务会抽样检查并删除过期的键。
  further:
  - An expired key may stay in memory for a while. | 过期的键可能还会在内存里留一段时间。
  - Combining the two balances CPU cost against memory. | 两种方式结合，是在 CPU 和内存之间取得平衡。
  misconceptions:
    3: Every key is removed from memory at the instant it expires. | 每个键一到期就会立刻从内存中删除。
  answer: It uses two methods. A key is checked when it is accessed and deleted if it has expired. A periodic task samples keys and deletes the expired ones. An expired key may stay in memory for a while. Combining the two balances CPU cost against memory. | 用的是惰性删除加定期删除。访问某个键时会检查，过期了就删除。定期任务会抽样检查并删除过期的键。过期的键可能还会在内存里留一段时间。两种方式结合，是在 CPU 和内存之间取得平衡。
  follow_ups:
    2: What about a key that is never read again? | 再也没人访问的 key 怎么办？
    3: Is the memory freed the moment that a key expires? | key 一过期，内存就释放了吗？
- id: redis-eviction
  level: junior
  text: What does Redis do when it reaches its memory limit? | Redis 内存满了会怎么样？
  scope: Assume that maxmemory is set. Tell me about the main policies. | 假设设置了内存上限，说说主要的几种策略。
  hints:
  - It depends on a setting. | 这取决于一项配置。
  - It can refuse or make room. If it makes room, how could it choose who goes? | 要么拒绝，要么腾地方。腾地方的话，按什么来挑？
  essential:
  - By default, Redis evicts nothing and rejects writes that need more memory. | 默认不淘汰数据，需要更多内存的写入会报错。
  - LRU policies evict the keys that were used least recently. | LRU 策略淘汰最久没有访问的键。
  further:
  - LFU policies evict the keys that are used least often. | LFU 策略淘汰访问频率最低的键。
  - A policy applies either to all keys or only to keys with an expiry. | 淘汰范围可以是所有键，也可以只是设了过期时间的键。
  misconceptions:
    1: Redis automatically moves extra data to disk when memory is full. | 内存满了，Redis 会自动把多出来的数据转存到磁盘。
  answer: By default, Redis evicts nothing and rejects writes that need more memory. LRU policies evict the keys that were used least recently. LFU policies evict the keys that are used least often. A policy applies either to all keys or only to keys with an expiry. | 这要看淘汰策略。默认不淘汰数据，需要更多内存的写入会报错。LRU 策略淘汰最久没有访问的键。LFU 策略淘汰访问频率最低的键。淘汰范围可以是所有键，也可以只是设了过期时间的键。
  follow_ups:
    3: A one-off scan keeps pushing out popular keys. Which policy helps? | 一次性的批量读取总把热点挤掉，换哪种策略好？为什么？
    4: Can you keep some keys from ever being evicted? | 能不能让一部分 key 永远不被淘汰？
- id: redis-transactions
  level: mid
  text: How does a Redis transaction differ from a database transaction? | Redis 的事务和数据库的事务有什么不同？
  scope: I mean MULTI and EXEC on one instance. | 指单个实例上的 MULTI 和 EXEC。
  hints:
  - Ask when the commands actually run. | 想想这些命令是什么时候才执行的。
  - The second of three commands fails while running. What happens to the other two? | 三条命令里第二条执行时出错，另外两条会怎样？
  essential:
  - Queued commands run together at EXEC with no other client in between. | 命令先入队，提交时连续执行，中间不会插入其他客户端的命令。
  - Redis does not roll back when a command fails at run time. | 命令执行出错时，Redis 不会回滚。
  further:
  - WATCH aborts the transaction if a watched key has changed. | 用 WATCH 监视的键被修改后，事务会放弃执行。
  - A Lua script can read, decide and write in one atomic step. | Lua 脚本可以把读取、判断和写入合成一个原子步骤。
  misconceptions:
    2: Redis undoes the earlier commands when one fails. | 有命令失败时，Redis 会撤销前面的命令。
  answer: Queued commands run together at EXEC with no other client in between. Redis does not roll back when a command fails at run time. WATCH aborts the transaction if a watched key has changed. A Lua script can read, decide and write in one atomic step. | 命令先入队，提交时连续执行，中间不会插入其他客户端的命令。命令执行出错时，Redis 不会回滚。用 WATCH 监视的键被修改后，事务会放弃执行。需要条件判断时我一般用脚本。Lua 脚本可以把读取、判断和写入合成一个原子步骤。
  follow_ups:
    3: How do you notice that someone changed a key after you read it? | 怎么发现读完之后 key 被别人改了？
    4: What if the write depends on a value read in the same step? | 如果写什么取决于同一步里读到的值呢？
- id: redis-pipeline
  level: junior
  text: Sending ten thousand Redis commands one by one is slow. How do you speed it up? | 循环里逐条执行一万条 Redis 命令很慢，怎么优化？
  scope: The commands are simple and independent, and the server is not busy. | 命令都很简单，互不依赖，服务端也不忙。
  hints:
  - Ask where the time really goes. | 想想时间到底花在哪里。
  - Each takes microseconds to run and a millisecond to travel. Must you wait for every reply? | 每条执行只要几微秒，路上却要一毫秒，非得等到回复再发下一条吗？
  essential:
  - Most of the time goes on network round trips. | 时间主要花在网络往返上。
  - A pipeline sends many commands without waiting for each reply. | 管道可以连续发送多条命令，不用逐条等待回复。
  further:
  - A pipeline is not atomic. | 管道不保证原子性。
  - Batches should be of moderate size, because replies are buffered in memory. | 每批不宜太大，因为回复要缓存在内存里。
  misconceptions:
    3: Commands in a pipeline always run as one atomic unit. | 管道里的命令一定是作为整体原子执行的。
  answer: Most of the time goes on network round trips. A pipeline sends many commands without waiting for each reply. For plain reads, MGET works too. A pipeline is not atomic. Batches should be of moderate size, because replies are buffered in memory. | 时间主要花在网络往返上。管道可以连续发送多条命令，不用逐条等待回复。单纯读取也可以用批量命令。管道不保证原子性。每批不宜太大，因为回复要缓存在内存里。
  follow_ups:
    3: Can another client's command slip in between yours? | 别的客户端的命令会插到中间吗？
    4: Would you send a million in one go? | 你会一次发一百万条吗？
- id: redis-scan
  level: junior
  text: How do you find all keys with a given prefix on a busy Redis? | 线上的 Redis 里，怎么找出某个前缀的所有 key？
  scope: It holds tens of millions of keys and is serving traffic. | 里面有几千万个 key，正在对外服务。
  hints:
  - The obvious command has a catch. | 最容易想到的那条命令有坑。
  - What happens to other clients while it runs? Could you do the job in pieces? | 它执行期间其他客户端会怎样？能不能分批来做？
  essential:
  - KEYS walks every key and blocks the server. | KEYS 命令会遍历所有键，阻塞服务。
  - SCAN iterates in small steps with a cursor. | SCAN 命令用游标分批遍历。
  further:
  - SCAN may return a key more than once. | 分批遍历可能返回重复的键。
  - The scan is finished only when the cursor returns to zero. | 游标回到零才表示遍历结束。
  misconceptions:
    1: KEYS with a prefix is fast because keys are indexed by prefix. | 键是按前缀建了索引的，所以带前缀的 KEYS 很快。
  answer: KEYS walks every key and blocks the server. So I never use it in production. SCAN iterates in small steps with a cursor. The scan is finished only when the cursor returns to zero. SCAN may return a key more than once. I remove duplicates in the client. | KEYS 命令会遍历所有键，阻塞服务。所以线上不能用。SCAN 命令用游标分批遍历。游标回到零才表示遍历结束。分批遍历可能返回重复的键。客户端要自己去重。
  follow_ups:
    3: Can you count the results just by adding up the batches? | 把每批的数量加起来就是总数吗？
    4: One call returns no keys. Are you done? | 某一次没有返回任何 key，就算结束了吗？
- id: redis-leaderboard
  level: junior
  text: How would you build a live leaderboard with Redis? | 用 Redis 做一个实时排行榜，你会怎么做？
  scope: There are a million players. Show the top hundred and each player's own place. | 有一百万玩家，要显示前一百名和自己的名次。
  hints:
  - One data type does most of the work. | 有一种数据类型能完成大部分工作。
  - You need to add points, list the best and locate one player. What keeps things in order for you? | 要加分、列出前几名、查某个人的位置，什么结构能自动保持顺序？
  essential:
  - Use a sorted set with players as members and points as scores. | 用有序集合，玩家做成员，积分做分数。
  - Read the top players with a reverse range query. | 用倒序的范围查询取出前几名。
  further:
  - ZINCRBY updates a score atomically. | 用 ZINCRBY 原子地更新分数。
  - Ties can be broken by encoding the time into the score. | 同分时可以把时间编进分数来决定先后。
  misconceptions:
    4: Members with equal scores are ordered by who got there first. | 分数相同的成员会自动按达到的先后排序。
  answer: Use a sorted set with players as members and points as scores. ZINCRBY updates a score atomically. Read the top players with a reverse range query. ZREVRANK gives a player's own place. Ties can be broken by encoding the time into the score. | 用有序集合，玩家做成员，积分做分数。用 ZINCRBY 原子地更新分数。用倒序的范围查询取出前几名。自己的名次也有现成的命令可以查。同分时可以把时间编进分数来决定先后。
  follow_ups:
    3: Two servers add points for one player at once. How do you keep both? | 两台服务器同时给一个玩家加分，怎么保证都算上？
    4: What if the earlier player should win a tie? | 如果要求同分时先达到的排前面呢？
- id: redis-bloom-filter
  level: mid
  text: How does a Bloom filter work? | 布隆过滤器的原理是什么？
  scope: Say it sits in front of a cache to check whether an id exists. Skip the maths. | 比如放在缓存前面判断 id 是否存在，不用推公式。
  hints:
  - It does not store the items themselves. | 它并不保存元素本身。
  - You have only a row of bits and some hash functions. Which of its answers can you trust? | 你只有一排比特位和几个哈希函数，它的哪种回答是可信的？
  essential:
  - Several hash functions set bits in a bit array for each item. | 每个元素通过多个哈希函数把位数组中的几位置为 1。
  - It can give false positives but never false negatives. | 它可能把不存在的误判为存在，但不会把存在的判为不存在。
  further:
  - A standard Bloom filter cannot delete items. | 标准的布隆过滤器不支持删除。
  - More bits per item lower the false positive rate. | 每个元素分到的位数越多，误判率越低。
  misconceptions:
    2: If a Bloom filter says that an item exists, it certainly does. | 布隆过滤器说存在，就一定存在。
  answer: Several hash functions set bits in a bit array for each item. A lookup checks whether all of those bits are set. It can give false positives but never false negatives. More bits per item lower the false positive rate. A standard Bloom filter cannot delete items. | 每个元素通过多个哈希函数把位数组中的几位置为 1。查询时看这几位是不是都为 1。它可能把不存在的误判为存在，但不会把存在的判为不存在。每个元素分到的位数越多，误判率越低。标准的布隆过滤器不支持删除。
  follow_ups:
    3: What happens when a product is removed? | 商品下架了，过滤器里怎么办？
    4: How do you make it wrong less often? | 怎样让它少出错？
