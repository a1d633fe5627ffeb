import io

import docx
import pytest
from PIL import Image

from greenroom_documents.limits import Kind
from greenroom_documents.readers.source import Unreadable
from tests.support.documents import parsed, pdf, saved, scan, text_of

SIDEBAR = ["SKILLS", "Python", "Kubernetes", "Postgres", "LANGUAGES", "French"]
MAIN = ["EXPERIENCE", "Built the ledger.", "Led five people.", "Cut costs by half.", "Wrote the runbook.", "Hired two."]
SCANNED = [(60, 100, "Senior engineer at Northwind Traders", 16), (60, 130, "Designed the billing pipeline.", 16)]


def lines(*pages, **options):
    return [line for line in text_of(pdf(*pages, **options), "cv.pdf").split("\n") if line]


def column(x, texts, top=120, step=14):
    return [(x, top + step * n, text) for n, text in enumerate(texts)]


def by_rows(*columns):
    return sorted((item for items in columns for item in items), key=lambda item: item[1])


@pytest.mark.parametrize("step", [14, 17])
@pytest.mark.parametrize("draw", [by_rows, lambda left, right: left + right, lambda left, right: right + left])
def test_columns_are_read_one_after_the_other_however_they_were_drawn(draw, step):
    page = [*draw(column(50, MAIN), column(400, SIDEBAR, step=step)), (50, 80, "Jane Roe", 20)]

    assert lines(page) == ["Jane Roe", *MAIN, *SIDEBAR]


def test_a_left_sidebar_follows_the_column_that_holds_the_name():
    page = [*column(40, SIDEBAR), (200, 100, "Jane Roe", 22), *column(200, MAIN, top=125, step=17)]

    assert lines(page) == ["Jane Roe", *MAIN, *SIDEBAR]


@pytest.mark.parametrize(("x", "expected"), [(40, "2019 - 2021 Globex"), (480, "Globex 2019 - 2021")])
def test_dates_in_a_margin_stay_with_their_jobs(x, expected):
    dates = column(x, ["2021 - 2023", "2019 - 2021", "2016 - 2019"], step=28)
    jobs = column(140, ["Acme", "Built it.", "Globex", "Ran it.", "Initech", "Fixed it."])

    assert lines(dates + jobs)[1:4] == ["Built it.", expected, "Ran it."]


def test_a_table_is_read_across():
    page = by_rows(column(50, ["Languages", "Stores", "Clouds"]), column(200, ["Go, Rust", "Redis", "AWS"]))

    assert lines(page) == ["Languages Go, Rust", "Stores Redis", "Clouds AWS"]


@pytest.mark.parametrize(
    ("producer", "end", "start", "expected"),
    [
        ("pdfTeX", "deploy-", "ment", "deployment"),
        ("pdfTeX", "event-", "driven", "event-driven"),
        ("Skia/PDF", "zero-", "downtime", "zero-downtime"),
        ("Microsoft Word", "deploy-", "ment", "deployment"),
    ],
)
def test_a_word_broken_at_a_lines_end_is_whole_again(producer, end, start, expected):
    page = column(50, [f"Owned the design and the {end}", f"{start} of the platform."])

    assert lines(page, producer=producer) == [f"Owned the design and the {expected} of the platform."]


def test_wrapped_chinese_is_joined_without_a_space():
    wrapped = [
        "负责订单系统的设计与开发，支撑每日千万级请",
        "求并把平均延迟降低了四成，同时主导了消息队",
        "列的迁移工作以及监控告警体系的建设与值班制",
        "度。",
    ]
    page = [(50, 100 + 15 * n, text, 10, "STSong-Light") for n, text in enumerate(wrapped)]

    assert lines(page) == ["".join(wrapped)]


def test_icons_and_text_drawn_twice_are_left_out():
    page = [
        (50, 100, "\u260e", 10, "ZapfDingbats"),
        (62, 100, "555 0100"),
        (50, 130, "Jane Roe"),
        (50.4, 130, "Jane Roe"),
    ]

    assert lines(page) == ["555 0100", "Jane Roe"]


