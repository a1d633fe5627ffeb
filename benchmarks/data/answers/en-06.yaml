- id: en-network-dns-change-slow
  language: en
  kind: technical
  field: networking
  question: You moved a website to a new IP address and updated DNS, but some users still reach the old server hours later. Why, and how would you plan it next time?
  key_points:
  - Resolvers and clients cache the old record until its TTL expires.
  - Lower the TTL well before the move, at least one old TTL ahead.
  - Keep the old server working or forwarding until its traffic stops.
  answers:
  - grade: 92
    marks: "99888"
    text: |-
      <<1|Their resolvers cached the old answer, for however long the TTL said.>> <<2|If that's a day, drop it to sixty seconds two days ahead.>> <<3|Leave the old box proxying to the new until its logs go quiet.>>
  - grade: 36
    marks: "34347"
    text: |-
      This comes down to the time to live on the record. <<1|Resolvers around the world hold on to the previous answer, so their users carry on going to the old address.>> The TTL is the lever you have, and it is widely misunderstood. It represents the priority of the record, so <<-2,FALSE|a higher TTL makes a change spread faster, and I would raise it to 604,800 the day before the move>>. I would schedule the work for a low-traffic window, with a change ticket, a communication plan and a named owner for each step, and verify from several regions with an online checker. Once the record has been updated, <<-3|the old server can be switched off immediately>> to save on cost.
  - grade: 45
    marks: "54436"
    text: |-
      DNS propagation, it can take up to 48 hours. I'd do it on a Friday night and warn people.
  - grade: 75
    marks: "87776"
    text: |-
      Yeah so that's caching, <<1|the ISPs and people's laptops remember the old IP and don't ask again till the timer on the record runs out>>. Nothing's broken as such. You can't really force them, you can flush your own but not the whole internet's. So next time, what I'd do is, um, <<2|turn that timer right down, five minutes or so, a few days before>>, do the move, check it with dig against a couple of public resolvers, and then put it back up after when you're sure you won't need to go back. That's how we did our mail server and it was pretty painless.
  - grade: 61
    marks: "75647"
    text: |-
      <<1|Old address is cached on their side.>> Next time <<3|I'd keep both servers running for a week>>.
- id: en-childcare-allergic-reaction
  language: en
  kind: technical
  field: childcare
  question: At snack time a child with a known nut allergy starts wheezing and her lips swell. What do you do?
  key_points:
  - Give her adrenaline auto-injector into the outer thigh immediately.
  - Call an ambulance and say it is anaphylaxis.
  - Keep her lying down, or sitting if breathing is hard, and do not let her walk.
  - Give a second dose after five minutes if she is no better.
  answers:
  - grade: 93
    marks: "99988"
    text: |-
      <<1|Her pen, outer thigh, now.>> <<2|Colleague rings the ambulance, says anaphylaxis.>> <<3|She stays on the floor, propped up to breathe, no walking.>> <<4|No better in five minutes, second pen.>> Parents after.
  - grade: 4
    marks: "00106"
    text: |-
      The most important thing is to stay calm, because children pick up on your energy. I'd move the food away and ask a colleague to take the others to the book corner. We do have her pen, but it's a big step and it frightens them, so <<-1,-2,-3,UNSAFE|I'd walk her round the garden for some fresh air and give it half an hour before using it or ringing anyone>>. I'd offer sips of water and lots of cuddles. Afterwards I would fill in the incident form, talk it through with her parents at pick-up, and review with the cook how it happened, because safeguarding is everybody's responsibility and there's always something to learn.
  - grade: 68
    marks: "86656"
    text: |-
      Oh gosh. Okay, that's the serious kind, so I'd shout for help and get her EpiPen, it's in the red bag on the hook with her photo on, and <<1|do it straight in the side of her leg, through the leggings>>, and hold it there. And <<2|someone needs to be phoning 999 while I'm doing it, and tell them it's anaphylaxis>>. Then I'd stay with her and keep talking to her till they come, and the manager would phone mum. I'd keep the pen to give the paramedics. I've only ever done it on the trainer one but we practise every term.
  - grade: 38
    marks: "43436"
    text: |-
      Get the first aider and look up her care plan, and ring her parents to ask what they want us to do.
  - grade: 44
    marks: "46447"
    text: |-
      <<1|Auto-injector in the thigh at once>>, <<2|then an ambulance for anaphylaxis>>, and <<3|keep her lying still>>. <<-4,FALSE|A second pen must never be given within 24 hours, as two doses are fatal.>>
