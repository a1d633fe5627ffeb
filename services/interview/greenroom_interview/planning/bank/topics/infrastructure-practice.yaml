provenance: model-written
name: Running infrastructure | 运维实务
areas: [operations]
terms: [devops, terraform, docker, kubernetes, ci/cd, linux, 运维, 持续集成, 基础设施]
questions:
- id: operations-iac
  level: junior
  text: What is infrastructure as code good for? | 基础设施即代码有什么好处？
  scope: Any tool, such as Terraform. | 工具不限，比如 Terraform。
  hints:
  - Compare it with clicking in a console. | 和在控制台里手动点击比一比。
  - How would you rebuild everything, or learn who changed what? | 怎么把整套环境重建出来？怎么知道谁改了什么？
  essential:
  - Environments can be recreated consistently from files. | 可以根据文件一致地重建环境。
  - Changes are versioned and reviewed. | 变更有版本记录，并经过评审。
  further:
  - A plan previews changes before they are applied. | 执行前可以预览将要发生的变更。
  - Manual changes cause drift from the code. | 手动修改会造成实际状态与代码不一致。
  misconceptions:
    4: Manual changes in the console update the code automatically. | 在控制台手动修改后，代码会自动同步。
  answer: Environments can be recreated consistently from files, so staging really does look like production. Changes are versioned and reviewed like any other code, and you can see who opened that port. A plan previews changes before they're applied, which has saved me from deleting a database. It needs discipline, though, because manual changes cause drift from the code. | 有了它就可以根据文件一致地重建环境，测试和生产才真的一样。变更有版本记录，还要经过评审，谁开的端口一查便知。执行前可以预览将要发生的变更，能拦住误删。不过得守规矩，手动修改会造成实际状态和代码不一致。
  follow_ups:
    3: How do you know what a change will do? | 你怎么知道一次变更会造成什么？
    4: Someone edits a setting by hand. What follows? | 有人手动改了配置，会怎样？
- id: operations-image-size
  level: junior
  text: A Docker image is huge and slow to build. How do you improve it? | Docker 镜像又大、构建又慢，你怎么优化？
  scope: An ordinary application with a build step. | 普通的应用，需要先编译。
  hints:
  - Think about how an image is put together. | 想想镜像是怎么一层层组成的。
  - What is needed at run time, and why does one edit reinstall everything? | 运行时真正需要什么？为什么改一行代码就要重装所有依赖？
  essential:
  - Use a multi-stage build to leave build tools out. | 用多阶段构建，去掉编译工具。
  - Install dependencies before copying the source, so that layers stay cached. | 先安装依赖再复制源码，以利用层缓存。
  further:
  - Start from a small base image. | 选用精简的基础镜像。
  - Exclude unneeded files from the build context. | 把不需要的文件排除在构建上下文之外。
  misconceptions:
    1: Deleting a file in a later layer makes the image smaller. | 在后面的层里删除文件就能减小镜像。
  answer: For size, I'd use a multi-stage build to leave the build tools out, and start the last stage from a small base image. For speed, I'd install dependencies before copying the source, so those layers stay cached when the code changes. I'd also exclude unneeded files from the build context, since people often ship their whole Git history by accident. | 体积方面，我会用多阶段构建去掉编译工具，最后一个阶段选用精简的基础镜像。速度方面，先安装依赖再复制源码，改代码时就能利用层缓存。再用 .dockerignore 把不需要的文件排除在构建上下文之外，很多人不小心把整个 Git 历史都打了进去。
  follow_ups:
    1: Does production need the compiler? | 生产环境需要编译器吗？
    2: Does the order of the instructions matter? | 指令的顺序有影响吗？
- id: operations-crash-loop
  level: mid
  text: A Kubernetes pod is stuck in CrashLoopBackOff. How do you find out why? | Pod 一直处于 CrashLoopBackOff，你怎么排查？
  scope: It began after today's deployment. | 是今天发布之后出现的。
  hints:
  - The status is a symptom. | 这个状态只是表象。
  - What did the last container say, and did it quit or was it killed? | 上一个容器留下了什么？它是自己退出的还是被杀掉的？
  essential:
  - Read the logs of the previous, crashed container. | 查看上一个已崩溃容器的日志。
  - Describe the pod to see its events and exit code. | 用 describe 查看 Pod 的事件和退出码。
  further:
  - Check for memory kills and failing liveness probes. | 检查是否因内存超限或存活探针失败被杀。
  - Compare the configuration with the last working version. | 把配置和上一个正常版本做对比。
  misconceptions:
    2: CrashLoopBackOff means that the image could not be pulled. | CrashLoopBackOff 表示镜像拉取失败。
  answer: It just means the container keeps exiting. I'd describe the pod to see its events and exit code, then read the logs of the previous, crashed container. If they stop mid-sentence, I check for memory kills and failing liveness probes. Since it started today, I'd compare the configuration with the last working version, and roll back if users are affected. | 这个状态只说明容器在反复退出。我会先用 describe 查看 Pod 的事件和退出码，再看上一个已崩溃容器的日志。日志戛然而止的话，就检查是否因内存超限或存活探针失败被杀。既然是今天才出现的，还要把配置和上一个正常版本对比，影响用户就先回滚。
  follow_ups:
    1: The current container's log is empty. Where else do you look? | 当前容器的日志是空的，还能看哪里？
    3: The application logs no error. What could be stopping it? | 应用没有任何报错，是什么让它停掉的？
- id: operations-alert-fatigue
  level: senior
  text: Your on-call team gets so many alerts that it ignores them. How do you fix that? | 告警多到值班的人都不看了，你怎么治理？
  scope: Hundreds a week, and a real outage was missed. | 每周几百条，还漏掉过一次真正的故障。
  hints:
  - Ask what deserves to wake someone. | 先问什么事值得把人叫醒。
  - What did anyone do about last week's alerts, and how many were the same event? | 上周的告警有多少被处理了？有多少其实是同一件事？
  essential:
  - Page only for urgent problems that need a person to act. | 只对紧急且需要人处理的问题发出呼叫。
  - Alert on symptoms that users feel rather than on every cause. | 针对用户能感知的症状告警，而不是每个原因。
  further:
  - Group duplicate alerts from the same incident. | 合并同一故障产生的重复告警。
  - Review noisy alerts regularly and fix or delete them. | 定期审查噪声告警，修复或删除。
  misconceptions:
    1: More alerts always make a system safer. | 告警越多，系统就越安全。
  answer: I'd page only for urgent problems that need a person to act, and turn the rest into tickets. We'd alert on symptoms users feel, like errors and latency, rather than every busy CPU. I'd group duplicate alerts, so one dead database is one page. Then we'd review the noisiest alerts every week and fix or delete them. | 我会只对紧急且需要人处理的问题发出呼叫，其余的转成工单。告警针对用户能感知的症状，比如错误率和延迟，而不是每次 CPU 升高。同一故障的重复告警要合并，一个数据库挂了只响一次。之后每周审查最吵的噪声告警，要么修复，要么删除。
  follow_ups:
    2: Is high CPU worth a page? | CPU 高值得半夜叫人吗？
    4: How do you keep the noise from returning? | 怎么防止噪声卷土重来？
