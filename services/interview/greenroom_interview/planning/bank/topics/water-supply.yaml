provenance: model-written
name: Water supply and heaters | 给水与热水
areas: [plumbing]
terms: [plumbing, pipework, copper pipe, pex, ppr, water heater, water heaters, backflow, faucets, water supply, 给水, 水管, 热水器, 热熔, 水龙头, 管道试压]
questions:
- id: plumbing-burst-pipe
  level: junior
  text: You arrive at a home where a burst pipe is flooding the kitchen. What do you do first? | 你上门时水管已经爆了，厨房正在淹水，你先做什么？
  scope: It is a cold supply pipe in an occupied home. I mean the first few minutes. | 是住户家里的冷水管，只说最初几分钟的处理。
  hints:
  - Think about what makes the damage worse every second. | 想想是什么让损失每一秒都在扩大。
  - The floor is wet and there are sockets nearby. What has to happen before any repair? | 地上全是水，旁边还有插座，动手修之前必须先做什么？
  essential:
  - Shut off the water at the main valve. | 先关闭进水总阀。
  - Cut the power safely if water is near anything electrical. | 水靠近电器或线路时，要在确保安全的前提下断电。
  further:
  - Open the lowest taps to drain the pipes. | 打开最低处的水龙头，排空管内余水。
  misconceptions:
    1: Wrapping tape round the burst will hold it with the water on. | 不用关水，用胶带缠住破口就能止住。
  answer: I shut off the water at the main valve straight away. If water is near anything electrical, I cut the power safely, from a dry place. Then I open the lowest taps to drain the pipes. Once the flow has stopped, I mop up and look at what needs replacing. | 我会先关闭进水总阀。如果水靠近电器或线路，就站在干燥处，在确保安全的前提下断电。然后打开最低处的水龙头，排空管内余水。水止住以后再清理积水，看哪一段需要更换。
  follow_ups:
    2: The water is spreading under the fridge and dishwasher. What worries you? | 水已经流到冰箱和洗碗机下面了，你担心什么？
    3: The supply is off but the split is still running. What now? | 水已经关了，破口还在流水，怎么办？
- id: plumbing-running-toilet
  level: junior
  text: A toilet keeps running long after it is flushed. How do you find the cause? | 马桶冲完以后一直流水，你怎么查原因？
  scope: It is an ordinary toilet with a gravity tank. | 是带水箱的普通马桶。
  hints:
  - Take the lid off and watch. | 打开水箱盖观察一下。
  - There are two ways for water to get from the tank to the bowl. How do you tell them apart? | 水从水箱流进便池有两条路，怎么区分是哪一条？
  essential:
  - A worn flush valve seal lets water leak into the bowl. | 排水阀密封圈老化会让水漏进便池。
  - A faulty fill valve or high float sends water down the overflow. | 进水阀失灵或浮球过高会让水从溢流管流走。
  further:
  - Dye in the tank reveals a slow leak into the bowl. | 往水箱里滴色素可以查出缓慢的渗漏。
  misconceptions:
    1: A running toilet means that the drain is blocked. | 马桶一直流水说明下水道堵了。
  answer: I lift the lid and look at the level. A faulty fill valve or a high float sends water down the overflow. If the level is normal, a worn flush valve seal is probably letting water leak into the bowl. A little dye in the tank reveals a slow leak into the bowl. | 我先打开水箱看水位。进水阀失灵或浮球过高，会让水从溢流管流走。如果水位正常，多半是排水阀密封圈老化，让水漏进了便池。拿不准时往水箱里滴点色素，就可以查出缓慢的渗漏。
  follow_ups:
    2: The level in the tank is unusually high. What does that tell you? | 水箱水位明显偏高，说明什么？
    3: How would you prove a leak that is too slow to see? | 漏得很慢、肉眼看不出来，你怎么确认？
