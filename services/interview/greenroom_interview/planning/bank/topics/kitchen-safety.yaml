provenance: model-written
name: Food safety and running a kitchen | 食品安全与厨房管理
areas: [cooking]
terms: [food safety, food hygiene, haccp, allergens, servsafe, food cost, kitchen, mise en place, 后厨, 厨房, 食品安全, 食品卫生, 食材, 出餐]
questions:
- id: cooking-cross-contamination
  level: junior
  text: How do you prevent cross-contamination in a kitchen? | 在厨房里，你怎么防止交叉污染？
  scope: I mean germs, during everyday storage and preparation. | 指日常存放和加工中的细菌污染。
  hints:
  - Follow a raw chicken through the kitchen. | 跟着一只生鸡在厨房里走一遍。
  - You cut chicken and then make a salad. What could touch both? | 切完生鸡再拌凉菜，有哪些东西两边都会碰到？
  essential:
  - Use separate boards and knives for raw and ready-to-eat food. | 生食和熟食的砧板、刀具要分开。
  - Wash your hands after handling raw food. | 接触生食后要洗手。
  further:
  - Store raw meat covered and below ready-to-eat food. | 生肉要盖好，放在熟食的下层。
  misconceptions:
    1: Wiping a board with a cloth makes it safe after raw chicken. | 切过生鸡的砧板用抹布擦一下就能切熟食。
  answer: I use separate boards and knives for raw and ready-to-eat food, and sanitise them between jobs. I wash my hands after handling raw food, every time. In the fridge I store raw meat covered and below ready-to-eat food, so that nothing can drip onto it. | 生食和熟食的砧板、刀具我都分开用，用完清洗消毒。每次接触生食后都要洗手。冰箱里生肉要盖好，放在熟食的下层，免得血水滴下来。
  follow_ups:
    2: Apart from the equipment, what else carries germs between jobs? | 除了工具，还有什么会把细菌带来带去？
    3: How do you arrange a shared fridge? | 只有一台冰箱时，你怎么摆放？
- id: cooking-cooling-stock
  level: junior
  text: You have a big pot of hot soup to keep for tomorrow. How do you handle it safely? | 一大锅热汤要留到明天用，怎么处理才安全？
  scope: It is a commercial kitchen. The principle matters more than local figures. | 是餐厅后厨，重点讲原则，不必背当地的数值。
  hints:
  - Think about the middle of that pot over the next few hours. | 想想接下来几个小时，锅中心是什么状态。
  - When are germs happiest, and how do you shorten that stretch? | 细菌什么时候最活跃？怎么缩短这段时间？
  essential:
  - Cool it quickly, because bacteria multiply in warm food. | 要快速冷却，因为细菌在温热的食物里繁殖很快。
  - Divide it into shallow containers or use an ice bath. | 分装到浅盘里，或者用冰水浴降温。
  further:
  - Refrigerate it covered and labelled with the date. | 加盖冷藏，并贴上日期标签。
  - Reheat it until it is piping hot throughout. | 再用时要彻底加热，中心热透。
  misconceptions:
    1: Soup can sit out overnight as long as it is boiled again. | 汤在室温下放一夜没关系，第二天烧开就行。
  answer: I cool it quickly, because bacteria multiply in warm food. I divide it into shallow containers or use an ice bath, checking with a probe. Then I refrigerate it, covered and labelled with the date. Next day I reheat it until it is piping hot throughout. | 我会快速冷却，因为细菌在温热的食物里繁殖很快。把汤分装到浅盘里，或者用冰水浴降温。凉下来就加盖冷藏，并贴上日期标签。第二天用时彻底加热，保证中心热透。
  follow_ups:
    2: Twenty litres stay warm for hours. What do you do about that? | 二十升汤几个小时都凉不下来，你怎么办？
    4: What do you do with it tomorrow before serving? | 明天上桌之前你怎么处理？
