provenance: model-written
name: On the building site | 施工现场
areas: [construction]
terms: [construction site, jobsite, scaffolding, scaffold, formwork, rebar, excavation, subcontractors, fall protection, 工地, 施工现场, 脚手架, 混凝土, 钢筋, 支模, 施工图, 土建]
questions:
- id: site-working-at-height
  level: junior
  text: How do you keep yourself safe when working at height? | 高处作业时，你怎么保证自己的安全？
  scope: Take a few hours' work several metres up on a building site. | 比如在工地上几米高的地方干几个小时。
  hints:
  - Stopping a fall beats surviving one. | 不掉下去，比掉下去被拉住更好。
  - What do you stand on, what do you check, and what if there is an open edge? | 你站在什么上面？要检查什么？临边没有遮挡怎么办？
  essential:
  - Work from a stable platform with guardrails where possible. | 尽量在有护栏的稳固平台上作业。
  - Where you could fall, wear a harness clipped to a sound anchor. | 有坠落风险时系好安全带，挂在牢固的挂点上。
  further:
  - Inspect the scaffold, ladder and harness before use. | 使用前检查脚手架、梯子和安全带。
  misconceptions:
    2: A quick job needs no fall protection. | 就上去一小会儿，不用做防坠落措施。
  answer: I work from a stable platform with guardrails where possible, rather than a ladder. Where I could fall, I wear a harness clipped to a sound anchor above me. I inspect the scaffold, ladder and harness before use, and I stay down in high wind. | 我尽量在有护栏的稳固平台上作业，少用梯子。有坠落风险时系好安全带，挂在牢固的挂点上，高挂低用。使用前检查脚手架、梯子和安全带，大风天不上去。
  follow_ups:
    2: The rail has to come off for the job. What then? | 干这个活必须拆掉护栏，怎么办？
    3: It was all fine yesterday. Do you go straight up? | 昨天都还好好的，今天你直接上吗？
- id: site-drawing-conflict
  level: junior
  text: The drawing does not match what you measure on site. What do you do? | 图纸尺寸和现场量出来的对不上，你怎么办？
  scope: The difference is too big to be normal tolerance. | 差得比较多，超出了正常误差。
  hints:
  - The mistake could be in more than one place. | 出错的地方不止一种可能。
  - Is that sheet current? And whose decision is it? | 这张图是最新的吗？这事该谁拍板？
  essential:
  - Measure again and check that the drawing is the latest revision. | 重新测量，并确认图纸是最新版本。
  - Ask the supervisor or designer before building that part. | 这部分先不做，向负责人或设计方确认。
  further:
  - Get the agreed change in writing. | 确定的变更要留下书面记录。
  misconceptions:
    2: Just adjust it to fit and say nothing. | 自己看着调一下就行，不用跟人说。
  answer: I measure again and check that the drawing is the latest revision. If they still differ, I ask the supervisor or designer before building that part, and get on with something else meanwhile. I get the agreed change in writing, so that other trades work to the same figure. | 我先重新测量，并确认图纸是最新版本。还是对不上，这部分先不做，向负责人或设计方确认，同时先干别的。确定的变更要留下书面记录，让其他工种也按同一个尺寸做。
  follow_ups:
    1: What do you rule out before you raise it? | 上报之前，你先排除哪些可能？
    3: You are told the answer over the phone. Is that enough? | 对方在电话里答复了你，这样够吗？
- id: site-concrete-curing
  level: junior
  text: How do you look after concrete in the days after it is poured? | 混凝土浇完以后的头几天，你怎么养护？
  scope: Take an ordinary outdoor slab. | 以普通的室外混凝土板为例。
  hints:
  - Think about what actually makes it hard. | 想想它到底是靠什么变硬的。
  - What would hot sun, a frost or an early delivery truck do to it? | 暴晒、霜冻或者过早上车，会对它有什么影响？
  essential:
  - Keep it moist, because cement needs water to gain strength. | 要保持湿润，因为水泥需要水分才能增长强度。
  - Protect it from frost and strong heat. | 要防冻，也要防暴晒。
  further:
  - Keep loads off until it is strong enough. | 强度达到要求之前不能加荷载。
  misconceptions:
    1: The faster concrete dries, the stronger it gets. | 混凝土干得越快，强度越高。
  answer: I keep it moist under sheeting or by watering, usually for about a week, because cement needs water to gain strength. I protect it from frost and strong heat, which weaken and crack it. I keep loads off until it is strong enough, however hard the surface looks. | 我会覆盖、洒水保持湿润，一般至少七天，因为水泥需要水分才能增长强度。要防冻，也要防暴晒，否则容易开裂。表面看着再硬，强度达到要求之前也不能加荷载。
  follow_ups:
    2: How does the weather forecast change your plan? | 天气预报会怎样影响你的安排？
    3: Someone wants to stack bricks on it tomorrow. What do you say? | 有人明天就想往上面堆砖，你怎么说？
