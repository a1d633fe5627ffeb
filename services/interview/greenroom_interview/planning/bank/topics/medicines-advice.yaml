provenance: model-written
name: Advising on medicines | 用药指导
areas: [pharmacy]
terms: [pharmacology, drug interactions, medication therapy management, over the counter, pharmd, mpharm, medicines optimisation, 药学, 药理, 用药指导, 用药咨询, 合理用药, 非处方药]
questions:
- id: pharmacy-counsel-new
  level: junior
  text: What do you tell a patient who is starting a new medicine? | 患者第一次用某种药，发药时你会交代什么？
  scope: You have a few minutes at the counter. Any common medicine will do. | 在窗口只有几分钟，以任何常用药为例都可以。
  hints:
  - Think of what they will wonder at home tonight. | 想想患者今晚回到家会有什么疑问。
  - What might frighten them into stopping, and how do you know that they followed you? | 什么情况会吓得他停药？你怎么知道他听懂了？
  essential:
  - Explain what it is for and how and when to take it. | 说明药的用途、用法用量和服药时间。
  - Describe common side effects and the signs that need medical help. | 告知常见的不良反应，以及哪些情况需要就医。
  further:
  - Ask them to repeat the key points to check understanding. | 请患者复述要点，确认已经理解。
  misconceptions:
    3: A nod shows that the patient has understood. | 患者点头就说明听懂了。
  answer: I ask what they already know, then explain what it is for and how and when to take it. I describe the common side effects and the signs that need medical help, plus anything to avoid. Finally I ask them to repeat the key points, to check their understanding. | 我会用通俗的话说明药的用途、用法用量和服药时间。告知常见的不良反应，以及哪些情况需要就医，有什么禁忌。最后请患者复述要点，确认已经理解。
  follow_ups:
    2: What do you say about things going wrong? | 关于吃药后可能出现的问题，你会说什么？
    3: How do you know that it has gone in? | 你怎么知道对方真的记住了？
- id: pharmacy-otc-headache
  level: junior
  text: A customer asks for something for a headache. What do you ask before recommending anything? | 顾客来买治头疼的药，推荐之前你会问什么？
  scope: It is a community pharmacy, with no prescription. | 是在零售药店，顾客没有处方。
  hints:
  - The person asking may not be the patient. | 来买药的不一定是患者本人。
  - What would make a painkiller unsafe, and what would make this more than a headache? | 什么情况下止痛药不能用？什么情况下这不是普通头疼？
  essential:
  - Ask who it is for, what the symptoms are and how long they have lasted. | 问清给谁用、有什么症状、持续多久。
  - Ask about other medicines, conditions, allergies and pregnancy. | 询问正在用的药、基础疾病、过敏史和是否怀孕。
  further:
  - Refer urgently for a sudden severe headache, weakness or fever with a stiff neck. | 突发剧烈头痛、肢体无力或发热伴颈项强直，要立即就医。
  misconceptions:
    2: Medicines sold without a prescription are safe for everyone. | 非处方药谁吃都安全。
  answer: I ask who it is for, what the symptoms are and how long they have lasted. I ask about other medicines, conditions, allergies and pregnancy, since those decide which painkiller is safe. I refer urgently for a sudden severe headache, weakness or fever with a stiff neck. | 我先问清给谁用、有什么症状、持续多久。再询问正在用的药、基础疾病、过敏史和是否怀孕，这决定了能用哪种止痛药。如果是突发剧烈头痛、肢体无力或发热伴颈项强直，就让他立即就医。
  follow_ups:
    2: What might rule out a particular painkiller? | 哪些情况会让某种止痛药不能用？
    3: When would you sell nothing at all? | 什么情况下你什么药都不卖？
