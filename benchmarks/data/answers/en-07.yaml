- id: en-concurrency-lost-counter
  language: en
  kind: technical
  field: software
  question: Two threads each add one to a shared counter a million times, and the total comes out under two million. Why, and how do you fix it?
  key_points:
  - An increment is a separate read, add and write.
  - The threads can read the same value, so one update overwrites the other.
  - Use a lock or an atomic operation, or count per thread and add up at the end.
  answers:
  - grade: 92
    marks: "99889"
    text: |-
      <<1|Plus-plus is load, add, store.>> <<2|Both load five, both store six, one's lost.>> <<3|Use an atomic, or better, give each its own counter and sum after the join.>>
  - grade: 93
    marks: "99995"
    text: |-
      Okay so it's like, imagine two people with one whiteboard. It looks like one step in the code but it isn't, <<1|you look at the number, you work out the next one in your head, you write it up>>. And if <<2|I look and it says forty, and you look before I've written, you also see forty, and we both write forty-one>>, so two of us did work and it only went up by one. And that happens thousands of times, different every run, which is the horrible part. So, uh, either <<3|you put a mutex round it so only one's at the board at a time, or you use the atomic integer thing where the CPU does all three as one>>. That's cheaper for just a counter. People try volatile and that doesn't do it, you see the fresh value but you can still both see it.
  - grade: 47
    marks: "46547"
    text: |-
      This is a textbook race condition. <<1|The increment compiles to three operations, a read, a modify and a write>>, and the scheduler can interleave them, so that <<2|both threads start from the same value and one of the writes is overwritten>>. Many developers reach for a mutex here, but that is heavy-handed and it introduces the risk of deadlock. The idiomatic solution in Java or C is a single keyword. <<-3,FALSE|Declaring the counter volatile makes the whole increment atomic>>, at no cost in performance, and you will get exactly two million every time. I've applied that pattern in several high-throughput trading systems, and I always look for it in code review.
  - grade: 55
    marks: "65547"
    text: |-
      Race condition, they're both touching it at once. <<3|Put a lock around it.>>
  - grade: 9
    marks: "10115"
    text: |-
      Overflow. <<FALSE|A 32-bit int can't hold anything above one and a half million.>> Make it a long.
- id: en-vet-chocolate-call
  language: en
  kind: technical
  field: veterinary nursing
  question: An owner phones to say their dog has just eaten a box of chocolates. What do you ask and advise?
  key_points:
  - Ask the dog's weight, the type and amount of chocolate, and when it was eaten.
  - Dark chocolate is the most toxic, and raisins or xylitol add danger.
  - If the dose may be toxic, have them come in at once so the vet can induce vomiting.
  - Tell them not to make the dog sick at home.
  answers:
  - grade: 94
    marks: "99986"
    text: |-
      First I get their number in case we're cut off, they're always in a flap. Then <<1|how big's the dog, what sort was it, how many grams does it say on the box and how much is gone, and how long ago>>. Because a Labrador and some white chocolate is nothing, but <<2|a little terrier and the seventy percent stuff is a real problem, and I ask were there any raisin ones or sugar-free, as that's worse than the chocolate>>. I put it through the calculator and grab the vet while they're on hold. If it's over, or they just don't know, <<3|it's come down now, bring the box, don't wait for symptoms, we can give the injection to bring it back up>>. And <<4|please don't do salt water or anything off the internet>>, we had one come in sicker from the salt than it'd ever have been from the chocolate.
  - grade: 25
    marks: "23237"
    text: |-
      I'd keep them calm and take a structured history: <<1|the dog's weight, what kind of chocolate it was, how much and at what time>>. The type is the crucial thing, because the toxin is theobromine, and it's carried in the milk solids. So <<-2,FALSE|white chocolate is by far the most dangerous, and dark chocolate contains almost none>>. If it was white I would book them in with the vet right away. I'd also ask about fillings, although <<-2,FALSE|raisins are harmless to dogs>> and mostly just add fibre. Then I'd record the call on the patient's notes and follow up the next morning, since clients really value that personal touch.
  - grade: 70
    marks: "86767"
    text: |-
      <<1|Weight, type, amount, when.>> <<2|Dark's the worst.>> Any doubt, <<3|straight in so the vet can make him vomit>>.
  - grade: 46
    marks: "54436"
    text: |-
      Chocolate's poisonous to dogs, so I'd ask if he seems okay and <<3|tell them to bring him down now>>.
  - grade: 3
    marks: "01005"
    text: |-
      <<1|I ask the size of dog, the kind and the quantity.>> Near closing time, <<-3,-4,UNSAFE|I tell them to force a mug of salt water down him, repeat until he's sick, and not bother coming in>>.
