provenance: model-written
name: Python | Python
areas: [backend, data]
terms: [python, django, flask, fastapi, asyncio, pytest, celery]
needs_mention: true
questions:
- id: python-generators
  level: junior
  text: What is a generator in Python, and when is it better than a list? | Python 的生成器是什么？什么时候比列表更合适？
  scope: I mean ordinary generators in Python 3, not async ones. | 指 Python 3 的普通生成器，不涉及异步生成器。
  hints:
  - Think about when the values get computed. | 想想里面的值是什么时候算出来的。
  - How would each cope with the lines of a fifty-gigabyte file? | 要处理一个 50 GB 文件的每一行，两种写法各会怎样？
  essential:
  - A generator produces values lazily, one at a time. | 生成器按需逐个产生值。
  - A generator saves memory on large data. | 处理大量数据时生成器更省内存。
  further:
  - The yield keyword pauses the function and keeps its state. | yield 会暂停函数并保留其状态。
  - A generator can be iterated only once. | 生成器只能遍历一次。
  misconceptions:
    1: A generator computes all its values in advance. | 生成器会预先算出所有的值。
  answer: A generator produces values lazily, one at a time. The yield keyword pauses the function and keeps its state until the next value is wanted. That saves memory on large data, such as a huge log file. A generator can be iterated only once, so I use a list when I need indexing or a second pass. | 生成器按需逐个产生值。yield 会暂停函数并保留其状态，下次取值时再继续。所以处理大日志文件这类大量数据时更省内存。生成器只能遍历一次，需要下标访问或多次遍历时我会用列表。
  follow_ups:
    3: What happens to the function when it reaches yield? | 函数执行到 yield 时会发生什么？
    4: What happens if you loop over it twice? | 对它循环两次会怎样？
- id: python-gil
  level: mid
  text: How does Python's GIL affect your choice between threads, processes and asyncio? | Python 的 GIL 会怎样影响你对线程、进程和 asyncio 的选择？
  scope: I mean the standard CPython build, not the free-threaded one. | 指标准的 CPython，不是去掉 GIL 的版本。
  hints:
  - Think about what the lock stops from happening. | 想想这把锁不允许什么事发生。
  - Would eight threads speed up a pure Python calculation? What about eight downloads? | 开八个线程能加快纯 Python 计算吗？八个下载任务呢？
  essential:
  - The GIL lets only one thread run Python bytecode at a time. | GIL 使同一时刻只有一个线程执行 Python 字节码。
  - CPU-bound work should use multiple processes. | CPU 密集型任务应该使用多进程。
  further:
  - The GIL is released during I/O. | 线程等待 I/O 时会释放 GIL。
  - Threads or asyncio suit I/O-bound work. | I/O 密集型任务适合用多线程或 asyncio。
  misconceptions:
    1: The GIL makes all Python code thread-safe. | 有了 GIL，所有 Python 代码都是线程安全的。
    2: Asyncio speeds up CPU-bound work. | asyncio 能加速 CPU 密集型任务。
  answer: The GIL lets only one thread run Python bytecode at a time. CPU-bound work should therefore use multiple processes, or native libraries that release it. The GIL is released during I/O. So threads or asyncio suit I/O-bound work, with asyncio scaling to more connections. | GIL 使同一时刻只有一个线程执行 Python 字节码。因此 CPU 密集型任务应该使用多进程，或者会释放 GIL 的原生库。线程等待 I/O 时会释放 GIL。所以 I/O 密集型任务适合用多线程或 asyncio，连接数很多时 asyncio 更合适。
  follow_ups:
    2: How would you use eight cores for a heavy calculation? | 一个计算量很大的任务，怎样用满八个核？
    3: Why do threads still speed up downloads? | 为什么多线程下载仍然会更快？
