provenance: model-written
name: Working with data | 数据分析实务
areas: [data]
terms: [data analysis, data cleaning, dashboard, tableau, power bi, data warehouse, 数据分析, 数据清洗, 数据仓库, 报表, 数据可视化]
questions:
- id: data-missing-values
  level: junior
  text: A column has a lot of missing values. What do you do? | 某个字段有大量缺失值，你怎么处理？
  scope: Say, income in a customer table that you are analysing. | 比如分析客户表时，收入字段缺了很多。
  hints:
  - A blank can mean several things. | 空值可能有好几种含义。
  - Are the people with blanks like everyone else? | 缺失的那些人和其他人一样吗？
  essential:
  - Find out why the values are missing. | 先弄清缺失的原因。
  - Choose to drop, fill or flag them according to the cause. | 根据原因选择删除、填补或标记。
  further:
  - Dropping rows biases results if the gaps are not random. | 缺失不随机时，删除记录会带来偏差。
  - Check whether the conclusion changes with the method. | 检查结论是否随处理方法而改变。
  misconceptions:
    2: Filling every gap with zero is always safe. | 把缺失值都填成零总是安全的。
  answer: First I find out why they're missing, whether it's a broken feed or people choosing not to say. Then I choose to drop, fill or flag them according to that cause. I'm wary of dropping rows, which biases results if the gaps aren't random, as when high earners skip the question. Last, I check whether my conclusion changes with the method. | 我会先弄清缺失的原因，是采集出了问题，还是用户不愿意填。再根据原因选择删除、填补或标记。删除要特别小心，缺失不随机时会带来偏差，比如高收入的人更爱跳过这一项。最后换一种处理方法，检查结论会不会改变。
  follow_ups:
    3: Why not just delete those rows? | 为什么不直接把这些行删掉？
    4: How do you know that your choice didn't drive the result? | 你怎么知道结果不是你的处理方式造成的？
- id: data-chart-choice
  level: junior
  text: How do you choose the right chart for your data? | 你怎样为数据选择合适的图表？
  scope: For a business audience. | 读者是业务人员。
  hints:
  - Start from what you want to say. | 从你想表达什么出发。
  - Think of change over time, a ranking, and two measures that move together. | 想想随时间的变化、排名，以及两个指标的关系。
  essential:
  - Use a line chart for change over time. | 用折线图表现随时间的变化。
  - Use a bar chart to compare categories. | 用条形图比较不同类别。
  further:
  - Use a scatter plot for the relationship between two variables. | 用散点图表现两个变量的关系。
  - Start a bar chart's axis at zero. | 条形图的数值轴要从零开始。
  misconceptions:
    2: A pie chart is the best way to compare twenty categories. | 比较二十个类别最好用饼图。
  answer: I write the sentence I want people to take away, then pick the chart. For change over time it's a line chart. To compare categories I use a bar chart, sorted. I start its axis at zero, or small gaps look huge. For the relationship between two variables, I use a scatter plot. That sentence then becomes the title. | 我会先写下想让人记住的那句话，再选图。表现随时间的变化用折线图。比较不同类别用条形图，排好序。条形图的数值轴要从零开始，不然很小的差距也显得很大。看两个变量的关系就用散点图。最后把那句话当作标题。
  follow_ups:
    3: How would you show whether price and sales are related? | 想看价格和销量有没有关系，用什么图？
    4: How can a correct chart still mislead? | 数据没错的图，怎么也会误导人？
