provenance: model-written
name: Contracts and disputes | 合同与争议
areas: [law]
terms: [contract law, contract drafting, contract review, commercial contracts, corporate law, legal due diligence, dispute resolution, indemnities, 合同审查, 合同起草, 民商法, 公司法, 法律风险, 争议解决, 法律尽职调查]
questions:
- id: law-contract-formation
  level: junior
  text: What makes an agreement a legally binding contract? | 一份协议要具备什么条件，才是有法律约束力的合同？
  scope: Give the general principles. You can mention what your own system adds. | 讲一般原理，也可以补充你所在法域的特别要求。
  hints:
  - Think about how it is made, by whom and about what. | 从怎么订立、由谁订立、约定什么来想。
  - Why might a deal fail if made with a child, or to do something forbidden? | 为什么和小孩订的、或者内容被禁止的约定可能无效？
  essential:
  - The parties agree on the terms through offer and acceptance. | 双方通过要约和承诺就条款达成合意。
  - The parties must have legal capacity. | 当事人要有相应的民事行为能力。
  further:
  - Consent must be genuine and the purpose lawful. | 意思表示要真实，内容要合法。
  misconceptions:
    1: An oral agreement can never be a binding contract. | 口头协议一律没有法律效力。
  answer: The parties agree on the terms through offer and acceptance, meaning to be bound. They must have legal capacity. Their consent must be genuine and the purpose lawful. Common law systems also require consideration. Many contracts need no writing, though some kinds do, and writing makes proof easier. | 首先，双方通过要约和承诺就条款达成合意。其次，当事人要有相应的民事行为能力。再者，意思表示要真实，内容要合法。很多合同口头订立也有效，但有些类型要求书面形式，书面也更便于举证。
  follow_ups:
    2: Does it matter who is making the promise? | 作出承诺的人是谁，有没有关系？
    3: Both signed, but one was threatened. Does it stand? | 双方都签了字，但一方是被胁迫的，效力如何？
- id: law-burden-of-proof
  level: junior
  text: What does the burden of proof mean in a civil case? | 民事案件里的举证责任是什么意思？
  scope: The general rule is enough, in whichever system you know. | 按你熟悉的法域讲一般规则就行。
  hints:
  - Think about a fact that nobody can establish. | 想想一个谁也证明不了的事实。
  - Who has to bring the evidence, and how convincing must it be beside a criminal trial? | 证据该由谁拿？和刑事案件比，要证明到什么程度？
  essential:
  - The party who asserts a fact generally has to prove it. | 原则上谁主张，谁举证。
  - If the fact stays unproved, that party loses on the point. | 事实无法证明时，由该方承担不利后果。
  further:
  - The civil standard of proof is generally lower than the criminal one. | 民事案件的证明标准一般低于刑事案件。
  misconceptions:
    1: The defendant never has to prove anything in a civil case. | 民事案件中被告永远不需要举证。
  answer: The party who asserts a fact generally has to prove it, so a defendant proves its own defence, such as repayment. If the fact stays unproved, that party loses on the point. The civil standard of proof is generally lower than the criminal one. In some cases the law reverses the burden. | 原则上谁主张，谁举证，比如被告说已经还款，就由被告证明。事实无法证明时，由该方承担不利后果。民事案件的证明标准一般低于刑事案件。某些案件法律还规定了举证责任倒置。
  follow_ups:
    2: The judge cannot tell who is right. What happens? | 法官判断不了谁说的是真的，会怎么判？
    3: How can someone be acquitted yet lose a lawsuit on the same facts? | 同一件事，为什么刑事上无罪，民事上却可能败诉？
