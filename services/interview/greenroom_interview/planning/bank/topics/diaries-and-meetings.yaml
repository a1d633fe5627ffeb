provenance: model-written
name: Diaries, meetings and correspondence | 日程、会务与文书
areas: [office-administration]
terms: [calendar management, diary management, meeting minutes, minute taking, travel arrangements, administrative support, correspondence, 日程安排, 会务, 会议纪要, 差旅安排, 公文写作, 来访接待]
questions:
- id: admin-minutes
  level: junior
  text: How do you take useful minutes of a meeting? | 怎样写出一份有用的会议纪要？
  scope: It is a routine management meeting. | 是一次常规的管理例会。
  hints:
  - Think about who reads them and why. | 想想谁会看纪要，看它做什么。
  - A week later, what will people need to look up, and what if you were unsure at the time? | 一周以后大家要查的是什么？当时没听明白怎么办？
  essential:
  - Record the decisions rather than every word. | 记录议定的事项，而不是逐字照录。
  - Give each action an owner and a deadline. | 每项待办都写明负责人和完成时限。
  further:
  - Have the chair check them and circulate them promptly. | 请主持人审核后及时发出。
  misconceptions:
    1: Good minutes are a word-for-word transcript. | 好的纪要就是把每句话都记下来。
  answer: I read the agenda beforehand and note who attends. I record the decisions rather than every word. I give each action an owner and a deadline, asking in the room if that is unclear. Afterwards I have the chair check the minutes and circulate them promptly. | 我会提前看议程，记下参会人员。会上记录议定的事项，而不是逐字照录。每项待办都写明负责人和完成时限，不清楚的当场确认。会后请主持人审核，及时发出。
  follow_ups:
    2: What makes sure that things actually get done? | 纪要里靠什么保证事情有人落实？
    3: What happens between your draft and everyone's inbox? | 从草稿到发给大家，中间还有什么环节？
- id: admin-phone-message
  level: junior
  text: Someone phones for your manager, who is unavailable. How do you handle the call? | 有人来电找你的领导，领导不方便接，你怎么处理？
  scope: You do not know the caller, who says that it is important. | 你不认识对方，对方说事情很重要。
  hints:
  - Think about what your manager will ask you afterwards. | 想想领导事后会问你什么。
  - What do you find out, what do you keep to yourself, and how do you avoid a wrong digit? | 要问清什么？什么不该说？怎么避免记错号码？
  essential:
  - Take the caller's name, number, purpose and urgency. | 问清对方的姓名、电话、事由和紧急程度。
  - Read the details back and pass the message on promptly. | 复述核对，并及时转达。
  further:
  - Do not reveal your manager's whereabouts or private number. | 不随意透露领导的行踪和私人号码。
  misconceptions:
    3: Anyone who says that it is urgent should get the private number. | 对方说很急，就应该把领导的私人号码给他。
  answer: I take the caller's name, number, purpose and urgency, and see whether someone else can help. I do not reveal my manager's whereabouts or private number. I read the details back and pass the message on promptly, without promising a call at a time that I cannot guarantee. | 我会问清对方的姓名、电话、事由和紧急程度，看别的同事能不能处理。不随意透露领导的行踪和私人号码。记完复述核对，并及时转达，不替领导承诺回电时间。
  follow_ups:
    2: How do you make sure that the message is right and arrives? | 怎么保证留言准确，而且真的传到了？
    3: They press you for a mobile number. What do you say? | 对方一再要领导的手机号，你怎么说？
- id: admin-notice
  level: junior
  text: How do you write a notice to all staff that people will read and act on? | 给全体员工发通知，怎么写才能让大家看得进去、照着做？
  scope: Say that everyone must hand in a form by Friday. | 比如要求所有人周五之前交一份表。
  hints:
  - Most people will give it ten seconds. | 多数人只会看十秒钟。
  - What must they see first, and what would force you to send a correction? | 他们最先该看到什么？什么失误会让你不得不再发一遍？
  essential:
  - Put the required action and deadline in the subject and first line. | 把要做的事和截止时间写在标题和开头。
  - Keep it short, saying how to do it and whom to ask. | 内容简短，写清怎么办理、有问题找谁。
  further:
  - Check the dates, attachments and recipients before sending. | 发出前核对日期、附件和收件人。
  misconceptions:
    2: A longer, more formal notice gets a better response. | 通知写得越长越正式，效果越好。
  answer: I put the required action and deadline in the subject and first line. I keep it short, saying how to do it and whom to ask. I check the dates, attachments and recipients before sending, with approval if needed. Near the deadline I remind only those who have not replied. | 我会把要做的事和截止时间写在标题和开头。内容简短，写清怎么办理、有问题找谁。发出前核对日期、附件和收件人，该审批的先审批。快到期时只提醒还没交的人。
  follow_ups:
    1: Someone reads only the subject line. What do they learn? | 有人只看标题，他能知道什么？
    3: What do you do just before pressing send? | 点发送之前你会做什么？
