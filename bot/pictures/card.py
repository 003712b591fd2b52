"""A card that turns over, once, to show a prize."""

import io
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageOps

from bot.pictures.canvas import BACK, FAINT, GOLD, PANEL, Color, mix, rgb, write
from bot.pictures.emblems import emblem

MAX_PIXELS = 4096 * 4096
_STAGE, _CARD, _ART = (400, 260), (210, 240), 128
_TURN = (-1, -0.7, -0.25, 0.25, 0.7, 1)  # the card's width in each frame; its back shows while it is negative


@dataclass(frozen=True)
class Card:
    name: str
    rarity: str
    color: int | None
    kind: str
    art: bytes | None = None


def _blank(color: Color) -> Image.Image:
    image = Image.new("RGB", (2 * _CARD[0], 2 * _CARD[1]), BACK)
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, 0, image.width - 1, image.height - 1), 28, mix(PANEL, color, 0.1), color, 10)
    pen.rounded_rectangle((20, 20, image.width - 21, image.height - 21), 16, None, mix(PANEL, color, 0.45), 2)
    return image.reduce(2)


def _art(card: Card) -> Image.Image:
    if card.art:
        try:
            with Image.open(io.BytesIO(card.art), formats=["PNG", "JPEG", "GIF", "WEBP"]) as image:
                if image.width * image.height <= MAX_PIXELS:
                    return ImageOps.pad(image.convert("RGBA"), (_ART, _ART))
        except (OSError, ValueError, Image.DecompressionBombError):
            pass  # the emblem stands in
    return emblem(card.kind, rgb(card.color), _ART)


def flip(card: Card) -> bytes:
    back, face, middle = _blank(GOLD), _blank(rgb(card.color)), _CARD[0] // 2
    for side, art, top in ((back, emblem("other", GOLD, _ART), 56), (face, _art(card), 26)):
        side.paste(art, (middle - _ART // 2, top), art)
    pen = ImageDraw.Draw(face)
    write(pen, (middle, 182), card.name, 21 if len(card.name) < 18 else 16, _CARD[0] - 28, anchor="mm")
    write(pen, (middle, 209), card.rarity.upper(), 15, _CARD[0] - 28, FAINT, "mm")
    frames = []
    for share in _TURN:
        frame, width = Image.new("RGB", _STAGE, BACK), round(_CARD[0] * abs(share))
        frame.paste((back if share < 0 else face).resize((width, _CARD[1])), ((_STAGE[0] - width) // 2, 10))
        frames.append(frame.quantize(method=Image.Quantize.FASTOCTREE))
    file = io.BytesIO()
    frames[0].save(
        file, "GIF", save_all=True, append_images=frames[1:], duration=[350, 70, 70, 70, 70, 1000], optimize=False
    )
    return file.getvalue()