- id: law-limited-liability
  level: junior
  text: What does limited liability mean for a company's shareholders? | 对公司股东来说，有限责任是什么意思？
  scope: Take an ordinary limited company that cannot pay its debts. | 以一家还不起债的普通有限公司为例。
  hints:
  - Ask whose debts they are. | 先想想这些债是谁的债。
  - How much can an owner lose, and is that protection ever taken away? | 股东最多会损失多少？这种保护会不会被取消？
  essential:
  - A company is a separate legal person, responsible for its own debts. | 公司是独立的法人，以自己的财产承担债务。
  - Shareholders generally risk only the capital that they agreed to contribute. | 股东一般只以认缴的出资为限承担责任。
  further:
  - Shareholders who abuse the company form can be made personally liable. | 股东滥用公司独立地位的，可能要承担个人责任。
  misconceptions:
    3: Shareholders can never be liable for a company's debts. | 股东在任何情况下都不用对公司债务负责。
  answer: A company is a separate legal person, responsible for its own debts. So shareholders generally risk only the capital that they agreed to contribute. There are exceptions. Shareholders who abuse the company form, for example to cheat creditors, can be made personally liable, as can those who give guarantees. | 公司是独立的法人，以自己的财产承担债务。所以股东一般只以认缴的出资为限承担责任。但也有例外，股东滥用公司独立地位的，比如转移财产逃避债务，可能要承担个人责任。
  follow_ups:
    1: Whom does an unpaid supplier sue, and why? | 被拖欠货款的供应商该告谁？为什么？
    3: The owner emptied the company to dodge creditors. Is he still protected? | 老板为了躲债把公司掏空了，他还受保护吗？
- id: law-review-contract
  level: mid
  text: How do you review a commercial contract for a client? | 客户给你一份商务合同，你怎么审？
  scope: It is a supply agreement drafted by the other side. | 是对方起草的供货合同。
  hints:
  - You need something besides the document. | 光有合同文本是不够的。
  - Read it once for when things go well, and again for when they go wrong. | 先按一切顺利读一遍，再按出了问题读一遍。
  essential:
  - Understand the deal and the client's goals first. | 先了解交易背景和客户的目的。
  - Check that obligations, payment and acceptance terms are clear. | 审查双方义务、付款和验收条款是否明确。
  - Examine liability, termination and dispute resolution clauses. | 重点审查违约责任、解除和争议解决条款。
  further:
  - Rank the risks and propose alternative wording. | 把风险分出轻重，并给出修改文本。
  misconceptions:
    3: Standard clauses at the end need no reading. | 合同末尾的通用条款不用看。
  answer: I understand the deal and the client's goals first, and confirm who the parties are. I check that the obligations, payment and acceptance terms are clear. Then I examine the liability, termination and dispute resolution clauses. Finally I rank the risks and propose alternative wording, so that the client knows what to fight for. | 我先了解交易背景和客户的目的，核实签约主体。再审查双方义务、付款和验收条款是否明确。然后重点审查违约责任、解除和争议解决条款。最后把风险分出轻重，并给出修改文本。
  follow_ups:
    1: What do you ask the client before you read it? | 看合同之前，你先问客户什么？
    4: You have found thirty issues. What does the client receive? | 你发现了三十个问题，怎么反馈给客户？
- id: law-breach-remedies
  level: mid
  text: The other side has broken a contract. What remedies might your client have? | 对方违约了，你的客户可以主张哪些救济？
  scope: A supplier has failed to deliver. Keep to general principles. | 是供应商不交货，讲一般原理就行。
  hints:
  - The client might want money, the goods or a way out. | 客户要的可能是钱、是货，也可能是脱身。
  - Does every breach let you walk away? Can the client just let losses mount? | 任何违约都能解约吗？客户能放任损失扩大吗？
  essential:
  - The client can claim damages for foreseeable loss caused by the breach. | 可以就违约造成的可预见损失请求赔偿。
  - A sufficiently serious breach allows termination. | 构成根本违约的，可以解除合同。
  further:
  - A court can sometimes order the contract to be performed. | 符合条件时可以请求法院判令继续履行。
  - The client must take reasonable steps to limit the loss. | 客户应当采取合理措施防止损失扩大。
  misconceptions:
    2: Any breach, however small, lets you terminate. | 不管违约多轻微，都可以解除合同。
  answer: I read the contract's own remedies first. The client can claim damages for foreseeable loss caused by the breach. A sufficiently serious breach allows termination. A court can sometimes order the contract to be performed. Meanwhile the client must take reasonable steps to limit the loss, such as buying elsewhere. | 我先看合同本身的约定。客户可以就违约造成的可预见损失请求赔偿。构成根本违约的，可以解除合同。符合条件时也可以请求法院判令继续履行。同时客户应当采取合理措施防止损失扩大，比如另行采购。
  follow_ups:
    3: The goods are unique and money will not do. What then? | 这批货无可替代，赔钱解决不了，怎么办？
    4: The client plans to leave the factory idle and bill the supplier. Any problem? | 客户打算一直停产，损失全算给对方，有问题吗？
