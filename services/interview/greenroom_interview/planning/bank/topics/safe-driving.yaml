provenance: model-written
name: Safe driving | 安全驾驶
areas: [driving]
terms: [defensive driving, safe driving, driving hours, tachograph, hours of service, pre trip, hgv, cdl, tractor trailer, 安全驾驶, 安全行车, 驾龄, 货车, 出车, 车辆检查]
questions:
- id: driving-walkaround
  level: junior
  text: What do you check on your vehicle before setting off? | 每天出车之前，你会检查车辆的哪些地方？
  scope: I mean the daily check on a van or truck. | 指货车每天的例行检查。
  hints:
  - Walk around it in your mind. | 在脑子里绕车走一圈。
  - What lets you stop, see and be seen? And what if something is wrong? | 靠什么停得住、看得见、被别人看见？发现问题怎么办？
  essential:
  - Check the tyres, brakes and steering. | 检查轮胎、制动和转向。
  - Check the lights, mirrors and fluid levels. | 检查灯光、后视镜和各种油液。
  further:
  - Report defects and do not drive an unsafe vehicle. | 发现故障要上报，不开带病车。
  misconceptions:
    1: No check is needed if it drove well yesterday. | 昨天开着没问题，今天就不用检查。
  answer: I walk round in the same order every day. I check the tyres, brakes and steering. I check the lights, mirrors and fluid levels, and look underneath for leaks. I record it all, report any defects and do not drive an unsafe vehicle, even if that makes me late. | 我每天按固定顺序绕车一圈。检查轮胎、制动和转向。检查灯光、后视镜和各种油液，再看车底有没有渗漏。发现故障要上报，宁可晚走，也不开带病车。
  follow_ups:
    2: What about seeing, and what is under the bonnet? | 视线方面和机盖下面呢？
    3: You find a bulge in a tyre and you are already late. What then? | 已经晚点了，又发现轮胎鼓包，怎么办？
- id: driving-bad-weather
  level: junior
  text: How does your driving change in heavy rain? | 下大雨时，你开车会有哪些不同？
  scope: You are in a loaded van on a fast road. | 你开着载货的车，走在快速路上。
  hints:
  - Think about grip and visibility. | 从抓地力和视线两方面想。
  - Stopping takes much longer. And what if the steering suddenly goes light? | 刹车距离会长很多。如果方向盘突然发飘呢？
  essential:
  - Slow down and leave a much bigger gap. | 降低车速，大幅拉开跟车距离。
  - Brake and steer gently. | 刹车和转向都要柔和。
  further:
  - Use dipped headlights so that others can see you. | 打开近光灯，让别人看得见你。
  - If the tyres aquaplane, ease off the accelerator and hold the wheel straight. | 出现水滑时要松开油门，握稳方向。
  misconceptions:
    1: With anti-lock brakes, wet roads do not lengthen stopping distance. | 有防抱死系统，雨天的刹车距离就不会变长。
  answer: I slow down and leave a much bigger gap, at least double. I use dipped headlights so that others can see me. I brake and steer gently. If the tyres aquaplane, I ease off the accelerator and hold the wheel straight. If I cannot see, I stop somewhere safe. | 我会降低车速，大幅拉开跟车距离。打开近光灯，让别人看得见我。刹车和转向都要柔和。出现水滑时松开油门，握稳方向，不急刹。实在看不清就找安全的地方停下。
  follow_ups:
    3: What do you do for the sake of other drivers? | 为了其他车辆，你会做什么？
    4: You hit standing water and the van floats. What do you do? | 压到积水，车飘起来了，你怎么办？
- id: driving-reversing
  level: junior
  text: How do you reverse safely into a tight, busy yard? | 场地又窄人又多，你怎么安全倒车？
  scope: The vehicle has no view through the back. | 车厢挡着，看不到正后方。
  hints:
  - Start before you select reverse. | 从挂倒挡之前想起。
  - Your mirrors leave a large area unseen. How do you cover it? | 后视镜有一大片看不到的地方，怎么弥补？
  essential:
  - Get out and look at the space first. | 先下车查看周围情况。
  - Reverse slowly while checking both mirrors. | 低速倒车，同时观察两侧后视镜。
  further:
  - Use a guide, and stop if you lose sight of them. | 请人指挥，看不到指挥的人就立即停车。
  misconceptions:
    1: A reversing camera shows everything that you need to see. | 有倒车影像就没有盲区了。
  answer: I get out and look at the space first, including overhead. I reverse slowly while checking both mirrors, with the window down so that I can hear. Where possible I use a guide with agreed signals, and I stop if I lose sight of them. | 我会先下车查看周围情况，上方也要看。然后摇下车窗低速倒车，同时观察两侧后视镜。有条件就请人指挥，事先说好手势，看不到指挥的人就立即停车。
  follow_ups:
    1: How do you know what is directly behind you? | 你怎么知道正后方有什么？
    3: Someone is waving you back and vanishes from the mirror. What then? | 帮你看车的人突然从镜子里消失了，怎么办？
