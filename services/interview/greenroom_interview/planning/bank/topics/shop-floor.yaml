provenance: model-written
name: Serving shoppers | 门店接待与收银
areas: [retail]
terms: [retail store, sales floor, shoppers, cash register, cash handling, tills, fitting rooms, 门店, 收银, 卖场, 退换货, 连带销售, 接待顾客]
questions:
- id: retail-just-looking
  level: junior
  text: A shopper says that they are just looking. What do you do? | 顾客说“我随便看看”，你接下来怎么做？
  scope: They have just come into a clothes or homeware shop. | 顾客刚走进一家服装店或家居店。
  hints:
  - Think about how you like to be treated in a shop. | 想想你自己逛店时喜欢被怎么对待。
  - How would you notice that the moment has changed, and what would you say then? | 你怎么看出时机到了？那时说什么？
  essential:
  - Give them space and let them know that you are available. | 给顾客留出空间，并告知有需要随时找你。
  - Watch for signs of interest before approaching again. | 留意顾客感兴趣的信号，再上前。
  further:
  - Ask an open question about what they need. | 用开放式的问题了解需求。
  misconceptions:
    1: Following a shopper closely makes a sale more likely. | 紧跟着顾客不停介绍，更容易成交。
  answer: I smile, give them space and let them know that I am available. While tidying nearby, I watch for signs of interest before approaching again, such as checking a size or a price. Then I ask an open question about what they need, like what the occasion is. | 我会微笑回应，给顾客留出空间，并告知有需要随时找我。一边在附近理货，一边留意顾客感兴趣的信号，比如翻吊牌、找尺码，再上前。然后用开放式的问题了解需求，比如想在什么场合用。
  follow_ups:
    2: When do you go back to them? | 你什么时候再过去？
    3: What are your first words then? | 那时你第一句话说什么？
- id: retail-out-of-stock
  level: junior
  text: A customer wants something that is not on the shelf. How do you help? | 顾客要的商品货架上没有了，你怎么办？
  scope: The shop is part of a chain that also sells online. | 门店是连锁的，也有线上商城。
  hints:
  - An empty shelf is not the last word. | 货架空了不等于没办法。
  - Where else might it be, and what did they want it for? | 货还可能在哪里？顾客买它是为了什么？
  essential:
  - Check the stockroom and the stock system. | 先查库房和库存系统。
  - Offer to order it or get it from another branch. | 提出预订或从其他门店调货。
  further:
  - Suggest an alternative that meets the same need. | 推荐能满足同样需求的替代品。
  misconceptions:
    1: An empty shelf always means that the shop has none. | 货架上没有，就说明店里肯定没货。
  answer: I check the stockroom and the stock system first. If we have none, I offer to order it or get it from another branch, with an honest date. I ask what it is for and suggest an alternative that meets the same need. Afterwards I report the gap. | 我先查库房和库存系统。确实没有，就提出预订或从其他门店调货，如实告知到货时间。再问问用途，推荐能满足同样需求的替代品。事后把缺货情况报上去。
  follow_ups:
    2: They want exactly that one and can wait. What do you offer? | 顾客就要这一款，也等得起，你怎么办？
    3: They need something today. What then? | 顾客今天就要用呢？
- id: retail-till-accuracy
  level: junior
  text: How do you keep your till accurate through a shift? | 当班收银，你怎么保证钱款不出差错？
  scope: You take both cash and electronic payments. | 既收现金，也收电子支付。
  hints:
  - Think of the start, each sale and the end. | 按接班、每一笔、交班来想。
  - What stops a dispute over change, and what if the total is out? | 怎样避免找零纠纷？最后对不上怎么办？
  essential:
  - Count the float at the start and use only your own login. | 接班时清点备用金，只用自己的工号。
  - Confirm each payment and count the change aloud. | 每笔都确认到账，现金唱收唱付。
  further:
  - Reconcile at the end and report any difference. | 交班时对账，有差额如实上报。
  misconceptions:
    3: A shortage should be quietly made up from your own pocket. | 少了钱自己悄悄垫上就行。
  answer: I count the float at the start and use only my own login. I confirm each payment on our own terminal and count the change aloud, finishing one customer before the next. At the end I reconcile the till and report any difference, whether it is over or short. | 我接班时清点备用金，只用自己的工号。每笔都在店里的设备上确认到账，现金唱收唱付，一单结完再接下一单。交班时对账，不管长款短款，有差额都如实上报。
  follow_ups:
    2: A customer shows a payment screen on their phone. Is that enough? | 顾客给你看了一眼手机上的付款页面，这就够了吗？
    3: The drawer is slightly out at closing. What do you do? | 下班时发现差了一点钱，你怎么做？
- id: retail-price-mismatch
  level: mid
  text: An item scans at a higher price than its shelf label. What do you do? | 商品扫出来的价格比价签高，顾客提出来了，你怎么处理？
  scope: The customer is right about the label, and there is a queue. | 价签确实是顾客说的那个价，后面还有人排队。
  hints:
  - There is this customer, and there is the next one. | 既要管这位顾客，也要管下一位。
  - Whose mistake is it, and what is still sitting on the shelf? | 这是谁的错？货架上还留着什么问题？
  essential:
  - Apologise and verify the label quickly. | 先道歉，并迅速核实价签。
  - Honour the lower price, with approval if store policy requires it. | 按较低的价格结算，需要授权就请主管处理。
  further:
  - Get the label or system corrected straight away. | 马上更正价签或系统价格。
  misconceptions:
    3: Once this customer is satisfied, nothing more needs doing. | 这位顾客满意了，就不用再做什么。
  answer: I apologise and verify the label quickly, asking a colleague to look so that the queue keeps moving. I honour the lower price, with approval if store policy requires it. Then I get the label or system corrected straight away, and check the other items in that promotion. | 我先道歉，并请同事迅速核实价签，不耽误后面的人。按较低的价格结算，需要授权就请主管处理。然后马上更正价签或系统价格，同一批促销的商品也查一遍。
  follow_ups:
    2: What does the customer pay? | 顾客最后按哪个价付？
    3: How do you stop it happening again in ten minutes? | 怎么避免十分钟后又出同样的事？
