provenance: model-written
name: Handling customer contacts | 客服实务
areas: [support]
terms: [customer service, customer support, help desk, tickets, live chat, csat, zendesk, 客服, 工单, 在线客服, 呼叫中心, 客户满意度, 售后]
questions:
- id: support-unknown-answer
  level: junior
  text: A customer asks something and you don't know the answer. What do you do? | 客户问了一个你答不上来的问题，你怎么办？
  scope: On a live call, in your first month. | 正在通话中，而你刚入职一个月。
  hints:
  - Nobody knows everything. | 没有人什么都知道。
  - Where could you look, and what if it takes an hour? | 你可以去哪儿查？如果要查一个小时呢？
  essential:
  - Say honestly that you will check, instead of guessing. | 如实告知需要核实，不要乱猜。
  - Look it up or ask a colleague who knows. | 查阅资料或请教熟悉的同事。
  further:
  - Give a time for your reply and keep to it. | 给出答复时间并按时回复。
  misconceptions:
    1: A confident guess is better than admitting that you need to check. | 自信地猜一个答案，比承认需要核实更好。
  answer: I say honestly that I'll check, instead of guessing, because a wrong answer costs them a second call. Then I look it up or ask a colleague who knows. If that'll take more than a couple of minutes, I don't leave them on hold. I give a time for my reply and keep to it, even if it's only an update. | 我会如实告诉客户需要核实一下，不乱猜，说错了客户还得再打一次。然后查阅知识库，或者请教熟悉的同事。如果一两分钟查不到，就不让客户干等。我会给出答复时间并按时回复，哪怕只是说一下进展。
  follow_ups:
    2: Where does the answer come from? | 答案你从哪里找？
    3: It will take a while. What does the customer hear? | 一时查不到，你怎么跟客户说？
- id: support-vague-problem
  level: junior
  text: A customer just says, "It doesn't work." How do you get to the problem? | 客户只说“用不了”，你怎么弄清问题？
  scope: On the phone, with someone who is not technical. | 电话沟通，对方不懂技术。
  hints:
  - You can't see what they see. | 你看不到客户眼前的东西。
  - Start wide, then narrow. How do you know that you've understood? | 先宽后窄地问。怎么确定自己理解对了？
  essential:
  - Ask what they were trying to do and what happened. | 询问客户想做什么、实际出现了什么。
  - Narrow it down with one simple question at a time. | 每次问一个简单的问题，逐步缩小范围。
  further:
  - Repeat the problem back to confirm it. | 复述问题，向客户确认。
  - Check that the fix works before ending. | 结束前确认问题已经解决。
  misconceptions:
    1: Send the standard fix first, without asking anything. | 什么都不用问，先把标准解决方案发过去。
  answer: I ask what they were trying to do and what happened instead. Then I narrow it down with one simple question at a time, like what the screen says and when it last worked. I repeat the problem back to confirm it. Once we've tried something, I stay on and check the fix works before ending the call. | 我会先问客户想做什么，实际出现了什么。然后每次问一个简单的问题，逐步缩小范围，比如屏幕上写着什么、上次能用是什么时候。问清后复述一遍，向客户确认。处理完我会等他再试一次，确认解决了再挂电话。
  follow_ups:
    3: How do you know that you have understood? | 你怎么确定自己没理解错？
    4: When is it safe to hang up? | 什么时候才可以结束通话？
