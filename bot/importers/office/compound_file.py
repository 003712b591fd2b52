"""Read the streams of a compound file, which is the container of .xls, .doc and other old Office formats."""

import struct
from typing import NamedTuple

SIGNATURE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_LAST_SECTOR = 0xFFFFFFFA  # This and all higher numbers end a chain.
_ENTRY_BYTES = 128
_SMALL_SECTOR_BYTES = 64
_SMALL_STREAM_BYTES = 4096


class _Entry(NamedTuple):
    name: str
    left: int
    right: int
    child: int
    start: int
    size: int


class CompoundFile:
    """An opened file. Damage raises `ValueError`, `IndexError` or `struct.error`."""

    def __init__(self, data: bytes) -> None:
        (shift,) = struct.unpack_from("<H", data, 30)
        directory, _, _, small_table, small_count, more, _ = struct.unpack_from("<7I", data, 48)
        if shift not in {9, 12}:
            raise ValueError
        self._size = 1 << shift
        self._body = data[self._size :]
        most = len(self._body) // self._size + 1
        if max(small_count, *struct.unpack_from("<2I", data, 40), *struct.unpack_from("<I", data, 72)) > most:
            raise ValueError
        sectors = _numbers(data[76:512])
        while more < _LAST_SECTOR:
            *listed, more = _numbers(self._sector(more))
            sectors += listed
            if len(sectors) > most + self._size:
                raise ValueError
        self._table = _numbers(b"".join(self._sector(each) for each in sectors if each < _LAST_SECTOR))
        listing = self._stream(directory)
        self._entries = [_entry(listing, at) for at in range(0, len(listing) - _ENTRY_BYTES + 1, _ENTRY_BYTES)]
        self._small_table = _numbers(self._stream(small_table)) if small_count else []
        self._small_body = self._stream(self._entries[0].start) if small_count else b""

    def _sector(self, number: int) -> bytes:
        return self._body[number * self._size : (number + 1) * self._size]

    def _stream(self, start: int) -> bytes:
        return _chain(self._body, self._table, start, self._size)

    def names(self) -> set[str]:
        """Name the streams at the top level, in lower case. Those of an embedded document are left out."""
        seen = set()
        waiting = [self._entries[0].child]
        while waiting:
            if (at := waiting.pop()) < len(self._entries) and at not in seen:
                seen.add(at)
                waiting += [self._entries[at].left, self._entries[at].right]
        return {self._entries[at].name for at in seen}

    def read(self, *names: str) -> bytes:
        """Return the first stream that has the first of these names which the file holds."""
        entry = next((each for name in names for each in self._entries if each.name == name), None)
        if entry is None:
            raise ValueError
        if entry.size < _SMALL_STREAM_BYTES:
            stream = _chain(self._small_body, self._small_table, entry.start, _SMALL_SECTOR_BYTES)
        else:
            stream = self._stream(entry.start)
        if len(stream) < entry.size:
            raise ValueError
        return stream[: entry.size]


def _numbers(data: bytes) -> list[int]:
    return list(struct.unpack_from(f"<{len(data) // 4}I", data))


def _entry(listing: bytes, at: int) -> _Entry:
    name = listing[at : at + 64].decode("utf-16-le", errors="replace").partition("\0")[0].lower()
    return _Entry(name, *struct.unpack_from("<3I36x2I", listing, at + 68))


def _chain(body: bytes, table: list[int], sector: int, size: int) -> bytes:
    """Join the sectors of one stream. A chain that is longer than the file must loop."""
    parts: list[bytes] = []
    while sector < _LAST_SECTOR:
        if len(parts) * size > len(body):
            raise ValueError
        parts.append(body[sector * size : (sector + 1) * size])
        sector = table[sector]
    return b"".join(parts)