- id: site-before-pour
  level: mid
  text: What do you check before concrete is poured into formwork? | 浇筑混凝土之前，你要检查哪些东西？
  scope: Take a reinforced beam and slab. | 以钢筋混凝土梁板为例。
  hints:
  - Afterwards nothing can be changed. | 浇完就什么都改不了了。
  - Wet concrete is very heavy, and it hides everything. What must be right first? | 湿混凝土很重，还会把一切都盖住，哪些必须先做对？
  essential:
  - Check that the forms are the right size, level and firmly braced. | 检查模板的尺寸、标高以及支撑是否牢固。
  - Check the reinforcement and its cover against the drawings. | 对照图纸检查钢筋和保护层厚度。
  further:
  - Confirm that sleeves and embedded items are in place. | 确认预埋件和预留套管已经到位。
  misconceptions:
    2: Reinforcement can lie directly on the formwork. | 钢筋可以直接贴着模板放。
  answer: I check that the forms are the right size, level and firmly braced, and clean inside. I check the reinforcement and its cover against the drawings. I confirm with the other trades that sleeves and embedded items are in place. We pour only after the inspection is signed off. | 我会检查模板的尺寸、标高以及支撑是否牢固，里面要清理干净。对照图纸检查钢筋和保护层厚度。再和水电班组确认预埋件和预留套管已经到位。隐蔽验收签字以后才浇筑。
  follow_ups:
    2: What do you look for in the steel? | 钢筋方面你看什么？
    3: What would the plumber and electrician want you to check? | 水电班组会希望你核对什么？
- id: site-trench
  level: mid
  text: What must be in place before anyone works in a deep trench? | 人下深沟槽作业之前，必须先落实哪些措施？
  scope: It is about two metres deep, in a built-up area. | 沟深两米左右，在城区里。
  hints:
  - Think about what is in the ground and what is beside it. | 想想地下有什么，沟边又有什么。
  - Soil can move without warning. What holds it back, and what makes it worse? | 土可能毫无征兆地塌下来，靠什么挡住？什么会加重风险？
  essential:
  - Shore or slope the sides to prevent collapse. | 做好支护或放坡，防止坍塌。
  - Locate buried services before digging. | 开挖前查明地下管线。
  further:
  - Keep spoil and machines back from the edge. | 堆土和机械要远离沟边。
  - Inspect it before each shift and after rain. | 每班作业前和雨后都要检查。
  misconceptions:
    1: Firm-looking clay will not collapse. | 看着结实的黏土不会塌。
  answer: We locate buried services before digging. We shore or slope the sides to prevent collapse, and provide a safe way in and out. We keep spoil and machines back from the edge. A competent person inspects it before each shift and after rain, and tests the air if needed. | 开挖前先查明地下管线。做好支护或放坡，防止坍塌，并设好上下通道。堆土和机械要远离沟边。每班作业前和雨后都要由专人检查，必要时检测气体。
  follow_ups:
    3: Where does the dug-out soil go? | 挖出来的土放在哪里？
    4: There was a storm overnight. Does work start as usual? | 夜里下了暴雨，早上照常开工吗？
- id: site-takeoff
  level: mid
  text: How do you work out how much material to order for a job? | 一个活要进多少材料，你怎么算？
  scope: Take the timber and boards for fitting out a few rooms. | 以几个房间装修用的木料和板材为例。
  hints:
  - The bare area is not what you buy. | 算出来的净面积不等于要买的量。
  - Boards come in fixed sizes, and some will be spoiled. How does that enter your sums? | 板材规格是固定的，还会有废料，这些怎么算进去？
  essential:
  - Take quantities from the drawings and confirm them on site. | 按图纸算出用量，并到现场复核。
  - Add an allowance for cutting and waste. | 加上合理的裁切损耗。
  further:
  - Plan the cuts around standard stock sizes. | 按材料的标准规格排料。
  misconceptions:
    2: Order exactly the measured area. | 量出多少面积就买多少，不用留余量。
  answer: I take quantities from the drawings and confirm them on site, room by room. I plan the cuts around standard stock sizes to get the most from each board. Then I add an allowance for cutting and waste, more for awkward shapes, and include the fixings. | 我会逐个房间按图纸算出用量，并到现场复核。按材料的标准规格排料，尽量用足每一张板。再加上合理的裁切损耗，异形多的地方多留一些，五金辅料也一起算上。
  follow_ups:
    2: Why do people run short even when their measurements were right? | 为什么尺寸没量错，材料还是不够？
    3: How do you keep offcuts to a minimum? | 怎样让边角料最少？
- id: site-coordinate-trades
  level: senior
  text: Several trades keep getting in each other's way and redoing work. How do you sort it out? | 几个工种总是互相干扰、反复返工，你怎么理顺？
  scope: You run the site of an interior fit-out. | 你是一个室内装修项目的现场负责人。
  hints:
  - Rework usually means that something happened too early. | 返工往往是因为某道工序做早了。
  - Walls are being closed and then opened again. What should happen between one trade and the next? | 墙封上又拆开，上下两道工序之间应该有什么环节？
  essential:
  - Agree the sequence of work with all trades, area by area. | 和各工种一起按区域排定工序。
  - Inspect and sign off hidden work before it is covered. | 隐蔽工程验收签字后才能封闭。
  further:
  - Hold short daily meetings to settle clashes. | 每天开短会，协调冲突。
  - Overlay the trades' drawings to find clashes early. | 把各专业图纸叠合核对，提前发现碰撞。
  misconceptions:
    1: Putting every trade in at once always finishes sooner. | 所有工种同时进场，一定完工更快。
  answer: I agree the sequence of work with all trades, area by area. We overlay the trades' drawings to find clashes early. We inspect and sign off hidden work before it is covered, so that nothing is opened twice. I hold short daily meetings to settle clashes and confirm who has which area. | 我会和各工种一起按区域排定工序。把各专业图纸叠合核对，提前发现碰撞。隐蔽工程验收签字后才能封闭，避免封了再拆。每天开短会，协调冲突，明确各自的作业面。
  follow_ups:
    2: Who says that a wall may be boarded, and when? | 一面墙什么时候能封板？谁说了算？
    4: How could you spot that a duct and a pipe want the same space? | 风管和水管抢同一个位置，怎么提前发现？
