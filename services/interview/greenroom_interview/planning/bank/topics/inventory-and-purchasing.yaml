provenance: model-written
name: Inventory and purchasing | 库存与采购
areas: [supply]
terms: [inventory, procurement, purchasing, warehouse, logistics, demand planning, freight, 库存管理, 采购, 仓储, 物流, 需求计划, 供应商管理]
questions:
- id: supply-abc
  level: junior
  text: What is ABC analysis in inventory management? | 什么是库存的 ABC 分类法？
  scope: The idea, and what you would do with it. | 讲思路和用法就行。
  hints:
  - You can't watch every item equally. | 不可能每种物料都盯得一样紧。
  - What do you sort by, and how does each group's treatment differ? | 按什么排序？各类的管法有什么不同？
  essential:
  - Items are ranked by annual consumption value. | 按年消耗金额给物料排序。
  - The few A items hold most of the value and get the tightest control. | 少数 A 类物料占大部分金额，要重点管控。
  further:
  - The many low-value C items get simple rules. | 大量低价值的 C 类物料采用简单的管理方式。
  - A cheap item may still be critical. | 便宜的物料也可能很关键。
  misconceptions:
    1: Items are classed by unit price alone. | 分类只看单价高低。
  answer: You rank items by annual consumption value, which is usage times cost. The few A items hold most of the value, so they get the tightest control and frequent review. The many low-value C items get simple rules, like two bins. I'd add one caution, that a cheap item may still be critical, because a missing seal can stop a line. | 就是按年消耗金额，也就是用量乘单价，给物料排序。少数 A 类物料占了大部分金额，要重点管控、勤盘勤看。大量低价值的 C 类物料用简单的方式管，比如双箱法。不过要注意，便宜的物料也可能很关键，缺一个密封圈就能停一条线。
  follow_ups:
    3: How do you handle thousands of small parts? | 成千上万种小零件怎么管？
    4: Where can the method mislead you? | 这种方法在什么情况下会误导你？
- id: supply-stock-accuracy
  level: junior
  text: The stock on the shelf doesn't match the system. What do you do? | 盘点发现账实不符，你怎么处理？
  scope: It happens often, across many items. | 这种情况经常发生，涉及不少物料。
  hints:
  - Changing the number is the easy part. | 改数字是最容易的一步。
  - Is the count right, where did it go astray, and how would you find out sooner? | 数对了吗？是哪一步出的错？怎样更早发现？
  essential:
  - Recount and trace recent transactions to find the cause. | 复盘数量并追查近期出入库记录，找出原因。
  - Fix the process that caused the error. | 改进导致差错的流程。
  further:
  - Adjust the record with approval. | 经审批后调整账面记录。
  - Use regular cycle counts to catch errors early. | 通过定期循环盘点及早发现差错。
  misconceptions:
    2: Overwriting the system's figure solves the problem. | 把系统里的数改过来，问题就解决了。
  answer: I recount, check the neighbouring bins and trace recent transactions to find the cause. Often it's a box booked as one piece. I adjust the record with approval, so planning has the truth. Then I fix the process that caused it, perhaps by scanning at receipt. And I use regular cycle counts to catch errors early, while the trail's still warm. | 我会先复盘数量，看看相邻库位，再追查近期出入库记录，找出原因，常见的是一箱记成了一个。然后经审批调整账面记录。更重要的是改进导致差错的流程，比如收货时必须扫码。平时通过定期循环盘点及早发现差错，时间近才查得清。
  follow_ups:
    2: How do you stop it from recurring? | 怎么防止反复出现？
    4: Must you wait for the annual count to find out? | 一定要等到年终盘点才能发现吗？
