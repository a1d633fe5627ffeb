provenance: model-written
name: Questions everyone gets | 通用与 HR 面问题
areas: [common]
kind: general
questions:
- id: self-introduction
  level: junior
  text: Tell me about yourself. | 先做个自我介绍吧。
  scope: A minute or two is plenty. Assume I have only glanced at your resume. | 一两分钟就好，就当我只是粗略看过你的简历。
  hints:
  - What would you most like me to remember about you? | 你最希望我记住你哪一点？
  - Try three steps, where you are today, what you are proud of, and what brings you here. | 可以分三步：现在的情况、最拿得出手的事、为什么来这里。
  essential:
  - I say what I do now or what I studied. | 我说明了自己目前的工作或所学的专业。
  - I link my experience to this job. | 我把自己的经历和这个岗位联系起来。
  further:
  - I give a concrete achievement. | 我举出了一项具体的成绩。
  - I say what I want to do next. | 我说明了自己下一步想做什么。
  misconceptions:
    2: My experience has nothing to do with this job, but it is all in my resume. | 我的经历和这个岗位没什么关系，简历上都写了。
  answer: I studied business, and I now work as a coordinator at a delivery firm, where I've been for three years. The achievement I'm proudest of is reworking our bookings, which cut late orders by a third. That experience of juggling customers and schedules is just what this job calls for. Next I want to run a service from end to end, which is why I applied. | 您好，我学的专业是工商管理，目前在一家配送公司做运营协调，已经三年了。我最满意的一项成绩是重做了预约流程，让延误订单减少了三分之一。这段同时协调客户和排期的经历，和这个岗位的要求很对口。下一步我想完整地负责一块业务，所以来应聘。
  follow_ups:
    2: Which part of your background matters most here? | 你的背景里，哪一部分在这里最用得上？
    3: What have you done that you are especially pleased with? | 你做过的事情里，哪一件自己最满意？
- id: why-this-job
  level: junior
  text: Why do you want this job? | 你为什么想应聘这个岗位？
  scope: I mean the role itself, rather than the organisation. | 我问的是岗位本身，先不谈公司。
  hints:
  - Think back to when you first read the advert. | 回想一下你第一次看到招聘信息的时候。
  - Which line made you think "that's me", and why? | 哪一条让你觉得“这说的就是我”？为什么？
  essential:
  - I name a part of the work that attracts me. | 我说出了这份工作中吸引我的具体内容。
  - I show that my skills fit the job. | 我说明了自己的能力和岗位相匹配。
  further:
  - I explain how the job fits my longer-term goals. | 我解释了这个岗位如何符合我的长期目标。
  misconceptions:
    1: I applied everywhere, and any job would do. | 我是海投的，什么工作都行。
  answer: The part of the work that attracts me is helping new customers get started. It's the bit of my current week I look forward to. My skills fit the job, as I've trained about forty clients and written our starter guide. Longer term, my goal is to lead a service team, and this role would give me the depth for that. | 这份工作最吸引我的内容是帮新客户上手，这也是我现在每周最愿意做的事。我的能力和岗位比较匹配，我培训过四十来家客户，入门手册也是我写的。我的长期目标是带一个服务团队，这个岗位正好能帮我把基础打扎实。
  follow_ups:
    2: What have you done that prepares you for it? | 你之前做过哪些事，能让你胜任它？
    3: Where do you hope it will lead? | 你希望它把你带到哪里？
- id: why-this-employer
  level: junior
  text: Why do you want to work for us? | 你为什么选择我们公司？
  scope: I mean this organisation, compared with others that have a similar opening. | 同类岗位别的单位也在招，我想知道为什么是我们。
  hints:
  - What did you find when you looked us up? | 你查我们的资料时看到了什么？
  - Try to say something that you could not say to our competitor. | 试着说一点换成我们的同行就不成立的理由。
  essential:
  - I mention something specific that I know about the employer. | 我提到了自己了解到的这家单位的具体情况。
  - I explain why that matters to me. | 我解释了这一点为什么对我重要。
  further:
  - I say what I could contribute. | 我说明了自己能贡献什么。
  misconceptions:
    1: I know nothing about you, but the office is near my home. | 我对你们不了解，就是觉得离家近。
  answer: I know you opened two regional branches last year and kept your same-day service, and one of your customers told me it really works. That matters to me because I'm happiest where promises to customers are kept. I helped open a branch in my last job, so I could contribute that experience as you keep growing. | 我了解到贵公司去年新开了两家分公司，还保持了当天响应的服务，你们的一位客户也跟我说确实做得到。这一点对我很重要，因为我喜欢在对客户说到做到的地方工作。我之前参与过新网点的筹建，公司继续扩张时，我能贡献这方面的经验。
  follow_ups:
    1: What do you know about what we do? | 你对我们的业务了解多少？
    3: What would we gain from having you here? | 你来了能给我们带来什么？
