provenance: model-written
name: Ownership and learning | 责任心与成长
areas: [behavioural]
kind: behavioural
questions:
- id: own-mistake
  level: junior
  text: Tell me about a mistake you made at work or in your studies. | 讲一次你在工作或学习中犯错的经历。
  scope: One real mistake of your own that had some consequence. | 讲一个你自己犯的、确实造成了影响的错误。
  hints:
  - Think of something that you would do differently today. | 想想有哪件事，换成今天你不会那样做。
  - Start at the moment you realised. What did you do in the next hour? | 从你发现出错的那一刻讲起，接下来一个小时你做了什么？
  essential:
  - I admitted the mistake promptly. | 我及时承认了错误。
  - I acted to fix the damage. | 我采取措施进行了补救。
  further:
  - I found out why it happened. | 我找出了出错的原因。
  - I changed my process so that it would not happen again. | 我改进了做法，避免再犯。
  misconceptions:
    1: I kept quiet and hoped nobody would notice. | 我没有声张，希望没人发现。
  answer: Last year, when I was a sales assistant, I sent 200 customers an outdated price list. I admitted the mistake to my manager within the hour. To fix the damage I sent a correction and phoned the five who had ordered. I found out it happened because I kept a local copy. I changed my process to use one shared file with a second check, and as a result the next 30 mailings went out correctly. | 我曾把过期的报价单发给了两百位客户。我在一小时内就向主管承认了错误。为了补救，我发了更正邮件，并给已下单的五位客户打了电话。我找出原因是自己用了本地的旧文件。之后我改进了做法，只用共享文件并请人复核，再没犯过。
  follow_ups:
    1: Who did you tell, and when? | 你告诉了谁？什么时候说的？
    4: What stops it happening again? | 你怎么保证不再发生？
- id: learning-fast
  level: junior
  text: Tell me about a time you had to learn something new quickly. | 讲一次你必须快速学会一样新东西的经历。
  scope: Any skill, tool or subject, from work or study. | 技能、工具或知识都可以，工作和学习中的都行。
  hints:
  - Think of your first weeks in a new role or project. | 想想刚到新岗位或新项目的头几周。
  - How long did you have, and how did you spend it? | 当时你有多少时间？是怎么安排的？
  essential:
  - I focused on what the task needed most. | 我先抓住任务最需要的部分来学。
  - I learned by practising on real work. | 我通过实际动手来学习。
  further:
  - I asked experienced people for feedback. | 我向有经验的人请教。
  - I delivered the task with the new skill. | 我用新学的技能完成了任务。
  misconceptions:
    3: I avoided asking anyone so as not to look weak. | 我怕显得不懂，所以没有问任何人。
  answer: I had a week to take over our monthly reporting in a tool I had never used. I focused on the three reports that the task needed most. I practised on real work by rebuilding last month's figures, and asked an experienced colleague for feedback each day. With the new skill I delivered the task on time, and it needed no corrections. | 我曾要在一周内接手月报，用的是从没接触过的工具。我先抓住任务最需要的三张报表来学。通过动手重做上个月的数据来练习，每天向有经验的同事请教。最后我用新学的技能按时完成了月报，没有返工。
  follow_ups:
    1: How did you choose what to learn first? | 你是怎么决定先学什么的？
    4: How did it turn out? | 最后结果如何？
- id: competing-deadlines
  level: mid
  text: Tell me about a time you had more urgent work than you could finish. | 讲一次多项紧急任务同时压来、你无法全部完成的经历。
  scope: One particular occasion, rather than your general habits. | 讲具体的某一次，不是平时的习惯。
  hints:
  - Think of your busiest recent week. | 想想最近最忙的那一周。
  - Name the tasks. Which one had to wait, and how did that go? | 说说当时有哪几件事，哪件被往后放了，后来怎么样？
  essential:
  - I ranked the tasks by impact and urgency. | 我按影响和紧急程度给任务排了序。
  - I told the people affected early. | 我及早告知了受影响的人。
  further:
  - I negotiated the scope or the deadline. | 我协商调整了范围或期限。
  - The most important work was done on time. | 最重要的工作按时完成了。
  misconceptions:
    2: I promised everything and said nothing when it slipped. | 我全都答应下来，延期了也没有说。
  answer: In one week I had an audit, a client proposal and a training session. I ranked the tasks by impact and urgency, and the audit could not move. I told the people affected on Monday. I negotiated a smaller scope for the proposal and a later date for the training. The audit, which mattered most, was done on time, and we won the client. | 去年年底，有一周我同时要应对审计、客户方案和一场培训。我按影响和紧急程度排了序，审计的时间不能动。周一我就及早告知了受影响的人。我协商缩小了方案的范围，并推迟了培训。最终最重要的审计按时完成，还签下了 30 万元的客户合同。
  follow_ups:
    1: How did you decide what came first? | 你是怎么决定先后顺序的？
    2: How did the others find out that their work would wait? | 被推迟的那些事，对方是怎么得知的？
