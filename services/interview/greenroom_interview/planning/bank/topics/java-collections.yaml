provenance: model-written
name: Java collections | Java 集合
areas: [backend]
terms: [java, jdk, hashmap, arraylist, 集合框架]
needs_mention: true
questions:
- id: java-arraylist-linkedlist
  level: junior
  text: How do ArrayList and LinkedList differ? | ArrayList 和 LinkedList 有什么区别？
  scope: Compare how they are built and what common operations cost. | 比较一下底层结构和常见操作的开销。
  hints:
  - Picture how the elements sit in memory. | 想想元素在内存里是怎么摆放的。
  - How does each reach the five-thousandth element, or insert at the front? | 取第五千个元素，或者在头部插入，它们各要做什么？
  essential:
  - ArrayList is backed by an array, so access by index is fast. | ArrayList 底层是数组，按下标访问很快。
  - LinkedList is a doubly linked list that must be walked to reach an index. | LinkedList 是双向链表，按下标访问需要遍历。
  further:
  - Inserting in the middle of an ArrayList shifts the later elements. | 在 ArrayList 中间插入需要移动后面的元素。
  - LinkedList uses more memory per element for its pointers. | LinkedList 每个元素都要存指针，更占内存。
  misconceptions:
    2: LinkedList inserts at any index in constant time. | LinkedList 在任意下标处插入都是常数时间。
  answer: ArrayList is backed by an array, so access by index is fast. Inserting in the middle of an ArrayList shifts the later elements. LinkedList is a doubly linked list that must be walked to reach an index. LinkedList uses more memory per element for its pointers. In practice I nearly always pick ArrayList. | ArrayList 底层是数组，按下标访问很快。在 ArrayList 中间插入需要移动后面的元素。LinkedList 是双向链表，按下标访问需要遍历。LinkedList 每个元素都要存指针，更占内存。实际开发中我基本都用 ArrayList。
  follow_ups:
    3: What happens when you insert into the middle of an ArrayList? | 往 ArrayList 中间插入时会发生什么？
    4: Which takes more space for a million items? | 存一百万个元素，哪个更占空间？
- id: java-arraylist-growth
  level: junior
  text: How does an ArrayList grow? | ArrayList 是怎么扩容的？
  scope: I mean the standard implementation, from Java 8 on. | 指 JDK 8 及以后的标准实现。
  hints:
  - Remember that an array has a fixed length. | 别忘了数组的长度是固定的。
  - It is full and you add one more. Where does everything go, and how much room is left? | 已经满了再加一个，原来的元素去哪？又会留出多少空位？
  essential:
  - When it is full, it copies its elements into a larger array. | 容量满了就把元素复制到一个更大的数组里。
  - The new capacity is about one and a half times the old. | 新容量大约是原来的 1.5 倍。
  further:
  - By default, the first add allocates room for ten elements. | 默认在第一次添加元素时分配 10 个位置。
  - Setting the initial capacity avoids repeated copying. | 预先指定容量可以避免反复复制。
  misconceptions:
    2: An ArrayList grows by one slot on each add. | ArrayList 每添加一个元素就扩容一个位置。
  answer: It starts out empty. By default, the first add allocates room for ten elements. When it is full, it copies its elements into a larger array. The new capacity is about one and a half times the old. Setting the initial capacity avoids repeated copying. | 它一开始是空数组。默认在第一次添加元素时分配 10 个位置。容量满了就把元素复制到一个更大的数组里。新容量大约是原来的 1.5 倍。知道大概数量时我会提前设好。预先指定容量可以避免反复复制。
  follow_ups:
    3: How big is a brand new one? | 刚创建出来的时候有多大？
    4: You know that a million items are coming. What would you do? | 已知要放一百万个元素，你会怎么做？
