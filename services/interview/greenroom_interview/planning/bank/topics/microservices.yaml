provenance: model-written
name: Microservices and RPC | 微服务与 RPC
areas: [distributed, backend]
terms: [microservices, microservice, rpc, grpc, dubbo, nacos, spring cloud, springcloud, 微服务, 服务治理]
questions:
- id: rpc-call
  level: junior
  text: What happens during a remote procedure call? | 一次 RPC 调用的过程是怎样的？
  scope: Use any framework you know, such as Dubbo or gRPC. | 用你熟悉的框架来讲，比如 Dubbo 或 gRPC。
  hints:
  - It looks like a local call, but the code is elsewhere. | 它看起来像本地调用，代码却在别的机器上。
  - What object are you really calling, and how do your arguments cross a cable? | 你真正调用的是什么对象？参数又是怎么通过网线传过去的？
  essential:
  - A client stub serialises the method and arguments and sends them over the network. | 客户端代理把方法和参数序列化，通过网络发出去。
  - The server decodes the request, runs the method and returns the result. | 服务端解码请求，执行方法并返回结果。
  further:
  - An id matches each response to its request on a shared connection. | 共用连接时，靠编号把响应和请求对应起来。
  - After a timeout, the caller cannot know whether the method ran. | 超时之后，调用方无法知道方法是否执行过。
  misconceptions:
    4: A timeout means that the server did not run the call. | 调用超时就说明服务端没有执行。
  answer: A client stub serialises the method and arguments and sends them over the network. The server decodes the request, runs the method and returns the result. An id matches each response to its request on a shared connection. After a timeout, the caller cannot know whether the method ran. | 客户端代理把方法和参数序列化，通过网络发出去。服务端解码请求，执行方法并返回结果。共用连接时，靠编号把响应和请求对应起来。它和本地调用有个重要的区别。超时之后，调用方无法知道方法是否执行过。
  follow_ups:
    3: Many calls share one connection. How does each get its own answer? | 很多调用共用一个连接，各自怎么拿到自己的结果？
    4: What do you know when a call times out? | 调用超时了，你能确定什么？
- id: service-discovery
  level: junior
  text: How does one service find the instances of another? | 服务注册与发现是怎么工作的？
  scope: Instances come and go. Use any registry you know, such as Nacos or Consul. | 实例会随时上下线，可以结合 Nacos 或 Consul 来讲。
  hints:
  - Addresses in a configuration file go out of date. | 写在配置文件里的地址会过时。
  - Who keeps the address book, how do you get into it, and how are the dead crossed out? | 通讯录由谁保管？怎么登记？挂掉的实例又怎么划掉？
  essential:
  - Instances register their addresses with a registry. | 实例把自己的地址注册到注册中心。
  - Callers fetch or subscribe to the list of instances. | 调用方从注册中心拉取或订阅实例列表。
  further:
  - Heartbeats or health checks remove dead instances. | 通过心跳或健康检查剔除失效的实例。
  - Callers cache the list, so calls survive a registry outage. | 调用方会缓存列表，注册中心故障时仍能调用。
  misconceptions:
    2: Every business request is forwarded through the registry. | 每个业务请求都要经过注册中心转发。
  answer: Instances register their addresses with a registry. Callers fetch or subscribe to the list of instances. They pick one and call it directly. Heartbeats or health checks remove dead instances. Callers cache the list, so calls survive a registry outage. | 实例把自己的地址注册到注册中心。调用方从注册中心拉取或订阅实例列表。然后选一个直接调用。通过心跳或健康检查剔除失效的实例。调用方会缓存列表，注册中心故障时仍能调用。
  follow_ups:
    3: What if an instance crashes without saying goodbye? | 实例没来得及注销就宕机了，怎么办？
    4: What if the registry itself goes down? | 注册中心自己挂了会怎样？
