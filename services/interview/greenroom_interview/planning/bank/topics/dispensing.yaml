provenance: model-written
name: Dispensing and the dispensary | 处方调剂与药房管理
areas: [pharmacy]
terms: [pharmacy, dispensing, prescriptions, dispensary, controlled drugs, controlled substances, compounding, 药房, 药店, 处方审核, 处方调配, 审方, 发药, 药品管理]
questions:
- id: pharmacy-check-prescription
  level: junior
  text: What do you check on a prescription before you dispense it? | 调配一张处方之前，你要审核哪些内容？
  scope: It is a routine outpatient prescription. General principles are enough. | 是普通的门诊处方，讲通用原则就行。
  hints:
  - Look at the paper, the medicine and the person. | 从处方、药品和患者三方面看。
  - A prescription can be properly written and still be wrong for this patient. How? | 处方写得很规范，也可能不适合这位患者，为什么？
  essential:
  - Confirm that the prescription is valid and for the right patient. | 确认处方合法有效，患者信息无误。
  - Check that the drug, dose and duration suit the patient and condition. | 审核药品、剂量和疗程是否适合患者及其病情。
  further:
  - Screen for allergies, interactions and duplicate therapy. | 排查过敏、相互作用和重复用药。
  misconceptions:
    2: A doctor's signature means that the dose needs no checking. | 医生签了字，剂量就不用再审。
  answer: I confirm that the prescription is valid and for the right patient. I check that the drug, dose and duration suit the patient and condition, considering age, weight and kidney function. I screen for allergies, interactions and duplicate therapy. Anything doubtful is resolved before it is dispensed. | 我先确认处方合法有效，患者信息无误。再结合年龄、体重和肾功能，审核药品、剂量和疗程是否适合患者及其病情。然后排查过敏、相互作用和重复用药。有疑问的弄清楚再调配。
  follow_ups:
    2: It is for a small child. What do you look at more closely? | 这是一张幼儿的处方，你会特别看什么？
    3: What do you look for in the patient's record? | 你会在患者的用药记录里查什么？
- id: pharmacy-look-alike
  level: junior
  text: How do you avoid mixing up medicines with similar names or packaging? | 药名相近、包装相似的药品，你怎么防止拿错？
  scope: I mean everyday picking in a busy dispensary. | 指繁忙药房里的日常调配。
  hints:
  - Being careful is not enough by itself. | 光靠细心是不够的。
  - What can be changed on the shelf, and what catches a slip before it leaves? | 药架上可以怎么改？拿错了靠什么在发出之前拦住？
  essential:
  - Store them apart with warning labels. | 分开存放，并贴上警示标识。
  - Read the name, strength and form against the prescription. | 对照处方核对药名、规格和剂型。
  further:
  - Use a barcode scan or an independent second check. | 通过扫码或双人复核再把一道关。
  misconceptions:
    2: Experienced staff can safely pick by the colour of the box. | 熟练了以后，看药盒颜色拿药就不会错。
  answer: We store them apart with warning labels on the shelf. When I pick, I read the name, strength and form against the prescription, never going by the look of the box. I use a barcode scan or an independent second check, and I report near misses so that others learn. | 这类药要分开存放，并贴上警示标识。取药时我对照处方核对药名、规格和剂型，不凭包装和位置。再通过扫码或双人复核把一道关。差点拿错的情况也要上报，提醒大家。
  follow_ups:
    1: How would you arrange the shelves? | 药架你会怎么摆？
    3: You have picked the wrong box without noticing. What saves the patient? | 你拿错了却没察觉，靠什么保护患者？
