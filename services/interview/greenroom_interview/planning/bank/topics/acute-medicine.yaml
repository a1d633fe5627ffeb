provenance: model-written
name: Acute medicine | 急症处理
areas: [medicine]
terms: [emergency medicine, internal medicine, acute medicine, differential diagnosis, ward rounds, mbbs, 临床医学, 鉴别诊断, 急危重症, 住院医师规范化培训, 诊疗]
questions:
- id: medicine-chest-pain
  level: junior
  text: A patient comes in with acute chest pain. How do you assess them? | 来了一位急性胸痛的患者，你怎么评估？
  scope: It is a middle-aged adult in the emergency department. | 是急诊的一位中年患者。
  hints:
  - Think of the worst causes before the commonest. | 先想最凶险的，再想最常见的。
  - Which test cannot wait, and what besides the heart's arteries can kill quickly? | 哪项检查不能等？除了冠脉，还有什么会很快致命？
  essential:
  - Check the vital signs and get an ECG within ten minutes. | 评估生命体征，十分钟内完成心电图。
  - Consider acute coronary syndrome, aortic dissection, pulmonary embolism and pneumothorax. | 排查急性冠脉综合征、主动脉夹层、肺栓塞和气胸。
  further:
  - Use the history and examination to guide troponin tests and imaging. | 根据病史和查体，安排肌钙蛋白和影像学检查。
  misconceptions:
    1: One normal ECG rules out a heart attack. | 一次心电图正常就能排除心肌梗死。
  answer: I check the vital signs and get an ECG within ten minutes. I consider acute coronary syndrome, aortic dissection, pulmonary embolism and pneumothorax first. I use the history and examination to guide troponin tests and imaging, and repeat the ECG. ST elevation means calling for reperfusion at once. | 我先评估生命体征，十分钟内完成心电图。优先排查急性冠脉综合征、主动脉夹层、肺栓塞和气胸。根据病史和查体，安排肌钙蛋白和影像学检查，并动态复查心电图。ST 段抬高就立即启动再灌注流程。
  follow_ups:
    2: Which diagnoses must you not miss? | 哪些诊断绝对不能漏？
    3: The first tracing is normal. What next? | 第一份心电图正常，下一步呢？
- id: medicine-abdominal-pain
  level: junior
  text: A young woman comes in with sudden lower abdominal pain. How do you assess her? | 一位年轻女性突发下腹痛来就诊，你怎么评估？
  scope: She is in the emergency department, and nothing has been done yet. | 患者在急诊，还没有做任何检查。
  hints:
  - More than one organ system lives there. | 下腹部不只有一个系统的器官。
  - Which cause could make her bleed to death, and which quick test points to it? | 哪种病因可能导致致命的出血？哪项快速检查能提示它？
  essential:
  - Check the vital signs and examine for signs of peritonitis. | 评估生命体征，检查有无腹膜刺激征。
  - Do a pregnancy test, because ectopic pregnancy must be excluded. | 做妊娠试验，因为必须排除异位妊娠。
  further:
  - Consider appendicitis, ovarian torsion and urinary causes. | 鉴别阑尾炎、卵巢扭转和泌尿系统疾病。
  - Arrange an ultrasound and an early surgical or gynaecological opinion. | 安排超声检查，尽早请外科或妇科会诊。
  misconceptions:
    2: Using contraception rules out an ectopic pregnancy. | 患者说有避孕，就可以排除异位妊娠。
  answer: I check the vital signs and examine for signs of peritonitis, resuscitating if she is shocked. I do a pregnancy test, because ectopic pregnancy must be excluded. From the history I consider appendicitis, ovarian torsion and urinary causes. I relieve her pain and arrange an ultrasound and an early surgical or gynaecological opinion. | 我先评估生命体征，检查有无腹膜刺激征，有休克就先抢救。一定要做妊娠试验，因为必须排除异位妊娠。再结合病史，鉴别阑尾炎、卵巢扭转和泌尿系统疾病。同时安排超声检查，尽早请外科或妇科会诊。
  follow_ups:
    2: Which test would you never skip in this patient? | 对这位患者，哪项检查你绝不会省？
    3: That test is negative. What else is on your list? | 这项检查是阴性，你还考虑哪些诊断？
