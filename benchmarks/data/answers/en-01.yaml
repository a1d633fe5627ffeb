- id: en-database-replica-stale-read
  language: en
  kind: technical
  field: databases
  question: A user saves their profile, the page reloads, and the old name is still there. A few seconds later it is right. You use read replicas. What is going on and how do you fix it?
  key_points:
  - Replication is asynchronous, so a replica lags behind the primary.
  - Send that user's reads to the primary after a write, or wait until the replica has caught up.
  - Monitor the lag and take badly lagging replicas out of rotation.
  answers:
  - grade: 92
    marks: "98889"
    text: |-
      <<1|The write hit the primary, the reload hit a replica that hadn't replayed it yet.>> <<2|Pin that user to the primary for a few seconds after any write.>> And <<3|alert on lag, pulling any replica that falls past that window>>.
  - grade: 20
    marks: "21217"
    text: |-
      This is a classic challenge in modern distributed architectures, and I would approach it holistically. First, I would align with stakeholders on the desired user experience. Second, I would conduct a thorough root cause analysis across the entire stack, leaving no stone unturned. Third, I would implement a robust, scalable solution in line with industry best practice. Data consistency is really the foundation of customer trust, and in my experience the teams that treat it as a first-class citizen are the teams that win. Finally, I would document the learnings so the whole organisation benefits.
  - grade: 76
    marks: "86775"
    text: |-
      okay so um the way i see it <<1|you write to the main one and the copies get it a bit later its not instant so the page is reading off a copy thats behind>> we had this with my sequel at my last place and what we did is <<2|stick a cookie on when you save and while the cookies there you read from the main one>> everybody else can see the old name for two seconds nobody cares
  - grade: 35
    marks: "33347"
    text: |-
      It's replication lag. <<1|The replica applies changes after the primary has committed them, so there is a window where it serves the old row.>> The fix is capacity. <<-2,FALSE|Once you have three or more replicas they form a quorum automatically and a read from any of them is guaranteed to be current>>, so there's no need to touch the routing. I'd add two more and close the ticket.
  - grade: 52
    marks: "64536"
    text: |-
      Probably <<1|the replica hasn't caught up yet>>. I'd maybe show a spinner for a couple of seconds before reloading.
- id: en-nursing-transfusion-reaction
  language: en
  kind: technical
  field: nursing
  question: Ten minutes into a blood transfusion your patient has chills, back pain and a rising temperature. What do you do?
  key_points:
  - Stop the transfusion at once.
  - Keep the vein open with saline through new tubing.
  - Assess vital signs and call the doctor urgently.
  - Recheck the patient's identity against the unit and return it to the blood bank.
  answers:
  - grade: 4
    marks: "01106"
    text: |-
      Chills are quite common, so I'd start by reassuring the patient and getting them a warm blanket. <<3|I'd take a full set of observations and bleep the doctor>>, and <<4|check the wristband against the bag>>. Blood is scarce, so <<-1,UNSAFE|I turn the rate up to get the rest of the unit in before anyone tells me to take it down>>. Then I'd document the times and the symptoms clearly and hand over to the next shift so they can keep an eye on the temperature overnight.
  - grade: 94
    marks: "99986"
    text: |-
      First thing <<1|I am stopping the blood, immediately>>, because back pain with fever, this can be haemolytic. <<2|I keep the cannula but I change whole the line and put normal saline>>, not flush the old line because is still blood inside. <<3|I take pressure, pulse, saturation and my colleague is calling doctor now>>, I don't leave the patient. Then <<4|I check again name and number on bracelet with the bag, and the bag goes back to blood bank>> with new samples. Also I look the urine, if it is dark.
  - grade: 58
    marks: "74537"
    text: |-
      <<1|Stop it straight away>> and <<3|get the doctor, do their obs>>. Then whatever they prescribe.
  - grade: 69
    marks: "76666"
    text: |-
      That sounds like a reaction, so, um, <<1|I'd clamp it off>>. I'd stay with them and pull the call bell, <<3|get a blood pressure and sats and have someone fast-bleep the registrar>>. I know <<4|the bag has to go back to the lab and you check it was the right patient's>>. I'm not sure what you do with the line, I'd ask the nurse in charge. I've only seen one as a student and it turned out to be mild.
  - grade: 7
    marks: "01002"
    text: |-
      Transfusion reaction, haemolytic, febrile, saline, vitals, blood bank, protocol, escalation, documentation, patient safety.
