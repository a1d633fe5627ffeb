provenance: model-written
name: Dementia, choice and safeguarding | 失智照护与权益保护
areas: [care-work]
terms: [dementia, care home, assisted living, home care, companionship, person centred care, person centered care, residential care, 失智, 认知症, 养老院, 居家养老, 照护, 陪护]
questions:
- id: care-dementia-talk
  level: junior
  text: How do you communicate with someone who has dementia? | 和失智老人交流，你会怎么做？
  scope: I mean everyday conversation at a moderate stage. | 指中度失智老人的日常交流。
  hints:
  - How you come across matters as much as the words. | 态度和说的内容一样重要。
  - Think about your approach, your sentences, and what you do when they get things wrong. | 想想你怎么走近、怎么说话，老人说错了你又怎么办。
  essential:
  - Approach calmly from the front and say who you are. | 从正面平和地走近，先介绍自己。
  - Use short sentences, one idea at a time, and wait for a reply. | 用短句，一次只说一件事，耐心等回应。
  further:
  - Respond to their feelings instead of arguing about facts. | 回应老人的情绪，不和他争对错。
  misconceptions:
    3: Correcting every mistake helps their memory recover. | 每次说错都纠正，老人的记性就能恢复。
  answer: I approach calmly from the front and say who I am, at their eye level. I use short sentences, one idea at a time, and wait for a reply. If they believe something untrue, I respond to their feelings instead of arguing about facts. I always speak to them as an adult. | 我会从正面平和地走近，先介绍自己，和老人平视。用短句，一次只说一件事，耐心等回应。老人说得不对时，我回应他的情绪，不和他争对错，也不把他当小孩。
  follow_ups:
    2: How would you ask what they want for lunch? | 你会怎么问老人午饭想吃什么？
    3: She says that her long-dead mother is coming. What do you say? | 老人说她早已去世的妈妈要来接她，你怎么说？
- id: care-refuses-medicine
  level: junior
  text: A person you care for refuses their tablets. What do you do? | 你照顾的老人不肯吃药，你怎么办？
  scope: Helping with prescribed medicines is part of your job. | 协助服用医生开的药是你的职责之一。
  hints:
  - There is usually a reason. | 不肯吃通常是有原因的。
  - What may you never do, and who needs to know about a missed dose? | 哪些做法绝对不行？漏了一次药要让谁知道？
  essential:
  - Ask why, explain gently and offer again a little later. | 问清原因，耐心解释，过一会儿再试。
  - Do not force them or hide tablets in food on your own decision. | 不强迫，也不擅自把药藏在饭里。
  further:
  - Record the refusal and tell the nurse or supervisor. | 记录拒药情况，并报告护士或主管。
  misconceptions:
    2: Any tablet can be crushed into food if someone refuses. | 老人不吃，什么药都可以碾碎拌在饭里。
  answer: I ask why, explain gently and offer again a little later, since the tablet may be hard to swallow or make them feel sick. I do not force them or hide tablets in food on my own decision. I record the refusal and tell the nurse or supervisor promptly. | 我会问清原因，是咽不下还是吃了难受，耐心解释，过一会儿再试。我不强迫，也不擅自把药藏在饭里。还是不吃，就记录拒药情况，并及时报告护士或主管。
  follow_ups:
    2: A colleague suggests slipping it into the porridge. What do you say? | 同事建议偷偷拌进粥里，你怎么说？
    3: They still refuse. Is that the end of it? | 老人还是不吃，就这样算了吗？
- id: care-gift
  level: junior
  text: A client wants to give you money as a thank-you. What do you do? | 老人想私下给你一笔钱表示感谢，你怎么办？
  scope: It is a sizeable sum, offered privately in their home. | 数目不小，是在老人家里悄悄给的。
  hints:
  - Think about how much they depend on you. | 想想老人有多依赖你。
  - How could it look later, and how do you avoid hurting them? | 以后别人会怎么看？怎样才不伤老人的心？
  essential:
  - Thank them and politely decline the money. | 表示感谢，并婉言谢绝。
  - Tell your manager and record the offer. | 向主管报告，并做好记录。
  further:
  - Reassure them that their care does not depend on gifts. | 让老人放心，照护好坏与送不送礼无关。
  misconceptions:
    1: Taking money is fine if the client offers it freely. | 只要是老人自愿给的，收下就没问题。
  answer: I thank them warmly and politely decline the money, explaining that it is a rule for all of us. I reassure them that their care does not depend on gifts, and suggest a card instead. I tell my manager and record the offer, which protects us both. | 我会真诚地表示感谢，并婉言谢绝，说明这是我们的规定。让老人放心，照护好坏与送不送礼无关。事后向主管报告，并做好记录，这对老人和我都是保护。
  follow_ups:
    2: You said no. Does anyone else need to know? | 你已经拒绝了，还需要让别人知道吗？
    3: They worry that you will now care less. What do you say? | 老人担心你不收就不会尽心，你怎么说？
