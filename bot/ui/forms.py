"""Forms."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord

from bot.text.markup import clip, length
from bot.ui.routes import FormId

LONGEST_ANSWER = 4_000
_SHORT_ANSWER = 500


@dataclass(frozen=True)
class Field:
    """A field is a text input, or a select menu if it has `choices`."""

    name: str
    label: str
    help: str = ""
    default: str = ""
    required: bool = False
    long: bool = False
    choices: Sequence[discord.SelectOption] = ()
    example: str = ""


@dataclass(frozen=True)
class Form:
    title: str
    to: FormId
    fields: Sequence[Field]

    def modal(self) -> discord.ui.Modal:
        """Return the modal already stopped, so that discord.py does not keep it. The router takes its answer."""
        modal = discord.ui.Modal(title=clip(self.title, 45), custom_id=self.to, timeout=None)
        for field in self.fields:
            hint = clip(field.help, 100) or None
            modal.add_item(discord.ui.Label(text=clip(field.label, 45), description=hint, component=_input(field)))
        modal.stop()
        return modal


def _input(field: Field) -> discord.ui.Item[Any]:
    if field.choices:
        return discord.ui.Select(custom_id=field.name, options=list(field.choices[:25]))
    return discord.ui.TextInput(
        custom_id=field.name,
        default=clip(field.default, LONGEST_ANSWER) or None,
        required=field.required,
        style=discord.TextStyle.long if field.long else discord.TextStyle.short,
        placeholder=clip(field.example, 100) or None,
        max_length=LONGEST_ANSWER if field.long else min(LONGEST_ANSWER, max(_SHORT_ANSWER, length(field.default))),
    )


def drop_icons(modal: discord.ui.Modal) -> bool:
    """Take the icons off a form's options, and say whether there were any."""
    menus = (item for item in modal.walk_children() if isinstance(item, discord.ui.Select))
    with_icons = [option for menu in menus for option in menu.options if option.emoji]
    for option in with_icons:
        option.emoji = None
    return bool(with_icons)
