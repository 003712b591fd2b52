"""Pictures with a line for each result: a box's sheet, and a chart of odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures.art import symbol
from bot.pictures.canvas import BACK, FAINT, GOLD, PANEL, font, mix, png, rgb, write

_WIDTH, _LINE, _MARGIN = 460, 58, 8  # It is narrow so that the lettering can be read on a phone.


class Result(NamedTuple):
    name: str
    traits: str
    color: int | None
    shape: str
    die: str
    face: str


@dataclass(frozen=True)
class Sheet:
    results: tuple[Result, ...]
    footer: str = ""


class Bar(NamedTuple):
    name: str
    chance: float
    percent: str


@dataclass(frozen=True)
class Chart:
    """A bar chart of odds, scaled so that the longest bar fills the width."""

    bars: tuple[Bar, ...]


def sheet(picture: Sheet, arts: Sequence[bytes | None]) -> bytes:
    bottom = _LINE * len(picture.results) + 2 * _MARGIN
    image = Image.new("RGB", (_WIDTH, bottom + (26 if picture.footer else 0)), BACK)
    pen = ImageDraw.Draw(image)
    right = _WIDTH - 2 * _MARGIN
    write(pen, (_WIDTH // 2, bottom + 8), picture.footer, 18, _WIDTH, FAINT, "mm")
    for at, result in enumerate(picture.results):
        y = _MARGIN + at * _LINE + _LINE // 2
        color = rgb(result.color)
        pen.rounded_rectangle((_MARGIN, y - 27, _WIDTH - _MARGIN, y + 27), 8, PANEL)
        shown = symbol(arts[at] if arts else None, result.shape, color, 42)
        image.paste(shown, (16, y - 21), shown)
        room = right - 68 - (56 if result.face else 0)
        size = 23 if font(23).getlength(result.name[:80]) <= room else 19
        write(pen, (68, y - 10 if result.traits or result.face else y), result.name, size, room)
        write(pen, (68, y + 14), result.traits, 18, room - (64 if result.face else 0), FAINT)
        if result.face:
            pen.rounded_rectangle((right - 48, y - 21, right, y + 21), 9, mix(PANEL, color, 0.25), color, 2)
            write(pen, (right - 24, y), result.face, 23 if len(result.face) < 4 else 14, 44, anchor="mm")
            write(pen, (right - 55, y + 14), result.die, 16, 60, FAINT, "rm")
    return png(image)


def chart(picture: Chart) -> bytes:
    line = 44
    longest = max(bar.chance for bar in picture.bars) or 1
    left = 2 * _MARGIN
    image = Image.new("RGB", (_WIDTH, line * len(picture.bars) + 2 * _MARGIN + 4), BACK)
    pen = ImageDraw.Draw(image)
    room = _WIDTH - 2 * left
    for at, bar in enumerate(picture.bars):
        y = _MARGIN + at * line + 14
        write(pen, (left, y), bar.name, 21, room - 110)
        write(pen, (left + room, y), bar.percent, 21, 104, FAINT, "rm")
        pen.rounded_rectangle((left, y + 15, left + max(3, round(room * bar.chance / longest)), y + 25), 3, GOLD)
    return png(image)