- id: pharmacy-fridge
  level: junior
  text: You find that the medicines fridge has been too warm overnight. What do you do? | 早上发现药品冰箱夜里温度超标了，你怎么处理？
  scope: It holds insulin and other refrigerated stock. | 里面放着胰岛素等冷藏药品。
  hints:
  - You cannot tell by looking at them. | 药有没有问题，看是看不出来的。
  - What happens to the stock meanwhile, and who can say whether it is usable? | 这期间药怎么放？能不能用该问谁？
  essential:
  - Quarantine the stock in a working fridge and do not supply it. | 把药品转到正常的冰箱隔离存放，暂停发放。
  - Record how warm it got and for how long. | 记录超温的幅度和持续时间。
  further:
  - Check the manufacturer's stability data before using or discarding it. | 依据厂家的稳定性资料，决定继续使用还是报废。
  misconceptions:
    1: Medicines that look normal are still safe to supply. | 药品外观没变，就可以照常发。
  answer: I quarantine the stock in a working fridge, clearly labelled, and do not supply it. I record how warm it got and for how long, and tell the pharmacist in charge. We check the manufacturer's stability data before using or discarding each product, and get the fridge repaired. | 我会把药品转到正常的冰箱隔离存放，做好标识，暂停发放。记录超温的幅度和持续时间，报告负责人。再依据厂家的稳定性资料，逐个品种决定继续使用还是报废，同时报修冰箱。
  follow_ups:
    2: What facts will you need for the decision? | 要作判断，你需要哪些数据？
    3: Does it all go in the bin? | 这些药要全部扔掉吗？
- id: pharmacy-query-dose
  level: mid
  text: A prescribed dose looks dangerously high and the patient is waiting. What do you do? | 处方上的剂量高得有危险，患者正在窗口等着，你怎么办？
  scope: You are the pharmacist, and the prescriber is hard to reach. | 你是审方药师，开方医生不太好联系。
  hints:
  - It may be a slip, or it may be intended. | 可能是笔误，也可能是有意为之。
  - What do you verify first, who can change it, and what remains afterwards? | 你先核实什么？谁有权修改？事后要留下什么？
  essential:
  - Hold the supply and check the dose against references and the patient's details. | 暂不发药，对照资料和患者情况核实剂量。
  - Contact the prescriber with your concern and a recommendation. | 联系开方医生，说明疑问并提出建议。
  further:
  - Refuse to dispense if it remains unsafe, and record the intervention. | 仍不安全就拒绝调配，并记录干预经过。
  misconceptions:
    3: The prescriber alone is responsible for a dispensed overdose. | 超量处方发出去，责任全在医生。
  answer: I hold the supply and check the dose against references and the patient's details, telling them calmly that I need to confirm something. I contact the prescriber, or whoever covers, with my concern and a recommendation. If it remains unsafe I refuse to dispense, and I record the intervention. | 我会暂不发药，请患者稍等，对照资料和患者情况核实剂量。然后联系开方医生，说明疑问并提出建议，由医生确认或重开。仍不安全就拒绝调配，并记录干预经过。
  follow_ups:
    2: What exactly do you say when you get through? | 电话接通以后，你具体怎么说？
    3: The doctor insists but gives no reason. What then? | 医生坚持原剂量又不给理由，怎么办？
- id: pharmacy-wrong-supply
  level: mid
  text: You realise that a patient went home with the wrong medicine. What do you do? | 你发现一位患者拿着发错的药回家了，怎么办？
  scope: It was handed out yesterday by your pharmacy. | 是昨天从你们药房发出去的。
  hints:
  - The paperwork can wait a little. | 填表可以稍后。
  - What has happened to them since, and what have they been going without? | 这一天里患者身上发生了什么？该吃的药又怎样了？
  essential:
  - Contact the patient at once to stop it and learn what was taken. | 立即联系患者停用错药，问清已经服了多少。
  - Assess the harm and involve the prescriber or emergency care. | 评估危害，通知医生，必要时安排急诊。
  further:
  - Apologise and supply the correct medicine. | 向患者道歉，并换发正确的药品。
  - Report the error and find its cause. | 上报差错并分析原因。
  misconceptions:
    4: An error that caused no harm need not be reported. | 没造成伤害的差错不用上报。
  answer: I contact the patient at once to stop it and learn what was taken. I assess the harm, including missed doses, and involve the prescriber or emergency care. I apologise and supply the correct medicine. Then I report the error and find its cause, checking whether another patient was affected. | 我会立即联系患者停用错药，问清已经服了多少。评估危害，通知医生，必要时安排急诊。向患者道歉，并换发正确的药品。然后上报差错并分析原因，同时查有没有别的患者被发错。
  follow_ups:
    2: They have taken two doses and feel dizzy. What now? | 患者已经吃了两次，觉得头晕，怎么办？
    4: The patient is fine. Is the matter closed? | 患者没事，这件事就结束了吗？
