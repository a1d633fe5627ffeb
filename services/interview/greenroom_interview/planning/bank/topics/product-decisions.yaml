provenance: model-written
name: Product discovery and priorities | 需求分析与优先级
areas: [product]
terms: [roadmap, prd, user stories, backlog, mvp, product strategy, product discovery, 需求分析, 产品规划, 需求文档, 竞品分析]
questions:
- id: feature-request
  level: junior
  text: A customer asks for a specific feature. What do you do before deciding to build it? | 客户提出要一个具体的功能，在决定做之前你会做什么？
  scope: You are the product manager, and the product has many customers. | 你是产品经理，产品有很多客户。
  hints:
  - A request is already somebody's solution. | 客户提的功能，其实已经是他想出的方案了。
  - What would you ask this customer, and what would you want to know about the rest? | 你会问这位客户什么？关于其他客户，你又想知道什么？
  essential:
  - Find out the problem behind the request. | 弄清需求背后真正的问题。
  - Check how many other users have the same problem. | 确认有多少其他用户也有同样的问题。
  further:
  - Consider simpler ways to solve it. | 考虑有没有更简单的解决办法。
  - Weigh the value against the cost. | 权衡价值和成本。
  misconceptions:
    1: Always build exactly what the customer asks for. | 客户要什么就原样做什么。
  answer: I find out the problem behind the request by asking what they were trying to do. I check how many other users have the same problem, in tickets and usage data. I consider simpler ways to solve it, including what exists already. Then I weigh the value against the cost and tell the customer what we decided. | 我会先问他当时想完成什么，弄清需求背后真正的问题。再通过工单和数据，确认有多少其他用户也有同样的问题。然后考虑有没有更简单的解决办法。最后权衡价值和成本，并把结论反馈给客户。
  follow_ups:
    1: What would you ask the customer? | 你会问客户哪些问题？
    2: How do you know that it is not just this one customer? | 你怎么知道这不是个别需求？
- id: prioritisation
  level: mid
  text: You have far more requests than the team can build. How do you prioritise? | 需求远远多于团队的产能，你怎么排优先级？
  scope: You are planning one team's next quarter. Any method is fine. | 假设在给一个团队排下个季度的计划，方法不限。
  hints:
  - Think about what yardstick all the requests could share. | 想想能用什么统一的尺子来衡量这些需求。
  - Two requests both sound good. What would you need to know to pick one? | 两个需求听起来都不错，你要知道什么才能二选一？
  essential:
  - Judge each request against the product's goals. | 以产品目标为标准来衡量每个需求。
  - Compare the expected impact with the effort. | 比较预期收益和投入成本。
  further:
  - Take into account how strong the evidence is. | 考虑证据的可靠程度。
  - Explain the trade-offs to stakeholders. | 向相关方说明取舍的理由。
  misconceptions:
    1: The loudest stakeholder's request should come first. | 谁催得最急就先做谁的需求。
  answer: I judge each request against the product's goals for the period. For those that fit, I compare the expected impact with the effort. I take into account how strong the evidence is, and test weak bets cheaply. Then I explain the trade-offs to stakeholders, including what we will not do. | 我以这个阶段的产品目标为标准来衡量每个需求。符合目标的，再比较预期收益和投入成本。同时考虑证据的可靠程度，没把握的先低成本验证。最后向相关方说明取舍的理由，包括哪些不做。
  follow_ups:
    2: How do you choose between two that both fit the goal? | 两个需求都符合目标，你怎么选？
    4: What do you tell those whose request lost? | 需求没排上的人，你怎么和他们沟通？
- id: mvp
  level: junior
  text: How do you decide what goes into a minimum viable product? | 最小可行产品的范围，你会怎么定？
  scope: Take a new idea with no users yet. | 假设是一个还没有用户的新想法。
  hints:
  - Ask why you are building it at all. | 先想想做它的目的是什么。
  - What belief, if wrong, would sink the whole idea? | 有哪个判断一旦错了，整个想法就不成立？
  essential:
  - An MVP tests the riskiest assumption with the least effort. | MVP 用最小的成本验证最关键的假设。
  - It includes only what is needed to solve the core problem. | MVP 只包含解决核心问题所必需的功能。
  further:
  - Define success criteria before launch. | 上线前先定义成功的标准。
  - Use real users' feedback to decide the next step. | 根据真实用户的反馈决定下一步。
  misconceptions:
    2: An MVP should have every planned feature at lower quality. | MVP 应该包含所有规划的功能，只是做得粗糙一些。
  answer: An MVP tests the riskiest assumption with the least effort. It includes only what is needed to solve the core problem, and parts may be manual. I define success criteria before launch. Then I use real users' feedback to decide whether to continue, change or stop. | MVP 是用最小的成本验证最关键的假设。它只包含解决核心问题所必需的功能，有些环节甚至可以靠人工。上线前我会先定义成功的标准。之后根据真实用户的反馈决定下一步是继续、调整还是放弃。
  follow_ups:
    3: How will you know whether it worked? | 你怎么判断它成功了？
- id: sunsetting
  level: senior
  text: A little-used feature matters to a few large customers. How would you approach retiring it? | 某个功能用的人很少，但其中有大客户，下线这件事你会怎么考虑和推进？
  scope: It is business software. Cover the decision as well as carrying it out. | 假设是企业软件，要不要下线和怎么下线都说说。
  hints:
  - Think about what each choice costs. | 想想留和不留各有什么代价。
  - Put yourself in that customer's place on the day it disappears. What would you need? | 站在大客户的角度，功能消失的那天你需要什么？
  essential:
  - Compare the cost of keeping it with the revenue at risk. | 比较维护成本和可能流失的收入。
  - Offer affected customers a migration path. | 为受影响的客户提供迁移方案。
  further:
  - Talk to the customers to learn why they depend on it. | 访谈客户，了解他们为什么依赖这个功能。
  - Give notice well in advance. | 提前足够长的时间通知。
  misconceptions:
    1: Low usage alone is enough reason to remove a feature. | 只要使用量低就应该直接下线。
  answer: I talk to those customers to learn why they depend on it. I compare the cost of keeping it, including what it slows down, with the revenue at risk. If we retire it, we offer affected customers a migration path. We give notice well in advance and track each account until it has moved. | 我会先访谈客户，了解他们为什么依赖这个功能。再比较维护成本和可能流失的收入。如果决定下线，就为受影响的客户提供迁移方案。并且提前足够长的时间通知，逐个跟进直到迁完。
  follow_ups:
    2: What do you offer the customers who rely on it? | 对依赖它的客户，你会提供什么？
    3: What do the usage figures not tell you? | 有哪些信息是使用数据看不出来的？
