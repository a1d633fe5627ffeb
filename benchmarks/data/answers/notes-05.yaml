- id: en-notes-nested-loop-cost
  language: en
  kind: technical
  field: algorithms
  question: An outer loop runs n times. Inside it, a counter starts at 1 and doubles until it reaches n. What is the time complexity?
  reference: O(n log n), as the inner loop runs about log2 n times for each of the n outer iterations.
  answers:
  - grade: 89
    marks: "98659"
    text: |-
      nlogn
  - grade: 12
    marks: "11226"
    text: |-
      There are two loops, one nested inside of the other, and you multiply them, so <<FALSE|it is O(n^2)>>.
  - grade: 97
    marks: "99998"
    text: |-
      inner goes 1,2,4,8.. so it only takes log n steps to get to n, and you do that n times over. n times log n
  - grade: 45
    marks: "45446"
    text: |-
      doubling means the inner loop is logarithmic so <<FALSE|overall its O(log n)>>
  - grade: 6
    marks: "01215"
    text: |-
      <<FALSE|O(2^n)>> since it doubles
- id: en-notes-dhcp-settings
  language: en
  kind: technical
  field: networks
  question: Which four settings does a DHCP server typically give a client?
  reference: IP address, subnet mask, default gateway, DNS server. Lease time may stand in for any one of them.
  answers:
  - grade: 94
    marks: "99869"
    text: |-
      ip, netmask, gateway, dns
  - grade: 27
    marks: "42326"
    text: |-
      It gives the computer an IP address automatically when it joins so that the admin doesnt have to type one in.
  - grade: 48
    marks: "55446"
    text: |-
      IP address, <<FALSE|MAC address>>, subnet mask, <<FALSE|wifi password>>
  - grade: 92
    marks: "99877"
    text: |-
      its address, how long it can keep it for, which router to send outside traffic to, and which server to ask for name lookups
  - grade: 14
    marks: "21215"
    text: |-
      discover offer request acknowledge
- id: en-notes-thrashing
  language: en
  kind: technical
  field: operating systems
  question: What is thrashing?
  reference: A state in which the system spends more time swapping pages in and out than doing useful work, because the working sets
    of the running processes exceed physical memory. The key idea is excessive paging; an answer that only says the computer is slow
    should get little credit.
  answers:
  - grade: 88
    marks: "98868"
    text: |-
      too little RAM so constant paging, no real work done
  - grade: 25
    marks: "32326"
    text: |-
      when the computer gets really slow and freezes up
  - grade: 6
    marks: "01216"
    text: |-
      <<FALSE|Thrashing is when the system deletes unused objects from memory>> so the space can be used for useful work.
  - grade: 96
    marks: "99988"
    text: |-
      Too many programs for the memory, so each one keeps kicking out pages another is about to need. Disk is flat out handling the faults and the cpu is mostly sat idle. You fix it by running fewer at once.
  - grade: 55
    marks: "64546"
    text: |-
      lots of page faults
- id: en-notes-type-one-error
  language: en
  kind: technical
  field: statistics
  question: What is a Type I error?
  reference: Rejecting a null hypothesis that is true.
  answers:
  - grade: 87
    marks: "98758"
    text: |-
      false positive
  - grade: 8
    marks: "01216"
    text: |-
      <<FALSE|A Type I error is failing to reject a null hypothesis that is false>>, so there really is an effect but your test misses it. Its probability is called beta and you can make it less likely by taking a bigger sample.
  - grade: 96
    marks: "99988"
    text: |-
      you conclude the drug works when really it does nothing and your sample was just a fluke. the chance of that when theres no effect is alpha, usually 5%
  - grade: 35
    marks: "43336"
    text: |-
      when you come to the wrong conclusion in a hypothesis test, there are two types and its the first
  - grade: 30
    marks: "33335"
    text: |-
      rejecting the null hypothesis
- id: en-notes-elastic-plastic
  language: en
  kind: technical
  field: mechanical engineering
  question: What happens to a metal bar that is loaded beyond its yield point and then unloaded?
  reference: It has deformed plastically, so the elastic part of the strain is recovered but a permanent deformation remains. Mention
    of work hardening is welcome but not needed.
  answers:
  - grade: 87
    marks: "98758"
    text: |-
      stays permanantly stretched
  - grade: 6
    marks: "01216"
    text: |-
      Metals obey Hooke's law, so stress is proportional to strain and the gradient is the Young's modulus. So when the load is taken off <<FALSE|the bar goes back down the same line and returns exactly to its original length>> with no lasting change.
  - grade: 98
    marks: "99999"
    text: |-
      springs back a bit, along a line parallel to the elastic slope, but doesnt get back to zero so its longer for good. if you load it again it yields at a higher stress
  - grade: 20
    marks: "22325"
    text: |-
      <<FALSE|yield is where it snaps in two>>
  - grade: 45
    marks: "54436"
    text: |-
      the bar gets damaged and its shape changes under the load
