"""Choosing the key of a crate that is made in a form, and the pack that holds it."""

from bot.catalog import values
from bot.catalog.archive import title_of
from bot.catalog.naming import answers_to, key_apart, key_for, spelling, spellings
from bot.errors import Refusal
from bot.runtime.unit_of_work import UnitOfWork
from bot.storage import ledger
from bot.storage.models import StoredPack


def pack_key(crate: str) -> str:
    return values.slug(f"crate-{crate}")


async def key_for_name(uow: UnitOfWork, name: str) -> str:
    """The key of the crate that was made here under this name or, failing that, one that no other crate has had.

    Refuses the name of any other crate.
    """
    crates = uow.catalog.crates
    same = [key for key, crate in crates.items() if answers_to(name, key, crate.name)]
    if made_here := [key for key in same if pack_key(key) in uow.config.packs]:
        return made_here[0]
    if same:
        raise Refusal(
            "name_taken",
            "There is already a crate called “{name}”. Choose another name, or use /crate edit.",
            name=crates[same[0]].name,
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
    stored = await StoredPack.filter(campaign_id=uow.id, key=pack_key(key)).order_by("-version").first()
    return title_of(stored.archive) if stored else None
