"""Tells a question from a title or an answer, and advice from an answer, by their grammar."""

import re

_MARK = re.compile(r"[?？]")
_REQUEST = re.compile(
    r"(?:please |briefly )?(?:explain|describe|define|compare|contrast|discuss|tell (?:me|us)|walk (?:me|us)"
    r"|talk (?:me|us|about)|give (?:me|us|an?|some)|(?:design|implement|write|share) an?|true or false"
    r"|(?:name|list) (?:an?|the|some|two|three|\d)"
    r"|(?:what|why|how|when|where|which|who)(?:['’]s|(?: (?!it\b)\w+){0,2} (?:is|are|do|does|did|can|would|should|to))"
    r"|(?:can|could|would|do|have|are) you|(?:the )?differences? between)\b\W*\w"
    r"|(?:请|简单|简要)*(?:[说谈讲聊]一?[说谈讲聊下]|简述|(?:解释|介绍|描述)一?下|举例|什么是|为什么|如何|怎[么样])"
    r"|请(?:你|介绍|描述|解释|说明|做)|.{2,40}(?:[吗呢]|是什么|有哪些|的(?:区别|异同))$",
    re.IGNORECASE,
)
# Advice is about the act of answering, which the answer to "How do you list open ports?" is not.
_ADVICE = re.compile(
    r"(?:^|[.!;:\n]\s{0,3}|, (?:and|then|but) )"
    r"(?:briefly |always |never |just |do not |don['’]t |try to |be sure to ){0,2}"
    r"(?:mention|emphasi[sz]e|highlight|talk (?:about|through)|(?:show|demonstrate|explain|describe|say|tell them) "
    r"(?:that|how|what|why|you|your|a time|an? \w+ (?:where|when))|be (?:honest|specific|positive|brief|concise)"
    r"|(?:give|share|pick|choose|use|provide) (?:an? |one )(?:\w+ ){0,2}(?:example|story|situation|weakness|strength)"
    r"|use the STAR|keep (?:it|your answer) (?:short|brief|positive)|avoid (?:saying|clich|criticis|criticiz|blam)"
    r"|focus on (?:your|what you|how you)|(?:look|listen) for (?:candidates|evidence|signs|answers))\b"
    r"|\b(?:the )?candidates? (?:should|must|who)\b|\b(?:good|strong|great|your) (?:answer|response)s? "
    r"(?:should|will|would|shows?|covers?)\b|\b(?:interviewers?|employers?) (?:wants?|is looking|are looking)\b"
    r"|(?:回答|作答)(?:时|思路|技巧|要)|面试官(?:想|希望|主要|是想)|(?:应聘者|候选人|求职者)(?:应|要|可|是否)"
    r"|结合(?:自己|自身|个人)|(?:突出|展示|表现出|体现出?)(?:自己|你)|(?:不要|避免|切忌|不宜)(?:说|谈|抱怨|贬低)",
    re.IGNORECASE,
)
_OWN_VOICE = re.compile(r"\bI\b|\b[Mm]y\b|我")


def asks(text: str) -> bool:
    return bool(_MARK.search(text) or is_request(text))


def is_request(text: str) -> bool:
    """Whether it asks even with no question mark, as "Explain paging" does."""
    return bool(_REQUEST.match(text))


def is_advice(answer: str) -> bool:
    return bool(_ADVICE.search(answer)) and not is_own_account(answer)


def is_own_account(answer: str) -> bool:
    return bool(_OWN_VOICE.search(answer[:80]))
