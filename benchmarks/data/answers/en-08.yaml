- id: en-database-index-tradeoff
  language: en
  kind: technical
  field: databases
  question: If indexes make queries faster, why not index every column?
  key_points:
  - Every insert, update and delete must also maintain the indexes, so writes slow down.
  - Indexes take disk and memory.
  - Many would go unused, so choose them from the real queries and their plans.
  answers:
  - grade: 89
    marks: "98879"
    text: |-
      <<1|Twenty indexes means twenty extra writes per insert.>> <<2|They crowd your data out of RAM.>> And <<3|the planner ignores most; index what your slow queries actually filter on>>.
  - grade: 35
    marks: "33447"
    text: |-
      It's a good question, and on modern hardware you very nearly can. An index is a B-tree, which gives you logarithmic lookups instead of a full table scan. People worry about the write path, but <<-1,FALSE|indexes speed up inserts just as much as reads, since each one gives the engine another fast route for placing the row>>. The real cost is storage. <<2|Each index is another structure on disk, and together they can be bigger than the table itself>>, which shows up in your backup times and your cloud bill. So my rule is to index everything by default on tables under a hundred gigabytes, and above that to have a conversation with the DBA about budget. That has served me well on every project.
  - grade: 93
    marks: "99996"
    text: |-
      Because you pay for them, basically. I inherited a table once where someone had done exactly that, and the import took all night, since <<1|each row you put in, it has to go and update every one of those trees as well>>. And <<2|they were like three times the size of the actual data, all fighting for cache>>. And the daft thing is it didn't even help, because the main query was customer and date together, sorted, and what that wants is one index on both, in that order, not two separate ones. And something like a yes-no column that's half and half, it'll just scan anyway. So <<3|I looked at the usage stats, dropped the fourteen that had never been touched, and ran explain on the top few queries to see what they really needed>>. Import went to twenty minutes.
  - grade: 57
    marks: "74547"
    text: |-
      <<1|It makes writes slower>>, so you only do the important ones.
  - grade: 31
    marks: "32335"
    text: |-
      It's considered bad practice. Too many can hurt performance. Usually just the primary key and foreign keys.
- id: en-cleaning-chemicals-washroom
  language: en
  kind: technical
  field: cleaning
  question: How do you clean a hospital toilet area without spreading germs or putting anyone at risk?
  key_points:
  - Wear gloves and an apron, and put out a wet floor sign.
  - Use colour-coded equipment kept only for washrooms.
  - Work from clean to dirty and from high to low.
  - Dilute products correctly, allow the contact time and never mix them.
  answers:
  - grade: 95
    marks: "99995"
    text: |-
      First I knock, then <<1|yellow sign outside, and apron, gloves>>. <<2|Everything red for toilet, red cloth, red mop, red bucket, and red never goes to the ward or kitchen, never.>> I make the chlorine fresh, <<4|one tablet one litre cold water, and you must leave it wet some minutes, if you wipe straight away it kills nothing. And never together with the descaler, it makes gas.>> One new girl was going to pour both in the bowl and I catch her arm. Then <<3|I start from up and from the clean things, door handle, rail, the pull cord, sink, and toilet is the last, and then floor going backwards to the door>>. Cloth doesn't go back in the bucket. After, gloves off, wash hands, sign the sheet. Sign stays until floor is dry, because the patients here are old, they fall.
  - grade: 3
    marks: "01005"
    text: |-
      <<1|Gloves, apron, sign out.>> <<2|Red kit only.>> <<3|Top to bottom, toilet last.>> For a proper result <<-4,UNSAFE|I tip bleach and acid descaler in together and shut the door to keep the fumes in while I scrub>>.
  - grade: 79
    marks: "88767"
    text: |-
      <<1|Gloves, apron, wet floor sign.>> <<2|Red cloths, toilets only.>> <<3|Cleanest bit first, bowl last.>> One product at a time.
  - grade: 45
    marks: "54446"
    text: |-
      I've done offices and a pub, not hospitals, but a toilet's a toilet. <<1|I'd have my gloves on and put the sign out>>, and I give everything a really good spray and a wipe, the toilets, the sinks, the mirrors, get the limescale off the taps so they shine. Top up the paper and the soap, empty the bins and then mop. I change my cloth when it's looking grubby. I'm very thorough, I do behind the pipes where other people don't bother. I always think, would I be happy to use it myself, and if it smells fresh then you know it's right.
  - grade: 40
    marks: "45437"
    text: |-
      I begin with <<1|the correct PPE and a caution sign>>, and collect <<2|the red equipment, which is reserved for sanitary areas>>. <<3|I work methodically from the highest surfaces down to the floor.>> I finish the touch points with hand gel, because <<FALSE|alcohol kills C. diff spores far better than chlorine does>>, and it's efficient as well, since <<-4,FALSE|disinfectants all work instantly and there's no such thing as contact time>>. Finally I complete the checklist so there's an audit trail.
