provenance: model-written
name: Transactions | 事务
areas: [databases, backend]
terms: [mysql, postgresql, postgres, oracle, sql server, sqlserver, innodb, mvcc, 数据库事务, 事务隔离]
questions:
- id: acid
  level: junior
  text: What does ACID mean for a database transaction? | 数据库事务的 ACID 分别指什么？
  scope: I mean the four properties in a relational database, not how they are built. | 指关系型数据库里这四个特性的含义，不用讲实现。
  hints:
  - Use a bank transfer as your example. | 用银行转账来举例。
  - What if it fails halfway, runs beside another transfer, or the power goes just afterwards? | 转到一半失败、和另一笔同时进行、刚转完就断电，分别应该怎样？
  essential:
  - Atomicity means all of the changes happen or none do. | 原子性指操作要么全部成功，要么全部失败。
  - Isolation means concurrent transactions do not interfere with each other. | 隔离性指并发的事务互不干扰。
  further:
  - Consistency means the data's constraints still hold afterwards. | 一致性指事务前后数据都满足约束。
  - Durability means committed changes survive a crash. | 持久性指已提交的修改在宕机后不会丢失。
  misconceptions:
    1: Atomicity lets a transaction succeed in part. | 原子性允许事务只成功一部分。
  answer: Atomicity means all of the changes happen or none do, so a transfer never only debits. Consistency means the data's constraints still hold afterwards. Isolation means concurrent transactions do not interfere with each other, to the degree that the isolation level sets. Durability means committed changes survive a crash. | 原子性指操作要么全部成功，要么全部失败，转账不会只扣不加。一致性指事务前后数据都满足约束。隔离性指并发的事务互不干扰，程度由隔离级别决定。持久性指已提交的修改在宕机后不会丢失。
  follow_ups:
    2: Which property matters when two transfers run at once? | 两笔转账同时进行时，靠的是哪个特性？
    4: The power fails just after a commit. What is promised? | 刚提交就断电了，数据库承诺什么？
- id: isolation-levels
  level: mid
  text: Which problems do read committed, repeatable read and serializable each prevent? | 读已提交、可重复读和串行化分别解决了什么问题？
  scope: I mean the standard levels. You may use one database as your example. | 指标准的隔离级别，可以结合某个数据库来讲。
  hints:
  - Picture two transactions working on the same row. | 设想两个事务在操作同一行。
  - One reads twice while the other changes the row and then commits. What may the reader see? | 一个事务读两次，另一个在中间修改并提交，前者可能读到什么？
  essential:
  - Read committed prevents dirty reads. | 读已提交可以避免脏读。
  - Repeatable read makes a row read the same throughout a transaction. | 可重复读保证事务内多次读取同一行的结果一致。
  further:
  - Serializable behaves as if transactions ran one after another. | 串行化的效果等同于事务逐个执行。
  - Stronger isolation reduces concurrency. | 隔离级别越高，并发性能越低。
  misconceptions:
    1: Read committed allows dirty reads. | 读已提交会出现脏读。
    4: Serializable is the fastest isolation level. | 串行化是性能最好的隔离级别。
  answer: Read committed prevents dirty reads, though a value may change between two reads. Repeatable read makes a row read the same throughout a transaction. Serializable behaves as if transactions ran one after another, which also rules out phantoms and write skew. Stronger isolation reduces concurrency through more waiting or retries. | 读已提交可以避免脏读，但两次读到的值可能不同。可重复读保证事务内多次读取同一行的结果一致。串行化的效果等同于事务逐个执行，幻读和写偏斜也不会出现。隔离级别越高，等待和重试越多，并发性能越低。
  follow_ups:
    3: What does the strongest level promise? | 最高的隔离级别承诺了什么？
    4: Why not always use the strongest? | 为什么不总是用最高级别？
- id: optimistic-locking
  level: mid
  text: Compare optimistic and pessimistic locking. When would you choose each? | 比较一下乐观锁和悲观锁，分别适合什么场景？
  scope: Think of two users updating the same database row. | 以两个用户更新数据库里同一行为例。
  hints:
  - The names describe what each expects to happen. | 名字就说明了它们各自的预期。
  - At what moment does each deal with a conflict, and how does it notice one? | 它们各在什么时刻处理冲突？又是怎么发现冲突的？
  essential:
  - Pessimistic locking locks the row before changing it. | 悲观锁在修改之前先加锁。
  - Optimistic locking checks a version number when updating. | 乐观锁在更新时校验版本号。
  further:
  - Optimistic locking suits data with few conflicts. | 乐观锁适合冲突少的场景。
  - A failed optimistic update must be retried. | 乐观锁更新失败后需要重试。
  misconceptions:
    3: Optimistic locking works best under heavy contention. | 乐观锁最适合冲突频繁的场景。
  answer: Pessimistic locking locks the row before changing it, as with SELECT FOR UPDATE, so others wait. Optimistic locking checks a version number when updating. A failed optimistic update must be retried. So optimistic locking suits data with few conflicts, while a heavily contended row is better locked. | 悲观锁在修改之前先加锁，比如 SELECT FOR UPDATE，其他人只能等待。乐观锁在更新时校验版本号。乐观锁更新失败后需要重试。所以乐观锁适合冲突少的场景，竞争激烈的数据更适合悲观锁。
  follow_ups:
    3: Which would you use for editing a user's profile, and why? | 修改用户资料你会用哪种？为什么？
    4: The update affected zero rows. What now? | 更新影响的行数是零，接下来怎么办？
- id: mvcc
  level: senior
  text: How does multi-version concurrency control work? | MVCC 的原理是什么？
  scope: Use InnoDB or PostgreSQL, and include what it costs. | 结合 InnoDB 或 PostgreSQL 来讲都行，也说说它的代价。
  hints:
  - Think about what an update does with the old value. | 想想更新时旧值去了哪里。
  - A report runs for an hour while rows keep changing. How does it get consistent figures? | 一个报表跑了一小时，期间数据一直在变，它怎么得到一致的结果？
  essential:
  - The database keeps several versions of each row. | 数据库为每行数据保留多个版本。
  - A transaction reads the versions visible in its snapshot. | 事务根据自己的快照读取可见的版本。
  further:
  - Readers and writers do not block each other. | 读和写互不阻塞。
  - A long transaction stops old versions from being cleaned up. | 长事务会导致旧版本无法清理。
  misconceptions:
    3: With MVCC, two writers of one row never block each other. | 有了 MVCC，两个事务写同一行也不会互相阻塞。
  answer: The database keeps several versions of each row, tagged by transaction. A transaction reads the versions visible in its snapshot. Readers and writers therefore do not block each other, although two writers of a row still do. A long transaction stops old versions from being cleaned up, so tables or undo logs swell and reads slow down. | 数据库为每行数据保留多个版本，并标记事务号。事务根据自己的快照读取可见的版本。因此读和写互不阻塞，但写同一行仍要加锁。长事务会导致旧版本无法清理，undo 日志或表不断膨胀，查询也会变慢。
  follow_ups:
    2: How does a query decide which version to return? | 查询怎么决定返回哪个版本？
    4: Someone leaves a transaction open overnight. What do you find? | 有人开着事务一夜没提交，会有什么后果？
