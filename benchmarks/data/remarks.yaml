# Model-written and model-labelled: what a candidate says instead of answering, and real answers that look like it.
- id: en-query-plan
  language: en
  question: A query has started using the wrong index. What do you do?
  remarks:
  - move: ANSWER
    text: A hint would be my last resort. I'd refresh the statistics first.
  - move: ANSWER
    text: Sorry, good question, so I'd compare the estimated rows in the plan with the actual ones.
  - move: CLARIFY
    text: Wrong as in it got slower, or it's just not the one you expected?
  - move: HINT
    text: I've not done much tuning. Could you point me in a direction?
  - move: WAIT
    text: Hang on, let me picture the plan for a second.
  - move: PASS
    text: Databases really aren't my area, can we do a different one?
- id: en-isolation
  language: en
  question: What does the repeatable read isolation level guarantee?
  remarks:
  - move: ANSWER
    text: Repeat the read, get the same row.
  - move: ANSWER
    text: Can you see someone else's update halfway through? No, you keep seeing what you saw first.
  - move: REPEAT
    text: Sorry, the which level? You cut out.
  - move: CLARIFY
    text: Are you asking about the SQL standard or a particular database?
  - move: HINT
    text: It's on the tip of my tongue. What's the first bit?
  - move: PASS
    text: No idea, sorry.
- id: en-monitor-wait
  language: en
  question: How does one Java thread pause until another tells it to continue?
  remarks:
  - move: ANSWER
    text: Just wait(), and the other one calls notify.
  - move: ANSWER
    text: Hold on to the lock, wait in a loop, and check the condition again when you wake.
  - move: REPEAT
    text: could you say that one more time
  - move: WAIT
    text: Give me a minute, I want to get this straight in my head.
  - move: HINT
    text: Can I get a clue?
  - move: PASS
    text: I never learned threads. Next question please.
- id: en-argument-passing
  language: en
  question: How are arguments handed to a function in C?
  remarks:
  - move: ANSWER
    text: Pass by value.
  - move: ANSWER
    text: Do you mean arrays too? Either way it's a copy, with an array you just get a copy of the pointer.
  - move: CLARIFY
    text: What do you mean by handed?
  - move: REPEAT
    text: I missed the start of that, what was the question?
  - move: WAIT
    text: Um, one sec.
  - move: PASS
    text: Pass.
- id: en-handover
  language: en
  question: How do you make sure you have understood an order given over the phone?
  remarks:
  - move: ANSWER
    text: I repeat it back to them and have them confirm it.
  - move: ANSWER
    text: I say "could you spell that for me" on any drug name, and I write it down as they talk.
  - move: CLARIFY
    text: An order from a doctor, or like a supplies order?
  - move: REPEAT
    text: Sorry, my dog was barking. Again?
  - move: HINT
    text: I'm not sure where to begin, could you give me a nudge?
  - move: WAIT
    text: Let me just think about how we did it on my last ward.
- id: en-stuck-pupil
  language: en
  question: What do you do when a pupil is stuck on a problem?
  remarks:
  - move: ANSWER
    text: Give a small hint, never the whole answer.
  - move: ANSWER
    text: Wait. Ten seconds of silence usually does more than I can.
  - move: CLARIFY
    text: What age group are we talking about?
  - move: REPEAT
    text: Would you mind reading that out again a bit slower?
  - move: PASS
    text: I haven't been in a classroom yet so I'd rather leave this one.
  - move: HINT
    text: My mind's gone blank. What sort of thing might a good answer touch on?
- id: en-conflict
  language: en
  question: Tell me about a time you disagreed with your manager.
  remarks:
  - move: ANSWER
    text: Where do I start? Last spring she wanted to cut the night shift and I brought her the call figures.
  - move: ANSWER
    text: Let me think. Okay, at the depot he changed the rota without asking, and I went and told him why it wouldn't work.
  - move: CLARIFY
    text: Does it have to be from a paid job, or would volunteering count?
  - move: WAIT
    text: Ooh. Bear with me while I think of a good one.
  - move: PASS
    text: I honestly can't come up with one. Let's move on.
  - move: REPEAT
    text: A time I did what with my manager?
