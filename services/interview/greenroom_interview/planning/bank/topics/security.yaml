provenance: model-written
name: Application security | 应用安全
areas: [backend]
terms: [oauth, jwt, owasp, authentication, spring security, sso, 鉴权, 单点登录, 权限控制]
questions:
- id: password-storage
  level: junior
  text: How should a service store its users' passwords? | 服务端应该怎样保存用户密码？
  scope: I mean an ordinary login system with its own user table. | 指有自己用户表的普通登录系统。
  hints:
  - Assume that the table will be stolen one day. | 假设这张表总有一天会泄露。
  - Do you ever need the password back? And how fast could a thief try guesses? | 你需要还原出密码吗？拿到表的人每秒能猜多少次？
  essential:
  - Store a hash of the password, never the password itself. | 只保存密码的哈希值，不保存明文。
  - Use a slow algorithm such as bcrypt or Argon2. | 使用 bcrypt 或 Argon2 这类慢哈希算法。
  further:
  - Give each password its own random salt. | 每个密码使用独立的随机盐。
  misconceptions:
    1: Passwords should be stored with reversible encryption. | 密码应该用可逆加密保存。
    2: MD5 is secure enough for passwords. | 用 MD5 保存密码足够安全。
  answer: I store a hash of the password, never the password itself. I use a deliberately slow algorithm such as bcrypt or Argon2, so guessing is expensive if the database leaks. Each password gets its own random salt, which defeats precomputed tables. At sign-in I hash the input and compare. | 我只保存密码的哈希值，不保存明文。算法选 bcrypt 或 Argon2 这类慢哈希，即使数据库泄露，暴力破解的成本也很高。每个密码使用独立的随机盐，让彩虹表失效。登录时对输入做同样的哈希再比较。
  follow_ups:
    2: Why is plain SHA-256 a poor choice? | 为什么直接用 SHA-256 不合适？
    3: Two users choose the same password. What is stored? | 两个用户的密码相同，库里存的值会一样吗？
- id: sql-injection
  level: junior
  text: What is SQL injection, and how do you prevent it? | 什么是 SQL 注入？如何防范？
  scope: Think of a web application with a relational database, from the developer's side. | 从开发者的角度，以使用关系型数据库的 Web 应用为例。
  hints:
  - Think about how the statement gets built. | 想想 SQL 语句是怎么生成的。
  - Someone's name contains a quotation mark. How does the database know it is only a name? | 有人的名字里带一个引号，数据库怎么知道它只是名字？
  essential:
  - SQL injection happens when user input is concatenated into a query. | SQL 注入是因为把用户输入直接拼接进了 SQL。
  - Parameterised queries keep data separate from the SQL. | 参数化查询把数据和 SQL 语句分开。
  further:
  - A database account with least privilege limits the damage. | 数据库账号使用最小权限可以降低损失。
  misconceptions:
    2: Validation in the browser is enough to stop SQL injection. | 只靠前端校验就能防止 SQL 注入。
  answer: SQL injection happens when user input is concatenated into a query, so that the input runs as SQL. Parameterised queries prevent it by keeping data separate from the statement. Column names cannot be parameters, so I check them against an allow-list. A database account with least privilege limits the damage if something slips through. | SQL 注入是因为把用户输入直接拼接进了 SQL，输入被当成语句执行。参数化查询把数据和 SQL 语句分开，可以从根本上防范。列名无法参数化，要用白名单校验。数据库账号使用最小权限，万一出问题也能降低损失。
  follow_ups:
    2: How would you write a query that takes a user's search text? | 查询条件来自用户输入时，你会怎么写？
    3: How do you limit the harm if one query is vulnerable? | 万一有一条语句存在漏洞，怎么减小危害？
- id: sessions-and-jwt
  level: mid
  text: Compare server-side sessions with JWTs for keeping users signed in. | 比较一下用服务端 Session 和 JWT 维持登录状态的优缺点。
  scope: Assume a web application that runs on several servers. | 假设是部署在多台服务器上的 Web 应用。
  hints:
  - Ask where the login information lives. | 想想登录信息各自存在哪里。
  - What does the server do on each request, and what if you must sign someone out right now? | 每次请求服务端要做什么？如果要立刻让某人下线呢？
  essential:
  - A session keeps its state on the server. | Session 的状态保存在服务端。
  - A JWT is verified by its signature without a lookup. | JWT 靠签名校验，不需要查询存储。
  further:
  - A JWT is hard to revoke before it expires. | JWT 在过期之前很难吊销。
  - Short-lived tokens with a refresh token reduce the risk. | 短有效期加刷新令牌可以降低风险。
  misconceptions:
    2: Signing a JWT hides its contents. | JWT 签名之后内容就无法被读取。
    3: A JWT is easy to revoke at any time. | JWT 可以随时轻松吊销。
  answer: A session keeps its state on the server, so it is easy to end but needs a shared store. A JWT is verified by its signature without a lookup, which suits many services. However, a JWT is hard to revoke before it expires. Short-lived tokens with a refresh token reduce that risk. | Session 的状态保存在服务端，容易注销，但多实例需要共享存储。JWT 靠签名校验，不需要查询存储，适合多服务场景。不过 JWT 在过期之前很难吊销。用短有效期加刷新令牌可以降低这个风险。
  follow_ups:
    3: A token is stolen. What can you do under each scheme? | 令牌被盗之后，两种方案分别能怎么处理？
    4: How would you choose token lifetimes? | 令牌的有效期你会怎么设计？
- id: tenant-isolation
  level: senior
  text: In a service with many tenants, how do you make sure that none can see another's data? | 在多租户系统里，怎样保证一个租户看不到其他租户的数据？
  scope: The tenants share the application and the database. | 所有租户共用同一套应用和数据库。
  hints:
  - Assume that one day a developer will forget something. | 假设总有一天会有开发人员疏忽。
  - How do you know whose request this is, and what if one query lacks a condition? | 你凭什么认定请求属于哪个租户？某条查询漏了一个条件又会怎样？
  essential:
  - Take the tenant from the authenticated identity, not from the request. | 租户标识应取自认证身份，而不是请求参数。
  - Enforce the tenant filter centrally in the data layer. | 在数据访问层统一强制按租户过滤。
  further:
  - Cache keys must include the tenant. | 缓存键必须包含租户标识。
  - Automated tests should attempt cross-tenant access. | 用自动化测试验证跨租户访问会被拒绝。
  misconceptions:
    2: Unguessable ids make permission checks unnecessary. | 只要 ID 猜不到，就不需要权限校验。
  answer: I take the tenant from the authenticated identity, never from a request parameter. The tenant filter is enforced centrally in the data layer, for example with row-level security, so nobody can forget it. Cache keys, search indexes and file paths must include the tenant too. Automated tests attempt cross-tenant access on every route. | 租户标识取自认证身份，而不是请求参数。在数据访问层统一强制按租户过滤，比如用行级安全策略，这样不会有人漏写。缓存键、搜索索引和文件路径也必须包含租户标识。最后用自动化测试逐个接口验证跨租户访问会被拒绝。
  follow_ups:
    2: What if a developer forgets a WHERE clause? | 如果有开发者漏写了过滤条件呢？
    3: Where outside the database could data leak? | 除了数据库，还有哪里可能串数据？
