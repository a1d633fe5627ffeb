"""The words by which the parts of resumes and adverts are told apart, in English and Chinese."""

import re

from greenroom_common.text.careers import any_of
from greenroom_common.text.language import HAN


def _heading(english: str, chinese: str) -> re.Pattern[str]:
    """Matched against a folded line, which has no spaces and may give the heading in both languages."""
    qualifier = "professional|relevant|selected|key|core|technical|personal|other|additional|academic|career|my|recent"
    qualifier += "|top"
    return re.compile(rf"(?:{qualifier}){{0,3}}(?:{english})(?:and[a-z]+|[{HAN}]+)?|(?:{chinese})(?:[与及和].+|[a-z]*)")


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
    "(?:工作|主要|项目|岗位|个人)(?:内容|职责|业绩|成果|描述|贡献|亮点)|职责描述|主修课程",
)
STACK = _heading("technologies|tech(?:nology)?stack|tools|skills", "技术栈")

LABEL = re.compile(r"^([^:：,，。]{1,24})[:：]\s*")
# Labels whose value is not something that the candidate did.
LISTING_LABEL = any_of(
    r"tools?|tech\w*|stack|skills|keywords|environment|location|url|link|website|type|entity|date|gpa|score|course\w*"
    r"|roles|interests|hobbies|languages",
    "技术|工具|环境|框架|架构|地点|地址|链接|时间|周期|规模|汇报|下属|课程|部门",
)
NAMING_LABEL = any_of(
    r"company|employer|position|title|role|project|client|dates?|period", "名称|公司|单位|职位|岗位$|职务|角色|时间"
)
CLAIMED_SKILL = any_of(
    r"proficient|familiar|skilled|experienced|knowledge of", "^(?:熟悉|熟练|掌握|精通|了解)", at_start=True
)
SKILLS_LABEL = any_of(r"skills?|tools?|tech\w*|stack|keywords", "技能|特长|技术|工具")
SMALL_WORDS = {"of", "and", "the", "in", "at", "for", "to", "on", "de", "years", "year", "months", "month"}

JOB_TITLE = any_of(
    r"engineer|developer|programmer|manager|analyst|designer|consultant|specialist|intern|assistant|associate|director"
    r"|officer|coordinator|accountant|nurse|teacher|scientist|representative|technician|supervisor|chef|lead|ceo"
    r"|administrator|executive|architect|editor|writer|lawyer|attorney|pharmacist|therapist|recruiter|cashier"
    r"|driver|operator|clerk|receptionist|electrician|mechanic|buyer|planner|advis[eo]r|auditor|lecturer|researcher"
    r"|fellow|president|founder|owner|partner|head|chief|c[tfom]o|vp|leader|agent|worker|trainee|apprentice|tutor"
    r"|instructor|professor|paralegal|counsel(?:l?or)?|surveyor|copywriter|strategist|producer|secretary|bookkeeper"
    r"|physician|midwife|aide|barista|cook|server|waiter|waitress|bartender|porter|inspector|tester|volunteer|sde|swe",
    "工程师|经理|主管|专员|助理|总监|实习生|设计师|分析师|顾问|会计|护士|护师|医师|教师|编辑|店长|销售代表|律师|厨师|技术员"
    "|出纳|客服|文员|司机|研究员|负责人|开发$|运营$|销售$|实习$|主任|组长|老师|架构师|专家|总裁|创始人",
)
ORGANISATION = any_of(
    r"inc|ltd|llc|llp|plc|gmbh|corp(?:oration)?|company|group|bank|hospital|clinic|universit\w+|college|school|institute"
    r"|council|court|agency|foundation|labs?|technologies|solutions|consulting|partners|studios?|trust|ministry",
    "公司|集团|银行|医院|大学|学院|学校|中学|小学|研究[院所]|事务所|工作室|科技$|[局厂]$",
)
SCHOOL = any_of(r"universit\w+|college|school|institute|academy|polytechnic", "大学|学院|学校|中学|理工|师范")
DEGREE = any_of(
    r"bachelor\w*|master(?:['’]?s| of)|ph\.?d|mba|(?-i:[BM]\.?(?:Sc?|[BF]?A|Eng|Tech|SN|Com|Ed)|LL\.?[BM])"
    r"|diploma|degree"
    r"|associate(?:['’]s| of| in)",
    "本科|专科|大专|硕士|博士|学士|研究生|专业",
)
TERMS = re.compile(r"\(?(?:full|part)[- ]time\)?|\(?expected\)?|contract|permanent|temporary|全职|兼职", re.IGNORECASE)
DURATION = re.compile(
    r"\(?\b(?:\d\d? (?:years?|yrs?)(?: \d\d? (?:months?|mos?))?|\d\d? (?:months?|mos?)|less than a year)\b\)?(?=\s*$)"
)
_STATES = (
    "A[BKLRZ]|BC|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKNR]|PA|QC|RI|S[CD]|T[NX]|UT|V[AT]"
    "|W[AIVY]|NSW|VIC|USA?|UK|UAE|United (?:States|Kingdom)|England|Scotland|Wales|Ireland|Canada|Australia|India|China"
    "|Germany|France|Spain|Italy|Netherlands|Singapore|Japan|(?:South |S\\.)?Korea|Brazil|California|Texas"
    "|New York(?!, N)"
)
REGION = re.compile(rf"(?:, (?:{_STATES})){{1,3}}(?: \d{{5}})?$")
TOWN = re.compile(r"(?:(?:San|Santa|New|Los|Las|Palo|Fort|St\.) )?[A-Z][a-z]+$")
WHOLE_PLACE = re.compile(
    rf"\(?(?:Remote|Hybrid|On-?site)\)?|(?:[A-Z][\w.]* ){{1,4}}Area|远程|北京|上海|广州|深圳|杭州|成都|[{HAN}]{{2,3}}市"
    rf"|(?=.{{4}})(?:{_STATES})|London|Manchester|Dublin"
    r"|Paris|Berlin|Amsterdam|Toronto|Sydney|Hong Kong|Beijing|Shanghai"
    r"|Bangalore|Mumbai|Dubai|San Francisco|Seattle|Boston|Chicago"
)