- id: en-malformed-row
  language: en
  question: How should a batch import deal with a malformed row?
  remarks:
  - move: ANSWER
    text: Skip it and move on to the next one, but log it with the line number.
  - move: ANSWER
    text: I don't know that there's one right way, but I'd put it in a reject file and report the count.
  - move: CLARIFY
    text: malformed how, like missing columns or bad values
  - move: HINT
    text: could you start me off and I'll take it from there
  - move: WAIT
    text: I'm just going to jot a few things down first if that's okay.
  - move: REPEAT
    text: The text disappeared from my screen, can you send it again?
- id: en-retry
  language: en
  question: A call to a payment service times out. What should the client do?
  remarks:
  - move: ANSWER
    text: Wait a moment and try again with the same idempotency key.
  - move: ANSWER
    text: Try again, please note only if it's safe to repeat, and give up after three goes.
  - move: CLARIFY
    text: Is the client the browser here, or our own backend?
  - move: HINT
    text: I know it's something to do with not charging twice, can you help me along a little?
  - move: PASS
    text: I'd only be guessing, so I'll give this one a miss.
  - move: WAIT
    text: Don't move on yet, I'm still working it out.
- id: en-depreciation
  language: en
  question: Why is depreciation added back in a cash flow statement?
  remarks:
  - move: ANSWER
    text: Why add it back? Because no cash ever left.
  - move: ANSWER
    text: I'm not sure, but I think it was taken off profit without anyone being paid.
  - move: CLARIFY
    text: Sorry, I don't know the phrase added back. Can you put it another way?
  - move: REPEAT
    text: Pardon?
  - move: HINT
    text: Any chance of a pointer? I did this years ago.
  - move: PASS
    text: You've got me there. I give up.
- id: en-python-types
  language: en
  question: What do annotations on a Python function do at run time?
  remarks:
  - move: ANSWER
    text: They're only hints. Nothing checks them.
  - move: ANSWER
    text: Sorry, I was on mute. They're stored on the function but the interpreter doesn't enforce them.
  - move: CLARIFY
    text: By annotations do you mean the types or the decorators?
  - move: REPEAT
    text: I only caught the words run time. What came before that?
  - move: WAIT
    text: Could I have thirty seconds?
  - move: HINT
    text: hint pls
- id: en-angry-caller
  language: en
  question: A caller is shouting and you cannot find their booking. What do you say?
  remarks:
  - move: ANSWER
    text: I'm sorry about this, could you give me a moment while I search under your phone number?
  - move: ANSWER
    text: Could you repeat the reference for me, please? That's first, because usually it's one wrong letter.
  - move: CLARIFY
    text: Am I the receptionist in this scenario or the manager?
  - move: REPEAT
    text: Sorry, I zoned out there. Run that by me again?
  - move: PASS
    text: I'm not comfortable with role play, could we skip it?
  - move: WAIT
    text: Someone's at my door, I'll be right back.
- id: en-skip-list
  language: en
  question: Which structure gives logarithmic search using layers of linked lists?
  remarks:
  - move: ANSWER
    text: Skip list.
  - move: ANSWER
    text: Is it a skip list? The upper layers jump over lots of nodes.
  - move: HINT
    text: Can you narrow it down for me, is it some kind of tree?
  - move: REPEAT
    text: Layers of what, sorry? The audio glitched.
  - move: PASS
    text: skip this one
  - move: WAIT
    text: Wait, wait, I know this. Just a moment.
- id: en-boiler
  language: en
  question: A boiler keeps losing pressure. How do you find the cause?
  remarks:
  - move: ANSWER
    text: What's the first thing I'd check? The relief pipe outside, see if it's dripping.
  - move: ANSWER
    text: Hmm, give me a second. Right, I'd isolate the boiler from the rads overnight and see which side drops.
  - move: CLARIFY
    text: Is it dropping over hours or over weeks?
  - move: HINT
    text: I've only done the theory. Where would you have me look first?
  - move: PASS
    text: That's beyond what I've been trained on, I can't answer it.
  - move: REPEAT
    text: Say again, mate?
