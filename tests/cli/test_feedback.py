"""What the command line shows besides its results."""

import sys

import pytest

BROKEN = "tables:\n  a:\n    entries:\n      - {itme: x}\n      - {coins: 3}\n"


@pytest.mark.parametrize("command", ["check", "import", "roll a --catalog", "odds a --catalog", "dispatch --catalog"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_every_command_shows_the_offending_line(cli, tmp_path, command, encoding):
    (tmp_path / "packs").mkdir()
    (tmp_path / "packs/bad.yaml").write_text(BROKEN, encoding=encoding, newline="\r\n")
    status, out, err = cli(*command.split(), "packs/bad.yaml")
    assert status == 1
    assert "     4 | - {itme: x}" in (out + err).splitlines()


def test_an_import_that_gives_up_shows_the_line_and_keeps_it_out_of_the_json(cli, tmp_path):
    (tmp_path / "t.csv").write_text('d6,Item\n1-2,Acorn\n3,"Rope\n6,Hat\n')
    status, out, err = cli("import", "t.csv", "--json")
    assert (status, err.splitlines()[-1]) == (1, '     3 | 3,"Rope')
    assert "Rope" not in out


@pytest.mark.parametrize("watched", [True, False])
def test_long_work_shows_progress_only_on_a_terminal(cli, monkeypatch, watched):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: watched)
    status, out, err = cli("dice", "1d1", "--count", 2_000)
    assert (status, out) == (0, "1d1: [1] = 1\n" * 2_000)
    assert ("Rolling" in err) == watched


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("o", ["odds"]),
        ("roll starter-g", ["starter-garb"]),
        ("odds --catalog p.yaml g", ["gems"]),
        ("import x --format m", ["markdown"]),
    ],
)
def test_the_shell_completes_commands_names_and_formats(cli, monkeypatch, tmp_path, typed, offered):
    (tmp_path / "p.yaml").write_text("tables: {gems: {texts: [a, b]}}")
    monkeypatch.setenv("_LOOTWRIGHT_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"lootwright {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert cli()[1].split() == offered


def test_bars_shrink_with_the_terminal(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "32")
    assert sum("█" in line for line in cli("dice", "1d6", "--odds")[1].splitlines()) == 6


def test_many_rolls_are_a_line_each_and_a_total(cli, tmp_path):
    (tmp_path / "p.yaml").write_text("tables: {a: {mode: each, entries: [{coins: 400}, {key: hat, name: Hat}]}}")
    lines = [" ".join(line.split()) for line in cli("roll", "a", "--count", 3, "--catalog", "p.yaml")[1].splitlines()]
    assert lines == [*(f"{n}: 400 gp, Hat" for n in (1, 2, 3)), "", "a, in all", "Amount Result", "1,200 gp", "3 Hat"]


def test_dispatch_with_no_rules_says_so(cli):
    assert "--catalog" in cli("dispatch")[1]


def test_odds_have_their_exact_fractions_and_a_bar(cli):
    lines = [" ".join(line.split()) for line in cli("odds", "bronze")[1].splitlines()]
    assert "Trail bread 20% (1/5) 0.7 (7/10) " + "█" * 20 in lines
    assert "--json" in cli("odds", "hoard", "--level", 5)[1].splitlines()[-1]
