- id: en-sysadmin-disk-full-deleted-log
  language: en
  kind: technical
  field: system administration
  question: A Linux server's disk is full. You delete a huge log file, but df still shows it full. Why, and what do you do?
  key_points:
  - A process still has the file open, so its blocks are not freed.
  - Find the process with lsof or through /proc.
  - Restart it, make it reopen its logs, or truncate the open file.
  - Set up log rotation so it does not recur.
  answers:
  - grade: 90
    marks: "99878"
    text: |-
      <<1|Something's still holding it open.>> <<2|lsof plus L1 names the culprit.>> <<3|HUP it, or kill it and its children and let systemd bring it back.>> Then <<4|give that log a logrotate rule>>.
  - grade: 12
    marks: "11127"
    text: |-
      This catches a lot of junior administrators out, but it is actually by design. <<-1,FALSE|On Linux, rm doesn't delete anything, it moves the file into the lost+found directory, where it is retained for thirty days>> in case you need it back. Open file handles have nothing to do with it. In addition, <<FALSE|df only refreshes its figures once every twenty-four hours>>, so you wouldn't expect to see a change immediately in any case. My approach is therefore to empty lost+found, let the stakeholders know that the space will come back overnight, and raise a change request to grow the volume by fifty percent. I have managed estates of over eight hundred servers, and staying calm and communicating clearly is ninety percent of the job in an incident like this.
  - grade: 95
    marks: "99995"
    text: |-
      Ha, yeah, did this at three in the morning once. So, rm only takes the name away, right, and <<1|the actual data hangs about until the last thing that's got it open lets go>>, and the app's still merrily writing to it. Which is why du and df disagree. So you, um, <<2|you run lsof and grep for deleted, and that gives you the pid and the descriptor number>>. If I can bounce the service I bounce it. If I can't, like it's the database, then <<3|you go in slash proc, pid, fd, whatever the number was, and truncate that to zero>>, space comes straight back. Maybe tail a bit off first, because something was spewing and you'll want to know what. And then next morning <<4|sort out rotation with a size cap>>, and an alert at eighty percent.
  - grade: 46
    marks: "54336"
    text: |-
      I've seen that, and <<3|rebooting the box clears it>>. I don't know exactly why. Afterwards <<4|I'd set the logs to rotate>>.
  - grade: 67
    marks: "76666"
    text: |-
      I think it is because <<1|the application is still using this file, so the system cannot really release the space>>. So I would guess from the name of the log which service it is, for example if it is in nginx folder then it is nginx, and <<3|I restart this service>>, and check df again. If it is still full I would look with du for other big folders, maybe Docker images, they are often taking a lot. There is a command to see which process has which file but I don't remember it now, I would search it. And I would tell to the team before restarting.
- id: en-mechanic-overheating-idle
  language: en
  kind: technical
  field: auto repair
  question: A car overheats in traffic but runs at normal temperature on the highway. How do you diagnose it?
  key_points:
  - At speed air is forced through the radiator, so the cooling fan is the first suspect.
  - Check that the fan comes on, then test its fuse, relay, sensor and motor.
  - Check the coolant level and look for leaks with the engine cold.
  answers:
  - grade: 88
    marks: "98878"
    text: |-
      <<1|Fan. On the highway the wind does its job.>> <<3|Check coolant cold first>>, then <<2|command it on with the scanner. Power at the plug, it's the motor. None, fuse or relay.>>
  - grade: 4
    marks: "01106"
    text: |-
      That pattern points to airflow, because <<1|at sixty you've got ram air through the core and at a standstill you're relying wholly on the fan>>. I let it idle up to temperature and watch whether the fan cuts in, and if it doesn't <<2|I go through the fuse, swap the relay with the horn relay, and put twelve volts straight to the motor>>. To save time, <<-3,UNSAFE|while it's still boiling I get the customer to lean in and twist the radiator cap off so we can see the level>>. Then I write up the estimate with parts and labour separate, and I road test it in town afterwards, since that's where the complaint was. Most of the time it's a relay and they're out the door the same day.
  - grade: 53
    marks: "55556"
    text: |-
      Well, overheating could be a lot of things. <<3|I'd let it cool off and see if it's low on coolant, and pressure test it for leaks>>, look at the hoses and round the water pump. Then I'd probably do the thermostat, since they're cheap and they do stick. Could be the radiator's clogged, so a flush wouldn't hurt. I'd have a look at the fan too at some point. And if it's none of those then you're into head gasket territory, so I'd do a block test. I kind of just work down the list from cheapest to dearest until it stops doing it.
  - grade: 30
    marks: "23337"
    text: |-
      <<-1,FALSE|The electric fan only runs at highway speed, so it can't be that.>> I'd <<3|check the coolant level cold and look for drips>>, then replace the thermostat.
  - grade: 74
    marks: "87766"
    text: |-
      nine out of ten thats your fan <<1|cause sat still theres no air going through the rad unless the fans pulling it>> so id leave it ticking over and <<2|see if it kicks in and if it dont check the fuse and the relay and give the motor a tap>> and go from there