- id: load-balancing-algorithms
  level: junior
  text: What load balancing algorithms do you know? | 常见的负载均衡算法有哪些？
  scope: I mean spreading requests over a service's instances, and when each fits. | 指把请求分给一个服务的多个实例，说说各自的适用场景。
  hints:
  - Start with the simplest fair rule. | 从最简单的公平规则说起。
  - What if the machines differ, some requests are slow, or a user should stay on one machine? | 如果机器配置不同、有的请求很慢，或者想让用户固定在一台机器上呢？
  essential:
  - Round robin sends requests to each instance in turn. | 轮询把请求依次分给每个实例。
  - Least connections picks the instance with the fewest active connections. | 最少连接选择当前活跃连接最少的实例。
  further:
  - Weights give stronger machines more traffic. | 加权可以让性能好的机器承担更多流量。
  - Hashing sends the same user or key to the same instance. | 哈希让同一个用户或键总是落到同一个实例。
  misconceptions:
    1: Round robin takes each server's current load into account. | 轮询会考虑每台服务器当前的负载。
  answer: Round robin sends requests to each instance in turn. Weights give stronger machines more traffic. Least connections picks the instance with the fewest active connections. That helps when requests vary in length. Hashing sends the same user or key to the same instance. | 轮询把请求依次分给每个实例。加权可以让性能好的机器承担更多流量。最少连接选择当前活跃连接最少的实例。适合请求耗时差别大的场景。哈希让同一个用户或键总是落到同一个实例。
  follow_ups:
    3: One machine is twice as powerful. What do you do? | 有一台机器性能是别人的两倍，怎么办？
    4: How would you make good use of each instance's local cache? | 想充分利用各实例的本地缓存，该怎么分？
- id: circuit-breaker
  level: mid
  text: How does a circuit breaker work? | 熔断器是怎么工作的？
  scope: Your service calls a dependency that has started timing out. | 假设你的服务调用的下游开始大量超时。
  hints:
  - Think of it as a small state machine. | 把它看成一个小的状态机。
  - When do you stop calling, what do callers get meanwhile, and how do you learn that it has recovered? | 什么时候不再调用？这期间返回什么？又怎么知道下游恢复了？
  essential:
  - The breaker opens when failures pass a threshold, and calls then fail fast. | 失败超过阈值时熔断器打开，之后的调用直接失败。
  - After a wait, a half-open state lets a few trial calls through. | 过一段时间进入半开状态，放少量请求去试探。
  further:
  - Failing fast stops waiting calls from exhausting the caller's threads. | 快速失败可以避免调用方的线程被等待耗尽。
  - A fallback can return a default or cached result. | 降级逻辑可以返回默认值或缓存的结果。
  misconceptions:
    2: An open breaker stays open until someone resets it. | 熔断器打开后只能靠人工恢复。
  answer: The breaker opens when failures pass a threshold, and calls then fail fast. Failing fast stops waiting calls from exhausting the caller's threads. A fallback can return a default or cached result. After a wait, a half-open state lets a few trial calls through. If they succeed, it closes. | 失败超过阈值时熔断器打开，之后的调用直接失败。快速失败可以避免调用方的线程被等待耗尽。降级逻辑可以返回默认值或缓存的结果。过一段时间进入半开状态，放少量请求去试探。试探成功就恢复正常。
  follow_ups:
    3: How does this help your own service? | 这对你自己的服务有什么好处？
    4: What does the user see in the meantime? | 熔断期间用户看到的是什么？
