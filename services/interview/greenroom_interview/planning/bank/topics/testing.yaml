provenance: model-written
name: Testing and code quality | 测试与代码质量
areas: [operations, backend, frontend]
terms: [unit testing, unit tests, junit, pytest, jest, selenium, cypress, playwright, tdd, test automation, qa engineer, 单元测试, 自动化测试, 测试工程师]
questions:
- id: test-pyramid
  level: junior
  text: How do unit, integration and end-to-end tests differ? | 单元测试、集成测试和端到端测试有什么区别？
  scope: Think of a typical web application, and how you would balance the three. | 以常见的 Web 应用为例，也说说三者怎么搭配。
  hints:
  - Think about how much of the system each one runs. | 想想每种测试会运行系统的多大一部分。
  - Which would catch a rounding bug, and which a wrong database column? | 金额舍入错了，哪种测试能发现？数据库字段名写错了呢？
  essential:
  - A unit test checks one small piece in isolation. | 单元测试独立地验证一小块代码。
  - An integration test checks that components work together. | 集成测试验证多个组件能否协同工作。
  further:
  - End-to-end tests are slow and more fragile. | 端到端测试又慢又不稳定。
  - Most tests should be unit tests. | 大部分测试应该是单元测试。
  misconceptions:
    4: Most tests should be end-to-end tests. | 大部分测试应该是端到端测试。
  answer: A unit test checks one small piece in isolation and runs in milliseconds. An integration test checks that components work together, such as code and its database. End-to-end tests drive the whole product, but they are slow and more fragile. So most tests should be unit tests, with a few end-to-end ones for key journeys. | 单元测试独立地验证一小块代码，毫秒级就能跑完。集成测试验证多个组件能否协同工作，比如代码和数据库。端到端测试覆盖整个产品，但又慢又不稳定。所以大部分测试应该是单元测试，端到端只覆盖关键流程。
  follow_ups:
    3: Why not test everything through the browser? | 为什么不全部通过浏览器来测？
- id: flaky-tests
  level: mid
  text: A test fails about one run in ten. How do you track down the cause? | 一个测试大约每十次失败一次，你怎么找原因？
  scope: It is an automated test in CI, and the code is the same on every run. | 是 CI 里的自动化测试，每次运行的代码都一样。
  hints:
  - Ask what differs from one run to the next. | 想想每次运行之间有什么不同。
  - Does it fail more on a busy machine, or after certain other tests? | 它是不是在机器繁忙时，或者排在某些测试之后更容易失败？
  essential:
  - Timing assumptions such as fixed sleeps cause flaky tests. | 固定等待等时序假设会导致测试不稳定。
  - State shared between tests causes flaky tests. | 测试之间共享状态会导致测试不稳定。
  further:
  - Reproduce the failure by running the test many times. | 通过反复运行来复现失败。
  - Automatic retries can hide a real bug. | 自动重试可能掩盖真正的缺陷。
  misconceptions:
    4: Rerunning until it passes fixes a flaky test. | 重跑到通过就算解决了问题。
  answer: I reproduce the failure by running the test many times, in random order and under load. Timing assumptions such as fixed sleeps are a common cause, so I wait for a condition instead. State shared between tests also makes them flaky, so each gets its own data. Automatic retries can hide a real bug, such as a race in the product. | 我会打乱顺序、加上负载，通过反复运行来复现失败。固定等待等时序假设是常见原因，应改成等待条件满足。测试之间共享状态也会导致不稳定，要让每个测试使用独立的数据。自动重试可能掩盖真正的缺陷，比如产品里的竞态。
  follow_ups:
    2: It passes alone but fails in the suite. What does that suggest? | 单独跑能过，一起跑就失败，说明什么？
    4: Why not just retry it? | 为什么不直接加重试？
