provenance: model-written
name: Java basics | Java 基础
areas: [backend]
terms: [java, jdk, j2ee, javaee, java基础, java 基础]
needs_mention: true
questions:
- id: java-equals
  level: junior
  text: What is the difference between == and equals in Java? | Java 里 == 和 equals 有什么区别？
  scope: Cover both primitives and objects, in everyday code. | 基本类型和对象都说说，讲日常用法就行。
  hints:
  - Think about what a variable actually holds. | 想想变量里存的到底是什么。
  - You create two strings with new and the same letters. What does each comparison say? | 用 new 创建两个内容一样的字符串，两种比较各是什么结果？
  essential:
  - For objects, == checks whether two references point to the same object. | 对于对象，== 比较的是两个引用是否指向同一个对象。
  - A class can override equals to compare contents. | 类可以重写 equals 来比较内容。
  further:
  - For primitives, == compares the values. | 对于基本类型，== 比较的是值。
  - The default equals in Object compares identity. | Object 默认的 equals 比较的是两者是否为同一个对象。
  misconceptions:
    4: Equals compares contents for every class automatically. | 任何类的 equals 都会自动比较内容。
  answer: It depends on the type. For primitives, == compares the values. For objects, == checks whether two references point to the same object. The default equals in Object compares identity. A class can override equals to compare contents. String does that, so I always compare strings with equals. | 这要看类型。对于基本类型，== 比较的是值。对于对象，== 比较的是两个引用是否指向同一个对象。Object 默认的 equals 比较的是两者是否为同一个对象。类可以重写 equals 来比较内容。String 就重写了，所以比较字符串我都用 equals。
  follow_ups:
    3: What about two int variables? | 如果是两个 int 变量呢？
    4: What happens if your class never defines equals? | 如果你的类没有写 equals，调用它会怎样？
- id: java-hashcode
  level: junior
  text: Why must you override hashCode when you override equals? | 为什么重写 equals 就必须重写 hashCode？
  scope: Think of a class of your own, such as a user identified by an id. | 以你自己写的类为例，比如用 id 来区分的用户类。
  hints:
  - Think about who calls hashCode. | 想想是谁在调用 hashCode。
  - You add two users with the same id to a HashSet. How does it look for a duplicate? | 往 HashSet 里放两个 id 相同的用户，它是怎么查重的？
  essential:
  - Equal objects must have the same hash code. | 相等的对象必须有相同的哈希值。
  - Hash collections pick a bucket by hash code before calling equals. | 哈希集合先按哈希值定位桶，再调用 equals。
  further:
  - Without the override, a HashSet can hold two equal objects. | 不重写的话，HashSet 里可能存入两个相等的对象。
  - Different objects may share a hash code. | 不同的对象也可能有相同的哈希值。
  misconceptions:
    4: Two objects with the same hash code are always equal. | 哈希值相同的两个对象一定相等。
  answer: It is part of the contract. Equal objects must have the same hash code. Hash collections pick a bucket by hash code before calling equals. Without the override, a HashSet can hold two equal objects. The reverse is not required. Different objects may share a hash code. | 这是两个方法之间的约定。相等的对象必须有相同的哈希值。哈希集合先按哈希值定位桶，再调用 equals。不重写的话，HashSet 里可能存入两个相等的对象。反过来则不要求。不同的对象也可能有相同的哈希值。
  follow_ups:
    3: What bug would you actually see if you forgot? | 如果忘了重写，实际会出现什么问题？
    4: Does the rule also hold the other way round? | 这条规则反过来成立吗？
