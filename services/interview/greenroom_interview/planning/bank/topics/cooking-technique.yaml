provenance: model-written
name: Cooking technique | 烹饪技法
areas: [cooking]
terms: [culinary, cooking, cuisine, recipes, sauces, knife skills, grill, saute, plating, menu development, 烹饪, 烹调, 菜品, 刀工, 火候, 炒菜, 调味, 菜系]
questions:
- id: cooking-knife-skills
  level: junior
  text: How do you work quickly with a knife without cutting yourself? | 切配时怎样做到又快又不伤手？
  scope: Take everyday vegetable preparation with a chef's knife or cleaver. | 以日常用菜刀切蔬菜为例。
  hints:
  - Think about the tool, the surface and your body. | 从刀、案板和手三方面想。
  - Most cuts happen when something slips. What can slip? | 切到手多半是因为打滑，哪些东西会滑？
  essential:
  - Keep the knife sharp so that it does not slip. | 保持刀刃锋利，才不容易打滑。
  - Curl your fingertips under and guide the blade with your knuckles. | 指尖内扣，用指关节抵住刀面。
  further:
  - Steady the board and rest the food on a flat side. | 砧板要放稳，食材用平的一面贴住砧板。
  misconceptions:
    1: A blunt knife is safer than a sharp one. | 钝刀比快刀安全。
  answer: I keep the knife sharp so that it does not slip or need force. I steady the board on a damp cloth and rest the food on a flat side. I curl my fingertips under and guide the blade with my knuckles. Speed then comes from an even rhythm. | 我会保持刀刃锋利，这样不用使蛮力，也不容易打滑。砧板下垫湿布放稳，食材用平的一面贴住砧板。按料的手指尖内扣，用指关节抵住刀面。节奏匀了，速度自然就上来了。
  follow_ups:
    2: What is your other hand doing? | 不拿刀的那只手是什么姿势？
    3: How do you deal with something round, like a potato? | 土豆这种圆的东西你怎么切？
- id: cooking-chicken-done
  level: junior
  text: How do you know that a piece of chicken is safely cooked? | 你怎么判断鸡肉已经熟透、可以放心出餐？
  scope: Take a thick piece on the bone, cooked to order. | 以现做的大块带骨鸡肉为例。
  hints:
  - The outside can mislead you. | 光看外面会被骗。
  - What evidence would satisfy a food inspector, and where would you take it? | 什么依据能让监管人员信服？从哪个部位取？
  essential:
  - Check the core temperature with a clean probe thermometer. | 用干净的探针温度计测中心温度。
  - Measure in the thickest part, away from the bone. | 要测最厚的部位，并避开骨头。
  further:
  - A core temperature of about 75 degrees Celsius, or 165 Fahrenheit, is safe. | 中心温度达到约 75 摄氏度就是安全的。
  misconceptions:
    1: Chicken that is brown outside is cooked inside. | 鸡肉表面金黄就说明里面熟了。
  answer: I check the core temperature with a clean probe thermometer, because colour can mislead. I measure in the thickest part, away from the bone. A core temperature of about 75 degrees Celsius, or 165 Fahrenheit, is safe. If it is short of that, it goes back on. | 颜色靠不住，我会用干净的探针温度计测中心温度。要测最厚的部位，并避开骨头。中心温度达到约 75 摄氏度就是安全的。没到就继续加热，再测一次。
  follow_ups:
    2: Which part of the piece do you check? | 你检查的是哪个部位？
    3: What reading are you looking for? | 读数到多少你才放心？