- id: support-written-reply
  level: junior
  text: What makes a good written reply to a customer? | 一条好的文字回复应该是什么样的？
  scope: An email or a chat message about a routine problem. | 指针对常见问题的邮件或在线消息。
  hints:
  - They are probably reading on a phone. | 客户多半是在手机上看。
  - What would make them write back, or feel that they had reached a robot? | 什么会让客户不得不再问一次，或者觉得对面是机器人？
  essential:
  - Answer the customer's actual question first. | 先回答客户真正问的问题。
  - Use plain language and clear steps. | 使用通俗的语言和清晰的步骤。
  further:
  - Adapt any template to their situation. | 根据客户的情况修改模板。
  - Say what happens next. | 说明接下来会怎样。
  misconceptions:
    3: Pasting a template unchanged is always good enough. | 原样粘贴模板就足够了。
  answer: It answers the customer's actual question first, before any policy. It uses plain language and clear steps, numbered if there are several. I'm happy to start from a template, but I adapt it to their situation so I don't suggest what they've already tried. And it says what happens next, like when the refund will arrive. | 要先回答客户真正问的问题，别一上来讲规定。语言要通俗，步骤要清晰，多的话就编上号。模板可以用，但要根据客户的情况修改，别再让人试已经试过的办法。最后说明接下来会怎样，比如退款几天到账。
  follow_ups:
    3: How do you use saved replies? | 快捷话术你会怎么用？
    4: How do you prevent the follow-up question? | 怎么让客户不用再追问？
- id: support-queue-order
  level: junior
  text: Twenty customer requests are waiting. How do you decide which comes first? | 有二十个客户工单在排队，你怎么决定先处理哪个？
  scope: They range from simple questions to serious faults. | 里面既有简单咨询，也有严重故障。
  hints:
  - They are not all equal. | 它们的分量不一样。
  - Who is hurt most by waiting, and what have you promised? | 谁最等不起？你们对客户承诺过什么？
  essential:
  - Rank them by impact and urgency. | 按影响程度和紧急程度排序。
  - Watch the promised response times. | 留意承诺的响应时限。
  further:
  - Look for several requests with the same cause. | 留意是否有多个工单源于同一原因。
  - Tell waiting customers when to expect a reply. | 告知等待中的客户预计回复时间。
  misconceptions:
    1: The loudest customer should always come first. | 谁闹得最凶就先处理谁。
  answer: I skim them all and rank by impact and urgency, so someone who can't take payments beats a how-to question. I watch the promised response times, so quiet ones don't get buried. I also look for several requests with the same cause, since one fix may clear five. And I tell waiting customers when to expect a reply. | 我会先扫一遍，按影响程度和紧急程度排序，收不了款的肯定排在咨询前面。同时留意承诺的响应时限，别让不吭声的客户被压在底下。还要看是否有多个工单源于同一原因，解决一个就能清掉五个。等待中的客户，我会告知预计回复时间。
  follow_ups:
    2: How do you stop a minor request from waiting forever? | 怎么避免小问题一直没人管？
    3: Five of them sound alike. What does that tell you? | 其中五个听起来很像，说明什么？
- id: support-escalation
  level: junior
  text: How do you hand a customer's problem to another team without letting the customer down? | 需要把客户的问题转给其他部门时，怎样做才不让客户失望？
  scope: The problem is beyond your access or authority. | 这个问题超出了你的权限。
  hints:
  - Think about what you hate when you are transferred. | 想想你自己被转接时最烦什么。
  - What does the next person need, and who is watching it now? | 接手的人需要什么？转出去之后谁来盯？
  essential:
  - Pass on the details and what has been tried. | 交接问题详情和已尝试的办法。
  - Tell the customer who will respond and when. | 告诉客户由谁回复、何时回复。
  further:
  - Follow up until it is resolved. | 持续跟进直到解决。
  misconceptions:
    3: Once it is transferred, it is no longer my concern. | 转出去之后就和我没关系了。
  answer: I pass on the details and what's been tried, so the customer never has to tell the story twice. I tell the customer who will respond and when, and give them a reference. Then I set a reminder and follow up until it's resolved, because as far as they're concerned, I'm still the one who promised. | 我会把问题详情和已经试过的办法交接清楚，不让客户再讲第二遍。同时告诉客户由谁回复、什么时候回复，并给他工单号。然后设个提醒，持续跟进直到解决，因为在客户眼里，答应他的人是我。
  follow_ups:
    1: How do you spare them from repeating everything? | 怎么避免客户从头再说一遍？
    3: The other team goes quiet. What do you do? | 那个部门一直没动静，你怎么办？
