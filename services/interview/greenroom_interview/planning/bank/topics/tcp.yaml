provenance: model-written
name: TCP and IP | TCP/IP 协议
areas: [backend]
terms: [tcp, tcp/ip, socket, network programming, 计算机网络, 网络编程, 网络协议]
questions:
- id: tcp-handshake
  level: junior
  text: Walk me through TCP's three-way handshake. | 讲讲 TCP 三次握手的过程。
  scope: Say what is sent at each step, and why it takes three. | 说说每一步发了什么，以及为什么是三次。
  hints:
  - Think about what the two sides must agree on first. | 想想双方要先商量好什么。
  - Each side numbers its bytes. How does each learn the other's starting point, and know that its own arrived? | 双方都要给字节编号，怎么知道对方从几开始，又怎么确认对方知道了自己的？
  essential:
  - The client sends a SYN with its initial sequence number. | 客户端发送 SYN，带上自己的初始序列号。
  - The server replies with a SYN-ACK carrying its own sequence number. | 服务端回复 SYN 加 ACK，带上自己的序列号。
  - The client acknowledges that, and the connection is established. | 客户端再回复确认，连接建立。
  further:
  - The third step stops an old duplicate SYN from opening a connection. | 第三次握手可以防止过期的连接请求建立连接。
  misconceptions:
    4: Two messages would be just as reliable as three. | 两次握手和三次握手一样可靠。
  answer: The client sends a SYN with its initial sequence number. The server replies with a SYN-ACK carrying its own sequence number. The client acknowledges that, and the connection is established. The third step stops an old duplicate SYN from opening a connection. | 客户端发送 SYN，带上自己的初始序列号。服务端回复 SYN 加 ACK，带上自己的序列号。客户端再回复确认，连接建立。这样双方的序列号都得到了确认。第三次握手可以防止过期的连接请求建立连接。
  follow_ups:
    2: What is in the server's reply? | 服务端的回复里有什么？
    4: What could go wrong with only two steps? | 如果只握手两次，会出什么问题？
- id: tcp-close
  level: junior
  text: Why does closing a TCP connection take four steps? | TCP 断开连接为什么要四次挥手？
  scope: Describe a normal close that the client starts. | 讲讲由客户端发起的正常关闭过程。
  hints:
  - Data flows both ways. | 数据是双向流动的。
  - The client has finished talking. Does that mean the server has too? | 客户端说完了，就代表服务端也说完了吗？
  essential:
  - Each direction of the connection is closed separately. | 连接的两个方向要分别关闭。
  - Each side sends a FIN and receives an ACK for it. | 双方各发送一个 FIN，并各收到一个确认。
  further:
  - The server may still have data to send after acknowledging the first FIN. | 服务端确认第一个 FIN 之后，可能还有数据要发。
  - With nothing left to send, its ACK and FIN can be combined. | 没有数据要发时，确认和 FIN 可以合并发送。
  misconceptions:
    3: After receiving a FIN, a side can no longer send data. | 收到 FIN 的一方就不能再发送数据了。
  answer: Each direction of the connection is closed separately. Each side sends a FIN and receives an ACK for it. The server may still have data to send after acknowledging the first FIN. With nothing left to send, its ACK and FIN can be combined. | TCP 是全双工的。连接的两个方向要分别关闭。双方各发送一个 FIN，并各收到一个确认。服务端确认第一个 FIN 之后，可能还有数据要发。没有数据要发时，确认和 FIN 可以合并发送。
  follow_ups:
    3: Why does the server not close straight away? | 服务端为什么不马上关闭？
    4: Can it ever take only three? | 有没有可能只挥手三次？
