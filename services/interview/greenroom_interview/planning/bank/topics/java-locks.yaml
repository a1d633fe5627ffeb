provenance: model-written
name: Java locks and memory model | Java 锁与内存模型
areas: [backend]
terms: [java, juc, aqs, reentrantlock, synchronized, java并发, java 并发]
needs_mention: true
questions:
- id: java-aqs
  level: senior
  text: How does AQS, the AbstractQueuedSynchronizer, work? | 讲讲 AQS 的原理。
  scope: Use an exclusive lock as your example. I want the design, not the source line by line. | 以独占锁为例，讲设计思路，不用逐行背源码。
  hints:
  - Think about what any lock has to keep track of. | 想想任何一把锁都需要记录哪些东西。
  - How does it record that it is taken, and where do the losing threads go? | 它怎么表示已被占用？没抢到的线程去了哪里？
  essential:
  - AQS keeps a volatile state integer that is updated with CAS. | AQS 维护一个 volatile 的 state 变量，用 CAS 修改。
  - Threads that fail to acquire wait parked in a FIFO queue. | 获取失败的线程进入先进先出的队列并挂起。
  further:
  - Releasing wakes the next waiting thread. | 释放时会唤醒队列中的下一个线程。
  - Subclasses define what the state means through tryAcquire and tryRelease. | 子类通过 tryAcquire 和 tryRelease 定义状态的含义。
  misconceptions:
    2: Threads waiting in AQS spin constantly until they get the lock. | AQS 里等待的线程会一直自旋，直到拿到锁。
  answer: It is the framework behind ReentrantLock and Semaphore. AQS keeps a volatile state integer that is updated with CAS. Threads that fail to acquire wait parked in a FIFO queue. Releasing wakes the next waiting thread. Subclasses define what the state means through tryAcquire and tryRelease. | 它是可重入锁、信号量这些工具的基础框架。AQS 维护一个 volatile 的 state 变量，用 CAS 修改。获取失败的线程进入先进先出的队列并挂起。释放时会唤醒队列中的下一个线程。子类通过 tryAcquire 和 tryRelease 定义状态的含义。
  follow_ups:
    3: How does a waiting thread ever get going again? | 等待中的线程是怎么恢复运行的？
    4: How can such different tools be built on one class? | 为什么那么多不同的同步工具都能基于它实现？
- id: java-cas
  level: mid
  text: What is CAS, and where does it fall short? | 什么是 CAS？它有什么不足？
  scope: I mean compare-and-swap, as Java's atomic classes use it. | 指 Java 原子类里用到的比较并交换。
  hints:
  - Think about how AtomicInteger adds one without a lock. | 想想 AtomicInteger 不加锁是怎么加一的。
  - What does a losing thread do? And does an unchanged value prove that nothing happened? | 失败的线程会做什么？值没变，就能说明没人动过吗？
  essential:
  - CAS atomically updates a value only if it still equals the expected value. | CAS 只在当前值等于预期值时才原子地更新。
  - In the ABA problem, a value changes and changes back unnoticed. | ABA 问题是值被改过又改了回来，却发现不了。
  further:
  - A version stamp solves the ABA problem. | 加上版本号可以解决 ABA 问题。
  - Under heavy contention, repeated retries waste CPU. | 竞争激烈时，反复重试会浪费 CPU。
  misconceptions:
    4: CAS is always faster than a lock. | CAS 在任何情况下都比加锁快。
  answer: CAS atomically updates a value only if it still equals the expected value. A thread that fails reads again and retries. Under heavy contention, repeated retries waste CPU. In the ABA problem, a value changes and changes back unnoticed. A version stamp solves the ABA problem. | CAS 只在当前值等于预期值时才原子地更新。失败了就重新读取再试。竞争激烈时，反复重试会浪费 CPU。ABA 问题是值被改过又改了回来，却发现不了。加上版本号可以解决 ABA 问题。
  follow_ups:
    3: How could you tell that a value had been changed and restored? | 怎样才能发现一个值被改过又改了回来？
    4: What happens with a hundred threads on one variable? | 一百个线程争同一个变量时会怎样？
