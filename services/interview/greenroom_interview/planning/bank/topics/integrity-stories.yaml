provenance: model-written
name: Integrity and reliability | 诚信与担当
areas: [behavioural]
kind: behavioural
questions:
- id: story-asked-to-bend
  level: mid
  text: Tell me about a time you were asked to do something you felt was wrong. | 讲一次别人要你做一件你认为不对的事的经历。
  scope: It can be small. Leave out names. | 小事也可以，不用说名字。
  hints:
  - Think of a request that made you uneasy. | 想想哪个要求让你心里不踏实。
  - What did you say, and what happened to the thing they needed? | 你是怎么说的？对方要办的事后来怎么办了？
  essential:
  - I declined to do what was wrong. | 我拒绝了不正当的做法。
  - I explained my reasons calmly. | 我平静地说明了理由。
  further:
  - I offered an honest alternative. | 我提出了正当的替代办法。
  misconceptions:
    1: I went along with it, since it was not my idea. | 反正不是我的主意，我就照做了。
  answer: A senior colleague asked me to backdate a delivery note so it would count towards March. I was nervous, but I declined to do it. I explained my reasons calmly, saying the record would be false and could hurt us both. As an honest alternative, I offered to write a note showing it had missed by one day. He took that. | 一位老同事让我把送货单的日期往前改，好算进三月的业绩。我有点紧张，但还是拒绝了。我平静地说明理由，这是假记录，对我们俩都不好。我提了个正当的替代办法，帮他写份说明，注明只差一天。他接受了。
  follow_ups:
    2: How did you put it to them? | 你是怎么跟对方讲的？
    3: Was there another way to help? | 有没有别的办法帮到对方？
- id: story-bad-news
  level: mid
  text: Tell me about a time you had to give someone bad news. | 讲一次你不得不告诉别人坏消息的经历。
  scope: News about work, to a customer, a colleague or a manager. | 工作上的消息，对客户、同事或上级都行。
  hints:
  - Think of a call that you dreaded making. | 想想哪通电话你特别不想打。
  - When did you tell them, and what were they left with? | 你是什么时候说的？说完之后对方能怎么办？
  essential:
  - I told them promptly and plainly. | 我及时而坦率地告诉了对方。
  - I offered options for what to do next. | 我给出了下一步的可选方案。
  further:
  - I acknowledged how it affected them. | 我体谅了这件事对对方的影响。
  misconceptions:
    1: I put it off until they found out for themselves. | 我一直拖着，直到对方自己发现。
  answer: I learned that a customer's furniture would miss her café's opening. I rang within the hour and told her plainly. She was upset, and I acknowledged how much it affected her big day. Then I offered two options, a refund or loan furniture until hers came. She took the loan, opened on time, and has ordered from us twice since. | 我得知一位客户订的家具赶不上她的咖啡馆开业。我一小时内就打电话，坦率地告诉了她。她很着急，我说我明白这对开业影响有多大。然后给了两个可选方案，退款，或者先借一批家具给她用。她选了后者，按时开了业，后来又下过两次单。
  follow_ups:
    2: What could they do about it? | 对方接下来能怎么办？
    3: How did you respond to their reaction? | 面对对方的反应，你是怎么回应的？
- id: story-kept-promise
  level: junior
  text: Tell me about a promise that turned out to be hard to keep. | 讲一次你答应了别人，后来发现很难做到的经历。
  scope: A commitment at work or in your studies. | 指工作或学习中的承诺。
  hints:
  - Think of a yes that you later regretted. | 想想哪次你答应之后有点后悔。
  - What did it cost you, and what did the other person know? | 你为此付出了什么？对方知道多少？
  essential:
  - I made a real effort to keep my word. | 我为兑现承诺付出了切实的努力。
  - I was open with the person about the difficulty. | 我向对方坦白了遇到的困难。
  further:
  - I became more careful about what I promise. | 我此后做承诺更加谨慎。
  misconceptions:
    1: I dropped it and hoped that they had forgotten. | 我不了了之，指望对方忘了。
  answer: I promised to translate a colleague's handout by Monday, then found it was thirty pages. I was open with her that day about the difficulty, and asked which parts came first. I made a real effort to keep my word, giving up my Saturday, and she had it on time. I'm more careful about promises now, and look before I say yes. | 我答应同事周一前帮她翻译一份讲义，拿到才发现有三十页。我当天就向她坦白了困难，问她哪部分最急。为了兑现承诺，我搭上了整个周六，总算按时交给了她。此后我做承诺更谨慎了，先看过东西再答应。
  follow_ups:
    2: What did you tell them along the way? | 过程中你跟对方说过什么？
    3: How do you answer such requests now? | 现在再遇到这种请求，你会怎么答复？