- id: tcp-time-wait
  level: mid
  text: Why does TCP have a TIME_WAIT state? | TCP 为什么需要 TIME_WAIT 状态？
  scope: Explain its purpose, and what it means when a machine has very many. | 讲讲它的作用，以及机器上出现很多时意味着什么。
  hints:
  - Packets can be lost or arrive very late. | 报文可能丢失，也可能很晚才到。
  - What if the very last packet is lost? What if the same ports are reused at once? | 最后一个报文丢了会怎样？同样的端口马上被复用又会怎样？
  essential:
  - It lets the final ACK be sent again if it was lost. | 最后一个确认丢失时，还有机会重发。
  - It lets old packets expire before the same ports are reused. | 它让旧连接的报文在端口复用之前消失。
  further:
  - The side that closes first waits for twice the maximum segment lifetime. | 主动关闭的一方要等待两倍的报文最大生存时间。
  - Reusing connections avoids running out of ports. | 复用长连接可以避免端口被耗尽。
  misconceptions:
    3: Only clients can ever be in TIME_WAIT. | 只有客户端才会进入 TIME_WAIT。
  answer: The side that closes first waits for twice the maximum segment lifetime. It lets the final ACK be sent again if it was lost. It lets old packets expire before the same ports are reused. Reusing connections avoids running out of ports. | 主动关闭的一方要等待两倍的报文最大生存时间。最后一个确认丢失时，还有机会重发。它让旧连接的报文在端口复用之前消失。数量太多通常是短连接造成的。复用长连接可以避免端口被耗尽。
  follow_ups:
    3: Which side waits, and for how long? | 是哪一方在等？等多久？
    4: A caller has thirty thousand of them. What would you change? | 调用方机器上有三万个这种连接，你会怎么改？
- id: tcp-close-wait
  level: mid
  text: A server has thousands of connections stuck in CLOSE_WAIT. What does that tell you? | 服务器上有大量连接停在 CLOSE_WAIT，说明什么？
  scope: The number keeps rising until the service is restarted. | 数量一直在涨，重启服务才会降下来。
  hints:
  - Place that state in the closing sequence. | 先想想这个状态在挥手过程的哪一步。
  - Whose turn is it to act, and is that the kernel's job or the program's? | 这时轮到谁行动？该由内核做，还是由程序做？
  essential:
  - The peer has closed, but the local application has not closed its socket. | 对端已经关闭，本端应用却没有关闭套接字。
  - The usual cause is code that misses a close or is stuck. | 常见原因是代码漏了关闭连接，或者线程卡住了。
  further:
  - The leaked sockets can exhaust file descriptors. | 泄漏的连接会耗尽文件描述符。
  - The fix is to release connections on every path, including errors. | 解决办法是在包括异常在内的所有路径上释放连接。
  misconceptions:
    2: CLOSE_WAIT clears by itself after twice the segment lifetime. | CLOSE_WAIT 过了两倍报文生存时间就会自动消失。
  answer: The peer has closed, but the local application has not closed its socket. The usual cause is code that misses a close or is stuck. The leaked sockets can exhaust file descriptors. The fix is to release connections on every path, including errors. | 对端已经关闭，本端应用却没有关闭套接字。常见原因是代码漏了关闭连接，或者线程卡住了。泄漏的连接会耗尽文件描述符。解决办法是在包括异常在内的所有路径上释放连接。
  follow_ups:
    3: What will eventually happen to the service? | 这样下去，服务最终会怎样？
    4: What would you change in the code? | 代码上你会怎么改？
- id: tcp-reliability
  level: junior
  text: How does TCP make delivery reliable? | TCP 是怎么保证可靠传输的？
  scope: Assume that the connection is open. The main mechanisms are enough. | 假设连接已经建立，说主要机制就行。
  hints:
  - List what the network can do to a packet. | 先列一列报文在网络上可能出什么事。
  - Packets get lost, shuffled, repeated and damaged. How is each noticed? | 报文会丢失、乱序、重复、损坏，各是怎么被发现的？
  essential:
  - Sequence numbers let the receiver reorder data and drop duplicates. | 序列号让接收方能够排序和去重。
  - Data that is not acknowledged in time is retransmitted. | 没有及时得到确认的数据会被重传。
  further:
  - A checksum detects damaged segments. | 校验和用来发现损坏的报文。
  - Duplicate acknowledgements trigger a fast retransmit before the timeout. | 重复的确认会在超时之前触发快速重传。
  misconceptions:
    2: TCP is reliable because IP never loses packets. | TCP 可靠是因为 IP 层不会丢包。
  answer: Several mechanisms work together. Sequence numbers let the receiver reorder data and drop duplicates. Data that is not acknowledged in time is retransmitted. Duplicate acknowledgements trigger a fast retransmit before the timeout. A checksum detects damaged segments. Flow control also protects the receiver. | 靠的是几种机制配合。序列号让接收方能够排序和去重。没有及时得到确认的数据会被重传。重复的确认会在超时之前触发快速重传。校验和用来发现损坏的报文。另外还有流量控制保护接收方。
  follow_ups:
    3: What if some bits are flipped on the way? | 如果传输中有比特出错呢？
    4: Must the sender always wait for a timer? | 发送方一定要等到超时才能补发吗？
