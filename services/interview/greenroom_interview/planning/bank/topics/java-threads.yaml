provenance: model-written
name: Java threads and thread pools | Java 线程与线程池
areas: [backend]
terms: [java, juc, threadlocal, completablefuture, threadpoolexecutor]
needs_mention: true
questions:
- id: java-start-run
  level: junior
  text: What is the difference between calling start and run on a Java thread? | 调用线程的 start 和直接调用 run 有什么区别？
  scope: Take an ordinary Thread object that was given a Runnable. | 就是一个传入了 Runnable 的普通 Thread 对象。
  hints:
  - Ask who executes the code. | 想想代码是由谁来执行的。
  - Print the current thread's name inside the task. What do you see each way? | 在任务里打印当前线程的名字，两种调用各会看到什么？
  essential:
  - Start launches a new thread that executes run. | start 会启动一个新线程来执行 run。
  - Calling run directly executes it on the current thread. | 直接调用 run 只是在当前线程里执行。
  further:
  - A thread can be started only once. | 一个线程只能启动一次。
  - The scheduler decides when the new thread actually runs. | 新线程什么时候真正运行由调度器决定。
  misconceptions:
    2: Calling run also creates a new thread. | 直接调用 run 也会创建新线程。
  answer: Start launches a new thread that executes run. The scheduler decides when the new thread actually runs. Calling run directly executes it on the current thread. It is then just an ordinary method call, with nothing concurrent about it. A thread can be started only once. | start 会启动一个新线程来执行 run。新线程什么时候真正运行由调度器决定。直接调用 run 只是在当前线程里执行。那就是一次普通的方法调用，没有任何并发。一个线程只能启动一次。
  follow_ups:
    3: What happens if you call start twice? | 调用两次 start 会怎样？
    4: Does the task begin the instant that you call start? | 调用 start 之后任务会立刻执行吗？
- id: java-thread-states
  level: junior
  text: What states can a Java thread be in? | Java 线程有哪几种状态？
  scope: I mean the states that a thread dump shows, and what leads to each. | 指线程转储里能看到的那些状态，以及怎么进入这些状态。
  hints:
  - Follow a thread from creation to its end. | 从线程创建一直讲到结束。
  - A thread can be held up for different reasons. How many does Java tell apart? | 线程停下来有不同的原因，Java 区分了哪几种？
  essential:
  - A thread starts as new, becomes runnable and ends as terminated. | 线程从新建状态开始，启动后可运行，最后终止。
  - A thread is blocked while it waits to enter a synchronized section. | 等待进入 synchronized 时，线程处于阻塞状态。
  further:
  - Wait or join without a timeout puts a thread in the waiting state. | 不带超时的 wait 或 join 让线程进入等待状态。
  - Sleep puts a thread in the timed waiting state. | sleep 让线程进入超时等待状态。
  misconceptions:
    4: A sleeping thread is in the BLOCKED state. | 调用 sleep 的线程处于 BLOCKED 状态。
  answer: There are six. A thread starts as new, becomes runnable and ends as terminated. A thread is blocked while it waits to enter a synchronized section. Wait or join without a timeout puts a thread in the waiting state. Sleep puts a thread in the timed waiting state. | 一共有六种。线程从新建状态开始，启动后可运行，最后终止。中间可能因为三种原因停下来。等待进入 synchronized 时，线程处于阻塞状态。不带超时的 wait 或 join 让线程进入等待状态。sleep 让线程进入超时等待状态。
  follow_ups:
    3: What state is a thread in after calling join? | 调用 join 之后线程是什么状态？
    4: And during a sleep? | 那 sleep 期间呢？
