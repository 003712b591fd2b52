"""The default database stays where released versions put it, or a host who upgrades would find an empty one."""

import sys

import platformdirs
import pytest
from platformdirs import macos, unix, windows

from bot.settings import Settings

SYSTEMS = {"linux": unix.Unix, "darwin": macos.MacOS, "win32": windows.Windows}


@pytest.mark.parametrize(
    ("system", "variables", "folder"),
    [
        ("linux", {}, "~/.local/share"),
        ("linux", {"XDG_DATA_HOME": ""}, "~/.local/share"),
        ("linux", {"XDG_DATA_HOME": "/srv/data"}, "/srv/data"),
        ("linux", {"XDG_DATA_HOME": "relative"}, "relative"),
        ("darwin", {}, "~/Library/Application Support"),
        ("darwin", {"XDG_DATA_HOME": "/srv/data"}, "~/Library/Application Support"),
        ("win32", {}, "~/AppData/Local"),
        ("win32", {"XDG_DATA_HOME": "/srv/data"}, "~/AppData/Local"),
        ("win32", {"LOCALAPPDATA": "/moved"}, "/moved"),
    ],
)
def test_the_default_database_is_where_it_was_released(tmp_path, monkeypatch, system, variables, folder):
    for name in ("LOOTWRIGHT_DATABASE_URL", "XDG_DATA_HOME", "LOCALAPPDATA"):
        monkeypatch.delenv(name, raising=False)
    for name, value in {"HOME": str(tmp_path), **variables}.items():
        monkeypatch.setenv(name, value)
    with monkeypatch.context() as simulated:
        simulated.setattr(sys, "platform", system)
        simulated.setattr(platformdirs, "PlatformDirs", SYSTEMS[system])
        simulated.setattr(windows, "get_win_folder", lambda _name: f"{tmp_path}/AppData/Local")
        url = Settings().database_url
    assert url == f"sqlite://{folder.replace('~', str(tmp_path))}/lootwright/lootwright.sqlite3"
