"""No output of the command line shows a token or a database password, whatever shape it has."""

import pytest

TOKEN = "DISCORD_TOKEN=SEKRIT.abc.def"
URL = "LOOTWRIGHT_DATABASE_URL=postgres://loot:SEKRIT@127.0.0.1/loot"


@pytest.mark.parametrize("command", ["check", "check --json", "import", "import --json", "roll box --catalog"])
@pytest.mark.parametrize(
    "line",
    [
        TOKEN,
        URL,
        "export discord_token = 'SEKRIT.abc.def'",
        'PGPASSWORD="two SEKRIT words"',
        "DISCORD_TOKEN: SEKRIT.abc.def",
        "url: postgres://loot:SEKRIT@127.0.0.1/loot",
        URL.replace("SEKRIT", "SEKRIT" * 30),  # A message cuts this one short, before its @.
    ],
)
def test_a_file_of_settings_that_is_read_as_a_pack_keeps_its_secrets(cli, tmp_path, command, line):
    (tmp_path / ".env").write_text(f"{line}\n")
    _, out, err = cli(*command.split(), ".env")
    assert out + err
    assert "sekrit" not in (out + err).lower()


def test_a_quoted_line_still_names_its_setting(cli, tmp_path):
    (tmp_path / ".env").write_text(f"{TOKEN}\n")
    assert "1 | DISCORD_TOKEN=[hidden]" in cli("check", ".env")[1]


@pytest.mark.parametrize("command", ["check", "check --json", "audit"])
@pytest.mark.parametrize("second", [TOKEN, URL])
@pytest.mark.parametrize("first", ["LOOTWRIGHT_CATALOGS=packs", "LOOTWRIGHT_DATABASE_URL=sqlite://loot.db"])
def test_two_settings_on_one_line_are_refused_without_their_values(cli, tmp_path, monkeypatch, command, first, second):
    monkeypatch.delenv("LOOTWRIGHT_DATABASE_URL")
    (tmp_path / ".env").write_text(f"{first}{second}\n")
    status, out, err = cli(*command.split())
    assert "SEKRIT" not in out + err
    assert status == 1
    assert f"{first.partition('=')[0]}: it runs into another setting" in err


def test_the_examples_in_advice_are_not_hidden(cli, monkeypatch):
    for name in ("DISCORD_TOKEN", "LOOTWRIGHT_DISCORD_TOKEN"):
        monkeypatch.delenv(name, raising=False)
    assert "as DISCORD_TOKEN=…" in cli("run")[2]
    monkeypatch.setenv("LOOTWRIGHT_DATABASE_URL", "nonsense")
    assert "postgres://user:password@host/name" in cli("audit")[2]
