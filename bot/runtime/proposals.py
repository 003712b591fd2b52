"""Changes that wait for Confirm. They are stored, so the button outlives a restart, and each is used once."""

from datetime import timedelta
from typing import Any

from bot.errors import Refusal
from bot.runtime import people
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import Scene, writes
from bot.storage.models import Proposal

LIFETIME = timedelta(days=1)
_KEPT = 5  # for each member


async def make(scene: Scene, kind: str, archive: bytes | None = None, **data: Any) -> int:
    member = await scene.me()
    older = await Proposal.filter(member_id=member.id).order_by("-id").offset(_KEPT - 1).values_list("id")
    await Proposal.filter(id__in=[row[0] for row in older]).delete()
    await Proposal.filter(campaign_id=scene.id, at__lt=scene.now - LIFETIME).delete()
    return (
        await Proposal.create(
            campaign_id=scene.id, member_id=member.id, kind=kind, data=data, archive=archive, at=scene.now
        )
    ).handle


async def find(scene: Scene, number: int, kind: str | None = None) -> Proposal:
    member = await people.find_member(scene.id, scene.call.user.id)
    own = Proposal.filter(
        campaign_id=scene.id, id=number, member_id=member.id if member else 0, at__gte=scene.now - LIFETIME
    )
    if (proposal := await own.first()) is None or kind not in {None, proposal.kind}:
        raise Refusal("stale", "That is no longer waiting for you: it was done, cancelled or left too long.")
    return proposal


async def use(scene: Scene, number: int, kind: str | None = None) -> Proposal:
    proposal = await find(scene, number, kind)
    await proposal.delete()
    return proposal


@writes(Guard.ANYONE)
async def cancel(scene: Scene, number: int) -> None:
    await use(scene, number)
