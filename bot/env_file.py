"""Decode a `.env` file, in whatever encoding an editor or a shell saved it.

pydantic-settings opens the file itself and takes only an encoding's name, so this is registered as a codec.
"""

import codecs
import locale
import re
import sys
from typing import Any

ENCODING = "lootwright_env"
# A line starts with a byte-order mark or an ASCII character, and either shows how wide its characters are.
_LINE = re.compile(
    rb"""
      (?P<utf_32_le> (?:\xff\xfe|[^\0]\0)\0\0 (?:....)*? (?:(?<=[\r\n]\0\0\0)|\Z) )
    | (?P<utf_32_be> \0\0(?:\xfe\xff|\0[^\0]) (?:....)*? (?:(?<=\0\0\0[\r\n])|\Z) )
    | (?P<utf_16_le> (?:\xff\xfe|[^\0]\0) (?:..)*? (?:(?<=[\r\n]\0)|\Z) )
    | (?P<utf_16_be> (?:\xfe\xff|\0[^\0]) (?:..)*? (?:(?<=\0[\r\n])|\Z) )
    | (?P<utf_8> .+? (?:(?<=[\r\n])|\Z) )
    """,
    re.VERBOSE | re.DOTALL,
)


def decode(data: bytes) -> str:
    """Decode each line by itself, since PowerShell's `>>` appends UTF-16 to a file in any encoding. It never fails."""
    text = "".join(_decode_line(line[0], str(line.lastgroup)) for line in _LINE.finditer(data))
    return re.sub("[\ufeff\0\x1a]", "", text)


def _decode_line(line: bytes, encoding: str) -> str:
    try:
        return line.decode(encoding)
    except UnicodeDecodeError:
        legacy = locale.getencoding() if sys.platform == "win32" else "windows-1252"
        return line.decode(legacy if encoding == "utf_8" else encoding, errors="replace")


class _Decoder(codecs.BufferedIncrementalDecoder):
    def _buffer_decode(self, data: Any, errors: str, final: bool) -> tuple[str, int]:
        return (decode(data), len(data)) if final else ("", 0)


def _find_codec(name: str) -> codecs.CodecInfo | None:
    if name != ENCODING:
        return None
    utf8 = codecs.lookup("utf-8")
    return codecs.CodecInfo(utf8.encode, utf8.decode, incrementaldecoder=_Decoder, name=ENCODING)


codecs.register(_find_codec)
