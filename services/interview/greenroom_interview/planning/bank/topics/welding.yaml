provenance: model-written
name: Welding | 焊接
areas: [metalwork]
terms: [welding, welds, mig, tig, smaw, gmaw, gtaw, flux core, metal fabrication, 焊接, 焊缝, 氩弧焊, 二保焊, 气保焊, 电焊, 焊条, welder, welders, fabricator, 焊工, 电焊工, 铆焊工]
needs_mention: true
questions:
- id: welding-safety
  level: junior
  text: What precautions do you take before you strike an arc? | 起弧之前，你要做好哪些安全措施？
  scope: It is a repair in a workshop, outside the usual welding bay. | 是在车间里做修补，不在固定的焊接工位。
  hints:
  - Think about yourself, then your surroundings. | 先想自己，再想周围。
  - An arc gives off light, smoke and sparks. What does each call for? | 电弧会产生强光、烟尘和火花，分别要怎么防？
  essential:
  - Wear a welding helmet, gloves and flame-resistant clothing. | 戴好焊接面罩和手套，穿阻燃工作服。
  - Clear away flammable materials and keep an extinguisher close. | 清除周围的可燃物，备好灭火器。
  further:
  - Use ventilation or extraction to remove fumes. | 做好通风或排烟，排走焊接烟尘。
  misconceptions:
    1: Closing your eyes is enough protection for tack welds. | 点焊时闭一下眼就行，不用戴面罩。
  answer: I wear a welding helmet, gloves and flame-resistant clothing, and check my leads. I clear away flammable materials and keep an extinguisher close, with a hot work permit where required. I use ventilation or extraction to remove fumes, and put up screens for people nearby. | 我会戴好焊接面罩和手套，穿阻燃工作服，检查焊把线。清除周围的可燃物，备好灭火器，按规定办动火证。做好通风或排烟，排走焊接烟尘，再给旁边的人挡上遮光屏。
  follow_ups:
    2: Where do the sparks end up? | 火花会落到哪里？你怎么处理？
    3: What about the air that you are breathing? | 你吸进去的空气怎么办？
- id: welding-processes
  level: junior
  text: When would you choose MIG, TIG or stick welding? | 气保焊、氩弧焊和焊条电弧焊，分别适合什么场合？
  scope: I mean the typical strengths of each in general fabrication. | 说说一般加工中各自的长处就行。
  hints:
  - Compare speed, finish and where you are working. | 从效率、成形和作业环境来比较。
  - Think of a batch of brackets, a thin stainless tube and a gate in a windy field. | 想想一批支架、一根薄壁不锈钢管和野外大风里的一扇铁门。
  essential:
  - MIG is fast and suits production work indoors. | 气保焊效率高，适合室内批量生产。
  - TIG gives precise, clean welds on thin material. | 氩弧焊控制精细、焊缝干净，适合薄件。
  further:
  - Stick suits outdoor work because it needs no shielding gas. | 焊条电弧焊不需要保护气，适合户外作业。
  misconceptions:
    3: Wind makes no difference to gas-shielded welding. | 风对气体保护焊没有影响。
  answer: MIG is fast and suits production work indoors, because the wire feeds continuously. TIG is slower but gives precise, clean welds on thin material, such as stainless or aluminium. Stick suits outdoor work because it needs no shielding gas, and the equipment is easy to carry. | 气保焊连续送丝，效率高，适合室内批量生产。氩弧焊慢一些，但控制精细、焊缝干净，适合不锈钢、铝这类薄件。焊条电弧焊不需要保护气，设备也轻便，适合户外作业。
  follow_ups:
    2: Which would you use on a thin part that will be on show? | 薄的外观件你用哪种？
    3: Which would you take to a windy site, and why? | 去风大的工地你带哪种？为什么？
