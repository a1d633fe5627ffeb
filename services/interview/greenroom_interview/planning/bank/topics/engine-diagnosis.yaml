provenance: model-written
name: Engines and diagnosis | 发动机与故障诊断
areas: [vehicle-repair]
terms: [engine repair, engine diagnostics, obd, scan tool, misfire, automotive, drivetrain, alternator, 发动机, 故障码, 诊断仪, 变速箱, 汽车电路, 4s店]
questions:
- id: vehicle-four-stroke
  level: junior
  text: How does a four-stroke petrol engine work? | 四冲程汽油机是怎么工作的？
  scope: Follow one cylinder through one cycle. | 说一个气缸的一个工作循环就行。
  hints:
  - Follow the piston up and down. | 跟着活塞的上下运动来想。
  - What goes in, what happens to it, and what comes out? | 进去的是什么？它经历了什么？出来的又是什么？
  essential:
  - The four strokes are intake, compression, power and exhaust. | 四个冲程是进气、压缩、做功和排气。
  - A spark ignites the compressed mixture, which drives the piston down. | 火花塞点燃压缩后的混合气，推动活塞下行。
  further:
  - The crankshaft turns twice for each turn of the camshaft. | 曲轴每转两圈，凸轮轴转一圈。
  misconceptions:
    2: Every downward stroke of the piston produces power. | 活塞每次下行都在做功。
  answer: The four strokes are intake, compression, power and exhaust. The cylinder fills with air and fuel, and the piston squeezes it. A spark ignites the compressed mixture, which drives the piston down, and then the burnt gas is pushed out. The crankshaft turns twice for each turn of the camshaft. | 四个冲程是进气、压缩、做功和排气。混合气进入气缸后被活塞压缩。火花塞点燃压缩后的混合气，推动活塞下行，最后排出废气。一个循环里曲轴转两圈，凸轮轴转一圈。
  follow_ups:
    2: Where does the force actually come from? | 动力到底是怎么产生的？
    3: How is the valve gear timed against the crank? | 配气机构和曲轴的转速是什么关系？
- id: vehicle-no-crank
  level: junior
  text: A car only clicks when you try to start it. What do you check? | 车打不着，只听到咔咔响，你查什么？
  scope: The engine does not turn over. It is an ordinary twelve-volt system. | 发动机完全不转，是普通的 12 伏系统。
  hints:
  - Start with the cheapest and most likely cause. | 从最常见、最便宜的原因查起。
  - Cranking takes a huge current. Follow its path there and back. | 启动需要很大的电流，顺着它的来回路径想。
  essential:
  - Test the battery's charge and its voltage under load. | 检测蓄电池的电量和带负载时的电压。
  - Check the terminals and ground cable for looseness or corrosion. | 检查桩头和搭铁线是否松动、腐蚀。
  further:
  - Suspect the starter only once full power is shown to reach it. | 确认供电正常到达起动机后，再怀疑起动机。
  misconceptions:
    1: If the dashboard lights come on, the battery must be good. | 仪表灯能亮，电瓶就一定没问题。
  answer: I test the battery's charge and its voltage under load. Next I check the terminals and ground cable for looseness or corrosion, with a voltage drop test. I suspect the starter only once full power is shown to reach it. If the battery was flat, I find out why. | 我先检测蓄电池的电量和带负载时的电压。再测电压降，检查桩头和搭铁线是否松动、腐蚀。确认供电正常到达起动机后，再怀疑起动机。如果是亏电，还要查为什么亏电。
  follow_ups:
    2: The battery tests fine. Where next? | 电瓶测下来没问题，接着查哪里？
    3: When would you order a new starter? | 什么情况下你才会换起动机？
