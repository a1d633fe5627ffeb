provenance: model-written
name: Stock and suppliers | 库存与供应商
areas: [supply]
terms: [supply chain, logistics, inventory, suppliers, purchasing, freight, 供应链, 供应商, 采购, 仓储, 物流]
questions:
- id: reorder-point
  level: junior
  text: How do you decide when to reorder an item and how much safety stock to hold? | 怎样确定一种商品的补货时点和安全库存？
  scope: Take one item that sells regularly. The logic matters more than the formula. | 以一种常规销售的商品为例，思路比公式重要。
  hints:
  - Think about what happens while you wait for a delivery. | 想想等货的那段时间会发生什么。
  - You sell ten a day and delivery usually takes a week. What if it is not a usual week? | 每天卖十件，到货通常要一周，要是这一周不寻常呢？
  essential:
  - The reorder point is demand during the lead time plus safety stock. | 再订货点等于提前期内的需求量加安全库存。
  - More variable demand or supply needs more safety stock. | 需求或供应波动越大，需要的安全库存越多。
  further:
  - Extra stock ties up cash. | 多余的库存会占用资金。
  misconceptions:
    1: Reorder only when the stock reaches zero. | 库存降到零再补货就可以。
  answer: The reorder point is demand during the lead time plus safety stock. More variable demand or supply needs more safety stock, as does a higher service level. Extra stock ties up cash and may expire, so I hold most for the items where a shortage hurts most. | 再订货点等于提前期内的需求量加安全库存。需求或供应波动越大、服务水平要求越高，需要的安全库存越多。多余的库存会占用资金，还可能过期，所以我优先保障缺货损失最大的商品。
  follow_ups:
    2: Which items need the largest buffer? | 哪些商品需要更多的安全库存？
    3: Why not hold plenty of everything? | 为什么不把所有商品都多备一些？
- id: choosing-a-supplier
  level: mid
  text: How do you choose between suppliers? | 你怎样选择供应商？
  scope: It is a part that you will buy regularly, and you have three quotes. | 是需要长期采购的物料，手里有三家报价。
  hints:
  - Think about how the cheapest quote could turn out dear. | 想想最低的报价怎么会变成最贵的。
  - A year from now, what would make you regret the choice? | 一年以后，什么情况会让你后悔选了这家？
  essential:
  - Compare the total cost, not just the unit price. | 比较总成本，而不只是单价。
  - Assess quality and delivery reliability. | 评估质量和交付的可靠性。
  further:
  - Check the supplier's capacity and financial health. | 考察供应商的产能和财务状况。
  - Start with a trial order. | 先下小批量试单。
  misconceptions:
    1: The lowest quote is always the best choice. | 报价最低的就是最好的选择。
  answer: I compare the total cost, including freight, defects and payment terms, not just the unit price. I assess quality and delivery reliability through samples and references. I check the supplier's capacity and financial health. I start with a trial order before committing volume. | 我比较的是包含运费、不良品和账期的总成本，而不只是单价。通过样品和客户口碑评估质量和交付的可靠性。还要考察供应商的产能和财务状况。正式放量之前先下小批量试单。
  follow_ups:
    1: One quote is ten percent lower. What else goes into the sum? | 有一家报价低一成，你还会算哪些账？
    4: How do you limit the risk with a new supplier? | 和新供应商合作，怎么控制风险？
- id: supply-disruption
  level: senior
  text: Your only supplier of a key part stops delivering. What do you do? | 关键物料的唯一供应商突然断供，你怎么办？
  scope: Production depends on it, and there is no restart date. Cover now and later. | 生产离不开它，恢复时间未知，当下和长远都说说。
  hints:
  - Ask which number you need first. | 想想你最先需要知道哪个数。
  - When does the line stop, and what can you do before that day? | 产线哪天会停？在那之前你能做什么？
  essential:
  - Work out how long the existing stock will last. | 算清现有库存还能支撑多久。
  - Find and qualify alternative sources. | 寻找并认证替代货源。
  further:
  - Allocate the stock to the most important orders. | 把库存优先分配给最重要的订单。
  - Keep a second supplier for critical parts in future. | 今后为关键物料保留第二供应商。
  misconceptions:
    4: A single supplier carries no risk if there is a contract. | 只要签了合同，单一供应商就没有风险。
  answer: I work out how long the existing stock will last, including what is in transit. I allocate it to the most important orders and warn customers early. In parallel I find and qualify alternative sources. In future I keep a second supplier for critical parts, with a buffer sized to the time that switching takes. | 我先算清包括在途在内的现有库存还能支撑多久。把库存优先分配给最重要的订单，并尽早告知客户。同时寻找并认证替代货源。今后为关键物料保留第二供应商，并按切换所需的时间备好缓冲库存。
  follow_ups:
    3: There is not enough for every order. What then? | 库存不够满足所有订单，怎么办？
    4: What do you change so that it cannot hurt as much again? | 以后怎样避免再受这么大的冲击？