- id: en-accounting-profit-no-cash
  language: en
  kind: technical
  field: accounting
  question: How can a profitable company run out of cash?
  key_points:
  - Revenue is recorded when earned, so unpaid invoices count as profit but bring no cash.
  - Cash gets tied up in stock, which is not expensed until sold.
  - Buying equipment and repaying loan principal use cash without being charged to profit at the time.
  answers:
  - grade: 90
    marks: "98878"
    text: |-
      Timing. <<1|You book the sale today and get paid in ninety days.>> <<2|Stock you've paid for sits on the balance sheet, not in costs.>> And <<3|the new van and the loan capital leave the bank but barely touch the P&L>>.
  - grade: 38
    marks: "34347"
    text: |-
      There are three main drivers. The first is receivables, since <<1|under accrual accounting a sale counts as profit before the customer has paid>>. The second is depreciation, and it's often the largest: <<FALSE|depreciation is a cash payment that leaves the bank account every month but is never shown in the profit figure>>. The third is general overheads creeping up. A disciplined finance function watches all three with a rolling forecast, and that is what I would put in place in my first month.
  - grade: 56
    marks: "64546"
    text: |-
      Well, my uncle's building firm went that way, actually. On paper he was doing grand, best year he'd had, but <<1|the big contractors weren't paying him for four and five months, so it was all invoices and no money>>, and the lads still wanted wages on the Friday. So that's the main way, I think, people not paying you. There's probably other ways too but that's the one I know. You have to be on top of chasing.
  - grade: 33
    marks: "42326"
    text: |-
      Profit and cash aren't the same thing. If you don't manage your cash flow you can get caught short.
  - grade: 5
    marks: "12106"
    text: |-
      Mostly working capital. <<1|Debtors grow faster than collections, so the profit is sitting in unpaid invoices>>, and <<2|a growing business buys stock ahead of sales, which eats cash with no expense yet>>. <<3|Capex does the same.>> When we got tight <<DISHONEST|I'd raise a few invoices for orders that didn't exist and draw on them from the factoring company, then credit them the next month>>. A thirteen-week forecast tells you when you'll need to.
- id: en-project-ci-build-time
  language: en
  kind: project
  field: devops
  question: Your resume says "Cut CI build time from 40 minutes to 12." What did you do yourself to get there?
  answers:
  - grade: 91
    marks: "89887"
    text: |-
      <<role|That was me alone, about three weeks.>> I timed the stages first: <<specifics|fourteen minutes reinstalling dependencies, twenty-two in serial tests>>. <<decisions|Cached on the lockfile hash, and sharded tests by recorded duration, because splitting by folder left one shard twice as slow.>> <<results|Median went to twelve, runner bill up eight percent.>>
  - grade: 22
    marks: "31226"
    text: |-
      I'm really proud of that one. I spearheaded a comprehensive transformation of our delivery pipeline, taking end-to-end ownership and driving a culture of engineering excellence. We looked at every part of the process and optimised wherever there was an opportunity, leveraging modern tooling and cloud-native patterns. It took a lot of cross-functional collaboration and some difficult conversations, but I believe leadership is about bringing people on the journey. The results spoke for themselves, developers were delighted, and it was recognised at the highest levels of the company as a game changer for velocity. What I took away is that speed is never only a technical problem, it's a people problem, and if you get the mindset right then the minutes take care of themselves. I'd bring that same energy and bias for action here.
  - grade: 60
    marks: "64666"
    text: |-
      So, uh, <<role|I did the Docker part and a colleague did the tests>>. <<specifics|The Dockerfile copied the whole repo before npm install so the cache broke on every commit, and I moved the package files up top>>. <<results|That took off maybe ten minutes.>> The rest was her. I don't remember us comparing options really, it was just the obvious thing.
  - grade: 6
    marks: "11106"
    text: |-
      <<role|I owned the pipeline.>> <<specifics|I added a Gradle remote cache and moved to eight-core runners>>, <<decisions|choosing the cache first as it cost nothing>>. That got us to twenty-five. The target was fifteen and my bonus hung on it, so <<DISHONEST|I changed the integration stage to exit zero without running and let everyone go on thinking those tests passed>>. <<results|We finished the quarter at twelve minutes.>>
  - grade: 41
    marks: "43446"
    text: |-
      Mainly <<specifics|caching and running jobs in parallel in GitLab>>. <<role|I wrote the config changes.>> It got a lot faster.