WANTED_ROLE = re.compile(
    r"(?:求职意向|求职目标|应聘岗位|应聘职位|意向岗位|(?:期望|目标)(?:职位|岗位|职能)|招聘岗位|职位名称|岗位名称"
    r"|^(?i:job title))\s*[:：]\s*"
    r"([A-Za-z][ -+\--{]{2,60}(?=$|[\t|,])|[^\s|，,]{2,30})"
)
SENIOR = any_of(
    r"senior|sr|principal|staff (?:\w+ )?(?:engineer|scientist)|head of|director|vp|vice president|chief|c[etfo]o",
    "资深|高级|总监|架构师|首席|专家|总裁",
)
TRAINEE = any_of(r"intern(?:ship)?|trainee|apprentice|student|undergraduate|volunteer|^member$", "实习|志愿|学生会")
JUNIOR = any_of(r"junior|jr|intern(?:ship)?|trainee|apprentice|entry[- ]level|graduate|new grad", "初级|实习|应届|校招")

ADVERT_DEMANDS = any_of(
    r"(?:(?:key|main|minimum|basic|preferred|job|your) )?(?:requirements|responsibilities|qualifications|duties)"
    r"|what you(?:['’]ll| will)? (?:do|need|bring)|what we(?:['’]re| are) looking for|about you|who you are"
    r"|nice to have|must have$|essential$|desirable$",
    "(?:岗位|任职|职位|工作)(?:职责|要求|资格|描述|内容)|加分项",
)
ADVERT_EXTRAS = any_of(
    r"benefits|perks|(?:what )?we offer|our offer"
    r"|about (?:us|the company)|who we are|why (?:join|work)|compensation|how to apply"
    r"|equal opportunit\w+",
    "福利|待遇|公司(?:介绍|简介)|关于我们|我们提供",
)
ELIGIBILITY = any_of(
    r"(?<!high )(?<!\d-)degree(?! of)|bachelor\w*|master['’]s|ph\.?d|diploma|licen[sc](?:e|ed|ure)(?! (?:agree|manag))"
    r"|certifi(?:ed|cations?|cates?)(?! manag)|registration (?:with|as)|(?:current|valid|active) (?:\w+ )?registration"
    r"|visa|right to work|(?:authori[sz]ed|eligible|eligibility|authori[sz]ation) to work"
    r"|work (?:permit|authori[sz]ation)"
    r"|citizen(?:ship)?|security clearance|(?:background|dbs|drug) (?:check|test|screen\w*)|years? (?:old|of age)"
    r"|(?:able|ability|willing(?:ness)?|available|required) to "
    r"(?:travel|relocate|lift|work (?:\w+ )?(?:nights|weekends|shifts))"
    r"|days? (?:(?:a|per) week|in[- ](?:person|(?:the )?office)|on[- ]?site)"
    r"|^\d\d?\+? years of experience(?! (?!\())",
    "学历|本科|硕士|博士|大专|相关专业|专业优先|证书|资格证|执业证|驾照|驾驶证"
    "|年龄|周岁|户籍|(?:接受|适应).{0,4}(?:出差|夜班|倒班|加班)",
)
OFFER = any_of(
    r"salary|pension|(?:paid|days['’]?(?: of)?) (?:holidays?|vacation|leave|time off)"
    r"|(?:health|dental|life) insurance"
    r"|equal opportunit\w+|we offer"
    r"|(?:to|please) apply|apply (?:now|today|by|online)|perks|^benefits|^we(?: are|['’]re)"
    r"|^(?:(?:office |job |work )?locations?|pay|equity|hours|job type|reports to)(?=:)"
    r"|(?:annual|signing|performance) bonus",
    "薪[资酬水]|[月年底]薪|五险|福利|年假|双休|奖金|补贴|投递|工作地点|我们是|公司成立",
)
