"""What every use case starts from: who is asking, in which campaign, inside which transaction."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from bot.catalog.catalog import Catalog
from bot.dice import new_seed
from bot.errors import Repeated
from bot.runtime import people, subjects
from bot.runtime.catalog_cache import Library, Recipe
from bot.runtime.config import Rules
from bot.runtime.people import Person
from bot.runtime.permissions import Guard, forbidden
from bot.runtime.subjects import Subject
from bot.runtime.user_queue import Turns
from bot.storage import prepared
from bot.storage.database import Database
from bot.storage.models import Campaign, Member, Request, StoredPack

P = ParamSpec("P")
T = TypeVar("T")
FIRST_CAMPAIGN = "Main"
NOBODY = Person(0, "")


@dataclass
class Core:
    """What the services share. After a commit, the workers are woken for the time that it gave them work."""

    database: Database
    library: Library
    clock: Callable[[], datetime]
    seeds: Callable[[], int] = new_seed
    wake_deadlines: Callable[[datetime], None] = lambda _when: None
    wake_effects: Callable[[datetime], None] = lambda _when: None
    serves: Callable[[int], bool] = lambda _guild: True
    turns: Turns = field(default_factory=Turns)
    importing: asyncio.Semaphore = field(default_factory=asyncio.Semaphore)  # one at a time leaves threads for the rest


@dataclass
class Seen:
    """The campaign as a request last found it, for presenting the answer."""

    catalog: Catalog | None = None
    rules: Rules | None = None
    subject_campaign: int | None = None


@dataclass(frozen=True)
class Call:
    """A request. `channels` runs from where it was made out to its category.

    `request` is Discord's id for it, and `message` that of the message whose control was pressed.
    A control that names a `subject` acts in that row's campaign. `has_role` says whether the server has a role.
    """

    core: Core
    guild_id: int
    user: Person = NOBODY
    channels: tuple[int, ...] = ()
    admin: bool = False
    request: int | None = None
    message: int | None = None
    campaign_id: int | None = None
    seen: Seen = field(default_factory=Seen)
    subject: Subject | None = None
    has_role: Callable[[str], bool] = lambda _name: True

    @classmethod
    def by_the_bot(cls, core: Core, guild_id: int, campaign_id: int) -> "Call":
        return cls(core, guild_id, admin=True, campaign_id=campaign_id)


@dataclass
class Scene:
    call: Call
    campaigns: Sequence[Campaign]
    campaign: Campaign
    rules: Rules
    catalog: Catalog
    now: datetime
    after_commit: list[Callable[[], None]]
    _me: Member | None = None

    @property
    def id(self) -> int:
        return self.campaign.id

    @property
    def channel_id(self) -> int:
        return self.call.channels[0] if self.call.channels else 0

    async def change_rules(self, **values: Any) -> None:
        self.rules = self.call.seen.rules = Rules.model_validate(dict(self.rules) | values)
        self.campaign.settings = self.rules.model_dump(mode="json", exclude_defaults=True)
        await self.campaign.save(update_fields=["settings"])

    @property
    def powerful_roles(self) -> frozenset[int]:
        """The roles that may do more than a player, in any of this server's campaigns."""
        return frozenset(role for each in self.campaigns for role in Rules.model_validate(each.settings).powerful_roles)

    def may(self, guard: Guard) -> bool:
        return self.rules.allows(guard, self.call.user.roles, admin=self.call.admin)

    def require(self, guard: Guard) -> None:
        if not self.may(guard):
            raise forbidden(guard)

    @property
    def is_gm(self) -> bool:
        return self.may(Guard.GM)

    @property
    def visible(self) -> list[str]:
        """The visibilities of the receipts that the caller may read."""
        return ["everyone", "gms"] if self.is_gm else ["everyone"]

    @property
    def night_id(self) -> int | None:
        """The game night under way here. A thread is part of its channel's."""
        return next((self.rules.nights[each] for each in self.call.channels if each in self.rules.nights), None)

    def set_deadline(self, when: datetime) -> None:
        self.after_commit.append(lambda: self.call.core.wake_deadlines(when))

    async def me(self) -> Member:
        """The caller's row, made if need be."""
        if self._me is None:
            known, user = await prepared.first(Member, campaign_id=self.id, user_id=self.call.user.id), self.call.user
            [self._me] = [known] if known and known.name == user.name else await people.members(self.id, [user])
        return self._me