- id: java-reentrantlock
  level: junior
  text: What does ReentrantLock offer that synchronized does not? | 和 synchronized 相比，ReentrantLock 多了哪些能力？
  scope: Compare their features and how they are used, rather than their speed. | 比较功能和用法就行，不用比性能。
  hints:
  - Think about the choices that a waiting thread has. | 想想等锁的线程有哪些选择。
  - What if you want to wait two seconds at most, or serve threads in order? | 如果最多只想等两秒，或者想让线程按先来后到拿锁呢？
  essential:
  - ReentrantLock supports timed and interruptible attempts to lock. | ReentrantLock 支持超时获取和可中断地获取锁。
  - ReentrantLock can be made fair. | ReentrantLock 可以设置成公平锁。
  further:
  - One lock can have several condition queues. | 一把锁可以绑定多个条件队列。
  - It must be unlocked explicitly, in a finally block. | 它必须手动释放，要写在 finally 里。
  misconceptions:
    4: ReentrantLock is released automatically when an exception is thrown. | 抛出异常时 ReentrantLock 会自动释放。
  answer: Both are reentrant, but the explicit lock is more flexible. ReentrantLock supports timed and interruptible attempts to lock. ReentrantLock can be made fair. One lock can have several condition queues. The price is more care. It must be unlocked explicitly, in a finally block. | 两者都可重入，但显式锁更灵活。ReentrantLock 支持超时获取和可中断地获取锁。ReentrantLock 可以设置成公平锁。一把锁可以绑定多个条件队列。代价是用起来要更小心。它必须手动释放，要写在 finally 里。
  follow_ups:
    3: How would you wake only the producers and not the consumers? | 怎样只唤醒生产者，不唤醒消费者？
    4: What must you be careful about when using it? | 用它的时候必须注意什么？
- id: java-synchronized-internals
  level: senior
  text: How does the JVM implement synchronized? | synchronized 的底层是怎么实现的？
  scope: I mean HotSpot, including lock upgrades. Say which version you have in mind. | 指 HotSpot 的实现，包括锁升级，可以说明你讲的是哪个版本。
  hints:
  - Ask how any object can serve as a lock. | 想想为什么任何对象都能当锁。
  - Should one thread alone pay as much as twenty competing ones? Where is the difference recorded? | 只有一个线程和二十个线程争抢，开销该一样吗？这种区别记在哪里？
  essential:
  - The lock state is recorded in the mark word of the object header. | 锁状态记录在对象头的 Mark Word 里。
  - Under contention, the lock inflates to a monitor that blocks waiting threads. | 出现竞争时，锁会膨胀为重量级的监视器锁，阻塞等待的线程。
  further:
  - Without contention, a lightweight lock is taken with CAS. | 没有竞争时，通过 CAS 获取轻量级锁。
  - Biased locking has been off by default since Java 15. | 偏向锁从 JDK 15 起默认关闭。
  misconceptions:
    3: Every synchronized block makes a call into the operating system. | 每次进入 synchronized 都要陷入操作系统内核。
  answer: The lock state is recorded in the mark word of the object header. Without contention, a lightweight lock is taken with CAS. Under contention, the lock inflates to a monitor that blocks waiting threads. Older versions also biased a lock towards its first thread. Biased locking has been off by default since Java 15. | 锁状态记录在对象头的 Mark Word 里。没有竞争时，通过 CAS 获取轻量级锁。出现竞争时，锁会膨胀为重量级的监视器锁，阻塞等待的线程。老版本里前面还有一个偏向锁阶段。偏向锁从 JDK 15 起默认关闭。
  follow_ups:
    3: What does it cost when nobody else wants the lock? | 没有别的线程来抢时，加锁要做什么？
    4: Has any stage of this changed in recent versions? | 这几个阶段在较新的版本里有变化吗？
