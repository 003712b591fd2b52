"""A catalog built over a shared layer is exactly the one that a full build gives, and costs little."""

import gc
import random
import weakref

import pytest

from bot.catalog import tables
from bot.catalog.archive import written, zipped
from bot.catalog.build import shipped_packs
from bot.catalog.catalog import SHAREABLE, Target
from bot.catalog.packs import parse_pack
from bot.catalog.pickling import packed, pieces
from bot.checks.build import build
from bot.dice import Dice
from bot.loot.tree import Tree
from bot.runtime.catalog_cache import assemble
from tests.support.catalogs import problems

CORE = """
rarities: {common: {weight: 5}, rare: {weight: 1, color: "#00f"}}
items:
  rope: {rarity: common, type: gear, value: 2 gp}
  gem: {rarity: rare, type: gem, value: 50}
  idol: {name: Old Idol, rarity: odd, unique: true, unidentified: Lump, image: idol.png}
  purse: {value: 1 gp, use: [{coins: 1d6 sp}]}
groups: {shiny: [gem], all: [shiny.grp, rope]}
tables:
  gear: {entries: [{key: a, any: {type: gear}}, {key: b, item: rope, when: {difficulty: hard}}]}
  gems: {entries: [{any: {group: all}, weight: 2}, {all: [{coins: 3}, {keys: tin}], weight: 1}]}
  loop: {entries: [{key: again, table: loop}, {key: out, box: both}, {key: pin, name: Pin, rarity: rare}]}
  gaps: {die: 2d4, entries: [{range: 2-3, item: idol}, {range: 6-8, any: {type: wand}}]}
  words: {texts: [one, two]}
boxes: {both: {tables: [gear, gems]}}
crates:
  tin:
    rewards: [{key: a, item: gem}, {key: b, any: {rarity: common}}, {key: c, table: words}]
    milestones: [{openings: 3, rewards: [{item: purse}]}]
  plain: {rewards: [{table: gear}]}
"""
EXTRA = """
items: {saw: {type: gear, rarity: common, value: 3 gp}}
recipes: {cut: {needs: [{item: rope}], gives: [{item: saw}]}}
world: {shops: {stall: {stock: gear}}}
dispatch: [{key: d, item: saw, target: stall.sto}]
"""
HOSTED = [
    parse_pack(key, {f"{key}.yaml": text.encode()})
    for key, text in {"core": CORE, "extra": EXTRA, "off": "pack: {enabled: no}\nitems: {gem: {value: 9}}"}.items()
]
CHANGES = [
    ("items", "axe", {"type": "gear", "rarity": "common", "value": "4 gp"}),
    ("items", "wand", {"type": "wand", "name": "Old Idol"}),
    ("items", "bead", {"name": "Rope"}),
    ("items", "rope", {"value": "9 gp"}),
    ("items", "rope", {"type": "cord"}),
    ("items", "gem", {"rarity": "common"}),
    ("items", "gem", {"remove": "true"}),
    ("items", "saw", {"remove": "true"}),
    ("items", "purse", {"use": [{"coins": "90 gp"}]}),
    ("rarities", "rare", {"weight": "3", "name": "Scarce"}),
    ("rarities", "odd", {"color": "#123"}),
    ("rarities", "common", {"remove": "true"}),
    ("currencies", "gp", {"value": "7", "default": "true"}),
    ("currencies", "sp", {"value": "1"}),
    ("groups", "shiny", ["idol"]),
    ("groups", "mine", ["purse", "all.grp"]),
    ("tables", "mine", {"entries": [{"any": {"type": "gear"}}, {"table": "gems"}, {"any": {"slot": "ring"}}]}),
    ("tables", "gear", {"entries": [{"key": "b", "item": "gem"}]}),
    ("tables", "gear", {"mode": "each"}),
    ("tables", "loop", {"entries": [{"key": "again", "amount": "5"}]}),
    ("tables", "words", {"entries": [{"key": "2", "text": "x" * 990}]}),
    ("tables", "words", {"remove": "true"}),
    ("tables", "gems", {"replace": "true", "texts": ["y" * 999, "z"]}),
    ("boxes", "mine", {"tables": ["words", "gaps"]}),
    ("crates", "tin", {"name": "Can", "hidden": "true"}),
    ("crates", "tin", {"rarities": {"odd": {"weight": "9"}, "rare": {"weight": "4"}}}),
    ("crates", "mine", {"rewards": [{"table": "loop"}], "pity": {"rarity": "rare", "within": "3"}}),
    ("world", "shops", {"fence": {"buys_at": "200%"}}),
    ("recipes", "mine", {"needs": [{"coins": "1 gp"}], "gives": [{"item": "gem"}]}),
    ("difficulties", None, ["calm", "wild"]),
    ("dispatch", None, [{"table": "gems", "target": "nowhere.cre"}]),
]


def some_pack(chance):
    document = {}
    for section, key, value in chance.sample(CHANGES, chance.choice([1, 1, 2, 3])):
        document[section] = value if key is None else document.get(section, {}) | {key: value}
    return {"pack.yaml": written(document)} | ({"idol.png": b"png"} if chance.random() < 0.1 else {})


def described(catalog):
    """All that a catalog defines, in order."""
    sections = {name: list(getattr(catalog, name).items()) for name in SHAREABLE}
    known = {name: list(keys) for name, keys in catalog.known.keys.items()}
    laid_out = [(table.dice, table.bands) for table in catalog.tables.values()]
    world = (catalog.world.places, catalog.world.rules)
    packs = [(pack.key, pack.outline, pack.images, pack.content) for pack in catalog.packs]
    return repr((sections, known, laid_out, world, packs, catalog.digest, catalog.difficulties, catalog.known.units))