- id: pharmacy-antibiotic-request
  level: junior
  text: Someone with a cold asks you for antibiotics. What do you say? | 顾客感冒了，要买抗生素，你怎么说？
  scope: It is an otherwise healthy adult with two days of mild symptoms and no prescription. | 是平时健康的成年人，轻微症状两天，没有处方。
  hints:
  - Think about what causes a cold. | 想想感冒是什么引起的。
  - Is it merely useless, or harmful too? And what can you offer instead? | 只是没用，还是也有害？你能给他什么别的帮助？
  essential:
  - Colds are caused by viruses, which antibiotics do not treat. | 普通感冒由病毒引起，抗生素对病毒无效。
  - Needless antibiotics cause side effects and resistance. | 滥用抗生素会带来不良反应和细菌耐药。
  further:
  - Offer symptom relief and say when to see a doctor. | 建议对症处理，并告知什么情况下要就医。
  misconceptions:
    1: Antibiotics make a cold clear up faster. | 吃抗生素能让感冒好得更快。
  answer: I explain that colds are caused by viruses, which antibiotics do not treat, and that they need a prescription anyway. Needless antibiotics cause side effects and resistance. Then I offer symptom relief and say when to see a doctor, such as breathlessness, chest pain or a fever that persists. | 我会解释，普通感冒由病毒引起，抗生素对病毒无效，而且必须凭处方购买。滥用抗生素会带来不良反应和细菌耐药。然后建议对症处理，并告知什么情况下要就医，比如气促、胸痛或高热不退。
  follow_ups:
    2: They say that it cannot hurt to try. Your reply? | 顾客说吃了总没坏处，你怎么回答？
    3: What do they leave with? | 那你能为他做什么？
- id: pharmacy-warfarin-ibuprofen
  level: mid
  text: A patient on warfarin wants to buy ibuprofen for knee pain. What do you advise? | 一位正在吃华法林的患者膝盖疼，想买布洛芬，你怎么建议？
  scope: They are at the counter and otherwise seem well. | 患者就在柜台前，其他方面看起来还好。
  hints:
  - Think about what each drug does to the body. | 想想这两种药各自对身体有什么作用。
  - What is the danger together, what could they take instead, and what should they watch for? | 合用有什么危险？可以换成什么？要留意哪些表现？
  essential:
  - Advise against ibuprofen, because the combination raises the risk of bleeding. | 不建议用布洛芬，因为合用会增加出血风险。
  - Short-term paracetamol, or acetaminophen, at normal doses is usually safer. | 短期按常规剂量用对乙酰氨基酚通常更安全。
  further:
  - Ask about signs of bleeding and refer them if there are any or the pain persists. | 询问有无出血迹象，有出血或疼痛持续就建议就医。
  misconceptions:
    1: Taking the two drugs a few hours apart removes the risk. | 两种药错开几个小时吃就没有风险。
  answer: I advise against ibuprofen, because the combination raises the risk of bleeding, especially from the stomach. Short-term paracetamol, or acetaminophen, at normal doses is usually safer, though regular use calls for an INR check. I ask about signs of bleeding, such as black stools or a swollen knee, and refer them urgently if there are any, or routinely if the pain persists. | 我不建议用布洛芬，因为合用会增加出血风险，尤其是消化道出血。短期按常规剂量用对乙酰氨基酚通常更安全，连续使用要复查 INR。我还会询问有无出血迹象，比如黑便、关节肿胀，有就让他立即就医，疼痛持续也建议就医。
  follow_ups:
    2: They still need something for the pain. What then? | 患者还是需要止痛，怎么办？
    3: What else do you ask before they go? | 患者走之前，你还要问什么？
- id: pharmacy-adherence
  level: mid
  text: You notice that a patient is not taking their blood pressure medicine regularly. How do you help? | 你发现一位患者没有规律服用降压药，怎么帮他？
  scope: Their refills are late, and they say that they feel fine. | 患者总是很晚才来续药，还说自己没什么不舒服。
  hints:
  - People skip medicines for different reasons. | 不按时吃药的原因各不相同。
  - Would a pill box help someone who thinks that they are cured? | 对一个自认为已经好了的人，分药盒有用吗？
  essential:
  - Ask without judgement why they miss doses. | 不加指责地了解漏服的原因。
  - Explain that high blood pressure does harm even without symptoms. | 说明高血压即使没有症状也在损害身体。
  further:
  - Match the help to the reason, such as reminders or a simpler regimen. | 针对原因想办法，比如设置提醒或简化方案。
  misconceptions:
    2: Blood pressure tablets can be stopped once you feel well. | 没有不舒服就可以停降压药。
  answer: I ask without judgement why they miss doses, since it could be forgetting, side effects, cost or doubt. I explain that high blood pressure does harm even without symptoms, and can lead to a stroke. I match the help to the reason, such as reminders or a simpler regimen agreed with the prescriber. | 我会不加指责地了解漏服的原因，是忘了、有副作用，还是嫌贵。说明高血压即使没有症状也在损害身体，可能导致中风。再针对原因想办法，比如设置提醒，或者和医生商量简化方案，之后再随访。
  follow_ups:
    1: How do you open the conversation? | 这个话题你怎么开口？
    3: They simply forget the evening dose. What do you suggest? | 患者只是老忘记晚上那一次，你有什么建议？
