"""The words by which resumes and adverts are read, in English and Chinese."""

import re

from greenroom_common.text.language import HAN


def _any_of(english: str, chinese: str, *, at_start: bool = False) -> re.Pattern[str]:
    """English alternatives match as whole words, Chinese ones anywhere."""
    start = r"^(?:(?:I|we|\w+ly) )*" if at_start else r"(?<![a-z])"
    return re.compile(rf"{start}(?:{english})(?![a-z])|{chinese}", re.IGNORECASE)


def _heading(english: str, chinese: str) -> re.Pattern[str]:
    """Matched against a folded line, which has no spaces and may give the heading in both languages."""
    qualifier = "professional|relevant|selected|key|core|technical|personal|other|additional|academic|career|my|recent"
    return re.compile(rf"(?:{qualifier})*(?:{english})(?:and[a-z]+|[{HAN}]+)?|(?:{chinese})(?:[与及和].+|[a-z]*)")


# In order: "project experience" must be tried before "experience".
HEADINGS = {
    "projects": _heading(
        "(?:side|opensource)?projects?(?:experience)?|portfolio|research(?:experience)?|opensource",
        "(?:个人|主要|开源|科研|研究)?项目(?:经[历验]|实践|介绍)?|(?:科研|研究)经[历验]|作品集?",
    ),
    "work": _heading(
        "(?:work|working|clinical|teaching|industry|leadership|internship|volunteer|military)?experiences?"
        "|(?:work|employment)(?:history)?|history|internships?|volunteer(?:ing|work)?|leadership|activities"
        "|positions(?:held)?|achievements|accomplishments",
        "(?:工作|实习|职业|从业|任职|实践|社会|校园|在校|社团|志愿|教学|临床|个人){1,2}(?:经[历验]|履历|实践|活动)",
    ),
    "education": _heading(
        "education(?:al)?(?:background|history)?|qualifications|background|training",
        "(?:教育|学习|培训)(?:背景|经历|情况)?|学历",
    ),
    "skills": _heading(
        "(?:clinical|computer)?skills?(?:summary)?|technologies|tech(?:nology)?stack|tools|competenc(?:ies|es)"
        "|(?:areasof)?expertise|strengths",
        "(?:专业|个人|职业|技术|相关|掌握)?(?:技能|能力)(?:证书|特长|清单)?|技术栈",
    ),
    "other": _heading(
        "summary|profiles?|objective|statement|about(?:me)?|contact(?:details|information)?|details|information|links"
        "|licen[sc]es?|licensure|certifi(?:cations?|cates?)|awards?|hono(?:u?)rs|publications|languages|interests"
        "|hobbies|references|affiliations|memberships|courses|patents|talks",
        "自我(?:评价|介绍|描述)|个人(?:简介|总结|评价|信息|优势|资料)|基本(?:信息|资料|情况)|求职(?:意向|目标)|联系方式"
        "|(?:荣誉|奖励|奖项|获奖|所获|资格|证书|情况|经历){1,2}|兴趣爱好|语言能力|论文发表|发表论文|其他",
    ),
}
# These divide one post; they start no section.
SUBHEADING = _heading(
    "(?:main)?(?:achievements|accomplishments|responsibilities|duties|highlights|results)",
    "(?:工作|主要|项目|岗位|个人)(?:内容|职责|业绩|成果|描述|贡献|亮点)",
)

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|spring|summer|fall|autumn|winter)[a-z]*\.?"
_DATE = rf"(?:\b{_MONTH} |\d\d?[./])?(?<![\d$€£¥,.])(?:19|20)\d\d(?:\s?[./年-]\s?\d\d?(?!\d)月?){{0,2}}年?(?![\d%+])"
DATES = re.compile(
    rf"(?:since |from )?{_DATE}(?:\s*(?:[-–—~～至]+|to)?\s*(?:{_DATE}|present|now|current|date|至?今|现在))?",
    re.IGNORECASE,
)
LINK = re.compile(r"(?<!\S)(?:https?:/+\S+|www\.\S+|[\w.-]{1,60}\.(?:com|org|io|net|cn|dev|me)/\S*)", re.IGNORECASE)
CONTACT = re.compile(r"\w@[\w-]+\.\w|(?<![\d.-])(?:\d[ ().-]{0,2}){9}\d")
PLACE = re.compile(r"(?:(?:San|Santa|New|Los|Las|Palo|Fort|St\.) )?[A-Z][a-z]+, (?:[A-Z]{2}|USA)\b|\bRemote\b")
LABEL = re.compile(r"^([^:：,，。]{1,24})[:：]\s*")
# Labels whose value is not something that the candidate did.
LISTING_LABEL = _any_of(
    r"tools?|tech\w*|stack|skills|keywords|environment|location|url|link|website|type|entity|date|gpa|score|course\w*"
    r"|roles|interests|hobbies|languages",
    "技术|工具|环境|框架|架构|地点|地址|链接|时间|周期|规模|汇报|下属|课程|部门",
)
NAMING_LABEL = _any_of(
    r"company|employer|position|title|role|project|client|dates?|period", "名称|公司|单位|职位|岗位$|职务|角色|时间"
)
SCHOOLING = _any_of(
    r"universit\w+|college|school|institute|academy|bachelor\w*|master\w*|ph\.?d|mba|[bm]\.?(?:sc?|a|eng)|diploma|degree|gpa",
    "大学|学院|学校|中学|理工|师范|本科|专科|大专|硕士|博士|学士|研究生|专业",
)
JOB_TITLE = _any_of(
    r"engineer|developer|programmer|manager|analyst|designer|consultant|specialist|intern|assistant|associate|director"
    r"|officer|coordinator|accountant|nurse|teacher|scientist|representative|technician|supervisor|chef|lead|ceo"
    r"|administrator|executive|architect|editor|writer|lawyer|attorney|pharmacist|therapist|recruiter|cashier"
    r"|driver|operator|clerk|receptionist|electrician|mechanic|buyer|planner|advis[eo]r|auditor|lecturer|researcher",
    "工程师|经理|主管|专员|助理|总监|实习生|设计师|分析师|顾问|会计|护士|护师|医师|教师|编辑|店长|销售代表|律师|厨师|技术员"
    "|出纳|客服|文员|司机|研究员|负责人",
)
WANTED_ROLE = re.compile(
    r"(?:求职意向|求职目标|应聘岗位|应聘职位|意向岗位|期望职位|招聘岗位|职位名称)\s*[:：]\s*([^\s|，,]{2,30})"
)

