provenance: model-written
name: Patient care | 临床护理
areas: [nursing]
terms: [patient, patients, patient care, icu, triage, medication, ward, bls, acls, 患者, 病人, 护理, 病房, 临床, 医嘱]
questions:
- id: medication-safety
  level: junior
  text: How do you make sure that you give medication safely? | 你怎样确保给药安全？
  scope: Take a routine dose on a ward. General principles are enough. | 以病房里的常规给药为例，讲通用原则就行。
  hints:
  - Go through before, during and after. | 按给药前、给药中、给药后来想。
  - Two patients have similar names and two boxes look alike. What protects them? | 两位患者名字相近，两种药包装相似，靠什么避免出错？
  essential:
  - Confirm the patient's identity with two identifiers. | 至少用两种方式核对患者身份。
  - Check the drug, dose, route and time against the order. | 对照医嘱核对药名、剂量、途径和时间。
  further:
  - Check for allergies. | 确认患者的过敏史。
  - Record the dose and watch for reactions. | 给药后做好记录并观察反应。
  misconceptions:
    1: The bed number is enough to identify a patient. | 只核对床号就可以确认患者身份。
  answer: I confirm the patient's identity with two identifiers, such as name and date of birth. I check the drug, dose, route and time against the order, and query anything unclear. I check for allergies before giving it. Afterwards I record the dose and watch for reactions. | 我会至少用姓名和住院号两种方式核对患者身份。对照医嘱核对药名、剂量、途径和时间，有疑问先向医生确认。给药前确认患者的过敏史。给药后做好记录并观察反应。
  follow_ups:
    1: How do you know that you have the right patient? | 你怎么确认没有弄错患者？
    3: What do you ask the patient before a first dose? | 首次用药前你会问患者什么？
- id: infection-control
  level: junior
  text: How do you prevent infection from spreading between patients? | 怎样防止患者之间的交叉感染？
  scope: I mean everyday practice on a general ward. | 指普通病房的日常工作。
  hints:
  - Think about how germs get from one bed to the next. | 想想病原体是怎么从一张床传到另一张床的。
  - You finish with one patient and go to another. What travels with you? | 护理完一位患者再去下一位，有哪些东西跟着你过去了？
  essential:
  - Clean your hands before and after every patient contact. | 接触每位患者前后都要做手卫生。
  - Wear protective equipment suited to the risk. | 根据风险正确穿戴防护用品。
  further:
  - Isolate infectious patients. | 对传染性患者采取隔离措施。
  - Disinfect shared equipment between patients. | 共用的器械在患者之间要消毒。
  misconceptions:
    1: Wearing gloves replaces hand hygiene. | 戴了手套就不用做手卫生。
  answer: I clean my hands before and after every patient contact, even when I wear gloves. I wear protective equipment suited to the risk and change it between patients. Infectious patients are isolated according to how the infection spreads. I disinfect shared equipment between patients and dispose of sharps at once. | 接触每位患者前后我都会做手卫生，戴手套也不例外。根据风险正确穿戴防护用品，并及时更换。对传染性患者按传播途径采取隔离措施。共用的器械在患者之间要消毒，锐器立即放入锐器盒。
  follow_ups:
    3: A patient tests positive for a resistant organism. What changes? | 患者检出多重耐药菌，你会怎么做？
    4: What about a blood pressure cuff used across the ward? | 全病区共用的血压计袖带怎么处理？