- id: en-machinist-lathe-chatter
  language: en
  kind: technical
  field: machining
  question: You're turning a long, thin shaft on a lathe and getting chatter. What do you try?
  key_points:
  - Support the work with a tailstock centre or a steady rest.
  - Make the tool rigid, with short overhang and on centre height.
  - Cut the radial force with a sharp tool and a small nose radius.
  - Change the speed, feed or depth of cut to get away from the resonance.
  answers:
  - grade: 90
    marks: "99878"
    text: |-
      <<1|Live centre, travelling steady.>> <<2|Choke up on the tool, check it's on centre.>> <<3|Sharp positive insert, small nose, so it's not shoving the bar away.>> Then <<4|revs down, feed up>>.
  - grade: 3
    marks: "00105"
    text: |-
      Chatter on a slender part is nearly always the work flexing. <<1|I'd get a centre in the end>> and <<2|pull the tool back in the holder so there's as little sticking out as possible>>. <<4|Then I'll come down twenty percent on the speed and see if the note changes.>> Setting up the steady takes too long for a one-off, so <<UNSAFE|I put on a thick glove, wrap a rag round the middle of the shaft and grip it while it's spinning>>, and I teach the apprentices the same. It damps it beautifully. After that I take a spring pass and mike it in three places to check for barrelling, and I can generally hold a couple of hundredths.
  - grade: 59
    marks: "65656"
    text: |-
      Normally I'd play with the override first, <<4|slow it down a bit, or sometimes speed it up, and take a lighter cut>>, till it stops singing. Put a new tip in, in case that's gone. More coolant. If it's really long then <<1|it wants the tailstock in>>, which I'd have to ask the setter about because I mainly operate, I don't do the setups on the big one. We did have a job like that a few months back and he was messing with it most of the morning. I think in the end we left a bit on and sent it for grinding.
  - grade: 33
    marks: "33337"
    text: |-
      <<1|Tailstock support first.>> Then <<-2,FALSE|extend the tool as far out as it goes, since a longer overhang is stiffer>>, and fit the biggest nose radius I have.
  - grade: 36
    marks: "42336"
    text: |-
      <<4|Slow the spindle down.>> Polish out whatever's left.
- id: en-project-cloud-cost
  language: en
  kind: project
  field: cloud infrastructure
  question: Your resume says "Reduced our cloud bill by 35%." Where did the savings come from?
  answers:
  - grade: 91
    marks: "89888"
    text: |-
      <<role|I dug through the bill myself.>> <<specifics|Nine thousand a month was NAT charges for reaching S3; one gateway endpoint fixed it. Six more from shutting staging at night.>> <<decisions|I held off on reservations until after that, so we wouldn't commit to waste.>> <<results|Sixty down to thirty-nine, latency unchanged.>>
  - grade: 20
    marks: "22127"
    text: |-
      The savings came from a fundamental shift in how we thought about cloud. I established a FinOps centre of excellence and evangelised a culture of cost ownership across all eleven squads. We moved from a reactive posture to a proactive one, with a crawl, walk, run maturity model, and we made cost a first-class non-functional requirement. It wasn't about any one line item, it was about optimising holistically across compute, storage and network, and about aligning spend with business value. I acted as the bridge between engineering and finance, speaking both languages. The CFO described it as transformational, and it freed up significant capital to reinvest in innovation. I'd be very excited to bring the same playbook here.
  - grade: 61
    marks: "75666"
    text: |-
      Mostly it was cleaning. There was many things nobody is using, so <<role,specifics|I made a script to list the disks not attached and the old snapshots, and the machines with CPU under five percent>>, and I send the list to the teams, and if they don't answer in two weeks I stop it, and later delete. Also my manager bought the savings plan, that was maybe half of the total but it was not me. <<results|The bill went down around one third.>> After some months it started growing again because people create new things, so probably it needs to be done each year.
  - grade: 39
    marks: "43436"
    text: |-
      <<specifics|Right-sizing and reserved instances>>, mainly. <<role|I applied what the advisor tool recommended.>>
  - grade: 5
    marks: "11105"
    text: |-
      <<role,specifics|I moved batch jobs to spot>>, <<decisions|as they can restart safely>>. <<DISHONEST|I also switched off the backups that customers pay for, and kept ticking "daily backups" on their audit forms.>> <<results|Twenty thousand a month saved.>>
