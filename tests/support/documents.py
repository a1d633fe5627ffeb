"""Files for the documents service's tests and benchmark, made on the spot."""

import io
import random
import tempfile
import zipfile
from pathlib import Path

import docx
import pptx
import pypdfium2
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import Canvas

from greenroom_documents.ingest.parsing import parse
from greenroom_documents.limits import LIMITS, Kind
from greenroom_documents.readers.source import Source

PAGE = (595, 842)


def parsed(data, filename, kind=Kind.RESUME, encoding="", edits=""):
    """The parser's records, listed under their names."""
    records = {"text": [], "chunk": [], "question": [], "preview": [], "structure": [], "progress": [], "summary": []}
    with tempfile.NamedTemporaryFile() as file:
        file.write(data.encode() if isinstance(data, str) else data)
        file.flush()
        for name, record in parse(Source(Path(file.name), filename, LIMITS[kind], encoding, edits), kind):
            records[name].append(record)
    return records


def text_of(data, filename, kind=Kind.RESUME, encoding=""):
    return "".join(segment["text"] for segment in parsed(data, filename, kind, encoding)["text"])


def structure_of(data, filename="cv.txt", kind=Kind.RESUME):
    return parsed(data, filename, kind)["structure"][0]["structure"]


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def pdf(*pages, producer="ReportLab", **options):
    """A page is a list of (x, y from the top, text[, size[, font]]), in drawing order; or a picture."""
    pdfmetrics.registerFont(UnicodeCIDFont("STSong-Light"))
    canvas = Canvas(file := io.BytesIO(), PAGE, **options)
    canvas.setProducer(producer)
    for page in pages:
        for item in page if isinstance(page, list) else [page]:
            if isinstance(item, tuple):
                x, y, text, size, font = (*item, *(10, "Helvetica")[len(item) - 3 :])
                canvas.setFont(font, size)
                canvas.drawString(x, PAGE[1] - y, text)
            else:
                canvas.drawImage(ImageReader(item), 0, 0, *PAGE)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def odt(body):
    """`body` is XML in which o, t, b, d and s stand for the office, text, table, drawing and SVG namespaces."""
    names = {"o": "office", "t": "text", "b": "table", "d": "drawing", "s": "svg-compatible"}
    spaces = " ".join(f'xmlns:{short}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for short, n in names.items())
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.text")
        content = f"<o:body><o:text>{body}</o:text></o:body>"
        archive.writestr("content.xml", f"<o:document-content {spaces}>{content}</o:document-content>")
    return file.getvalue()


def scan(page, scale=1.5):
    return pypdfium2.PdfDocument(pdf(page))[0].render(scale=scale).to_pil()


def sentences(seed):
    """Endless made-up prose whose words have the skewed frequencies of real ones."""
    chance = random.Random(seed)
    words = ["".join(random.Random(n).choices("aeioutnsrldcmpgb", k=3 + n % 7)) for n in range(30_000)]
    while True:
        yield " ".join(words[int(30_000 ** chance.random()) - 1] for _ in range(11)).capitalize() + "."


def book(page_count, extension, seed=0):
    """Notes with a heading and 40 lines, about 3,000 characters, to a page."""
    prose = sentences(seed)
    pages = [(f"Chapter {n}: {next(prose)[:20]}", [next(prose) for _ in range(40)]) for n in range(page_count)]
    if extension == "pdf":
        return pdf(
            *([(60, 80, title, 16), *((60, 110 + 16 * n, s) for n, s in enumerate(body))] for title, body in pages)
        )
    if extension == "docx":
        document = docx.Document()
        for title, body in pages:
            document.add_heading(title, 2)
            for at in range(0, len(body), 8):
                document.add_paragraph(" ".join(body[at : at + 8]))
        return saved(document)
    if extension == "pptx":
        deck = pptx.Presentation()
        for title, body in pages:
            slide = deck.slides.add_slide(deck.slide_layouts[1])
            slide.shapes.title.text, slide.placeholders[1].text = title, "\n".join(body[:8])
        return saved(deck)
    if extension == "odt":
        return odt("".join(f"<t:h>{title}</t:h><t:p>{'</t:p><t:p>'.join(body)}</t:p>" for title, body in pages))
    if extension == "rtf":
        return ("{\\rtf1 " + "\\par ".join(line for title, body in pages for line in (title, *body)) + "}").encode()
    if extension == "tex":
        return "".join(f"\\section{{{title}}}\n" + "\n\\item ".join(["", *body]) for title, body in pages).encode()
    return "".join(f"## {title}\n\n" + "\n".join(body) + "\n\n" for title, body in pages).encode()