- id: en-weakness
  language: en
  question: What is something you are working to get better at?
  remarks:
  - move: ANSWER
    text: Asking for help. I used to sit stuck for a day, now I ask after an hour.
  - move: ANSWER
    text: That's a hard one. Probably saying no, I take on too much.
  - move: CLARIFY
    text: Do you want a technical skill or more of a personal thing?
  - move: WAIT
    text: I'd like to take a moment so I give you an honest answer.
  - move: PASS
    text: I'd prefer not to answer that.
  - move: HINT
    text: I never know how to approach this one. Any tips before I try?
- id: en-vague-brief
  language: en
  question: A client sends you a one-line brief. What is your first step?
  remarks:
  - move: ANSWER
    text: Clarify what they mean. Who's it for, and what should it change?
  - move: ANSWER
    text: What do you mean by modern? That's the sort of thing I ask them, with three examples to pick from.
  - move: CLARIFY
    text: I don't quite follow what you're getting at.
  - move: REPEAT
    text: Can you repeat the question?
  - move: WAIT
    text: Okay... let me gather my thoughts.
  - move: HINT
    text: Could you give me a little steer on how to tackle it?
- id: en-eigenvalue
  language: en
  question: What does an eigenvalue tell you about a matrix?
  remarks:
  - move: ANSWER
    text: How much it stretches its eigenvector. Does that answer it?
  - move: ANSWER
    text: I've forgotten the formula, but it's the scale factor along a direction that doesn't turn.
  - move: CLARIFY
    text: Geometrically, you mean, or how it's calculated?
  - move: HINT
    text: I'm stuck. Maybe a small example would jog my memory?
  - move: PASS
    text: Linear algebra was too long ago. What else have you got?
  - move: REPEAT
    text: please again, my english is slow, I did not hear all
- id: en-migration-role
  language: en
  question: Your resume mentions a warehouse system migration. What was your role?
  remarks:
  - move: ANSWER
    text: Sorry, I should have been clearer on the resume. I did the stock data mapping and trained the pickers.
  - move: ANSWER
    text: Which one, the 2021 one? I'll assume so. I led the cutover weekend.
  - move: CLARIFY
    text: There were two migrations. Which one do you want to hear about?
  - move: WAIT
    text: Let me pull up my resume, one moment.
  - move: PASS
    text: That's under an NDA, so can we go on to something else?
  - move: REPEAT
    text: You froze for a bit. Could I hear that last question again?
- id: en-radio
  language: en
  question: What do you do if you miss part of an instruction from air traffic control?
  remarks:
  - move: ANSWER
    text: Say again. You never guess a clearance.
  - move: ANSWER
    text: I ask them to repeat it, then read the whole thing back.
  - move: CLARIFY
    text: On the ground or in the air?
  - move: HINT
    text: Could you give me a couple of options to choose between?
  - move: WAIT
    text: Thinking, hold on.
  - move: PASS
    text: dunno
- id: en-cache-stampede
  language: en
  question: How would you stop a cache stampede?
  remarks:
  - move: ANSWER
    text: One request rebuilds it, everyone else waits a second or gets the stale value.
  - move: ANSWER
    text: Not sure I've understood, but if it's everyone missing at once, I'd add jitter to the expiry times.
  - move: CLARIFY
    text: I've not heard it called that. What's a stampede in this context?
  - move: REPEAT
    text: Oops, I clicked past it. What did you ask?
  - move: HINT
    text: I've got as far as locking and then I'm lost. A bit of help?
  - move: WAIT
    text: Mind if I sketch it on paper before I answer?
