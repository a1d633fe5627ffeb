provenance: model-written
name: JVM memory and class loading | JVM 内存与类加载
areas: [backend]
terms: [java, jvm, hotspot, 类加载, java虚拟机, java 虚拟机]
needs_mention: true
questions:
- id: jvm-memory-areas
  level: junior
  text: How is the JVM's memory divided up at run time? | JVM 的运行时内存分为哪几个区域？
  scope: I mean the run-time data areas in Java 8 or later, not the concurrency memory model. | 指 JDK 8 及以后的运行时数据区，不是并发里的内存模型。
  hints:
  - Sort them into shared and per-thread. | 按线程共享和线程私有来分。
  - A method creates an object and keeps it in a local variable. Where does each piece live, including the class? | 方法里创建一个对象并赋给局部变量，对象、变量和类信息各放在哪？
  essential:
  - The heap holds objects and is shared by all threads. | 堆存放对象，由所有线程共享。
  - Each thread has its own stack of frames holding local variables. | 每个线程有自己的栈，栈帧里保存局部变量。
  further:
  - The method area holds class metadata. | 方法区存放类的元数据。
  - Each thread's program counter tracks its current instruction. | 每个线程的程序计数器记录当前执行到的指令。
  misconceptions:
    2: All threads share one stack. | 所有线程共用同一个栈。
  answer: Some areas are shared and some are private. The heap holds objects and is shared by all threads. The method area holds class metadata. Each thread has its own stack of frames holding local variables. Each thread's program counter tracks its current instruction. There is also a stack for native methods. | 可以分成共享和私有两类。堆存放对象，由所有线程共享。方法区存放类的元数据。每个线程有自己的栈，栈帧里保存局部变量。每个线程的程序计数器记录当前执行到的指令。另外还有本地方法栈。
  follow_ups:
    3: Where does information about classes go? | 类的信息放在哪里？
    4: How does a thread know where to resume after a switch? | 线程切换回来后，怎么知道从哪里继续？
- id: jvm-class-loading
  level: junior
  text: What steps does the JVM go through to load a class? | 讲讲 JVM 的类加载过程。
  scope: Go from the class file to a class that is ready to use. | 从 class 文件讲到这个类可以使用为止。
  hints:
  - There are three broad phases, and the middle one has parts. | 大致分三个阶段，中间那个还能细分。
  - Follow a static int that is set to 5. Is it ever anything else? | 跟踪一个赋值为 5 的静态 int 变量，它有没有过别的值？
  essential:
  - Loading reads the bytecode and creates the Class object. | 加载阶段读取字节码并生成 Class 对象。
  - Linking consists of verification, preparation and resolution. | 链接阶段包括验证、准备和解析。
  - Initialisation runs static assignments and static blocks. | 初始化阶段执行静态变量赋值和静态代码块。
  further:
  - Preparation gives ordinary static fields their default zero values. | 准备阶段给普通静态变量设置默认的零值。
  misconceptions:
    3: Static blocks run every time an object is created. | 每创建一个对象，静态代码块都会执行一次。
  answer: There are three phases. Loading reads the bytecode and creates the Class object. Linking consists of verification, preparation and resolution. Preparation gives ordinary static fields their default zero values. Initialisation runs static assignments and static blocks. That last step happens once, on first active use. | 一共三个阶段。加载阶段读取字节码并生成 Class 对象。链接阶段包括验证、准备和解析。准备阶段给普通静态变量设置默认的零值。初始化阶段执行静态变量赋值和静态代码块。最后这一步只在首次主动使用时做一次。
  follow_ups:
    3: When does a static block run? | 静态代码块是在哪一步执行的？
    4: What does a static field hold before its assignment runs? | 赋值语句执行之前，静态变量的值是什么？
