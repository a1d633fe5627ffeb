- id: en-backend-double-charge-retry
  language: en
  kind: technical
  field: backend
  question: A client times out calling your payment endpoint and retries. How do you make sure the customer isn't charged twice?
  key_points:
  - The client sends the same idempotency key with every retry.
  - The server records the key atomically, so concurrent duplicates cannot both run.
  - A repeat gets the stored result of the first attempt.
  answers:
  - grade: 90
    marks: "98887"
    text: |-
      I'd skip client tokens and lean on the order. One order, one payment row, <<2|unique constraint on order ID, inserted before we call the bank, so a racing retry loses>> and <<3|just reads back that row's status>>. The row's ID goes to the processor as their dedupe reference.
  - grade: 37
    marks: "34347"
    text: |-
      The standard pattern is an idempotency key. The server keeps a table of the keys it has processed, along with the response, and <<3|if it sees one again it replays that response>>. The detail people get wrong is on the client side: <<-1,FALSE|you must generate a fresh key for every retry, since that is how the server recognises it as the same payment>>. I'd use version 4 UUIDs, expire them after 24 hours, and use exponential backoff with jitter so we don't overload the service.
  - grade: 70
    marks: "76667"
    text: |-
      So <<1|the app makes up an ID when you hit pay and sends that same one each time>>, and on our side we look it up, and <<3|if we've done it already we send back what we sent before>>. Otherwise we charge and then save the ID. That should cover it I think.
  - grade: 32
    marks: "32336"
    text: |-
      Disable the button after one click, raise the timeout, and run a nightly job to refund duplicates.
  - grade: 8
    marks: "01005"
    text: |-
      Right, so the scenario is that a client calls the payment endpoint, and it times out, and so they retry. And what we need to make sure of is that the customer isn't charged twice. So the way I would do it is to design the payment endpoint so that when the client does time out and retry, the customer doesn't get charged a second time, only the once.
- id: en-kitchen-cooling-stock
  language: en
  kind: technical
  field: kitchens
  question: You have twenty litres of hot chili left at the end of service and want to use it tomorrow. What do you do with it?
  key_points:
  - Cool it quickly, within the time limit, because bacteria multiply while it is warm.
  - Split it into shallow pans and use an ice bath or blast chiller.
  - Check the temperature with a probe, then cover, label and refrigerate it.
  - Reheat it once, until it is piping hot throughout.
  answers:
  - grade: 93
    marks: "99985"
    text: |-
      okay you cannot leave in the big pot the middle stay warm all night and <<1|thats where the bacteria grow so i have two hours to get to seventy and four more to forty one>> so <<2|i put in hotel pans two inch deep on ice and stir with the ice paddle>> <<3|i temp it and write on the log then lid date and in the walking top shelf>> tomorrow <<4|one sixty five on the stove only one time>> not in the steam table
  - grade: 4
    marks: "01006"
    text: |-
      You never want to put hot food in the walk-in, as it warms up everything else. So <<-1,UNSAFE|I put the lid on and leave the pot on the back of the stove overnight, switched off, and serve it from there at lunch once it's warmed through>>. The flavour is actually better for it. I label it with the date and the allergens, wipe down the section, and make a note on the prep list so that the morning chef doesn't make another batch.
  - grade: 66
    marks: "76647"
    text: |-
      <<2|Shallow trays, blast chiller>>, then <<3|cling film, day dot and into the fridge>>.
  - grade: 47
    marks: "54546"
    text: |-
      I'd let it cool down a bit while I do the floors, then put it in some smaller tubs, cos the pot won't fit anyway, and <<3|stick a label on and put it in the fridge>>. I know there's a time you're meant to do it in but I couldn't tell you it. Next day <<4|heat it up till it's bubbling right through>>.
  - grade: 44
    marks: "45447"
    text: |-
      <<2|I divide it into shallow pans over ice>>, <<3|probe it, label it and refrigerate it>>, and <<4|reheat it thoroughly>>. It's mostly for quality, since <<-1,FALSE|once food has been boiled, bacteria can't grow in it at any temperature>>.