- id: zh-duplicate-messages
  language: zh
  question: 消息队列怎么避免同一条消息被处理两次？
  remarks:
  - move: ANSWER
    text: 重复消费没法完全避免，消费端做幂等。
  - move: ANSWER
    text: 再来一遍也没关系，用业务单号建唯一索引就行。
  - move: CLARIFY
    text: 你说的是生产者重发，还是消费者这边的？
  - move: REPEAT
    text: 不好意思刚才卡了，能再说一遍吗
  - move: HINT
    text: 这块有点想不起来，能给点提示吗？
  - move: PASS
    text: 消息队列我没用过，换一题吧。
- id: zh-mysql-isolation
  language: zh
  question: MySQL InnoDB默认的隔离级别是什么？
  remarks:
  - move: ANSWER
    text: 可重复读。
  - move: ANSWER
    text: 是可重复读吧？我记得靠MVCC实现的。
  - move: REPEAT
    text: 默认的什么？后面没听清。
  - move: WAIT
    text: 等下啊，我想想。
  - move: HINT
    text: 能告诉我第一个字吗
  - move: PASS
    text: 这个真不会。
- id: zh-wait-sleep
  language: zh
  question: Java里wait和sleep有什么区别？
  remarks:
  - move: ANSWER
    text: 都是等一下，但wait会放锁，sleep不放。
  - move: ANSWER
    text: 嗯让我想想，哦对，wait是Object的方法，要别人notify才醒。
  - move: CLARIFY
    text: 是问用法上的区别还是底层实现？
  - move: WAIT
    text: 稍等，我组织一下语言。
  - move: PASS
    text: 八股没背到这儿，过吧。
  - move: REPEAT
    text: wait和哪个？麻烦再念一下。
- id: zh-form-errors
  language: zh
  question: 用户填错表单时，界面应该怎么做？
  remarks:
  - move: ANSWER
    text: 给个提示，就放在填错的那一栏旁边。
  - move: ANSWER
    text: 用户最怕什么？最怕重填。所以内容要保留，只标出错的地方。
  - move: CLARIFY
    text: 是指手机端还是网页端啊？
  - move: HINT
    text: 我没什么思路，可以引导我一下吗
  - move: REPEAT
    text: 刚刚外面太吵了，您问的是什么？
  - move: WAIT
    text: 给我半分钟，我在纸上画一下。
- id: zh-redis-sorted-set
  language: zh
  question: Redis的有序集合底层用了什么结构？
  remarks:
  - move: ANSWER
    text: 跳表，加一个哈希表。
  - move: ANSWER
    text: 不好意思，我不太确定，应该是跳表，查的时候能跳过很多节点。
  - move: CLARIFY
    text: 底层是指编码方式吗？我没太明白问的是哪一层。
  - move: HINT
    text: 是跟树有关吗？稍微点我一下呗。
  - move: PASS
    text: 跳过。
  - move: WAIT
    text: 呃，这个我看过的，容我回忆一下。
- id: zh-verbal-order
  language: zh
  question: 抢救时医生下了口头医嘱，你怎么执行？
  remarks:
  - move: ANSWER
    text: 先重复一遍，医生确认了再给药。
  - move: ANSWER
    text: 没听清就请他再说一遍，绝不能猜，空安瓿留着事后核对。
  - move: REPEAT
    text: 老师对不起，我太紧张了没听进去，能重新问一次吗？
  - move: CLARIFY
    text: 您是想问当时的流程，还是也包括事后补记？
  - move: PASS
    text: 我还没轮过急诊，这道答不上来。
  - move: HINT
    text: 老师能不能提醒一下大概有哪几个方面？
- id: zh-failure-story
  language: zh
  question: 讲一次你失败的经历。
  remarks:
  - move: ANSWER
    text: 这个问题问得好，去年我负责的活动只来了十几个人，是我没提前确认时间。
  - move: ANSWER
    text: 考研算吗？我就说考研吧，第一年差了八分，因为一直躲着数学不练。
  - move: CLARIFY
    text: 一定要是工作上的吗，学校里的行不行？
  - move: WAIT
    text: 经历有点多，让我挑一个，稍等哈。
  - move: PASS
    text: 一时真想不到，咱们聊下一个吧。
  - move: HINT
    text: 这类题我不知道怎么展开，能给个思路吗？