- id: driving-fatigue
  level: mid
  text: You start to feel sleepy with an hour still to drive. What do you do? | 还有一个小时才到，你开始犯困了，怎么办？
  scope: You are on a highway, and the delivery has a deadline. | 你在高速上，这趟货有时限。
  hints:
  - Be honest about what really works. | 想想什么办法才真的管用。
  - Willpower does not cure it. What does, and who needs to know? | 硬撑解决不了，什么能解决？该让谁知道？
  essential:
  - Stop at the next safe place and rest or nap. | 在最近的安全地点停车休息或小睡。
  further:
  - Tell dispatch that you will be late. | 告知调度会晚到。
  - Prevent it with enough sleep and the required breaks. | 平时睡足觉，并按规定中途休息。
  misconceptions:
    1: An open window and loud music make it safe to carry on. | 开窗吹风、把音乐开大就能安全地继续开。
  answer: I stop at the next safe place and rest or take a short nap, because a few seconds asleep can kill someone. Once parked, I tell dispatch that I will be late. I try to prevent it with enough sleep and the required breaks, planned into the route. | 我会在最近的服务区这类安全地点停车休息或小睡，打几秒盹就可能出人命。停好车再告知调度会晚到。平时我会睡足觉，并按规定中途休息，不等困了才停。
  follow_ups:
    2: What about the deadline? | 那送货时限怎么办？
    3: How do you avoid getting into that state? | 怎样避免开到犯困的地步？
- id: driving-collision
  level: mid
  text: You have just been in a collision. What do you do at the scene? | 刚发生了交通事故，你在现场怎么处理？
  scope: You are unhurt, in a company vehicle, and another car is involved. | 你没受伤，开的是公司的车，对方是一辆轿车。
  hints:
  - Take things in order of urgency. | 按轻重缓急来。
  - Traffic is still coming, someone may be hurt, and later there will be questions. | 后面还有来车，可能有人受伤，事后还要定责。
  essential:
  - Stop, switch on the hazard lights and get people to safety. | 立即停车，打开双闪，把人撤到安全处。
  - Check for injuries and call emergency services if needed. | 查看有无人员受伤，需要时报警并叫急救。
  further:
  - Take photos, exchange details and report it to your employer. | 拍照取证，互留信息，并向公司报告。
  misconceptions:
    1: You can drive on if the damage looks minor. | 看着撞得不重，就可以直接开走。
  answer: I stop, switch on the hazard lights, set out a warning and get people to safety, away from the traffic. I check for injuries and call emergency services if needed, moving nobody who is badly hurt unless they are in danger. Then I take photos, exchange details and report it to my employer. I stay calm and do not argue about blame. | 我会立即停车，打开双闪，设好警示，把人撤到安全处。查看有无人员受伤，需要时报警并叫急救，重伤者没有紧迫危险就不搬动。然后拍照取证，互留信息，并向公司报告。不在现场和对方争吵。
  follow_ups:
    2: The other driver has not got out. What do you do? | 对方司机一直没下车，你怎么做？
    3: What will the insurer need afterwards? | 事后保险理赔需要什么？
- id: driving-long-descent
  level: mid
  text: How do you take a loaded truck down a long, steep hill? | 重车下长坡，你怎么开？
  scope: It is a descent of several kilometres on a dry road. | 坡有好几公里长，路面干燥。
  hints:
  - The important decision is made at the top. | 关键的决定在坡顶就要做。
  - What happens to brakes that are used for ten minutes? What else can hold you back? | 刹车连续用十分钟会怎样？还有什么能帮你控制车速？
  essential:
  - Slow down and select a low gear before the descent. | 下坡之前先减速，挂入低速挡。
  - Use engine braking or the retarder to hold the speed. | 利用发动机制动或缓速器控制车速。
  further:
  - Continuous braking overheats the brakes and makes them fade. | 长时间踩刹车会使制动器过热而失效。
  misconceptions:
    2: Coasting in neutral is a safe way to save fuel. | 空挡滑行既省油又安全。
  answer: I slow down and select a low gear before the descent, and never coast. I use engine braking or the retarder to hold the speed, with the foot brake only in short spells. Continuous braking overheats the brakes and makes them fade. I also note where the escape ramps are. | 下坡之前我先减速，挂入低速挡，绝不空挡滑行。利用发动机制动或缓速器控制车速，脚刹只间歇使用。长时间踩刹车会使制动器过热而失效。沿途还要留意避险车道的位置。
  follow_ups:
    1: What do you do as you approach the crest? | 快到坡顶时你做什么？
    3: Why not just keep your foot on the brake? | 为什么不能一直踩着刹车？
- id: driving-fleet-incidents
  level: senior
  text: Minor accidents are rising among the drivers you lead. How do you bring them down? | 你带的车队小事故越来越多，怎么把它降下来？
  scope: You lead about twenty delivery drivers. | 你带着二十来个送货司机。
  hints:
  - Find out before you lecture. | 先弄清情况，再谈教育。
  - Do the accidents have something in common? Could the company be causing some? | 这些事故有没有共同点？会不会有公司自己的原因？
  essential:
  - Look for patterns in accident reports and vehicle tracking data. | 从事故记录和行车数据中找规律。
  - Coach drivers on the specific habits that cause them. | 针对导致事故的具体习惯辅导司机。
  further:
  - Fix schedules or targets that push drivers to rush. | 调整逼着司机赶时间的排班和考核。
  - Encourage reporting of near misses without blame. | 鼓励上报险情，不因此追责。
  misconceptions:
    2: Heavier fines alone will stop the accidents. | 只要加重罚款，事故就会消失。
  answer: I look for patterns in accident reports and vehicle tracking data, such as reversing or late shifts. I ride along and coach drivers on the specific habits that cause them. I fix schedules or targets that push drivers to rush. I also encourage reporting of near misses without blame. | 我先从事故记录和行车数据中找规律，比如是不是集中在倒车或晚班。然后跟车，针对导致事故的具体习惯辅导司机。调整逼着司机赶时间的排班和考核。同时鼓励上报险情，不因此追责。
  follow_ups:
    3: Drivers say that the rounds cannot be done in time. What then? | 司机说线路根本跑不完，你怎么办？
    4: How would you hear about the ones that almost happened? | 那些差点出事的情况，你怎么才能知道？
