provenance: model-written
name: Deep learning and language models | 深度学习与大模型
areas: [machine-learning, backend]
terms: [deep learning, pytorch, tensorflow, transformer, llm, llms, nlp, rag, langchain, 深度学习, 大模型, 神经网络, 自然语言处理]
needs_mention: true
questions:
- id: gradient-descent
  level: junior
  text: How does a neural network learn? | 神经网络是怎样学习的？
  scope: I mean ordinary supervised training, including the learning rate. No formulas are needed. | 指普通的有监督训练，也说说学习率，不用推公式。
  hints:
  - Follow one training step from a wrong prediction. | 从一次错误的预测开始，讲一步训练。
  - Imagine walking down a hill in fog. How do you choose the direction and the stride? | 想象在大雾里下山，方向和步子大小怎么定？
  essential:
  - Backpropagation computes the gradient of the loss for each weight. | 反向传播计算损失对每个权重的梯度。
  - Weights are updated in the opposite direction to the gradient. | 权重沿梯度的反方向更新。
  further:
  - Too high a learning rate makes training diverge. | 学习率过大会导致训练发散。
  - Too low a learning rate makes training slow. | 学习率过小会导致收敛很慢。
  misconceptions:
    3: A higher learning rate always trains a better model. | 学习率越大，模型效果一定越好。
  answer: A loss measures how wrong the predictions are. Backpropagation computes the gradient of the loss for each weight. The weights are updated in the opposite direction to the gradient, by a step that the learning rate sets. Too high a rate makes training diverge. Too low a rate makes training slow. | 损失函数衡量预测的误差。反向传播计算损失对每个权重的梯度。权重沿梯度的反方向更新，步长由学习率决定。学习率过大会导致训练发散。学习率过小会导致收敛很慢。
  follow_ups:
    1: How does the network know which weights to change? | 网络怎么知道该调整哪些权重？
    3: The loss jumps around and then explodes. What do you suspect? | 损失剧烈震荡然后爆炸，你会怀疑什么？
- id: self-attention
  level: mid
  text: How does self-attention work in a transformer? | Transformer 的自注意力是怎样工作的？
  scope: One head of standard attention is enough, with a word on its cost. | 讲标准的单头注意力就行，顺带说说开销。
  hints:
  - Think about how one token decides which others matter. | 想想一个词怎么判断其他哪些词重要。
  - Each token is projected into three vectors. What is each used for? | 每个词会被映射成三个向量，它们各有什么用？
  essential:
  - Attention weights come from comparing queries with keys. | 注意力权重由查询和键的相似度得到。
  - The output is a weighted sum of the values. | 输出是对值的加权求和。
  further:
  - The cost grows quadratically with sequence length. | 计算量随序列长度呈平方增长。
  - Positional encoding supplies the word order. | 位置编码提供词序信息。
  misconceptions:
    3: The cost of standard attention is linear in sequence length. | 标准注意力的计算量随序列长度线性增长。
  answer: Each token is projected to a query, a key and a value. Attention weights come from comparing queries with keys, followed by a softmax. The output is a weighted sum of the values. Positional encoding supplies the word order. Since every token looks at every other, the cost grows quadratically with sequence length. | 每个词元被映射成查询、键和值。注意力权重由查询和键的相似度经过 softmax 得到。输出是对值的加权求和。位置编码提供词序信息。因为每个词元都要关注其他所有词元，计算量随序列长度呈平方增长。
  follow_ups:
    3: What happens when the input is twice as long? | 输入长度翻倍会怎样？
    4: How does the model know which word came first? | 模型怎么知道词的先后顺序？
- id: rag-quality
  level: senior
  text: An assistant that answers from company documents often gets things wrong. How do you improve it? | 一个基于公司文档的 RAG 问答助手经常答错，你怎么改进？
  scope: The right answers are in the documents, and you cannot retrain the model. | 正确答案都在文档里，模型不能重新训练。
  hints:
  - Ask how you would know that a change helped. | 先想想怎么知道一次改动有没有效果。
  - For one wrong answer, did the model ever see the right passage? | 拿一个答错的例子来看，模型到底有没有看到正确的那段文字？
  essential:
  - Build an evaluation set from real questions. | 用真实问题建立评测集。
  - Measure retrieval and generation separately. | 分别评估检索和生成两个环节。
  further:
  - Hybrid search and reranking improve retrieval. | 混合检索和重排序可以提升检索效果。
  - The model should cite sources and decline when evidence is missing. | 模型应引用来源，没有依据时应拒答。
  misconceptions:
    4: Retrieval completely eliminates hallucination. | 用了检索就完全不会有幻觉。
  answer: I build an evaluation set from real questions with known sources. Then I measure retrieval and generation separately, to see whether the right passage was even found. Better chunking, hybrid search and reranking improve retrieval. The model should cite its sources and decline when evidence is missing. | 我先用真实问题建立评测集，并标明出处。然后分别评估检索和生成两个环节，看正确的段落有没有被找到。优化切分、混合检索和重排序可以提升检索效果。模型应引用来源，没有依据时应拒答。
  follow_ups:
    2: How do you tell which part of the pipeline failed? | 怎么判断是哪个环节出了错？
    4: What should happen when the documents hold no answer? | 文档里没有答案时应该怎么办？
