provenance: model-written
name: Carpentry | 木工
areas: [construction]
terms: [carpentry, joinery, timber, lumber, woodworking, cabinets, drywall, studs, joists, table saw, 木作, 木材, 木门, 龙骨, 吊顶, 板材, 木工机械]
questions:
- id: carpentry-square
  level: junior
  text: How do you check that a frame is square? | 你怎么检查一个框架方不方正？
  scope: It is a large rectangular frame, and you have only a tape measure. | 是个很大的矩形框，你手里只有卷尺。
  hints:
  - A little geometry does it. | 用一点几何知识就行。
  - What changes inside a rectangle when it leans? And is there a triangle that you know? | 矩形歪了以后，里面什么会变？有没有哪个三角形能帮上忙？
  essential:
  - Measure both diagonals, which should be equal. | 量两条对角线，长度应该相等。
  further:
  - Check first that the opposite sides are the same length. | 先确认两组对边的长度分别相等。
  - A triangle with sides of three, four and five confirms a right angle. | 用勾三股四弦五可以验证直角。
  misconceptions:
    1: If the opposite sides are equal, the frame must be square. | 只要对边一样长，框架就一定方正。
  answer: I check first that the opposite sides are the same length. Then I measure both diagonals, which should be equal, and push the frame over until they are. For a single corner, a triangle with sides of three, four and five confirms a right angle. Then I brace it. | 我先确认两组对边的长度分别相等。然后量两条对角线，长度应该相等，不等就推框校正。单独查一个角，用勾三股四弦五可以验证直角。校好以后加斜撑固定。
  follow_ups:
    2: What must be true of the sides for that check to work? | 这个办法要成立，四条边得满足什么条件？
    3: How would you check just one corner? | 如果只查一个角呢？
- id: carpentry-table-saw
  level: junior
  text: How do you avoid kickback on a table saw? | 用台锯开料，怎么防止木料反弹伤人？
  scope: Take ripping a board along its length. | 以顺着长度方向锯木板为例。
  hints:
  - Think about why the blade grabs the wood. | 想想锯片为什么会咬住木料。
  - The cut can close behind the blade, or the board can twist. What prevents each? | 锯缝可能在锯片后面合拢，木板也可能跑偏，分别靠什么防？
  essential:
  - Keep the riving knife and guard fitted. | 分料刀和防护罩必须装好。
  - Guide the board along a fence that is parallel to the blade. | 让木料贴着与锯片平行的靠山推进。
  further:
  - Use a push stick and stand out of the board's line. | 使用推料杆，身体不要正对木料。
  misconceptions:
    2: Cutting freehand is safe if you hold the board tightly. | 只要抓得紧，不用靠山徒手推也安全。
  answer: Kickback happens when the wood pinches or twists against the blade. I keep the riving knife and guard fitted. I guide the board along a fence that is parallel to the blade, and never cut freehand. I use a push stick and stand out of the board's line. | 木料夹锯或者跑偏就会反弹。所以分料刀和防护罩必须装好。让木料贴着与锯片平行的靠山推进，不凭手感悬空推。还要使用推料杆，身体不要正对木料。
  follow_ups:
    1: What should be on the saw before you start it? | 开机前，锯上应该装着什么？
    3: Where are your hands and body at the end of a narrow cut? | 锯窄料快到头时，你的手和身体在哪里？
- id: carpentry-wood-movement
  level: junior
  text: Why does a solid wood floor sometimes buckle after it is laid? | 实木地板铺好以后有时会起拱，是什么原因？
  scope: There has been no flood. Tell me how you prevent it too. | 没有泡过水，也说说怎么预防。
  hints:
  - Wood does not stay the same size. | 木头的尺寸不是固定不变的。
  - What changes between a dry winter and a wet summer, and where can the boards go? | 干燥的冬天和潮湿的夏天有什么不同？地板能往哪里伸？
  essential:
  - Wood swells across the grain as it absorbs moisture. | 木材吸湿后会沿横纹方向膨胀。
  - Leave an expansion gap around the edges. | 四周要留伸缩缝。
  further:
  - Let the boards acclimatise and check moisture levels before laying. | 铺装前让木料适应现场环境，并检测含水率。
  misconceptions:
    2: A good floor is fitted tight against every wall. | 地板四周顶紧墙面才算铺得好。
  answer: Wood swells across the grain as it absorbs moisture, and if it has nowhere to go it lifts. So I leave an expansion gap around the edges, hidden by the trim. I also let the boards acclimatise and check moisture levels in both wood and subfloor before laying. | 木材吸湿后会沿横纹方向膨胀，没地方伸就会拱起来。所以四周要留伸缩缝，再用踢脚线盖住。铺装前还要让木料适应现场环境，并检测木料和基层的含水率。
  follow_ups:
    2: What do you do where the floor meets the wall? | 地板靠墙的位置你怎么处理？
    3: The boards arrived this morning. Do you lay them today? | 地板今天早上刚到，你当天就铺吗？