- id: plumbing-pressure-test
  level: junior
  text: How do you check new water pipes before they are closed in behind a wall? | 新装的水管在封墙之前，你怎么验收？
  scope: I mean supply pipes in a home. I don't need the figures from any one code. | 指住宅的给水管，不用报具体规范里的数值。
  hints:
  - A quick look is not enough here. | 光看一眼是不够的。
  - How could you make a weak joint show itself today rather than next year? | 怎样让有问题的接头今天就暴露，而不是等到明年？
  essential:
  - Test the pipes above working pressure for the specified time. | 用高于工作压力的压力试压，并保压到规定时间。
  - Watch the gauge for a drop and inspect every joint. | 观察压力表是否掉压，并逐个检查接头。
  further:
  - Bleed out the air before a water pressure test. | 水压试验前要排净管内空气。
  misconceptions:
    1: Running a tap for a minute proves that the joints are sound. | 开水龙头放一分钟水不漏，就说明接头没问题。
  answer: I cap the outlets and fill the system slowly. I bleed out the air before the water pressure test. Then I test the pipes above working pressure for the specified time. I watch the gauge for a drop and inspect every joint. I record the result before anyone closes the wall. | 我先封堵各出水口，缓慢注水。水压试验前排净管内空气。然后用高于工作压力的压力试压，保压到规定时间。期间观察压力表是否掉压，并逐个检查接头。记录结果以后才允许封墙。
  follow_ups:
    2: How do you know that it has passed? | 你凭什么判断合格了？
    3: What could make the reading unreliable as you fill the system? | 注水时有什么会导致读数不准？
- id: plumbing-low-pressure
  level: mid
  text: A customer complains of weak water flow. How do you track down the cause? | 客户说家里水很小，你怎么排查？
  scope: It is a home on mains water, and the flow used to be fine. | 是接市政自来水的住宅，以前水量正常。
  hints:
  - Narrow it down before taking anything apart. | 先缩小范围，再动手拆。
  - What would it tell you if only the kitchen were affected? And if the neighbours were too? | 如果只有厨房水小说明什么？如果邻居家也小呢？
  essential:
  - Find out whether it affects one outlet or the whole property. | 先确认是单个出水点水小，还是全屋都小。
  - At a single outlet, look for a clogged aerator or cartridge. | 单个出水点水小，要查起泡器或阀芯是否堵塞。
  further:
  - For the whole property, check the main valve and any pressure reducing valve. | 全屋水小，要检查总阀和减压阀。
  - Measure the pressure with taps closed and with water running. | 分别测量不放水时和放水时的压力。
  misconceptions:
    1: Weak flow always calls for a booster pump. | 水小就一定要加增压泵。
  answer: First I find out whether it affects one outlet or the whole property. At a single outlet, I look for a clogged aerator or cartridge. For the whole property, I check the main valve and any pressure reducing valve. I measure the pressure with taps closed and with water running, because a big drop points to a restriction. | 我先确认是单个出水点水小，还是全屋都小。单个出水点水小，就查起泡器或阀芯是否堵塞。全屋水小，就检查总阀和减压阀。再分别测量不放水时和放水时的压力，一放水就掉得厉害，说明管路有堵塞。
  follow_ups:
    3: Every tap in the house is weak. Where do you look? | 家里每个龙头都水小，你查哪里？
    4: How do you tell a poor supply from a restricted pipe? | 怎么区分是供水压力低还是管子不通畅？
- id: plumbing-backflow
  level: mid
  text: How do you stop dirty water from getting back into the drinking water supply? | 怎样防止脏水倒流进饮用水管道？
  scope: Give me the principle for any building, without quoting a code. | 讲通用原理就行，不用背规范。
  hints:
  - Water does not always move the way you intended. | 水不一定总按你设想的方向流。
  - A hose lies in a bucket of chemicals when the street main bursts. What happens? | 软管泡在药水桶里，这时市政主管爆了，会发生什么？
  essential:
  - Backflow happens when supply pressure drops or downstream pressure exceeds it. | 供水压力下降或下游压力更高时就会发生倒流。
  - An air gap physically separates the outlet from dirty water. | 空气间隙能把出水口和脏水物理隔开。
  further:
  - Choose a backflow preventer to match the level of hazard. | 要按污染危害程度选用防倒流装置。
  misconceptions:
    1: Mains pressure makes backflow impossible. | 自来水有压力，所以不可能倒流。
  answer: Backflow happens when the supply pressure drops or the downstream pressure exceeds it, so I look for cross connections first. The surest protection is an air gap, which physically separates the outlet from dirty water. Where that is impractical, I choose a backflow preventer to match the level of hazard and have it tested. | 供水压力下降或下游压力更高时就会发生倒流，所以我先排查有没有交叉连接。最可靠的是空气间隙，它能把出水口和脏水物理隔开。做不到的地方，就按污染危害程度选用防倒流装置，并定期检测。
  follow_ups:
    2: What protection works with no moving parts at all? | 有没有不靠任何活动部件的防护办法？
    3: Would you protect a garden tap and a chemical tank in the same way? | 花园水龙头和化学药剂罐，防护做法一样吗？
