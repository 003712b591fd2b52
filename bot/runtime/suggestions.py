"""Autocomplete. Discord runs no checks for it, so each list is guarded here like the command that it serves."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.catalog.catalog import Catalog, Kind, Target
from bot.catalog.problems import nearest
from bot.catalog.values import loosely
from bot.catalog.vocabulary import term
from bot.phrases import versions
from bot.runtime.known import known_targets
from bot.runtime.people import find_member
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import UnitOfWork, reads
from bot.storage.models import Character

MOST = 25
LONGEST = 100  # characters in a value


class Suggestion(NamedTuple):
    value: str
    name: str
    detail: object = ""


def best(options: Iterable[Suggestion], typed: str) -> list[Suggestion]:
    """An exact key first, then keys and names that start with the text or hold it; failing those, the nearest."""
    word = loosely(typed)
    options = list(options)
    ranked = []
    for position, option in enumerate(options):
        key = loosely(option.value)
        names = [loosely(name) for name in versions(option.name)]
        if word in key or any(word in name for name in names):
            ranked.append(
                (key != word, not key.startswith(word), not any(name.startswith(word) for name in names), position)
            )
    if ranked:
        return [options[rank[-1]] for rank in sorted(ranked)[:MOST]]
    by_name = {option.name: option for option in options}
    return [by_name[name] for name in nearest(word, by_name, limit=5)]


@reads(Guard.ANYONE)
async def targets(uow: UnitOfWork, typed: str, kinds: Sequence[Kind], guard: Guard) -> list[Suggestion]:
    """Suggest the boxes, tables or crates that the caller may know of. Refuses one whom `guard` does not allow."""
    uow.require(guard)
    catalog = uow.catalog
    every = (
        catalog.targets(kinds)
        if guard in {Guard.GIVE, Guard.REMOVE, Guard.CATALOG}
        else await known_targets(uow, kinds)
    )
    return best(target_suggestions(catalog, every), typed)


def target_suggestions(catalog: Catalog, every: Sequence[Target]) -> list[Suggestion]:
    first: dict[str, Target] = {target.key: target for target in reversed(every)}
    values = ((each, each.key if first[each.key] == each else str(each)) for each in every)
    return [Suggestion(value, catalog.definition(each).name, value) for each, value in values]


@reads(Guard.ANYONE)
async def difficulties(uow: UnitOfWork, typed: str) -> list[Suggestion]:
    """Suggest the catalog's difficulties."""
    return best((Suggestion(name, term(name)) for name in uow.catalog.difficulties), typed)


@reads(Guard.ANYONE)
async def characters(uow: UnitOfWork, typed: str, user_id: int) -> list[Suggestion]:
    """Suggest one member's characters, the retired ones last."""
    member = await find_member(uow.id, user_id)
    if member is None:
        return []
    rows = await Character.filter(member_id=member.id).order_by("retired", "id")
    return best((Suggestion(f"#{each.id}", each.name or member.name, each.character_class) for each in rows), typed)


def every_item(uow: UnitOfWork) -> list[Suggestion]:
    return [Suggestion(key, item.name, key) for key, item in uow.catalog.items.items()]
