"""The fifth-edition pack pays what its page says, and carries its notice."""

import json
import re
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PACK = ROOT / "catalogs" / "fifth-edition"
PAGE = ROOT / "docs" / "fifth-edition.md"
BANDS = [(1, 4), (5, 10), (11, 16), (17, 20)]
NOTICE = (
    "This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC, "
    "available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0 "
    "International License, available at https://creativecommons.org/licenses/by/4.0/legalcode."
)


def worth(cli, box, level):
    catalogs = ("--catalog", ROOT / "catalogs" / "starter", "--catalog", PACK)
    status, out, err = cli("odds", box, "--level", level, "--json", *catalogs)
    assert status == 0, err
    odds = json.loads(out)
    assert odds["exact"]
    return Fraction(odds["worth"])


@pytest.mark.parametrize(("box", "column"), [("purse", 1), ("hoard", 2)])
def test_mean_worth_rises_by_band_as_documented(cli, box, column):
    rows = re.findall(r"^\| (\d+-\d+) \| (\S+) \| (\S+) \|$", PAGE.read_text(encoding="utf-8"), re.MULTILINE)
    means = {f"{low}-{high}": worth(cli, box, low) for low, high in BANDS}

    assert all(3 * lower < higher < 12 * lower for lower, higher in pairwise(means.values()))
    assert {row[0]: row[column] for row in rows} == {band: f"{float(mean):,.1f}" for band, mean in means.items()}


@pytest.mark.parametrize("box", ["purse", "hoard"])
def test_the_level_picks_the_same_treasure_as_its_bands_own_box(cli, box):
    for low, high in BANDS:
        assert worth(cli, box, high) == worth(cli, f"{box}-{low}-{high}", 1)


def test_the_notice_is_word_for_word_and_the_only_credit():
    assert NOTICE in (PACK / "NOTICE.md").read_text(encoding="utf-8")
    assert NOTICE in PAGE.read_text(encoding="utf-8")
    for path in [PAGE, *PACK.iterdir()]:
        assert "Wizards" not in path.read_text(encoding="utf-8").replace(NOTICE, "")
