provenance: model-written
name: Electrical safety and protection | 电气安全与保护
areas: [electrical]
terms: [lockout, tagout, grounding, earthing, rcd, gfci, circuit breakers, switchgear, electrical code, arc flash, 接地, 漏电保护, 断路器, 配电柜, 配电箱, 验电, 用电安全]
questions:
- id: electrical-safe-isolation
  level: junior
  text: How do you make sure that a circuit is dead before you work on it? | 动手之前，你怎么确保线路确实没电？
  scope: It is a low-voltage circuit in a building where others are working. | 是低压线路，现场还有其他人在干活。
  hints:
  - Switching off is only the first step. | 拉闸只是第一步。
  - Someone could switch it back on, and your instrument could be lying. What covers each? | 可能有人合闸，仪表也可能是坏的，分别怎么防？
  essential:
  - Isolate every supply, lock it off and tag it. | 断开所有电源，上锁并挂牌。
  - Test all conductors for voltage at the point of work. | 在作业点对所有导线逐一验电。
  further:
  - Prove the tester on a known live source before and after. | 验电前后都要在已知带电处确认验电器完好。
  misconceptions:
    2: If the light goes out, the circuit is safe to touch. | 灯灭了就说明线路没电，可以直接碰。
  answer: I identify the circuit, isolate every supply, lock it off and tag it, keeping the key myself. Then I test all conductors for voltage at the point of work. I prove the tester on a known live source before and after, because a broken tester also reads zero. | 我先确认回路，断开所有电源，上锁并挂牌，钥匙自己保管。然后在作业点对所有导线逐一验电。验电前后都要在已知带电处确认验电器完好，因为坏了的验电器也显示没电。
  follow_ups:
    1: What stops a colleague from restoring the power? | 怎么防止同事把电送上？
    3: Your tester reads zero. Why do you believe it? | 验电器显示没电，你凭什么相信它？
- id: electrical-earthing
  level: junior
  text: Why do we earth, or ground, the metal case of equipment? | 设备的金属外壳为什么要接地？
  scope: I mean the protective conductor in an ordinary low-voltage installation. | 指普通低压系统里的保护线。
  hints:
  - It does nothing until something goes wrong. | 不出故障的时候它不起作用。
  - A live wire comes loose and touches the case. Compare what happens with and without it. | 火线脱落碰到外壳，比较一下有它和没它的区别。
  essential:
  - It gives fault current a low-resistance path back to the source. | 接地为故障电流提供一条回到电源的低阻通路。
  - The fault current makes the protective device disconnect the supply. | 故障电流会使保护装置动作，切断电源。
  further:
  - Without it, the case can stay live and shock someone. | 不接地的话，外壳可能一直带电，使人触电。
  misconceptions:
    3: If equipment runs normally, it does not need an earth. | 设备能正常运转，就不需要接地。
  answer: If a live wire touches the case, the earth gives the fault current a low-resistance path back to the source. That fault current makes the protective device disconnect the supply quickly. Without it, the case can stay live and shock someone, while the equipment appears to work normally. | 火线碰壳时，接地为故障电流提供一条回到电源的低阻通路。故障电流会使保护装置动作，迅速切断电源。不接地的话，设备看着正常，外壳却可能一直带电，使人触电。
  follow_ups:
    2: What should happen at the panel during that fault? | 发生这种故障时，配电箱那边应该有什么反应？
    3: What is the danger if that conductor is broken? | 这根线断了会有什么危险？
