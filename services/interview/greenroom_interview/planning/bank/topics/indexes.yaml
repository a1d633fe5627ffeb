provenance: model-written
name: Indexes and query tuning | 索引与查询优化
areas: [databases, backend]
terms: [mysql, postgresql, postgres, oracle, sql server, sqlserver, innodb, query optimization, query optimisation, slow query, sharding, 索引, 慢查询, sql优化, sql 优化, 分库分表]
questions:
- id: index-basics
  level: junior
  text: What does a database index do, and why not index every column? | 数据库索引有什么作用？为什么不给每一列都建索引？
  scope: Take an ordinary index on a large relational table. | 就说关系型数据库里大表上的普通索引。
  hints:
  - Think of the index at the back of a book. | 想想书的目录。
  - What does a search do without one, and what must an insert do with ten? | 没有索引时查询要做什么？有十个索引时插入又要做什么？
  essential:
  - An index finds rows without scanning the whole table. | 索引可以避免全表扫描，快速找到数据。
  - Indexes slow down writes. | 索引会降低写入速度。
  further:
  - Indexes take extra storage. | 索引会占用额外的存储空间。
  - An index helps little on a column with few distinct values. | 区分度低的列建索引效果很差。
  misconceptions:
    2: Indexes make inserts and updates faster. | 索引会让插入和更新更快。
    3: Indexes take no disk space. | 索引不占磁盘空间。
  answer: An index is a sorted structure that lets the database find rows without scanning the whole table. Every insert or update must maintain it, so indexes slow down writes. They also take extra storage. On a column with few distinct values an index helps little, so I index what queries really filter, join and sort on. | 索引是一种有序结构，让数据库不必全表扫描就能快速找到数据。每次插入和更新都要维护它，所以写入会变慢。索引还要占用额外的存储空间。区分度低的列建索引效果很差，因此我只给真正用于过滤、关联和排序的列建索引。
  follow_ups:
    2: What happens to a table's indexes when you insert a row? | 插入一行数据时，表上的索引会发生什么？
    4: Would you index a yes-or-no column? Why? | 你会给只有“是、否”两个值的列建索引吗？为什么？
- id: b-plus-tree
  level: mid
  text: Why do relational databases mostly use B+ trees for indexes? | 关系型数据库的索引为什么大多用 B+ 树？
  scope: Assume the data is on disk and larger than memory. Compare with other structures. | 假设数据在磁盘上，比内存大，可以和其他数据结构比较。
  hints:
  - Ask what the most expensive step of a lookup is. | 想想一次查找里最耗时的是哪一步。
  - Picture the tree's shape for ten million rows, then fetch all of last week's orders. | 想象一千万行数据时这棵树的形状，再想想怎么查出上周的全部订单。
  essential:
  - A B+ tree is shallow, so a lookup needs few disk reads. | B+ 树层数少，查找所需的磁盘读取次数少。
  - Its leaves are sorted and linked, which makes range scans fast. | 叶子节点有序且相连，范围查询很快。
  further:
  - Inner nodes hold only keys and pointers. | 非叶子节点只存键和指针。
  - A hash index cannot serve range queries. | 哈希索引不支持范围查询。
  misconceptions:
    3: A B+ tree stores full rows in its inner nodes. | B+ 树的非叶子节点存放完整的行数据。
    4: Hash indexes are good at range queries. | 哈希索引很适合范围查询。
  answer: Inner nodes hold only keys and pointers, so each page has hundreds of children. That keeps the tree shallow, and a lookup needs only a few disk reads. The leaves are sorted and linked, so range scans and ordering are fast. A hash index is quick for equality but cannot serve range queries. | 非叶子节点只存键和指针，一页能有几百个分支。所以树的层数很少，一次查找只需几次磁盘读取。叶子节点有序且相连，范围查询和排序都很快。哈希索引做等值查找很快，但不支持范围查询。
  follow_ups:
    1: Why would a binary tree do worse on disk? | 为什么二叉树放在磁盘上表现更差？
    2: How does the tree find all orders between two dates? | 查询两个日期之间的订单时，这棵树是怎么工作的？
