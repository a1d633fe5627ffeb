provenance: model-written
name: MySQL indexes and queries | MySQL 索引与查询
areas: [databases, backend]
terms: [mysql, innodb, mariadb, sql优化, sql 优化, sql调优, sql 调优]
questions:
- id: mysql-engines
  level: junior
  text: How does InnoDB differ from MyISAM? | InnoDB 和 MyISAM 有什么区别？
  scope: I mean MySQL's two storage engines. The differences that matter in practice are enough. | 指 MySQL 的这两种存储引擎，说实际影响大的区别就行。
  hints:
  - Think about why one became the default. | 想想为什么其中一个成了默认引擎。
  - Picture many users paying at once, and then a power cut. How does each cope? | 设想很多人同时付款，接着突然断电，两种引擎各会怎样？
  essential:
  - InnoDB supports transactions, and MyISAM does not. | InnoDB 支持事务，MyISAM 不支持。
  - InnoDB locks rows, while MyISAM locks whole tables. | InnoDB 支持行锁，MyISAM 只有表锁。
  further:
  - InnoDB recovers from a crash using its redo log. | InnoDB 可以靠重做日志从崩溃中恢复。
  - InnoDB stores rows in the primary key index, while MyISAM keeps data and indexes apart. | InnoDB 的数据存在主键索引里，MyISAM 的数据和索引是分开的。
  misconceptions:
    1: MyISAM can roll back a transaction. | MyISAM 也可以回滚事务。
  answer: InnoDB supports transactions, and MyISAM does not. InnoDB locks rows, while MyISAM locks whole tables. InnoDB recovers from a crash using its redo log. InnoDB stores rows in the primary key index, while MyISAM keeps data and indexes apart. I use InnoDB for practically everything. | InnoDB 支持事务，MyISAM 不支持。InnoDB 支持行锁，MyISAM 只有表锁。InnoDB 可以靠重做日志从崩溃中恢复。InnoDB 的数据存在主键索引里，MyISAM 的数据和索引是分开的。所以业务表我基本都用 InnoDB。
  follow_ups:
    3: What happens after a power cut? | 断电重启之后会怎样？
    4: How does each lay out its data and indexes? | 它们的数据和索引各是怎么存放的？
- id: mysql-clustered-index
  level: junior
  text: How does a clustered index differ from a secondary index in InnoDB? | InnoDB 的聚簇索引和二级索引有什么区别？
  scope: Take a user table with a primary key and an index on name. | 以一张有主键、姓名上有索引的用户表为例。
  hints:
  - Look at the bottom level of each tree. | 看看两棵树的最底层。
  - You select every column by name. How many trees do you walk? | 按姓名查出所有列，一共要查几棵树？
  essential:
  - The clustered index's leaves hold the whole rows. | 聚簇索引的叶子节点存放整行数据。
  - A secondary index's leaves hold the indexed columns and the primary key. | 二级索引的叶子节点存放索引列和主键值。
  further:
  - Fetching other columns needs a second lookup by primary key. | 要取其他列，就得按主键回表再查一次。
  - A table has only one clustered index. | 一张表只有一个聚簇索引。
  misconceptions:
    2: InnoDB's secondary indexes store the physical address of each row. | InnoDB 的二级索引存的是数据行的物理地址。
  answer: The clustered index's leaves hold the whole rows. It is normally the primary key. A table has only one clustered index. A secondary index's leaves hold the indexed columns and the primary key. Fetching other columns needs a second lookup by primary key. | 聚簇索引的叶子节点存放整行数据。它通常就是主键索引。一张表只有一个聚簇索引。二级索引的叶子节点存放索引列和主键值。要取其他列，就得按主键回表再查一次。
  follow_ups:
    3: The name index found a match. How do you get the email? | 在姓名索引里找到之后，邮箱是怎么拿到的？
    4: How many of each can a table have? | 一张表里这两种索引各能有几个？
