"""The figures in a text, whether in digits or in English or Chinese words."""

import math
import re

Figure = float | str
"""A number, or an order of growth such as "nlogn"."""

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_ENGLISH = {word: value for value, word in enumerate(f"{_SMALL} seventeen eighteen nineteen".split())} | {
    word: 10 * value
    for value, word in enumerate(("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"), 2)
}
_ENGLISH_SCALES = {"hundred": 100, "thousand": 1_000, "million": 1_000_000, "billion": 1_000_000_000}
_CHINESE = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
_CHINESE_SCALES = {"十": 10, "百": 100, "千": 1_000, "万": 10_000, "亿": 100_000_000}
_VALUES = _ENGLISH | _CHINESE
_SCALES = _ENGLISH_SCALES | _CHINESE_SCALES

_DIGITS = r"\d{1,15}(?:\.\d{1,15})?"
_WORD = "|".join(sorted([*_ENGLISH, *_ENGLISH_SCALES], key=len, reverse=True))
_SCALE = "|".join(_SCALES)
_ORDER = re.compile(r"(?<![a-z])o\(([^()]{1,20}(?:\([^()]{1,10}\))?)\)")
_NUMBER = re.compile(
    rf"(?<![a-z\d.]){_DIGITS}(?: ?(?:{_SCALE})){{0,2}}|\b(?:{_WORD})(?:[ -](?:{_WORD})){{0,6}}\b"
    rf"|[{''.join(_CHINESE)}十][{''.join([*_CHINESE, *_CHINESE_SCALES])}]{{0,12}}"
)
_PART = re.compile(f"{_DIGITS}|{_WORD}|[{''.join([*_CHINESE, *_CHINESE_SCALES])}]")
# These mostly serve as articles, pronouns and parts of other words.
_NOT_COUNTING = re.compile(
    r"\bone\b(?! (?:hundred|thousand|million))|(?<![十百千万第])一(?![十百千万亿])"
    r"|百分之|千万(?=[别不要])|十分(?!钟)|两者|零(?=[售件食])"
)


def figures(text: str) -> list[Figure]:
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text.lower())
    orders = [re.sub(r"[\s()^*·]", "", order) for order in _ORDER.findall(text)]
    text = _NOT_COUNTING.sub(" ", _ORDER.sub(" ", text))
    return [*orders, *(_value(number) for number in _NUMBER.findall(text))]


def same_figure(one: Figure, other: Figure) -> bool:
    """Whole numbers may be codes or years, so only a figure with decimals may be rounded."""
    if isinstance(one, str) or isinstance(other, str) or (one.is_integer() and other.is_integer()):
        return one == other
    return any(math.isclose(one * scale, other, rel_tol=0.05) for scale in (1, 100, 0.01))


def _value(number: str) -> float:
    total = current = 0.0
    for part in _PART.findall(number):
        scale = _SCALES.get(part)
        if scale is None:
            current += _VALUES[part] if part in _VALUES else float(part)
        elif scale > total:
            total, current = ((total + current) or 1) * scale, 0
        else:
            total, current = total + (current or 1) * scale, 0
    return float(total + current)
