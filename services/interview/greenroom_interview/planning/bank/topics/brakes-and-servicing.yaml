provenance: model-written
name: Brakes, chassis and servicing | 制动、底盘与保养
areas: [vehicle-repair]
terms: [brakes, brake pads, suspension, wheel alignment, oil changes, tires, tyres, vehicle servicing, 刹车, 制动, 底盘, 四轮定位, 轮胎, 汽车保养, 机油, 举升机]
questions:
- id: vehicle-lifting
  level: junior
  text: How do you raise a car safely before working underneath it? | 到车底作业之前，怎样安全地把车顶起来？
  scope: You are using a floor jack rather than a lift. | 用的是卧式千斤顶，不是举升机。
  hints:
  - Think about every way that it could come down. | 想想车可能以哪些方式掉下来。
  - It could roll, the sill could crush, or a seal could fail. What covers each? | 车可能溜，底边可能被顶瘪，油封也可能失效，分别怎么防？
  essential:
  - Support it on stands, never on the jack alone. | 必须用安全支架支撑，不能只靠千斤顶。
  - Lift at the maker's specified points. | 要顶在厂家规定的支撑点上。
  further:
  - Work on firm level ground with the wheels chocked. | 停在坚实平整的地面上，并用挡块塞住车轮。
  misconceptions:
    1: A good hydraulic jack is enough to work under. | 千斤顶质量好，就可以直接钻到车底。
  answer: I work on firm level ground with the wheels chocked and the parking brake on. I lift at the maker's specified points. Then I support it on stands rated for the weight, never on the jack alone. I check that it is steady before I go under. | 我把车停在坚实平整的地面上，拉好手刹，并用挡块塞住车轮。千斤顶要顶在厂家规定的支撑点上。顶起后必须用安全支架支撑，不能只靠千斤顶。确认稳当了再进车底。
  follow_ups:
    2: Where do you put the jack? | 千斤顶顶在哪里？
    3: What do you do before the car leaves the ground? | 车离地之前你要做什么？
- id: vehicle-oil-change
  level: junior
  text: Talk me through doing an oil change properly. | 说说怎样规范地换一次机油。
  scope: It is a routine service on an ordinary car. | 是普通轿车的常规保养。
  hints:
  - It is simple, but a slip can ruin an engine. | 活很简单，但一个疏忽就可能毁掉发动机。
  - What do you look up first, and what do you check before handing it back? | 动手前要查什么资料？交车前要确认什么？
  essential:
  - Use the grade and amount of oil that the maker specifies. | 按厂家规定的牌号和用量加注机油。
  - Replace the filter and tighten the drain plug to the specified torque. | 更换机油滤清器，按规定扭矩拧紧放油螺栓。
  further:
  - Run the engine, then check for leaks and recheck the level. | 启动发动机后检查有无渗漏，并复查液位。
  misconceptions:
    1: Extra oil above the maximum mark protects the engine better. | 机油加得超过上限，对发动机保护更好。
  answer: I drain the oil warm and collect it for recycling. I replace the filter and tighten the drain plug to the specified torque, with a new washer. I use the grade and amount of oil that the maker specifies. I run the engine, then check for leaks, switch off and recheck the level after a few minutes. | 我趁热放掉旧油，回收处理。更换机油滤清器，换新垫片，按规定扭矩拧紧放油螺栓。按厂家规定的牌号和用量加注机油。启动发动机后检查有无渗漏，熄火等几分钟再复查液位。
  follow_ups:
    1: How do you decide what to pour in? | 加什么油、加多少，你怎么定？
    3: It is filled. Can the customer drive off? | 油加完了，客户可以直接开走吗？