- id: tcp-flow-control
  level: junior
  text: What is TCP's sliding window for? | TCP 的滑动窗口是做什么用的？
  scope: I mean between one sender and one receiver. Leave network congestion aside. | 只看一个发送方和一个接收方，不考虑网络拥塞。
  hints:
  - Think about how slow it would be to confirm each packet before the next. | 想想每发一个包就等一次确认会有多慢。
  - The sender is fast and the receiving program is slow. How does the sender know how much to send? | 发送方很快，接收的程序很慢，发送方怎么知道能发多少？
  essential:
  - The window lets the sender send several segments before waiting for an acknowledgement. | 窗口让发送方不必等确认就能连续发送多个报文。
  - The receiver advertises its free buffer space to limit the sender. | 接收方通告自己剩余的缓冲区大小，来限制发送方。
  further:
  - The window moves forward as data is acknowledged. | 数据得到确认后，窗口向前滑动。
  - At a zero window, the sender pauses and sends probes. | 窗口为零时，发送方暂停发送并定期探测。
  misconceptions:
    2: The window size is fixed for the whole connection. | 窗口大小在整个连接期间是固定的。
  answer: The window lets the sender send several segments before waiting for an acknowledgement. The window moves forward as data is acknowledged. The receiver advertises its free buffer space to limit the sender. At a zero window, the sender pauses and sends probes. | 窗口让发送方不必等确认就能连续发送多个报文。数据得到确认后，窗口向前滑动。接收方通告自己剩余的缓冲区大小，来限制发送方。这就是流量控制。窗口为零时，发送方暂停发送并定期探测。
  follow_ups:
    3: What makes it slide? | 窗口什么时候滑动？
    4: What happens when the receiver has no room at all? | 接收方完全没有空间了会怎样？
- id: tcp-congestion
  level: mid
  text: How does TCP congestion control work? | 讲讲 TCP 的拥塞控制。
  scope: The classic Reno algorithm is enough. | 讲经典的 Reno 算法就行。
  hints:
  - The sender does not know how much the network can carry. | 发送方并不知道网络能承受多少。
  - How does it speed up at first, and later? And are all signs of loss equally serious? | 一开始怎么加速？后来呢？各种丢包的信号一样严重吗？
  essential:
  - Slow start grows the congestion window exponentially. | 慢启动阶段，拥塞窗口按指数增长。
  - Past a threshold, congestion avoidance grows it linearly. | 超过阈值后进入拥塞避免，窗口线性增长。
  further:
  - Three duplicate acknowledgements roughly halve the window. | 收到三个重复确认时，窗口大约减半。
  - A timeout sends the connection back to slow start. | 发生超时则重新回到慢启动。
  misconceptions:
    1: In slow start the window grows linearly. | 慢启动阶段窗口是线性增长的。
  answer: The sender probes for capacity and backs off on loss. Slow start grows the congestion window exponentially. Past a threshold, congestion avoidance grows it linearly. Three duplicate acknowledgements roughly halve the window. A timeout sends the connection back to slow start. | 思路是逐步试探，遇到丢包就退让。慢启动阶段，拥塞窗口按指数增长。超过阈值后进入拥塞避免，窗口线性增长。收到三个重复确认时，窗口大约减半。发生超时则重新回到慢启动。
  follow_ups:
    3: One packet is lost but later ones get through. How does it react? | 丢了一个包，后面的却到了，它怎么反应？
    4: And if nothing comes back at all? | 如果完全没有回应呢？
