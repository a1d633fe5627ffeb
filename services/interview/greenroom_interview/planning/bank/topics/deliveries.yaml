provenance: model-written
name: Loads and deliveries | 装载与配送
areas: [driving]
terms: [multi drop, proof of delivery, parcels, route planning, delivery routes, load securing, loading and unloading, last mile, 送货, 快递, 派件, 签收, 装卸, 配送路线]
questions:
- id: delivery-nobody-home
  level: junior
  text: A parcel needs a signature and nobody is home. What do you do? | 包裹需要本人签收，可家里没人，你怎么办？
  scope: It is a home delivery, and you have many stops left. | 是送上门的件，你后面还有很多单。
  hints:
  - Think about why the sender asked for a signature. | 想想寄件人为什么要求签收。
  - How might you still reach them, and what if you can't? | 还有什么办法联系上？联系不上又怎么办？
  essential:
  - Try to contact the recipient. | 先设法联系收件人。
  - Take it back for redelivery rather than leaving it without permission. | 未经同意不随意放置，带回去安排再次派送。
  further:
  - Record the attempt and leave a notice. | 记录这次派送情况，并给收件人留言。
  misconceptions:
    2: It is fine to sign for the customer to save a trip. | 为了少跑一趟，可以替客户签收。
  answer: I check the address and try to contact the recipient by phone. If I cannot, I take it back for redelivery rather than leaving it without permission, and I never sign for them. I record the attempt and leave a notice saying how to get it. | 我会核对地址，先打电话设法联系收件人。联系不上，未经同意就不随意放置，带回去安排再次派送，绝不代签。同时记录这次派送情况，并给收件人留言，说明怎么取件。
  follow_ups:
    2: The porch looks safe enough. Do you leave it? | 门口看着挺安全，你会放下就走吗？
    3: Later they claim that you never came. What do you have? | 事后客户说你根本没来过，你拿什么说明？
- id: delivery-lifting
  level: junior
  text: How do you move heavy goods all day without hurting your back? | 整天搬重货，你怎么避免伤到腰？
  scope: Think of boxes carried from a van to a door. | 比如把箱子从车上搬到客户门口。
  hints:
  - The best lift may be the one that you avoid. | 能不硬搬就不硬搬。
  - When you must lift, where is the box, and which muscles do the work? | 必须搬的时候，箱子离身体多远？靠哪里发力？
  essential:
  - Use a trolley or get help for heavy items. | 重货用推车，或者找人一起搬。
  - Bend your knees and keep the load close to your body. | 屈膝下蹲，让货物贴近身体。
  further:
  - Turn with your feet instead of twisting your back. | 转身时移动脚步，不要扭腰。
  misconceptions:
    2: A quick jerk is the safest way to lift something heavy. | 搬重物时猛地一使劲最安全。
  answer: I check the weight and the path first. I use a trolley or get help for heavy items. When I lift, I bend my knees and keep the load close to my body. I turn with my feet instead of twisting my back, and take two trips if needed. | 我先掂一下重量，看好路线。重货用推车，或者找人一起搬。搬的时候屈膝下蹲，让货物贴近身体。转身时移动脚步，不要扭腰，宁可多跑一趟。
  follow_ups:
    1: One box weighs fifty kilos. What then? | 有一箱重五十公斤，怎么办？
    3: You need to set it down beside you. How do you move? | 要把箱子放到身体侧面，你怎么动？
- id: delivery-damaged-goods
  level: junior
  text: At the door you notice that the goods are damaged. What do you do? | 送到门口才发现货物破损，你怎么处理？
  scope: The customer is there and has not signed yet. | 客户就在跟前，还没签收。
  hints:
  - Think about what happens if they find it after you leave. | 想想如果你走后客户才发现会怎样。
  - The customer has a choice to make, and the office will need evidence. | 客户需要做个选择，公司那边需要凭证。
  essential:
  - Tell the customer and let them inspect the goods. | 如实告知客户，让对方当面验货。
  - Photograph the damage and note it on the delivery record. | 给破损处拍照，并在签收单上注明。
  further:
  - Contact the office to arrange a return or replacement. | 联系公司安排退回或补发。
  misconceptions:
    1: Once it is signed for, the damage is not worth mentioning. | 只要客户签了字，破损就不用提了。
  answer: I tell the customer, apologise and let them inspect the goods, so that they can accept or refuse them. I photograph the damage and note it on the delivery record. Then I contact the office to arrange a return or replacement, without promising anything that I cannot authorise. | 我会如实告知客户并道歉，让对方当面验货，决定收还是拒收。给破损处拍照，并在签收单上注明。然后联系公司安排退回或补发，不擅自承诺赔偿。
  follow_ups:
    2: What proof will there be next week? | 到了下周，还有什么能证明当时的情况？
    3: The customer refuses it. What happens next? | 客户拒收了，接下来怎么办？