- id: java-interrupt
  level: junior
  text: How do you stop a running Java thread safely? | 怎样安全地停止一个正在运行的 Java 线程？
  scope: It is a worker that loops and sometimes sleeps. | 假设是一个循环干活、偶尔休眠的工作线程。
  hints:
  - Think about asking rather than forcing. | 想想能不能通知它，而不是强迫它。
  - How does the worker learn that it should finish, even while asleep? | 工作线程怎么知道该结束了？它正在休眠时又怎么办？
  essential:
  - Calling interrupt sets a flag that asks the thread to stop. | 调用 interrupt 会设置中断标志，通知线程停止。
  - The thread must check the flag and exit by itself. | 线程需要自己检查中断标志并退出。
  further:
  - A sleeping or waiting thread gets an InterruptedException. | 正在休眠或等待的线程会收到中断异常。
  - Thread.stop is unsafe because it can leave data half updated. | stop 方法不安全，可能让数据只改了一半。
  misconceptions:
    1: Calling interrupt kills the thread immediately. | 调用 interrupt 会立刻杀死线程。
  answer: Stopping is cooperative. Calling interrupt sets a flag that asks the thread to stop. The thread must check the flag and exit by itself. A sleeping or waiting thread gets an InterruptedException. Thread.stop is unsafe because it can leave data half updated. | 停止线程要靠协作。调用 interrupt 会设置中断标志，通知线程停止。线程需要自己检查中断标志并退出。正在休眠或等待的线程会收到中断异常。捕获之后做好清理再退出。stop 方法不安全，可能让数据只改了一半。
  follow_ups:
    3: What if it is in the middle of a sleep? | 如果它正好在 sleep 呢？
    4: Why not just call stop? | 为什么不直接调用 stop？
- id: java-pool-flow
  level: junior
  text: What happens when you submit a task to a ThreadPoolExecutor? | 往线程池提交一个任务后，它的执行流程是怎样的？
  scope: Assume a bounded queue and a maximum size above the core size. | 假设队列有界，最大线程数大于核心线程数。
  hints:
  - Go through the constructor's main parameters. | 结合线程池的几个核心参数来想。
  - Tasks keep arriving and none finishes. What fills up first, second and third? | 任务不断进来，一个都没做完，先满的是什么？然后呢？
  essential:
  - Below the core size, the pool starts a new thread for the task. | 线程数小于核心线程数时，创建新线程执行任务。
  - Once the core size is reached, tasks go into the queue. | 达到核心线程数后，任务进入队列等待。
  - When the queue is full, the pool adds threads up to the maximum. | 队列满了才继续创建线程，直到最大线程数。
  further:
  - When both the queue and the pool are full, the rejection policy applies. | 队列和线程数都满了，就执行拒绝策略。
  misconceptions:
    2: The pool grows to its maximum size before it queues any task. | 线程池会先把线程加到最大线程数，再让任务排队。
  answer: Below the core size, the pool starts a new thread for the task. Once the core size is reached, tasks go into the queue. When the queue is full, the pool adds threads up to the maximum. When both the queue and the pool are full, the rejection policy applies. | 一共分四步。线程数小于核心线程数时，创建新线程执行任务。达到核心线程数后，任务进入队列等待。队列满了才继续创建线程，直到最大线程数。队列和线程数都满了，就执行拒绝策略。
  follow_ups:
    3: When does the maximum size come into play? | 最大线程数什么时候才起作用？
    4: And if still more tasks arrive? | 如果还有任务进来呢？
- id: java-pool-rejection
  level: junior
  text: What rejection policies does a Java thread pool offer? | Java 线程池有哪些拒绝策略？
  scope: I mean the built-in ones, and when you would pick each. | 指 JDK 自带的几种，也说说怎么选。
  hints:
  - List what you could do with a task that has no place. | 想想一个放不下的任务，可以怎么处置。
  - You could complain, give it back, or lose something. Which is safe for an order? | 可以报错、退回去，或者舍弃点什么。订单任务用哪种才安全？
  essential:
  - The default abort policy throws an exception. | 默认的中止策略会直接抛出异常。
  - The caller-runs policy runs the task on the submitting thread. | 调用者运行策略让提交任务的线程自己执行。
  further:
  - The discard policy silently drops the new task. | 丢弃策略会悄悄丢掉新任务。
  - The discard-oldest policy drops the task at the head of the queue. | 丢弃最旧策略会丢掉队头的任务。
  misconceptions:
    1: By default, submitting to a full pool blocks until there is room. | 默认情况下，线程池满了提交方会阻塞等待。
  answer: There are four. The default abort policy throws an exception. The caller-runs policy runs the task on the submitting thread. That naturally slows the producer. The discard policy silently drops the new task. The discard-oldest policy drops the task at the head of the queue. I never discard important work. | 自带的有四种。默认的中止策略会直接抛出异常。调用者运行策略让提交任务的线程自己执行。这样提交速度自然就降下来了。丢弃策略会悄悄丢掉新任务。丢弃最旧策略会丢掉队头的任务。重要的任务我不会用丢弃类的策略。
  follow_ups:
    2: Which one slows the producer down, and how? | 哪一种能让提交方慢下来？是怎么做到的？
    3: Can a task vanish with no error at all? | 任务有可能不报任何错就没了吗？