- id: java-string-immutable
  level: junior
  text: Why is String immutable in Java? | Java 的 String 为什么要设计成不可变的？
  scope: I am asking about the benefits of that design. | 主要说说这样设计有什么好处。
  hints:
  - Think about how many places can hold the same string. | 想想同一个字符串会被多少地方引用。
  - What would break if someone changed a string that was already a map key? | 如果一个字符串已经是 Map 的键，又被人改了，会出什么问题？
  essential:
  - Immutability lets strings be shared safely in the string pool. | 不可变让字符串可以在常量池中安全地共享。
  - Immutable strings are thread-safe. | 不可变的字符串天然是线程安全的。
  further:
  - A string's hash code can be cached, which suits map keys. | 字符串的哈希值可以缓存，适合做 Map 的键。
  - Methods such as replace return a new string instead of changing the original. | replace 等方法返回新字符串，不会修改原字符串。
  misconceptions:
    4: Calling replace changes the original string in place. | 调用 replace 会直接修改原来的字符串。
  answer: Mostly because strings are passed around everywhere. Immutability lets strings be shared safely in the string pool. Immutable strings are thread-safe. A string's hash code can be cached, which suits map keys. So nothing ever edits one. Methods such as replace return a new string instead of changing the original. | 主要是因为字符串到处都在传递。不可变让字符串可以在常量池中安全地共享。不可变的字符串天然是线程安全的。字符串的哈希值可以缓存，适合做 Map 的键。所以没有哪个操作会改动它。replace 等方法返回新字符串，不会修改原字符串。
  follow_ups:
    3: Why do strings work so well in a HashMap? | 为什么字符串特别适合用在 HashMap 里？
    4: What happens when you call replace on one? | 对字符串调用 replace 时发生了什么？
- id: java-string-builder
  level: junior
  text: When would you use StringBuilder or StringBuffer instead of String? | 什么时候该用 StringBuilder 或 StringBuffer，而不是 String？
  scope: Think of building a piece of text from many parts. | 以把很多片段拼成一段文本为例。
  hints:
  - Think about what the plus sign does to memory. | 想想用加号拼接时，内存里发生了什么。
  - You join ten thousand pieces in a loop. How many objects does each approach make? | 在循环里拼接一万次，各种写法分别会产生多少对象？
  essential:
  - Concatenating strings in a loop creates many temporary objects. | 在循环里拼接 String 会产生大量临时对象。
  - StringBuilder appends to one mutable buffer. | StringBuilder 在同一个可变的缓冲区上追加内容。
  further:
  - StringBuffer is thread-safe because its methods are synchronized. | StringBuffer 的方法加了同步锁，是线程安全的。
  - StringBuilder has no locking, so it is preferred within one thread. | StringBuilder 不加锁，单线程下优先使用。
  misconceptions:
    4: StringBuilder is thread-safe. | StringBuilder 是线程安全的。
  answer: I use them when I build text step by step. Concatenating strings in a loop creates many temporary objects. StringBuilder appends to one mutable buffer. StringBuffer is thread-safe because its methods are synchronized. I rarely need that. StringBuilder has no locking, so it is preferred within one thread. | 需要一步步拼文本时我会用它们。在循环里拼接 String 会产生大量临时对象。StringBuilder 在同一个可变的缓冲区上追加内容。StringBuffer 的方法加了同步锁，是线程安全的。不过这种需求很少。StringBuilder 不加锁，单线程下优先使用。
  follow_ups:
    3: What if several threads append to the same one? | 如果多个线程往同一个对象里追加呢？
    4: Which would you pick for a local variable, and why? | 方法里的局部变量你会选哪个？为什么？
- id: java-interface-abstract
  level: junior
  text: How do you choose between an interface and an abstract class? | 接口和抽象类有什么区别？你怎么选？
  scope: Assume Java 8 or later. | 按 JDK 8 及以后的版本来说。
  hints:
  - Think about what each may contain and how many you can have. | 想想它们各自能包含什么，一个类又能用几个。
  - Compare being able to fly with being a bird. Which is which? | 会飞和是一只鸟，分别适合用哪个来表达？
  essential:
  - A class can implement many interfaces but extend only one class. | 一个类可以实现多个接口，但只能继承一个类。
  - An abstract class can have instance fields and constructors. | 抽象类可以有实例字段和构造方法。
  further:
  - An interface describes a capability that unrelated classes can offer. | 接口描述的是一种能力，互不相关的类都可以实现。
  - Interfaces can have default methods since Java 8. | 从 JDK 8 起，接口可以有默认方法。
  misconceptions:
    4: An interface can never contain a method body. | 接口里永远不能有方法实现。
  answer: I usually start with an interface. An interface describes a capability that unrelated classes can offer. A class can implement many interfaces but extend only one class. Interfaces can have default methods since Java 8. When subclasses share state, I use an abstract class. An abstract class can have instance fields and constructors. | 我一般先考虑接口。接口描述的是一种能力，互不相关的类都可以实现。一个类可以实现多个接口，但只能继承一个类。从 JDK 8 起，接口可以有默认方法。子类需要共用状态时我才用抽象类。抽象类可以有实例字段和构造方法。
  follow_ups:
    2: Where would you put state that the subclasses share? | 子类共有的状态你会放在哪里？
    4: Can you add a method to an interface without breaking its implementers? | 能不能给接口加方法，又不影响已有的实现类？
