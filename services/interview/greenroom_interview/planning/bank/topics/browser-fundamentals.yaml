provenance: model-written
name: Browser fundamentals | 浏览器与前端基础
areas: [frontend]
terms: [javascript, css, html, browser, 浏览器, 前端开发]
questions:
- id: frontend-flex-or-grid
  level: junior
  text: When would you use flexbox, and when CSS grid? | 什么时候用 Flex 布局，什么时候用 Grid？
  scope: In current browsers. | 以现代浏览器为准。
  hints:
  - Think about directions. | 从方向上想。
  - Compare a toolbar with a gallery whose items must line up both ways. | 比较一下工具栏和横竖都要对齐的图片墙。
  essential:
  - Flexbox lays items out along one axis. | Flex 沿一个轴排列元素。
  - Grid controls rows and columns together. | Grid 同时控制行和列。
  further:
  - The two can be nested in one layout. | 两者可以在同一个布局中嵌套使用。
  misconceptions:
    3: Grid has made flexbox obsolete. | 有了 Grid，Flex 就过时了。
  answer: Flexbox lays items out along one axis, so I use it for a toolbar or anything that should flow with its content. Grid controls rows and columns together, which suits a page layout or cards that must line up both ways. Most of the time I nest the two, with grid for the page and flexbox inside each card. | Flex 沿一个轴排列元素，工具栏这类跟着内容走的我就用它。Grid 同时控制行和列，适合整页布局，或者横竖都要对齐的卡片。多数时候我会把两者嵌套使用，页面用 Grid，每张卡片里面用 Flex。
  follow_ups:
    2: Wrapped items won't line up in columns. What would you use? | 换行后的元素列对不齐，你会用什么？
    3: Do you have to pick one for a page? | 一个页面只能选一种吗？
- id: frontend-event-delegation
  level: junior
  text: What is event delegation? | 什么是事件委托？
  scope: In the browser's DOM, without a framework. | 指原生 DOM，不涉及框架。
  hints:
  - Think about where a click goes after the element itself. | 想想点击事件触发之后还会去哪儿。
  - A list has a thousand rows and keeps growing. How many listeners do you need? | 列表有一千行，还在不断增加，需要多少个监听器？
  essential:
  - One listener on an ancestor handles events for its descendants. | 在祖先元素上用一个监听器处理后代的事件。
  - It works because events bubble up the DOM. | 它依靠的是事件冒泡。
  further:
  - The event's target tells you which element was hit. | 通过事件的 target 判断是哪个元素触发的。
  - It also covers elements that are added later. | 它对之后新增的元素同样有效。
  misconceptions:
    2: Every DOM event bubbles. | 所有 DOM 事件都会冒泡。
  answer: Instead of a listener on every row, you put one on an ancestor and let it handle events for its descendants. It works because most events bubble up the DOM. The event's target tells you which element was hit, and I use closest to get the row. The nice part is that it also covers elements added later. | 就是不给每一行绑监听器，而是在祖先元素上用一个监听器处理后代的事件。它依靠的是事件冒泡。通过事件的 target 判断是哪个元素触发的，我一般再用 closest 找到那一行。好处是对之后新增的元素同样有效。
  follow_ups:
    3: How does the handler know which row was clicked? | 处理函数怎么知道点的是哪一行？
    4: What happens when you append a row? | 新加一行之后会怎样？
- id: frontend-this
  level: mid
  text: How is the value of "this" decided in JavaScript? | JavaScript 里 this 的指向是怎么确定的？
  scope: Assume strict mode. | 假设是严格模式。
  hints:
  - The same function can see different values. | 同一个函数里的值可能每次都不同。
  - Why does a method break when you pass it as a callback, and what fixes it? | 为什么方法作为回调传出去就出错了？怎么解决？
  essential:
  - In an ordinary function, this depends on how it is called. | 普通函数的 this 取决于调用方式。
  - An arrow function takes this from the enclosing scope. | 箭头函数的 this 来自外层作用域。
  further:
  - Call, apply and bind set this explicitly. | call、apply 和 bind 可以显式指定 this。
  - With new, this is the newly created object. | 用 new 调用时，this 是新创建的对象。
  misconceptions:
    2: You can change an arrow function's this with bind. | 可以用 bind 改变箭头函数的 this。
  answer: In an ordinary function, this depends on how it's called, so it's the object before the dot, or undefined in a plain call. Call, apply and bind set it explicitly. With new, it's the newly created object. An arrow function takes this from the enclosing scope instead, which is why I reach for one in callbacks. | 普通函数的 this 取决于调用方式，作为方法调用就是点号前的对象，直接调用就是 undefined。call、apply 和 bind 可以显式指定 this。用 new 调用时，this 是新创建的对象。箭头函数不一样，它的 this 来自外层作用域，所以回调里我常用它。
  follow_ups:
    2: What about arrow functions? | 箭头函数呢？
    3: How can you choose the value yourself? | 怎样自己指定它的值？
