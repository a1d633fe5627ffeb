provenance: model-written
name: Refrigeration and air conditioning | 制冷与空调
areas: [hvac]
terms: [refrigeration, refrigerant, air conditioning, chillers, condenser, evaporator, superheat, epa 608, f gas, 制冷, 制冷剂, 空调, 压缩机, 冷库, 冷水机组, 多联机]
questions:
- id: hvac-cycle
  level: junior
  text: How does the refrigeration cycle work? | 说说制冷循环的工作原理。
  scope: I mean the ordinary vapour compression cycle in an air conditioner. | 指空调里常见的蒸气压缩式循环。
  hints:
  - Follow the refrigerant once around. | 跟着制冷剂走一圈。
  - There are four main parts. Where does heat go in, and where does it come out? | 一共四大部件，热量从哪里进、从哪里出？
  essential:
  - Refrigerant absorbs heat as it boils in the evaporator. | 制冷剂在蒸发器里蒸发吸热。
  - The compressor raises the vapour's pressure and temperature. | 压缩机提高气态制冷剂的压力和温度。
  - Refrigerant gives off heat as it turns to liquid in the condenser. | 制冷剂在冷凝器里放热变成液体。
  further:
  - The expansion device drops the pressure before the evaporator. | 节流装置在蒸发器之前降低压力。
  misconceptions:
    1: Refrigerant is used up as the system runs. | 制冷剂会随着运行不断被消耗掉。
  answer: The system moves heat from inside to outside. Refrigerant absorbs heat as it boils in the evaporator. The compressor raises the vapour's pressure and temperature. The refrigerant gives off heat as it turns to liquid in the condenser. Then the expansion device drops the pressure before the evaporator, and it starts again. | 制冷就是把热量从室内搬到室外。制冷剂在蒸发器里蒸发吸热。压缩机提高气态制冷剂的压力和温度。制冷剂在冷凝器里放热变成液体。节流装置在蒸发器之前降低压力，如此循环。
  follow_ups:
    3: What is happening in the outdoor coil? | 室外机的盘管里发生了什么？
    4: How does warm liquid become cold again? | 温热的液体是怎么重新变冷的？
- id: hvac-evacuation
  level: junior
  text: Why do you pull a vacuum on a system before letting refrigerant in? | 充注制冷剂之前，为什么要抽真空？
  scope: Take a new split system whose pipes have just been connected. | 以刚接好管路的新分体机为例。
  hints:
  - Think about what is in those pipes now. | 想想现在管子里有什么。
  - Two things in there don't belong. What harm does each do? | 里面有两样不该有的东西，各有什么危害？
  essential:
  - A vacuum removes air, which would raise the condensing pressure. | 抽真空能排除空气，否则冷凝压力会升高。
  - It removes moisture, which can freeze or form acid. | 抽真空能去除水分，否则会冰堵或生成酸。
  further:
  - Confirm with a gauge that the vacuum holds with the pump isolated. | 关阀停泵后，要用真空计确认真空度能保持。
  misconceptions:
    1: Purging with a puff of refrigerant is as good as a vacuum. | 用制冷剂顶一下排空，和抽真空效果一样。
  answer: The vacuum removes air, which would raise the condensing pressure and waste power. It also removes moisture, which can freeze or form acid that ruins the compressor. I confirm with a gauge that the vacuum holds with the pump isolated, since a rise means a leak or remaining moisture. | 抽真空能排除空气，否则冷凝压力会升高，更费电。还能去除水分，否则会冰堵或生成酸，损坏压缩机。关阀停泵后，要用真空计确认真空度能保持，回升就说明有漏点或还有水分。
  follow_ups:
    2: Why does it matter more on a rainy day? | 为什么下雨天安装更要重视这一步？
    3: How do you know when you have finished? | 你怎么判断已经抽好了？