- id: data-simpson
  level: mid
  text: Conversion rose in every channel, yet overall conversion fell. How can that be? | 每个渠道的转化率都涨了，整体转化率却降了，这是怎么回事？
  scope: The data is correct, and every visit belongs to one channel. | 数据没有错，每次访问只属于一个渠道。
  hints:
  - Think about how the total is made from the parts. | 想想整体是怎么由各部分算出来的。
  - Are the channels the same size as they were? | 各渠道的规模还和以前一样吗？
  essential:
  - Traffic shifted towards channels with lower conversion. | 流量向转化率较低的渠道倾斜了。
  - The overall rate is an average weighted by each channel's traffic. | 整体转化率是按各渠道流量加权的平均值。
  further:
  - This is known as Simpson's paradox. | 这种现象叫辛普森悖论。
  - Hold the mix constant to separate the two effects. | 固定渠道结构，就能把两种影响分开。
  misconceptions:
    2: If every group improves, the total must improve. | 每个分组都提高，整体就一定提高。
  answer: That's Simpson's paradox. The overall rate is an average weighted by each channel's traffic. So traffic must have shifted towards channels with lower conversion, perhaps from a big, cheap advertising push. I'd hold the mix constant at last month's weights to separate the two effects, and then report both, since the site really did get better. | 这是辛普森悖论。整体转化率是按各渠道流量加权的平均值。所以一定是流量向转化率较低的渠道倾斜了，比如刚投了一批便宜的广告。我会按上个月的权重固定渠道结构，把两种影响分开，再一起汇报，因为各渠道确实是变好了。
  follow_ups:
    1: What must have changed? | 一定是什么发生了变化？
    4: How would you show what really happened? | 你会怎样把真实情况呈现出来？
- id: data-star-schema
  level: mid
  text: How would you model sales data in a warehouse so that it's easy to analyse? | 在数据仓库里，你会怎样为销售数据建模，方便分析？
  scope: Orders with several lines, customers and products. | 有订单、订单明细、客户和商品。
  hints:
  - Separate what happened from what describes it. | 把发生的事和描述它的信息分开。
  - What does one row mean, and what if a customer moves house? | 一行代表什么？客户搬家了怎么办？
  essential:
  - Put measurable events in a fact table at one declared grain. | 把可度量的事件按统一的粒度放入事实表。
  - Put descriptive attributes in dimension tables. | 把描述性属性放入维度表。
  further:
  - Keep history with slowly changing dimensions. | 用缓慢变化维保留历史。
  misconceptions:
    1: Order totals and order lines can safely share one fact table as rows. | 订单汇总行和明细行可以放心地混在一张事实表里。
  answer: I'd use a star schema. The measurable events go in a fact table at one declared grain, a row per order line, so sums never double count. Descriptive attributes go in dimension tables for customer, product and date. And I'd keep history with slowly changing dimensions, so when a customer moves, last year's sales stay in the old region. | 我会用星型模型。把可度量的事件按统一的粒度放入事实表，一行就是一条订单明细，求和才不会重复。描述性属性放入客户、商品、日期这些维度表。再用缓慢变化维保留历史，比如拉链表，这样客户搬了家，去年的销售额还算在原来的区域。
  follow_ups:
    1: What exactly is one row of your main table? | 主表里的一行到底代表什么？
    3: A customer changes region. What happens to old reports? | 客户换了区域，以前的报表会怎样？
- id: data-conflicting-numbers
  level: senior
  text: Two departments report different figures for the same metric. How do you fix that for good? | 两个部门报出的同一个指标对不上，你怎么从根本上解决？
  scope: Say, monthly revenue. It keeps happening. | 比如月收入，而且这种事经常发生。
  hints:
  - Both may be calculating correctly. | 两边可能都没算错。
  - Where do the two calculations part, and why are there two at all? | 两种算法从哪一步开始不同？为什么会有两种？
  essential:
  - Trace both figures to find differences in definition or source. | 追溯两个数字，找出口径或数据源的差异。
  - Agree on one definition with a named owner. | 统一指标口径并指定负责人。
  further:
  - Compute it once in a shared layer that all reports use. | 在公共层统一计算，供所有报表使用。
  - Give different names to metrics that really differ. | 确实不同的指标要用不同的名称。
  misconceptions:
    1: If two figures differ, one team must have made an arithmetic mistake. | 两个数不一样，一定是有一方算错了。
  answer: I'd trace both figures to find the differences in definition or source, typically refunds or which date counts. Then I'd get the teams to agree on one definition with a named owner. We'd compute it once in a shared layer that all reports use. If both versions are needed, I'd give them different names, like bookings and recognised revenue. | 我会先追溯两个数字，找出口径或数据源的差异，常见的是含不含退款、按哪个日期算。然后推动双方统一指标口径，指定负责人。在公共层统一计算，所有报表都从这里取。如果两个版本确实都需要，就用不同的名称，比如下单金额和确认收入。
  follow_ups:
    3: How do you stop each dashboard from having its own formula? | 怎么避免每张报表各写一套公式？
    4: What if both teams need their own version? | 如果两个部门都确实需要自己的算法呢？