- id: cooking-blanching
  level: junior
  text: How do you keep green vegetables bright and crisp when you blanch them? | 绿叶菜焯水，怎样才能又绿又脆？
  scope: Say you are preparing broccoli or beans ahead of service. | 比如开餐前预处理西兰花或青菜。
  hints:
  - Time and temperature both matter. | 时间和温度都有讲究。
  - They are still hot when you lift them out. What happens next? | 捞出来时菜还是烫的，接下来会怎样？
  essential:
  - Use plenty of water at a rolling boil and cook them briefly. | 水要多、要大开，焯的时间要短。
  - Plunge them into cold water to stop the cooking. | 捞出后马上过凉水，防止余热继续加热。
  further:
  - Add acid only at the last moment, because it dulls the green. | 醋等酸性调料最后再放，因为酸会让绿色变黄。
  misconceptions:
    3: Vinegar in the water keeps vegetables green. | 焯水时加醋能让青菜保持翠绿。
  answer: I use plenty of salted water at a rolling boil and cook them briefly, in small batches. Then I plunge them into cold water to stop the cooking, and drain them well. I add acid such as lemon only at the last moment, because it dulls the green. | 水要多、要大开，加点盐，分批下锅，焯的时间要短。捞出后马上过凉水，防止余热继续加热，再沥干。醋等酸性调料最后再放，因为酸会让绿色变黄。
  follow_ups:
    2: They looked perfect but went soft in the tray. Why? | 出锅时挺好，放在盘里却变软了，为什么？
    3: When does a vinegar dressing go on? | 如果要用醋拌，什么时候放？
- id: cooking-searing
  level: mid
  text: Your meat comes out grey and watery instead of browned. What went wrong? | 肉下锅以后不上色，还出了一锅水，问题出在哪里？
  scope: I mean searing or stir-frying in a pan or wok. | 指用煎锅或炒锅煎、炒肉类。
  hints:
  - It has been steamed rather than fried. Why? | 这肉其实是被煮熟的，为什么？
  - Think about the state of the meat, the state of the pan, and the quantity. | 想想肉的状态、锅的状态，还有下锅的量。
  essential:
  - The pan must be properly hot before the meat goes in. | 锅要烧到足够热再下肉。
  - Overcrowding cools the pan, so cook in batches. | 一次下太多会让锅温骤降，应该分批下锅。
  further:
  - Dry the surface, because moisture prevents browning. | 先把肉表面擦干，因为水分会妨碍上色。
  misconceptions:
    1: Searing seals the meat so that no juice can escape. | 高温煎能封住表面，肉汁就一点也流不出来。
  answer: The meat steamed instead of frying. The pan must be properly hot before the meat goes in. Overcrowding cools the pan, so I cook in batches. I also dry the surface first, because moisture prevents browning, and I leave the meat alone long enough to take colour. | 这是温度不够，肉被煮熟了。锅要烧到足够热再下肉。一次下太多会让锅温骤降，应该分批下锅。还要先把肉表面擦干，因为水分会妨碍上色，下锅后也别急着翻。
  follow_ups:
    2: It works for one portion but not for six. Why? | 做一份没问题，做六份就不行，为什么？
    3: What do you do to the meat just before it goes in? | 肉下锅之前你会怎么处理？
- id: cooking-tough-cuts
  level: mid
  text: How do you make a tough cut such as beef shin tender? | 牛腱、牛腩这类比较老的肉，怎么做才能软烂？
  scope: It is to be served in chunks. Tell me why your method works. | 要成块上桌，也说说这样做的道理。
  hints:
  - Think about why that muscle is tough. | 想想这个部位为什么老。
  - What turns chewy sinew into something silky, and what does it need? | 嚼不动的筋怎样才会变软糯？需要什么条件？
  essential:
  - Cook it slowly in liquid for a long time. | 加汤水小火长时间炖煮。
  - Long cooking turns tough collagen into gelatin. | 长时间加热会把胶原蛋白转化成明胶。
  further:
  - Keep it at a gentle simmer, because hard boiling dries the meat. | 保持微沸，因为大火猛煮会让肉发柴。
  misconceptions:
    3: The harder the boil, the more tender and juicy the meat. | 火越大、滚得越厉害，肉就越嫩越多汁。
  answer: I brown it, then cook it slowly in liquid for a long time, usually a few hours. Long cooking turns the tough collagen into gelatin, which also gives the sauce body. I keep it at a gentle simmer, because hard boiling dries the meat. It is ready when a fork slides in. | 我先把肉焯水或煸香，再加汤水小火长时间炖煮。长时间加热会把胶原蛋白转化成明胶，肉软了，汤也浓了。全程保持微沸，因为大火猛煮会让肉发柴。筷子能轻松插透就好了。
  follow_ups:
    2: What is changing inside the meat during that time? | 这段时间里，肉的内部发生了什么变化？
    3: What should the surface of the pot look like? | 炖的时候，汤面应该是什么样子？
