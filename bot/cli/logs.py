"""Logs that can be pasted into a bug report: no secret reaches them, whichever library wrote the record."""

import logging
import re
from urllib.parse import unquote

_BLANK = "[hidden]"
# Greedy up to the last @, since people paste passwords without escaping them.
_PASSWORDS = (r"(://[^\s:/]*:)(\S+)(?=@)", r"([?&](?:ssl)?password=)([^\s&]+)")
_BOT_TOKEN = re.compile(r"[MNO][\w-]{22,30}\.[\w-]{6}\.[\w-]+")
# The first group of each is kept, and the second is the secret.
_SHAPES = [
    re.compile(shape)
    for shape in (
        *_PASSWORDS,
        r"(/(?:interactions|webhooks)/\d+/)([\w.-]+)",
        r"""(token['"]\s*:\s*['"])([^'"]+)""",
        r"()(aW50ZXJhY3Rpb246[\w.-]+)",  # an interaction's token starts with "interaction:" in base64
    )
]


def hide_tokens(text: str) -> str:
    """Hide whatever looks like a bot's token, which a slip in `.env` can put into a path or a quoted line."""
    return _BOT_TOKEN.sub(_BLANK, text)


class Blanking(logging.Formatter):
    """It works on the finished text, so that arguments, tracebacks and stacks are all covered."""

    def __init__(self, token: str, database_url: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        passwords = [found[2] for shape in _PASSWORDS for found in re.finditer(shape, database_url)]
        secrets = {token, *passwords, *map(unquote, passwords)} - {""}
        secrets |= {repr(secret)[1:-1] for secret in secrets}
        self._secrets = sorted(secrets, key=len, reverse=True)  # one may contain another

    def blank(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, _BLANK)
        for shape in _SHAPES:
            text = shape.sub(rf"\g<1>{_BLANK}", text)
        return hide_tokens(text)

    def format(self, record: logging.LogRecord) -> str:
        try:
            return self.blank(super().format(record))
        except (TypeError, ValueError, KeyError):
            # Left to itself, logging prints the arguments of a malformed record as they are.
            return self.blank(f"{record.levelname} {record.name}: {record.msg!r} % {record.args!r}")


def start_logging(formatter: Blanking) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(formatter)
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    logging.captureWarnings(capture=True)
