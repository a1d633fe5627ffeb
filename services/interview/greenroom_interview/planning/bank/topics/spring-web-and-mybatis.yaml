provenance: model-written
name: Spring Boot, MVC and MyBatis | Spring Boot、MVC 与 MyBatis
areas: [backend]
terms: [java, spring boot, springboot, spring mvc, springmvc, mybatis, ssm]
needs_mention: true
questions:
- id: spring-boot-purpose
  level: junior
  text: What does Spring Boot add to plain Spring? | 和 Spring 相比，Spring Boot 多做了什么？
  scope: Answer as someone starting a new web service. The internals can wait. | 从新建一个 Web 服务的角度说，不用讲内部原理。
  hints:
  - Think about what you no longer have to do. | 想想有哪些事你不用再做了。
  - What did it once take to choose libraries, wire them up and deploy? | 以前选依赖、写配置、部署，各要做些什么？
  essential:
  - Spring Boot configures common components automatically with sensible defaults. | Spring Boot 用合理的默认值自动配置常用组件。
  - Starters bring in sets of compatible dependencies. | 起步依赖会引入一组版本兼容的依赖。
  further:
  - An embedded server lets the application run as a single jar. | 内嵌服务器让应用可以用一个 jar 包直接运行。
  - Actuator provides health checks and metrics. | Actuator 提供健康检查和监控指标。
  misconceptions:
    1: Spring Boot is a separate framework that does not use the Spring container. | Spring Boot 是另一套框架，不再使用 Spring 容器。
  answer: It is still Spring underneath, with far less set-up. Spring Boot configures common components automatically with sensible defaults. Starters bring in sets of compatible dependencies. An embedded server lets the application run as a single jar. Actuator provides health checks and metrics. | 底层还是原来的框架，只是省掉了大量配置。Spring Boot 用合理的默认值自动配置常用组件。起步依赖会引入一组版本兼容的依赖。内嵌服务器让应用可以用一个 jar 包直接运行。Actuator 提供健康检查和监控指标。
  follow_ups:
    3: How do you deploy the result? | 写好的应用怎么部署？
    4: What does it offer once you are in production? | 上线之后它还能提供什么帮助？
- id: spring-auto-configuration
  level: mid
  text: How does Spring Boot's auto-configuration work? | Spring Boot 的自动配置是怎么实现的？
  scope: Explain why adding a dependency is enough to get working beans. Either version 2 or 3 is fine. | 讲讲为什么加个依赖就能直接用，按 2.x 或 3.x 说都行。
  hints:
  - Start from the annotation on the main class. | 从启动类上的注解说起。
  - How does it discover the candidates, and why are most of them skipped? | 它是怎么发现候选配置的？为什么其中大部分不会生效？
  essential:
  - Boot loads configuration classes listed in files under META-INF in the jars. | 启动时会加载各个 jar 包 META-INF 下的文件里列出的配置类。
  - Conditional annotations decide which configurations apply. | 条件注解决定哪些配置生效。
  further:
  - EnableAutoConfiguration on the main class starts the process. | 这个过程由启动类上的 EnableAutoConfiguration 注解开启。
  - A default bean usually backs off when you define your own. | 自己定义了同类型的 Bean 时，默认的配置通常会让位。
  misconceptions:
    2: Every auto-configuration class is applied unconditionally. | 所有自动配置类都会无条件生效。
  answer: EnableAutoConfiguration on the main class starts the process. Boot loads configuration classes listed in files under META-INF in the jars. Conditional annotations decide which configurations apply. They check things like the classpath. A default bean usually backs off when you define your own. | 这个过程由启动类上的 EnableAutoConfiguration 注解开启。启动时会加载各个 jar 包 META-INF 下的文件里列出的配置类。条件注解决定哪些配置生效。比如检查类路径上有没有某个类。自己定义了同类型的 Bean 时，默认的配置通常会让位。
  follow_ups:
    2: Why do you not get Redis beans in a project without Redis? | 没引入 Redis 的项目里，为什么不会出现相关的 Bean？
    4: What happens if you declare your own DataSource? | 如果你自己声明了一个数据源会怎样？