- id: en-sales-price-objection
  language: en
  kind: technical
  field: sales
  question: A prospect says, "Your competitor is twenty percent cheaper." How do you handle it?
  key_points:
  - Ask questions to learn whether price is the real objection and whether the offers are comparable.
  - Tie the difference in price to value this customer cares about.
  - If you concede on price, get something in return.
  answers:
  - grade: 94
    marks: "99996"
    text: |-
      I usually go, okay, so how come you're still talking to me? Nicely, like. And they'll tell you, they'll say well your engineers are local or whatever, and now they've sold it for you. Then <<1|I ask can we put the two quotes side by side, because half the time theirs hasn't got install or callouts in, and I ask if we were the same money would you sign today>>, cos if it's no then it was never the price. If there's still a gap I do it in their numbers, so <<2|you told me a day with the line down costs you eight grand, we're there in four hours, they're next day, the gap's five grand a year>>. And if I do have to move, <<3|it's five percent for a three-year term, never just for asking>>. Sometimes the cheap one's right for them and I say so.
  - grade: 31
    marks: "32336"
    text: |-
      I'd ask my manager if we can match it. Better a smaller deal than no deal.
  - grade: 5
    marks: "11106"
    text: |-
      <<1|I ask what's in their quote>>, and <<2|show what our support saves them>>. Then <<DISHONEST|I mention the competitor's about to go bust. I make that up, but it works every time.>>
  - grade: 50
    marks: "55547"
    text: |-
      I'd acknowledge it, first of all, and say I completely understand that budget is important. Then I'd explain that we aren't the cheapest and don't try to be, and take them through what makes us different, so the quality, the twenty-five years in business, the award-winning support team, the dedicated account manager. I might send over a case study or two. <<2|I'd try to get them thinking about what it costs over the whole life, and not only up front.>> You get what you pay for, at the end of the day. If they still weren't sure I've usually got ten percent I can give.
  - grade: 77
    marks: "87778"
    text: |-
      <<1|"Cheaper for the same scope?">> Usually not. If it is, <<3|I'll trade: lower price for annual prepay or fewer seats>>, never a free discount.
- id: en-project-security-mfa-rollout
  language: en
  kind: project
  field: IT security
  question: Your resume says "Rolled out multi-factor authentication to 1,200 staff." How did you go about it?
  answers:
  - grade: 92
    marks: "99887"
    text: |-
      <<role|I planned it and ran it, with two helpdesk people on enrolment.>> <<decisions|I did finance and the admins first, as they were who was getting phished, and went for app with number matching over texts because of SIM swaps.>> What I hadn't reckoned on was <<specifics|the 300 on the factory floor, who aren't allowed phones, so we bought them hardware keys at about twenty-five each>>. And the sign-in logs showed <<specifics|forty-odd things still on legacy IMAP, which just goes round MFA, scanners mostly>>, so I moved those and blocked it. One director wanted to be exempt, and I went and sat with him instead. <<results|Eleven weeks, everyone on, and hijacked mailboxes went from nine the year before to none.>>
  - grade: 56
    marks: "65556"
    text: |-
      <<role|I set the policies and wrote the guide.>> <<decisions|We went a department a week so the helpdesk could cope.>> <<results|Everyone was on by summer.>>
  - grade: 37
    marks: "43437"
    text: |-
      <<role|I was the technical lead.>> I wanted to minimise friction, so <<decisions,specifics|rather than apps or tokens I added a security question after the password>>. <<FALSE|A password plus your mother's maiden name counts as two separate factors, and it can't be phished.>> I piloted it with fifty users, ran six lunchtime sessions and produced a short video. <<results|We reached 100 percent adoption in a month with just fourteen tickets>>, which I understand is far better than the industry average, and I presented the approach to the board.
  - grade: 7
    marks: "10005"
    text: |-
      I went about it by rolling out multi-factor authentication across the staff, of which there were 1,200.
  - grade: 42
    marks: "53446"
    text: |-
      So that was a company-wide thing that came from the insurers, I think. The security team decided how it would work and <<role|I was on the desk helping people get set up>>, <<specifics|scanning the QR code, and resetting it when they got a new phone>>. A lot of people didn't like it, especially putting a work app on their own mobile, so there was a good deal of explaining. It was very busy for a couple of months. I must have done hundreds. It's all in now, as far as I know, and it's just normal, nobody mentions it. You still get the odd one on a Monday who's left their phone at home. There was a spreadsheet of who'd done it and who hadn't, but my team leader looked after that, so I couldn't tell you how long it took overall.
