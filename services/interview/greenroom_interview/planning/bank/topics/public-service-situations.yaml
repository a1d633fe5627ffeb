provenance: model-written
name: Incidents and working relationships in public service | 应急应变与人际关系
areas: [civil-service]
terms: [public services, members of the public, government agency, constituents, 应急应变, 人际关系题, 为人民服务, 群众工作, 街道办, 机关单位, 信访, 办事群众]
questions:
- id: civil-missing-papers
  level: junior
  text: A resident has travelled far to your counter, lacks one document and starts shouting. What do you do? | 一位群众大老远赶来办事，因为少一份材料在窗口大吵，你怎么办？
  scope: The document is really required, and others are waiting. | 这是应急应变题，这份材料确实是必需的，后面还有人排队。
  hints:
  - Deal with the person, then the paperwork. | 先处理情绪，再处理事情。
  - Is there a lawful way to spare them a second journey? And the queue? | 有没有合规的办法让他不用再跑一趟？排队的人怎么办？
  essential:
  - Calm them and listen, while a colleague keeps the queue moving. | 先安抚并倾听，同时请同事保证窗口正常办理。
  - Look for a lawful alternative, such as sending the document later. | 在规定范围内想办法，比如容缺受理、事后补交。
  further:
  - Explain everything that is needed at once, in writing. | 把所需材料一次性书面告知。
  misconceptions:
    2: Waive a legal requirement if someone complains loudly enough. | 群众闹得厉害，就可以不按规定先给办了。
  answer: I calm them and listen, somewhere quieter, while a colleague keeps the queue moving. I look for a lawful alternative, such as sending the document later or checking it online. I explain everything that is needed at once, in writing. Afterwards I check whether our guidance was unclear. | 我先把他请到一旁，安抚并倾听，同时请同事保证窗口正常办理。再在规定范围内想办法，比如在线核验，或者容缺受理、事后补交。把所需材料一次性书面告知。事后看看办事指南是不是没写清楚。
  follow_ups:
    2: Must they really make the trip again? | 他真的必须再跑一趟吗？
    3: How do you make sure that nothing else is missing next time? | 怎么保证他下次不会又缺别的？
- id: civil-two-managers
  level: junior
  text: Two senior managers give you conflicting instructions on the same task. What do you do? | 两位领导对同一项工作给了你相互矛盾的指示，你怎么办？
  scope: One is your direct manager, and both instructions are lawful. | 这是人际关系题，其中一位是你的直接领导，两种指示都不违规。
  hints:
  - They may not know that they disagree. | 他们也许并不知道彼此意见不同。
  - Have you understood both? Who should settle it, and what should you avoid saying? | 你都理解对了吗？该由谁来统一？哪些话不该说？
  essential:
  - Check that you have understood what each of them wants. | 先确认自己准确理解了两位领导的意图。
  - Tell your direct manager about the conflict and ask for one agreed decision. | 向直接领导如实汇报分歧，请领导沟通后统一意见。
  further:
  - Stay neutral and do not gossip or play one against the other. | 不选边站，不议论，不搬弄是非。
  misconceptions:
    2: Agree with both and quietly do what you prefer. | 两边都先答应，再按自己的想法做。
  answer: I check that I have understood what each of them wants, since the aims may be compatible. Then I tell my direct manager about the conflict and ask for one agreed decision, offering a suggestion. I stay neutral and do not gossip or play one against the other. Meanwhile I do the undisputed parts. | 我先确认自己准确理解了两位领导的意图，也许只是角度不同。再向直接领导如实汇报分歧，附上建议，请领导沟通后统一意见。我不选边站，不议论，不搬弄是非。没有分歧的部分先做起来。
  follow_ups:
    1: What do you do before raising it with anyone? | 向别人反映之前，你先做什么？
    3: Colleagues ask which of the two is right. What do you say? | 同事问你觉得哪位领导对，你怎么说？