- id: supply-picking
  level: junior
  text: Picking orders in your warehouse takes too long. How would you speed it up? | 仓库拣货效率太低，你会怎么提升？
  scope: People pick small orders by hand, and there is no money for robots. | 人工拣选小订单，没有上自动化设备的预算。
  hints:
  - Follow a picker for an hour. | 跟着拣货员走一个小时看看。
  - How much of that hour is spent actually picking things up? | 这一个小时里，真正在拿货的时间有多少？
  essential:
  - Store fast-moving items near the packing area. | 把高频商品放在靠近打包区的位置。
  - Pick several orders in one trip to cut walking. | 多个订单合并拣选，减少行走。
  further:
  - Label locations clearly and order the pick list by route. | 清晰标识库位，按路线排列拣货单。
  - Track accuracy as well as speed. | 既跟踪速度，也跟踪准确率。
  misconceptions:
    2: Picking one order per trip is always the fastest way. | 一趟只拣一个订单总是最快的。
  answer: Most of a picker's time goes on walking, so I'd store fast-moving items near the packing area. We'd pick several orders in one trip to cut walking further. I'd label locations clearly and order the pick list by route, so nobody doubles back. And I'd track accuracy as well as speed, because one wrong parcel wipes out a lot of saved minutes. | 拣货的时间大多花在走路上，所以我会把高频商品放到靠近打包区的位置。再把多个订单合并拣选，进一步减少行走。库位要清晰标识，拣货单按路线排列，不走回头路。既跟踪速度，也跟踪准确率，发错一单，省下的时间就全搭进去了。
  follow_ups:
    1: How would you decide where things are kept? | 你怎么决定各种货放在哪儿？
    4: What might get worse as people speed up? | 速度上去之后，什么可能会变差？
- id: supply-order-quantity
  level: junior
  text: How do you decide how much of an item to order at a time? | 每次订多少货，你是怎么决定的？
  scope: Demand is steady. I mean how much, not when. | 需求比较稳定，问的是订多少，不是什么时候订。
  hints:
  - Think about what you pay besides the price of the goods. | 想想除了货款，还要花哪些钱。
  - What goes wrong if you order daily, and what if once a year? | 天天订会怎样？一年订一次又会怎样？
  essential:
  - Larger orders reduce ordering costs but raise holding costs. | 批量越大，订货成本越低，持有成本越高。
  - The economic order quantity minimises the total of those costs. | 经济订货批量使这两项成本之和最小。
  further:
  - Adjust for minimum orders, discounts and shelf life. | 再根据起订量、折扣和保质期调整。
  misconceptions:
    1: The biggest order is always cheapest because of the discount. | 有折扣，所以订得越多一定越划算。
  answer: It's a trade-off, because larger orders reduce ordering costs but raise holding costs, like space and tied-up cash. The economic order quantity minimises the total of those two, so that's my starting point. Then I adjust for minimum orders, discounts and shelf life. Five percent off is no bargain if a third of it expires. | 这是个权衡，批量越大，订货成本越低，但仓储和资金占用这些持有成本越高。经济订货批量能让两项成本之和最小，我以它为起点。再根据起订量、折扣和保质期调整。便宜百分之五，结果过期三分之一，就不划算了。
  follow_ups:
    2: Is there a standard way to find the balance? | 有没有标准的方法来找平衡点？
    3: What does the formula leave out? | 公式没有考虑哪些现实因素？
- id: supply-transport-mode
  level: junior
  text: How do you choose between air, sea, rail and road for a shipment? | 一批货走空运、海运、铁路还是公路，你怎么选？
  scope: Assume that all four are available. | 假设四种方式都可行。
  hints:
  - There is no best one in general. | 没有哪种方式总是最好的。
  - Compare microchips with gravel, and think beyond the freight bill. | 比较一下芯片和砂石，也别只看运费。
  essential:
  - Weigh freight cost against speed and reliability. | 权衡运费与时效、可靠性。
  - Consider the goods' value, weight and shelf life. | 考虑货物的价值、重量和保质期。
  further:
  - Count the cost of inventory in transit. | 把在途库存的成本算进去。
  misconceptions:
    3: The lowest freight rate always gives the lowest total cost. | 运费最低，总成本就一定最低。
  answer: I weigh freight cost against speed and reliability, starting from when it's really needed. Then I consider the goods' value, weight and shelf life, so chips may fly while furniture sails. I also count the cost of inventory in transit, since six weeks at sea ties up cash. Sometimes I split it, flying just enough to cover the gap. | 我会从真正的需求日期出发，权衡运费与时效、可靠性。再考虑货物的价值、重量和保质期，芯片可以空运，家具就走海运。在途库存的成本也要算进去，海上漂六周很占资金。有时我会拆开发，只空运够应急的那部分。
  follow_ups:
    2: How does the product itself affect the choice? | 货物本身对选择有什么影响？
    3: What does a slow route cost, besides the freight? | 慢的方式除了运费，还有什么成本？