- id: initiative
  level: mid
  text: Tell me about something you improved without being asked. | 讲一件没人要求、你主动去改进的事。
  scope: It can be small, as long as the idea was yours. | 事情小也没关系，只要是你自己发起的。
  hints:
  - Think of something that used to annoy you every week. | 想想以前有什么事每周都让你头疼。
  - Describe how it was before, your own part, and how it is now. | 讲讲原来是什么样，你做了什么，现在又是什么样。
  essential:
  - I noticed a problem that kept costing time or money. | 我发现了一个反复造成损失的问题。
  - I proposed a solution and carried it out. | 我提出了方案并把它落实。
  further:
  - I got support from the people affected. | 我争取到了相关同事的支持。
  - I measured the improvement. | 我用数据衡量了改进的效果。
  misconceptions:
    2: It was not my job, so I left it. | 这不是我的职责，所以我没有管。
  answer: I noticed that new starters kept losing their first week waiting for access. I proposed a checklist that begins before they arrive, and carried it out for the next hire. I got support from the office and HR teams by showing that it saved them chasing. I measured the improvement, and the wait fell from five days to one. | 我发现新人入职第一周总在等权限，反复浪费时间。我提出了入职前就启动的清单，并在下一位新人身上落实。我向行政和人事说明这能减少催办，争取到了他们的支持。我用数据衡量了效果，等待时间从五天降到一天。
  follow_ups:
    3: Whose help did you need, and how did you get it? | 你需要谁的配合？是怎么争取的？
    4: What difference did it make? | 它带来了什么变化？
- id: unclear-task
  level: mid
  text: Tell me about a time you were given a task with unclear requirements. | 讲一次你接到的任务要求很模糊的经历。
  scope: One real task, from work or study. | 讲一个真实的任务，工作或学习中的都行。
  hints:
  - Think of a request that came as a single sentence. | 想想有没有哪个任务，交代下来只有一句话。
  - What did you not know at first, and how did you come to know it? | 一开始有哪些事你不清楚？后来是怎么弄清的？
  essential:
  - I asked questions to clarify the goal. | 我通过提问弄清了目标。
  - I shared an early draft to get feedback. | 我尽早拿出初稿征求反馈。
  further:
  - I wrote down my assumptions. | 我把自己的假设写了下来。
  - I adjusted the work as I learned more. | 我根据新的信息做了调整。
  misconceptions:
    1: I waited until someone gave me full instructions. | 我一直等到有人给出完整的要求才动手。
  answer: Last spring my director asked me to look into customer churn, and nothing more. I asked questions to clarify the goal, which was to decide next year's budget. I wrote down my assumptions. After two days I shared an early draft to get feedback. I adjusted the work on learning that only our 40 largest accounts mattered. As a result the budget followed my recommendation, and churn fell from 12% to 8%. | 去年做预算前，总监只说了一句“看看客户流失”。我通过提问弄清了目标，是为明年的预算做决策。我把自己的假设写了下来，两天后就拿出一页初稿征求反馈。得知只需关注大客户后，我做了调整。最终预算采纳了我的建议，客户流失率从 12% 降到 8%。
  follow_ups:
    1: How did you find out what was really wanted? | 你是怎么弄清对方真正想要什么的？
    2: How did you check that you were on the right track? | 你怎么确认方向没有跑偏？
- id: failed-project
  level: senior
  text: Tell me about a project of yours that failed. | 讲一个你负责但失败了的项目。
  scope: A project where you had a real say and that missed its goal. | 讲一个你有决定权、最后没达到目标的项目。
  hints:
  - Think of something that was cancelled or never used. | 想想有没有被叫停或者做完没人用的项目。
  - Looking back, where did it turn, and what were you doing at that point? | 回头看，转折点在哪里？当时你在做什么？
  essential:
  - I took responsibility for my part in the failure. | 我承担了自己在失败中的责任。
  - I identified the root cause. | 我找到了失败的根本原因。
  further:
  - I acted to limit the loss. | 我及时采取行动止损。
  - I applied the lesson in later work. | 我把教训用到了之后的工作中。
  misconceptions:
    1: The failure was entirely other people's fault. | 失败完全是别人的责任。
  answer: Two years ago, at a retail chain, I led a loyalty scheme that failed. Only 3% of customers joined. I took responsibility, since I had chosen to skip a pilot. In a review I identified the root cause. We had surveyed only our keenest customers. I limited the loss by closing it after two months. I applied the lesson to the next launch, and ran a pilot first. As a result, sign-ups rose to 25%. | 两年前我在一家连锁店负责过一个会员计划，当时只有 3% 的客户参加。是我决定跳过试点的，我承担了这个责任。复盘时我找到了失败的根本原因，调研只问了最活跃的客户。两个月后我叫停了项目，及时止损。我把教训用到了下一个项目，先试点再调整，参与率达到 25%。
  follow_ups:
    1: Which of your own decisions contributed? | 你自己的哪些决定导致了这个结果？
    4: What have you done differently since? | 之后你的做法有什么不同？
