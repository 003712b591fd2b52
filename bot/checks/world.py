"""Checks of groups, dispatch rules and recipes."""

from collections import defaultdict
from collections.abc import Callable, Collection
from functools import cache
from typing import TypeVar

from bot.catalog.catalog import Catalog, Target
from bot.catalog.checks import check_when
from bot.catalog.problems import Invalid, Path, with_hint
from bot.catalog.selectors import WILDCARDS, Selector, parse_selector, parse_source
from bot.catalog.validate import Validator
from bot.catalog.world import Rule
from bot.checks.loops import cycles
from bot.checks.trade import check_trade, is_fixed
from bot.loot import things
from bot.loot.pool import Pool
from bot.loot.things import Thing
from bot.loot.tree import Tree
from bot.loot.world.gifts import table_gift
from bot.phrases import Phrase

T = TypeVar("T")
_SECTIONS = {"cre": "creatures", "sto": "shops", "cnt": "containers"}


def check_world(check: Validator, tree: Tree) -> None:
    catalog = tree.catalog
    _check_groups(check, catalog)
    rules = _Rules(check, tree)
    for position, rule in catalog.world.rules.items():
        rules.examine(("dispatch", position), rule)
    for key, recipe in catalog.recipes.items():
        for position, need in enumerate(recipe.needs):
            if not is_fixed(need):
                message = Phrase(
                    "A recipe needs fixed amounts of catalog items or of coins, "
                    "like {{item: rope, amount: 2}} or {{coins: 5 gp}}."
                )
                check.report(("recipes", key, "needs", position), message)
    check_trade(check, tree, rules.deliveries)


def _read(check: Validator, path: Path, parse: Callable[[str], T], text: str) -> T | None:
    try:
        return parse(text)
    except Invalid as invalid:
        check.report(path, invalid.phrase)
        return None


def _check_groups(check: Validator, catalog: Catalog) -> None:
    inner: dict[str, list[str]] = {key: [] for key in catalog.groups}
    for key, members in catalog.groups.items():
        for position, member in enumerate(members):
            if member in catalog.items or member.endswith(".itm") or "." not in member:
                continue
            if selector := _read(check, ("groups", key, position), parse_selector, member):
                inner[key] += [term.name for term in selector.terms if term.kind == "grp"]
    for loop in map(sorted, cycles(inner)):
        check.report(("groups", loop[0]), Phrase("This is a loop of groups: {groups}.", groups=loop[:12]))


class _Rules:
    """Checks rules one by one, and notes what they may leave in each shop."""

    def __init__(self, check: Validator, tree: Tree) -> None:
        self.check = check
        self.tree = tree
        self.catalog = catalog = tree.catalog
        self.deliveries: dict[str, list[Thing | Pool]] = defaultdict(list)
        self._numbers = {str(each.number) for each in catalog.world.containers.values() if each.number is not None}
        self._slot_of = cache(lambda table: table_gift(tree, table).slot)

    def examine(self, path: Path, rule: Rule) -> None:
        self._check_gifts(path, rule)
        if rule.when:
            check_when(self.check, self.catalog, (*path, "when"), rule.when)
        target = _read(self.check, (*path, "target"), parse_selector, rule.target) if rule.target else None
        for term in target.terms if target else ():
            self._check_name((*path, "target"), term.name, term.kind)
        if rule.source and (source := _read(self.check, (*path, "source"), parse_source, rule.source)):
            [term] = source.terms
            self._check_name((*path, "source"), term.name, term.kind)
            if term.kind == "sto" and rule.replace_with and rule.replace_with in self.catalog.items:
                for key in self._shops_meant(source):
                    self.deliveries[key].append(things.item(self.catalog, rule.replace_with))
        if rule.table:  # A single item is left out: it goes only to a shop that accepts it, and so may resell it.
            for key in self._shops_meant(target):
                self.deliveries[key].append(self.tree.pool(Target("table", rule.table)))

    def _declared(self, *section: str) -> Collection[str]:
        """List a section's keys as written, so that a definition with an error is not also called unknown."""
        written = self.check.raw(*section)
        return written if isinstance(written, dict) else ()

    def _skipped(self, path: Path, complaint: Phrase, name: str, known: Collection[str]) -> None:
        if name not in known:
            self.check.warn(path, with_hint(complaint, name, known))

    def _check_gifts(self, path: Path, rule: Rule) -> None:
        for field, key in (("item", rule.item), ("replace_with", rule.replace_with)):
            if key:
                complaint = Phrase("There is no item “{key}”, so this rule is skipped.", key=key)
                self._skipped((*path, field), complaint, key, self._declared("items"))
        if rule.group:
            self._check_name((*path, "group"), rule.group, "grp")
        if rule.table:
            complaint = Phrase("There is no table “{key}”, so this rule is skipped.", key=rule.table)
            self._skipped((*path, "table"), complaint, rule.table, self._declared("tables"))
            if rule.equip != "no" and rule.table in self.catalog.tables and not self._slot_of(rule.table):
                message = Phrase("The items of “{table}” must all be of one slot to be equipped.", table=rule.table)
                self.check.warn((*path, "equip"), message)

    def _check_name(self, path: Path, name: str, kind: str) -> None:
        if kind == "grp":
            complaint = Phrase("There is no group “{key}”, so this rule is skipped.", key=name)
            self._skipped(path, complaint, name, self.catalog.groups)
        elif kind in _SECTIONS and name not in WILDCARDS and not (kind == "cnt" and name in self._numbers):
            complaint = Phrase("There is no place “{key}”, so this rule is skipped.", key=f"{name}.{kind}")
            self._skipped(path, complaint, name, self._declared("world", _SECTIONS[kind]))

    def _shops_meant(self, target: Selector | None) -> set[str]:
        """Find the shops that a selector may pick. Where a group or a tier leaves a doubt, the shop is included."""
        shops = self.catalog.world.shops
        meant = set(shops)
        for term in target.terms if target else ():
            if term.kind in {"sto", "are"}:
                named = {
                    key for key in meant if term.name in {key if term.kind == "sto" else shops[key].area, *WILDCARDS}
                }
                meant = meant - named if term.negated else named
            elif term.kind == "grp" and not term.negated:
                meant &= self._shops_in(term.name)
            elif term.kind != "tir" and not term.negated:
                return set()
        return meant

    def _shops_in(self, group: str) -> set[str]:
        shops = self.catalog.world.shops
        found: set[str] = set()
        for member in self.catalog.group_members([group]):
            name, _, kind = member.rpartition(".")
            if kind == "sto":
                found |= {name} if name in shops else set(shops)
            elif kind == "are":
                found |= {key for key, shop in shops.items() if shop.area == name}
        return found