- id: retail-shoplifting
  level: mid
  text: You think that someone is shoplifting. What do you do? | 你怀疑有人在店里偷东西，会怎么做？
  scope: You are an assistant, not a security guard, and you are not certain. | 你是店员，不是保安，而且并不十分确定。
  hints:
  - You could be wrong, and they could be dangerous. | 你可能看错，对方也可能有危险。
  - How can ordinary service deter them, and who should take it further? | 怎样用正常的服务让对方收手？接下来该由谁处理？
  essential:
  - Alert the manager or security discreetly. | 不声张地通知店长或保安。
  - Do not accuse, search or chase them. | 不指责、不搜身、不追赶。
  further:
  - Offer help so that they know they have been noticed. | 主动上前提供服务，让对方知道有人在留意。
  - Note what you saw for the report. | 记下看到的情况，以便报告。
  misconceptions:
    2: Staff may search anyone who looks suspicious. | 看着可疑，店员就可以搜身。
  answer: I offer help, so that they know they have been noticed, which often ends it. I alert the manager or security discreetly. I do not accuse, search or chase them, because safety matters more than stock. I note what I saw for the report, going by behaviour rather than appearance. | 我会主动上前提供服务，让对方知道有人在留意。同时不声张地通知店长或保安。我不指责、不搜身、不追赶，人的安全比商品重要。事后记下看到的情况和时间，以便报告和调监控。
  follow_ups:
    2: They run for the door. Do you follow? | 对方往门外跑，你追吗？
    4: What will be needed from you afterwards? | 事后需要你提供什么？
- id: retail-add-on
  level: mid
  text: How do you increase what each customer buys without annoying them? | 怎样提高连带率，又不让顾客反感？
  scope: The customer has already chosen a main item, such as shoes or a laptop. | 顾客已经选好了主要商品，比如一双鞋或一台电脑。
  hints:
  - Think about what happens when they get it home. | 想想顾客把东西拿回家以后的情形。
  - What makes a suggestion feel like help, and when do you make it? | 什么样的推荐让人觉得是在帮忙？什么时候提？
  essential:
  - Suggest related items based on how they will use the purchase. | 根据顾客的使用场景推荐相关商品。
  - Show the benefit and let them try it. | 讲清好处，并让顾客试用体验。
  further:
  - Stop when they decline, and never sell what they do not need. | 顾客拒绝就停止，不推销用不上的东西。
  misconceptions:
    1: Offering every customer the same extras works best. | 对每位顾客都推同样的东西，效果最好。
  answer: I suggest related items based on how they will use the purchase, such as socks for someone who is taking up running. I show the benefit and let them try it, before we reach the till. I stop when they decline, and never sell what they do not need, because I want them back. | 我会根据顾客的使用场景推荐相关商品，比如给刚开始跑步的人配双跑步袜。在结账之前讲清好处，并让顾客试用体验。顾客拒绝就停止，不推销用不上的东西，回头客更重要。
  follow_ups:
    2: How do you make the extra item appealing? | 怎样让顾客对搭配的商品动心？
    3: They say no thanks. What then? | 顾客说不用了，你怎么办？
- id: retail-sales-down
  level: senior
  text: Your store's sales have fallen for three months. How do you find out why? | 门店业绩连续三个月下滑，你怎么找原因？
  scope: You are the store manager and have the usual reports. | 你是店长，常规的经营数据都有。
  hints:
  - Sales are the product of a few numbers. | 销售额是几个数相乘得来的。
  - Are fewer people coming, fewer buying, or each spending less? Compared with what? | 是来的人少了、买的人少了，还是每人花得少了？和什么比？
  essential:
  - Break sales into footfall, conversion rate and average spend. | 把销售额拆成客流、成交率和客单价。
  - Compare with last year and with similar stores. | 与去年同期和同类门店作对比。
  further:
  - Watch the floor for stock, staffing or service problems. | 到卖场观察货品、排班和服务上的问题。
  - Act on the weakest measure and track it weekly. | 针对最弱的指标采取措施，并每周跟踪。
  misconceptions:
    4: Discounting is always the right answer to falling sales. | 业绩下滑，打折总是对的。
  answer: I break sales into footfall, conversion rate and average spend to see which fell. I compare with last year and with similar stores, to rule out the season. Then I watch the floor for stock, staffing or service problems. I act on the weakest measure and track it weekly. | 我先把销售额拆成客流、成交率和客单价，看是哪个掉了。再与去年同期和同类门店作对比，排除季节因素。然后到卖场观察货品、排班和服务上的问题。最后针对最弱的指标采取措施，并每周跟踪。
  follow_ups:
    2: How do you know that it is your store and not the market? | 你怎么知道是自己店的问题，而不是大环境？
    3: As many people come in, but fewer buy. Where do you look? | 进店的人没少，买的人少了，你去哪里找原因？
