"""Scans and photos, in English and Chinese, by the models that ship with RapidOCR."""

import math
import warnings
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from statistics import median
from typing import IO, Any

from pi_heif import register_heif_opener
from PIL import Image, ImageOps

from greenroom_documents.limits import MAX_IMAGE_PIXELS
from greenroom_documents.parts import Block, on_page
from greenroom_documents.readers import typeset
from greenroom_documents.readers.layout import Box
from greenroom_documents.readers.source import Source, Unreadable, damaged

LONG_SIDE_PIXELS = 2000
SURE_SCORE = 0.9
LEGIBLE_SCORE = 0.6

Point = tuple[float, float]
Line = tuple[list[Point], str, float]


def read(source: Source) -> Iterator[Block]:
    for number, page_count, picture in pictures_in(source.path, source):
        yield from on_page(recognise(picture), number, page_count)


def recognise(picture: Image.Image) -> list[Block]:
    """Reads a page that may lie on its side, upside down or askew."""
    darkest, lightest = picture.convert("L").getextrema()
    if darkest == lightest:
        return []
    lines = _lines(picture)
    if sum(math.dist(c[0], c[3]) > 1.5 * math.dist(c[0], c[1]) for c, _, _ in lines) * 2 > len(lines):
        picture = picture.transpose(Image.Transpose.ROTATE_90)
        lines = _lines(picture)
    if lines and _confidence(lines) < SURE_SCORE:
        lines = max(lines, _lines(picture.transpose(Image.Transpose.ROTATE_180)), key=_confidence)
    lines = [line for line in lines if line[2] >= LEGIBLE_SCORE and line[1].strip()]
    return list(typeset.blocks_of(_straightened(lines), exact_sizes=False)) if lines else []


def pictures_in(file: Path | IO[bytes], source: Source) -> Iterator[tuple[int, int, Image.Image]]:
    """Each page's number, the number of pages, and the page on white paper."""
    register_heif_opener(thumbnails=False)
    Image.MAX_IMAGE_PIXELS = MAX_IMAGE_PIXELS
    warnings.simplefilter("error", Image.DecompressionBombWarning)
    try:
        with Image.open(file, formats=["PNG", "JPEG", "GIF", "WEBP", "TIFF", "BMP", "HEIF"]) as image:
            page_count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
            source.check_pages(page_count)
            for index in range(page_count):
                image.seek(index)
                upright = ImageOps.exif_transpose(image).convert("RGBA")
                # A long screenshot keeps its width, or its letters would shrink to nothing.
                scale = min(1, LONG_SIDE_PIXELS / math.sqrt(1.4 * upright.width * upright.height))
                upright.thumbnail((upright.width * scale, upright.height * scale))
                paper = Image.new("RGB", upright.size, "white")
                paper.paste(upright, mask=upright)
                yield index + 1, page_count, paper
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise Unreadable(
            "EXPANDS_TOO_FAR", f"This image has over {MAX_IMAGE_PIXELS // 10**6} million pixels. Scale it down."
        ) from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):
        raise damaged("image") from None


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    return RapidOCR(
        params={
            "Global.log_level": "error",
            "Global.use_cls": False,
            "Global.text_score": 0.0,
            "Global.max_side_len": 4 * LONG_SIDE_PIXELS,
            "Det.limit_side_len": 320,
            "Rec.rec_batch_num": 1,
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
        }
    )


def _lines(picture: Image.Image) -> list[Line]:
    found = _engine()(picture.convert("RGB"))
    if not getattr(found, "txts", None):
        return []
    return list(zip(found.boxes.tolist(), found.txts, found.scores, strict=True))


def _confidence(lines: list[Line]) -> float:
    return sum(score for _, _, score in lines) / max(1, len(lines))


def _straightened(lines: list[Line]) -> list[Box]:
    longest = sorted((corners for corners, _, _ in lines), key=lambda c: -math.dist(c[0], c[1]))[:15]
    tilt = median(math.atan2(c[1][1] - c[0][1], c[1][0] - c[0][0]) for c in longest)
    cos, sin = math.cos(tilt), math.sin(tilt)
    boxes = []
    for corners, text, _ in lines:
        xs = sorted(x * cos + y * sin for x, y in corners)
        ys = sorted(y * cos - x * sin for x, y in corners)
        top, bottom = (ys[0] + ys[1]) / 2, (ys[2] + ys[3]) / 2
        boxes.append(Box(text.strip(), xs[1], top, xs[2], bottom, size=max(1, bottom - top)))
    return boxes
