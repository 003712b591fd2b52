"""Building a checked catalog from packs."""

from collections.abc import Sequence

from bot.catalog.build import Report, validate
from bot.catalog.packs import Pack
from bot.checks.loops import check_loops
from bot.checks.world import check_world
from bot.checks.yields import PartialTree


def build(packs: Sequence[Pack]) -> Report:
    """Merge packs in the order given, and run every check on the result."""
    check, catalog, overrides = validate(packs)
    tree = PartialTree(catalog)  # Unlike `Tree.of`, this leaves no pools behind in the catalog.
    check_loops(check, tree)
    check_world(check, tree)
    distinct = {(each.file, each.line, each.path, str(each.message)): each for each in check.problems}
    return Report(catalog, [distinct[key] for key in sorted(distinct)], overrides)