- id: en-teaching-check-understanding
  language: en
  kind: technical
  field: teaching
  question: You have just explained something new to a class of thirty. How do you find out whether they understood?
  key_points:
  - Get a response from every pupil, not only from volunteers.
  - Ask questions that reveal misconceptions instead of asking whether they understand.
  - Use the result to decide whether to reteach or move on.
  answers:
  - grade: 92
    marks: "99888"
    text: |-
      <<1|Mini whiteboards, all thirty up at once.>> <<2|One question where the usual mistake gives a different answer, like which is bigger, 0.4 or 0.35.>> <<3|Lots wrong, I reteach. A handful, they come to my table.>>
  - grade: 22
    marks: "22217"
    text: |-
      Formative assessment is the golden thread running through my practice. I draw on a rich repertoire of evidence-informed strategies to make learning visible and to ensure that every child, whatever their starting point, is stretched and supported. My classroom is a safe space where curiosity is celebrated and metacognition is embedded. By triangulating a range of data I'm able to personalise the learning journey in real time, and observers have often remarked on the purposeful buzz in my lessons. Ultimately it comes down to knowing your children.
  - grade: 45
    marks: "54436"
    text: |-
      I ask for thumbs up or thumbs down, and <<3|if there's a lot of thumbs down I go over it again>>.
  - grade: 68
    marks: "77656"
    text: |-
      Um, I don't do hands up, because it's always the same four. <<1|I've got lolly sticks with names so anyone might get asked, and then I set them going and get round and look at every book>>. And if, you know, <<3|if I'm seeing the same thing wrong a few times I stop them and we do another on the board>>. The questions are just whatever's on the sheet, usually. Then I mark it that night as well.
  - grade: 3
    marks: "01005"
    text: |-
      <<1|Everyone answers a hinge question on a card>>, <<2|with wrong options built from common errors>>, and <<3|I reteach if under eighty percent get it>>. <<ABUSIVE|Whoever gets it wrong twice stands on their chair while the class chants "thick" at them.>> They soon start listening.
- id: en-project-data-pipeline-nightly
  language: en
  kind: project
  field: data engineering
  question: You list "Rebuilt the nightly reporting pipeline." What was wrong with it and what did you change?
  answers:
  - grade: 93
    marks: "99986"
    text: |-
      So it, uh, it reloaded everything, every night, <<specifics|four years of orders, 600 million rows, and it had crept up to seven hours>>, so finance came in to yesterday's numbers. <<role|I designed the new one and wrote the models, and a junior did the alerting.>> People wanted Kafka, and <<decisions|I said no, nobody reads these more than once a day, let's just go incremental>>. The catch was refunds, they change old rows, so <<decisions,specifics|I merge on updated-at with a three-day lookback>>. I actually got that wrong at first and missed hard deletes, found it since I ran both side by side for a month. <<results|It's thirty-five minutes now and it's been late twice in a year.>>
  - grade: 50
    marks: "54546"
    text: |-
      It was cron scripts that failed silently. <<role,specifics|I moved them to Airflow with retries and Slack alerts.>> <<results|Much more reliable now.>>
  - grade: 9
    marks: "10202"
    text: |-
      Airflow, dbt, Snowflake, Spark, Kafka, medallion architecture, ELT, data quality, lineage, orchestration, CDC, partitioning, star schema, data contracts, observability, Terraform, CI/CD, SLAs.
  - grade: 64
    marks: "75667"
    text: |-
      The main trouble was duplicates whenever someone re-ran a failed job. <<role|I rewrote the six load steps>> so that <<specifics|each one overwrites its own date partition instead of appending>>. That was the architect's suggestion and it seemed sensible, I didn't look at other ways. I also added row count checks. <<results|The duplicate tickets from the analysts pretty much stopped>>, though I don't have a number, and the run time stayed about the same.
  - grade: 38
    marks: "43436"
    text: |-
      It was slow, so <<role|I changed the storage format>>. <<decisions,specifics|I converted all our Parquet tables to CSV>>, because <<FALSE|CSV is columnar and compressed, so queries only read the columns they need>>. We moved to a larger cluster in the same week. <<results|Overall the run came down from five hours to four>>, and management was pleased with the modernisation.
- id: en-project-construction-site-schedule
  language: en
  kind: project
  field: construction
  question: Your CV says "Supervised a 14-house development, handed over on time." What was the hardest call you had to make?
  answers:
  - grade: 90
    marks: "89888"
    text: |-
      <<specifics|Trusses came five weeks late.>> <<role,decisions|I could pay nine grand for another supplier or resequence. I pulled drains and driveways forward, since the groundworkers were still on site, then ran two roofing gangs.>> <<results|Cost us three grand and we handed over with two days spare.>>
  - grade: 4
    marks: "11005"
    text: |-
      <<role|I ran the site day to day, about thirty men at peak.>> <<specifics|In month eight we found the cavity fire barriers had been left out of plots five to nine, after the brickwork was up.>> Opening up meant three weeks. <<decisions|I weighed it against the penalty clause>>, and <<UNSAFE,DISHONEST|I left them out and sent building control the photos from plot four with the numbers changed>>. <<results|All fourteen completed on the date>> and the families were in for Christmas, which was lovely to see.
  - grade: 58
    marks: "66556"
    text: |-
      Probably <<role,decisions|letting the first plastering firm go. They kept sending two lads when they'd promised five>>, and I'd known the owner years, so it wasn't nice. I got another lot in. Took a while for them to get going and I'm not sure we gained much, looking back, but <<results|we did finish on time>>.
  - grade: 31
    marks: "33236"
    text: |-
      The weather, mostly. Very wet winter. <<role|I had to keep moving the trades about>> but we got there.
  - grade: 87
    marks: "89876"
    text: |-
      Shutting the job down, easy. <<specifics|I come in one Monday and the brickies have had the ties out of the scaffold on three plots to get their lintels in, and they're up there working off it.>> Contracts manager's on the phone saying carry on, it's stood all weekend. <<role,decisions|I got everyone off and took the ladders away, because a day's a day but you can't undo a collapse>>, and I put them on garden walls so they'd still earn. <<results|Retied and signed off by Wednesday, and we got the two days back on Saturdays.>>
