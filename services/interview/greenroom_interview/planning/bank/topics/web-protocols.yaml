provenance: model-written
name: HTTP, TLS and DNS | HTTP、TLS 与 DNS
areas: [backend]
terms: [http, websocket, dns, tls, cdn, 计算机网络, 网络协议]
questions:
- id: tls-handshake
  level: mid
  text: How does HTTPS set up an encrypted connection? | HTTPS 是怎么建立加密连接的？
  scope: I mean the TLS handshake. Either 1.2 or 1.3 is fine, without the maths. | 指 TLS 握手，按 1.2 或 1.3 讲都行，不用讲数学细节。
  hints:
  - There are two problems, trust and secrecy. | 要解决信任和保密两个问题。
  - How do strangers come to share a secret in public, and how do you know who the stranger is? | 两个陌生人怎么在公开的信道上得到共同的秘密？又怎么确认对方是谁？
  essential:
  - The server proves its identity with a certificate and its private key. | 服务端用证书和私钥证明自己的身份。
  - A key exchange gives both sides a shared session key. | 双方通过密钥交换得到共同的会话密钥。
  further:
  - The data is then encrypted symmetrically, because that is faster. | 之后的数据用对称加密，因为它更快。
  - The two sides first agree on a version and a cipher suite. | 双方首先协商协议版本和加密套件。
  misconceptions:
    3: All HTTPS traffic is encrypted with the server's public key. | HTTPS 的所有数据都是用服务端公钥加密的。
  answer: The two sides first agree on a version and a cipher suite. A key exchange gives both sides a shared session key. The server proves its identity with a certificate and its private key. The data is then encrypted symmetrically, because that is faster. | 双方首先协商协议版本和加密套件。双方通过密钥交换得到共同的会话密钥。服务端用证书和私钥证明自己的身份。之后的数据用对称加密，因为它更快。
  follow_ups:
    3: What kind of encryption protects the page itself, and why? | 页面内容本身用的是哪种加密？为什么？
    4: What do the first hello messages settle? | 最开始的问候消息确定了什么？
- id: tls-certificates
  level: mid
  text: How does a client know that a server's certificate can be trusted? | 客户端怎么判断服务端的证书是可信的？
  scope: Take a browser visiting a public website. | 以浏览器访问公开网站为例。
  hints:
  - Anyone can make a certificate. | 证书谁都可以自己做一张。
  - Who vouches for it, who vouches for them, and where does that end? | 谁为它担保？担保人又由谁担保？到哪里为止？
  essential:
  - The client verifies the chain of signatures up to a trusted root. | 客户端沿着证书链逐级验证签名，直到受信任的根证书。
  - The certificate must match the host name. | 证书必须和访问的域名匹配。
  further:
  - Trusted roots come with the operating system or browser. | 受信任的根证书预装在操作系统或浏览器里。
  - The certificate must be within its validity period. | 证书必须在有效期内。
  misconceptions:
    1: Any certificate is trustworthy as long as the connection is encrypted. | 只要连接是加密的，任何证书都可信。
  answer: The client verifies the chain of signatures up to a trusted root. Trusted roots come with the operating system or browser. The certificate must match the host name. The certificate must be within its validity period. If a check fails, the browser warns you. | 客户端沿着证书链逐级验证签名，直到受信任的根证书。受信任的根证书预装在操作系统或浏览器里。证书必须和访问的域名匹配。证书必须在有效期内。任何一项不通过，浏览器都会警告。
  follow_ups:
    2: Why can one site not use its own valid certificate to pose as another? | 一个网站为什么不能拿自己的合法证书冒充别的网站？
    3: Where does the trust begin? | 最初的信任是从哪来的？
- id: http2
  level: mid
  text: What does HTTP/2 improve over HTTP/1.1? | 和 HTTP/1.1 相比，HTTP/2 改进了什么？
  scope: Think of a page that loads a hundred small resources. | 以一个要加载一百个小资源的页面为例。
  hints:
  - Ask why browsers used to open six connections. | 想想浏览器以前为什么要同时开六个连接。
  - One slow response holds up the rest, and every request repeats the same cookies. What would you change? | 一个慢响应挡住了后面的，每个请求还重复带着同样的 Cookie，你会怎么改？
  essential:
  - HTTP/2 multiplexes many requests on one connection. | HTTP/2 在一个连接上多路复用多个请求。
  - It compresses headers. | 它会压缩头部。
  further:
  - Messages are split into binary frames. | 消息被拆成二进制帧来传输。
  - A lost TCP packet still stalls every stream. | TCP 丢包时，所有的流仍然会被阻塞。
  misconceptions:
    4: HTTP/2 removes head-of-line blocking completely. | HTTP/2 彻底消除了队头阻塞。
  answer: The meaning of requests stays the same, but the transport changes. HTTP/2 multiplexes many requests on one connection. Messages are split into binary frames. Each carries a stream id, so responses can interleave. It compresses headers. One problem remains. A lost TCP packet still stalls every stream. | 请求的语义没变，变的是传输方式。HTTP/2 在一个连接上多路复用多个请求。消息被拆成二进制帧来传输。每一帧带着流的编号，所以可以交错发送。它会压缩头部。不过还有一个问题。TCP 丢包时，所有的流仍然会被阻塞。
  follow_ups:
    3: How can pieces of different responses be mixed on the wire? | 不同响应的数据怎么能交错着传？
    4: What problem remains on a lossy network? | 在容易丢包的网络上，还剩下什么问题？