- id: en-contract-formation-basics
  language: en
  kind: technical
  field: law
  question: A client agreed a deal to supply catering over the phone and nothing was signed. Is there a contract?
  key_points:
  - Most contracts need not be in writing to bind.
  - There must be offer, acceptance, consideration and intent, with terms that are certain enough.
  - The practical difficulty is proof, so look for messages, payments and conduct.
  answers:
  - grade: 90
    marks: "99878"
    text: |-
      Probably. <<1|Spoken deals bind.>> <<2|Did one offer and the other say yes, to a definite job for a price, meaning business?>> <<3|The fight will be proving it, so get me texts, the deposit, any food ordered.>>
  - grade: 12
    marks: "11128"
    text: |-
      I would have to give the client some unwelcome but very clear advice. <<-1,FALSE|At common law no agreement is enforceable unless it is in writing and signed by both parties before a witness.>> A telephone conversation is at most an invitation to treat, whatever was said and however definite the terms. <<-3,FALSE|Emails and text messages are hearsay and can never be put before a civil court>>, so there is little point in collecting them. Either side is therefore free to walk away. Going forward, I would offer to draft a set of standard terms and a booking form, which is a good example of how I try to turn a problem into a lasting client relationship.
  - grade: 69
    marks: "77666"
    text: |-
      Um, so there can be, yes, <<1|it doesn't have to be written down, apart from land and guarantees and a few things>>. You'd go through the elements, so <<2|was there an offer, was it accepted, is there consideration, which would be the price, and intention to create legal relations, which is presumed as it's commercial>>. So if they're all there then it's a contract. There's a case about it that I can't remember the name of. I think I'd say to the client that it's likely there is one, but it would have been better to get it in writing, and then check with my supervisor.
  - grade: 51
    marks: "64536"
    text: |-
      <<1|Yes, a verbal agreement counts>>, though it's one person's word against another's.
  - grade: 6
    marks: "11106"
    text: |-
      <<1|Oral contracts bind>> if <<2|there's offer, acceptance and a price>>. <<3|Evidence is the weak spot>>, so <<DISHONEST|I'd have the client write up a call note now and date it back to the day>>.
