provenance: model-written
name: Linux I/O and files | 操作系统：IO 与文件
areas: [backend]
terms: [operating systems, linux, epoll, nio, netty, 操作系统, 网络编程]
questions:
- id: os-epoll
  level: mid
  text: Why does epoll scale better than select and poll? | epoll 为什么比 select 和 poll 高效？
  scope: Think of a server with many connections, most of them idle. | 设想一个连接很多、但大部分空闲的服务器。
  hints:
  - Think about the work repeated on each call. | 想想每次调用都在重复做什么。
  - Ten of a hundred thousand sockets have data. What goes into the kernel, and what comes back? | 十万个连接里只有十个有数据，传给内核的是什么？返回的又是什么？
  essential:
  - Select and poll pass in and scan every descriptor on each call. | select 和 poll 每次调用都要传入并遍历所有描述符。
  - Epoll returns only the ready descriptors from a ready list. | epoll 通过就绪列表只返回已就绪的描述符。
  further:
  - With epoll, descriptors are registered once and kept in the kernel. | 描述符只需注册一次，之后由内核保存。
  - Select is usually limited to 1024 descriptors. | select 通常最多只支持 1024 个描述符。
  misconceptions:
    2: Epoll reads the data into your buffer for you. | epoll 会替程序把数据读到缓冲区里。
  answer: Select and poll pass in and scan every descriptor on each call. Select is usually limited to 1024 descriptors. With epoll, descriptors are registered once and kept in the kernel. Epoll returns only the ready descriptors from a ready list. | select 和 poll 每次调用都要传入并遍历所有描述符。select 通常最多只支持 1024 个描述符。epoll 的做法不同。描述符只需注册一次，之后由内核保存。epoll 通过就绪列表只返回已就绪的描述符。
  follow_ups:
    3: How does the kernel know which sockets you care about? | 内核怎么知道你关心哪些连接？
    4: Does select have any hard limit? | select 有没有数量上的限制？
- id: os-edge-triggered
  level: senior
  text: How do level-triggered and edge-triggered epoll differ? | epoll 的水平触发和边缘触发有什么区别？
  scope: Think of reading from a socket, and what each means for your code. | 以读套接字为例，说说对写代码有什么影响。
  hints:
  - One is about a state and the other about a change. | 一个关注状态，一个关注变化。
  - Two kilobytes arrive and you read only one. What does the next wait do? | 来了 2 KB 数据，你只读了一半，下一次等待会怎样？
  essential:
  - Level-triggered mode keeps reporting while data remains. | 水平触发只要还有数据就会一直通知。
  - Edge-triggered mode reports only when something new happens. | 边缘触发只在有新事件发生时通知。
  further:
  - With edge triggering, you should read until the call would block. | 使用边缘触发时，要一直读到没有数据可读为止。
  - Edge triggering needs non-blocking sockets. | 边缘触发要搭配非阻塞的套接字。
  misconceptions:
    2: Edge-triggered mode keeps reminding you about unread data. | 边缘触发会反复提醒你还有数据没读。
  answer: Level-triggered mode keeps reporting while data remains. That is the default. Edge-triggered mode reports only when something new happens. With edge triggering, you should read until the call would block. Edge triggering needs non-blocking sockets. Otherwise the last read would hang. | 水平触发只要还有数据就会一直通知。这是默认方式。边缘触发只在有新事件发生时通知。使用边缘触发时，要一直读到没有数据可读为止。边缘触发要搭配非阻塞的套接字。否则最后一次读取会卡住。
  follow_ups:
    3: How do you avoid leaving data stranded? | 怎么避免数据留在缓冲区里没人读？
    4: How must the socket be set up for that? | 为此套接字要怎么设置？
