provenance: model-written
name: Wiring, testing and motors | 布线、检测与电机
areas: [electrical]
terms: [wiring, conduit, rewiring, multimeter, three phase, motor controls, electrical installation, electrical systems, contactors, 布线, 接线, 万用表, 三相, 接触器, 电气设备, 线路检修]
questions:
- id: electrical-multimeter
  level: junior
  text: How do you use a multimeter to measure voltage and resistance safely? | 用万用表测电压和电阻，要注意什么？
  scope: Take an ordinary digital meter on building circuits. | 指用普通数字万用表测建筑里的线路。
  hints:
  - Something has to be checked before the probes touch anything. | 表笔碰上去之前就有东西要检查。
  - One measurement needs power and the other must not have it. And what if you last measured current? | 一种测量要带电，另一种不能带电。如果上次测的是电流呢？
  essential:
  - Check the function, rating and lead sockets before measuring. | 测量前先检查挡位、量程和表笔插孔。
  - Measure resistance only with the circuit dead. | 测电阻必须在断电状态下进行。
  further:
  - Measure voltage in parallel, across the two points. | 测电压时要并联在被测两点之间。
  misconceptions:
    2: Resistance can be measured on a live circuit. | 线路带电也可以直接测电阻。
  answer: I check the function, rating and lead sockets before measuring, because a lead left in the current socket makes a short circuit. I measure voltage in parallel, across the two points, with my fingers behind the guards. I measure resistance only with the circuit dead and capacitors discharged. | 测量前我先检查挡位、量程和表笔插孔，表笔留在电流孔里去测电压会造成短路。测电压时并联在被测两点之间，手不碰金属部分。测电阻必须在断电状态下进行，电容要先放电。
  follow_ups:
    1: Someone else used the meter last. What do you look at? | 这块表刚被别人用过，你先看什么？
    2: What state must the circuit be in for a continuity check? | 测通断时，线路必须是什么状态？
- id: electrical-hot-terminal
  level: junior
  text: You find a scorched terminal in a socket, yet the breaker never tripped. Why? | 插座的接线端子烧焦了，断路器却一直没跳，为什么？
  scope: It is an ordinary socket in a home, in daily use. Tell me the repair too. | 是住宅里每天都在用的普通插座，也说说怎么修。
  hints:
  - The heat was in just one spot. | 发热只集中在一个点。
  - What makes heat when normal current flows, and what can the breaker actually sense? | 电流正常时什么会导致发热？断路器实际能感知的是什么？
  essential:
  - A loose connection has high resistance and heats up. | 接线松动会使接触电阻变大而发热。
  - The breaker does not trip because the current stays below its rating. | 电流没有超过额定值，所以断路器不会跳。
  further:
  - Replace the socket, cut back to sound wire and tighten it correctly. | 要更换插座，剪掉受损线头，重新按要求压紧。
  misconceptions:
    2: If the breaker has not tripped, there is no fire risk. | 断路器没跳就说明没有火灾风险。
  answer: A loose connection has high resistance and heats up under an ordinary load. The breaker does not trip because the current stays below its rating. After isolating, I replace the socket, cut back to sound wire and tighten it correctly. I also check the other outlets on that circuit. | 接线松动会使接触电阻变大而发热，正常负载下也能烧焦。电流没有超过额定值，所以断路器不会跳。我会断电后更换插座，剪掉受损线头，重新按要求压紧，再查一遍同回路的其他插座。
  follow_ups:
    2: Was the breaker faulty, then? | 那是不是断路器坏了？
    3: Is it enough to do the screw up again? | 把螺丝再拧一下就够了吗？
