provenance: model-written
name: Heating and ventilation | 供暖与通风
areas: [hvac]
terms: [hvac, furnaces, boilers, heat pumps, ductwork, ventilation, air handlers, radiators, thermostats, 暖通, 供暖, 采暖, 热泵, 风管, 新风, 风机盘管, 锅炉, 地暖]
questions:
- id: hvac-maintenance-visit
  level: junior
  text: What do you do on a routine maintenance visit to a heating and cooling unit? | 给一台冷暖空调做例行保养，你会做哪些事？
  scope: Take a small electric system with no reported fault. | 以没有报修故障的小型机组为例。
  hints:
  - Think about what gets dirty and what works loose. | 想想什么会变脏，什么会松动。
  - Air, water and electricity all pass through it. And how do you prove that it performs? | 风、水、电都要经过它，最后怎么证明它工作正常？
  essential:
  - Clean or replace the filters and clean the coils. | 清洗或更换滤网，清洁换热器。
  - With the power off, check the electrical connections, fans and drain. | 断电后检查电气接线、风机和排水。
  further:
  - Run it and record the air temperature difference and current. | 开机运行，记录进出风温差和电流。
  misconceptions:
    3: Every service should include adding refrigerant. | 每次保养都应该加一点制冷剂。
  answer: I ask whether anything has changed, then isolate it. I clean or replace the filters and clean the coils. With the power off, I check the electrical connections, fans and drain. Finally I run it and record the air temperature difference and current, to compare with the last visit. | 我先问问使用情况，然后断电。清洗或更换滤网，清洁换热器。断电后检查电气接线、风机和排水。最后开机运行，记录进出风温差和电流，和上一次对比。
  follow_ups:
    2: What do you inspect while the covers are off? | 外壳拆开以后，你会检查什么？
    3: What figures go on your service sheet? | 保养单上你会记哪些数据？
- id: hvac-heat-pump
  level: junior
  text: How can a heat pump warm a house when it is cold outside? | 外面那么冷，热泵为什么还能给屋里供热？
  scope: Explain an air source heat pump as you would to a customer. | 像对客户那样解释空气源热泵就行。
  hints:
  - Cold is relative. | 冷是相对的。
  - What if the outdoor coil were colder still than the air? And what would form on it? | 如果室外盘管比空气还冷会怎样？它上面又会结什么？
  essential:
  - It moves heat from outdoor air, using refrigerant that is colder than that air. | 它用比室外空气更冷的制冷剂吸热，再把热量搬进室内。
  - It delivers more heat than the electricity it uses. | 它提供的热量比消耗的电能多。
  further:
  - The outdoor coil frosts up and needs regular defrosting. | 室外盘管会结霜，需要定期化霜。
  misconceptions:
    1: Air below freezing contains no usable heat. | 零度以下的空气里没有热量可用。
  answer: Even cold air holds heat. The pump moves heat from outdoor air, using refrigerant that is colder than that air. Because it moves heat rather than making it, it delivers more heat than the electricity it uses. In cold, damp weather the outdoor coil frosts up and needs regular defrosting. | 冷空气里也有热量。热泵用比室外空气更冷的制冷剂吸热，再把热量搬进室内。因为是搬运热量，它提供的热量比消耗的电能多。天气湿冷时室外盘管会结霜，需要定期化霜。
  follow_ups:
    2: Why is it cheaper to run than an electric heater? | 它为什么比电暖器省电？
    3: The customer sees it pause and give off steam. What is that? | 客户看到它停了一会儿还冒白气，是怎么回事？
