"""Text whose language is chosen later, by whoever shows it."""

from collections.abc import Iterable, Mapping
from typing import Self


class Words(str):
    """A catalog author's text. It reads as the English (or only) version and carries the others."""

    __slots__ = ("translations",)
    translations: Mapping[str, str]

    @classmethod
    def of(cls, translations: Mapping[str, str]) -> Self:
        words = cls(translations.get("en") or next(iter(translations.values())))
        words.translations = dict(translations)
        return words


def in_language(text: str, language: str) -> str:
    """Return the version of `text` for a language, or its default version if it has no such translation."""
    return text.translations.get(language, text) if isinstance(text, Words) else text


def versions(text: str) -> Iterable[str]:
    """List `text` in every language that it has."""
    return text.translations.values() if isinstance(text, Words) else (text,)


def dump_words(text: str) -> str | dict[str, str]:
    return dict(text.translations) if isinstance(text, Words) else text


def load_words(data: str | Mapping[str, str]) -> str:
    return data if isinstance(data, str) else Words.of(data)


class Phrase:
    """One of the bot's own sentences: an English template and the values of its `{fields}`."""

    __slots__ = ("params", "template")

    def __init__(self, template: str, /, **params: object) -> None:
        self.template = template
        self.params = params

    def __str__(self) -> str:
        return self.template.format_map({name: _english(value) for name, value in self.params.items()})

    def __repr__(self) -> str:
        return f"Phrase({str(self)!r})"


def _english(value: object) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(_english, value))
    return f"{value:,}" if isinstance(value, int) else str(value)


def shorten(text: str, limit: int = 60) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def edited(old: str, typed: str | None) -> str:
    """Apply a command's option to a text. Leaving the option out keeps the old text, and a single `-` clears it."""
    if typed is None:
        return old
    return "" if typed.strip() == "-" else " ".join(typed.split())


def label_parts(typed: str) -> tuple[str, str]:
    """Split a suggestion's label, `Name · detail`. Discord sends it in place of the value if the command is edited.

    Text that is not such a label has no name, and is all detail.
    """
    name, _, detail = typed.rpartition(" · ")
    return name, detail
