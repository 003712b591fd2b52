"""Buttons and select menus. Each one's id names its handler and the arguments to give it."""

import re
from collections.abc import Sequence
from typing import Any

import discord
import regex

from bot.text.markup import clip
from bot.ui.routes import ButtonId, MenuId, written

Control = discord.ui.Button[Any] | discord.ui.Select[Any] | discord.ui.UserSelect[Any]
_EMOJI = regex.compile(
    r"(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f)\p{Emoji_Modifier}?(?:\u200d\p{Extended_Pictographic}\ufe0f?)*"
)


def emoji(icon: str | None) -> str | None:
    """Return the icon only if Discord is sure to take it on a control, since a bad one fails the whole message."""
    return icon if icon and _EMOJI.fullmatch(icon) and not re.search(r"[\U0001f1e6-\U0001f1ff]", icon) else None


def button(
    label: str,
    to: ButtonId,
    *,
    style: discord.ButtonStyle = discord.ButtonStyle.secondary,
    icon: str | None = None,
    disabled: bool = False,
) -> Control:
    return discord.ui.Button(label=clip(label, 80), custom_id=to, style=style, emoji=emoji(icon), disabled=disabled)


def in_rows(controls: Sequence[Control]) -> list[Sequence[Control]]:
    return [controls[start : start + 5] for start in range(0, len(controls), 5)]


def option(
    label: str, value: object, description: str = "", icon: str | None = None, *, chosen: bool = False
) -> discord.SelectOption:
    return discord.SelectOption(
        label=clip(label, 100),
        value=written(value),
        description=clip(description, 100) or None,
        emoji=emoji(icon),
        default=chosen,
    )


def menu(placeholder: str, options: Sequence[discord.SelectOption], to: MenuId, *, most: int = 1) -> list[Control]:
    """Return a row with one select menu, or an empty row if there is nothing to choose."""
    shown = list(options[:25])
    if not shown:
        return []
    most = min(most, len(shown))
    return [discord.ui.Select(custom_id=to, placeholder=clip(placeholder, 150), options=shown, max_values=most)]