- id: java-overload-override
  level: junior
  text: How does overloading differ from overriding? | 重载和重写有什么区别？
  scope: I mean methods in Java. A small example is welcome. | 指 Java 里的方法，可以举个小例子。
  hints:
  - Look at the signatures and at where the methods are declared. | 看看方法签名，再看看方法定义在哪个类里。
  - A variable of type Animal holds a Dog. Who decides which method runs, and when? | Animal 类型的变量指向一个 Dog，调用哪个方法由谁决定？什么时候决定？
  essential:
  - Overloaded methods share a name but have different parameters. | 重载是方法名相同、参数列表不同。
  - Overriding means a subclass replaces an inherited method with the same signature. | 重写是子类用相同的签名重新实现父类的方法。
  further:
  - The overload is chosen at compile time. | 调用哪个重载方法在编译期确定。
  - The override is chosen at run time by the object's actual class. | 调用哪个重写方法在运行时由对象的实际类型决定。
  misconceptions:
    1: Changing only the return type makes a valid overload. | 只改返回值类型也能构成重载。
  answer: Overloaded methods share a name but have different parameters. The overload is chosen at compile time. Overriding means a subclass replaces an inherited method with the same signature. The override is chosen at run time by the object's actual class. That is what gives us polymorphism. | 重载是方法名相同、参数列表不同。调用哪个重载方法在编译期确定。重写是子类用相同的签名重新实现父类的方法。调用哪个重写方法在运行时由对象的实际类型决定。多态就是这样实现的。
  follow_ups:
    3: When is it settled which overload a call uses? | 一次调用用哪个重载版本，是什么时候定下来的？
    4: How does this relate to polymorphism? | 这和多态有什么关系？
- id: java-boxing
  level: junior
  text: Why can == give surprising results on two Integer values? | 两个 Integer 用 == 比较，为什么有时相等、有时不相等？
  scope: Say both are assigned 100, and then both 1000, with default settings. | 比如两个都赋值 100，再都赋值 1000，使用默认配置。
  hints:
  - Think about how a number becomes an object. | 想想一个数字是怎么变成对象的。
  - Does that conversion make a new object every time? | 这个转换每次都会创建新对象吗？
  essential:
  - Integer caches the values from -128 to 127 by default. | Integer 默认缓存了 -128 到 127 的对象。
  - On two Integer objects, == compares references. | 两个 Integer 对象用 == 比较的是引用。
  further:
  - Autoboxing calls Integer.valueOf, which uses the cache. | 自动装箱调用的是 Integer.valueOf，会用到缓存。
  - Wrapper values should be compared with equals. | 包装类型的值应该用 equals 比较。
  misconceptions:
    2: Two Integer objects are always unboxed before == compares them. | 两个 Integer 用 == 比较时总会先自动拆箱。
  answer: On two Integer objects, == compares references. Autoboxing calls Integer.valueOf, which uses the cache. Integer caches the values from -128 to 127 by default. So two hundreds are the same object, while two thousands are separate objects. Wrapper values should be compared with equals. | 两个 Integer 对象用 == 比较的是引用。自动装箱调用的是 Integer.valueOf，会用到缓存。Integer 默认缓存了 -128 到 127 的对象。所以两个 100 是同一个对象，两个 1000 却是不同的对象。包装类型的值应该用 equals 比较。
  follow_ups:
    3: What does the compiler turn that assignment into? | 编译器会把这句赋值变成什么？
    4: How would you write the comparison safely? | 这个比较怎么写才可靠？
