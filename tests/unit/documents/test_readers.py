import io
import json
import zipfile

import docx
import pptx
import pytest
from docx.oxml import parse_xml
from PIL import Image
from pptx.util import Pt

from greenroom_documents.limits import Kind
from greenroom_documents.readers.formats import media_type_of
from greenroom_documents.readers.source import Unreadable
from tests.support.documents import parsed, pdf, saved, text_of

RESUME = "José Roe 张伟\nEngineer at Acme\n\n负责支付系统"
NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:v="urn:schemas-microsoft-com:vml" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing"'
)
COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)


def text_box(text, left, top):
    content = f"<w:txbxContent><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:txbxContent>"
    return parse_xml(
        f'<w:r {NAMESPACES}><mc:AlternateContent><mc:Choice Requires="wps"><w:drawing><wp:anchor>'
        f'<wp:positionH relativeFrom="column"><wp:posOffset>{Pt(left)}</wp:posOffset></wp:positionH>'
        f'<wp:positionV relativeFrom="paragraph"><wp:posOffset>{Pt(top)}</wp:posOffset></wp:positionV>'
        f'<wp:extent cx="{Pt(150)}" cy="{Pt(60)}"/>{content}</wp:anchor></w:drawing></mc:Choice>'
        f"<mc:Fallback><w:pict><v:shape>{content}</v:shape></w:pict></mc:Fallback></mc:AlternateContent></w:r>"
    )


def archive(**entries):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zipped:
        for name, content in entries.items():
            zipped.writestr(name, content)
    return file.getvalue()


def png(size, mode="1"):
    Image.new(mode, size, "white").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_text_is_the_same_however_it_was_saved(encoding, line_end):
    assert text_of(RESUME.replace("\n", line_end).encode(encoding), "cv.txt") == RESUME


@pytest.mark.parametrize(
    ("text", "encoding"), [("Jane\n张伟", "gb18030"), ("Jane\n張偉", "big5"), ("Jane\nJosé", "windows-1252")]
)
def test_a_legacy_encoding_is_never_guessed_but_can_be_named(text, encoding):
    with pytest.raises(Unreadable, match="Line 2 is not in the UTF-8 encoding"):
        text_of(text.encode(encoding), "cv.txt")

    assert text_of(text.encode(encoding), "cv.txt", encoding=encoding) == text


def test_soft_hyphens_icons_ligatures_and_lookalike_radicals_are_tidied():
    assert (
        text_of("\uf0b7 Micro\xadservices \ue60f \ufb01nance\u200b \x1b[32m⼯程师⻓沙", "cv.txt")
        == "• Microservices finance 工程师长沙"
    )


def test_markdown_loses_its_markup_and_keeps_what_only_looks_like_markup():
    markdown = (
        '# Jane\n<span class="icon">&#xe60f;</span> [site](https://example.com)\n\n'
        "- **Wrote** List<String> and <script> guards\n- Last"
    )

    assert text_of(markdown, "cv.md") == "Jane\nsite\n• Wrote List<String> and <script> guards\n• Last"


def test_html_gives_what_a_browser_shows_in_its_declared_encoding():
    page = (
        '<html><head><meta charset="gb2312"><title>x</title><style>p{}</style></head><body><script>alert(1)</script>'
        '<h1>张伟</h1><i class="material-icons">home</i><p hidden>no</p><p>Ja<b>va</b> &amp; Go</p>'
        '<span class="tag">Redis</span><span class="tag">Kafka</span><table><tr><td>2020<td>Acme</table>'
    )

    assert text_of(page.encode("gbk"), "cv.doc") == "张伟\nJava & Go\nRedis Kafka\n2020 | Acme"


def test_json_resume_is_written_out_with_sections_the_schema_lacks():
    resume = {
        "work": [{"name": "Acme", "position": "Engineer", "startDate": "2020", "highlights": ["Cut costs"]}],
        "basics": {"name": "Jane Roe", "image": "data:image/png;base64,AAAA", "email": "jane@example.com"},
        "patents": ["A better mousetrap"],
        "meta": {"theme": "flat"},
    }

    assert [line for line in text_of(json.dumps(resume), "cv.json").split("\n") if line] == [
        *("Jane Roe", "Email: jane@example.com"),
        *("Work experience", "Engineer, Acme", "2020 – present", "• Cut costs"),
        *("Patents", "A better mousetrap"),
    ]


def test_word_gives_headers_tables_and_lists_once_and_no_hidden_or_deleted_text():
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Jane Roe"
    document.sections[0].first_page_header.paragraphs[0].text = "Jane Roe"
    document.sections[0].footer.paragraphs[0].text = "jane@example.com"
    table = document.add_table(2, 2)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "Experience"
    table.cell(1, 0).text, table.cell(1, 1).text = "2020", "Acme"
    paragraph = document.add_paragraph("Cut costs", style="List Bullet")
    paragraph.add_run(" secretly").font.hidden = True
    paragraph._p.append(parse_xml(f"<w:del {NAMESPACES}><w:r><w:delText> badly</w:delText></w:r></w:del>"))
    paragraph._p.append(parse_xml(f"<w:ins {NAMESPACES}><w:r><w:t>, twice</w:t></w:r></w:ins>"))

    assert (
        text_of(saved(document), "cv.docx") == "Jane Roe\nExperience\n2020 | Acme\n• Cut costs, twice\njane@example.com"
    )


