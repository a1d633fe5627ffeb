provenance: model-written
name: Statistics and experiments | 统计与实验
areas: [data, machine-learning]
terms: [statistics, statistical, a/b testing, a/b test, hypothesis testing, pandas, tableau, power bi, 统计学, 数据分析, 假设检验, ab测试, a/b 测试]
questions:
- id: mean-and-median
  level: junior
  text: When would you report the median rather than the mean? | 什么时候应该用中位数而不是平均数？
  scope: I mean summarising one numeric column for a business reader. | 指给业务方概括一列数值的时候。
  hints:
  - Think about salaries in a small company. | 想想一家小公司的工资。
  - A billionaire joins a room of ten people. What happens to each figure? | 十个人的房间里来了一位亿万富翁，两个数各会怎么变？
  essential:
  - The mean is pulled by extreme values. | 平均数容易受极端值影响。
  - The median better describes skewed data. | 中位数更能代表偏态数据。
  further:
  - The median is the middle value of the sorted data. | 中位数是数据排序后位于中间的值。
  misconceptions:
    1: The mean is unaffected by outliers. | 平均数不受异常值影响。
  answer: The median is the middle value of the sorted data. The mean is pulled by extreme values, so one billionaire distorts a town's average income. The median better describes skewed data such as income or response times. I still use the mean when the total matters. | 中位数是数据排序后位于中间的值。平均数容易受极端值影响，一个富豪就能拉高全镇的平均收入。对收入、响应时间这类偏态数据，中位数更有代表性。关心总量时我仍然用平均数。
  follow_ups:
    1: What does one huge order do to each figure? | 一笔超大的订单对这两个数各有什么影响？
- id: correlation
  level: junior
  text: Users of a feature stay twice as long. How would you tell whether the feature causes that? | 用过某个功能的用户留存高一倍，怎么判断是不是这个功能带来的？
  scope: The figure comes from usage logs, and it is correct. | 这个数来自使用日志，数据本身没错。
  hints:
  - Think about who chooses to use the feature. | 想想什么样的人会去用这个功能。
  - How could you get two groups that differ in nothing else? | 怎样才能得到两组其他方面都一样的用户？
  essential:
  - Correlation does not prove causation. | 相关不等于因果。
  - A randomised experiment can establish the cause. | 随机对照实验可以验证因果关系。
  further:
  - A confounder, such as being a keen user, may explain both. | 用户本身更活跃等混杂因素可能同时导致两者。
  misconceptions:
    1: A strong correlation proves causation. | 相关性很强就能证明因果关系。
  answer: The gap alone cannot tell me, because correlation does not prove causation. A confounder, such as being a keen user already, may explain both using the feature and staying. A randomised experiment can establish the cause, by offering the feature to a random half and comparing retention. | 光看这个差距判断不了，因为相关不等于因果。用户本身更活跃等混杂因素，可能同时导致使用功能和留存高。随机对照实验可以验证因果关系，随机给一半用户开放功能，再比较留存。
  follow_ups:
    2: What evidence would convince you? | 什么样的证据能让你信服？
    3: What else could explain the gap? | 还有什么原因可以解释这个差距？
- id: ab-test
  level: mid
  text: How do you design an A/B test whose result you can trust? | 怎样设计一个结论可信的 A/B 实验？
  scope: Take a change to a checkout page with plenty of traffic. | 以结算页的一次改版为例，流量充足。
  hints:
  - Think about what must be settled before it starts. | 想想实验开始前必须定好哪些事。
  - Who sees which version, and how do you know when to stop? | 谁看到哪个版本怎么定？什么时候可以结束？
  essential:
  - Assign users to groups at random. | 把用户随机分组。
  - Calculate the sample size in advance. | 事先计算所需的样本量。
  further:
  - Choose the primary metric before the test starts. | 实验开始前确定核心指标。
  - Stopping as soon as it looks significant inflates false positives. | 一看到显著就停止实验会增加假阳性。
  misconceptions:
    4: It is fine to stop as soon as the p-value drops below 0.05. | p 值一低于 0.05 就可以停止实验。
  answer: I choose the primary metric and guardrails before the test starts. I calculate the sample size in advance from the smallest effect worth finding. Users are assigned to groups at random, and I check the split. I run whole weeks to the planned end, because stopping as soon as it looks significant inflates false positives. | 实验开始前，我先确定核心指标和护栏指标。再根据希望检出的最小效果，事先计算所需的样本量。把用户随机分组，并检查分流是否均匀。实验要按计划跑满整周，因为一看到显著就停止会增加假阳性。
  follow_ups:
    2: How do you know how long to run it? | 怎么确定实验要跑多久？
    4: It is significant on day two. Do you ship? | 第二天结果就显著了，可以上线吗？
- id: p-values
  level: senior
  text: A colleague checks twenty metrics and finds one with p = 0.03. What do you make of it? | 同事看了二十个指标，发现其中一个 p = 0.03，你怎么看？
  scope: It is one experiment, and no metric was singled out beforehand. | 是同一个实验，事先没有指定主要指标。
  hints:
  - Start with what that number measures. | 先说说这个数衡量的是什么。
  - If the change did nothing, what would you expect to see across twenty tests? | 如果改动毫无效果，做二十次检验你预计会看到什么？
  essential:
  - A p-value is the chance of a result this extreme if there is no real effect. | p 值是在没有真实效果时出现如此极端结果的概率。
  - Testing many metrics makes a false positive likely. | 同时检验多个指标很容易出现假阳性。
  further:
  - Correct for multiple comparisons or repeat the experiment. | 应做多重比较校正或重新做实验。
  - Statistical significance does not mean the effect is large. | 统计显著不代表效果很大。
  misconceptions:
    1: The p-value is the probability that the null hypothesis is true. | p 值是原假设为真的概率。
  answer: A p-value is the chance of a result this extreme if there is no real effect. Testing many metrics makes a false positive likely, and with twenty you expect about one. I would correct for multiple comparisons or repeat the experiment for that metric. Significance does not mean the effect is large, so I also look at the interval. | p 值是在没有真实效果时出现如此极端结果的概率。同时检验多个指标很容易出现假阳性，二十个里平均就有一个。我建议做多重比较校正，或针对这个指标重新做实验。统计显著不代表效果很大，还要看置信区间。
  follow_ups:
    3: What would you do before acting on it? | 在据此做决定之前，你会做什么？
    4: If it holds up, is it worth shipping? | 如果结果站得住，就一定值得上线吗？
