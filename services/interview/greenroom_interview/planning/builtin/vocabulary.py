"""The words by which claims are weighed, in English and Chinese."""

from greenroom_common.text.careers import any_of

CHANGE = any_of(
    r"(?:improv|increas|reduc|decreas|sav|rais|doubl|tripl|halv|accelerat|eliminat|achiev|optimi[sz])(?:e|ed|es|ing)"
    r"|(?:boost|lower|shorten|exceed|result)(?:ed|ing)|cut(?:ting)?|grew|growing|reduction|growth|savings",
    "提升|提高|增长|增加|降低|减少|缩短|节省|节约|下降|降至|降到|升至|优化|改善|涨|达到|达成|超额|高出|增至",
)
HONOUR = any_of(r"won|awarded|received|named|recogni[sz]ed|promoted", "^(?:曾|多次)?(?:荣?获|被评)", at_start=True)
LEADING = any_of(
    r"mentor(?:ed|ing)?|coach(?:ed|ing)?|supervis(?:e|ed|ing)|precept(?:ed|or)|hired"
    r"|(?:led|lead|manag(?:e|ed|ing)|train(?:ed|ing)?)(?: \w+){0,3} (?:team|staff|people|\w+eers|nurses|hires|interns)",
    "带领|带教|带队|指导.{0,6}(?:新|实习|成员)|培养|团队.{0,2}(?:管理|搭建)|管理.{0,6}团队",
)
MAKING = any_of(
    r"built|build|design(?:ed)?|develop(?:ed)?|creat(?:e|ed)|implement(?:ed)?|launch(?:ed)?|introduced|established"
    r"|integrated|migrat(?:ed|ion)|redesign(?:ed)?|automated|shipped|set up|wrote|rewrote|architected|founded"
    r"|organi[sz]ed",
    "设计|实现|搭建|构建|开发|建立|策划|重构|引入|集成|创建|改造|迁移|制定|选型|组织|举办",
)
STOCK_PHRASE = any_of(
    r"team player|hard[- ]working|self[- ]motivated|results[- ](?:driven|oriented)|detail[- ]oriented|go[- ]getter"
    r"|proven (?:track record|expertise)|passionate about|fast learner|quick learner|cutting[- ]edge|outside the box"
    r"|highly (?:skilled|motivated)|excellent communication|demonstrating (?:expertise|commitment)|showcasing",
    "吃苦耐劳|性格开朗|个性开朗|认真负责|责任心强|高度的责任心|学习能力强|团队精神|团队荣誉感|勤奋务实|积极主动|抗压能力强|容易相处",
)
# Left out when a resume is compared with an advert.
FILLER = any_of(
    r"a|an|and|or|the|of|to|in|on|for|with|at|as|by|from|is|are|be|you|your|our|we|will|have|has|that|this|such|other"
    r"|years?|strong|good|excellent|solid|plus|least|including|using|work\w*|must|preferred|proven|hands|across",
    "[的和与及或等有并对在者]|以上|优先|良好|较强|丰富|相关|工作|进行|年",
)
