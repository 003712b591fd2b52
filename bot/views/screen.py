"""The one layout that every message has, kept within Discord's limits."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import discord
import regex

from bot.catalog.values import is_url
from bot.pictures import Picture
from bot.text.markup import Markup, escape, stack
from bot.text.voice import Voice

T = TypeVar("T")
Control = discord.ui.Button[Any] | discord.ui.Select[Any] | discord.ui.UserSelect[Any]
GOLD, GREEN, GREY, RED = 0xD9A441, 0x4CAF7A, 0x6D7480, 0xD9534F
PAGE_LENGTH = 3_000
PAGE_BLOCKS = 15
_EMOJI = regex.compile(
    r"(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f)\p{Emoji_Modifier}?(?:\u200d\p{Extended_Pictographic}\ufe0f?)*"
)


def length(text: str) -> int:
    """As Discord may count it: an emoji is two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "…"


@dataclass(frozen=True)
class Drawing:
    picture: Picture
    alt: str


@dataclass
class Screen:
    """A card with a title, a body and rows of controls. `title` and `footer` are plain text."""

    title: str = ""
    body: Sequence[str | None] = ()
    color: int | None = None
    footer: str = ""
    rows: Sequence[Sequence[Control]] = ()
    fields: Sequence[tuple[str, Markup]] = ()
    image: str = ""
    extra: Sequence["Screen"] = ()
    grid: bool = False
    files: Sequence[tuple[str, bytes]] = ()  # attachments, by name
    drawing: Drawing | None = None

    def embeds(self) -> list[discord.Embed]:
        embed = discord.Embed(
            title=clip(escape(self.title), 256) or None,
            description=clip(stack(*self.body), 4_096) or None,
            color=GOLD if self.color is None else self.color,
        )
        for name, value in self.fields:
            embed.add_field(name=clip(escape(name), 256), value=clip(value, 1_024) or "\u200b", inline=self.grid)
        if self.footer:
            embed.set_footer(text=clip(self.footer, 200))
        if is_url(self.image):
            embed.set_thumbnail(url=self.image)
        return [embed, *(embed for screen in self.extra for embed in screen.embeds())]

    def view(self) -> discord.ui.View:
        """The view is stopped: presses are routed by their ids, so they outlive any timeout or restart."""
        view = discord.ui.View(timeout=None)
        for position, row in enumerate(row for row in self.rows if row):
            for control in row:
                control.row = position
                view.add_item(control)
        view.stop()
        return view


def notice(*body: str | None, color: int = GREY) -> Screen:
    return Screen(body=body, color=color)


def route(*parts: object) -> str:
    """A control's id: the name of its handler, then the handler's arguments."""
    return ":".join(map(str, parts))


def emoji(icon: str | None) -> str | None:
    """An icon, if Discord is sure to take it on a control: any other would fail the whole message."""
    return icon if icon and _EMOJI.fullmatch(icon) and not re.search(r"[\U0001f1e6-\U0001f1ff]", icon) else None


def button(
    label: str,
    *to: object,
    style: discord.ButtonStyle = discord.ButtonStyle.secondary,
    icon: str | None = None,
    disabled: bool = False,
) -> Control:
    return discord.ui.Button(
        label=clip(label, 80), custom_id=route(*to), style=style, emoji=emoji(icon), disabled=disabled
    )


def in_rows(controls: Sequence[Control]) -> list[Sequence[Control]]:
    return [controls[start : start + 5] for start in range(0, len(controls), 5)]


def option(
    label: str, value: object, description: str = "", icon: str | None = None, *, chosen: bool = False
) -> discord.SelectOption:
    return discord.SelectOption(
        label=clip(label, 100),
        value=str(value),
        description=clip(description, 100) or None,
        emoji=emoji(icon),
        default=chosen,
    )


def menu(placeholder: str, options: Sequence[discord.SelectOption], *to: object, most: int = 1) -> list[Control]:
    """A row with one select menu; empty if there is nothing to choose."""
    shown = list(options[:25])
    if not shown:
        return []
    return [
        discord.ui.Select(
            custom_id=route(*to), placeholder=clip(placeholder, 150), options=shown, max_values=min(most, len(shown))
        )
    ]


@dataclass(frozen=True)
class Page(Generic[T]):
    """One page of some values, with the text of each."""

    values: Sequence[T]
    blocks: Sequence[Markup]
    number: int
    count: int

    def turners(self, say: Voice, *to: object, then: object = None) -> list[Control]:
        """Buttons to the pages either side. The handler takes the page after `to`, and `then` last."""
        if self.count < 2:
            return []
        tail = () if then is None else (then,)
        return [
            button(say.plain("Previous"), *to, self.number - 1, *tail, disabled=self.number == 0),
            button(f"{self.number + 1}/{self.count}", "none", disabled=True),
            button(say.plain("Next"), *to, self.number + 1, *tail, disabled=self.number == self.count - 1),
        ]


def page_of(
    pairs: Sequence[tuple[T, Markup]], number: int, most: int = PAGE_BLOCKS, room: int = PAGE_LENGTH
) -> Page[T]:
    """Cut values into pages by their count and the length of their text. A page past the end is the last."""
    pages: list[list[tuple[T, Markup]]] = [[]]
    used = 0
    for value, whole in pairs:
        block = Markup(clip(whole, room))
        if pages[-1] and (len(pages[-1]) >= most or used + length(block) > room):
            pages.append([])
            used = 0
        pages[-1].append((value, block))
        used += length(block) + 1
    number = max(0, min(number, len(pages) - 1))
    return Page([value for value, _ in pages[number]], [block for _, block in pages[number]], number, len(pages))


def paged(blocks: Sequence[Markup], number: int, most: int = PAGE_BLOCKS) -> Page[Markup]:
    return page_of([(block, block) for block in blocks], number, most)