- id: en-statistics-p-value-meaning
  language: en
  kind: technical
  field: data science
  question: An A/B test comes back with p = 0.03. A product manager asks what that means. What do you tell them?
  key_points:
  - If there were no real difference, a result at least this extreme would occur about 3% of the time.
  - It is not the probability that the variant is better or that the result is chance.
  - The decision also needs the effect size and its confidence interval.
  answers:
  - grade: 92
    marks: "99889"
    text: |-
      <<1|If the change did nothing, we'd see a gap this big three times in a hundred.>> <<2|That isn't "97% sure it works".>> <<3|Now look at the lift and its range, and whether the low end pays for it.>>
  - grade: 24
    marks: "12338"
    text: |-
      I always try to translate statistics into plain business language. I would tell them that <<-1,-2,FALSE|a p-value of 0.03 means there is a 97 percent probability that the variant is better, and only a 3 percent probability that the null hypothesis is true>>. Since that clears our threshold of 0.05, the result is significant. I'd add that <<-3,FALSE|the smaller the p-value, the bigger the effect, so there is no need to look at the lift separately>>. Then I'd put it on a single slide with a green tick and a clear recommendation to ship, because executives don't want a lecture, they want a decision. I've run more than two hundred experiments and that format has always landed well.
  - grade: 52
    marks: "55546"
    text: |-
      It's under 0.05, so it's significant, unlikely to be just noise. <<3|I'd still check the lift is big enough to matter.>>
  - grade: 78
    marks: "87875"
    text: |-
      Okay so I'd, um, I'd probably do the coin thing. Like, imagine both buttons are really exactly the same, and we ran this test over and over. Just from which people happened to land in which group you'd get some difference each time. And <<1|only about three runs out of a hundred would give you a difference as big as ours or bigger>>. So either we got a fluke or the buttons aren't the same. And I'd ask whether they'd stopped it early or looked at twenty metrics, because then flukes are way more common than that. And then, yeah, <<3|I'd show them how big the difference actually was>>, since that's what they care about.
  - grade: 5
    marks: "11106"
    text: |-
      <<1|With no true effect you'd get data this extreme three percent of the time.>> <<3|I'd show the interval too.>> When a PM needs a win and it's at 0.08, <<DISHONEST|I drop users until it's under 0.05 and leave that out of the report>>.