- id: java-executors-risk
  level: mid
  text: Why do many teams ban the Executors shortcuts for creating thread pools? | 为什么很多团队不允许用 Executors 创建线程池？
  scope: I mean the fixed and cached pools, in a production service. | 指在线上服务里使用固定线程池和缓存线程池。
  hints:
  - Look at the parameters that they choose for you. | 看看它们替你填了什么参数。
  - Tasks arrive faster than they finish for an hour. What grows in each pool? | 任务持续一小时都处理不过来，两种线程池里各是什么在增长？
  essential:
  - The fixed pool has an unbounded queue that can exhaust memory. | 固定线程池使用无界队列，可能耗尽内存。
  - The cached pool can create an unlimited number of threads. | 缓存线程池可以无限制地创建线程。
  further:
  - Build a ThreadPoolExecutor directly with explicit limits. | 应该直接创建 ThreadPoolExecutor，明确设置上限。
  - Giving threads meaningful names makes problems easier to trace. | 给线程起有意义的名字，便于排查问题。
  misconceptions:
    1: A fixed pool rejects tasks once all its threads are busy. | 固定线程池的线程都忙时就会拒绝新任务。
  answer: Their defaults hide overload until the service falls over. The fixed pool has an unbounded queue that can exhaust memory. The cached pool can create an unlimited number of threads. Build a ThreadPoolExecutor directly with explicit limits. Giving threads meaningful names makes problems easier to trace. | 它们的默认参数会掩盖过载，直到服务崩溃。固定线程池使用无界队列，可能耗尽内存。缓存线程池可以无限制地创建线程。应该直接创建 ThreadPoolExecutor，明确设置上限。给线程起有意义的名字，便于排查问题。
  follow_ups:
    2: What is the danger with the cached pool? | 缓存线程池的风险是什么？
    3: How do you create yours? | 那你是怎么创建线程池的？
- id: java-pool-exceptions
  level: mid
  text: What happens when a task in a Java thread pool throws an exception? | 线程池里的任务抛了异常，会发生什么？
  scope: Compare execute with submit. The task does not catch it. | 任务自己没有捕获，比较一下 execute 和 submit。
  hints:
  - The two methods return different things. | 这两个方法的返回值不一样。
  - A task failed, but the log shows nothing. Where could the exception be sitting? | 任务失败了，日志里却什么都没有，异常可能藏在哪？
  essential:
  - With submit, the exception is stored in the Future until get is called. | 用 submit 时，异常保存在 Future 里，调用 get 才会抛出。
  - With execute, the exception reaches the thread's uncaught exception handler. | 用 execute 时，异常会交给线程的未捕获异常处理器。
  further:
  - A worker that dies from an exception is replaced by a new one. | 因异常退出的工作线程会被新线程替换。
  - Catching and logging inside the task keeps failures visible. | 在任务内部捕获并记录异常，可以避免失败被忽略。
  misconceptions:
    3: One failing task shuts the whole pool down. | 一个任务抛异常会让整个线程池关闭。
  answer: With execute, the exception reaches the thread's uncaught exception handler. A worker that dies from an exception is replaced by a new one. With submit, the exception is stored in the Future until get is called. If nobody asks, it goes unnoticed. Catching and logging inside the task keeps failures visible. | 用 execute 时，异常会交给线程的未捕获异常处理器。因异常退出的工作线程会被新线程替换。用 submit 时，异常保存在 Future 里，调用 get 才会抛出。没人去取，异常就被吞掉了。在任务内部捕获并记录异常，可以避免失败被忽略。
  follow_ups:
    3: Is the pool one thread short afterwards? | 之后线程池会少一个线程吗？
    4: How do you make sure that you hear about failures? | 你怎么保证任务失败时自己能知道？