- id: civil-friend-favour
  level: junior
  text: An old friend asks you to move their application up the queue and offers a gift. What do you do? | 老同学托你把他的申请往前排一排，还带了礼物，你怎么办？
  scope: Your office handles the application, which may well be valid. | 这份申请正好由你们科室办理，本身可能是符合条件的。
  hints:
  - Think of the other applicants. | 想想其他申请人。
  - What help could you give anyone at all, and should you be handling this file? | 哪些帮助是对谁都可以给的？这份申请还该由你经手吗？
  essential:
  - Decline both the favour and the gift, because everyone must be treated equally. | 请托和礼物都要拒绝，因为办事必须一视同仁。
  - Declare the relationship and step back from the case. | 主动报告这层关系，并申请回避。
  further:
  - Explain kindly and point them to the proper process. | 耐心解释，并告诉他正常的办理途径。
  misconceptions:
    1: A gift is fine if the application would succeed anyway. | 反正他符合条件，收点礼物没关系。
  answer: I decline both the favour and the gift, because everyone must be treated equally. I explain kindly and point them to the proper process, including any urgent route that is open to all. I declare the relationship to my manager and step back from the case, which protects us both. | 请托和礼物我都会拒绝，因为办事必须一视同仁。我会耐心解释，并告诉他正常的办理途径，需要什么材料、多久能办好。同时向领导主动报告这层关系，并申请回避，这对双方都是保护。
  follow_ups:
    2: The file lands on your own desk. What then? | 这份申请正好分到你手上，怎么办？
    3: How do you keep the friendship? | 怎样做才不伤同学感情？
- id: civil-online-rumour
  level: mid
  text: A video accusing your office of misconduct is spreading online. You are asked to handle it. What do you do? | 一段指责你单位违规的视频在网上迅速传播，领导让你处理，你怎么办？
  scope: You do not yet know whether it is true. | 这是应急应变题，目前还不知道是否属实。
  hints:
  - Speed and accuracy both matter. | 既要快，又要准。
  - What can you say before you know, and what will you say if it proves true? | 没查清之前能说什么？查实了又该说什么？
  essential:
  - Establish the facts quickly and keep your leadership informed. | 迅速核实情况，并及时向领导汇报。
  - Respond early through official channels, saying only what is confirmed. | 尽早通过官方渠道回应，只说已经核实的内容。
  further:
  - Publish the findings, admitting and correcting any fault. | 公布调查结果，确有问题就承认并整改。
  misconceptions:
    2: Deny it first and investigate later. | 先否认，再慢慢调查。
  answer: I establish the facts quickly, talking to those involved, and keep my leadership informed. We respond early through official channels, saying only what is confirmed and when we will say more. Then we publish the findings, admitting and correcting any fault. If the claim is false, we show the evidence. | 我会联系当事人，迅速核实情况，并及时向领导汇报。尽早通过官方渠道回应，只说已经核实的内容，表明正在调查。查清后公布调查结果，确有问题就承认并整改，不属实就拿出证据澄清。
  follow_ups:
    2: The inquiry will take three days. Do you stay silent until then? | 调查需要三天，这期间就不发声吗？
    3: It turns out to be partly true. What then? | 查下来部分属实，怎么办？
- id: civil-flood-evacuation
  level: mid
  text: A flood is coming and some residents refuse to leave their homes. You are on the scene. What do you do? | 洪水将至，部分群众不愿意转移，你在现场，怎么办？
  scope: An evacuation has been ordered, and you have a few hours and a small team. | 这是应急应变题，转移指令已经下达，你只有几个小时和几名同事。
  hints:
  - People who stay usually have a reason. | 不肯走的人往往有自己的顾虑。
  - Who needs help most, what are the others afraid of losing, and who needs to know? | 谁最需要帮助？其他人怕失去什么？情况要让谁知道？
  essential:
  - Put lives first and move the most vulnerable people at once. | 生命至上，先转移老弱病残。
  - Explain the danger and address their reasons for staying. | 讲清危险，并解决他们不愿走的顾虑。
  further:
  - Report those who remain and call for emergency support. | 上报未转移人员的情况，请求应急力量支援。
  - Check door to door so that nobody is missed. | 逐户排查，确保不漏一人。
  misconceptions:
    2: Once a warning has been sent, your responsibility ends. | 通知已经发了，走不走就与你无关了。
  answer: I put lives first and move the most vulnerable people at once. With the others, I explain the danger and address their reasons for staying, such as animals or fear of theft. We check door to door so that nobody is missed. I report those who remain and call for emergency support. | 我会坚持生命至上，先转移老弱病残。对不愿走的，讲清危险，并解决他们的顾虑，比如担心财物和牲畜。组织人员逐户排查，确保不漏一人。同时上报未转移人员的情况，请求应急力量支援。
  follow_ups:
    3: One family still refuses and time is running out. What now? | 有一户怎么劝都不走，时间快到了，怎么办？
    4: How do you know that everyone is out? | 你怎么确认人都撤出来了？
