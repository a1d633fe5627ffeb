provenance: model-written
name: SQL and data modelling | SQL 与数据建模
areas: [databases, backend, data]
terms: [sql, mysql, postgresql, postgres, sqlite, mongodb, nosql, dynamodb, database design, 数据库设计, 存储过程]
questions:
- id: joins
  level: junior
  text: What is the difference between an inner join and a left join? | 内连接和左连接有什么区别？
  scope: I mean standard SQL on two tables. | 指标准 SQL 里两张表的连接。
  hints:
  - Take a customers table and an orders table. | 拿客户表和订单表举例。
  - What happens to a customer who has never ordered? | 从没下过单的客户，在结果里会怎样？
  essential:
  - An inner join returns only rows that match in both tables. | 内连接只返回两张表都匹配的行。
  - A left join keeps every row of the left table. | 左连接保留左表的所有行。
  further:
  - Unmatched columns of the right table are NULL. | 右表没有匹配时，对应的列为 NULL。
  misconceptions:
    1: An inner join returns all rows from both tables. | 内连接返回两张表的所有行。
    2: A left join drops left rows that have no match. | 左连接会丢弃左表中没有匹配的行。
  answer: An inner join returns only rows that match in both tables. A left join keeps every row of the left table. Where there is no match, the right table's columns are NULL. So to find customers with no orders, I left join orders and filter for a NULL order id. | 内连接只返回两张表都匹配的行。左连接保留左表的所有行。右表没有匹配时，对应的列为 NULL。所以要找没下过单的客户，我会左连接订单表，再筛选订单号为 NULL 的行。
  follow_ups:
    3: What do you see for a customer who has no orders? | 没有订单的客户，查出来是什么样子？
- id: where-and-having
  level: junior
  text: How do WHERE, GROUP BY and HAVING work together in a query? | WHERE、GROUP BY 和 HAVING 在查询中是怎样配合的？
  scope: I mean standard SQL. An example is welcome. | 指标准 SQL，可以举例说明。
  hints:
  - Think about the order in which they are applied. | 想想它们执行的先后顺序。
  - Find customers with more than five orders this year. Where does each condition go? | 要找出今年下单超过五次的客户，两个条件各写在哪里？
  essential:
  - WHERE filters rows before grouping. | WHERE 在分组之前过滤行。
  - HAVING filters groups after aggregation. | HAVING 在聚合之后过滤分组。
  further:
  - GROUP BY combines rows that have the same values. | GROUP BY 把取值相同的行归为一组。
  - Aggregate functions cannot be used in WHERE. | WHERE 中不能使用聚合函数。
  misconceptions:
    2: HAVING runs before the rows are grouped. | HAVING 在分组之前执行。
  answer: WHERE filters rows before grouping. GROUP BY then combines rows that have the same values, so that they can be counted or summed. HAVING filters the groups after aggregation. Aggregate functions cannot be used in WHERE, so a condition like more than five orders belongs in HAVING. | WHERE 在分组之前过滤行。接着 GROUP BY 把取值相同的行归为一组，用来计数或求和。HAVING 在聚合之后过滤分组。WHERE 中不能使用聚合函数，所以“订单数大于五”这样的条件要写在 HAVING 里。
  follow_ups:
    4: Can you write a condition on COUNT in the WHERE clause? | 可以把 COUNT 的条件写在 WHERE 里吗？
- id: normalisation
  level: mid
  text: What does normalisation achieve, and when would you denormalise? | 数据库范式解决什么问题？什么时候会反范式？
  scope: I want the purpose and the trade-off, not the formal definitions. | 讲目的和取舍就行，不用背各范式的定义。
  hints:
  - Imagine the customer's phone number stored on every order. | 设想每条订单里都存着客户的电话。
  - What gets harder when the number changes, and what gets easier when listing orders? | 客户换号时什么变麻烦了？查订单列表时什么又变简单了？
  essential:
  - Normalisation removes duplicated data. | 范式化可以消除数据冗余。
  - Denormalising speeds up reads by avoiding joins. | 反范式通过减少关联来加快查询。
  further:
  - Storing each fact once prevents inconsistent updates. | 每个事实只存一份可以避免更新不一致。
  - Denormalised copies must be kept in sync. | 反范式的冗余数据需要保持同步。
  misconceptions:
    1: Normalisation increases duplication. | 范式化会增加数据冗余。
  answer: Normalisation removes duplicated data by splitting it into related tables. Storing each fact once prevents inconsistent updates. Denormalising speeds up reads by avoiding joins, so I do it for a measured hot path or for reporting. The cost is that the copies must be kept in sync. | 范式化通过拆表来消除数据冗余。每个事实只存一份，可以避免更新不一致。反范式通过减少关联来加快查询，我会用在确实有瓶颈的查询或报表上。代价是冗余数据需要保持同步。
  follow_ups:
    3: What goes wrong if a customer's address is stored on many rows? | 客户地址存在很多行里会有什么问题？
    4: What new work does denormalising create? | 反范式会带来什么额外的工作？
- id: online-migration
  level: senior
  text: How do you replace a column in a large, busy table with no downtime? | 怎样在不停机的情况下替换一张繁忙大表里的某一列？
  scope: It has hundreds of millions of rows, and old and new code overlap during releases. | 表有几亿行，发布期间新旧代码会同时运行。
  hints:
  - Think of several steps that can each be undone. | 想想怎样拆成几个都能回退的步骤。
  - Treat rows written from now on separately from rows that already exist. | 把今后写入的数据和已有的数据分开考虑。
  essential:
  - Add the new column and write to both columns. | 先新增一列，并同时写新旧两列。
  - Backfill the old rows in small batches. | 分小批回填历史数据。
  further:
  - Verify the data before switching reads to the new column. | 校验数据一致后再把读切到新列。
  - Drop the old column only when no code uses it. | 确认没有代码使用后才删除旧列。
  misconceptions:
    2: One big UPDATE is the safest way to backfill. | 用一条大 UPDATE 回填最安全。
  answer: I add the new column and deploy code that writes to both columns. Then I backfill the old rows in small batches, watching locks and replication lag. I verify the data before switching reads to the new column. I drop the old column only when no code uses it, so every earlier step can be undone. | 先新增一列，并上线同时写新旧两列的代码。然后分小批回填历史数据，同时关注锁和主从延迟。校验数据一致后，再把读切到新列。确认没有代码使用后才删除旧列，这样之前每一步都能回退。
  follow_ups:
    2: How do a billion existing rows get their values? | 已有的十亿行数据怎么处理？
    4: When is it safe to remove the old one? | 什么时候才可以删掉旧列？
