provenance: model-written
name: Processes and memory | 操作系统：进程与内存
areas: [backend]
terms: [operating systems, linux, unix, 操作系统]
questions:
- id: os-user-kernel
  level: junior
  text: What is the difference between user mode and kernel mode? | 用户态和内核态有什么区别？
  scope: Take an ordinary program on Linux, and say when it switches. | 以 Linux 上的普通程序为例，也说说什么时候会切换。
  hints:
  - Think about what a buggy program must not be able to do. | 想想不能让一个有问题的程序做哪些事。
  - Your program wants to read a file. May it talk to the disk itself? | 你的程序要读文件，它能自己直接操作磁盘吗？
  essential:
  - Only kernel mode can run privileged instructions and control the hardware. | 只有内核态能执行特权指令、控制硬件。
  - Programs ask the kernel for services through system calls. | 程序通过系统调用请求内核提供服务。
  further:
  - The separation protects the system from faulty programs. | 这种隔离保护系统不被出错的程序破坏。
  - Interrupts and exceptions also switch into the kernel. | 中断和异常也会切换到内核态。
  misconceptions:
    1: A program run by root runs in kernel mode. | 用 root 运行的程序就运行在内核态。
  answer: Only kernel mode can run privileged instructions and control the hardware. Ordinary code runs in user mode. The separation protects the system from faulty programs. Programs ask the kernel for services through system calls. Interrupts and exceptions also switch into the kernel. | 只有内核态能执行特权指令、控制硬件。普通代码运行在用户态。这种隔离保护系统不被出错的程序破坏。程序通过系统调用请求内核提供服务。中断和异常也会切换到内核态。
  follow_ups:
    3: Why have two modes at all? | 为什么要分成两种状态？
    4: Can it switch without the program asking? | 程序不主动请求，也会发生切换吗？
- id: os-ipc
  level: junior
  text: How can two processes communicate with each other? | 进程间有哪些通信方式？
  scope: I mean on Linux. Name the main ways and their strengths. | 指 Linux 上的，说说主要的几种和各自的特点。
  hints:
  - Think of things that you already do in a shell. | 想想你在命令行里已经用过哪些。
  - How would you pass a stream of text, a huge video frame, or a request to another machine? | 传一段文本流、一帧很大的图像、一个发往别的机器的请求，各用什么？
  essential:
  - A pipe carries a one-way stream of bytes. | 管道用来单向传输字节流。
  - Shared memory is fastest but needs synchronisation. | 共享内存最快，但需要配合同步机制。
  further:
  - Sockets also work between machines. | 套接字还可以跨机器通信。
  - Signals notify a process of an event. | 信号用来通知进程发生了某个事件。
  misconceptions:
    2: Separate processes can communicate through ordinary global variables. | 不同的进程可以通过普通的全局变量通信。
  answer: There are several ways. A pipe carries a one-way stream of bytes. Message queues carry separate messages. Shared memory is fastest but needs synchronisation. A semaphore is the usual partner. Signals notify a process of an event. Sockets also work between machines. | 方式有好几种。管道用来单向传输字节流。消息队列可以按条传递。共享内存最快，但需要配合同步机制。通常搭配信号量使用。信号用来通知进程发生了某个事件。套接字还可以跨机器通信。
  follow_ups:
    3: What if the two are on different hosts? | 如果两个进程不在同一台机器上呢？
    4: What does pressing Ctrl-C use? | 按下 Ctrl-C 用的是哪种方式？
