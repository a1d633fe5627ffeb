provenance: model-written
name: Browsers, CSS and performance | 浏览器、CSS 与性能
areas: [frontend]
terms: [css, html, webpack, vite, tailwind, sass, accessibility, web vitals, responsive design, 首屏, 响应式布局]
questions:
- id: box-model
  level: junior
  text: Explain the CSS box model and what box-sizing changes. | 讲讲 CSS 盒模型，以及 box-sizing 的作用。
  scope: I mean an ordinary block element. | 就说普通的块级元素。
  hints:
  - Go from the inside of an element outwards. | 从元素的最里层往外说。
  - An element is 100 pixels wide with 10 of padding. How wide is it on screen? | 元素宽 100 像素，内边距 10 像素，它在屏幕上实际有多宽？
  essential:
  - A box consists of content, padding, border and margin. | 盒子由内容、内边距、边框和外边距组成。
  - With border-box, the width includes padding and border. | border-box 的宽度包含内边距和边框。
  further:
  - By default, the width covers only the content. | 默认情况下，宽度只包含内容区。
  misconceptions:
    2: With border-box, the width includes the margin. | border-box 的宽度包含外边距。
  answer: A box consists of content, padding, border and margin, from the inside out. By default, the width covers only the content, so padding makes the element bigger. With border-box, the width includes padding and border, which makes layouts easier to reason about. | 盒子从内到外由内容、内边距、边框和外边距组成。默认情况下宽度只包含内容区，加内边距会把元素撑大。border-box 的宽度包含内边距和边框，布局更容易计算。
  follow_ups:
    3: Why does a full-width element overflow when you add padding? | 宽度 100% 的元素加了内边距为什么会溢出？
- id: accessible-form
  level: junior
  text: How do you make a web form accessible? | 怎样让一个网页表单具备无障碍能力？
  scope: Take an ordinary sign-up form. You need not quote a standard. | 以普通的注册表单为例，不用背规范条文。
  hints:
  - Think about the different ways that people use a page. | 想想不同的人是怎样使用网页的。
  - Try filling it in with the screen off and the mouse unplugged. | 试想关掉屏幕、拔掉鼠标，再来填这张表。
  essential:
  - Every input needs an associated label. | 每个输入框都要有关联的标签。
  - Everything must work with the keyboard. | 所有操作都要能用键盘完成。
  further:
  - Use native semantic elements such as button. | 使用 button 等原生语义化元素。
  - Errors should be shown in text, not by colour alone. | 错误要用文字说明，不能只靠颜色。
  misconceptions:
    1: A placeholder is a good replacement for a label. | placeholder 完全可以代替标签。
  answer: I use native semantic elements such as button, which bring the right behaviour for free. Every input needs an associated label for screen readers. Everything must work with the keyboard, with a visible focus. Errors should be shown in text next to the field, not by colour alone. | 我会使用 button 等原生语义化元素，它们自带正确的行为。每个输入框都要有关联的标签，方便读屏软件朗读。所有操作都要能用键盘完成，焦点要清晰可见。错误要在字段旁用文字说明，不能只靠颜色。
  follow_ups:
    2: How does someone without a mouse fill it in? | 不用鼠标的人怎么填写？
    4: Is a red border enough to mark a mistake? | 用红色边框标出错误够吗？
- id: cors
  level: mid
  text: What is CORS, and how do you fix a CORS error properly? | 什么是 CORS？遇到跨域错误应该怎么正确解决？
  scope: Your page calls your own API on another domain. | 假设你的页面要调用自家另一个域名下的接口。
  hints:
  - The same request works from the command line. | 同样的请求在命令行里是正常的。
  - Who is doing the blocking, and who has the right to lift it? | 是谁在拦截？又是谁有权放行？
  essential:
  - The browser's same-origin policy blocks reading responses from other origins. | 浏览器的同源策略会阻止读取其他源的响应。
  - The server allows an origin with the Access-Control-Allow-Origin header. | 服务端通过 Access-Control-Allow-Origin 响应头允许某个源。
  further:
  - Non-simple requests first send an OPTIONS preflight. | 非简单请求会先发送 OPTIONS 预检。
  - A wildcard origin cannot be used with credentials. | 携带凭证时不能使用通配符源。
  misconceptions:
    2: CORS errors are fixed by adding a header in the frontend code. | 在前端代码里加个请求头就能解决跨域。
  answer: The browser's same-origin policy blocks scripts from reading responses from other origins. With CORS, the server allows an origin with the Access-Control-Allow-Origin header. Non-simple requests first send an OPTIONS preflight, which the server must answer too. A wildcard origin cannot be used with credentials, so I list the trusted origins. | 浏览器的同源策略会阻止脚本读取其他源的响应。CORS 就是服务端通过 Access-Control-Allow-Origin 响应头允许某个源。非简单请求会先发送 OPTIONS 预检，服务端也要正确响应。携带凭证时不能使用通配符源，所以要列出可信的源。
  follow_ups:
    3: Why do you see two requests in the network panel? | 为什么网络面板里会出现两个请求？
    4: What changes when the request carries cookies? | 请求要带 Cookie 时有什么不同？