- id: java-hashmap-resize
  level: mid
  text: What happens when a HashMap resizes? | HashMap 扩容的过程是怎样的？
  scope: I mean Java 8 or later, in a single thread. | 指 JDK 8 及以后的实现，不考虑并发。
  hints:
  - Start with what triggers it. | 先说说什么时候会触发。
  - The table goes from 16 to 32. Where can an entry from bucket 5 end up? | 数组从 16 变成 32，原来在 5 号桶的元素可能去哪？
  essential:
  - It resizes when its size exceeds the capacity times the load factor. | 元素个数超过容量乘以负载因子时触发扩容。
  - The table doubles in size. | 数组容量扩大为原来的两倍。
  further:
  - Each entry stays at its index or moves up by the old capacity. | 每个元素要么留在原位置，要么移到原位置加旧容量处。
  - One extra bit of the stored hash decides where an entry goes. | 元素去哪由已保存的哈希值中新参与运算的那一位决定。
  misconceptions:
    1: A HashMap resizes only when every bucket is occupied. | HashMap 只有在所有桶都被占满时才扩容。
  answer: It resizes when its size exceeds the capacity times the load factor. The table doubles in size. Then every bucket is split in two. Each entry stays at its index or moves up by the old capacity. One extra bit of the stored hash decides where an entry goes. | 元素个数超过容量乘以负载因子时触发扩容。数组容量扩大为原来的两倍。然后把每个桶一分为二。每个元素要么留在原位置，要么移到原位置加旧容量处。元素去哪由已保存的哈希值中新参与运算的那一位决定。
  follow_ups:
    3: Could an entry land anywhere in the new table? | 元素可能落到新数组的任意位置吗？
    4: Does it need to call hashCode again? | 需要重新调用 hashCode 吗？
- id: java-hashmap-power-of-two
  level: mid
  text: Why is a HashMap's capacity always a power of two? | HashMap 的容量为什么总是 2 的幂？
  scope: I mean the length of the internal table in Java 8 or later. | 指 JDK 8 及以后内部数组的长度。
  hints:
  - Think about how a hash becomes an index. | 想想哈希值是怎么变成下标的。
  - Write 15 in binary, and then 14. What do you notice? | 把 15 和 14 分别写成二进制，你发现了什么？
  essential:
  - The index can be computed with a bitwise AND instead of a modulo. | 这样可以用按位与代替取模来计算下标。
  - The capacity minus one is all ones in binary, so every bucket can be used. | 容量减一的二进制全是 1，每个桶都能被用到。
  further:
  - The hash's high bits are mixed into its low bits to reduce collisions. | 哈希值的高位会被混入低位，以减少冲突。
  - A requested capacity is rounded up to a power of two. | 指定的容量会被向上取整为 2 的幂。
  misconceptions:
    4: Asking for a capacity of 10 gives exactly 10 buckets. | 指定容量为 10，就正好有 10 个桶。
  answer: It is for speed. The index can be computed with a bitwise AND instead of a modulo. The capacity minus one is all ones in binary, so every bucket can be used. The hash's high bits are mixed into its low bits to reduce collisions. A requested capacity is rounded up to a power of two. | 主要是为了效率。这样可以用按位与代替取模来计算下标。容量减一的二进制全是 1，每个桶都能被用到。因为只用到了低位，还要做一次扰动。哈希值的高位会被混入低位，以减少冲突。指定的容量会被向上取整为 2 的幂。
  follow_ups:
    3: What if many hashes differ only in their upper bits? | 如果很多哈希值只有高位不同，怎么办？
    4: What happens if you pass 10 to the constructor? | 构造时传入 10 会怎样？
