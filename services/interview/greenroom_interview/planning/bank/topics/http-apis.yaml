provenance: model-written
name: HTTP and API design | HTTP 与接口设计
areas: [backend]
terms: [restful, rest api, rest apis, grpc, graphql, openapi, django, flask, fastapi, spring boot, springboot, node.js, nodejs, asp.net, rails, 接口设计, 接口开发]
questions:
- id: get-and-post
  level: junior
  text: How do GET and POST differ, and when do you use each? | GET 和 POST 有什么区别？分别在什么时候用？
  scope: I mean their meaning in HTTP, as used in an ordinary API. | 指它们在 HTTP 里的语义，以及在普通接口里的用法。
  hints:
  - Think about what each promises to the caller. | 想想它们各自向调用方承诺了什么。
  - Why does a browser warn you before resending a form, but not before reloading a search? | 为什么浏览器重新提交表单前会提醒，刷新搜索页却不会？
  essential:
  - GET reads data without changing it. | GET 用于读取数据，不改变服务端状态。
  - POST submits data and may change server state. | POST 用于提交数据，可能改变服务端状态。
  further:
  - GET is idempotent, so it is safe to repeat. | GET 是幂等的，可以安全地重复请求。
  - GET parameters go in the URL, while POST data goes in the body. | GET 的参数在 URL 中，POST 的数据在请求体中。
  misconceptions:
    2: POST requests never change anything on the server. | POST 请求不会改变服务端的任何状态。
    4: POST encrypts its data even without HTTPS. | 即使不用 HTTPS，POST 也会加密数据。
  answer: GET reads data without changing it. It is idempotent, so clients can safely repeat it and caches can store it. POST submits data and may change server state, so repeating it can create a second order. GET parameters go in the URL, while POST data goes in the body. Either one needs HTTPS to be private. | GET 用来读取数据，不改变服务端状态。它是幂等的，可以安全地重复请求，也便于缓存。POST 用来提交数据，可能改变服务端状态，重复发送就可能多下一单。GET 的参数放在 URL 中，POST 的数据放在请求体中。两者都要靠 HTTPS 才能保密。
  follow_ups:
    3: A request timed out. Which of the two may the browser send again, and why? | 请求超时了，浏览器可以自动重发哪一种？为什么？
    4: Where does the data travel in each? | 两者的数据分别放在哪里？
- id: status-codes
  level: junior
  text: What do the 2xx, 4xx and 5xx status codes mean? | 2xx、4xx、5xx 状态码各表示什么？
  scope: I mean HTTP. Give the classes and a few common codes, such as 401 and 403. | 指 HTTP 状态码，讲讲大类，再举 401、403 这样的常见例子。
  hints:
  - Start with codes that you have met yourself. | 从你自己遇到过的状态码说起。
  - Compare 404 with 500. Who has to fix something in each case? | 比较一下 404 和 500，分别该由谁来改？
  essential:
  - 4xx codes mean the client's request was at fault. | 4xx 表示客户端的请求有问题。
  - 5xx codes mean the server failed. | 5xx 表示服务端出错。
  further:
  - 2xx codes mean success. | 2xx 表示请求成功。
  - 401 means the caller is not authenticated. | 401 表示未通过身份认证。
  - 403 means the caller lacks permission. | 403 表示没有访问权限。
  misconceptions:
    1: 4xx codes mean the server crashed. | 4xx 表示服务端出错。
    5: 403 means the resource was not found. | 403 表示资源不存在。
  answer: A 2xx code means success. A 4xx code means the client's request was at fault, so sending it unchanged rarely helps. A 5xx code means the server failed, and a retry may work. 401 says the caller is not authenticated. 403 says the caller lacks permission, even though we may know who they are. | 2xx 表示请求成功。4xx 表示客户端的请求有问题，原样重发通常没用。5xx 表示服务端出错，重试可能成功。401 表示未通过身份认证。403 表示没有访问权限，即使已经登录也不行。
  follow_ups:
    2: Which class of code should wake the on-call engineer, and why? | 哪一类状态码应该触发值班告警？为什么？
    5: A signed-in user opens an admin page. What do you return, and why? | 已登录的普通用户访问管理页面，应该返回什么？为什么？
