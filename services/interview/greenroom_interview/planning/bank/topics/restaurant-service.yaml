provenance: model-written
name: Restaurant service | 餐厅服务
areas: [hospitality]
terms: [table service, front of house, fine dining, food and beverage, banquets, wine service, taking orders, diners, 点菜, 上菜, 摆台, 翻台, 宴会, 餐饮服务, 酒水, restaurant, waiter, waitress, bartender, barista, 餐厅, 服务员]
needs_mention: true
questions:
- id: restaurant-serve-table
  level: junior
  text: Talk me through serving a table, from the guests' arrival to the bill. | 从客人进门到结账，说说你是怎么服务一桌客人的。
  scope: It is an ordinary table-service restaurant. | 是普通的点餐制餐厅。
  hints:
  - Think of it from the guest's chair. | 站在客人的位置上想一遍。
  - Where do mistakes creep in, and when would you find out about them? | 哪些环节容易出错？你什么时候能发现？
  essential:
  - Greet and seat the guests promptly. | 及时问候客人并引导入座。
  - Repeat the order back and ask about allergies. | 复述点单内容，并询问忌口和过敏。
  further:
  - Check back soon after the food arrives. | 上菜后不久主动询问是否满意。
  - Check the bill before presenting it. | 递上账单之前先核对。
  misconceptions:
    3: If guests do not call you over, everything must be fine. | 客人不叫你，就说明一切都好。
  answer: I greet and seat the guests promptly and offer drinks. When they have chosen, I repeat the order back and ask about allergies. I check back soon after the food arrives, and clear plates without hovering. I check the bill before presenting it, and thank them as they leave. | 我会及时问候客人并引导入座，先上茶水。点完菜复述点单内容，并询问忌口和过敏。上菜后不久主动询问是否满意，适时撤盘。递上账单之前先核对，最后道谢送客。
  follow_ups:
    2: How do you make sure that the kitchen gets it right? | 怎么保证下到厨房的单没有错？
    3: The food is on the table. When do they next see you? | 菜上齐以后，你什么时候再过去？
- id: restaurant-allergy-question
  level: junior
  text: A guest asks whether a dish contains peanuts, and you are not sure. What do you do? | 客人问一道菜里有没有花生，你拿不准，怎么办？
  scope: You are their server, and the restaurant is busy. | 你是这桌的服务员，店里正忙。
  hints:
  - Consider what a wrong answer could cost. | 想想答错的后果。
  - Who really knows, and how does the message travel with the order? | 谁才真正清楚？这个信息怎么跟着单子传下去？
  essential:
  - Never guess, but check with the chef or the allergen list. | 绝不猜测，要向厨师或过敏原清单核实。
  - Mark the allergy on the order and tell the kitchen. | 在单上注明过敏，并告知厨房。
  further:
  - Tell the guest about any risk of cross-contact. | 如有交叉接触的风险，要如实告诉客人。
  misconceptions:
    1: If the menu does not mention peanuts, the dish is safe. | 菜单上没写花生，这道菜就是安全的。
  answer: I never guess. I say that I will find out, and check with the chef or the allergen list. I tell the guest about any risk of cross-contact, such as a shared fryer. Then I mark the allergy on the order and tell the kitchen in person. | 我绝不猜测，会请客人稍等，向厨师或过敏原清单核实。如有共用油锅这类交叉接触的风险，要如实告诉客人。下单时在单上注明过敏，并当面告知厨房。
  follow_ups:
    2: They choose another dish. Is your job done? | 客人换了一道菜，你的事就完了吗？
    3: It has no peanuts, but shares a wok with dishes that do. What do you say? | 这道菜不放花生，但和放花生的菜共用一口锅，你怎么说？
