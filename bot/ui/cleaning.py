"""Text from Discord, made fit to store. PostgreSQL refuses a NUL, and UTF-8 cannot encode a lone surrogate."""

from typing import Any

from bot.catalog.values import UNSTORABLE


def clean(text: str) -> str:
    """Put the replacement character in place of each such character, so that the text keeps its length."""
    return UNSTORABLE.sub("\ufffd", text)


def clean_payload(value: Any) -> Any:
    """Clean every text in a JSON value, at any depth."""
    if isinstance(value, dict):
        return {name: clean_payload(each) for name, each in value.items()}
    if isinstance(value, list):
        return [clean_payload(each) for each in value]
    return clean(value) if isinstance(value, str) else value