- id: xss-and-csrf
  level: mid
  text: How do XSS and CSRF differ, and how do you defend against each? | XSS 和 CSRF 有什么区别？分别怎么防御？
  scope: I mean the developer's view, on a site with cookie-based login. | 从开发者的角度讲，假设网站用 Cookie 登录。
  hints:
  - Ask which site the harmful content sits on in each case. | 想想两种情况下，恶意内容各在哪个网站上。
  - Compare a harmful comment on your page with a hidden form on someone else's. | 比较一下你页面上的一条恶意评论，和别人页面上的一个隐藏表单。
  essential:
  - XSS runs an attacker's script in your page. | XSS 是让攻击者的脚本在你的页面中执行。
  - CSRF makes the browser send a forged request with the user's cookies. | CSRF 是借用户的 Cookie 发送伪造的请求。
  further:
  - Escaping output prevents XSS. | 对输出做转义可以防御 XSS。
  - CSRF tokens or SameSite cookies prevent CSRF. | CSRF 令牌或 SameSite Cookie 可以防御 CSRF。
  misconceptions:
    3: HTTPS prevents XSS. | 使用 HTTPS 就能防御 XSS。
  answer: XSS runs an attacker's script in your page. Escaping output prevents XSS, with a content security policy as a second line. CSRF makes the browser send a forged request with the user's cookies from another site. CSRF tokens or SameSite cookies prevent it. | XSS 是让攻击者的脚本在你的页面中执行。对输出做转义可以防御 XSS，内容安全策略是第二道防线。CSRF 是在别的网站上借用户的 Cookie 发送伪造的请求。CSRF 令牌或 SameSite Cookie 可以防御它。
  follow_ups:
    3: How do you show a user's comment safely? | 怎样安全地展示用户的评论？
    4: How does the server tell a forged form post from a real one? | 服务端怎么区分伪造的提交和真实的提交？
- id: slow-page
  level: senior
  text: A page takes six seconds to load on phones. How do you speed it up? | 一个页面在手机上要六秒才加载完，你怎么优化？
  scope: It is the first load of a single-page app on a mobile network. | 指单页应用在移动网络下的首次加载。
  hints:
  - Ask where the six seconds go. | 先想想这六秒花在了哪里。
  - What does the phone download and run that the first screen does not need? | 手机下载和执行的东西里，有哪些是首屏用不到的？
  essential:
  - Measure first to find the bottleneck. | 先测量，找到性能瓶颈。
  - Ship less JavaScript by splitting the code. | 通过代码拆分减少首屏的 JavaScript。
  further:
  - Compress images and load them lazily. | 压缩图片并使用懒加载。
  - Cache static files on a CDN. | 用 CDN 缓存静态资源。
  - A performance budget in CI prevents regressions. | 在 CI 中设置性能预算，防止退化。
  misconceptions:
    3: The main image at the top of the page should be lazy-loaded. | 首屏的主图也应该懒加载。
  answer: I measure first, with real-user data and a trace, to find the bottleneck. Usually I ship less JavaScript by splitting the code by route. I compress images and load those below the fold lazily. Static files are cached on a CDN. A performance budget in CI then prevents regressions. | 我会先测量，结合真实用户数据和性能面板找到瓶颈。通常要通过按路由的代码拆分减少首屏的 JavaScript。再压缩图片，首屏之外的使用懒加载。静态资源用 CDN 缓存。最后在 CI 中设置性能预算，防止退化。
  follow_ups:
    1: How do you decide what to fix first? | 你怎么决定先优化什么？
    5: How do you stop it getting slow again? | 怎样防止它再次变慢？
