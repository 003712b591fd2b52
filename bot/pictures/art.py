"""Shrink a pack's own images, for drawing into pictures and for sending as thumbnails."""

import io
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageOps

from bot.catalog.limits import MAX_IMAGE_SIDE
from bot.pictures.canvas import Color, encoded, png
from bot.pictures.emblems import emblem

SIDE = 150
_THUMBNAIL_SIDE = 320
_SMALL_FILE = 40_000  # This is counted in bytes.


class Thumbnail(NamedTuple):
    suffix: str
    data: bytes


def _opened(data: bytes, side: int) -> Image.Image | None:
    """Decode the first frame, upright and in RGBA, no larger than `side` needs.

    Return None if it is huge or damaged.
    """
    try:
        with Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "GIF", "WEBP"]) as image:
            if image.width * image.height > MAX_IMAGE_SIDE**2:
                return None
            image.draft(None, (side, side))
            upright = ImageOps.exif_transpose(image)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    if upright.mode.startswith("I"):  # Converting would clip 16 bits of grey to white.
        upright = upright.convert("I").point(lambda value: value / 256)
    return upright.convert("RGBA")


def thumbnail(data: bytes, suffix: str) -> Thumbnail | None:
    """Keep a small file as it is, and shrink a larger one to a still WebP. Return None if it is huge or damaged."""
    if len(data) <= _SMALL_FILE:
        return Thumbnail(suffix, data)
    if (image := _opened(data, _THUMBNAIL_SIDE)) is None:
        return None
    image.thumbnail((_THUMBNAIL_SIDE, _THUMBNAIL_SIDE), Image.Resampling.LANCZOS)
    return Thumbnail(".webp", encoded(image, "WEBP", quality=85))


@lru_cache(maxsize=12)
def shrunk(data: bytes) -> bytes | None:
    """Make a small square PNG, so that the cache need not keep the whole file. Return None if it is huge or damaged."""
    if (upright := _opened(data, SIDE)) is None:
        return None
    scale = SIDE / max(upright.size)
    size = (max(1, round(upright.width * scale)), max(1, round(upright.height * scale)))
    # A much enlarged image is probably pixel art, which NEAREST keeps sharp.
    small = upright.resize(size, Image.Resampling.NEAREST if scale > 2 else Image.Resampling.LANCZOS)
    square = Image.new("RGBA", (SIDE, SIDE))
    square.paste(small, ((SIDE - size[0]) // 2, (SIDE - size[1]) // 2))
    return png(square)


def symbol(art: bytes | None, shape: str, color: Color, size: int) -> Image.Image:
    """Return a thing's own image, as `shrunk` made it, or the emblem of its shape if it has none."""
    if art is None:
        return emblem(shape, color, size)
    return Image.open(io.BytesIO(art)).resize((size, size), Image.Resampling.LANCZOS)
