provenance: model-written
name: Consultation and clinical judgement | 接诊与医患沟通
areas: [medicine]
terms: [clinical diagnosis, diagnose and treat, primary care, family medicine, general practice, medical degree, board certified, 问诊, 病历书写, 医患沟通, 医师资格证, 执业医师, 门诊诊疗]
questions:
- id: medicine-history
  level: junior
  text: How do you take a history from a new patient? | 接诊一位新患者，你怎么问病史？
  scope: It is a stable adult in clinic, with any common complaint. | 是门诊里病情平稳的成年患者，常见主诉都可以。
  hints:
  - Think about how you begin and what you cover. | 想想怎么开头，要问到哪些方面。
  - Beyond today's symptom, what background changes your plan? And what is on their mind? | 除了这次的症状，哪些背景会影响处理？患者自己在想什么？
  essential:
  - Start with open questions, then clarify the symptom's onset, nature and course. | 先开放式提问，再问清症状的起病、性质和演变。
  - Cover past illnesses, medicines, allergies, and family and social history. | 问全既往史、用药史、过敏史、家族史和个人史。
  further:
  - Ask about the patient's concerns and summarise back to them. | 了解患者的担忧，并复述小结请其确认。
  misconceptions:
    1: Good tests make a careful history unnecessary. | 检查做全了，病史就不用细问。
  answer: I start with open questions and let them talk, then clarify the symptom's onset, nature and course, including warning signs. I cover past illnesses, medicines, allergies, and family and social history. I ask about the patient's concerns and summarise back to them, so that they can correct me. | 我先开放式提问，让患者自己讲，再问清症状的起病、性质和演变，以及伴随症状。然后问全既往史、用药史、过敏史、家族史和个人史。最后了解患者的担忧，并复述小结请其确认。
  follow_ups:
    2: What do you need to know apart from the complaint itself? | 除了现病史，你还要问什么？
    3: How do you make sure that you have not missed why they really came? | 怎么确保没漏掉患者真正的来意？
- id: medicine-consent
  level: junior
  text: How do you obtain informed consent for a procedure? | 做一项有创操作之前，你怎么取得知情同意？
  scope: It is a planned procedure for an adult, not an emergency. | 是成年患者的择期操作，不是急救。
  hints:
  - The form is the least of it. | 签字只是最后一小步。
  - What would you need to know in their place, and what could make a yes worthless? | 换作你是患者，需要知道什么？什么情况下“同意”不算数？
  essential:
  - Explain the benefits, risks and alternatives, including no treatment. | 说明获益、风险和替代方案，包括不治疗的后果。
  - Make sure that the patient has capacity, understands and chooses freely. | 确认患者有决定能力、已经理解，并且出于自愿。
  further:
  - Record the discussion and respect a refusal. | 记录沟通内容，患者拒绝时予以尊重。
  misconceptions:
    2: A signed form is valid consent even if the patient did not understand. | 只要签了字，患者没听懂也算知情同意。
  answer: In plain words I explain the benefits, risks and alternatives, including no treatment. I make sure that the patient has capacity, understands and chooses freely, and I leave time for questions. I record the discussion and respect a refusal. They can also change their mind later. | 我会用通俗的话说明获益、风险和替代方案，包括不治疗的后果。确认患者有决定能力、已经理解，并且出于自愿，留出提问的时间。记录沟通内容并签字，患者拒绝时予以尊重。
  follow_ups:
    1: What must they be told? | 必须告诉患者哪些内容？
    3: They understand it all and say no. What then? | 患者都听明白了，但就是不同意，怎么办？