- id: support-identity
  level: junior
  text: A caller wants account details but can't pass the identity check. What do you do? | 来电者想查询账户信息，但没通过身份验证，你怎么办？
  scope: They sound sincere and say that it is urgent. | 对方听起来很诚恳，还说事情很急。
  hints:
  - Think about who else might make that call. | 想想还有什么人会打这样的电话。
  - How can you help a real owner without helping an impostor? | 怎样既帮到本人，又不让冒充者得逞？
  essential:
  - Do not disclose or change anything without verification. | 未通过验证就不透露、不修改任何信息。
  - Offer another approved way to verify their identity. | 提供其他合规的身份验证方式。
  further:
  - Explain politely that the check protects them. | 礼貌地解释验证是为了保护客户。
  - Record the attempt and report anything suspicious. | 记录这次来电，可疑情况要上报。
  misconceptions:
    1: If the caller sounds sincere, the check can be skipped. | 只要对方听起来诚恳，就可以跳过验证。
  answer: I don't disclose or change anything without verification, however urgent it sounds, because pressure is just what a fraudster uses. I explain politely that the check protects them. Then I offer another approved way to verify their identity, like a call back to the number on file. I record the attempt and report anything suspicious. | 没通过验证，再急我也不透露、不修改任何信息，骗子用的正是催促这一招。我会礼貌地解释，验证是为了保护客户本人。然后提供其他合规的验证方式，比如回拨预留的手机号。这次来电我会记录下来，有可疑情况就上报。
  follow_ups:
    2: Suppose that it really is their account. How do they get in? | 假如真是本人，他该怎么办？
    4: What do you do after the call? | 挂了电话你还会做什么？
- id: support-abuse
  level: mid
  text: A customer has gone from complaining to insulting you personally. What do you do? | 客户从投诉变成了对你的人身攻击，你怎么处理？
  scope: You have already listened and offered a fair solution. | 你已经耐心听完，也给出了合理的方案。
  hints:
  - Anger and abuse are different. | 生气和辱骂是两回事。
  - What do you say once, and what if it carries on? | 有什么话要先说一次？对方还不停怎么办？
  essential:
  - Stay calm and set a clear boundary. | 保持冷静，明确表明底线。
  - If the abuse continues, escalate or end the contact under the policy. | 辱骂持续时，按规定升级或结束服务。
  further:
  - Keep offering help with the real problem. | 继续表示愿意解决实际问题。
  - Record the incident and tell a supervisor. | 记录经过并告知主管。
  misconceptions:
    2: Good service means putting up with any abuse. | 好的服务就是无论怎么被骂都得忍着。
  answer: I stay calm and set a clear boundary, saying I can't continue while I'm spoken to like that. In the same breath I keep offering help with the real problem, which gives them a way back. If the abuse continues, I escalate or end the call under our policy. Afterwards I record the incident, tell my supervisor and take a minute. | 我会保持冷静，明确表明底线，请对方不要再用这样的语言。同时继续表示愿意解决实际问题，给他一个台阶。如果辱骂还在持续，就按规定升级给主管或者结束通话。事后记录经过并告知主管，自己也缓一缓再接下一通。
  follow_ups:
    2: They carry on after your warning. What then? | 提醒之后对方还在骂，怎么办？
    4: What happens once the call is over? | 通话结束后你会做什么？