- id: story-confidential
  level: junior
  text: Tell me about a time you were trusted with sensitive information. | 讲一次你经手敏感信息的经历。
  scope: Don't tell me the information itself. | 信息的内容不用告诉我。
  hints:
  - Think of records, marks, pay or plans. | 想想档案、成绩、工资或者未公开的计划。
  - Where did you keep it, and did anybody ask? | 你把它放在哪儿？有没有人来打听？
  essential:
  - I shared it only with people entitled to know. | 我只把信息提供给有权知道的人。
  - I took practical steps to keep it safe. | 我采取了切实的保密措施。
  further:
  - I handled requests for it politely and firmly. | 我礼貌而坚定地应对了别人的打听。
  misconceptions:
    1: I only told a few close friends. | 我只告诉了几个要好的朋友。
  answer: I helped prepare the pay review letters one year. I shared the figures only with the two managers entitled to know. To keep them safe, I used a restricted folder and stood by the printer. When a friend asked about her teammate's raise, I handled it politely and firmly, saying I'd protect hers the same way. I was asked to help again. | 有一年我协助准备调薪通知。数字我只提供给有权知道的两位经理。保密措施也做得很细，文件放在加了权限的目录里，打印时人不离开。有个要好的同事来打听别人涨了多少，我礼貌而坚定地回绝了，说她的我也一样不会讲。第二年这件事还是交给了我。
  follow_ups:
    2: How did you stop it being seen by accident? | 你怎么防止别人无意中看到？
    3: What did you say when people were curious? | 别人好奇来问，你怎么说？
- id: story-speaking-up
  level: mid
  text: Tell me about a time you saw someone cutting a corner that mattered. | 讲一次你发现别人在要紧的环节上图省事的经历。
  scope: It might concern safety, quality or honesty. | 涉及安全、质量或诚信的都可以。
  hints:
  - Think of something that you could not unsee. | 想想哪件事你没法装作没看见。
  - Who did you go to first, and did it stop? | 你先找了谁？后来这种做法停了吗？
  essential:
  - I spoke up about what I had seen. | 我把看到的问题提了出来。
  - I explained the risk using facts. | 我用事实说明了风险。
  further:
  - I followed up until it was put right. | 我一直跟进到问题得到纠正。
  misconceptions:
    1: I looked the other way to avoid trouble. | 为了不惹麻烦，我装作没看见。
  answer: I saw a colleague signing the equipment checklist without doing the checks. I spoke up that day, to him first. I explained the risk using facts, as one of those machines had a loose guard. He said there was never time, so we went to our supervisor together. I followed up until it was put right, with ten minutes set aside each shift. | 我看到一位同事没做检查就在设备点检表上签字。当天我就先向他本人提了出来。我用事实说明风险，其中一台的防护罩已经松了。他说实在没时间，我们就一起去找主管。我一直跟进到问题纠正，现在每个班都留出十分钟点检。
  follow_ups:
    2: How did you get them to take it seriously? | 你怎么让对方重视起来的？
    3: What happened after that conversation? | 那次谈话之后呢？
- id: story-disliked-rule
  level: junior
  text: Tell me about a time you had to follow a rule you disagreed with. | 讲一次你不认同某项规定却必须遵守的经历。
  scope: A rule that seemed pointless, rather than unethical. | 指你觉得不合理的规定，不是违背道德的那种。
  hints:
  - Think of a procedure that slowed you down. | 想想哪个流程让你觉得碍事。
  - What did you do day to day, and what did you do with your objection? | 平时你是怎么做的？你的意见又是怎么处理的？
  essential:
  - I followed the rule while it stood. | 规定有效期间我照章执行。
  - I found out why the rule existed. | 我了解了这项规定的由来。
  further:
  - I suggested a change through the proper channel. | 我通过正常渠道提出了修改建议。
  misconceptions:
    1: I ignored the rule whenever nobody was looking. | 没人看着的时候我就不遵守。
  answer: Every refund needed a manager's signature, even tiny ones, and customers hated waiting. I followed the rule while it stood. I also asked why it existed, and learned there had been a fraud. So I suggested a change at our staff meeting, a weekly audit for small amounts. It was adopted, and most refunds now take a minute. | 以前每笔退款都要经理签字，再小也不例外，顾客等得很烦。规定有效期间我一直照章执行。我也去了解了它的由来，原来出过一次虚假退款。于是我在例会上提出修改建议，小额退款改为每周抽查。建议被采纳了，现在多数退款一分钟就能办完。
  follow_ups:
    2: What was the rule there for? | 这项规定是为了什么？
    3: Did you try to get it altered? | 你有没有试着推动修改？
- id: story-sharing-credit
  level: junior
  text: Tell me about a time you were praised for work that was partly someone else's. | 讲一次你受到表扬，但功劳有别人一份的经历。
  scope: Any occasion, formal or not. | 正式或非正式的场合都行。
  hints:
  - Think of a success with a quiet helper behind it. | 想想哪次成功背后有人默默帮了忙。
  - What did the person praising you know by the end? | 表扬你的人最后了解到了什么？
  essential:
  - I made the other person's contribution known. | 我让大家知道了对方的贡献。
  - I was accurate about my own part. | 我如实说明了自己做的部分。
  further:
  - It strengthened our working relationship. | 这让我们的合作关系更好了。
  misconceptions:
    1: I kept the credit, since nobody would find out. | 反正没人知道，我就把功劳占了。
  answer: Our director praised me for a report whose best chart came from an intern. I made her contribution known right there, and again in the follow-up email. I was accurate about my own part, which was the interviews and the writing. She was invited to present next time. It strengthened our working relationship, and we still swap drafts. | 总监表扬我的报告，可里面最出彩的分析是实习生做的。我当场就让大家知道了她的贡献，会后邮件里又提了一次。我也如实说明自己做的是访谈和撰写。下一次汇报就请她来讲了。我们的合作关系因此更好了，到现在还互相看稿。
  follow_ups:
    1: Who found out about their share, and how? | 对方的那份功劳，别人是怎么知道的？
    3: How were things between you afterwards? | 之后你们相处得怎么样？