- id: zh-go-arguments
  language: zh
  question: Go的函数参数是怎么传的？
  remarks:
  - move: ANSWER
    text: pass by value，全是拷贝。
  - move: ANSWER
    text: 你是说slice吗？其实也一样，拷的是那个头，底层数组共用。
  - move: REPEAT
    text: 啊？再来一遍。
  - move: CLARIFY
    text: “怎么传”是什么意思，能说具体点吗
  - move: PASS
    text: pass，我主要写Java的。
  - move: WAIT
    text: 先别急，我捋一捋。
- id: zh-time-wait
  language: zh
  question: TCP主动关闭的一方发完最后一个ACK之后会怎样？
  remarks:
  - move: ANSWER
    text: 等一会儿，等2MSL再关。
  - move: ANSWER
    text: 为什么不直接关呢？因为ACK可能丢，对方会再发一遍FIN，所以要进TIME_WAIT。
  - move: REPEAT
    text: 题目有点长，可以慢点再讲一次吗？
  - move: HINT
    text: 我只记得四次挥手，后面的能提示下不
  - move: PASS
    text: 网络这块忘光了，不好意思。
  - move: WAIT
    text: 我脑子里过一下状态图，马上。
- id: zh-customer-hesitates
  language: zh
  question: 客户说“我再考虑一下”，你怎么接？
  remarks:
  - move: ANSWER
    text: 没问题，您慢慢想，方便说说主要顾虑是价格还是效果吗？
  - move: ANSWER
    text: 我会问他具体指的是哪方面，把真正的顾虑问出来。
  - move: CLARIFY
    text: 这个客户是第一次见，还是已经报过价了？
  - move: REPEAT
    text: 客户说啥？那句我没听见。
  - move: HINT
    text: 能不能先给我起个头？
  - move: PASS
    text: 这题我放弃。
- id: zh-exam-time
  language: zh
  question: 你会怎么教学生处理考试里不会做的题？
  remarks:
  - move: ANSWER
    text: 不会就先跳过，做下一题，最后再回来。
  - move: ANSWER
    text: 再读一遍题，把条件圈出来，很多时候提示就在上一问里。
  - move: CLARIFY
    text: 请问是哪个学段、哪一科呢？
  - move: WAIT
    text: 好的，请给我一点时间思考。
  - move: REPEAT
    text: 抱歉，耳机刚断了，麻烦重复下问题。
  - move: HINT
    text: 有没有关键词可以给我一两个？
- id: zh-optimizer
  language: zh
  question: 数据库选错了索引，你有哪些办法？
  remarks:
  - move: ANSWER
    text: 加hint，或者force index。
  - move: ANSWER
    text: 抱歉刚才没开麦，我会先analyze table，再看执行计划。
  - move: CLARIFY
    text: 选错是指走了别的索引，还是干脆全表扫了？
  - move: HINT
    text: 给个hint吧，卡住了
  - move: WAIT
    text: 我喝口水，马上答。
  - move: PASS
    text: 没碰到过，编也编不出来，下一个。
- id: zh-accrual
  language: zh
  question: 什么是权责发生制？
  remarks:
  - move: ANSWER
    text: 怎么说呢，就是不看钱到没到，看这事归哪个月。
  - move: ANSWER
    text: 定义我背不出来，意思是货交了就算收入，哪怕还没收款。
  - move: REPEAT
    text: 什么制？
  - move: CLARIFY
    text: 是要我说定义，还是举个做账的例子？
  - move: HINT
    text: 名字很熟就是想不起来，能往哪个方向想？
  - move: PASS
    text: 我不是学会计的，这个不了解。
- id: zh-machine-alarm
  language: zh
  question: 机床突然报警停机，你先做什么？
  remarks:
  - move: ANSWER
    text: 先别动，看一下屏幕上的提示和报警号。
  - move: ANSWER
    text: 啥情况都一样，先等主轴停稳，再查原因，不能上来就复位。
  - move: CLARIFY
    text: 你说的是数控的还是普通车床？
  - move: REPEAT
    text: 师傅你再说一下，我这边信号不好。
  - move: WAIT
    text: 等一哈，我接个电话就回来。
  - move: PASS
    text: 这个俺没干过，说不来。