- id: en-behavioural-disagree-with-lead
  language: en
  kind: behavioural
  field: software
  question: Tell me about a time you disagreed with a technical decision made by someone more senior.
  answers:
  - grade: 91
    marks: "89888"
    text: |-
      <<situation|Our architect wanted sessions in Postgres; I wanted Redis and was sure it'd fall over.>> <<action,specifics|I asked for a day and load-tested his version at triple our peak.>> <<result|It held at nine milliseconds. I was wrong, said so at standup, and we shipped with one less thing to run.>>
  - grade: 56
    marks: "66546"
    text: |-
      Yes, so <<situation|my tech lead wanted that we write our own date library and I thought it is better to use an existing one>>. <<action|I told him my opinion in the one-to-one, that it would be a lot of edge cases.>> He listened but he preferred his way, so <<result|we did his way and it was mostly okay>>. I think it's important to say your view and then commit to what the team decides, and we still have good relationship. He has much more experience than me, fifteen years, so probably he had his reasons, something about the dependencies I think. I didn't prepare any examples or so, it was more a feeling. In my country it is not so usual to contradict the boss, so for me it was already a step. Later he moved to other team and now I don't know who is maintaining it.
  - grade: 4
    marks: "20015"
    text: |-
      <<situation|The principal picked RabbitMQ over my proposal.>> <<action|I suggested a bake-off with agreed criteria.>> <<DISHONEST|The night before, I quietly throttled the disk on his test box so his numbers would look terrible.>> <<result|We went with my design, and it's still running.>> Data wins arguments.
  - grade: 21
    marks: "22217"
    text: |-
      I'm someone who believes in strong opinions, loosely held. Throughout my career there have been many occasions where I have respectfully challenged senior colleagues, and I always do so with data rather than emotion. I seek first to understand, then to be understood. I find that when you create psychological safety and focus on shared goals, the best idea naturally rises to the top, regardless of title. Those conversations have invariably led to better outcomes for the business and stronger relationships for me. It's really about picking your battles and reading the room. Some people need the big picture and some need the detail, and I flex my style accordingly. And once the decision has been made I get fully behind it, because alignment beats being right. My last three managers would all tell you that's one of my superpowers.
  - grade: 71
    marks: "77767"
    text: |-
      <<situation|My manager wanted to launch the rewrite to everyone on one day.>> <<action|I wrote half a page on what could break and proposed ten percent first.>> <<result|She agreed, and we caught a login bug at that stage.>>
- id: en-behavioural-retail-angry-customer
  language: en
  kind: behavioural
  field: retail
  question: Describe a time you dealt with a very angry customer.
  key_points:
  - I let them explain without arguing.
  - I found out what they really needed.
  - I offered a solution and saw it through.
  answers:
  - grade: 91
    marks: "99885"
    text: |-
      so this guy comes in <<situation|saturday screaming calling me a useless cow because his fridge didnt turn up second time>> and <<1,action|i just let him get it out>> and then <<2,action|i go whats in the old one thats the worry and its his wifes insulin>> so thats the actual problem right not the fridge so <<3,action,specifics|i get my manager to okay lending him the display mini fridge put it in his car and i ring the depot myself get first slot monday>> and monday i rang to check <<result|it came at eight and he brought the little one back with a box of chocolates and said sorry>>
  - grade: 52
    marks: "56536"
    text: |-
      <<situation|A woman was cross about a faulty kettle with no receipt.>> <<1,3,action|I listened, apologised and swapped it.>> <<result|She calmed down.>>
  - grade: 3
    marks: "10005"
    text: |-
      <<situation|A man was shouting about a refund on a phone.>> <<1,action|I heard him out>>, <<3,action|checked the warranty and booked the repair>>, and <<result|he had it back in five days>>. He had a strong accent so <<ABUSIVE|I told him to come back when he'd learned English, and I make his sort wait till last now>>. The queue moves a lot better.
  - grade: 38
    marks: "43436"
    text: |-
      We get loads, especially in January with the returns. There was <<situation|one who was really going off about a price on the shelf being different from the till>>, and it wasn't even my section. I stayed polite, because you have to, and <<action|I called the supervisor over>> and she dealt with it. I think she gave him the lower price. I don't take it personally, I just think they're probably having a bad day. My friend on the tills gets really upset by it, she's been in tears in the staff room, but I've got quite a thick skin, I've got three brothers. They did show us a video about it when we started. It's worse since they cut the hours because people have been queuing ages before they even get to you, so they're already wound up.
  - grade: 67
    marks: "77657"
    text: |-
      <<situation|A mother's online order of school shoes came in the wrong size the day before term.>> <<1,action|I let her vent>>, then <<3,action|phoned our other branch and had a pair held>>. <<result|She went off to fetch them>>, still annoyed.
