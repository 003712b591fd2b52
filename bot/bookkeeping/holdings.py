"""What a member or a stash holds, for the operator."""

import logging
from collections import Counter

from bot.errors import Refusal
from bot.runtime import people
from bot.storage import holders, ledger
from bot.storage.database import Database
from bot.storage.models import Campaign, Character, CrateProgressRow

log = logging.getLogger(__name__)
Holdings = dict[str, dict[str, int]]


async def holdings(database: Database, guild_id: int, campaign: str | None, user_id: int | None) -> Holdings:
    """A member's holdings over all of their characters or, with no `user_id`, the stash's."""

    async def work() -> Holdings:
        campaign_id = await _campaign(guild_id, campaign)
        owners = [holders.STASH]
        tallies = []
        if user_id is not None:
            member = await people.find_member(campaign_id, user_id)
            number = member.id if member else 0
            characters = await Character.filter(member_id=number)
            owners = [holders.member(number), *(holders.character(each.id) for each in characters)]
            tallies = await CrateProgressRow.filter(member_id=number).order_by("crate")
        kinds: dict[str, Counter[str]] = {"keys": Counter(), "item": Counter(), "coins": Counter()}
        for stack in await ledger.stacks(campaign_id, owners):
            kinds[stack.thing.kind][stack.thing.key] += stack.amount
        return {
            "keys": dict(kinds["keys"]),
            "openings": {tally.crate: tally.openings for tally in tallies if tally.openings},
            "milestones": {tally.crate: tally.milestone for tally in tallies if tally.milestone},
            "items": dict(kinds["item"]),
            "coins": dict(kinds["coins"]),
        }

    return await database.read(work)


async def _campaign(guild_id: int, name: str | None) -> int:
    campaigns = await Campaign.filter(guild_id=guild_id).order_by("id")
    if name is None:
        if not campaigns:
            log.warning("Nothing is stored for the server %d. Is that its id?", guild_id)
        return campaigns[0].id if campaigns else 0
    for campaign in campaigns:
        if campaign.name.casefold() == name.casefold():
            return campaign.id
    raise Refusal(
        "unknown_campaign",
        "That server has no campaign “{name}”. Its campaigns: {names}.",
        name=name,
        names=[each.name for each in campaigns] or "—",
    )