- id: java-synchronized-target
  level: junior
  text: What exactly gets locked when you use synchronized? | synchronized 锁住的到底是什么？
  scope: Consider instance methods, static methods and blocks. | 实例方法、静态方法和代码块都说一下。
  hints:
  - It is not the code that is locked. | 被锁住的并不是那段代码。
  - Two threads call the same synchronized method on two different objects. Does either wait? | 两个线程在两个不同的对象上调用同一个同步方法，需要等吗？
  essential:
  - A synchronized instance method locks the current object. | 同步的实例方法锁的是当前对象。
  - A synchronized static method locks the Class object. | 同步的静态方法锁的是类的 Class 对象。
  further:
  - A synchronized block locks the object in its parentheses. | 同步代码块锁的是括号里指定的对象。
  - Threads exclude each other only when they lock the same object. | 只有锁的是同一个对象，线程之间才会互斥。
  misconceptions:
    4: A synchronized instance method blocks callers on every instance of the class. | 同步的实例方法会让这个类所有实例上的调用都互斥。
  answer: It always locks an object. A synchronized instance method locks the current object. A synchronized static method locks the Class object. A synchronized block locks the object in its parentheses. Threads exclude each other only when they lock the same object. | 它锁的总是某个对象。同步的实例方法锁的是当前对象。同步的静态方法锁的是类的 Class 对象。同步代码块锁的是括号里指定的对象。只有锁的是同一个对象，线程之间才会互斥。所以两个不同的实例互不影响。
  follow_ups:
    3: And with a block? | 那代码块呢？
    4: Can a static and an instance synchronized method run at the same time? | 静态同步方法和实例同步方法能同时执行吗？为什么？
- id: java-happens-before
  level: senior
  text: What does happens-before mean in the Java memory model? | Java 内存模型里的 happens-before 是什么意思？
  scope: Explain the idea with two or three of its rules. | 讲清含义，再举两三条规则。
  hints:
  - It is not really about clock time. | 它说的其实不是时间上的先后。
  - One thread writes a field and another reads it later. What must lie between them for you to trust the read? | 一个线程写了字段，另一个随后去读，中间要有什么，读到的值才可靠？
  essential:
  - If one action happens-before another, its effects are visible to the other. | 如果一个操作先行发生于另一个，它的结果就对后者可见。
  - A volatile write happens-before later reads of that variable. | 对 volatile 变量的写先行发生于后续对它的读。
  further:
  - An unlock happens-before a later lock of the same monitor. | 解锁先行发生于后续对同一把锁的加锁。
  - The happens-before relation is transitive. | 先行发生关系具有传递性。
  misconceptions:
    1: A write that occurs earlier in time is always visible to other threads. | 时间上先发生的写，对其他线程一定可见。
  answer: It is a promise about visibility. If one action happens-before another, its effects are visible to the other. A volatile write happens-before later reads of that variable. An unlock happens-before a later lock of the same monitor. The happens-before relation is transitive. That lets me chain the rules to publish ordinary fields safely. | 它是关于可见性的承诺。如果一个操作先行发生于另一个，它的结果就对后者可见。对 volatile 变量的写先行发生于后续对它的读。解锁先行发生于后续对同一把锁的加锁。先行发生关系具有传递性。把这些规则串起来，就能安全地发布普通字段。
  follow_ups:
    3: What does a lock promise about data written inside it? | 对于在锁里写入的数据，锁提供了什么保证？
    4: Why does a volatile flag also publish ordinary fields written before it? | 为什么一个 volatile 标志能让它之前写的普通字段也可见？
