provenance: model-written
name: JVM garbage collection | JVM 垃圾回收
areas: [backend]
terms: [java, jvm, zgc, jvm调优, jvm 调优]
needs_mention: true
questions:
- id: jvm-reachability
  level: junior
  text: How does the JVM decide that an object is garbage? | JVM 怎么判断一个对象可以被回收？
  scope: I mean how it is identified, not how the memory is then freed. | 只说怎么判断，不用讲之后怎么回收。
  hints:
  - Ask whether the program could ever use it again. | 想想程序还有没有可能再用到它。
  - Two objects point at each other and nothing else points at them. How would you find that out? | 两个对象互相引用，此外没人引用它们，怎样才能发现？
  essential:
  - An object is garbage when it cannot be reached from the GC roots. | 从 GC Roots 出发不可达的对象就是垃圾。
  - GC roots include local variables on thread stacks and static fields. | GC Roots 包括线程栈里的局部变量和静态变量。
  further:
  - Reference counting alone cannot free cycles. | 单靠引用计数无法回收循环引用。
  - An unreachable object is freed only when a collection runs. | 不可达的对象要等到垃圾回收时才会被释放。
  misconceptions:
    3: Objects that refer to each other can never be collected in Java. | 在 Java 里互相引用的对象永远不会被回收。
  answer: It uses reachability analysis. An object is garbage when it cannot be reached from the GC roots. GC roots include local variables on thread stacks and static fields. Reference counting alone cannot free cycles. Tracing has no such problem. An unreachable object is freed only when a collection runs. | 用的是可达性分析。从 GC Roots 出发不可达的对象就是垃圾。GC Roots 包括线程栈里的局部变量和静态变量。单靠引用计数无法回收循环引用。可达性分析没有这个问题。不可达的对象要等到垃圾回收时才会被释放。
  follow_ups:
    2: Where does the search start from? | 查找是从哪些地方开始的？
    3: Why not just count the references? | 为什么不直接数引用的个数？
- id: jvm-gc-algorithms
  level: junior
  text: What are the basic garbage collection algorithms? | 常见的垃圾回收算法有哪几种？
  scope: I mean the textbook algorithms and their trade-offs, not particular collectors. | 指基础算法和各自的优缺点，不是具体的收集器。
  hints:
  - Once you know what is alive, how do you get the space back? | 已经知道谁还活着了，空间怎么收回来？
  - To tidy a room, you can bin things where they lie or move what you keep. What does each cost? | 收拾房间时，可以原地扔垃圾，也可以搬走有用的东西，各有什么代价？
  essential:
  - Mark-sweep frees dead objects in place and leaves fragmentation. | 标记清除原地释放垃圾对象，会产生内存碎片。
  - Copying moves live objects to another space and needs spare memory. | 复制算法把存活对象搬到另一块区域，需要额外的空间。
  - Mark-compact slides live objects together to remove fragmentation. | 标记整理把存活对象移到一起，消除碎片。
  further:
  - Copying works best when few objects survive. | 存活对象很少时，复制算法效率最高。
  misconceptions:
    1: Mark-sweep leaves the free memory in one continuous block. | 标记清除之后，空闲内存是连续的一整块。
  answer: There are three basic ones. Mark-sweep frees dead objects in place and leaves fragmentation. Copying moves live objects to another space and needs spare memory. Copying works best when few objects survive. That is why the young generation uses it. Mark-compact slides live objects together to remove fragmentation. | 主要有三种。标记清除原地释放垃圾对象，会产生内存碎片。复制算法把存活对象搬到另一块区域，需要额外的空间。存活对象很少时，复制算法效率最高。所以新生代用它。标记整理把存活对象移到一起，消除碎片。
  follow_ups:
    3: How can you avoid gaps without a second space? | 不用第二块空间，怎样避免碎片？
    4: Which suits the young generation, and why? | 哪种适合新生代？为什么？