- id: hvac-water-drip
  level: junior
  text: Water is dripping from an indoor air conditioning unit. What do you check? | 空调室内机往下滴水，你查什么？
  scope: It is a wall-mounted unit running in cooling mode. | 是正在制冷的壁挂机。
  hints:
  - Some water is normal. Where should it go? | 有水是正常的，它本该流到哪里去？
  - Follow its way out, and then think about what else gets cold enough to sweat. | 顺着它的去路查，再想想还有哪里会冷到结露。
  essential:
  - Check for a blocked condensate drain or tray. | 检查冷凝水管和接水盘是否堵塞。
  - Check that the unit is level and the drain runs downhill. | 检查内机是否装平，排水管有没有顺坡。
  further:
  - Look for an iced coil or missing pipe insulation. | 查看蒸发器是否结冰、管路保温是否破损。
  misconceptions:
    1: The dripping liquid is leaking refrigerant. | 滴下来的液体是漏出来的制冷剂。
  answer: It is condensate that is not getting away. I check for a blocked condensate drain or tray, which is the usual cause. I check that the unit is level and the drain runs downhill. I also look for an iced coil or missing pipe insulation, then pour water through to test. | 这是冷凝水没排出去。我先检查冷凝水管和接水盘是否堵塞，这最常见。再检查内机是否装平，排水管有没有顺坡。还要查看蒸发器是否结冰、管路保温是否破损，最后倒水试排。
  follow_ups:
    2: It has dripped since the day it was fitted. What does that suggest? | 从装好那天起就滴水，说明什么？
    3: The drain runs freely. Where else could water come from? | 排水很通畅，水还可能从哪里来？
- id: hvac-superheat
  level: mid
  text: What do superheat and subcooling tell you about a system? | 过热度和过冷度能告诉你系统的什么情况？
  scope: I mean readings taken on a running system during service. | 指检修时在运行中的系统上测到的数据。
  hints:
  - Each compares a pipe temperature with something. | 两者都是拿管温和某个温度作比较。
  - One protects the compressor and one shows how much liquid you have. What if both are off? | 一个关系到压缩机的安全，一个反映液体够不够，两个都不对时说明什么？
  essential:
  - Superheat is how far the suction vapour is above its saturation temperature. | 过热度是回气温度高出饱和温度的数值。
  - Subcooling is how far the liquid is below its saturation temperature. | 过冷度是液体温度低于饱和温度的数值。
  further:
  - High superheat with low subcooling suggests too little refrigerant. | 过热度高而过冷度低，多半是制冷剂不足。
  - Very low superheat risks liquid reaching the compressor. | 过热度太低，液体可能进入压缩机。
  misconceptions:
    3: Suction pressure alone shows whether the charge is right. | 只看低压压力就能判断制冷剂够不够。
  answer: Superheat is how far the suction vapour is above its saturation temperature. Subcooling is how far the liquid is below its saturation temperature. High superheat with low subcooling suggests too little refrigerant. Very low superheat risks liquid reaching the compressor. I compare both with the maker's figures. | 过热度是回气温度高出饱和温度的数值。过冷度是液体温度低于饱和温度的数值。过热度高而过冷度低，多半是制冷剂不足。过热度太低，液体可能进入压缩机。两个数都要和厂家的标准对照。
  follow_ups:
    3: What would the two readings look like after a leak? | 系统漏过以后，这两个数会是什么样？
    4: Which reading would make you fear for the compressor? | 什么样的读数会让你担心压缩机？
- id: hvac-iced-coil
  level: mid
  text: An air conditioner's evaporator coil keeps icing up. What causes that? | 空调蒸发器老是结冰，是什么原因？
  scope: It is comfort cooling in warm weather, not a freezer. | 是热天里的普通空调，不是冷库。
  hints:
  - The coil is running colder than it should. | 盘管的温度比正常的低。
  - Either too little heat reaches it, or its pressure is too low for another reason. Which do you rule out first? | 要么是到达盘管的热量太少，要么是别的原因让压力过低，你先排除哪个？
  essential:
  - Poor airflow from a dirty filter, coil or weak fan causes icing. | 滤网、盘管脏或风机无力导致风量不足，会引起结冰。
  - Low refrigerant or a restriction lowers the evaporating temperature. | 制冷剂不足或管路堵塞会使蒸发温度过低。
  further:
  - Thaw the coil and fix the airflow before judging the charge. | 先化冰并解决风量问题，再判断制冷剂够不够。
  misconceptions:
    1: Ice on the coil shows that the unit is cooling well. | 蒸发器结冰说明制冷效果好。
  answer: Poor airflow from a dirty filter, a dirty coil or a weak fan causes icing most often. Low refrigerant or a restriction also lowers the evaporating temperature below freezing. I thaw the coil and fix the airflow before judging the charge, because readings on an iced coil mislead. | 最常见的是滤网、盘管脏或风机无力导致风量不足，引起结冰。制冷剂不足或管路堵塞也会使蒸发温度过低。我会先化冰并解决风量问题，再判断制冷剂够不够，带着冰测出的数据不准。
  follow_ups:
    2: Air is moving well. What else could it be? | 风量很正常，还可能是什么？
    3: Would you connect your gauges and add gas straight away? | 你会一上来就接表加氟吗？