- id: java-singleton
  level: mid
  text: How do you write a lazy, thread-safe singleton in Java? | 怎么写一个线程安全的懒加载单例？
  scope: Talk through the classic version with a lock, and any alternative you like. | 讲讲经典的加锁写法，也可以说别的方案。
  hints:
  - Two threads make the first call at the same moment. | 设想两个线程同时第一次调用。
  - Both saw null and one waited for the lock. What must it do next? And is new a single step? | 两个线程都看到了 null，后拿到锁的那个该做什么？new 是一步完成的吗？
  essential:
  - Check for null, take the lock, and check again before creating the instance. | 先判空，再加锁，加锁后再判空一次才创建实例。
  - The field must be volatile so that no thread sees a half-built object. | 字段必须用 volatile 修饰，避免线程拿到没初始化完的对象。
  further:
  - The constructor must be private. | 构造方法必须是私有的。
  - A static holder class is lazy and safe through class initialisation. | 静态内部类借助类初始化机制，也能做到懒加载和线程安全。
  misconceptions:
    2: Double-checked locking is safe without volatile. | 双重检查锁不加 volatile 也是安全的。
  answer: The constructor must be private. Check for null, take the lock, and check again before creating the instance. The field must be volatile so that no thread sees a half-built object. There is also a simpler way. A static holder class is lazy and safe through class initialisation. | 构造方法必须是私有的。先判空，再加锁，加锁后再判空一次才创建实例。字段必须用 volatile 修饰，避免线程拿到没初始化完的对象。还有更简单的写法。静态内部类借助类初始化机制，也能做到懒加载和线程安全。
  follow_ups:
    2: How would you declare the field, and why? | 这个字段你会怎么声明？为什么？
    4: Can it be done without writing any lock yourself? | 能不能自己不写锁也做到？
- id: java-fair-lock
  level: mid
  text: How does a fair lock differ from an unfair one? | 公平锁和非公平锁有什么区别？
  scope: Use ReentrantLock as the example, and include the trade-off. | 以 ReentrantLock 为例，也说说各自的取舍。
  hints:
  - Think of a queue at a ticket window. | 想想在窗口排队买票。
  - A new thread arrives just as the lock is freed, while others are asleep waiting. Who gets it? | 锁刚释放时来了一个新线程，而排队的还没醒，锁归谁？
  essential:
  - A fair lock is granted in the order in which threads queued. | 公平锁按线程排队的顺序分配。
  - An unfair lock lets a new thread jump the queue. | 非公平锁允许新来的线程插队抢锁。
  further:
  - Unfair locks give higher throughput because there are fewer thread switches. | 非公平锁的线程切换更少，吞吐量更高。
  - An unfair lock can starve a waiting thread. | 非公平锁可能让等待的线程饥饿。
  misconceptions:
    3: Fair locks usually give higher throughput. | 公平锁的吞吐量通常更高。
  answer: A fair lock is granted in the order in which threads queued. An unfair lock lets a new thread jump the queue. That is ReentrantLock's default. Unfair locks give higher throughput because there are fewer thread switches. There is a downside, though. An unfair lock can starve a waiting thread. | 公平锁按线程排队的顺序分配。非公平锁允许新来的线程插队抢锁。ReentrantLock 默认就是这种。非公平锁的线程切换更少，吞吐量更高。但它也有缺点。非公平锁可能让等待的线程饥饿。
  follow_ups:
    3: Why do you think the default is what it is? | 你觉得默认值为什么那样选？
    4: What is the worst that can happen to a waiting thread? | 对排队的线程来说，最坏会怎样？
