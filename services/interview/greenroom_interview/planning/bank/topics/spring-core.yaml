provenance: model-written
name: Spring core | Spring 核心原理
areas: [backend]
terms: [java, spring boot, springboot, spring framework, spring mvc, springmvc, spring框架, spring 框架, ssm]
needs_mention: true
questions:
- id: spring-ioc
  level: junior
  text: What does inversion of control mean in Spring? | 说说你对 Spring IoC 的理解。
  scope: Explain the idea and why it helps. No source code is needed. | 讲清概念和好处就行，不用讲源码。
  hints:
  - Ask what is being controlled, and by whom. | 想想控制的是什么，原来由谁控制。
  - An order service needs a payment client. How does it get one with Spring, and without? | 订单服务需要一个支付客户端，用和不用 Spring 各是怎么拿到的？
  essential:
  - The container creates and manages objects instead of your code. | 对象由容器创建和管理，而不是由业务代码自己创建。
  - The container injects each object's dependencies. | 容器会把对象需要的依赖注入进去。
  further:
  - Classes are less coupled to concrete implementations. | 类和具体实现之间的耦合降低了。
  - Dependencies are easy to replace in tests. | 测试时很容易替换依赖。
  misconceptions:
    1: With inversion of control, each class creates its own dependencies. | 控制反转就是每个类自己创建所需的依赖。
  answer: The container creates and manages objects instead of your code. A class only declares what it needs. The container injects each object's dependencies. Classes are less coupled to concrete implementations. Dependencies are easy to replace in tests. I just pass in a fake. | 对象由容器创建和管理，而不是由业务代码自己创建。类只需要声明自己要什么。容器会把对象需要的依赖注入进去。类和具体实现之间的耦合降低了。测试时很容易替换依赖。传一个假的实现进去就行。
  follow_ups:
    3: What do you gain over calling new? | 比起自己 new，好处是什么？
    4: How does it affect unit testing? | 它对单元测试有什么影响？
- id: spring-aop
  level: junior
  text: What is AOP in Spring, and what would you use it for? | Spring 的 AOP 是什么？你会用它做什么？
  scope: Give the idea and an example. The kinds of proxy can wait. | 讲概念再举个例子，不用比较各种代理。
  hints:
  - Think of code that repeats across many unrelated methods. | 想想那些在很多不相干的方法里重复出现的代码。
  - You must time two hundred methods without editing them. What could stand between caller and method? | 要统计两百个方法的耗时又不能改它们，可以在调用方和方法之间放点什么？
  essential:
  - AOP separates cross-cutting concerns such as logging from business code. | AOP 把日志这类横切逻辑从业务代码中分离出来。
  - Spring implements AOP by wrapping beans in proxies at run time. | Spring 在运行时给对象生成代理来实现 AOP。
  further:
  - A pointcut selects the methods to intercept. | 切点用来指定拦截哪些方法。
  - Advice is the code that runs before, after or around them. | 通知是在方法之前、之后或环绕执行的代码。
  misconceptions:
    2: Spring AOP rewrites your source code at compile time. | Spring AOP 是在编译时修改源代码实现的。
  answer: AOP separates cross-cutting concerns such as logging from business code. Transactions and permission checks are other examples. A pointcut selects the methods to intercept. Advice is the code that runs before, after or around them. Spring implements AOP by wrapping beans in proxies at run time. | AOP 把日志这类横切逻辑从业务代码中分离出来。事务和权限校验也是典型的例子。切点用来指定拦截哪些方法。通知是在方法之前、之后或环绕执行的代码。Spring 在运行时给对象生成代理来实现 AOP。
  follow_ups:
    2: How does the extra code get to run? | 这些额外的逻辑是怎么被执行到的？
    3: How do you say which methods it applies to? | 怎么指定它对哪些方法生效？