- id: zh-notes-left-join
  language: zh
  kind: technical
  field: databases
  question: 左外连接的结果与内连接有何不同？
  reference: 左外连接还保留左表中没有匹配的行，其右表各列填NULL。
  answers:
  - grade: 91
    marks: "99868"
    text: |-
      左表全留，对不上的补空
  - grade: 10
    marks: "12215"
    text: |-
      <<FALSE|左外连接还保留右表中没有匹配的行，其左表各列填NULL>>
  - grade: 35
    marks: "43336"
    text: |-
      左连接查出来的行一般会多一些
  - grade: 96
    marks: "99988"
    text: |-
      拿学生表连选课表来说，inner join只有选了课的学生，left join连一门课都没选的学生也会出来，只是课程那几列是null
  - grade: 10
    marks: "10115"
    text: |-
      两个都是多表查询，写法不同，一个写left outer join，outer可以省略，一个写inner join，inner也可以省略，后面都要跟on写连接条件，具体用哪个看题目要求
- id: zh-notes-maintenance-types
  language: zh
  kind: technical
  field: software engineering
  question: 软件维护分为哪几类？
  reference: '（1）改正性维护

    （2）适应性维护

    （3）完善性维护

    （4）预防性维护'
  answers:
  - grade: 94
    marks: "99868"
    text: |-
      纠错、适应、完善、预防
  - grade: 70
    marks: "87657"
    text: |-
      修bug的，换了系统环境要跟着改的，还有用户要加新功能的，应该就这三种
  - grade: 6
    marks: "00215"
    text: |-
      日常维护、定期维护、远程维护、上门维护
  - grade: 48
    marks: "55447"
    text: |-
      完善性维护，预防性维护，安全性维护，稳定性维护
  - grade: 97
    marks: "99988"
    text: |-
      四类。改正性是改上线后发现的错，适应性是应对软硬件环境变化，完善性是加功能提性能，这个占比最大，预防性是为以后好维护提前重构
- id: zh-notes-dangling-pointer
  language: zh
  kind: technical
  field: programming
  question: 什么是悬空指针？
  reference: 所指向的内存已被释放或已失效的指针。
  answers:
  - grade: 90
    marks: "99858"
    text: |-
      free完了还指着那儿的指针
  - grade: 12
    marks: "11226"
    text: |-
      <<FALSE|就是值为NULL的指针>>，什么都不指
  - grade: 38
    marks: "34436"
    text: |-
      定义了但是没有初始化的指针，里面是随机地址，用了会出错
  - grade: 95
    marks: "99988"
    text: |-
      比如函数返回了局部变量的地址，函数一结束那个变量就没了，可指针里还存着老地址，再去读写就是未定义行为，delete之后没置空也是一样
  - grade: 16
    marks: "21216"
    text: |-
      指针是C语言的灵魂，保存的是变量的地址。悬空指针是指针使用中常见的一种错误，非常危险，可能导致程序崩溃，而且很难调试，所以我们写代码时要养成良好习惯，尽量避免
- id: zh-notes-accounting-equation
  language: zh
  kind: technical
  field: accounting
  question: 企业从银行借入10万元存入账户，对资产、负债和所有者权益各有什么影响？
  reference: 资产（银行存款）增加10万元，负债（借款）增加10万元，所有者权益不变，会计等式仍然平衡。三项各占三分之一。
  answers:
  - grade: 94
    marks: "99869"
    text: |-
      资产负债各加10万，权益不动
  - grade: 60
    marks: "57557"
    text: |-
      资产增加10万元，负债增加10万元，<<FALSE|所有者权益减少10万元>>
  - grade: 33
    marks: "43336"
    text: |-
      银行存款多了十万
  - grade: 96
    marks: "99988"
    text: |-
      借银行存款贷短期借款，账上的钱多了十万，欠银行的也多了十万，两边一起涨。这钱不是股东投的也不是赚来的，所以跟权益没关系
  - grade: 18
    marks: "31216"
    text: |-
      资产等于负债加所有者权益，有借必有贷，借贷必相等
- id: zh-notes-transformer-ratio
  language: zh
  kind: technical
  field: electrical engineering
  question: 理想变压器原边1100匝、副边180匝，原边接220 V交流电，副边电压是多少？
  reference: U2 = U1 × N2 / N1 = 220 × 180 / 1100 = 36 V。公式正确而算错的给一半分。
  answers:
  - grade: 92
    marks: "99759"
    text: |-
      36伏
  - grade: 50
    marks: "46657"
    text: |-
      电压比等于匝数比，220×180÷1100，<<FALSE|等于3.6V>>
  - grade: 10
    marks: "11226"
    text: |-
      <<FALSE|电压和匝数成反比，220×1100÷180，约1344V>>
  - grade: 96
    marks: "99988"
    text: |-
      1100匝对应220伏，就是每5匝1伏，副边180匝除以5，三十六伏，是个降压变压器
  - grade: 5
    marks: "00215"
    text: |-
      理想的没损耗，<<FALSE|还是220>>