- id: java-hashmap-treeify
  level: mid
  text: Why does HashMap turn some buckets into red-black trees? | HashMap 为什么要把链表转成红黑树？
  scope: I mean Java 8 or later. Say when it happens, but skip the rotations. | 指 JDK 8 及以后，说说什么时候转，不用讲旋转细节。
  hints:
  - Think about the worst case. | 想想最坏的情况。
  - A thousand keys land in one bucket. What does a lookup cost? | 一千个键落在同一个桶里，查一次要多久？
  essential:
  - A tree cuts lookup in a crowded bucket from linear to logarithmic time. | 红黑树把冲突严重的桶的查找从线性时间降到对数时间。
  - A bucket becomes a tree when its list grows past about eight entries. | 链表长度超过 8 左右时会转成红黑树。
  further:
  - With fewer than 64 buckets, the table resizes instead. | 数组长度小于 64 时会先扩容而不是转树。
  - Tree nodes take more memory, so short buckets stay as lists. | 树节点更占内存，所以元素少时仍用链表。
  misconceptions:
    2: A bucket becomes a tree at the first collision. | 只要发生一次哈希冲突就会转成红黑树。
  answer: It guards against heavy collisions. A tree cuts lookup in a crowded bucket from linear to logarithmic time. A bucket becomes a tree when its list grows past about eight entries. With fewer than 64 buckets, the table resizes instead. Tree nodes take more memory, so short buckets stay as lists. | 这是为了应对严重的哈希冲突。红黑树把冲突严重的桶的查找从线性时间降到对数时间。链表长度超过 8 左右时会转成红黑树。还有一个前提。数组长度小于 64 时会先扩容而不是转树。树节点更占内存，所以元素少时仍用链表。
  follow_ups:
    3: Is the length of the list the only condition? | 链表长度是唯一的条件吗？
    4: Why not use trees from the start? | 为什么不一开始就用红黑树？
- id: java-hashmap-races
  level: mid
  text: What can go wrong when several threads write to one HashMap? | 多个线程同时写一个 HashMap，会出什么问题？
  scope: There is no locking. You may compare Java 7 with Java 8. | 假设没有加锁，可以对比 JDK 7 和 JDK 8。
  hints:
  - Think about the steps inside put. | 想想 put 内部有哪几步。
  - Two threads both see the same bucket empty. And what if both start resizing? | 两个线程都看到同一个桶是空的，会怎样？如果同时扩容呢？
  essential:
  - Concurrent puts can overwrite each other and lose entries. | 并发写入可能互相覆盖，导致数据丢失。
  further:
  - In Java 7, a concurrent resize could form a cycle and loop forever. | JDK 7 并发扩容可能形成环形链表，导致死循环。
  - The size count can become wrong. | 元素个数的统计可能不准确。
  - A shared map should be a ConcurrentHashMap. | 多线程共享时应该使用 ConcurrentHashMap。
  misconceptions:
    1: Java 8 made HashMap safe for concurrent writes. | JDK 8 之后 HashMap 并发写入已经是安全的了。
  answer: Concurrent puts can overwrite each other and lose entries. Both threads see an empty bucket and both write to it. The size count can become wrong. In Java 7, a concurrent resize could form a cycle and loop forever. Java 8 changed the resize, but it is still unsafe. A shared map should be a ConcurrentHashMap. | 并发写入可能互相覆盖，导致数据丢失。比如两个线程都看到桶是空的，就都往里写。元素个数的统计可能不准确。JDK 7 并发扩容可能形成环形链表，导致死循环。JDK 8 改了扩容方式，但仍然不安全。多线程共享时应该使用 ConcurrentHashMap。
  follow_ups:
    2: Why could older versions pin a CPU at 100%? | 为什么老版本里它可能把 CPU 跑满？
    4: What would you use instead? | 那你会换成什么？