- id: cooking-seasoning
  level: mid
  text: You taste a sauce and it is flat. How do you put it right? | 一个汁尝起来味道寡淡，你怎么调？
  scope: It is a savoury sauce, cooked properly but dull. | 是咸鲜口的汁，做法没错，就是没味道。
  hints:
  - Work out what is missing before you add anything. | 先判断缺什么，再动手加。
  - It could lack more than one basic taste, or just be watery. How do you avoid overshooting? | 可能不止缺一种味，也可能只是太稀，怎么避免调过头？
  essential:
  - Add salt a little at a time, tasting as you go. | 盐要少量多次地加，边加边尝。
  - Balance it with acidity, sweetness or umami. | 用酸味、甜味或鲜味来平衡。
  further:
  - Reduce a thin sauce before the final seasoning, since reducing concentrates salt. | 汁太稀要先收汁再定味，因为收汁会让咸味变重。
  misconceptions:
    3: Salt boils off as a sauce reduces. | 收汁时盐会跟着水一起蒸发掉。
  answer: If it is thin, I reduce the sauce before the final seasoning, since reducing concentrates salt. Then I add salt a little at a time, tasting as I go with a clean spoon. If it is still dull, I balance it with acidity, sweetness or umami, often just a little vinegar. | 如果汁太稀，我先收汁再定味，因为收汁会让咸味变重。然后盐少量多次地加，用干净的勺子边加边尝。还不够，就用酸味、甜味或鲜味来平衡，往往几滴醋就能提起来。
  follow_ups:
    2: It is salty enough but still dull. What now? | 咸味够了还是不出彩，怎么办？
    3: It still has to boil down by half. When do you season? | 这个汁还要收掉一半，你什么时候定味？
- id: cooking-new-menu
  level: senior
  text: How do you take a new dish from an idea to something that your team cooks consistently? | 一道新菜从想法到全组都能稳定出品，你是怎么做的？
  scope: You run the kitchen of a busy restaurant. | 你负责一家生意很忙的餐厅的后厨。
  hints:
  - Tasting good once is only the start. | 做好吃一次只是开始。
  - It must make money, and taste the same on your night off. What does that take? | 它得赚钱，而且你休息那天味道也不能变，这需要什么？
  essential:
  - Test the dish for taste, cost and speed under service conditions. | 按实际出餐条件试菜，检验口味、成本和速度。
  - Write a standard recipe with weights, steps and a plating photo. | 制定标准菜谱，写明克重、步骤并附装盘照片。
  further:
  - Train the cooks and taste their versions. | 培训厨师，并品尝他们做出的成品。
  - Adjust it from sales and guest feedback. | 根据销量和客人反馈进行调整。
  misconceptions:
    2: Experienced cooks stay consistent without any agreed recipe. | 厨师有经验，不定标准也能做得一模一样。
  answer: I test the dish for taste, cost and speed under service conditions, often as a special. Then I write a standard recipe with weights, steps and a plating photo. I train the cooks and taste their versions. After launch I adjust it from sales and guest feedback. | 我先按实际出餐条件试菜，检验口味、成本和速度。定下来以后制定标准菜谱，写明克重、步骤并附装盘照片。然后培训厨师，并品尝他们做出的成品。上了菜单再根据销量和客人反馈进行调整。
  follow_ups:
    2: What does a cook hired next month have to go on? | 下个月新来的厨师照什么做？
    4: A month later, how do you decide whether it stays? | 一个月以后，你怎么决定它的去留？