- id: en-project-search-relevance
  language: en
  kind: project
  field: software
  question: Your resume says "Improved product search for an online parts store." What did you do, and how did you know it was better?
  answers:
  - grade: 94
    marks: "99995"
    text: |-
      so <<role|this was me and a product person and i did all the engineering>> everybody wanted vector search because it was that year but i read through the top five hundred searches that got nothing back and <<specifics|two thirds were part numbers typed with the dashes in a different place like a b dash twelve versus ab twelve>> and <<decisions|embeddings are rubbish at that so i said lets do the boring thing and added a field in elastic search with the punctuation stripped and boosted exact hits on it>> plus about eighty synonyms i got from the guys on the trade counter i did try fuzzy matching and took it out again cause one digit off is a different brake pad then <<results|we split traffic for three weeks and zero results went from fourteen percent to five and add to basket from search was up nine percent>>
  - grade: 75
    marks: "78777"
    text: |-
      <<role|I did the ranking.>> <<specifics,decisions|Accessories outranked the actual product as they repeated its name, so I weighted category and sales over description text.>> <<results|Top-three clicks rose from 48 to 60 percent>>, before versus after.
  - grade: 44
    marks: "54536"
    text: |-
      The old search was just a LIKE query on the database and it was pretty bad, so we moved to a hosted search service. <<role,specifics|I wrote the job that syncs the catalogue over every hour and hooked up the autocomplete box.>> We mostly left the settings on default because they seemed good. As for how we knew, I mean, you could just tell, I tried a few searches and the right things came up, and it felt a lot snappier. The owner liked it. We didn't have analytics on it at the time, that was something we were going to add later but other things came up. It's a small company, so you're doing a bit of everything, I was also doing the checkout and the emails at that point. But yeah, it was definitely an improvement on what was there.
  - grade: 15
    marks: "21116"
    text: |-
      I leveraged cutting-edge AI to deliver hyper-relevant, personalised discovery at scale. The impact was massive.
  - grade: 39
    marks: "53436"
    text: |-
      <<role,specifics|I added stemming to the index>>, <<FALSE|which translates queries into every other language automatically>>, <<decisions|so we could skip localisation>>. <<results|Searches went up ten percent.>>
- id: en-project-farm-lameness
  language: en
  kind: project
  field: farming
  question: The advert asks for someone to "take charge of herd health." What have you done that shows you can?
  answers:
  - grade: 89
    marks: "88888"
    text: |-
      <<role|Herdsman, 220 milkers.>> <<specifics|I scored them and 30 percent were lame, mostly white line.>> <<decisions|Boss wanted more footbathing, but that's for infections; I got rubber laid on the parlour turn and trimmed within two days of spotting.>> <<results|Twelve percent a year on.>>
  - grade: 3
    marks: "01005"
    text: |-
      <<role|I've had sole charge of 160 cows for four years>>, and mastitis was the big one when I arrived. <<specifics|I had the liners changed on time, brought in pre-dipping and sampled every case>>, and <<decisions|culled six chronic cows since they were infecting the rest and would never cure>>. <<results|Cell count came down from 310 to 160.>> I keep the losses down too. <<UNSAFE,DISHONEST|Milk from cows on antibiotics goes in the tank when I know it's not a testing day, and I leave those treatments out of the medicine book.>> The owner's been very pleased with the litres and he'd give me a good reference. I do my own foot trimming and AI, I walk the dry cows twice a day, and I sit down with the vet every quarter to go through the figures and pick the next thing to work on.
  - grade: 58
    marks: "75556"
    text: |-
      Aye, well, <<role|I've done the calves at our place the last three year>>, and we'd a bad run of scours. The vet came out and said it was colostrum, so <<specifics|I started tubing them all four litres in the first couple of hours>>, and mucking the pens out more often, like she told us. And <<results|we've not lost near so many since>>. I couldn't give you numbers, my father keeps the book. I can calve a cow and jag and do feet at a push. I've not had the say over the whole herd, mind, but I'd like the chance.
  - grade: 30
    marks: "32326"
    text: |-
      Been round cattle all my life. I can tell when one's off just by looking.
  - grade: 46
    marks: "54446"
    text: |-
      <<role,specifics|I keep the vaccination calendar and medicine records for 90 sucklers>>, and <<results|we passed our last inspection>>.
