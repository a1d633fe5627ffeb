provenance: model-written
name: Containers and Kubernetes | 容器与 Kubernetes
areas: [operations]
terms: [docker, kubernetes, k8s, helm, openshift, 容器化, 云原生]
questions:
- id: container-and-vm
  level: junior
  text: How does a container differ from a virtual machine? | 容器和虚拟机有什么区别？
  scope: Take a Linux container and a conventional virtual machine on the same server. | 就比较同一台服务器上的 Linux 容器和传统虚拟机。
  hints:
  - Picture the layers between the hardware and the application. | 想想从硬件到应用之间各有哪几层。
  - What has to boot when you start each one? | 启动它们时，各自需要启动哪些东西？
  essential:
  - Containers share the host's kernel. | 容器共享宿主机的内核。
  - Each virtual machine runs its own operating system. | 每台虚拟机运行自己的操作系统。
  further:
  - Containers start faster and use fewer resources. | 容器启动更快，占用资源更少。
  - Virtual machines give stronger isolation. | 虚拟机的隔离性更强。
  misconceptions:
    1: Each container has its own kernel. | 每个容器都有自己的内核。
  answer: Containers share the host's kernel and are separated by namespaces and cgroups. Each virtual machine runs its own operating system on a hypervisor. So containers start faster and use fewer resources. Virtual machines give stronger isolation, which matters for untrusted code. | 容器共享宿主机的内核，靠 namespace 和 cgroup 隔离。每台虚拟机运行自己的操作系统。所以容器启动更快，占用资源更少。虚拟机的隔离性更强，适合运行不可信的代码。
  follow_ups:
    3: What do you gain from that difference? | 这个区别带来了什么好处？
    4: Which would you use for untrusted code? | 运行不可信的代码你会选哪个？
- id: probes
  level: mid
  text: What is the difference between liveness and readiness probes in Kubernetes? | Kubernetes 的存活探针和就绪探针有什么区别？
  scope: Think of an ordinary web application behind a Service. | 以一个挂在 Service 后面的普通 Web 应用为例。
  hints:
  - Think about what Kubernetes does when each one fails. | 想想两种探针失败后，Kubernetes 各会做什么。
  - One pod is stuck for good and another is only warming up. Should they be treated alike? | 一个 Pod 彻底卡死，另一个只是在预热，处理方式应该一样吗？
  essential:
  - A failed liveness probe restarts the container. | 存活探针失败会重启容器。
  - A failed readiness probe stops traffic to the pod. | 就绪探针失败会停止向 Pod 转发流量。
  further:
  - A liveness probe should not check external dependencies. | 存活探针不应检查外部依赖。
  - A startup probe protects slow-starting applications. | 启动探针用于保护启动慢的应用。
  misconceptions:
    2: A failed readiness probe restarts the container. | 就绪探针失败会重启容器。
  answer: A failed liveness probe restarts the container. A failed readiness probe only stops traffic to the pod. A liveness probe should not check external dependencies, or a database outage restarts everything. A startup probe protects slow-starting applications from being killed too early. | 存活探针失败会重启容器。就绪探针失败只会停止向 Pod 转发流量。存活探针不应检查外部依赖，否则数据库一故障所有实例都会重启。启动探针用于保护启动慢的应用，避免被过早杀掉。
  follow_ups:
    3: Should the liveness check query the database? | 存活检查应该去查数据库吗？
    4: The application takes three minutes to start. What do you do? | 应用要三分钟才能启动，怎么办？
- id: requests-and-limits
  level: senior
  text: What do resource requests and limits actually do in Kubernetes? | Kubernetes 里的 requests 和 limits 实际起什么作用？
  scope: I mean CPU and memory on Linux nodes. | 指 Linux 节点上的 CPU 和内存。
  hints:
  - They matter at different moments in a pod's life. | 它们起作用的时机不一样。
  - Who looks at them before the pod starts? And can memory be taken back as easily as CPU time? | Pod 启动前谁会看这些值？内存能像 CPU 时间那样随时收回吗？
  essential:
  - The scheduler places pods according to their requests. | 调度器根据 requests 来安排 Pod。
  - A container that exceeds its memory limit is killed. | 容器超过内存上限会被杀掉。
  further:
  - A container that reaches its CPU limit is throttled. | 容器达到 CPU 上限会被限速。
  - Set the values from measured usage. | 应根据实际用量来设置这些值。
  misconceptions:
    1: The scheduler places pods according to their limits. | 调度器根据 limits 来安排 Pod。
    3: A container that reaches its CPU limit is killed. | 容器达到 CPU 上限会被杀掉。
  answer: The scheduler places pods according to their requests, while limits apply at run time. A container that exceeds its memory limit is killed. One that reaches its CPU limit is throttled, which shows up as slow tail latency. I set the values from measured usage, with headroom for memory. | 调度器根据 requests 来安排 Pod，limits 则在运行时生效。容器超过内存上限会被杀掉。达到 CPU 上限会被限速，表现为长尾延迟变高。我会根据实际用量来设置这些值，内存留出余量。
  follow_ups:
    3: Latency spikes although the node is idle. What do you suspect? | 节点很空闲，延迟却有尖刺，你会怀疑什么？
    4: How do you choose the numbers? | 具体的数值怎么定？
