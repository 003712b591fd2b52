"""How long things are kept: a server's data once the bot is neither in it nor used there, and the ids of requests."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from weakref import WeakKeyDictionary

from bot.runtime.config import CampaignConfig
from bot.runtime.unit_of_work import Services
from bot.storage import models
from bot.storage.database import Database
from bot.storage.models import Campaign, HandledRequest, Receipt

log = logging.getLogger(__name__)
SERVER_KEPT = timedelta(days=30)
REQUEST_KEPT = timedelta(days=7)
_BETWEEN_SWEEPS = timedelta(hours=1)
_BETWEEN_NOTED_USES = timedelta(hours=1)
# Each comes before all that it refers to.
OWNED: tuple[type[models.Owned], ...] = (
    models.Vote,
    models.Placed,
    models.Pile,
    models.Opening,
    models.StockUse,
    models.Movement,
    models.Line,
    models.CrateProgressRow,
    models.Proposal,
    models.StoredPack,
    models.Effect,
    models.Balance,
    models.ThingSnapshot,
    models.Receipt,
    models.Night,
    models.Character,
    models.Member,
)


@dataclass
class _Schedule:
    """Nothing is removed until `caught_up`: the bot may have been invited back while it was down."""

    caught_up: bool = False
    swept: datetime | None = None
    removal: datetime | None = None
    noted_uses: dict[int, datetime] = field(default_factory=dict)


_schedules: WeakKeyDictionary[Database, _Schedule] = WeakKeyDictionary()


def _schedule(services: Services) -> _Schedule:
    return _schedules.setdefault(services.database, _Schedule())


def _expect(services: Services, removal: datetime) -> None:
    schedule = _schedule(services)
    schedule.removal = min(removal, schedule.removal or removal)
    services.wake_deadlines(removal)


async def _first_campaign(guild: int) -> Campaign | None:
    return await Campaign.filter(guild_id=guild).order_by("id").first()


async def _servers(services: Services) -> dict[int, datetime | None]:
    """This process's servers, each with when the bot left it."""
    rows = await services.database.read(lambda: Campaign.all().order_by("-id").values_list("guild_id", "settings"))
    first = {guild: settings.get("left_at") for guild, settings in rows if services.serves(guild)}
    return {guild: datetime.fromisoformat(left) if left else None for guild, left in first.items()}


def _left_at(campaign: Campaign) -> datetime | None:
    return CampaignConfig.model_validate(campaign.settings).left_at


async def _set_left_at(campaign: Campaign, left: datetime | None) -> None:
    config = CampaignConfig.model_validate(campaign.settings).model_copy(update={"left_at": left})
    campaign.settings = config.model_dump(mode="json", exclude_defaults=True)
    await campaign.save(update_fields=["settings"])


async def note_presence(services: Services, guild: int, *, present: bool) -> None:
    """Start a server's countdown, unless it is already running, or stop it."""

    async def work() -> datetime | None:
        if (campaign := await _first_campaign(guild)) is None:
            return None
        left = None if present else _left_at(campaign) or services.clock()
        await _set_left_at(campaign, left)
        return left

    if left := await services.database.write(work, guild=guild):
        _expect(services, left + SERVER_KEPT)


async def note_use(services: Services, guild: int) -> None:
    """Start a running countdown again from now. It writes at most hourly for each server, and never starts one."""
    noted = _schedule(services).noted_uses
    now = services.clock()
    if guild in noted and now < noted[guild] + _BETWEEN_NOTED_USES:
        return

    async def work() -> None:
        if (campaign := await _first_campaign(guild)) and _left_at(campaign):
            await _set_left_at(campaign, now)

    await services.database.write(work, guild=guild)
    noted[guild] = now


async def catch_up(services: Services, is_in: Callable[[int], bool]) -> None:
    """For the servers that were left or joined while the bot was not connected."""
    removals = []
    for guild, left in (await _servers(services)).items():
        if is_in(guild) == (left is not None):
            await note_presence(services, guild, present=is_in(guild))
        elif left:
            removals.append(left + SERVER_KEPT)
    schedule = _schedule(services)
    schedule.caught_up = True
    if first := min(filter(None, (schedule.removal, *removals)), default=None):
        _expect(services, first)


async def _remove(guild: int, now: datetime) -> datetime | None:
    """Delete a server whose time is up. If it turns out to have been used since, return its new deadline instead."""
    first = await _first_campaign(guild)
    if first is None or (left := _left_at(first)) is None:  # invited back since the sweep looked
        return None
    campaigns = [id_ for (id_,) in await Campaign.filter(guild_id=guild).values_list("id")]
    # Earlier versions did not note use, so a server that they marked as left may have newer receipts.
    newest = await Receipt.filter(campaign_id__in=campaigns, actor_id__isnull=False).order_by("-id").first()
    used = max(left, newest.at) if newest else left
    if used + SERVER_KEPT > now:
        await _set_left_at(first, used)
        return used + SERVER_KEPT
    for model in OWNED:
        await model.filter(campaign_id__in=campaigns).delete()
    await Campaign.filter(guild_id=guild).delete()
    log.info("Removed the data of server %d, which the bot left on %s", guild, used.date())
    return None


async def sweep(services: Services) -> datetime | None:
    """Delete what is past its time, at most hourly unless a removal is due. Returns when the next one is."""
    schedule, now = _schedule(services), services.clock()
    if schedule.swept is None or now >= schedule.swept + _BETWEEN_SWEEPS:
        await services.database.write(lambda: HandledRequest.filter(at__lt=now - REQUEST_KEPT).delete())
        schedule.swept = now
    if not schedule.caught_up:
        return None
    if (due := schedule.removal) and due <= now:
        schedule.removal = None  # first, so that a server that is left meanwhile keeps its deadline
        try:
            await _remove_due(services, now)
        except BaseException:
            schedule.removal = due
            raise
    return schedule.removal


async def _remove_due(services: Services, now: datetime) -> None:
    for guild, left in (await _servers(services)).items():
        if left is None:
            continue
        if left + SERVER_KEPT > now:
            _expect(services, left + SERVER_KEPT)
        elif later := await services.database.write(partial(_remove, guild, now), guild=guild):
            _expect(services, later)
