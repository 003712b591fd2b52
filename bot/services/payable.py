"""Refusing, before a key or an item is spent, a roll that could not pay."""

from collections.abc import Iterable

from bot.errors import Refusal
from bot.loot.tree import Pool
from bot.phrases import shorten
from bot.services.scene import Scene


def require_roles(scene: Scene, name: str, pools: Iterable[Pool]) -> None:
    """Every role is checked and not only the one drawn, since refusing after the draw would be a free second try."""
    for role in (role for pool in pools for role in pool.roles):
        if not scene.call.has_role(role):
            raise Refusal(
                "no_such_role",
                "{name} can give the role “{role}”, which this server does not have, so nothing was spent. "
                "Ask an admin to make that role and allow it with /settings reward-role.",
                name=name,
                role=shorten(role),
            )