- id: supply-turnover
  level: junior
  text: What does inventory turnover tell you? | 库存周转率能说明什么？
  scope: How it is worked out and how you would read it. | 说说怎么算、怎么看。
  hints:
  - Think about how long goods sit. | 想想货在仓库里放多久。
  - What do you divide by what, and can the figure be too good? | 用什么除以什么？这个数会不会好过头？
  essential:
  - It is cost of goods sold divided by average inventory. | 它等于销售成本除以平均库存。
  - Low turnover means that cash is tied up in slow stock. | 周转率低说明资金被滞销库存占用。
  further:
  - Very high turnover can mean a risk of stockouts. | 周转率过高可能意味着缺货风险。
  misconceptions:
    3: Higher turnover is always better, whatever happens to service. | 不管是否缺货，周转率都是越高越好。
  answer: It's cost of goods sold divided by average inventory, so six means we hold about two months of stock. Low turnover means cash is tied up in slow stock, which may end up written off. But very high turnover can mean a risk of stockouts, so I always read it next to how often we fill orders on time. | 它等于销售成本除以平均库存，一年周转六次，就是大约压着两个月的货。周转率低，说明资金被滞销库存占用，最后还可能报废。但周转率过高可能意味着缺货风险，所以我总是和订单满足率一起看。
  follow_ups:
    1: How do you calculate it? | 这个指标怎么算？
    3: Is higher always better? | 是不是越高越好？
- id: supply-forecast
  level: mid
  text: How would you forecast demand for a product? | 你会怎样做一款产品的需求预测？
  scope: It has three years of history, with seasons and promotions. | 有三年的销售历史，有淡旺季，也做过促销。
  hints:
  - Past sales are not quite past demand. | 过去的销量不完全等于过去的需求。
  - What does the history hide, who knows what's coming, and how do you improve? | 历史数据掩盖了什么？谁知道接下来的变化？怎么越做越准？
  essential:
  - Build a baseline from history, with trend and seasonality. | 根据历史数据建立包含趋势和季节性的基线。
  - Add what sales and marketing know about coming events. | 加入销售和市场部门掌握的未来活动信息。
  further:
  - Correct the history for stockouts and promotions. | 修正历史数据中缺货和促销的影响。
  - Track forecast error and bias. | 跟踪预测误差和偏差。
  misconceptions:
    3: Past sales always equal past demand. | 过去的销量总是等于过去的需求。
  answer: First I correct the history for stockouts and promotions, since zero sales on an empty shelf isn't zero demand. From that I build a baseline with trend and seasonality. Then I add what sales and marketing know about coming events. Every month I track forecast error and bias, including whether those manual changes actually helped. | 我先修正历史数据里缺货和促销的影响，没货时销量为零不代表没需求。再据此建立包含趋势和季节性的基线。然后加入销售和市场部门掌握的未来活动信息。每个月跟踪预测误差和偏差，也看看人工调整到底有没有帮上忙。
  follow_ups:
    3: You were out of stock last June. How does that affect things? | 去年六月断过货，这有什么影响？
    4: How do you know whether your forecasts are any good? | 你怎么知道预测得准不准？