- id: jvm-parent-delegation
  level: junior
  text: What is the parent delegation model for class loaders? | 什么是双亲委派模型？
  scope: Explain how it works and why it exists. | 讲讲它的过程，以及为什么要这样设计。
  hints:
  - There is more than one class loader. | 类加载器不止一个。
  - You write your own java.lang.String. Which version gets used, and why? | 你自己写了一个 java.lang.String，最后用的是哪个？为什么？
  essential:
  - A class loader asks its parent to load a class first. | 类加载器先把加载请求委派给父加载器。
  - It loads the class itself only if the parent cannot. | 父加载器加载不了时，它才自己加载。
  further:
  - Delegation stops application code from replacing core classes. | 双亲委派可以防止核心类被应用代码替换。
  - Delegation avoids loading the same class twice. | 双亲委派可以避免同一个类被重复加载。
  misconceptions:
    1: By default, a loader tries itself first and asks its parent afterwards. | 默认情况下，加载器先自己加载，失败了才找父加载器。
  answer: A class loader asks its parent to load a class first. It loads the class itself only if the parent cannot. So the request travels all the way up to the bootstrap loader first. Delegation stops application code from replacing core classes. Delegation avoids loading the same class twice. | 类加载器先把加载请求委派给父加载器。父加载器加载不了时，它才自己加载。所以请求会先一直传到启动类加载器。双亲委派可以防止核心类被应用代码替换。双亲委派可以避免同一个类被重复加载。
  follow_ups:
    3: What does this protect? | 这样做保护了什么？
    4: Two child loaders both need one library class from their parent. What happens? | 两个子加载器都要用父加载器里的同一个类，会怎样？
- id: jvm-breaking-delegation
  level: senior
  text: When would you need to break parent delegation in class loading? | 什么情况下需要打破双亲委派？
  scope: Real examples from servers or the JDK are welcome, with how it is done. | 可以举服务器或 JDK 里的真实例子，也说说怎么做。
  hints:
  - Think about what the standard order makes impossible. | 想想按标准的顺序，有什么事是做不到的。
  - Two applications in one process need different versions of a library. What then? | 同一个进程里的两个应用要用同一个库的不同版本，怎么办？
  essential:
  - Tomcat gives each web application its own loader to isolate library versions. | Tomcat 给每个应用单独的类加载器，以隔离不同版本的依赖。
  - Core APIs such as JDBC load providers through the thread context class loader. | JDBC 这类核心接口通过线程上下文类加载器加载实现类。
  further:
  - A custom loader overrides loadClass to change the order. | 自定义加载器通过重写 loadClass 来改变加载顺序。
  - A class is identified by its name together with its loader. | 一个类由类名和加载它的加载器共同确定。
  misconceptions:
    4: Classes with the same full name are always the same class. | 全限定名相同的类一定是同一个类。
  answer: Tomcat gives each web application its own loader to isolate library versions. A class is identified by its name together with its loader. A custom loader overrides loadClass to change the order. The other case is a parent needing a child's classes. Core APIs such as JDBC load providers through the thread context class loader. | Tomcat 给每个应用单独的类加载器，以隔离不同版本的依赖。一个类由类名和加载它的加载器共同确定。自定义加载器通过重写 loadClass 来改变加载顺序。另一种情况是上层要用下层的类。JDBC 这类核心接口通过线程上下文类加载器加载实现类。
  follow_ups:
    2: How does code in the JDK find a database driver in your application? | JDK 里的代码是怎么找到你应用里的数据库驱动的？
    4: How can two classes with one name coexist? | 同名的两个类为什么能共存？