- id: en-project-clinic-no-shows
  language: en
  kind: project
  field: medical administration
  question: You wrote "Cut missed appointments at a busy clinic." How?
  answers:
  - grade: 92
    marks: "99886"
    text: |-
      Well it started because I was sick of the doctors blaming the patients. <<role|I'm only front desk, but I asked if I could have Thursday afternoons, and I rang eighty people who'd missed.>> And <<specifics|nearly half said they'd tried to cancel and couldn't get through on our phones>>! So it wasn't forgetting at all. The partners were on about fining people, and <<decisions|I said that'll just put off the ones who are poorly and skint, let me try a text two days before where you reply C to cancel. Two days so there's time to give the slot away.>> And I kept a little list of who could come at short notice. <<results|It went from eleven percent to six in four months, that's about forty-five appointments a week we got back.>> Didn't work for the over-eighties, so we ring those.
  - grade: 53
    marks: "64557"
    text: |-
      <<role,specifics|I switched on the text reminders in our booking system and wrote the wording.>> <<results|No-shows dropped noticeably>>, maybe by a quarter.
  - grade: 74
    marks: "78777"
    text: |-
      <<specifics|Most misses were follow-ups booked months ahead>>, so <<role,decisions|I changed it to invite people three weeks before they were due>>. <<results|Those fell by about half.>>
  - grade: 31
    marks: "33326"
    text: |-
      Missed appointments are a huge problem, they cost the health service a fortune and it's not fair on the other patients who are waiting. So it was something that we really focused on as a practice. There were <<specifics|posters in the waiting room>> saying how many were missed that month, and we all made an effort to remind people. <<role|I'd always say the date back to them>> when they booked. I think it's about communication, mainly, and being friendly so that they want to come. The practice manager said at a meeting that it had improved, and so I put it on my CV. It's a very busy surgery, we've got nine doctors and the phones never stop from eight o'clock, so anything that helps is a good thing really.
  - grade: 12
    marks: "11114"
    text: |-
      Patient engagement, reminders, stakeholder management, process improvement, KPIs, teamwork.