- id: medicine-asthma-attack
  level: junior
  text: A patient with asthma is too breathless to finish a sentence. How do you treat them? | 一位哮喘患者喘得说不成整句话，你怎么治疗？
  scope: It is an adult in the emergency department. I don't need doses. | 是急诊的成年患者，不用说剂量。
  hints:
  - The airways are both tight and inflamed. | 气道既有痉挛，也有炎症。
  - What works in minutes, what works in hours, and which change would frighten you? | 什么几分钟起效？什么几小时起效？出现什么变化最危险？
  essential:
  - Give a short-acting inhaled bronchodilator at once, with oxygen if saturation is low. | 立即吸入短效支气管舒张剂，血氧低时给氧。
  - Give systemic corticosteroids early. | 尽早全身使用糖皮质激素。
  further:
  - A silent chest, drowsiness or rising carbon dioxide needs urgent critical care. | 出现沉默肺、嗜睡或二氧化碳升高，要紧急请重症医学科救治。
  misconceptions:
    3: Less wheeze always means that the patient is improving. | 哮鸣音减弱就一定说明病情好转。
  answer: This is a severe attack. I give a short-acting inhaled bronchodilator at once, with oxygen if the saturation is low, and add ipratropium. I give systemic corticosteroids early. Then I reassess often, and never sedate them. A silent chest, drowsiness or rising carbon dioxide needs urgent critical care. | 这是重度发作。我会立即让患者吸入短效支气管舒张剂，联合异丙托溴铵，血氧低时给氧。尽早全身使用糖皮质激素。之后反复评估，不用镇静药。出现沉默肺、嗜睡或二氧化碳升高，要紧急请重症医学科救治。
  follow_ups:
    2: What do you give besides the inhaled treatment? | 除了吸入治疗，你还会用什么？
    3: They become quiet and sleepy. What do you make of that? | 患者变得安静、想睡觉，你怎么判断？
- id: medicine-septic-shock
  level: mid
  text: A feverish patient is confused and has low blood pressure. What do you do in the first hour? | 一位发热患者意识模糊、血压偏低，第一个小时里你做什么？
  scope: It is an adult with a likely infection. I don't need drug names or doses. | 是成年患者，很可能有感染，不用说具体药名和剂量。
  hints:
  - Treatment cannot wait for certainty. | 治疗不能等确诊。
  - What do you send off, what do you give, and what if the pressure stays down? | 送检什么？给什么？血压还是上不来怎么办？
  essential:
  - Suspect sepsis, take blood cultures and measure lactate. | 考虑脓毒症，留取血培养并测乳酸。
  - Give broad-spectrum antibiotics within the hour. | 一小时内使用广谱抗菌药物。
  - Give intravenous fluid, adding a vasopressor if the pressure stays low. | 静脉补液，血压仍低就加用升压药。
  further:
  - Look for the source and involve critical care early. | 查找感染源，尽早请重症医学科参与。
  misconceptions:
    2: Antibiotics should wait for the culture results. | 要等培养结果出来再用抗生素。
  answer: I suspect sepsis, take blood cultures and measure lactate, without delaying treatment. I give broad-spectrum antibiotics within the hour. I give intravenous fluid and reassess, adding a vasopressor if the pressure stays low. I look for the source, which may need draining, and involve critical care early. | 我会考虑脓毒症，留取血培养并测乳酸，但不因此耽误治疗。一小时内使用广谱抗菌药物。静脉补液并反复评估，血压仍低就加用升压药。同时查找感染源，尽早请重症医学科参与。
  follow_ups:
    3: How do you support the circulation? | 循环方面你怎么支持？
    4: Drugs alone may not cure it. What else do you pursue? | 光靠药物可能不够，你还要做什么？
- id: medicine-stroke
  level: mid
  text: A patient suddenly develops one-sided weakness and slurred speech. What are your priorities? | 患者突然一侧肢体无力、言语不清，你的处理重点是什么？
  scope: They have just reached the emergency department and are breathing normally. | 患者刚到急诊，呼吸正常。
  hints:
  - The clock decides what you can offer. | 时间决定了能用什么治疗。
  - Two opposite causes look identical, and one bedside test finds a mimic. | 两种相反的病因表现一样，还有一项床旁检查能查出“假卒中”。
  essential:
  - Establish when they were last known to be well. | 确定患者最后一次表现正常的时间。
  - Get urgent brain imaging to exclude bleeding. | 紧急做头颅影像检查，排除出血。
  further:
  - Check the blood glucose, because hypoglycaemia can mimic stroke. | 测血糖，因为低血糖可以有类似卒中的表现。
  - Call the stroke team to consider thrombolysis or thrombectomy. | 通知卒中团队，评估溶栓或取栓。
  misconceptions:
    2: Give aspirin straight away, before any scan. | 不用等影像结果，先给阿司匹林。
  answer: I establish when they were last known to be well, and whether they take anticoagulants. I check the blood glucose, because hypoglycaemia can mimic stroke. I get urgent brain imaging to exclude bleeding. At the same time I call the stroke team to consider thrombolysis or thrombectomy. | 我先确定患者最后一次表现正常的时间，问清是否在用抗凝药。测血糖，因为低血糖可以有类似卒中的表现。紧急做头颅影像检查，排除出血。同时通知卒中团队，评估溶栓或取栓。
  follow_ups:
    1: What is the key question for the family? | 你最要紧的是问家属什么？
    3: What easily treated condition could look like this? | 有什么很容易纠正的情况也会是这种表现？