- id: electrical-cable-size
  level: mid
  text: How do you choose the cable size for a new circuit? | 新增一条回路，你怎么选电线的截面？
  scope: Give me the method for a low-voltage circuit, without table values. | 讲低压回路的选线思路，不用背表格。
  hints:
  - Begin with what it will feed. | 从它要带什么负载想起。
  - Would you use the same cable for five metres in open air and eighty in a crowded conduit? | 明敷五米和挤在管里走八十米，用的线一样吗？
  essential:
  - The cable must carry the load current, with a breaker rated to protect it. | 载流量要满足负载电流，并与断路器的额定值匹配。
  - Derate for heat, grouping and installation method. | 要按环境温度、并敷根数和敷设方式折减载流量。
  further:
  - Check the voltage drop on long runs. | 线路较长时要校验电压降。
  misconceptions:
    1: If a breaker trips, fit a bigger one on the same cable. | 断路器老跳，不换线直接换个大的就行。
  answer: I work out the load first. The cable must carry the load current, with a breaker rated to protect it. I derate for heat, grouping and installation method, using the local tables. On long runs I check the voltage drop, and that a fault would still trip the breaker. | 我先算负载。导线的载流量要满足负载电流，并与断路器的额定值匹配。再按环境温度、并敷根数和敷设方式折减载流量。线路较长时要校验电压降，并确认末端短路时能跳闸。
  follow_ups:
    2: It shares a conduit with others in a hot roof space. Does that matter? | 它和别的线同管穿过很热的吊顶，有影响吗？
    3: The load is a hundred metres away. What changes? | 负载在一百米以外，有什么不同？
- id: electrical-before-energising
  level: mid
  text: What tests do you carry out before energising a new installation? | 新装的线路送电之前，你要做哪些检测？
  scope: I mean low-voltage building wiring. Local certificate forms don't matter here. | 指建筑低压线路，不用说当地的验收表格。
  hints:
  - Think about what mistakes could be hidden in the walls. | 想想墙里可能藏着哪些错误。
  - A wire may be broken, nicked or swapped. How do you catch each? | 线可能断了、破皮了或者接反了，分别怎么查出来？
  essential:
  - Test the continuity of the protective conductors. | 测试保护接地线的连续性。
  - Test the insulation resistance between conductors and to earth. | 测量线间和对地的绝缘电阻。
  further:
  - Confirm the polarity, with switches in the live conductor. | 核对极性，确认开关接在火线上。
  misconceptions:
    2: If nothing trips at switch-on, the installation has passed. | 合闸不跳就说明线路合格。
  answer: After a visual inspection, I test the continuity of the protective conductors. With sensitive equipment disconnected, I test the insulation resistance between conductors and to earth. I confirm the polarity, with switches in the live conductor. Only then do I energise it, test the protective devices and record the results. | 外观检查之后，我先测试保护接地线的连续性。断开电子设备，测量线间和对地的绝缘电阻。再核对极性，确认开关接在火线上。都合格才送电，然后试验保护装置并做好记录。
  follow_ups:
    1: How do you know that the furthest socket is really earthed? | 你怎么知道最远的那个插座真的接了地？
    3: A lamp works, but its holder is live when switched off. What was missed? | 灯能亮，可关灯后灯座还带电，是漏查了什么？
- id: electrical-motor-hums
  level: mid
  text: A three-phase motor hums but will not start. What do you check? | 三相电机嗡嗡响却转不起来，你查什么？
  scope: It is an induction motor started by a contactor, and it ran yesterday. | 是接触器直接启动的异步电机，昨天还正常。
  hints:
  - The cause may be electrical or mechanical. | 原因可能在电气，也可能在机械。
  - Some power is clearly arriving. Is all of it? And could it turn if it were? | 显然有电过来，但来全了吗？就算来全了，它转得动吗？
  essential:
  - Check for a lost phase at the fuses, contactor and terminals. | 检查熔断器、接触器和接线端是否缺相。
  - With the power locked off, check whether the shaft or load is jammed. | 断电上锁后，检查转轴或负载是否卡死。
  further:
  - Compare the resistance of the three windings. | 比较三相绕组的电阻是否平衡。
  misconceptions:
    1: It is harmless to leave it humming until it starts. | 让它一直通电嗡嗡响，等它转起来也没关系。
  answer: I switch it off at once so that it does not burn out, then isolate it and prove it dead. I check for a lost phase at the fuses, contactor and terminals. With the power locked off, I check whether the shaft or load is jammed. Then I compare the resistance of the three windings and test their insulation. | 我会马上停机，免得烧电机，断电验电后再动手。先检查熔断器、接触器和接线端是否缺相。断电上锁后，盘车检查转轴或负载是否卡死。再比较三相绕组的电阻是否平衡，并测绝缘。
  follow_ups:
    2: The supply is perfect. What else could it be? | 电源完全正常，还可能是什么原因？
    3: How would you check the motor itself? | 电机本身你怎么检查？
