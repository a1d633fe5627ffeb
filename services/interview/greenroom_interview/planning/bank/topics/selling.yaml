provenance: model-written
name: Selling | 销售
areas: [sales]
terms: [quota, salesforce, crm, prospecting, cold calling, b2b sales, upselling, 销售额, 大客户, 客户开发, 回款, 商务谈判, 销售业绩]
questions:
- id: discovery-call
  level: junior
  text: What do you try to learn in a first conversation with a prospect? | 第一次和潜在客户沟通时，你要了解哪些信息？
  scope: It is a business customer, and you have half an hour. | 对方是企业客户，你有半个小时。
  hints:
  - Think about what tells you whether a deal is real. | 想想靠什么判断这个商机是不是真的。
  - Why did they take the call, and is their yes enough? | 对方为什么愿意见你？他一个人点头够不够？
  essential:
  - Ask open questions to understand their needs. | 用开放式问题了解客户的需求。
  - Find out who makes the decision. | 弄清谁是决策人。
  further:
  - Learn their budget and timeline. | 了解预算和时间计划。
  - Agree on a next step. | 约定下一步的行动。
  misconceptions:
    1: The first call should be spent presenting every feature. | 第一次沟通应该把所有功能都介绍一遍。
  answer: I ask open questions to understand their needs and what the problem costs them. I find out who makes the decision and who else has a say. I learn their budget and timeline, to see whether the deal is real. Before we finish, we agree on a next step with a date. | 我会用开放式问题了解客户的需求，以及问题给他们造成的损失。弄清谁是决策人，还有谁能影响决策。了解预算和时间计划，判断机会是否真实。结束前约定下一步的行动和时间。
  follow_ups:
    2: Your contact is keen. What else must you know about their company? | 对接人很感兴趣，你还需要了解对方公司的什么情况？
    4: How do you end the call? | 你会怎么结束这次沟通？
- id: price-objection
  level: mid
  text: A prospect says that your price is too high. How do you respond? | 客户说你的价格太高，你怎么回应？
  scope: They are interested, and you have a little room on price. | 客户有意向，你手里有一点价格空间。
  hints:
  - That sentence can mean several things. | 这句话背后可能有好几种意思。
  - High compared with what? And what does their problem cost them today? | 是和什么比觉得贵？他们的问题现在让他们损失多少？
  essential:
  - Ask questions to find the real concern. | 通过提问找出客户真正的顾虑。
  - Show the value in terms of the customer's own results. | 结合客户自身的收益来说明价值。
  further:
  - Give a discount only in exchange for something. | 让价必须换取对方的条件。
  misconceptions:
    3: Offer a discount straight away. | 应该马上主动降价。
  answer: I ask questions to find the real concern, whether it is budget, a rival's quote or doubt about the benefit. Then I show the value in terms of the customer's own results, such as hours saved. I give a discount only in exchange for something, like a longer contract. | 我会先通过提问找出客户真正的顾虑，是预算不够、有竞品报价，还是不相信效果。再结合客户自身的收益来说明价值，比如能省多少人力。让价必须换取对方的条件，比如更长的合同期。
  follow_ups:
    1: What might they really mean? | 客户这句话背后可能是什么意思？
    3: They insist on ten percent off. What do you do? | 客户坚持要打九折，你怎么办？
- id: stalled-deal
  level: mid
  text: A promising deal has gone quiet. How do you move it forward? | 一个很有希望的单子突然没了动静，你怎么推进？
  scope: It is a business deal, and your contact has not replied for three weeks. | 是企业客户的单子，对接人三周没回消息了。
  hints:
  - Think about it from their side. | 站在客户那边想一想。
  - What could have happened inside their company, and is this contact your only way in? | 他们公司内部可能发生了什么？你只有这一个联系人吗？
  essential:
  - Find out what has changed for the customer. | 了解客户那边发生了什么变化。
  - Reach other stakeholders in the account. | 联系客户方的其他关键人。
  further:
  - Bring something useful to each follow-up. | 每次跟进都带去有价值的信息。
  - Drop the deal if there is no real need. | 如果没有真实需求就果断放弃。
  misconceptions:
    3: Sending the same reminder every day is the best approach. | 每天发同样的催促消息最有效。
  answer: I find out what has changed for the customer, such as priorities or budget. I reach other stakeholders in the account, so that I do not depend on one person. I bring something useful to each follow-up, like a relevant case. If there is no real need any more, I drop the deal and correct my forecast. | 我先了解客户那边发生了什么变化，比如优先级或预算。同时联系客户方的其他关键人，不只依赖一个对接人。每次跟进都带去有价值的信息，比如同行案例。如果已经没有真实需求，就果断放弃并修正预测。
  follow_ups:
    2: Your only contact does not reply. What now? | 唯一的对接人不回复，怎么办？
    4: When do you stop? | 什么时候应该放弃？
- id: sales-forecast
  level: senior
  text: How do you build a sales forecast that the business can rely on? | 怎样做出公司可以信赖的销售预测？
  scope: You lead a sales team and are forecasting next quarter. | 你带一个销售团队，要预测下个季度。
  hints:
  - Think about how to take optimism out of it. | 想想怎样去掉其中的乐观成分。
  - A rep says a deal is nearly done. What evidence do you want, and how often do such deals close? | 销售说某单快成了，你要看什么证据？以往这样的单子成了多少？
  essential:
  - Define pipeline stages by what the buyer has done. | 按客户的实际行动来定义销售阶段。
  - Weight deals by historical conversion rates. | 用历史转化率给商机加权。
  further:
  - Review the pipeline regularly and remove stale deals. | 定期检查商机，清理停滞的单子。
  - Compare past forecasts with actual results. | 把过去的预测和实际结果做对比。
  misconceptions:
    2: Salespeople's confidence is the most reliable basis for a forecast. | 销售人员的感觉是最可靠的预测依据。
  answer: I define pipeline stages by what the buyer has done, such as confirming a budget. I weight deals by historical conversion rates and inspect the largest one by one. We review the pipeline weekly and remove stale deals. I compare past forecasts with actual results to correct our bias. | 我按客户的实际行动来定义销售阶段，比如是否确认了预算。用历史转化率给商机加权，大单逐个核实。每周定期检查商机，清理停滞的单子。再把过去的预测和实际结果做对比，修正偏差。
  follow_ups:
    1: What makes a deal count as late-stage? | 一个商机凭什么算进入了后期？
    4: How does the forecast get better over time? | 怎样让预测越来越准？
