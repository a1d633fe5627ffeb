provenance: model-written
name: Records and running an office | 档案与办公室管理
areas: [office-administration]
terms: [filing, data entry, office supplies, clerical, office management, records management, expense reports, 档案管理, 办公用品, 行政事务, 文件归档, 固定资产管理, 印章管理]
questions:
- id: admin-filing
  level: junior
  text: How do you organise files so that anyone can find them? | 文件怎么归档，才能让谁都找得到？
  scope: It is a team's shared drive and some paper records. | 包括部门的共享盘和一部分纸质档案。
  hints:
  - Imagine that you are on holiday. | 想象一下你休假去了。
  - There are three files called final. And should everyone see everything, for ever? | 有三个文件都叫“最终版”。另外，所有文件都该让所有人一直看得到吗？
  essential:
  - Use one agreed folder structure and naming rule. | 使用统一的分类结构和命名规则。
  - Keep a single current version and archive the old ones. | 只保留一个现行版本，旧版本另行存档。
  further:
  - Restrict sensitive files and follow the retention rules. | 敏感文件限制权限，并按保管期限处理。
  misconceptions:
    2: It is safest for everyone to keep their own copy. | 每个人各存一份最保险。
  answer: I use one agreed folder structure and naming rule, with the date and subject in each name, and the same for paper. I keep a single current version and archive the old ones. I restrict sensitive files and follow the retention rules. A one-page guide tells others how it works. | 我会使用统一的分类结构和命名规则，文件名带上日期和主题，纸质档案也一样。只保留一个现行版本，旧版本另行存档。敏感文件限制权限，并按保管期限处理。再写一页说明给大家。
  follow_ups:
    2: How does someone know which copy is the right one? | 别人怎么知道哪一份才是对的？
    3: What about personnel records? | 人事档案这类文件呢？
- id: admin-data-entry
  level: junior
  text: How do you keep errors out when entering a lot of data? | 要录入大量数据，你怎么保证不出错？
  scope: Say it is five hundred paper forms going into a spreadsheet. | 比如把五百张纸质表格录入电子表格。
  hints:
  - Everyone makes slips, so plan for them. | 谁都会手误，所以要有防范。
  - What can the spreadsheet catch for you, and how do you prove the result at the end? | 表格软件能替你拦住什么？最后怎么证明录对了？
  essential:
  - Use fixed formats and validation rules to block bad entries. | 用统一格式和数据验证拦住错误输入。
  - Check counts, totals and a sample against the originals. | 对照原件核对条数、合计数，并抽样检查。
  further:
  - Query unclear entries instead of guessing. | 看不清的内容要去核实，不靠猜。
  misconceptions:
    2: If the spreadsheet shows no error, the data must be right. | 表格没报错，数据就一定是对的。
  answer: I use fixed formats and validation rules to block bad entries, such as drop-down lists. I work in batches, and query unclear entries instead of guessing. At the end I check counts, totals and a sample against the originals, and look for duplicates and blanks. | 我会用统一格式和数据验证拦住错误输入，比如下拉选项。分批录入，看不清的内容去核实，不靠猜。录完对照原件核对条数、合计数，并抽样检查，再查一遍重复和空白。
  follow_ups:
    2: You have finished. How do you know that none was skipped? | 录完了，你怎么知道没有漏掉哪一张？
    3: You cannot read someone's handwriting. What do you enter? | 有一处字迹认不出来，你怎么录？
- id: admin-supplies
  level: junior
  text: How do you manage office supplies without running out or overspending? | 办公用品怎么管，才能既不断货又不浪费？
  scope: It is an office of about fifty people with a modest budget. | 办公室大约五十人，预算不多。
  hints:
  - You need to know something before you order. | 下单之前，你得先掌握一些情况。
  - What tells you that it is time to buy, and how do you justify what you paid? | 靠什么提醒你该买了？花的钱怎么说得清？
  essential:
  - Keep a record of stock and what is used. | 建立台账，记录库存和领用情况。
  - Reorder at a set minimum level. | 设定最低库存，到了就补货。
  further:
  - Compare suppliers and get approval before buying. | 采购前比价，并按流程审批。
  misconceptions:
    2: Buying in the largest quantity always saves money. | 一次买得越多，一定越省钱。
  answer: I keep a record of stock and what is used, and count it monthly. I reorder at a set minimum level, grouping items into one order. I compare suppliers and get approval before buying, then check the delivery against the invoice. If use jumps, I ask why. | 我会建立台账，记录库存和领用情况，每月盘点。常用品设定最低库存，到了就补货，尽量合并下单。采购前比价，并按流程审批，到货对单验收。用量突然变大就问问原因。
  follow_ups:
    2: How do you avoid discovering that the last toner has gone? | 怎么避免要用时才发现硒鼓没了？
    3: How would you show that the money was well spent? | 你怎么证明这钱花得合理？
- id: admin-payment-request
  level: mid
  text: A message from your boss tells you to make an urgent, secret payment. What do you do? | 你收到老板发来的消息，让你马上悄悄转一笔款，你怎么办？
  scope: It is to a new account, and it says that the boss cannot take calls. | 收款账户是新的，消息里还说老板不方便接电话。
  hints:
  - Notice how the message makes you feel. | 留意一下这条消息给你的感觉。
  - How do you know who wrote it, and which way of checking could not be faked? | 你怎么知道是谁发的？哪种核实方式没法被冒充？
  essential:
  - Urgency, secrecy and a new account are signs of fraud. | 催得急、要保密、新账户，都是诈骗的信号。
  - Verify it in person or on a number that you already know. | 当面或用原有的号码向本人核实。
  further:
  - Follow the normal approval process and report the message. | 坚持正常的审批流程，并上报这条消息。
  misconceptions:
    2: The boss's name and photo prove who sent it. | 名字和头像都对，就肯定是老板本人。
  answer: I do not pay. Urgency, secrecy and a new account are signs of fraud. I verify it in person or on a number that I already know, never by replying. I follow the normal approval process whoever is asking, and report the message to finance and IT. | 我不会转。催得急、要保密、新账户，都是诈骗的信号。我会当面或用原有的号码向本人核实，不在原对话里确认。不管是谁要求，都坚持正常的审批流程，并向财务和信息部门上报这条消息。
  follow_ups:
    2: You reply and it says yes, it's really me. Is that enough? | 你回消息问了，对方说“就是我”，这够吗？
    3: It turns out to be fake. Do you just delete it? | 确认是假的以后，删掉就行了吗？
