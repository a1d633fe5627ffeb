"""Word 97 to 2003, converted to DOCX by doc2docx."""

import tempfile
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import doc2docx
from doc2docx.errors import Doc2DocxError, EncryptedDocumentError, UnsupportedFeatureError

from greenroom_documents.parts import Block
from greenroom_documents.readers import word
from greenroom_documents.readers.source import Source, Unreadable, damaged, encrypted, in_text_boxes

EMPTY_BOX_CHARACTERS = 4


def read(source: Source) -> Iterator[Block]:
    # It is named after the scratch file, so that it is swept with that if the parser is killed.
    with tempfile.NamedTemporaryFile(prefix=source.path.name, suffix=".docx") as converted:
        try:
            counts = doc2docx.inspect_doc(source.path)["fib"]
            source.check_length(counts["ccpText"])
            doc2docx.convert(source.path, converted.name)
        except EncryptedDocumentError:
            raise encrypted("Word file") from None
        except UnsupportedFeatureError:
            raise Unreadable("OLD_FORMAT", "This old Word file cannot be read. Save it as .docx or PDF.") from None
        except Doc2DocxError:
            raise damaged("Word file") from None
        with zipfile.ZipFile(converted.name) as archive:
            # The converter leaves out drawings that it does not understand, with the text in them.
            if counts["ccpTxbx"] > EMPTY_BOX_CHARACTERS and b"txbxContent" not in archive.read("word/document.xml"):
                raise in_text_boxes("Word file")
        yield from word.read(replace(source, path=Path(converted.name)))