- id: jvm-object-creation
  level: mid
  text: What does the JVM do when you create an object with new? | new 一个对象时，JVM 做了哪些事？
  scope: I mean HotSpot, for an ordinary object on the heap. | 指 HotSpot 里在堆上创建的普通对象。
  hints:
  - Your own code runs quite late in the process. | 你写的代码其实很晚才执行。
  - Why is an int field zero before you assign it, and how does an object know its class? | int 字段没赋值为什么是零？对象又怎么知道自己属于哪个类？
  essential:
  - It allocates memory on the heap and zeroes the fields. | 在堆上分配内存，并把字段置为零值。
  - It runs the constructor last. | 最后执行构造方法。
  further:
  - It first makes sure that the class is loaded and initialised. | 首先确保类已经加载并初始化。
  - It sets the object header, including the class pointer. | 设置对象头，其中包括类型指针。
  misconceptions:
    2: The constructor is what allocates the object's memory. | 对象的内存是由构造方法分配的。
  answer: It first makes sure that the class is loaded and initialised. It allocates memory on the heap and zeroes the fields. Each thread usually has its own allocation buffer, so that is quick. It sets the object header, including the class pointer. It runs the constructor last. | 首先确保类已经加载并初始化。在堆上分配内存，并把字段置为零值。每个线程通常有自己的分配缓冲区，所以很快。设置对象头，其中包括类型指针。最后执行构造方法。
  follow_ups:
    3: What if this is the first use of the class? | 如果这个类是第一次被用到呢？
    4: What does an object contain besides its fields? | 除了字段，对象里还有什么？
- id: jvm-metaspace
  level: mid
  text: Why did Java 8 replace the permanent generation with Metaspace? | JDK 8 为什么用元空间取代永久代？
  scope: I mean HotSpot. Say what changed in practice. | 指 HotSpot，说说实际带来了什么变化。
  hints:
  - Think about what was stored there and how it was sized. | 想想那里存的是什么，大小又是怎么定的。
  - Frameworks generate classes at run time. What used to happen after enough of them? | 框架会在运行时生成类，生成多了以前会出什么事？
  essential:
  - The permanent generation had a fixed limit that was hard to size and often overflowed. | 永久代有固定上限，大小难以估计，容易溢出。
  - Metaspace stores class metadata in native memory. | 元空间把类的元数据放在本地内存里。
  further:
  - Metaspace grows on demand unless a maximum is set. | 不设上限时，元空间会按需增长。
  - Leaking classes or class loaders can still exhaust Metaspace. | 类或类加载器泄漏仍然会耗尽元空间。
  misconceptions:
    2: Metaspace is part of the Java heap. | 元空间是 Java 堆的一部分。
  answer: The permanent generation had a fixed limit that was hard to size and often overflowed. Metaspace stores class metadata in native memory. Metaspace grows on demand unless a maximum is set. I still cap it in production. Leaking classes or class loaders can still exhaust Metaspace. | 永久代有固定上限，大小难以估计，容易溢出。元空间把类的元数据放在本地内存里。不设上限时，元空间会按需增长。线上我还是会设个上限。类或类加载器泄漏仍然会耗尽元空间。
  follow_ups:
    3: How big can it get? | 它最大能有多大？
    4: Does that mean it can never run out? | 那它是不是就不会溢出了？
- id: jvm-stack-overflow
  level: junior
  text: How does a StackOverflowError differ from an OutOfMemoryError? | 栈溢出和内存溢出有什么区别？
  scope: I mean the two Java errors and their usual causes. | 指 StackOverflowError 和 OutOfMemoryError，说说常见原因。
  hints:
  - Ask what has run out in each case. | 想想两种情况各是什么用完了。
  - What is the shortest program that you could write to cause each? | 要分别触发它们，最短的程序怎么写？
  essential:
  - A stack overflow means that one thread's calls are nested too deeply. | 栈溢出是某个线程的方法调用层次太深。
  - A heap out-of-memory error means that collection cannot free enough room for new objects. | 堆内存溢出是垃圾回收之后仍然放不下新对象。
  further:
  - Endless recursion is the usual cause of a stack overflow. | 栈溢出最常见的原因是无限递归。
  - Metaspace or direct memory can also run out. | 元空间或直接内存也可能溢出。
  misconceptions:
    1: Increasing the heap size fixes a stack overflow. | 调大堆内存可以解决栈溢出。
  answer: A stack overflow means that one thread's calls are nested too deeply. Endless recursion is the usual cause of a stack overflow. A heap out-of-memory error means that collection cannot free enough room for new objects. Metaspace or direct memory can also run out. | 栈溢出是某个线程的方法调用层次太深。栈溢出最常见的原因是无限递归。堆内存溢出是垃圾回收之后仍然放不下新对象。比如集合只加不删。元空间或直接内存也可能溢出。
  follow_ups:
    3: What kind of bug usually overflows the stack? | 什么样的代码错误通常会导致栈溢出？
    4: Is an OutOfMemoryError always about the heap? | 内存溢出一定发生在堆上吗？