- id: electrical-rcd-breaker
  level: junior
  text: How does a residual current device, or GFCI, differ from an ordinary circuit breaker? | 漏电保护器和普通空气开关有什么区别？
  scope: Take the separate devices, not a combined one. | 指两种单独的器件，不说二合一的。
  hints:
  - Ask what each one is watching. | 想想它们各自在监测什么。
  - A current far too small to warm a cable can kill. Which device notices, and how? | 远不足以让电线发热的电流就能致命，哪个能发现？怎么发现？
  essential:
  - An ordinary breaker protects wiring from overloads and short circuits. | 普通空气开关在过载和短路时保护线路。
  - A residual current device trips when the outgoing and returning currents differ. | 漏电保护器在流出和流回的电流不相等时跳闸。
  further:
  - It reacts to a few tens of milliamps or less, to protect people from shock. | 它在几十毫安甚至更小的漏电下就动作，防止人身触电。
  misconceptions:
    1: An ordinary breaker trips in time to save someone touching a live wire. | 人碰到火线时，普通空气开关会及时跳闸救人。
  answer: An ordinary breaker protects the wiring from overloads and short circuits, and needs many amps to trip. A residual current device trips when the outgoing and returning currents differ, which means that some is leaking. It reacts to a few tens of milliamps or less, to protect people from shock. | 普通空气开关在过载和短路时保护线路，要很大的电流才跳。漏电保护器在流出和流回的电流不相等时跳闸，因为这说明有电漏走了。它在几十毫安甚至更小的漏电下就动作，防止人身触电。
  follow_ups:
    2: How does it know that current is escaping? | 它怎么知道有电漏出去了？
    3: How sensitive is it, and for whose sake? | 它有多灵敏？是为了保护谁？
- id: electrical-shock-rescue
  level: junior
  text: A workmate is getting a shock and cannot let go. What do you do? | 工友触电了，手松不开，你怎么办？
  scope: It is low voltage, indoors, and you are closest. | 是室内低压电，你离得最近。
  hints:
  - Avoid becoming the second casualty. | 别让自己成为第二个伤者。
  - What has to happen before you touch them, and what do you check afterwards? | 碰他之前必须先做什么？之后要检查什么？
  essential:
  - Cut the power before you touch them. | 先切断电源，再接触伤者。
  - Call emergency services and start CPR if they are unresponsive and not breathing normally. | 呼叫急救，伤者无反应且无正常呼吸时立即心肺复苏。
  further:
  - If you cannot switch off, separate them with something dry and insulating. | 无法断电时，用干燥的绝缘物使其脱离电源。
  misconceptions:
    1: Grab them and pull them off as fast as you can. | 应该马上用手把人拉开。
  answer: I cut the power before I touch them. If I cannot switch off, I separate them with something dry and insulating. I call emergency services and start CPR if they are unresponsive and not breathing normally. Even if they seem fine, they need a medical check. | 我会先切断电源，再接触伤者。无法断电时，用干燥的绝缘物使其脱离电源。马上呼叫急救，伤者无反应且无正常呼吸时立即心肺复苏。即使人看着没事，也要送医检查。
  follow_ups:
    2: They are free but lying still. What next? | 人已经脱离电源，但躺着不动，接下来呢？
    3: The switch is too far away. What then? | 开关离得太远怎么办？
- id: electrical-leakage-trips
  level: mid
  text: A residual current device, or GFCI, keeps tripping. How do you find the fault? | 漏电保护器老是跳闸，你怎么查？
  scope: It protects several outlets in a home. | 它带着家里的好几路插座。
  hints:
  - Divide the problem up. | 把范围一步步分开。
  - How do you tell an appliance from the fixed wiring, and which instrument helps? | 怎么区分是电器还是线路的问题？用什么仪表？
  essential:
  - Unplug everything and reconnect the loads one at a time. | 拔掉所有电器，再逐个接回去试。
  - Test the insulation resistance of the isolated wiring. | 断电后测量线路的绝缘电阻。
  further:
  - Look for moisture or a neutral touching earth. | 检查有没有受潮，或者零线碰地。
  misconceptions:
    1: If it keeps tripping, the cure is to bypass it. | 漏保老跳，把它短接或拆掉就解决了。
  answer: I unplug everything and reconnect the loads one at a time, to see whether an appliance causes it. If not, I test the insulation resistance of the isolated wiring, section by section. I look for moisture or a neutral touching earth. I test the device too, and never bypass it. | 我先拔掉所有电器，再逐个接回去试，看是不是某台电器漏电。如果不是，就断电后分段测量线路的绝缘电阻。重点检查有没有受潮，或者零线碰地。漏保本身也要测，但绝不短接。
  follow_ups:
    2: It trips with nothing plugged in. What do you measure? | 什么都没插也跳，你测什么？
    3: It mostly happens after rain. What do you suspect? | 多半在雨后跳，你怀疑什么？