- id: hvac-cold-radiator
  level: junior
  text: One radiator stays cold while the rest are hot. What do you check? | 别的暖气片都热，就一组不热，你查什么？
  scope: It is a hot water heating system in a home. | 是住宅的热水采暖系统。
  hints:
  - The heat source is clearly working. | 热源显然没问题。
  - Feel it. What would a cold top mean, or a cold bottom, or cold all over? | 摸一摸，上面凉、下面凉、整组都凉，各说明什么？
  essential:
  - Check that its valves are open and not stuck. | 检查这组暖气片的阀门是否打开、有没有卡住。
  - Bleed it, because trapped air leaves the top cold. | 给它排气，因为积气会使上部不热。
  further:
  - Look for sludge or poor balancing that starves it of flow. | 查看是否因积垢或水力失衡导致流量不足。
  misconceptions:
    1: One cold radiator means that the boiler is too small. | 有一组暖气片不热，说明锅炉功率太小。
  answer: I check that its valves are open and not stuck. I bleed it, because trapped air leaves the top cold, and then recheck the system pressure. If it is still cool, I look for sludge or poor balancing that starves it of flow, especially at the end of the run. | 我先检查这组暖气片的阀门是否打开、有没有卡住。再给它排气，因为积气会使上部不热，排完看一下系统压力。还不热，就查看是否因积垢或水力失衡导致流量不足，末端尤其常见。
  follow_ups:
    2: It is warm only along the bottom. What is that? | 只有下半截是热的，是什么原因？
    3: It heats up only when the others are turned off. Why? | 把别的都关掉它才热，为什么？
- id: hvac-carbon-monoxide
  level: mid
  text: A family gets headaches whenever their gas heating runs. What do you do? | 一家人说一开燃气采暖就头疼，你怎么处理？
  scope: You have just arrived, and the appliance is running. | 你刚进门，设备正在运行。
  hints:
  - People come before diagnosis. | 先顾人，再查设备。
  - What can a burner make that nobody can smell, and why might it stay indoors? | 燃烧会产生什么闻不到的东西？它为什么会留在屋里？
  essential:
  - Suspect carbon monoxide, shut the appliance off and get everyone into fresh air. | 怀疑一氧化碳中毒，立即关闭设备，让所有人到空气新鲜处。
  - Get urgent medical help for anyone with symptoms. | 有症状的人要马上就医。
  further:
  - Check the flue, air supply and combustion before it is used again. | 重新使用前要检查烟道、进风和燃烧状况。
  misconceptions:
    1: You would smell carbon monoxide if it were there. | 有一氧化碳的话一定闻得出来。
  answer: I suspect carbon monoxide, shut the appliance off and get everyone into fresh air. I get urgent medical help for anyone with symptoms. Once the air tests safe, I check the flue, air supply and combustion before it is used again. It stays off and labelled until it is repaired. | 我会怀疑一氧化碳中毒，立即关闭设备，让所有人到空气新鲜处。有症状的人要马上就医。确认室内安全后，重新使用前要检查烟道、进风和燃烧状况。没修好就挂牌停用。
  follow_ups:
    2: They say that they feel better outside. Is that the end of it for them? | 他们说出来以后好多了，这样就没事了吗？
    3: What must you establish before relighting it? | 重新点火之前，你必须查清什么？
- id: hvac-uneven-air
  level: mid
  text: Some rooms on a ducted system get hardly any air. How do you find out why? | 风管系统里有几个房间几乎没风，你怎么查？
  scope: It is a small office, and the fan is running. | 是个小办公区，风机在正常运转。
  hints:
  - Get numbers before changing anything. | 先拿到数据，再动手调。
  - Air can be blocked, lost on the way, or taken by an easier route. | 风可能被挡住、半路漏掉，或者被好走的支路抢走。
  essential:
  - Measure the airflow at the outlets and the static pressure. | 测量各风口的风量和系统静压。
  - Look for closed dampers, dirty filters and crushed or leaking ducts. | 查找关闭的风阀、脏堵的滤网以及压扁或漏风的风管。
  further:
  - Balance the branches with their dampers. | 用各支路的风阀做风量平衡。
  misconceptions:
    2: A bigger fan is the cure for any airflow problem. | 风小的问题，换大风机都能解决。
  answer: I measure the airflow at the outlets and the static pressure, and compare them with the design. I look for closed dampers, dirty filters and crushed or leaking ducts, and check the return path. Once the faults are fixed, I balance the branches with their dampers and measure again. | 我先测量各风口的风量和系统静压，和设计值对比。再查找关闭的风阀、脏堵的滤网以及压扁或漏风的风管，回风也要看。故障排除后，用各支路的风阀做风量平衡，再复测。
  follow_ups:
    1: What would you measure? | 你会测哪些数据？
    3: Nothing is broken, but the nearest rooms get most of it. What then? | 什么都没坏，只是近处的房间风特别大，怎么办？
