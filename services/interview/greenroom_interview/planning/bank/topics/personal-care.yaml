provenance: model-written
name: Personal care | 生活照护
areas: [care-work]
terms: [personal care, activities of daily living, bathing, toileting, hoists, moving and handling, domiciliary care, elderly care, 生活照料, 助浴, 喂饭, 翻身, 失能老人, 卧床老人]
questions:
- id: care-washing-dignity
  level: junior
  text: How do you protect someone's dignity while helping them to wash? | 帮老人洗澡或擦身时，你怎么维护他的尊严？
  scope: It is an older person who needs some help and feels embarrassed. | 老人需要部分协助，而且有些难为情。
  hints:
  - Imagine a stranger doing it for you. | 想象一个陌生人来帮你洗。
  - Who is in charge, who can see, and who holds the cloth? | 谁说了算？谁会看到？毛巾拿在谁手里？
  essential:
  - Ask permission and explain each step. | 先征得同意，每一步都提前说明。
  - Close the door and keep them covered as far as possible. | 关好门，尽量遮盖身体。
  further:
  - Let them do what they can for themselves. | 老人自己能做的，让他自己做。
  misconceptions:
    3: Good care means doing everything for the person. | 照顾得好就是什么都替老人做。
  answer: I ask permission and explain each step, following their usual routine. I close the door and keep them covered as far as possible, uncovering only the part being washed. I let them do what they can for themselves, even if it is slower, and I check that the water is comfortable. | 我会先征得同意，每一步都提前说明，尊重老人的习惯。关好门，尽量遮盖身体，洗到哪里才露出哪里。老人自己能做的，让他自己做，慢一点也没关系。水温也要先试好。
  follow_ups:
    2: How do you keep them from feeling exposed? | 怎样不让老人觉得自己被暴露？
    3: It would be quicker to do it all yourself. Would you? | 你全包了会更快，你会这样做吗？
- id: care-transfer
  level: junior
  text: How do you help someone move safely from a bed to a wheelchair? | 怎样把老人从床上安全地转移到轮椅上？
  scope: They are weak but can take some weight on their legs. | 老人比较虚弱，但腿还能支撑一部分体重。
  hints:
  - Most of the safety is in the preparation. | 安全主要靠事先准备。
  - What could roll, who could get dizzy, and what if they cannot stand today? | 什么会滑走？谁可能头晕？今天要是站不起来呢？
  essential:
  - Check the care plan and how able they are today. | 先看照护计划，评估老人当天的状态。
  - Put the chair close by with its brakes on. | 把轮椅靠近床边并刹好车。
  further:
  - Let them sit up first in case of dizziness. | 先让老人在床边坐一会儿，防止头晕。
  - Use an aid or a second carer rather than lifting them alone. | 借助辅具或两人配合，不要一个人硬抱。
  misconceptions:
    4: Hauling someone up by the armpits is a safe technique. | 架着腋下把人硬拽起来是安全的做法。
  answer: I check the care plan and how able they are today. I put the chair close by with its brakes on and the footrests clear. I let them sit up first in case of dizziness, then we move on a count. I use an aid or a second carer rather than lifting them alone. | 我先看照护计划，评估老人当天的状态。把轮椅靠近床边并刹好车，收起脚踏板。先让老人在床边坐一会儿，防止头晕，再喊口令一起用力。吃力时借助辅具或两人配合，不一个人硬抱。
  follow_ups:
    2: How do you set up the chair? | 轮椅你怎么摆？
    4: Today their legs will not hold them. What do you do? | 今天老人腿上没劲，站不住，你怎么办？
