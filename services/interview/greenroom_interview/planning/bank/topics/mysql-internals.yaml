provenance: model-written
name: MySQL internals | MySQL 内部原理
areas: [databases, backend]
terms: [mysql, innodb, mariadb, binlog]
needs_mention: true
questions:
- id: mysql-select-path
  level: junior
  text: What happens inside MySQL when you run a SELECT? | 一条 SELECT 语句在 MySQL 里是怎么执行的？
  scope: Name the main components in order, for MySQL 8. | 按 MySQL 8 来说，依次讲主要的组件。
  hints:
  - It arrives as nothing but text. | 它到达时只是一段文本。
  - Who lets you in, who understands the text, who picks the route, and who fetches the rows? | 谁放你进来？谁读懂语句？谁选路线？谁去取数据？
  essential:
  - The parser checks the syntax and builds a parse tree. | 解析器检查语法并生成语法树。
  - The optimiser chooses the indexes and the join order. | 优化器选择索引和连接顺序。
  - The executor calls the storage engine to read the rows. | 执行器调用存储引擎读取数据。
  further:
  - The connection layer authenticates the client first. | 连接器先对客户端做身份认证。
  misconceptions:
    2: The storage engine parses and optimises the SQL. | SQL 的解析和优化是存储引擎完成的。
  answer: The connection layer authenticates the client first. The parser checks the syntax and builds a parse tree. The optimiser chooses the indexes and the join order. The executor calls the storage engine to read the rows. Then the results go back to the client. | 连接器先对客户端做身份认证。解析器检查语法并生成语法树。优化器选择索引和连接顺序。执行器调用存储引擎读取数据。最后把结果返回给客户端。
  follow_ups:
    2: There are two indexes that could work. Who decides? | 有两个索引都能用，由谁来决定？
    4: What happens before the statement is even sent? | 在发送语句之前，还发生了什么？
- id: mysql-three-logs
  level: junior
  text: What are the redo log, the undo log and the binlog each for? | MySQL 的 redo log、undo log 和 binlog 各有什么用？
  scope: Assume InnoDB. The purpose of each is enough. | 假设是 InnoDB，说清各自的用途就行。
  hints:
  - Each one saves you in a different situation. | 它们各自应对一种不同的情况。
  - Think of a power cut, a cancelled transaction and a second server. | 想想断电、事务取消，还有另一台服务器。
  essential:
  - The redo log recovers committed changes after a crash. | 重做日志用于在崩溃后恢复已提交的修改。
  - The undo log supports rollback and older row versions. | 回滚日志用于事务回滚和读取历史版本。
  - The binlog is used for replication and point-in-time recovery. | 二进制日志用于主从复制和按时间点恢复。
  further:
  - The binlog belongs to the server layer, and the other two to InnoDB. | 二进制日志属于服务层，另外两种属于 InnoDB。
  misconceptions:
    3: Replicas copy changes by reading the primary's undo log. | 从库是靠读取主库的 undo log 来同步的。
  answer: The redo log recovers committed changes after a crash. The undo log supports rollback and older row versions. The binlog is used for replication and point-in-time recovery. The binlog belongs to the server layer, and the other two to InnoDB. | 三种日志分工不同。重做日志用于在崩溃后恢复已提交的修改。回滚日志用于事务回滚和读取历史版本。二进制日志用于主从复制和按时间点恢复。二进制日志属于服务层，另外两种属于 InnoDB。
  follow_ups:
    2: How does MySQL know what a row used to be? | MySQL 怎么知道一行数据原来的值？
    4: Which of them would still exist with another storage engine? | 换一种存储引擎，哪个日志还在？为什么？
