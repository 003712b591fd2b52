"""A kind of reward that is added to its type and handled nowhere fails type checking in each layer."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.packaging
def test_an_unhandled_kind_fails_type_checking(tmp_path):
    shutil.copytree(ROOT / "bot", tmp_path / "bot", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for name, kind in (("catalog/entries.py", "EntryKind"), ("loot/things.py", "ThingKind")):
        file = tmp_path / "bot" / name
        file.write_text(file.read_text("utf-8").replace(f"{kind} = Literal[", f'{kind} = Literal["spell", '), "utf-8")

    command = [sys.executable, "-m", "mypy", "--strict", "bot"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    assert sorted(re.findall(r'^bot/(\S+):\d+: error: .*"assert_never".*spell', result.stdout, re.MULTILINE)) == [
        "catalog/entries.py",  # Whether the entry rolls further.
        "features/history/views/undo.py",  # Whether an undo can take it back.
        "loot/things.py",  # The thing that the entry gives.
        "loot/things.py",  # Who holds it, and whether it can lie in a pile.
        "runtime/outbox.py",  # What giving it queues.
        "text/loot.py",  # How it is worded.
        "text/loot.py",  # How it is drawn.
        "treasure/writing.py",  # How it is written as words.
    ]
