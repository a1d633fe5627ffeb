"""Keeps the control characters in what people and models wrote from reaching a terminal, which would obey them."""

import re

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
# JSON writers escape those below the space by themselves.
_RAW_IN_JSON = re.compile(rb"\x7f|\xc2[\x80-\x9f]")


def printable(text: str) -> str:
    """Tabs and line breaks stay."""
    return _CONTROL.sub("", text)


def printable_json(content: bytes) -> bytes:
    """The same value, with every control character written as an escape."""
    return _RAW_IN_JSON.sub(lambda control: b"\\u%04x" % control[0][-1], content)
