provenance: model-written
name: Java and Spring | Java 与 Spring
areas: [backend]
terms: [java, jvm, spring boot, springboot, spring cloud, springcloud, mybatis, hibernate, maven]
needs_mention: true
questions:
- id: java-hashmap
  level: junior
  text: How does Java's HashMap store and find entries? | Java 的 HashMap 是怎样存储和查找元素的？
  scope: I mean the standard library's class, from Java 8 on. The main idea is enough. | 指 JDK 8 及以后的实现，讲清主要思路就行。
  hints:
  - Think about what happens to a key first. | 先想想拿到一个 key 之后第一步做什么。
  - Two keys can land in one place, and the table can fill up. What then? | 两个 key 可能落到同一个位置，表也会越来越满，这时怎么办？
  essential:
  - The key's hash selects a bucket in an array. | 根据键的哈希值定位到数组中的桶。
  - Colliding entries are kept in a linked list or a tree. | 哈希冲突的元素用链表或红黑树存放。
  further:
  - The table grows when the load factor is exceeded. | 元素数量超过负载因子对应的阈值时会扩容。
  - HashMap is not thread-safe. | HashMap 不是线程安全的。
  misconceptions:
    2: A collision overwrites the existing entry. | 发生哈希冲突时会直接覆盖原来的元素。
    4: HashMap is thread-safe. | HashMap 是线程安全的。
  answer: The key's hash selects a bucket in an array, and equals finds the entry within it. Colliding entries are kept in a linked list, which becomes a tree when it grows long. The table doubles when the load factor, 0.75 by default, is exceeded. HashMap is not thread-safe, so shared maps need ConcurrentHashMap. | 先根据键的哈希值定位到数组中的桶，再用 equals 找到元素。哈希冲突的元素用链表存放，链表过长会转成红黑树。元素数量超过负载因子对应的阈值时会扩容一倍。HashMap 不是线程安全的，并发场景要用 ConcurrentHashMap。
  follow_ups:
    3: What happens as the map fills up? | 元素越来越多时会发生什么？
    4: Can several threads write to one? | 多个线程可以同时写它吗？
- id: java-volatile
  level: mid
  text: What do volatile and synchronized each guarantee in Java? | Java 中 volatile 和 synchronized 各自保证了什么？
  scope: I mean what the language promises, not the processor instructions. | 指语言层面的保证，不用讲到 CPU 指令。
  hints:
  - Think about the different things that can go wrong between threads. | 想想多线程之间可能出哪几类问题。
  - Which would you use for a stop flag, which for a counter, and why? | 停止标志用哪个？计数器用哪个？为什么？
  essential:
  - Volatile makes a write visible to other threads. | volatile 保证变量的修改对其他线程可见。
  - Synchronized lets only one thread run the block at a time. | synchronized 保证同一时刻只有一个线程执行代码块。
  further:
  - Volatile does not make compound operations atomic. | volatile 不保证复合操作的原子性。
  - Volatile restricts instruction reordering. | volatile 会限制指令重排序。
  misconceptions:
    3: Volatile makes i++ atomic. | volatile 能保证 i++ 的原子性。
  answer: Volatile makes a write visible to other threads and restricts instruction reordering around it. It does not make compound operations such as i++ atomic. Synchronized lets only one thread run the block at a time, and gives visibility as well. I use volatile for flags and locks for anything with several steps. | volatile 保证变量的修改对其他线程可见，并且会限制指令重排序。但它不保证 i++ 这类复合操作的原子性。synchronized 保证同一时刻只有一个线程执行代码块，同时也保证可见性。状态标志我用 volatile，多步操作就用锁。
  follow_ups:
    3: Is a volatile counter safe to increment from two threads? | 两个线程对 volatile 计数器自增安全吗？
    4: Why does double-checked locking need volatile? | 双重检查锁为什么需要 volatile？
- id: spring-transactions
  level: mid
  text: Why does Spring's @Transactional sometimes silently fail to work? | Spring 的 @Transactional 为什么有时会失效？
  scope: Assume default settings and one database that supports transactions. | 假设使用默认配置，只有一个支持事务的数据库。
  hints:
  - Ask who actually begins and commits the transaction. | 想想到底是谁在开启和提交事务。
  - Is the injected object really your own class? What if a call never passes through it? | 注入进来的对象真的是你写的那个类吗？如果调用没有经过它呢？
  essential:
  - Spring applies transactions through a proxy. | Spring 通过代理来实现事务。
  - A call from within the same class bypasses the proxy. | 同一个类内部的调用会绕过代理。
  further:
  - By default, checked exceptions do not cause a rollback. | 默认情况下受检异常不会触发回滚。
  - An exception that is caught and swallowed causes no rollback. | 异常被捕获且没有抛出时不会回滚。
  misconceptions:
    3: Every exception causes a rollback by default. | 默认情况下所有异常都会触发回滚。
  answer: Spring applies transactions through a proxy that begins before the method and commits or rolls back after it. A call from within the same class bypasses the proxy, so the annotation is ignored. By default, checked exceptions do not cause a rollback. An exception that is caught and swallowed causes no rollback either. | Spring 通过代理来实现事务，在方法前开启，方法后提交或回滚。同一个类内部的调用会绕过代理，注解就不生效。默认情况下受检异常不会触发回滚，需要配置 rollbackFor。异常被捕获且没有抛出时也不会回滚。
  follow_ups:
    2: What happens when one method calls an annotated method on this? | 用 this 调用带注解的方法会怎样？
    3: The method throws an IOException. Is the work rolled back? | 方法抛出 IOException，事务会回滚吗？
- id: jvm-memory-leak
  level: senior
  text: A Java service has frequent full GCs and finally runs out of memory. How do you investigate? | Java 服务频繁 Full GC，最后内存溢出，你怎么排查？
  scope: It is a heap error after days of running, and you can access the machine. | 是运行几天后出现的堆内存溢出，你可以登录机器。
  hints:
  - First tell a slow build-up from a sudden burst. | 先分清是慢慢积累的，还是突然暴涨的。
  - What shows memory over time, and what shows its contents at one moment? | 什么能看到内存随时间的变化？什么能看到某一刻内存里装了什么？
  essential:
  - Check in the GC logs whether the heap keeps growing after collection. | 查看 GC 日志，确认回收后的堆占用是否持续增长。
  - Analyse a heap dump to find the largest retained objects. | 分析堆转储，找出占用内存最多的对象。
  further:
  - Follow references to the GC roots to see what holds them. | 沿着到 GC Roots 的引用链找出是谁持有这些对象。
  - A larger heap only delays a leak. | 加大堆内存只能推迟泄漏的爆发。
  misconceptions:
    3: Java cannot leak memory because it has garbage collection. | Java 有垃圾回收，所以不会内存泄漏。
  answer: I check in the GC logs whether the heap keeps growing after each collection, which tells a leak from a burst. Then I analyse a heap dump to find the largest retained objects. I follow references to the GC roots to see what holds them, often an unbounded cache or a ThreadLocal. A larger heap only delays a leak, so I fix the holder. | 我先查看 GC 日志，确认回收后的堆占用是否持续增长，区分泄漏和突发流量。然后分析堆转储，找出占用内存最多的对象。再沿着到 GC Roots 的引用链找出是谁持有它们，常见的是无上限的缓存或 ThreadLocal。加大堆内存只能推迟泄漏的爆发，必须修掉根源。
  follow_ups:
    3: You see millions of one object. How do you find the responsible code? | 发现某种对象有几百万个，怎么定位到代码？
    4: Would doubling the heap solve it? | 把堆加大一倍能解决吗？
