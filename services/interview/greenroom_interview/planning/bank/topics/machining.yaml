provenance: model-written
name: Machining and workshop practice | 机加工与车间基本功
areas: [metalwork]
terms: [machining, cnc, lathe, lathes, milling, micrometers, calipers, g code, gd&t, 机加工, 数控, 车床, 铣床, 加工中心, 千分尺, 游标卡尺, 公差, machinist, machinists, 车工, 铣工, 钳工]
needs_mention: true
questions:
- id: machining-rotating-safety
  level: junior
  text: What safety rules do you follow at a lathe or drill press? | 操作车床或钻床，你会遵守哪些安全规矩？
  scope: I mean manual machines in an ordinary metal shop. | 指普通金工车间里的手动机床。
  hints:
  - Think about what a spindle can catch or throw. | 想想主轴会卷住什么、甩出什么。
  - Consider what you wear, what is left in the chuck, and how you clear chips. | 想想身上的穿戴、卡盘上留着的东西，还有怎么清铁屑。
  essential:
  - Wear no gloves or loose clothing near rotating parts. | 靠近旋转部件时不戴手套，衣袖要扎紧。
  - Clamp the work securely and remove the chuck key. | 工件要夹牢，卡盘扳手要取下。
  further:
  - Stop the machine before measuring or clearing chips. | 测量或清理铁屑之前先停机。
  misconceptions:
    1: Gloves make it safer to work at a spinning lathe. | 开车床时戴手套更安全。
  answer: I wear eye protection, but no gloves or loose clothing near rotating parts. I clamp the work securely and remove the chuck key before starting. I stop the machine before measuring or clearing chips, and I use a hook or brush rather than my fingers. | 我会戴护目镜，靠近旋转部件时不戴手套，衣袖要扎紧。开机前工件要夹牢，卡盘扳手要取下。测量或清理铁屑之前先停机，用钩子或刷子，不用手。
  follow_ups:
    2: What is your last look before pressing start? | 按启动之前，你最后看一眼什么？
    3: Long chips are wrapping round the work. What do you do? | 长铁屑缠在工件上了，你怎么办？
- id: machining-measuring
  level: junior
  text: How do you measure a shaft accurately to a hundredth of a millimetre? | 一根轴要量准到一丝，也就是 0.01 毫米，你怎么量？
  scope: It has just been machined, and you have ordinary hand instruments. | 轴刚加工完，手边是常用的量具。
  hints:
  - At that size, small things spoil a reading. | 到了这个精度，一点小因素都会影响读数。
  - Which instrument do you trust, how do you know it is right, and is the part ready? | 用哪种量具？怎么知道它准？工件现在能量吗？
  essential:
  - Use a micrometer that has been checked against zero or a standard. | 使用校对过零位的千分尺。
  - Clean the part and let it cool before measuring. | 把工件擦干净，冷却后再测量。
  further:
  - Measure at several places with light, consistent force. | 用轻而一致的测力，在多个位置测量。
  misconceptions:
    2: A part measures the same hot or cold. | 工件冷热不影响测量结果。
  answer: I use a micrometer that has been checked against zero or a standard, since calipers are not good enough. I clean the part and let it cool before measuring. I measure at several places with light, consistent force, using the ratchet, which also shows any taper or ovality. | 卡尺精度不够，我会使用校对过零位的千分尺。把工件擦干净，冷却后再测量。靠棘轮保持轻而一致的测力，在多个位置测量，这样还能看出锥度和椭圆。
  follow_ups:
    2: It was on size at the machine but small an hour later. Why? | 在机床上量是合格的，一小时后却小了，为什么？
    3: Is one reading enough? | 量一次就够了吗？
