provenance: model-written
name: JavaScript and TypeScript | JavaScript 与 TypeScript
areas: [frontend]
terms: [javascript, typescript, es6, node.js, nodejs, jquery]
questions:
- id: closures
  level: junior
  text: What is a closure in JavaScript, and what is it useful for? | JavaScript 的闭包是什么？有什么用？
  scope: Explain the idea and give one practical use. | 讲清概念，再举一个实际用途。
  hints:
  - Think of a function that returns another function. | 想想一个函数返回另一个函数的情形。
  - How could a counter function keep its count without a global variable? | 不用全局变量，一个计数函数怎么记住当前的次数？
  essential:
  - A closure is a function that remembers the variables of its outer scope. | 闭包是能记住并访问外层作用域变量的函数。
  further:
  - The variables stay alive after the outer function returns. | 外层函数返回之后，这些变量依然存在。
  - Closures can keep state private. | 闭包可以用来保存私有状态。
  - Closures can leak memory by holding references. | 闭包持有引用，可能造成内存泄漏。
  misconceptions:
    2: The outer variables are destroyed as soon as the outer function returns. | 外层函数一返回，它的变量就会被销毁。
  answer: A closure is a function that remembers the variables of its outer scope. Those variables stay alive after the outer function returns. That lets closures keep state private, as in a counter or a debounce timer. They can also leak memory by holding references, for instance in a listener that is never removed. | 闭包是能记住并访问外层作用域变量的函数。外层函数返回之后，这些变量依然存在。所以闭包可以用来保存私有状态，比如计数器或防抖的定时器。闭包持有引用，也可能造成内存泄漏，比如一直没移除的事件监听。
  follow_ups:
    3: Where have you found one useful? | 闭包在实际开发中有什么用处？
    4: Can closures do any harm? | 闭包有什么副作用？
- id: let-const-var
  level: junior
  text: How do var, let and const differ? | var、let 和 const 有什么区别？
  scope: I mean modern JavaScript, as it affects everyday code. | 指现代 JavaScript，说日常写代码会碰到的区别就行。
  hints:
  - Think about where a variable can be seen and what can change. | 想想变量在哪里能访问，什么能被修改。
  - Declare each inside an if. What can you do with it afterwards, inside and outside the braces? | 在 if 里分别用它们声明变量，之后在花括号内外各能对它做什么？
  essential:
  - Let and const are block-scoped. | let 和 const 是块级作用域。
  - A const variable cannot be reassigned. | const 声明的变量不能重新赋值。
  further:
  - Var is function-scoped. | var 是函数作用域。
  - The contents of a const object can still change. | const 对象的属性仍然可以修改。
  misconceptions:
    3: Var is block-scoped. | var 是块级作用域。
    4: Const makes an object deeply immutable. | const 会让对象完全不可变。
  answer: Var is function-scoped and reads as undefined before its declaration. Let and const are block-scoped, and using them too early throws. A const variable cannot be reassigned. The contents of a const object can still change, because only the binding is fixed. I default to const. | var 是函数作用域，声明之前访问得到 undefined。let 和 const 是块级作用域，提前访问会报错。const 声明的变量不能重新赋值。但 const 对象的属性仍然可以修改，因为固定的只是引用。我默认使用 const。
  follow_ups:
    3: Where is a var declared inside an if visible? | 在 if 里用 var 声明的变量，在哪些地方可见？
    4: Can you push to an array declared with const? | 用 const 声明的数组可以 push 吗？