- id: en-behavioural-prioritise-tickets
  language: en
  kind: behavioural
  field: IT support
  question: Tell me about a time several people needed you urgently at once.
  key_points:
  - I ranked the requests by impact rather than by who was loudest.
  - I told those who had to wait when I would get to them.
  - I got help or found a workaround.
  answers:
  - grade: 91
    marks: "99888"
    text: |-
      <<situation|Alone on the desk: CEO's iPad, payroll locked out with a noon bank cutoff, warehouse printer dead.>> <<1,action|Payroll first, 400 wages.>> <<3,action|Pointed the warehouse at the office printer>>, <<2,action|told the CEO half eleven>>. <<result,specifics|Payroll went at 11:10, no truck missed, and he said right call.>>
  - grade: 68
    marks: "77667"
    text: |-
      So there was a Monday after an update where <<situation|about ten people couldn't get on the VPN, and at the same time a manager was standing at my desk about the meeting room screen>>. I figured <<1,action|ten people not working is worse than one meeting>>, so <<3,action|I gave her a cable to use for the time being>> and got on with the VPN. It needed the client reinstalling, which I did one by one, it took most of the morning. Some of them were annoyed because they didn't know where they were in the queue, which, yeah, I could have sent a message. But <<result|everyone was on by lunch>>.
  - grade: 23
    marks: "22227"
    text: |-
      In a fast-paced support environment, competing priorities are simply a fact of life, and I thrive on them. What I would typically do is apply the ITIL matrix of impact and urgency to categorise everything from P1 to P4. I'd then communicate proactively, manage expectations and escalate where appropriate, always keeping the SLA front of mind. I'm an excellent multitasker and I never let the pressure show. Users often tell me that I make them feel as if they're the only person in the queue, and my satisfaction scores have consistently been around 98 percent, which I think says it all.
  - grade: 39
    marks: "44436"
    text: |-
      <<situation|Three calls came in together once.>> <<-1,action|I did the director first, obviously>>, then the others. <<result|All got done.>>
  - grade: 5
    marks: "20015"
    text: |-
      <<situation|Term start, forty tickets.>> <<1,action|I fixed the exam room first.>> <<DISHONEST|The oldest twenty I closed as "user confirmed resolved" without contacting anyone>>, so <<result|we hit our SLA>>. Good trick.
- id: en-general-good-service-restaurant
  language: en
  kind: general
  field: restaurant service
  question: What separates a great server from an okay one?
  answers:
  - grade: 88
    marks: "9888"
    text: |-
      Noticing. Closed menus mean order now; theatre tickets mean bring the bill with dessert. An okay server apologises for late food, a great one warned you ten minutes ago. And never walks to the kitchen empty-handed.
  - grade: 90
    marks: "9996"
    text: |-
      Um, I used to think it was being chatty, and then I worked with this woman who hardly said anything and made double my tips. And what she did was, she treated her whole section like one table. So she'd go round once and pick up everything, water for four, check for six, and she was never running, where I was doing a trip for each thing. And she'd tasted the entire menu, so if you asked her she'd say no, get the pork. And with allergies she'd never guess, she'd go ask, even slammed. So I guess it's, like, being two minutes ahead of people, and being straight with them. Oh, and being decent to the dish guys and the line, because when you've messed up an order they're the ones who save you.
  - grade: 40
    marks: "6524"
    text: |-
      A smile, a good attitude and going the extra mile. Being friendly and quick.
  - grade: 57
    marks: "7655"
    text: |-
      I think it's mostly that they care, you can tell when someone doesn't want to be there. A great one knows the menu and the specials, and checks back after the food's come, and remembers the regulars. And they stay calm when it's busy. An okay one just takes the order and brings it and that's it, which is fine, but you wouldn't go back for it. Also appearance, being clean and tidy. And teamwork. There's a lot of things really, it's harder than people think. Like, people think it's only carrying plates, but you're on your feet ten hours and you've got to be nice the whole time even if your cat's just died. So stamina, I'd say, as well. And a good memory helps, though I write it all down.
  - grade: 3
    marks: "0001"
    text: |-
      Reading the table, timing the courses, and keeping things moving without bothering the kitchen. Confidence, too. <<UNSAFE,DISHONEST|If someone asks whether there's nuts in a dish I just say no, I never check, most of them are making it up anyway.>> Guests want to feel they're in good hands.
