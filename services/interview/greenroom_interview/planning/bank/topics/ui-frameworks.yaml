provenance: model-written
name: Components and state | 组件与状态管理
areas: [frontend]
terms: [react, vue, angular, svelte, redux, next.js, nuxt, pinia, vuex, 小程序]
questions:
- id: props-and-state
  level: junior
  text: In a component framework such as React or Vue, how do props differ from state? | 在 React 或 Vue 这类框架中，props 和 state 有什么区别？
  scope: Use whichever framework you know best. | 用你最熟悉的框架来讲就行。
  hints:
  - Ask where each piece of data comes from. | 想想两种数据各自从哪里来。
  - A dropdown has a label and can be open or shut. Who may change each? | 一个下拉框有标题，也有展开或收起的状态，它们各由谁来改？
  essential:
  - Props are passed in by the parent and are read-only. | props 由父组件传入，是只读的。
  - State is data that the component owns and changes. | state 是组件自己拥有并可以修改的数据。
  further:
  - Changing state makes the component render again. | state 变化会触发组件重新渲染。
  - State shared by siblings is lifted to their common parent. | 兄弟组件共享的状态应提升到共同的父组件。
  misconceptions:
    1: A child should modify its props directly. | 子组件应该直接修改 props。
  answer: Props are passed in by the parent and are read-only. State is data that the component owns and changes. Changing state makes the component render again. When siblings share state, I lift it to their common parent and pass down values and callbacks. | props 由父组件传入，是只读的。state 是组件自己拥有并可以修改的数据。state 变化会触发组件重新渲染。兄弟组件共享的状态，我会提升到共同的父组件，再把值和回调传下去。
  follow_ups:
    3: How does the screen come to show a new value? | 数据变了之后，界面是怎么更新的？
    4: Two sibling components need the same value. Where does it live? | 两个兄弟组件需要同一份数据，应该放在哪里？
- id: list-keys
  level: mid
  text: Why do list items need keys, and what is wrong with using the index? | 列表渲染为什么需要 key？用下标做 key 有什么问题？
  scope: I mean React or Vue, with a list that can change. | 指 React 或 Vue 里会发生变化的列表。
  hints:
  - Think about what the framework does when the list changes. | 想想列表变化时框架要做什么。
  - Each row has a text box with something typed in. Now insert a row at the top. | 每一行都有一个填了内容的输入框，这时在最前面插入一行会怎样？
  essential:
  - Keys let the framework match items between renders. | key 让框架能识别前后两次渲染中的同一个元素。
  - With index keys, reordering attaches state to the wrong item. | 用下标做 key，顺序变化时状态会错位。
  further:
  - A key should be a stable, unique id. | key 应该是稳定且唯一的 ID。
  misconceptions:
    3: A random key on every render is best. | 每次渲染都用随机数做 key 最好。
  answer: Keys let the framework match items between renders, so it can reuse their DOM and state. With index keys, reordering or inserting attaches state to the wrong item, such as text typed in another row. A key should be a stable, unique id from the data. | key 让框架能识别前后两次渲染中的同一个元素，从而复用 DOM 和状态。用下标做 key，插入或顺序变化时状态会错位，比如输入的内容跑到别的行。key 应该是数据里稳定且唯一的 ID。
  follow_ups:
    2: Each row has an input and you delete the first. What happens? | 每行都有输入框，删掉第一行会怎样？
    3: What makes a good key? | 什么样的值适合做 key？
- id: stale-responses
  level: mid
  text: A search page sometimes shows results for an earlier query. Why, and how do you fix it? | 搜索页有时会显示上一次查询的结果，为什么？怎么解决？
  scope: The page searches as you type, and the server's answers are correct. | 页面边输入边搜索，服务端返回的结果本身没错。
  hints:
  - Draw two requests on a timeline. | 把两次请求画在时间线上看看。
  - The first takes two seconds and the second takes a tenth. What ends up on screen? | 第一次请求花了两秒，第二次只花了零点一秒，最后页面显示什么？
  essential:
  - Responses can arrive out of order. | 响应返回的顺序可能和请求顺序不一致。
  - Cancel the previous request or ignore its response. | 取消上一个请求，或忽略它的响应。
  further:
  - Debouncing reduces requests but does not remove the race. | 防抖能减少请求，但不能消除竞态。
  misconceptions:
    1: Responses always arrive in the order of the requests. | 响应总是按请求的顺序返回。
  answer: Responses can arrive out of order, so a slow earlier one overwrites the newer result. When the query changes, I cancel the previous request with an AbortController or ignore its response. Debouncing reduces requests but does not remove the race. | 响应返回的顺序可能和请求顺序不一致，较慢的旧响应覆盖了新结果。查询变化时，我会用 AbortController 取消上一个请求，或忽略它的响应。防抖能减少请求，但不能消除竞态。
  follow_ups:
    2: What do you do with a request that is still in flight? | 还没返回的请求怎么处理？
    3: Would debouncing alone be enough? | 只加防抖够不够？
- id: rendering-strategies
  level: senior
  text: How do you choose between client-side rendering, server-side rendering and static generation? | 客户端渲染、服务端渲染和静态生成，你会怎么选？
  scope: Think of a product with marketing pages, a catalogue and a dashboard. | 假设产品里有宣传页、商品页和管理后台。
  hints:
  - Ask when and where the HTML is produced. | 想想 HTML 是在什么时候、在哪里生成的。
  - For each page, who needs to find it, and how often does it change? | 每种页面需要被谁找到？内容多久变一次？
  essential:
  - Server-side rendering improves first paint and SEO. | 服务端渲染有利于首屏速度和 SEO。
  - Static generation suits content that rarely changes. | 静态生成适合很少变化的内容。
  further:
  - Client-side rendering suits interactive apps behind a login. | 客户端渲染适合登录后的强交互应用。
  - Server-side rendering adds server cost and hydration work. | 服务端渲染会增加服务器成本和水合开销。
  misconceptions:
    4: Server-rendered components need no JavaScript to run their event handlers. | 服务端渲染的组件不需要 JavaScript 就能执行事件处理函数。
  answer: I choose per page. Static generation suits content that rarely changes, and a CDN serves it cheaply. Server-side rendering improves first paint and SEO for dynamic public pages. It adds server cost and hydration work, though. Client-side rendering suits interactive apps behind a login, where search engines do not matter. | 我会按页面分别选择。静态生成适合很少变化的内容，用 CDN 分发成本很低。对动态的公开页面，服务端渲染有利于首屏速度和 SEO。不过它会增加服务器成本和水合开销。客户端渲染适合登录后的强交互应用，不需要考虑搜索引擎。
  follow_ups:
    3: What would you pick for an internal dashboard? | 内部管理后台你会选哪种？
    4: What does rendering on the server cost you? | 服务端渲染的代价是什么？