- id: spring-mvc-flow
  level: junior
  text: How does Spring MVC handle a request? | Spring MVC 处理一个请求的流程是怎样的？
  scope: Take a REST endpoint that returns JSON. | 以一个返回 JSON 的接口为例。
  hints:
  - Every request enters through the same door. | 所有请求都从同一个入口进来。
  - Who finds your method, who calls it, and who deals with what it returns? | 谁找到你的方法？谁调用它？返回值又由谁处理？
  essential:
  - DispatcherServlet receives the request and coordinates the work. | 前端控制器 DispatcherServlet 接收请求并统一调度。
  - A handler mapping finds the controller method for the request. | 处理器映射器根据请求找到对应的控制器方法。
  further:
  - A handler adapter binds the arguments and calls the method. | 处理器适配器绑定参数并调用方法。
  - A message converter writes the return value as JSON. | 消息转换器把返回值写成 JSON。
  misconceptions:
    1: Each controller is a separate servlet. | 每个 Controller 都是一个独立的 Servlet。
  answer: DispatcherServlet receives the request and coordinates the work. A handler mapping finds the controller method for the request. A handler adapter binds the arguments and calls the method. A message converter writes the return value as JSON. Interceptors run before and after the method. | 前端控制器 DispatcherServlet 接收请求并统一调度。处理器映射器根据请求找到对应的控制器方法。处理器适配器绑定参数并调用方法。消息转换器把返回值写成 JSON。拦截器会在方法前后执行。
  follow_ups:
    3: How do the method's parameters get filled in? | 方法的参数是谁填进去的？
    4: What happens to the object that you return? | 你返回的对象后来怎么样了？
- id: spring-filter-interceptor
  level: junior
  text: How does a servlet filter differ from a Spring interceptor? | 过滤器和拦截器有什么区别？
  scope: I mean in a Spring MVC application, and when you would use each. | 指 Spring MVC 应用里的这两种机制，也说说各自的用途。
  hints:
  - Draw the path of a request. | 把请求经过的路径画出来。
  - Which one meets the request first, and which knows where it is heading? | 哪个先碰到请求？哪个知道请求要去哪个方法？
  essential:
  - A filter belongs to the servlet container and runs before DispatcherServlet. | 过滤器属于 Servlet 容器，在前端控制器之前执行。
  - An interceptor belongs to Spring MVC and runs around the controller. | 拦截器属于 Spring MVC，在控制器方法前后执行。
  further:
  - An interceptor can see which handler method will run. | 拦截器能拿到即将执行的处理方法。
  - A filter can wrap or replace the request and response. | 过滤器可以包装或替换请求和响应对象。
  misconceptions:
    1: Interceptors run before filters. | 拦截器比过滤器先执行。
  answer: A filter belongs to the servlet container and runs before DispatcherServlet. A filter can wrap or replace the request and response. An interceptor belongs to Spring MVC and runs around the controller. An interceptor can see which handler method will run. That makes it handy for permission annotations. | 过滤器属于 Servlet 容器，在前端控制器之前执行。过滤器可以包装或替换请求和响应对象。拦截器属于 Spring MVC，在控制器方法前后执行。拦截器能拿到即将执行的处理方法。所以很适合做基于注解的权限校验。
  follow_ups:
    3: Which would you use to check an annotation on the controller method, and why? | 要检查控制器方法上的注解，你用哪个？为什么？
    4: Which would you use to make the request body readable twice, and why? | 要让请求体能重复读取，你用哪个？为什么？
- id: spring-exception-handling
  level: junior
  text: How do you handle exceptions in one place in a Spring Boot API? | Spring Boot 项目里，你怎么做统一的异常处理？
  scope: I mean exceptions that come out of controllers in a REST service. | 指 REST 服务里从控制器抛出来的异常。
  hints:
  - You do not want a try block in every method. | 你肯定不想每个方法里都写 try。
  - Where could all of them be caught, and what should the caller see for each kind? | 可以在哪里统一接住？不同的异常该让调用方看到什么？
  essential:
  - A RestControllerAdvice class catches exceptions from all controllers. | 用 RestControllerAdvice 类统一接住所有控制器的异常。
  - ExceptionHandler methods turn each exception type into a consistent error response. | 用 ExceptionHandler 方法把各类异常转成统一格式的错误响应。
  further:
  - Unexpected errors are logged, and their stack traces are hidden from clients. | 未知异常要记录日志，不把堆栈暴露给调用方。
  - Exceptions thrown in filters do not reach the advice. | 过滤器里抛出的异常不会被它捕获。
  misconceptions:
    4: Controller advice catches exceptions from every filter and background thread. | 全局异常处理能捕获所有过滤器和后台线程里的异常。
  answer: A RestControllerAdvice class catches exceptions from all controllers. ExceptionHandler methods turn each exception type into a consistent error response. Unexpected errors are logged, and their stack traces are hidden from clients. There is one gap. Exceptions thrown in filters do not reach the advice. | 用 RestControllerAdvice 类统一接住所有控制器的异常。用 ExceptionHandler 方法把各类异常转成统一格式的错误响应。未知异常要记录日志，不把堆栈暴露给调用方。还有一点要注意。过滤器里抛出的异常不会被它捕获。
  follow_ups:
    3: What do you do with an exception that you did not expect? | 遇到没预料到的异常，你怎么处理？
    4: Is there anything in a request that it would miss? | 请求链路上有没有它接不住的异常？
