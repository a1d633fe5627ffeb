provenance: model-written
name: Training and evaluating models | 模型训练与评估
areas: [machine-learning]
terms: [machine learning, scikit-learn, sklearn, xgboost, lightgbm, feature engineering, mlops, recommender, 机器学习, 特征工程, 推荐算法]
questions:
- id: overfitting
  level: junior
  text: What is overfitting, and how do you deal with it? | 什么是过拟合？怎么应对？
  scope: I mean supervised learning, with any kind of model, including how you spot it. | 指有监督学习，模型不限，也说说怎么发现它。
  hints:
  - Think of a student who memorises past papers. | 想想一个只会背往年考题的学生。
  - Which two numbers would you compare to catch it? | 你会比较哪两个数来发现它？
  essential:
  - An overfitted model learns noise and does poorly on new data. | 过拟合的模型学到了噪声，在新数据上表现差。
  - Training error is much lower than validation error. | 训练误差明显低于验证误差。
  further:
  - Regularisation reduces overfitting. | 正则化可以减轻过拟合。
  - More training data reduces overfitting. | 增加训练数据可以减轻过拟合。
  misconceptions:
    3: A more complex model cures overfitting. | 增加模型复杂度可以解决过拟合。
  answer: An overfitted model learns noise in the training set and does poorly on new data. You spot it when training error is much lower than validation error. Regularisation, early stopping or a simpler model reduces overfitting. More training data helps as well. | 过拟合的模型学到了训练集里的噪声，在新数据上表现差。典型表现是训练误差明显低于验证误差。正则化、早停或简化模型可以减轻过拟合。增加训练数据同样有效。
  follow_ups:
    2: What do the learning curves look like? | 这时的学习曲线是什么样的？
    3: What can you change in the model itself? | 在模型本身上可以做哪些调整？
- id: precision-recall
  level: junior
  text: One transaction in a thousand is fraud. How do you judge a model that detects it? | 一千笔交易里只有一笔是欺诈，怎样评估一个欺诈检测模型？
  scope: The model gives each transaction a score, and you have labelled test data. | 模型给每笔交易打分，你手里有带标签的测试集。
  hints:
  - Consider a model that always says there is no fraud. | 想想一个永远回答不是欺诈的模型。
  - There are two ways to be wrong. How would you measure each? | 出错有两种方式，分别怎么衡量？
  essential:
  - Accuracy is misleading on imbalanced data. | 类别不平衡时，准确率会产生误导。
  - Recall is the share of real fraud that is caught. | 召回率是真实欺诈中被找出来的比例。
  further:
  - Precision is the share of flagged cases that are really fraud. | 精确率是被判为欺诈的样本中真正是欺诈的比例。
  - The threshold trades precision against recall. | 调整阈值可以在精确率和召回率之间权衡。
  misconceptions:
    1: High accuracy proves that the model is good. | 准确率高就说明模型好。
  answer: Accuracy is misleading on imbalanced data, since never flagging anything scores 99.9%. Recall is the share of real fraud that is caught. Precision is the share of flagged cases that are really fraud. The threshold trades precision against recall, and I set it from the cost of each mistake. | 类别不平衡时准确率会产生误导，全部判为正常也有 99.9%。召回率是真实欺诈中被找出来的比例。精确率是被判为欺诈的样本中真正是欺诈的比例。调整阈值可以在两者之间权衡，我会根据两类错误的代价来定。
  follow_ups:
    3: How do you measure the false alarms? | 怎么衡量误报的多少？
    4: The business wants to catch more. What do you change, and at what cost? | 业务想抓到更多欺诈，你会调什么？代价是什么？
