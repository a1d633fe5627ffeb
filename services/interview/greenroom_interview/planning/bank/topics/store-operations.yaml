provenance: model-written
name: Stock and store operations | 商品与门店运营
areas: [retail]
terms: [visual merchandising, planograms, shrinkage, loss prevention, stocking shelves, stock rotation, store operations, supermarket, 商品陈列, 理货, 防损, 超市, 便利店, 门店运营, 坪效]
questions:
- id: retail-restocking
  level: junior
  text: How do you restock a shelf properly? | 往货架上补货，你会注意什么？
  scope: Take dated food in a supermarket, during opening hours. | 以超市营业时间里补有保质期的食品为例。
  hints:
  - It is more than filling the gap. | 不只是把空位填满。
  - Which pack should the next shopper take, and which should nobody take? | 哪一件该让顾客先拿走？哪一件谁都不该拿到？
  essential:
  - Put the items that expire soonest at the front. | 把最早到期的商品放在最前面。
  - Remove expired or damaged items. | 撤下过期或破损的商品。
  further:
  - Check that the price label matches the product. | 核对价签与商品是否对应。
  misconceptions:
    1: New stock goes at the front because it is fresher. | 新到的货更新鲜，应该摆在最前面。
  answer: I check the dates and put the items that expire soonest at the front, with new stock behind. I remove expired or damaged items and record them. I check that the price label matches the product, face everything up and keep my boxes out of the aisle. | 我会先看日期，把最早到期的商品放在最前面，新货补在后面。撤下过期或破损的商品并登记。核对价签与商品是否对应，把排面整理好，纸箱不挡通道。
  follow_ups:
    2: You find a pack dated yesterday. What do you do? | 你发现一包昨天就到期的，怎么办？
    3: What do you check on the shelf edge? | 货架边沿上你要核对什么？
- id: retail-receiving
  level: junior
  text: A delivery arrives at the store. How do you check it in? | 门店到了一批货，你怎么收货？
  scope: It is a mixed delivery, and the driver is in a hurry. | 品类比较杂，司机还很着急。
  hints:
  - Think about what your signature says. | 想想你签下的字意味着什么。
  - What could be wrong with it, and when is the last easy moment to say so? | 货可能有什么问题？最晚什么时候提出来还不麻烦？
  essential:
  - Count the goods against the order and delivery note. | 对照订单和送货单清点数量。
  - Inspect their condition and dates, and note problems before signing. | 检查外观和保质期，有问题先注明再签字。
  further:
  - Enter them in the stock system and put them away promptly. | 及时录入系统并入库。
  misconceptions:
    2: It is fine to sign as correct first and check days later. | 可以先签收无误，过几天再点。
  answer: I count the goods against the order and the delivery note. I inspect their condition and dates, and note any problems before signing, with photos. Then I enter them in the stock system and put them away promptly, starting with anything chilled or valuable. | 我会对照订单和送货单清点数量。检查外观和保质期，有问题先拍照、注明，再签字。然后及时录入系统并入库，冷藏和贵重的商品优先。
  follow_ups:
    2: Two cartons are crushed. What do you do? | 有两箱压坏了，你怎么处理？
    3: The driver has gone. What is left to do? | 司机走了以后，还要做什么？
- id: retail-spill
  level: junior
  text: You see a spill in an aisle while you are busy with something else. What do you do? | 你正忙着，看到过道上洒了一摊液体，怎么办？
  scope: The shop is open and the mop is in the back room. | 店里正在营业，拖把在后面的库房。
  hints:
  - Think about the next thirty seconds. | 想想接下来的半分钟。
  - If you go for the mop, who comes round the corner? | 你去拿拖把的时候，谁会从拐角走过来？
  essential:
  - Stay by the spill and warn people while a colleague fetches equipment. | 守在原地提醒顾客，请同事去取工具。
  - Put out a warning sign and clean until the floor is dry. | 放好警示牌，把地面清理到干燥为止。
  further:
  - Find the source and report it. | 查明来源并上报。
  misconceptions:
    2: A warning sign is enough, so the cleaning can wait. | 放了警示牌，就不用急着清理。
  answer: I deal with it at once, because someone could fall. I stay by the spill and warn people while a colleague fetches equipment. We put out a warning sign and clean until the floor is dry. Then I find the source, such as a leaking freezer, and report it. | 有人可能滑倒，所以我会马上处理。守在原地提醒顾客，请同事去取工具。放好警示牌，把地面清理到干燥为止。然后查明来源，比如是不是冰柜漏水，并上报。
  follow_ups:
    1: Do you go and get the mop yourself? | 你会自己跑去拿拖把吗？
    3: It is back an hour later. What was missed? | 一小时后那里又湿了，是漏了哪一步？
- id: retail-display
  level: mid
  text: How do you set up a display that sells? | 怎样做一个能带动销售的陈列？
  scope: You have one feature area and a seasonal range to promote. | 你有一个展示位，要推一批应季商品。
  hints:
  - See it as someone walking past. | 用路过的顾客的眼光来看。
  - Where do eyes and feet go, what belongs together, and how will you know that it works? | 顾客的视线和脚步往哪里去？什么该摆在一起？怎么知道有效？
  essential:
  - Put the key products at eye level where people pass. | 把主推商品放在客流经过处、与视线平齐的位置。
  - Group related items under one theme with clear prices. | 围绕一个主题做关联陈列，价格标示清楚。
  further:
  - Keep it stocked and compare sales before and after. | 及时补货，并对比陈列前后的销量。
  misconceptions:
    2: The more different products a display holds, the more it sells. | 陈列的品种越多越杂，卖得越好。
  answer: I put the key products at eye level where people pass, within easy reach. I group related items under one theme with clear prices, so that it makes sense at a glance. I keep it stocked and compare sales before and after, and change it if they do not move. | 我会把主推商品放在客流经过处、与视线平齐的位置，方便拿取。围绕一个主题做关联陈列，价格标示清楚，让人一眼看懂。之后及时补货，并对比陈列前后的销量，没效果就调整。
  follow_ups:
    2: What goes next to the main product? | 主推商品旁边摆什么？
    3: It looks lovely. How do you know that it is earning its space? | 看着很漂亮，你怎么知道它值这个位置？