- id: http3
  level: senior
  text: Why is HTTP/3 built on UDP instead of TCP? | HTTP/3 为什么改用 UDP，而不用 TCP？
  scope: Think of mobile users on an unreliable network. | 以网络不稳定的移动端用户为例。
  hints:
  - Think about what HTTP/2 could not fix from above. | 想想有什么是 HTTP/2 在上层解决不了的。
  - One packet of one image is lost. Who waits? And what happens on leaving Wi-Fi? | 某张图片丢了一个包，谁得跟着等？从无线网切到移动网络又会怎样？
  essential:
  - QUIC's streams are independent, so one lost packet does not stall them all. | QUIC 的各个流相互独立，丢一个包不会阻塞所有的流。
  - QUIC provides reliability and congestion control itself on top of UDP. | QUIC 在 UDP 之上自己实现了可靠传输和拥塞控制。
  further:
  - It combines the transport and TLS handshakes to connect faster. | 它把传输层握手和加密握手合并，建连更快。
  - Connection ids let a connection survive a change of network. | 连接标识让连接在切换网络后仍能保持。
  misconceptions:
    2: HTTP/3 may lose parts of a response because UDP is unreliable. | 因为 UDP 不可靠，HTTP/3 的响应可能缺一部分。
  answer: QUIC provides reliability and congestion control itself on top of UDP. QUIC's streams are independent, so one lost packet does not stall them all. It combines the transport and TLS handshakes to connect faster. Connection ids let a connection survive a change of network. | QUIC 在 UDP 之上自己实现了可靠传输和拥塞控制。QUIC 的各个流相互独立，丢一个包不会阻塞所有的流。它把传输层握手和加密握手合并，建连更快。连接标识让连接在切换网络后仍能保持。
  follow_ups:
    3: What changes about setting up a connection? | 建立连接的过程有什么变化？
    4: What happens when the phone's address changes? | 手机的 IP 变了会怎样？
- id: dns-resolution
  level: junior
  text: How is a domain name resolved to an IP address? | DNS 解析域名的过程是怎样的？
  scope: Take a public name that nobody nearby has looked up recently. | 假设是一个最近没人查过的公网域名。
  hints:
  - No single server knows every name. | 没有哪台服务器知道所有的域名。
  - Read the name from right to left. Who would you ask about each part? | 把域名从右往左读，每一段该去问谁？
  essential:
  - The client asks a recursive resolver to find the answer. | 客户端请求本地的递归解析器代为查询。
  - The resolver asks the root, top-level and authoritative servers in turn. | 解析器依次询问根服务器、顶级域服务器和权威服务器。
  further:
  - The browser and the system check their caches first. | 浏览器和操作系统会先查自己的缓存。
  - Answers are cached for their time to live. | 查询结果会按生存时间缓存。
  misconceptions:
    2: The root servers store the address of every website. | 根服务器保存着所有网站的地址。
  answer: The browser and the system check their caches first. The client asks a recursive resolver to find the answer. The resolver asks the root, top-level and authoritative servers in turn. The last of those gives the address. Answers are cached for their time to live. | 浏览器和操作系统会先查自己的缓存。客户端请求本地的递归解析器代为查询。解析器依次询问根服务器、顶级域服务器和权威服务器。最后由权威服务器给出地址。查询结果会按生存时间缓存。
  follow_ups:
    3: What happens before any query leaves your machine? | 查询发出本机之前，还有什么步骤？
    4: Why does a changed record take time to reach everyone? | 改了解析记录，为什么不能马上全部生效？
