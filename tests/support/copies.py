"""Copies of a database by name, on whichever kind of database the tests run."""

import contextlib
import shutil
from urllib.parse import urlsplit

from tests.support import postgres


class Copies:
    def __init__(self, folder, empty):
        self._folder = folder
        self._empty = empty
        self._made = {}

    def __call__(self, name, source=None):
        """Return the URL of a new copy of a closed database, or of an empty one. It replaces the last of this name."""
        if name in self._made:
            self._made.pop(name).close()
        source = source or self._empty
        if postgres.ADMIN_URL:
            self._made[name] = contextlib.ExitStack()
            return postgres.url_of(self._made[name].enter_context(postgres.new_database(urlsplit(source).path[1:])))
        for old in self._folder.glob(f"{name}.sqlite3*"):
            old.unlink()
        return f"sqlite://{shutil.copy(source.removeprefix('sqlite://'), self._folder / f'{name}.sqlite3')}"

    def close(self):
        for made in self._made.values():
            made.close()