- id: idempotent-payment
  level: mid
  text: A client may send the same payment request twice. How do you make sure it is charged only once? | 客户端可能重复发送同一个支付请求，怎样保证只扣一次款？
  scope: The two copies may arrive together, on different servers. | 两次请求可能同时到达，并且落在不同的服务器上。
  hints:
  - Ask how the server could tell a retry from a second purchase. | 想想服务端怎么区分重试和第二次购买。
  - Both copies check and find no earlier payment. What could still stop one of them? | 两个请求都查到还没付过款，这时还有什么能拦住其中一个？
  essential:
  - The client sends a unique idempotency key with each payment. | 客户端为每笔支付带上唯一的幂等键。
  - A unique constraint on the key stops concurrent duplicates. | 对幂等键加唯一约束可以挡住并发的重复请求。
  further:
  - A repeated request gets the stored result of the first. | 重复请求直接返回第一次保存的结果。
  - The key and the charge are saved in one transaction. | 幂等键和扣款记录在同一个事务中保存。
  misconceptions:
    1: Disabling the button in the browser is enough to prevent double charges. | 前端把按钮置灰就足以防止重复扣款。
    2: Checking for the key before inserting is safe under concurrency. | 先查询再插入在并发下也是安全的。
  answer: The client sends a unique idempotency key with each payment and reuses it on retries. The server puts a unique constraint on the key, which stops concurrent duplicates. I save the key and the charge in one transaction, and pass the key on to the payment provider. A repeated request gets the stored result of the first. | 客户端为每笔支付生成唯一的幂等键，重试时保持不变。服务端对幂等键加唯一约束，挡住并发的重复请求。幂等键和扣款记录在同一个事务中保存，调用支付渠道时也带上它。重复请求直接返回第一次保存的结果。
  follow_ups:
    2: What if both copies arrive in the same millisecond? | 如果两个请求在同一毫秒到达呢？
    3: What does the second request receive? | 第二个请求会收到什么？
- id: pagination
  level: mid
  text: Compare offset and cursor pagination for a large list that keeps changing. | 对于数据量大且不断变化的列表，比较一下偏移量分页和游标分页。
  scope: Think of a feed with millions of rows in a relational database. | 以关系型数据库里几百万行的信息流为例。
  hints:
  - Think about what the database does for page ten thousand. | 想想翻到第一万页时，数据库要做什么。
  - How does a bookmark differ from counting pages from the front each time? | 夹一张书签，和每次都从第一页数起，有什么不同？
  essential:
  - Offset pagination gets slower on deep pages. | 偏移量分页越往后翻越慢。
  - A cursor continues from the last row's key using an index. | 游标分页利用索引从上一页最后一条记录继续查。
  further:
  - With offsets, new rows can cause duplicated or skipped items. | 数据变动时，偏移量分页会出现重复或遗漏。
  - A cursor cannot jump to an arbitrary page. | 游标分页不能跳到任意页。
  misconceptions:
    1: Offset pagination costs the same on every page. | 偏移量分页每一页的开销都一样。
  answer: Offset pagination gets slower on deep pages, because the database reads and discards all the earlier rows. When rows are added or removed, offsets also duplicate or skip items. A cursor continues from the last row's key using an index, so it stays fast and stable. The price is that a cursor cannot jump to an arbitrary page. | 偏移量分页越往后翻越慢，因为数据库要先读出再丢弃前面所有的行。数据有增删时，它还会出现重复或遗漏。游标分页利用索引从上一页最后一条记录继续查，又快又稳定。代价是游标分页不能跳到任意页。
  follow_ups:
    3: What does the reader see if rows are inserted between two page loads? | 两次翻页之间插入了新数据，用户会看到什么？
    4: What do you give up with a cursor? | 用游标分页要放弃什么？
- id: api-evolution
  level: senior
  text: How do you change a public API without breaking the clients that depend on it? | 怎样演进一个对外开放的 API，又不影响已有的调用方？
  scope: The clients belong to other companies, and you cannot make them upgrade. | 调用方是外部公司，你没法强制他们升级。
  hints:
  - Sort changes by whether an old client would notice. | 先按老客户端会不会受影响给改动分类。
  - Compare adding a field with renaming one. How would you ship each? | 新增一个字段和给字段改名，分别怎么上线？
  essential:
  - Make additive changes, such as new optional fields. | 优先做向后兼容的改动，比如新增可选字段。
  - Put breaking changes in a new version. | 不兼容的改动放到新版本中。
  further:
  - Announce deprecation and give clients time to migrate. | 提前公告废弃计划，给调用方留出迁移时间。
  - Monitor usage of the old version before removing it. | 下线旧版本前先监控它的调用量。
  misconceptions:
    1: Renaming a field is a backward-compatible change. | 给字段改名是向后兼容的改动。
  answer: I prefer additive changes, such as new optional fields, and contract tests hold me to that. Breaking changes go in a new version that runs beside the old one. I announce the deprecation and give clients time to migrate. Before removing the old version I monitor its usage and contact whoever is left. | 我优先做向后兼容的改动，比如新增可选字段，并用契约测试把关。不兼容的改动放到新版本中，与旧版本并行。我会提前公告废弃计划，给调用方留出迁移时间。下线旧版本前先监控调用量，再逐个联系剩下的调用方。
  follow_ups:
    2: What if a field's meaning really has to change? | 如果某个字段的含义必须改变怎么办？
    4: How do you know when the old behaviour can go? | 怎么判断旧版本可以下线了？