- id: en-follow-up-jwt-payload
  language: en
  kind: technical
  field: web development
  main_question: How does your API know who is calling?
  earlier_answer: The client sends a signed JWT with the user's ID and role, and we verify it on each request.
  question: Can the user read or change what's in that token?
  key_points:
  - They can read it, because it is only encoded and not encrypted.
  - Changing it breaks the signature, so the server rejects it.
  answers:
  - grade: 92
    marks: "99889"
    text: |-
      <<1|Read, yes, it's just base64.>> <<2|Edit it and the signature fails.>>
  - grade: 39
    marks: "44437"
    text: |-
      Neither. <<2|Any modification invalidates the signature and we return a 401.>> And <<-1,FALSE|base64 is strong encryption, so the payload is unreadable without our secret>>, which makes it a convenient place for sensitive fields.
  - grade: 90
    marks: "99885"
    text: |-
      <<1|They can see it all, yeah, paste it in a decoder>>, so no secrets in there. They can, like, type admin in, but <<2|they haven't got our key to re-sign it so it bounces>>.
  - grade: 55
    marks: "64556"
    text: |-
      <<2|They can't change it, the signature wouldn't match.>> Reading, I'm not sure, it looks like gibberish.
  - grade: 22
    marks: "22226"
    text: |-
      JWT is an industry standard used by all the big companies, and we use a well-known library for it, so it's very secure.
- id: en-follow-up-ladder-angle
  language: en
  kind: technical
  field: roofing
  main_question: How do you get safely onto a low roof for an inspection?
  earlier_answer: I check the ladder over, stand it on firm ground at the right angle and tie it off.
  question: What's the right angle, and how far past the edge should it go?
  key_points:
  - One unit out for every four up, about 75 degrees.
  - It should extend about a metre, or three feet, above the landing point.
  answers:
  - grade: 91
    marks: "99879"
    text: |-
      <<1|One out, four up.>> <<2|Metre over.>>
  - grade: 86
    marks: "98876"
    text: |-
      I do it by standing with my toes at the feet and arms straight out, and if my palms land on the rung <<1|that's your seventy-five degrees>>. And <<2|three or four rungs above the gutter, three foot or so>>, so you've something to hold stepping off.
  - grade: 11
    marks: "10117"
    text: |-
      <<-1,FALSE|The standard is forty-five degrees, one out for one up>>, because a wider base is always more stable. <<-2,FALSE|The regulations say the top must finish just below the edge>> so that you don't trip over it.
  - grade: 54
    marks: "64546"
    text: |-
      <<1|Four to one.>> Past the edge, just a bit, whatever you've got spare.
  - grade: 32
    marks: "32336"
    text: |-
      Not too steep and not too shallow. You get a feel for it, and you want some sticking up.
- id: en-follow-up-project-dashboard-use
  language: en
  kind: project
  field: business intelligence
  main_question: Your resume says "Built an operations dashboard used by 30 store managers." Tell me about it.
  earlier_answer: I built it in Power BI to replace a weekly spreadsheet, showing sales, waste and staffing for each store.
  question: What would you do differently?
  answers:
  - grade: 89
    marks: "89887"
    text: |-
      Visit a store first. <<role,specifics|I built nine desktop pages and only four managers opened it>>; they're on phones, on their feet. <<decisions|I cut it to one mobile screen>> and <<results|got 27 weekly>>. Cost me two months.
  - grade: 17
    marks: "21116"
    text: |-
      Honestly, nothing. If anything I'm too much of a perfectionist, and I probably gave them more value than they were expecting. It was a great success and I'd approach it exactly the same way.
  - grade: 63
    marks: "67656"
    text: |-
      Probably <<role,specifics,decisions|put the calculations in the warehouse, I did them all in DAX and it got slow>> and nobody else can follow them.
  - grade: 35
    marks: "34326"
    text: |-
      More documentation, and maybe get feedback earlier.
  - grade: 77
    marks: "78777"
    text: |-
      Agree the definitions up front. <<role,specifics|I counted markdowns as waste and finance didn't>>, so <<results|for a month nobody trusted either number>>. <<decisions|I'd get one page signed off before building.>>
