"""Commands' descriptions in French. Their names are never translated."""

import asyncio

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Where

from bot.text.voice import voice

_DESCRIPTIONS = {Where.command_description, Where.group_description, Where.parameter_description}


class Descriptions(app_commands.Translator):
    async def load(self) -> None:
        await asyncio.to_thread(voice, "fr")

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if locale is discord.Locale.french and context.location in _DESCRIPTIONS:
            return voice("fr").translate(string.message)
        return None