- id: supply-bullwhip
  level: mid
  text: What causes the bullwhip effect in a supply chain? | 供应链中的牛鞭效应是怎么产生的？
  scope: Say what it is, and how you would damp it. | 可以说说它是什么，以及怎么缓解。
  hints:
  - Compare the shop's sales with the factory's orders. | 比较一下门店的销量和工厂接到的订单。
  - What can each link see, and what does it add just in case? | 每个环节能看到什么？又会为了保险加上什么？
  essential:
  - Small changes in demand grow into larger swings upstream. | 需求的小幅变化向上游逐级放大。
  - Each stage forecasts from orders rather than from real demand. | 各环节依据订单而不是真实需求做预测。
  further:
  - Batching, promotions and long lead times make it worse. | 批量订货、促销和较长的提前期会加剧它。
  - Sharing end-customer sales data reduces it. | 共享终端销售数据可以缓解它。
  misconceptions:
    4: Having every stage order extra removes the effect. | 每个环节都多订一些就能消除它。
  answer: It's when small changes in demand grow into larger swings upstream, so five percent in the shop becomes forty at the factory. Each stage forecasts from orders rather than real demand, and adds its own cushion. Batching, promotions and long lead times make it worse. Sharing end-customer sales data reduces it, because everyone's reacting to the same signal. | 它指需求的小幅变化向上游逐级放大，门店涨百分之五，到工厂就成了百分之四十。原因是各环节依据订单而不是真实需求做预测，还各自加一层保险。批量订货、促销和较长的提前期都会加剧它。共享终端销售数据可以缓解，因为大家看到的是同一个信号。
  follow_ups:
    3: Which business habits make it worse? | 哪些经营习惯会让它更严重？
    4: What would you do about it? | 你会怎么应对？
- id: supply-price-rise
  level: mid
  text: A supplier announces a ten percent price rise. How do you respond? | 供应商提出涨价百分之十，你怎么应对？
  scope: They blame raw materials, and other suppliers exist. | 理由是原材料上涨，市场上还有别的供应商。
  hints:
  - Test the reason first. | 先检验对方的理由。
  - How much of their price is material, and what could you offer besides money? | 材料在价格里占多少？除了钱你还能给什么？
  essential:
  - Ask for a cost breakdown and check it against market prices. | 要求提供成本明细，并对照市场行情核实。
  - Get alternative quotes to know your options. | 获取其他报价，了解自己的备选。
  further:
  - Trade volume or contract length for a better price. | 用采购量或合同期限换取更好的价格。
  - Link prices to an index so that they can also fall. | 让价格与指数联动，使其也能下调。
  misconceptions:
    1: A ten percent rise in one material justifies ten percent on the whole price. | 一种原料涨百分之十，整体价格就该涨百分之十。
  answer: I'd ask for a cost breakdown and check it against market prices, since material may be only half their cost. Meanwhile I'd get alternative quotes to know my options. Then I'd trade volume or contract length for a better price. If some rise is fair, I'd link the price to an index, so it also falls when materials do. | 我会要求提供成本明细，对照市场行情核实，材料可能只占成本的一半。同时获取其他报价，了解自己的备选。谈判时用采购量或合同期限换取更好的价格。确实该涨的部分，就让价格和原料指数联动，以后原料跌了也能下调。
  follow_ups:
    1: How do you know whether it is justified? | 你怎么判断涨得合不合理？
    4: What if materials get cheaper next year? | 如果明年原材料降价了呢？
- id: supply-excess-stock
  level: mid
  text: Your warehouse is full of stock that isn't moving. What do you do? | 仓库里积压了大量呆滞库存，你怎么处理？
  scope: Some of it is over a year old. | 有些已经放了一年以上。
  hints:
  - There is today's pile and tomorrow's. | 既有眼前这一堆，也有将来的。
  - What is each lot still worth, and how did it get there? | 每一批还值多少？当初是怎么来的？
  essential:
  - Classify the stock by age and remaining demand. | 按库龄和剩余需求给库存分类。
  - Clear it by returns, other uses, discounts or scrapping. | 通过退货、改用、折价或报废来清理。
  further:
  - Stop further orders of those items. | 停止继续采购这些物料。
  - Fix the cause, such as poor forecasts or large minimum orders. | 解决根源，比如预测不准或起订量过大。
  misconceptions:
    2: Keeping old stock costs nothing, as it is already paid for. | 旧库存已经付过钱了，放着没有成本。
  answer: First I'd stop further orders of those items, because the system may still be buying them. I'd classify the stock by age and remaining demand. Then I'd clear it in order of value recovered, by returns, other uses, discounts and finally scrapping. And I'd fix the cause, whether that's poor forecasts or large minimum orders, or it'll all be back next year. | 先停止继续采购这些物料，系统说不定还在自动下单。再按库龄和剩余需求给库存分类。然后按回收价值从高到低清理，退货、改用、折价，最后才报废。还得解决根源，看是预测不准还是起订量过大，不然明年又是一仓库。
  follow_ups:
    3: What do you check in the open purchase orders? | 在途的采购订单你会查什么？
    4: How do you keep it from building up again? | 怎么防止再次积压？