- id: vehicle-brake-pads
  level: junior
  text: What do you pay attention to when replacing brake pads? | 更换刹车片时，你会注意哪些地方？
  scope: Take the front disc brakes of an ordinary car. | 以普通轿车的前轮盘式制动为例。
  hints:
  - The pads are only one part of that brake. | 刹车片只是制动器的一部分。
  - What else wears or sticks, and what happens the first time the pedal is pressed? | 还有什么会磨损、会卡滞？换完第一脚刹车会怎样？
  essential:
  - Replace the pads on both sides of the axle together. | 同一车轴两侧的刹车片要一起换。
  - Check the disc thickness and that the caliper moves freely. | 检查刹车盘厚度，以及卡钳是否活动自如。
  further:
  - Pump the pedal until it is firm before moving the car. | 动车之前先把刹车踏板踩到变硬。
  misconceptions:
    1: It is fine to replace the pads on just the worn side. | 哪边磨完换哪边就行。
  answer: I replace the pads on both sides of the axle together, so that it brakes evenly. I check the disc thickness and that the caliper moves freely, and torque every bolt. I pump the pedal until it is firm before moving the car, then check the fluid and road test it. | 同一车轴两侧的刹车片要一起换，制动力才均匀。检查刹车盘厚度，以及卡钳是否活动自如，螺栓按扭矩拧紧。动车之前先把刹车踏板踩到变硬，再看液位、路试。
  follow_ups:
    2: One pad is far more worn than the other. What do you inspect? | 有一片磨得特别快，你会检查什么？
    3: What do you do before reversing out of the bay? | 把车倒出工位之前，你先做什么？
- id: vehicle-soft-pedal
  level: mid
  text: A customer says that the brake pedal feels soft. What could be wrong? | 客户说刹车踏板发软，可能是什么问题？
  scope: It is a car with ordinary hydraulic brakes. | 是普通液压制动的轿车。
  hints:
  - Liquid does not squash, so what is giving? | 液体压不缩，那是什么在退让？
  - Does it feel springy, or sink while you hold it? Those mean different things. | 是踩着有弹性，还是踩住以后慢慢下沉？两者原因不同。
  essential:
  - Air in the lines compresses and must be bled out. | 管路里的空气会被压缩，需要排气。
  - Check the fluid level and look for leaks or bulging hoses. | 检查制动液液位，查看有无泄漏或软管鼓包。
  further:
  - A pedal that sinks with no outside leak suggests a failing master cylinder. | 没有外漏而踏板持续下沉，多半是总泵内漏。
  misconceptions:
    2: Topping up the fluid is all that a soft pedal needs. | 刹车软，补点制动液就好了。
  answer: I check the fluid level and look for leaks or bulging hoses. Air in the lines compresses and must be bled out, and I replace old, wet fluid. A pedal that sinks with no outside leak suggests a failing master cylinder. The car does not leave until the pedal is firm. | 我先检查制动液液位，查看有无泄漏或软管鼓包。管路里的空气会被压缩，需要排气，含水高的旧油也要换。没有外漏而踏板持续下沉，多半是总泵内漏。修好之前车不能上路。
  follow_ups:
    1: It began just after a caliper was changed. What do you suspect? | 是刚换完卡钳才出现的，你怀疑什么？
    3: Everything is dry, but the pedal creeps to the floor. Why? | 哪里都不漏，踏板却慢慢沉到底，为什么？
- id: vehicle-tyre-wear
  level: mid
  text: What can uneven tyre wear tell you about a car? | 从轮胎的异常磨损，你能看出车有什么问题？
  scope: I mean the common patterns across the tread. | 指胎面上几种常见的磨损形态。
  hints:
  - Where it is worn matters. | 关键看磨在什么位置。
  - Compare wear on one edge, on both edges, and in patches. | 比较一下单边磨、两边磨和一块一块地磨。
  essential:
  - Wear on one edge points to wrong wheel alignment. | 单侧偏磨说明四轮定位不准。
  - Wear on both edges points to low pressure. | 两侧胎肩都磨损说明胎压过低。
  further:
  - Patchy wear points to worn shock absorbers or imbalance. | 块状磨损说明减振器失效或动平衡不良。
  misconceptions:
    1: Balancing the wheels corrects their alignment. | 做了动平衡就等于做了四轮定位。
  answer: Wear on one edge points to wrong wheel alignment, either toe or camber. Wear on both edges points to low pressure. Patchy wear points to worn shock absorbers or imbalance. I check for loose joints and fix the cause first, or the new tyres go the same way. | 单侧偏磨说明四轮定位不准，前束或外倾有问题。两侧胎肩都磨损说明胎压过低。块状磨损说明减振器失效或动平衡不良。我会先查球头旷量，把原因解决，否则新胎照样磨。
  follow_ups:
    2: Both shoulders are bald but the middle is good. Why? | 两边磨光了，中间还挺好，为什么？
    3: What about scalloped dips around the tread? | 胎面一圈有波浪状的凹坑呢？