- id: api-gateway
  level: junior
  text: What does an API gateway do in a microservice system? | 微服务里的网关是做什么的？
  scope: I mean the gateway between outside clients and the services. | 指外部客户端和内部服务之间的那一层网关。
  hints:
  - Imagine a mobile app calling thirty services directly. | 设想手机应用直接调用三十个服务。
  - What would the app need to know, and what would all thirty have to implement? | 客户端得知道哪些东西？三十个服务又都得重复实现什么？
  essential:
  - The gateway is a single entry point that routes requests to services. | 网关是统一入口，把请求路由到各个服务。
  - It handles shared concerns such as authentication and rate limiting. | 它统一处理鉴权、限流等公共逻辑。
  further:
  - It needs several instances so that it is not a single point of failure. | 网关要部署多个实例，避免成为单点。
  - Business logic should stay in the services. | 业务逻辑应该留在各个服务里。
  misconceptions:
    4: The gateway is the best place for core business logic. | 核心业务逻辑最适合写在网关里。
  answer: The gateway is a single entry point that routes requests to services. Clients need not know what lies behind it. It handles shared concerns such as authentication and rate limiting. Business logic should stay in the services. It needs several instances so that it is not a single point of failure. | 网关是统一入口，把请求路由到各个服务。客户端不用关心内部结构。它统一处理鉴权、限流等公共逻辑。业务逻辑应该留在各个服务里。网关要部署多个实例，避免成为单点。
  follow_ups:
    3: What risk comes from sending everything through it? | 所有流量都经过它，有什么风险？怎么应对？
    4: What would you keep out of it? | 什么东西你不会放进网关？
- id: distributed-tracing
  level: mid
  text: How does distributed tracing follow one request across many services? | 分布式链路追踪是怎么把一个请求串起来的？
  scope: Explain the mechanism rather than a particular product. | 讲原理就行，不用介绍具体产品。
  hints:
  - Each service sees only its own part. | 每个服务只看得到自己的那一段。
  - Think of a parcel passing through depots. What travels with it, and what does each depot record? | 想想包裹经过各个中转站，什么一直跟着它？每一站又记下什么？
  essential:
  - A trace id is created at the entry and passed along with every call. | 在入口生成 Trace ID，并随每次调用向下传递。
  - Each step records a span with its timing and its parent. | 每一步记录一个 Span，包含耗时和父节点。
  further:
  - The context must also be carried across thread pools and queues. | 经过线程池和消息队列时也要传递上下文。
  - Sampling keeps the overhead down. | 通过采样来控制开销。
  misconceptions:
    1: Traces are assembled just by matching timestamps in logs. | 调用链只是靠比对日志的时间戳拼出来的。
  answer: A trace id is created at the entry and passed along with every call. Each step records a span with its timing and its parent. A collector joins them into a tree. The context must also be carried across thread pools and queues. Sampling keeps the overhead down. | 在入口生成 Trace ID，并随每次调用向下传递。每一步记录一个 Span，包含耗时和父节点。收集之后就能拼成一棵调用树。经过线程池和消息队列时也要传递上下文。通过采样来控制开销。
  follow_ups:
    3: Where do traces tend to break off? | 链路通常容易在哪里断掉？
    4: Can you afford to record every request? | 每个请求都记录，承受得起吗？
- id: rate-limit-windows
  level: mid
  text: Why is a sliding window better than a fixed window for rate limiting? | 限流时，滑动窗口比固定窗口好在哪里？
  scope: Say the limit is a hundred requests a minute for each user. | 比如限制每个用户每分钟一百次请求。
  hints:
  - Look at the moment when the counter resets. | 留意计数器清零的那一刻。
  - A user sends a hundred at second 59 and a hundred at second 61. What happens? | 用户在第 59 秒发一百次，第 61 秒又发一百次，会怎样？
  essential:
  - A fixed window can allow twice the limit around its boundary. | 固定窗口在边界附近可能放过两倍的请求。
  - A sliding window counts requests in the most recent interval. | 滑动窗口统计的是最近一段时间内的请求。
  further:
  - Storing every timestamp is exact but uses more memory. | 记录每个请求的时间戳最精确，但更占内存。
  - Small sub-windows give a cheap approximation. | 划分成多个小格子可以低成本地近似。
  misconceptions:
    1: A fixed window enforces the limit over every possible minute. | 固定窗口能保证任意一分钟内都不超过限额。
  answer: A fixed window can allow twice the limit around its boundary. A sliding window counts requests in the most recent interval. So there is no sudden reset. Storing every timestamp is exact but uses more memory. Small sub-windows give a cheap approximation. | 固定窗口在边界附近可能放过两倍的请求。滑动窗口统计的是最近一段时间内的请求。所以不会突然清零。记录每个请求的时间戳最精确，但更占内存。划分成多个小格子可以低成本地近似。
  follow_ups:
    3: What does an exact version have to remember? | 要做到完全精确，需要记住什么？
    4: How would you make it cheaper? | 怎么降低它的开销？
