- id: en-notes-linked-list-advantage
  language: en
  kind: technical
  field: data structures
  question: Give one advantage and one disadvantage of a linked list compared with an array.
  reference: 'Advantage: grows as needed, or inserts and deletes at a known node without shifting. Disadvantage: no constant-time access
    by index, or extra memory for pointers. Accept any other valid point, such as poor cache locality.'
  answers:
  - grade: 88
    marks: "98858"
    text: |-
      + cheap insert/delete
      - no random acess
  - grade: 50
    marks: "64547"
    text: |-
      you dont need to know the size in advance, you just keep adding nodes as you go
  - grade: 6
    marks: "01215"
    text: |-
      <<FALSE|Linked lists give constant-time access by index, but inserting means shifting every element.>>
  - grade: 95
    marks: "99988"
    text: |-
      You can join two lists by changing a pointer where arrays would need copying. Downside is the nodes are scattered all over memory so looping through gets lots of cache misses.
  - grade: 20
    marks: "22215"
    text: |-
      An advantage of the linked list is that its more flexible and modern so can be used in lots of diffrent situations. A disadvantage is I find it harder to code than an array, we had a lot of bugs with it in the lab.
- id: en-notes-git-fetch-pull
  language: en
  kind: technical
  field: software engineering
  question: What does git pull do that git fetch does not?
  reference: It also integrates the fetched commits into the current branch, by merge or rebase.
  answers:
  - grade: 89
    marks: "98858"
    text: |-
      merges too
  - grade: 6
    marks: "01216"
    text: |-
      <<FALSE|Pull uploads your commits to the remote and opens a pull request>> for the team to review.
  - grade: 96
    marks: "99988"
    text: |-
      fetch only downloads and moves origin/main, your own branch and files are left alone. pull does that and then brings the changes into whatever branch youre on, so you can get conflicts
  - grade: 30
    marks: "33326"
    text: |-
      pull gets the latest code from github, its the one I normally use
  - grade: 70
    marks: "76657"
    text: |-
      it actually changes the files in your folder
- id: en-notes-first-normal-form
  language: en
  kind: technical
  field: databases
  question: When is a table in first normal form?
  reference: When every attribute holds a single atomic value and there are no repeating groups.
  answers:
  - grade: 89
    marks: "98858"
    text: |-
      one value per cell, no lists
  - grade: 15
    marks: "12226"
    text: |-
      <<FALSE|When no non-key attribute depends on another non-key attribute>>, so there are no transitive dependancies.
  - grade: 38
    marks: "43436"
    text: |-
      has a primary key and no duplicate rows
  - grade: 96
    marks: "99988"
    text: |-
      when you havent crammed several things in a field, like three phone numbers with commas, and you dont have phone1 phone2 phone3 columns either. each would get its own row
  - grade: 10
    marks: "10115"
    text: |-
      A table is in first normal form once the first stage of normalisation has been carried out on it. After that you can go on to second and third normal form, and sometimes Boyce Codd, each being stricter then the last and reducing redundancy more.
- id: en-notes-heat-transfer-modes
  language: en
  kind: technical
  field: physics
  question: Name the three modes of heat transfer and say which works in a vacuum.
  reference: Conduction, convection and radiation (1 mark each). Only radiation works in a vacuum (1 mark).
  answers:
  - grade: 72
    marks: "86657"
    text: |-
      conduction, convection, radiation
  - grade: 97
    marks: "99998"
    text: |-
      conduction thru solids, convection when a fluid moves and carries it, and radiation. last one is the vacuum one as its EM waves and needs no particles, thats how the sun heats us
  - grade: 62
    marks: "58557"
    text: |-
      Conduction, convection and radiation. <<FALSE|Only convection works in a vacuum.>>
  - grade: 4
    marks: "00105"
    text: |-
      solid liquid gas
  - grade: 46
    marks: "54446"
    text: |-
      condensation, conversion and radiation, radiation is the one that can cross a vacuum
- id: en-notes-break-even
  language: en
  kind: technical
  field: business
  question: Fixed costs are 6,000 a month. A product sells for 25 and costs 10 a unit to make. How many units must be sold each month
    to break even?
  reference: Contribution per unit is 25 - 10 = 15, so 6,000 / 15 = 400 units.
  answers:
  - grade: 91
    marks: "99659"
    text: |-
      400 units
  - grade: 20
    marks: "22326"
    text: |-
      6000 divided by the price of 25 so <<FALSE|240 units>>
  - grade: 58
    marks: "57657"
    text: |-
      each one contributes 15, and 6000/15 = <<FALSE|40 units>> a month
  - grade: 97
    marks: "99999"
    text: |-
      set revenue equal to costs, 25x = 6000 + 10x, so 15x = 6000 and x is four hundred. check: 10,000 in and 10,000 out
  - grade: 18
    marks: "31216"
    text: |-
      Break even is the point where the business makes neither a profit or a loss.