- id: law-arbitration
  level: mid
  text: When would you advise arbitration rather than going to court? | 什么情况下你会建议约定仲裁，而不是诉讼？
  scope: You are drafting the disputes clause of a commercial contract. | 你正在起草一份商务合同的争议解决条款。
  hints:
  - Think about what the client gains and gives up. | 想想客户得到什么、放弃什么。
  - Suppose that secrets are involved, or the assets are abroad. And what if you lose? | 假如涉及商业秘密，或者对方财产在国外呢？万一输了呢？
  essential:
  - Arbitration is private and lets the parties choose expert arbitrators. | 仲裁不公开，当事人还可以选择专业的仲裁员。
  - Awards are usually easier to enforce abroad than judgments. | 仲裁裁决通常比法院判决更容易在境外执行。
  further:
  - An award is final, with very limited grounds for challenge. | 仲裁一裁终局，可以撤销的理由非常有限。
  misconceptions:
    3: Whoever loses an arbitration can appeal for a full rehearing. | 仲裁输了可以上诉，要求全面重审。
  answer: I suggest it for sensitive, technical or cross-border deals. Arbitration is private and lets the parties choose expert arbitrators. Awards are usually easier to enforce abroad than judgments, under the New York Convention. But an award is final, with very limited grounds for challenge, and it is not always cheaper. | 涉密、专业性强或者跨境的交易，我会建议仲裁。仲裁不公开，当事人还可以选择专业的仲裁员。依据《纽约公约》，仲裁裁决通常比法院判决更容易在境外执行。但仲裁一裁终局，可以撤销的理由非常有限，费用也未必低。
  follow_ups:
    2: The other party's assets are all overseas. Does that matter? | 对方的财产都在境外，这有影响吗？
    3: What if the tribunal gets it wrong? | 如果仲裁庭裁错了呢？
- id: law-due-diligence
  level: senior
  text: How do you run legal due diligence on a company that your client wants to buy? | 客户要收购一家公司，你怎么组织法律尽职调查？
  scope: It is a purchase of shares in a private company, and time is short. | 是非上市公司的股权收购，时间很紧。
  hints:
  - A list of documents is not the product. | 罗列文件不是目的。
  - What could destroy the value being bought, whose word do you take, and what changes in the deal? | 什么会毁掉收购的价值？能只听对方的吗？交易文件要因此改什么？
  essential:
  - Focus on ownership, key contracts, licences, debts and disputes. | 重点核查股权权属、重大合同、资质、债务和诉讼。
  - Turn the findings into price changes, closing conditions or indemnities. | 把发现的问题落实为调价、交割条件或赔偿条款。
  further:
  - Verify the seller's information against independent records. | 通过独立渠道的记录核实卖方提供的信息。
  misconceptions:
    3: The seller's warranties make investigation unnecessary. | 有卖方的陈述与保证，就不必再调查。
  answer: I agree with the client what matters to the deal. We focus on ownership, key contracts, licences, debts and disputes. We verify the seller's information against independent records, such as registries and court files. Then I turn the findings into price changes, closing conditions or indemnities, raising deal breakers at once. | 我先和客户确定交易关注点。重点核查股权权属、重大合同、资质、债务和诉讼。通过登记机关、法院等独立渠道的记录核实卖方提供的信息。最后把发现的问题落实为调价、交割条件或赔偿条款，重大障碍随时通报。
  follow_ups:
    2: You find a large pending claim. What do you do with that? | 查到一起大额未决诉讼，你怎么用这个发现？
    3: The seller says that there are no disputes. Is that enough? | 卖方说没有任何纠纷，这就够了吗？
