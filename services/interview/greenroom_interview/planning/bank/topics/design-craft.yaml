provenance: model-written
name: Design practice | 设计方法
areas: [design]
terms: [ux, ui design, figma, wireframes, prototyping, interaction design, visual design, user research, 交互设计, 视觉设计, 原型设计, 用户研究, 界面设计]
questions:
- id: design-process
  level: junior
  text: How do you get from a brief to a finished design? | 从接到需求到设计定稿，你的流程是怎样的？
  scope: One feature of an app or a website. | 以应用或网站的一个功能为例。
  hints:
  - Think about what comes before opening a design tool. | 想想打开设计软件之前要做什么。
  - How do you avoid polishing the wrong idea? | 怎么避免把一个错的方案打磨得很精致？
  essential:
  - Understand the users and the problem first. | 先理解用户和问题。
  - Test a prototype with users and iterate. | 用原型做用户测试并迭代。
  further:
  - Sketch several options before choosing one. | 先画出多个方案再做选择。
  - Work with engineers until it ships. | 和开发协作直到上线。
  misconceptions:
    1: Design starts with choosing colours and fonts. | 设计是从选颜色和字体开始的。
  answer: I try to understand the users and the problem first, because briefs often arrive as solutions. Then I sketch several options before choosing one, as my first is rarely the best. I test a prototype with a few users and iterate. After that I work with the engineers until it ships, since plenty of design decisions turn up during the build. | 我会先理解用户和问题，因为需求常常是以方案的样子提过来的。然后画出多个方案再选，第一个想法很少是最好的。接着用原型做用户测试，根据结果迭代。定稿后继续和开发协作直到上线，很多细节是实现时才冒出来的。
  follow_ups:
    2: How do you know that it works before it is built? | 开发之前，你怎么知道方案可行？
    4: When is your job finished? | 你的工作到什么时候才算结束？
- id: design-hierarchy
  level: junior
  text: How do you make the most important thing on a screen stand out? | 怎样让页面上最重要的内容一眼就被看到？
  scope: A static screen, with no animation. | 指静态页面，不用动效。
  hints:
  - Squint at the screen. What is left? | 眯起眼看页面，还剩下什么？
  - Think about the element itself, its surroundings and its rivals. | 想想这个元素本身、它的周围，以及和它抢眼的东西。
  essential:
  - Use size, weight and contrast to create hierarchy. | 用大小、字重和对比建立层级。
  - Tone down the secondary elements. | 弱化次要元素。
  further:
  - Give it white space. | 在它周围留白。
  - Place it where people look first. | 把它放在视线最先到达的位置。
  misconceptions:
    2: Making everything bold makes everything clearer. | 全部加粗，就全都更醒目了。
  answer: I use size, weight and contrast to create a hierarchy, with one clear winner. Just as important, I tone down the secondary elements, so there's one filled button and the rest are quiet. I give it some white space. And I place it where people look first, then squint at the screen to see if it still wins. | 我会用大小、字重和对比建立层级，只留一个主角。同样重要的是弱化次要元素，比如实心按钮只放一个。再在它周围多留白。位置放在视线最先到达的地方，最后眯起眼看看它是不是还最显眼。
  follow_ups:
    2: What do you do with everything else? | 其他元素你怎么处理？
    3: How can you add emphasis without touching the element? | 不改这个元素本身，还能怎么突出它？
- id: design-fidelity
  level: junior
  text: When would you use a rough wireframe rather than a polished prototype? | 什么时候用低保真线框图，什么时候用高保真原型？
  scope: For getting feedback during a project. | 指项目过程中收集反馈的场景。
  hints:
  - Think about what you are trying to learn. | 想想你要验证的是什么。
  - What do people comment on when something looks finished? | 东西看起来像成品时，大家会评论什么？
  essential:
  - Wireframes suit early questions about structure and flow. | 线框图适合在早期验证结构和流程。
  - Polished prototypes suit testing visuals and detailed interactions. | 高保真原型适合验证视觉和交互细节。
  further:
  - Rough work is quick and cheap to change. | 低保真稿修改起来快，成本低。
  misconceptions:
    1: Users can only give useful feedback on a finished design. | 只有成品级的设计才能得到有用的反馈。
  answer: Wireframes suit the early questions about structure and flow, like whether the steps are in the right order. Rough work is quick and cheap to change, and nobody gets distracted by the shade of blue. Once the flow holds up, a polished prototype suits testing the visuals and detailed interactions, such as whether people notice a swipe. | 线框图适合在早期验证结构和流程，比如步骤顺序对不对。低保真稿改起来快，成本低，大家也不会纠结颜色。等流程站得住了，再用高保真原型验证视觉和交互细节，比如用户能不能发现某个滑动操作。
  follow_ups:
    2: What can't a sketch tell you? | 有什么是草图验证不了的？
    3: What do you gain by staying rough? | 保持粗糙有什么好处？
