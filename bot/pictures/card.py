"""A card that turns over, once, to show a prize."""

from dataclasses import dataclass

from PIL import Image, ImageDraw

from bot.pictures.art import symbol
from bot.pictures.canvas import BACK, FAINT, GOLD, PANEL, Color, encoded, mix, rgb, wrapped, write

_STAGE, _CARD, _ART = (400, 260), (210, 240), 124
_TURN = (-1, -0.7, -0.25, 0.25, 0.7, 1)  # This is the card's width in each frame; a negative one shows its back.
_MILLISECONDS = (350, 70, 70, 70, 70, 1000)
_RAYS = 14


@dataclass(frozen=True)
class Card:
    name: str
    rarity: str
    color: int | None
    shape: str


def _side(color: Color, art: Image.Image, top: int) -> Image.Image:
    """Draw one side of the card. It is drawn at twice its size and then reduced, which smooths its edges."""
    image = Image.new("RGBA", (2 * _CARD[0], 2 * _CARD[1]))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, 0, image.width - 1, image.height - 1), 28, mix(PANEL, color, 0.1), color, 10)
    pen.rounded_rectangle((20, 20, image.width - 21, image.height - 21), 16, None, mix(PANEL, color, 0.45), 2)
    side = image.reduce(2)
    side.alpha_composite(art, ((_CARD[0] - _ART) // 2, top))
    return side


def _face(card: Card, art: bytes | None) -> Image.Image:
    color = rgb(card.color)
    middle = _CARD[0] // 2
    room = _CARD[0] - 30
    lines = wrapped(card.name, 21, room)
    face = _side(color, symbol(art, card.shape, color, _ART), 24 if lines or card.rarity else 58)
    pen = ImageDraw.Draw(face)
    for at, line in enumerate(lines):
        write(pen, (middle, (188 if card.rarity else 198) + 22 * at - 11 * len(lines)), line, 21, room, anchor="mm")
    write(pen, (middle, 213), card.rarity.upper(), 16, room, FAINT, "mm")
    return face


def _stage(color: Color, light: float) -> Image.Image:
    """Draw the background: rays in the prize's colour, which brighten as the card's face comes round."""
    width, height = _STAGE
    image = Image.new("RGB", (2 * width, 2 * height), BACK)
    pen = ImageDraw.Draw(image)
    step = 360 / _RAYS
    for ray in range(_RAYS):
        bounds = (-width, height - 2 * width, 3 * width, height + 2 * width)
        pen.pieslice(bounds, step * (ray - 0.25), step * (ray + 0.25), mix(BACK, color, light))
    return image.reduce(2)


def flip(card: Card, art: bytes | None) -> bytes:
    back, face = _side(GOLD, symbol(None, "star", GOLD, _ART), 58), _face(card, art)
    frames = []
    for share in _TURN:
        frame = _stage(rgb(card.color), 0.22 * share) if share > 0 else Image.new("RGB", _STAGE, BACK)
        side = (back if share < 0 else face).resize((round(_CARD[0] * abs(share)), _CARD[1]))
        frame.paste(side, ((_STAGE[0] - side.width) // 2, 10), side)
        frames.append(frame.quantize(method=Image.Quantize.FASTOCTREE))
    return encoded(frames[0], "GIF", save_all=True, append_images=frames[1:], duration=_MILLISECONDS, optimize=False)