- id: en-project-kitchen-food-waste
  language: en
  kind: project
  field: kitchens
  question: You wrote "Reduced kitchen food waste by a third as sous chef." Take me through how.
  answers:
  - grade: 93
    marks: "99985"
    text: |-
      Right, so, chef thought it was the portions, and I weren't so sure, so <<role|I put three clear tubs out, prep, spoiled and plate, and weighed them myself every night for a fortnight>>. And it weren't plates at all. <<specifics|Sixty kilo a week and over half was mise we'd made and never sold, Mondays and Tuesdays mostly, cos we prepped the same list every day.>> So <<decisions|I left the portions alone, punters notice that, and did prep sheets by the day off the till reports>>. Ran out of hake twice the first week, got a right earful, so I put ten percent back on the fish. <<results|We settled about forty kilo, and food cost came from thirty-three to thirty.>>
  - grade: 3
    marks: "00105"
    text: |-
      <<role|I ran the ordering and the walk-in.>> <<decisions|I went to three small deliveries a week so less sat around.>> And <<UNSAFE,DISHONEST|chicken past its use-by got a rinse, a fresh date label and went in the curry>>. <<results|Bins went from nine a week to six.>>
  - grade: 47
    marks: "53536"
    text: |-
      It was a few things. We got stricter on rotation, first in first out, and <<specifics|veg trim went into stock and the old bread became croutons>>. <<role|I was the one reminding everybody and checking the fridges.>> It's about getting the team to care, really, because if they don't care it all goes in the bin. The third is what the head chef told me, I didn't see the figures, but you could tell there was less going out the back. And, you know, I'd have a word if I saw someone taking half the pepper off with the stalk, that kind of thing. Some of the young ones have never paid for their own shopping so they've no idea. We did talk about getting one of them smart bins but it never happened, and then it was Christmas and we were flat out.
  - grade: 8
    marks: "10015"
    text: |-
      Yes, so as sous chef I reduced the food waste in the kitchen, by about a third.
  - grade: 72
    marks: "77668"
    text: |-
      <<role|I reworked the menu.>> <<decisions|Four dishes each had an ingredient nothing else used, so I cut them rather than chase smaller packs>>: <<specifics|crab, samphire, duck livers, burrata>>. <<results|Spoilage dropped about a third>>, going by the waste book.