- id: mysql-covering-index
  level: junior
  text: What is a covering index? | 什么是覆盖索引？
  scope: I mean in InnoDB. Give an example query. | 指 InnoDB 里的情况，举一条查询做例子。
  hints:
  - It describes a relation between an index and a query. | 它说的是索引和某条查询之间的关系。
  - With an index on name, compare selecting only the id with selecting everything. | 姓名上有索引，比较一下只查 id 和查所有列。
  essential:
  - A covering index contains every column that the query needs. | 覆盖索引包含了查询需要的所有列。
  - The query avoids going back to the table for the row. | 这样查询就不需要回表。
  further:
  - EXPLAIN shows Using index in the Extra column. | 执行计划的 Extra 列会显示 Using index。
  - Selecting all columns usually prevents a covering index. | 查询所有列通常就用不上覆盖索引。
  misconceptions:
    1: A covering index is a special index type with its own syntax in MySQL. | 覆盖索引是 MySQL 里需要用专门语法创建的一种索引。
  answer: A covering index contains every column that the query needs. The query avoids going back to the table for the row. That saves many random reads. EXPLAIN shows Using index in the Extra column. Selecting all columns usually prevents a covering index. | 覆盖索引包含了查询需要的所有列。这样查询就不需要回表。能省掉很多随机读。执行计划的 Extra 列会显示 Using index。查询所有列通常就用不上覆盖索引。
  follow_ups:
    3: How do you confirm that you are getting one? | 怎么确认一条查询用上了覆盖索引？
    4: What habit in writing queries defeats it? | 什么样的写法会让它用不上？
- id: mysql-index-unused
  level: junior
  text: A column has an index, but MySQL does not use it. What could be the reason? | 字段上明明有索引，MySQL 却没用上，可能是什么原因？
  scope: I mean an ordinary single-column B+ tree index. A few common cases are enough. | 指普通的单列 B+ 树索引，说几种常见情况就行。
  hints:
  - An index helps only when its order helps. | 索引的顺序用得上，索引才有用。
  - Could a dictionary help you find words that end in ing? What other conditions are like that? | 字典能帮你找以某几个字母结尾的词吗？还有哪些条件和这类似？
  essential:
  - Wrapping the column in a function or expression prevents an index lookup. | 对索引列使用函数或表达式，就无法用索引定位。
  - A LIKE pattern that starts with a wildcard cannot seek in the index. | 以通配符开头的模糊查询无法用索引定位。
  further:
  - Comparing a string column with a number forces a conversion that defeats the index. | 字符串列和数字比较会发生隐式转换，导致索引失效。
  - The optimiser may prefer a full scan when many rows match. | 匹配的行很多时，优化器可能选择全表扫描。
  misconceptions:
    4: MySQL always uses an index when the column has one. | 只要字段上有索引，MySQL 就一定会用。
  answer: Wrapping the column in a function or expression prevents an index lookup. A LIKE pattern that starts with a wildcard cannot seek in the index. Comparing a string column with a number forces a conversion that defeats the index. The optimiser may prefer a full scan when many rows match. | 常见的有几种。对索引列使用函数或表达式，就无法用索引定位。以通配符开头的模糊查询无法用索引定位。字符串列和数字比较会发生隐式转换，导致索引失效。匹配的行很多时，优化器可能选择全表扫描。
  follow_ups:
    3: A phone column is VARCHAR, and the query leaves off the quotes. What happens? | 手机号是字符串类型，查询时没加引号，会怎样？
    4: Could skipping the index be the right decision? | 不走索引有没有可能反而是对的？
- id: mysql-explain
  level: mid
  text: What do you look at in MySQL's EXPLAIN output? | 看 MySQL 的执行计划时，你主要关注哪些字段？
  scope: I mean the ordinary table output for a SELECT, and what would worry you. | 指查询语句普通的表格输出，也说说看到什么会警惕。
  hints:
  - Think about the questions that you want answered. | 想想你希望它回答哪些问题。
  - How is the table read, through what, how much of it, and with what additional work? | 表是怎么读的？通过什么读？读了多少？还做了什么额外的事？
  essential:
  - The type column shows the access method, and ALL means a full table scan. | type 列表示访问方式，ALL 是全表扫描。
  - The key column shows the index that was chosen. | key 列表示实际选用的索引。
  further:
  - The rows column estimates how many rows will be examined. | rows 列是预计要扫描的行数。
  - Using filesort or Using temporary in Extra signals additional work. | Extra 列出现文件排序或临时表，说明有额外开销。
  misconceptions:
    3: The rows column is the exact number of rows returned. | rows 列是查询实际返回的准确行数。
  answer: I read four columns. The type column shows the access method, and ALL means a full table scan. The key column shows the index that was chosen. The rows column estimates how many rows will be examined. Using filesort or Using temporary in Extra signals additional work. | 我主要看四列。type 列表示访问方式，ALL 是全表扫描。key 列表示实际选用的索引。rows 列是预计要扫描的行数。Extra 列出现文件排序或临时表，说明有额外开销。
  follow_ups:
    3: How do you judge how much data it will read? | 怎么判断它要读多少数据？
    4: Which notes in the last column would worry you? | 最后一列里出现什么你会警惕？
