- id: en-notes-circular-buffer
  language: en
  kind: technical
  field: data structures
  question: Why is an array-based queue usually made circular?
  reference: So that slots freed at the front can be reused without shifting the elements.
  answers:
  - grade: 92
    marks: "99868"
    text: |-
      wraps round to reuse the emptied spots, no shifting
  - grade: 14
    marks: "21216"
    text: |-
      A queue is a first in first out structure where you enqueue at the rear and dequeue at the front. It is made circular because this is a very common and efficient way of implementing it and is used in many real world applications.
  - grade: 96
    marks: "99988"
    text: |-
      otherwise after some dequeues the start of the array is wasted and youd have to move everything down which is O(n). with mod the tail just goes back to index 0
  - grade: 48
    marks: "54437"
    text: |-
      to save memory
  - grade: 10
    marks: "11216"
    text: |-
      <<FALSE|So it can never get full, a circular array holds unlimited elements>> as it has no end.
- id: en-notes-deadlock-conditions
  language: en
  kind: technical
  field: operating systems
  question: List the four conditions that must all hold for a deadlock.
  reference: Mutual exclusion; hold and wait; no preemption; circular wait. (One mark each.)
  answers:
  - grade: 50
    marks: "65447"
    text: |-
      mutual exclusion, circular wait
  - grade: 95
    marks: "99868"
    text: |-
      no preemtion, mutual exlusion, circular wait, hold & wait
  - grade: 70
    marks: "77656"
    text: |-
      1. mutual exclusion 2. hold and wait 3. circular waiting 4. starvation, when a process never gets its turn
  - grade: 92
    marks: "99877"
    text: |-
      only one can use the resource at a time, they keep what they have while asking for more, you cant take it off them, and the waiting goes in a loop
  - grade: 5
    marks: "00216"
    text: |-
      <<FALSE|The four conditions for deadlock are atomicity, consistency, isolation and durability.>> If all four of them hold at the same moment then the processes cannot continue and the system must be restarted.
- id: en-notes-where-having
  language: en
  kind: technical
  field: databases
  question: How does HAVING differ from WHERE in SQL?
  reference: WHERE filters individual rows before they are grouped, while HAVING filters the groups after aggregation and so may refer
    to aggregates such as COUNT. Give full credit for the rows versus groups distinction; an example is not required.
  answers:
  - grade: 8
    marks: "02215"
    text: |-
      <<FALSE|HAVING filters individual rows before they are grouped, while WHERE filters the groups after aggregation>> and so may refer to aggregates such as COUNT.
  - grade: 88
    marks: "98868"
    text: |-
      where = rows, having = groups
  - grade: 55
    marks: "65547"
    text: |-
      You use having when theres a GROUP BY in the query, it comes later on. Not sure what it does diffrently
  - grade: 22
    marks: "31316"
    text: |-
      Both of them are clauses which put a condition on a select statement so you get back only the data you need, and which you use depends on the query.
  - grade: 94
    marks: "99888"
    text: |-
      cant put sum(x)>10 in a where since that runs on each record before the group by. having checks the totals afterwards
- id: en-notes-resistor-power
  language: en
  kind: technical
  field: electrical engineering
  question: A 12 V supply is connected across a 4 ohm resistor. Find the current and the power dissipated.
  reference: I = V/R = 12/4 = 3 A. P = VI = 12 x 3 = 36 W.
  answers:
  - grade: 93
    marks: "99769"
    text: |-
      3A, 36W
  - grade: 50
    marks: "55546"
    text: |-
      current is 12/4 = 3 amps, <<FALSE|power is I times R so 12 watts>>
  - grade: 8
    marks: "01215"
    text: |-
      By Ohms law <<FALSE|I = V x R = 48 A>>. Then the power is P = VI = 12 x 48 = 576 W which is dissipated as heat.
  - grade: 96
    marks: "99988"
    text: |-
      P = V^2/R = 144/4 = 36 watts, and the current is 36/12 so three amps
  - grade: 20
    marks: "32315"
    text: |-
      you would use ohms law for the first bit and then put it in the power formula
- id: en-notes-opportunity-cost
  language: en
  kind: technical
  field: economics
  question: What is opportunity cost?
  reference: The value of the best alternative forgone.
  answers:
  - grade: 12
    marks: "11216"
    text: |-
      <<FALSE|It is the money a business has already spent on an opportunity and cannot get back>>, for example research for a product that was cancelled.
  - grade: 91
    marks: "99868"
    text: |-
      what you miss out on from your next best option
  - grade: 58
    marks: "56557"
    text: |-
      all the other things you could of bought, added up
  - grade: 3
    marks: "00104"
    text: |-
      cost of an opportunity
  - grade: 95
    marks: "99988"
    text: |-
      Like if I go to uni and the best other thing I could do is a 25k job, then that 25k I gave up is the opportunity cost, even tho I never pay it to anyone.