- id: deteriorating-patient
  level: mid
  text: A patient suddenly becomes short of breath and confused. What do you do? | 患者突然呼吸困难、意识模糊，你会怎么处理？
  scope: It is an adult on a general ward, and you are first at the bedside. | 是普通病房的成年患者，你第一个到床旁。
  hints:
  - Think about what threatens life soonest. | 想想什么问题最快危及生命。
  - In what order do you check things, and should you be doing this alone? | 你按什么顺序检查？这件事该你一个人处理吗？
  essential:
  - Assess airway, breathing and circulation at once. | 立即评估气道、呼吸和循环。
  - Call the doctor or the rapid response team promptly. | 马上通知医生或呼叫急救团队。
  further:
  - Give oxygen according to protocol. | 按规程给予吸氧。
  - Keep monitoring vital signs. | 持续监测生命体征。
  misconceptions:
    2: Wait for the next ward round to report it. | 等下次查房时再汇报。
  answer: I stay with the patient and assess airway, breathing and circulation at once. I call the doctor or the rapid response team promptly, with a structured report. Meanwhile I position the patient and give oxygen according to protocol. I keep monitoring vital signs and record what was done and when. | 我会守在患者身边，立即评估气道、呼吸和循环。马上通知医生或呼叫急救团队，简明汇报病情。同时调整体位，按规程给予吸氧。持续监测生命体征，并记录处置经过和时间。
  follow_ups:
    2: Who do you involve, and how soon? | 你会通知谁？多快通知？
    3: What can you do while help is on its way? | 等待支援时你能做什么？
- id: handover
  level: mid
  text: What makes a safe handover at the end of a shift? | 怎样做好交接班，保证患者安全？
  scope: I mean nurse to nurse, on an inpatient ward. | 指住院病房里护士之间的交接。
  hints:
  - Think about what you need when you come on duty. | 想想你接班时最需要知道什么。
  - When you are tired, what stops you leaving things out, and what must never be left out? | 很累的时候，靠什么保证不漏项？哪些内容绝对不能漏？
  essential:
  - Use a structured format such as SBAR. | 使用 SBAR 等结构化的方式交接。
  - Highlight risks and outstanding tasks. | 重点交代风险和未完成的事项。
  further:
  - Check the patient together at the bedside. | 双方到床旁共同查看患者。
  - Let the receiver ask questions and confirm. | 让接班者提问并确认。
  misconceptions:
    4: Written notes make a spoken handover unnecessary. | 有书面记录就不需要口头交接。
  answer: I use a structured format such as SBAR so that nothing is skipped. I highlight risks and outstanding tasks, like allergies and pending results. We check the patient together at the bedside, including lines and skin. I let the receiver ask questions and confirm the key points. | 我会使用 SBAR 等结构化的方式交接，避免遗漏。重点交代过敏史、待回报的检查等风险和未完成的事项。双方到床旁共同查看患者，包括管路和皮肤。最后让接班者提问并确认要点。
  follow_ups:
    2: What must the next nurse hear above all? | 接班护士最需要知道什么？
    4: How do you know that they have understood? | 你怎么确认对方已经清楚了？
- id: medication-error
  level: senior
  text: You are in charge when a nurse reports giving the wrong dose. What do you do? | 你当班负责时，一名护士报告给错了剂量，你会怎么处理？
  scope: It has just happened. Cover both now and afterwards, in general principles. | 事情刚刚发生，当时和事后都说说，讲通用原则就行。
  hints:
  - Ask who is at risk right now. | 先想想此刻谁有危险。
  - Once the first minutes are over, who needs to know, and what stops it happening again? | 紧急处理之后，哪些人需要知情？怎样防止再次发生？
  essential:
  - Assess the patient and inform the doctor immediately. | 立即评估患者并通知医生。
  - Report the incident honestly. | 如实上报不良事件。
  further:
  - Tell the patient or the family what happened. | 向患者或家属说明情况。
  - Look for system causes rather than blaming the nurse. | 从系统和流程上找原因，而不是只责怪个人。
  misconceptions:
    2: An error that caused no harm need not be reported. | 没有造成伤害的差错不需要上报。
  answer: The patient comes first, so I assess them and inform the doctor immediately. We tell the patient or the family what happened. I report the incident honestly, even if no harm resulted. Afterwards I support the nurse and look for system causes, such as similar packaging, rather than blaming her. | 患者安全第一，我会立即评估患者并通知医生。按规定向患者或家属说明情况。即使没有造成伤害，也要如实上报不良事件。事后从系统和流程上找原因，比如包装相似，而不是只责怪个人。
  follow_ups:
    3: What is the patient told? | 要不要告诉患者？怎么说？
    4: How do you keep it from happening again? | 怎样防止类似的事再发生？