- id: tcp-framing
  level: junior
  text: Two messages sent over TCP arrive stuck together in one read. How do you handle that? | 什么是 TCP 粘包和拆包？怎么解决？
  scope: You are designing your own protocol on a socket. | 假设你在套接字上设计自己的协议。
  hints:
  - Ask whether TCP knows what a message is. | 想想 TCP 知不知道什么是一条消息。
  - If text had no spaces or punctuation, how could you mark where each sentence ends? | 一段文字没有任何标点，你有什么办法标出每句话在哪结束？
  essential:
  - TCP is a byte stream with no message boundaries. | TCP 是字节流，没有消息边界。
  - The application must frame messages, for example with a length prefix. | 应用层要自己划分消息，比如加上长度字段。
  further:
  - Delimiters or fixed-size messages also work. | 也可以使用分隔符或固定长度。
  - The receiver must buffer partial messages until they are complete. | 接收方要把不完整的消息缓存起来，等收全再处理。
  misconceptions:
    1: Each send always matches exactly one read at the other end. | 发送一次，对方就一定正好读取到一次。
  answer: That is normal behaviour. TCP is a byte stream with no message boundaries. The application must frame messages, for example with a length prefix. Delimiters or fixed-size messages also work. The receiver must buffer partial messages until they are complete. | 这其实是正常现象。TCP 是字节流，没有消息边界。应用层要自己划分消息，比如加上长度字段。也可以使用分隔符或固定长度。接收方要把不完整的消息缓存起来，等收全再处理。
  follow_ups:
    3: Is there another way to mark the end? | 还有别的办法标记结尾吗？
    4: What if a read gives you only half a message? | 如果一次只读到半条消息呢？
- id: tcp-listen-queues
  level: senior
  text: Under a burst of new connections, some clients time out while connecting. What happens in the server's kernel? | 大量新连接涌入时，部分客户端建连超时，服务端内核里可能发生了什么？
  scope: It is a Linux server, and the network itself is not losing packets. | 服务端是 Linux，网络本身没有丢包。
  hints:
  - Connections wait somewhere before the program sees them. | 连接在被程序拿到之前，要先在某个地方等着。
  - Where is a connection during the handshake, and where after it? Are those places unlimited? | 握手进行中的连接在哪？握手完成后又在哪？这些地方是无限大的吗？
  essential:
  - Half-open connections wait in the SYN queue. | 握手没完成的连接放在半连接队列里。
  - Established connections wait in the accept queue, which can overflow. | 握手完成的连接放在全连接队列里，这个队列可能溢出。
  further:
  - The accept queue is limited by the smaller of backlog and somaxconn. | 全连接队列的长度取 backlog 和 somaxconn 中较小的值。
  - SYN cookies allow handshakes when the SYN queue is full. | 半连接队列满时，SYN Cookie 让握手仍能进行。
  misconceptions:
    2: The handshake completes only when the application calls accept. | 应用调用 accept 之后，三次握手才会完成。
  answer: Half-open connections wait in the SYN queue. Established connections wait in the accept queue, which can overflow. New attempts are then dropped. The accept queue is limited by the smaller of backlog and somaxconn. SYN cookies allow handshakes when the SYN queue is full. | 握手没完成的连接放在半连接队列里。握手完成的连接放在全连接队列里，这个队列可能溢出。溢出后新的握手会被丢弃。全连接队列的长度取 backlog 和 somaxconn 中较小的值。半连接队列满时，SYN Cookie 让握手仍能进行。
  follow_ups:
    3: You raised the backlog and nothing changed. Why? | 调大了 backlog 却没有效果，为什么？
    4: What protects the server when many handshakes are never finished? | 大量握手一直不完成时，靠什么保护服务端？
- id: tcp-dead-peer
  level: mid
  text: The machine at the other end of an idle TCP connection loses power. How do you find out? | TCP 连接空闲时，对端机器突然断电，这一端怎么才能发现？
  scope: Think of a long-lived connection, as in chat or RPC. | 以即时通讯或 RPC 的长连接为例。
  hints:
  - Ask what gets sent when the power goes. | 想想断电的那一刻，对方发出了什么。
  - Silence looks the same whether they are idle or gone. How could you tell the difference? | 对方是空闲还是没了，看起来都是沉默，怎么区分？
  essential:
  - No FIN is sent, so the idle connection still looks open. | 对端不会发出 FIN，空闲的连接看起来仍然正常。
  - Application heartbeats with a timeout detect the dead peer. | 应用层心跳加上超时可以发现对端失效。
  further:
  - TCP keepalive can probe too, but its default wait is about two hours. | TCP 保活也能探测，但默认要等大约两小时。
  - Sending data eventually fails after retransmissions time out. | 如果发送数据，重传超时后最终会报错。
  misconceptions:
    1: TCP notifies you at once when the other machine loses power. | 对端一断电，TCP 就会立刻通知你。
  answer: No FIN is sent, so the idle connection still looks open. Sending data eventually fails after retransmissions time out. TCP keepalive can probe too, but its default wait is about two hours. Application heartbeats with a timeout detect the dead peer. | 对端不会发出 FIN，空闲的连接看起来仍然正常。如果发送数据，重传超时后最终会报错。TCP 保活也能探测，但默认要等大约两小时。所以一般自己做。应用层心跳加上超时可以发现对端失效。
  follow_ups:
    3: Does TCP have anything built in for this? | TCP 自己有没有相应的机制？够用吗？
    4: What happens if you write to the connection? | 这时往连接里写数据会怎样？