- id: design-accessibility
  level: junior
  text: How do you design a screen that people with disabilities can use? | 做界面设计时，你怎样考虑无障碍？
  scope: The designer's decisions, rather than the code. | 指设计师要做的决定，不涉及代码。
  hints:
  - People see and move in different ways. | 每个人看东西、做操作的能力不一样。
  - Imagine poor eyesight, colour blindness, a shaky hand or no sight at all. | 想象一下低视力、色盲、手抖或者全盲的用户。
  essential:
  - Give text enough contrast with its background. | 保证文字和背景有足够的对比度。
  - Never use colour alone to carry meaning. | 不要只靠颜色传达信息。
  further:
  - Make touch targets large enough. | 点击区域要足够大。
  - Specify labels and focus order for screen readers. | 为读屏软件标注标签和焦点顺序。
  misconceptions:
    2: Red and green alone are enough to show failure and success. | 只用红色和绿色就足以表示失败和成功。
  answer: I give text enough contrast with its background, and measure it rather than trust my eyes. I never use colour alone to carry meaning, so an error gets words and an icon too. I make touch targets large enough for an unsteady thumb. In the handoff I specify labels and focus order for screen readers. | 我会保证文字和背景有足够的对比度，用工具测，不靠肉眼。不只靠颜色传达信息，报错时还会配上文字和图标。点击区域要足够大，手不稳也点得中。交付时还会为读屏软件标注标签和焦点顺序。
  follow_ups:
    2: How would a colour-blind user see your error state? | 色盲用户看你的报错状态会怎样？
    4: What about someone who cannot see the screen? | 完全看不见屏幕的人怎么用？
- id: design-states
  level: junior
  text: Besides the ideal case, which states of a screen do you design? | 除了正常状态，一个页面你还会设计哪些状态？
  scope: Take a list of orders fetched from a server. | 以从服务器获取的订单列表为例。
  hints:
  - Mock-ups always have perfect data. | 设计稿里的数据总是很完美。
  - Think of a brand-new user, a slow train and a very long name. | 想想刚注册的用户、很差的网络和特别长的名字。
  essential:
  - Design an empty state that shows what to do next. | 设计空状态，引导下一步操作。
  - Design error states that explain how to recover. | 设计错误状态，说明如何恢复。
  further:
  - Show a loading state while people wait. | 等待时显示加载状态。
  - Check extremes such as very long text. | 检查超长文本等极端情况。
  misconceptions:
    2: An error code is all that a user needs. | 报错时给用户一个错误码就够了。
  answer: There's the empty state, which every new user sees, so it should show what to do next. I show a loading state while people wait, usually a skeleton of the list. Error states explain how to recover, with a retry button rather than a code. Then I check extremes, such as very long text or a thousand orders. | 首先是空状态，每个新用户都会看到，要引导下一步操作。等待时显示加载状态，我一般用骨架屏。错误状态要说明如何恢复，给个重试按钮，而不是甩一个错误码。最后检查极端情况，比如超长文本或者上千条订单。
  follow_ups:
    1: What does someone see on their first visit? | 用户第一次进来会看到什么？
    2: What if the connection drops? | 网络断了会怎样？
- id: design-user-interview
  level: junior
  text: How do you interview users without putting words in their mouths? | 做用户访谈时，怎样避免诱导对方？
  scope: Early research, before there is a design. | 指还没有方案时的前期调研。
  hints:
  - People want to be polite to you. | 受访者总想对你客气一点。
  - What is wrong with "Would you use this handy feature?" | “这个方便的功能你会用吗”这句话有什么问题？
  essential:
  - Ask open, neutral questions. | 提开放、中立的问题。
  - Ask about specific past behaviour rather than future intentions. | 询问过去的具体行为，而不是未来的意愿。
  further:
  - Listen more than you talk, and probe for reasons. | 多听少说，并追问原因。
  misconceptions:
    2: Users can reliably predict what they will use. | 用户能准确预测自己将来会用什么。
  answer: I ask open, neutral questions, so "how did that go" instead of "was that annoying". I ask about specific past behaviour rather than future intentions, because everyone says they'd use a new feature. Then I listen far more than I talk and probe for reasons. A few seconds of silence often gets me the real story. | 我会提开放、中立的问题，问“当时是什么情况”，不问“是不是很麻烦”。多问过去的具体行为，而不是未来的意愿，因为问会不会用，人人都说会。然后就是多听少说，追问原因。安静等几秒，往往就能听到真话。
  follow_ups:
    1: How do you word a question? | 你的问题一般怎么措辞？
    2: Someone says that they would definitely use it. What do you ask next? | 对方说“我肯定会用”，你接着问什么？