- id: spring-async
  level: mid
  text: What do you watch out for when using @Async in Spring? | 使用 Spring 的 @Async 要注意什么？
  scope: Say you send a notification in the background after an order is placed. | 比如下单之后在后台发通知。
  hints:
  - Think about how the method ends up on another thread. | 想想这个方法是怎么跑到另一个线程上的。
  - Who intercepts the call, which threads run it, and what gets left behind? | 是谁拦截了调用？用的是哪些线程？又有什么东西带不过去？
  essential:
  - Async works through a proxy, so a call within the same class stays synchronous. | 异步靠代理实现，同一个类内部的调用仍然是同步的。
  - It should use a bounded thread pool that you configure. | 应该给它配置一个有界的线程池。
  further:
  - The caller's transaction does not carry over to the new thread. | 调用方的事务不会传递到新线程。
  - An exception in a void async method does not reach the caller. | 无返回值的异步方法抛出的异常，调用方收不到。
  misconceptions:
    3: An async method runs inside the caller's transaction. | 异步方法会运行在调用方的事务里。
  answer: Async works through a proxy, so a call within the same class stays synchronous. It should use a bounded thread pool that you configure. The caller's transaction does not carry over to the new thread. An exception in a void async method does not reach the caller. | 异步靠代理实现，同一个类内部的调用仍然是同步的。应该给它配置一个有界的线程池。调用方的事务不会传递到新线程。所以我会等提交之后再触发。无返回值的异步方法抛出的异常，调用方收不到。
  follow_ups:
    3: Why might it not find the order that was just inserted? | 它为什么可能查不到刚插入的订单？
    4: Who finds out if it fails? | 它失败了，谁会知道？
- id: mybatis-placeholders
  level: junior
  text: In MyBatis, how does the hash placeholder differ from the dollar placeholder? | MyBatis 里井号占位符和美元符占位符有什么区别？
  scope: I mean the two ways of putting a parameter into a mapper's SQL. | 指在 Mapper 的 SQL 里引用参数的那两种写法。
  hints:
  - Think about the SQL text that the database receives. | 想想数据库收到的 SQL 长什么样。
  - The value contains a quotation mark. What happens with each? | 参数值里带一个引号，两种写法各会怎样？
  essential:
  - The hash form binds the value as a prepared statement parameter. | 井号写法把值作为预编译语句的参数来绑定。
  - The dollar form pastes the value straight into the SQL text. | 美元符写法把值直接拼进 SQL 文本。
  further:
  - The dollar form risks SQL injection. | 美元符写法有 SQL 注入的风险。
  - Dynamic table or column names need the dollar form and an allow-list. | 动态的表名或列名要用美元符写法，并做白名单校验。
  misconceptions:
    3: MyBatis escapes both forms, so they are equally safe. | MyBatis 对两种写法都会转义，所以一样安全。
  answer: The hash form binds the value as a prepared statement parameter. That is my default. The dollar form pastes the value straight into the SQL text. The dollar form risks SQL injection. Dynamic table or column names need the dollar form and an allow-list. | 井号写法把值作为预编译语句的参数来绑定。我默认都用它。美元符写法把值直接拼进 SQL 文本。美元符写法有 SQL 注入的风险。动态的表名或列名要用美元符写法，并做白名单校验。
  follow_ups:
    3: Why does the difference matter for user input? | 对于用户输入，这个区别为什么重要？
    4: How would you let users choose the sort column? | 要让用户选择排序字段，你怎么写？
