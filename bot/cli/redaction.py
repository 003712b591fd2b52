"""Keep tokens and database passwords out of logs and error messages, which people paste into bug reports."""

import logging
import re
from urllib.parse import unquote

_HIDDEN = "[hidden]"
# The first runs to the last @, since people paste passwords without escaping them. It spares the example in our advice.
_PASSWORDS = (r"(://[^\s:/]*:)(?!password@host[:/])(\S+)(?=@)", r"([?&](?:ssl)?password=)([^\s&]+)")
# In each pattern, the first group is kept and the second is the secret.
_PATTERNS = (
    r"""(?im)((?:discord_token|database_url|pgpassword)(?: *= *|: (?=\S+$)))("[^"\n]*|'[^'\n]*|[^\s…”]+)""",
    *_PASSWORDS,
    r"(/(?:interactions|webhooks)/\d+/)([\w.-]+)",
    r"""(token['"]\s*:\s*['"])([^'"]+)""",
    r"()(aW50ZXJhY3Rpb246[\w.-]+)",  # An interaction's token starts with "interaction:" in base64.
    r"()([MNO][\w-]{22,30}\.[\w-]{6}\.[\w-]+)",  # This is the shape of a bot's token.
)


def hide_secrets(text: str) -> str:
    """Hide whatever is shaped like a token or a password, and the value of any setting that holds one."""
    for pattern in _PATTERNS:
        text = re.sub(pattern, rf"\g<1>{_HIDDEN}", text)
    return text


class RedactingFormatter(logging.Formatter):
    """Hides the configured token and password as well. It edits the finished text, so tracebacks are covered too."""

    def __init__(self, token: str, database_url: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        passwords = [found[2] for pattern in _PASSWORDS for found in re.finditer(pattern, database_url)]
        secrets = {token, *passwords, *map(unquote, passwords)} - {""}
        secrets |= {repr(secret)[1:-1] for secret in secrets}
        self._secrets = sorted(secrets, key=len, reverse=True)  # One secret may contain another.

    def redact(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, _HIDDEN)
        return hide_secrets(text)

    def format(self, record: logging.LogRecord) -> str:
        try:
            return self.redact(super().format(record))
        except (TypeError, ValueError, KeyError):
            # Left to itself, logging prints the arguments of a malformed record as they are.
            return self.redact(f"{record.levelname} {record.name}: {record.msg!r} % {record.args!r}")


def start_logging(formatter: RedactingFormatter) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(formatter)
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    logging.captureWarnings(capture=True)