- id: jvm-jit
  level: mid
  text: Why does a Java service get faster after it has been running for a while? | Java 服务为什么跑一段时间之后会变快？
  scope: Leave application caches aside. I mean what the JVM itself does. | 不考虑业务缓存，只说 JVM 自己做的事。
  hints:
  - Think about how bytecode gets executed. | 想想字节码是怎么被执行的。
  - A method has been called ten thousand times. What might the JVM decide? | 一个方法已经被调用了上万次，JVM 可能会怎么做？
  essential:
  - The JVM starts by interpreting bytecode. | JVM 一开始是解释执行字节码的。
  - The JIT compiler turns hot code into machine code. | 即时编译器会把热点代码编译成机器码。
  further:
  - Run-time profiling guides optimisations such as inlining. | 运行时收集的信息会指导方法内联等优化。
  - New instances should be warmed up before taking full traffic. | 新实例应该先预热，再承接全部流量。
  misconceptions:
    2: Java code is only ever interpreted. | Java 代码始终只是解释执行的。
  answer: The JVM starts by interpreting bytecode. It counts how often methods and loops run. The JIT compiler turns hot code into machine code. Run-time profiling guides optimisations such as inlining. That takes some time. New instances should be warmed up before taking full traffic. | JVM 一开始是解释执行字节码的。同时统计方法和循环的执行次数。即时编译器会把热点代码编译成机器码。运行时收集的信息会指导方法内联等优化。这需要一些时间。新实例应该先预热，再承接全部流量。
  follow_ups:
    3: What does the JVM know that javac did not? | 有什么是 JVM 知道而 javac 不知道的？有什么用？
    4: What does this mean for a deployment? | 这对服务发布有什么影响？
- id: jvm-escape-analysis
  level: senior
  text: Does every new in Java really allocate an object on the heap? | Java 里 new 出来的对象一定分配在堆上吗？
  scope: I mean HotSpot, once the code has been optimised. | 指 HotSpot 里已经被优化过的代码。
  hints:
  - Think about who else can ever see the object. | 想想还有谁能看到这个对象。
  - A method makes a point, adds its x and y, and returns the sum. Is the object needed? | 方法里创建一个点，把两个坐标相加后返回，这个对象有必要存在吗？
  essential:
  - Escape analysis finds objects that never leave a method or thread. | 逃逸分析能找出不会逃出方法或线程的对象。
  - Scalar replacement turns such an object into local values, with no allocation. | 标量替换把这种对象拆成局部变量，不再分配对象。
  further:
  - Locks on an object that does not escape can be removed. | 没有逃逸的对象上的锁可以被消除。
  - Fewer allocations mean less work for the garbage collector. | 分配少了，垃圾回收的压力也就小了。
  misconceptions:
    2: The JVM can never optimise an allocation away. | JVM 不可能把对象分配优化掉。
  answer: No, the JIT compiler can avoid it. Escape analysis finds objects that never leave a method or thread. Scalar replacement turns such an object into local values, with no allocation. Fewer allocations mean less work for the garbage collector. Locks on an object that does not escape can be removed. | 不一定，即时编译器可以把它优化掉。逃逸分析能找出不会逃出方法或线程的对象。标量替换把这种对象拆成局部变量，不再分配对象。分配少了，垃圾回收的压力也就小了。没有逃逸的对象上的锁可以被消除。
  follow_ups:
    3: What if the code synchronizes on that object? | 如果代码里对这个对象加了锁呢？
    4: What does the rest of the system gain? | 这对整个系统有什么好处？