- id: java-fail-fast
  level: junior
  text: Why can removing from an ArrayList inside a for-each loop throw an exception? | 在 for-each 里删除 ArrayList 的元素，为什么可能抛异常？
  scope: There is one thread, and it calls the list's own remove method. | 只有一个线程，调用的是列表自己的 remove 方法。
  hints:
  - Think about what a for-each loop compiles to. | 想想 for-each 编译之后是什么。
  - Something is keeping your place in the list. How could it notice a change behind its back? | 有个对象在记录遍历的位置，它怎么发现列表被别人改了？
  essential:
  - The iterator detects that the list's modification count has changed. | 迭代器会发现列表的修改次数和预期不一致。
  - Use the iterator's remove method or removeIf instead. | 应该改用迭代器的 remove 方法或者 removeIf。
  further:
  - A for-each loop over a list uses an iterator underneath. | for-each 遍历列表时，底层用的是迭代器。
  - The iterator fails fast with ConcurrentModificationException. | 迭代器会快速失败，抛出并发修改异常。
  misconceptions:
    4: ConcurrentModificationException can only happen with several threads. | 并发修改异常只会在多线程下出现。
  answer: A for-each loop over a list uses an iterator underneath. Removing through the list happens behind its back. The iterator detects that the list's modification count has changed. The iterator fails fast with ConcurrentModificationException. Use the iterator's remove method or removeIf instead. | for-each 遍历列表时，底层用的是迭代器。直接调用列表的删除方法就绕过了它。迭代器会发现列表的修改次数和预期不一致。迭代器会快速失败，抛出并发修改异常。应该改用迭代器的 remove 方法或者 removeIf。
  follow_ups:
    2: How would you remove the items safely? | 那怎样删除才是安全的？
    4: Which exception is it, and why throw at all? | 抛的是什么异常？为什么要抛？
- id: java-map-choice
  level: junior
  text: How do you choose between HashMap, LinkedHashMap and TreeMap? | HashMap、LinkedHashMap 和 TreeMap 怎么选？
  scope: Assume a single thread. | 不考虑多线程。
  hints:
  - Think about what you see when you iterate. | 想想遍历时会看到什么。
  - Put in the keys 30, 10 and 20. What can you count on when printing each map? | 依次放入 30、10、20，打印三种 Map 时各有什么保证？
  essential:
  - HashMap guarantees no iteration order. | HashMap 不保证遍历顺序。
  - LinkedHashMap keeps insertion order by default. | LinkedHashMap 默认保持插入顺序。
  - TreeMap keeps its keys sorted. | TreeMap 按键排序。
  further:
  - TreeMap is a red-black tree, so its operations take logarithmic time. | TreeMap 底层是红黑树，操作是对数时间。
  misconceptions:
    1: HashMap iterates in the order of insertion. | HashMap 会按插入的顺序遍历。
  answer: I choose by the order that I need. HashMap guarantees no iteration order. It is my default because lookups are fast. LinkedHashMap keeps insertion order by default. TreeMap keeps its keys sorted. That helps with range queries. TreeMap is a red-black tree, so its operations take logarithmic time. | 我主要看对顺序有没有要求。HashMap 不保证遍历顺序。它查找快，是我的默认选择。LinkedHashMap 默认保持插入顺序。TreeMap 按键排序。适合做范围查询。TreeMap 底层是红黑树，操作是对数时间。
  follow_ups:
    3: Which would you use to find all keys between two dates? | 要查两个日期之间的所有键，你用哪个？为什么？
    4: What do you pay for TreeMap's behaviour? | TreeMap 为此付出了什么代价？
- id: java-hashset
  level: junior
  text: How does a HashSet keep out duplicates? | HashSet 是怎么保证元素不重复的？
  scope: I mean the standard implementation, holding objects of your own class. | 指标准实现，里面放的是你自己定义的对象。
  hints:
  - It borrows another collection to do the work. | 它其实借用了另一种集合。
  - Which other collection already refuses to hold the same thing twice? | 还有哪种集合，本来就不允许同一个东西出现两次？
  essential:
  - A HashSet stores its elements as the keys of a HashMap. | HashSet 把元素作为 HashMap 的键来存储。
  - It finds duplicates by comparing hash codes and then calling equals. | 它先比较哈希值，再调用 equals 判断是否重复。
  further:
  - Adding a duplicate returns false and leaves the set unchanged. | 添加重复元素会返回 false，集合保持不变。
  - Changing an element's hashed fields can make it impossible to find. | 修改元素中参与哈希计算的字段，可能导致再也找不到它。
  misconceptions:
    2: A HashSet compares a new element with every existing one. | HashSet 会把新元素和已有的每个元素逐一比较。
  answer: A HashSet stores its elements as the keys of a HashMap. It finds duplicates by comparing hash codes and then calling equals. Adding a duplicate returns false and leaves the set unchanged. There is one trap. Changing an element's hashed fields can make it impossible to find. | HashSet 把元素作为 HashMap 的键来存储。它先比较哈希值，再调用 equals 判断是否重复。添加重复元素会返回 false，集合保持不变。这里有个坑要注意。修改元素中参与哈希计算的字段，可能导致再也找不到它。
  follow_ups:
    3: What does add do when the element is already there? | 元素已经存在时，add 会怎样？
    4: Is it safe to edit an object after adding it? | 对象放进去之后还能随便修改吗？