- id: retail-slow-stock
  level: mid
  text: A product line is not selling and the season ends soon. What do you do? | 一批商品卖不动，眼看要过季了，你怎么办？
  scope: You have six weeks and some freedom over price and placement. | 还有六周，价格和陈列你有一定的决定权。
  hints:
  - Price is only one possible reason. | 价格只是可能的原因之一。
  - Have shoppers even seen it? Might it sell elsewhere? What is it worth in two months? | 顾客看到它了吗？换个地方好不好卖？两个月后它还值多少？
  essential:
  - Find out whether the cause is placement, price or the product. | 先弄清是陈列、价格还是商品本身的问题。
  - Mark it down in stages while there is still demand. | 趁还有需求，分阶段降价。
  further:
  - Move it to a better spot or a branch where it sells. | 调整到更好的位置，或调拨到卖得动的门店。
  misconceptions:
    2: Holding unsold stock costs nothing. | 货压在库里又不花钱，可以一直放着。
  answer: I find out whether the cause is placement, price or the product, by asking staff and shoppers. I move it to a better spot or a branch where it sells. If that is not enough, I mark it down in stages while there is still demand, and tell the buyers why. | 我先问问店员和顾客，弄清是陈列、价格还是商品本身的问题。把它调整到更好的位置，或调拨到卖得动的门店。还不行，就趁还有需求分阶段降价，并把原因反馈给采购。
  follow_ups:
    2: When would you cut the price? | 你会在什么时候降价？
    3: What can you try that costs no margin? | 有什么不损失毛利的办法可以先试？
- id: retail-peak-day
  level: mid
  text: How do you prepare the store for its busiest sale day of the year? | 一年里最忙的大促就要到了，你怎么做门店的准备？
  scope: You supervise the floor and have two weeks. | 你是卖场主管，还有两周时间。
  hints:
  - Last year can tell you a lot. | 去年的情况很有参考价值。
  - What runs out, where do queues form, and what gets rung up wrongly? | 什么会断货？哪里会排长队？什么会结错账？
  essential:
  - Use past sales to plan stock and staffing by the hour. | 根据以往的销售数据备货，并按时段排班。
  - Test the promotional prices and brief the staff. | 提前测试促销价格，并给员工讲清活动规则。
  further:
  - Plan for queues, clear exits and till failures. | 对排队、疏散通道和收银故障做好预案。
  misconceptions:
    1: Spreading staff evenly through the day gives the best cover. | 全天平均排人，效果最好。
  answer: I use past sales to plan stock and staffing by the hour, with breaks covered. The day before, I test the promotional prices at the till and brief the staff on offers and roles. I plan for queues, clear exits and till failures, so that a crowd stays safe. | 我会根据以往的销售数据备货，并按时段排班，安排好轮休。提前在收银机上测试促销价格，并给员工讲清活动规则和分工。再对排队、疏散通道和收银故障做好预案，保证人多时不出事。
  follow_ups:
    2: How do you avoid arguments at the till about the offers? | 怎么避免顾客在收银台为优惠起争执？
    3: Twice the expected crowd turns up. Are you ready? | 来的人比预计多一倍，你有准备吗？
- id: retail-shrinkage
  level: senior
  text: A stock count shows that your store's losses have doubled. How do you tackle it? | 盘点发现门店损耗翻了一倍，你怎么处理？
  scope: You manage the store, and nobody has been caught stealing. | 你是店长，目前没有抓到任何偷窃。
  hints:
  - Missing on paper is not always stolen. | 账上少了，不一定是被偷了。
  - Which products are going, and at which steps between the back door and the till? | 少的是哪些商品？从收货到收银，可能少在哪一步？
  essential:
  - Verify the count and find which products account for the loss. | 先复盘核实，找出损耗集中在哪些商品。
  - Check receiving errors, waste and till records as well as theft. | 除了偷盗，还要排查收货差错、报损和收银记录。
  further:
  - Tighten controls at the weak points and count those items often. | 在薄弱环节加强管控，并对重点商品高频盘点。
  misconceptions:
    2: All stock loss is caused by shoplifters. | 门店损耗都是顾客偷窃造成的。
  answer: I verify the count and find which products account for the loss. I check receiving errors, waste and till records as well as theft, without accusing anyone. Then I tighten controls at the weak points, such as approval for refunds, and count those items often to see whether it is working. | 我先复盘核实，找出损耗集中在哪些商品。除了偷盗，还要排查收货差错、报损和收银记录，没有证据不怀疑任何人。然后在薄弱环节加强管控，比如退货要授权，并对重点商品高频盘点，看是否见效。
  follow_ups:
    2: Apart from thieves, where can stock go? | 除了被偷，货还可能少在哪里？
    3: Will you wait for next year's count to see whether it worked? | 你要等到下次大盘点才知道有没有效果吗？
