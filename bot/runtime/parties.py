"""Who shares the loot and the stash."""

from collections.abc import Sequence

from bot.errors import Refusal
from bot.runtime import people
from bot.runtime.people import Person, find_member, members
from bot.runtime.permissions import Guard
from bot.runtime.rolling import current_night
from bot.runtime.unit_of_work import UnitOfWork
from bot.storage.models import Night


async def party_for(uow: UnitOfWork, named: Sequence[Person]) -> list[int]:
    """Return the ids of the members named, else the game night's party, else the campaign's. Empty means anyone."""
    if named:
        return [member.id for member in await members(uow.id, named)]
    night = await current_night(uow)
    return list((night.party if night else ()) or uow.config.party)


async def require_stash(uow: UnitOfWork) -> None:
    """Refuse a caller who does not share the stash, unless they may roll loot.

    A campaign has one stash for all its channels, so it is shared by the campaign's party and by the party of every
    game night under way. It is anyone's if there is no party, or while a night is open to anyone.
    """
    if uow.may(Guard.LOOT):
        return
    nights = await Night.filter(campaign_id=uow.id, id__in=list(uow.state.nights.values()))
    if not uow.config.party and not (nights and all(night.party for night in nights)):
        return
    sharing = {*uow.config.party, *(member for night in nights for member in night.party)}
    caller = await find_member(uow.id, uow.request.user.id)
    if caller is None or caller.id not in sharing:
        raise Refusal(
            "not_in_party",
            "The stash is for the party only, so nothing changed. An admin can add you with /settings party.",
        )


MAX_PARTY = 100


async def party_ids(uow: UnitOfWork, party: Sequence[Person]) -> list[int]:
    people.check_count(party, MAX_PARTY)
    return [member.id for member in await people.members(uow.id, party)]