- id: os-io-models
  level: junior
  text: How do blocking, non-blocking and asynchronous I/O differ? | 阻塞 IO、非阻塞 IO 和异步 IO 有什么区别？
  scope: Take one read from a network socket. | 以从网络连接读一次数据为例。
  hints:
  - Ask what the thread does while no data has arrived. | 想想数据还没到的时候，线程在做什么。
  - Compare waiting at the counter, checking back now and then, and having it delivered. | 比较一下在柜台干等、隔一会儿来问一次，和送货上门。
  essential:
  - A blocking read suspends the thread until data arrives. | 阻塞读会挂起线程，直到数据到达。
  - A non-blocking read returns at once if no data is ready. | 非阻塞读在没有数据时会立即返回。
  - With asynchronous I/O, the system does the read and reports completion. | 异步 IO 由系统完成读取，完成后再通知程序。
  further:
  - Multiplexing lets one thread wait for many sockets to become ready. | 多路复用让一个线程同时等待多个连接就绪。
  misconceptions:
    3: Non-blocking and asynchronous I/O are the same thing. | 非阻塞 IO 和异步 IO 是一回事。
  answer: A blocking read suspends the thread until data arrives. A non-blocking read returns at once if no data is ready. Multiplexing lets one thread wait for many sockets to become ready. With asynchronous I/O, the system does the read and reports completion. | 阻塞读会挂起线程，直到数据到达。非阻塞读在没有数据时会立即返回。多路复用让一个线程同时等待多个连接就绪。异步 IO 由系统完成读取，完成后再通知程序。
  follow_ups:
    3: In which one is the data already in your buffer when you are told? | 哪一种在通知你时，数据已经在你的缓冲区里了？
    4: How do you avoid polling thousands of sockets yourself? | 怎么避免自己去轮询几千个连接？
- id: os-zero-copy
  level: mid
  text: What is zero-copy? | 什么是零拷贝？
  scope: Take sending a file over a socket on Linux. | 以在 Linux 上把文件通过网络发出去为例。
  hints:
  - Trace the bytes through an ordinary read and write. | 先跟踪普通的读和写，看数据经过了哪里。
  - Your program never looks at the bytes. Which part of their journey is pointless? | 程序根本不看这些数据，那哪一段路是白走的？
  essential:
  - Ordinary read and write copy the data into user space and back. | 普通的读写要把数据拷贝到用户空间，再拷贝回内核。
  - Sendfile moves the data to the socket within the kernel. | sendfile 在内核里直接把数据送往套接字。
  further:
  - It saves CPU copies and switches between user and kernel mode. | 它减少了 CPU 拷贝和用户态、内核态的切换。
  - It does not suit data that the application must transform. | 应用需要加工数据时就不适用。
  misconceptions:
    3: Zero-copy means that not even DMA transfers take place. | 零拷贝就是连 DMA 传输都没有。
  answer: Ordinary read and write copy the data into user space and back. Sendfile moves the data to the socket within the kernel. It saves CPU copies and switches between user and kernel mode. It does not suit data that the application must transform. | 普通的读写要把数据拷贝到用户空间，再拷贝回内核。sendfile 在内核里直接把数据送往套接字。它减少了 CPU 拷贝和用户态、内核态的切换。应用需要加工数据时就不适用。
  follow_ups:
    3: What exactly is saved? | 具体省掉了什么？
    4: Can you use it if you compress the file on the way? | 如果发送时还要压缩，能用它吗？
- id: os-fsync
  level: mid
  text: A write call has returned successfully. Is the data safe on disk? | write 调用成功返回了，数据就一定落盘了吗？
  scope: Assume an ordinary file on Linux, opened with default flags. | 假设是 Linux 上用默认方式打开的普通文件。
  hints:
  - Ask why the call returns so quickly. | 想想它为什么返回得那么快。
  - Compare the process crashing with the power failing a second later. | 比较一下一秒之后进程崩溃和机器断电这两种情况。
  essential:
  - Write normally only puts the data in the page cache. | write 通常只是把数据写进页缓存。
  - Fsync waits until the data has reached the storage device. | fsync 会等到数据真正写入存储设备。
  further:
  - A power cut loses dirty pages that were not yet flushed. | 断电会丢失还没刷盘的脏页。
  - A process crash alone does not lose data already in the page cache. | 仅仅是进程崩溃，不会丢失已在页缓存里的数据。
  misconceptions:
    2: Closing a file guarantees that its data is on disk. | 关闭文件就能保证数据已经落盘。
  answer: No. Write normally only puts the data in the page cache. The kernel flushes it later. A process crash alone does not lose data already in the page cache. A power cut loses dirty pages that were not yet flushed. Fsync waits until the data has reached the storage device. | 不一定。write 通常只是把数据写进页缓存。内核稍后才刷盘。仅仅是进程崩溃，不会丢失已在页缓存里的数据。断电会丢失还没刷盘的脏页。fsync 会等到数据真正写入存储设备。
  follow_ups:
    2: How does a database make sure? | 数据库是怎么确保落盘的？
    4: What if only the process dies? | 如果只是进程挂了呢？
