"""Knowing a member who deleted their data when they play again, so that a one-time reward stays one-time."""

import hashlib
import secrets
from collections.abc import Iterable, Mapping

from bot.storage.models import Campaign, Hold, Member, Tally

CARRIED = ("player", "lockout")


def token(forgotten: Mapping[str, int], user_id: int) -> str:
    """`salt:hash`. A campaign's tokens share their salt, so that finding one takes a single hash."""
    salt = next(iter(forgotten), "").partition(":")[0] or secrets.token_hex(16)
    return f"{salt}:{hashlib.sha256(f'{salt}:{user_id}'.encode()).hexdigest()}"


async def carry_over(campaign_id: int, newcomers: Iterable[Member]) -> None:
    """Give new rows the limits, lockouts and fired milestones of their anonymous ones, then drop the link."""
    campaign = await Campaign.filter(id=campaign_id).first()
    if campaign is None or not (forgotten := campaign.settings.get("forgotten")):
        return
    for member in newcomers:
        if (old := forgotten.pop(token(forgotten, member.user_id or 0), None)) is None:
            continue
        held = Hold.filter(campaign_id=campaign_id, member_id=old, kind__in=CARRIED)
        # A pile rebuilds the holds on its negative line from its claims, which stay the anonymous member's.
        await held.filter(line__lt=0).update(line=0)
        await held.update(member_id=member.id)
        for crate, fired in await Tally.filter(member_id=old).values_list("crate", "fired"):
            if fired:
                await Tally.create(campaign_id=campaign_id, member_id=member.id, crate=crate, fired=fired)
        await campaign.save(update_fields=["settings"])