- id: graceful-shutdown
  level: mid
  text: How do you restart a service instance without failing any requests? | 服务重启时，怎样做到优雅下线、不丢请求？
  scope: It is one of several instances behind a registry or load balancer. | 它是注册中心或负载均衡后面的多个实例之一。
  hints:
  - The order of the steps matters. | 步骤的先后很重要。
  - How does a restaurant close for the night without throwing diners out? | 餐厅打烊时，怎么做才不用把客人赶出去？
  essential:
  - Remove the instance from the registry or load balancer first. | 先把实例从注册中心或负载均衡上摘除。
  - Let requests in progress finish before exiting. | 等正在处理的请求完成后再退出。
  further:
  - Keep serving briefly, because callers learn of the removal late. | 调用方感知下线有延迟，所以要继续服务一小段时间。
  - Set a deadline so that shutdown cannot hang forever. | 设置最长等待时间，避免一直退不出去。
  misconceptions:
    2: Shutdown hooks still run after kill -9. | 用 kill -9 结束进程时，关闭钩子仍然会执行。
  answer: Remove the instance from the registry or load balancer first. Keep serving briefly, because callers learn of the removal late. Let requests in progress finish before exiting. Set a deadline so that shutdown cannot hang forever. Only then do I close the connection pools. | 先把实例从注册中心或负载均衡上摘除。调用方感知下线有延迟，所以要继续服务一小段时间。等正在处理的请求完成后再退出。设置最长等待时间，避免一直退不出去。最后再关闭连接池等资源。
  follow_ups:
    3: Why might requests still arrive after you deregister? | 为什么摘除之后还会有请求进来？怎么办？
    4: What if one request never finishes? | 如果有个请求一直不结束呢？
- id: timeout-budget
  level: senior
  text: How do you set timeouts along a chain of several services? | 一条经过多个服务的调用链，超时时间该怎么设？
  scope: The user will wait two seconds at most, and each service calls the next. | 用户最多等两秒，每个服务都会调用下一个。
  hints:
  - Think about the chain as a whole. | 把整条链路当成一个整体来想。
  - The first service has already given up. What is the fourth one doing, and how could it know? | 第一个服务已经放弃了，第四个还在做什么？它怎么才能知道？
  essential:
  - Inner calls must time out sooner than the calls that wait for them. | 下游调用的超时要比上游的短。
  - Pass the remaining deadline along so that expired work is dropped. | 把剩余时间沿链路传递，已经超时的工作就不再做。
  further:
  - Base each timeout on measured tail latency. | 每个超时值要根据实测的长尾延迟来定。
  - Retries at every layer multiply the load. | 每一层都重试会让流量成倍放大。
  misconceptions:
    1: A very long timeout everywhere is the safest choice. | 所有地方都把超时设得很长是最安全的。
  answer: I treat it as one budget. Inner calls must time out sooner than the calls that wait for them. Pass the remaining deadline along so that expired work is dropped. Base each timeout on measured tail latency. Retries at every layer multiply the load. | 我把它当成一份总预算来分。下游调用的超时要比上游的短。把剩余时间沿链路传递，已经超时的工作就不再做。每个超时值要根据实测的长尾延迟来定。每一层都重试会让流量成倍放大。所以只在一层重试。
  follow_ups:
    3: Where does the number for one call come from? | 某一次调用的超时值，你依据什么来定？
    4: What if each layer tries three times? | 如果每一层都尝试三次会怎样？
