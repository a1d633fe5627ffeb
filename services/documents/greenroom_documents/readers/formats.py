"""Tells what a file is from its content. Its name only chooses between the kinds of text."""

import mmap
import re
import zipfile
import zlib
from enum import Enum

from greenroom_documents.limits import MB
from greenroom_documents.readers.source import Source, Unreadable, damaged, encrypted

HEAD_BYTES = 1024
OPENING_BYTES = 64_000
MAX_ARCHIVE_ENTRIES = 50_000


class Format(Enum):
    """Each with the module that reads it."""

    PDF = "pdf"
    IMAGE = "ocr"
    DOCX = "word"
    DOC = "old_word"
    ODT = "odt"
    RTF = "rtf"
    LATEX = "latex"
    PPTX = "slides"
    XLSX = "tables"
    HTML = "html"
    MARKDOWN = "markdown"
    JSON = "json_resume"
    TEXT = "text"


_MEDIA_TYPES = {
    rb"\s*%PDF-": "application/pdf",
    rb"\x89PNG": "image/png",
    rb"\xff\xd8\xff": "image/jpeg",
    rb"GIF8[79]a": "image/gif",
    rb"RIFF....WEBP": "image/webp",
    rb"II\*\x00|MM\x00\*": "image/tiff",
    rb"BM....\x00{4}": "image/bmp",
}
_REFUSED = {
    rb"....ftypavi": "an AVIF image",
    rb"(?i)(mime-version:|from: <saved by)": "a web archive (MHT)",
    rb"<\?xml.*?<(\?mso-application|w:wordDocument|pkg:package)": "Word XML",
    rb"Rar!|7z\xbc\xaf|\x1f\x8b": "a compressed archive",
}
_LATEX = re.compile(
    rb"(?:```\w*)?(?:\s|%[^\r\n]*+)*+\\(?:documentclass|(?:begin|usepackage|RequirePackage|\w*section)\*?[{[])"
    rb"|(?=[%\\]).*\\begin\{document\}",
    re.DOTALL,
)
_OFFICE_FOLDERS = {"word": Format.DOCX, "ppt": Format.PPTX, "xl": Format.XLSX}
_BINARY_EXTENSIONS = {"pdf", "docx", "pptx", "xlsx", "odt", "heic", "png", "jpg", "jpeg"}
_TEXT_EXTENSIONS = {
    **dict.fromkeys(("md", "markdown", "mdx"), Format.MARKDOWN),
    **dict.fromkeys(("html", "htm", "xhtml"), Format.HTML),
    **dict.fromkeys(("tex", "latex", "ltx"), Format.LATEX),
    **dict.fromkeys(("json", "jsonl"), Format.JSON),
}


def media_type_of(head: bytes) -> str:
    """Only types that a browser shows without running them. All else, HTML and SVG included, is plain bytes."""
    matches = (media_type for magic, media_type in _MEDIA_TYPES.items() if re.match(magic, head, re.DOTALL))
    return next(matches, "application/octet-stream")


def format_of(source: Source) -> Format:
    with source.path.open("rb") as file:
        opening = file.read(OPENING_BYTES)
    head = opening[:HEAD_BYTES]
    media_type = media_type_of(head)
    if media_type.startswith("image/") or re.match(rb"....ftyp(hei|hev|mif1|msf1)", head, re.DOTALL):
        return Format.IMAGE
    if media_type == "application/pdf" or (source.extension == "pdf" and b"%PDF-" in head):
        return Format.PDF
    if head.startswith(b"PK\x03\x04"):
        return _office_format(source)
    if head.startswith(b"\xd0\xcf\x11\xe0"):
        return _compound_format(source)
    if re.match(rb"(\xef\xbb\xbf)?\s*\{\\rtf", head):
        return Format.RTF
    for magic, name in _REFUSED.items():
        if re.match(magic, head, re.DOTALL):
            raise _unsupported(name)
    start = opening.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if source.extension in _BINARY_EXTENSIONS:
        raise damaged(f"{source.extension.upper()} file")
    if _LATEX.match(start):
        return Format.LATEX
    if source.extension in _TEXT_EXTENSIONS:
        return _TEXT_EXTENSIONS[source.extension]
    if re.match(rb"(?i)(<\?xml[^>]*>\s*)?<(!doctype html|html)", start):
        return Format.HTML
    return Format.JSON if re.match(rb'(\[\s*)?\{\s*"', start) else Format.TEXT


def _office_format(source: Source) -> Format:
    try:
        with zipfile.ZipFile(source.path) as archive:
            entries = archive.infolist()
            is_stored = "mimetype" in archive.namelist() and archive.getinfo("mimetype").file_size < 100
            media_type = archive.read("mimetype") if is_stored else b""
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OSError, RuntimeError, zlib.error):
        raise damaged("Office file") from None
    if any(entry.flag_bits & 1 for entry in entries):
        raise encrypted("archive")
    # zipfile never yields more than an entry declares, so nothing has to be unpacked to know the cost.
    markup_bytes = sum(entry.file_size for entry in entries if entry.filename.endswith((".xml", ".rels")))
    limit = source.limits.unpacked_bytes
    if (
        len(entries) > MAX_ARCHIVE_ENTRIES
        or markup_bytes > limit
        or sum(entry.file_size for entry in entries) > limit + source.limits.file_bytes
    ):
        raise Unreadable(
            "EXPANDS_TOO_FAR", f"This file unpacks to more than {limit // MB} MB. Split it, or export it as PDF."
        )
    if media_type.startswith(b"application/vnd.oasis.opendocument.text"):
        return Format.ODT
    if any(entry.filename.startswith("collection.anki") for entry in entries):
        raise Unreadable("UNSUPPORTED_FORMAT", 'This is an Anki package. Export it from Anki as "Notes in Plain Text".')
    for entry in entries:
        if form := _OFFICE_FOLDERS.get(entry.filename.partition("/")[0]):
            return form
    raise _unsupported("a ZIP or Pages file, or an OpenDocument file other than text")


def _compound_format(source: Source) -> Format:
    """Office uses one container for its old formats and for new files that have a password."""
    with source.path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        if data.find("EncryptedPackage".encode("utf-16-le")) >= 0:
            raise encrypted("Office file")
        if data.find("WordDocument".encode("utf-16-le")) >= 0 and source.extension not in ("xls", "ppt"):
            return Format.DOC
    raise Unreadable("OLD_FORMAT", "This is an old Office file. Save it as .docx, .xlsx, .pptx or PDF and upload that.")


def _unsupported(name: str) -> Unreadable:
    return Unreadable(
        "UNSUPPORTED_FORMAT", f"This is {name}, which cannot be read. Export it as PDF, DOCX, JPEG or text."
    )