- id: support-metrics
  level: mid
  text: How would you measure whether a support team is doing a good job? | 你会用什么来衡量客服团队做得好不好？
  scope: A team that handles calls and messages. | 这个团队既接电话也回消息。
  hints:
  - Ask what the customer wanted. | 先问客户想要的是什么。
  - If you rewarded only short calls, what would happen? | 如果只奖励通话短，会发生什么？
  essential:
  - Measure customer satisfaction. | 衡量客户满意度。
  - Track how many problems are solved at first contact. | 跟踪一次解决率。
  further:
  - Track how long customers wait for a response. | 跟踪客户等待响应的时间。
  - Review sample conversations, since numbers can be gamed. | 抽检对话质量，因为数字可能被刷。
  misconceptions:
    2: Shorter calls always mean better service. | 通话时间越短，服务就一定越好。
  answer: I'd measure customer satisfaction, remembering that only some people reply. I'd track how many problems are solved at first contact, since that's what customers really want. I'd track how long they wait for a response too. And I'd review sample conversations each week, since numbers can be gamed, and the quickest way to shorten a call is not to help. | 我会衡量客户满意度，不过要记得只有一部分人会评价。再跟踪一次解决率，这才是客户真正想要的。客户等待响应的时间也要跟踪。另外每周抽检对话质量，因为数字可能被刷，缩短通话最快的办法就是不解决问题。
  follow_ups:
    2: What would show that people aren't having to call back? | 什么能说明客户不用反复来电？
    4: How would you catch someone who hits the numbers but helps nobody? | 有人指标很好看却没真正帮到客户，你怎么发现？
- id: support-outage
  level: mid
  text: Your service is down and customers are flooding in. How do you communicate with them? | 服务出现大面积故障，客户咨询暴增，你怎么和客户沟通？
  scope: Engineers are on it, but have no estimate yet. | 技术团队正在抢修，还给不出恢复时间。
  hints:
  - Answering one by one won't keep up. | 一个个回复是来不及的。
  - What can you promise when you don't know the end time? | 不知道何时恢复，你还能承诺什么？
  essential:
  - Publish a prompt notice of what is affected. | 及时发布公告，说明影响范围。
  - Give regular updates without promising an unconfirmed fix time. | 定时更新进展，不承诺未经确认的恢复时间。
  further:
  - Give every agent the same information and workarounds. | 给所有客服统一的信息和临时办法。
  - Follow up with an explanation after recovery. | 恢复后向客户说明情况。
  misconceptions:
    2: Tell customers that it will be ten minutes, to calm them down. | 先告诉客户十分钟就好，把人稳住再说。
  answer: I'd publish a prompt notice of what's affected, on the site and the phone greeting. Every agent gets the same information and workarounds. We give regular updates, say every half hour, without promising a fix time that nobody's confirmed. After recovery we follow up with an explanation and an apology to everyone who got in touch. | 我会及时发布公告，说明影响范围，首页和电话语音里都放上。给所有客服统一的信息和临时办法。之后定时更新进展，比如每半小时一次，但不承诺未经确认的恢复时间。恢复后再向来咨询过的客户说明情况并致歉。
  follow_ups:
    2: Customers demand to know when it will be back. What do you say? | 客户追问什么时候能好，你怎么说？
    4: It is fixed. Are you done? | 故障修好就结束了吗？
- id: support-cancellation
  level: mid
  text: A long-standing customer calls to cancel. How do you handle it? | 一位老客户来电要求退订，你怎么处理？
  scope: They are entitled to cancel, and you can make modest offers. | 客户有权退订，你也有一定的优惠权限。
  hints:
  - Don't reach for the discount yet. | 先别急着给优惠。
  - What has changed for them, and what will they tell friends afterwards? | 客户那边发生了什么变化？事后他会怎么跟朋友说？
  essential:
  - Ask why they want to leave. | 询问客户想退订的原因。
  - Offer a solution that fits that reason. | 针对原因提供合适的方案。
  further:
  - If they still want to leave, cancel without obstruction. | 客户仍要退订时，顺畅地办理。
  - Record the reason so that the company can improve. | 记录原因，供公司改进。
  misconceptions:
    3: Making it hard to cancel builds loyalty. | 让退订变得麻烦可以提高忠诚度。
  answer: I tell them I can do that, and ask why they want to leave. Then I offer one solution that fits the reason, a smaller plan if it's cost, or a fix if it's a fault. If they still want to leave, I cancel without any obstruction, because they may come back. I record the reason so the company can improve. | 我会先说可以办理，再询问想退订的原因。然后针对原因提供一个合适的方案，嫌贵就换小套餐，有故障就先解决故障。如果客户仍要退订，我就顺畅地办理，好聚好散，以后还可能回来。最后记录原因，供公司改进。
  follow_ups:
    2: How do you choose what to offer? | 你怎么决定拿什么来挽留？
    3: They say no to your offer. What now? | 客户不接受挽留，怎么办？
