provenance: model-written
name: Building models | 建模基础
areas: [machine-learning]
terms: [machine learning, scikit-learn, clustering, recommender, fine-tuning, 机器学习, 聚类, 推荐系统, 微调]
questions:
- id: ml-cross-validation
  level: junior
  text: How does k-fold cross-validation work? | K 折交叉验证是怎么做的？
  scope: For supervised learning on a modest data set. | 指数据量不大的监督学习。
  hints:
  - One split can be lucky. | 只划分一次可能有运气成分。
  - How could every row get a turn at being unseen, and when would shuffling be wrong? | 怎样让每条数据都当一次验证数据？什么时候不能随机打乱？
  essential:
  - Split the data into k folds and validate on each after training on the rest. | 把数据分成 K 份，轮流用一份验证、其余训练。
  - Averaging the scores gives a steadier estimate than one split. | 对各次得分取平均，比单次划分更稳定。
  further:
  - Time series need splits that train on the past only. | 时间序列的划分只能用过去的数据训练。
  misconceptions:
    3: Random folds suit every data set, including time series. | 随机划分适用于所有数据，包括时间序列。
  answer: You split the data into k folds, often five, and validate on each one after training a fresh model on the rest. Averaging the scores gives a steadier estimate than one split, and their spread shows how much is luck. The folds have to mirror real use, though, so time series need splits that train on the past only. | 就是把数据分成 K 份，常用五份，轮流用一份验证、其余的重新训练。对各次得分取平均，比单次划分更稳定，还能看出波动有多大。不过划分要符合实际使用场景，时间序列就只能用过去的数据训练。
  follow_ups:
    2: Why is it worth the extra training? | 多训练这么多次，好处是什么？
    3: Would you do the same for daily sales data? | 如果是每日销量数据，也这么分吗？
- id: ml-k-means
  level: junior
  text: How does k-means clustering work? | K-means 聚类的原理是什么？
  scope: The standard algorithm, with no formulas. | 讲标准算法，不用写公式。
  hints:
  - It repeats two steps. | 它在重复两个步骤。
  - Drop a few pins among the points. What happens next, and does it matter where they fell? | 在数据点中随便放几个中心，接下来怎么做？放的位置有影响吗？
  essential:
  - Each point is assigned to its nearest centre. | 把每个点分配给最近的中心。
  - Each centre moves to the mean of its points, and the steps repeat. | 把中心移到所属点的均值处，并反复迭代。
  further:
  - The number of clusters must be chosen in advance. | 簇的数量需要事先指定。
  - The result depends on the starting centres. | 结果受初始中心的影响。
  misconceptions:
    4: K-means always finds the best possible clustering. | K-means 总能找到全局最优的聚类。
  answer: You choose the number of clusters in advance and place that many centres. Each point is assigned to its nearest centre. Then each centre moves to the mean of its points, and you repeat until nothing changes. The result depends on the starting centres, so I run it several times, and I scale the features first because it's all distances. | 先事先指定簇的数量，放好这么多个中心。把每个点分配给最近的中心。再把中心移到所属点的均值处，反复迭代到不再变化。结果受初始中心的影响，所以我会多跑几次，另外它靠的是距离，特征要先标准化。
  follow_ups:
    3: What do you have to tell the algorithm? | 你需要事先告诉算法什么？
    4: Why might two runs disagree? | 为什么两次运行的结果可能不同？
- id: ml-lora
  level: mid
  text: How does LoRA make fine-tuning a large model cheaper? | LoRA 为什么能降低大模型微调的成本？
  scope: Compared with full fine-tuning. The idea is enough. | 和全量微调相比，讲思路就行。
  hints:
  - Think about which numbers change in training. | 想想训练时哪些参数在变。
  - How could you describe a change to a huge matrix with very few numbers? | 怎样用很少的参数表示一个大矩阵的变化量？
  essential:
  - The original weights stay frozen. | 原始权重保持冻结。
  - It trains two small low-rank matrices whose product is the update. | 只训练两个低秩小矩阵，用其乘积表示更新量。
  further:
  - Far less memory is needed for gradients and optimiser state. | 梯度和优化器状态占用的显存大幅减少。
  - The update can be merged into the weights, adding no inference delay. | 更新量可以合并进权重，不增加推理延迟。
  misconceptions:
    1: LoRA makes the base model itself smaller. | LoRA 会让基座模型本身变小。
  answer: The original weights stay frozen. Beside chosen layers, it trains two small low-rank matrices whose product is the update, often under one percent of the parameters. So far less memory is needed for gradients and optimiser state, though you still load the whole model. Afterwards the update can be merged into the weights, adding no inference delay. | 它让原始权重保持冻结。在选定的层旁边只训练两个低秩小矩阵，用乘积表示更新量，参数往往不到百分之一。所以梯度和优化器状态占用的显存大幅减少，不过整个模型还是要加载的。训练完，更新量可以合并进权重，不增加推理延迟。
  follow_ups:
    3: Where does the memory saving come from? | 显存具体省在哪里？
    4: Does it slow the model down in production? | 上线后会让模型变慢吗？
- id: ml-recommender
  level: senior
  text: How would you design a recommender for a catalogue of ten million items? | 物品库有一千万，你会怎样设计推荐系统？
  scope: A home feed that must answer in a fraction of a second. The outline is enough. | 首页信息流，要在几百毫秒内返回，讲整体架构就行。
  hints:
  - You can't score everything with your best model. | 不可能用最好的模型给所有物品打分。
  - Think of a funnel. And what about an item that nobody has clicked yet? | 想象一个漏斗。另外，还没人点过的物品怎么办？
  essential:
  - A cheap retrieval stage narrows the catalogue to a few hundred candidates. | 先用低成本的召回把物品缩小到几百个候选。
  - A richer model then ranks those candidates. | 再用更复杂的模型对候选排序。
  further:
  - New items need content features or exploration. | 新物品需要靠内容特征或探索来冷启动。
  - Online experiments confirm that offline gains are real. | 用线上实验确认离线提升是否真实。
  misconceptions:
    4: A better offline score guarantees better results online. | 离线指标更好，线上效果就一定更好。
  answer: I'd build a funnel. A cheap retrieval stage narrows the catalogue to a few hundred candidates, using embeddings and popularity. A richer model then ranks those candidates, with a last pass for variety. New items have no clicks, so they need content features or some exploration. And I'd run online experiments to confirm offline gains, since logs only reflect what we showed before. | 我会做成一个漏斗。先用向量、热门等低成本的多路召回，把物品缩小到几百个候选。再用更复杂的模型对候选排序，最后重排保证多样性。新物品没有点击，需要靠内容特征或探索来冷启动。离线提升是否真实，要用线上实验确认，因为日志只反映以前展示过的东西。
  follow_ups:
    3: How does a brand-new item ever get shown? | 刚上架的物品怎么获得曝光？
    4: How do you decide that a new model is better? | 你怎么判定新模型更好？