- id: java-read-write-lock
  level: mid
  text: When is a read-write lock better than an ordinary lock? | 什么时候读写锁比普通的锁更合适？
  scope: I mean ReentrantReadWriteLock within one process. | 指单个进程里的 ReentrantReadWriteLock。
  hints:
  - Ask which operations really conflict. | 想想哪些操作之间才真的有冲突。
  - Ten threads only look at a configuration map. Need they wait for each other? | 十个线程都只是查看配置，它们需要互相等吗？
  essential:
  - Many threads can hold the read lock at once. | 多个线程可以同时持有读锁。
  - The write lock excludes all other readers and writers. | 写锁会排斥其他所有的读和写。
  further:
  - It suits data that is read often and written rarely. | 它适合读多写少的场景。
  - A read lock cannot be upgraded to a write lock. | 读锁不能升级为写锁。
  misconceptions:
    4: A thread holding the read lock can simply take the write lock too. | 持有读锁的线程可以直接再获取写锁。
  answer: It suits data that is read often and written rarely. Many threads can hold the read lock at once. The write lock excludes all other readers and writers. A read lock cannot be upgraded to a write lock. I release it first and check again after taking the write lock. | 它适合读多写少的场景。多个线程可以同时持有读锁。写锁会排斥其他所有的读和写。读锁不能升级为写锁。我会先释放读锁，拿到写锁后再检查一遍。
  follow_ups:
    2: What happens to readers during an update? | 更新期间，读线程会怎样？
    4: While reading, you find that you need to write. What then? | 读着读着发现需要写，该怎么办？
- id: java-wait-sleep
  level: junior
  text: What is the difference between wait and sleep in Java? | Java 里 wait 和 sleep 有什么区别？
  scope: I mean Object.wait and Thread.sleep. | 指 Object 的 wait 和 Thread 的 sleep。
  hints:
  - Imagine calling each inside a synchronized block. | 设想在同步代码块里分别调用它们。
  - While the thread is paused, can another enter that block? And what ends the pause? | 线程暂停期间，别的线程进得来吗？暂停又是怎么结束的？
  essential:
  - Wait releases the object's lock. | wait 会释放对象的锁。
  - Sleep keeps any locks that the thread holds. | sleep 不会释放线程持有的锁。
  further:
  - Wait must be called while holding the object's monitor. | wait 必须在持有该对象的锁时调用。
  - A waiting thread is woken by notify or notifyAll. | 等待中的线程由 notify 或 notifyAll 唤醒。
  misconceptions:
    2: Sleep releases the lock while the thread sleeps. | sleep 期间线程会释放锁。
  answer: Sleep is just a pause, while wait is for coordinating threads. Sleep keeps any locks that the thread holds. Wait releases the object's lock. Wait must be called while holding the object's monitor. A waiting thread is woken by notify or notifyAll. | 一个只是暂停，另一个用于线程间协作。sleep 不会释放线程持有的锁。wait 会释放对象的锁。wait 必须在持有该对象的锁时调用。等待中的线程由 notify 或 notifyAll 唤醒。
  follow_ups:
    3: Can you call wait anywhere you like? | wait 可以在任何地方调用吗？
    4: How does a thread get out of wait? | 线程怎么从 wait 中恢复？
- id: java-concurrenthashmap
  level: mid
  text: How does ConcurrentHashMap stay thread-safe? | ConcurrentHashMap 是怎么保证线程安全的？
  scope: I mean Java 8 or later. You may compare it with Java 7. | 以 JDK 8 及以后为主，可以和 JDK 7 对比。
  hints:
  - Think about how much of the map one write has to protect. | 想想一次写入需要保护多大的范围。
  - Take three cases, writing to an empty bucket, writing to an occupied one, and reading. | 分三种情况看，写空桶、写已有元素的桶，还有读。
  essential:
  - An empty bucket is filled with CAS. | 桶为空时用 CAS 写入。
  - An occupied bucket is locked by synchronizing on its first node. | 桶不为空时用 synchronized 锁住头节点。
  further:
  - Reads take no lock and rely on volatile fields. | 读操作不加锁，靠 volatile 保证可见性。
  - Java 7 used segment locks instead. | JDK 7 用的则是分段锁。
  misconceptions:
    2: ConcurrentHashMap locks the whole table for every write. | ConcurrentHashMap 每次写入都会锁住整张表。
  answer: It protects each bucket separately, so writers rarely meet. An empty bucket is filled with CAS. An occupied bucket is locked by synchronizing on its first node. Reads take no lock and rely on volatile fields. Java 7 used segment locks instead. | 它按桶来保护，所以写线程很少互相冲突。桶为空时用 CAS 写入。桶不为空时用 synchronized 锁住头节点。读操作不加锁，靠 volatile 保证可见性。JDK 7 用的则是分段锁。
  follow_ups:
    3: Does get have to wait for a writer? | get 需要等写线程吗？为什么？
    4: How did the older version do it? | 老版本是怎么做的？