- id: strengths
  level: junior
  text: What is your greatest strength? | 你觉得自己最大的优点是什么？
  scope: One or two are enough, from work or study. | 说一两个就够了，工作或学习方面的都行。
  hints:
  - What do people keep coming to you for? | 别人遇到什么事总会来找你？
  - Anyone can claim a quality. What would make me believe yours? | 优点谁都会说，怎样才能让我相信？
  essential:
  - I name a specific strength. | 我说出了一个具体的优点。
  - I back it up with a real example. | 我用真实的例子来证明。
  further:
  - I explain how it would help in this job. | 我解释了它对这个岗位有什么帮助。
  misconceptions:
    1: I am good at everything, so I cannot pick one. | 我各方面都很强，挑不出哪一个。
  answer: My greatest strength is staying organised when things get hectic. For example, when two colleagues were off in our busiest week, I put every open order on one board and we didn't miss a single deadline. That would help in this job, where you've said several clients often need something on the same day. | 我最大的优点是越忙越有条理。举个例子，去年最忙的那周有两位同事请假，我把所有在办的订单整理到一张看板上，最后一单都没耽误。这个岗位经常要同时应对好几个客户，这个优点会很有帮助。
  follow_ups:
    2: When did that last make a difference? | 它最近一次派上用场是什么时候？
    3: Where would we see that here? | 到了我们这里，它会体现在哪儿？
- id: weaknesses
  level: junior
  text: What would you say is your biggest weakness? | 你觉得自己最大的缺点是什么？
  scope: I mean in how you work or study. Nothing private or medical. | 指工作或学习方面的，不涉及隐私和健康。
  hints:
  - Think of feedback that you have heard more than once. | 想想哪条意见你不止一次听到过。
  - Pick something that has cost you a little, and tell me what has happened since. | 挑一个让你吃过亏的，再说说后来怎么样了。
  essential:
  - I admit a real weakness. | 我承认了一个真实的缺点。
  - I describe what I am doing to improve. | 我说明了自己正在怎样改进。
  further:
  - I give an example of how it affected my work. | 我举例说明了它对工作的影响。
  - I show that I have made progress. | 我说明了自己已经取得的进步。
  misconceptions:
    1: I have no real weaknesses, except that I work too hard. | 我没什么缺点，就是工作太拼了。
  answer: My real weakness is that I wait too long before asking for help. It affected my work last spring, when I struggled alone with a report and sent it two days late. To improve, I now give myself an hour and then ask someone. I still feel the urge to push on, but I've made progress and haven't been late since. | 我的缺点是遇到困难总想自己扛，求助太晚。这影响过工作，去年有份报告我闷头琢磨，结果晚交了两天。为了改进，我给自己定了规矩，卡住一小时就去问人。现在偶尔还是想硬扛，但进步很明显，之后再没有延误过。
  follow_ups:
    2: What are you doing about it? | 针对这一点你做了些什么？
    4: How is it today, compared with a year ago? | 和一年前相比，现在怎么样？
- id: why-leaving
  level: mid
  text: What made you decide to move on from your most recent job? | 你为什么考虑离开最近这份工作？
  scope: Whether you have left or are still there. An internship counts too. | 已经离职或者还在职都可以讲，实习也算。
  hints:
  - Think about what lies ahead as well as what lies behind. | 除了过去，也想想将来。
  - Imagine your manager is listening. How would you put it truthfully? | 假设你的上级也在场，你会怎么如实地说？
  essential:
  - I give a clear reason for leaving. | 我给出了明确的离职原因。
  - I say what I am looking for in my next job. | 我说明了自己对下一份工作的期待。
  further:
  - I speak respectfully of my employer. | 我谈到原单位时保持了尊重。
  misconceptions:
    3: My boss is an idiot and my colleagues are useless. | 我的领导什么都不懂，同事也都不行。
  answer: They've been a good employer, and I'm grateful for how much my manager taught me. My reason for leaving is that the team is small and there's no bigger role to grow into, which we've discussed openly. In my next job I'm looking for larger projects and more responsibility, and that's what I saw in your advert. | 原单位对我很好，我很感谢主管教了我那么多。离职的原因是团队比较小，已经没有更大的发展空间，这一点我和主管也坦诚聊过。下一份工作我期待能接触更大的项目、承担更多责任，这正是贵公司这个岗位吸引我的地方。
  follow_ups:
    2: What would need to be different in your next role? | 下一份工作要有什么不同，你才会满意？
    3: What will you take with you from your time there? | 在那里的这段时间，你有什么收获？