- id: support-voice-of-customer
  level: mid
  text: Customers keep complaining about the same flaw. How do you get the product team to fix it? | 客户反复投诉同一个缺陷，你怎么推动产品部门解决？
  scope: You have mentioned it before and nothing happened. | 你以前提过，但没有下文。
  hints:
  - They get many such requests. | 他们收到的这类反馈很多。
  - What would make yours hard to ignore? | 怎样才能让你的反馈没法被忽视？
  essential:
  - Quantify how many customers it affects and what it costs. | 量化受影响的客户数量和造成的成本。
  - Provide real examples and steps to reproduce it. | 提供真实案例和复现步骤。
  further:
  - Agree on an owner and track progress. | 明确负责人并跟踪进展。
  - Tell the affected customers when it is fixed. | 修复后告知受影响的客户。
  misconceptions:
    1: Saying that lots of people are complaining is evidence enough. | 说一句“很多人在投诉”就足够有说服力了。
  answer: I'd tag the tickets and quantify how many customers it affects and what it costs in hours and refunds. I'd provide real examples and steps to reproduce it, ideally with one painful call recording. Then I'd agree on an owner and track progress weekly. When it's fixed, I'd tell the affected customers, who rarely expect to hear back. | 我会给工单打标签，量化受影响的客户数量，以及耗掉的工时和退款。再提供真实案例和复现步骤，最好附一段通话录音。然后明确负责人，每周跟踪进展。修复后告知受影响的客户，他们多半没想到还会有回音。
  follow_ups:
    1: How do you show that it matters more than their other work? | 你怎么说明它比别的需求更要紧？
    4: What do you do once it ships? | 修复上线之后你会做什么？
- id: support-chatbot
  level: senior
  text: How would you introduce a support chatbot without making service worse? | 引入智能客服时，怎样避免服务体验变差？
  scope: You run the team, and are expected to cut costs. | 你是客服负责人，公司希望借此降低成本。
  hints:
  - Think about the last bot that infuriated you. | 想想上一次把你惹火的机器人。
  - Which questions should it get, and what happens when it fails? | 哪些问题该交给它？它答不了时怎么办？
  essential:
  - Start with frequent, simple, low-risk questions. | 从高频、简单、低风险的问题做起。
  - Make it easy to reach a person, with the context passed on. | 让客户能方便地转人工，并带上对话记录。
  further:
  - Keep its knowledge accurate and review its answers. | 保持知识库准确，并抽检它的回答。
  - Measure problems solved, not just contacts deflected. | 衡量真正解决的问题，而不只是拦截量。
  misconceptions:
    4: Every customer who leaves the bot without reaching a person was helped. | 没有转人工的客户就都算解决了问题。
  answer: I'd start with frequent, simple, low-risk questions, like where an order is. It must be easy to reach a person, with the context passed on. Someone has to keep its knowledge accurate and review its answers, because it speaks for us. And I'd measure problems solved, not just contacts deflected, since a customer who gives up looks like a success. | 我会从高频、简单、低风险的问题做起，比如查物流。一定要让客户能方便地转人工，并带上对话记录。还得有专人保持知识库准确，抽检它的回答，它说的话代表公司。衡量时看真正解决的问题，而不只是拦截量，因为被气走的客户在数据上也像是成功。
  follow_ups:
    2: The bot doesn't understand. What happens next? | 机器人听不懂时会怎样？
    4: Calls are down by a third. Is that success? | 人工量降了三分之一，就算成功吗？