- id: spring-proxies
  level: mid
  text: How do JDK dynamic proxies differ from CGLIB proxies? | JDK 动态代理和 CGLIB 代理有什么区别？
  scope: I mean as Spring uses them, including their limits. | 结合 Spring 里的用法来讲，也说说各自的限制。
  hints:
  - A proxy has to pass for the original type. | 代理对象得能冒充原来的类型。
  - Java has two ways for one class to stand in for another type. What blocks each? | Java 里让一个类充当另一种类型有两种办法，各在什么情况下行不通？
  essential:
  - A JDK proxy implements the target's interfaces. | JDK 动态代理通过实现目标对象的接口来代理。
  - CGLIB generates a subclass of the target class. | CGLIB 通过生成目标类的子类来代理。
  further:
  - CGLIB cannot intercept final or private methods. | CGLIB 无法拦截 final 方法和私有方法。
  - Spring Boot uses CGLIB proxies by default since version 2. | Spring Boot 从 2.0 起默认使用 CGLIB 代理。
  misconceptions:
    1: A JDK proxy can stand in for a concrete class with no interface. | JDK 动态代理可以直接代理没有接口的类。
  answer: A JDK proxy implements the target's interfaces. So the class must have one. CGLIB generates a subclass of the target class. It works by overriding methods. CGLIB cannot intercept final or private methods. Spring Boot uses CGLIB proxies by default since version 2. | JDK 动态代理通过实现目标对象的接口来代理。所以目标类必须有接口。CGLIB 通过生成目标类的子类来代理。它靠的是重写方法。CGLIB 无法拦截 final 方法和私有方法。Spring Boot 从 2.0 起默认使用 CGLIB 代理。
  follow_ups:
    3: Are there methods that CGLIB cannot help with? | 有没有 CGLIB 也代理不了的方法？
    4: Which do you get in a Spring Boot project? | Spring Boot 项目里默认用的是哪种？
- id: spring-bean-lifecycle
  level: mid
  text: Walk me through the life cycle of a Spring bean. | 讲讲 Spring Bean 的生命周期。
  scope: Take an ordinary singleton. The main stages are enough. | 以普通的单例为例，讲主要阶段就行。
  hints:
  - Start at the constructor and end at shutdown. | 从构造方法讲到容器关闭。
  - Why is an autowired field null in the constructor, and where can you first use it safely? | 为什么构造方法里自动注入的字段还是 null？最早在哪里能放心用它？
  essential:
  - Spring instantiates the bean and then injects its properties. | Spring 先实例化对象，再注入属性。
  - Initialisation callbacks such as PostConstruct run after injection. | 注入完成后执行 PostConstruct 等初始化回调。
  further:
  - Bean post-processors run around initialisation and may return a proxy. | 后置处理器在初始化前后执行，可以返回代理对象。
  - Destruction callbacks run when the container closes. | 容器关闭时执行销毁回调。
  misconceptions:
    1: Autowired fields are injected before the constructor runs. | 自动注入的字段在构造方法执行之前就注入好了。
  answer: Spring instantiates the bean and then injects its properties. Aware callbacks come next. Initialisation callbacks such as PostConstruct run after injection. Bean post-processors run around initialisation and may return a proxy. Then the bean is ready for use. Destruction callbacks run when the container closes. | Spring 先实例化对象，再注入属性。接着是各种 Aware 接口的回调。注入完成后执行 PostConstruct 等初始化回调。后置处理器在初始化前后执行，可以返回代理对象。之后就可以使用了。容器关闭时执行销毁回调。
  follow_ups:
    3: At what point does AOP come in? | AOP 是在哪一步介入的？
    4: Where would you release a connection pool? | 连接池这类资源你会在哪一步释放？
- id: spring-circular
  level: senior
  text: How does Spring resolve a circular dependency between two beans? | Spring 是怎么解决循环依赖的？
  scope: Take two singletons with field injection, where circular references are allowed. | 假设是两个用字段注入的单例，并且允许循环引用。
  hints:
  - Creating an object and filling it in are separate steps. | 创建对象和填充属性是两个步骤。
  - A exists but is unfinished when B asks for it. What could B be given, and from where? | B 需要 A 的时候，A 已经创建但还没完成，这时能给 B 什么？从哪里拿？
  essential:
  - Spring exposes an early reference to a bean before filling in its fields. | Spring 在填充属性之前就提前暴露对象的引用。
  - Three caches hold finished beans, early references and object factories. | 三级缓存分别存放成品对象、早期引用和对象工厂。
  further:
  - The factory lets Spring create an AOP proxy early when needed. | 对象工厂让 Spring 能在需要时提前生成代理。
  - A cycle made only of constructor injection cannot be resolved this way. | 全部使用构造器注入的循环依赖无法这样解决。
  misconceptions:
    4: The three caches resolve every kind of circular dependency. | 三级缓存能解决所有类型的循环依赖。
  answer: Spring exposes an early reference to a bean before filling in its fields. The other bean takes that reference and finishes. Three caches hold finished beans, early references and object factories. The factory lets Spring create an AOP proxy early when needed. A cycle made only of constructor injection cannot be resolved this way. | Spring 在填充属性之前就提前暴露对象的引用。另一个对象拿到这个引用就能先完成。三级缓存分别存放成品对象、早期引用和对象工厂。对象工厂让 Spring 能在需要时提前生成代理。全部使用构造器注入的循环依赖无法这样解决。
  follow_ups:
    3: Why is the third cache needed? | 为什么需要第三级缓存？
    4: When does this not work? | 什么情况下这个办法不管用？
