"""Packs in, a checked catalog out."""

from collections.abc import Sequence

from bot.catalog.build import Report, validate
from bot.catalog.packs import Pack
from bot.checks.loops import check_loops
from bot.checks.world import check_world


def build(packs: Sequence[Pack]) -> Report:
    """Merge packs in the order given, and run every check on the result."""
    check, catalog, overrides = validate(packs)
    check_loops(check, catalog)
    check_world(check, catalog)
    distinct = {(each.file, each.line, each.path, str(each.message)): each for each in check.problems}
    return Report(catalog, [distinct[key] for key in sorted(distinct)], overrides)