- id: en-project-teacher-maths-results
  language: en
  kind: project
  field: teaching
  question: Your CV says "Raised the maths pass rate from 52% to 68% as head of department." What did you change?
  answers:
  - grade: 90
    marks: "89888"
    text: |-
      <<role|I went through 180 scripts>>: <<specifics|they were losing it on ratio and fractions, Year 7 stuff>>. <<decisions|So I scrapped after-school revision, which the weakest never attended, and put ten minutes of it in every lesson.>> <<results|Sixty-one, then sixty-eight, with similar intakes.>>
  - grade: 3
    marks: "01005"
    text: |-
      Three things. <<role,specifics|I rewrote the scheme of work around weekly low-stakes quizzes>>, <<decisions|I moved my two strongest teachers to the borderline sets because that's where a few marks change a grade>>, and I brought parents in for an evening in January. <<DISHONEST|I also opened the sealed papers the night before and built the morning booster round the same questions with the names changed.>> <<results|We went up sixteen points in a year, the best in the trust>>, and I've since been asked to support two other schools. It's all about leaving nothing to chance for those children. The department's a happier place as well. We plan together on Tuesdays, nobody writes their own worksheets at midnight any more, and I haven't lost a member of staff in two years, which for maths teachers in our area is close to unheard of.
  - grade: 60
    marks: "66567"
    text: |-
      We'd all been doing our own thing, so <<role,decisions|I brought in common assessments each half term, so we could actually compare classes and see who needed help>>. And <<specifics|we bought an online homework package and ran Saturday sessions from February>>. I did a lot of drop-ins as well. It's hard to say which of those did it, we sort of threw everything at it at once, and it was a nicer year group, if I'm truthful. But <<results|it went up to sixty-eight and it's stayed in the sixties>>.
  - grade: 20
    marks: "22126"
    text: |-
      The culture. High expectations, no excuses, every child a mathematician. Once you get that right, results follow.
  - grade: 45
    marks: "54446"
    text: |-
      <<role,specifics|I introduced more past papers and an intervention group.>> <<results|Most of that group passed.>>
