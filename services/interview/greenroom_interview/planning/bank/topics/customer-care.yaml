provenance: model-written
name: Customer care | 客户服务
areas: [support]
terms: [zendesk, complaints, csat, nps, help desk, customer satisfaction, 客服, 客诉, 售后, 客户满意度]
questions:
- id: angry-customer
  level: junior
  text: How do you handle an angry customer? | 面对一位情绪激动的客户，你会怎么处理？
  scope: They have a real complaint and are upset, but not abusive. | 客户确实遇到了问题，情绪激动，但没有辱骂。
  hints:
  - Think about the first minute, and then the last. | 想想通话的第一分钟和最后一分钟。
  - What do they need before they can hear you, and what should they know when they hang up? | 客户要先得到什么才听得进你的话？挂电话时他应该清楚什么？
  essential:
  - Listen calmly without interrupting. | 保持冷静，耐心倾听，不打断。
  - Offer a concrete solution with a timeline. | 给出具体的解决方案和时间。
  further:
  - Acknowledge their feelings and apologise. | 理解客户的感受并致歉。
  - Follow up to confirm that it is resolved. | 事后回访，确认问题已解决。
  misconceptions:
    1: Start by showing the customer that they are wrong. | 应该先指出客户哪里不对。
  answer: I listen calmly without interrupting, then repeat the problem back. I acknowledge their feelings and apologise for the trouble. I offer a concrete solution with a timeline, promising only what I can do. Afterwards I follow up to confirm that it is resolved. | 我会保持冷静，耐心倾听，不打断，再复述一遍问题。理解客户的感受并致歉。然后给出具体的解决方案和时间，只承诺做得到的事。事后回访，确认问题已解决。
  follow_ups:
    2: They have calmed down. What do they need from you now? | 客户情绪平复之后，你要做什么？
    4: Is the case over when the call ends? | 电话挂断，这件事就结束了吗？
- id: refusing-a-request
  level: mid
  text: A customer demands a refund that the policy does not allow. What do you do? | 客户要求退款，但不符合公司规定，你怎么办？
  scope: You are the first person they reach, and you cannot change the policy. | 你是一线客服，没有权限改规定。
  hints:
  - Think about how you would want to be told no. | 想想换了你，希望别人怎样拒绝你。
  - If the refund is impossible, what could they still leave with? | 就算退不了款，还能让客户得到些什么？
  essential:
  - Explain the reason clearly and politely. | 礼貌、清楚地解释原因。
  - Offer an alternative. | 提供替代方案。
  further:
  - Understand the customer's situation first. | 先了解客户的具体情况。
  - Escalate if an exception seems justified. | 确有特殊情况时向上级申请。
  misconceptions:
    1: Promise the refund just to end the call. | 先答应退款，把客户打发走再说。
  answer: I understand the customer's situation first, since the facts may change the answer. If it is still no, I explain the reason clearly and politely. I offer an alternative, such as an exchange or credit. If an exception seems justified, I escalate it without promising the outcome. | 我会先了解客户的具体情况，因为事实可能改变结论。如果确实不能退，就礼貌、清楚地解释原因。同时提供换货、代金券等替代方案。确有特殊情况时向上级申请，但不预先承诺结果。
  follow_ups:
    2: What can you do for them instead? | 不能退款的话，你还能为客户做什么？
    4: What if the policy seems unfair in this case? | 如果这个规定在这件事上确实不合理呢？
- id: support-backlog
  level: senior
  text: Tickets have doubled and satisfaction is falling, but you cannot hire. What do you do? | 工单量翻倍，满意度下滑，又不能加人，你会怎么做？
  scope: You lead the support team and have about three months. | 你是客服团队负责人，有三个月左右的时间。
  hints:
  - Think about demand as well as speed. | 除了处理速度，也想想工单是从哪来的。
  - Suppose a third of the tickets are about one thing. How would you notice, and who could stop them? | 假如三分之一的工单都是同一件事，你怎么发现？谁能让它不再出现？
  essential:
  - Analyse the tickets to find the most common causes. | 分析工单，找出最常见的原因。
  - Work with other teams to fix the root causes. | 推动相关部门从根源上解决问题。
  further:
  - Offer self-service for simple questions. | 为简单问题提供自助服务。
  - Prioritise tickets by urgency and impact. | 按紧急程度和影响给工单分级。
  misconceptions:
    2: Making agents close tickets faster solves the problem. | 要求客服更快地关单就能解决问题。
  answer: I prioritise tickets by urgency and impact so that serious cases do not wait. I analyse the tickets to find the most common causes. I work with other teams to fix those root causes, showing what each costs. For simple questions I offer self-service, and I watch repeat contacts to be sure that it helps. | 我先按紧急程度和影响给工单分级，保证严重问题不被耽误。再分析工单，找出最常见的原因。拿着数据推动相关部门从根源上解决问题。为简单问题提供自助服务，并关注重复来电率，确认真的有效。
  follow_ups:
    2: How do you stop the tickets arising at all? | 怎样让这些工单根本不再产生？
    4: What do you do about today's queue? | 眼下积压的工单怎么处理？
