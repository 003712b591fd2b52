"""/crate create: a crate from a table, stored as one of the campaign's packs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from bot.catalog import values
from bot.catalog.archive import title_of, written, zipped
from bot.catalog.catalog import Catalog
from bot.catalog.naming import answers_to, key_apart, key_for, spelling, spellings
from bot.catalog.problems import Invalid, Problem
from bot.errors import Refusal
from bot.features.crates.browsing import Shown
from bot.features.crates.progress import CrateStatus
from bot.features.packs import installing
from bot.loot.facts import Facts
from bot.loot.odds.preview import Part, preview
from bot.loot.opening import CrateProgress
from bot.loot.stock import Stock
from bot.loot.things import given_by
from bot.phrases import Phrase
from bot.runtime import proposals
from bot.runtime.catalog_source import CatalogSource
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import Request, UnitOfWork, reads, writes
from bot.storage import ledger
from bot.storage.documents import ProposalData
from bot.storage.handles import Handle
from bot.storage.models import StoredPack

_MOST_LISTED = 25  # rewards, which is as many as a page of a preview can have


@dataclass(frozen=True)
class Form:
    """As typed. Any field may be empty."""

    cards: str = ""
    milestone: str = ""
    reward: str = ""
    pity: str = ""


@dataclass(frozen=True)
class Design:
    """The crate that a form describes. `shown` lists only the first of its rewards, and `rewards` counts them all."""

    shown: Shown
    rewards: int
    replaces: bool
    milestone: Sequence[Part]


@dataclass(frozen=True)
class Drafted:
    proposal: Handle
    design: Design


def _pack_key(crate: str) -> str:
    return values.slug(f"crate-{crate}")


@writes(Guard.CATALOG)
async def start(uow: UnitOfWork, name: str, table: str) -> Handle:
    """Check the name and the table before the form is shown. It refuses the name of a crate that was not made here."""
    catalog = uow.catalog
    target = catalog.find(table, catalog.targets(("table", "box")))
    if not (name := values.storable(name).strip()):
        raise Refusal("bad_name", "Give the crate a name.")
    await _key(uow, name)
    return await proposals.make(uow, "crate", name=name, gives={target.kind: target.key})


async def _key(uow: UnitOfWork, name: str) -> str:
    """The key of the crate that was made here under this name or, failing that, one that no other crate has had."""
    crates = uow.catalog.crates
    same = [key for key, crate in crates.items() if answers_to(name, key, crate.name)]
    if made_here := [key for key in same if _pack_key(key) in uow.config.packs]:
        return made_here[0]
    if same:
        raise Refusal(
            "name_taken", "There is already a crate called “{name}”. Choose another name.", name=crates[same[0]].name
        )
    usual = key_for(name)
    apart = key_apart(usual, name)
    # An earlier release gave a crate the plain slug of its name, and members may still hold those keys.
    past = {key: await _last_called(uow, key) for key in (usual, apart, values.slug(name)[:58])}
    for key, called in past.items():
        if called and spelling(name) in spellings(called) and key not in crates:
            return key
    hosted = any(usual in pack.keys("crates") for pack in uow.request.services.catalogs.hosted)
    return apart if usual in crates or hosted or past[usual] is not None else usual


async def _last_called(uow: UnitOfWork, key: str) -> str | None:
    """The name on this crate's keys, or else on its stored pack. It is empty if unknown, and None if there are none."""
    for thing in (await ledger.things(uow.id, [f"keys:{key}"])).values():
        return thing.name
    stored = await StoredPack.filter(campaign_id=uow.id, key=_pack_key(key)).order_by("-version").first()
    return title_of(stored.archive) if stored else None


@reads(Guard.CATALOG)
async def _started(uow: UnitOfWork, number: int) -> tuple[ProposalData, str, installing.PackSet]:
    """The key is chosen now, since another crate may have been made while the form was open."""
    data = (await proposals.find(uow, number, "crate")).data
    return data, await _key(uow, data["name"]), await installing.pack_set_of(uow)