- id: os-virtual-memory
  level: junior
  text: Why do operating systems use virtual memory? | 操作系统为什么要有虚拟内存？
  scope: Explain the idea and what it buys us. | 讲清基本思路和它带来的好处。
  hints:
  - Imagine every program using physical addresses directly. | 设想所有程序都直接使用物理地址。
  - Two programs use the same address without clashing. What must sit in between? | 两个程序用同一个地址却互不冲突，中间一定有什么？
  essential:
  - Each process gets its own address space, isolated from the others. | 每个进程都有独立的地址空间，彼此隔离。
  - Page tables map virtual addresses to physical memory. | 页表把虚拟地址映射到物理内存。
  further:
  - Physical pages are allocated only when they are used. | 物理页在真正用到时才分配。
  - Rarely used pages can be moved to disk. | 不常用的页可以换出到磁盘。
  misconceptions:
    1: Virtual memory is just another name for the swap file. | 虚拟内存只是交换文件的另一种叫法。
  answer: Each process gets its own address space, isolated from the others. Page tables map virtual addresses to physical memory. Physical pages are allocated only when they are used. Rarely used pages can be moved to disk. So programs can address more than the machine has. | 每个进程都有独立的地址空间，彼此隔离。页表把虚拟地址映射到物理内存。物理页在真正用到时才分配。不常用的页可以换出到磁盘。所以程序能用的地址空间可以比物理内存大。
  follow_ups:
    3: A program reserves a gigabyte and touches none of it. What does that cost? | 程序申请了 1 GB 却一点没用，实际占多少内存？
    4: What happens when physical memory runs short? | 物理内存不够时怎么办？
- id: os-page-fault
  level: mid
  text: What happens on a page fault? | 发生缺页中断时，系统会做什么？
  scope: I mean on Linux, from the memory access until the program continues. | 指 Linux 上，从访问内存讲到程序继续运行。
  hints:
  - It is not necessarily an error. | 它不一定是错误。
  - Who notices first, what must the kernel decide, and where might the contents come from? | 是谁先发现的？内核要判断什么？页的内容可能从哪来？
  essential:
  - The CPU traps into the kernel when a page has no valid mapping. | 访问的页没有有效映射时，CPU 陷入内核。
  - The kernel supplies the page, updates the page table and retries the instruction. | 内核准备好物理页，更新页表，再重新执行指令。
  further:
  - A major fault has to read from disk and is much slower. | 需要读磁盘的主缺页要慢得多。
  - An invalid address causes a segmentation fault. | 如果地址非法，就会产生段错误。
  misconceptions:
    2: Every page fault crashes the program. | 只要发生缺页，程序就会崩溃。
  answer: The CPU traps into the kernel when a page has no valid mapping. An invalid address causes a segmentation fault. Usually the address is fine. The kernel supplies the page, updates the page table and retries the instruction. A major fault has to read from disk and is much slower. | 访问的页没有有效映射时，CPU 陷入内核。如果地址非法，就会产生段错误。多数时候地址是合法的。内核准备好物理页，更新页表，再重新执行指令。需要读磁盘的主缺页要慢得多。
  follow_ups:
    3: Do all page faults cost about the same? | 各种缺页的开销都差不多吗？
    4: What if the address does not belong to the process? | 如果这个地址根本不属于该进程呢？
- id: os-context-switch
  level: mid
  text: What makes a context switch expensive? | 上下文切换的开销来自哪里？
  scope: Consider switching between threads and between processes. | 线程之间和进程之间的切换都说说。
  hints:
  - There is a direct cost and a hidden one. | 有直接的开销，也有隐藏的开销。
  - What must be put away so that a task can resume? And why is the next task slow at first? | 要让任务以后能接着跑，得保存什么？新任务刚开始为什么跑得慢？
  essential:
  - The kernel must save and restore registers and run the scheduler. | 内核要保存和恢复寄存器，还要执行调度。
  - The new task finds the CPU caches cold. | 新任务运行时，CPU 缓存的命中率会下降。
  further:
  - Switching processes also changes page tables, which causes TLB misses. | 进程切换还要切换页表，导致快表未命中。
  - Too many threads or contended locks cause frequent switches. | 线程过多或锁竞争激烈会造成频繁切换。
  misconceptions:
    3: Switching between threads of one process costs nothing. | 同一进程内的线程切换没有任何开销。
  answer: The kernel must save and restore registers and run the scheduler. That is the direct cost. The new task finds the CPU caches cold. Switching processes also changes page tables, which causes TLB misses. Too many threads or contended locks cause frequent switches. | 内核要保存和恢复寄存器，还要执行调度。这是直接开销。新任务运行时，CPU 缓存的命中率会下降。进程切换还要切换页表，导致快表未命中。线程过多或锁竞争激烈会造成频繁切换。
  follow_ups:
    3: Why is it dearer between processes? | 为什么进程之间的切换更贵？
    4: What in an application makes it happen too often? | 应用里什么情况会让切换过于频繁？