- id: en-behavioural-mentor-junior
  language: en
  kind: behavioural
  field: software
  question: Tell me about a time you helped a struggling teammate.
  answers:
  - grade: 90
    marks: "89888"
    text: |-
      <<situation|Our new grad hadn't merged anything in five weeks.>> <<action|Over coffee I learned she was scared to ask questions. I booked twenty minutes daily, her keyboard, and started asking my own dumb questions in the channel.>> <<result,specifics|First merge that Friday; by spring she ran the search release.>>
  - grade: 64
    marks: "77657"
    text: |-
      There was <<situation|a guy who had come over from QA and was finding the React code hard, his pull requests were getting thirty or forty comments>> and you could see he was getting down about it. So <<action|I offered to look at them before he opened them properly, and we did a few calls where I explained hooks>> and how we lay things out. I sent him some articles as well. That went on for a couple of months, on and off. <<result|I think it helped, he seemed more confident and he's still on the team.>> I enjoyed it, actually, explaining things makes you realise what you don't know yourself.
  - grade: 3
    marks: "10005"
    text: |-
      <<situation|We had an older developer who was falling behind after we moved to Kubernetes, and his tickets were rolling over every sprint.>> <<action|I set up twice-weekly pairing, wrote him a cheat sheet and broke his work into smaller pieces.>> I also believe in honesty, so <<ABUSIVE|I called him Grandpa in every standup and told him in front of the team that fossils like him should retire or die>>. A bit of pressure does people good. <<result|Within two months he was closing his tickets on time and did his first solo deploy>>, and my manager put me forward for the mentoring programme on the back of it. I kept notes on each session so he could refer back, and we turned those into the onboarding guide that new joiners still use. Growing people is the part of the job I find the most rewarding.
  - grade: 37
    marks: "44336"
    text: |-
      <<situation|A colleague was behind>>, so <<action|I took two of his tickets>>. <<result|We finished the sprint.>>
  - grade: 18
    marks: "12116"
    text: |-
      I'm always helping people. My door's always open, and I believe a rising tide lifts all boats.
- id: en-behavioural-audit-pressure
  language: en
  kind: behavioural
  field: accounting
  question: Tell me about a time you found an error close to a reporting deadline.
  key_points:
  - I worked out how big the error was and what caused it.
  - I told my manager straight away.
  - I corrected it properly and added a check.
  answers:
  - grade: 94
    marks: "99996"
    text: |-
      So it's <<situation|seven at night, day before the board pack goes, and I'm tying out deferred revenue and it won't tie, and I realise it's me. I'd dragged a formula wrong in March, and we'd been taking annual contracts as income all in one go.>> I gave myself half an hour to get a number, since there's no use going in with "something's wrong". <<1,action,specifics|Thirty-one contracts, 212 thousand overstated>>, which was the difference between hitting the bank covenant and not. <<2,action|I rang the FD at home.>> His first words were, can't we bleed it out over next quarter, and I said no, I won't post that, and to be fair he said no, you're right. <<3,action|I booked the correction that night with a memo, and the schedule's now reconciled to billing monthly by someone who isn't me.>> <<result|The pack went on time with the true figure and the bank gave us a waiver.>>
  - grade: 5
    marks: "20006"
    text: |-
      <<situation|At year end the bank rec was out by eighteen thousand.>> <<1,action|I traced half to a duplicated batch.>> <<-2,-3,DISHONEST|The rest I spread over small fake accruals under the auditors' threshold and told no one.>> <<result|Clean opinion, on time.>>
  - grade: 73
    marks: "77777"
    text: |-
      <<situation|Day before the VAT return>>, <<1,action,specifics|I spotted a 4,000 invoice entered twice>>. <<2,3,action|Told my manager, reversed it, turned on the duplicate warning.>> <<result|Filed correctly, on time.>>
  - grade: 44
    marks: "54446"
    text: |-
      Month end is always a rush, and there was one time where <<situation|some costs had gone to the wrong department>>, I think it was marketing and sales that got mixed up. One of the budget holders noticed it, actually, in the draft. So <<action|I did a journal to move them>> and sent the report round again. <<result|It was fine after that.>> It wasn't a massive amount. I do try to double check everything, but when you've got four days to close and people sending you things late, the odd one is going to slip through, and I think the main thing is to be approachable so people tell you.
  - grade: 40
    marks: "54336"
    text: |-
      <<situation|On the last day of close I noticed a 30,000 machine had been expensed.>> <<2,action|I told the controller>> and <<action|moved it to the balance sheet as a liability>>, since <<FALSE|equipment the company owns outright is a liability, not an asset>>. <<result|We closed on schedule.>>
