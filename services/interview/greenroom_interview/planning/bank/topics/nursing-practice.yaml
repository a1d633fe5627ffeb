provenance: model-written
name: Nursing practice | 护理实务
areas: [nursing]
terms: [patient, patients, patient care, ward, bedside, registered nurse, acute care, 患者, 病人, 护理, 病房, 临床, 基础护理]
questions:
- id: nursing-falls
  level: junior
  text: How do you prevent falls in an older patient? | 怎样预防老年患者跌倒？
  scope: An adult on a general ward who can still walk. | 指普通病房里还能下地行走的患者。
  hints:
  - Think about the person and then the room. | 先想患者本人，再想病房。
  - It's three in the morning and they need the toilet. What could go wrong? | 凌晨三点患者要上厕所，可能出什么问题？
  essential:
  - Assess fall risk on admission and when the condition changes. | 入院时和病情变化时都要评估跌倒风险。
  - Keep the bed low, the floor clear and the call bell in reach. | 降低床位，保持地面无障碍，呼叫器放在手边。
  further:
  - Review medicines that cause dizziness or drowsiness. | 排查会引起头晕或嗜睡的药物。
  - Help the patient with walking and toileting. | 协助患者行走和如厕。
  misconceptions:
    4: Restraining patients is the best way to prevent falls. | 约束患者是预防跌倒的最好办法。
  answer: I assess fall risk on admission and again whenever their condition changes. Before I leave the room, the bed is low, the floor is clear and the call bell is in reach. I ask for a review of medicines that cause dizziness or drowsiness. And since so many falls happen on the way to the bathroom, I help with walking and toileting. | 入院时我先评估跌倒风险，病情变化时再评。每次离开病房前都看一眼，床位降低了没有，地面有没有障碍，呼叫器在不在手边。我会和医生一起排查引起头晕或嗜睡的药物。很多跌倒发生在去厕所的路上，所以我会主动协助患者行走和如厕。
  follow_ups:
    1: How do you know who needs extra care? | 你怎么知道哪些患者需要重点关注？
    3: What on the chart might make someone unsteady? | 医嘱里有什么可能让患者站不稳？
- id: nursing-pressure-injury
  level: junior
  text: How do you prevent pressure injuries in a patient who cannot get out of bed? | 长期卧床的患者，怎样预防压力性损伤？
  scope: The skin is unbroken so far. I mean routine care. | 目前皮肤还完好，讲日常护理就行。
  hints:
  - Think about what causes the damage. | 想想损伤是怎么形成的。
  - What do hours in one position, damp sheets and untouched meals each do? | 长时间一个姿势、床单潮湿、吃不下饭，各会带来什么？
  essential:
  - Reposition the patient regularly to relieve pressure. | 定时为患者翻身以解除压迫。
  - Inspect the skin over bony areas at least daily. | 至少每天检查骨隆突处的皮肤。
  further:
  - Keep the skin clean and dry. | 保持皮肤清洁干燥。
  - Make sure of enough nutrition and fluids. | 保证充足的营养和水分。
  misconceptions:
    1: Massaging a reddened bony area prevents a pressure injury. | 按摩发红的骨隆突处可以预防压力性损伤。
  answer: The main thing is to reposition them regularly to relieve pressure, with a suitable mattress and the heels lifted. While we're turning, I inspect the skin over bony areas, at least daily. I keep the skin clean and dry, especially with incontinence. I also make sure they get enough nutrition and fluids, and call the dietitian if meals come back untouched. | 最要紧的是定时翻身解除压迫，配合减压床垫，把足跟抬空。借翻身的机会检查骨隆突处的皮肤，至少每天一次。皮肤要保持清洁干燥，失禁的患者尤其要注意。还要保证充足的营养和水分，吃得太少就请营养科会诊。
  follow_ups:
    2: How would you catch the earliest sign? | 你怎样发现最早期的迹象？
    4: Why might the meal tray matter here? | 患者的进餐情况和这有什么关系？