- id: admin-misdirected-email
  level: mid
  text: You have just emailed a confidential file to the wrong person. What do you do? | 你刚把一份保密文件发错了人，怎么办？
  scope: It holds staff details and went outside the company. | 文件里有员工的个人信息，而且发到了公司外部。
  hints:
  - Minutes matter more than embarrassment. | 时间比面子重要。
  - What might still limit the damage, and who has to judge the consequences? | 还有什么办法能减少损失？后果该由谁来评估？
  essential:
  - Report it at once to your manager or whoever handles data protection. | 立即向领导或负责信息安全的人报告。
  - Try to recall it or revoke access, and ask the recipient to delete it. | 尝试撤回或取消访问权限，并请对方删除。
  further:
  - Record what was sent, to whom and when. | 记录发了什么、发给了谁、何时发的。
  misconceptions:
    1: If you pressed recall, nobody needs to be told. | 点了撤回，就不用告诉任何人。
  answer: I try to recall it or revoke access, and ask the recipient to delete it. I report it at once to my manager or whoever handles data protection, since people may have to be notified. I record what was sent, to whom and when. Afterwards I switch to protected links and a send delay. | 我会马上尝试撤回或取消访问权限，并请对方删除。立即向领导或负责信息安全的人报告，因为可能需要通知当事人。记录发了什么、发给了谁、何时发的。以后敏感文件改用加密链接，并设置延迟发送。
  follow_ups:
    1: The recipient says that it is deleted. Does anyone else need to know? | 对方说已经删了，还需要让别人知道吗？
    3: What facts will you be asked for? | 事后别人会向你了解哪些情况？
- id: admin-expenses
  level: mid
  text: A senior colleague hands you an expense claim that breaks the rules. How do you handle it? | 一位资深同事交来的报销单不符合规定，你怎么处理？
  scope: A receipt is missing and the hotel is over the limit. You check claims but cannot approve exceptions. | 少一张发票，住宿也超标了。你负责初审，无权批准例外。
  hints:
  - It may be an honest slip. | 对方可能只是疏忽。
  - How do you raise it, who can allow it, and does their rank matter? | 怎么开口？谁有权批准？对方的资历有影响吗？
  essential:
  - Explain privately which rule is not met and what is needed. | 私下说明哪里不符合规定、需要补什么。
  - Apply the same rules whatever the person's rank. | 不论职级高低，都执行同一标准。
  further:
  - Send any exception to the authorised approver in writing. | 需要例外处理的，书面报有权限的人审批。
  misconceptions:
    2: Senior people's claims can be passed without checking. | 资历深的人报销，可以不用审。
  answer: I explain privately which rule is not met and what is needed, and help them get a duplicate receipt. I apply the same rules whatever the person's rank. If there was a good reason, I send the exception to the authorised approver in writing. I never alter the claim to make it fit. | 我会私下说明哪里不符合规定、需要补什么，并帮他想办法补开发票。不论职级高低，都执行同一标准。确有原因、需要例外处理的，书面报有权限的人审批。我不会帮着改单据凑数。
  follow_ups:
    2: They remind you how senior they are. What then? | 对方摆资历让你通融，怎么办？
    3: Every cheaper hotel really was full. Is there a way? | 当时便宜的酒店确实都满了，有办法吗？
- id: admin-office-move
  level: senior
  text: You are put in charge of moving the whole office. How do you keep the business running? | 公司要整体搬迁，由你负责，你怎么保证业务不中断？
  scope: There are a hundred staff and three months to go. | 一百名员工，还有三个月。
  hints:
  - Start from the first morning in the new place. | 从搬进去的第一个早晨往回想。
  - What takes longest to arrange, what must not go missing, and who needs to hear? | 什么事办起来周期最长？什么东西绝不能丢？要通知哪些人？
  essential:
  - Plan backwards from the date, with a budget and an owner for each task. | 从搬迁日倒排计划，定好预算和每项任务的负责人。
  - Have the network and phones installed and tested before the move. | 搬迁之前把网络和电话装好并测试。
  further:
  - Label and track equipment and confidential files. | 对设备和保密档案贴标登记，全程跟踪。
  - Tell staff, customers and suppliers in good time. | 提前通知员工、客户和供应商。
  misconceptions:
    2: The internet connection can be ordered on moving day. | 网络等搬家当天再申请也来得及。
  answer: I plan backwards from the date, with a budget and an owner for each task. I have the network and phones installed and tested before the move, which we do over a weekend. We label and track equipment and confidential files. I tell staff, customers and suppliers in good time, and keep remote working as a fallback. | 我会从搬迁日倒排计划，定好预算和每项任务的负责人。搬迁之前把网络和电话装好并测试，搬家放在周末。对设备和保密档案贴标登记，全程跟踪。提前通知员工、客户和供应商，并把远程办公作为备用方案。
  follow_ups:
    2: What would stop everyone from working on Monday morning? | 什么问题会让大家周一早上没法开工？
    3: How do you know that nothing was lost on the way? | 你怎么确认路上没丢东西？