- id: machining-tolerance
  level: junior
  text: A drawing gives a diameter as twenty millimetres, plus or minus five hundredths. What does that mean for your work? | 图纸上标着直径 20 正负 0.05 毫米，这对你加工意味着什么？
  scope: It is the outside diameter of a shaft, in a small batch. | 是一根轴的外径，小批量加工。
  hints:
  - Turn it into two numbers. | 把它换算成两个数。
  - Where in that range do you aim, and which way can a mistake be undone? | 你往这个范围的哪里做？往哪边做错了还能补救？
  essential:
  - Any size from 19.95 to 20.05 millimetres is acceptable. | 尺寸在 19.95 到 20.05 毫米之间都合格。
  further:
  - Aim near the middle to leave room for variation. | 尽量做到公差带中间，给波动留余地。
  - An oversize shaft can be recut, but an undersize one is usually scrap. | 轴做大了还能返修，做小了通常只能报废。
  misconceptions:
    1: Only a part of exactly twenty millimetres passes. | 只有正好 20 毫米才算合格。
  answer: Any size from 19.95 to 20.05 millimetres is acceptable. I aim near the middle to leave room for variation from tool wear and measurement. An oversize shaft can be recut, but an undersize one is usually scrap, so I measure before taking the finishing cut. | 尺寸在 19.95 到 20.05 毫米之间都合格。我会尽量做到公差带中间，给刀具磨损和测量的波动留余地。轴做大了还能返修，做小了通常只能报废，所以精车之前要先量。
  follow_ups:
    2: What size do you actually try to hit? | 你实际会照着哪个尺寸做？
    3: Which is worse here, too big or too small? | 做大和做小，哪个更糟？
- id: machining-speeds-feeds
  level: mid
  text: How do you choose the speed and feed for a cut? | 切削的转速和进给，你是怎么选的？
  scope: Take turning or milling a material that is new to you. | 比如车或铣一种你没加工过的材料。
  hints:
  - The spindle setting is a result, not a starting point. | 转速是算出来的结果，不是起点。
  - What is being cut, with what, at what diameter? And what tells you that it is going well? | 切什么材料、用什么刀、直径多大？怎么看切得好不好？
  essential:
  - Start from the recommended cutting speed for the material and tool. | 先按工件材料和刀具查推荐的切削速度。
  - A larger diameter needs a lower spindle speed for the same cutting speed. | 切削速度相同时，直径越大转速越低。
  further:
  - Use a heavier feed for roughing and a lighter one for finishing. | 粗加工用大进给，精加工用小进给。
  - Adjust by the chips, sound and tool wear. | 根据切屑、声音和刀具磨损再调整。
  misconceptions:
    2: One spindle speed suits every diameter of the same material. | 同一种材料，不管直径多大都用同一个转速。
  answer: I start from the recommended cutting speed for the material and tool. A larger diameter needs a lower spindle speed for the same cutting speed, so I calculate that. I use a heavier feed for roughing and a lighter one for finishing. Then I adjust by the chips, sound and tool wear. | 我先按工件材料和刀具查推荐的切削速度。切削速度相同时，直径越大转速越低，据此算出转速。粗加工用大进给，精加工用小进给。试切以后根据切屑、声音和刀具磨损再调整。
  follow_ups:
    2: The next bar is twice as thick. What changes? | 下一根料粗了一倍，要改什么？
    4: Once it is cutting, how do you know that you chose well? | 切起来以后，怎么判断参数合不合适？
- id: machining-chatter
  level: mid
  text: A cut is chattering and leaving a poor finish. What do you try? | 加工时振刀，表面全是振纹，你怎么解决？
  scope: It is a slender part on a lathe in good condition. | 是在车床上加工细长件，机床本身没毛病。
  hints:
  - Something is free to vibrate. | 一定有东西在振动。
  - Look at how far things stick out, then at what you can change at the controls. | 先看各处伸出多长，再看参数上能改什么。
  essential:
  - Shorten the tool overhang and support the work more rigidly. | 缩短刀具悬伸，加强工件的支撑刚性。
  - Change the spindle speed or reduce the depth of cut. | 改变转速或减小切深。
  further:
  - Use a sharp tool with a smaller nose radius. | 换用锋利、刀尖圆弧较小的刀具。
  misconceptions:
    1: A longer tool overhang absorbs vibration. | 刀具伸得越长越能吸振。
  answer: Chatter usually means a lack of stiffness. I shorten the tool overhang and support the work more rigidly, with a tailstock or steady. Then I change the spindle speed or reduce the depth of cut. I also use a sharp tool with a smaller nose radius, set on centre. | 振刀多半是刚性不足。我先缩短刀具悬伸，用顶尖或中心架加强工件的支撑刚性。再改变转速或减小切深。还可以换用锋利、刀尖圆弧较小的刀具，并对准中心高。
  follow_ups:
    2: The setup is as stiff as it can be. What next? | 装夹已经没法更牢了，接下来呢？
    3: Could the insert itself be part of it? | 会不会和刀片本身有关？