- id: zh-notes-binary-search-precondition
  language: zh
  kind: technical
  field: data structures
  question: 折半查找对线性表有什么要求？
  reference: 必须采用顺序存储结构，且元素按关键字有序。
  answers:
  - grade: 93
    marks: "99868"
    text: |-
      排好序，能按下标随机访问
  - grade: 55
    marks: "74547"
    text: |-
      表里的数得是有序的，从小到大或者从大到小都行，不然没法比
  - grade: 38
    marks: "35435"
    text: |-
      元素按关键字有序，并且<<FALSE|必须采用链式存储结构>>，这样方便移动指针
  - grade: 20
    marks: "31326"
    text: |-
      折半查找又叫二分查找，是一种效率比较高的查找方法，时间复杂度是O(logn)，比顺序查找快很多，在实际中应用非常广泛。
  - grade: 96
    marks: "99988"
    text: |-
      要用数组存，链表不行因为取不到中间那个；还有就是得有序，不然不知道该扔哪一半
- id: zh-notes-osi-layers
  language: zh
  kind: technical
  field: networks
  question: 从下到上写出OSI参考模型的七层。
  reference: 物理层、数据链路层、网络层、传输层、会话层、表示层、应用层。
  answers:
  - grade: 95
    marks: "99869"
    text: |-
      物理 链路 网络 运输 会话 表示 应用
  - grade: 68
    marks: "77657"
    text: |-
      物理层，数据链路层，网络层，传输层，应用层，中间还有两个想不起来了
  - grade: 28
    marks: "42325"
    text: |-
      网络层、应用层
  - grade: 10
    marks: "20216"
    text: |-
      OSI是国际标准化组织提出的开放系统互连模型，一共分七层，每一层为上一层提供服务，各层之间相互独立，便于标准化。
  - grade: 70
    marks: "69656"
    text: |-
      1物理层 2数据链路层 <<FALSE|3传输层 4网络层>> 5会话层 6表示层 7应用层
- id: zh-notes-overload-override
  language: zh
  kind: technical
  field: programming
  question: 简述方法重载与方法重写的区别。
  reference: 重载是同一个类中方法名相同而参数列表不同，编译时确定；重写是子类重新实现父类中签名相同的方法，运行时确定。评分说明：两个概念各占一半，未提绑定时机不扣分。
  answers:
  - grade: 90
    marks: "98868"
    text: |-
      重载：同名不同参。重写：子类覆盖父类方法
  - grade: 8
    marks: "02215"
    text: |-
      <<FALSE|重写是同一个类中方法名相同而参数列表不同，重载是子类重新实现父类中签名相同的方法>>，两者都是多态的体现。
  - grade: 48
    marks: "64447"
    text: |-
      重写就是儿子把爸爸的方法自己再实现一遍，重载忘了
  - grade: 97
    marks: "99998"
    text: |-
      overload是一个类里好几个同名函数，参数个数或类型不一样，编译期就选好了；override是继承以后签名不变换实现，运行时看对象实际类型
  - grade: 15
    marks: "21215"
    text: |-
      一个是overload一个是override
- id: zh-notes-photosynthesis-stages
  language: zh
  kind: technical
  field: biology
  question: 光合作用的光反应为暗反应提供了哪些物质？
  reference: ATP和NADPH（写[H]或还原氢也可）。
  answers:
  - grade: 94
    marks: "99869"
    text: |-
      还原氢和ATP
  - grade: 50
    marks: "65447"
    text: |-
      ATP，给暗反应供能用的
  - grade: 6
    marks: "01215"
    text: |-
      <<FALSE|光反应为暗反应提供氧气和二氧化碳>>，暗反应在夜间利用这些物质合成葡萄糖储存起来
  - grade: 45
    marks: "45536"
    text: |-
      提供了ATP和<<FALSE|NADH>>，就是有氧呼吸里那个辅酶一
  - grade: 97
    marks: "99998"
    text: |-
      类囊体膜上产生的NADPH还有三磷酸腺苷，拿到基质里去还原C3
- id: zh-notes-black-box-testing
  language: zh
  kind: technical
  field: software engineering
  question: 什么是黑盒测试？
  reference: 不考虑程序内部结构，依据需求规格检查输入与输出是否符合预期的测试。
  answers:
  - grade: 90
    marks: "98868"
    text: |-
      不看代码，只看给的输入结果对不对
  - grade: 7
    marks: "01216"
    text: |-
      <<FALSE|黑盒测试是依据程序内部结构设计用例，检查每条语句和分支是否都被执行到的测试>>，也叫结构测试。
  - grade: 52
    marks: "64547"
    text: |-
      就是测功能的，有等价类、边界值那些
  - grade: 14
    marks: "21216"
    text: |-
      黑盒测试是软件测试中非常重要的一种方法，和白盒测试相对，目的是尽早发现软件中的错误，提高软件质量，降低后期维护成本。
  - grade: 2
    marks: "00003"
    text: |-
      这节课没去
