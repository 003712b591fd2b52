"""/crate create: a crate from a table, stored as one of the campaign's packs."""

import re
from dataclasses import dataclass
from typing import Any

from bot.catalog import values
from bot.catalog.archive import written, zipped
from bot.catalog.catalog import Catalog
from bot.catalog.problems import Invalid
from bot.errors import Refusal
from bot.loot.facts import Facts
from bot.loot.opening import Progress
from bot.loot.preview import preview
from bot.loot.stock import Stock
from bot.services import packs, proposals
from bot.services.crates import Shown
from bot.services.rules import Guard
from bot.services.scene import Call, Scene, reads, writes
from bot.services.standing import Standing


@dataclass(frozen=True)
class Form:
    """As typed. Any field may be empty."""

    cards: str = ""
    milestone: str = ""
    reward: str = ""
    pity: str = ""


@dataclass(frozen=True)
class Drafted:
    proposal: int
    shown: Shown
    replaces: bool


def _pack_key(crate: str) -> str:
    return values.slug(f"crate-{crate}")


@writes(Guard.CATALOG)
async def start(scene: Scene, name: str, table: str) -> int:
    """Check the name and the table before the form is shown."""
    catalog = scene.catalog
    target = catalog.find(table, catalog.targets(("table", "box")))
    key = values.slug(name)[:58] or "c" + name.encode().hex()[:30]
    if not name.strip():
        raise Refusal("bad_name", "Give the crate a name.")
    if key in catalog.crates and _pack_key(key) not in scene.rules.packs:
        raise Refusal("name_taken", "There is already a crate called “{name}”. Choose another name.", name=key)
    return await proposals.make(scene, "crate", key=key, name=name.strip(), gives={target.kind: target.key})


@reads(Guard.CATALOG)
async def _started(scene: Scene, number: int) -> tuple[dict[str, Any], Catalog, packs.Shelf]:
    return (await proposals.find(scene, number, "crate")).data, scene.catalog, await packs.shelf_of(scene)


async def draft(call: Call, number: int, form: Form) -> Drafted:
    data, catalog, shelf = await _started(call, number)
    key, crate = data["key"], {"name": data["name"], "rewards": [data["gives"]]}
    crate |= _cards(form.cards) | _milestone(form, key, catalog) | _pity(form.pity)
    archive = zipped({f"{_pack_key(key)}.yaml": written({"crates": {key: crate}})})
    built = (await shelf.trying({_pack_key(key): archive}, {_pack_key(key): True})).catalog
    made = built.crates[key]
    if made.pity and not any(built.is_at_least(made, reward, made.pity.rarity) for reward in built.rewards(made)):
        raise Refusal(
            "bad_pity",
            "No row of that table is {rarity} or better, so pity could never pay. Leave it empty.",
            rarity=made.pity.rarity,
        )
    standing = Standing(
        key, made, 0, Progress(), None, built.rarity_name(made.pity.rarity if made.pity else None, made)
    )
    shown = Shown(standing, preview(built, key, Facts(pile=True), Stock(), Progress(), for_players=False))
    return Drafted(await packs.propose(call, _pack_key(key), archive), shown, replaces=key in catalog.crates)


def _cards(text: str) -> dict[str, Any]:
    typed = text.strip().lower()
    if typed in {"", "0", "none"}:
        return {}
    if grid := re.fullmatch(r"([0-9]{1,3}) *[x×*] *([0-9]{1,3})", typed):
        return {"minigame": {"cards": {"columns": int(grid[1]), "rows": int(grid[2])}}}
    if re.fullmatch(r"[0-9]{1,4}", typed):
        return {"minigame": {"cards": {"count": int(typed)}}}
    raise Refusal("bad_cards", "Write the cards like 3x2 or 6, or leave them empty for none.")


def _milestone(form: Form, key: str, catalog: Catalog) -> dict[str, Any]:
    if not (form.milestone.strip() or form.reward.strip()):
        return {}
    if not (
        match := re.fullmatch(
            r"(every|each|tous les|toutes les)? *([0-9]{1,9})( +\w+)?", form.milestone.strip().lower()
        )
    ):
        raise Refusal("bad_milestone", "Write the milestone like 10, or every 10.")
    return {
        "milestones": [
            {"openings": int(match[2]), "repeat": bool(match[1]), "rewards": [_reward(form.reward, key, catalog)]}
        ]
    }


def _reward(text: str, key: str, catalog: Catalog) -> dict[str, Any]:
    """Coins, keys or an item. With nothing written, one more key."""
    typed = text.strip() or "key"
    count, name = re.findall(r"(?s)^(?:([0-9]{1,9}) *[x×]? +)?(.*)", typed)[0]
    crate = re.fullmatch(r"(.*?) *(?:keys?|cl[ée]s?)", name, re.IGNORECASE)
    item = catalog.item_names.get(values.fold(name), name.lower())
    if item in catalog.items:
        return {"item": item, "amount": int(count or 1)}
    if crate:
        named = (
            catalog.find(crate[1], catalog.targets(("crate",))).key if values.slug(crate[1]) not in {"", key} else key
        )
        return {"keys": named, "amount": int(count or 1)}
    try:
        values.money(typed, catalog.known.units, catalog.known.default_unit)
    except Invalid:
        raise Refusal(
            "bad_milestone", "Write the milestone's reward like 50 gp, 2 keys, or the name of an item."
        ) from None
    return {"coins": typed}


def _pity(text: str) -> dict[str, Any]:
    if not text.strip():
        return {}
    if not (match := re.fullmatch(r"(?i)(.+?)[ ,:]+(?:(?:within|in|every|en) +)?([0-9]{1,9})", text.strip())):
        raise Refusal("bad_pity", "Write pity like rare within 10.")
    return {"pity": {"rarity": match[1], "within": int(match[2])}}