- id: data-leakage
  level: mid
  text: What is data leakage in machine learning, and how do you prevent it? | 机器学习中的数据泄漏是什么？如何避免？
  scope: I mean the modelling mistake, not a privacy breach. | 指建模中的错误，不是隐私泄露。
  hints:
  - Think about when each feature becomes known. | 想想每个特征是什么时候才能拿到的。
  - You scale the whole data set and then split it. What has the model already seen? | 先对全部数据做标准化再划分，模型提前看到了什么？
  essential:
  - Leakage means training with information that is unavailable at prediction time. | 数据泄漏是指训练时用到了预测时拿不到的信息。
  - Fit preprocessing on the training set only. | 预处理只能在训练集上拟合。
  further:
  - Leakage makes offline results look too good. | 数据泄漏会让离线指标虚高。
  - Time-ordered data should be split by time. | 时序数据应按时间划分。
  misconceptions:
    2: Scaling the whole dataset before splitting is harmless. | 先对全部数据做标准化再划分没有任何问题。
  answer: Leakage means training with information that is unavailable at prediction time. It makes offline results look too good, and the model then fails in production. I split first and fit preprocessing on the training set only. Time-ordered data should be split by time, and I check when each feature becomes known. | 数据泄漏是指训练时用到了预测时拿不到的信息。它会让离线指标虚高，上线后效果大跌。我会先划分数据，预处理只在训练集上拟合。时序数据应按时间划分，还要核对每个特征的产生时间。
  follow_ups:
    2: When do you compute the means for scaling? | 标准化用的均值应该在什么数据上计算？
    4: How would you split two years of sales for a forecast? | 用两年的销售数据做预测，你会怎么划分？
- id: bagging-boosting
  level: mid
  text: How does a random forest differ from gradient boosting? | 随机森林和梯度提升树有什么区别？
  scope: Assume both use decision trees. The intuition is enough. | 假设都以决策树为基模型，讲直观理解就行。
  hints:
  - Think about how the trees relate to each other. | 想想树与树之间是什么关系。
  - Could you build the hundredth tree before the first in each method? | 两种方法里，能不能先建第一百棵树，再建第一棵？
  essential:
  - A random forest averages trees that are trained independently. | 随机森林对独立训练的多棵树取平均。
  - Boosting trains trees in sequence, each correcting the previous errors. | 梯度提升串行训练，每棵树修正之前的误差。
  further:
  - A random forest mainly reduces variance. | 随机森林主要降低方差。
  - Boosting mainly reduces bias. | 梯度提升主要降低偏差。
  misconceptions:
    2: Boosted trees are trained independently of each other. | 梯度提升的每棵树是相互独立训练的。
  answer: A random forest averages trees that are trained independently on random samples and features. It mainly reduces variance and needs little tuning. Boosting trains trees in sequence, each correcting the previous errors. It mainly reduces bias and is often more accurate, but it needs early stopping. | 随机森林用随机的样本和特征独立训练多棵树，再取平均。它主要降低方差，几乎不用调参。梯度提升串行训练，每棵树修正之前的误差。它主要降低偏差，通常更准，但需要早停。
  follow_ups:
    3: Which kind of error does averaging remove? | 取平均降低的是哪一类误差？
    4: Why does boosting work with very shallow trees? | 为什么梯度提升用很浅的树也有效？
- id: model-decay
  level: senior
  text: A model did well offline, but its results in production keep getting worse. How do you investigate? | 模型离线效果很好，上线后却越来越差，你怎么排查？
  scope: The model itself has not changed since launch, and you have its logs. | 上线后模型本身没改过，线上日志都能拿到。
  hints:
  - If the model is the same, what else might have changed? | 模型没变，那还有什么可能变了？
  - Put a training row beside a live one. What would you compare? | 把一条训练样本和一条线上样本放在一起，你会比较什么？
  essential:
  - Check whether the input distribution has drifted. | 检查输入数据的分布是否发生了漂移。
  - Check that features are computed the same way in training and serving. | 检查训练和线上的特征计算是否一致。
  further:
  - Look for broken upstream data. | 排查上游数据是否出了问题。
  - Retrain on recent data and validate with an online test. | 用近期数据重新训练，并通过线上实验验证。
  misconceptions:
    1: A trained model keeps its accuracy forever. | 模型训练好之后效果不会再变。
  answer: I first look for broken upstream data, such as a feature that has turned null. I check that features are computed the same way in training and serving by comparing logged values. Then I check whether the input distribution has drifted, by segment. If the world has changed, I retrain on recent data and validate with an online test. | 我先排查上游数据是否出了问题，比如某个特征变成了空值。再对比线上日志，检查训练和线上的特征计算是否一致。然后分人群检查输入数据的分布是否发生了漂移。如果确实是环境变了，就用近期数据重新训练，并通过线上实验验证。
  follow_ups:
    2: The same user gets different scores offline and online. Why might that be? | 同一个用户离线和线上的打分不同，可能是什么原因？
    4: Once you know the cause, how do you restore the model safely? | 找到原因之后，怎样稳妥地恢复效果？