- id: zh-why-leave
  language: zh
  question: 你为什么想离开现在的公司？
  remarks:
  - move: ANSWER
    text: 为什么想走？说实话是三年都在重复一样的事。
  - move: ANSWER
    text: 不知道这么说合不合适，主要是部门要搬去外地，我走不开。
  - move: WAIT
    text: 嗯……这个我得想一想再说。
  - move: PASS
    text: 这个不太方便讲，可以不答吗？
  - move: CLARIFY
    text: 您是指现在实习的这家，还是上一家正式的？
  - move: HINT
    text: 这种问题一般从什么角度答比较好，能指点一下吗？
- id: zh-overfitting
  language: zh
  question: 模型過擬合了，你會怎麼處理？
  remarks:
  - move: ANSWER
    text: 提早停，驗證集不再變好就放棄後面的訓練。
  - move: ANSWER
    text: 不好意思我想一下喔，嗯，先加資料，再來是正則化跟dropout。
  - move: CLARIFY
    text: 請問是深度學習的模型，還是傳統的那種？
  - move: REPEAT
    text: 不好意思，可以再講一次題目嗎？
  - move: HINT
    text: 可以給我一點點線索嗎？
  - move: WAIT
    text: 等我一下下喔。
- id: zh-vague-request
  language: zh
  question: 产品经理给的需求看不懂，你怎么办？
  remarks:
  - move: ANSWER
    text: 直接问他这是什么意思，让他举个例子。
  - move: ANSWER
    text: 我会用自己的话复述一遍，问他我理解得对不对。
  - move: CLARIFY
    text: 没太懂你这个问题，能换个说法吗？
  - move: REPEAT
    text: 刚走神了，问题是啥来着
  - move: WAIT
    text: 我还在打字，先别跳下一题。
  - move: PASS
    text: 没跟产品合作过，这题先算了吧。
- id: zh-project-bottleneck
  language: zh
  question: 你简历里的秒杀项目，瓶颈在哪里？
  remarks:
  - move: ANSWER
    text: 您问的是压测那次吧？瓶颈在库存那一行的行锁。
  - move: ANSWER
    text: 等等，我刚才说错了，不是带宽，是数据库连接数。
  - move: CLARIFY
    text: 瓶颈是说性能上的，还是项目推进上的困难？
  - move: WAIT
    text: 时间有点久了，让我回想个十几秒。
  - move: HINT
    text: 我不知道该从哪儿分析，您能带一下吗？
  - move: REPEAT
    text: 您刚说的是哪个项目？声音断断续续的，麻烦重说一下。
- id: zh-repeated-requests
  language: zh
  question: 用户连续点了两次提交，怎么防止下两个单？
  remarks:
  - move: ANSWER
    text: 重复一次也只认第一次，进页面先发个token，用完就删。
  - move: ANSWER
    text: 这个我没实际做过，不过我猜可以按钮置灰，后端再按请求号去重。
  - move: CLARIFY
    text: 只考虑前端，还是前后端都要说？
  - move: HINT
    text: 想到置灰就想不下去了，再给点方向？
  - move: PASS
    text: 不知道，直接下一道吧。
  - move: REPEAT
    text: 能把题目再发一下吗，我这儿没显示出来。
- id: zh-limitation-period
  language: zh
  question: 普通民事诉讼时效是多久，从什么时候起算？
  remarks:
  - move: ANSWER
    text: 三年，从知道或者应当知道权利受损和义务人那天算。我说清楚了吗？
  - move: ANSWER
    text: 两年还是三年来着？三年，民法典是三年，从知道被侵权开始。
  - move: CLARIFY
    text: “普通”是指不考虑特别法的规定，对吗？
  - move: WAIT
    text: 稍候，我理一下再回答您。
  - move: HINT
    text: 给两个选项让我选行不行？
  - move: PASS
    text: 这条我记不住了，认栽，往下问吧。