- id: plumbing-relief-valve
  level: mid
  text: The relief valve on a storage water heater keeps dripping. What do you make of that? | 储水式热水器的安全阀老是滴水，你怎么看？
  scope: It is a pressurised tank in a home, and the owner just wants the drip stopped. | 是家用承压式热水器，业主只想让它别再滴。
  hints:
  - Ask yourself why that valve is there. | 先想想这个阀是干什么用的。
  - It drips mostly during heating. What is happening inside the tank then? | 主要是加热时滴水，这时内胆里发生了什么？
  essential:
  - Never cap the relief valve, because the tank could burst. | 绝不能堵住安全阀，否则内胆可能爆裂。
  - Water expands as it heats, which raises the pressure in a closed system. | 水加热后膨胀，会使封闭系统的压力升高。
  further:
  - Check the supply pressure, thermostat and any expansion vessel before replacing the valve. | 换阀之前先检查进水压力、温控器以及膨胀罐。
  misconceptions:
    1: Plugging the outlet is a safe way to stop the drip. | 把泄水口堵上就行，没有危险。
  answer: The valve may simply be doing its job. Water expands as it heats, which raises the pressure in a closed system. So I check the supply pressure, the thermostat and any expansion vessel before replacing the valve. I never cap the relief valve, because the tank could burst. | 这个阀可能只是在正常泄压。水加热后膨胀，会使封闭系统的压力升高。所以换阀之前，我先检查进水压力、温控器以及膨胀罐。绝不能堵住安全阀，否则内胆可能爆裂。
  follow_ups:
    1: The owner asks you to put a plug in it. What do you say? | 业主让你拿个堵头堵上，你怎么说？
    3: A new valve drips too. What was missed? | 换了新阀还滴，是漏查了什么？
- id: plumbing-repipe-occupied
  level: senior
  text: How would you plan replacing the water pipes in an apartment block while people still live there? | 一栋住着人的公寓楼要整体更换给水管，你怎么安排？
  scope: You lead the crew, and the job will take several weeks. | 你是带班的，工期有好几周。
  hints:
  - Think of it from a resident's side as well as yours. | 既从施工方想，也从住户的角度想。
  - The drawings are old, and nobody can go a week without water. What follows? | 图纸很旧，住户也不可能一周不用水，这意味着什么？
  essential:
  - Survey the existing pipes and prove that the isolation valves work. | 先勘查现有管路，确认各阀门能关严。
  - Work in sections so that each shutdown is short. | 分段施工，尽量缩短每次停水时间。
  further:
  - Tell residents in advance when the water will be off. | 提前通知住户停水时间。
  - Pressure test, flush and disinfect each section before use. | 每段投用前都要试压、冲洗和消毒。
  misconceptions:
    4: New pipe is clean, so it needs no flushing. | 新管子是干净的，不用冲洗。
  answer: I survey the existing pipes and prove that the isolation valves work. Then we work in sections, one riser at a time, so that each shutdown is short. I tell residents in advance when the water will be off, and arrange a temporary supply if needed. We pressure test, flush and disinfect each section before use. | 我先勘查现有管路，确认各阀门能关严。然后按立管分段施工，尽量缩短每次停水时间。提前通知住户停水时间，必要时接临时用水。每段投用前都要试压、冲洗和消毒。
  follow_ups:
    1: What do you need to know before the first cut? | 切第一刀之前，你必须弄清什么？
    4: What happens before anyone drinks from the new pipes? | 住户喝上新管道的水之前，还要做什么？