- id: java-threadlocal
  level: mid
  text: How does ThreadLocal give each thread its own value? | ThreadLocal 是怎么做到每个线程各有一份数据的？
  scope: I mean its internal structure and a typical use. Leave leaks aside for now. | 讲内部结构和典型用途，先不谈内存泄漏。
  hints:
  - Ask which object really holds the value. | 想想值到底存在哪个对象里。
  - The same get call returns different things on two threads. What does it look up first? | 同一句 get 在两个线程里结果不同，它第一步去找的是什么？
  essential:
  - Each thread has its own ThreadLocalMap. | 每个线程都有自己的 ThreadLocalMap。
  - The ThreadLocal object is the key to the value in that map. | 这个映射以 ThreadLocal 对象为键来保存值。
  further:
  - It is often used to carry request context such as the current user. | 它常用来保存当前用户这类请求上下文。
  - The value does not follow a task to another thread. | 任务切换到别的线程后，值不会跟着过去。
  misconceptions:
    1: ThreadLocal keeps one global locked map keyed by thread. | ThreadLocal 内部是一个以线程为键、加了锁的全局 Map。
  answer: Each thread has its own ThreadLocalMap. The ThreadLocal object is the key to the value in that map. Nothing is shared, so no lock is needed. It is often used to carry request context such as the current user. The value does not follow a task to another thread. | 每个线程都有自己的 ThreadLocalMap。这个映射以 ThreadLocal 对象为键来保存值。数据不共享，所以不用加锁。它常用来保存当前用户这类请求上下文。任务切换到别的线程后，值不会跟着过去。
  follow_ups:
    3: Where have you seen it used? | 你见过它用在什么地方？
    4: What does a task handed to a pool see? | 交给线程池的任务能读到这个值吗？
- id: java-threadlocal-leak
  level: mid
  text: Why can ThreadLocal leak memory? | ThreadLocal 为什么会内存泄漏？
  scope: Assume that it is used in a web server's request threads. | 假设它用在 Web 服务器处理请求的线程里。
  hints:
  - Think about how long those threads live. | 想想这些线程会存活多久。
  - Trace the references from the thread to the key and to the value. Are they the same kind? | 从线程出发，分别追到键和值，这两条引用的类型一样吗？
  essential:
  - The entry's key is a weak reference, but its value is held strongly. | 条目的键是弱引用，值却是强引用。
  - Pool threads live on, so their values are not released. | 线程池里的线程长期存活，值就一直得不到释放。
  further:
  - Call remove in a finally block after use. | 用完后要在 finally 里调用 remove。
  - A reused thread can expose the previous request's value. | 线程被复用时，可能读到上一个请求留下的值。
  misconceptions:
    1: Weak keys mean that the values are always freed automatically. | 因为键是弱引用，所以值一定会被自动回收。
  answer: The entry's key is a weak reference, but its value is held strongly. Pool threads live on, so their values are not released. It can be worse than a leak. A reused thread can expose the previous request's value. Call remove in a finally block after use. | 条目的键是弱引用，值却是强引用。线程池里的线程长期存活，值就一直得不到释放。而且后果不止是泄漏。线程被复用时，可能读到上一个请求留下的值。用完后要在 finally 里调用 remove。
  follow_ups:
    3: How do you prevent it? | 你怎么避免？
    4: Apart from memory, what could go wrong for the next request? | 除了内存，下一个请求还可能遇到什么问题？
- id: java-latch-barrier
  level: mid
  text: How do CountDownLatch, CyclicBarrier and Semaphore differ? | CountDownLatch、CyclicBarrier 和 Semaphore 有什么区别？
  scope: Say what each is for. Their internals are not needed. | 说清各自的用途就行，不用讲源码。
  hints:
  - Ask who waits, and for what. | 想想是谁在等，等的是什么。
  - Match them to a car park, a tour group regrouping, and a boss awaiting five reports. | 停车场、旅行团集合、老板等五份报告，分别对应哪一个？
  essential:
  - CountDownLatch lets threads wait until a count reaches zero. | CountDownLatch 让线程等到计数减为零再继续。
  - CyclicBarrier makes a group of threads wait for each other. | CyclicBarrier 让一组线程互相等待，到齐后再继续。
  - Semaphore limits how many threads use a resource at once. | Semaphore 限制同时访问资源的线程数量。
  further:
  - A barrier can be reused, but a latch cannot. | 栅栏可以重复使用，倒计数器只能用一次。
  misconceptions:
    4: A CountDownLatch can be reset and used again. | CountDownLatch 可以重置后再次使用。
  answer: CountDownLatch lets threads wait until a count reaches zero. I use it to wait for subtasks. CyclicBarrier makes a group of threads wait for each other. A barrier can be reused, but a latch cannot. Semaphore limits how many threads use a resource at once. | CountDownLatch 让线程等到计数减为零再继续。我常用它等子任务做完。CyclicBarrier 让一组线程互相等待，到齐后再继续。栅栏可以重复使用，倒计数器只能用一次。Semaphore 限制同时访问资源的线程数量。
  follow_ups:
    3: Which would you use to protect a fragile service, and how? | 要保护一个扛不住压力的下游，你用哪个？怎么用？
    4: What if the work runs in several rounds? | 如果任务要分好几轮进行呢？