- id: java-lru-cache
  level: mid
  text: How would you implement an LRU cache in Java? | 用 Java 实现一个 LRU 缓存，你会怎么做？
  scope: It has a fixed capacity, and get and put should take constant time. Just talk it through. | 容量固定，读写都要求常数时间，讲思路就行。
  hints:
  - One data structure may not be enough. | 一种数据结构可能不够。
  - You must find any key quickly, and also know who has been idle longest. What is good at each? | 既要快速找到某个键，又要知道谁最久没用，各用什么结构合适？
  essential:
  - Combine a hash map with a doubly linked list. | 把哈希表和双向链表结合起来。
  - Each access moves the entry to the most recent end of the list. | 每次访问都把节点移到链表最新的一端。
  further:
  - When the cache is full, evict the least recently used entry. | 容量满了就淘汰最久没有使用的节点。
  - LinkedHashMap in access order with removeEldestEntry does this already. | LinkedHashMap 开启访问顺序并重写 removeEldestEntry 就能实现。
  misconceptions:
    2: Reading an entry does not change its place in an LRU cache. | 在 LRU 缓存里，读取不会改变元素的位置。
  answer: Combine a hash map with a doubly linked list. The map finds a node and the list keeps the order. Each access moves the entry to the most recent end of the list. When the cache is full, evict the least recently used entry. LinkedHashMap in access order with removeEldestEntry does this already. | 把哈希表和双向链表结合起来。哈希表负责查找，链表负责记录顺序。每次访问都把节点移到链表最新的一端。容量满了就淘汰最久没有使用的节点。LinkedHashMap 开启访问顺序并重写 removeEldestEntry 就能实现。
  follow_ups:
    2: What has to happen on a get? | 执行 get 时还需要做什么？
    4: Is there anything in the JDK that you could build on? | JDK 里有没有现成的类可以用？
- id: java-stream-laziness
  level: mid
  text: When does the work in a Java Stream pipeline actually run? | Java Stream 里的那些操作，到底是什么时候执行的？
  scope: Take a sequential stream with filter, map and findFirst. | 以一个带 filter、map 和 findFirst 的串行流为例。
  hints:
  - Stream methods come in two kinds. | Stream 的方法分成两类。
  - Put a print inside filter and leave off the last call. What gets printed? | 在 filter 里加一句打印，再去掉最后那个调用，会打印出什么？
  essential:
  - Intermediate operations such as filter and map are lazy. | filter、map 这类中间操作是惰性的。
  - The pipeline runs only when a terminal operation is called. | 只有调用终止操作时，整条流水线才会执行。
  further:
  - Short-circuiting operations can stop before reading every element. | 短路操作不必处理完所有元素就能结束。
  - A stream can be consumed only once. | 一个流只能被消费一次。
  misconceptions:
    1: Each filter or map call immediately builds a new collection. | 每调用一次 filter 或 map 都会立刻生成一个新集合。
  answer: Intermediate operations such as filter and map are lazy. They only describe the work. The pipeline runs only when a terminal operation is called. Elements then pass through one at a time. Short-circuiting operations can stop before reading every element. A stream can be consumed only once. | filter、map 这类中间操作是惰性的。它们只是描述要做什么。只有调用终止操作时，整条流水线才会执行。这时元素才一个个地流过去。短路操作不必处理完所有元素就能结束。一个流只能被消费一次。
  follow_ups:
    3: The first of a million items matches. How many get examined? | 一百万个元素里第一个就符合条件，一共会检查多少个？
    4: Can you keep the stream and run it again? | 这个流能留着再执行一遍吗？