- id: cooking-oil-fire
  level: junior
  text: A pan of oil catches fire on your stove. What do you do? | 灶上的油锅着火了，你怎么办？
  scope: The fire is still only in the pan. | 火目前还只在锅里。
  hints:
  - Think about what a fire needs to keep going. | 想想火要靠什么才能烧下去。
  - One instinctive reaction makes this far worse. What do you do instead? | 有一种本能反应会让火势大得多，正确的做法是什么？
  essential:
  - Turn off the heat if you can do so safely. | 在保证安全的前提下关掉火源。
  - Smother the flames with a lid or fire blanket. | 用锅盖或灭火毯盖住，把火闷灭。
  - Never throw water on burning oil. | 绝不能往着火的油里泼水。
  further:
  - If it spreads, raise the alarm and get everyone out. | 火势蔓延就立即报警并疏散人员。
  misconceptions:
    3: Water is the quickest way to put out an oil fire. | 油锅着火，泼水灭得最快。
  answer: I turn off the heat if I can do so safely. I smother the flames with a lid or fire blanket and leave the pan where it is to cool. I never throw water on burning oil. If it spreads, I raise the alarm and get everyone out. | 我会在保证安全的前提下关掉火源。用锅盖或灭火毯盖住，把火闷灭，不去端锅，等它冷却。绝不能往着火的油里泼水。一旦火势蔓延，就立即报警并疏散人员。
  follow_ups:
    3: A colleague runs over from the sink with a bucket. What do you shout? | 同事从水池那边拎着桶跑过来，你会喊什么？
    4: The flames reach the extractor hood. What now? | 火已经窜进烟罩了，怎么办？
- id: cooking-allergy-order
  level: mid
  text: An order comes in for a guest with a severe nut allergy. How do you handle it? | 来了一张单，客人对坚果严重过敏，你怎么做？
  scope: You are cooking it, mid-service, and other dishes contain nuts. | 正是出餐高峰，由你来做，别的菜里有坚果。
  hints:
  - Even a trace counts. | 哪怕一丁点也不行。
  - Where could nuts hide, between the storeroom and the table? | 从库房到餐桌，坚果可能藏在哪些环节？
  essential:
  - Check every ingredient, including sauces, oils and garnishes. | 核对每一种原料，包括酱料、油和点缀。
  - Prepare it separately with clean hands, pans and utensils. | 洗净双手，用干净的锅具单独制作。
  further:
  - Mark the dish and hand it directly to the server. | 给这道菜做好标记，当面交给服务员。
  - Tell the guest honestly if you cannot make it safe. | 无法保证安全时要如实告知客人。
  misconceptions:
    2: Picking the nuts off a finished dish makes it safe. | 把做好的菜里的坚果挑掉就可以了。
  answer: I check every ingredient, including sauces, oils and garnishes, against the labels. I prepare it separately with clean hands, pans and utensils. I mark the dish and hand it directly to the server. If I cannot make it safe, we tell the guest honestly and suggest something else. | 我会对照标签核对每一种原料，包括酱料、油和点缀。洗净双手，用干净的锅具单独制作。给这道菜做好标记，当面交给服务员。如果无法保证安全，就如实告知客人，建议换一道菜。
  follow_ups:
    3: How do you make sure that the right plate reaches that guest? | 怎么保证送到这位客人面前的就是这一盘？
    4: A bought-in sauce has lost its label. What then? | 有一瓶外购的酱料标签没了，怎么办？
- id: cooking-busy-service
  level: mid
  text: How do you keep your station on top of a very busy service? | 高峰期单子特别多，你怎么保证自己的档口不乱？
  scope: You run one station in a restaurant kitchen with several cooks. | 后厨有好几位厨师，你负责其中一个档口。
  hints:
  - Much of it is decided before the doors open. | 很多事在开餐之前就决定了。
  - One table wants a twenty-minute dish and a three-minute one, from different cooks. How does that work? | 同一桌点了二十分钟的菜和三分钟的菜，还不是一个人做，怎么配合？
  essential:
  - Have ingredients prepared and laid out before service. | 开餐前把原料备好、摆放到位。
  - Sequence the orders by how long each dish takes. | 按每道菜的制作时间安排先后顺序。
  further:
  - Call out timings and ask for help before you fall behind. | 及时通报进度，快跟不上时就求援。
  misconceptions:
    3: A good cook keeps quiet when falling behind. | 好厨师跟不上也不该吭声，要自己扛。
  answer: I have my ingredients prepared and laid out before service, in amounts based on the bookings. When tickets come in, I sequence the orders by how long each dish takes. I call out timings and ask for help before I fall behind. I also clean as I go. | 我会根据预订量，在开餐前把原料备好、摆放到位。来单以后，按每道菜的制作时间安排先后顺序。及时通报进度，快跟不上时就求援。另外随手清理台面，保持顺手。
  follow_ups:
    1: What does the hour before opening look like for you? | 开餐前一个小时你都在做什么？
    3: You are six tickets behind. What should the others have heard from you? | 你已经压了六张单，其他人本该从你这里听到什么？