- id: nursing-pain
  level: junior
  text: How do you assess a patient's pain? | 你怎样评估患者的疼痛？
  scope: Adults on a ward. I'm not asking about drugs or doses. | 指病房里的成年患者，不用讲药物和剂量。
  hints:
  - Who knows best how much it hurts? | 到底有多疼，谁最清楚？
  - Think of one patient who can talk and one who cannot, before and after treatment. | 分别想想能说话和不能说话的患者，以及处理前和处理后。
  essential:
  - Ask the patient to rate the pain on a scale. | 请患者用疼痛量表自评。
  - Ask where it is, what it feels like and when it began. | 询问疼痛的部位、性质和开始时间。
  further:
  - Use a behavioural scale if the patient cannot communicate. | 患者无法表达时使用行为量表。
  - Reassess the pain after treatment. | 处理后要再次评估疼痛。
  misconceptions:
    1: A patient with normal vital signs cannot be in severe pain. | 生命体征正常的患者不可能有剧痛。
  answer: I start by asking the patient to rate the pain on a scale, usually zero to ten, and I believe them. Then I ask where it is, what it feels like and when it began. If they can't communicate, say with advanced dementia, I use a behavioural scale. After any treatment I go back and reassess the pain. | 我先请患者用疼痛量表自评，一般是零到十分，以患者的主诉为准。再问疼痛的部位、性质和开始时间。遇到重度痴呆这类无法表达的患者，就使用行为量表。处理之后我一定会回来再次评估疼痛，看有没有缓解。
  follow_ups:
    3: What if the patient has advanced dementia? | 如果患者有重度痴呆呢？
    4: You have given the painkiller. What comes next? | 止痛药用上了，接下来呢？
- id: nursing-cardiac-arrest
  level: junior
  text: You find an adult patient unresponsive and not breathing normally. What do you do? | 你发现一位成年患者没有反应，也没有正常呼吸，怎么办？
  scope: You are alone on a ward, there is no pulse, and the patient is for resuscitation. | 病房里只有你一个人，摸不到脉搏，患者没有放弃抢救的意愿。
  hints:
  - Think about the first two minutes. | 想想最初的两分钟。
  - Who do you need, what do your hands do, and which equipment matters most? | 你需要谁？手上做什么？哪样设备最要紧？
  essential:
  - Call for help and the resuscitation team at once. | 立即呼救并通知抢救小组。
  - Start chest compressions at 100 to 120 a minute. | 开始胸外按压，每分钟 100 到 120 次。
  further:
  - Give two breaths after every thirty compressions. | 每按压三十次给予两次通气。
  - Attach a defibrillator as soon as it arrives. | 除颤仪一到就立即连接。
  misconceptions:
    2: Wait for a doctor before starting compressions. | 要等医生到场才能开始按压。
  answer: I call for help and the resuscitation team at once, and note the time. With the patient flat, I start chest compressions at 100 to 120 a minute, five to six centimetres deep. Once the bag and mask are there, we give two breaths after every thirty compressions. We attach the defibrillator as soon as it arrives, pausing as little as we can. | 我会立即呼救，让人通知抢救小组，同时记下时间。让患者平卧，马上开始胸外按压，每分钟 100 到 120 次，深度五到六厘米。简易呼吸器到了以后，每按压三十次给两次通气。除颤仪一到就立即连接，尽量减少按压中断。
  follow_ups:
    3: How does ventilation fit in? | 通气怎么配合？
    4: A colleague brings the emergency trolley. What do you want first? | 同事把抢救设备推来了，你最先要用什么？
- id: nursing-hypoglycaemia
  level: junior
  text: A patient with diabetes is sweaty and shaky before lunch. What do you do? | 一位糖尿病患者午饭前出冷汗、手抖，你怎么处理？
  scope: An adult on insulin, on a general ward. | 普通病房里使用胰岛素的成年患者。
  hints:
  - What is the likeliest cause, and how do you confirm it? | 最可能是什么原因？怎么确认？
  - Think about what acts fastest, and what changes if they turn drowsy. | 想想什么起效最快，以及患者意识变差时有什么不同。
  essential:
  - Check the blood glucose at once for hypoglycaemia. | 立即测血糖，判断是否为低血糖。
  - If it is low and they can swallow, give fast-acting sugar. | 血糖低且能吞咽时，给予快速起效的糖。
  further:
  - Recheck the glucose after about fifteen minutes. | 约十五分钟后复测血糖。
  - If they are unconscious, give nothing by mouth and get emergency help. | 患者意识不清时禁止喂食，并紧急求助。
  misconceptions:
    2: Shaking means that the patient needs more insulin. | 手抖说明患者需要加用胰岛素。
  answer: That sounds like hypoglycaemia, so I check the blood glucose at once. If it's low and they can swallow, I give fast-acting sugar, such as juice. I recheck the glucose after about fifteen minutes and repeat if needed, then get them fed and tell the doctor. If they're unconscious, I give nothing by mouth and get emergency help, with intravenous glucose as ordered. | 这很像低血糖，我会立即测血糖。如果血糖低而且能吞咽，就给果汁或糖水这类快速起效的糖。约十五分钟后复测血糖，还低就再给，恢复后安排进餐并报告医生。要是患者意识不清，绝对不能喂食，要紧急求助，按医嘱静脉给糖。
  follow_ups:
    3: How do you know that your treatment worked? | 你怎么知道处理见效了？
    4: What if you cannot wake them? | 如果患者叫不醒呢？