- id: vehicle-fault-code
  level: junior
  text: The engine warning light is on and you have read a fault code. What next? | 发动机故障灯亮了，你读到一个故障码，接下来怎么做？
  scope: Say that the code mentions an oxygen sensor. | 比如故障码和氧传感器有关。
  hints:
  - Consider how much a code really tells you. | 想想故障码到底能说明多少。
  - A sensor may be truthfully reporting another problem. How would you know? | 传感器也可能只是如实反映了别的毛病，怎么分辨？
  essential:
  - A code points to a symptom or circuit, not necessarily a failed part. | 故障码指向的是现象或电路，不一定是零件坏了。
  - Use live data and tests to confirm the cause before replacing parts. | 换件之前先用数据流和实测确认原因。
  further:
  - After the repair, clear the code and road test to verify it. | 修好后清除故障码，并路试验证。
  misconceptions:
    1: The code tells you exactly which part to replace. | 故障码报什么就换什么。
  answer: A code points to a symptom or circuit, not necessarily a failed part. So I save the freeze frame and look for wiring faults or air leaks. I use live data and tests to confirm the cause before replacing parts. After the repair, I clear the code and road test to verify it. | 故障码指向的是现象或电路，不一定是零件坏了。我会先保存冻结帧，查线路和漏气。换件之前先用数据流和实测确认原因。修好后清除故障码，并路试验证。
  follow_ups:
    2: What evidence do you want before ordering a part? | 订件之前你需要什么依据？
    3: How do you know that the light won't be back tomorrow? | 你怎么知道明天灯不会再亮？
- id: vehicle-overheating
  level: mid
  text: A car keeps overheating. How do you find the cause? | 一辆车总是水温高，你怎么查？
  scope: It has a liquid-cooled engine and has just been driven in. | 是水冷发动机，车刚开进店。
  hints:
  - Heat must be picked up, carried and shed. | 热量要先带走、再输送、最后散掉。
  - Is there enough fluid, is it moving, and is air getting through? | 冷却液够不够？循环了没有？有没有风吹过？
  essential:
  - Let it cool, then check the coolant level and pressure test for leaks. | 等冷却后检查冷却液液位，并打压查漏。
  - Check the thermostat, water pump, radiator and fan. | 检查节温器、水泵、散热器和风扇。
  further:
  - Test for combustion gas in the coolant to find a failed head gasket. | 检测冷却液里有无燃烧废气，判断缸垫是否损坏。
  misconceptions:
    1: It is safe to open the radiator cap while the engine is hot. | 热车时可以直接拧开水箱盖。
  answer: I let it cool, then check the coolant level and pressure test for leaks. Next I check the thermostat, water pump, radiator and fan, guided by when it overheats. If coolant disappears with no leak, I test for combustion gas in the coolant to find a failed head gasket. | 我会等冷却后检查冷却液液位，并打压查漏。再结合什么工况下水温高，检查节温器、水泵、散热器和风扇。如果少液又找不到外漏，就检测冷却液里有无燃烧废气，判断缸垫是否损坏。
  follow_ups:
    2: It is full and only overheats in traffic. What do you look at? | 冷却液不少，只在堵车时水温高，你查什么？
    3: It loses coolant but nothing drips. What then? | 冷却液总少，又看不到漏，怎么办？
- id: vehicle-misfire
  level: mid
  text: One cylinder is misfiring. How do you work out why? | 发动机有一个缸缺火，你怎么判断原因？
  scope: It is a petrol engine with a coil on each plug, and you know which cylinder. | 是独立点火的汽油机，已经知道是哪个缸。
  hints:
  - Think about what a cylinder needs in order to fire. | 想想一个缸要正常燃烧需要什么。
  - The next cylinder has identical parts that work. How can you use that? | 旁边的缸有一模一样的好零件，能怎么利用？
  essential:
  - Swap the coil or plug to another cylinder and see whether the misfire follows. | 把点火线圈或火花塞换到别的缸，看故障是否跟着走。
  - Check that the injector is delivering fuel. | 检查喷油器是否正常喷油。
  further:
  - Do a compression test to find mechanical faults. | 测量缸压，排查机械故障。
  misconceptions:
    3: A misfire is always an ignition fault. | 缺火一定是点火系统的问题。
  answer: It needs spark, fuel and compression. I swap the coil or plug to another cylinder and see whether the misfire follows. If it stays, I check that the injector is delivering fuel. Then I do a compression test to find mechanical faults, such as a burnt valve. | 燃烧要有火、有油、有压缩。我先把点火线圈或火花塞换到别的缸，看故障是否跟着走。没跟着走，就检查喷油器是否正常喷油。再测量缸压，排查气门烧蚀这类机械故障。
  follow_ups:
    2: The spark is good. What is next? | 点火没问题，下一步呢？
    3: Spark and fuel are both good. What is left? | 火和油都正常，还剩什么？
