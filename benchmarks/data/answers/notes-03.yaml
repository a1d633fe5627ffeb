- id: en-notes-inorder-bst
  language: en
  kind: technical
  field: data structures
  question: Which traversal of a binary search tree gives the keys in sorted order?
  reference: In-order (left subtree, node, right subtree).
  answers:
  - grade: 92
    marks: "99759"
    text: |-
      inorder
  - grade: 10
    marks: "11216"
    text: |-
      <<FALSE|Pre-order, because you visit the root first and the root is always the smallest key>>, then the left subtree and then the right subtree.
  - grade: 94
    marks: "99888"
    text: |-
      forgot the name but you do everything on the left, then the node itself, then everything on the right. works since left is always smaller and right is bigger
  - grade: 40
    marks: "43436"
    text: |-
      a depth first one
  - grade: 15
    marks: "21214"
    text: |-
      preorder, inorder, postorder, level order
- id: en-notes-cache-access-time
  language: en
  kind: technical
  field: computer architecture
  question: A cache has a hit time of 2 ns, a miss rate of 5% and a miss penalty of 100 ns. What is the average memory access time?
  reference: AMAT = hit time + miss rate x miss penalty = 2 + 0.05 x 100 = 7 ns. A right method with an arithmetic slip earns about
    half.
  answers:
  - grade: 94
    marks: "99869"
    text: |-
      2 + 5 = 7ns
  - grade: 50
    marks: "46657"
    text: |-
      hit time + miss rate * penalty = 2 + 0.05*100 = <<FALSE|2.5 ns>>
  - grade: 8
    marks: "01215"
    text: |-
      There are two cases, a hit which takes 2 ns and a miss which takes 100 ns. The question asks for the average so we add them and divide by the number of cases, <<FALSE|(2+100)/2 = 51 ns>>. The 5% is not needed.
  - grade: 96
    marks: "99988"
    text: |-
      you always pay the 2, and one time in twenty you pay another 100 on top which averages out to 5 per access, so seven nanoseconds
  - grade: 35
    marks: "43436"
    text: |-
      5% of 100 is 5 so <<FALSE|5 ns>>
- id: en-notes-process-states
  language: en
  kind: technical
  field: operating systems
  question: Name the states in the five-state process model.
  reference: new, ready, running, blocked (waiting), terminated
  answers:
  - grade: 60
    marks: "76557"
    text: |-
      ready running blocked
  - grade: 96
    marks: "99978"
    text: |-
      created, then ready when its queued for the cpu, running, waiting if it needs IO or something, and exit at the end once its finished
  - grade: 78
    marks: "88657"
    text: |-
      - new
      - runing
      - waiting
      - terminated
  - grade: 4
    marks: "00205"
    text: |-
      requirements, design, implementation, testing, maintenance
  - grade: 14
    marks: "21216"
    text: |-
      A process moves through five different states in its lifetime and the operating system records the current one in the PCB.
- id: en-notes-gross-net-profit
  language: en
  kind: technical
  field: accounting
  question: Distinguish between gross profit and net profit.
  reference: Gross profit is revenue less the cost of goods sold. Net profit is what remains after all other expenses (overheads, interest,
    tax) are also deducted. Both halves are needed for full marks.
  answers:
  - grade: 92
    marks: "99868"
    text: |-
      gross = sales - COGS. net = gross - all other expenses
  - grade: 45
    marks: "45446"
    text: |-
      <<FALSE|Gross profit is all the money that comes in from sales with nothing taken off.>> Net is whats left when every expense has been paid.
  - grade: 27
    marks: "42325"
    text: |-
      gross is the bigger one
  - grade: 95
    marks: "99988"
    text: |-
      sell a cake for 10 with 4 of ingredients and your gross is 6. then rent, the office wages, loan intrest and tax still have to come out of that 6 and whatever survives is net
  - grade: 7
    marks: "01215"
    text: |-
      <<FALSE|Net profit is revenue less cost of goods sold; gross profit is what remains after all other expenses.>>
- id: en-notes-encapsulation
  language: en
  kind: technical
  field: programming
  question: What is encapsulation in object-oriented programming?
  reference: Bundling data with the methods that work on it and hiding the internal state behind a public interface.
  answers:
  - grade: 88
    marks: "98868"
    text: |-
      private feilds, only reachable through the class's own methods
  - grade: 8
    marks: "01216"
    text: |-
      <<FALSE|It is when a child class receives the data and methods of its parent class>> so code can be reused.
  - grade: 60
    marks: "75557"
    text: |-
      putting the variables and the functions together in one class
  - grade: 96
    marks: "99988"
    text: |-
      The object looks after its own data. Outside code cant touch balance directly, it has to call deposit() or withdraw(), so you can check the rules in one place and change the insides later without breaking anyone.
  - grade: 14
    marks: "21215"
    text: |-
      Encapsulation is one of the four pillars of OOP along with inheritence, polymorphism and abstraction. Languages like Java and C++ support it and it is considered good practise because it makes your code more professional and easier to work with.