- id: frontend-reflow
  level: mid
  text: What is the difference between a reflow and a repaint? | 回流和重绘有什么区别？
  scope: In a browser, with an eye on smooth animation. | 指浏览器渲染，可以结合动画性能来说。
  hints:
  - Think about the steps from styles to pixels. | 想想从样式到像素要经过哪几步。
  - Compare changing a width with changing a colour. Can anything skip both? | 比较一下改宽度和改颜色，有没有两步都能跳过的？
  essential:
  - A reflow recalculates the size and position of elements. | 回流会重新计算元素的尺寸和位置。
  - A repaint redraws pixels without changing the layout. | 重绘只重新绘制像素，不改变布局。
  further:
  - Alternating layout reads and writes forces repeated reflows. | 交替读写布局属性会反复触发回流。
  - Animating transform or opacity can avoid both. | 用 transform 或 opacity 做动画可以避开两者。
  misconceptions:
    2: Changing a text colour forces a reflow. | 修改文字颜色会触发回流。
  answer: A reflow recalculates the size and position of elements, say after a width changes, and it can ripple across the page. A repaint redraws pixels without changing the layout, as with a new colour. The classic trap is alternating layout reads and writes in a loop, which forces repeated reflows. Animating transform or opacity can avoid both, because the compositor handles them. | 回流会重新计算元素的尺寸和位置，比如改了宽度，还可能波及整个页面。重绘只重新绘制像素，不改变布局，比如换个颜色。常见的坑是在循环里交替读写布局属性，会反复触发回流。用 transform 或 opacity 做动画可以避开两者，因为交给合成线程就够了。
  follow_ups:
    3: Why might a loop that reads offsetHeight be slow? | 循环里读 offsetHeight 为什么可能很慢？
    4: How would you slide a panel in smoothly? | 怎样让一个面板流畅地滑入？
- id: frontend-long-list
  level: senior
  text: A page must show a hundred thousand rows, and scrolling freezes. How do you fix it? | 页面要展示十万行数据，一滚动就卡死，你怎么优化？
  scope: The data is already loaded, and the design rules out pages. | 数据已经加载完，设计上不允许分页。
  hints:
  - How many rows can anyone see at once? | 用户一次能看到多少行？
  - If most rows don't exist, what must you fake, and what breaks? | 如果大部分行不存在，需要模拟什么？又会坏掉什么？
  essential:
  - Render only the visible rows and a small buffer. | 只渲染可见的行和少量缓冲行。
  - Use a spacer of the full height to keep the scrollbar right. | 用完整高度的占位元素保持滚动条正确。
  further:
  - Measure and cache the heights of rows that vary. | 对高度不固定的行进行测量和缓存。
  - Browser search and screen readers miss rows that are not rendered. | 浏览器查找和读屏软件访问不到未渲染的行。
  misconceptions:
    1: The number of DOM nodes has no effect on performance. | DOM 节点的数量对性能没有影响。
  answer: I'd virtualise it, rendering only the visible rows and a small buffer. A spacer of the full height keeps the scrollbar right, and the scroll position tells me which rows to draw. If heights vary, I estimate, then measure and cache them. The catch is that browser search and screen readers miss rows that aren't rendered, so I'd add search and row counts. | 我会用虚拟列表，只渲染可见的行和少量缓冲行。用一个完整高度的占位元素保持滚动条正确，再根据滚动位置算该画哪几行。高度不固定的行先估算，再测量和缓存。代价是浏览器查找和读屏软件访问不到未渲染的行，所以要自己提供搜索和行数信息。
  follow_ups:
    3: What if the rows differ in height? | 如果每行高度不一样呢？
    4: What do users lose with this approach? | 这种做法会让用户失去什么？