- id: carpentry-hang-door
  level: mid
  text: How do you hang a door so that it closes properly? | 怎样装一扇门，才能开关顺畅？
  scope: It is an interior timber door with its frame. | 指带门框的室内木门。
  hints:
  - The door can only be as good as what it hangs in. | 门好不好用，先看它装在什么上面。
  - Why do some doors swing by themselves, rub, or sag after a year? | 为什么有的门会自己开、会蹭框，或者一年后下垂？
  essential:
  - Set the frame plumb and square, starting with the hinge side. | 从合页一侧开始，把门框调到垂直方正。
  - Leave a small even gap around the door. | 门扇四周留出均匀的缝隙。
  further:
  - Set the hinges flush and screw them into solid material. | 合页要装平，螺丝要吃在实处。
  misconceptions:
    1: If the wall leans, the frame should lean with it. | 墙是歪的，门框跟着墙歪就行。
  answer: I set the frame plumb and square with shims, starting with the hinge side. I leave a small even gap around the door, with more at the bottom for the flooring. I set the hinges flush and screw them into solid material. Then I test the swing before fitting the latch. | 我从合页一侧开始，用垫片把门框调到垂直方正。门扇四周留出均匀的缝隙，底部给地面多留一些。合页要装平，螺丝要吃在实处。试过开关没问题再装锁。
  follow_ups:
    1: A door drifts open by itself. What does that tell you? | 门总是自己溜开，说明什么？
    3: How do you stop a heavy door from sagging later? | 怎么防止重的门以后下垂？
- id: carpentry-stud-wall
  level: mid
  text: How do you build a stud partition that is straight and solid? | 怎样做一道又直又牢的龙骨隔墙？
  scope: It carries no load, and will have plasterboard and a wall cabinet. | 是非承重墙，要封石膏板，还要挂吊柜。
  hints:
  - Start before any material is cut. | 从下料之前想起。
  - Where will the board edges land, and what will that cabinet hang from? | 板的接缝落在哪里？吊柜挂在什么上面？
  essential:
  - Mark the line on the floor and transfer it plumb to the ceiling. | 先在地面弹线，再垂直引到顶面。
  - Space the studs so that board edges land on them. | 竖龙骨的间距要让板缝落在龙骨上。
  further:
  - Add blocking where heavy items will be fixed. | 要挂重物的位置提前加固。
  - Check for hidden pipes and cables before drilling. | 打孔前先探明暗埋的水管和电线。
  misconceptions:
    3: Ordinary screws in plasterboard alone will hold a loaded cabinet. | 普通螺丝直接拧在石膏板上就能挂住吊柜。
  answer: I mark the line on the floor and transfer it plumb to the ceiling. I check for hidden pipes and cables before drilling, then fix the top and bottom plates. I space the studs so that board edges land on them. Before boarding, I add blocking where heavy items will be fixed. | 我先在地面弹线，再垂直引到顶面。打孔前先探明暗埋的水管和电线，然后固定天地龙骨。竖龙骨的间距要让板缝落在龙骨上。封板之前，在要挂重物的位置提前加固。
  follow_ups:
    3: What do you do now for the sake of that cabinet? | 为了以后挂吊柜，你现在要做什么？
    4: What could go wrong as you fix into the floor? | 往地面上打固定件时，可能出什么事？
- id: carpentry-stairs
  level: mid
  text: What matters most when you set out a staircase? | 给楼梯放样，最要紧的是什么？
  scope: It is a straight flight in a house. I don't need the limits of any one code. | 是住宅里的直跑楼梯，不用报规范限值。
  hints:
  - Think about what makes people trip. | 想想人为什么会在楼梯上绊倒。
  - The tiles are not down yet. What might that do to the first step? | 地砖还没铺，这对第一级踏步有什么影响？
  essential:
  - Every step must have the same rise and the same depth. | 每一级踏步的高度和宽度都要一致。
  - Measure the total rise between finished floor levels. | 总高度要按上下两层的完成面来量。
  further:
  - Check the steepness, headroom and handrail against the local code. | 按当地规范核对坡度、净高和扶手。
  misconceptions:
    1: Any leftover height can go into the last step. | 除不尽的高度放到最后一级就行。
  answer: Every step must have the same rise and the same depth, because one odd step trips people. I measure the total rise between finished floor levels and divide it evenly. Before cutting anything, I check the steepness, headroom and handrail against the local code. | 每一级踏步的高度和宽度都要一致，差一级就容易绊人。总高度要按上下两层的完成面来量，再平均分配。下料之前，按当地规范核对坡度、净高和扶手。
  follow_ups:
    2: Between which two points do you measure? | 你是从哪里量到哪里？
    3: What else would an inspector look at? | 验收的人还会看什么？
- id: carpentry-wall-opening
  level: senior
  text: A client wants a large opening made in an existing wall. How do you approach it? | 业主想在现有的墙上开一个大洞口，你怎么处理？
  scope: It is an older building, and you are responsible for the job. | 是老房子，这个活由你负责。
  hints:
  - Find out what the wall is doing. | 先弄清这堵墙起什么作用。
  - If something rests on it, who decides, and what holds that up meanwhile? | 如果上面有东西压着，该由谁来定？施工期间靠什么撑着？
  essential:
  - Establish whether the wall is load-bearing before touching it. | 动工前先确认是不是承重墙。
  - A structural wall needs an engineer's design and official approval. | 涉及承重结构必须有结构设计并经过审批。
  further:
  - Support the load temporarily until the new beam carries it. | 新梁受力之前要做好临时支撑。
  misconceptions:
    1: A wall that sounds hollow cannot be load-bearing. | 敲起来声音发空的墙肯定不承重。
  answer: I establish whether the wall is load-bearing before touching it, from the drawings and the structure above. A structural wall needs an engineer's design and official approval, and without them I refuse. If it goes ahead, I support the load temporarily until the new beam carries it. | 动工前我先查图纸、看结构，确认是不是承重墙。涉及承重结构必须有结构设计并经过审批，没有就不做。获准施工的话，新梁受力之前要做好临时支撑。
  follow_ups:
    2: It does carry the floor above. Can you size the beam by experience? | 它确实承着楼板，梁的大小能凭经验定吗？
    3: What keeps the building safe halfway through the job? | 干到一半的时候，靠什么保证安全？