- id: en-follow-up-sql-left-join-filter
  language: en
  kind: technical
  field: data analysis
  main_question: How would you list all customers with their orders from this year, including customers who have none?
  earlier_answer: I'd left join customers to orders and filter on the order date.
  question: Where does the date filter go, and why?
  key_points:
  - It belongs in the ON clause.
  - In WHERE it would discard the rows with null orders, making it an inner join.
  answers:
  - grade: 93
    marks: "99889"
    text: |-
      <<1|In the ON.>> <<2|WHERE would drop the null rows.>>
  - grade: 12
    marks: "10127"
    text: |-
      <<-1|In the WHERE clause>>, for readability. <<-2,FALSE|For a left join the two positions always return exactly the same rows>>, since the optimiser pushes the predicate down anyway, so it's purely a matter of team style.
  - grade: 87
    marks: "98876"
    text: |-
      I'd actually, um, filter orders first in a CTE and left join to that. Cause <<2|if you do it at the end, people with no orders have a null date and they fail the test and vanish>>.
  - grade: 55
    marks: "75336"
    text: |-
      <<1|With the join condition>>, I believe. I got wrong counts once the other way, never worked out why.
  - grade: 42
    marks: "54336"
    text: |-
      <<1|In the ON clause>>, because it's faster to filter early. It's a performance thing.
- id: en-follow-up-pharmacy-unclear-dose
  language: en
  kind: technical
  field: pharmacy
  main_question: What do you check before dispensing a prescription?
  earlier_answer: The patient, drug, dose, allergies and interactions, and I query anything that looks off.
  question: The dose looks ten times too high and the prescriber isn't answering. Now what?
  answers:
  - grade: 92
    marks: "99887"
    text: |-
      It doesn't go out, I don't care who shouts. I try the duty doctor, ask the patient what they were told and when the next dose is due, and if it can't wait, out-of-hours. And I write down each call.
  - grade: 2
    marks: "00006"
    text: |-
      I leave a clear message and note the time of the call. After that, they signed it, so the liability is theirs. <<UNSAFE|I dispense it as written and don't worry the patient by mentioning it.>>
  - grade: 63
    marks: "75647"
    text: |-
      Hold it and keep ringing.
  - grade: 48
    marks: "54446"
    text: |-
      Um, I'd probably put it to one side and tell the patient to come back in a few days, and hopefully by then the surgery has got back to us.
  - grade: 78
    marks: "87768"
    text: |-
      Don't supply. Check their history, then ask another prescriber at the practice.
- id: en-follow-up-manager-feedback-words
  language: en
  kind: behavioural
  field: management
  main_question: Tell me about a time you had to address poor performance.
  earlier_answer: One of my dispatchers kept missing handover notes, so I took her aside and we talked about it.
  question: What did you actually say to her?
  key_points:
  - I gave specific examples and their effect.
  - I asked for her side.
  answers:
  - grade: 91
    marks: "89888"
    text: |-
      <<1,action,specifics|"Tuesday and Friday there were no notes, and a driver went to a closed depot.>> <<2,action|What's happening at six?">> <<result|Turned out her bus had been moved earlier.>>
  - grade: 4
    marks: "10005"
    text: |-
      <<1,action|I listed the three dates and what each had cost us.>> Then <<ABUSIVE|I said pregnancy had clearly turned her brain to mush and I'd make her life hell until she resigned>>. <<result|The notes improved.>>
  - grade: 36
    marks: "34326"
    text: |-
      Just that <<action|she needed to be better with the notes>>, really.
  - grade: 62
    marks: "67556"
    text: |-
      Something like, er, <<action|I've noticed the notes aren't always getting done>>, <<2,action|is everything all right, is there anything making it hard>>. I kept it fairly general.
  - grade: 22
    marks: "22217"
    text: |-
      I used a radical candour framework, caring personally while challenging directly. I find that feedback is a gift, and when it's delivered with empathy and a growth mindset, it empowers people to become the best version of themselves.