- id: medicine-hyperkalaemia
  level: mid
  text: The laboratory phones with a dangerously high potassium. How do you manage it? | 检验科报危急值，患者血钾很高，你怎么处理？
  scope: It is an adult with kidney failure and a true result of seven. Doses are not needed. | 是肾衰竭的成年患者，血钾 7，已排除溶血，不用说剂量。
  hints:
  - Think about which organ is in danger. | 想想哪个器官最危险。
  - One step buys minutes, one buys hours, and one solves it. | 有的措施争取几分钟，有的争取几小时，有的才治本。
  essential:
  - Get an ECG and give intravenous calcium if there are changes. | 立即做心电图，有改变就静脉给予钙剂。
  - Shift potassium into cells with insulin and glucose. | 用胰岛素加葡萄糖促使钾进入细胞。
  further:
  - Stop drugs that raise potassium and remove it, by dialysis if needed. | 停用升高血钾的药物并促进排钾，必要时透析。
  misconceptions:
    1: Intravenous calcium lowers the potassium level. | 静脉注射钙剂能降低血钾。
  answer: I get an ECG, start monitoring and give intravenous calcium if there are changes, to protect the heart. I shift potassium into cells with insulin and glucose, watching for hypoglycaemia. That is temporary, so I stop drugs that raise potassium and remove it, by dialysis if needed. Then I recheck the level. | 我会立即做心电图并监护，有改变就静脉给予钙剂保护心肌。用胰岛素加葡萄糖促使钾进入细胞，注意监测血糖。这只是暂时的，还要停用升高血钾的药物并促进排钾，必要时透析，并复查血钾。
  follow_ups:
    2: How do you bring the level down quickly? | 怎样把血钾快速降下来？
    3: Why might it be high again in six hours, and what prevents that? | 为什么几小时后可能又升上去？怎么防止？
- id: medicine-several-emergencies
  level: senior
  text: You are the senior doctor at night and three patients deteriorate at once. How do you manage? | 夜班你是最高年资的医生，三位患者同时病情恶化，你怎么应对？
  scope: You have one junior doctor and the ward nurses. | 你手下有一名低年资医生和病区护士。
  hints:
  - You cannot be at three bedsides. | 你不可能同时守在三张床边。
  - How do you choose where to go, what happens at the other beds, and who is asleep at home? | 怎么决定先去哪里？另外两位怎么办？还有谁可以叫？
  essential:
  - Get each patient's vital signs and go to the most immediate threat to life. | 快速了解各自的生命体征，先处理最危及生命的。
  - Delegate clear tasks that match each person's ability. | 按各人的能力分派明确的任务。
  further:
  - Call for backup early. | 尽早呼叫支援。
  - Reassess all three and have the team report changes. | 反复评估三位患者，要求团队随时报告变化。
  misconceptions:
    1: Patients should be seen in the order of the calls. | 应该按呼叫的先后顺序处理。
  answer: I get each patient's vital signs and go to the most immediate threat to life. I delegate clear tasks that match each person's ability, and have them repeated back. I call for backup early, from critical care or the consultant on call. I reassess all three and have the team report changes. | 我会快速了解各自的生命体征，先处理最危及生命的。按各人的能力分派明确的任务，并请对方复述。尽早呼叫支援，请二线或重症医学科到场。之后反复评估三位患者，要求团队随时报告变化。
  follow_ups:
    3: At what point do you wake someone else? | 到什么程度你才会叫别人来？
    4: How do you keep track of the two you are not with? | 不在你眼前的那两位，你怎么掌握情况？