- id: medicine-present-case
  level: junior
  text: How do you present a patient to a senior doctor when you need advice? | 需要请示上级医师时，你怎么汇报病例？
  scope: You are phoning at night about a patient whom they have never seen. | 是夜里打电话，上级没见过这位患者。
  hints:
  - They have only your words to go on. | 对方只能靠你的描述来判断。
  - What do they need in the first sentence, and what should you offer besides facts? | 第一句话该说什么？除了事实，你还该说出什么？
  essential:
  - Say first who the patient is, what is wrong and how urgent it is. | 先说患者是谁、出了什么问题、有多紧急。
  - Give the relevant history, vital signs, findings and results. | 汇报相关的病史、生命体征、查体和检查结果。
  further:
  - Offer your own assessment and ask a clear question. | 说出自己的判断，并明确提出要请示的问题。
  - Repeat back the agreed plan and record it. | 复述商定的处理方案，并记入病历。
  misconceptions:
    3: A junior doctor should never offer an opinion. | 低年资医生汇报时不该有自己的意见。
  answer: With the chart in front of me, I say first who the patient is, what is wrong and how urgent it is. I give the relevant history, vital signs, findings and results. I offer my own assessment and ask a clear question, such as whether they can come. Then I repeat back the agreed plan and record it. | 我会备好病历，先说患者是谁、出了什么问题、有多紧急。再汇报相关的病史、生命体征、查体和检查结果。然后说出自己的判断，并明确提出要请示的问题，比如是否需要到场。最后复述商定的处理方案，并记入病历。
  follow_ups:
    3: They ask why you are calling. What should you have said? | 上级问“你想让我做什么”，你本该怎么说？
    4: What do you do as the call ends? | 挂电话前后你会做什么？
- id: medicine-bad-news
  level: mid
  text: How do you tell a patient that they have a serious illness such as cancer? | 患者确诊了癌症这类重病，你怎么告知？
  scope: The diagnosis is confirmed, and the patient can make their own decisions. | 诊断已经明确，患者有自主决定的能力。
  hints:
  - Listening comes before telling. | 先听，再说。
  - Where are you, what do they already suspect, and what happens just after you say it? | 在哪里谈？患者已经猜到多少？话说出口之后怎么办？
  essential:
  - Ask in private what they know and how much they want to know. | 在私密的环境里，先问患者已经知道什么、想知道多少。
  - Give the news honestly, in plain words and small steps. | 用通俗的话分步骤如实告知。
  - Pause and respond to their emotions. | 适时停顿，回应患者的情绪。
  further:
  - Agree the next steps and who will support them. | 商定下一步安排以及由谁陪伴支持。
  misconceptions:
    2: It is kindest to promise that everything will be fine. | 向患者保证一定没事，是最体贴的做法。
  answer: I ask in private what they know and how much they want to know, with family present if they wish. I give the news honestly, in plain words and small steps. Then I pause and respond to their emotions. Before they leave, we agree the next steps and who will support them. | 我会在私密的环境里，先问患者已经知道什么、想知道多少，按其意愿请家属陪同。再用通俗的话分步骤如实告知。适时停顿，回应患者的情绪。最后商定下一步安排以及由谁陪伴支持。
  follow_ups:
    3: They go silent and begin to cry. What do you do? | 患者沉默了，开始掉眼泪，你怎么做？
    4: What should they leave the room with? | 谈话结束时，患者应该清楚什么？
- id: medicine-false-positive
  level: mid
  text: A healthy person tests positive on a screening test for a rare disease. How do you interpret that? | 一位健康人在某种罕见病的筛查中结果阳性，你怎么解读？
  scope: The test is good but not perfect, and they have no symptoms or risk factors. | 这项检查比较准但并非完美，受检者没有症状和危险因素。
  hints:
  - The test's accuracy is not the whole story. | 只看检查的准确率是不够的。
  - Imagine testing ten thousand such people. Who makes up the positives? | 设想给一万个这样的人做检查，阳性的都是些什么人？
  essential:
  - The meaning of a result depends on the probability of disease before the test. | 结果的意义取决于检查之前的患病概率。
  - When a disease is rare, many positive results are false. | 疾病很罕见时，阳性结果中有很多是假阳性。
  further:
  - Confirm it with a more specific test before diagnosing. | 下诊断之前要用特异性更高的检查确认。
  misconceptions:
    2: A test with 99 percent sensitivity means that a positive is 99 percent certain. | 敏感度 99% 就意味着阳性者有 99% 的可能患病。
  answer: The meaning of a result depends on the probability of disease before the test. When a disease is rare, many positive results are false, because the healthy far outnumber the ill. So I explain that this is not a diagnosis, and confirm it with a more specific test before diagnosing. | 结果的意义取决于检查之前的患病概率。疾病很罕见时，健康人远多于患者，阳性结果中有很多是假阳性。所以我会说明筛查阳性不等于确诊，下诊断之前要用特异性更高的检查确认。
  follow_ups:
    1: Would it mean the same in someone with typical symptoms? | 如果是有典型症状的人，这个结果的意义一样吗？
    3: What do you do next for this person? | 接下来你给这位受检者安排什么？
