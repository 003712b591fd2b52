import re

import pytest

from tests.support.browser import demo

pytestmark = pytest.mark.browser


def test_the_three_main_flows_in_chromium():
    with demo() as page:
        assert "Welcome to Lootwright" in page.last.inner_text()
        page.command("loot", box="starter", to="@alice")
        assert len(re.findall(r"1d6 → [1-6]", page.last.inner_text())) == 6
        page.command("crate give", crate="bronze", keys=2, to="@alice")
        assert "alice holds 7" in page.last.inner_text()
        page.view_as("alice")
        page.command("loot", box="starter")
        assert "Only a game master" in page.last.inner_text()
        assert page.page.get_by_text("Action outcome uncertain").count() == 0
        page.command("crate open", crate="bronze")
        page.press("2")
        assert "Keys left: 6" in page.last.inner_text()


def test_a_board_times_out_in_the_demo_without_holding_it_up(tmp_path, monkeypatch):
    pack = tmp_path / "pack.yaml"
    pack.write_text("crates: {brief: {rewards: [{coins: 1}], minigame: {cards: {count: 2}}, timeout: 10}}")
    monkeypatch.setenv("LOOTWRIGHT_CATALOGS", str(pack))
    with demo() as page:
        page.command("crate give", crate="brief")
        page.command("crate open", crate="brief")
        assert "Flip one card" in page.last.inner_text()
        page.page.wait_for_timeout(11_000)
        page.command("crate keys")
        assert "1 × Brief" in page.last.inner_text().title()