- id: jvm-high-cpu
  level: mid
  text: A Java process is using 100% CPU. How do you find the line of code responsible? | 线上 Java 进程 CPU 飙到 100%，你怎么定位到具体代码？
  scope: It runs on Linux, and you have the JDK's tools. | 运行在 Linux 上，JDK 自带的工具都能用。
  hints:
  - Narrow it down from the process to something smaller. | 从进程往更小的范围缩。
  - The operating system knows who is busy, and the JVM knows what they are running. How do you join the two? | 操作系统知道谁在忙，JVM 知道它在执行什么，怎么把两边对上？
  essential:
  - Find the busiest thread with top -H. | 用 top -H 找出最耗 CPU 的线程。
  - Look up that thread's stack in a jstack dump by its id. | 按线程号在 jstack 的输出里找到它的调用栈。
  further:
  - Take several dumps or a profile to confirm the hot spot. | 多抓几次线程栈或做采样分析，确认热点。
  - If the busy threads are GC threads, investigate memory instead. | 如果忙的是垃圾回收线程，就转去排查内存。
  misconceptions:
    1: Threads in the BLOCKED state are the ones burning the CPU. | 处于 BLOCKED 状态的线程就是最耗 CPU 的线程。
  answer: Find the busiest thread with top -H. Look up that thread's stack in a jstack dump by its id. The dump may show the id in hexadecimal. Take several dumps or a profile to confirm the hot spot. If the busy threads are GC threads, investigate memory instead. | 用 top -H 找出最耗 CPU 的线程。按线程号在 jstack 的输出里找到它的调用栈。线程号可能要先转成十六进制。多抓几次线程栈或做采样分析，确认热点。如果忙的是垃圾回收线程，就转去排查内存。
  follow_ups:
    3: Is one snapshot enough to be sure? | 只抓一次就能下结论吗？
    4: What if the busy threads are not running your code at all? | 如果忙的根本不是业务线程呢？
- id: jvm-off-heap
  level: senior
  text: A Java container is killed for using too much memory, yet its heap looks fine. Where do you look? | Java 容器因为内存超限被杀，堆却很正常，你会从哪里查？
  scope: There is no OutOfMemoryError in the log, and the JVM is the only process. | 日志里没有内存溢出异常，容器里只有这一个进程。
  hints:
  - Compare what the heap limit covers with what the container counts. | 比较一下堆上限管的是什么，容器统计的又是什么。
  - The service has two thousand threads and uses Netty. What does that cost? | 这个服务有两千个线程，还用了 Netty，这些要花什么？
  essential:
  - Thread stacks, Metaspace and direct buffers use memory outside the heap. | 线程栈、元空间和直接内存都占用堆外内存。
  - The heap limit must leave headroom below the container limit. | 堆的上限必须比容器限额小，留出余量。
  further:
  - Native Memory Tracking shows the JVM's own usage by category. | 本地内存跟踪可以分类查看 JVM 自身的内存占用。
  - Native libraries can leak memory that heap dumps do not show. | 本地库可能泄漏内存，而堆转储里看不到。
  misconceptions:
    1: The -Xmx option limits the whole process's memory. | -Xmx 限制的是整个进程的内存。
  answer: The container counts the whole process. Thread stacks, Metaspace and direct buffers use memory outside the heap. The heap limit must leave headroom below the container limit. Native Memory Tracking shows the JVM's own usage by category. Native libraries can leak memory that heap dumps do not show. | 容器统计的是整个进程。线程栈、元空间和直接内存都占用堆外内存。堆的上限必须比容器限额小，留出余量。本地内存跟踪可以分类查看 JVM 自身的内存占用。如果还对不上，就要往外查。本地库可能泄漏内存，而堆转储里看不到。
  follow_ups:
    3: How would you get a breakdown? | 怎么看到各部分分别占了多少？
    4: What if the JVM's own figures still do not add up? | 如果 JVM 自己统计的数加起来还是对不上呢？