- id: mysql-wal
  level: mid
  text: Why does InnoDB write a log at commit instead of writing the data pages? | InnoDB 提交时为什么先写日志，而不是直接写数据页？
  scope: I mean write-ahead logging, with default durability settings. | 指预写日志机制，使用默认的持久化配置。
  hints:
  - Compare the two kinds of disk write. | 比较一下这两种写盘方式。
  - A transaction changes a few bytes in ten different pages. What would each approach write? | 一个事务在十个不同的页里各改了几个字节，两种做法各要写什么？
  essential:
  - Small sequential log writes are cheaper than random page writes. | 顺序写少量日志比随机写数据页开销小。
  - After a crash, replaying the redo log restores the changes. | 崩溃后重放重做日志就能恢复修改。
  further:
  - Dirty pages are flushed later in the background. | 脏页稍后由后台线程刷盘。
  - By default, the redo log is synced to disk at each commit. | 默认每次提交都会把重做日志刷到磁盘。
  misconceptions:
    3: A commit waits until all changed data pages are on disk. | 事务提交要等所有修改过的数据页都写入磁盘。
  answer: Small sequential log writes are cheaper than random page writes. By default, the redo log is synced to disk at each commit. Dirty pages are flushed later in the background. Nothing committed is lost in between. After a crash, replaying the redo log restores the changes. | 顺序写少量日志比随机写数据页开销小。默认每次提交都会把重做日志刷到磁盘。脏页稍后由后台线程刷盘。这期间宕机也不怕。崩溃后重放重做日志就能恢复修改。
  follow_ups:
    3: When do the data files catch up? | 数据文件什么时候才更新？
    4: What must be true before the client is told that it succeeded? | 告诉客户端提交成功之前，必须完成什么？
- id: mysql-two-phase-commit
  level: senior
  text: Why does MySQL commit the redo log and the binlog in two phases? | MySQL 的 redo log 和 binlog 为什么需要两阶段提交？
  scope: I mean inside one server, with both logs synced at commit. | 指单个实例内部，两种日志在提交时都会刷盘。
  hints:
  - Imagine a crash between the two writes. | 设想在两次写入之间宕机。
  - One log rebuilds the primary and the other feeds the replica. What if only one has the change? | 一种日志恢复主库，另一种同步从库，如果只有一边记下了修改呢？
  essential:
  - It keeps the two logs consistent, so the primary and replicas agree after a crash. | 它保证两种日志一致，崩溃后主从数据不会不同。
  - The redo log is prepared, then the binlog is written, then the redo log is committed. | 先把重做日志置为准备状态，再写二进制日志，最后提交。
  further:
  - Recovery commits a prepared transaction if its binlog entry is complete. | 恢复时，处于准备状态的事务如果二进制日志完整就提交。
  - Recovery rolls it back if the binlog entry is missing. | 如果二进制日志里没有它，恢复时就回滚。
  misconceptions:
    3: Recovery always rolls back every prepared transaction. | 崩溃恢复时，处于准备状态的事务一律回滚。
  answer: It keeps the two logs consistent, so the primary and replicas agree after a crash. The redo log is prepared, then the binlog is written, then the redo log is committed. Recovery commits a prepared transaction if its binlog entry is complete. Recovery rolls it back if the binlog entry is missing. | 它保证两种日志一致，崩溃后主从数据不会不同。先把重做日志置为准备状态，再写二进制日志，最后提交。恢复时，处于准备状态的事务如果二进制日志完整就提交。如果二进制日志里没有它，恢复时就回滚。
  follow_ups:
    3: It crashes just after writing the binlog. What happens on restart? | 刚写完 binlog 就宕机，重启后会怎样？
    4: And just before writing it? | 如果是在写 binlog 之前宕机呢？
- id: mysql-read-view
  level: senior
  text: How does an InnoDB read view decide which version of a row you see? | InnoDB 的 Read View 是怎么判断哪个版本可见的？
  scope: I mean the visibility rules for a plain SELECT, under read committed and repeatable read. | 指读已提交和可重复读下，普通查询的可见性规则。
  hints:
  - Each version carries a note of who wrote it. | 每个版本上都记着是谁写的。
  - What must you remember at one moment to tell later whether a writer had finished by then? | 要在事后判断某个事务当时是否已经结束，那一刻需要记下什么？
  essential:
  - A read view records the transactions that were active when it was made. | 读视图记录了它创建时仍然活跃的事务。
  - A version is visible if it is your own or was committed before the view. | 自己写的版本，或在视图创建前已提交的版本才可见。
  further:
  - Otherwise InnoDB follows the undo chain to an older version. | 不可见时，就沿着回滚日志的版本链找更早的版本。
  - Read committed makes a view per statement, while repeatable read reuses the first. | 读已提交每条语句新建视图，可重复读一直用第一个。
  misconceptions:
    2: Any version with a smaller transaction id is visible. | 只要事务号比自己小，这个版本就可见。
  answer: A read view records the transactions that were active when it was made. A version is visible if it is your own or was committed before the view. Otherwise InnoDB follows the undo chain to an older version. Read committed makes a view per statement, while repeatable read reuses the first. | 读视图记录了它创建时仍然活跃的事务。自己写的版本，或在视图创建前已提交的版本才可见。不可见时，就沿着回滚日志的版本链找更早的版本。读已提交每条语句新建视图，可重复读一直用第一个。
  follow_ups:
    3: What if the newest version fails the test? | 最新的版本不可见时怎么办？
    4: How do the two isolation levels differ here? | 两种隔离级别在这里有什么不同？