- id: java-longadder
  level: senior
  text: Why can LongAdder beat AtomicLong under heavy load? | 高并发下，LongAdder 为什么比 AtomicLong 快？
  scope: Think of a request counter updated from many cores, and include the trade-off. | 以多核同时更新的请求计数器为例，也说说代价。
  hints:
  - Ask what all those threads are fighting over. | 想想那么多线程在争什么。
  - How would a stadium count visitors without sending everyone through one gate? | 体育场要统计人数，又不想让所有人挤一个入口，会怎么做？
  essential:
  - AtomicLong makes all threads compete to update one value. | AtomicLong 让所有线程竞争同一个变量。
  - LongAdder spreads updates over several cells. | LongAdder 把更新分散到多个单元上。
  further:
  - Reading the total adds up the base and all the cells. | 读取总数时把基础值和所有单元加起来。
  - The sum is not an atomic snapshot during concurrent updates. | 有并发更新时，求和结果不是原子快照。
  misconceptions:
    4: LongAdder's sum is an exact snapshot even during concurrent updates. | 即使有并发更新，LongAdder 的求和也是精确的快照。
  answer: AtomicLong makes all threads compete to update one value. LongAdder spreads updates over several cells. Reading the total adds up the base and all the cells. The sum is not an atomic snapshot during concurrent updates. So I use it for statistics, never for sequence numbers. | AtomicLong 让所有线程竞争同一个变量。LongAdder 把更新分散到多个单元上。读取总数时把基础值和所有单元加起来。有并发更新时，求和结果不是原子快照。所以我只用它做统计，不用来生成序号。
  follow_ups:
    3: How do you get the total out? | 总数是怎么得到的？
    4: Would you generate order numbers with it? | 你会用它来生成订单号吗？为什么？
- id: java-copy-on-write
  level: mid
  text: How does CopyOnWriteArrayList work? | CopyOnWriteArrayList 的原理是什么？
  scope: Explain reading and writing, and where it fits. | 讲讲读写的过程和适用场景。
  hints:
  - The name tells you half of it. | 名字已经说了一半。
  - A thread is halfway through iterating when another adds an item. Which array is each using? | 一个线程遍历到一半，另一个加了个元素，它们各自用的是哪个数组？
  essential:
  - A write takes a lock, copies the array and swaps in the copy. | 写入时加锁，复制一份数组，改完再替换。
  - Reads need no lock. | 读取不需要加锁。
  further:
  - An iterator sees a snapshot and misses later changes. | 迭代器看到的是快照，看不到之后的修改。
  - Copying is costly, so it suits small lists that rarely change. | 复制开销大，所以适合数据量小、很少修改的列表。
  misconceptions:
    4: CopyOnWriteArrayList is a good choice for frequent writes. | CopyOnWriteArrayList 很适合频繁写入的场景。
  answer: A write takes a lock, copies the array and swaps in the copy. The old array is never changed. Reads need no lock. An iterator sees a snapshot and misses later changes. Copying is costly, so it suits small lists that rarely change. Listener lists are typical. | 写入时加锁，复制一份数组，改完再替换。旧数组始终不变。读取不需要加锁。迭代器看到的是快照，看不到之后的修改。复制开销大，所以适合数据量小、很少修改的列表。典型的例子是监听器列表。
  follow_ups:
    3: Will a running loop see an item that was just added? | 正在进行的遍历能看到刚加入的元素吗？
    4: Would you collect a million log lines in one? | 你会用它来收集一百万条日志吗？