- id: vehicle-extra-work
  level: mid
  text: During a routine service you find a dangerous fault that the customer did not ask about. What do you do? | 做常规保养时，你发现一个客户没提到的安全隐患，怎么办？
  scope: Say that it is a badly worn steering joint, and the repair is not cheap. | 比如转向球头严重松旷，修起来不便宜。
  hints:
  - It is their car and their money, but your knowledge. | 车和钱是客户的，懂行的是你。
  - They may suspect a sales trick, and they may say no. How do you handle both? | 客户可能觉得你在推销，也可能不修，分别怎么应对？
  essential:
  - Show the customer the fault and explain the risk plainly. | 让客户看到故障，并讲清风险。
  - Give a price and get approval before doing the work. | 先报价，征得同意后再维修。
  further:
  - If they decline, record your warning in writing. | 客户不修的话，要把告知情况书面记录下来。
  misconceptions:
    2: Safety repairs can be done and billed without asking. | 涉及安全的项目可以先修了再收钱，不用问。
  answer: I show the customer the fault, or a video of it, and explain the risk plainly. I give a price and get approval before doing the work, separating what is urgent from what can wait. If they decline, I advise against driving it and record my warning in writing. | 我会让客户看到故障，当面看或者拍视频，并讲清风险。先报价，征得同意后再维修，急的和不急的分开说。客户不修的话，我会劝他别再开，并把告知情况书面记录下来。
  follow_ups:
    2: You cannot reach the customer. Do you go ahead? | 联系不上客户，你会先修吗？
    3: They refuse and want the keys. What do you do? | 客户不肯修，要把车开走，你怎么做？
- id: vehicle-high-voltage
  level: senior
  text: How do you make sure that high-voltage work on electric cars is done safely in your workshop? | 车间要修电动车的高压系统，你怎么保证作业安全？
  scope: You supervise the workshop. Give me the principles common to all makes. | 你是车间主管，讲各品牌通用的原则。
  hints:
  - Switched off does not mean safe here. | 在这里，关了车不等于安全。
  - Who may touch it, what stays charged afterwards, and how do you prove otherwise? | 谁可以动？断电后哪里还存着电？怎么证明没电了？
  essential:
  - Only trained staff with rated insulated gloves and tools do the work. | 只允许受过培训的人员使用合格的绝缘手套和工具作业。
  - Disconnect and lock off the high voltage by the maker's procedure. | 按厂家流程断开高压并上锁。
  - Wait for the capacitors to discharge, then test for zero voltage. | 等待电容放电，再验电确认无电压。
  further:
  - The battery pack itself stays live after disconnection. | 断开之后，电池包内部仍然带高压电。
  misconceptions:
    2: Turning the car off makes the orange cables safe to handle. | 车一关，橙色高压线就可以随便碰了。
  answer: Only trained staff with rated insulated gloves and tools do the work, in a marked-off bay. They disconnect and lock off the high voltage by the maker's procedure. They wait for the capacitors to discharge, then test for zero voltage. Everyone knows that the battery pack itself stays live after disconnection. | 只允许受过培训的人员使用合格的绝缘手套和工具作业，工位要隔离。按厂家流程断开高压并上锁。等待电容放电，再验电确认无电压。还要让每个人都清楚，断开之后电池包内部仍然带高压电。
  follow_ups:
    3: The service plug is out. Can work begin at once? | 维修开关拔了，可以马上动手吗？
    4: After all that, is anything still dangerous? | 这些都做完，还有哪里是危险的？