- id: pharmacy-controlled-drugs
  level: mid
  text: How do you keep controlled drugs secure and accounted for? | 麻醉药品和精神药品，你怎么管才能账物相符、不流失？
  scope: I mean strong opioids and the like. Give the principles, since laws differ. | 指强阿片类等严格管制的药品，讲管理原则就行。
  hints:
  - Every tablet must have a history. | 每一片药都要说得清来龙去脉。
  - Who can reach them, how would you notice one missing, and what then? | 谁能接触到？少了一支怎么发现？发现以后呢？
  essential:
  - Keep them locked away with restricted access. | 专柜加锁，只限授权人员接触。
  - Record every receipt and supply, and reconcile the stock regularly. | 每笔出入都要登记，并定期核对账物。
  further:
  - Investigate and report any discrepancy promptly. | 发现账物不符要立即核查并上报。
  misconceptions:
    3: A small discrepancy can be fixed by adjusting the record. | 差得不多的话，把账改平就行。
  answer: We keep them locked away with restricted access. We record every receipt and supply at the time, and reconcile the stock regularly. I investigate and report any discrepancy promptly, and never just alter the balance. I also verify each prescription and the person collecting it. | 这类药品要专柜加锁，只限授权人员接触。每笔出入都要当时登记，并定期核对账物。发现账物不符要立即核查并上报，绝不自行改账。发药时还要核实处方和取药人的身份。
  follow_ups:
    2: How would you know today if one ampoule had gone? | 如果少了一支，你今天怎么能知道？
    3: The count is two short. What do you do? | 清点发现少了两支，你怎么做？
- id: pharmacy-shortage
  level: senior
  text: An essential medicine will be unavailable for two months. How do you manage the shortage? | 一种必需药品要断货两个月，你怎么应对？
  scope: You lead a hospital pharmacy, with about two weeks of stock. | 你是医院药学部门的负责人，库存大约够两周。
  hints:
  - Not every patient needs it equally. | 不是每位患者都同样离不开它。
  - Who can switch and who cannot? What new mistakes might a substitute bring? | 谁能换药，谁不能？替代品会带来什么新的差错？
  essential:
  - Establish the stock and usage, and seek other legitimate suppliers. | 摸清库存和用量，并寻找其他正规货源。
  - Agree alternatives with clinicians and reserve stock for patients who have none. | 与临床商定替代方案，把库存留给无药可替的患者。
  further:
  - Tell staff about differences in dose or strength to prevent errors. | 向医护人员说明替代药在剂量、规格上的差别，防止差错。
  misconceptions:
    2: Drugs in the same class can be swapped milligram for milligram. | 同类药可以按相同的毫克数直接替换。
  answer: I establish the stock and usage, and seek other legitimate suppliers. I agree alternatives with the clinicians and reserve stock for patients who have none. I tell staff about differences in dose or strength to prevent errors, and update the prescribing system. We monitor switched patients and review it weekly. | 我先摸清库存和用量，并寻找其他正规货源。与临床商定替代方案，把库存留给无药可替的患者。向医护人员说明替代药在剂量、规格上的差别，防止差错，并更新系统提示。换药的患者要跟踪观察。
  follow_ups:
    2: Who gets the last boxes? | 最后那几盒给谁用？
    3: The substitute is twice as concentrated. What do you do? | 替代药的浓度高一倍，你要做什么？
