"""What a dispatch needs to know of an item, or of everything that a table could give."""

from typing import Literal, NamedTuple

from bot.catalog.catalog import Catalog, Target
from bot.catalog.problems import Invalid
from bot.loot.things import NOTHING
from bot.loot.tree import Tree


class Gift(NamedTuple):
    """What a rule places. A table has a `slot` only if everything that it gives is worn there."""

    kind: Literal["item", "table"]
    key: str
    types: frozenset[str | None]
    slot: str | None
    unique: bool = False
    stackable: bool = True

    def stacks(self, amount: int) -> int:
        return 1 if self.stackable else amount


def item_gift(catalog: Catalog, key: str) -> Gift:
    if (item := catalog.items.get(key)) is None:
        raise Invalid("There is no item “{key}”.", key=key)
    return Gift("item", key, frozenset({item.type}), item.slot, item.unique, item.stackable)


def table_gift(tree: Tree, key: str) -> Gift:
    if key not in tree.catalog.tables:
        raise Invalid("There is no table “{key}”.", key=key)
    things = [thing for thing in tree.pool(Target("table", key)).things() if thing is not NOTHING]
    slots = {thing.slot or None for thing in things}
    types = frozenset(thing.type or None for thing in things)
    return Gift("table", key, types, slots.pop() if len(slots) == 1 else None)
