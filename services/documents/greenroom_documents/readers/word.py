"""DOCX: paragraphs, tables, text boxes, headers, footers and notes, streamed so that no whole tree is built."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator

from lxml import etree
from lxml.etree import _Element as Element

from greenroom_documents.parts import BOLD, Block
from greenroom_documents.readers.office import Frame, Paragraph, attribute, flow, frame, name_of, row_of
from greenroom_documents.readers.source import Source, damaged

EMU_PER_POINT = 12_700
MARGIN_POINTS = 72

# Content that Word keeps but does not show: a second copy for old versions, and tracked deletions.
_UNSHOWN = {"Fallback", "del", "moveFrom", "pPr", "rPr", "rt"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


def read(source: Source) -> Iterator[Block]:
    try:
        with zipfile.ZipFile(source.path) as archive:
            document = _Document(archive)
            seen: set[str] = set()
            has_body = False
            for part in ("header", "document", "footnotes", "endnotes", "footer"):
                names = sorted(name for name in archive.namelist() if re.fullmatch(rf"word/{part}\d*\.xml", name))
                if part == "document" and not names:
                    raise damaged("Word file")
                for block in (block for name in names for block in document.part(name)):
                    if part == "document":
                        has_body = True
                        yield block
                    elif block.text not in seen and not re.fullmatch(r"(?i)(page|of|[\s\d/第页共–-])*", block.text):
                        seen.add(block.text)
                        yield block
            if not has_body:
                yield from _pasted_scans(archive, source)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, etree.XMLSyntaxError):
        raise damaged("Word file") from None


def _pasted_scans(archive: zipfile.ZipFile, source: Source) -> Iterator[Block]:
    names = [name for name in archive.namelist() if re.fullmatch(r"(?i)word/media/.*\.(png|jpe?g|tiff?|bmp)", name)]
    source.check_pages(len(names))
    for name in sorted(names, key=lambda name: (len(name.partition(".")[0]), name)):
        from greenroom_documents.readers.ocr import pictures_in, recognise

        for _, _, picture in pictures_in(io.BytesIO(archive.read(name)), source):
            yield from recognise(picture)


class _Document:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._levels: dict[str, int] = {}
        self._list_styles: set[str] = set()
        if "word/styles.xml" in archive.namelist():
            parser = etree.XMLParser(resolve_entities=False)
            for style in etree.fromstring(archive.read("word/styles.xml"), parser).iter("{*}style"):
                style_id, name = attribute(style, "styleId"), attribute(style.find("{*}name")).lower()
                self._levels[style_id] = 1 if name == "title" else _outline_level(style)
                if heading := re.fullmatch(r"heading (\d)", name):
                    self._levels[style_id] = int(heading[1])
                if style.find("{*}pPr/{*}numPr") is not None:
                    self._list_styles.add(style_id)

    def part(self, name: str) -> Iterator[Block]:
        return self._flow(self._top_elements(name))

    def _top_elements(self, name: str) -> Iterator[Element]:
        with self._archive.open(name) as markup:
            for _, element in etree.iterparse(markup, tag=("{*}p", "{*}tr"), resolve_entities=False):
                if next(element.iterancestors("{*}p", "{*}tr"), None) is None:
                    if not any(name_of(ancestor) in _UNSHOWN for ancestor in element.iterancestors()):
                        yield element
                    element.clear()
                    while (done := element.getprevious()) is not None and (parent := element.getparent()) is not None:
                        parent.remove(done)

    def _flow(self, elements: Iterator[Element]) -> Iterator[Block]:
        return flow(map(self._element, elements))

    def _element(self, element: Element) -> Paragraph:
        if name_of(element) == "tr":
            return Paragraph(row_of([list(self._flow(_nearest(cell, "p", "tr"))) for cell in _nearest(element, "tc")]))
        shapes: list[Element] = []
        blocks = self._paragraph(element, shapes)
        return Paragraph(blocks, [each for shape in shapes for each in self._frames(shape)], _breaks_page(element))

    def _paragraph(self, paragraph: Element, shapes: list[Element]) -> list[Block]:
        lines = [line for line in "".join(_text(paragraph, shapes)).split("\n") if line.strip()]
        if not lines:
            return []
        style = attribute(paragraph.find("{*}pPr/{*}pStyle"))
        level = min(6, self._levels.get(style) or _outline_level(paragraph))
        numbering = attribute(paragraph.find("{*}pPr/{*}numPr/{*}numId"))
        if not level and len(lines) == 1 and len(lines[0]) < 80 and _is_bold(paragraph):
            level = BOLD  # Many people make headings by hand.
        elif not level and numbering != "0" and (numbering or style in self._list_styles):
            lines[0] = f"• {lines[0]}"
        return [Block(line, level) for line in lines]

    def _frames(self, shape: Element) -> Iterator[Frame]:
        for content in _nearest(shape, "txbxContent"):
            if blocks := list(self._flow(_nearest(content, "p", "tr"))):
                size = max((_number(attribute(size)) / 2 for size in content.iter("{*}sz")), default=0)
                origin = attribute(shape.find("*/{*}positionV"), "relativeFrom")
                yield frame(blocks, *_place(content, shape), size, is_on_page=origin in ("page", "margin"))


def _text(element: Element, shapes: list[Element]) -> Iterator[str]:
    for child in element.iterchildren(etree.Element):
        name = name_of(child)
        if name == "t":
            yield child.text or ""
        elif name in _CHARACTERS:
            yield _CHARACTERS[name]
        elif name in ("drawing", "pict"):
            shapes.append(child)
        elif name not in _UNSHOWN and not (name == "r" and _is_on(child.find("{*}rPr/{*}vanish"))):
            yield from _text(child, shapes)


def _nearest(element: Element, *names: str) -> Iterator[Element]:
    for child in element.iterchildren(etree.Element):
        if name_of(child) in names:
            yield child
        elif name_of(child) not in _UNSHOWN:
            yield from _nearest(child, *names)


def _place(content: Element, shape: Element) -> tuple[float, float, float, float]:
    """A text box's left, top, width and height in points, from its paragraph or the margin."""
    if name_of(shape) == "pict":
        style = next((style for parent in content.iterancestors() if (style := parent.get("style"))), "")
        lengths = {name: _number(value) for name, value in re.findall(r"([\w-]{1,40}):(-?[\d.]{1,20})pt", style)}
        left, top, width, height = (lengths.get(name, 0) for name in ("margin-left", "margin-top", "width", "height"))
        return left, top, width, height
    x, y, width, height = 0.0, 0.0, *_pair(shape.find("*/{*}extent"), "cx", "cy")
    for parent in content.iterancestors():
        if parent is shape:
            break
        if (own := parent.find("{*}spPr/{*}xfrm")) is not None and name_of(parent.getparent()) in (
            "wgp",
            "grpSp",
            "wpc",
        ):
            x, y, width, height = *_pair(own.find("{*}off"), "x", "y"), *_pair(own.find("{*}ext"), "cx", "cy")
        elif (group := parent.find("{*}grpSpPr/{*}xfrm")) is not None:
            outer, inner = _pair(group.find("{*}ext"), "cx", "cy"), _pair(group.find("{*}chExt"), "cx", "cy")
            origin, inner_origin = _pair(group.find("{*}off"), "x", "y"), _pair(group.find("{*}chOff"), "x", "y")
            if name_of(parent) == "wgp":  # The anchor places the outermost group.
                origin = (0, 0)
            across, down = (a / b if b else 1 for a, b in zip(outer, inner, strict=True))
            x, y = origin[0] + (x - inner_origin[0]) * across, origin[1] + (y - inner_origin[1]) * down
            width, height = width * across, height * down
    return x + _offset(shape, "positionH"), y + _offset(shape, "positionV"), width, height