- id: mysql-primary-key
  level: junior
  text: Why is an increasing primary key usually better than a random UUID in InnoDB? | InnoDB 为什么推荐用自增主键，而不是随机的 UUID？
  scope: Think of a large table with many inserts. | 以一张写入频繁的大表为例。
  hints:
  - Think about where a new row is placed. | 想想新的一行会被放到哪里。
  - The row belongs in the middle of a page that is already full. What happens? | 新行应该放在某一页的中间，可这一页已经满了，会怎样？
  essential:
  - Increasing keys append rows at the end of the index. | 自增主键让新行顺序追加到索引末尾。
  - Random keys cause page splits and scattered I/O. | 随机主键会造成页分裂和随机读写。
  further:
  - A long primary key makes every secondary index bigger. | 主键越长，每个二级索引就越大。
  - Sequential ids are easy to guess when exposed. | 自增主键对外暴露时容易被猜到。
  misconceptions:
    2: The order of primary keys has no effect on insert speed. | 主键是否有序对插入速度没有影响。
  answer: InnoDB stores rows in primary key order. Increasing keys append rows at the end of the index. Random keys cause page splits and scattered I/O. A long primary key makes every secondary index bigger. There is one drawback. Sequential ids are easy to guess when exposed. | 因为数据是按主键顺序存放的。自增主键让新行顺序追加到索引末尾。随机主键会造成页分裂和随机读写。主键越长，每个二级索引就越大。它也有缺点。自增主键对外暴露时容易被猜到。
  follow_ups:
    3: Does the key's length matter to the other indexes? | 主键的长度对其他索引有影响吗？
    4: Is there a downside to showing such ids in URLs? | 把这种主键放在网址里有什么坏处？
- id: mysql-index-pushdown
  level: mid
  text: What is index condition pushdown in MySQL? | 什么是 MySQL 的索引下推？
  scope: Take an index on name and age, and a query on a name prefix and an exact age. | 假设有姓名和年龄的联合索引，按姓名前缀和具体年龄查询。
  hints:
  - Ask which layer checks the age. | 想想年龄这个条件是在哪一层判断的。
  - The age is right there in the index entry. Must you fetch the row to reject it? | 年龄就在索引记录里，还需要取出整行才能排除它吗？
  essential:
  - The storage engine filters on indexed columns while scanning the index. | 存储引擎在扫描索引时就用索引里的列做过滤。
  - It reduces the number of lookups back to the table. | 这样可以减少回表次数。
  further:
  - Without it, full rows are fetched and then filtered by the server layer. | 没有它时，要先回表取出整行，再由服务层过滤。
  - EXPLAIN shows it as Using index condition. | 执行计划里会显示 Using index condition。
  misconceptions:
    1: Pushdown can filter on columns that are not in the index. | 索引下推可以过滤不在索引里的列。
  answer: The storage engine filters on indexed columns while scanning the index. It reduces the number of lookups back to the table. Without it, full rows are fetched and then filtered by the server layer. EXPLAIN shows it as Using index condition. | 存储引擎在扫描索引时就用索引里的列做过滤。这样可以减少回表次数。没有它时，要先回表取出整行，再由服务层过滤。执行计划里会显示 Using index condition。
  follow_ups:
    3: How did the same query run before this feature? | 没有这个优化时，同一条查询是怎么执行的？
    4: How can you see that it is being used? | 怎么看出用上了它？