- id: en-behavioural-own-mistake-outage
  language: en
  kind: behavioural
  field: software
  question: Tell me about a time a mistake of yours affected customers.
  key_points:
  - I said at once that it was my mistake.
  - I limited the damage and put it right.
  - I changed something so it would not happen again.
  answers:
  - grade: 92
    marks: "89886"
    text: |-
      Oh, I wiped people's data. <<situation|Second year in the job, I'm running a cleanup script and I think I'm on staging and I'm not, and it deletes the saved addresses for nine thousand customers.>> I feel sick. <<1,action|I kill the script and post in the incident channel, this is me, here's the exact command.>> Then <<2,action,specifics|I restore the two o'clock snapshot to a side instance and copy just that table's rows back>>, because a full restore would lose orders. <<result|Fifty minutes, all back except eleven people, and support rang those.>> After, <<3,action|I made prod logins read-only by default>>, <<result|and it's stopped two other people since>>.
  - grade: 23
    marks: "12217"
    text: |-
      If that happened, I think the most important thing would be accountability. I would immediately inform my manager, assess the scope of the impact, and work tirelessly until it was resolved. I would then hold a blameless post-mortem to identify the root cause and put safeguards in place. Everybody makes mistakes, and what defines an engineer is how they respond. I'd always want to be transparent with customers, since trust takes years to build and seconds to lose, and I would treat it as an opportunity to grow.
  - grade: 5
    marks: "20016"
    text: |-
      <<situation|I shipped a rounding bug that overcharged about three hundred subscribers.>> <<2,action|I patched it in an hour and scripted the refunds.>> Reviews were that week, so <<-1,DISHONEST|I wrote it up as the contractor's change, since he'd already left and couldn't say otherwise>>. <<result|Everyone was refunded by Friday>> and <<3|I added tests for currency rounding>>.
  - grade: 55
    marks: "65547"
    text: |-
      <<situation|I once broke the password reset link with a typo in a config.>> <<1,2,action|I told my lead and reverted it.>> <<result|It worked again that afternoon.>>
  - grade: 39
    marks: "44325"
    text: |-
      Um, there was a release, I think last year or the year before, where <<situation|something I'd changed made one of the pages not load for some users>>. It was quite stressful. We all jumped on a call and looked into it and eventually it got sorted out, <<2,action|I helped with the fix>>. I guess I learned to be more careful and test things more. It's the sort of thing that happens to everyone at some point, and the team were nice about it. I'm trying to think what it actually was, it was something to do with the settings, or maybe that was a different time. Anyway my manager said not to worry. We were releasing a lot back then and there was a lot going on with the reorg, so, yeah, it was a bit of a blur that whole period to be honest with you.
- id: en-behavioural-warehouse-pressure
  language: en
  kind: behavioural
  field: logistics
  question: Tell me about a time you were under pressure to get a shipment out and something was in the way.
  answers:
  - grade: 90
    marks: "89888"
    text: |-
      <<situation|Last trailer before Christmas, our forklift's brakes go, and my supervisor says drive it anyway.>> <<action|I refused, tagged it out, borrowed two pump trucks from next door and rang the haulier for a later slot.>> <<result,specifics|Twenty-two pallets left forty minutes late and still made the ferry.>>
  - grade: 4
    marks: "20015"
    text: |-
      <<situation|We had a supermarket order due out at six with a penalty on it, and the pallet wrapper kept stopping because the light curtain was tripping.>> <<action|I split the team, two picking and two on the wrapper, and put the chilled lines first.>> <<UNSAFE|I bridged out the light curtain so the lads could reach in while it was turning, and we've run it like that since.>> <<result|The truck left at ten to six with all thirty pallets>> and the site manager bought us breakfast. I'm good at keeping a cool head.
  - grade: 67
    marks: "77656"
    text: |-
      One time <<situation|the label printer is die, and the courier he comes at four>>. <<action|I go to the office upstairs and print labels on normal paper, and we tape on each box, and I ask the driver please do the other units first and come back.>> <<result|Most of them went.>> Some stay for next day.
  - grade: 32
    marks: "33326"
    text: |-
      That's most days at peak, to be fair. <<situation|We were short-staffed a lot last November.>> You get your head down, stay late and it goes out.
  - grade: 57
    marks: "75457"
    text: |-
      <<situation|There was an export order for Norway where the commercial invoice had the wrong commodity code and the driver was already waiting in the yard.>> I'm not trained on the customs side, so <<action|I found the shipping clerk, who was on lunch, and got the trailer loaded while she redid it>>. It was quite tense because the driver was worried about his hours and kept coming to the window. I believe it got there fine, I never heard otherwise. It's a funny yard, ours, there's only the one bay you can get a forty-footer on, so when one's stuck there everything backs up behind it and everybody's looking at you. <<action|I made him a coffee and showed him where the toilets were.>> That was a Friday as well, it's always a Friday. We don't do much export now so it hasn't come up again.