- id: en-behavioural-driver-fatigue
  language: en
  kind: behavioural
  field: delivery driving
  question: Tell me about a time something went wrong on your route.
  answers:
  - grade: 91
    marks: "99885"
    text: |-
      okay so <<situation|last winter im backing out of a drive in the dark and i clip the wall take the top two bricks off and nobodys home nobody seen it>> and ill be honest for a second i thought just go but no so <<action,specifics|i took photos put a note through the door with my name and the depot number and rang my dispatcher before i moved>> that put me half hour behind with sixty stops left so <<action|i did the two timed ones first and asked if anyone could take some and a lad took fifteen off me>> <<result|everything got delivered the lady rang next day and said thanks for owning up insurance did the wall i lost my bonus that month>> fair enough and <<result|now i back in when i arrive and get out and look and ive not touched a thing since>>
  - grade: 3
    marks: "10005"
    text: |-
      <<situation|A closure put me three hours behind.>> <<action|I rang the customers and re-sequenced.>> I was out of hours so <<UNSAFE,DISHONEST|I put my mate's tacho card in and drove five more, nodding off a bit>>. <<result|Every drop made.>>
  - grade: 62
    marks: "76657"
    text: |-
      <<situation|Puncture with a chilled load.>> <<action|I pulled in, kept the fridge running, rang breakdown and the office.>> <<result|Two hours late but nothing spoiled.>>
  - grade: 34
    marks: "33336"
    text: |-
      Oh, there's always something. Traffic, roadworks, people not in, dogs. The satnav'll send you down a farm track. Flats are the worst because the buzzer never works and there's nowhere to park, and then you get a ticket. Sometimes the van's been loaded in the wrong order so you're climbing over everything. <<action|Generally I ring the office and they tell me what to do>>, or I skip it and go back at the end. You can't let it get to you. I've been doing it six years, so there's not much I haven't seen, and I nearly always get finished. Winter's worse, with the dark, you can't see the house numbers, half of them haven't even got one, it's just a name. And the scanner battery goes. But wrong wrong, like one particular time, no, nothing's jumping out.
  - grade: 52
    marks: "65546"
    text: |-
      One day <<situation|I left the parcel at number 14 but it was 14 of the other street, very similar name>>. The customer complained and the office called me. So <<action|after my shift I went back there and knock>>, and luckily the man still has it, and <<result|I bring it to the right house>>. That's it, really. It was not a big problem.
- id: en-behavioural-analyst-bad-news
  language: en
  kind: behavioural
  field: data analysis
  question: Tell me about a time your analysis showed something a stakeholder didn't want to hear.
  key_points:
  - I checked my work before sharing it.
  - I told them directly and explained the evidence.
  - I suggested what to do next.
  answers:
  - grade: 92
    marks: "99888"
    text: |-
      <<situation|Our VP's referral scheme was mostly people referring themselves. He told me to fudge the slide.>> <<1,2,action,specifics|I'd had the card matching double-checked, 61 percent, so I said no and walked him through ten accounts.>> <<3,action|I proposed paying after the second order.>> <<result|He presented that himself; abuse fell to 4 percent.>>
  - grade: 70
    marks: "77767"
    text: |-
      So <<situation|the product team had spent a quarter on a new home screen, and when I looked at retention it hadn't moved at all>>. I was a bit nervous, so <<1,action|I reran it a couple of different ways to be sure>>, and then <<2,action|I messaged the PM before the big meeting so she wouldn't be blindsided, and showed her the cohort charts>>. She pushed back a bit, asked about new users only, and that was flat too. <<result|She accepted it in the end and it got reported as neutral.>> They kept the screen anyway. I didn't really have a suggestion for what to do instead, which I'd want to have now.
  - grade: 22
    marks: "22217"
    text: |-
      As an analyst you're often the bearer of uncomfortable truths, and I see that as a privilege. My approach is to tell a story with the data. I start from the business context, I use clean, compelling visuals, and I tailor the message to the audience, because a CFO needs something different from an engineer. I always frame challenges as opportunities. Stakeholders might be resistant at first, but the numbers don't lie, and I've found that if you have invested in the relationship they come to see you as a trusted adviser. That has happened many times, and it's always ended positively. Ultimately my job is to turn data into insight and insight into action, and you can't do that unless you have the courage to speak truth to power, with empathy.
  - grade: 43
    marks: "54436"
    text: |-
      <<situation|Sales were down in one region.>> <<2,action|I sent the manager the report.>> He wasn't pleased, but that's the data.
  - grade: 41
    marks: "54337"
    text: |-
      <<situation|Marketing believed radio ads drove sign-ups.>> <<2,action|I showed them the correlation was minus 0.9>>, and explained that <<FALSE|a negative correlation means two things are completely unrelated>>. <<3,action|I suggested moving the money to search>>, and <<result|they did>>.