- id: mysql-deep-offset
  level: mid
  text: How would you speed up a MySQL query with LIMIT 1000000, 10? | MySQL 深分页，比如 LIMIT 1000000, 10，你怎么优化？
  scope: It sorts by an indexed column and returns whole rows. Users may need to jump to a page. | 按有索引的列排序，返回整行，用户可能需要跳页。
  hints:
  - Ask what happens to the first million rows. | 想想前一百万行经历了什么。
  - If you must skip them, what is the least that you could read of each? | 如果非得跳过它们，每一行最少可以只读什么？
  essential:
  - MySQL reads and discards all the rows before the offset. | MySQL 会把偏移量之前的行都读出来再丢掉。
  - Page through a covering index for the ids, then join back for those rows only. | 先用覆盖索引分页查出主键，再只对这几行回表。
  further:
  - Continuing from the last seen key avoids the offset altogether. | 从上一页最后的键值继续查，可以完全不用偏移量。
  - The product can cap how deep users may page. | 产品上可以限制最大的翻页深度。
  misconceptions:
    1: MySQL jumps straight to the offset without reading earlier rows. | MySQL 会直接跳到偏移位置，不读前面的行。
  answer: MySQL reads and discards all the rows before the offset. Page through a covering index for the ids, then join back for those rows only. Continuing from the last seen key avoids the offset altogether. The product can cap how deep users may page. | MySQL 会把偏移量之前的行都读出来再丢掉。先用覆盖索引分页查出主键，再只对这几行回表。这叫延迟关联。从上一页最后的键值继续查，可以完全不用偏移量。产品上可以限制最大的翻页深度。
  follow_ups:
    3: What if users only ever need the next page? | 如果用户只需要下一页呢？
    4: Is there a fix that is not technical at all? | 有没有不靠技术的解决办法？
- id: mysql-count
  level: junior
  text: How do COUNT(*), COUNT(1) and COUNT of a column differ in MySQL? | MySQL 里 COUNT(*)、COUNT(1) 和 COUNT(字段) 有什么区别？
  scope: Assume InnoDB. Cover both the result and the speed. | 假设是 InnoDB，结果和性能都说说。
  hints:
  - They do not always return the same number. | 它们的结果不一定相同。
  - Some users have no email. What does counting that column give? | 有些用户没有邮箱，对邮箱列计数会得到什么？
  essential:
  - COUNT(*) counts every row. | COUNT(*) 统计所有的行。
  - Counting a column skips rows where it is NULL. | 对字段计数时不统计值为 NULL 的行。
  further:
  - COUNT(*) and COUNT(1) perform the same in InnoDB. | 在 InnoDB 里，COUNT(*) 和 COUNT(1) 的性能一样。
  - InnoDB keeps no exact row count, so it must scan an index. | InnoDB 不保存精确的总行数，所以需要扫描索引。
  misconceptions:
    3: COUNT(*) is slower because it reads every column. | COUNT(*) 会读取所有列，所以更慢。
  answer: COUNT(*) counts every row. Counting a column skips rows where it is NULL. COUNT(*) and COUNT(1) perform the same in InnoDB. So I just use the star. It can still be slow on a big table. InnoDB keeps no exact row count, so it must scan an index. | COUNT(*) 统计所有的行。对字段计数时不统计值为 NULL 的行。在 InnoDB 里，COUNT(*) 和 COUNT(1) 的性能一样。所以我直接用星号。大表计数慢是另一个原因。InnoDB 不保存精确的总行数，所以需要扫描索引。
  follow_ups:
    3: Is it worth rewriting the star as a 1? | 有必要把星号改写成 1 吗？
    4: Why is counting a huge table slow? | 为什么对大表计数很慢？
