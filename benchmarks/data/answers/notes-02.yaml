- id: en-notes-recursion-base-case
  language: en
  kind: technical
  field: programming
  question: What happens when a recursive function has no base case?
  reference: It calls itself without end until the call stack is exhausted.
  answers:
  - grade: 88
    marks: "98758"
    text: |-
      never stops, stack overflow
  - grade: 97
    marks: "99998"
    text: |-
      Each call puts another frame on the stack and none of them ever return, so eventualy you run out of stack space and the program crashes. In python you'd see a RecursionError at about 1000 deep.
  - grade: 66
    marks: "76657"
    text: |-
      it goes on forever like an infinite loop
  - grade: 8
    marks: "01216"
    text: |-
      <<FALSE|If you leave it out the compiler adds a default one for you, so the function runs once and returns 0>>, or null if its an object. The program wont crash but you get the wrong answer, which makes it a logic error and not a runtime error.
  - grade: 20
    marks: "31316"
    text: |-
      Recursion is when a function calls itself. There is a base case and a recursive case, and a good programmer should always include both or it wont be right.
- id: en-notes-dns-records
  language: en
  kind: technical
  field: networks
  question: State what each of these DNS records holds - A, AAAA, MX, CNAME.
  reference: 'A - the IPv4 address of a name

    AAAA - the IPv6 address

    MX - the mail server for the domain

    CNAME - an alias pointing to another name'
  answers:
  - grade: 94
    marks: "99868"
    text: |-
      ipv4, ipv6, mail server, alias
  - grade: 50
    marks: "55447"
    text: |-
      <<FALSE|A is the IPv6 address, AAAA the IPv4 address>>, MX the mail server and CNAME an alias pointing to another name
  - grade: 72
    marks: "87657"
    text: |-
      A = normal v4 ip of the host. AAAA = the v6 one. MX = where email for that domain gets delivered. CNAME = ?
  - grade: 4
    marks: "00104"
    text: |-
      A, AAAA, MX and CNAME are DNS records
  - grade: 27
    marks: "32335"
    text: |-
      MX is who recieves the mail, <<FALSE|A is authority, AAAA is for authentication and CNAME is the company name>>
- id: en-notes-foreign-key
  language: en
  kind: technical
  field: databases
  question: What does a foreign key constraint guarantee?
  reference: Referential integrity. Every non-null value in the column must match an existing key in the referenced table. Students
    need not use the term if they describe the idea. Saying only that it links tables is worth about half.
  answers:
  - grade: 50
    marks: "64447"
    text: |-
      it links two tabels together
  - grade: 95
    marks: "99988"
    text: |-
      you cant have an order with customer_id 7 unless there really is a customer 7, and you cant delete him and leave the order dangling, the db either refuses or cascades
  - grade: 10
    marks: "11216"
    text: |-
      <<FALSE|It guarantees every value in the column is unique and not null>> so each row in the table can be identified.
  - grade: 90
    marks: "99858"
    text: |-
      no orphan rows, parent must exist
  - grade: 16
    marks: "21225"
    text: |-
      It guarantees the integrity of the database. Keys are very important in the relational model, there are primary keys, candidate keys, composite keys and foreign keys, and a constraint is a rule that the DBMS enforces on them so the data is of good quality.
- id: en-notes-mitosis-meiosis
  language: en
  kind: technical
  field: biology
  question: Give two ways in which the products of meiosis differ from those of mitosis.
  reference: 'Any two of: four cells rather than two; haploid rather than diploid; genetically different rather than identical; gametes
    rather than body cells.'
  answers:
  - grade: 92
    marks: "99868"
    text: |-
      4 not 2, half the chromosones
  - grade: 50
    marks: "65447"
    text: |-
      meiosis makes sperm and egg cells and mitosis makes the normal ones like skin. thats the only one i remember
  - grade: 5
    marks: "01215"
    text: |-
      <<FALSE|Meiosis gives two identical diploid cells, mitosis gives four different haploid cells.>>
  - grade: 97
    marks: "99998"
    text: |-
      They're all genetically different from each other because of crossing over, where mitosis gives clones. Also they only have one set of chromosomes, 23 in humans instead of 46, so fertilisation gets you back to the full number.
  - grade: 12
    marks: "21215"
    text: |-
      both are cell division. prophase metaphase anaphase telophase
- id: en-notes-regression-testing
  language: en
  kind: technical
  field: software engineering
  question: What is the purpose of regression testing?
  reference: To check that a change has not broken behaviour that worked before.
  answers:
  - grade: 36
    marks: "43336"
    text: |-
      To find bugs in the program before it goes out to the customer so that they can get fixed
  - grade: 91
    marks: "99868"
    text: |-
      make sure old stuff still works after edits
  - grade: 5
    marks: "00216"
    text: |-
      It fits a line through the data points so you can test if there is a significant relationship between two variables.
  - grade: 95
    marks: "99988"
    text: |-
      when you fix something or add a feature it can have side affects somewhere else, so you rerun the tests that passed last time and see if any of them fail now
  - grade: 55
    marks: "64546"
    text: |-
      running the same tests again