- id: composite-index
  level: mid
  text: Which queries make good use of an index on (a, b, c)? | 联合索引 (a, b, c)，什么样的查询能用好它？
  scope: Assume an ordinary B+ tree index, and say what this means for column order. | 假设是普通的 B+ 树索引，也说说这对列的顺序有什么要求。
  hints:
  - Think about how the entries are sorted. | 想想索引里的记录是怎么排序的。
  - A phone book is sorted by surname and then first name. Which searches are easy? | 通讯录先按姓、再按名排序，哪些查法方便，哪些不方便？
  essential:
  - A query must filter on the leftmost columns to use the index efficiently. | 查询要符合最左前缀才能高效使用索引。
  - Equality columns should come before range columns. | 等值条件的列应放在范围条件的列之前。
  further:
  - An index that covers all the needed columns avoids reading the table. | 覆盖索引包含所需的全部列，可以避免回表。
  misconceptions:
    1: The order of columns in a composite index does not matter. | 联合索引中列的顺序无关紧要。
  answer: The index is sorted by a, then b, then c, so a query must filter on the leftmost columns to use it efficiently. I put equality columns before range columns, because columns after a range no longer narrow the scan. If the index covers all the columns a query needs, the database avoids reading the table. | 索引先按 a、再按 b、再按 c 排序，所以查询要符合最左前缀才能高效使用它。我会把等值条件的列放在范围条件的列之前，因为范围之后的列无法再缩小扫描区间。如果是包含所需全部列的覆盖索引，还可以避免回表。
  follow_ups:
    2: For a filter on status and a date range, which column goes first? | 按状态和日期区间过滤时，哪一列放前面？
    3: When can a query be answered from the index alone? | 什么时候只靠索引就能返回结果？
- id: slow-query
  level: mid
  text: A query has become slow in production. How do you find out why and fix it? | 线上有条 SQL 变慢了，你怎么排查和优化？
  scope: Assume a relational database whose other queries are fine. | 假设是关系型数据库，其他查询都正常。
  hints:
  - Get evidence before changing anything. | 动手改之前先找证据。
  - How can the database tell you what it is doing, and what if it reads every row? | 怎么让数据库告诉你它是怎么查的？如果它把每一行都读了一遍呢？
  essential:
  - Read the execution plan with EXPLAIN. | 用 EXPLAIN 查看执行计划。
  - Add a suitable index. | 添加合适的索引。
  further:
  - The slow query log shows which statements are slow. | 通过慢查询日志定位慢的语句。
  - Applying a function to an indexed column can stop the index being used. | 对索引列使用函数可能导致索引失效。
  misconceptions:
    4: Wrapping a column in a function never affects index use. | 对列使用函数不会影响索引的使用。
  answer: I find the slow statement in the slow query log and read its execution plan with EXPLAIN. If it scans the full table, I add a suitable index. I also check the query itself, since applying a function to an indexed column can stop the index being used. Then I rule out stale statistics and lock waits, and measure again. | 我先通过慢查询日志定位语句，再用 EXPLAIN 查看执行计划。如果是全表扫描，就添加合适的索引。我也会检查写法，因为对索引列使用函数可能导致索引失效。最后排除统计信息过期和锁等待，再测一次。
  follow_ups:
    1: How do you see what the database really does with the query? | 你怎么知道数据库实际是如何执行这条语句的？
    4: The column has an index but it is not used. What might cause that? | 列上有索引却没用上，可能是什么原因？
- id: sharding
  level: senior
  text: How do you decide when and how to shard a database? | 你怎么判断什么时候该分库分表、按什么来分？
  scope: Take a growing orders table, and include the costs. | 以不断增长的订单表为例，也说说代价。
  hints:
  - Ask what limit you are really hitting. | 先想想真正碰到的瓶颈是什么。
  - Compare splitting by date with splitting by user. Where do today's writes land? | 比较一下按日期分和按用户分，今天的写入各会落到哪里？
  essential:
  - Shard only when one server cannot handle the data or the writes. | 单机无法承受数据量或写入量时才分片。
  - The shard key should spread the load evenly. | 分片键应让负载分布均匀。
  further:
  - Most queries should touch only one shard. | 大多数查询应只落到一个分片。
  - Joins and transactions across shards become difficult. | 跨分片的关联查询和事务会变得困难。
  misconceptions:
    2: Sharding by time range spreads writes evenly. | 按时间范围分片能让写入分布均匀。
    4: Sharding makes joins easier. | 分片会让关联查询更简单。
  answer: I shard only when one server cannot handle the data or the writes, after trying indexes, caching and archiving. The key should spread the load evenly, and most queries should touch only one shard, so customer id often works. Joins and transactions across shards become difficult, and moving data later needs a plan. | 只有索引、缓存和归档都用过，单机仍无法承受数据量或写入量时，我才会分片。分片键要让负载分布均匀，并让大多数查询只落到一个分片，用户 ID 往往比较合适。代价是跨分片的关联查询和事务变得困难，日后扩容迁移也要提前规划。
  follow_ups:
    2: What goes wrong if you shard orders by creation date? | 订单按创建日期分片会有什么问题？
    4: What happens to an operation that involves two customers? | 一个操作涉及两个用户时会怎么样？