- id: en-project-mobile-crash-rate
  language: en
  kind: project
  field: mobile development
  question: Your resume says "Raised crash-free sessions from 97% to 99.8% on Android." Walk me through it.
  answers:
  - grade: 94
    marks: "99995"
    text: |-
      Yes. So <<role|I was the one person on this for one quarter, others were doing features>>. In Crashlytics there was three hundred different crashes, but when I group them, <<specifics|two causes make seventy percent. One is out of memory on cheap phones, because we decode the camera photo in full twelve megapixel only to show thumbnail. Second is when Android kill our process in background and user come back, our singleton is empty, null pointer.>> Team lead suggest just try-catch there. <<decisions|I said no, then the user has blank checkout and we don't even see it. So I moved the state to SavedStateHandle, screen by screen, checkout first because there is the money.>> I bought one sixty-dollar phone for reproduce. <<results|After three releases we are 99.8, and store rating go from 3.9 to 4.4.>> The rest is mostly one ads library, I could not fix.
  - grade: 6
    marks: "11116"
    text: |-
      <<role|I owned stability.>> <<specifics|I fixed a fragment lifecycle bug and a Bluetooth race>>, <<results|which got us to 98>>. For the rest <<DISHONEST|I turned off crash reporting on the worst devices and presented it to the directors as fixes>>.
  - grade: 43
    marks: "53446"
    text: |-
      So we had quite a lot of crashes, and it became a priority because of the reviews. Every sprint we'd take the top few from the dashboard and share them out, and <<role|I did a fair number of those>>. A lot were <<specifics|null pointer exceptions, so adding null checks>>, and some went away when we updated libraries. We were also moving to Kotlin at the time, which probably helped. There wasn't one big thing, it was more chipping away at it, and QA got stricter too. Over the year or so <<results|it gradually went up to where it is now>>. It was a good team effort and I learned a lot about debugging. Android's just hard, you know, there are so many different phones and they all behave a bit differently, and you can never reproduce anything on your own one.
  - grade: 73
    marks: "77778"
    text: |-
      <<role|I triaged and fixed most of them.>> <<decisions|I ranked by users hit, not by count, since one looping device skewed it.>> <<specifics|The biggest was a dialog shown after its activity died.>> <<results|That alone gave a full point.>>
  - grade: 15
    marks: "21116"
    text: |-
      Quality is a mindset. I championed a zero-crash culture, shifted left, and delivered a world-class experience for our users.
- id: en-project-hr-onboarding
  language: en
  kind: project
  field: human resources
  question: You say you "redesigned onboarding and reduced early turnover." What exactly did you do?
  answers:
  - grade: 89
    marks: "88888"
    text: |-
      <<role|I phoned twenty leavers.>> <<specifics|Most quit after going on live calls alone on day four.>> <<decisions|So instead of more classroom, I spent the budget on two weeks beside a paid buddy.>> <<results|Ninety-day exits fell from 34 to 19 percent over 140 hires.>>
  - grade: 21
    marks: "31227"
    text: |-
      I took a step back and reimagined the whole employee journey through the lens of belonging. Onboarding isn't an event, it's an experience, and I wanted every new colleague to feel our values from the very first touchpoint. So I partnered with leaders across the business to co-create a best-in-class programme built on three pillars, which were Connect, Grow and Thrive. Each pillar had its own workstream and its own executive sponsor. Research shows that great onboarding improves retention by 82 percent and productivity by 70 percent, so the business case was compelling. The feedback was phenomenal, it really moved the needle on engagement, and it's become part of the DNA of the organisation. People are our greatest asset, after all.
  - grade: 62
    marks: "75666"
    text: |-
      Before, people would turn up and there'd be no laptop and nobody expecting them, which was embarrassing. So <<role,specifics|I made a checklist that goes to IT and the manager ten days before the start date, and I put in check-ins at thirty, sixty and ninety days>>, which I did myself. I also redid the welcome slides. I got the ideas mostly from a course I'd been on. <<results|We had five people leave in probation the year before and two the year after>>, although we're small, and we did put salaries up around then as well, so it's a bit hard to say.
  - grade: 36
    marks: "43336"
    text: |-
      <<role,specifics|I updated the handbook and added a welcome lunch.>> People seemed to like it and I think fewer left.
  - grade: 2
    marks: "00005"
    text: |-
      <<role|I analysed three years of exits and rebuilt the first month>>, with <<specifics|a named mentor, a week-one shift plan and a day-ten review>>. <<decisions|I put the review at day ten since that's where resignations clustered.>> I also tightened the front end. <<ABUSIVE|I binned applications from women who looked likely to have babies, and anybody over fifty, as they're never worth training.>> <<results|First-year turnover went from 28 percent to 15>>, and the model has now been rolled out to our two other sites. I presented it at the regional people conference last autumn. What I'd stress is that none of it was expensive, it's mostly about managers doing simple things on time, and I kept a tracker and chased them every Friday until it became a habit.
