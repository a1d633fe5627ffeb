provenance: model-written
name: Drains and leaks | 排水与查漏
areas: [plumbing]
terms: [drainage, drains, sewer, drain cleaning, blockages, waste pipe, toilets, plumbing fixtures, leak detection, 排水, 下水道, 疏通, 地漏, 马桶, 洁具, 查漏]
questions:
- id: plumbing-trap
  level: junior
  text: What is the trap under a sink for? | 水槽下面的存水弯是干什么用的？
  scope: I mean the bent section of waste pipe under an ordinary sink. | 指普通水槽下面那段弯的排水管。
  hints:
  - Think about what the other end of the pipe connects to. | 想想这根管子的另一头通到哪里。
  - What would you notice in the room if that pipe were straight? | 如果这根管是直的，屋里会有什么变化？
  essential:
  - A trap holds water that forms a seal. | 存水弯里存着水，形成水封。
  - The water seal keeps sewer gas out of the building. | 水封能阻止下水道的臭气进入室内。
  further:
  - The seal can be lost through evaporation or siphoning. | 蒸发或虹吸会破坏水封。
  misconceptions:
    1: Two traps in a row work better than one. | 串联两个存水弯比一个效果更好。
  answer: The trap holds a little water in its bend, and that forms a seal. The water seal keeps sewer gas out of the building while waste still runs through. The seal can be lost through evaporation or siphoning, which is why an unused bathroom often starts to smell. | 存水弯里始终存着一段水，形成水封。水封能阻止下水道的臭气进入室内，又不影响排水。蒸发或虹吸会破坏水封，所以长期不用的卫生间容易返味。
  follow_ups:
    1: What is inside the bend when the tap is off? | 不放水的时候，弯管里有什么？
    3: Why might a guest bathroom smell after a month unused? | 客卫一个月没用就返味，为什么？
- id: plumbing-blocked-sink
  level: junior
  text: How do you clear a blocked kitchen sink? | 厨房水槽堵了，你怎么疏通？
  scope: It is in a home, and the other fixtures drain normally. | 是住户家里，其他地方排水都正常。
  hints:
  - Go from the simplest step to the most involved. | 从最简单的办法想起。
  - The customer has already had a go at it. Why does that matter before you open anything? | 客户自己已经折腾过了，拆之前为什么要留意这一点？
  essential:
  - Try a plunger, then remove and clean the trap. | 先用皮搋子，不行再拆下存水弯清理。
  - Use a drain snake for a blockage further along. | 堵在更深处就用疏通弹簧。
  further:
  - Ask whether chemical cleaner has been poured in, since it can burn you. | 先问有没有倒过化学疏通剂，以免被灼伤。
  misconceptions:
    3: Mixing different drain cleaners is a safe way to make them stronger. | 几种疏通剂混着用效果更好，也没有危险。
  answer: I ask whether chemical cleaner has been poured in, since it can burn me. If not, I try a plunger, then remove and clean the trap over a bucket. For a blockage further along I use a drain snake. Afterwards I run plenty of water and check the joints. | 我先问有没有倒过化学疏通剂，以免被灼伤。没倒过就先用皮搋子，不行再接个桶，拆下存水弯清理。堵在更深处就用疏通弹簧。通完多放些水，检查接口漏不漏。
  follow_ups:
    2: Everything under the sink is clear and it still won't drain. What next? | 水槽下面都是通的，水还是下不去，接下来呢？
    3: What do you want to know from the customer before you start? | 动手之前你要问客户什么？