- id: welding-porosity
  level: junior
  text: Your welds are full of small holes. What causes that? | 焊缝里出现很多气孔，是什么原因？
  scope: It is ordinary steel, welded with a gas-shielded process or with stick. | 是普通碳钢，用气保焊或焊条焊。
  hints:
  - Ask where the bubbles came from. | 想想这些气泡是从哪里来的。
  - Consider the plate, the air around the arc and how your consumables were stored. | 看看母材、电弧周围的空气，还有焊材是怎么存放的。
  essential:
  - Oil, rust or paint on the joint releases gas into the weld. | 坡口上的油污、铁锈或油漆会产生气体进入焊缝。
  - Poor shielding from drafts or wrong gas flow lets air in. | 有风或气体流量不当会使保护不良，空气侵入。
  further:
  - Damp electrodes or flux also cause porosity. | 焊条或焊剂受潮也会产生气孔。
  misconceptions:
    2: More gas flow always gives better shielding. | 保护气流量越大，保护效果一定越好。
  answer: That is porosity, which is gas trapped in the metal. Oil, rust or paint on the joint releases gas into the weld. Poor shielding from drafts or wrong gas flow lets air in. Damp electrodes or flux also cause porosity. I fix the cause, grind it out and weld again. | 气孔是气体没来得及逸出造成的。坡口上的油污、铁锈或油漆会产生气体进入焊缝。有风或气体流量不当会使保护不良，空气侵入。焊条或焊剂受潮也会产生气孔。找到原因后要磨掉重焊。
  follow_ups:
    2: It only happens when the workshop door is open. Why? | 只有车间大门开着时才出现，为什么？
    3: The rods were left out overnight. Does that matter? | 焊条在外面放了一夜，有影响吗？
- id: welding-distortion
  level: mid
  text: How do you keep a part from distorting as you weld it? | 你怎么控制焊接变形？
  scope: Take a steel frame or a long seam in plate. | 以钢框架或钢板长焊缝为例。
  hints:
  - Think about what hot metal does as it cools. | 想想热的金属冷却时会怎样。
  - You control how much you put in, in what order, and how the part is held. | 焊多少、按什么顺序焊、工件怎么固定，都由你决定。
  essential:
  - Keep heat input low and avoid oversized welds. | 减小热输入，焊缝尺寸不要过大。
  - Use a balanced sequence, alternating sides or back-stepping. | 采用对称焊、分段退焊等合理的焊接顺序。
  further:
  - Tack and clamp the parts, or preset them against the shrinkage. | 先点固并用夹具固定，或者预留反变形。
  misconceptions:
    1: A bigger weld keeps the part straighter. | 焊缝越大，工件越不容易变形。
  answer: Distortion comes from the weld shrinking as it cools. I keep heat input low and avoid oversized welds. I use a balanced sequence, alternating sides or back-stepping, so that the pulls cancel. Beforehand I tack and clamp the parts, or preset them against the shrinkage. | 变形是焊缝冷却收缩造成的。我会减小热输入，焊缝尺寸不要过大。采用对称焊、分段退焊等合理的焊接顺序，让收缩互相抵消。焊前先点固并用夹具固定，或者预留反变形。
  follow_ups:
    2: Would you run a long seam from one end to the other? | 长焊缝你会从头一口气焊到尾吗？
    3: What can you do at fit-up, before the real welding? | 正式焊接之前，组对时能做什么？
- id: welding-inspection
  level: mid
  text: How can you tell that a weld is sound without cutting it open? | 不破坏工件，怎么判断焊缝合不合格？
  scope: It is a structural steel weld that has to pass inspection. | 是需要验收的钢结构焊缝。
  hints:
  - Some flaws are on the surface and some are not. | 有的缺陷在表面，有的不在。
  - Begin with your eyes. What finds a hairline crack, and what sees inside? | 先用眼睛看，细微裂纹靠什么查？内部又靠什么查？
  essential:
  - Inspect it visually for size, undercut, cracks and porosity. | 先做外观检查，看尺寸、咬边、裂纹和气孔。
  - Ultrasonic or radiographic testing finds internal flaws. | 超声或射线探伤可以发现内部缺陷。
  further:
  - Dye penetrant or magnetic particle testing finds fine surface cracks. | 渗透或磁粉探伤可以发现细小的表面裂纹。
  misconceptions:
    2: A neat-looking weld is always sound inside. | 焊缝外观漂亮，内部就一定没问题。
  answer: I clean it and inspect it visually for size, undercut, cracks and porosity. Dye penetrant or magnetic particle testing finds fine surface cracks. Ultrasonic or radiographic testing finds internal flaws, such as lack of fusion. The job's specification says which tests apply and what is acceptable. | 清渣以后先做外观检查，看尺寸、咬边、裂纹和气孔。渗透或磁粉探伤可以发现细小的表面裂纹。超声或射线探伤可以发现未熔合这类内部缺陷。具体做哪项、怎样算合格，按技术要求来。
  follow_ups:
    2: It looks perfect. How would you know that the root has fused? | 外观很好，你怎么知道根部熔合了？
    3: How would you find a crack too fine to see? | 肉眼看不见的细裂纹怎么找？
