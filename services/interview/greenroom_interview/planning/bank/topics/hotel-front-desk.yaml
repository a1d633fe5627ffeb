provenance: model-written
name: Hotel guest service | 酒店宾客服务
areas: [hospitality]
terms: [hotel, hospitality, guest services, guest satisfaction, housekeeping, room reservations, revpar, opera pms, 酒店, 前厅, 客房, 入住, 退房, 宾客, front desk]
needs_mention: true
questions:
- id: hotel-check-in
  level: junior
  text: How do you check a guest in? | 说说你怎么给客人办理入住。
  scope: One guest with a booking arrives at the front desk. | 一位有预订的散客来到前台。
  hints:
  - It is a welcome and a set of checks. | 这既是迎接，也是核对。
  - What avoids a dispute at checkout, and what should the queue not overhear? | 怎样避免退房时起争议？什么不该让旁边的人听到？
  essential:
  - Welcome the guest and verify their identity and booking. | 问候客人，核对身份和预订信息。
  - Confirm the room type, dates, rate and payment. | 确认房型、日期、房价和付款方式。
  further:
  - Write the room number down instead of saying it aloud. | 房号写给客人看，不要大声报出来。
  misconceptions:
    3: It does no harm to call out a guest's room number. | 当众报出客人的房号没什么关系。
  answer: I welcome the guest and verify their identity and booking. I confirm the room type, dates, rate and payment, so that there are no surprises later. Handing over the key, I write the room number down instead of saying it aloud. Then I mention breakfast and checkout times. | 我先问候客人，核对身份和预订信息。再确认房型、日期、房价和付款方式，免得退房时有争议。递房卡时把房号写给客人看，不大声报出来。最后介绍早餐和退房时间。
  follow_ups:
    2: What do you go over so that the bill is no surprise? | 为了让账单不出意外，你要和客人确认什么？
    3: The lobby is crowded. How do you hand over the key? | 大堂人很多，你怎么交房卡？
- id: hotel-guest-privacy
  level: junior
  text: A visitor says that he is a guest's husband and asks for her room number. What do you do? | 一位访客自称是住客的丈夫，向你要房号，你怎么办？
  scope: He is polite and is not named on the booking. | 他态度很客气，但登记信息里没有他。
  hints:
  - You cannot know their situation. | 你并不了解他们之间的情况。
  - Whose decision is it, and how can you be helpful without revealing anything? | 这该由谁决定？怎样既帮上忙又不泄露信息？
  essential:
  - Do not reveal the room number or whether she is staying. | 不透露房号，也不透露她是否入住。
  - Give access only with the guest's own consent. | 只有住客本人同意，才能让访客上楼。
  further:
  - Suggest that he call her, and involve security if he persists. | 建议他自己联系对方，纠缠不休就请保安协助。
  misconceptions:
    1: Family members are entitled to a guest's room number. | 只要是家属，就可以告诉房号。
  answer: I politely explain our policy, and do not reveal the room number or whether she is staying. I give access only with the guest's own consent, which I would seek out of his hearing. I suggest that he call her himself, and I involve security if he persists. | 我会礼貌地说明规定，不透露房号，也不透露她是否入住。只有住客本人同意，才能让访客上楼，征求意见时要避开访客。我会建议他自己联系对方，纠缠不休就请保安协助。
  follow_ups:
    2: What would make it all right to let him up? | 什么情况下才可以让他上去？
    3: He will not leave the desk. What then? | 他赖在前台不走，怎么办？
- id: hotel-room-not-ready
  level: junior
  text: A tired guest arrives at check-in time and the room is not ready. What do you do? | 到了入住时间，客人很累，房间却还没打扫好，你怎么办？
  scope: They have a confirmed booking, and the hotel is busy. | 客人有确认的预订，酒店当天很忙。
  hints:
  - Try to remove the wait before softening it. | 先想办法不让客人等，再想怎么让等待好受些。
  - Is that the only room? If so, what do they do with their bags and their time? | 只有这一间房吗？如果是，行李和这段时间怎么安排？
  essential:
  - Apologise and look for another clean room. | 先道歉，并查找其他已打扫好的房间。
  - Ask housekeeping to prioritise it and give an honest time. | 请客房部优先打扫，并如实告知要等多久。
  further:
  - Store their luggage and offer somewhere comfortable to wait. | 帮客人寄存行李，安排舒适的地方休息。
  misconceptions:
    2: Say five minutes, whatever the truth, to keep them calm. | 不管要多久，先说五分钟稳住客人。
  answer: I apologise and look for another clean room, upgrading if I can. Failing that, I ask housekeeping to prioritise it and give the guest an honest time. I store their luggage and offer somewhere comfortable to wait, with a drink. I bring them the key as soon as it is ready. | 我先道歉，并查找其他已打扫好的房间，能升级就升级。没有的话，请客房部优先打扫，并如实告知要等多久。帮客人寄存行李，安排舒适的地方休息。房间一好就把房卡送过去。
  follow_ups:
    2: They ask how long. How do you get your answer? | 客人问要等多久，你怎么给出答复？
    3: What do they do in the meantime? | 这段时间客人怎么办？