- id: java-exceptions
  level: junior
  text: How do checked and unchecked exceptions differ? | 受检异常和非受检异常有什么区别？
  scope: I mean Java's exception hierarchy, with an example of each. | 指 Java 的异常体系，各举一个例子。
  hints:
  - Think about what the compiler says. | 想想编译器对它们的态度。
  - Compare opening a missing file with calling a method on null. | 比较一下打开不存在的文件，和在 null 上调用方法。
  essential:
  - Checked exceptions must be caught or declared. | 受检异常必须捕获或者声明抛出。
  - RuntimeException and its subclasses are unchecked. | RuntimeException 及其子类是非受检异常。
  further:
  - Unchecked exceptions usually signal programming mistakes. | 非受检异常通常表示程序本身有错误。
  - An Error signals a serious problem that applications normally should not catch. | Error 表示严重问题，应用程序一般不应该捕获。
  misconceptions:
    1: Checked exceptions are thrown while the code is being compiled. | 受检异常是在编译的过程中抛出来的。
  answer: The difference is what the compiler enforces. Checked exceptions must be caught or declared. IOException is one. RuntimeException and its subclasses are unchecked. Unchecked exceptions usually signal programming mistakes. A null pointer is the classic case. An Error signals a serious problem that applications normally should not catch. | 区别在于编译器是否强制处理。受检异常必须捕获或者声明抛出。比如 IOException。RuntimeException 及其子类是非受检异常。非受检异常通常表示程序本身有错误。最典型的就是空指针。Error 表示严重问题，应用程序一般不应该捕获。
  follow_ups:
    3: What does a NullPointerException usually tell you? | 出现空指针异常通常说明什么？
    4: Where does OutOfMemoryError fit in? | OutOfMemoryError 属于哪一类？该怎么对待？
- id: java-pass-by-value
  level: junior
  text: Does Java pass arguments by value or by reference? | Java 是值传递还是引用传递？
  scope: Cover both primitives and objects passed to a method. | 基本类型和对象作为参数的情况都说说。
  hints:
  - Ask what exactly the method receives. | 想想方法拿到的究竟是什么。
  - Could you write a method that swaps the caller's two object variables? | 你能写一个方法，交换调用方的两个对象变量吗？
  essential:
  - Java always passes arguments by value. | Java 只有值传递。
  - For an object, the method receives a copy of the reference. | 传对象时，方法拿到的是引用的副本。
  further:
  - Changes to the object's fields are visible to the caller. | 在方法里修改对象的字段，调用方能看到。
  - Reassigning the parameter does not affect the caller's variable. | 给形参重新赋值不会影响调用方的变量。
  misconceptions:
    1: Java passes objects by reference. | Java 传对象时是引用传递。
  answer: Java always passes arguments by value. A primitive is simply copied. For an object, the method receives a copy of the reference. Both references point at the same object. Changes to the object's fields are visible to the caller. Reassigning the parameter does not affect the caller's variable. | Java 只有值传递。基本类型就是复制一份值。传对象时，方法拿到的是引用的副本。两个引用指向同一个对象。在方法里修改对象的字段，调用方能看到。给形参重新赋值不会影响调用方的变量。
  follow_ups:
    3: The method calls a setter on its argument. What does the caller see? | 方法里调用了参数的 setter，调用方会看到什么？
    4: And if the method assigns a new object to the parameter? | 如果方法里给参数赋了一个新对象呢？
