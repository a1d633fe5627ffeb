"""What each column of a question list holds, from its name or else from its cells."""

import re
import unicodedata
from collections.abc import Sequence

from greenroom_documents.characters import width
from greenroom_documents.structure.asking import asks

PROSE_WIDTH = 25

_NAMES = {
    "question": "(interview)?questions?(text)?|text|q|prompt|front|term"
    "|(面试)?(问题|問題|题目|題目)(内容|描述)?|题干|面试题",
    "points": r"((key|main|scoring|expected)?points?|keywords|rubric"
    r"|(答案|答题|评分|考察|关键)?(要点|要點)|得分点|关键点|考点)\d*",
    "answer": "(reference|model|sample|expected|ideal|suggested|correct)?answers?|reference|a|solution|back|definition"
    "|(参考|參考|标准|標準)?(答案|回答)|解答",
    "guidance": "guidance|(answer(ing)?)?(tips?|hints?)|advice|howtoanswer|whattolookfor"
    "|(回答|答题)?(思路|技巧|建议)|提示",
    "topic": "topics?|category|subject|section|deck|主题|主題|分类|分類|类别|知识点",
}
# Tried in this order on a name that is none of the above, for a role that no other column has.
_WORDS = {
    "": r"\b(id|no|number|type|level|difficulty|score|date|count|source|link|url|status|my|your|follow)\b"
    "|序号|编号|类型|难度|分值|日期|来源|我的|追问",
    "topic": r"\b(topic|category|area|theme|domain|competenc[ey]|skill|chapter|module|tags?)\b"
    "|分类|类别|领域|模块|章节|标签",
    "points": r"\b(points?|criteria|keywords?|concepts)\b|要点|考点|关键[词字]|评分标准",
    "guidance": r"\b(tips?|hints?|advice|guidance|guide|(look|looking|listen) for|how to)\b|思路|技巧|建议|提示",
    "answer": r"\b(answers?|responses?|reply|solutions?|explanation)\b|答|解析",
    "question": r"\b(questions?|prompts?)\b|问|題|题",
}


def exact_role(name: str) -> str:
    if len(name) > 80:
        return ""
    name = re.sub(
        r"\(.{0,80}\)|[^\w,;|\t]|_", "", unicodedata.normalize("NFKC", name.strip()).lower().replace("#", "number")
    )
    return next((role for role, names in _NAMES.items() if re.fullmatch(names, name)), "")


def named_roles(names: Sequence[str]) -> list[str]:
    roles = [exact_role(name) for name in names]
    for at, name in enumerate(names):
        if not roles[at] and width(name) <= 50 and not re.search("[?？.。,;\t|]", name.rstrip(".")):
            words = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower().replace("#", " number ")
            role = next((role for role, pattern in _WORDS.items() if re.search(pattern, words)), "")
            roles[at] = "" if role in roles else role
    return roles


def header_fit(cells: Sequence[str]) -> int:
    """How many roles a row names, if it could be a header."""
    if any(cell.rstrip().endswith(("?", "？")) and not exact_role(cell) and width(cell) > 25 for cell in cells):
        return 0
    roles = set(named_roles(cells)) - {""}
    is_named = "question" in map(exact_role, cells) or (
        "question" in roles and len(roles) > 1 and all(map(is_label, cells))
    )
    return len(roles) if is_named else 0


def is_label(cell: str) -> bool:
    return width(cell) <= 30 and not asks(cell) and not (cell.rstrip().endswith((".", "。")) and len(cell) > 5)


def completed(roles: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    """Adds the question and the answer where no name gave them, judging from the cells."""
    count = max([len(roles), *map(len, rows)])
    roles = [*roles, *[""] * (count - len(roles))]
    columns = [[row[at] for row in rows if at < len(row) and row[at].strip()] for at in range(count)]
    free = [at for at in range(count) if not roles[at] and any(any(map(str.isalpha, cell)) for cell in columns[at])]
    has_names = "question" in roles
    if not has_names and free:
        asking = max(
            free, key=lambda at: (sum("?" in c or "？" in c for c in columns[at]), sum(map(asks, columns[at])))
        )
        roles[asking if 3 * sum(map(asks, columns[asking])) >= len(rows) else free[0]] = "question"
    if "question" in roles and not {"answer", "points", "guidance"} & set(roles):
        after = [at for at in free if at > roles.index("question")] or [at for at in free if not roles[at]]
        sizes = {at: sum(map(width, columns[at])) / len(columns[at]) for at in after}
        is_plain = not has_names and max(after, default=0) > roles.index("question")
        if sizes and (is_plain or max(sizes.values()) >= PROSE_WIDTH):
            roles[max(sizes, key=sizes.__getitem__)] = "answer"
    return roles