- id: zh-notes-database-design-stages
  language: zh
  kind: technical
  field: databases
  question: 数据库设计一般分为哪六个阶段？
  reference: ①需求分析 ②概念结构设计 ③逻辑结构设计 ④物理结构设计 ⑤数据库实施 ⑥运行与维护
  answers:
  - grade: 93
    marks: "99868"
    text: |-
      需求，概念，逻辑，物理，实施，运维
  - grade: 50
    marks: "65447"
    text: |-
      概念设计、逻辑设计、物理设计
  - grade: 88
    marks: "98877"
    text: |-
      先问清用户要什么，再画ER图，然后把ER图转成关系表，接着定索引和存储方式，再建库导数据试运行，最后上线了持续维护
  - grade: 5
    marks: "00205"
    text: |-
      增、删、改、查、备份、恢复
  - grade: 33
    marks: "43336"
    text: |-
      第一步需求分析，最后一步是运行维护，中间是各种设计，具体名字记不得了
- id: zh-notes-arp-purpose
  language: zh
  kind: technical
  field: networks
  question: ARP协议的作用是什么？
  reference: 在同一局域网内由IP地址解析出MAC地址。
  answers:
  - grade: 90
    marks: "99859"
    text: |-
      IP转MAC
  - grade: 20
    marks: "13326"
    text: |-
      <<FALSE|在同一局域网内由MAC地址解析出IP地址>>
  - grade: 97
    marks: "99998"
    text: |-
      知道对方ip但不知道网卡的硬件地址，就在本网段广播问一声这个ip是谁的，对方单播回自己的物理地址，然后存到缓存里下次直接用
  - grade: 35
    marks: "43326"
    text: |-
      地址解析协议
  - grade: 6
    marks: "01216"
    text: |-
      ARP是TCP/IP协议族里很重要的协议，<<FALSE|作用是把用户输入的域名翻译成IP地址>>，先查本地缓存，没有就去问根服务器，一级一级往下找，这样上网就不用记一串数字了
- id: zh-notes-cohesion-coupling
  language: zh
  kind: technical
  field: software engineering
  question: 解释“高内聚、低耦合”。
  reference: 内聚衡量模块内部各成分联系的紧密程度，耦合衡量模块之间相互依赖的程度。设计时应使每个模块功能单一完整，模块间依赖尽量少，便于修改和复用。只解释其中一个给一半分；只重复题目中的词不给分。
  answers:
  - grade: 6
    marks: "10104"
    text: |-
      内聚要高，耦合要低
  - grade: 90
    marks: "98868"
    text: |-
      一个模块只干一件事，模块之间少依赖
  - grade: 50
    marks: "64547"
    text: |-
      低耦合是两个模块别绑太死，改A的时候不用跟着改B。内聚不太清楚
  - grade: 8
    marks: "02215"
    text: |-
      <<FALSE|内聚是模块之间的联系，越紧密越好；耦合是模块内部的联系，越松散越好>>
  - grade: 96
    marks: "99988"
    text: |-
      相关的代码放一起，比如订单的逻辑都在订单模块里；跟别的模块只通过几个接口打交道，不去碰人家内部数据。这样改一处不会牵连一大片，也好单独测
- id: zh-notes-molar-concentration
  language: zh
  kind: technical
  field: chemistry
  question: 把4 g NaOH溶于水配成500 mL溶液，物质的量浓度是多少？
  reference: n = 4/40 = 0.1 mol，c = 0.1/0.5 = 0.2 mol/L。
  answers:
  - grade: 92
    marks: "99759"
    text: |-
      0.2mol/L
  - grade: 45
    marks: "45546"
    text: |-
      4除以40是0.1mol，再除以500，<<FALSE|得0.0002mol/L>>
  - grade: 15
    marks: "12225"
    text: |-
      4/0.5，<<FALSE|8mol/L>>
  - grade: 97
    marks: "99999"
    text: |-
      氢氧化钠摩尔质量23+16+1=40，4克就是零点一摩尔，体积换成升是0.5，一除得零点二摩尔每升
  - grade: 30
    marks: "43326"
    text: |-
      用c=n/V，摩尔质量我忘了是多少
- id: zh-notes-cantilever-moment
  language: zh
  kind: technical
  field: civil engineering
  question: 悬臂梁自由端受集中力时，最大弯矩在哪里，等于多少？
  reference: 在固定端，大小为力乘以梁长，即 M = FL。位置和数值各占一半。
  answers:
  - grade: 93
    marks: "99769"
    text: |-
      根部，FL
  - grade: 50
    marks: "64547"
    text: |-
      在固定的那一头，所以一般都是从那里断
  - grade: 6
    marks: "01215"
    text: |-
      先求支座反力，两边各承担一半也就是F/2，再取截面列平衡方程，弯矩图是个三角形，两端为零，所以<<FALSE|最大弯矩在跨中，等于FL/4>>，下侧受拉
  - grade: 96
    marks: "99988"
    text: |-
      弯矩等于力乘力臂，离加力点越远越大，所以插在墙里那个截面最大，就是P乘以整根梁的长度，力朝下的话是上侧受拉
  - grade: 48
    marks: "55447"
    text: |-
      固定端，<<FALSE|M=FL²/2>>