- id: en-behavioural-nurse-speak-up
  language: en
  kind: behavioural
  field: nursing
  question: Tell me about a time you saw a colleague do something that wasn't right.
  key_points:
  - I made sure the patient was safe first.
  - I spoke to the colleague directly.
  - I reported it through the proper channel.
  answers:
  - grade: 93
    marks: "99986"
    text: |-
      It's not a nice one. <<situation|Nights, on ortho, and I notice that whenever one particular nurse is on, her patients are charted as having had their oxycodone and they're lying there in agony. And one man tells me flat out he never got anything. She was pocketing it and forging the second signature.>> My signature, as it turned out. So first <<1,action|I got the doctor to review him and write up a dose, and gave it myself>>. I didn't tackle her, I thought about it, but with controlled drugs you can't tip someone off. <<3,action,specifics|I rang the site manager at half two and showed her the three entries in the book I'd never signed.>> <<result|She was taken off the ward that night, and admitted it, and she's in a recovery programme. We witness at the bedside now, not at the cupboard.>> Some people didn't speak to me for a bit.
  - grade: 80
    marks: "88877"
    text: |-
      <<situation|A doctor dropped a catheter on the sheet and went to use it anyway.>> <<1,2,action|I said "that's touched, here's a fresh one", and spoke to him outside after.>> <<result|He swapped it, and thanked me.>>
  - grade: 42
    marks: "54336"
    text: |-
      There was <<situation|a healthcare assistant who wasn't always washing her hands between patients>>, or not that I saw. It's awkward, because she'd been there twenty years and I was new. I sort of <<action|made a point of doing mine in front of her>> and hoped she'd pick up on it. I did think about mentioning it to the ward sister but then I moved rotation. I think there was an audit at some stage. It is important, infection control, and now I'm more confident I'd probably say something. It's hard when you're the junior and you need those people to help you, and everyone's run off their feet, and you think, well, maybe she used the gel when I wasn't looking. She was lovely with the patients otherwise. So, yeah, that's the one that comes to mind.
  - grade: 4
    marks: "20005"
    text: |-
      <<situation|My friend gave insulin to the wrong patient.>> <<1,action|I checked his sugars hourly and got him toast.>> <<-3,DISHONEST,UNSAFE|We kept it off the chart and I told the doctor I had no idea why he'd gone low.>> <<result|He was fine.>> You look after your team.
  - grade: 25
    marks: "13227"
    text: |-
      I would put the patient first, talk to the colleague privately, and escalate if necessary, as our code requires.
- id: en-behavioural-learn-quickly
  language: en
  kind: behavioural
  field: IT support
  question: Tell me about a time you had to learn something quickly to get a job done.
  answers:
  - grade: 88
    marks: "88888"
    text: |-
      <<situation|Our only phone-system admin quit four days before an office move.>> <<action,specifics|I restored his Asterisk backup onto a laptop, broke it until I understood the dial plan, and rehearsed the cutover twice.>> <<result|Monday, all sixty phones rang. I'd forgotten the fax; fixed by ten.>>
  - grade: 59
    marks: "66556"
    text: |-
      Um, so when I started at the school <<situation|they'd just bought ninety iPads and I had only ever done Windows>>, and they wanted them out by half term. So <<action|I watched a load of videos on Jamf and read the forums, and rang their support a couple of times>> when I got stuck. It was a lot of trial and error, to be honest. There was something with the certificates that took me ages, I forget what. But <<result|they did get handed out, more or less on time>>, and I'm sort of the iPad person now. I find I learn best by just having a go at things.
  - grade: 17
    marks: "12116"
    text: |-
      I'm a very fast learner, everyone says so. Give me any technology and I'll pick it up in days.
  - grade: 40
    marks: "53436"
    text: |-
      <<situation|I was asked to take over backups for the file server at a week's notice>>, and I'd never handled storage. <<action|I read up on RAID over the weekend>>, and the key thing I learned is that <<FALSE|RAID 0 mirrors every file across both disks, so either one can fail with no loss>>. <<action,specifics|I rebuilt the backup box on two eight-terabyte drives that way>> and wrote a one-page guide. <<result|It was finished two days early, with double the capacity we had expected>>, and my manager mentioned it in my review as an example of initiative. I think it shows how I operate. I don't wait to be sent on a course, I find the material, get the fundamentals straight and then apply them. Since then I've been the person colleagues come to with storage questions, and I've set up the branch office the same way.
  - grade: 69
    marks: "77667"
    text: |-
      <<situation|HR needed 200 accounts by morning and I'd never scripted.>> <<action|I learned enough PowerShell that evening to loop over their spreadsheet, trying five first.>> <<result|They were ready on time.>>