- id: jvm-generations
  level: junior
  text: Why is the Java heap split into young and old generations? | Java 堆为什么要分新生代和老年代？
  scope: Take a classic generational collector, and follow an object through it. | 以经典的分代收集器为例，可以讲讲一个对象的经历。
  hints:
  - Think about how long objects usually live. | 想想对象一般能活多久。
  - Compare a request's temporary strings with a connection pool. Should both be checked equally often? | 请求里的临时字符串和连接池，需要同样频繁地检查吗？
  essential:
  - Most objects die young. | 大多数对象的存活时间都很短。
  - Collecting only the young generation frees a lot of memory cheaply. | 只回收新生代，就能用很小的代价释放大量内存。
  further:
  - New objects start in Eden, and survivors are copied to a survivor space. | 新对象先分配在 Eden 区，存活的被复制到幸存区。
  - Objects that survive enough collections are promoted to the old generation. | 熬过多次回收的对象会晋升到老年代。
  misconceptions:
    2: Every collection scans the whole heap. | 每次垃圾回收都会扫描整个堆。
  answer: It comes from one observation. Most objects die young. Collecting only the young generation frees a lot of memory cheaply. New objects start in Eden, and survivors are copied to a survivor space. Objects that survive enough collections are promoted to the old generation. | 这来自一个经验规律。大多数对象的存活时间都很短。只回收新生代，就能用很小的代价释放大量内存。新对象先分配在 Eden 区，存活的被复制到幸存区。熬过多次回收的对象会晋升到老年代。
  follow_ups:
    3: How is the young generation laid out? | 新生代内部是怎么划分和使用的？
    4: How does an object end up in the old generation? | 对象是怎么进入老年代的？
- id: jvm-reference-types
  level: junior
  text: How do strong, soft, weak and phantom references differ? | 强引用、软引用、弱引用和虚引用有什么区别？
  scope: I mean in Java, when that is the only kind of reference left to an object. | 指 Java 里对象只剩下这一种引用的情况。
  hints:
  - Think about how the collector treats each. | 想想垃圾回收器怎么对待它们。
  - A collection runs with plenty of memory, and later with almost none. What survives each time? | 内存充足时回收一次，内存紧张时再回收一次，各有谁能留下？
  essential:
  - A strongly reachable object is never collected. | 强引用可达的对象不会被回收。
  - Soft references are cleared when memory runs short. | 软引用在内存不足时会被回收。
  - Weak references are cleared when a collection finds them, however much memory is free. | 弱引用只要被垃圾回收发现就会回收，不管内存够不够。
  further:
  - Phantom references only signal that an object is gone, for clean-up. | 虚引用只用来在对象被回收时得到通知，以便清理资源。
  misconceptions:
    3: Weak references are cleared only when memory runs short. | 弱引用只有在内存不足时才会被回收。
  answer: A strongly reachable object is never collected. Soft references are cleared when memory runs short. Weak references are cleared when a collection finds them, however much memory is free. Phantom references only signal that an object is gone, for clean-up. | 它们一个比一个弱。强引用可达的对象不会被回收。软引用在内存不足时会被回收。弱引用只要被垃圾回收发现就会回收，不管内存够不够。虚引用只用来在对象被回收时得到通知，以便清理资源。
  follow_ups:
    2: Which might suit an image cache, and why? | 哪种可能适合做图片缓存？为什么？
    4: What is the weakest kind for? | 最弱的那一种有什么用？