- id: mysql-char-varchar
  level: junior
  text: How do you choose between CHAR and VARCHAR in MySQL? | MySQL 里 CHAR 和 VARCHAR 怎么选？
  scope: Think of columns such as a country code and a nickname. | 以国家代码和昵称这样的字段为例。
  hints:
  - Think about what is stored for a short value. | 想想存一个很短的值时，实际存了什么。
  - You store two letters in a column of size ten. What does each type do with the rest? | 长度为十的字段里只存两个字母，剩下的部分两种类型各怎么处理？
  essential:
  - CHAR has a fixed length and pads short values with spaces. | CHAR 是定长的，不足的部分用空格填充。
  - VARCHAR stores only the actual value plus its length. | VARCHAR 只存实际内容，外加长度信息。
  further:
  - CHAR suits values that always have the same length. | CHAR 适合长度固定的值。
  - The declared size counts characters, not bytes. | 声明的长度指的是字符数，不是字节数。
  misconceptions:
    2: VARCHAR(255) always takes 255 bytes on disk. | VARCHAR(255) 在磁盘上总是占 255 个字节。
  answer: CHAR has a fixed length and pads short values with spaces. VARCHAR stores only the actual value plus its length. CHAR suits values that always have the same length. A country code is an example, and I use VARCHAR for the rest. The declared size counts characters, not bytes. | CHAR 是定长的，不足的部分用空格填充。VARCHAR 只存实际内容，外加长度信息。CHAR 适合长度固定的值。比如国家代码，其余的我都用变长类型。声明的长度指的是字符数，不是字节数。
  follow_ups:
    3: Which would you use for an MD5 digest, and why? | 存 MD5 值你会用哪个？为什么？
    4: How many Chinese characters fit in VARCHAR(10)? | VARCHAR(10) 能存几个汉字？
- id: mysql-delete-truncate
  level: junior
  text: How do DELETE, TRUNCATE and DROP differ? | DELETE、TRUNCATE 和 DROP 有什么区别？
  scope: I mean on an InnoDB table in MySQL. | 指 MySQL 的 InnoDB 表。
  hints:
  - Ask what is left afterwards. | 想想执行完还剩下什么。
  - You run each by mistake inside a transaction. Which can you take back? | 在事务里误执行了它们，哪个还能反悔？
  essential:
  - DELETE removes chosen rows and can be rolled back. | DELETE 按条件删除行，可以回滚。
  - TRUNCATE empties the table but keeps its structure. | TRUNCATE 清空整张表，但保留表结构。
  - DROP removes the table itself. | DROP 连表本身一起删除。
  further:
  - In MySQL, TRUNCATE and DROP commit implicitly and cannot be rolled back. | 在 MySQL 里，TRUNCATE 和 DROP 会隐式提交，不能回滚。
  misconceptions:
    4: TRUNCATE can be rolled back in MySQL. | MySQL 里的 TRUNCATE 可以回滚。
  answer: DELETE removes chosen rows and can be rolled back. TRUNCATE empties the table but keeps its structure. It is much faster than deleting every row. DROP removes the table itself. In MySQL, TRUNCATE and DROP commit implicitly and cannot be rolled back. | DELETE 按条件删除行，可以回滚。TRUNCATE 清空整张表，但保留表结构。它比逐行删除快得多。DROP 连表本身一起删除。在 MySQL 里，TRUNCATE 和 DROP 会隐式提交，不能回滚。
  follow_ups:
    2: After TRUNCATE, can you still insert into the table? | TRUNCATE 之后，这张表还能插入数据吗？
    4: Would a transaction protect you from all three? | 放在事务里执行，三种都能撤销吗？
- id: mysql-order-by
  level: mid
  text: How does MySQL carry out an ORDER BY? | MySQL 的 ORDER BY 是怎么执行的？
  scope: Take one user's orders sorted by time, and say how you would make it fast. | 以按时间排序查某个用户的订单为例，也说说怎么优化。
  hints:
  - Sometimes it does not have to sort at all. | 有时候它根本不用排序。
  - What is already kept in order? And if that does not help, where does the work happen? | 什么东西本来就是有序的？用不上它的话，排序在哪里进行？
  essential:
  - If an index supplies the order, no sort is needed. | 如果索引能提供所需的顺序，就不用排序。
  - Otherwise MySQL does a filesort in the sort buffer. | 否则 MySQL 会在排序缓冲区里做文件排序。
  further:
  - A sort that does not fit in memory uses temporary files. | 内存放不下时，排序要借助临时文件。
  - An index on the equality column followed by the sort column avoids the sort. | 建立等值列在前、排序列在后的联合索引可以避免排序。
  misconceptions:
    2: Using filesort always means sorting on disk. | 出现 Using filesort 就一定是在磁盘上排序。
  answer: If an index supplies the order, no sort is needed. Otherwise MySQL does a filesort in the sort buffer. A sort that does not fit in memory uses temporary files. An index on the equality column followed by the sort column avoids the sort. | 如果索引能提供所需的顺序，就不用排序。否则 MySQL 会在排序缓冲区里做文件排序。内存放不下时，排序要借助临时文件。建立等值列在前、排序列在后的联合索引可以避免排序。比如用户加时间。
  follow_ups:
    3: What if there are too many rows for the buffer? | 数据多到缓冲区放不下怎么办？
    4: Which index would you add for this query? | 这条查询你会加什么索引？