- id: delivery-route
  level: mid
  text: How do you plan a day with sixty stops? | 一天要送六十个点，你怎么安排？
  scope: It is a city round, and you may choose the order. | 是市区配送，顺序可以自己定。
  hints:
  - The shortest route is not always the best. | 最短的路线不一定最好。
  - Some stops cannot move, some roads are closed to you, and digging for parcels takes time. | 有的点时间定死了，有的路你不能走，翻找货物也费时间。
  essential:
  - Fix the timed deliveries first and group the rest by area. | 先排定有时限的单，其余的按片区集中送。
  - Load in reverse order so that the first stops are nearest the door. | 按送货的倒序装车，先送的放在门口。
  further:
  - Allow for traffic, vehicle restrictions and breaks. | 把拥堵、限行和休息时间考虑进去。
  misconceptions:
    1: Always driving to the nearest stop gives the best route. | 每次都去最近的那个点，路线就是最优的。
  answer: I fix the timed deliveries first and group the rest by area, so that I do not double back. I allow for traffic, vehicle restrictions and breaks. Then I load in reverse order, so that the first stops are nearest the door, and I adjust as the day goes on. | 我先排定有时限的单，其余的按片区集中送，不走回头路。把拥堵、限行和休息时间考虑进去。然后按送货的倒序装车，先送的放在门口，路上再根据情况调整。
  follow_ups:
    2: How does your plan affect what you do at the depot? | 这个安排对你在仓库装车有什么影响？
    3: What makes a route that looks good on the map fail? | 地图上看着很顺的路线，为什么实际会跑不下来？
- id: delivery-secure-load
  level: mid
  text: How do you load a truck so that it is safe on the road? | 货怎么装，车在路上才安全？
  scope: It is a mixed load of pallets and boxes, with several drops. | 有托盘也有散箱，中途要卸几次货。
  hints:
  - Imagine an emergency stop and a sharp bend. | 想象一下急刹车和急转弯。
  - Think about how much, where it sits, and what holds it. | 想想装多少、放哪里、靠什么固定。
  essential:
  - Stay within the total and axle weight limits. | 总重和轴荷都不能超限。
  - Put heavy items low and spread the weight evenly. | 重货放在下面，重量分布要均匀。
  - Strap or block the load so that it cannot shift. | 把货物捆扎或挡牢，防止移动。
  further:
  - Recheck the restraints on the way and after each drop. | 途中和每次卸货后都要复查固定情况。
  misconceptions:
    3: A heavy load stays put under its own weight. | 货够重就不会动，不用捆。
  answer: I stay within the total and axle weight limits. I put heavy items low and spread the weight evenly. I strap or block the load so that it cannot shift, above all forwards. I recheck the restraints on the way and after each drop, because gaps open up. | 首先总重和轴荷都不能超限。重货放在下面，重量分布要均匀。再把货物捆扎或挡牢，防止移动，尤其是往前冲。途中和每次卸货后都要复查固定情况。
  follow_ups:
    1: It all fits in. Does that mean you can take it? | 全都装得下，就能拉走吗？
    4: Half of it has been delivered. What now? | 卸掉一半以后，你要做什么？
- id: delivery-running-late
  level: mid
  text: A road closure means that you will miss several delivery slots. What do you do? | 前面封路，好几单肯定赶不上约定时间了，你怎么办？
  scope: You will be about an hour behind, and one load is urgent. | 大概要晚一个小时，其中有一单是急件。
  hints:
  - Some of the lost time cannot be won back. | 有些时间是抢不回来的。
  - Who could act if they knew now, and does the order still make sense? | 谁要是现在知道就还来得及应对？原来的顺序还合适吗？
  essential:
  - Stop safely and give dispatch and customers a realistic new time. | 安全停车后，把实际能到的时间告知调度和客户。
  - Reorder the stops so that the most urgent go first. | 重新安排顺序，最急的先送。
  further:
  - Do not speed or skip breaks to catch up. | 不靠超速或不休息来抢时间。
  misconceptions:
    1: It is best to say nothing until a customer complains. | 客户不催就先别说。
  answer: I stop safely and give dispatch and the customers a realistic new time. I reorder the stops so that the most urgent go first, and ask whether another driver can take some. I check that the diversion suits my vehicle. I do not speed or skip breaks to catch up. | 我会安全停车后，把实际能到的时间告知调度和客户。重新安排顺序，最急的先送，也问问别的司机能不能分担。绕行前确认限高限重。绝不靠超速或不休息来抢时间。
  follow_ups:
    2: Do you keep to the original sequence? | 你还按原来的顺序送吗？
    3: Dispatch says to make the time up somehow. What do you say? | 调度让你想办法把时间抢回来，你怎么说？
- id: delivery-cold-chain
  level: senior
  text: Halfway through a chilled delivery, you see that the load has become too warm. What do you do? | 冷链运输跑到一半，你发现车厢温度超标了，怎么办？
  scope: It is food, you are the lead driver, and you don't know how long it has been warm. | 拉的是食品，你是带班司机，还不知道超温多久了。
  hints:
  - Getting it cold again is only part of it. | 把温度降回去只是一部分。
  - What do you need to know about the last few hours, and who judges the goods? | 过去几个小时的哪些情况要弄清？货能不能用由谁定？
  essential:
  - Stop safely, keep the doors shut and check the refrigeration unit. | 安全停车，保持厢门关闭，检查制冷机组。
  - Report how warm it got and for how long, from the temperature log. | 根据温度记录，上报超温的幅度和时长。
  further:
  - Hold the goods until the person responsible for quality decides. | 货物暂停交付，等质量负责人判定。
  misconceptions:
    3: Food that has been cooled down again is always safe to deliver. | 只要温度重新降下来，货就一定可以照常交付。
  answer: I stop safely, keep the doors shut and check the refrigeration unit. From the temperature log, I report how warm it got and for how long, and ask for a backup vehicle if needed. I hold the goods until the person responsible for quality decides, and keep the records unaltered. | 我会安全停车，保持厢门关闭，检查制冷机组。根据温度记录，上报超温的幅度和时长，需要时请求换车。货物暂停交付，等质量负责人判定，温度记录原样保存。
  follow_ups:
    2: What exactly does the office need to hear? | 你具体要向公司报告什么？
    3: The unit restarts and it feels cold again. Do you deliver? | 机组重启后又凉下来了，你照常送吗？