- id: zh-notes-binary-tree-leaves
  language: zh
  kind: technical
  field: data structures
  question: 一棵二叉树有10个度为2的结点，它有多少个叶子结点？
  reference: 由 n0 = n2 + 1 得 11 个。只写结果也给分。
  answers:
  - grade: 92
    marks: "99659"
    text: |-
      11
  - grade: 20
    marks: "13326"
    text: |-
      <<FALSE|根据公式n0=n2-1，所以叶子结点有9个>>
  - grade: 98
    marks: "99999"
    text: |-
      边数等于结点数减一，也等于n1+2n2，两边一消n1没了，得到叶子比双分支结点多一个，所以是十一个
  - grade: 8
    marks: "01215"
    text: |-
      每个有俩孩子，<<FALSE|20个>>
  - grade: 12
    marks: "11225"
    text: |-
      二叉树的结点分度为0、1、2三种，总数n=n0+n1+n2。题目只给了n2=10，没给总结点数，也没说是不是完全二叉树，<<FALSE|不知道度为1的结点有几个，叶子数就没法确定>>
- id: zh-notes-scheduling-algorithms
  language: zh
  kind: technical
  field: operating systems
  question: 写出四种常见的进程调度算法。
  reference: 先来先服务、短作业优先、时间片轮转、优先级调度、高响应比优先、多级反馈队列等，任答四种即可，每种占四分之一。
  answers:
  - grade: 93
    marks: "99858"
    text: |-
      FCFS SJF RR 多级反馈队列
  - grade: 50
    marks: "55447"
    text: |-
      先来先服务，时间片轮转，银行家算法，最佳适应算法
  - grade: 26
    marks: "42326"
    text: |-
      时间片轮转
  - grade: 96
    marks: "99988"
    text: |-
      按到达顺序排队的；挑运行时间最短的先跑；每个进程轮流跑一小段；还有按优先级高低来的，这个可以抢占也可以不抢占
  - grade: 74
    marks: "87657"
    text: |-
      1.短进程优先 2.高响应比优先 3.优先级调度 第四个不记得了
- id: zh-notes-c-static-local
  language: zh
  kind: technical
  field: programming
  question: C语言中用static修饰局部变量有什么效果？
  reference: 变量存放在静态存储区，只初始化一次，函数返回后值仍保留；作用域不变。核心是“值在多次调用之间保留”。
  answers:
  - grade: 89
    marks: "98858"
    text: |-
      下次调用还是上次的值
  - grade: 6
    marks: "01215"
    text: |-
      <<FALSE|变成常量，初始化以后就不能再修改了>>
  - grade: 58
    marks: "57556"
    text: |-
      只初始化一次，函数结束值还在，<<FALSE|而且别的函数也能直接用这个变量名访问它>>
  - grade: 97
    marks: "99998"
    text: |-
      不放栈上了，生命周期变成整个程序，但还是只有函数里能看见。比如写static int n=0; n++，调三次n就是3，不会每次清零
  - grade: 12
    marks: "21215"
    text: |-
      static是C语言的一个关键字，意思是静态的，和auto、register、extern一样属于存储类别，可以修饰变量也可以修饰函数，写在类型前面，加了以后局部变量就成了静态局部变量
- id: zh-notes-switch-router
  language: zh
  kind: technical
  field: networks
  question: 二层交换机和路由器分别工作在哪一层，依据什么转发？
  reference: 交换机：数据链路层，依据MAC地址。路由器：网络层，依据IP地址。
  answers:
  - grade: 94
    marks: "99869"
    text: |-
      交换机链路层看mac，路由器网络层看ip
  - grade: 50
    marks: "64547"
    text: |-
      交换机在数据链路层，路由器在网络层
  - grade: 45
    marks: "45546"
    text: |-
      交换机在数据链路层，<<FALSE|依据IP地址>>；路由器在网络层，<<FALSE|依据MAC地址>>
  - grade: 15
    marks: "21215"
    text: |-
      两个都是常见的网络设备，都能转发数据。交换机口比较多，一般放在机房或者楼道里，路由器口少但是能发wifi，还能设密码，我们宿舍两个都有，先接交换机再接路由器
  - grade: 97
    marks: "99998"
    text: |-
      交换机是第二层也就是链路层的，收到帧查自己学到的硬件地址表决定从哪个口出。路由器高一层，在网络层，拿目的IP去路由表里做最长前缀匹配
- id: zh-notes-price-elasticity
  language: zh
  kind: technical
  field: economics
  question: 需求富有弹性的商品降价后，总收益如何变化？为什么？
  reference: 总收益增加，因为需求量上升的百分比大于价格下降的百分比。结论40分，理由60分。
  answers:
  - grade: 40
    marks: "62336"
    text: |-
      会增加
  - grade: 91
    marks: "99868"
    text: |-
      增加，销量涨幅超过降价幅度
  - grade: 8
    marks: "01216"
    text: |-
      <<FALSE|总收益减少，因为需求量上升的百分比小于价格下降的百分比>>
  - grade: 96
    marks: "99988"
    text: |-
      变多。弹性大于1嘛，比如便宜10%能多卖30%，0.9乘1.3是1.17，比原来多了17%，薄利多销说的就是这种商品
  - grade: 60
    marks: "75547"
    text: |-
      收益会上升，因为便宜了以后买的人就多了