- id: career-gap
  level: mid
  text: If you've had any time away from work or study, could you tell me about it? | 你有过空窗期吗？有的话，能说说那段时间的情况吗？
  scope: Any break of a few months or more. Keep private details private, and if there was none, just say so. | 指几个月以上的间断。隐私不用细说，没有的话直说就行。
  hints:
  - A break is common, and needs no apology. | 有空窗期很正常，不必觉得抱歉。
  - Take it in order, how it began, how the months went, and where you stand today. | 按顺序说：怎么开始的，中间怎么过的，现在是什么状态。
  essential:
  - I say plainly whether I had a break and, briefly, why. | 我坦率说明了是否有空窗期以及大致原因。
  - I show that I am ready to work now. | 我表明自己现在已经准备好投入工作。
  further:
  - I say how I kept my skills up to date. | 我说明了自己如何保持专业能力。
  misconceptions:
    1: I changed the dates on my resume to hide the gap. | 我改了简历上的时间，把空窗期盖过去了。
  answer: Yes, I had a break of ten months last year because a family member needed care. I kept my skills up to date with an evening course and some volunteer work for a local charity. We have lasting arrangements at home now. So I'm ready to work full time, and honestly I'm looking forward to it. | 有的，去年我有十个月的空窗期，原因是家人需要照顾。那段时间我晚上上网课，也帮一家公益机构做些事，保持专业能力不生疏。现在家里都安排妥当了。我已经准备好全职投入工作，也很期待重新开始。
  follow_ups:
    2: How do you feel about starting soon? | 如果很快就要入职，你的状态怎么样？
    3: How have you stayed in touch with your field? | 你是怎么跟上本行业的变化的？
- id: salary-expectation
  level: mid
  text: What are your salary expectations? | 你的期望薪资是多少？
  scope: For this role, before tax. You need not tell me what you earn now. | 指这个岗位的税前薪资，不用透露你现在的收入。
  hints:
  - Think about how you would judge whether an offer was fair. | 想想你会怎么判断一份薪资是否合理。
  - What do others get for this work, and is base pay all that counts? | 别人做同样的工作拿多少？你只看基本工资吗？
  essential:
  - I give a salary range or ask for the role's range. | 我给出了薪资范围，或询问了岗位的薪资区间。
  - I base my expectation on market rates and my experience. | 我的期望以市场行情和自身经验为依据。
  further:
  - I am open to discussing the whole package. | 我愿意结合整体待遇来商量。
  misconceptions:
    1: I will take whatever you pay, as I have not thought about it. | 给多少都行，我没想过。
  answer: I'm looking for a salary in the range of fifty to fifty-six thousand a year. That's based on market rates for similar roles around here and on my four years of experience. I'm open to discussing the whole package, since training and leave matter to me too. How does that compare with what you had in mind? | 我期望的薪资范围是税前每月一万二到一万四。依据是本地同类岗位的市场行情，以及我四年的相关经验。我也愿意结合整体待遇来商量，奖金、公积金和培训机会我都会考虑。不知道这和公司的预算是否接近？
  follow_ups:
    2: How did you arrive at that? | 这个期望是怎么得出来的？
    3: What if our base pay came in a little lower? | 如果我们的基本工资略低一些呢？
- id: career-plans
  level: junior
  text: Where do you see yourself in three to five years? | 你未来三到五年的职业规划是什么？
  scope: Your working life only. I won't hold you to it. | 只谈职业方面，不是要你做承诺。
  hints:
  - Think about what you want to be good at by then. | 想想到那时你希望自己擅长什么。
  - Work backwards from there to your first year with us. | 从那时往回推，推到你入职的第一年。
  essential:
  - I describe a realistic career goal. | 我描述了一个切实可行的职业目标。
  - I explain how this job leads towards that goal. | 我解释了这个岗位如何帮助我实现目标。
  further:
  - I name concrete steps that I will take. | 我说出了自己要采取的具体步骤。
  misconceptions:
    1: I have no plans and will just see what happens. | 我没什么规划，走一步看一步。
  answer: My career goal is to be the person trusted with the hardest projects, and to be coaching a couple of newcomers. This job leads towards that because it covers the work from start to finish. My first step is to master the basics in year one. After that I'll take a professional qualification and ask to lead a small project. | 我的职业目标是三到五年内成为能独当一面的业务骨干，还能带一两个新人。这个岗位能接触完整的业务流程，正好帮助我实现这个目标。具体步骤是第一年先把基本功练扎实，之后考下专业资格，再争取独立负责一个小项目。
  follow_ups:
    2: Where does this role come into it? | 这个岗位在你的规划里处于什么位置？
    3: What will you do in the next year to get there? | 为此你接下来一年打算做什么？
