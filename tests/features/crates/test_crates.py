"""Menus, previews, boards, statistics, milestones, pity and mass openings."""

import re
from fractions import Fraction

import pytest

from bot.storage.models import Receipt

CATALOG = """
menu: {title: The vault, per_page: 2}
rarities: {common: {name: Common, weight: 70}, rare: {name: Rare, weight: 30}, mythic: {name: Mythic, weight: 0.000001}}
items:
  tonic: {name: Tonic, rarity: common, description: Fizzy, image: "https://example.org/tonic.png"}
  star: {name: Star, rarity: rare, image: star.png}
  crown: {name: Crown, rarity: mythic, unique: true}
  blade: {name: Frost Brand, rarity: rare, unidentified: A cold blade, image: "https://example.org/frost.png"}
crates:
  oak:
    name: Oak chest
    icon: 🌳
    rewards: [{item: tonic}, {coins: 25 gp, rarity: common}, {item: star}]
    status_lines: ["{openings}/{keys}/{keys_used}/{milestone}/{last_open} {keys.__class__} {nope}"]
    no_key_message: "Opened {openings} times, no key now."
    buttons: [{label: Lore, text: "You have {keys}"}, {label: Wiki, url: "https://example.org"}]
    milestones: [{openings: 2, repeat: true, rewards: [{coins: 1 cp}]}, {openings: 3, rewards: [{coins: 1 pp}]}]
  lucky:
    icon: not an emoji
    layout: flex
    chance_line: "{chance} to win"
    rarity_line: "So {rarity}"
    rewards: [{item: tonic}, {item: crown}, {key: orb, name: Orb, rarity: mythic, limit: {player: 1}}]
    pity: {rarity: mythic, within: 3}
  scarce: {layout: simple, rewards: [{key: a, name: A, limit: {player: 2}}, {item: crown}]}
  vague: {layout: simple, rewards: [{item: blade, chance: 50%}, {key: vip, name: Vip, weight: 10, when: {role: Party}}]}
  wide: {rewards: [{item: tonic}], minigame: {cards: {columns: 10, rows: 10, count: 95}}}
  five: {rewards: [{item: tonic}], minigame: {cards: {columns: 5, rows: 5}}}
"""


@pytest.fixture
async def table(seat, tmp_path):
    (tmp_path / "star.png").write_bytes(b"not checked here")
    return await seat(CATALOG)


async def test_the_menu_pages_in_order_opens_and_previews(table):
    await table.give(table.alice, "oak", 2)
    first = await table.slash(table.alice, "crate menu")
    assert first.private
    assert first.text.startswith("The vault\n🌳 Oak chest · 2 keys")
    assert "opened it" in await table.click(table.alice, first, "Open Oak chest")
    assert "41.18%" in await table.choose(table.alice, first, "Oak")
    pages = await table.pages(table.alice, await table.slash(table.alice, "crate menu"))
    assert [label[5:] for page in pages for label in page.labels if label.startswith("Open")] == [
        "Oak chest",
        "lucky",
        "scarce",
        "vague",
        "wide",
        "five",
    ]
    await table.slash(table.gm, "settings menu", title="Shelf")
    await table.slash(table.gm, "settings menu", size=6)
    assert (await table.slash(table.alice, "crate menu")).text.startswith("Shelf")
    assert "Open five" in (await table.slash(table.alice, "crate menu")).labels


async def test_promise_5_a_preview_has_pictures_and_chances_and_pressing_it_gives_nothing(table):
    shown = await table.slash(table.alice, "crate preview", crate="oak")
    assert re.findall(r"\((\d+/17)\) · (\w+)", shown.text) == [("7/17", "Common"), ("7/17", "Common"), ("3/17", "Rare")]
    assert shown.embeds[1].thumbnail.url == "https://example.org/tonic.png"
    assert "Fizzy" in await table.choose(table.alice, shown, "Tonic")
    assert "You have 0" in await table.click(table.alice, shown, "Lore")
    assert [each["url"] for each in shown.controls if "url" in each] == ["https://example.org"]
    assert "Opened 0 times" in await table.click(table.alice, shown, "Open")
    assert "The vault" in await table.click(table.alice, shown, "All crates")
    assert not any((await table.held(table.alice)).values())
    assert await table.services.database.read(lambda: Receipt.all().count()) == 0


async def test_a_preview_is_the_viewers_own_and_hides_the_unidentified(table):
    mine, theirs = [await table.slash(each, "crate preview", crate="vague") for each in (table.alice, table.dave)]
    assert re.findall(r"(.*) · ([\d.]+)%", mine.text) == [("A cold blade", "37.5"), ("Vip", "25"), ("Nothing", "37.5")]
    assert re.findall(r"(.*) · ([\d.]+)%", theirs.text) == [("A cold blade", "50"), ("Nothing", "50")]
    assert not re.search("(?i)frost|rare", mine.everything + (await table.choose(table.alice, mine, "cold")).everything)


async def test_pity_is_shown_counted_in_the_odds_and_stays_owed_when_nothing_rare_is_left(table):
    await table.give(table.alice, "lucky", 12)
    assert "Mythic or better on your next opening" in await table.slash(table.alice, "crate open", count=2)
    shown = await table.slash(table.alice, "crate preview", crate="lucky")
    assert [(field.name, field.value, field.inline) for field in shown.embeds[0].fields] == [
        (name, "50% to win\nSo Mythic", True) for name in ("Crown", "Orb")
    ]
    assert "50% (1/2) · Crown" in await table.slash(table.alice, "odds", name="lucky")
    assert "Pity chose 2" in await table.slash(table.alice, "crate open", count=10)
    assert (await table.held(table.alice))["items"] == {"tonic": 10, "crown": 1, "orb": 1}
    assert "on your next opening" in await table.slash(table.alice, "crate stats")