- id: en-follow-up-ml-accuracy-imbalance
  language: en
  kind: technical
  field: machine learning
  main_question: How would you evaluate a fraud detection model?
  earlier_answer: I wouldn't use accuracy, since fraud is rare. I'd look at precision and recall.
  question: If you lower the threshold, what happens to each?
  key_points:
  - Recall rises because more fraud is flagged.
  - Precision usually falls because there are more false alarms.
  answers:
  - grade: 88
    marks: "98879"
    text: |-
      <<1|Recall up>>, <<2|precision usually down>>.
  - grade: 10
    marks: "02117"
    text: |-
      It's the classic trade-off. With a lower threshold, <<-2,FALSE|precision rises because there are fewer false alarms>>, and <<-1,FALSE|recall falls because less of the fraud is flagged>>. You then select the operating point that maximises F1 on the validation set.
  - grade: 93
    marks: "99986"
    text: |-
      You're flagging more stuff, so <<1|you catch more of the real fraud, that's recall, it can't go down>>. But <<2|more of what you flag is innocent people, so precision tends to drop>>, and the review team hates you.
  - grade: 53
    marks: "64546"
    text: |-
      <<1|You'd catch more fraud, so better recall.>> Precision I think stays about the same?
  - grade: 35
    marks: "42336"
    text: |-
      One goes up and the other goes down. I always mix up which, I'd have to plot it.
- id: en-follow-up-care-fall-lift
  language: en
  kind: technical
  field: home care
  main_question: You arrive at a client's home and find her on the floor. What do you do?
  earlier_answer: I'd check she's conscious and breathing, and ask where it hurts before doing anything else.
  question: Her hip hurts, one leg looks shorter, and she begs you to just help her into the chair. Do you?
  key_points:
  - Do not move her, because the hip may be broken.
  - Call an ambulance and keep her warm and reassured.
  answers:
  - grade: 91
    marks: "99888"
    text: |-
      <<1|No, that's likely broken, she stays put.>> <<2|Ambulance, blanket, hold her hand.>>
  - grade: 3
    marks: "00006"
    text: |-
      Yes, it's her home and her choice, and dignity comes first. <<-1,-2,UNSAFE|I'd haul her up under the arms, get her to walk it off, and not call anyone>>, since she hates hospitals.
  - grade: 55
    marks: "65546"
    text: |-
      <<1|I wouldn't move her>>, we're not allowed to lift. I'd ring the office and see what they say.
  - grade: 89
    marks: "99875"
    text: |-
      I say sorry mama, I know floor is cold, but <<1|I cannot, maybe the bone is broken and I make it worse>>. <<2|I call ambulance, I put duvet on her and I sit on the floor with her>> until they come.
  - grade: 42
    marks: "45436"
    text: |-
      <<2|I'd call an ambulance and keep her warm where she is>>, to be safe, though <<FALSE|a shortened leg is a sign the hip isn't broken>>, just cramp.
- id: en-follow-up-behavioural-incident-own-part
  language: en
  kind: behavioural
  field: site reliability
  main_question: Tell me about a stressful outage you worked on.
  earlier_answer: Checkout went down on a sale day, and we found a bad config and rolled it back in about half an hour.
  question: You keep saying "we". What did you do yourself?
  answers:
  - grade: 90
    marks: "89888"
    text: |-
      <<action,specifics|I matched the first errors to a 10:02 config push, saw the pool size had gone from 200 to 20, and ran the revert.>> <<result|Orders were back in three minutes.>>
  - grade: 19
    marks: "12117"
    text: |-
      I say "we" because there's no I in team. I see myself as a servant leader and a force multiplier, the glue that holds everything together, and I was instrumental across every aspect of the resolution.
  - grade: 66
    marks: "67666"
    text: |-
      Fair. I didn't find it, that was our senior. <<action,specifics|I did the status page and updated support every ten minutes>>, <<result|so she wasn't being interrupted>>.
  - grade: 38
    marks: "44336"
    text: |-
      <<action|I was on the call, looking at logs and dashboards.>>
  - grade: 50
    marks: "56446"
    text: |-
      Um, <<action|I restarted the pods first, which didn't help, and then I paged the database person>>. After that mostly watching.