- id: spring-singleton-safety
  level: junior
  text: Are Spring beans thread-safe? | Spring 的 Bean 是线程安全的吗？
  scope: Take an ordinary service or controller with default settings. | 以默认配置下普通的 Service 或 Controller 为例。
  hints:
  - Ask how many instances there are. | 先想想它有几个实例。
  - A controller keeps the current user in a field, and two requests arrive together. What happens? | Controller 把当前用户存在成员变量里，两个请求同时到达会怎样？
  essential:
  - Beans are singletons by default, shared by all threads. | Bean 默认是单例的，被所有线程共享。
  - A bean with mutable fields is not thread-safe by itself. | 带有可变成员变量的 Bean 本身不是线程安全的。
  further:
  - A stateless bean is safe to share. | 无状态的 Bean 可以安全地共享。
  - Per-request data belongs in parameters or local variables. | 每个请求的数据应该放在参数或局部变量里。
  misconceptions:
    2: Spring automatically makes singleton beans thread-safe. | Spring 会自动保证单例 Bean 的线程安全。
  answer: Spring makes no such promise. Beans are singletons by default, shared by all threads. A bean with mutable fields is not thread-safe by itself. A stateless bean is safe to share. Most services are like that. Per-request data belongs in parameters or local variables. | 框架并不保证这一点。Bean 默认是单例的，被所有线程共享。带有可变成员变量的 Bean 本身不是线程安全的。无状态的 Bean 可以安全地共享。大多数业务类都是这样。每个请求的数据应该放在参数或局部变量里。
  follow_ups:
    3: Then why do most services work without locks? | 那为什么大多数 Service 不加锁也没问题？
    4: Where would you keep data for one request? | 某个请求自己的数据你会放在哪？
- id: spring-autowired-resource
  level: junior
  text: How do @Autowired and @Resource differ? | @Autowired 和 @Resource 有什么区别？
  scope: Think of injecting an interface that has two implementations. | 以注入一个有两个实现类的接口为例。
  hints:
  - Think about how each looks for a bean. | 想想它们各自按什么去找对象。
  - A field has both a type and a name. Which does each try first? | 一个字段既有类型也有名字，它们各自先看哪个？
  essential:
  - Autowired matches by type first. | Autowired 优先按类型匹配。
  - Resource matches by name first. | Resource 优先按名称匹配。
  further:
  - Qualifier or Primary chooses among several beans of one type. | 同一类型有多个实现时，可以用 Qualifier 或 Primary 来指定。
  - Autowired belongs to Spring, while Resource is a Java standard annotation. | Autowired 是 Spring 提供的注解，Resource 是 Java 规范里的注解。
  misconceptions:
    3: With several matching beans, Spring picks one at random. | 有多个匹配的实现时，Spring 会随机选一个。
  answer: Both inject a dependency, but they search differently. Autowired matches by type first. Resource matches by name first. It falls back to the type. Qualifier or Primary chooses among several beans of one type. Autowired belongs to Spring, while Resource is a Java standard annotation. | 两个都用来注入依赖，只是查找方式不同。Autowired 优先按类型匹配。Resource 优先按名称匹配。找不到再按类型。同一类型有多个实现时，可以用 Qualifier 或 Primary 来指定。Autowired 是 Spring 提供的注解，Resource 是 Java 规范里的注解。
  follow_ups:
    3: How do you get the implementation that you want? | 怎样注入你想要的那个实现？
    4: Who defines each annotation? | 这两个注解分别是谁定义的？
- id: spring-propagation
  level: mid
  text: How do REQUIRED, REQUIRES_NEW and NESTED differ in Spring transactions? | Spring 事务的传播行为里，REQUIRED、REQUIRES_NEW 和 NESTED 有什么区别？
  scope: One transactional bean calls a method on another bean. | 假设一个带事务的方法调用了另一个 Bean 的方法。
  hints:
  - Count the real database transactions in each case. | 数一数每种情况下实际有几个数据库事务。
  - The inner method succeeds and then the outer one fails. What is left in the database? | 内层成功之后外层失败了，数据库里各会留下什么？
  essential:
  - REQUIRED joins the current transaction or starts one if there is none. | REQUIRED 会加入当前事务，没有就新建一个。
  - REQUIRES_NEW suspends the current transaction and starts an independent one. | REQUIRES_NEW 会挂起当前事务，另开一个独立的事务。
  further:
  - NESTED uses a savepoint, so the inner work can roll back alone. | NESTED 使用保存点，内层可以单独回滚。
  - Nested work is also undone if the outer transaction rolls back. | 外层事务回滚时，嵌套事务也会一起回滚。
  misconceptions:
    2: Work committed under REQUIRES_NEW is undone when the outer transaction rolls back. | 外层回滚时，REQUIRES_NEW 已经提交的内容也会回滚。
  answer: REQUIRED joins the current transaction or starts one if there is none. That is the default. REQUIRES_NEW suspends the current transaction and starts an independent one. NESTED uses a savepoint, so the inner work can roll back alone. Nested work is also undone if the outer transaction rolls back. | REQUIRED 会加入当前事务，没有就新建一个。这是默认行为。REQUIRES_NEW 会挂起当前事务，另开一个独立的事务。适合记审计日志。NESTED 使用保存点，内层可以单独回滚。外层事务回滚时，嵌套事务也会一起回滚。
  follow_ups:
    2: An audit record must survive even if the order fails. Which do you use, and why? | 下单失败也要保留审计日志，你用哪个？为什么？
    3: How does NESTED undo only part of the work? | NESTED 是怎么做到只回滚一部分的？