- id: cooking-dish-cost
  level: mid
  text: How do you work out what a dish costs to make? | 一道菜的成本，你是怎么算的？
  scope: I mean the food cost of one portion, not wages or rent. | 指一份菜的食材成本，不算人工和房租。
  hints:
  - Start from what goes on the plate. | 从盘子里有什么想起。
  - You buy a whole fish but serve only the fillets. What does a kilo really cost? | 买的是整条鱼，用的只是鱼肉，一公斤到底算多少钱？
  essential:
  - Add up the cost of each ingredient in a standard portion. | 按标准份量把每种原料的成本加起来。
  - Allow for yield lost in trimming and cooking. | 要考虑出成率，把加工和烹调损耗算进去。
  further:
  - Food cost percentage is the ingredient cost divided by the selling price. | 食材成本率等于原料成本除以售价。
  misconceptions:
    2: The purchase price per kilo is the cost per usable kilo. | 毛料的进货单价就是净料的单价。
  answer: I weigh out the recipe and add up the cost of each ingredient in a standard portion, including oil and garnish. I allow for yield lost in trimming and cooking. The food cost percentage is the ingredient cost divided by the selling price, and I update it when prices change. | 我会照配方称重，按标准份量把每种原料的成本加起来，调料也算。还要考虑出成率，把加工和烹调损耗算进去。食材成本率等于原料成本除以售价，进价变了就重新算。
  follow_ups:
    2: How do bones and peelings show up in your figure? | 骨头和皮这些下脚料，在你的算法里怎么体现？
    3: How do you judge that figure against the menu price? | 算出来的数怎么和菜单价格对照？
- id: cooking-cost-overrun
  level: senior
  text: Your kitchen's food cost has climbed for three months while sales are flat. What do you do? | 营业额没变，后厨的食材成本却连涨三个月，你怎么办？
  scope: You are the head chef, and the menu has not changed. | 你是厨师长，这期间菜单没换过。
  hints:
  - Find where the money goes before cutting anything. | 先弄清钱花到哪里了，再谈压缩。
  - Follow the food from the back door to the plate and the bin. Where can it leak? | 从收货到装盘再到垃圾桶，哪些环节会跑冒滴漏？
  essential:
  - Count stock and compare actual use with what the recipes should use. | 盘点库存，把实际用量和按配方应耗的用量对比。
  - Check supplier prices and delivered weights. | 核查供应商价格和到货重量。
  further:
  - Record waste and enforce standard portions. | 记录损耗，严格执行标准份量。
  - Rework or reprice dishes with poor margins. | 对毛利低的菜品调整配方或售价。
  misconceptions:
    1: Buying cheaper ingredients is always the right first step. | 成本高了，第一步总是换便宜的原料。
  answer: I count stock and compare actual use with what the recipes should use, starting with the expensive items. I check supplier prices and delivered weights. In the kitchen I record waste and enforce standard portions. If ingredients have simply gone up, I rework or reprice the dishes with poor margins. | 我先盘点库存，从贵的原料开始，把实际用量和按配方应耗的用量对比。再核查供应商价格和到货重量。厨房里记录损耗，严格执行标准份量。如果确实是原料涨价，就对毛利低的菜品调整配方或售价。
  follow_ups:
    2: What could be going wrong before the food reaches your fridge? | 食材进冰箱之前，可能出什么问题？
    4: Beef has simply become dearer for good. What then? | 如果就是牛肉长期涨价了呢？