- id: plumbing-drain-fall
  level: junior
  text: What do you have to get right when laying a horizontal drain pipe? | 铺排水横管时，哪些地方必须做对？
  scope: It is a gravity drain inside a building. Exact figures are not needed. | 指室内的重力排水管，不用报具体数值。
  hints:
  - No pump is pushing this water. | 这里的水没有泵来推。
  - Picture the pipe in five years. Where would waste collect, and how would you reach it? | 想象五年后这根管子，脏东西会积在哪里？你怎么够得着？
  essential:
  - The pipe needs a steady fall toward the outlet. | 管道要有均匀的坡度，坡向排出口。
  - Support the pipe so that it cannot sag. | 支吊架要装牢，防止管道下垂。
  further:
  - Use gentle bends and leave access for cleaning. | 转弯要平缓，并留好清扫口。
  misconceptions:
    1: A level drain works fine if it is wide enough. | 只要管径够大，排水管没有坡度也行。
  answer: The pipe needs a steady fall toward the outlet, at the gradient required for its size. I support the pipe at the proper spacing so that it cannot sag and hold waste. I use gentle bends and leave access for cleaning. Then I run water through before it is covered. | 管道要有均匀的坡度，坡向排出口，坡度大小按管径来定。支吊架要按间距装牢，防止管道下垂积污。转弯要平缓，并留好清扫口。隐蔽之前再做通水试验。
  follow_ups:
    2: What can happen to a long plastic run over the years? | 一根很长的塑料管，用上几年会出什么问题？
    3: How do you help whoever has to unblock it one day? | 怎样给以后来疏通的人留方便？
- id: plumbing-venting
  level: mid
  text: A basin gurgles and smells whenever the toilet is flushed. What is going on? | 一冲马桶，洗手盆就咕噜响还返味，是怎么回事？
  scope: They share a stack, and both still drain. | 两者共用一根立管，排水都还通畅。
  hints:
  - Water is not the only thing moving in that pipe. | 管子里流动的不只是水。
  - Think of emptying a full bottle upside down. Why does it glug? | 想想把一满瓶水倒过来，为什么会咕咚咕咚响？
  essential:
  - Falling water creates suction that pulls water out of the trap. | 水流下落产生负压，把存水弯里的水抽走。
  - A vent lets air in to balance the pressure in the drain. | 通气管的作用是补气，平衡排水管内的压力。
  further:
  - Check for a blocked, missing or undersized vent. | 要检查通气管是否堵塞、漏装或管径过小。
  misconceptions:
    2: Capping the roof vent will cure the smell. | 把屋顶的通气口封死就不会返味了。
  answer: The falling water creates suction that pulls water out of the basin's trap, so the smell gets through. Normally a vent lets air in to balance the pressure in the drain. I would check for a blocked, missing or undersized vent, and rule out a partial blockage in the stack. | 水流下落产生负压，把洗手盆存水弯里的水抽走，臭气就上来了。正常情况下通气管会补气，平衡排水管内的压力。所以我要检查通气管是否堵塞、漏装或管径过小，同时排除立管半堵。
  follow_ups:
    1: Why would the smell come only after a flush? | 为什么偏偏是冲水以后才有味？
    3: Where would you go looking for the fault? | 你会去哪里找毛病？
- id: plumbing-hidden-leak
  level: mid
  text: There is a damp patch on a ceiling but no visible leak. How do you find the source? | 天花板有一片水渍，却看不到哪里漏，你怎么找漏点？
  scope: There is a bathroom above, and the owner wants as little damage as possible. | 楼上是卫生间，业主希望尽量少破坏。
  hints:
  - Several different things up there carry water. | 楼上有好几样东西都会过水。
  - Does it get wetter all the time, or only after use? How could you tell? | 是一直在渗，还是用水以后才渗？怎么判断？
  essential:
  - A meter that moves with all taps and toilet inlets off indicates a supply leak. | 关掉所有龙头和马桶进水阀后水表还在走，说明给水管漏水。
  - Run each fixture in turn to test its drain and seals. | 逐个给洁具放水，检查排水管和密封。
  further:
  - Use a moisture meter or thermal camera before opening anything up. | 开凿之前先用湿度仪或热成像仪定位。
  misconceptions:
    3: The leak is always directly above the stain. | 漏点一定就在水渍的正上方。
  answer: I start at the water meter. A meter that moves with all taps and toilet inlets off indicates a supply leak. If it is still, I run each fixture in turn to test its drain and seals. Water travels, so I use a moisture meter or thermal camera before opening anything up. | 我先看水表。关掉所有龙头和马桶进水阀后水表还在走，说明给水管漏水。如果不走，就逐个给洁具放水，检查排水管和密封。水会顺着结构窜，所以开凿之前先用湿度仪或热成像仪定位。
  follow_ups:
    1: How can you quickly rule the pressurised pipes in or out? | 怎样快速判断是不是带压的管子在漏？
    3: How do you decide exactly where to cut? | 你怎么确定到底从哪里开口？
