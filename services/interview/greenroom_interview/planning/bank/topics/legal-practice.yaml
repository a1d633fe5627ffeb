provenance: model-written
name: Legal practice and ethics | 法律实务与职业道德
areas: [law]
terms: [law firm, legal research, litigation, pleadings, court filings, legal advice, case law, westlaw, lexisnexis, 律所, 诉讼, 仲裁, 法律检索, 法律文书, 法律意见, 案卷]
questions:
- id: law-research
  level: junior
  text: How do you research a legal question that is new to you? | 遇到一个不熟悉的法律问题，你怎么做检索？
  scope: A senior colleague wants a short note. Use your own jurisdiction. | 带你的律师要一份简短的备忘录，按你所在的法域讲。
  hints:
  - Begin before you open a database. | 从打开数据库之前想起。
  - Which sources actually carry authority, and could they have changed? | 哪些材料才真正有效力？它们会不会已经变了？
  essential:
  - Define the issue, the key facts and the jurisdiction first. | 先明确争议问题、关键事实和适用的法域。
  - Read the legislation and cases themselves, not just summaries. | 查阅法条和案例原文，不只看二手解读。
  - Check that each authority is still in force. | 核实每项依据是否现行有效。
  further:
  - Report a conclusion with citations, including contrary authority. | 给出结论并注明出处，不利的依据也要列出。
  misconceptions:
    2: A citation from an AI tool can be used without checking. | 人工智能工具给出的案例可以不核实直接引用。
  answer: I define the issue, the key facts and the jurisdiction first. A textbook gets me oriented, but I read the legislation and cases themselves, not just summaries. I check that each authority is still in force. Then I report a conclusion with citations, including any contrary authority. | 我先明确争议问题、关键事实和适用的法域。可以借助文章入门，但一定查阅法条和案例原文，不只看二手解读。核实每项依据是否现行有效。最后给出结论并注明出处，不利的依据也要列出。
  follow_ups:
    3: You find a perfect authority from fifteen years ago. What next? | 你找到一条十五年前的依据，正好对得上，接下来做什么？
    4: One case goes against you. Does it go in the note? | 有个案例对我方不利，你写进去吗？
- id: law-deadlines
  level: junior
  text: How do you make sure that you never miss a legal deadline? | 你怎么保证不错过法定期限？
  scope: You have many files, with filing dates and limitation periods. | 你手上案子很多，有各种提交期限和诉讼时效。
  hints:
  - Memory is not a system. | 靠记性不算办法。
  - The date could be miscalculated, forgotten, or met with a filing that bounces. | 日期可能算错，可能忘记，材料也可能被退回。
  essential:
  - Calculate each deadline from the rule and its triggering date. | 根据法律规定和起算日计算每个期限。
  - Enter it in a shared calendar with advance reminders. | 录入共享日程，并设置提前提醒。
  further:
  - Have a second person check the date. | 请另一个人复核日期。
  - File early and keep proof of filing. | 提前提交，并保留提交凭证。
  misconceptions:
    1: Courts will always excuse a deadline missed by only a day. | 只晚一天的话，法院总会通融。
  answer: I calculate each deadline from the rule and its triggering date, as soon as the document arrives. I enter it in a shared calendar with advance reminders. I have a second person check the date. I file early and keep proof of filing, in case something is rejected. | 收到文书当天，我就根据法律规定和起算日计算每个期限。录入共享日程，并设置提前提醒。再请另一个人复核日期。材料提前提交，并保留提交凭证，万一被退回还来得及。
  follow_ups:
    3: What catches a mistake in your own counting? | 你自己算错了，靠什么发现？
    4: The court says that it never received it. What do you have? | 法院说没收到，你拿什么证明？