- id: os-links
  level: junior
  text: How does a hard link differ from a symbolic link? | 硬链接和软链接有什么区别？
  scope: I mean on a typical Linux file system. | 指常见的 Linux 文件系统。
  hints:
  - A file's name and the file itself are separate things. | 文件名和文件本身是两回事。
  - You delete the original name. What happens when you open each link? | 把原来的文件名删掉，再打开这两种链接，各会怎样？
  essential:
  - A hard link is another name for the same inode. | 硬链接是同一个 inode 的另一个名字。
  - A symbolic link is a separate file that stores a path. | 软链接是一个独立的文件，里面存的是路径。
  further:
  - Deleting the original breaks a symbolic link but not a hard link. | 删除原文件后软链接会失效，硬链接不受影响。
  - Hard links cannot cross file systems. | 硬链接不能跨文件系统。
  misconceptions:
    1: A hard link is a full copy of the file's data. | 硬链接是把文件数据完整复制了一份。
  answer: A hard link is another name for the same inode. A symbolic link is a separate file that stores a path. It works like a shortcut. Deleting the original breaks a symbolic link but not a hard link. Hard links cannot cross file systems. | 硬链接是同一个 inode 的另一个名字。软链接是一个独立的文件，里面存的是路径。它类似快捷方式。删除原文件后软链接会失效，硬链接不受影响。硬链接不能跨文件系统。
  follow_ups:
    3: What happens to each when the original is removed? | 原文件被删除后，它们各会怎样？
    4: Can both point to another disk? | 两种都能指向另一块磁盘上的文件吗？
- id: os-deleted-file
  level: mid
  text: You deleted a huge log file, but the disk is still full. Why? | 删掉了一个很大的日志文件，磁盘空间却没有释放，为什么？
  scope: It is Linux, the service is still running, and there are no snapshots or other links. | 系统是 Linux，服务还在运行，没有快照，也没有别的链接。
  hints:
  - Ask what rm really removes. | 想想 rm 真正删掉的是什么。
  - The service is still logging without errors. Where are those lines going? | 服务还在正常写日志，这些日志写到哪里去了？
  essential:
  - A process still has the deleted file open. | 还有进程打开着这个已删除的文件。
  - The space is freed only when the last descriptor is closed. | 要等最后一个文件描述符关闭，空间才会释放。
  further:
  - The lsof command shows which process holds it. | 用 lsof 可以查到是哪个进程占着它。
  - Have the service reopen its logs, or restart it. | 让服务重新打开日志文件，或者重启服务。
  misconceptions:
    2: Rm always frees a file's space immediately. | rm 总是会立刻释放文件占用的空间。
  answer: Deleting removes only the name. A process still has the deleted file open. The space is freed only when the last descriptor is closed. The lsof command shows which process holds it. Have the service reopen its logs, or restart it. | 删除只是去掉了文件名。还有进程打开着这个已删除的文件。要等最后一个文件描述符关闭，空间才会释放。用 lsof 可以查到是哪个进程占着它。让服务重新打开日志文件，或者重启服务。
  follow_ups:
    3: How would you confirm that? | 你怎么确认？
    4: How do you get the space back? | 怎么把空间找回来？