async def test_a_mass_opening_fires_each_milestone_once_and_too_few_keys_spend_nothing(table):
    await table.give(table.alice, "oak", 8)
    assert "Nothing was spent" in await table.slash(table.alice, "crate open", count=9)
    summary = await table.slash(table.alice, "crate open", count=7)
    assert re.findall(r"Milestone: (\d)", summary.text) == ["2", "3", "4", "6"]
    held = await table.held(table.alice)
    assert (held["keys"], held["milestones"], held["coins"]["cp"], held["coins"]["pp"]) == (
        {"oak": 1},
        {"oak": 6},
        3,
        1,
    )
    assert sum(held["items"].values()) + held["coins"].get("gp", 0) // 25 == 7
    stats = await table.slash(table.bob, "crate stats", member=table.alice)
    assert "Openings: 7 · Keys: 1 · Keys used: 7" in stats
    assert "Next milestone: 7/8" in stats
    assert re.search(r"7/1/7/6/<t:\d+:R> \{keys\.\\_\\_class\\_\\_\} \{nope\}", stats.text)


async def test_a_milestone_added_below_the_count_fires_once_at_the_next_opening(table):
    await table.give(table.alice, "five", 9)
    await table.click(table.alice, await table.slash(table.alice, "crate open", count=7), "25")
    await table.rewrite(
        "crates: {five: {rewards: [{coins: 1}], milestones: [{openings: 2, rewards: [{coins: 1 cp}]}, {openings: 3, repeat: true, rewards: [{coins: 1 sp}]}]}}"
    )
    assert re.findall(r"Milestone: (\d)", (await table.slash(table.alice, "crate open")).text) == ["2", "6"]
    assert re.findall(r"Milestone: (\d)", (await table.slash(table.alice, "crate open")).text) == ["9"]


async def test_keys_are_kept_once_nothing_is_left_to_win(table):
    await table.give(table.alice, "scarce", 5)
    assert "2 keys were kept" in await table.slash(table.alice, "crate open", count=5)
    held = await table.held(table.alice)
    assert (held["keys"], held["openings"], held["items"]) == ({"scarce": 2}, {"scarce": 3}, {"a": 2, "crown": 1})


async def test_a_large_board_is_a_row_then_a_column(table):
    await table.give(table.alice, "wide")
    board = await table.slash(table.alice, "crate open")
    assert board.text.count("🎴") == 95
    assert "someone else's" in await table.choose(table.bob, board, "Row 10")
    board = await table.choose(table.alice, board, "Row 10")
    assert len(board.menus[1]["options"]) == 5
    flipped = await table.choose(table.alice, board, "Column 2", menu=1)
    assert "Tonic" in flipped
    assert "\n🎴✨🎴🎴🎴\n" in flipped


async def test_the_leader_board(table):
    assert "Nobody" in await table.slash(table.dave, "crate top")
    for member, crate, count in ((table.alice, "oak", 1), (table.bob, "oak", 2), (table.alice, "lucky", 2)):
        await table.give(member, crate, count)
        await table.slash(member, "crate open", count=count)
    assert re.findall(r"(\w+) · (\d)", (await table.slash(table.dave, "crate top")).text) == [
        ("alice", "3"),
        ("bob", "2"),
    ]
    assert re.findall(r"(\w+) · (\d)", (await table.slash(table.dave, "crate top", crate="oak")).text) == [
        ("bob", "2"),
        ("alice", "1"),
    ]


@pytest.mark.parametrize("layout", ["paginated", "flex", "simple"])
async def test_300_rewards_with_the_longest_texts_stay_within_discords_limits(seat, layout):
    long = "*" * 190
    rewards = ", ".join(
        f"{{key: k{n}, name: 'R{n}x{long * 5}', description: '{long * 20}', rarity: r, weight: {n % 3 + 1}}}"
        for n in range(300)
    )
    buttons = ", ".join([f"{{label: '{'b' * 80}', text: t}}"] * 10)
    table = await seat(f"""
        rarities: {{r: {{name: '{long}'}}}}
        crates:
          big: {{name: '{long}', description: '{long * 20}', layout: {layout}, per_page: 25, status_lines: {[long] * 5},
                rarity_line: '{{rarity}}{{rarity}}', open_message: '{long * 5}', buttons: [{buttons}], rewards: [{rewards}]}}
    """)
    pages = await table.pages(table.alice, await table.slash(table.alice, "crate preview", crate="big"))
    text = "".join(page.text for page in pages)
    assert re.findall(r"R(\d+)x", text) == [str(n) for n in range(300)]
    assert sum(map(Fraction, re.findall(r"\((1/\d+)\)", text))) == 1
    if layout == "simple":
        await table.give(table.alice, "big", 100)
        assert len(await table.pages(table.alice, await table.slash(table.alice, "crate open", count=100))) > 1
        assert sum((await table.held(table.alice))["items"].values()) == 100


async def test_60_crates(seat):
    table = await seat(
        "menu: {per_page: 25}\ncrates:\n"
        + "".join(f"  c{n}: {{name: Crate {n} {'x' * 190}, rewards: [{{coins: 1}}]}}\n" for n in range(60))
    )
    pages = await table.pages(table.alice, await table.slash(table.alice, "crate menu"))
    assert [int(label.split()[2]) for page in pages for label in page.labels if label.startswith("Open")] == list(
        range(60)
    )
    for number in range(27):
        await table.give(table.alice, f"c{number}")
    assert "first 25" in await table.slash(table.alice, "crate open")
    assert len(await table.pages(table.alice, await table.slash(table.alice, "crate stats"))) == 7
    assert len(await table.suggest(table.alice, "crate open", "crate")) == 25