- id: vehicle-battery-drain
  level: mid
  text: A car's battery goes flat whenever it is parked for a few days. How do you diagnose it? | 一辆车停几天电瓶就没电，你怎么诊断？
  scope: It is a modern car with many control modules. | 是控制模块比较多的现代车型。
  hints:
  - Either it is not being filled, or something is emptying it. | 要么没充进去，要么被什么耗掉了。
  - What can you measure with the car locked, and how do you narrow it to one circuit? | 锁车以后能测什么？怎么缩小到某一条电路？
  essential:
  - Test the battery and the charging system first. | 先检测蓄电池和充电系统。
  - Measure the current draw after the modules have gone to sleep. | 等模块休眠后测量静态电流。
  further:
  - Isolate the circuit by checking the fuses one at a time. | 逐个排查保险丝，找出漏电的电路。
  misconceptions:
    2: A parked car should draw no current at all. | 车停着的时候应该一点电流都没有。
  answer: I test the battery and the charging system first. If both are good, I measure the current draw after the modules have gone to sleep, and compare it with the specification. I isolate the circuit by checking the fuses one at a time, starting with add-ons such as dash cameras. | 我先检测蓄电池和充电系统。都正常的话，等模块休眠后测量静态电流，和标准值比较。偏大就逐个排查保险丝，找出漏电的电路，行车记录仪这类加装件优先查。
  follow_ups:
    2: When exactly do you take your reading? | 你在什么时候读数？
    3: The draw is far too high. How do you find the culprit? | 电流明显偏大，怎么找到是谁在耗电？
- id: vehicle-intermittent
  level: senior
  text: A car is back for the third time with an intermittent fault that nobody can reproduce. What do you do? | 一辆车因为偶发故障第三次返修，谁也试不出来，你怎么办？
  scope: It sometimes stalls, and several parts have been replaced. You are the lead technician. | 故障是偶尔熄火，已经换过几个件，你是技术主管。
  hints:
  - Guessing has failed twice. | 靠猜已经失败两次了。
  - Who has seen it happen, and how could you capture it when you are not there? | 谁亲眼见过故障？你不在场时怎么把它抓住？
  essential:
  - Ask the customer exactly when it happens and recreate those conditions. | 详细询问客户故障出现的条件，并照着重现。
  - Log live data to capture the fault as it happens. | 用数据记录仪捕捉故障发生时的数据。
  further:
  - Review the earlier repairs and the maker's service bulletins. | 查阅以往的维修记录和厂家技术通报。
  - Wiggle test the wiring, connectors and grounds. | 对线束、插头和搭铁点做晃动测试。
  misconceptions:
    2: No stored code means that there is no fault. | 没有故障码就说明车没毛病。
  answer: I stop replacing parts. I ask the customer exactly when it happens and recreate those conditions. I review the earlier repairs and the maker's service bulletins. I wiggle test the wiring, connectors and grounds. Then I log live data to capture the fault as it happens, and repair only what the evidence shows. | 我会先停止换件。详细询问客户故障出现的条件，并照着重现。查阅以往的维修记录和厂家技术通报。对线束、插头和搭铁点做晃动测试。再用数据记录仪捕捉故障发生时的数据，有证据才动手。
  follow_ups:
    3: Could someone else have solved this already? | 会不会已经有人解决过同样的问题？
    4: It seems to happen on bumpy roads. What does that suggest doing? | 好像多在颠簸路面出现，你会做什么检查？