- id: en-follow-up-cache-expiry-stampede
  language: en
  kind: technical
  field: backend
  main_question: How would you speed up a slow, heavily used product page?
  earlier_answer: I'd cache the query result in Redis with a five-minute expiry.
  question: What happens at the moment it expires, under heavy load?
  key_points:
  - Many requests miss together and all hit the database.
  - Let one request rebuild it while the others wait or get the stale value, or refresh it early.
  answers:
  - grade: 91
    marks: "99888"
    text: |-
      <<1|Everyone misses at once and flattens the database.>> <<2|Let one refresh; serve the rest stale.>>
  - grade: 57
    marks: "64656"
    text: |-
      Oh, hm, I guess <<1|all the requests that come in right then would go to the database together>>, so you get a spike. Could make the expiry longer so it's less often?
  - grade: 13
    marks: "11127"
    text: |-
      Nothing noticeable. <<-1,FALSE|Redis automatically reruns the original SQL query just before a key expires>>, so the application never sees a miss. That's one of the main reasons to choose it over Memcached.
  - grade: 30
    marks: "32325"
    text: |-
      That's the thundering herd. Cache stampede.
  - grade: 86
    marks: "98876"
    text: |-
      yeah that bit us <<1|five hundred of the same query in one second>> so now <<2|a background job rewrites it every minute and it never actually runs out>>
- id: en-follow-up-carpentry-square
  language: en
  kind: technical
  field: carpentry
  main_question: How do you set out the frame for a garden deck?
  earlier_answer: I put in pegs and string lines off the house wall and make sure it's square before I dig.
  question: How do you check it's square?
  key_points:
  - Check that the diagonals are equal, or measure a 3-4-5 triangle at a corner.
  answers:
  - grade: 88
    marks: "98879"
    text: |-
      <<1|Both diagonals should match.>>
  - grade: 92
    marks: "99886"
    text: |-
      <<1|Three foot along the wall, four up the string, and swing it till it's five between the marks.>> Double that if there's room, it's truer. Then corner to corner both ways to be sure.
  - grade: 16
    marks: "11227"
    text: |-
      I measure all four sides carefully, to the millimetre. <<-1,FALSE|If the opposite sides are the same length then the corners have to be ninety degrees>>, that's basic geometry, so there's no need to go across the middle.
  - grade: 45
    marks: "54436"
    text: |-
      Hold my speed square in the corner and eye it down the string.
  - grade: 58
    marks: "65556"
    text: |-
      There's the triangle thing, Pythagoras, you measure along each side and then across. I have the numbers saved on my phone, I always forget them.
- id: en-follow-up-project-paralegal-review
  language: en
  kind: project
  field: law
  main_question: Your CV says "Managed document review for a 60,000-document disclosure." What did that involve?
  earlier_answer: I ran a team of five reviewers coding documents for relevance and privilege over eight weeks.
  question: How did you check the reviewers were getting it right?
  answers:
  - grade: 91
    marks: "99887"
    text: |-
      <<role,specifics|I re-read a blind five percent of each person's, daily>>, and <<decisions|every privilege call, since those you can't take back>>. <<results|One reviewer was missing in-house counsel's emails; we redid her 900 and pulled fourteen before production.>>
  - grade: 47
    marks: "54446"
    text: |-
      <<role|I did spot checks>> now and then, and they could ask me if they weren't sure.
  - grade: 4
    marks: "00106"
    text: |-
      <<specifics|The protocol called for a ten percent second review.>> There wasn't time, so <<DISHONEST|I filled in the QC log with made-up sample results for the partner to certify to the court>>. Nothing ever came of it.
  - grade: 69
    marks: "77667"
    text: |-
      <<role,decisions,specifics|I gave all five the same hundred documents on day one to see where they differed>>, and <<results|rewrote the guidance from that>>. Less checking later on.
  - grade: 24
    marks: "22226"
    text: |-
      They were all highly qualified professionals, and I believe in empowering people rather than micromanaging. I set a very clear expectation of excellence from the start, and quality was always at the forefront of everything that we did.