- id: story-saying-no
  level: mid
  text: Tell me about a time you had to say no to a colleague's request. | 讲一次你拒绝同事请求的经历。
  scope: A legitimate request that you could not take on. | 请求本身是正当的，只是你没法接。
  hints:
  - Think of when yes would have been easier. | 想想哪次答应下来反而更省事。
  - What did they really need, and did they leave with nothing? | 对方真正需要什么？最后是空手而归吗？
  essential:
  - I said no clearly and gave my reason. | 我明确拒绝并说明了原因。
  - I suggested another way to meet their need. | 我建议了满足对方需求的其他办法。
  further:
  - We stayed on good terms. | 我们依然保持了良好的关系。
  misconceptions:
    1: I said yes and then never did it. | 我嘴上答应了，之后一直没做。
  answer: A colleague wanted me to build him a custom report during our year-end close. I said no clearly and gave my reason, that payroll would be late. He only needed two figures, so I suggested another way and showed him an existing report. It took ten minutes. We stayed on good terms, and he now asks me well ahead. | 年底结账时，一位同事想让我专门给他做张报表。我明确拒绝了，也说明了原因，接了就会耽误发工资。一问才知道他只要两个数，我就建议了别的办法，教他查现成的报表，十分钟就搞定了。我们关系依然很好，他现在有事都会提前说。
  follow_ups:
    2: How did they get what they needed? | 对方的事后来怎么解决的？
    3: How did they take it? | 对方是什么反应？
- id: story-out-of-depth
  level: junior
  text: Tell me about a time you were out of your depth and needed help. | 讲一次你自己搞不定、需要向人求助的经历。
  scope: At work or in your studies. | 工作或学习中的都可以。
  hints:
  - Think of a time when you were properly stuck. | 想想哪次你真的卡住了。
  - What did you bring with you when you went to them? | 去找人的时候，你带着什么去的？
  essential:
  - I tried what I could on my own first. | 我先自己做了力所能及的尝试。
  - I asked the right person in good time. | 我及时请教了合适的人。
  further:
  - I learned to handle it myself next time. | 我学会了下次自己处理。
  misconceptions:
    2: I pretended to understand until it was too late. | 我不懂装懂，一直拖到来不及。
  answer: In my first month I couldn't get two sets of figures to match. I tried what I could on my own first, and listed what I'd ruled out. With a day still to spare, I asked the colleague who knew that system best. She spotted a date setting in minutes. I took notes and learned to handle it myself the next time. | 入职第一个月，有两组数我怎么都对不上。我先自己尝试，把排除过的原因列了出来。离截止还有一天，我及时请教了最熟悉系统的同事。她几分钟就看出是日期设置的问题。我记了笔记，学会了方法，下次就自己处理了。
  follow_ups:
    1: What had you done before you asked? | 求助之前你做过什么？
    3: What happened when it came up again? | 再遇到同样的问题时怎么样了？
- id: story-answering-for-team
  level: senior
  text: Tell me about a time you had to answer for a mistake your team made. | 讲一次团队出了错、由你出面担责的经历。
  scope: You were in charge, but did not make the mistake yourself. | 你是负责人，但错不是你本人犯的。
  hints:
  - Think of an awkward meeting with a client or your boss. | 想想哪次面对客户或上级特别难堪。
  - What did you say outside the team, and what inside? | 对外你怎么说？对内又怎么说？
  essential:
  - I took responsibility instead of blaming my team. | 我承担了责任，没有推给团队。
  - I fixed the process that allowed the mistake. | 我改进了导致出错的流程。
  further:
  - I talked it through privately with the person involved. | 我私下和当事人做了沟通。
  misconceptions:
    1: I named the culprit to protect myself. | 为了自保，我把当事人推了出去。
  answer: One of my team sent a client the wrong price list. I rang the client and my director and took responsibility, without blaming anyone. Later I talked it through privately with him, and learned we had three files with almost the same name. I fixed that process, leaving one controlled version. We kept the client, and it hasn't happened since. | 团队里有人给客户发错了价目表。我给客户和总监打电话，承担了责任，没有推给下属。之后我私下和当事人沟通，才知道共享盘里有三个名字差不多的文件。我改进了流程，只保留一个受控版本。客户留住了，这种事也没再发生。
  follow_ups:
    2: What stops it from happening again? | 现在靠什么防止重演？
    3: How did you deal with the person who slipped up? | 出错的那个人，你是怎么对待的？