- id: law-confidentiality
  level: junior
  text: A client's relative phones to ask how the case is going. What do you tell them? | 当事人的亲属打电话来问案子的进展，你怎么答复？
  scope: It is a civil matter for a competent adult, and the relative pays the fees. | 是民事案件，当事人是有完全行为能力的成年人，律师费由这位亲属支付。
  hints:
  - Ask yourself who the client is. | 先想清楚谁才是你的当事人。
  - Does paying buy any right to know? What would change your answer? | 付了钱就有权知道吗？什么情况下你的答复会不同？
  essential:
  - Disclose nothing about the matter without the client's consent. | 未经当事人同意，不透露任何案情。
  - Paying the fees does not entitle someone to confidential information. | 支付律师费并不意味着有权知悉保密信息。
  further:
  - Tell the client about the call and record any consent that they give. | 把来电告知当事人，如获授权要留下记录。
  misconceptions:
    1: Confidentiality does not apply to close family. | 对近亲属不需要保密。
  answer: I am polite, but I disclose nothing about the matter without the client's consent. Paying the fees does not entitle someone to confidential information, since my duty is to the client. I tell the client about the call and record any consent that they give, including what may be shared. | 我会很客气，但未经当事人同意，不透露任何案情。支付律师费并不意味着有权知悉保密信息，我的保密义务是对当事人的。事后把来电告知当事人，如获授权要留下记录，写明可以说哪些。
  follow_ups:
    2: They point out that it is their money. Does that change it? | 对方强调钱是他出的，这有影响吗？
    3: What do you do after hanging up? | 挂了电话以后你做什么？
- id: law-conflict-check
  level: mid
  text: How do you check for a conflict of interest before taking on a client? | 接一个新客户之前，你怎么做利益冲突审查？
  scope: It is a firm with many lawyers. I want the principle, not local rule numbers. | 是一家人数不少的律所，讲原则就行，不用背条文。
  hints:
  - It is not only about your own files. | 不只是查你自己办的案子。
  - Which names do you need, what do you compare them with, and what if one matches? | 需要哪些名字？和什么比对？比对上了怎么办？
  essential:
  - Search all the parties against the firm's current and former clients. | 把各方当事人与全所现有及以往的客户逐一比对。
  - Decline if there is a conflict, unless the rules allow informed consent and it is given. | 存在冲突就不能接，除非规则允许豁免且已取得知情同意。
  further:
  - Do the check before receiving confidential details. | 要在接触保密信息之前完成审查。
  misconceptions:
    1: There is no conflict as long as a different colleague acts for the other side. | 只要对方由所里另一位律师代理，就不存在冲突。
  answer: I do the check before receiving confidential details, taking only names and the type of matter. I search all the parties, including related companies, against the firm's current and former clients. If there is a conflict I decline, unless the rules allow informed consent and it is given in writing. | 我会在接触保密信息之前完成审查，先只问名称和事项类型。把各方当事人连同关联方，与全所现有及以往的客户逐一比对。存在冲突就不能接，除非规则允许豁免且已取得书面的知情同意。
  follow_ups:
    2: The opponent turns out to be a client of the firm. What then? | 发现对方当事人是所里的客户，怎么办？
    3: The caller wants to tell you the whole story first. Do you let them? | 对方想先把案情全讲给你听，你让他讲吗？
- id: law-assess-case
  level: mid
  text: A client asks whether they should sue. How do you assess the case? | 客户问你这个官司该不该打，你怎么评估？
  scope: It is a civil claim for money, at a first consultation. | 是一起金钱给付的民事纠纷，第一次咨询。
  hints:
  - Being right is not the same as being paid. | 有理不等于拿得到钱。
  - Can it be proved, is it in time, and what is left after winning? | 证明得了吗？还来得及吗？赢了以后能剩下什么？
  essential:
  - Test whether the evidence proves each element of the claim. | 审查证据能否证明请求权的各项构成要件。
  - Check the limitation period and likely defences. | 核查诉讼时效和对方可能的抗辩。
  further:
  - Weigh the cost against what can actually be recovered. | 权衡诉讼成本和实际能执行到的金额。
  - Explain the risks and settlement options without promising a result. | 说明风险与和解方案，不承诺结果。
  misconceptions:
    3: Winning a judgment guarantees getting the money. | 只要胜诉就一定能拿到钱。
  answer: I test whether the evidence proves each element of the claim. I check the limitation period and the likely defences. Then I weigh the cost against what can actually be recovered from this defendant. I explain the risks and settlement options without promising a result, and the client decides. | 我先审查证据能否证明请求权的各项构成要件。再核查诉讼时效和对方可能的抗辩。然后权衡诉讼成本和实际能执行到的金额。最后说明风险与和解方案，不承诺结果，由客户决定。
  follow_ups:
    2: It all happened several years ago. What do you check? | 事情发生在好几年前，你要查什么？
    3: The case is strong but the defendant has no assets. What do you advise? | 胜算很大，但对方没有财产，你怎么建议？
