"""A symbol for each kind of thing that has no image of its own."""

from collections.abc import Mapping, Sequence

from PIL import Image, ImageDraw

from bot.pictures.canvas import INK, Color, mix

# Shapes in a square of 100, each with its tone: below 0 towards black, above 0 towards white. Four numbers are an oval.
_SHAPES: Mapping[str, Sequence[tuple[float, Sequence[int]]]] = {
    "weapon": [
        (0.8, (90, 10, 86, 28, 42, 70, 30, 58, 72, 14)),
        (0.4, (90, 10, 86, 28, 42, 70, 36, 64)),
        (-0.3, (30, 62, 38, 70, 20, 88, 12, 80)),
        (0, (22, 46, 54, 78, 47, 85, 15, 53)),
    ],
    "armor": [(0, (50, 8, 85, 20, 82, 60, 50, 94, 18, 60, 15, 20)), (0.4, (50, 18, 50, 82, 26, 56, 24, 27))],
    "potion": [
        (0.7, (41, 16, 59, 16, 59, 46, 41, 46)),
        (0.7, (20, 34, 80, 94)),
        (0, (26, 40, 74, 88)),
        (-0.3, (38, 6, 62, 6, 60, 18, 40, 18)),
        (0.9, (35, 49, 45, 59)),
    ],
    "scroll": [
        (0.8, (24, 16, 76, 16, 76, 84, 24, 84)),
        (0, (16, 8, 84, 8, 84, 20, 16, 20)),
        (0, (16, 80, 84, 80, 84, 92, 16, 92)),
        *((-0.3, (33, y, 67, y, 67, y + 3, 33, y + 3)) for y in (34, 48, 62)),
    ],
    "coins": [
        (-0.3, (36, 12, 90, 66)),
        (0, (10, 26, 76, 92)),
        (0.5, (18, 34, 68, 84)),
        (0, (43, 42, 56, 59, 43, 76, 30, 59)),
    ],
    "keys": [
        (0, (40, 44, 94, 44, 94, 72, 85, 72, 85, 56, 77, 56, 77, 68, 68, 68, 68, 56, 40, 56)),
        (0.3, (6, 28, 50, 72)),
        (-0.7, (18, 40, 38, 60)),
    ],
    "gem": [
        (0, (28, 18, 72, 18, 92, 42, 50, 90, 8, 42)),
        (0.5, (28, 18, 72, 18, 92, 42, 8, 42)),
        (0.8, (50, 18, 66, 42, 34, 42)),
        (0.25, (34, 42, 66, 42, 50, 90)),
    ],
    "nothing": [(-0.4, (22, 44, 78, 44, 78, 56, 22, 56))],
    "other": [
        (0, (50, 4, 61, 39, 96, 50, 61, 61, 50, 96, 39, 61, 4, 50, 39, 39)),
        (0.7, (50, 28, 56, 44, 72, 50, 56, 56, 50, 72, 44, 56, 28, 50, 44, 44)),
    ],
}
_ALIKE = {
    "armour": "armor",
    "shield": "armor",
    "consumable": "potion",
    "text": "scroll",
    "book": "scroll",
    "ring": "gem",
}


def emblem(kind: str, color: Color, size: int) -> Image.Image:
    """`kind` is an item's type, or else the kind of thing."""
    image = Image.new("RGBA", (300, 300))
    pen = ImageDraw.Draw(image)
    for tone, shape in _SHAPES.get(_ALIKE.get(kind.lower(), kind.lower()), _SHAPES["other"]):
        fill = mix(color, INK if tone > 0 else (0, 0, 0), abs(tone))
        (pen.ellipse if len(shape) == 4 else pen.polygon)([3 * each for each in shape], fill)
    return image.resize((size, size), Image.Resampling.BOX)
