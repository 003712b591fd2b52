"""The stored dispatch. The one in force is the latest that has not been undone."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from bot.catalog.conditions import When
from bot.loot.stock import Mark
from bot.loot.world import finding
from bot.loot.world.placement import Dispatch, Placement, Skipped
from bot.phrases import Phrase, dump_words, load_words
from bot.runtime.unit_of_work import UnitOfWork
from bot.storage.ledger import batches
from bot.storage.models import Line, Placed, StockUse
from bot.storage.prepared import BATCH

KEPT = 5  # dispatches, for undoing back to


@dataclass(frozen=True)
class Stored:
    placements: list[Placement]
    removed: dict[str, int]  # each item, and the rule that took it away


def _dump_param(value: object) -> Any:
    if isinstance(value, Phrase):
        return {"template": value.template, "params": {name: _dump_param(each) for name, each in value.params.items()}}
    if isinstance(value, list | tuple):
        return list(map(_dump_param, value))
    return value if isinstance(value, int) else dump_words(value if isinstance(value, str) else str(value))


def _load_param(data: Any) -> Any:
    if isinstance(data, dict) and "template" in data:
        return Phrase(data["template"], **{name: _load_param(each) for name, each in data["params"].items()})
    if isinstance(data, list):
        return list(map(_load_param, data))
    return data if isinstance(data, int) else load_words(data)


def as_rows(dispatch: Dispatch) -> dict[str, dict[str, Any]]:
    """By place. This is the slow part of storing, and needs no transaction."""
    rows: dict[str, dict[str, Any]] = {
        "": {"skipped": [[each.rule, each.gives, _dump_param(each.reason)] for each in dispatch.skipped]}
    }
    for each in dispatch.placements:
        data = vars(each) | {"when": each.when and each.when.dump()}
        rows.setdefault(each.target, {}).setdefault("placed", []).append(
            {name: value for name, value in data.items() if value}
        )
    for removal in dispatch.removals:
        rows.setdefault(removal.place, {}).setdefault("removed", {})[removal.item] = removal.rule
    return rows


def load(data: Mapping[str, Any]) -> Stored:
    def placement(fields: dict[str, Any]) -> Placement:
        values: dict[str, Any] = fields | {
            "tokens": tuple(fields["tokens"]),
            "when": When.model_validate(fields["when"]) if "when" in fields else None,
        }
        return Placement(**values)

    return Stored(list(map(placement, data.get("placed", ()))), data.get("removed", {}))


def load_skipped(data: Mapping[str, Any]) -> list[Skipped]:
    return [Skipped(rule, gives, _load_param(reason)) for rule, gives, reason in data.get("skipped", ())]


async def _kept(uow: UnitOfWork) -> list[int]:
    return [
        receipt
        for (receipt,) in await Placed.filter(campaign_id=uow.id, place="")
        .order_by("-receipt_id")
        .values_list("receipt_id")
    ]


async def store(uow: UnitOfWork, receipt: int, rows: Mapping[str, dict[str, Any]]) -> None:
    await Placed.filter(campaign_id=uow.id, receipt_id__in=(await _kept(uow))[KEPT - 1 :]).delete()
    for batch in batches(rows.keys()):  # a batch at a time, so that the event loop gets its turns
        await Placed.bulk_create(
            [Placed(campaign_id=uow.id, receipt_id=receipt, place=place, data=rows[place]) for place in batch], BATCH
        )


async def in_force(uow: UnitOfWork) -> int:
    """The id of its receipt, or 0 if there is none."""
    line = await Line.filter(receipt_id__in=await _kept(uow), undone_by__isnull=True).order_by("-receipt_id").first()
    return line.receipt_id if line else 0


async def contents(uow: UnitOfWork, place: str) -> list[Placement]:
    row = await Placed.filter(receipt_id=await in_force(uow), place=place).first()
    stored = load(row.data if row else {})
    return finding.contents(uow.catalog, place, stored.placements, stored.removed)


async def every_row(uow: UnitOfWork) -> dict[str, Any]:
    receipt = await in_force(uow)
    ids = [number for (number,) in await Placed.filter(receipt_id=receipt).order_by("id").values_list("id")]
    return {
        place: data
        for batch in batches(ids)
        for place, data in await Placed.filter(id__in=batch).order_by("id").values_list("place", "data")
    }


async def found(uow: UnitOfWork, among: Iterable[Placement] | None = None) -> Collection[Mark]:
    rows = StockUse.filter(campaign_id=uow.id, member_id=None, kind="found")
    if among is None:
        return {Mark("found", name) for (name,) in await rows.values_list("name")}
    names = {finding.found_mark(token).name for each in among for token in each.tokens}
    return {
        Mark("found", name)
        for batch in batches(names)
        for (name,) in await rows.filter(name__in=batch).values_list("name")
    }
