"""A pack's own image, made fit to draw and to send."""

import io
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageOps

from bot.catalog.limits import MAX_IMAGE_SIDE
from bot.pictures.canvas import Color, png
from bot.pictures.emblems import emblem

SIDE = 150
_THUMBNAIL_SIDE = 320
_SMALL_FILE = 40_000  # bytes


class Thumbnail(NamedTuple):
    suffix: str
    data: bytes


def _opened(data: bytes, side: int) -> Image.Image | None:
    """The first frame, upright and in RGBA, decoded no larger than `side` needs. None if it is huge or damaged."""
    try:
        with Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "GIF", "WEBP"]) as image:
            if image.width * image.height > MAX_IMAGE_SIDE**2:
                return None
            image.draft(None, (side, side))
            upright = ImageOps.exif_transpose(image)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    if upright.mode.startswith("I"):  # converting would clip 16 bits of grey to white
        upright = upright.convert("I").point(lambda value: value / 256)
    return upright.convert("RGBA")


def thumbnail(data: bytes, suffix: str) -> Thumbnail | None:
    """A small file as it is, and a larger one as a small, still WebP. None if that one is huge or damaged."""
    if len(data) <= _SMALL_FILE:
        return Thumbnail(suffix, data)
    if (image := _opened(data, _THUMBNAIL_SIDE)) is None:
        return None
    image.thumbnail((_THUMBNAIL_SIDE, _THUMBNAIL_SIDE), Image.Resampling.LANCZOS)
    file = io.BytesIO()
    image.save(file, "WEBP", quality=85)
    return Thumbnail(".webp", file.getvalue())


@lru_cache(maxsize=12)
def shrunk(data: bytes) -> bytes | None:
    """A small square PNG, so that a cached picture does not keep the whole file. None if it is huge or damaged."""
    if (upright := _opened(data, SIDE)) is None:
        return None
    scale = SIDE / max(upright.size)
    size = (max(1, round(upright.width * scale)), max(1, round(upright.height * scale)))
    # Pixel art stays sharp.
    small = upright.resize(size, Image.Resampling.NEAREST if scale > 2 else Image.Resampling.LANCZOS)
    square = Image.new("RGBA", (SIDE, SIDE))
    square.paste(small, ((SIDE - size[0]) // 2, (SIDE - size[1]) // 2))
    return png(square)


def symbol(art: bytes | None, shape: str, color: Color, size: int) -> Image.Image:
    """What `shrunk` gave, or else the emblem."""
    if art is None:
        return emblem(shape, color, size)
    return Image.open(io.BytesIO(art)).resize((size, size), Image.Resampling.LANCZOS)