- id: mysql-phantoms
  level: senior
  text: Does InnoDB's repeatable read fully prevent phantom reads? | InnoDB 的可重复读完全解决幻读了吗？
  scope: Another transaction inserts a row that matches your query. | 假设另一个事务插入了一行符合你查询条件的数据。
  hints:
  - There is more than one kind of read. | 读不止一种。
  - Compare a plain SELECT with SELECT FOR UPDATE. What if you do one and then the other? | 比较一下普通查询和 FOR UPDATE，先做前者再做后者会怎样？
  essential:
  - Plain reads avoid phantoms by reading from a snapshot. | 快照读通过读取快照来避免幻读。
  - Locking reads use next-key locks to block inserts into the range. | 当前读通过临键锁阻止往范围内插入。
  further:
  - A locking read after a snapshot read can still reveal new rows. | 先快照读再当前读，仍然可能看到新插入的行。
  - Locking the range at the start avoids that. | 一开始就给范围加锁可以避免这种情况。
  misconceptions:
    3: Under repeatable read, an UPDATE sees only the snapshot. | 在可重复读下，UPDATE 也只能看到快照里的数据。
  answer: Mostly, but not fully. Plain reads avoid phantoms by reading from a snapshot. Locking reads use next-key locks to block inserts into the range. A locking read after a snapshot read can still reveal new rows. Locking the range at the start avoids that. | 大部分情况解决了，但不彻底。快照读通过读取快照来避免幻读。当前读通过临键锁阻止往范围内插入。先快照读再当前读，仍然可能看到新插入的行。一开始就给范围加锁可以避免这种情况。
  follow_ups:
    3: Can you construct a case where a new row does appear? | 你能举出一个确实会看到新行的例子吗？
    4: How would you protect code that depends on it? | 如果业务依赖这一点，你会怎么写？
- id: mysql-row-locks
  level: mid
  text: What kinds of row-level lock does InnoDB have? | InnoDB 有哪几种行级锁？
  scope: I mean by what they cover, under repeatable read. | 按锁住的范围来分，隔离级别是可重复读。
  hints:
  - Rows that do not exist yet may need protecting too. | 还不存在的行有时也需要保护。
  - The ids are 5 and 10. How could you stop someone changing 10, or inserting 7? | 表里有 5 和 10 两条记录，怎么阻止别人改 10？又怎么阻止插入 7？
  essential:
  - A record lock locks one index entry. | 记录锁锁住一条索引记录。
  - A gap lock blocks inserts between index entries. | 间隙锁阻止往索引记录之间插入数据。
  - A next-key lock covers a record and the gap before it. | 临键锁同时锁住一条记录和它前面的间隙。
  further:
  - An equality match on an existing unique key needs only a record lock. | 用唯一索引等值查询且记录存在时，只需要记录锁。
  misconceptions:
    2: Two transactions cannot hold gap locks on the same gap. | 两个事务不能同时持有同一个间隙的间隙锁。
  answer: There are three main kinds. A record lock locks one index entry. A gap lock blocks inserts between index entries. A next-key lock covers a record and the gap before it. An equality match on an existing unique key needs only a record lock. | 主要有三种。记录锁锁住一条索引记录。间隙锁阻止往索引记录之间插入数据。临键锁同时锁住一条记录和它前面的间隙。用唯一索引等值查询且记录存在时，只需要记录锁。
  follow_ups:
    3: What does a range scan lock by default? | 范围扫描默认加的是什么锁？
    4: What gets locked when you update one row by primary key? | 按主键更新一行时，加的是什么锁？