- id: why-hire-you
  level: mid
  text: Why should we hire you? | 和其他候选人相比，我们为什么要录用你？
  scope: Make your case in about a minute. You needn't guess who else applied. | 用一分钟左右说说，不用去猜别人的情况。
  hints:
  - Look at it from my side of the table. | 试着站在我的角度想。
  - What problem are we hiring someone to solve, and why trust you with it? | 我们招人是为了解决什么问题？凭什么可以放心交给你？
  essential:
  - I match my skills to the job's main needs. | 我把自己的能力和岗位的主要需求对应起来。
  - I give evidence from my past results. | 我用过去的成绩作为证据。
  further:
  - I say what sets me apart. | 我说出了自己的独特之处。
  misconceptions:
    1: You should hire me because I really need the money. | 你们应该录用我，因为我很缺钱。
  answer: Your main need is someone who can keep customers happy while volumes grow, and that matches my skills. My past results show it, as I took on half as many accounts again last year and lost none. What sets me apart is that I've worked in both the warehouse and the office, so I know what can really be promised. | 这个岗位的主要需求是在业务量增长时稳住客户，这正好对应我的能力。过去的成绩可以证明，去年我负责的客户增加了一半，一家都没有流失。我的独特之处是一线和后台都干过，知道哪些承诺真的能兑现。
  follow_ups:
    2: What have you done that shows it? | 你做过什么可以说明这一点？
    3: What would you bring that others might not? | 有什么是你有而别人未必有的？
- id: other-offers
  level: mid
  text: Are you interviewing anywhere else? | 你手上还有其他 offer，或者在面别的公司吗？
  scope: Just the general picture. You needn't name anyone. | 说个大概就行，不用说出公司名字。
  hints:
  - Think about why I might need to know. | 想想我为什么要问这个。
  - Suppose two places say yes in the same week. Where would that leave us? | 假如两家在同一周都要你，我们会排在哪儿？
  essential:
  - I say plainly where my job search stands. | 我坦率说明了自己目前的求职进展。
  - I confirm my interest in this job. | 我表达了对这个岗位的意向。
  further:
  - I explain how I will choose between offers. | 我解释了自己选择 offer 的标准。
  - I say when I need to decide. | 我说明了自己需要做决定的时间。
  misconceptions:
    1: I make up offers to put pressure on employers. | 我会编几个 offer 来给公司施压。
  answer: Yes, my job search is at the second round with two other firms, and I have no offer yet. I'm very interested in this job, even more so after today. I'll choose between offers mainly on the work itself and who I'd learn from. I'd like to decide by the end of the month, and I'll tell you if that changes. | 有的，目前的求职进展是另外两家到了二面，还没有正式 offer。我对这个岗位的意向很强，今天聊完更是如此。我选择 offer 的标准主要是工作内容和能跟谁学。我希望月底前做决定，时间有变化会及时告诉您。
  follow_ups:
    3: If you had several offers, what would settle it? | 如果同时拿到几个 offer，你最看重什么？
    4: Are there any dates that we should know about? | 有没有什么时间节点需要我们知道？
- id: work-style
  level: junior
  text: How would you describe the way you like to work? | 你平时的工作风格是什么样的？
  scope: Day to day, at work or in your studies. No style is the right one. | 指日常工作或学习中的习惯，没有标准答案。
  hints:
  - Picture a week when everything went well. | 回想一下状态特别好的某一周。
  - What would a teammate notice about you, and what if they were your opposite? | 搭档会注意到你的什么特点？如果对方和你正好相反呢？
  essential:
  - I describe how I work best. | 我描述了自己最有效的工作方式。
  - I give an example of that style in practice. | 我举了一个体现这种风格的实际例子。
  further:
  - I show that I can adapt to other people. | 我说明了自己能配合别人做出调整。
  misconceptions:
    3: Other people have to fit in with me, because I do not change. | 别人得来适应我，我是不会改的。
  answer: I work best with a clear goal, a short written plan and some quiet time to get on with it. For example, on our last project I posted my three priorities each Monday, so nobody had to chase me. I can adapt to other people, though. My current teammate thinks out loud, so we start each day with a quick chat. | 我最有效的工作方式是先明确目标、列好计划，再专心去做。比如上个项目里，我每周一都把三件要事发到群里，从来不用别人催。我也能配合别人做调整，现在的搭档喜欢边聊边想，我们就每天早上先碰十分钟。
  follow_ups:
    2: What did that look like on a recent piece of work? | 在最近的一项工作里，这是怎么体现的？
    3: What happens when the team does things differently? | 如果团队的习惯和你不一样呢？