- id: design-navigation
  level: mid
  text: People can't find things in your app. How would you reorganise its navigation? | 用户总是找不到功能，你会怎样重新梳理信息架构？
  scope: It has grown to dozens of features. | 这个应用已经有几十个功能了。
  hints:
  - Whose logic does the menu follow today? | 现在的菜单是按谁的逻辑排的？
  - How could you learn how users group things, and check it before drawing screens? | 怎么知道用户会怎样归类？画界面之前怎么验证？
  essential:
  - Group content by users' mental models, for example with card sorting. | 按用户的心智模型归类，比如用卡片分类法。
  - Test the new structure with real finding tasks. | 用真实的查找任务测试新结构。
  further:
  - Label things in the users' own words. | 用用户自己的语言命名。
  - Make the most frequent tasks easiest to reach. | 让最高频的任务最容易到达。
  misconceptions:
    1: Navigation should mirror the company's departments. | 导航应该按公司的部门来划分。
  answer: I'd group content by users' mental models, using card sorting, because menus tend to copy the org chart. I'd label things in the users' own words, which search logs give you for free. The most frequent tasks should be easiest to reach. Before drawing screens, I'd test the new structure with real finding tasks and compare it with the old. | 我会用卡片分类法，按用户的心智模型归类，因为菜单很容易照着组织架构长。命名用用户自己的语言，搜索记录里就有现成的。最高频的任务要最容易到达。画界面之前，先用真实的查找任务测试新结构，和旧的比一比。
  follow_ups:
    2: How do you know that the new menu is better? | 你怎么知道新菜单更好？
    3: Where do the names come from? | 各个入口的名字怎么定？
- id: design-destructive-action
  level: mid
  text: Users keep deleting things by accident. How would you fix the design? | 用户经常误删内容，你会怎么改设计？
  scope: Both everyday items and whole projects can be deleted. | 能删的既有普通条目，也有整个项目。
  hints:
  - Think about before the slip and after it. | 分别想想误操作之前和之后。
  - What happens to a dialog that people see fifty times a day? | 一个每天弹五十次的对话框，用户会怎么对待？
  essential:
  - Let people undo or restore a deletion. | 允许用户撤销或恢复删除。
  - Separate the delete control from common actions. | 把删除入口和常用操作分开。
  further:
  - Keep confirmations for serious, irreversible actions. | 只对严重且不可逆的操作做二次确认。
  - State exactly what will be lost. | 明确说明会失去什么。
  misconceptions:
    3: Asking for confirmation on every action prevents all mistakes. | 每个操作都弹窗确认就能杜绝误操作。
  answer: First I'd let people undo or restore a deletion, because slips will always happen. I'd separate the delete control from common actions, as it's probably sitting next to Edit. I'd keep confirmations for serious, irreversible actions, or people click through from habit. That dialog should state exactly what will be lost, like "this project and its forty files". | 首先允许用户撤销或恢复删除，手滑总是难免的。再把删除入口和常用操作分开，它现在多半就挨着编辑按钮。二次确认只留给严重且不可逆的操作，弹多了用户看都不看。确认框里要明确说明会失去什么，比如“该项目及其中四十个文件”。
  follow_ups:
    1: The slip has already happened. What now? | 已经误删了，怎么办？
    3: When is a dialog worth the interruption? | 什么时候才值得弹窗打断用户？
- id: design-small-screen
  level: mid
  text: How would you adapt a dense desktop screen for a phone? | 一个信息很密的桌面端页面，你会怎样适配到手机上？
  scope: Say, a wide table with filters and actions. | 比如带筛选和操作按钮的宽表格。
  hints:
  - Think about why someone opens it on a phone. | 想想用户为什么会在手机上打开它。
  - There is less room and no mouse. What follows from each? | 空间小了，鼠标也没了，各意味着什么？
  essential:
  - Prioritise the tasks that people do on a phone. | 优先保障用户在手机上要做的任务。
  - Show the essentials first and reveal details on demand. | 先展示关键信息，细节按需展开。
  further:
  - Replace hover with controls that work by touch. | 把悬停操作换成适合触控的方式。
  misconceptions:
    2: Shrinking the desktop layout is enough. | 把桌面版等比缩小就行了。
  answer: I'd prioritise the tasks people really do on a phone, which may just be checking status and approving. Each row becomes a card that shows the essentials first and reveals details on demand. I'd replace anything that relies on hover with controls that work by touch. Then I'd try it one-handed on a real device. | 我会优先保障用户在手机上真正要做的任务，可能就是看状态和审批。把每一行改成卡片，先展示关键信息，细节按需展开。所有悬停才出现的操作，都换成适合触控的方式。最后拿真机单手试一遍。
  follow_ups:
    1: How do you decide what earns a place? | 你怎么决定留下什么？
    3: What happens to the actions that appear under the mouse? | 鼠标移上去才出现的操作怎么办？