- id: cookies-and-sessions
  level: junior
  text: HTTP is stateless, so how does a site remember you between requests? | HTTP 是无状态的，网站是怎么记住你的？
  scope: I mean classic cookies and sessions, and how they relate. | 指传统的 Cookie 和 Session，说说它们的关系。
  hints:
  - Something must travel with each request. | 每次请求总得带上点什么。
  - Think of a cloakroom. What do you keep, and what do they keep? | 想想寄存处，你手里拿着什么？柜台里又放着什么？
  essential:
  - The browser stores a cookie and sends it with later requests. | 浏览器保存 Cookie，并在之后的请求里带上。
  - The cookie carries an id that points to session data on the server. | Cookie 里的会话标识对应着服务端保存的会话数据。
  further:
  - The server sets the cookie with a response header. | 服务端通过响应头来设置 Cookie。
  - Users can alter cookies, so their contents cannot simply be trusted. | 用户可以修改 Cookie，所以不能直接信任其中的内容。
  misconceptions:
    2: A server-side session's data is stored in the browser. | 服务端 Session 的数据是保存在浏览器里的。
  answer: The server sets the cookie with a response header. The browser stores a cookie and sends it with later requests. The cookie carries an id that points to session data on the server. Users can alter cookies, so their contents cannot simply be trusted. | 靠的是两者配合。服务端通过响应头来设置 Cookie。浏览器保存 Cookie，并在之后的请求里带上。Cookie 里的会话标识对应着服务端保存的会话数据。用户可以修改 Cookie，所以不能直接信任其中的内容。
  follow_ups:
    3: How does the browser get it in the first place? | 浏览器最初是怎么得到它的？
    4: Why not put the user's role straight in a cookie? | 为什么不把用户的角色直接写在 Cookie 里？
- id: websocket-or-polling
  level: mid
  text: How would you push live updates from a server to a browser? | 服务端要把消息实时推给浏览器，你会怎么做？
  scope: Compare the options, say for a chat and for a progress feed. | 比较一下几种方案，比如聊天和进度通知这两种场景。
  hints:
  - In plain HTTP, the client always speaks first. | 普通的 HTTP 总是客户端先开口。
  - You could keep asking, or keep the line open. Does the data need to flow both ways? | 可以不停地问，也可以一直不挂断。数据需要双向传吗？
  essential:
  - WebSocket keeps one connection open for messages in both directions. | WebSocket 保持一条长连接，支持双向通信。
  - Polling is simple but adds delay and wasted requests. | 轮询简单，但有延迟，还会产生很多无效请求。
  further:
  - Server-sent events stream one way over ordinary HTTP. | SSE 基于普通的 HTTP，由服务端单向推送。
  - Long-lived connections need heartbeats and reconnection. | 长连接需要心跳和断线重连。
  misconceptions:
    1: WebSocket sends a new HTTP request for every message. | WebSocket 每发一条消息都要发起一次 HTTP 请求。
  answer: Polling is simple but adds delay and wasted requests. WebSocket keeps one connection open for messages in both directions. I would use it for chat. Server-sent events stream one way over ordinary HTTP. That is enough for a progress feed. Long-lived connections need heartbeats and reconnection. | 轮询简单，但有延迟，还会产生很多无效请求。WebSocket 保持一条长连接，支持双向通信。聊天我会用它。SSE 基于普通的 HTTP，由服务端单向推送。做进度通知就够了。长连接需要心跳和断线重连。
  follow_ups:
    3: Is there something lighter if only the server talks? | 如果只有服务端发消息，有没有更轻的方案？
    4: What do you need for users on flaky networks? | 用户的网络不稳定时，还需要做什么？
- id: http-502-504
  level: junior
  text: Nginx is returning 502 and 504 errors. What does each tell you? | Nginx 返回 502 和 504，分别说明什么？
  scope: Nginx is a reverse proxy in front of your service. | Nginx 是你的服务前面的反向代理。
  hints:
  - There are two connections involved. | 这里其实有两段连接。
  - Compare calling someone who hangs up on you with calling someone who never answers. | 比较一下打电话被直接挂断，和一直没人接。
  essential:
  - A 502 means that the proxy got no valid response from the upstream service. | 502 表示代理没有从上游服务得到有效的响应。
  - A 504 means that the upstream service did not respond in time. | 504 表示上游服务没有在规定时间内响应。
  further:
  - For a 502, check whether the service has crashed or refuses connections. | 遇到 502，先看服务是不是挂了或者拒绝连接。
  - For a 504, look for slow queries or slow dependencies. | 遇到 504，先查慢查询或者慢的下游依赖。
  misconceptions:
    1: A 502 means that the client sent a malformed request. | 502 表示客户端发送的请求格式有误。
  answer: A 502 means that the proxy got no valid response from the upstream service. For a 502, check whether the service has crashed or refuses connections. A 504 means that the upstream service did not respond in time. For a 504, look for slow queries or slow dependencies. | 502 表示代理没有从上游服务得到有效的响应。遇到 502，先看服务是不是挂了或者拒绝连接。504 表示上游服务没有在规定时间内响应。遇到 504，先查慢查询或者慢的下游依赖。
  follow_ups:
    3: What do you check first for a 502? | 出现 502 你先查什么？
    4: And for a 504? | 那 504 呢？