- id: civil-veteran-colleague
  level: mid
  text: You are new, and a long-serving colleague resists the procedure that you were asked to introduce. How do you handle it? | 你刚到单位，负责推行一项新流程，一位老同志却不配合，你怎么办？
  scope: You are peers, and others follow this colleague's lead. | 这是人际关系题，你们是平级，其他人都在看他的态度。
  hints:
  - They may know something that you don't. | 他也许知道一些你不知道的情况。
  - Where would you talk, what would you ask, and could they become part of it? | 在什么场合谈？问什么？能不能让他参与进来？
  essential:
  - Talk privately and respectfully to learn their concerns. | 私下诚恳沟通，了解他的顾虑。
  - Use their experience to improve the procedure, and help where it is hard. | 吸收他的经验完善流程，并在他有困难的地方提供帮助。
  further:
  - Reflect on whether your own approach contributed. | 反思自己的工作方式是否有不妥。
  - Involve your manager only if the work is still blocked. | 工作仍然推不动时，再向领导汇报。
  misconceptions:
    1: Criticising them in a meeting is the best way to win cooperation. | 在会上点名批评，最能让他配合。
  answer: I first reflect on whether my own approach contributed. Then I talk privately and respectfully to learn their concerns. I use their experience to improve the procedure, and help where it is hard, such as with new software. I involve my manager only if the work is still blocked. | 我先反思自己的工作方式是否有不妥。再私下诚恳沟通，了解他的顾虑。吸收他的经验完善流程，并在他有困难的地方提供帮助，比如系统操作。工作仍然推不动时，再向领导客观汇报。
  follow_ups:
    3: Could any of this be down to you? | 这里面会不会也有你自己的原因？
    4: Weeks pass and nothing changes. What then? | 几周过去还是没变化，怎么办？
- id: civil-improper-instruction
  level: senior
  text: Your superior tells you to improve the figures in an official report. What do you do? | 上级要求你把一份上报材料里的数据“做得好看一点”，你怎么办？
  scope: It is clear that they mean changing the numbers, and you sign the report. | 意思很明确，就是改数字，而材料要由你签字。
  hints:
  - Loyalty has a limit. | 服从是有边界的。
  - How do you say no, what can you offer instead, and where do you go if pressed? | 怎么拒绝？能给出什么替代办法？对方施压时找谁？
  essential:
  - Refuse to falsify the figures and explain the risks privately. | 拒绝造假，并私下向上级讲明风险。
  - Offer an accurate report with context and an improvement plan. | 建议如实上报，同时说明原因和改进措施。
  further:
  - If pressed, keep a record and report it through the proper channel. | 对方仍然施压，就保留记录并按程序反映。
  misconceptions:
    1: You bear no responsibility if a superior ordered it. | 是领导让改的，自己就没有责任。
  answer: I recheck the data, then refuse to falsify the figures and explain the risks privately, since decisions and public trust rest on them. I offer an accurate report with context and an improvement plan. If I am pressed, I keep a record and report it through the proper channel. | 我会先复核数据，确认无误就拒绝造假，并私下向上级讲明风险，数据失真会误导决策。我会建议如实上报，同时说明原因和改进措施。如果对方仍然施压，就保留记录并按程序反映。
  follow_ups:
    2: How can you help with their real worry? | 上级真正担心的事，你怎么帮他解决？
    3: They make it an order. What now? | 上级说这是命令，怎么办？