- id: pharmacy-kidney-dose
  level: mid
  text: Why does poor kidney function change how you dose a medicine? | 患者肾功能不好，为什么要调整用药剂量？
  scope: Take an adult with chronic kidney disease. Tell me your general method too. | 以慢性肾病的成年患者为例，也说说一般怎么调整。
  hints:
  - Think about how a drug leaves the body. | 想想药物是怎么排出体外的。
  - How do you put a number on it, and which two things about a regimen can you alter? | 肾功能怎么量化？给药方案里有哪两样可以改？
  essential:
  - Drugs cleared by the kidneys accumulate and can become toxic. | 经肾排泄的药物会蓄积，可能引起中毒。
  - Reduce the dose or lengthen the interval according to estimated kidney function. | 根据估算的肾功能减少剂量或延长给药间隔。
  further:
  - Avoid drugs that harm the kidneys where possible. | 尽量避免使用有肾毒性的药物。
  misconceptions:
    2: A normal creatinine always means normal kidney function in a frail older person. | 瘦弱的老人只要血肌酐正常，肾功能就一定正常。
  answer: Drugs cleared by the kidneys accumulate and can become toxic. I reduce the dose or lengthen the interval according to estimated kidney function, following the product information. Where possible I avoid drugs that harm the kidneys, such as anti-inflammatory painkillers. For drugs with a narrow margin I monitor blood levels. | 肾功能差时，经肾排泄的药物会蓄积，可能引起中毒。我会对照说明书，根据估算的肾功能减少剂量或延长给药间隔。尽量避免使用有肾毒性的药物，比如非甾体抗炎药。治疗窗窄的药还要监测血药浓度。
  follow_ups:
    2: How do you arrive at the new regimen? | 新的给药方案你怎么定？
    3: Are there drugs that you would rather not use at all? | 有没有哪些药你干脆不想用？
- id: pharmacy-polypharmacy
  level: senior
  text: An older patient takes twelve medicines and has started falling. How do you review them? | 一位老人同时吃十二种药，最近老是跌倒，你怎么做用药评估？
  scope: Several prescribers are involved, and you have time for a full review. | 这些药是几位医生分别开的，你有时间做完整的评估。
  hints:
  - The record may not be what they really take. | 病历上写的未必是老人实际在吃的。
  - Which drugs make people unsteady, and how do you take any away safely? | 哪些药会让人站不稳？怎样安全地减下来？
  essential:
  - List everything actually taken and check that each is still needed. | 列出实际在用的全部药品，逐一确认是否仍有必要。
  - Look for drugs that cause sedation, low blood pressure or low blood sugar. | 重点排查引起嗜睡、低血压或低血糖的药物。
  further:
  - Agree gradual changes with the patient and prescribers, and monitor them. | 与患者和医生商定逐步调整，并跟踪观察。
  misconceptions:
    3: Long-term sleeping tablets can safely be stopped all at once. | 长期服用的安眠药可以一下子停掉。
  answer: I list everything actually taken, including bought remedies, and check that each is still needed. For the falls, I look for drugs that cause sedation, low blood pressure or low blood sugar. Then I agree gradual changes with the patient and prescribers, one at a time, and monitor them. | 我先列出实际在用的全部药品，包括自购药和保健品，逐一确认是否仍有必要。针对跌倒，重点排查引起嗜睡、低血压或低血糖的药物。再与患者和医生商定逐步调整，一次改一种，并跟踪观察。
  follow_ups:
    2: Which kinds of medicine do you suspect first? | 你最先怀疑哪几类药？
    3: You find four that could go. How do you proceed? | 你发现有四种可以停，接下来怎么做？