- id: admin-diary-clash
  level: mid
  text: Your manager has two important meetings booked at the same time. What do you do? | 领导的两个重要会议撞在同一时间，你怎么办？
  scope: Both are tomorrow, and one is with an outside client. | 都在明天，其中一个是和外部客户的。
  hints:
  - Bring more than the problem. | 不要只带着问题去找领导。
  - Which one truly needs your manager, and what is owed to the people in the other? | 哪个会非领导出席不可？对另一个会的人该有什么交代？
  essential:
  - Find out which matters more and which can move or be delegated. | 了解哪个更重要，哪个能改期或由别人代为出席。
  - Propose a solution for your manager to confirm. | 提出方案，请领导确认。
  further:
  - Tell those affected promptly and offer new times. | 及时通知相关人员，并提供新的时间。
  misconceptions:
    1: Whichever meeting was booked first must always win. | 哪个会先约的，就一定去哪个。
  answer: I find out which matters more and which can move or be delegated. Then I propose a solution for my manager to confirm, such as keeping the client and moving the internal one. I tell those affected promptly, apologise and offer new times. Afterwards I check how the clash arose. | 我先了解哪个更重要，哪个能改期或由别人代为出席。再提出方案，请领导确认，比如客户的会不动，内部会改期。然后及时通知相关人员，致歉并提供新的时间。事后查一下为什么会撞。
  follow_ups:
    2: What do you say when you go to your manager? | 去找领导时你怎么说？
    3: What about the people whose meeting loses? | 被调整的那个会，参会人那边怎么办？
- id: admin-travel
  level: mid
  text: How do you arrange a business trip with several stops for your manager? | 领导要连续去几个城市出差，你怎么安排？
  scope: It is three cities in four days, under a company travel policy. | 四天跑三个城市，公司有差旅标准。
  hints:
  - Build it around what cannot move. | 围绕不能变的事情来排。
  - What do they need in their hand, and what happens when a flight is cancelled? | 领导手里需要有什么？航班取消了怎么办？
  essential:
  - Confirm the meetings, preferences and budget before booking. | 预订之前先确认会议安排、个人偏好和差旅标准。
  - Allow buffer time between connections and have a backup. | 行程衔接要留出余量，并准备备选方案。
  further:
  - Give them one itinerary with times, addresses and contacts. | 整理一份行程单，写清时间、地址和联系人。
  misconceptions:
    2: The tightest connections make the best itinerary. | 行程衔接得越紧凑越好。
  answer: I confirm the meetings, preferences and budget before booking, and check their travel documents. I allow buffer time between connections and have a backup, such as a later train. I give them one itinerary with times, addresses and contacts, and reconfirm everything the day before. | 预订之前我先确认会议安排、个人偏好和差旅标准，核对证件。行程衔接留出余量，并准备备选方案，比如晚一班的高铁。再整理一份行程单，写清时间、地址和联系人，出发前一天逐项确认。
  follow_ups:
    2: The first flight is two hours late. Does the trip survive? | 第一班飞机晚点两小时，后面的行程还保得住吗？
    3: They land in a strange city. How do they know where to go? | 领导落地以后，怎么知道去哪里、找谁？
- id: admin-important-meeting
  level: mid
  text: You are organising an important meeting with outside guests. How do you make it run smoothly? | 让你筹备一场有外部来宾的重要会议，你怎么保证不出纰漏？
  scope: About twenty people will attend, some by video. | 大约二十人参加，有几位是视频接入。
  hints:
  - Walk through the day as a guest. | 以来宾的身份把当天走一遍。
  - What do they need beforehand, what fails most often, and who meets them? | 他们事先需要什么？什么最容易掉链子？谁去接？
  essential:
  - Confirm the attendees and send the agenda and papers ahead. | 确认参会人员，提前发出议程和材料。
  - Test the room and equipment beforehand, with a backup. | 提前检查会场、调试设备，并准备备用方案。
  further:
  - Use a checklist with someone assigned to reception and support. | 列出清单，接待和现场保障都落实到人。
  misconceptions:
    2: Equipment that worked last month needs no testing. | 设备上个月还好用，就不用再试。
  answer: I confirm the attendees and send the agenda and papers ahead, with directions. I use a checklist, with someone assigned to reception and support, including seating and refreshments. I test the room and equipment beforehand, with a backup for the video link. On the day I arrive early and stay within reach. | 我会确认参会人员，提前发出议程和材料，附上路线。列出清单，接待和现场保障都落实到人，座次、茶水也包括在内。提前检查会场、调试设备，并准备备用方案。当天早到，全程盯场。
  follow_ups:
    2: The video link fails as it starts. What had you prepared? | 会议刚开始视频就断了，你事先准备了什么？
    3: How do you keep dozens of small details from slipping? | 几十件琐事，你靠什么保证不漏？
- id: admin-executive-time
  level: senior
  text: The executive you support is in meetings all day and decisions are piling up. How do you help? | 你服务的高管整天都在开会，待批的事越积越多，你怎么帮他？
  scope: You are their senior assistant and control the diary. | 你是他的资深助理，日程由你掌握。
  hints:
  - Fitting more in is not the answer. | 往日程里塞更多东西不是办法。
  - Does the diary reflect what they care about, and what would make each decision quicker? | 日程和他的工作重点对得上吗？怎样让每个决定更快？
  essential:
  - Agree their priorities and compare the diary with them. | 和他确认工作重点，并对照检查日程。
  - Decline or delegate low-value meetings under agreed rules. | 按商定的规则，推掉或转交价值不高的会议。
  further:
  - Reserve regular time for decisions and present them in short summaries. | 固定留出批阅时间，并把待决事项整理成简短摘要。
  misconceptions:
    2: A good assistant fits in every request. | 好助理就是把所有邀约都排进去。
  answer: I agree their priorities and compare the last month's diary with them. Then I decline or delegate low-value meetings under agreed rules, offering people another route. I reserve regular time for decisions and present them in short summaries, ordered by urgency. We review it together each week. | 我先和他确认工作重点，并对照检查上个月的日程。再按商定的规则，推掉或转交价值不高的会议。每天固定留出批阅时间，并把待决事项按缓急整理成简短摘要。每周一起回顾一次。
  follow_ups:
    1: How do you know which meetings matter? | 你怎么知道哪些会是重要的？
    3: How do you get the backlog itself moving? | 积压的那些事，你怎么让它动起来？
