"""Changes that wait for Confirm. They are stored, so the button outlives a restart, and each is used once."""

from datetime import timedelta
from typing import Unpack

from bot.errors import Refusal
from bot.runtime import people
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import UnitOfWork, writes
from bot.storage.documents import ProposalData
from bot.storage.handles import Handle
from bot.storage.models import Proposal

LIFETIME = timedelta(days=1)
_KEPT = 5  # for each member


async def make(uow: UnitOfWork, kind: str, archive: bytes | None = None, **data: Unpack[ProposalData]) -> Handle:
    """Keep a change until the caller confirms it, and drop their oldest and everyone's lapsed ones."""
    member = await uow.me()
    older = await Proposal.filter(member_id=member.id).order_by("-id").offset(_KEPT - 1).values_list("id")
    await Proposal.filter(id__in=[row[0] for row in older]).delete()
    await Proposal.filter(campaign_id=uow.id, at__lt=uow.now - LIFETIME).delete()
    return (
        await Proposal.create(
            campaign_id=uow.id, member_id=member.id, kind=kind, data=data, archive=archive, at=uow.now
        )
    ).handle


async def find(uow: UnitOfWork, number: int, kind: str | None = None) -> Proposal:
    """Return one of the caller's proposals. Refuses one that was done, cancelled or left too long."""
    member = await people.find_member(uow.id, uow.request.user.id)
    own = Proposal.filter(
        campaign_id=uow.id, id=number, member_id=member.id if member else 0, at__gte=uow.now - LIFETIME
    )
    if (proposal := await own.first()) is None or kind not in {None, proposal.kind}:
        raise Refusal("stale", "That is no longer waiting for you: it was done, cancelled or left too long.")
    return proposal


async def use(uow: UnitOfWork, number: int, kind: str | None = None) -> Proposal:
    """Find a proposal and delete it, so that it is carried out only once."""
    proposal = await find(uow, number, kind)
    await proposal.delete()
    return proposal


@writes(Guard.ANYONE)
async def cancel(uow: UnitOfWork, number: int) -> None:
    """Drop one of the caller's proposals. Refuses one that is no longer waiting."""
    await use(uow, number)