- id: jvm-full-gc-triggers
  level: mid
  text: What can trigger a full GC? | 哪些情况会触发 Full GC？
  scope: I mean HotSpot with a generational collector such as Parallel or G1. | 指 HotSpot 的分代收集器，比如 Parallel 或 G1。
  hints:
  - Think about which areas a young collection cannot help. | 想想哪些区域是新生代回收帮不上忙的。
  - Survivors need somewhere to go, and so do classes. And can code ask for one? | 存活对象要有地方放，类信息也是。另外，代码能主动要求吗？
  essential:
  - A full GC happens when the old generation has no room for promoted objects. | 老年代放不下晋升的对象时会触发 Full GC。
  further:
  - Running short of Metaspace can trigger one. | 元空间不足也可能触发。
  - A call to System.gc can trigger one. | 代码里调用 System.gc 可能触发。
  - A very large allocation can trigger one if no contiguous space is free. | 分配大对象时找不到连续空间也可能触发。
  misconceptions:
    1: A full GC runs every time Eden fills up. | 每次 Eden 区满了都会触发 Full GC。
  answer: A full GC happens when the old generation has no room for promoted objects. A very large allocation can trigger one if no contiguous space is free. Running short of Metaspace can trigger one. A call to System.gc can trigger one. The GC log names the cause. | 老年代放不下晋升的对象时会触发 Full GC。分配大对象时找不到连续空间也可能触发。元空间不足也可能触发。代码里调用 System.gc 可能触发。具体是哪一种，看回收日志里记录的原因就知道。
  follow_ups:
    2: The heap is nearly empty, but full GCs keep happening. Which area would you check? | 堆几乎是空的，却一直在 Full GC，你会看哪个区域？
    4: How might one huge export cause it? | 一次超大的导出为什么可能引发它？
- id: jvm-g1
  level: mid
  text: How does the G1 collector work? | G1 收集器是怎么工作的？
  scope: The main design is enough. You may compare it with CMS. | 讲主要设计就行，可以和 CMS 对比。
  hints:
  - Start with how it lays out the heap. | 先说说它怎么划分堆。
  - You have only 200 milliseconds to clean. How do you choose where to spend them? | 只有 200 毫秒可以打扫，你怎么决定先扫哪里？
  essential:
  - G1 divides the heap into many equal-sized regions. | G1 把堆划分成许多大小相等的区域。
  - It collects the regions with the most garbage first, to meet a pause target. | 它根据停顿时间目标，优先回收垃圾最多的区域。
  further:
  - Most marking runs concurrently with the application. | 大部分标记工作和应用线程并发执行。
  - Copying live objects to other regions limits fragmentation. | 把存活对象复制到别的区域，可以减少碎片。
  misconceptions:
    3: G1 never pauses the application. | G1 完全不会暂停应用线程。
  answer: G1 divides the heap into many equal-sized regions. Each can serve as young or old space. Most marking runs concurrently with the application. It collects the regions with the most garbage first, to meet a pause target. Copying live objects to other regions limits fragmentation. | G1 把堆划分成许多大小相等的区域。每个区域都可以充当新生代或老年代。大部分标记工作和应用线程并发执行。它根据停顿时间目标，优先回收垃圾最多的区域。把存活对象复制到别的区域，可以减少碎片。
  follow_ups:
    3: Is the application stopped while it finds the live objects? | 找存活对象的时候，应用是停着的吗？
    4: How does it avoid leaving gaps, as CMS did? | 它是怎么避免 CMS 那样的碎片问题的？
- id: jvm-tricolour
  level: senior
  text: How can a collector mark objects correctly while the application keeps changing references? | 并发标记时应用还在修改引用，收集器怎么保证不漏标？
  scope: I mean three-colour marking, as in CMS or G1. | 指 CMS 或 G1 里的三色标记。
  hints:
  - First work out how a live object could be missed. | 先想想一个存活对象怎样才会被漏掉。
  - A reference moves from an unscanned object to a finished one. How could the collector hear about it? | 一个引用从还没扫描的对象挪到了已扫描完的对象上，收集器怎么才能知道？
  essential:
  - An object is missed if a black object gains it and all grey paths to it are cut. | 黑色对象新引用了白色对象，而灰色对象到它的路径全断了，就会漏标。
  - Write barriers record reference changes during marking. | 写屏障会记录标记期间的引用变化。
  further:
  - CMS uses incremental update to rescan objects that gained references. | CMS 用增量更新，重新扫描新增了引用的对象。
  - G1 uses a starting snapshot and records overwritten references. | G1 用原始快照，记录被覆盖掉的旧引用。
  misconceptions:
    2: References cannot change during concurrent marking. | 并发标记期间对象的引用不会发生变化。
  answer: Black means scanned, grey in progress, and white unseen. An object is missed if a black object gains it and all grey paths to it are cut. Write barriers record reference changes during marking. CMS uses incremental update to rescan objects that gained references. G1 uses a starting snapshot and records overwritten references. | 黑色是扫描完的，灰色是正在扫描的，白色是还没访问的。黑色对象新引用了白色对象，而灰色对象到它的路径全断了，就会漏标。写屏障会记录标记期间的引用变化。CMS 用增量更新，重新扫描新增了引用的对象。G1 用原始快照，记录被覆盖掉的旧引用。
  follow_ups:
    3: Which half of the problem does CMS deal with? | CMS 破坏的是哪一个条件？
    4: And what does G1 do? | G1 又是怎么做的？