- id: mysql-update-no-index
  level: mid
  text: What gets locked when an UPDATE's WHERE clause cannot use an index? | UPDATE 的条件没走索引，会锁住什么？
  scope: Assume InnoDB under repeatable read, with only one matching row. | 假设是 InnoDB 的可重复读，实际只有一行符合条件。
  hints:
  - Think about how it finds the row. | 想想它是怎么找到这一行的。
  - Are locks put on the rows that it changes, or the rows that it visits? | 锁是加在它改过的行上，还是它经过的行上？
  essential:
  - InnoDB locks every record and gap that it scans. | InnoDB 会锁住扫描过的所有记录和间隙。
  - A full scan therefore blocks other writes to the whole table. | 所以全表扫描会阻塞整张表上的其他写入。
  further:
  - The locks are held until the transaction ends. | 这些锁要到事务结束才释放。
  - Updating through an index or the primary key keeps the locking narrow. | 通过索引或主键来更新，可以缩小加锁范围。
  misconceptions:
    1: Under repeatable read, only the rows that end up changed are locked. | 可重复读下只会锁住最终被修改的行。
  answer: InnoDB locks every record and gap that it scans. A full scan therefore blocks other writes to the whole table. It feels like a table lock. The locks are held until the transaction ends. Updating through an index or the primary key keeps the locking narrow. | InnoDB 会锁住扫描过的所有记录和间隙。所以全表扫描会阻塞整张表上的其他写入。效果和锁表差不多。这些锁要到事务结束才释放。通过索引或主键来更新，可以缩小加锁范围。
  follow_ups:
    3: When can the others carry on? | 其他事务要等到什么时候？
    4: How would you run that update safely? | 这条更新怎么写才安全？
- id: mysql-deadlock
  level: mid
  text: Your service logs MySQL deadlock errors. How do you deal with them? | 线上日志里出现了 MySQL 死锁，你怎么处理？
  scope: Assume InnoDB with default settings. It happens a few times an hour. | 假设是默认配置的 InnoDB，每小时出现几次。
  hints:
  - The database keeps some evidence. | 数据库里留有现场。
  - What has it already done to the two transactions, and what would you compare between them? | 数据库已经对这两个事务做了什么？你要比较它们的哪些方面？
  essential:
  - Read the deadlock report in the InnoDB status to see the statements and locks. | 查看 InnoDB 状态里的死锁日志，找到相关的语句和锁。
  - Make transactions touch rows in the same order. | 让各个事务按相同的顺序访问数据。
  further:
  - InnoDB detects the deadlock and rolls one transaction back. | InnoDB 会检测到死锁并回滚其中一个事务。
  - The application should retry the whole rolled-back transaction. | 应用应该重试被回滚的整个事务。
  misconceptions:
    3: An InnoDB deadlock lasts until someone restarts the database. | InnoDB 的死锁会一直持续到重启数据库为止。
  answer: InnoDB detects the deadlock and rolls one transaction back. Read the deadlock report in the InnoDB status to see the statements and locks. Make transactions touch rows in the same order. I also keep them short. The application should retry the whole rolled-back transaction. | InnoDB 会检测到死锁并回滚其中一个事务。查看 InnoDB 状态里的死锁日志，找到相关的语句和锁。让各个事务按相同的顺序访问数据。事务也要尽量短。应用应该重试被回滚的整个事务。
  follow_ups:
    2: Two batch jobs update the same accounts. What would you change? | 两个批量任务更新同一批账户，你会怎么改？
    4: What should the code do when it gets that error? | 代码收到这个错误时应该怎么做？
