import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.packaging
ROOT = Path(__file__).parents[1]


def test_the_wheel_carries_its_catalogs_and_migrations_and_works_from_any_folder(tmp_path):
    def run(*command):
        return subprocess.run(command, check=True, capture_output=True, text=True, cwd=tmp_path).stdout

    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", "dist", ROOT)
    run(sys.executable, "-m", "venv", "env")
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    run(scripts / "pip", "install", "--no-compile", "-c", ROOT / "constraints.txt", *(tmp_path / "dist").iterdir())
    assert len(json.loads(run(scripts / "lootwright", "roll", "starter", "--json"))[0]["rewards"]) == 6
    assert "0001_ledger" in run(scripts / "lootwright", "migrate")
    assert json.loads(run(scripts / "lootwright", "audit", "--json"))["ok"]
