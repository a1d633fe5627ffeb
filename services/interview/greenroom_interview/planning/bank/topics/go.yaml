provenance: model-written
name: Go | Go
areas: [backend]
terms: [golang, goroutine, goroutines, go语言, go 语言, go developer, go engineer]
needs_mention: true
questions:
- id: goroutines
  level: mid
  text: How do goroutines differ from operating system threads, and how do you keep them from leaking? | goroutine 和操作系统线程有什么区别？怎样避免 goroutine 泄漏？
  scope: Think of a long-running Go server. Runtime source details are not needed. | 以长期运行的 Go 服务为例，不用讲源码细节。
  hints:
  - Ask why you can start a hundred thousand of them. | 想想为什么能同时开十万个。
  - Who decides which one runs? And how does one learn that its request was abandoned? | 是谁决定哪个先运行？请求已经被放弃了，它又怎么知道？
  essential:
  - The Go runtime schedules many goroutines onto a few threads. | Go 运行时把大量 goroutine 调度到少量线程上。
  - Cancel goroutines through a context so that they exit. | 通过 context 取消，让 goroutine 退出。
  further:
  - A goroutine starts with a small stack that grows. | goroutine 的初始栈很小，可以按需增长。
  - A goroutine blocked forever on a channel is a leak. | 永远阻塞在 channel 上的 goroutine 就是泄漏。
  misconceptions:
    1: Each goroutine has its own operating system thread. | 每个 goroutine 都对应一个操作系统线程。
    4: The garbage collector stops blocked goroutines. | 垃圾回收器会自动结束阻塞的 goroutine。
  answer: The Go runtime schedules many goroutines onto a few threads. Each starts with a small stack that grows, so they are cheap. A goroutine blocked forever on a channel is a leak. I cancel goroutines through a context so that they exit, and watch their count with pprof. | Go 运行时把大量 goroutine 调度到少量线程上。goroutine 的初始栈很小，可以按需增长，所以非常轻量。永远阻塞在 channel 上的 goroutine 就是泄漏。我会通过 context 取消让它们退出，并用 pprof 观察数量。
  follow_ups:
    2: The request has timed out. How does its worker find out? | 请求已经超时，后台的 goroutine 怎么得知？
    3: Why can you run a million of them? | 为什么可以同时开上百万个？
- id: go-slices
  level: junior
  text: What is a slice in Go, and what can surprise you when you append to one? | Go 的切片是什么？append 时有哪些容易踩的坑？
  scope: I mean the built-in type and how it behaves in memory. | 指内置的切片类型，以及它在内存里的行为。
  hints:
  - Think about what is copied when you pass one to a function. | 想想把切片传给函数时，复制的是什么。
  - Take the first two items of a longer slice and append to them. What happens to the original? | 从一个长切片里截取前两个元素再 append，原切片会怎样？
  essential:
  - A slice holds a pointer to an array, a length and a capacity. | 切片由底层数组指针、长度和容量组成。
  - Several slices can share the same underlying array. | 多个切片可能共享同一个底层数组。
  further:
  - Append allocates a new array when the capacity is exceeded. | 容量不足时 append 会分配新的数组。
  misconceptions:
    2: Assigning a slice copies all its elements. | 切片赋值会复制全部元素。
  answer: A slice holds a pointer to an array, a length and a capacity. Several slices can share the same underlying array, so an append through one may overwrite another's elements. When the capacity is exceeded, append allocates a new array and the sharing ends. That is why you always keep append's result. | 切片由底层数组指针、长度和容量组成。多个切片可能共享同一个底层数组，对其中一个 append 可能覆盖另一个的元素。容量不足时 append 会分配新的数组，从此不再共享。所以一定要接收 append 的返回值。
  follow_ups:
    2: You change an element of a sub-slice. What happens to the original? | 修改子切片的元素，原切片会怎样？
    3: What does append do when there is no room left? | 没有剩余空间时 append 会做什么？