- id: hotel-overbooked
  level: mid
  text: The hotel is overbooked and a guest with a reservation has just arrived. What do you do? | 酒店超额预订，一位有预订的客人到了却没房，你怎么处理？
  scope: It is late evening, and you are in charge of the desk. | 已经是深夜，前台由你负责。
  hints:
  - This is the hotel's problem, not theirs. | 这是酒店的问题，不是客人的。
  - Where do they sleep, who pays, and why would they ever return? | 客人今晚住哪里？钱谁出？他凭什么还会再来？
  essential:
  - Apologise honestly and take responsibility. | 如实说明并道歉，承担责任。
  - Arrange an equal or better hotel and transport at your hotel's cost. | 安排同级或更好的酒店和交通，由本店承担相应费用。
  further:
  - Follow up next day and offer something to win them back. | 第二天回访，并给予补偿争取客人回来。
  misconceptions:
    1: It is best to say that their booking cannot be found. | 最好说系统里查不到客人的预订。
  answer: I check that there really is no room, then apologise honestly and take responsibility. I arrange an equal or better hotel and transport at our cost, confirmed before they leave. I follow up next day and offer something to win them back, such as an upgrade. | 确认真的没房以后，我会如实说明并道歉，承担责任。安排同级或更好的酒店和交通，由本店承担相应费用，订妥了再送客人过去。第二天回访，并给予升级房型等补偿，争取客人回来。
  follow_ups:
    2: What exactly do you arrange for tonight? | 今晚你具体怎么安排？
    3: Once they are in the taxi, is it over? | 客人上了车，这事就结束了吗？
- id: hotel-disputed-charge
  level: mid
  text: At checkout, a guest disputes a charge on the bill. How do you handle it? | 退房时客人对账单上的一笔消费有异议，你怎么处理？
  scope: It is a small minibar charge, and they have a flight to catch. | 是一笔金额不大的迷你吧消费，客人还要赶飞机。
  hints:
  - The system can be wrong too. | 系统也可能出错。
  - What can you look at quickly, and what is this sum worth against the guest? | 什么能很快查到？这点钱和这位客人相比哪个重要？
  essential:
  - Listen and check the records without accusing the guest. | 耐心听完并核对记录，不指责客人。
  - Correct any error at once and apologise. | 确实有错就立即更正并道歉。
  further:
  - Waive a small doubtful charge within your authority and record why. | 查不清的小额费用在权限内免除，并记录原因。
  misconceptions:
    1: If it is in the system, the guest must have had it. | 系统里有记录，就一定是客人消费的。
  answer: I listen and check the records without accusing the guest, looking at when it was posted and to which room. I correct any error at once and apologise. If it cannot be settled quickly, I waive a small doubtful charge within my authority and record why. | 我会耐心听完并核对记录，看入账时间和房号，不指责客人。确实有错就立即更正并道歉。一时查不清的小额费用，就在权限内免除，并记录原因，不耽误客人赶飞机。
  follow_ups:
    2: It was posted to the wrong room. What do you do? | 发现是入错了房间，你怎么做？
    3: You cannot prove it either way. What then? | 两边都证明不了，怎么办？
- id: hotel-fire-alarm
  level: mid
  text: The fire alarm goes off at night while you are on the desk. What do you do? | 你值夜班时火警响了，你怎么做？
  scope: The hotel is nearly full, and you don't know the cause. | 酒店基本住满，原因还不清楚。
  hints:
  - You don't yet know that it is false. | 你还不能断定是误报。
  - Who must be called, how do people leave, and who can't leave unaided? | 要通知谁？客人怎么撤？谁自己撤不了？
  essential:
  - Treat it as real, follow the fire plan and see that the fire service is called. | 按真火警对待，启动消防预案并确保及时报警。
  - Direct guests to the assembly point by the stairs. | 引导客人走楼梯疏散到集合点。
  further:
  - Give firefighters the guest list and the rooms of anyone needing help. | 向消防员提供住客名单和需要帮助者的房号。
  misconceptions:
    2: The ordinary lifts are the best way to get guests out. | 坐普通电梯疏散客人最好。
  answer: I treat it as real, follow the fire plan and see that the fire service is called. We direct guests to the assembly point by the stairs, never the lifts. I give the firefighters the guest list and the rooms of anyone needing help. Nobody goes back until they allow it. | 我会按真火警对待，启动消防预案并确保及时报警。引导客人走楼梯疏散到集合点，不乘电梯。向消防员提供住客名单和需要帮助者的房号。没有得到允许，谁也不能返回。
  follow_ups:
    2: Guests phone down to ask what to do. What do you tell them? | 客人打电话来问怎么办，你怎么说？
    3: What will the crew want from you when they arrive? | 消防员到场后，需要你提供什么？
- id: hotel-revenue
  level: senior
  text: Your hotel is nearly always full, yet room revenue is below target. What do you look at? | 酒店几乎天天满房，客房收入却不达标，你会从哪里入手？
  scope: You manage a city hotel that sells through several channels. | 你管理一家城市酒店，有多个销售渠道。
  hints:
  - Being full is not the goal. | 满房不是目的。
  - What does selling out weeks ahead suggest, and what do you keep from each booking? | 提前几周就卖光说明什么？每笔订单你实际到手多少？
  essential:
  - Judge by revenue per available room, which is occupancy times average rate. | 要看每间可售房收入，即出租率乘以平均房价。
  - Raise rates and limit discounts on high-demand dates. | 在需求旺的日期提高房价、限制折扣。
  further:
  - Shift bookings toward direct channels with lower commission. | 把订单引向佣金更低的直销渠道。
  misconceptions:
    1: Full occupancy always means the highest revenue. | 出租率百分之百，收入就一定最高。
  answer: Always being full suggests that we are too cheap. I judge by revenue per available room, which is occupancy times average rate, against our competitors. I raise rates and limit discounts on high-demand dates. I also shift bookings toward direct channels with lower commission, so that we keep more. | 天天满房往往说明卖便宜了。我会看每间可售房收入，即出租率乘以平均房价，并和竞争对手比较。在需求旺的日期提高房价、限制折扣。再把订单引向佣金更低的直销渠道。
  follow_ups:
    1: Which single figure tells you more than occupancy? | 哪个指标比出租率更说明问题？
    3: Most bookings come from travel websites. Does that matter? | 大部分订单来自在线旅游平台，这有关系吗？
