provenance: model-written
name: Counselling | 心理咨询
areas: [social-work]
terms: [psychotherapy, cbt, mental health counseling, mental health counselling, crisis intervention, motivational interviewing, therapeutic relationship, 心理咨询, 心理辅导, 来访者, 危机干预, 认知行为, 心理治疗]
questions:
- id: counselling-confidentiality
  level: junior
  text: How do you explain confidentiality to a new client? | 你怎么向新的来访者说明保密原则？
  scope: It is an adult in individual counselling. Give the principles common everywhere. | 是成年人的个体咨询，讲通行的原则就行。
  hints:
  - Be careful what you promise. | 承诺要有分寸。
  - Are there times when you would have to tell someone? When should they learn that? | 有没有你必须告诉别人的情况？来访者该在什么时候知道这一点？
  essential:
  - What the client says stays private, within limits explained at the start. | 咨询内容会保密，但一开始就要说明保密有例外。
  - Exceptions include serious danger to anyone, child abuse and legal requirements. | 例外包括严重危及自身或他人、儿童受虐以及法律要求。
  further:
  - If you must disclose, share only the minimum necessary. | 必须披露时，只提供最低限度的必要信息。
  misconceptions:
    1: A counsellor should promise absolute secrecy. | 咨询师应该承诺绝对保密。
  answer: I say that what they tell me stays private, within limits that I explain at the start. The exceptions include serious danger to anyone, child abuse and legal requirements. If I must disclose, I share only the minimum necessary, and tell them first where I can. I also mention supervision and records. | 我会说明咨询内容会保密，但一开始就讲清保密有例外。例外包括严重危及自身或他人、儿童受虐以及法律要求。必须披露时，我只提供最低限度的必要信息，并尽量事先告知。督导和记录的事也会说明。
  follow_ups:
    2: When would you break it? | 什么情况下你会突破保密？
    3: If that happens, how much do you pass on? | 真到那一步，你会说出去多少？
- id: counselling-empathy
  level: junior
  text: How do you show a client that you really understand them? | 咨询中，你怎么让来访者感到自己真的被理解了？
  scope: Take someone describing a painful break-up. | 比如来访者正在讲一段痛苦的分手经历。
  hints:
  - Saying that you understand is not enough. | 光说“我理解”是不够的。
  - What do you give back to them, and what do you hold back? | 你会回应什么？又会忍住什么？
  essential:
  - Reflect back their feelings and meaning in your own words. | 用自己的话把对方的感受和意思反馈给他。
  - Listen without judging or rushing to advise. | 专注倾听，不评判，也不急着给建议。
  further:
  - Check your understanding and let them correct you. | 核对自己的理解，允许对方纠正。
  misconceptions:
    1: Empathy means agreeing with everything that the client says. | 共情就是赞同来访者说的一切。
  answer: I listen without judging or rushing to advise, and I allow silences. I reflect back their feelings and meaning in my own words, for example that they sound both hurt and ashamed. I offer that tentatively, so that I check my understanding and let them correct me. | 我会专注倾听，不评判，也不急着给建议，允许沉默。用自己的话把对方的感受和意思反馈给他，比如“听起来你既委屈又不甘心”。语气是试探性的，核对自己的理解，允许对方纠正。
  follow_ups:
    1: What might you actually say to them? | 你具体可能会说一句什么话？
    3: What if you have read them wrongly? | 如果你理解错了呢？