- id: restaurant-recommend
  level: junior
  text: How do you recommend dishes or drinks without being pushy? | 怎样向客人推荐菜品和酒水，又不让人反感？
  scope: The guests are new and have asked what is good. | 客人第一次来，问你有什么好吃的。
  hints:
  - A good suggestion begins with them. | 好的推荐从客人出发。
  - What do you need to know about them and about the menu? And if they say no? | 对客人、对菜单，你分别要了解什么？客人说不要呢？
  essential:
  - Ask about their tastes and the occasion first. | 先了解客人的口味和用餐场合。
  - Suggest one or two suitable items and say why. | 推荐一两样合适的，并说明理由。
  further:
  - Be clear about prices and accept a refusal gracefully. | 讲清价格，客人不要就不再勉强。
  misconceptions:
    2: The best recommendation is always the most expensive dish. | 推荐最贵的菜总没错。
  answer: I ask about their tastes and the occasion first. Then I suggest one or two suitable items and say why, describing how they taste, which means knowing the menu. I am clear about prices and accept a refusal gracefully. If they are ordering too much, I tell them. | 我先了解客人的口味和用餐场合。再推荐一两样合适的，并说明理由，讲讲味道和做法。讲清价格，客人不要就不再勉强。点多了我也会提醒。
  follow_ups:
    1: What do you find out before suggesting anything? | 开口推荐之前，你先了解什么？
    3: The special costs double the other dishes. Do you mention that? | 招牌菜比别的贵一倍，你会提吗？
- id: restaurant-foreign-object
  level: mid
  text: A guest finds a hair in their food. How do you handle it? | 客人在菜里吃出一根头发，你怎么处理？
  scope: The dining room is full, and you may offer the usual remedies. | 店里坐满了人，常规的补偿你有权决定。
  hints:
  - The first ten seconds matter most. | 最初的十秒钟最关键。
  - Think about the plate, the guest's meal and the next guest. | 想想这盘菜、这位客人的这顿饭，还有下一位客人。
  essential:
  - Apologise and remove the dish without arguing. | 立即道歉并撤下这道菜，不争辩。
  - Offer a fresh dish or take it off the bill. | 提出重做一份或者退掉这道菜。
  further:
  - Tell the manager and kitchen so that the cause is found. | 告知经理和厨房，查明原因。
  misconceptions:
    1: First establish whether the hair is the guest's own. | 应该先弄清头发是不是客人自己的。
  answer: I apologise and remove the dish without arguing about whose hair it is. I offer a fresh dish or take it off the bill, whichever they prefer. I tell the manager and the kitchen so that the cause is found, and I check on the guest before they leave. | 我会立即道歉并撤下这道菜，不争辩是谁的头发。按客人的意愿，提出重做一份或者退掉这道菜。随后告知经理和厨房，查明原因，客人走之前再去问候一次。
  follow_ups:
    2: They have lost their appetite for it. What do you offer? | 客人已经不想吃这道菜了，你怎么补救？
    3: The guest is content. Is there anything left to do? | 客人满意了，还有什么要做的？
- id: restaurant-several-tables
  level: mid
  text: Several tables need you at the same moment. How do you decide what to do first? | 好几桌客人同时需要你，你怎么安排先后？
  scope: One has just sat down, one wants to pay, and hot food is waiting. | 一桌刚坐下，一桌要结账，还有热菜等着上。
  hints:
  - Some things spoil with waiting and some don't. | 有的事等不得，有的可以等。
  - What makes a wait bearable, and how can one trip do three jobs? | 怎样让客人等得不烦？怎样一趟办三件事？
  essential:
  - Acknowledge each waiting table and say when you will be there. | 先回应每一桌，告诉他们多久能过来。
  - Do the most time-sensitive task first, such as serving hot food. | 先做最等不得的事，比如上热菜。
  further:
  - Combine tasks in one trip and ask colleagues for help. | 一趟顺带做几件事，并请同事帮忙。
  misconceptions:
    1: Avoid eye contact with guests until you are free. | 忙不过来时，最好先别和客人对视。
  answer: I acknowledge each waiting table and say when I will be there, because being ignored is what annoys people. I do the most time-sensitive task first, such as serving the hot food. I combine tasks in one trip, dropping off menus and the bill, and ask colleagues for help early. | 我先回应每一桌，告诉他们多久能过来，客人最怕没人理。然后先做最等不得的事，比如上热菜。一趟顺带做几件事，把菜单和账单一起送过去，并及早请同事帮忙。
  follow_ups:
    1: What does the table that must wait get from you? | 对只能先等着的那一桌，你会做什么？
    3: How do you save yourself steps? | 你怎么少跑冤枉路？
