import asyncio
import json

import discord
import pytest


def as_json(cli, *arguments):
    status, out, _ = cli(*arguments, "--json")
    assert status == 0
    return json.loads(out)


def test_check_lists_what_a_pack_defines(cli, tmp_path):
    (tmp_path / "p.yaml").write_text("""
tables:
  a: {name: A, texts: [x, y]}
  b: {entries: [{coins: 1, weight: 2}]}
boxes: {both: {tables: [a, b]}}
crates: {c: {rewards: [{table: a}]}}
""")
    assert as_json(cli, "check", "p.yaml") == {
        "ok": True,
        "problems": [],
        "tables": [
            {"key": "a", "name": "A", "die": "1d2", "entries": 2},
            {"key": "b", "name": "b", "die": None, "entries": 1},
        ],
        "boxes": [{"key": "both", "name": "both", "dice": ["1d2", None]}],
        "crates": [{"key": "c", "name": "c"}],
    }
    assert [crate["key"] for crate in as_json(cli, "check", "p.yaml", "--with-shipped")["crates"]][:3] == [
        "bronze",
        "silver",
        "gold",
    ]


def test_check_fails_with_places(cli, tmp_path):
    (tmp_path / "p.yaml").write_text("boxes:\n  b: {tables: [gone]}")
    status, out, _ = cli("check", "p.yaml", "missing.yaml", "--json")
    assert status == 1
    assert [(each["level"], each["file"], each["line"], each["path"]) for each in json.loads(out)["problems"]] == [
        ("error", "missing.yaml", 1, ""),
        ("error", "p.yaml", 2, "boxes.b.tables.0"),
    ]
    status, _, err = cli("roll", "b", "--catalog", "p.yaml")
    assert status == 1
    assert "p.yaml:2: error: boxes.b.tables.0: There is no table “gone”." in err


def test_the_shipped_packs_have_no_problem(cli):
    assert as_json(cli, "check")["problems"] == []


def test_roll_repeats_with_its_seed(cli):
    rolls = as_json(cli, "roll", "starter", "--count", 3, "--seed", "dragon")
    assert (
        rolls
        == as_json(cli, "roll", "starter", "--count", 3, "--seed", "dragon")
        != as_json(cli, "roll", "starter", "--count", 3)
    )
    assert [die["notation"] for die in rolls[0]["dice"]] == ["1d6"] * 6
    assert [(reward["kind"], reward["amount"]) for reward in rolls[0]["rewards"]] == [("item", 1)] * 6
    assert rolls[0]["rewards"][0]["name"] in cli("roll", "starter", "--seed", "dragon")[1]


def test_dice(cli):
    assert set(as_json(cli, "dice", "-1d2", "--count", 50, "--seed", 1)["totals"]) == {-1, -2}
    odds = as_json(cli, "dice", "2d6", "--odds")
    assert (odds["mean"], odds["odds"]["2"], odds["odds"]["7"]) == ("7", "1/36", "1/6")


@pytest.mark.parametrize(
    ("arguments", "status", "why"),
    [
        (["dice", "1d0"], 1, "sides"),
        (["roll", "stater"], 1, "Did you mean starter"),
        (["audit"], 1, "no database"),
        (["dice"], 2, "Missing argument"),
        (["holdings", "--guild", "1"], 2, "either --user or --stash"),
    ],
)
def test_exit_statuses(cli, arguments, status, why):
    got, out, err = cli(*arguments)
    assert (got, out) == (status, "")
    assert why in err


def test_a_bad_setting_is_named(cli, monkeypatch):
    monkeypatch.setenv("LOOTWRIGHT_SHIPPED_CATALOGS", "perhaps")
    assert "LOOTWRIGHT_SHIPPED_CATALOGS" in cli("check")[2]


@pytest.mark.sqlite
async def test_holdings_and_audit_read_the_bots_database(cli, seat):
    table = await seat(
        "crates: {c: {rewards: [{coins: 4 sp}], milestones: [{openings: 1, rewards: [{key: pin, name: Pin}]}]}}"
    )
    await table.give(table.alice, "c", 3)
    await table.slash(table.alice, "crate open")
    held = await asyncio.to_thread(as_json, cli, "holdings", "--guild", table.guild.id, "--user", table.alice.id)
    assert held == {
        "keys": {"c": 2},
        "openings": {"c": 1},
        "milestones": {"c": 1},
        "items": {"pin": 1},
        "coins": {"sp": 4},
    }
    assert await asyncio.to_thread(as_json, cli, "audit") == {"ok": True, "problems": []}


def test_a_missing_token_gets_two_lines(cli):
    status, _, err = cli("run")
    assert (status, len(err.splitlines())) == (1, 2)
    assert "DISCORD_TOKEN is not set" in err


def test_a_rejected_token_gets_two_lines(cli, tmp_path, monkeypatch):
    async def reject(_client, token):
        assert token == "wrong"
        raise discord.LoginFailure

    (tmp_path / ".env").write_text("DISCORD_TOKEN=wrong\n")
    monkeypatch.setattr("discord.http.HTTPClient.static_login", reject)
    status, _, err = cli("run")
    assert (status, len(err.splitlines())) == (1, 2)
    assert "Reset Token" in err


def test_check_shows_the_offending_line(cli, tmp_path):
    (tmp_path / "bad.yaml").write_text("boxes:\n  camp:\n    tables: [nowhere]\n")
    status, out, _ = cli("check", tmp_path / "bad.yaml")
    assert status == 1
    assert "     3 | tables: [nowhere]" in out.splitlines()
