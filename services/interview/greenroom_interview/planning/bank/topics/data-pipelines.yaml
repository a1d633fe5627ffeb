provenance: model-written
name: Data pipelines | 数据工程
areas: [data]
terms: [etl, spark, airflow, dbt, hadoop, hive, flink, snowflake, bigquery, data warehouse, 数据仓库, 数仓, 大数据]
questions:
- id: oltp-olap
  level: junior
  text: Why do companies run analytics in a warehouse instead of on the production database? | 为什么数据分析要放在数据仓库里做，而不是直接查业务库？
  scope: Think of an online shop with several business systems. | 以一家有多套业务系统的电商公司为例。
  hints:
  - Compare the kinds of query that each one serves. | 比较一下两边各自跑的是什么样的查询。
  - An analyst wants three years of orders beside advertising spend, at peak time. What goes wrong? | 分析师在高峰期要把三年的订单和广告花费放在一起查，会遇到什么问题？
  essential:
  - Heavy analytical queries would slow down the production database. | 大量分析查询会拖慢业务库。
  - A warehouse combines data from many sources. | 数据仓库整合了多个来源的数据。
  further:
  - Columnar storage makes large aggregations fast. | 列式存储让大规模聚合更快。
  - A warehouse keeps history. | 数据仓库会保留历史数据。
  misconceptions:
    3: Columnar storage is best for frequent single-row updates. | 列式存储最适合频繁的单行更新。
  answer: The production database is built for small, quick transactions, and heavy analytical queries would slow it down. A warehouse combines data from many sources. A warehouse also keeps history, such as last year's prices. Its columnar storage makes large aggregations fast. | 业务库是为短小的事务设计的，大量分析查询会拖慢它。数据仓库整合了多个来源的数据。它还会保留被业务系统覆盖掉的历史数据。列式存储让大规模聚合更快。
  follow_ups:
    3: Why is summing a billion rows quicker there? | 为什么在数仓里汇总十亿行数据更快？
    4: Where would you find last year's value of a field? | 想知道某个字段去年的值，去哪里找？
- id: rerunnable-pipeline
  level: mid
  text: How do you design a daily data job that is safe to rerun and whose output can be trusted? | 怎样设计一个可以安全重跑、结果可信的每日数据任务？
  scope: It is a batch job that loads yesterday's data into a warehouse table. | 指每天把前一天的数据写入数仓表的批处理任务。
  hints:
  - Imagine it fails halfway and someone starts it again. | 设想任务跑到一半失败，又被人重新启动。
  - What happens to the rows already written? And who notices if the source was half empty? | 已经写进去的数据会怎样？如果上游少了一半数据，谁会发现？
  essential:
  - Overwrite the day's partition so that reruns create no duplicates. | 按日期分区覆盖写入，重跑就不会产生重复数据。
  - Run data quality checks before publishing. | 发布之前先做数据质量校验。
  further:
  - Pass the date as a parameter to allow backfills. | 把日期作为参数传入，便于回刷历史。
  - Reprocess recent days to include late data. | 重算最近几天，以纳入迟到的数据。
  misconceptions:
    1: Appending rows on every run is safe to repeat. | 每次都追加写入，重跑也没有问题。
  answer: I overwrite the day's partition, so reruns create no duplicates. I pass the date as a parameter, which allows backfills. The job reprocesses recent days to include late data. Before publishing, it runs data quality checks on counts, nulls and keys, and stops if they fail. | 我按日期分区覆盖写入，重跑就不会产生重复数据。把日期作为参数传入，便于回刷历史。任务会重算最近几天，以纳入迟到的数据。发布之前先对行数、空值和主键做数据质量校验，不通过就中止。
  follow_ups:
    2: How do you keep a half-empty table off the dashboard? | 怎样避免残缺的数据进入报表？
    4: What about events that arrive two days late? | 晚到两天的数据怎么办？
- id: data-skew
  level: senior
  text: In a distributed join, one task takes hours while the rest take minutes. How do you deal with it? | 分布式 Join 里有一个任务跑了几个小时，其余几分钟就结束了，你怎么处理？
  scope: Assume Spark or Hive, and that the machines are healthy. | 假设用的是 Spark 或 Hive，机器本身没有问题。
  hints:
  - Think about how rows are assigned to tasks. | 想想数据是按什么分配到各个任务的。
  - If you counted rows per customer, what might you see, and how could that work be shared? | 如果按客户统计行数，可能看到什么？这部分工作怎样才能分摊出去？
  essential:
  - The data is skewed, with a few keys holding most of the rows. | 这是数据倾斜，少数键占了大部分数据。
  - Salting the hot keys spreads them over several tasks. | 给热点键加盐可以把它们分散到多个任务。
  further:
  - Broadcasting the small table avoids the shuffle. | 广播小表可以避免 Shuffle。
  - Null keys should be filtered out or handled separately. | 空值键应过滤掉或单独处理。
  misconceptions:
    2: Adding more machines fixes data skew. | 增加机器就能解决数据倾斜。
  answer: The data is skewed, with a few keys holding most of the rows, which a count by key confirms. Null keys are a common cause and should be filtered out or handled separately. If one side is small, broadcasting it avoids the shuffle. Otherwise, salting the hot keys spreads them over several tasks. | 这是数据倾斜，少数键占了大部分数据，按键计数就能确认。空值键是常见原因，应过滤掉或单独处理。如果一侧是小表，广播小表可以避免 Shuffle。否则就给热点键加盐，把它们分散到多个任务。
  follow_ups:
    2: Both tables are large and one customer dominates. What do you do? | 两张表都很大，且某个客户的数据特别多，怎么办？
    3: What if one of the tables is small? | 如果其中一张表很小呢？