- id: electrical-lost-neutral
  level: mid
  text: Some lights in a building are too bright while others are dim. What do you suspect? | 同一栋楼里有的灯特别亮，有的特别暗，你怀疑是什么问题？
  scope: It is a three-phase or split-phase supply, and it changes as loads switch on. | 是三相四线供电，负载一变亮度就跟着变。
  hints:
  - Think about what those circuits share. | 想想这些回路共用了什么。
  - What normally holds each circuit's voltage steady when the loads are unequal? | 各相负载不均时，平常靠什么稳住每一相的电压？
  essential:
  - The shared neutral is probably loose or broken. | 很可能是公共零线松动或断开了。
  - The lightly loaded side then gets too high a voltage. | 这时负载轻的一相电压会过高。
  further:
  - Switch off promptly, because it can destroy appliances or start a fire. | 要尽快断电，否则可能烧毁电器甚至起火。
  misconceptions:
    3: A broken neutral is harmless because the neutral carries no current. | 零线没有电流，断了也没有危险。
  answer: The shared neutral is probably loose or broken, so the voltage divides according to the loads. The lightly loaded side then gets too high a voltage, and the other too low. I switch off promptly, because it can destroy appliances or start a fire. Then I inspect the connections or call the supplier. | 很可能是公共零线松动或断开了，中性点发生偏移。这时负载轻的一相电压会过高，负载重的一相电压偏低。要尽快断电，否则可能烧毁电器甚至起火。然后检查零线接点，属于供电侧的就报修。
  follow_ups:
    2: Which circuits suffer most, and why? | 哪些回路最遭殃？为什么？
    3: Can it wait until tomorrow? | 这事能等到明天再处理吗？
- id: electrical-live-work-pressure
  level: senior
  text: A production manager wants your crew to work on a live panel to avoid downtime. How do you respond? | 生产经理为了不停产，要求你的班组带电检修配电柜，你怎么回应？
  scope: You supervise the electricians. The job is replacing a component. | 你是电工班长，这次是要更换一个元件。
  hints:
  - Start from what the default should be. | 先想想默认的做法应该是什么。
  - What could justify an exception, and what can you offer the manager instead? | 什么情况才算例外？你能给经理什么替代方案？
  essential:
  - Work dead by default, since convenience does not justify live work. | 原则上必须停电作业，图方便不是带电作业的理由。
  - Offer a planned short shutdown or an alternative supply. | 提出安排短时停电或改用备用电源。
  further:
  - Unavoidable live work needs a risk assessment, a permit, qualified people and protective gear. | 确需带电作业时，要有风险评估、工作票、合格人员和防护装备。
  misconceptions:
    1: Live work is fine whenever the electrician is experienced. | 只要是老师傅，带电干就没问题。
  answer: I say no. We work dead by default, since convenience does not justify live work, and an arc flash would stop production far longer. I offer a planned short shutdown or an alternative supply, with everything prepared beforehand. Truly unavoidable live work needs a risk assessment, a permit, qualified people and protective gear. | 我不会同意。原则上必须停电作业，图方便不是带电作业的理由，真出了电弧事故停产更久。我会提出安排短时停电或改用备用电源，事先把准备做足。确需带电作业时，要有风险评估、工作票、合格人员和防护装备。
  follow_ups:
    2: How do you help with the manager's real problem? | 经理担心的停产问题，你怎么帮他解决？
    3: Suppose it truly cannot be switched off. What must be in place? | 假如真的不能停电，必须具备哪些条件？