- id: hvac-stuffy-room
  level: mid
  text: A meeting room is cool enough but feels stuffy by the afternoon. What is wrong? | 会议室温度够低，可一到下午就觉得闷，是什么问题？
  scope: It has its own air conditioner and is full most of the day. | 房间有单独的空调，几乎整天坐满人。
  hints:
  - Temperature is not all that people change in a room. | 人待在屋里，改变的不只是温度。
  - Where does the air from that unit come from, and what reading would prove your idea? | 空调吹出的风是从哪里来的？测什么能证实你的判断？
  essential:
  - The room is not getting enough outdoor air for its occupants. | 按室内人数来看，新风量不够。
  - A high carbon dioxide reading confirms poor ventilation. | 二氧化碳浓度偏高可以证实通风不足。
  further:
  - Check the fresh air damper, fan and filters, and increase the supply. | 检查新风阀、风机和滤网，加大新风量。
  misconceptions:
    1: An ordinary split air conditioner brings in fresh air. | 普通分体空调会把室外的新鲜空气送进来。
  answer: The room is probably not getting enough outdoor air for its occupants, since the air conditioner only recirculates. I log it over a day, and a high carbon dioxide reading confirms poor ventilation. Then I check the fresh air damper, fan and filters, and increase the supply. | 空调只是让室内空气循环，按室内人数来看，多半是新风量不够。我会连续测一天，二氧化碳浓度偏高就可以证实通风不足。然后检查新风阀、风机和滤网，加大新风量。
  follow_ups:
    2: How would you prove it to the building manager? | 你怎么向物业证明这一点？
    3: What equipment would you go and look at? | 你会去看哪些设备？
- id: hvac-sizing
  level: senior
  text: A client wants the biggest air conditioner available, just to be safe. How do you advise them? | 客户想装最大的空调，说大一点保险，你怎么建议？
  scope: You are specifying a replacement for a building in a humid climate. | 是给潮湿地区的一栋房子做换机方案。
  hints:
  - Too much has its own costs. | 选大了也有代价。
  - What happens when it reaches temperature in five minutes? And what should the choice rest on? | 五分钟就到温停机会怎样？选型应该依据什么？
  essential:
  - Size it from a calculation of the building's heat load. | 要根据建筑的负荷计算来选型。
  - An oversized unit cycles on and off, wasting energy and wearing out. | 机组过大会频繁启停，既费电又伤设备。
  further:
  - Short runs remove too little humidity. | 运行时间太短，除湿就不充分。
  misconceptions:
    2: A bigger unit always gives better comfort. | 空调越大一定越舒服。
  answer: I size it from a calculation of the building's heat load, covering insulation, windows, people and climate. I explain that an oversized unit cycles on and off, wasting energy and wearing out. Short runs also remove too little humidity, so the rooms feel clammy. For varying loads I suggest variable capacity. | 我会根据建筑的负荷计算来选型，把保温、窗户、人数和气候都算进去。机组过大会频繁启停，既费电又伤设备。运行时间太短，除湿就不充分，屋里又冷又潮。负荷变化大的话，我建议用变频机。
  follow_ups:
    1: How do you arrive at the right size? | 合适的容量你是怎么定出来的？
    3: Why might the rooms feel cold and clammy? | 为什么屋里可能又冷又潮？
