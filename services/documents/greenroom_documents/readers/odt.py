"""OpenDocument text: paragraphs, lists, tables, frames, headers, footers and notes."""

import re
import zipfile
import zlib
from collections.abc import Iterator

from lxml import etree
from lxml.etree import _Element as Element

from greenroom_documents.parts import BOLD, Block
from greenroom_documents.readers.office import Frame, Paragraph, attribute, flow, frame, name_of, row_of
from greenroom_documents.readers.source import Source, damaged, encrypted

_POINTS = {"pt": 1, "in": 72, "cm": 28.35, "mm": 2.835}
_UNSHOWN = {
    "tracked-changes",
    "annotation",
    "note-citation",
    "page-number",
    "page-count",
    "title",
    "desc",
    "binary-data",
}
_CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}
_SHAPES = {"frame", "custom-shape", "rect", "g"}


def read(source: Source) -> Iterator[Block]:
    parser = etree.XMLParser(resolve_entities=False, huge_tree=True)
    try:
        with zipfile.ZipFile(source.path) as archive:
            names = archive.namelist()
            if "META-INF/manifest.xml" in names and b"encryption-data" in archive.read("META-INF/manifest.xml"):
                raise encrypted("OpenDocument file")
            content = etree.fromstring(archive.read("content.xml"), parser)
            styles = etree.fromstring(archive.read("styles.xml") if "styles.xml" in names else b"<none/>", parser)
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, NotImplementedError, etree.XMLSyntaxError):
        raise damaged("OpenDocument file") from None

    def margins(kind: str) -> Iterator[Block]:
        parts = (part for part in styles.iterfind(".//{*}master-page/*") if name_of(part).startswith(kind))
        blocks = (block for part in parts for block in _Document(styles).blocks(part))
        return iter({b.text: b for b in blocks if not re.fullmatch(r"(?i)(page|of|[\s/第页共–-])*", b.text)}.values())

    yield from margins("header")
    for body in content.iterfind("{*}body"):
        yield from _Document(styles, content).blocks(body)
    yield from margins("footer")


class _Document:
    def __init__(self, *parts: Element) -> None:
        self._styles = {
            attribute(style, "name"): properties
            for part in parts
            for style in part.iter("{*}style")
            if (properties := style.find("{*}text-properties")) is not None
        }

    def blocks(self, container: Element) -> Iterator[Block]:
        return flow(self._paragraphs(container))

    def _paragraphs(self, container: Element, lead: str = "") -> Iterator[Paragraph]:
        for element in container.iterchildren(etree.Element):
            name = name_of(element)
            if name in ("p", "h"):
                yield self._paragraph(element, lead)
                lead = ""
            elif name == "table-row":
                yield Paragraph(row_of([list(self.blocks(cell)) for cell in element.iterchildren("{*}table-cell")]))
            elif name in _SHAPES:
                yield Paragraph([], list(self._frames(element)))
            elif name not in _UNSHOWN:
                yield from self._paragraphs(element, "• " if name == "list-item" else "")

    def _paragraph(self, paragraph: Element, lead: str) -> Paragraph:
        shapes: list[Element] = []
        pieces = list(self._text(paragraph, shapes, is_bold=False))
        lines = [line for line in "".join(text for text, _ in pieces).split("\n") if line.strip()]
        level = 0
        if name_of(paragraph) == "h":
            level = int(depth) if (depth := attribute(paragraph, "outline-level")) in tuple("123456") else 6
        elif lead and lines:
            lines[0] = lead + lines[0]
        elif len(lines) == 1 and len(lines[0]) < 80 and all(is_bold for text, is_bold in pieces if text.strip()):
            level = BOLD
        frames = [each for shape in shapes for each in self._frames(shape)]
        return Paragraph([Block(line, level) for line in lines], frames)

    def _text(self, element: Element, shapes: list[Element], *, is_bold: bool) -> Iterator[tuple[str, bool]]:
        style = self._styles.get(attribute(element, "style-name"))
        if attribute(style, "display") == "none":
            return
        is_bold = attribute(style, "font-weight") == "bold" if attribute(style, "font-weight") else is_bold
        yield (element.text or "").replace("\n", " "), is_bold
        for child in element.iterchildren(etree.Element):
            if (name := name_of(child)) in _SHAPES:
                shapes.append(child)
            elif name not in _UNSHOWN:
                yield " " if name == "p" else _CHARACTERS.get(name, ""), is_bold
                yield from self._text(child, shapes, is_bold=is_bold)
            yield (child.tail or "").replace("\n", " "), is_bold

    def _frames(self, shape: Element) -> Iterator[Frame]:
        if name_of(shape) == "g":
            yield from (each for child in shape.iterchildren(etree.Element) for each in self._frames(child))
        elif name_of(shape) in _SHAPES and (blocks := list(self.blocks(shape))):
            left, top, width, height = (_points(attribute(shape, name)) for name in ("x", "y", "width", "height"))
            sizes = (attribute(self._styles.get(attribute(e, "style-name")), "font-size") for e in shape.iter("{*}*"))
            yield frame(blocks, left, top, width, height, max(map(_points, sizes)))


def _points(length: str) -> float:
    found = re.fullmatch(r"(-?\d{1,9}(?:\.\d+)?)(pt|in|cm|mm)", length)
    return float(found[1]) * _POINTS[found[2]] if found else 0
