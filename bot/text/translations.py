"""The gettext catalogs. They are compiled when first used, so the `.po` file is all there is to keep."""

import gettext
import io
from functools import cache
from importlib.resources import files

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LANGUAGES = {"en": "English", "fr": "Français"}


def language_of(locale: object) -> str | None:
    """Return the bot's language for a Discord locale such as `en-GB`, or None if it does not speak it."""
    language = str(locale).partition("-")[0]
    return language if language in LANGUAGES else None


@cache
def translations(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    compiled = io.BytesIO()
    with files("bot.text").joinpath("locales", f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