- id: plumbing-water-hammer
  level: mid
  text: The pipes bang whenever the washing machine stops filling. How do you cure it? | 洗衣机一停止进水，管道就砰地响一声，你怎么解决？
  scope: It is a home on mains pressure. Tell me the cause as well. | 是市政直供的住宅，也请说说原因。
  hints:
  - Notice the exact moment of the noise. | 注意响声出现的那个瞬间。
  - Moving water has momentum. Where does that go? | 流动的水有惯性，这股劲去哪儿了？
  essential:
  - A valve closing suddenly causes a pressure shock called water hammer. | 阀门突然关闭会产生压力冲击，也就是水锤。
  - Fit a water hammer arrestor near the fast-closing valve. | 在快速关闭的阀门附近加装水锤消除器。
  further:
  - Secure loose pipes and reduce excessive supply pressure. | 固定松动的管道，并降低过高的供水压力。
  misconceptions:
    1: Water hammer is only noise and cannot damage anything. | 水锤只是有点响，不会损坏任何东西。
  answer: The machine's valve closes suddenly and causes a pressure shock called water hammer, which can loosen joints over time. I fit a water hammer arrestor near the fast-closing valve. I also secure loose pipes and reduce excessive supply pressure, then run a cycle to check that it has gone. | 洗衣机的阀门突然关闭会产生压力冲击，也就是水锤，时间长了会把接头震松。我会在这个快速关闭的阀门附近加装水锤消除器。同时固定松动的管道，并降低过高的供水压力，最后再试机确认。
  follow_ups:
    2: Is there anything that you could add to absorb it? | 能不能加个什么东西把这股冲击吸收掉？
    3: What else in the house could be making it worse? | 家里还有哪些情况会让它更严重？
- id: plumbing-recurring-sewer
  level: senior
  text: A restaurant's main drain blocks again every few weeks. How do you fix it for good? | 一家餐馆的排水总管隔几周就堵一次，你怎么根治？
  scope: Others have cleared it several times. The owner wants your recommendation. | 别人已经通过好几次，老板想听你的方案。
  hints:
  - Clearing it has only treated the symptom. | 疏通只是治标。
  - The cause may be the pipe or what goes into it. How would you know? | 原因可能在管子，也可能在排进去的东西，怎么弄清楚？
  essential:
  - Clean the line and inspect it with a camera. | 先清洗管道，再用内窥镜检查。
  - Repair any sag, break or root entry that you find. | 发现下沉、破损或树根侵入就要修复。
  further:
  - Make sure that the grease trap is big enough and emptied regularly. | 确保隔油池容量足够并定期清掏。
  misconceptions:
    3: Hot water carries grease safely all the way to the sewer. | 用热水一冲，油脂就能一路排走，不会堵。
  answer: I clean the line by jetting and inspect it with a camera, so that we stop guessing. I repair any sag, break or root entry that I find. In a restaurant the cause is often fat, so I make sure that the grease trap is big enough and emptied regularly. | 我先用高压水清洗管道，再用内窥镜检查，不靠猜。发现下沉、破损或树根侵入就修复那一段。餐馆多半是油脂造成的，所以还要确保隔油池容量足够并定期清掏。
  follow_ups:
    1: How would you get evidence before asking the owner to pay for digging? | 让老板掏钱开挖之前，你怎么拿到依据？
    3: The pipe itself is sound. What do you look at in the kitchen? | 如果管子本身没问题，你会查厨房的什么？