- id: mysql-join-execution
  level: mid
  text: How does MySQL execute a join between two tables? | MySQL 是怎么执行两张表的 JOIN 的？
  scope: Take an inner join on equality in a recent MySQL 8, and say what makes it fast. | 以较新的 MySQL 8 里的等值内连接为例，也说说怎样才快。
  hints:
  - Think about how you would write it in code. | 想想用代码你会怎么写。
  - For each row on one side, how do you find its partners? Which side would you start from? | 对一边的每一行，怎么找到另一边匹配的行？从哪一边开始更好？
  essential:
  - A nested loop join looks up matches for each row of the driving table. | 嵌套循环连接对驱动表的每一行去另一张表找匹配。
  - The join column of the driven table should be indexed. | 被驱动表的连接列上应该有索引。
  further:
  - The side with fewer rows after filtering should usually drive. | 通常应该让过滤后行数较少的一方做驱动表。
  - Without a usable index, recent MySQL uses a hash join. | 没有可用的索引时，新版 MySQL 会使用哈希连接。
  misconceptions:
    3: In an inner join, the table written first always drives. | 内连接时，写在前面的表一定是驱动表。
  answer: A nested loop join looks up matches for each row of the driving table. The join column of the driven table should be indexed. The side with fewer rows after filtering should usually drive. Without a usable index, recent MySQL uses a hash join. | 嵌套循环连接对驱动表的每一行去另一张表找匹配。被驱动表的连接列上应该有索引。通常应该让过滤后行数较少的一方做驱动表。没有可用的索引时，新版 MySQL 会使用哈希连接。
  follow_ups:
    3: Does it matter which table is read first? | 先读哪张表有区别吗？
    4: What does it do when no index helps? | 没有索引可用时它会怎么做？
- id: mysql-tree-height
  level: mid
  text: How would you estimate how many rows a three-level InnoDB B+ tree can hold? | 三层的 InnoDB B+ 树大概能存多少行数据？怎么估算？
  scope: Assume default settings, a BIGINT key and rows of about one kilobyte. | 假设默认配置，主键是 BIGINT，每行大约 1 KB。
  hints:
  - Start with the size of one node. | 先从一个节点有多大算起。
  - How many children fit in an upper node, and how many rows in a bottom one? | 上层的一个节点能指向多少个子节点？底层的一个节点能放几行？
  essential:
  - An InnoDB page is 16 kilobytes by default. | InnoDB 的一页默认是 16 KB。
  - An inner page holds roughly a thousand keys and pointers. | 一个非叶子页大约能放一千个键和指针。
  further:
  - With about sixteen rows per leaf, three levels hold around twenty million rows. | 每个叶子页约十六行，三层大约能存两千万行。
  - The figure depends on row size and is not a hard limit. | 这个数取决于行的大小，并不是硬性上限。
  misconceptions:
    4: A MySQL table cannot hold more than twenty million rows. | MySQL 单表最多只能存两千万行。
  answer: An InnoDB page is 16 kilobytes by default. An inner page holds roughly a thousand keys and pointers. Two such levels point to over a million leaves. With about sixteen rows per leaf, three levels hold around twenty million rows. The figure depends on row size and is not a hard limit. | InnoDB 的一页默认是 16 KB。一个非叶子页大约能放一千个键和指针。两层就能指向一百多万个叶子页。每个叶子页约十六行，三层大约能存两千万行。这个数取决于行的大小，并不是硬性上限。
  follow_ups:
    3: Put those together. What do you get? | 把这些数合起来，结果是多少？
    4: Must every table be split at that size? | 是不是每张表到了这个量都得拆？