- id: spring-long-transaction
  level: senior
  text: A @Transactional method calls a slow external API. What trouble can that cause? | 在 @Transactional 方法里调用一个很慢的外部接口，会有什么问题？
  scope: It updates some rows first, and the service is under heavy load. | 方法先更新了几行数据，服务的并发量很高。
  hints:
  - Think about what is held while it waits. | 想想等待期间都占着什么。
  - Fifty requests wait three seconds each. What does the fifty-first find? And what if the commit then fails? | 五十个请求各等三秒，第五十一个会遇到什么？如果最后提交失败了呢？
  essential:
  - The transaction holds its connection throughout, which can exhaust the pool. | 事务全程占用数据库连接，可能耗尽连接池。
  - Row locks are held longer and block other transactions. | 行锁持有的时间变长，会阻塞其他事务。
  further:
  - A rollback cannot undo the external call. | 事务回滚无法撤销外部调用。
  - Move the call outside and keep the transaction short. | 应该把外部调用移到事务之外，让事务尽量短。
  misconceptions:
    3: Rolling back the transaction also undoes the remote call. | 事务回滚时，远程调用也会一起撤销。
  answer: The transaction holds its connection throughout, which can exhaust the pool. Row locks are held longer and block other transactions. A rollback cannot undo the external call. Move the call outside and keep the transaction short. I use TransactionTemplate around just the database work. | 事务全程占用数据库连接，可能耗尽连接池。行锁持有的时间变长，会阻塞其他事务。事务回滚无法撤销外部调用。应该把外部调用移到事务之外，让事务尽量短。我会用编程式事务只包住数据库操作。
  follow_ups:
    3: The call succeeds and the commit fails. Where does that leave you? | 外部调用成功了，提交却失败了，会是什么局面？
    4: How would you restructure it? | 你会怎么改这段代码？
- id: spring-factorybean
  level: mid
  text: What is the difference between BeanFactory and FactoryBean? | BeanFactory 和 FactoryBean 有什么区别？
  scope: Say what each is for in Spring, with an example if you have one. | 说说它们在 Spring 里各自的作用，有例子更好。
  hints:
  - The last word of each name is the clue. | 留意两个名字各自的最后一个词。
  - Which one holds the other? And how does a mapper with no class of its own get registered? | 它们谁装着谁？没有实现类的 Mapper 又是怎么注册进去的？
  essential:
  - BeanFactory is the basic container that creates and manages beans. | BeanFactory 是创建和管理对象的基础容器。
  - A FactoryBean is a bean that builds another object with custom logic. | FactoryBean 是一种特殊的 Bean，用自定义逻辑创建另一个对象。
  further:
  - Looking up a FactoryBean by name returns the object that it makes. | 按名称获取 FactoryBean，得到的是它创建的对象。
  - MyBatis uses a FactoryBean to register mapper proxies. | MyBatis 就是用它来注册 Mapper 接口的代理对象的。
  misconceptions:
    2: BeanFactory and FactoryBean are two names for the container. | BeanFactory 和 FactoryBean 只是容器的两种叫法。
  answer: BeanFactory is the basic container that creates and manages beans. A FactoryBean is a bean that builds another object with custom logic. Looking up a FactoryBean by name returns the object that it makes. MyBatis uses a FactoryBean to register mapper proxies. | 两者只是名字像。BeanFactory 是创建和管理对象的基础容器。FactoryBean 是一种特殊的 Bean，用自定义逻辑创建另一个对象。按名称获取 FactoryBean，得到的是它创建的对象。MyBatis 就是用它来注册 Mapper 接口的代理对象的。
  follow_ups:
    3: What do you get from getBean with a FactoryBean's name? | 用 FactoryBean 的名字去容器里取，拿到的是什么？
    4: Which framework have you seen use one? | 你见过哪个框架用到了它？