- id: os-scheduling
  level: junior
  text: What CPU scheduling algorithms do you know? | 常见的进程调度算法有哪些？
  scope: The textbook ones are enough, with their trade-offs. | 说教科书上的几种就行，讲讲优缺点。
  hints:
  - Think of ways to run a supermarket checkout. | 想想超市收银可以怎么排队。
  - One customer has a full trolley and five have one item each. What rules could you use, and who suffers? | 一个人推着满满一车，五个人各拿一件，可以定哪些规则？各是谁吃亏？
  essential:
  - First come, first served makes short jobs wait behind long ones. | 先来先服务会让短任务排在长任务后面久等。
  - Round robin gives each process a time slice in turn. | 时间片轮转让每个进程轮流运行一小段时间。
  further:
  - Shortest job first lowers average waiting but can starve long jobs. | 短作业优先能降低平均等待时间，但长任务可能饥饿。
  - Multilevel feedback queues adjust priority according to behaviour. | 多级反馈队列根据进程的表现动态调整优先级。
  misconceptions:
    2: A shorter time slice is always better. | 时间片总是越短越好。
  answer: First come, first served makes short jobs wait behind long ones. Shortest job first lowers average waiting but can starve long jobs. Round robin gives each process a time slice in turn. Multilevel feedback queues adjust priority according to behaviour. | 先来先服务会让短任务排在长任务后面久等。短作业优先能降低平均等待时间，但长任务可能饥饿。时间片轮转让每个进程轮流运行一小段时间。多级反馈队列根据进程的表现动态调整优先级。
  follow_ups:
    3: What if you always ran the quickest job next? | 如果总是先运行最短的任务呢？
    4: How can you favour short jobs without knowing their length? | 不知道任务的长短，怎么照顾短任务？
- id: os-zombie
  level: junior
  text: What are zombie and orphan processes? | 什么是僵尸进程和孤儿进程？
  scope: I mean on Linux, including whether they do harm. | 指 Linux 上的，也说说有没有危害。
  hints:
  - Both are about a parent and a child. | 两者都和父子进程有关。
  - In one case the child ends first, and in the other the parent does. Who tidies up? | 一种是子进程先结束，一种是父进程先结束，各由谁来收尾？
  essential:
  - A zombie has exited, but its parent has not collected its status. | 僵尸进程已经退出，但父进程还没有回收它的状态。
  - An orphan is still running after its parent has exited. | 孤儿进程是父进程退出后仍在运行的进程。
  further:
  - Orphans are adopted by init or another reaper process. | 孤儿进程会被 init 等进程收养。
  - Too many zombies use up process ids. | 僵尸进程太多会耗尽进程号。
  misconceptions:
    1: You can remove a zombie by sending it kill -9. | 用 kill -9 就能直接清除僵尸进程。
  answer: A zombie has exited, but its parent has not collected its status. Too many zombies use up process ids. The parent should call wait. An orphan is still running after its parent has exited. Orphans are adopted by init or another reaper process. | 僵尸进程已经退出，但父进程还没有回收它的状态。僵尸进程太多会耗尽进程号。父进程应该调用 wait 来回收。孤儿进程是父进程退出后仍在运行的进程。孤儿进程会被 init 等进程收养。
  follow_ups:
    3: Who looks after an orphan? | 孤儿进程由谁来管？
    4: What harm can zombies do? | 僵尸进程有什么危害？
- id: os-stack-heap
  level: junior
  text: How do a process's stack and heap differ? | 进程的栈和堆有什么区别？
  scope: I mean the memory areas, as in a C program, not the data structures. | 指 C 这类程序里的内存区域，不是数据结构。
  hints:
  - Think about how long the data lives. | 想想里面的数据能存活多久。
  - A function makes a local array and also calls malloc. What is left when it returns? | 函数里定义了一个局部数组，又调用了 malloc，返回之后还剩下什么？
  essential:
  - The stack holds call frames and is freed automatically on return. | 栈存放函数调用的栈帧，函数返回时自动释放。
  - Heap memory is allocated on demand and lives until it is freed. | 堆内存按需申请，释放之前一直存在。
  further:
  - Stack allocation is fast, but the stack is small. | 栈分配很快，但空间很小。
  - Each thread has its own stack, while the heap is shared. | 每个线程有自己的栈，堆则是共享的。
  misconceptions:
    2: Heap memory is freed when the function that allocated it returns. | 申请堆内存的函数一返回，这块内存就自动释放。
  answer: The stack holds call frames and is freed automatically on return. Stack allocation is fast, but the stack is small. Heap memory is allocated on demand and lives until it is freed. Each thread has its own stack, while the heap is shared. | 栈存放函数调用的栈帧，函数返回时自动释放。栈分配很快，但空间很小。堆内存按需申请，释放之前一直存在。每个线程有自己的栈，堆则是共享的。
  follow_ups:
    3: Where would you put a hundred-megabyte buffer, and why? | 一个 100 MB 的缓冲区你会放在哪？为什么？
    4: What changes with several threads? | 有多个线程时是什么情况？