- id: mybatis-mapper-proxy
  level: mid
  text: A MyBatis mapper is only an interface. How does calling it run SQL? | MyBatis 的 Mapper 只是个接口，为什么调用它就能执行 SQL？
  scope: Follow one query from the call to the returned object. | 顺着一次查询，从调用讲到返回结果。
  hints:
  - Something must implement that interface. | 总得有个东西实现了这个接口。
  - Who makes that object, and how does it know which statement in the XML is yours? | 这个对象是谁生成的？它怎么知道对应 XML 里的哪条语句？
  essential:
  - MyBatis creates a JDK dynamic proxy for the interface. | MyBatis 为接口生成 JDK 动态代理。
  - The interface name and method name identify the mapped statement. | 通过接口全名加方法名找到对应的语句。
  further:
  - An executor runs the statement through JDBC. | 执行器通过 JDBC 执行这条语句。
  - The rows are mapped to objects by the result mapping. | 查询结果按映射规则转换成对象。
  misconceptions:
    1: MyBatis generates an implementation class at compile time. | MyBatis 在编译期为接口生成实现类。
  answer: MyBatis creates a JDK dynamic proxy for the interface. Every call goes to that proxy. The interface name and method name identify the mapped statement. An executor runs the statement through JDBC. The rows are mapped to objects by the result mapping. | MyBatis 为接口生成 JDK 动态代理。所有调用都会被它拦截。通过接口全名加方法名找到对应的语句。执行器通过 JDBC 执行这条语句。查询结果按映射规则转换成对象。
  follow_ups:
    2: How is a method matched to its SQL? | 方法和 SQL 是怎么对应起来的？
    4: How do you end up with a User rather than rows? | 最后拿到的为什么是对象，而不是一行行数据？
- id: mybatis-caches
  level: mid
  text: How do the first-level and second-level caches in MyBatis differ? | MyBatis 的一级缓存和二级缓存有什么区别？
  scope: I mean the built-in caches, and whether you would rely on them. | 指自带的缓存，也说说你会不会用。
  hints:
  - Ask who shares each one. | 想想它们各自在多大范围内共享。
  - The same query runs twice in one transaction, then in another request, then on another server. | 同一条查询，在一个事务里执行两次，换个请求再执行，再换台机器执行，各会怎样？
  essential:
  - The first-level cache belongs to one SqlSession and is on by default. | 一级缓存属于单个会话，默认开启。
  - The second-level cache is shared across sessions within a mapper namespace. | 二级缓存在同一个命名空间内跨会话共享。
  further:
  - An update or commit clears the session's cache. | 执行更新或提交会清空会话的缓存。
  - The second-level cache can serve stale data with joins or several servers. | 多表关联或多实例部署时，二级缓存可能返回旧数据。
  misconceptions:
    1: The first-level cache is shared by all sessions. | 一级缓存是所有会话共享的。
  answer: The first-level cache belongs to one SqlSession and is on by default. An update or commit clears the session's cache. The second-level cache is shared across sessions within a mapper namespace. The second-level cache can serve stale data with joins or several servers. So I leave it off. | 一级缓存属于单个会话，默认开启。执行更新或提交会清空会话的缓存。二级缓存在同一个命名空间内跨会话共享。多表关联或多实例部署时，二级缓存可能返回旧数据。所以我一般不开。
  follow_ups:
    3: When is the first-level cache emptied? | 一级缓存什么时候会失效？
    4: Why do many teams leave the second level off? | 为什么很多团队不开二级缓存？
- id: mybatis-n-plus-one
  level: mid
  text: Listing a hundred orders with MyBatis runs a hundred and one queries. How do you fix that? | 用 MyBatis 查一百个订单，却执行了一百零一条 SQL，你怎么解决？
  scope: Each order is shown with its customer. | 每个订单都要带上客户信息。
  hints:
  - Look at what the extra queries have in common. | 看看多出来的那些查询有什么共同点。
  - After the first query you know every customer id. How many more trips do you need? | 第一条查完，所有客户的 id 都有了，还需要再查几次？
  essential:
  - This is the N+1 problem, with one extra query for each row. | 这是 N+1 问题，每一行都多查了一次。
  - Fetch the related rows in one batch with IN, or use a join. | 应该用 IN 批量查出关联数据，或者用连接查询。
  further:
  - Nested selects or queries inside a loop cause it. | 起因是嵌套查询，或者在循环里查数据库。
  - Lazy loading does not help when every row's relation is used. | 每一行的关联数据都要用到时，延迟加载没有帮助。
  misconceptions:
    4: Lazy loading always removes the extra queries. | 开启延迟加载就一定能消除多余的查询。
  answer: This is the N+1 problem, with one extra query for each row. Nested selects or queries inside a loop cause it. Fetch the related rows in one batch with IN, or use a join. Lazy loading does not help when every row's relation is used. | 这是 N+1 问题，每一行都多查了一次。起因是嵌套查询，或者在循环里查数据库。应该用 IN 批量查出关联数据，或者用连接查询。批量查完在内存里组装就行。每一行的关联数据都要用到时，延迟加载没有帮助。
  follow_ups:
    3: What in the code or mapping produces this? | 是什么样的代码或映射造成的？
    4: Would lazy loading solve it? | 改成延迟加载能解决吗？