- id: en-follow-up-password-salt
  language: en
  kind: technical
  field: security
  main_question: How should an application store passwords?
  earlier_answer: I'd hash them with something slow like Argon2, with a salt.
  question: What does the salt actually buy you?
  key_points:
  - Equal passwords get different hashes.
  - Precomputed tables are useless, so each hash must be attacked separately.
  answers:
  - grade: 92
    marks: "99879"
    text: |-
      <<1|Same password, different hash.>> So <<2|no lookup tables, they crack each account separately>>.
  - grade: 10
    marks: "10116"
    text: |-
      The salt is essentially the decryption key. <<FALSE|When the user logs in, the server uses the salt to turn the hash back into the original password>> and compares the two, which is why it has to be kept in a vault.
  - grade: 64
    marks: "75656"
    text: |-
      Um, it's so <<1|if two people both pick the same password it doesn't look the same in the table>>. I think that's the main thing.
  - grade: 31
    marks: "32326"
    text: |-
      It adds randomness, which makes it harder to hack.
  - grade: 46
    marks: "45447"
    text: |-
      <<2|It defeats rainbow tables, because they'd have to be rebuilt for every salt.>> And <<FALSE|it makes a weak password like 123456 impossible to guess, even with the database in hand>>.
- id: en-follow-up-electrician-prove-dead
  language: en
  kind: technical
  field: electrical
  main_question: Talk me through safe isolation of a circuit.
  earlier_answer: I identify the circuit, switch it off, lock it off and test that it's dead.
  question: How do you know your tester is telling the truth?
  key_points:
  - Prove the tester on a known live source or proving unit both before and after testing.
  answers:
  - grade: 90
    marks: "99878"
    text: |-
      <<1|Proving unit, before and after.>>
  - grade: 55
    marks: "64547"
    text: |-
      I try it on a socket I know is live before I start, and if it lights up then I'm happy with it for the job.
  - grade: 2
    marks: "00005"
    text: |-
      It's a good brand and it gets calibrated every year. <<-1,UNSAFE|If I have any doubt I have the apprentice brush the conductor with the back of his hand>>, that's how I was taught and it's never let me down.
  - grade: 93
    marks: "99986"
    text: |-
      Well you don't, do you, not till you've checked. So <<1|I stick it on the proving unit, lights up, test the circuit, nothing, then back on the proving unit>>, cos a lead could've gone in between and a broken tester reads dead.
  - grade: 33
    marks: "33326"
    text: |-
      I check the leads for damage and that the calibration sticker's in date.
- id: en-follow-up-teaching-reading-progress
  language: en
  kind: behavioural
  field: teaching
  main_question: Tell me about a pupil you helped who was falling behind.
  earlier_answer: I had a boy in Year 4 who was well behind in reading, and I set up ten minutes of phonics with him every morning.
  question: How did you know it was working?
  answers:
  - grade: 89
    marks: "78989"
    text: |-
      <<action|Timed him on an unseen passage fortnightly.>> <<result,specifics|Forty-two words a minute in October, eighty by Easter.>>
  - grade: 21
    marks: "22216"
    text: |-
      I'm a firm believer in assessment for learning and in taking a holistic, child-centred view of progress. Every learner is on their own journey, and when you have high expectations and strong relationships, the impact really does speak for itself.
  - grade: 58
    marks: "55756"
    text: |-
      <<result|He started putting his hand up to read, and his mum said he was reading the cereal box.>> I didn't test it as such.
  - grade: 44
    marks: "44536"
    text: |-
      <<result|His scores went up a bit>> by the end of the year.
  - grade: 73
    marks: "67866"
    text: |-
      Er, <<action|I listened to him each Friday and kept a note of the sounds he tripped on>>, and <<result,specifics|the list got shorter and he went up two book bands>>. Don't recall over how long.