def played(catalog):
    """All that the roller and the look-ups of names make of a catalog."""
    pools = []
    for tree in (Tree.of(catalog), Tree.of(catalog, for_players=True)):
        roots = [*map(tree.pool, catalog.targets()), *([tree.milestone("tin", 3)] if "tin" in catalog.crates else [])]
        for pool in (pool for root in roots for pool in root.reachable()):
            rows = [(row.entry, row.address, row.card, row.limits, row.thing) for row in pool.rows]
            pools.append((pool.address, pool.mode, pool.name, pool.die, pool.bands, rows))
    meant = [list(catalog.item_index.meant(typed)) for typed in ("rope", "Rope", "old idol", "AXE", "x · wand", "gém")]
    return repr((pools, meant, catalog.item_names))


def sent(catalog, beneath):
    return list(pieces(packed(catalog, catalog.beneath), beneath))[-1]


@pytest.mark.parametrize("seed", range(150))
def test_a_layered_build_is_exactly_a_full_build(seed):
    chance = random.Random(seed)
    own = {f"own{number}": some_pack(chance) for number in range(chance.choice([1, 1, 2]))}
    switches = {key: on for key, on in (("core", False), ("extra", False), ("off", True)) if chance.random() < 0.12}
    layered = assemble(HOSTED, {key: zipped(files) for key, files in own.items()}, switches)
    packs = [*HOSTED, *(parse_pack(key, files) for key, files in own.items())]
    full = build([pack for pack in packs if switches.get(pack.key, pack.enabled)], reusing=False)
    assert full.partial.beneath is None
    assert layered.partial.beneath is not None or "core" in switches
    assert list(map(str, layered.problems)) == list(map(str, full.problems))
    assert layered.overrides == full.overrides
    assert described(layered.partial) == described(full.partial)
    if full.ok:
        under = layered.catalog.beneath
        received = sent(layered.catalog, under and build(under.packs, reusing=False).catalog)
        assert described(received) == described(full.catalog)
        assert played(layered.catalog) == played(received) == played(full.catalog)


def over_shipped(text):
    return assemble(shipped_packs(), {"own": zipped({"own.yaml": text.encode()})}, {}).catalog


def test_what_a_pack_leaves_alone_is_shared():
    one = over_shipped("tables: {mine: {texts: [a, b]}}")
    other = over_shipped("items: {zither: {type: instrument}}")
    bronze = Target("crate", "bronze")
    assert one.items is one.beneath.items
    assert all(other.items[key] is item for key, item in one.items.items())
    assert Tree.of(one).pool(bronze) is Tree.of(other).pool(bronze)


def test_a_received_catalog_has_no_parsed_documents_and_is_freed_without_the_collector():
    built = over_shipped("tables: {mine: {entries: [{table: mine}, {all: [{table: mine, chance: 0.1}]}, {coins: 1}]}}")
    gc.disable()
    try:
        catalog = sent(built, built.beneath)
        assert catalog.packs[-1].parsed is None
        tree = Tree.of(catalog)
        held = [catalog, tree, *tree.pool(Target("table", "mine")).reachable()]
        watched = [weakref.ref(each) for each in held]
        del catalog, tree, held
        assert [each() for each in watched] == [None] * 4
    finally:
        gc.enable()


def test_a_large_catalog_is_opened_in_pieces():
    built = over_shipped("tables: {mine: {entries: [" + "{text: a, weight: 2}," * 1000 + "]}}")
    assert len(list(pieces(packed(built, built.beneath), built.beneath))) >= 8


TOO_MUCH = "The odds of this pack's dice take too long to work out. Use fewer or smaller dice."


def on_dice(dice, prefix="t"):
    rows = (f"{prefix}{n}: {{die: {die}, entries: [{{range: 1+, text: x}}]}}" for n, die in enumerate(dice))
    return "tables: {" + ", ".join(rows) + "}"


def test_a_pack_past_its_budget_is_refused_before_the_rest_of_its_dice_are_worked_out(monkeypatch):
    solved = set()
    solve = tables.solve
    monkeypatch.setattr(tables, "solve", lambda tree: solved.add(tree) or solve(tree))
    assert list(problems(on_dice(f"{count}d100" for count in range(100, 260))).values()) == [TOO_MUCH]
    assert len(solved) < 35
    assert "computed" not in vars(Dice.parse("101d100"))


def test_each_pack_has_a_budget_of_its_own():
    assert problems(on_dice(["100d100"] * 30), on_dice(["100d100"] * 30, "u")) == {}
    assert list(problems(on_dice(["100d100"] * 60)).values()) == [TOO_MUCH]


def test_amounts_whose_odds_a_check_needs_count_against_the_budget():
    gives = ", ".join(f"{{item: a, amount: {count}d100-5000}}" for count in range(100, 260))
    text = f"items: {{a: {{}}}}\nrecipes: {{r: {{needs: [{{coins: 1}}], gives: [{gives}]}}}}"
    assert list(problems(text).values()) == [TOO_MUCH]


def test_a_build_over_a_layer_does_not_read_the_packs_of_that_layer_again(monkeypatch):
    hosted = [pack.unparsed() for pack in HOSTED]
    assert list(map(str, assemble(hosted, {}, {}).problems)) == list(map(str, assemble(HOSTED, {}, {}).problems))
    monkeypatch.setattr("bot.catalog.packs.zlib.decompress", None)
    assert assemble(hosted, {"own": zipped({"own.yaml": b"items: {axe: {}}"})}, {}).ok


def test_an_unparsed_pack_has_the_same_content():
    for pack in (*HOSTED, *shipped_packs()):
        assert (pack.unparsed().content, pack.unparsed().content.places) == (pack.content, pack.content.places)