def drawn(content, to_unicode=""):
    """The lines of a PDF with this content stream, where /F is Helvetica and /I an icon font."""
    font = "<</Type/Font/Subtype/Type1/BaseFont/%s/Encoding/WinAnsiEncoding%s>>"
    fonts = f"/F{font % ('Helvetica', '/ToUnicode 5 0 R' if to_unicode else '')}/I{font % ('FontAwesome', '')}"
    characters = f"1 begincodespacerange <00> <FF> endcodespacerange 1 beginbfchar {to_unicode} endbfchar"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</Font<<{fonts}>>>>>>",
        *(f"<</Length {len(stream)}>>stream\n{stream}\nendstream" for stream in (content, characters)),
    ]
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return text_of(f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>", "cv.pdf").split("\n")


def test_a_drawn_hyphen_stays_though_its_font_calls_it_a_soft_one():
    content = "BT /F 10 Tf 56 700 Td (Ran 3-5 day-long drills) Tj ET"

    assert drawn(content, to_unicode="<2D> <00AD>") == ["Ran 3-5 day-long drills"]


def test_details_behind_an_icon_are_read_as_drawn():
    span = "/Span <</ActualText (mailto:jo@example.org)>> BDC"

    assert drawn(f"{span} BT /I 9 Tf 56 700 Td (o) Tj /F 10 Tf ( jo@example.org) Tj ET EMC") == ["jo@example.org"]


@pytest.mark.parametrize(
    ("shown", "expected"),
    [
        ("[(Kept) -115 (the) -200 (old) -130 (W) 80 (ater) -250 (Boar) -20 (d)] TJ", "Kept the old Water Board"),
        ("1.5 Tc (HEAD OF SALES) Tj", "HEAD OF SALES"),
        ("4 Tc (Mira Voss) Tj", "Mira Voss"),
        ("[(M) -300 (I) -300 (R) -300 (A) -750 (V) -250 (O) -300 (S) -300 (S)] TJ", "MIRA VOSS"),
        ("(Options A B C D) Tj", "Options A B C D"),
        ("(I am a) Tj", "I am a"),
        ("(A B C D) Tj", "A B C D"),
        ("(Sum x = a + b) Tj", "Sum x = a + b"),
    ],
)
def test_a_gap_is_a_space_when_it_is_wider_than_those_around_it(shown, expected):
    assert drawn(f"BT /F 10 Tf 56 700 Td {shown} ET") == [expected]


def test_a_bullet_drawn_as_a_shape_is_a_bullet():
    assert drawn("50 702 3 3 re f BT /F 10 Tf 60 700 Td (Cut costs) Tj ET") == ["• Cut costs"]


@pytest.mark.parametrize(("x", "is_joined"), [(50, False), (40, False), (56.5, True)])
def test_only_a_line_that_hangs_under_a_full_bullet_goes_on_with_it(x, is_joined):
    bullets = [f"• Opened {n} shops across the north of the country in one busy year" for n in (11, 12, 13)]

    found = lines([*column(50, bullets), (x, 162, "Harbour Foods")])

    assert found[2:] == ([f"{bullets[2]} Harbour Foods"] if is_joined else [bullets[2], "Harbour Foods"])


def test_a_running_header_comes_once_and_page_numbers_never():
    pages = [[(50, 30, "Jane Roe, CV"), (50, 200, f"Body {n}."), (280, 820, f"Page {n} of 3")] for n in (1, 2, 3)]

    assert lines(*pages) == ["Jane Roe, CV", "Body 1.", "Body 2.", "Body 3."]


def test_thirty_pages_are_used_whole_and_more_are_refused():
    pages = [[(50, 200, f"Project number {n}.")] for n in range(31)]

    assert lines(*pages[:30])[-1] == "Project number 29."
    with pytest.raises(Unreadable, match="30 pages and this has 31"):
        lines(*pages)


def test_notes_cite_the_page_and_heading():
    body = "A lease is a lock that expires, so a dead holder cannot block others."
    pages = [[(50, 100, "Preface text that stands alone.")], [(50, 100, "Leases", 16), (50, 130, body)]]

    chunk = parsed(pdf(*pages), "notes.pdf", Kind.NOTES)["chunk"][-1]

    assert (chunk["page"], chunk["heading"], chunk["text"]) == (2, "Leases", f"Leases\n{body}")


def test_one_scanned_page_among_text_pages_is_read_despite_the_scanners_stamp():
    found = lines(
        [(50, 100, "First page.")], [scan(SCANNED), (400, 700, "Scanned by an app")], [(50, 100, "Last page.")]
    )

    assert found[:3] == ["First page.", SCANNED[0][2], SCANNED[1][2]]
    assert found[-1] == "Last page."


@pytest.mark.parametrize("degrees", [4, 90, 180])
def test_a_photo_is_read_askew_sideways_or_upside_down(degrees):
    photo = scan(SCANNED).crop((0, 80, 700, 300)).rotate(degrees, Image.Resampling.BICUBIC, True, fillcolor="white")
    photo.save(file := io.BytesIO(), "JPEG")

    assert text_of(file.getvalue(), "cv.jpg").split() == f"{SCANNED[0][2]} {SCANNED[1][2]}".split()


def test_a_scan_pasted_into_word_is_read():
    scan(SCANNED).crop((0, 80, 700, 300)).save(picture := io.BytesIO(), "PNG")
    document = docx.Document()
    document.add_picture(picture)

    assert "Northwind Traders" in text_of(saved(document), "cv.docx")