- id: machining-first-part
  level: mid
  text: How do you run a new CNC program for the first time without crashing the machine? | 新的数控程序第一次上机，你怎么避免撞机？
  scope: The program is written and the job is ready to set up. | 程序已经编好，准备装夹调试。
  hints:
  - The machine believes whatever it is told. | 机床只会照你给的数据走。
  - How does it know where the part and tool tip are? How can you watch it slowly? | 它怎么知道工件和刀尖在哪里？怎样让它慢慢走给你看？
  essential:
  - Verify the work offset and every tool offset. | 核对工件坐标系和每把刀的刀补。
  - Simulate or dry run it, then use single block with reduced rapids. | 先仿真或空运行，再降低快移倍率单段执行。
  further:
  - Inspect the first part fully before running the batch. | 首件全尺寸检验合格后再批量加工。
  misconceptions:
    1: A program that simulates correctly cannot crash. | 仿真没问题的程序就不可能撞机。
  answer: I verify the work offset and every tool offset, and check clearance around the clamps. I simulate or dry run it, then use single block with reduced rapids, with my hand on feed hold. I inspect the first part fully before running the batch. | 我先核对工件坐标系和每把刀的刀补，确认不会碰到夹具。先仿真或空运行，再降低快移倍率单段执行，手放在暂停键上。首件全尺寸检验合格后再批量加工。
  follow_ups:
    1: The code is right, yet the tool plunges too deep. What was wrong? | 程序没错，刀却扎深了，是哪里的问题？
    3: It ran without trouble. Do you start on the other two hundred? | 顺利跑完一件，剩下两百件可以直接干了吗？
- id: machining-drift
  level: senior
  text: Parts start in tolerance but drift out during a long run. How do you get that under control? | 批量加工时开头都合格，后来尺寸慢慢超差，你怎么控制？
  scope: You are responsible for the process, and some parts are already packed. | 你负责这道工序，有些零件已经装箱了。
  hints:
  - Deal with the parts first, then the pattern. | 先处理零件，再找规律。
  - What changes slowly over a shift, and how could you see it before it makes scrap? | 一个班下来什么在慢慢变？怎样在出废品之前看出来？
  essential:
  - Hold and check everything made since the last good measurement. | 隔离并复检上次合格测量之后的所有零件。
  - Look for tool wear and thermal growth as causes. | 从刀具磨损和热变形上找原因。
  further:
  - Chart regular samples and correct offsets before the limit is reached. | 定时抽检并画趋势图，在超差之前修正刀补。
  misconceptions:
    3: If the first part passes, the whole batch will. | 首件合格，整批就一定合格。
  answer: I hold and check everything made since the last good measurement. After confirming the gauge, I look for tool wear and thermal growth as causes. From then on we chart regular samples and correct offsets before the limit is reached, with a warm-up routine and a set tool life. | 我先隔离并复检上次合格测量之后的所有零件。确认量具没问题，再从刀具磨损和热变形上找原因。以后定时抽检并画趋势图，在超差之前修正刀补，同时规定暖机和换刀周期。
  follow_ups:
    1: What about the parts already in boxes? | 已经装箱的那些怎么办？
    3: How will the operator see it coming next time? | 下次操作工怎么提前发现？
