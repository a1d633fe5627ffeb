"""The words by which work is told in resumes and adverts, in English and Chinese."""

import re


def any_of(english: str, chinese: str, *, at_start: bool = False) -> re.Pattern[str]:
    """English alternatives match as whole words, Chinese ones anywhere."""
    start = r"^(?:(?:I|we|\w+ly) )*" if at_start else r"(?<![a-z])"
    return re.compile(rf"{start}(?:{english})(?![a-z])|{chinese}", re.IGNORECASE)


_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|spring|summer|fall|autumn|winter)[a-z]*\.?"
_DATE = rf"(?:\b{_MONTH},? |\d\d?[./])?(?<![\d$€£¥,.])(?:19|20)\d\d"
_DATE += r"(?:\s?[./年-]\s?\d\d?(?!\d)月?){0,2}年?(?![\d%+])"
DATES = re.compile(
    rf"(?:since |from |\b{_MONTH} ?(?:[-–—]+|to) ?(?={_MONTH} ))?{_DATE}"
    rf"(?:\s{{0,4}}(?:[-–—~～至]{{1,3}}|to)?\s{{0,4}}(?:{_DATE}|present|now|current|date|today|ongoing|至?今|现在))?",
    re.IGNORECASE,
)
LINK = re.compile(r"(?<!\S)(?:https?:/+\S+|www\.\S+|[\w.-]{1,60}\.(?:com|org|io|net|cn|dev|me)/\S*)", re.IGNORECASE)
CONTACT = re.compile(r"\w@[\w-]+\.\w|(?<![\d.-])(?:\d[ ().-]{0,2}){9}\d")
FIGURE = any_of(
    r"two|three|four|five|six|seven|eight|nine|ten|dozens?|hundreds?|thousands?|half|by a \w+|halved|doubled|tripled",
    "翻倍|翻番|[两三四五六七八九十百千]{1,6}[倍成人名家万]",
)
NUMBER = re.compile(r"(?<![A-Za-z\d.#-])\d[\d,.]{0,20}(?![\d.,]{0,20}[Dd]\b)")
# How a line opens, from doing the work oneself to being near it.
BYSTANDING = any_of(
    r"(?:help|assist|support|participat|contribut|collaborat|work|involv)(?:e|ed|s|es|ing)?|member of|part of|exposed",
    r"^(?:曾|积极)?(?:参与|参加|协助|配合|辅助|协同|跟随|与.{1,12}合作)",
    at_start=True,
)
DUTY = any_of(
    r"responsib\w+|duties|tasked|in charge|us(?:ed|ing)|utili[sz]ed|handled|performed|provid(?:e|ed)|maintain(?:ed)?",
    r"^(?:主要)?(?:负责|担任|承担)|^日常",
    at_start=True,
)
ACTION = any_of(
    r"(?!\w+ by\b|used|utili[sz]ed)(?:[a-z]{2,}ed|built)|led|ran|wrote|drove|grew|cut|won|set|made|taught|sold"
    r"|oversaw|rebuilt|rewrote|took|brought|kept"
    r"|held|gave|spoke|began|found|met|build|lead|manage|design|develop|create|run|write|own|teach|plan|deliver|train"
    r"|coordinate|prepare|supervise|mentor|implement|oversee|conduct|analy[sz]e",
    r"^.{0,14}?(?:主导|牵头|带领|带教|独立|设计|实现|搭建|构建|开发|建立|制定|策划|组织|推动|推进|完成|重构|优化|引入|编写|撰写|编制"
    r"|发起|统筹|管理|集成|创建|改进|改造|培训|拓展|开拓|谈判|解决|上线|迁移|指导|梳理|调研|分析)",
    at_start=True,
)
REQUIREMENT = any_of(
    r"experienced?|abilit(?:y|ies)|able to|proficien\w+|knowledge|familiar\w*|skills?|must|you will|you'll|responsib\w+"
    r"|understanding|expertise|track record|comfortable|requir\w+|need",
    "经验|能力|熟悉|熟练|掌握|精通|负责|能够|具备|善于|了解",
)


def tells_of_work(line: str) -> bool:
    return any(pattern.search(line) for pattern in (ACTION, DUTY, BYSTANDING))


def has_figure(claim: str) -> bool:
    """Whether it counts or measures something. A year or a product's version does not."""
    undated = DATES.sub("", LINK.sub("", claim))
    versions = re.sub(r"(?<=\s)[A-Z][\w.+#]*[ ]\d+(?:\.\d+)*(?=[\s,;)]|$)", "", undated)
    return bool(NUMBER.search(versions) or FIGURE.search(undated))