FIGURE = _any_of(
    r"two|three|four|five|six|seven|eight|nine|ten|dozens?|hundreds?|thousands?|half|by a \w+|halved|doubled|tripled",
    "翻倍|翻番|[两三四五六七八九十百千]+[倍成人名家万]",
)
NUMBER = re.compile(r"(?<![A-Za-z\d.#-])\d[\d,.]*(?![\d.,]*[Dd]\b)")
CHANGE = _any_of(
    r"(?:improv|increas|reduc|decreas|sav|rais|doubl|tripl|halv|accelerat|eliminat|achiev|optimi[sz])(?:e|ed|es|ing)"
    r"|(?:boost|lower|shorten|exceed|result)(?:ed|ing)|cut(?:ting)?|grew|growing|reduction|growth|savings",
    "提升|提高|增长|增加|降低|减少|缩短|节省|节约|下降|降至|降到|升至|优化|改善|涨|达到|达成|超额|高出|增至",
)
HONOUR = _any_of(r"won|awarded|received|named|recogni[sz]ed|promoted", "^(?:曾|多次)?(?:荣?获|被评)", at_start=True)
# How a line opens, from doing the work oneself to being near it.
BYSTANDING = _any_of(
    r"(?:help|assist|support|participat|contribut|collaborat|work|involv)(?:e|ed|s|es|ing)?|member of|part of|exposed",
    r"^(?:曾|积极)?(?:参与|参加|协助|配合|辅助|协同|跟随|与.{1,12}合作)",
    at_start=True,
)
DUTY = _any_of(
    r"responsib\w+|duties|tasked|in charge|us(?:ed|ing)|utili[sz]ed|handled|performed|provid(?:e|ed)|maintain(?:ed)?",
    r"^(?:主要)?(?:负责|担任|承担)|^日常",
    at_start=True,
)
ACTION = _any_of(
    r"(?!\w+ by\b|used|utili[sz]ed)(?:[a-z]{2,}ed|built)|led|ran|wrote|drove|grew|cut|won|set|made|taught|sold"
    r"|oversaw|rebuilt|rewrote|took|brought|kept"
    r"|held|gave|spoke|began|found|met|build|lead|manage|design|develop|create|run|write|own|teach|plan|deliver|train"
    r"|coordinate|prepare|supervise|mentor|implement|oversee|conduct|analy[sz]e",
    r"^.{0,14}?(?:主导|牵头|带领|带教|独立|设计|实现|搭建|构建|开发|建立|制定|策划|组织|推动|推进|完成|重构|优化|引入|编写|撰写|编制"
    r"|发起|统筹|管理|集成|创建|改进|改造|培训|拓展|开拓|谈判|解决|上线|迁移|指导|梳理|调研|分析)",
    at_start=True,
)
LEADING = _any_of(
    r"mentor(?:ed|ing)?|coach(?:ed|ing)?|supervis(?:e|ed|ing)|precept(?:ed|or)|hired"
    r"|(?:led|lead|manag(?:e|ed|ing)|train(?:ed|ing)?)(?: \w+){0,3} (?:team|staff|people|\w+eers|nurses|hires|interns)",
    "带领|带教|带队|指导.{0,6}(?:新|实习|成员)|培养|团队.{0,2}(?:管理|搭建)|管理.{0,6}团队",
)
MAKING = _any_of(
    r"built|build|design(?:ed)?|develop(?:ed)?|creat(?:e|ed)|implement(?:ed)?|launch(?:ed)?|introduced|established"
    r"|integrated|migrat(?:ed|ion)|redesign(?:ed)?|automated|shipped|set up|wrote|rewrote|architected|founded"
    r"|organi[sz]ed",
    "设计|实现|搭建|构建|开发|建立|策划|重构|引入|集成|创建|改造|迁移|制定|选型|组织|举办",
)
STOCK_PHRASE = _any_of(
    r"team player|hard[- ]working|self[- ]motivated|results[- ](?:driven|oriented)|detail[- ]oriented|go[- ]getter"
    r"|proven (?:track record|expertise)|passionate about|fast learner|quick learner|cutting[- ]edge|outside the box"
    r"|highly (?:skilled|motivated)|excellent communication|demonstrating (?:expertise|commitment)|showcasing",
    "吃苦耐劳|性格开朗|个性开朗|认真负责|责任心强|高度的责任心|学习能力强|团队精神|团队荣誉感|勤奋务实|积极主动|抗压能力强|容易相处",
)
CLAIMED_SKILL = _any_of(
    r"proficient|familiar|skilled|experienced|knowledge of", "^(?:熟悉|熟练|掌握|精通|了解)", at_start=True
)