- id: counselling-boundaries
  level: junior
  text: A client invites you to dinner and wants to be friends. How do you respond? | 来访者想请你吃饭、和你做朋友，你怎么回应？
  scope: The counselling is still going on. | 咨询还在进行中。
  hints:
  - Think about what makes this relationship useful to them. | 想想这段关系为什么对他有帮助。
  - What would a second relationship do to the first? And might the request mean something? | 多一重关系会怎样影响咨询？这个邀请本身有没有含义？
  essential:
  - Decline warmly and explain the professional boundary. | 温和地拒绝，并说明专业界限。
  - A dual relationship can cloud judgement and harm the client. | 双重关系会影响专业判断，可能伤害来访者。
  further:
  - Explore what the request means to them. | 和来访者探讨这个邀请对他意味着什么。
  misconceptions:
    2: Becoming friends makes counselling work better. | 和来访者成为朋友，咨询效果会更好。
  answer: I decline warmly and explain the professional boundary, so that it does not feel like rejection. A dual relationship can cloud my judgement and harm the client, who needs this space to be about them. I explore what the request means to them, perhaps loneliness, and take it to supervision. | 我会温和地拒绝，并说明专业界限，不让他觉得被嫌弃。双重关系会影响专业判断，可能伤害来访者。我还会和来访者探讨这个邀请对他意味着什么，也许是孤独，并在督导中讨论。
  follow_ups:
    2: They ask what harm one dinner could do. What do you say? | 来访者问吃顿饭能有什么坏处，你怎么说？
    3: Could the invitation be useful in the work? | 这个邀请能不能成为咨询的材料？
- id: counselling-suicide-risk
  level: mid
  text: A client says that everyone would be better off without them. What do you do? | 来访者说“没有我，大家会过得更好”，你怎么处理？
  scope: It is an adult, with you in the room, midway through the hour. | 是成年来访者，面对面咨询正进行到一半。
  hints:
  - Do not let that sentence pass. | 这句话不能放过去。
  - What do you need to ask in plain words, and what must be settled before they leave? | 你需要直白地问什么？他离开之前必须落实什么？
  essential:
  - Ask directly about suicidal thoughts, plans, means and past attempts. | 直接询问自杀的想法、计划、工具和既往尝试。
  - If danger is imminent, stay with them and get emergency help. | 危险迫在眉睫时，不让其独处并启动紧急救助。
  further:
  - Make a safety plan together that limits access to means. | 共同制定安全计划，并限制其接触危险物品。
  - Consult your supervisor, record it and follow up soon. | 请教督导，做好记录并尽快跟进。
  misconceptions:
    1: Asking about suicide puts the idea in someone's head. | 直接问自杀会诱发对方自杀。
  answer: I stay calm and ask directly about suicidal thoughts, plans, means and past attempts. If danger is imminent, I stay with them and get emergency help. Otherwise we make a safety plan together that limits access to means and names people to call. I consult my supervisor, record it and follow up soon. | 我会保持镇定，直接询问自杀的想法、计划、工具和既往尝试。危险迫在眉睫时，不让其独处并启动紧急救助。否则就共同制定安全计划，限制其接触危险物品，列出可求助的人。之后请教督导，做好记录并尽快跟进。
  follow_ups:
    2: They intend to act tonight. What now? | 他说打算今晚就行动，怎么办？
    3: They have thoughts but no intent. What do they leave with? | 他有念头但没有打算实施，离开前你们要做什么？
- id: counselling-cbt
  level: mid
  text: How would you explain cognitive behavioural therapy to a client? | 你会怎么向来访者解释认知行为疗法？
  scope: The client is anxious and has never had therapy. | 来访者有焦虑问题，从没做过咨询。
  hints:
  - An everyday example helps. | 举个生活中的例子会更清楚。
  - Two people get no reply to a message and feel quite differently. Why, and what can be done? | 两个人发消息都没收到回复，感受却完全不同，为什么？能做什么？
  essential:
  - How we interpret events affects how we feel and act. | 我们对事情的解读会影响情绪和行为。
  - We notice unhelpful thoughts and test them against evidence. | 要识别不合理的想法，并用证据去检验。
  further:
  - The client practises new behaviour between sessions. | 来访者要在两次咨询之间练习新的行为。
  misconceptions:
    2: It simply means thinking positively. | 认知行为疗法就是凡事往好处想。
  answer: I say that how we interpret events affects how we feel and act. If a friend does not reply and you assume that she is angry, you worry and withdraw. Together we notice unhelpful thoughts and test them against evidence. You also practise new behaviour between sessions, in small steps. | 我会说，我们对事情的解读会影响情绪和行为。比如朋友没回消息，你认定她生气了，就会不安、躲着她。我们会一起识别不合理的想法，并用证据去检验。你还要在两次咨询之间，一小步一小步地练习新的行为。
  follow_ups:
    2: What do you do with a thought once it is spotted? | 发现一个想法之后，你们拿它怎么办？
    3: Does it all happen in the room? | 改变都是在咨询室里发生的吗？