- id: mysql-buffer-pool
  level: mid
  text: How does InnoDB's buffer pool decide what to keep in memory? | InnoDB 的 Buffer Pool 是怎么决定哪些数据留在内存里的？
  scope: Assume that the data is much larger than memory. | 假设数据量比内存大得多。
  hints:
  - Start with the classic eviction rule and look for its weakness. | 先从经典的淘汰算法说起，再找它的弱点。
  - A nightly job reads a huge table once. What should happen to the popular data? | 夜间任务把一张大表读了一遍，热点数据该不该被挤掉？
  essential:
  - The buffer pool caches pages in an LRU list split into young and old parts. | 缓冲池用分成冷热两区的 LRU 链表来缓存数据页。
  - New pages enter the old part first. | 新读入的页先放进冷区。
  further:
  - A page moves to the young part only if it is used again after a delay. | 页在一段时间之后再次被访问，才会进入热区。
  - This stops a large scan from evicting the hot pages. | 这样可以防止大范围扫描把热点页挤出去。
  misconceptions:
    1: The buffer pool caches the results of SQL queries. | 缓冲池缓存的是 SQL 的查询结果。
  answer: The buffer pool caches pages in an LRU list split into young and old parts. New pages enter the old part first. A page moves to the young part only if it is used again after a delay. This stops a large scan from evicting the hot pages. | 缓冲池用分成冷热两区的 LRU 链表来缓存数据页。新读入的页先放进冷区。页在一段时间之后再次被访问，才会进入热区。这样可以防止大范围扫描把热点页挤出去。
  follow_ups:
    3: How does a page earn a longer stay? | 一个页怎样才能留得更久？
    4: What would go wrong with plain LRU? | 用普通的 LRU 会有什么问题？
- id: mysql-replication
  level: junior
  text: How does MySQL replication work? | MySQL 主从复制的原理是什么？
  scope: Take one primary and one replica with default settings. | 以默认配置下的一主一从为例。
  hints:
  - Follow one update from one server to the other. | 跟着一条更新，从主库走到从库。
  - Where is the change written down, who fetches it, and who applies it? | 修改记在哪里？谁去取？又是谁来执行？
  essential:
  - The primary records its changes in the binlog. | 主库把修改记录到二进制日志里。
  - The replica's I/O thread copies them into a relay log. | 从库的 IO 线程把日志拉过来，写入中继日志。
  - The replica's SQL thread replays the relay log. | 从库的 SQL 线程重放中继日志。
  further:
  - Replication is asynchronous by default. | 复制默认是异步的。
  misconceptions:
    4: By default, a commit waits until every replica has applied it. | 默认情况下，主库要等所有从库执行完才提交。
  answer: There are three steps. The primary records its changes in the binlog. The replica's I/O thread copies them into a relay log. The replica's SQL thread replays the relay log. Replication is asynchronous by default. So a replica can be a little behind. | 一共三步。主库把修改记录到二进制日志里。从库的 IO 线程把日志拉过来，写入中继日志。从库的 SQL 线程重放中继日志。复制默认是异步的。所以从库可能稍有延迟。
  follow_ups:
    3: Once the change has arrived, how does it get into the tables? | 日志到了从库之后，怎么变成表里的数据？
    4: Does the primary wait for the replica? | 主库会等从库吗？
- id: mysql-binlog-formats
  level: mid
  text: Which binlog format would you choose for MySQL, and why? | MySQL 的 binlog 格式你会选哪种？为什么？
  scope: The log feeds replicas and perhaps other systems. | 这份日志要给从库用，也可能给其他系统用。
  hints:
  - You can record what was asked or what happened. | 可以记录执行了什么，也可以记录结果变成了什么。
  - Consider an update that calls UUID, and another that touches a million rows. | 想想一条调用了 UUID 函数的更新，再想想一条改了一百万行的更新。
  essential:
  - Statement format logs the SQL, which may give different results on a replica. | 语句格式记录 SQL 原文，在从库上的执行结果可能不同。
  - Row format logs the changed rows, so it replays reliably. | 行格式记录每行的变化，重放结果可靠。
  further:
  - Row format makes large logs for bulk updates. | 批量更新时，行格式的日志量很大。
  - Mixed format switches to rows for unsafe statements. | 混合格式遇到不安全的语句时改用行格式。
  misconceptions:
    1: Replaying the same SQL always gives the same data. | 重放同样的 SQL 一定得到同样的数据。
  answer: I choose row format. Statement format logs the SQL, which may give different results on a replica. Row format logs the changed rows, so it replays reliably. Row format makes large logs for bulk updates. Mixed format switches to rows for unsafe statements. | 我会选行格式。语句格式记录 SQL 原文，在从库上的执行结果可能不同。行格式记录每行的变化，重放结果可靠。批量更新时，行格式的日志量很大。混合格式遇到不安全的语句时改用行格式。
  follow_ups:
    3: What does your choice cost? | 你选的这种格式有什么代价？
    4: Is there a middle way? | 有没有折中的格式？
