"""/settings."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.errors import Refusal
from bot.runtime import outbox, people
from bot.runtime.config import Rules
from bot.runtime.outbox import Queued
from bot.runtime.parties import party_ids
from bot.runtime.people import Person, Who
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import Scene, reads, writes

MAX_ROLES = 20


@dataclass(frozen=True)
class Settings:
    """`campaign` is named only once a server has several."""

    campaign: str | None
    rules: Rules
    party: Sequence[Who]
    failures: Sequence[Queued]


async def _settings(scene: Scene) -> Settings:
    members = await people.members_by_id(scene.id, scene.rules.party)
    party = [people.who(members[each]) for each in scene.rules.party]
    return Settings(
        scene.campaign.name if len(scene.campaigns) > 1 else None, scene.rules, party, await outbox.failures(scene)
    )


show = reads(Guard.ADMIN)(_settings)


@writes(Guard.ADMIN)
async def change(scene: Scene, /, **values: Any) -> Settings:
    await scene.change_rules(**values)
    return await _settings(scene)


def _toggled(roles: Sequence[int], role: int, *, remove: bool) -> tuple[int, ...]:
    others = tuple(each for each in roles if each != role)
    if not remove and len(others) >= MAX_ROLES:
        raise Refusal("too_many_roles", "A list holds at most {limit} roles. Remove one first.", limit=MAX_ROLES)
    return others if remove else (*others, role)


@writes(Guard.ADMIN)
async def grant(scene: Scene, guard: Guard, role: int, *, remove: bool) -> Settings:
    """Add a role to the game masters or to one action, or take it out."""
    rules = scene.rules
    if guard == Guard.GM:
        await scene.change_rules(gm_roles=_toggled(rules.gm_roles, role, remove=remove))
    else:
        await scene.change_rules(
            grants={**rules.grants, guard: _toggled(rules.grants.get(guard, ()), role, remove=remove)}
        )
    return await _settings(scene)


@writes(Guard.ADMIN)
async def allow_reward(scene: Scene, role: int, *, remove: bool) -> Settings:
    if not remove and role in scene.powerful_roles:
        raise Refusal("unsafe_role", "That role has a game master's rights here, so it can never be a reward.")
    await scene.change_rules(reward_roles=_toggled(scene.rules.reward_roles, role, remove=remove))
    return await _settings(scene)


@writes(Guard.ADMIN)
async def set_party(scene: Scene, party: Sequence[Person]) -> Settings:
    await scene.change_rules(party=await party_ids(scene, party))
    return await _settings(scene)


@writes(Guard.ADMIN)
async def settle_failures(scene: Scene, *, again: bool) -> Settings:
    await outbox.settle_failures(scene, again=again)
    return await _settings(scene)