- id: java-final
  level: junior
  text: What does the final keyword do in Java? | Java 的 final 关键字有什么作用？
  scope: Cover the different places where it can be written. | 把它能修饰的几种情况都说一下。
  hints:
  - It can go in three kinds of place. | 它可以用在三种地方。
  - Put it on a class, a method and a variable. What does the compiler forbid each time? | 分别加在类、方法和变量上，编译器各会禁止什么？
  essential:
  - A final variable can be assigned only once. | final 变量只能赋值一次。
  - A final class cannot be extended. | final 类不能被继承。
  further:
  - A final method cannot be overridden. | final 方法不能被重写。
  - The object behind a final reference can still change. | final 引用指向的对象，内容仍然可以修改。
  misconceptions:
    4: Declaring a list final stops anyone from adding to it. | 把 List 声明为 final 之后就不能再添加元素。
  answer: It depends on where you put it. A final class cannot be extended. String is an example. A final method cannot be overridden. A final variable can be assigned only once. That only fixes the reference, though. The object behind a final reference can still change. | 要看它修饰什么。final 类不能被继承。比如 String。final 方法不能被重写。final 变量只能赋值一次。不过固定的只是引用。final 引用指向的对象，内容仍然可以修改。
  follow_ups:
    3: What does it mean on a method? | 加在方法上是什么意思？
    4: Can you add to a list that is declared final? | 声明为 final 的 List 还能添加元素吗？
- id: java-type-erasure
  level: mid
  text: What is type erasure in Java generics? | 什么是 Java 泛型的类型擦除？
  scope: Explain the idea and what it means for everyday code. | 讲清概念，以及它对日常写代码的影响。
  hints:
  - Compare what the compiler knows with what the running program knows. | 比较一下编译器知道什么，运行时又知道什么。
  - Call getClass on a list of strings and a list of integers. What do you get? | 对字符串列表和整数列表分别调用 getClass，结果是什么？
  essential:
  - Generic types are checked at compile time and then erased. | 泛型只在编译期检查，之后会被擦除。
  - A type parameter is replaced by its bound or by Object. | 类型参数会被替换成它的上界或 Object。
  further:
  - The compiler inserts casts where values are read. | 编译器会在取值的地方插入强制类型转换。
  - Erasure keeps generic code compatible with older code. | 类型擦除是为了兼容没有泛型的旧代码。
  misconceptions:
    1: The JVM creates a separate class for each type argument. | JVM 会为每种类型参数生成一个单独的类。
  answer: Generic types are checked at compile time and then erased. A type parameter is replaced by its bound or by Object. The compiler inserts casts where values are read. So every ArrayList has the same class at run time, and I cannot write new T. Erasure keeps generic code compatible with older code. | 泛型只在编译期检查，之后会被擦除。类型参数会被替换成它的上界或 Object。编译器会在取值的地方插入强制类型转换。所以运行时各种 ArrayList 都是同一个类，也不能直接 new T。类型擦除是为了兼容没有泛型的旧代码。
  follow_ups:
    3: Then why does get give you a String without any extra code? | 那为什么调用 get 能直接拿到 String？
    4: Why was it designed that way? | 当初为什么要这样设计？
- id: java-reflection
  level: mid
  text: What is reflection in Java good for? | Java 的反射是什么？有什么用？
  scope: Give a real use and mention the drawbacks. | 举一个实际用途，也说说缺点。
  hints:
  - Think about code that works with classes it has never seen. | 想想那些要处理自己从没见过的类的代码。
  - How can a JSON library fill in an object of your own class? | JSON 库是怎么给你自己写的类赋值的？
  essential:
  - Reflection inspects a class's fields and methods at run time. | 反射可以在运行时获取类的字段和方法。
  - Frameworks use reflection to create objects and call methods dynamically. | 框架用反射动态地创建对象、调用方法。
  further:
  - Reflective calls are usually slower than direct calls. | 反射调用通常比直接调用慢。
  - Reflection can break encapsulation by reaching private members. | 反射能访问私有成员，会破坏封装。
  misconceptions:
    4: Reflection can only ever reach public members. | 反射只能访问 public 成员。
  answer: Reflection inspects a class's fields and methods at run time. Frameworks use reflection to create objects and call methods dynamically. Dependency injection and JSON mapping both rely on it. I avoid it in business code. Reflective calls are usually slower than direct calls. Reflection can break encapsulation by reaching private members. | 反射可以在运行时获取类的字段和方法。框架用反射动态地创建对象、调用方法。依赖注入和 JSON 转换都靠它。业务代码里我尽量不用。反射调用通常比直接调用慢。反射能访问私有成员，会破坏封装。
  follow_ups:
    3: Would you use it in a hot loop? | 你会在高频执行的循环里用它吗？
    4: What risk does it bring to a class's design? | 它会给类的设计带来什么风险？