- id: electrical-start-stop
  level: mid
  text: How does a start-stop circuit keep a motor running after you release the start button? | 启停控制电路里，松开启动按钮后电机为什么还能继续转？
  scope: I mean the classic circuit with push buttons and a contactor. | 指用按钮和接触器组成的典型电路。
  hints:
  - Something else must take over the button's job. | 一定有别的东西接替了按钮的作用。
  - The contactor has more than its main contacts. How could it feed itself? | 接触器不只有主触点，它怎样才能给自己供电？
  essential:
  - A normally open auxiliary contact in parallel with the start button holds the coil in. | 与启动按钮并联的常开辅助触点使线圈保持通电，形成自锁。
  - The normally closed stop button is in series and breaks the coil circuit. | 常闭的停止按钮串联在回路中，按下就切断线圈。
  further:
  - After a power cut, the motor does not restart by itself. | 停电后再来电，电机不会自行启动。
  misconceptions:
    2: The stop button is wired in parallel with the start button. | 停止按钮是和启动按钮并联的。
  answer: Pressing start energises the contactor. A normally open auxiliary contact in parallel with the start button then closes and holds the coil in. The normally closed stop button is in series and breaks the coil circuit. After a power cut the motor does not restart by itself, because the contactor has dropped out. | 按下启动按钮，接触器吸合。与启动按钮并联的常开辅助触点闭合，使线圈保持通电，形成自锁。常闭的停止按钮串联在回路中，按下就切断线圈。停电时接触器释放，所以再来电，电机不会自行启动。
  follow_ups:
    2: How is the other button wired? | 另一个按钮是怎么接的？
    3: Why is this safer than a plain switch? | 这比用一个普通开关安全在哪里？
- id: electrical-maintenance-plan
  level: senior
  text: How would you set up preventive maintenance for a factory's electrical distribution? | 让你给一家工厂的配电系统建立预防性维护制度，你怎么做？
  scope: So far things have only been fixed when they broke. Shutdown time is scarce. | 以前都是坏了才修，能停电的时间很少。
  hints:
  - You cannot give everything equal attention. | 不可能对所有设备平均用力。
  - Which faults give warning while running, and which can only be found with the power off? | 哪些故障运行中就有征兆？哪些只有停电才查得到？
  essential:
  - List the equipment and rank it by the consequences of failure. | 建立设备台账，按故障后果排出优先级。
  - Use thermal imaging under load to find hot connections. | 在带负载时用红外测温查找发热的接点。
  further:
  - Clean and test breakers and insulation during planned shutdowns. | 利用计划停电清扫设备，试验断路器和绝缘。
  - Record the readings and act on trends. | 记录检测数据，根据变化趋势提前处理。
  misconceptions:
    3: A breaker that has never tripped needs no testing. | 从没跳过闸的断路器不需要试验。
  answer: I list the equipment and rank it by the consequences of failure. Without stopping production, I use thermal imaging under load to find hot connections. During planned shutdowns we clean and test breakers and insulation. I record the readings and act on trends, so that parts are replaced before they fail. | 我先建立设备台账，按故障后果排出优先级。平时不停产，在带负载时用红外测温查找发热的接点。利用计划停电清扫设备，试验断路器和绝缘。记录检测数据，根据变化趋势提前处理，不等它坏。
  follow_ups:
    2: What can you learn without switching anything off? | 不停电的情况下，你能查出什么？
    4: A result passes but is worse every year. How would you notice? | 某项数据合格但逐年变差，你怎么发现？