- id: supply-late-supplier
  level: mid
  text: A regular supplier keeps delivering late. How do you get them to improve? | 一家长期供应商总是延迟交货，你怎么推动改善？
  scope: Their quality and price are good. | 对方的质量和价格都不错。
  hints:
  - Complaining hasn't worked. | 光抱怨没有用。
  - What can you show them, and might some of it be your side's doing? | 你能拿出什么给对方看？会不会也有你们自己的原因？
  essential:
  - Show them data on their on-time delivery. | 向对方出示准时交付率的数据。
  - Find the root cause together and agree on a corrective plan. | 共同查找根本原因并商定整改计划。
  further:
  - Check whether your own orders contribute to the delays. | 检查己方的下单方式是否也造成了延误。
  - Move volume elsewhere if they do not improve. | 仍无改善就把份额转给其他供应商。
  misconceptions:
    2: Penalties alone will cure any late supplier. | 只要罚款，任何供应商都能准时交货。
  answer: I'd show them data on their on-time delivery, order by order. I'd also check whether our own orders contribute, since rush requests and late changes often do. Then we'd find the root cause together, ideally at their site, and agree on a corrective plan with dates. I'd be open that we'll move volume elsewhere if they don't improve. | 我会向对方出示准时交付率的数据，一单一单地看。也检查我们自己的下单方式，急单和临时改单常常是原因之一。然后最好到现场，共同查找根本原因，商定有期限的整改计划。同时把话说在前面，仍无改善就把份额转给其他供应商。
  follow_ups:
    3: Could your company be part of the problem? | 你们公司会不会也是问题的一部分？
    4: Three months on, nothing has changed. What now? | 三个月过去还是老样子，怎么办？
- id: supply-network
  level: senior
  text: How would you decide between one central warehouse and several regional ones? | 设一个中心仓还是多个区域仓，你会怎么决策？
  scope: Customers are spread across a large country. | 客户分布在全国各地。
  hints:
  - Start from what you promise customers. | 从对客户的承诺出发。
  - What gets better and worse with each extra site, and must every product be treated alike? | 每多一个仓，什么变好、什么变差？所有商品都得一样处理吗？
  essential:
  - Regional warehouses deliver faster because they are nearer to customers. | 区域仓离客户更近，配送更快。
  - A central warehouse needs less safety stock because it pools demand. | 中心仓汇集需求，所需的安全库存更少。
  further:
  - Compare total cost at the required service level. | 在要求的服务水平下比较总成本。
  - Keep fast movers regional and slow movers central. | 畅销品放区域仓，长尾品放中心仓。
  misconceptions:
    2: Splitting stock across more warehouses reduces total safety stock. | 把库存分到更多仓库可以减少安全库存总量。
  answer: Regional warehouses deliver faster because they're nearer to customers. A central one needs less safety stock because it pools demand, with one region's surge offsetting another's lull. So I'd model real orders and compare total cost at the required service level, counting transport, buildings and stock. The answer's often a mix, with fast movers regional and slow movers central. | 区域仓离客户更近，配送更快。中心仓汇集需求，各地的波动能相互抵消，所需的安全库存更少。所以我会用真实订单建模，在要求的服务水平下比较总成本，运输、仓租和库存都算上。结果往往是两者结合，畅销品放区域仓，长尾品放中心仓。
  follow_ups:
    2: What happens to inventory as you add sites? | 仓库变多，库存会怎么变？
    4: Does it have to be one or the other? | 一定要二选一吗？
