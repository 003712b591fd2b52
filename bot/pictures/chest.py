"""Draw the chest that stands for a crate."""

import colorsys
import zlib
from dataclasses import dataclass

from PIL import Image, ImageDraw

from bot.pictures.canvas import BACK, INK, Color, mix, png

_METALS = {"bronze": (196, 124, 62), "silver": (192, 200, 212), "gold": (235, 190, 70), "iron": (128, 134, 146)}
_WOOD = (104, 66, 40)


@dataclass(frozen=True)
class Chest:
    """A crate's chest. Its fittings are of the metal that its key names, or else of a colour derived from the key."""

    key: str


def _metal(key: str) -> Color:
    red, green, blue = (round(255 * each) for each in colorsys.hsv_to_rgb(zlib.crc32(key.encode()) / 2**32, 0.5, 0.85))
    return next((color for name, color in _METALS.items() if name in key), (red, green, blue))


def chest(picture: Chest) -> bytes:
    metal = _metal(picture.key)
    image = Image.new("RGB", (800, 400), BACK)
    pen = ImageDraw.Draw(image)
    shade = mix(_WOOD, BACK, 0.55)
    for step in range(24):
        pen.ellipse((40 + 9 * step, 6 * step - 30, 760 - 9 * step, 430 - 6 * step), mix(BACK, metal, step / 90))
    pen.ellipse((200, 322, 600, 366), mix(BACK, (0, 0, 0), 0.4))
    pen.rounded_rectangle((230, 70, 570, 200), 70, mix(_WOOD, INK, 0.08), corners=(True, True, False, False))
    pen.rectangle((230, 190, 570, 340), _WOOD)
    for y in (132, 240, 286):
        pen.line((232, y, 568, y), shade, 4)
    for x in (286, 482):
        pen.rectangle((x, 68, x + 32, 340), metal)
        for y in (100, 150, 240, 295):
            pen.ellipse((x + 10, y, x + 22, y + 12), mix(metal, INK, 0.55))
    for y in (180, 326):
        pen.rounded_rectangle((222, y, 578, y + 20), 6, mix(metal, BACK, 0.25))
    pen.rounded_rectangle((364, 160, 436, 250), 14, mix(metal, INK, 0.25), shade, 3)
    pen.ellipse((388, 184, 412, 208), BACK)
    pen.polygon((400, 196, 410, 230, 390, 230), BACK)
    return png(image.reduce(2))