REQUIREMENT = _any_of(
    r"experienced?|abilit(?:y|ies)|able to|proficien\w+|knowledge|familiar\w*|skills?|must|you will|you'll|responsib\w+"
    r"|understanding|expertise|track record|comfortable|requir\w+|need",
    "经验|能力|熟悉|熟练|掌握|精通|负责|能够|具备|善于|了解",
)
# What an advert offers, or asks for but no story can show.
NOT_ASKABLE = _any_of(
    r"salary|benefits|pension|holidays?|vacation|insurance|equal opportunit\w+|we offer|apply|visa|bonus|perks|paid"
    r"|degree|bachelor\w*|licen[sc]e|certifi\w+|about us|we are|we're|days? (?:a|per) week|remote|hybrid",
    "薪|五险|福利|年假|双休|奖金|补贴|学历|本科|硕士|大专|证书|资格证|投递|工作地点|年龄|我们是|公司成立",
)
ADVERT_EXTRAS = _any_of(
    r"benefits|perks|we offer|about us|compensation|how to apply", "福利|待遇|公司介绍|关于我们|我们提供"
)
# Left out when a resume is compared with an advert.
FILLER = _any_of(
    r"a|an|and|or|the|of|to|in|on|for|with|at|as|by|from|is|are|be|you|your|our|we|will|have|has|that|this|such|other"
    r"|years?|strong|good|excellent|solid|plus|least|including|using|work\w*|must|preferred|proven|hands|across",
    "[的和与及或等有并对在者]|以上|优先|良好|较强|丰富|相关|工作|进行|年",
)
SKILLS_LABEL = re.compile(r"(?:skills|技能|特长)\s*[:：]", re.IGNORECASE)