- id: network-layers
  level: junior
  text: What are the layers of the TCP/IP model? | TCP/IP 网络模型分哪几层？
  scope: Say what each does, with a protocol as an example. Four or five layers are both fine. | 说说每层的作用并举个协议，按四层或五层讲都行。
  hints:
  - Follow a web request down to the cable. | 跟着一个网页请求一路往下，直到网线。
  - Who cares about the content, the program, the machine and the next hop? | 内容、进程、主机、下一跳，分别由谁负责？
  essential:
  - The application layer holds protocols such as HTTP and DNS. | 应用层包括 HTTP、DNS 等协议。
  - The transport layer carries data between processes with TCP or UDP. | 传输层用 TCP 或 UDP 在进程之间传输数据。
  - The network layer routes packets between hosts with IP. | 网络层用 IP 在主机之间路由数据包。
  further:
  - The link layer delivers frames within one local network. | 链路层负责在同一个局域网内传送数据帧。
  misconceptions:
    2: TCP belongs to the network layer. | TCP 属于网络层。
  answer: From the top, there are four. The application layer holds protocols such as HTTP and DNS. The transport layer carries data between processes with TCP or UDP. The network layer routes packets between hosts with IP. The link layer delivers frames within one local network. | 从上往下有四层。应用层包括 HTTP、DNS 等协议。传输层用 TCP 或 UDP 在进程之间传输数据。网络层用 IP 在主机之间路由数据包。链路层负责在同一个局域网内传送数据帧。
  follow_ups:
    2: At which layer do ports come in, and what for? | 端口是哪一层的概念？有什么用？
    4: Where does Ethernet fit? | 以太网属于哪一层？负责什么？
- id: network-arp
  level: junior
  text: Your machine knows a destination's IP address. How does it find the MAC address to send to? | 已经知道目标的 IP 地址，主机怎么得到要发往的 MAC 地址？
  scope: Assume IPv4 on Ethernet. The destination may be local or remote. | 假设是以太网上的 IPv4，目标可能在本网段，也可能不在。
  hints:
  - It has to ask somebody. | 它得去问一问。
  - How do you find someone in a room when you know only their name? What if they are in another building? | 只知道名字，怎么在一屋子人里找到他？如果他在另一栋楼呢？
  essential:
  - It broadcasts an ARP request on the local network. | 主机在局域网里广播 ARP 请求。
  - The owner of that IP address replies with its MAC address. | 拥有该 IP 的主机回复自己的 MAC 地址。
  further:
  - The answer is cached for a while. | 查到的结果会缓存一段时间。
  - For another subnet, it uses the gateway's MAC address. | 目标在其他网段时，使用的是网关的 MAC 地址。
  misconceptions:
    4: ARP finds the MAC address of a remote server across the internet. | ARP 可以跨越互联网查到远程服务器的 MAC 地址。
  answer: It broadcasts an ARP request on the local network. Every machine there hears it. The owner of that IP address replies with its MAC address. The answer is cached for a while. For another subnet, it uses the gateway's MAC address. | 主机在局域网里广播 ARP 请求。同一网段的机器都能收到。拥有该 IP 的主机回复自己的 MAC 地址。查到的结果会缓存一段时间。目标在其他网段时，使用的是网关的 MAC 地址。
  follow_ups:
    3: Does it ask again for every packet? | 每发一个包都要问一次吗？
    4: What if the destination is on another network? | 目标不在同一个网段怎么办？
