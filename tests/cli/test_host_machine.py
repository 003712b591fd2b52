"""What differs from one host's machine to the next: encodings, time zones, paths and ports."""

import json
import os
import socket
import subprocess
import sys
import tomllib
from pathlib import Path, PureWindowsPath
from unittest.mock import Mock

import pytest

from bot.cli import database
from bot.cli.main import main
from bot.settings import Settings
from bot.storage.backups import copying

ROOT = Path(__file__).parents[2]
TOKEN = "M" + "made-up" * 4 + ".madeup." + "made-up" * 4
FIRST = f"# Réglages\r\nDISCORD_TOKEN={TOKEN}\r\n"
SECOND = "LOOTWRIGHT_DATABASE_URL=sqlite://trésor€.sqlite3\r\n"
WIDE = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
FILES = {
    **{encoding: (FIRST + SECOND).encode(encoding) for encoding in ["windows-1252", "utf-8", *WIDE]},
    **{f"{encoding} marked": ("\ufeff" + FIRST + SECOND).encode(encoding) for encoding in ["utf-8", *WIDE]},
    "UTF-16 appended": FIRST.encode() + SECOND.encode("utf-16-le"),
    "appended to UTF-16": FIRST.encode("utf-16") + SECOND.encode("windows-1252"),
}


@pytest.mark.parametrize("saved_as", FILES)
def test_an_env_file_works_in_any_encoding(cli, tmp_path, monkeypatch, saved_as):
    monkeypatch.delenv("LOOTWRIGHT_DATABASE_URL")
    (tmp_path / ".env").write_bytes(FILES[saved_as])
    assert "trésor€.sqlite3." in cli("audit")[2]
    assert Settings().discord_token.get_secret_value() == TOKEN


def test_utf_16_keeps_characters_whose_bytes_look_like_a_line_end(tmp_path):
    (tmp_path / ".env").write_text("LOOTWRIGHT_CATALOGS=上一不\n", encoding="utf-16")
    assert Settings().catalogs == [Path("上一不")]


@pytest.mark.parametrize("debug", ["", "1"])
@pytest.mark.parametrize(
    ("settings", "error"),
    [
        ("", UnicodeDecodeError("utf-8", b"\xff private words", 0, 1, "invalid start byte")),
        ("DISCORD_TOKEN=private", ValueError("private")),
    ],
)
def test_an_unexpected_error_shows_neither_a_file_nor_a_secret(tmp_path, monkeypatch, capsys, debug, settings, error):
    (tmp_path / ".env").write_text(settings)
    monkeypatch.setenv("LOOTWRIGHT_DEBUG", debug)
    monkeypatch.setattr(sys, "argv", ["lootwright", "audit", "--json"])
    monkeypatch.setattr(database, "configured_database", Mock(side_effect=error))
    with pytest.raises(SystemExit):
        main()
    out, err = capsys.readouterr()
    assert "failed unexpectedly" in err
    assert "private" not in out + err


@pytest.mark.parametrize("arguments", [("check", "--json"), ("check",), ("check", ".env"), ("import", ".env")])
def test_a_token_that_slipped_into_a_path_or_a_quoted_line_is_hidden(cli, tmp_path, arguments):
    (tmp_path / ".env").write_text(f"LOOTWRIGHT_CATALOGS=packsDISCORD_TOKEN={TOKEN}\n")
    _, out, err = cli(*arguments)
    assert "madeup" not in out + err


def test_time_zones_come_with_the_bot(tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert any(each.startswith("tzdata") for each in project["dependencies"])
    environment = os.environ | {"PYTHONTZPATH": "", "PYTHONPATH": str(ROOT)}
    done = subprocess.run([sys.executable, "-m", "bot", "migrate", "--json"], env=environment, capture_output=True)
    assert json.loads(done.stdout)["applied"]


@pytest.mark.parametrize(
    ("path", "uri"),
    [(r"C:\My loot\#1.db", "file:///C:/My%20loot/%231.db"), (r"\\nas\share\a.db", "file:////nas/share/a.db")],
)
def test_a_backup_on_a_windows_drive_or_share_has_a_uri_without_a_host(path, uri):
    assert copying.read_only_uri(PureWindowsPath(path)) == f"{uri}?mode=ro"


def test_the_demo_names_a_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        command = [sys.executable, "-m", "bot", "demo", "--no-browser", "--port", str(port)]
        environment = os.environ | {"PYTHONPATH": str(ROOT)}
        done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert done.returncode == 1
    assert done.stderr.startswith(f"Port {port} is in use")