- id: care-agitation
  level: mid
  text: A resident with dementia becomes agitated and tries to hit you. What do you do? | 一位失智老人突然情绪激动，还要打你，你怎么办？
  scope: It happens as you are helping them to dress. | 是在你帮他穿衣服的时候发生的。
  hints:
  - Behaviour is often a message. | 行为往往是在表达什么。
  - What calms the next minute, and what might they be unable to tell you? | 眼下怎么缓和？老人可能有什么说不出来的事？
  essential:
  - Stop, stay calm and give them space. | 先停下来，保持冷静，给老人留出空间。
  - Look for a cause such as pain, fear or needing the toilet. | 查找原因，比如疼痛、害怕或想上厕所。
  further:
  - Record the triggers and what helped, and share them with the team. | 记录诱因和有效的办法，并告知同事。
  misconceptions:
    1: Hold them still and finish the task quickly. | 应该按住老人，赶紧把衣服穿完。
  answer: I stop, stay calm and give them space, making sure that we are both safe. I look for a cause such as pain, fear or needing the toilet, and try again later. Afterwards I record the triggers and what helped, and share them with the team. | 我会先停下来，保持冷静，给老人留出空间，保证双方安全。再查找原因，比如疼痛、害怕或想上厕所，等他平静了再试。事后记录诱因和有效的办法，并告知同事。
  follow_ups:
    2: It happens whenever you lift the left arm. What do you think? | 每次一抬左胳膊他就这样，你想到什么？
    3: How do you help tomorrow's carer? | 怎样让明天当班的同事少遇到这种情况？
- id: care-suspected-abuse
  level: mid
  text: You notice unexplained bruises, and the person seems afraid of one of your colleagues. What do you do? | 你发现老人身上有不明瘀青，而且很怕你的一位同事，你怎么办？
  scope: You have no proof, and the person is frail. | 你没有证据，老人身体很虚弱。
  hints:
  - Consider how sure you need to be. | 想想你需要有多大把握才能行动。
  - Whose job is it to investigate, and what if nothing is done? | 调查是谁的事？报告了却没人管怎么办？
  essential:
  - Make sure that the person is safe and report it at once. | 确保老人安全，并立即上报。
  - Record what you saw and their exact words. | 如实记录看到的情况和老人的原话。
  further:
  - Do not confront the colleague or promise secrecy. | 不自行质问同事，也不承诺保密。
  - Go higher or to the authorities if nothing is done. | 没人处理就向更高层或主管部门反映。
  misconceptions:
    1: You should wait for proof before reporting. | 要等拿到确凿证据再上报。
  answer: I make sure that the person is safe and report it at once, because a concern is enough. I record what I saw and their exact words. I do not confront the colleague or promise secrecy. If nothing is done, I go higher or to the authorities. | 有怀疑就够了，我会确保老人安全，并立即上报。如实记录看到的情况和老人的原话。我不自行质问同事，也不向老人承诺保密。如果没人处理，就向更高层或主管部门反映。
  follow_ups:
    3: They beg you to keep it between you. What do you say? | 老人求你别说出去，你怎么回答？
    4: Your manager brushes it off. What then? | 主管不当回事，怎么办？
- id: care-risky-choice
  level: mid
  text: A client wants to walk to the shops alone, but the family tells you to stop them. What do you do? | 老人想自己出门买东西，家属却要求你拦着，你怎么办？
  scope: The client thinks clearly and understands that they might fall. | 老人头脑清楚，也知道自己有跌倒的风险。
  hints:
  - Ask whose life it is. | 想想这是谁的生活。
  - Is there something between forbidding it and ignoring the danger? | 在禁止和不管之间，有没有别的办法？
  essential:
  - An adult who understands the risk has the right to choose. | 能理解风险的成年人有权自己作决定。
  - Agree ways to make it safer, such as a walking aid and a phone. | 一起商量降低风险的办法，比如带上助行器和手机。
  further:
  - Discuss it with the family and your manager, and record the plan. | 与家属和主管沟通，并把方案记录下来。
  misconceptions:
    1: The family's wishes always override the client's. | 家属的意见永远高于老人自己的意愿。
  answer: An adult who understands the risk has the right to choose, so I would not shut them in. We agree ways to make it safer, such as a walking aid, a phone and a time to be back. With the client's agreement, I discuss it with the family and my manager, and record the plan. | 能理解风险的成年人有权自己作决定，我不能把老人关在家里。我会和他一起商量降低风险的办法，比如带上助行器和手机，约好回来的时间。征得老人同意后，再与家属和主管沟通，并把方案记录下来。
  follow_ups:
    2: How could the trip be made less risky? | 怎样让这趟出门更安全？
    3: What do you do about the family's worry? | 家属的担心你怎么处理？
- id: care-plan
  level: senior
  text: How do you draw up a care plan for a new resident? | 新入住一位老人，你怎么制定照护计划？
  scope: You are the senior carer, and the whole team will work from it. | 你是照护主管，整个班组都要照着这份计划做。
  hints:
  - It should not fit anyone else. | 这份计划换个人就不该适用。
  - Who knows this person best, could a new carer follow it, and when is it out of date? | 谁最了解这位老人？新来的护理员能照着做吗？什么时候该更新？
  essential:
  - Assess their abilities, health needs and risks. | 评估老人的自理能力、健康需求和风险。
  - Build it with the person and family around their habits and wishes. | 与老人和家属一起，围绕其习惯和意愿来制定。
  further:
  - Write specific actions that any carer can follow. | 写明具体措施，让每位护理员都能照着做。
  - Review it regularly and whenever their condition changes. | 定期复评，情况变化时随时调整。
  misconceptions:
    2: One standard plan suits everyone with the same diagnosis. | 诊断相同的老人，用同一份计划就行。
  answer: I assess their abilities, health needs and risks, such as falls, skin and nutrition. I build the plan with the person and family around their habits and wishes. I write specific actions that any carer can follow. We review it regularly and whenever their condition changes. | 我先评估老人的自理能力、健康需求和风险，比如跌倒、压疮和营养。再与老人和家属一起，围绕其习惯和意愿来制定。写明具体措施，让每位护理员都能照着做。之后定期复评，情况变化时随时调整。
  follow_ups:
    3: What makes it usable by a temporary carer at night? | 怎样让夜里临时顶班的人也用得上？
    4: They come back from a hospital stay. What happens to the plan? | 老人住了一次院回来，计划怎么办？