- id: hvac-leak-repair
  level: mid
  text: A system needs more refrigerant every summer. What do you do about it? | 一台空调每年夏天都要加氟，你怎么处理？
  scope: The customer just asks for the usual top-up. | 客户只要求像往年一样加一点。
  hints:
  - Ask where it is going. | 想想制冷剂去哪里了。
  - How do you locate the spot, and what happens to the gas still inside? | 怎么找到那个位置？系统里剩下的制冷剂怎么办？
  essential:
  - A sealed system that loses refrigerant has a leak to find and repair. | 密闭系统少了制冷剂就是有泄漏，必须查漏修复。
  - Recover the refrigerant instead of venting it. | 制冷剂要回收，不能直接排放。
  further:
  - Pressure test with dry nitrogen, evacuate and recharge by weight. | 用干燥氮气保压，抽真空后称重充注。
  misconceptions:
    3: Oxygen is fine for pressure testing. | 可以用氧气给系统打压试漏。
  answer: A sealed system that loses refrigerant has a leak to find and repair, so I look with a detector and bubble solution. Before opening it, I recover the refrigerant instead of venting it. After the repair I pressure test with dry nitrogen, evacuate and recharge by weight. | 密闭系统少了制冷剂就是有泄漏，必须查漏修复，我会用检漏仪和肥皂水找漏点。拆修之前制冷剂要回收，不能直接排放。修好后用干燥氮气保压，抽真空后称重充注。
  follow_ups:
    2: What happens to the remaining charge before you braze? | 动焊之前，剩下的制冷剂怎么处理？
    3: The joint is remade. What steps remain? | 漏点补好了，后面还有哪些步骤？
- id: hvac-repeat-compressor
  level: senior
  text: A cold room has lost its second compressor in a year. What do you do before fitting a third? | 一个冷库一年里烧了两台压缩机，装第三台之前你要做什么？
  scope: You are the senior technician sent to stop it from happening again. | 你是被派去彻底解决问题的资深技师。
  hints:
  - Compressors seldom die of their own accord. | 压缩机很少是自己坏的。
  - What can the dead one tell you, and what has it left behind in the pipes? | 坏的那台能告诉你什么？它在管路里留下了什么？
  essential:
  - Examine the failed compressor and its oil to find how it failed. | 检查损坏的压缩机和冷冻油，判断损坏方式。
  - Correct the cause, such as liquid floodback, poor oil return or a bad supply. | 消除根源，比如回液、回油不良或电源异常。
  further:
  - After a burnout, clean out the acid and fit new filter driers. | 电机烧毁后要清除系统里的酸，并更换干燥过滤器。
  misconceptions:
    2: Repeated failures just mean bad luck with compressors. | 连着坏只是运气差，碰上了质量不好的压缩机。
  answer: I examine the failed compressor and its oil to find how it failed. Then I correct the cause, such as liquid floodback, poor oil return or a bad supply. After a burnout, I clean out the acid and fit new filter driers. I log superheat and current through a full defrost cycle afterwards. | 我先检查损坏的压缩机和冷冻油，判断损坏方式。再消除根源，比如回液、回油不良或电源异常。电机烧毁后要清除系统里的酸，并更换干燥过滤器。装好后跟踪一个完整的化霜周期，记录过热度和电流。
  follow_ups:
    2: What in the rest of the system kills compressors? | 系统里哪些问题会毁掉压缩机？
    3: The oil is black and smells sharp. What does that add to the job? | 油发黑还有刺鼻味，要多做哪些事？