- id: restaurant-drunk-guest
  level: mid
  text: A guest who is clearly drunk orders another drink. What do you do? | 一位客人明显喝多了，还要加酒，你怎么办？
  scope: They are with friends and came by car. | 客人和朋友一起来的，而且是开车来的。
  hints:
  - Think about safety and about their pride. | 既要顾安全，也要顾客人的面子。
  - How do you say it, who backs you up, and how does their evening end? | 话怎么说？谁来支援你？客人最后怎么回去？
  essential:
  - Politely and discreetly decline to serve more alcohol. | 礼貌而不声张地婉拒继续上酒。
  - Help arrange a safe way home so that they do not drive. | 帮忙安排代驾或叫车，不让客人自己开车。
  further:
  - Offer water or food and tell the manager. | 送上茶水或食物，并告知经理。
  misconceptions:
    2: Strong coffee or tea makes someone fit to drive. | 喝点浓茶或咖啡，酒醒了就能开车。
  answer: I politely and discreetly decline to serve more alcohol, without calling them drunk. I offer water or food and tell the manager, so that nobody else serves them. With their friends, I help arrange a safe way home so that they do not drive. | 我会礼貌而不声张地婉拒继续上酒，不说“你喝醉了”这种话。送上茶水或食物，并告知经理，让同事口径一致。再请同行的朋友配合，帮忙安排代驾或叫车，不让客人自己开车。
  follow_ups:
    2: They pick up their car keys. What now? | 客人拿起了车钥匙，怎么办？
    3: What stops them from simply asking your colleague? | 客人转头去找你同事要酒怎么办？
- id: restaurant-slow-service
  level: senior
  text: Reviews say that your restaurant is slow on weekend evenings. How do you fix it? | 点评里都说你们餐厅周末晚上上菜慢，你怎么解决？
  scope: You manage the restaurant, and the food itself is praised. | 你是餐厅经理，菜品本身口碑不错。
  hints:
  - Slow could mean several different waits. | “慢”可能慢在好几个环节。
  - What happens in the kitchen when twelve tables sit down together? How would you see it? | 十二桌同时落座，厨房会怎样？你怎么看出来？
  essential:
  - Time each stage of service to find the bottleneck. | 给每个服务环节计时，找出瓶颈。
  - Match staffing and preparation to the peak. | 按高峰客流安排人手和备料。
  further:
  - Stagger bookings so that orders do not arrive at once. | 错开预订时间，避免集中下单。
  - Track waiting times and reviews to see whether it worked. | 跟踪等候时间和评价，检验效果。
  misconceptions:
    1: Telling the staff to hurry is enough. | 催员工动作快点就能解决。
  answer: I watch a weekend and time each stage of service to find the bottleneck, whether it is the kitchen, the bar or the floor. I match staffing and preparation to the peak. I stagger bookings so that orders do not arrive at once. Then I track waiting times and reviews to see whether it worked. | 我会周末到现场，给每个服务环节计时，找出瓶颈在厨房、传菜还是前厅。按高峰客流安排人手和备料。错开预订时间，避免集中下单。之后跟踪等候时间和评价，检验效果。
  follow_ups:
    3: Everyone books for seven o'clock. Can you do anything? | 客人都订七点，你有什么办法？
    4: How will you know in a month that it is better? | 一个月后你怎么知道改善了？
