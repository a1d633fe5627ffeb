provenance: model-written
name: Hiring and employee relations | 招聘与员工关系
areas: [people]
terms: [recruiting, recruitment, employee relations, payroll, hris, performance management, 员工关系, 薪酬, 绩效考核, 劳动合同, 社保]
questions:
- id: fair-hiring
  level: junior
  text: How do you run a hiring process that is fair and picks the right person? | 怎样组织招聘，才能既公平又选对人？
  scope: Take one ordinary vacancy with several interviewers. | 以一个有多位面试官参与的普通岗位为例。
  hints:
  - Think about where gut feeling creeps in. | 想想哪些环节容易凭感觉。
  - Two candidates had completely different conversations. What would you need in order to compare them? | 两位候选人聊的内容完全不同，要具备什么条件才能比较他们？
  essential:
  - Define the job's criteria before interviewing. | 面试之前先明确岗位的任职标准。
  - Ask every candidate the same structured questions. | 对所有候选人使用相同的结构化问题。
  further:
  - Interviewers score independently before discussing. | 面试官先独立打分再讨论。
  - Use a work sample to test real skills. | 用实际工作任务考察真实能力。
  misconceptions:
    2: Gut feeling from a casual chat predicts performance best. | 随意聊天得到的直觉最能预测绩效。
  answer: I define the job's criteria with the manager before interviewing. We ask every candidate the same structured questions. A short work sample tests real skills. Interviewers score independently before discussing, so that the most senior voice does not decide. | 面试之前，我先和用人经理明确岗位的任职标准。对所有候选人使用相同的结构化问题。再用一个简短的实际工作任务考察真实能力。面试官先独立打分再讨论，避免被职位最高的人左右。
  follow_ups:
    3: How do you keep interviewers from swaying each other? | 怎样避免面试官互相影响？
    4: How do you tell a good talker from a good worker? | 怎么区分会说的人和会做的人？
- id: grievance
  level: mid
  text: An employee complains that their manager is bullying them. What do you do? | 有员工投诉受到上级的欺凌，你会怎么处理？
  scope: You are in HR and nothing is proven yet. General principles are enough. | 你是 HR，事情还没有查实，讲通用原则就行。
  hints:
  - Think about what you owe each of the two people. | 想想你对双方各负有什么责任。
  - How do you learn what happened, and what might the employee fear after speaking up? | 你怎么弄清事实？员工投诉之后最担心什么？
  essential:
  - Investigate impartially and hear both sides. | 公正地调查，听取双方的陈述。
  - Protect the employee from retaliation. | 保护投诉人不受打击报复。
  further:
  - Share information only with those who need it. | 注意保密，只让必要的人知情。
  - Document the evidence and the decision. | 记录证据和处理结论。
  misconceptions:
    1: Leave the manager in question to deal with the complaint. | 把投诉交给被投诉的上级自己处理。
  answer: I take it seriously and explain the process. I investigate impartially, hearing both sides and any witnesses. I share information only with those who need it, and protect the employee from retaliation. I document the evidence and the decision, act under our policy and the law, and check in afterwards. | 我会认真对待，并说明处理流程。公正地调查，听取双方和证人的陈述。过程中注意保密，只让必要的人知情，并保护投诉人不受打击报复。记录证据和处理结论，依法依规处理，之后再回访。
  follow_ups:
    2: The employee fears the consequences. What do you do? | 员工担心被穿小鞋，你怎么办？
    4: What would you need if it were challenged later? | 如果日后发生争议，你需要拿出什么？
- id: attrition
  level: senior
  text: Good people are leaving one department. How do you find out why and stop it? | 某个部门的骨干不断流失，你怎样找出原因并扭转局面？
  scope: You are the department's HR partner, and other departments are stable. | 你是这个部门的 HRBP，其他部门比较稳定。
  hints:
  - Think about what evidence you can get. | 想想你能拿到哪些依据。
  - What patterns might the records show, and who could tell you what the records cannot? | 人事数据里可能有什么规律？数据里看不出来的，谁能告诉你？
  essential:
  - Analyse turnover by manager, tenure and role. | 按主管、司龄和岗位分析离职数据。
  - Interview both leavers and current staff. | 同时访谈离职员工和在职员工。
  further:
  - Compare pay with the market. | 对比市场薪酬水平。
  - Act on the main causes and track retention. | 针对主要原因采取措施并跟踪留存率。
  misconceptions:
    3: People only ever leave because of pay. | 员工离职只会是因为薪酬。
  answer: I analyse turnover by manager, tenure and role to see the pattern. I interview both leavers and current staff in confidence. I compare pay with the market, without assuming that pay is the cause. Then I act on the main causes with the department's head and track retention. | 我先按主管、司龄和岗位分析离职数据，找出规律。同时在保密的前提下访谈离职员工和在职员工。对比市场薪酬水平，但不预设就是钱的问题。最后和部门负责人一起，针对主要原因采取措施并跟踪留存率。
  follow_ups:
    2: How do you learn the real reasons? | 怎样才能听到真实的原因？
    4: How will you know that it is improving? | 你怎么知道情况在好转？