- id: law-false-evidence
  level: mid
  text: Your client wants you to submit a document that you know is forged. What do you do? | 当事人要你提交一份你明知是伪造的证据，你怎么办？
  scope: It is a civil case, and nothing has been filed yet. | 是民事案件，材料还没有提交。
  hints:
  - You owe duties to more than the client. | 你不只对当事人负有义务。
  - What do you say to them first, and what if they insist? | 你先对当事人说什么？对方坚持怎么办？
  essential:
  - Refuse, because a lawyer must not mislead the court. | 必须拒绝，因为律师不得欺骗法庭。
  - Warn the client of the legal consequences. | 向当事人讲明法律后果。
  further:
  - Withdraw under the professional rules if the client insists. | 当事人坚持的话，按执业规则终止代理。
  misconceptions:
    1: A lawyer bears no responsibility for evidence that the client supplies. | 证据是当事人给的，律师明知是假的也没有责任。
  answer: I refuse, because a lawyer must not mislead the court, whatever the instructions. I warn the client of the legal consequences, which can be criminal, and look for honest ways to prove the point. If the client insists, I withdraw under the professional rules and keep a note of my advice. | 我必须拒绝，因为律师不得欺骗法庭。我会向当事人讲明法律后果，包括可能的刑事责任，并寻找合法的举证途径。当事人坚持的话，就按执业规则终止代理，并保留谈话记录。
  follow_ups:
    2: How do you try to change their mind? | 你怎么劝当事人打消这个念头？
    3: They say that it goes in regardless. What then? | 当事人说无论如何都要交，怎么办？
- id: law-own-error
  level: senior
  text: You discover that your team missed a deadline and may have harmed a client's case. What do you do? | 你发现团队错过了一个期限，可能损害了客户的权益，怎么处理？
  scope: You supervise the matter, and the client does not know yet. | 你是主办律师，客户还不知道。
  hints:
  - Your interests and the client's may now differ. | 这时你和客户的利益可能不一致了。
  - Can anything be saved, who must be told, and are you still the right adviser? | 还能补救吗？必须告诉谁？你还适合继续提供意见吗？
  essential:
  - Check at once whether any remedy or extension is available. | 立即核查是否还有补救或申请顺延的途径。
  - Tell the client promptly and honestly. | 及时、如实地告知客户。
  further:
  - Notify the firm's management and its insurer. | 报告律所负责人，并通知执业责任保险人。
  - Suggest that the client take independent advice. | 建议客户另行征询独立的法律意见。
  misconceptions:
    2: It is acceptable to hide the error while hoping that it won't matter. | 可以先瞒着客户，说不定最后没影响。
  answer: I check at once whether any remedy or extension is available. I notify the firm's management and its insurer. I tell the client promptly and honestly what happened and what it means. Because our interests may now conflict, I suggest that they take independent advice. Afterwards I fix the process that failed. | 我会立即核查是否还有补救或申请顺延的途径。报告律所负责人，并通知执业责任保险人。及时、如实地告知客户发生了什么、有何影响。由于可能存在利益冲突，建议客户另行征询独立的法律意见。事后再堵上流程漏洞。
  follow_ups:
    3: Who needs to know on your own side? | 你自己这一方，需要让谁知道？
    4: The client asks whether they can claim against you. What do you say? | 客户问能不能向你们索赔，你怎么回答？
