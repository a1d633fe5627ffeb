provenance: model-written
name: Concurrency | 并发编程
areas: [backend]
terms: [concurrency, multithreading, multithreaded, thread pool, asyncio, c++, rust, 多线程, 高并发, 并发编程, 线程池, 协程]
questions:
- id: process-and-thread
  level: junior
  text: What is the difference between a process and a thread? | 进程和线程有什么区别？
  scope: I mean on an ordinary operating system such as Linux, in any language. | 指 Linux 这类常见操作系统里的概念，不限语言。
  hints:
  - Think about what each one owns. | 想想它们各自拥有哪些资源。
  - If one changes a global variable, who else sees the change? | 其中一个改了全局变量，还有谁能看到？
  essential:
  - Each process has its own memory space. | 每个进程有独立的内存空间。
  - Threads in one process share memory. | 同一进程内的线程共享内存。
  further:
  - Threads are cheaper to create and switch than processes. | 线程的创建和切换开销比进程小。
  - A crash in one process does not bring down other processes. | 一个进程崩溃不会影响其他进程。
  misconceptions:
    2: Each thread has its own separate heap. | 每个线程都有独立的堆内存。
    3: Processes are lighter than threads. | 进程比线程更轻量。
  answer: Each process has its own memory space, so a crash in one process does not bring down the others. Threads in one process share memory, which makes communication easy but calls for locks. Threads are cheaper to create and switch than processes. I choose processes for isolation and threads for closely shared work. | 每个进程有独立的内存空间，所以一个进程崩溃不会影响其他进程。同一进程内的线程共享内存，通信方便，但需要加锁。线程的创建和切换开销比进程小。需要隔离时我选进程，需要频繁共享数据时选线程。
  follow_ups:
    2: How do two threads exchange data? | 两个线程之间怎么交换数据？
    4: Why do browsers put tabs in separate processes? | 浏览器为什么把标签页放在不同的进程里？
- id: race-condition
  level: junior
  text: Two threads keep adding 1 to a counter, and the total comes out too low. How do you explain and fix that? | 两个线程反复给同一个计数器加 1，结果却比预期小。为什么？怎么解决？
  scope: It is a plain integer in one process, in any language with real threads. | 就是同一个进程里的普通整数，语言不限。
  hints:
  - Think about what the processor really does for that one line. | 想想这一行代码在 CPU 上实际是怎么执行的。
  - The counter is 5 and both threads start at the same moment. Walk through it slowly. | 计数器现在是 5，两个线程同时开始，一步一步推演看看。
  essential:
  - An increment is a separate read, add and write. | 自增分为读取、加一、写回三步，不是原子操作。
  - A lock or an atomic operation fixes it. | 加锁或使用原子操作可以解决。
  further:
  - One thread can overwrite the other's update. | 一个线程会覆盖另一个线程的更新。
  misconceptions:
    1: Incrementing a variable is always atomic. | 变量自增本身就是原子操作。
    2: Declaring the counter volatile fixes the race. | 把计数器声明为 volatile 就能解决。
  answer: An increment is really a separate read, add and write. Both threads can read the same value, and then one overwrites the other's update. That is a race condition. A lock around the increment or an atomic operation fixes it. | 自增其实分为读取、加一、写回三步，不是原子操作。两个线程可能读到同一个值，然后一个覆盖另一个的更新，这就是竞态条件。给自增加锁或使用原子操作就可以解决。
  follow_ups:
    2: What would you change in the code? | 你会怎么改代码？
    3: Walk me through an ordering that loses a count. | 请描述一种会丢失计数的执行顺序。
- id: deadlock
  level: mid
  text: What is a deadlock, and how do you prevent one? | 什么是死锁？怎么预防？
  scope: I mean between threads in one program, rather than in a database. | 指同一个程序里线程之间的死锁，不是数据库里的。
  hints:
  - Start with two threads and two locks. | 从两个线程、两把锁的例子说起。
  - One transfer goes from A to B while another goes from B to A. What rule would keep them safe? | 一笔转账从 A 到 B，另一笔从 B 到 A，定个什么规矩就不会出事？
  essential:
  - In a deadlock, threads wait forever for locks that each other holds. | 死锁是多个线程互相等待对方持有的锁。
  - Taking locks in a fixed order prevents deadlock. | 按固定顺序加锁可以预防死锁。
  further:
  - A lock timeout lets a thread give up and retry. | 设置加锁超时可以让线程放弃并重试。
  - A thread dump shows who holds and waits for each lock. | 线程转储可以看出谁持有锁、谁在等锁。
  misconceptions:
    2: Adding more threads resolves a deadlock. | 增加线程数就能解除死锁。
  answer: In a deadlock, threads wait forever for locks that each other holds. Taking locks in a fixed order prevents it, because no cycle can form. Where that is impractical, a lock timeout lets a thread give up and retry. To diagnose one, I take a thread dump, which shows who holds and waits for each lock. | 死锁就是多个线程互相等待对方持有的锁，谁也无法继续。按固定顺序加锁可以预防死锁，因为不会形成环。做不到时，可以设置加锁超时，让线程放弃并重试。排查时我会看线程转储，它能看出谁持有锁、谁在等锁。
  follow_ups:
    2: How would you make transfers between two accounts safe from it? | 两个账户互相转账时，怎样避免死锁？
    4: A service has hung with no CPU use. What do you look at? | 服务卡住但 CPU 很低，你会看什么？
- id: thread-pool-sizing
  level: senior
  text: How do you size a thread pool so that it also copes with overload? | 线程池该怎么配置，才能既够用又扛得住过载？
  scope: Assume one service on a machine with eight cores. Reasoning matters more than a formula. | 假设服务跑在一台八核机器上，思路比公式重要。
  hints:
  - Think about what the tasks spend their time on. | 先想想任务的时间主要花在哪里。
  - Compare hashing files with calling an API. Then ask where waiting tasks go during an hour of overload. | 比较一下算哈希和调接口这两类任务，再想想持续过载一小时，排队的任务都去了哪里。
  essential:
  - CPU-bound work needs about one thread per core. | CPU 密集型任务的线程数约等于核数。
  - The task queue should be bounded. | 任务队列应该是有界的。
  further:
  - I/O-bound work can use more threads than cores. | I/O 密集型任务的线程数可以多于核数。
  - When the queue is full, reject tasks or slow the caller down. | 队列满时应拒绝任务或让调用方减速。
  misconceptions:
    1: More threads always increase throughput. | 线程越多吞吐量一定越高。
    2: An unbounded queue is the safest choice. | 无界队列是最安全的选择。
  answer: CPU-bound work needs about one thread per core. I/O-bound work can use more threads than cores, up to what the downstream service can take, and I confirm the number with a load test. The task queue should be bounded, or overload turns into huge delays and exhausted memory. When the queue is full, I reject tasks or slow the caller down. | CPU 密集型任务的线程数约等于核数。I/O 密集型任务的线程数可以多于核数，上限取决于下游的承受能力，最终靠压测确定。任务队列应该是有界的，否则过载会导致延迟飙升、内存耗尽。队列满时，我会拒绝任务或让调用方减速。
  follow_ups:
    2: What happens to waiting tasks during an hour of overload? | 持续过载一小时，排队的任务会怎么样？
    3: What changes if the tasks mostly wait on a database? | 如果任务大部分时间在等数据库呢？