- id: nursing-transfusion-reaction
  level: mid
  text: Ten minutes into a blood transfusion, your patient has chills and back pain. What do you do? | 输血十分钟后，患者出现寒战和腰背痛，你怎么处理？
  scope: An adult receiving red cells. I want the nurse's immediate actions. | 成年患者正在输红细胞，讲护士的紧急处理。
  hints:
  - Assume the most dangerous explanation. | 先按最危险的情况来想。
  - Think about the blood, the line, the patient and the labels. | 从血液、通路、患者和标签几方面想。
  essential:
  - Stop the transfusion immediately. | 立即停止输血。
  - Check vital signs and call the doctor urgently. | 测量生命体征并紧急通知医生。
  further:
  - Keep the vein open with saline through new tubing. | 更换输液器，用生理盐水维持静脉通路。
  - Recheck the patient's identity against the blood bag. | 重新核对患者身份和血袋信息。
  - Return the bag to the blood bank for testing. | 把血袋送回输血科检验。
  misconceptions:
    1: Slow the transfusion down and see whether it settles. | 把输血速度调慢，观察一下就行。
  answer: I stop the transfusion immediately, because this could be a haemolytic reaction. I check vital signs and call the doctor urgently. I keep the vein open with saline through new tubing, so no more of that blood goes in. Then I recheck the patient's identity against the blood bag. The bag goes back to the blood bank for testing. | 这可能是溶血反应，我会立即停止输血。马上测生命体征，紧急通知医生。更换输液器，用生理盐水维持静脉通路，不能让管里的余血再进去。然后重新核对患者身份和血袋信息。血袋要保留好，送回输血科检验。
  follow_ups:
    3: What do you do with the intravenous line? | 静脉通路怎么处理？
    5: What happens to the rest of the unit? | 剩下的血怎么处理？
- id: nursing-anaphylaxis
  level: mid
  text: Minutes after an intravenous antibiotic starts, a patient is wheezing and their blood pressure drops. What do you do? | 静脉输注抗生素几分钟后，患者喘息、血压下降，你怎么处理？
  scope: An adult with a pulse. Assume an emergency protocol lets you act. No doses needed. | 成年患者，仍有脉搏，可以按急救预案处置，不用说剂量。
  hints:
  - Name the emergency first. | 先判断这是什么急症。
  - What is still running, and which one drug cannot wait? | 什么还在往体内输？哪一种药一刻也不能等？
  essential:
  - Stop the drug and call for emergency help. | 立即停药并紧急呼救。
  - Give intramuscular adrenaline without delay. | 立即肌内注射肾上腺素。
  further:
  - Keep the airway open and give oxygen. | 保持气道通畅并给氧。
  - Give intravenous fluids quickly for the low blood pressure. | 快速静脉补液以纠正低血压。
  misconceptions:
    2: An antihistamine is the first treatment for anaphylaxis. | 过敏性休克首选抗组胺药。
  answer: I treat it as anaphylaxis, so I stop the drug and call for emergency help. Intramuscular adrenaline goes into the outer thigh without delay, following our protocol. I keep the airway open and give oxygen, with them lying flat, propped up only if they cannot breathe, and never standing. Through new tubing, we give intravenous fluids quickly for the low blood pressure, and watch closely in case they need another dose. | 我会按过敏性休克处理，立即停药并紧急呼救。按急救预案，立即在大腿外侧肌内注射肾上腺素。让患者平卧，喘不上气才抬高上身，绝不让其站立，保持气道通畅并给氧。更换输液器后快速静脉补液，纠正低血压，同时严密观察，看是否需要再次用药。
  follow_ups:
    2: Which medicine comes first, and by which route? | 首选什么药？用什么途径给？
    4: How else do you support the circulation? | 循环方面还要怎么支持？