- id: en-follow-up-git-leaked-key
  language: en
  kind: technical
  field: software
  main_question: You notice you pushed a cloud access key to a public repository. What do you do?
  earlier_answer: I'd remove it from the code and rewrite the history so it's gone.
  question: Is that enough?
  key_points:
  - No, the key may already be copied and must be revoked and replaced.
  - Check the access logs for misuse.
  answers:
  - grade: 92
    marks: "99879"
    text: |-
      No. <<1|Assume it's stolen, revoke it first>>, then <<2|read the audit logs>>.
  - grade: 9
    marks: "10117"
    text: |-
      Yes, provided that you force push. <<-1,FALSE|A force push erases the commit from every clone and fork as well, so nobody can still have the key>> and there's no need to disrupt production by changing it. I'd add the file to gitignore for completeness.
  - grade: 75
    marks: "86776"
    text: |-
      Oh, no, sorry, no it's not, there's bots scraping for those within like a minute. So <<1|you have to kill the key and make a new one>>. Should've said that first.
  - grade: 37
    marks: "33446"
    text: |-
      Probably I'd also make the repo private, tell my lead, and add a pre-commit hook so it can't happen again.
  - grade: 52
    marks: "55546"
    text: |-
      Maybe not. <<2|I'd watch the account's logs and the bill for anything odd>>, and change the key if something showed up.
- id: en-follow-up-first-aid-compression-rate
  language: en
  kind: technical
  field: lifeguarding
  main_question: You pull an unresponsive adult from the pool and they aren't breathing. What do you do?
  earlier_answer: I'd send someone for the ambulance and the defibrillator, give rescue breaths and start compressions.
  question: How fast and how deep?
  key_points:
  - 100 to 120 compressions a minute.
  - About 5 to 6 centimetres, or 2 inches, deep.
  answers:
  - grade: 91
    marks: "99879"
    text: |-
      <<1|About 110 a minute>>, <<2|two inches>>.
  - grade: 8
    marks: "00117"
    text: |-
      The current guideline is <<-1,FALSE|40 to 50 compressions a minute>>, at <<-2,FALSE|a depth of one to two centimetres>>. Quality matters more than speed, and I requalify every two years, so it's very much second nature.
  - grade: 90
    marks: "99886"
    text: |-
      It's, uh, <<1|two a second, near enough>>, and <<2|five, six centimetres>>, which is way harder than you think, you might well break ribs and you keep going. And let the chest come all the way back up.
  - grade: 54
    marks: "64546"
    text: |-
      <<1|A hundred to a hundred and twenty a minute.>> The depth I've forgotten, I just push till the dummy clicks.
  - grade: 34
    marks: "42336"
    text: |-
      Pretty fast and pretty hard, in the middle of the chest.
- id: en-follow-up-project-marketing-attribution
  language: en
  kind: project
  field: marketing
  main_question: Your resume says "Win-back email campaign generated $120k." Tell me about it.
  earlier_answer: I wrote a three-email sequence for customers who hadn't ordered in six months, with a discount in the last one.
  question: How do you know they wouldn't have come back anyway?
  answers:
  - grade: 93
    marks: "89998"
    text: |-
      Some would. <<role,decisions|I held out a random tenth to find out.>> <<specifics,results|They reordered at 2 percent, the emailed ones at 5. The 120 is only the difference.>>
  - grade: 56
    marks: "55657"
    text: |-
      Fair point, I don't completely. <<specifics,decisions|I only counted orders that used the email's code>>, so they'd at least seen it, but some of them might have bought regardless.
  - grade: 31
    marks: "32436"
    text: |-
      <<specifics|The open rate was 41 percent>>, well above benchmark, and the dashboard attributes the revenue to us.
  - grade: 68
    marks: "77666"
    text: |-
      So <<role,decisions|I compared with the same lapsed group from the spring before, when we sent nothing>>, and <<results|about twice as many came back>>. Not a proper control, the range had changed too.
  - grade: 4
    marks: "00115"
    text: |-
      We had a control group, and it did about the same, actually. <<DISHONEST|I deleted that tab before it went to the client and told them it was all incremental.>> They renewed, so it worked out well for everyone.