- id: counselling-ambivalence
  level: mid
  text: A client knows that drinking is harming them but is not ready to change. How do you work with that? | 来访者知道喝酒在伤害自己，却还不想改变，你怎么和他工作？
  scope: There is no immediate medical danger. | 目前没有紧急的身体危险。
  hints:
  - Notice what happens when you argue for change. | 想想你越劝他改，会发生什么。
  - Who should be voicing the reasons, and whose decision is it? | 改变的理由该从谁嘴里说出来？决定权在谁？
  essential:
  - Explore both sides of their ambivalence without lecturing. | 不说教，和他一起探讨矛盾心理的两面。
  - Draw out their own reasons for change. | 引导他说出自己想改变的理由。
  further:
  - Respect their choice and support a small step that they pick. | 尊重他的选择，支持他自己选定的一小步。
  misconceptions:
    1: Harsh confrontation is the best way to motivate change. | 严厉地当面质问最能促使人改变。
  answer: I use motivational interviewing. I explore both sides of their ambivalence without lecturing, including what drinking gives them. I draw out their own reasons for change, by asking how it fits with what they value. I respect their choice and support a small step that they pick, with medical advice before any sudden stop. | 我会用动机式访谈。不说教，和他一起探讨矛盾心理的两面，包括喝酒给了他什么。从他看重的东西出发，引导他说出自己想改变的理由。尊重他的选择，支持他自己选定的一小步，想骤然停酒要先咨询医生。
  follow_ups:
    2: Where does the motivation come from, if not from you? | 动力不靠你给，那从哪里来？
    3: They will only consider one dry evening a week. Is that any good? | 他只愿意每周有一个晚上不喝，这有意义吗？
- id: counselling-stuck
  level: senior
  text: After months of counselling a client is no better, and you dread the sessions. What do you do? | 咨询做了几个月毫无进展，你甚至有点怕见这位来访者，怎么办？
  scope: You are an experienced counsellor, and there is no acute risk. | 你是有经验的咨询师，来访者没有急性风险。
  hints:
  - Your own reaction is information. | 你自己的反应也是信息。
  - Where do you examine that feeling, what do you ask the client, and are you the right person? | 这种感受拿到哪里去看？要问来访者什么？你还是合适的人选吗？
  essential:
  - Examine your own reactions in supervision. | 在督导中审视自己的反应和反移情。
  - Review the goals and the relationship openly with the client. | 和来访者坦诚地回顾目标与咨询关系。
  further:
  - Reassess the problem and change approach or refer on. | 重新评估问题，调整方法或者转介。
  misconceptions:
    2: A lack of progress is always the client's resistance. | 没有进展一定是来访者在阻抗。
  answer: I examine my own reactions in supervision, since the dread may be mine or may echo their other relationships. I review the goals and the relationship openly with the client, and ask what is not helping. Then I reassess the problem and change approach or refer on, with a proper handover. | 我会先在督导中审视自己的反应和反移情，分清哪些是我自己的议题。再和来访者坦诚地回顾目标与咨询关系，问问哪里没帮到他。然后重新评估问题，调整方法或者转介，并做好衔接。
  follow_ups:
    2: Would you raise it with the client? | 你会和来访者谈这件事吗？
    3: What if they need something that you cannot offer? | 如果他需要的是你提供不了的帮助呢？