def test_word_text_boxes_come_once_and_in_reading_order():
    boxes = [
        ("Side 1", 0, 0),
        ("Side 2", 0, 90),
        ("Side 3", 0, 180),
        ("Main 1", 200, 20),
        ("Main 2", 200, 130),
        ("Main 3", 200, 240),
    ]
    document = docx.Document()
    document.add_paragraph()._p.extend(text_box(*boxes[n]) for n in (4, 0, 5, 2, 3, 1))

    assert text_of(saved(document), "cv.docx").split("\n") == [text for text, _, _ in boxes]


def test_slides_give_their_title_body_and_notes_with_the_slides_number():
    deck = pptx.Presentation()
    for title in ("Agenda", "Sharding"):
        slide = deck.slides.add_slide(deck.slide_layouts[1])
        slide.shapes.title.text, slide.placeholders[1].text = title, "Split rows by key\nRebalance slowly"
    slide.notes_slide.notes_text_frame.text = "Mention hot keys."

    chunk = parsed(saved(deck), "talk.pptx", Kind.NOTES)["chunk"][-1]

    assert (chunk["page"], chunk["text"]) == (2, "Sharding\n• Split rows by key\n• Rebalance slowly\nMention hot keys.")


@pytest.mark.parametrize(
    ("text", "language"), [("用 Spring Boot 和 Redis 开发订单系统", "zh"), ("Wei Zhang (张伟), backend engineer", "en")]
)
def test_the_language_is_that_of_the_prose(text, language):
    assert parsed(text, "cv.txt")["summary"][0]["language"] == language


REFUSALS = {
    "encrypted.pdf": (lambda: pdf([(50, 50, "Jane Roe")], encrypt="secret"), "ENCRYPTED"),
    "cut.pdf": (lambda: pdf([(50, 50, "Jane Roe")])[:300], "DAMAGED"),
    "not-really.pdf": (lambda: b"<html>Sign in to download</html>", "DAMAGED"),
    "blank.pdf": (lambda: pdf([]), "NO_TEXT"),
    "blank.png": (lambda: png((200, 200)), "NO_TEXT"),
    "blank.docx": (lambda: saved(docx.Document()), "NO_TEXT"),
    "blank.txt": (lambda: " \n\u200b\n---\n", "NO_TEXT"),
    "blank.json": (lambda: '{"basics": {"name": ""}, "work": []}', "NO_TEXT"),
    "cut.docx": (lambda: saved(docx.Document())[:2000], "DAMAGED"),
    "broken.docx": (lambda: archive(**{"word/document.xml": "<w:document><w:p>"}), "DAMAGED"),
    "broken.pptx": (lambda: archive(**{"ppt/presentation.xml": "<p"}), "DAMAGED"),
    "cut.png": (lambda: png((200, 200), "RGB")[:60], "DAMAGED"),
    "cut.json": (lambda: '{"basics": {"name": ', "DAMAGED"),
    "deep.json": (lambda: '{"basics":' + "[" * 5000 + "]" * 5000 + "}", "DAMAGED"),
    "old.doc": (lambda: COMPOUND_FILE, "OLD_FORMAT"),
    "encrypted.docx": (lambda: COMPOUND_FILE + "EncryptedPackage".encode("utf-16-le"), "ENCRYPTED"),
    "cut.rtf": (lambda: r"{\rtf1 Jane", "DAMAGED"),
    "boxes.rtf": (lambda: r"{\rtf1 " + r"{\shp{\*\shpinst{\shptxt Jane}}}" * 4 + "}", "OLD_FORMAT"),
    "broken.doc": (lambda: COMPOUND_FILE + "WordDocument".encode("utf-16-le"), "DAMAGED"),
    "broken.odt": (lambda: archive(mimetype="application/vnd.oasis.opendocument.text"), "DAMAGED"),
    "cut.heic": (lambda: b"\0\0\0\x18ftypheic" + bytes(40), "DAMAGED"),
    "parts.tex": (lambda: r"\begin{document}Jane \input{jobs}\end{document}", "UNSUPPORTED_FORMAT"),
    "loop.tex": (lambda: r"\def\a{x\a}\a", "DAMAGED"),
    "deep.md": (lambda: "".join("  " * n + "- word\n" for n in range(70)), "DAMAGED"),
    "program.txt": (lambda: b"\x7fELF\x02\x01\x01\0\0\0abc", "UNSUPPORTED_FORMAT"),
    "package.json": (lambda: '{"name": "left-pad"}', "UNSUPPORTED_FORMAT"),
    "bomb.docx": (lambda: archive(**{"word/document.xml": bytes(51 * 2**20)}), "EXPANDS_TOO_FAR"),
    "bomb.png": (lambda: png((9000, 9000)), "EXPANDS_TOO_FAR"),
    "long.txt": (lambda: "word " * 50_000, "TOO_MUCH_TEXT"),
}


@pytest.mark.parametrize("filename", REFUSALS)
def test_an_unreadable_file_is_refused_with_its_cause(filename):
    make, reason = REFUSALS[filename]

    with pytest.raises(Unreadable) as refusal:
        text_of(make(), filename)

    assert refusal.value.reason == reason


@pytest.mark.parametrize("head", [b"<html><script>", b"<svg onload=x>", b"<?xml version", b"plain"])
def test_nothing_that_a_browser_could_run_gets_a_media_type(head):
    assert media_type_of(head) == "application/octet-stream"
