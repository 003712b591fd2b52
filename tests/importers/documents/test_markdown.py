import contextlib

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bot.errors import Refusal
from bot.importers.documents import markdown
from bot.importers.findings import Findings, FoundTable, Source
from tests.support.imports import imported

NOTE = """---
tags: [a]
---
# Barrow (d4)
## Urns

| | | | |
|-|-|-|-|
| **1** | [[Ash|Grey ash]] | **3** | `dice: 2d4` beads |
| **2** | [[Pin\\|A pin]] | **4** | Roll on [[#Niches|those]] |
| | | | |
^urns

## Niches
**d6**

1. *Comb*
2-6. [Mirror](mirror.md)

## Growth
| Level | XP |
|-|-|
| 1 | 0 |
| 4 | 90 |

## How to dig
1. Find a spade.
2. Dig.
"""


def read(text: str) -> Findings:
    found = Findings("t.md")
    markdown.read(Source("t.md", text.encode()), found)
    return found


def rows(table: FoundTable) -> list[str]:
    return [f"{row.faces}={'+'.join(result.text for result in row.results)}" for row in table.rows]


def test_a_note_gives_its_roll_tables_and_names_the_rest() -> None:
    found = read(NOTE)
    urns, niches = found.tables
    assert (urns.name, urns.die, urns.aliases[0]) == ("Urns", "1d4", "urns")
    assert rows(urns) == ["1=Grey ash", "2=A pin", "3=2d4 beads", "4=Roll on Niches"]
    assert (niches.name, niches.die, rows(niches)) == ("Niches", "1d6", ["1=Comb", "2-6=[Mirror](mirror.md)"])
    assert {21, 27} <= {note.line for note in found.notes}


def test_coin_columns_in_a_callout_with_a_blank_line() -> None:
    found = read("> [!note] Purse\n> | d% | CP | SP |\n> |-|-|-|\n> | 01-50 | 2d6 | — |\n\n> | 51-00 | 1d4 | 3d6 |")
    assert [(table.name, rows(table)) for table in found.tables] == [("Purse", ["1-50=2d6 cp", "51-100=1d4 cp+3d6 sp"])]


def test_a_level_table_alone_is_refused() -> None:
    with pytest.raises(Refusal, match="No roll table"):
        read("| Level | XP |\n|-|-|\n| 1 | 0 |\n| 2 | 90 |")


def test_pipe_separated_values_are_not_markdown() -> None:
    assert not markdown.recognises(Source("t.md", b"1|Rope\n2|Key\n"))


@seed(1)
@settings(max_examples=100, deadline=None)
@given(st.integers(0, len(NOTE)), st.integers(0, 30), st.text("|-\n #*[]`^d019>", max_size=6))
def test_a_damaged_note_gives_a_pack_or_a_refusal(at: int, lost: int, junk: str) -> None:
    with contextlib.suppress(Refusal):
        assert imported(NOTE[:at] + junk + NOTE[at + lost :], "t.md").report.catalog
