"""The colours and lettering that all pictures share."""

import io
from functools import cache
from importlib.resources import files
from typing import Any

import regex
from PIL import Image, ImageDraw, ImageFont

Color = tuple[int, int, int]
Point = tuple[float, float]
Pen = ImageDraw.ImageDraw
BACK = (30, 31, 38)
PANEL = (45, 47, 58)
INK = (240, 238, 230)
FAINT = (168, 172, 186)
GOLD = (217, 164, 65)
_EMOJI = regex.compile(r"[[\p{Extended_Pictographic}\p{Emoji_Modifier}\ufe0f\u200d]--[©®™]]", regex.V1)
_MISSING = "\U0010ffff"


def rgb(color: int | None) -> Color:
    return GOLD if color is None else (color >> 16 & 255, color >> 8 & 255, color & 255)


def mix(one: Color, other: Color, share: float) -> Color:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    file = files("font_source_sans_pro").joinpath("files", "SourceSansPro-Semibold.ttf")
    return ImageFont.truetype(str(file), size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _glyph(letter: str) -> bytes:
    return bytes(font(14).getmask(letter))


def drawable(text: str) -> bool:
    """Whether the font has every letter. Its letters all lie below U+2300, which also bounds the cache."""
    return all(each.isspace() or (each < "\u2300" and _glyph(each) != _glyph(_MISSING)) for each in text)


def _words(text: str) -> list[str]:
    """Split text into words without its emoji, which the font lacks and a name can do without."""
    return _EMOJI.sub(" ", text).split()


def fitted(text: str, size: int, width: int) -> str:
    """Put text on one line and cut it to `width`. The result is empty if the font cannot draw it."""
    whole = " ".join(_words(text))
    kept = whole[:80]
    if not drawable(kept):
        return ""
    if kept == whole and font(size).getlength(kept) <= width:
        return kept
    while kept and font(size).getlength(kept + "…") > width:
        kept = kept[:-1]
    return kept.rstrip() + "…"


def wrapped(text: str, size: int, width: int) -> list[str]:
    """Break text into at most two lines. There are none if the font cannot draw it."""
    words = _words(text[:160])
    if not drawable("".join(words)):
        return []
    cut = len(words)
    while cut > 1 and font(size).getlength(" ".join(words[:cut])) > width:
        cut -= 1
    return [" ".join(line) for line in (words[:cut], words[cut:]) if line]


def write(pen: Pen, at: Point, text: str, size: int, width: int, color: Color = INK, anchor: str = "lm") -> None:
    pen.text(at, fitted(text, size, width), color, font(size), anchor)


def encoded(image: Image.Image, format_: str, **options: Any) -> bytes:
    file = io.BytesIO()
    image.save(file, format_, **options)
    return file.getvalue()


def png(image: Image.Image) -> bytes:
    return encoded(image, "PNG", compress_level=3)