async def draft(request: Request, number: int, form: Form) -> Drafted:
    """Preview the crate that the form describes, and keep it until Confirm. A bad answer is refused by its field."""
    data, key, current = await _started(request, number)
    design, archive, overlapping = await current.jobs.run(_design, data, key, form)
    proposal = await installing.propose(request, _pack_key(key), archive, current.versions_of(overlapping))
    return Drafted(proposal, design)


def _design(source: CatalogSource, data: ProposalData, key: str, form: Form) -> tuple[Design, bytes, set[str]]:
    """In a worker, write and check a crate. Returns it with its pack, and the keys of the packs that it overlaps."""
    catalog = source.catalog()
    crate = {"name": data["name"], "rewards": [data["gives"]]}
    crate |= _cards(form.cards) | _milestone(form, key, data["name"], catalog) | _pity(form.pity)
    archive = zipped({f"{_pack_key(key)}.yaml": written({"crates": {key: crate}})}, data["name"])
    report = installing.trying(source, {_pack_key(key): archive}, {_pack_key(key): True})
    for problem in report.problems:
        if problem.pack == _pack_key(key):
            _refuse(problem)
    built = report.catalog
    made = built.crates[key]
    status = CrateStatus(
        key, made, 0, CrateProgress(), None, built.rarity_name(made.pity.rarity if made.pity else None, made)
    )
    reward = [
        Part(given_by(built, each), (each.coins.amount if each.coins else each.amount).notation)
        for milestone in made.milestones
        for each in milestone.rewards
    ]
    whole = preview(built, key, Facts(pile=True), Stock(), CrateProgress(), for_players=False)
    shown = Shown(status, replace(whole, listings=list(islice(whole.listings, _MOST_LISTED))))
    design = Design(shown, len(whole.listings), key in catalog.crates, reward)
    return design, archive, installing.overlapping(built, _pack_key(key))


def _refuse(problem: Problem) -> None:
    """Say it of the form's field, and not of a file that the game master never saw."""
    fields = {"minigame": Phrase("Cards"), "milestones": Phrase("Milestone"), "pity": Phrase("Pity")}
    field = next((name for step, name in fields.items() if step in problem.path.split(".")[2:]), Phrase("Name"))
    why = problem.message
    if problem.level == "warning" and ".pity." in problem.path:
        why = Phrase("{why} It goes by the rarity of a one-result table's own rows, so it could never pay.", why=why)
    raise Refusal("bad_form", "{field}: {why} Run /crate create again.", field=field, why=why)


def _cards(text: str) -> dict[str, Any]:
    typed = text.strip().lower()
    if typed in {"", "0", "none"}:
        return {}
    if grid := re.fullmatch(r"([0-9]{1,3}) *[x×*] *([0-9]{1,3})", typed):
        return {"minigame": {"cards": {"columns": int(grid[1]), "rows": int(grid[2])}}}
    if re.fullmatch(r"[0-9]{1,4}", typed):
        return {"minigame": {"cards": {"count": int(typed)}}}
    raise Refusal("bad_cards", "Write the cards like 3x2 or 6, or leave them empty for none.")


def _milestone(form: Form, key: str, name: str, catalog: Catalog) -> dict[str, Any]:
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
            {"openings": int(match[2]), "repeat": bool(match[1]), "rewards": [_reward(form.reward, key, name, catalog)]}
        ]
    }


def _reward(text: str, key: str, own_name: str, catalog: Catalog) -> dict[str, Any]:
    """Coins, keys or an item. With nothing written, one more key."""
    typed = text.strip() or "key"
    count, name = re.findall(r"(?s)^(?:([0-9]{1,9}) *[x×]? +)?(.*)", typed)[0]
    crate = re.fullmatch(r"(.*?) *(?:keys?|cl[ée]s?)", name, re.IGNORECASE)
    if item := catalog.find_item(name):
        return {"item": item, "amount": int(count or 1)}
    if crate:
        own = spelling(crate[1]) in {"", key, spelling(own_name)}
        named = key if own else catalog.find(crate[1], catalog.targets(("crate",))).key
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