- id: care-mealtimes
  level: junior
  text: How do you help someone eat when they have difficulty swallowing? | 老人吞咽困难，你怎么协助他进食？
  scope: They have been assessed and have a care plan. | 老人已经做过评估，有照护计划。
  hints:
  - Think about where the food might go instead. | 想想食物可能会误入哪里。
  - Consider their position, what is on the spoon, your pace, and when to stop. | 想想体位、勺里的东西、喂的速度，还有什么时候该停。
  essential:
  - Sit them upright during the meal and for a while afterwards. | 进食时让老人坐直，饭后也保持一段时间。
  - Give small, slow mouthfuls of the texture in their care plan. | 按照护计划规定的食物性状，小口慢喂。
  further:
  - Stop and report coughing or a wet-sounding voice. | 出现呛咳或说话带痰音就停止，并及时报告。
  misconceptions:
    1: Tipping the head back makes swallowing safer. | 让老人仰着头吃，咽得更安全。
  answer: I sit them upright during the meal and for a while afterwards. Sitting at their level, I give small, slow mouthfuls of the texture in their care plan, and wait for each swallow. I stop and report coughing or a wet-sounding voice, because food may be going into the airway. | 进食时我让老人坐直，饭后也保持半小时左右。按照护计划规定的食物性状，小口慢喂，咽下一口再喂下一口。出现呛咳或说话带痰音就停止，并及时报告，因为可能是误吸。
  follow_ups:
    1: They would rather eat lying back in bed. What do you do? | 老人想躺着吃，你怎么办？
    3: What signs tell you that it is going wrong? | 哪些表现说明出问题了？
- id: care-continence
  level: mid
  text: Someone you care for has started wetting themselves and is ashamed. How do you help? | 你照顾的老人最近开始尿裤子，觉得很丢人，你怎么帮他？
  scope: They can walk slowly and were continent until recently. | 老人能慢慢走动，以前没有失禁。
  hints:
  - There is the moment itself, and there is the reason. | 既要处理眼前，也要想原因。
  - Is it bound to be permanent, and could they get there in time with some help? | 这一定好不了吗？帮一把的话，他来得及上厕所吗？
  essential:
  - Help them wash, dry and change discreetly, without blame. | 不声张、不责备，帮老人清洗、擦干并更换衣物。
  - Report the change, because the cause may be treatable. | 及时报告这一变化，因为原因可能是可以治疗的。
  further:
  - Offer regular toilet visits and make the toilet easy to reach. | 定时提醒如厕，并让老人方便到达厕所。
  misconceptions:
    3: Giving them much less to drink is the best solution. | 让老人尽量少喝水是最好的办法。
  answer: I help them wash, dry and change discreetly, without blame. I report the change, because the cause may be treatable, such as an infection, constipation or a new medicine. I offer regular toilet visits and make the toilet easy to reach, with a clear path and simple clothing. I keep them drinking normally. | 我会不声张、不责备，帮老人清洗、擦干并更换衣物。及时报告这一变化，因为原因可能是可以治疗的，比如感染、便秘或者新加的药。平时定时提醒如厕，并让老人方便到达厕所，裤子要好穿脱。水还是照常喝。
  follow_ups:
    2: Would you simply start using pads and leave it there? | 你会直接用上纸尿裤就不管了吗？
    3: How could you make accidents less likely? | 怎样减少尿裤子的次数？
- id: care-found-on-floor
  level: mid
  text: You find an older person on the floor after a fall. What do you do? | 你发现老人摔倒在地上，怎么处理？
  scope: Nobody saw it happen, and they are asking you to get them up. | 没人看到是怎么摔的，老人让你扶他起来。
  hints:
  - Your first impulse may be the wrong one. | 你的第一反应可能恰恰是错的。
  - What might be hurt that you cannot see, and who should decide about moving them? | 可能有哪些看不见的伤？能不能挪动该由谁判断？
  essential:
  - Check their response, breathing and injuries before moving them. | 先查看意识、呼吸和伤情，不急着扶起。
  - Get medical help and keep them still if a head, neck or hip injury is possible. | 怀疑头、颈或髋部受伤时不要搬动，立即呼叫医护人员。
  further:
  - Keep them warm and reassured, then record and report the fall. | 注意保暖和安抚，事后记录并上报。
  misconceptions:
    1: The first thing to do is to lift them up. | 看到老人摔倒，第一件事就是扶起来。
  answer: I check their response, breathing and injuries before moving them. If a head, neck or hip injury is possible, I get medical help and keep them still. I keep them warm and reassured, then record and report the fall, even if they seem unhurt, so that the cause is looked into. | 我先查看意识、呼吸和伤情，不急着扶起。怀疑头、颈或髋部受伤时不搬动，立即呼叫医护人员。等待时注意保暖和安抚。即使看着没事，事后也要记录并上报，查找跌倒的原因。
  follow_ups:
    2: Their hip hurts and one leg looks odd. What now? | 老人说胯疼，一条腿的姿势也不对，怎么办？
    3: They seem fine and ask you to tell nobody. What do you do? | 老人看着没事，还让你别告诉别人，你怎么做？
