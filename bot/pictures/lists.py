"""Pictures with a line for each result: a box's sheet, and a chart of odds."""

from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures.canvas import BACK, FAINT, GOLD, PANEL, mix, png, rgb, write
from bot.pictures.emblems import emblem

_WIDTH, _LINE, _MARGIN = 560, 62, 10


class Result(NamedTuple):
    name: str
    traits: str
    color: int | None
    kind: str
    die: str
    face: str


@dataclass(frozen=True)
class Sheet:
    results: tuple[Result, ...]


class Bar(NamedTuple):
    name: str
    chance: float
    percent: str


@dataclass(frozen=True)
class Chart:
    """The longest bar fills the width."""

    bars: tuple[Bar, ...]


def sheet(picture: Sheet) -> bytes:
    image = Image.new("RGB", (_WIDTH, _LINE * len(picture.results) + 2 * _MARGIN), BACK)
    pen = ImageDraw.Draw(image)
    for at, result in enumerate(picture.results):
        y, color = _MARGIN + at * _LINE + _LINE // 2, rgb(result.color)
        pen.rounded_rectangle((_MARGIN, y - 28, _WIDTH - _MARGIN, y + 28), 8, PANEL)
        symbol = emblem(result.kind, color, 42)
        image.paste(symbol, (20, y - 21), symbol)
        write(pen, (74, y - 10 if result.traits else y), result.name, 23, 345)
        write(pen, (74, y + 14), result.traits, 17, 345, FAINT)
        if result.face:
            pen.rounded_rectangle((490, y - 22, 542, y + 22), 9, mix(PANEL, color, 0.25), color, 2)
            write(pen, (516, y), result.face, 23 if len(result.face) < 4 else 14, 48, anchor="mm")
            write(pen, (482, y), result.die, 17, 60, FAINT, "rm")
    return png(image)


def chart(picture: Chart) -> bytes:
    line, longest = 36, max(bar.chance for bar in picture.bars) or 1
    image = Image.new("RGB", (_WIDTH, line * len(picture.bars) + 2 * _MARGIN), BACK)
    pen = ImageDraw.Draw(image)
    for at, bar in enumerate(picture.bars):
        y = _MARGIN + at * line + line // 2
        write(pen, (16, y), bar.name, 20, 230)
        pen.rounded_rectangle((256, y - 10, 258 + round(200 * bar.chance / longest), y + 10), 3, GOLD)
        write(pen, (_WIDTH - 16, y), bar.percent, 19, 84, FAINT, "rm")
    return png(image)