- id: medicine-not-improving
  level: mid
  text: Your patient is not improving on the treatment that you chose. How do you rethink the case? | 按你的方案治疗后患者不见好转，你怎么重新考虑？
  scope: Say it is presumed pneumonia, three days in, and the patient is stable. | 比如按肺炎治了三天，目前生命体征还平稳。
  hints:
  - More of the same is only one option. | 加量、升级只是选项之一。
  - Is the label right, is the treatment really reaching them, or has something new happened? | 诊断对吗？治疗真的到位了吗？还是出了新情况？
  essential:
  - Reassess the patient and question the original diagnosis. | 重新问诊查体，质疑最初的诊断。
  - Check that the treatment is appropriate and actually being received. | 核实治疗是否恰当、是否真正执行到位。
  further:
  - Look for complications or a second condition. | 查找并发症或合并的其他疾病。
  - Ask a colleague or specialist for a fresh opinion. | 请上级医师或专科会诊。
  misconceptions:
    1: No improvement always means that a stronger drug is needed. | 不见好就一定是药不够强。
  answer: I reassess the patient and question the original diagnosis, asking which findings do not fit. I check that the treatment is appropriate and actually being received, including the culture results. I look for complications or a second condition, such as an empyema. I also ask a colleague or specialist for a fresh opinion. | 我会重新问诊查体，质疑最初的诊断，看哪些表现解释不通。结合培养结果，核实治疗是否恰当、是否真正执行到位。查找并发症或合并的其他疾病，比如脓胸。必要时请上级医师或专科会诊。
  follow_ups:
    3: The diagnosis and the drug are both right. What else could it be? | 诊断和用药都没错，还可能是什么？
    4: How do you guard against your own blind spots? | 你怎么避免自己先入为主？
- id: medicine-goals-of-care
  level: senior
  text: A dying patient's family demands treatment that you believe will only cause suffering. How do you handle it? | 患者已到终末期，家属坚持要做你认为只会增加痛苦的治疗，你怎么处理？
  scope: The patient can no longer speak for themselves. Give principles, since laws differ. | 患者已经无法表达意愿，讲原则就行，不涉及具体法律。
  hints:
  - Find out what the demand means to them. | 先弄清家属这样要求的背后是什么。
  - Whose wishes matter most, what can you still offer, and what if you stay apart? | 谁的意愿最重要？你还能提供什么？始终谈不拢怎么办？
  essential:
  - Listen to the family and explain the prognosis honestly. | 倾听家属的想法，如实说明预后。
  - Centre the decision on the patient's own wishes and interests. | 以患者本人的意愿和利益为中心作决定。
  further:
  - Make clear that comfort care will continue. | 讲明缓解痛苦的治疗和照护不会停止。
  - Seek a second opinion or ethics advice if you still disagree. | 仍有分歧时，请其他专家或伦理委员会参与。
  misconceptions:
    3: Palliative care means giving up all care. | 安宁疗护就是什么都不管了。
  answer: I listen to the family and explain the prognosis honestly. I centre the decision on the patient's own wishes and interests, asking what they would have said. I make clear that comfort care will continue, so nobody is being abandoned. If we still disagree, I seek a second opinion or ethics advice. | 我会先倾听家属的想法，如实说明预后。以患者本人的意愿和利益为中心作决定，问问他以前怎么说过。讲明缓解痛苦的治疗和照护不会停止，这不是放弃。仍有分歧时，请其他专家或伦理委员会参与。
  follow_ups:
    3: They say that you are giving up on him. What do you answer? | 家属说你们这是不管他了，你怎么回应？
    4: After several meetings there is no agreement. What then? | 谈了几次还是达不成一致，怎么办？