- id: design-stakeholder-taste
  level: mid
  text: A senior stakeholder says they just don't like your design. What do you do? | 业务方说你的设计“感觉不对”，你怎么办？
  scope: In a review, with no reason given. | 在评审会上，对方没有给出理由。
  hints:
  - A vague reaction may hide a real point. | 模糊的感觉背后可能有真问题。
  - What could you both judge it by, other than taste? | 除了个人喜好，你们还能用什么来评判？
  essential:
  - Ask questions to find the concern behind the reaction. | 通过提问找出背后真正的顾虑。
  - Bring the discussion back to user and business goals. | 把讨论拉回到用户目标和业务目标。
  further:
  - Use research or a quick test to settle disagreements. | 用调研或快速测试来解决分歧。
  misconceptions:
    2: The most senior person's taste is the best guide to what users need. | 职位最高的人的喜好最能代表用户需求。
  answer: I'd ask questions to find the concern behind the reaction, like which part bothers them and what they fear will happen. Often "I don't like it" means "my offer is hidden". Then I bring the discussion back to the user and business goals we agreed. If we still differ, I use research or a quick test to settle it, and I might be wrong. | 我会先通过提问找出背后真正的顾虑，比如哪一块不对、担心什么。“感觉不对”常常是“我的活动入口不够明显”。然后把讨论拉回到之前定好的用户目标和业务目标。还有分歧，就用调研或快速测试来解决，错的也可能是我。
  follow_ups:
    1: What is the first thing that you say? | 你的第一句话会说什么？
    3: You still disagree. What then? | 还是谈不拢怎么办？
- id: design-handoff
  level: mid
  text: How do you make sure that what gets built matches your design? | 你怎样保证设计的还原度？
  scope: You work with engineers in the same team. | 开发和你在同一个团队。
  hints:
  - It starts well before the handoff. | 这件事在交付之前就开始了。
  - What does a static picture leave engineers to guess? | 只给一张静态图，开发得猜哪些东西？
  essential:
  - Specify behaviour and states as well as appearance. | 除了外观，还要标注交互和各种状态。
  - Review the build before release. | 上线前做设计走查。
  further:
  - Involve engineers early to check feasibility. | 尽早让开发参与，确认可行性。
  - Reuse shared components. | 复用公共组件。
  misconceptions:
    2: A designer's job ends when the file is handed over. | 设计稿交出去，设计师的工作就结束了。
  answer: I involve engineers early to check feasibility, so nothing's a surprise. I reuse shared components wherever I can, because those come out right for free. In the file I specify behaviour and states as well as appearance. Then I review the build before release, on a real device, and sort what must be fixed from what can wait. | 我会尽早让开发参与，确认可行性，免得到时候做不了。能复用公共组件就复用，这部分天然不会走样。设计稿里除了外观，还要标注交互和各种状态。上线前用真机做设计走查，分清哪些必须改、哪些可以缓。
  follow_ups:
    2: When do you first see the real thing? | 你什么时候第一次看到做出来的东西？
    3: How do you avoid designing something that cannot be built? | 怎么避免设计出实现不了的东西？
- id: design-proving-value
  level: senior
  text: How would you show the business that a redesign was worth it? | 你怎样向业务方证明一次改版是有价值的？
  scope: You can plan this before the redesign starts. | 你可以在改版开始之前就做准备。
  hints:
  - Think about what you will need to compare with. | 想想到时候你要和什么比。
  - What does finance care about, and what else might have moved the numbers? | 老板关心什么？数字的变化还可能是什么造成的？
  essential:
  - Agree on metrics and record a baseline beforehand. | 事先约定指标并记录基线。
  - Link usability gains to revenue or cost. | 把体验提升和收入或成本联系起来。
  further:
  - Use a control group to isolate the design's effect. | 用对照组分离出设计的效果。
  - Allow time for users to get used to the change. | 留出时间让用户适应变化。
  misconceptions:
    2: More time spent on a page always means a better experience. | 页面停留时间越长，体验就一定越好。
  answer: I'd agree on metrics and record a baseline beforehand, such as task completion. Then I'd link usability gains to revenue or cost, like fewer support calls at a known price each. I'd use a control group to isolate the design's effect from seasons and promotions. And I'd allow time for users to get used to it, since regulars often slow down at first. | 我会事先约定指标并记录基线，比如任务完成率。再把体验提升和收入或成本联系起来，比如少了多少客服电话、折合多少钱。上线时用对照组，把设计的效果和季节、促销分离开。还要留出时间让用户适应变化，老用户一开始往往会变慢。
  follow_ups:
    3: Sales rose, but there was a promotion too. What can you claim? | 销量涨了，但同期还有促销，你能下什么结论？
    4: The first week looks worse. What do you make of that? | 第一周数据变差了，你怎么看？