- id: java-deep-copy
  level: junior
  text: What is the difference between a shallow copy and a deep copy in Java? | Java 里浅拷贝和深拷贝有什么区别？
  scope: Take a user object that holds an address object. | 以一个带有地址对象的用户对象为例。
  hints:
  - Look at the fields that are not primitives. | 关注那些不是基本类型的字段。
  - You copy the user and change the copy's city. What happens to the original? | 复制用户之后修改副本的城市，原对象会怎样？
  essential:
  - A shallow copy shares the nested objects with the original. | 浅拷贝和原对象共享内部引用的对象。
  - A deep copy also copies the nested objects. | 深拷贝会把内部引用的对象也复制一份。
  further:
  - Object.clone makes a shallow copy by default. | Object 的 clone 默认是浅拷贝。
  - A deep copy can be made with copy constructors or serialisation. | 深拷贝可以用拷贝构造方法或序列化来实现。
  misconceptions:
    3: The default clone method makes a deep copy. | 默认的 clone 方法就是深拷贝。
  answer: A shallow copy shares the nested objects with the original. Changing the copy's address changes the original's too. A deep copy also copies the nested objects. Object.clone makes a shallow copy by default. A deep copy can be made with copy constructors or serialisation. | 浅拷贝和原对象共享内部引用的对象。改了副本的地址，原对象也跟着变。深拷贝会把内部引用的对象也复制一份。Object 的 clone 默认是浅拷贝。深拷贝可以用拷贝构造方法或序列化来实现。
  follow_ups:
    3: Which kind does the built-in clone give you? | 自带的 clone 得到的是哪一种？
    4: How would you get a fully independent copy? | 怎样得到一个完全独立的副本？
- id: java-bigdecimal
  level: junior
  text: Why should you not use double for money in Java? | Java 里为什么不能用 double 来算金额？
  scope: Think of prices and totals in an order system, and say what you would use. | 以订单系统里的价格计算为例，也说说你会用什么。
  hints:
  - Think about how fractions are stored. | 想想小数在计算机里是怎么存的。
  - What does 0.1 plus 0.2 print, and why? | 0.1 加 0.2 打印出来是多少？为什么？
  essential:
  - Binary floating point cannot represent most decimal fractions exactly. | 二进制浮点数无法精确表示大多数十进制小数。
  - Money should use BigDecimal or an integer number of cents. | 金额应该用 BigDecimal，或者用以分为单位的整数。
  further:
  - A BigDecimal should be constructed from a string rather than a double. | BigDecimal 应该用字符串而不是 double 来构造。
  - Division that may not be exact needs a scale and a rounding mode. | 可能除不尽时要指定小数位数和舍入方式。
  misconceptions:
    3: Passing the double 0.1 to the BigDecimal constructor gives exactly 0.1. | 把 double 类型的 0.1 传给 BigDecimal 的构造方法，得到的就是精确的 0.1。
  answer: Binary floating point cannot represent most decimal fractions exactly. The tiny errors build up until totals no longer match. Money should use BigDecimal or an integer number of cents. A BigDecimal should be constructed from a string rather than a double. Division that may not be exact needs a scale and a rounding mode. | 二进制浮点数无法精确表示大多数十进制小数。误差累积起来，账就对不上了。金额应该用 BigDecimal，或者用以分为单位的整数。BigDecimal 应该用字符串而不是 double 来构造。可能除不尽时要指定小数位数和舍入方式。
  follow_ups:
    3: How would you create an amount of exactly 0.1? | 你会怎么创建一个正好是 0.1 的金额？
    4: What do you watch for when splitting ten into three? | 把十块钱分成三份时要注意什么？