- id: welding-read-drawing
  level: mid
  text: You are handed a drawing for a welded assembly. What do you work out before starting? | 拿到一张焊接件图纸，开工前你要弄清哪些东西？
  scope: It is a coded job with its usual paperwork. | 是有正式工艺要求的活，配套文件齐全。
  hints:
  - The drawing says more than the shape. | 图纸告诉你的不只是形状。
  - What do the marks on the arrows tell you, and where do your settings come from? | 箭头上的标注说明什么？焊接参数从哪里来？
  essential:
  - Read the weld symbols for each weld's type, size and side. | 看焊缝符号，弄清焊缝的形式、尺寸和位置。
  - Follow the welding procedure for filler and settings. | 按焊接工艺规程选用焊材和参数。
  further:
  - Check the material, joint preparation and gap before welding. | 焊前核对材质、坡口和组对间隙。
  misconceptions:
    2: A skilled welder may ignore the procedure's limits. | 技术好的焊工可以不管工艺规程的参数范围。
  answer: I read the weld symbols for each weld's type, size and side. I follow the welding procedure for filler and settings, and make sure that I am qualified for it. I check the material, joint preparation and gap before welding, and ask about anything unclear. | 我先看焊缝符号，弄清焊缝的形式、尺寸和位置。按焊接工艺规程选用焊材和参数，并确认自己有相应的资格。焊前核对材质、坡口和组对间隙，不清楚的先问。
  follow_ups:
    2: How do you decide which wire and current to use? | 用什么焊丝、多大电流，你怎么定？
    3: What do you check on the parts themselves? | 工件本身你要核对什么？
- id: welding-cold-cracks
  level: senior
  text: Welds on thick high-strength steel are cracking a day after welding. How do you stop it? | 厚板高强钢焊完隔天出现裂纹，你怎么解决？
  scope: They looked fine at first. You are responsible for the shop's welding. | 刚焊完时没问题，车间的焊接质量由你负责。
  hints:
  - The delay is the clue. | 延迟出现就是线索。
  - Something moves slowly through hard, stressed steel. Where does it come from, and how do you let it out? | 有种东西会在又硬、应力又大的钢里慢慢扩散，它从哪里来？怎么让它逸出？
  essential:
  - Delayed cracking comes from hydrogen, a hardened structure and stress. | 延迟裂纹是氢、淬硬组织和应力共同造成的。
  - Preheat and control the interpass temperature to slow the cooling. | 焊前预热并控制层间温度，减缓冷却。
  further:
  - Use dry low-hydrogen consumables on clean joints. | 使用烘干的低氢焊材，并清理干净坡口。
  misconceptions:
    2: Cooling the weld quickly with water prevents cracks. | 焊完马上浇水冷却可以防止裂纹。
  answer: That delayed cracking comes from hydrogen, a hardened structure and stress acting together. I preheat and control the interpass temperature to slow the cooling. We use dry low-hydrogen consumables on clean joints. I also reduce restraint where I can, and wait a day or two before final inspection. | 这种延迟裂纹是氢、淬硬组织和应力共同造成的。要焊前预热并控制层间温度，减缓冷却。使用烘干的低氢焊材，并清理干净坡口。还要尽量减小拘束，必要时做后热，探伤放到一两天以后。
  follow_ups:
    2: What would you change about temperature? | 温度方面你会做什么调整？
    3: What would you look at in the consumables store? | 到焊材库你会查什么？
