provenance: model-written
name: Linux and networks | Linux 与网络
areas: [operations, backend]
terms: [linux, tcp, dns, tls, bash, nginx, networking, 计算机网络, 网络协议]
questions:
- id: tcp-and-udp
  level: junior
  text: How do TCP and UDP differ, and when would you choose UDP? | TCP 和 UDP 有什么区别？什么时候选 UDP？
  scope: I mean as an application developer sees them. Header fields are not needed. | 从应用开发的角度讲就行，不用背报文字段。
  hints:
  - Think about what happens when a packet goes missing. | 想想丢了一个包时各会怎样。
  - Compare downloading a file with a live call. Which is worse in each, late data or missing data? | 比较一下下载文件和实时通话，数据迟到和数据丢失，哪个更不能接受？
  essential:
  - TCP delivers data reliably and in order. | TCP 保证数据可靠、有序地到达。
  - UDP does not guarantee delivery. | UDP 不保证数据送达。
  further:
  - TCP sets up a connection with a handshake. | TCP 通过握手建立连接。
  - UDP suits real-time traffic such as voice and games. | UDP 适合语音、游戏等实时场景。
  misconceptions:
    2: UDP retransmits lost packets. | UDP 会重传丢失的数据包。
  answer: TCP sets up a connection with a handshake. It delivers data reliably and in order, retransmitting what is lost. UDP just sends datagrams and does not guarantee delivery. It suits real-time traffic such as voice and games, where a late packet is useless. | TCP 通过三次握手建立连接。它保证数据可靠、有序地到达，丢包会重传。UDP 只管发送，不保证数据送达。它适合语音、游戏等实时场景，因为迟到的包已经没有用了。
  follow_ups:
    3: What happens before TCP sends any data? | TCP 发送数据之前要做什么？
    4: Which would a video call use, and why? | 视频通话会用哪一种？为什么？
- id: opening-a-url
  level: junior
  text: What happens between typing an HTTPS address and seeing the page? | 从输入一个 HTTPS 网址到看到页面，中间发生了什么？
  scope: Assume a first visit with nothing cached. Give the main steps in order. | 假设是第一次访问，没有任何缓存，按顺序讲主要步骤。
  hints:
  - The browser starts with only a name. | 一开始浏览器手里只有一个域名。
  - How does it find the machine, trust it, ask for the page and show it? | 它怎么找到服务器、确认对方可信、要到页面，再显示出来？
  essential:
  - DNS resolves the name to an IP address. | DNS 把域名解析成 IP 地址。
  - The browser sends an HTTP request and the server responds. | 浏览器发送 HTTP 请求，服务器返回响应。
  further:
  - A TLS handshake verifies the certificate and sets up encryption. | TLS 握手验证证书并建立加密通道。
  - The browser parses the HTML and renders the page. | 浏览器解析 HTML 并渲染页面。
  misconceptions:
    1: DNS returns the content of the page. | DNS 负责返回网页的内容。
  answer: DNS resolves the name to an IP address, and the browser connects to it. A TLS handshake verifies the certificate and sets up encryption. The browser sends an HTTP request and the server responds. The browser then parses the HTML, fetches styles and scripts, and renders the page. | 首先 DNS 把域名解析成 IP 地址，浏览器与之建立连接。TLS 握手验证证书并建立加密通道。浏览器发送 HTTP 请求，服务器返回响应。最后浏览器解析 HTML，加载样式和脚本，并渲染页面。
  follow_ups:
    1: How does the browser find the server? | 浏览器是怎么找到服务器的？
    3: How does it know that the server is genuine? | 浏览器怎么确认服务器不是冒充的？
- id: slow-server
  level: mid
  text: A Linux server has become very slow. How do you find the cause? | 一台 Linux 服务器突然变得很慢，你怎么排查？
  scope: You can still log in, and you have the usual command-line tools. | 机器还能登录，常用的命令行工具都有。
  hints:
  - List the resources that a machine can run short of. | 先列一列一台机器有哪些资源可能不够用。
  - Which command would you type first, and which numbers would you read? | 你会先敲哪条命令？看其中哪几个数？
  essential:
  - Use top to see which process is using the CPU. | 用 top 查看哪个进程占用了 CPU。
  - Check whether memory is short and the system is swapping. | 检查内存是否不足、是否在使用交换分区。
  further:
  - Check disk I/O and free space. | 检查磁盘 I/O 和剩余空间。
  - Look at the logs and recent changes. | 查看日志和最近的变更。
  misconceptions:
    1: A high load average always means the CPU is busy. | 平均负载高就一定是 CPU 忙。
  answer: I use top to see which process is using the CPU, and how much time is I/O wait. I check whether memory is short and the system is swapping, with vmstat. Then I check disk I/O and free space with iostat and df, and connections with ss. Finally I look at the logs and recent changes to explain it. | 我先用 top 查看哪个进程占用了 CPU，以及 I/O 等待有多高。再用 vmstat 检查内存是否不足、是否在使用交换分区。然后用 iostat 和 df 检查磁盘 I/O 和剩余空间，用 ss 看连接数。最后查看日志和最近的变更，找出根因。
  follow_ups:
    3: The load is high but the CPU is idle. Where do you look? | 负载很高但 CPU 很闲，你会看哪里？
    4: How do you find out why it began today? | 怎么弄清为什么是今天开始变慢的？