def _offset(shape: Element, axis: str) -> float:
    position = shape.find(f"*/{{*}}{axis}")
    if position is None:
        return 0
    origin = -MARGIN_POINTS if position.get("relativeFrom") == "page" else 0
    return origin + _number(position.findtext("{*}posOffset") or "") / EMU_PER_POINT


def _pair(element: Element | None, first: str, second: str) -> tuple[float, float]:
    return _number(attribute(element, first)) / EMU_PER_POINT, _number(attribute(element, second)) / EMU_PER_POINT


def _breaks_page(paragraph: Element) -> bool:
    marks = paragraph.iter("{*}br", "{*}lastRenderedPageBreak", "{*}pageBreakBefore", "{*}sectPr")
    return any(name_of(mark) != "br" or attribute(mark, "type") == "page" for mark in marks)


def _is_bold(paragraph: Element) -> bool:
    runs = [run for run in paragraph.iterchildren("{*}r") if (run.findtext("{*}t") or "").strip()]
    return bool(runs) and all(_is_on(run.find("{*}rPr/{*}b")) for run in runs)


def _outline_level(element: Element) -> int:
    level = attribute(element.find("{*}pPr/{*}outlineLvl"))
    return int(level) + 1 if re.fullmatch("[0-8]", level) else 0


def _is_on(switch: Element | None) -> bool:
    return switch is not None and attribute(switch) not in ("0", "false", "off")


def _number(text: str) -> float:
    return float(text) if re.fullmatch(r"-?\d{1,15}(\.\d+)?", text.strip()) else 0