- id: event-loop
  level: mid
  text: How does the event loop order promise callbacks and timers? | 事件循环是怎样安排 Promise 回调和定时器的执行顺序的？
  scope: I mean in a browser, say with a resolved promise and a zero-delay setTimeout. | 指浏览器环境，比如一个已完成的 Promise 和一个延迟为 0 的 setTimeout。
  hints:
  - Ask how many things can run at once. | 先想想同一时刻能执行几段代码。
  - Do all callbacks wait in the same line? | 所有回调排的是同一个队吗？
  essential:
  - JavaScript runs on a single thread, taking tasks from a queue. | JavaScript 是单线程的，从任务队列中依次取任务执行。
  - Promise callbacks are microtasks and run before timers. | Promise 回调是微任务，先于定时器执行。
  further:
  - Synchronous code finishes before any callback runs. | 同步代码执行完之后才会执行回调。
  - A long task blocks rendering and input. | 长任务会阻塞渲染和用户输入。
  misconceptions:
    2: A zero-delay timer runs before promise callbacks. | 延迟为 0 的定时器先于 Promise 回调执行。
  answer: JavaScript runs on a single thread, taking tasks from a queue. Synchronous code finishes before any callback runs. Promise callbacks are microtasks, which are all drained next, so they run before timers. Because there is one thread, a long task blocks rendering and input. | JavaScript 是单线程的，从任务队列中依次取任务执行。同步代码执行完之后才会执行回调。Promise 回调是微任务，会被立即清空，所以先于定时器执行。因为只有一个线程，长任务会阻塞渲染和用户输入。
  follow_ups:
    2: Why does one of the two always win? | 为什么总是其中一个先执行？
    4: What does the user notice during a two-second loop? | 一个循环跑了两秒，用户会有什么感觉？
- id: debounce-throttle
  level: mid
  text: What is the difference between debouncing and throttling, and where would you use each? | 防抖和节流有什么区别？分别用在哪里？
  scope: I mean handling frequent events in a page. No code is needed. | 指页面里高频事件的处理，不用写代码。
  hints:
  - Imagine an event that fires constantly for ten seconds. | 设想一个事件连续触发了十秒。
  - In those ten seconds, how many times does the handler run with each, and when? | 这十秒里，两种做法下处理函数各执行几次？在什么时候执行？
  essential:
  - Debouncing runs the function only after the events have stopped. | 防抖是在事件停止触发一段时间后才执行。
  - Throttling runs the function at most once per interval. | 节流是每个时间间隔内最多执行一次。
  further:
  - Debouncing suits a search box. | 防抖适合搜索框输入。
  - Throttling suits scroll events. | 节流适合滚动事件。
  misconceptions:
    2: Throttling waits until the events have stopped. | 节流要等事件停止触发后才执行。
  answer: Debouncing resets a timer on each event and runs the function only after the events have stopped. It suits a search box, where only the final text matters. Throttling runs the function at most once per interval. It suits scroll events, where you want steady updates along the way. | 防抖每次触发都重置定时器，在事件停止触发一段时间后才执行。它适合搜索框输入，因为只关心最终的内容。节流是每个时间间隔内最多执行一次。它适合滚动事件，因为过程中也需要持续更新。
  follow_ups:
    3: Which would you use for search suggestions? | 搜索联想你会用哪一种？
    4: Which would you use for a reading-progress bar? | 阅读进度条你会用哪一种？
- id: typescript-boundaries
  level: senior
  text: Where does TypeScript's type safety end, and what do you do about it? | TypeScript 的类型安全到哪里就不管用了？你怎么补上？
  scope: Think of a large application that calls other teams' APIs. | 以一个要调用其他团队接口的大型应用为例。
  hints:
  - Think about what is left after compilation. | 想想编译之后还剩下什么。
  - The server sends a string where your interface says number. What happens? | 类型里写的是 number，服务端却返回了字符串，会发生什么？
  essential:
  - Types are erased and not checked at run time. | 类型在编译后被擦除，运行时不做检查。
  - External data must be validated at run time. | 外部数据必须在运行时校验。
  further:
  - Prefer unknown to any, because any turns checking off. | any 会关闭类型检查，应优先使用 unknown。
  - Strict mode catches null and undefined errors. | 严格模式可以发现 null 和 undefined 的错误。
  misconceptions:
    1: TypeScript checks API responses at run time. | TypeScript 会在运行时检查接口返回的数据。
  answer: Types are erased and not checked at run time, so a response can be anything. External data must be validated at run time, with a schema that also yields the type. I prefer unknown to any, because any turns checking off and spreads. Strict mode catches null and undefined errors, and CI enforces it. | 类型在编译后被擦除，运行时不做检查，接口返回什么都有可能。所以外部数据必须在运行时校验，最好用同时能推导类型的 schema。any 会关闭类型检查并且会扩散，应优先使用 unknown。严格模式可以发现 null 和 undefined 的错误，要在 CI 中强制开启。
  follow_ups:
    2: The server changes a field's type. How do you find out? | 后端改了某个字段的类型，你怎么发现？
    3: How do you type a value you know nothing about? | 完全不确定的值该用什么类型？