- id: java-completablefuture
  level: mid
  text: How would you call three slow services in parallel in Java and combine the results? | 在 Java 里要并行调用三个慢接口再汇总结果，你会怎么做？
  scope: The calls are blocking and independent, and any of them may fail. | 三个调用都是阻塞的，互不依赖，任何一个都可能失败。
  hints:
  - Think about what represents a result that is not ready yet. | 想想用什么来表示一个还没出来的结果。
  - Which threads do the calls run on, and what if one never answers? | 这些调用跑在哪些线程上？有一个一直不返回怎么办？
  essential:
  - Start each call asynchronously with CompletableFuture. | 用 CompletableFuture 异步发起每个调用。
  - Wait for them together with allOf and then merge the results. | 用 allOf 等待全部完成，再合并结果。
  further:
  - Blocking calls should run on a dedicated pool rather than the common pool. | 阻塞调用应该使用独立的线程池，而不是公共池。
  - Give each call a timeout and a fallback. | 给每个调用设置超时和兜底结果。
  misconceptions:
    3: The common pool adds as many threads as blocking I/O needs. | 公共线程池会按阻塞 IO 的需要自动增加足够多的线程。
  answer: Start each call asynchronously with CompletableFuture. Blocking calls should run on a dedicated pool rather than the common pool. Give each call a timeout and a fallback. Wait for them together with allOf and then merge the results. The total time is roughly that of the slowest call. | 用 CompletableFuture 异步发起每个调用。阻塞调用应该使用独立的线程池，而不是公共池。给每个调用设置超时和兜底结果。用 allOf 等待全部完成，再合并结果。这样总耗时大致等于最慢的那个调用。
  follow_ups:
    3: Which threads run those calls? | 这些调用是在哪个线程池里执行的？
    4: What if one service hangs? | 有一个接口卡住了怎么办？
- id: java-virtual-threads
  level: senior
  text: What problem do Java's virtual threads solve? | Java 的虚拟线程解决了什么问题？
  scope: I mean Java 21 or later, in a server that uses one thread per request. | 指 JDK 21 及以后，场景是一个请求一个线程的服务。
  hints:
  - Think about what limits the number of ordinary threads. | 想想普通线程的数量受什么限制。
  - Ten thousand requests are all waiting on the network. What does each one tie up? | 一万个请求都在等网络返回，每个请求占着什么资源？
  essential:
  - The JVM schedules many cheap virtual threads onto a few carrier threads. | JVM 把大量轻量的虚拟线程调度到少量载体线程上。
  - A virtual thread blocked on network I/O frees its carrier thread. | 虚拟线程阻塞在网络 IO 上时会让出载体线程。
  further:
  - Virtual threads do not speed up CPU-bound work. | 虚拟线程不能加速 CPU 密集型任务。
  - Create one virtual thread per task instead of pooling them. | 虚拟线程应该每个任务创建一个，不需要池化。
  misconceptions:
    3: Virtual threads make calculations run faster. | 虚拟线程能让计算任务跑得更快。
  answer: They let simple blocking code serve many more requests. The JVM schedules many cheap virtual threads onto a few carrier threads. A virtual thread blocked on network I/O frees its carrier thread. Virtual threads do not speed up CPU-bound work. Create one virtual thread per task instead of pooling them. | 它让简单的阻塞式代码也能支撑很高的并发。JVM 把大量轻量的虚拟线程调度到少量载体线程上。虚拟线程阻塞在网络 IO 上时会让出载体线程。虚拟线程不能加速 CPU 密集型任务。虚拟线程应该每个任务创建一个，不需要池化。
  follow_ups:
    3: Would they help with video encoding? | 用它做视频编码会有帮助吗？
    4: How big a pool of them would you keep? | 虚拟线程的池子你会设多大？
