"""LaTeX source. Commands are expanded here, never run, and pylatexenc then turns accents and symbols into text."""

import re
from collections.abc import Iterator

from pylatexenc.latex2text import LatexNodes2Text, get_default_latex_context_db

from greenroom_documents.characters import without_empty_cells
from greenroom_documents.parts import Block
from greenroom_documents.readers.source import Source, Unreadable, damaged
from greenroom_documents.readers.text import decode

MAX_DEPTH = 40
# Private-use characters carry line ends and heading levels through the conversion.
_END, _HEADING = "\ue000", "\ue001"

_COMMENT = re.compile(r"(\\.)|%[^\n]*(?:\n[ \t]*(?!\s))?", re.DOTALL)
_SWITCHED_OFF = re.compile(
    r"\\iffalse\b.*?(?:\\fi\b|\\else\b|\Z)|\\begin\{comment\}.*?(?:\\end\{comment\}|\Z)", re.DOTALL
)
_COMMAND = re.compile(r"\\([A-Za-z@]+)\*?|\\(.)|&", re.DOTALL)
_DEFINITION = re.compile(
    r"\\(?:(?:re)?newcommand|providecommand|def)\*?\s*\{?\\([A-Za-z@]+)\}?\s*(?:\[(\d)\]|((?:#\d)*))(?:\[([^\]]*)\])?"
)
_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
_OPTION = re.compile(r"\s*\[([^\]]{0,300})\]")
_OPENING = re.compile(r"\s*\{")
_LINE_END = re.compile(r"[ \t]*\n(?![ \t]*[a-z,.])")
_BOLD_NAME = re.compile(r"^\\textbf\{[^{}]*\}(?= \w)")
_PERSONAL = re.compile(
    r"\\(?:(?:first|last|family)?name|author|title|position|tagline|address|email|phone|mobile|homepage|social|github"
    r"|linkedin|personalinfo|extrainfo)(?=[\[{])"
)
_LENGTH = re.compile(r"\s*+-?[\d.]*+\s*+(?:pt|em|ex|[cm]m|in|\\\w+(?:width|skip))?\s*")
_ENVIRONMENT_ARGUMENTS = {"tabular*": 2, "tabularx": 2, "adjustwidth": 2}
_ENVIRONMENT_ARGUMENTS |= dict.fromkeys(
    ("tabular", "tabu", "longtable", "minipage", "multicols", "paracol", "spacing"), 1
)

Macro = tuple[int, str, str | None]
"""How many arguments it takes, its body, and the default of a first argument that is optional."""


def _macros(count: int, body: str, names: str) -> dict[str, Macro]:
    return dict.fromkeys(names.split(), (count, body, None))


_LAYOUT = {
    **_macros(1, "", "vspace color pagestyle thispagestyle label includegraphics faIcon columnratio photo cline"),
    **_macros(1, "", "urlstyle phantom linespread pagenumbering addvspace hypersetup fontfamily needspace"),
    **_macros(2, "", "setlength addtolength fontsize rule setcounter"),
    **_macros(3, "", "definecolor makecvfooter"),
    **_macros(1, " ", "hspace"),
    **_macros(2, "{#2}", "textcolor href raisebox parbox colorbox scalebox hyperlink"),
    **_macros(3, "{#3}", "multicolumn multirow resizebox"),
    **_macros(1, "{#1}", "textbf textit emph underline uline textsc texttt textsf textrm mbox makebox url text"),
    **_macros(0, " | ", "hfill quad qquad textbar"),
    **_macros(0, _END, "par newline linebreak newpage clearpage bigskip medskip smallskip divider switchcolumn"),
    **_macros(0, "", "maketitle today hline"),
    **_macros(0, f"{_END}• ", "item"),
    **_macros(0, "LaTeX", "LaTeX"),
    **_macros(1, f"{_END}{_HEADING * 2}#1{_END}", "section cvsection chapter"),
    **_macros(1, f"{_END}{_HEADING * 3}#1{_END}", "subsection cvsubsection subsubsection paragraph"),
}


def read(source: Source) -> Iterator[Block]:
    text = re.sub(r"\r{0,2}\n|\r", "\n", decode(source))
    source.check_length(len(text))
    text = _SWITCHED_OFF.sub("", _COMMENT.sub(lambda found: found[1] or "", text))
    expander = _Expander(source)
    preamble, _, body = expander.without_definitions(text).rpartition(r"\begin{document}")
    details = (preamble[found.start() : _arguments(preamble, found.end())[1]] for found in _PERSONAL.finditer(preamble))
    expanded = expander.expand(_END.join([*details, body.partition(r"\end{document}")[0]]))
    converter = LatexNodes2Text(strict_latex_spaces=True)
    lead = ""
    for line in re.split(rf"{_END}|\n\s*\n", expanded):
        line = converter.latex_to_text(line) if re.search(r"[\\$~`']|--", line) else re.sub("[{}]", "", line)
        line = without_empty_cells(" ".join(line.split()))
        if line.strip("• "):
            level = line.count(_HEADING)
            lead = "" if " | " in line else lead  # Templates lay a post's header out as an item with no bullet.
            yield Block(
                line.replace(_HEADING, "") if level else lead + re.sub(r"^(• )+(\| )?", "• ", line), min(level, 6)
            )
        lead = "• " if line == "•" else lead if not line else ""