UseCase = Callable[Concatenate[Scene, P], Awaitable[T]]
Service = Callable[Concatenate[Call, P], Coroutine[Any, Any, T]]


def writes(guard: Guard) -> Callable[[UseCase[P, T]], Service[P, T]]:
    """Make a function of a scene into a service that checks `guard` and runs once, in one transaction."""
    return lambda use_case: _service(use_case, guard, writing=True)


def reads(guard: Guard) -> Callable[[UseCase[P, T]], Service[P, T]]:
    """As `writes`, for a service that only looks: its transaction is always rolled back."""
    return lambda use_case: _service(use_case, guard, writing=False)


class _NeedsCatalog(Exception):
    """The campaign's catalog is not built. That is slow, so it is done outside the transaction."""

    def __init__(self, recipe: Recipe, archives: dict[str, bytes]) -> None:
        self.recipe, self.archives = recipe, archives


def _service(use_case: UseCase[P, T], guard: Guard, *, writing: bool) -> Service[P, T]:
    @wraps(use_case)
    async def service(call: Call, /, *args: P.args, **kwargs: P.kwargs) -> T:
        async with call.core.turns.of(call.user.id):
            return await attempt(call, *args, **kwargs)

    async def attempt(call: Call, /, *args: P.args, **kwargs: P.kwargs) -> T:
        core = call.core
        after_commit: list[Callable[[], None]] = []
        built: dict[Recipe, Catalog] = {}

        async def work() -> T:
            scene = await _enter(call, after_commit, built, writing=writing)
            scene.require(guard)
            return await use_case(scene, *args, **kwargs)

        await core.library.refresh()
        while True:
            try:
                return await (
                    core.database.write(work, after_commit, guild=call.guild_id)
                    if writing
                    else core.database.read(work)
                )
            except _NeedsCatalog as needed:
                built[needed.recipe] = await core.library.build(needed.recipe, needed.archives)

    return service


async def _enter(
    call: Call, after_commit: list[Callable[[], None]], built: dict[Recipe, Catalog], *, writing: bool
) -> Scene:
    now = call.core.clock()
    if writing and call.request is not None and not await prepared.insert_new(Request(id=call.request, at=now)):
        raise Repeated
    campaigns = await prepared.select(Campaign, guild_id=call.guild_id)
    if not campaigns:
        campaigns = [Campaign(guild_id=call.guild_id, name=FIRST_CAMPAIGN)]
        if writing:
            await campaigns[0].save()
        else:
            campaigns[0].id = 0  # no row has it, so every query comes back empty
    campaign = await _campaign_for(call, campaigns)
    rules = call.seen.rules = Rules.model_validate(campaign.settings)
    recipe = Recipe.of(rules)
    catalog = call.seen.catalog = built.get(recipe) or call.core.library.cached(recipe)
    if catalog is None:
        raise _NeedsCatalog(recipe, await stored_archives(campaign.id, recipe))
    return Scene(call, campaigns, campaign, rules, catalog, now, after_commit)


async def stored_archives(campaign: int, recipe: Recipe) -> dict[str, bytes]:
    return dict(
        await StoredPack.filter(campaign_id=campaign, id__in=recipe.stored)
        .order_by("key")
        .values_list("key", "archive")
    )


async def _campaign_for(call: Call, campaigns: Sequence[Campaign]) -> Campaign:
    here = next((each for channel in call.channels for each in campaigns if channel in each.channels), campaigns[0])
    if call.subject and call.seen.subject_campaign is None:  # once, since the request may go on to delete the row
        likeliest_first = sorted(campaigns, key=lambda each: each is not here)
        call.seen.subject_campaign = await subjects.campaign_of(call.subject, likeliest_first)
    wanted = call.campaign_id or call.seen.subject_campaign
    return next((each for each in campaigns if each.id == wanted), here)


@reads(Guard.ANYONE)
async def require(scene: Scene, guard: Guard) -> None:
    """Refuse early, before work outside the database. The service itself checks again."""
    scene.require(guard)