- id: os-spinlock
  level: mid
  text: When is a spinlock better than a mutex? | 什么时候自旋锁比互斥锁更合适？
  scope: I mean the general idea, in any language. | 讲通用的原理，不限语言。
  hints:
  - Ask what the waiting thread does. | 想想等锁的线程在做什么。
  - At a red light, when is it worth turning the engine off? | 等红灯时，什么情况下才值得熄火？
  essential:
  - A spinlock busy-waits, while a mutex puts the waiter to sleep. | 自旋锁是忙等，互斥锁会让等待的线程休眠。
  - Spinning wins when the lock is held for less time than a context switch takes. | 持锁时间比上下文切换还短时，自旋更划算。
  further:
  - Spinning is pointless on a single core. | 在单核上自旋没有意义。
  - Many real locks spin briefly and then sleep. | 很多实际的锁会先自旋一会儿再休眠。
  misconceptions:
    1: A thread waiting on a spinlock uses no CPU. | 等待自旋锁的线程不占用 CPU。
  answer: A spinlock busy-waits, while a mutex puts the waiter to sleep. Spinning wins when the lock is held for less time than a context switch takes. Spinning is pointless on a single core. The holder cannot run meanwhile. Many real locks spin briefly and then sleep. | 自旋锁是忙等，互斥锁会让等待的线程休眠。持锁时间比上下文切换还短时，自旋更划算。在单核上自旋没有意义。因为这时持锁的线程没法运行。很多实际的锁会先自旋一会儿再休眠。
  follow_ups:
    3: Does the number of cores matter? | 和 CPU 的核数有关系吗？
    4: Can you get the best of both? | 能不能把两者的优点结合起来？
- id: os-false-sharing
  level: senior
  text: Two threads update separate variables, yet they slow each other down badly. What could cause that? | 两个线程各改各的变量，却互相拖慢了很多，可能是什么原因？
  scope: They run on different cores, use no locks, and the variables are neighbouring fields. | 它们跑在不同的核上，没有加锁，两个变量是相邻的字段。
  hints:
  - Look below the language, at the hardware. | 往语言下面看，想想硬件。
  - In what units does a core fetch memory, and what happens to other copies when it writes? | CPU 核心按什么单位读取内存？它写入时，别的核里的副本会怎样？
  essential:
  - The variables share a cache line, which is called false sharing. | 两个变量在同一个缓存行里，这叫伪共享。
  - Each write invalidates the other core's copy of the line. | 每次写入都会让另一个核里的这个缓存行失效。
  further:
  - Padding or alignment puts the variables on separate lines. | 通过填充或对齐，可以让变量落在不同的缓存行。
  - A cache line is commonly 64 bytes. | 一个缓存行通常是 64 字节。
  misconceptions:
    3: Making both variables volatile removes false sharing. | 把两个变量都声明成 volatile 就能消除伪共享。
  answer: The variables share a cache line, which is called false sharing. A cache line is commonly 64 bytes. Each write invalidates the other core's copy of the line. So it bounces between the cores. Padding or alignment puts the variables on separate lines. | 两个变量在同一个缓存行里，这叫伪共享。一个缓存行通常是 64 字节。每次写入都会让另一个核里的这个缓存行失效。于是它在两个核之间来回传递。通过填充或对齐，可以让变量落在不同的缓存行。
  follow_ups:
    3: How would you fix it? | 你会怎么解决？
    4: How far apart do they need to be? | 它们要隔多远才行？