class _Expander:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._macros = dict(_LAYOUT)
        self._known = get_default_latex_context_db()
        self._work = 0

    def without_definitions(self, text: str) -> str:
        kept, at = [], 0
        while found := _DEFINITION.search(text, at):
            kept.append(text[at : found.start()])
            bodies, at = _arguments(text, found.end(), 1)
            if bodies and found[1] not in _LAYOUT:
                self._macros[found[1]] = (int(found[2] or len(found[3]) // 2), bodies[0], found[4])
        return "".join([*kept, text[at:]])

    def expand(self, text: str, depth: int = 0) -> str:
        self._work += len(text) + 1
        if depth > MAX_DEPTH:
            raise Unreadable("DAMAGED", "A command in this LaTeX file calls itself. Compile it and upload the PDF.")
        self._source.check_length(self._work // 10)
        pieces, at = [], 0
        while found := _COMMAND.search(text, at):
            pieces.append(text[at : found.start()])
            name, at = found[1], found.end()
            if found[0] == "&":
                pieces.append(" | ")
            elif found[2] == "\\":
                pieces.append(_END)
                at = option.end() if (option := _OPTION.match(text, at)) and _LENGTH.fullmatch(option[1]) else at
            elif not name or (
                name not in self._macros and name not in _STRUCTURAL and self._known.get_macro_spec(name)
            ):
                pieces.append(found[0])
            else:
                replacement, at = self._replaced(name, text, at)
                pieces.append(self.expand(replacement, depth + 1))
        return "".join([*pieces, text[at:]])

    def _replaced(self, name: str, text: str, at: int) -> tuple[str, int]:
        option = _OPTION.match(text, at)
        if name in self._macros:
            count, body, default = self._macros[name]
            given = [] if default is None else [option[1] if option else default]
            values, at = _arguments(text, option.end() if option and name == "item" else at, count - len(given))
            values = [*given, *values, *[""] * 9]
            label = f"{option[1]} " if option and name == "item" and any(map(str.isalpha, option[1])) else ""
            return re.sub(r"(?<!\\)#([1-9])", lambda number: f"{{{values[int(number[1]) - 1]}}}", body) + label, at
        if name in ("input", "include", "subfile", "import"):
            detail = "This LaTeX file takes its text from other files. Compile it and upload the PDF."
            raise Unreadable("UNSUPPORTED_FORMAT", detail)
        if name in ("begin", "end"):
            environment, at = _arguments(text, at, 1)
            if name == "end" or not environment:
                return _END, at
            at = _arguments(text, at, _ENVIRONMENT_ARGUMENTS.get(environment[0], 0))[1]
            at = option.end() if (option := _OPTION.match(text, at)) else at
            values, at = _arguments(text, at, adjacent=True)
            is_section = "section" in environment[0].lower() and len(values) == 1
            return _END + _HEADING * 2 * is_section + " | ".join(values) + _END, at
        return _of_a_class(name, text, at)


_STRUCTURAL = ("begin", "end", "input", "include", "title", "author", "date")


def _of_a_class(name: str, text: str, at: int) -> tuple[str, int]:
    r"""A command that the resume's class defines, such as \cventry. Its arguments are the fields of one line."""
    if re.fullmatch(r"(?i)tiny|\w*size|small|large|huge|\w+(shape|series|family)|bf|it|sc|em|centering|noindent", name):
        return "", at
    follows_command = text[max(0, at - len(name) - 40) : at - len(name) - 1].rstrip(" \t").endswith("}\n")
    values, at = _arguments(text, at)
    values = [value for value in values if not _LENGTH.fullmatch(value) or value.strip().isdecimal()]
    if name == "name":
        return _END + " ".join(values) + _END, at
    if len(values) > 1:
        if "section" in name.lower():
            values[0] = _BOLD_NAME.sub(r"\g<0> | ", values[0])
        return _END + "".join(f"{_END if len(value) > 90 else ' | '}{{{value}}}" for value in values) + _END, at
    if values and re.search("(?i)section|item", name):
        return _END + (_HEADING * 2 if "section" in name.lower() else "• ") + values[0] + _END, at
    if values and follows_command and _LINE_END.match(text, at):
        return f"{_END}{{{values[0]}}}{_END}", at  # Such as \role{Buyer}, on a line of its own.
    return "".join(f" {{{value}}} " for value in values), at


def _arguments(text: str, at: int, most: int = 9, *, adjacent: bool = False) -> tuple[list[str], int]:
    """The groups in braces that follow `at`, passing over options, and where they end."""
    values: list[str] = []
    while len(values) < most:
        option = _OPTION.match(text, at)
        if not (opening := _OPENING.match(text, option.end() if option else at)) or opening[0].count("\n") > (
            not adjacent
        ):
            break
        depth = 1
        for brace in _BRACE.finditer(text, opening.end()):
            if not (depth := depth + {"{": 1, "}": -1}.get(brace[0], 0)):
                break
        else:
            raise damaged("LaTeX file")
        values.append(text[opening.end() : brace.start()])
        at = brace.end()
    return values, at