- id: zh-notes-page-fault-steps
  language: zh
  kind: technical
  field: operating systems
  question: 发生缺页中断后，操作系统要做哪些事？
  reference: 保存现场，在外存中找到所缺页面；若无空闲页框则按置换算法淘汰一页，被修改过的要写回；把页面调入内存并更新页表；重新执行引起缺页的指令。
  answers:
  - grade: 88
    marks: "98858"
    text: |-
      找空闲帧，没有就换出（脏页写回），读盘，改页表，重执行
  - grade: 42
    marks: "63447"
    text: |-
      把缺的那页从硬盘读到内存
  - grade: 96
    marks: "99988"
    text: |-
      先陷入内核保存现场，看这页在磁盘哪里。内存有空位直接放，满了就用LRU之类的挑一页踢掉，那页改过的话还要先写回去。读进来以后页表有效位置1，最后回去把刚才那条指令再跑一遍
  - grade: 62
    marks: "57657"
    text: |-
      保存现场，必要时淘汰一页，调入所缺页面，更新页表，<<FALSE|然后跳过出错的指令从下一条开始执行>>
  - grade: 8
    marks: "01215"
    text: |-
      <<FALSE|缺页中断说明这一页在内存里损坏了，属于不可恢复的硬件错误>>，所以操作系统先关中断，然后记录日志，把该进程终止掉，回收它的全部资源，最后提示用户重新启动程序
- id: zh-notes-subnet-hosts
  language: zh
  kind: technical
  field: networks
  question: 192.168.1.0/26 这个子网最多能分配多少个主机地址？
  reference: 主机位 32-26=6 位，2^6=64，去掉网络地址和广播地址，共 62 个。
  answers:
  - grade: 90
    marks: "99659"
    text: |-
      62个
  - grade: 52
    marks: "55647"
    text: |-
      32减26等于6，2的6次方，所以是<<FALSE|64个>>
  - grade: 8
    marks: "01215"
    text: |-
      192开头是C类地址，<<FALSE|所以有254个>>
  - grade: 97
    marks: "99999"
    text: |-
      剩6位给主机，一共64个地址，全0的是网络号全1的是广播不能用，所以能分的是.1到.62，六十二个
  - grade: 22
    marks: "32315"
    text: |-
      先把掩码写成二进制，再看主机位，然后套公式算
- id: zh-notes-stable-sort
  language: zh
  kind: technical
  field: data structures
  question: 排序算法的“稳定性”指什么？
  reference: 关键字相等的元素在排序前后相对次序不变。
  answers:
  - grade: 8
    marks: "01216"
    text: |-
      <<FALSE|指算法在最好和最坏情况下时间复杂度都差不多>>，不会因为输入不同而忽快忽慢
  - grade: 91
    marks: "99868"
    text: |-
      一样大的，谁在前还是谁在前
  - grade: 36
    marks: "53336"
    text: |-
      稳定性是评价排序算法的一个指标，另外两个是时间和空间复杂度。冒泡、插入、归并、基数是稳定的，快排、希尔、选择和堆排不稳定，口诀是快些选一堆，定义我记不清了
  - grade: 96
    marks: "99988"
    text: |-
      比如两个同学都是80分，原来名单里小王在小李前面，按分数排完小王还在小李前面，任何输入都能保证这一点就叫稳定，多关键字排序的时候有用
  - grade: 30
    marks: "33324"
    text: |-
      元素的顺序不变
- id: zh-notes-marketing-4p
  language: zh
  kind: technical
  field: marketing
  question: 市场营销组合的4P是哪四项？
  reference: 产品（Product）、价格（Price）、渠道（Place）、促销（Promotion），每项25分，中英文均可。
  answers:
  - grade: 95
    marks: "99869"
    text: |-
      产品 定价 分销 促销
  - grade: 50
    marks: "55547"
    text: |-
      产品、价格、利润、包装
  - grade: 73
    marks: "87657"
    text: |-
      product就是卖什么，price是卖多少钱，promotion是怎么宣传，还有一个P想不起来
  - grade: 6
    marks: "01216"
    text: |-
      <<FALSE|4P是顾客、成本、便利、沟通>>
  - grade: 88
    marks: "98877"
    text: |-
      卖什么东西，定什么价，通过什么路子卖到顾客手里，还有怎么打广告搞活动，就这四块，企业自己能控制的
- id: zh-notes-database-view
  language: zh
  kind: technical
  field: databases
  question: 普通视图和基本表有什么不同？
  reference: 视图是由查询导出的虚表，数据库只保存它的定义而不保存数据；基本表实际存放数据。答出“虚表、不存数据”即可得满分，视图的作用不作要求。
  answers:
  - grade: 90
    marks: "98868"
    text: |-
      视图不存数据，就是条存起来的select
  - grade: 15
    marks: "12226"
    text: |-
      <<FALSE|视图是基本表的一份拷贝，单独存一份数据，原表改了视图不会变>>
  - grade: 45
    marks: "53447"
    text: |-
      视图可以只给用户看一部分列，比较安全，也能简化查询
  - grade: 95
    marks: "99988"
    text: |-
      表是真的在磁盘上有一行行记录的。视图像个窗口，里面没东西，每次查它都是现去底下的表里取，所以表一改视图查出来也跟着变
  - grade: 0
    marks: "00002"
    text: |-
      老师给个满分吧，快挂科了