- id: nursing-refusal
  level: mid
  text: A patient refuses a treatment that you think they need. What do you do? | 患者拒绝一项你认为必要的治疗，你怎么办？
  scope: An adult, and not an emergency. Give the principles, not local law. | 成年患者，不是急救情形，讲原则就行。
  hints:
  - A refusal usually has something behind it. | 拒绝的背后通常有原因。
  - Whose decision is it, and what must be true for it to count? | 这件事由谁说了算？这个决定要有效，需要什么前提？
  essential:
  - Ask why the patient is refusing. | 了解患者拒绝的原因。
  - Respect the informed choice of a patient who has capacity. | 尊重有决定能力的患者在知情后的选择。
  further:
  - Explain the risks and the alternatives. | 说明风险和替代方案。
  - Tell the doctor and document the refusal. | 报告医生并记录拒绝的情况。
  misconceptions:
    2: It is fine to hide medicine in a competent patient's food. | 可以把药偷偷拌进有决定能力的患者的饭里。
  answer: I sit down and ask why they're refusing, because it's often fear or a side effect we can fix. I explain the risks and the alternatives in plain words. If the patient has capacity and still says no, I respect that informed choice. Then I tell the doctor and document the refusal, and let the patient know they can change their mind. | 我会先坐下来了解患者拒绝的原因，很多时候是害怕、担心费用或者副作用。再用通俗的话说明风险和替代方案。如果患者有决定能力，知情后仍然拒绝，我尊重他的选择。之后报告医生并记录拒绝的情况，也告诉他随时可以改变主意。
  follow_ups:
    2: They understand everything and still say no. What then? | 患者都听明白了，还是不同意，怎么办？
    4: What do you do after the conversation? | 谈完之后你还要做什么？
- id: nursing-discharge-teaching
  level: mid
  text: How do you make sure a patient can manage at home after discharge? | 怎样做出院指导，才能确保患者回家后能照顾好自己？
  scope: An adult going home with a new long-term condition. | 成年患者，刚确诊一种慢性病，即将出院。
  hints:
  - Picture their first evening at home. | 想象一下患者回家后的第一个晚上。
  - People nod even when lost. How would you tell, and what if they get worse? | 没听懂的人也会点头，你怎么分辨？回家后病情加重又怎么办？
  essential:
  - Explain the medicines and self-care in plain language. | 用通俗的语言讲清用药和自我护理。
  - Have the patient teach it back to check understanding. | 请患者复述或演示，确认已经理解。
  further:
  - Say which warning signs need urgent help. | 告知哪些危险信号需要立即就医。
  - Arrange follow-up and support at home. | 安排好复诊和家庭支持。
  misconceptions:
    2: A patient who nods and takes the leaflet has understood. | 患者点头并收下宣教单，就说明已经懂了。
  answer: I start days before they leave, explaining the medicines and self-care in plain language. Then I have the patient teach it back, perhaps by showing me the inhaler, to check understanding. I tell them which warning signs need urgent help, and write those down. Finally I arrange follow-up and support at home, with a relative involved if they'd like. | 我会提前几天就开始，用通俗的语言讲清用药和自我护理。然后请患者复述或演示，比如当面用一次吸入器，确认真的理解了。哪些危险信号需要立即就医，我会告知并写下来。最后安排好复诊和家庭支持，尽量请家属一起听。
  follow_ups:
    2: How do you know that it has gone in? | 你怎么知道患者真的掌握了？
    3: How will they know when to come back early? | 患者怎么知道什么时候该提前回医院？
- id: nursing-short-staffed
  level: senior
  text: You are in charge of a full ward and two nurses call in sick. How do you keep the shift safe? | 你当班负责，病房满床，两名护士临时请假，怎样保证这个班的安全？
  scope: You have a mix of experienced nurses, new nurses and assistants. | 在岗的有资深护士、新护士和护理员。
  hints:
  - Not every patient or task is equal. | 患者和任务都有轻重缓急。
  - Who should look after whom, what can be handed on, and who needs to know? | 谁该管谁？哪些事能交出去？这个情况该让谁知道？
  essential:
  - Prioritise the sickest patients and time-critical care. | 优先保障危重患者和有时限的治疗。
  - Escalate the shortage and ask for cover. | 上报人力不足并请求支援。
  further:
  - Delegate only tasks that each person is competent to do. | 只把任务交给有能力胜任的人。
  - Check in with the team regularly and reassign work. | 定时了解团队情况并调整分工。
  misconceptions:
    1: The safest way is to give each nurse the same number of patients. | 给每个护士分同样多的患者最安全。
  answer: I escalate the shortage straight away and ask for cover. Meanwhile we prioritise the sickest patients and time-critical care, such as insulin and antibiotics, and agree what can wait. I delegate only tasks that each person is competent to do, so assistants take washes and meals. I check in with the team regularly and reassign work, because new nurses rarely admit they're drowning. | 我会马上向护士长或护理部上报人力不足，请求支援。同时优先保障危重患者和有时限的治疗，比如胰岛素和抗生素，其他的往后排。任务只交给有能力胜任的人，生活护理可以请护理员承担。新护士忙不过来往往不敢说，所以我会定时了解团队情况，随时调整分工。
  follow_ups:
    2: Who outside the ward hears about this? | 病区以外，你会让谁知道这件事？
    3: How do you decide what an assistant can take on? | 你怎么判断哪些事可以交给护理员？
