"""A campaign's settings, and who may do what under them."""

from collections.abc import Collection, Mapping
from enum import StrEnum

from pydantic import BaseModel, ConfigDict

from bot.errors import Refusal


class Guard(StrEnum):
    ANYONE = "anyone"
    ADMIN = "admin"
    GM = "gm"
    LOOT = "loot"
    GIVE = "give"
    REMOVE = "remove"
    CATALOG = "catalog"
    WORLD = "world"
    UNDO = "undo"
    MENU = "menu"
    OPEN = "open"


OPEN_UNLESS_GRANTED = frozenset({Guard.MENU, Guard.OPEN})


class Rules(BaseModel):
    """Roles and channels are Discord ids."""

    model_config = ConfigDict(frozen=True)

    gm_roles: tuple[int, ...] = ()
    grants: Mapping[Guard, tuple[int, ...]] = {}

    def allows(self, guard: Guard, roles: Collection[int], *, admin: bool) -> bool:
        if admin or guard == Guard.ANYONE:
            return True
        if guard == Guard.ADMIN:
            return False
        granted = self.grants.get(guard, ())
        return any(role in roles for role in (*self.gm_roles, *granted)) or (
            guard in OPEN_UNLESS_GRANTED and not granted
        )


def forbidden(guard: Guard) -> Refusal:
    if guard == Guard.ADMIN:
        return Refusal("forbidden", "Only an admin (someone with Manage Server) can do that. Ask one of them.")
    if guard in OPEN_UNLESS_GRANTED:
        return Refusal("forbidden", "This server keeps that to certain roles. Ask an admin for one.")
    return Refusal("forbidden", "Only a game master can do that. Ask one, or ask an admin to make you one.")