- id: mysql-metadata-lock
  level: senior
  text: A quick ALTER TABLE hangs, and then every query on that table hangs too. What is going on? | 一条本该很快的 ALTER TABLE 卡住了，随后这张表的查询也全卡住了，怎么回事？
  scope: It is MySQL with InnoDB, and the CPU and disks are idle. | 用的是 MySQL 的 InnoDB，CPU 和磁盘都很空闲。
  hints:
  - Everyone is waiting, so find the front of the queue. | 大家都在等，那就去找队伍的最前面。
  - Someone ran a SELECT an hour ago and never committed. What do they still hold? | 有人一小时前执行了一条查询，一直没提交，他还占着什么？
  essential:
  - An open transaction holds a shared metadata lock that the ALTER must wait for. | 未结束的事务持有元数据读锁，改表语句必须等它。
  - Later queries queue behind the ALTER's request for an exclusive lock. | 后来的查询都排在改表语句的写锁请求后面。
  further:
  - Cancelling the ALTER or ending the old transaction clears the queue. | 取消改表语句或结束那个长事务就能恢复。
  - Run schema changes with a short lock wait timeout. | 改表时应该设置较短的锁等待超时。
  misconceptions:
    1: Online DDL never needs any lock. | 在线 DDL 完全不需要加锁。
  answer: An open transaction holds a shared metadata lock that the ALTER must wait for. Later queries queue behind the ALTER's request for an exclusive lock. Cancelling the ALTER or ending the old transaction clears the queue. Run schema changes with a short lock wait timeout. | 未结束的事务持有元数据读锁，改表语句必须等它。后来的查询都排在改表语句的写锁请求后面。取消改表语句或结束那个长事务就能恢复。以后要先检查有没有长事务。改表时应该设置较短的锁等待超时。
  follow_ups:
    3: How do you restore service right now? | 现在怎么马上恢复？
    4: How do you keep it from happening next time? | 下次怎么避免？
- id: mysql-failover-loss
  level: senior
  text: How do you avoid losing committed transactions when a MySQL primary fails over? | MySQL 主库宕机切换时，怎样避免丢失已提交的事务？
  scope: The primary's machine may be gone for good, and you have two replicas. | 主库的机器可能彻底坏掉，你有两个从库。
  hints:
  - Ask where the data is when the client hears success. | 想想客户端收到成功时，数据在哪些机器上。
  - What could the primary wait for first? And are both replicas equally good successors? | 主库可以先等到什么再返回？两个从库接班的条件一样吗？
  essential:
  - Semi-synchronous replication waits until a replica has received the transaction. | 半同步复制会等到有从库收到事务后才返回。
  - Promote the replica with the most complete log. | 切换时要提升日志最完整的从库。
  further:
  - Semi-synchronous mode falls back to asynchronous after a timeout. | 半同步在等待超时后会退化成异步。
  - Fence the old primary so that it accepts no more writes. | 要隔离旧主库，防止它继续接受写入。
  misconceptions:
    1: Asynchronous replication loses nothing in a failover. | 异步复制在主从切换时不会丢数据。
  answer: Semi-synchronous replication waits until a replica has received the transaction. Semi-synchronous mode falls back to asynchronous after a timeout. So I alert on that. Promote the replica with the most complete log. It must finish applying it first. Fence the old primary so that it accepts no more writes. | 半同步复制会等到有从库收到事务后才返回。半同步在等待超时后会退化成异步。所以要对此告警。切换时要提升日志最完整的从库。等它重放完再开放写入。要隔离旧主库，防止它继续接受写入。
  follow_ups:
    3: What happens to that guarantee when the replicas are slow? | 从库响应很慢时，这个保证还成立吗？
    4: What if the old primary comes back? | 旧主库又活过来了怎么办？
