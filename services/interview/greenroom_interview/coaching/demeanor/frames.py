"""Prepares a webcam frame for a vision model."""

import io

from greenroom_common.errors import InvalidInput, TooLarge

MAX_IMAGE_BYTES = 5 * 1024 * 1024
MAX_PIXELS = 40_000_000
LONGEST_SIDE = 768


def check_size(image: bytes) -> None:
    if len(image) > MAX_IMAGE_BYTES:
        raise TooLarge(
            "IMAGE_TOO_LARGE", f"An image may be {MAX_IMAGE_BYTES // 2**20} MB at most. Send a smaller frame."
        )


def as_small_jpeg(image: bytes) -> bytes:
    """Upright and without metadata, such as where it was taken."""
    from PIL import Image, ImageOps  # Most installations never see a frame.

    too_many_pixels = TooLarge("IMAGE_TOO_LARGE", f"An image may have {MAX_PIXELS // 10**6} megapixels at most.")
    try:
        with Image.open(io.BytesIO(image), formats=("JPEG", "PNG", "WEBP")) as frame:
            if frame.width * frame.height > MAX_PIXELS:
                raise too_many_pixels
            frame.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            upright = ImageOps.exif_transpose(frame).convert("RGB")
    except Image.DecompressionBombError:
        raise too_many_pixels from None
    except (OSError, ValueError, SyntaxError):
        raise InvalidInput("INVALID_IMAGE", "Send a whole JPEG, PNG or WebP picture in `image`, as base64.") from None
    upright.info.clear()
    upright.save(jpeg := io.BytesIO(), "JPEG", quality=85)
    return jpeg.getvalue()