- id: jvm-collector-choice
  level: senior
  text: How would you choose a garbage collector for a Java service? | 给一个 Java 服务选垃圾收集器，你会怎么选？
  scope: Assume a recent JDK. Consider both batch jobs and online APIs. | 假设是较新的 JDK，批处理和在线接口都考虑一下。
  hints:
  - Ask what the service cannot tolerate. | 先想想这个服务最不能忍受什么。
  - A one-second freeze hits a nightly job and a trading API. Who cares, and what would they pay to avoid it? | 停顿一秒，对夜间任务和交易接口各意味着什么？为了避免它愿意付出什么？
  essential:
  - The choice trades throughput against pause time and memory. | 选择收集器是在吞吐量、停顿时间和内存之间取舍。
  - ZGC suits services that need very short pauses. | ZGC 适合要求停顿极短的服务。
  further:
  - The parallel collector suits batch jobs that want throughput. | 并行收集器适合追求吞吐量的批处理任务。
  - Confirm the choice with GC logs under realistic load. | 要在接近真实的负载下用回收日志来验证。
  misconceptions:
    1: The newest collector is the best for every workload. | 最新的收集器在任何场景下都是最好的。
  answer: The choice trades throughput against pause time and memory. I start with G1, which is balanced. ZGC suits services that need very short pauses. The parallel collector suits batch jobs that want throughput. Confirm the choice with GC logs under realistic load. | 选择收集器是在吞吐量、停顿时间和内存之间取舍。我一般从比较均衡的 G1 开始。ZGC 适合要求停顿极短的服务。并行收集器适合追求吞吐量的批处理任务。要在接近真实的负载下用回收日志来验证。
  follow_ups:
    3: What would you pick for a nightly job? | 夜间跑批的任务你会选哪个？
    4: How would you know that you chose well? | 你怎么知道自己选对了？
- id: jvm-premature-promotion
  level: senior
  text: Short-lived objects keep reaching the old generation. How would you tune that? | 很多短命对象总是进入老年代，你会怎么调优？
  scope: There is no leak, since each old collection frees nearly everything. | 没有内存泄漏，每次老年代回收都能清得很干净。
  hints:
  - Think about the ways in which an object gets promoted. | 想想对象晋升有哪几条途径。
  - What happens when a young collection has more survivors than it has room for? | 一次新生代回收后，存活的对象多到放不下，会怎样？
  essential:
  - Objects are promoted early when the survivor space overflows. | 幸存区放不下时，对象会提前晋升。
  - A larger young generation gives objects time to die there. | 调大新生代，可以让对象在新生代里就被回收。
  further:
  - Very large objects may go straight to the old generation. | 特别大的对象可能直接进入老年代。
  - Processing data in smaller batches reduces the live data. | 把数据分成小批处理，可以减少同时存活的对象。
  misconceptions:
    1: An object is promoted only after exactly fifteen collections. | 对象必须正好经历十五次回收才会晋升。
  answer: I check the GC log for the cause first. Objects are promoted early when the survivor space overflows. A larger young generation gives objects time to die there. Very large objects may go straight to the old generation. Processing data in smaller batches reduces the live data. | 我先看回收日志确认原因。幸存区放不下时，对象会提前晋升。调大新生代，可以让对象在新生代里就被回收。特别大的对象可能直接进入老年代。这时就要改代码。把数据分成小批处理，可以减少同时存活的对象。
  follow_ups:
    3: Can an object skip the young generation altogether? | 对象有可能根本不经过新生代吗？
    4: What could you change in the code rather than the flags? | 不改参数的话，代码上能做什么？