- id: care-sudden-confusion
  level: mid
  text: Someone you look after is suddenly confused and drowsy today. What do you do? | 你照顾的老人今天突然犯糊涂、总想睡，你怎么办？
  scope: They were their usual self yesterday. You are not expected to diagnose. | 老人昨天还好好的，不要求你下诊断。
  hints:
  - The word that matters is suddenly. | 关键在“突然”两个字。
  - Is this just age? What have you seen that a nurse or doctor would want to know? | 这只是年纪大了吗？你看到的哪些情况是医护人员想知道的？
  essential:
  - Sudden confusion can signal acute illness, so get medical help straight away. | 突然糊涂可能是急病的信号，要立即联系医护人员。
  - Report what changed and when, including eating, toileting and medicines. | 说清何时出现了什么变化，包括饮食、大小便和用药。
  further:
  - Stay with them and keep them safe. | 陪在老人身边，保证安全。
  misconceptions:
    1: Sudden confusion is a normal part of getting old. | 人老了突然犯糊涂很正常。
  answer: Sudden confusion can signal acute illness, such as an infection or a stroke, so I get medical help straight away. I report what changed and when, including eating, toileting and medicines, and any fall. Meanwhile I stay with them and keep them safe, and I write it all down. | 突然糊涂可能是感染、中风等急病的信号，我会立即联系医护人员。说清何时出现了什么变化，包括饮食、大小便和用药，有没有摔过。等待期间陪在老人身边，保证安全，并做好记录。
  follow_ups:
    2: What will you tell the nurse on the phone? | 电话里你会告诉医护人员什么？
    3: What do you do until help comes? | 医护人员来之前你做什么？
- id: care-reduce-falls
  level: senior
  text: Falls are increasing in the care home where you lead a team. How do you reduce them? | 你带班的养老院里跌倒越来越多，你怎么降下来？
  scope: Residents value their independence, and staffing is fixed. | 老人们很看重自理，人手也不能增加。
  hints:
  - Look at when and where before deciding what. | 先看在何时何地摔的，再定措施。
  - Some causes are in the person and some in the building. And what does keeping people seated cost? | 有的原因在人，有的在环境。不让老人动又有什么代价？
  essential:
  - Review the falls for patterns of time, place and activity. | 分析跌倒的时间、地点和当时的活动，找出规律。
  - Assess each resident's risks, including medicines, eyesight and toileting. | 逐个评估老人的风险，包括用药、视力和如厕。
  further:
  - Fix hazards such as poor lighting and slippery floors. | 消除光线不足、地面湿滑等隐患。
  - Keep residents active rather than restraining them. | 鼓励老人活动锻炼，而不是约束他们。
  misconceptions:
    4: Restraining residents is the best way to prevent falls. | 把老人约束起来是防跌倒最好的办法。
  answer: I review the falls for patterns of time, place and activity, and move staff to those times. We assess each resident's risks, including medicines, eyesight and toileting. We fix hazards such as poor lighting and slippery floors. We keep residents active rather than restraining them, because weakness causes more falls. | 我先分析跌倒的时间、地点和当时的活动，找出规律，据此调整巡视。逐个评估老人的风险，包括用药、视力和如厕。消除光线不足、地面湿滑等隐患。鼓励老人活动锻炼，而不是约束他们，越不动越容易摔。
  follow_ups:
    3: What would you look for on a walk round at night? | 夜里巡一圈，你会看什么？
    4: A relative asks you to strap her mother into a chair. What do you say? | 家属要求把老人绑在椅子上，你怎么说？
