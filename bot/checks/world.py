"""Checks of groups, dispatch rules and recipes."""

from collections import defaultdict
from collections.abc import Callable, Collection
from typing import TypeVar

from bot.catalog.catalog import Catalog
from bot.catalog.checks import check_when
from bot.catalog.problems import Invalid, Path, with_hint
from bot.catalog.selectors import WILDCARDS, Selector, parse_selector, parse_source
from bot.catalog.validate import Validator
from bot.catalog.world import Rule
from bot.checks.loops import cycles
from bot.checks.market import Delivery
from bot.checks.trade import check_trade, is_fixed
from bot.checks.yields import Yields
from bot.phrases import Phrase

T = TypeVar("T")
_SECTIONS = {"cre": "creatures", "sto": "shops", "cnt": "containers"}


def check_world(check: Validator, catalog: Catalog) -> None:
    _check_groups(check, catalog)
    rules = _Rules(check, catalog)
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
    check_trade(check, catalog, rules.deliveries)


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

    def __init__(self, check: Validator, catalog: Catalog) -> None:
        self.check, self.catalog, self.yields = check, catalog, Yields(catalog)
        self.deliveries: dict[str, Delivery] = defaultdict(lambda: Delivery([], []))
        self._numbers = {str(each.number) for each in catalog.world.containers.values() if each.number is not None}
        self._slots: dict[str, set[str | None]] = {}

    def examine(self, path: Path, rule: Rule) -> None:
        self._check_gifts(path, rule)
        if rule.when:
            check_when(self.check, self.catalog, (*path, "when"), rule.when)
        target = _read(self.check, (*path, "target"), parse_selector, rule.target) if rule.target else None
        for term in target.terms if target else ():
            self._check_name((*path, "target"), term.name, term.kind)
        if rule.source and (source := _read(self.check, (*path, "source"), parse_source, rule.source)):
            name, kind = source.terms[0].name, source.terms[0].kind
            self._check_name((*path, "source"), name, kind)
            for key in self.catalog.world.shops if kind == "sto" and rule.replace_with else ():
                if rule.replace_with and name in {key, *WILDCARDS}:
                    self.deliveries[key].items.append(rule.replace_with)
        if rule.table:  # an item goes only to a shop that accepts it, which can have it anyway
            for key in self._shops_meant(target):
                self.deliveries[key].tables.append(rule.table)

    def _declared(self, *section: str) -> Collection[str]:
        """Keys as written, so that a definition with an error of its own is not also called unknown."""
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
            if rule.equip != "no" and ((slots := self._slots_of(rule.table)) == {None} or len(slots) > 1):
                message = Phrase("The items of “{table}” must all be of one slot to be equipped.", table=rule.table)
                self.check.warn((*path, "equip"), message)

    def _check_name(self, path: Path, name: str, kind: str) -> None:
        if kind == "grp":
            complaint = Phrase("There is no group “{key}”, so this rule is skipped.", key=name)
            self._skipped(path, complaint, name, self.catalog.groups)
        elif kind in _SECTIONS and name not in WILDCARDS and not (kind == "cnt" and name in self._numbers):
            complaint = Phrase("There is no place “{key}”, so this rule is skipped.", key=f"{name}.{kind}")
            self._skipped(path, complaint, name, self._declared("world", _SECTIONS[kind]))

    def _slots_of(self, table: str) -> set[str | None]:
        if table not in self._slots:
            slots = self._slots[table] = set()
            for entry in self.yields.item_entries([table], set()):
                listed = {self.catalog.items[key].slot for key in self.yields.keys(entry)}
                slots |= listed if entry.any or (entry.item and not entry.slot) else {entry.slot}
        return self._slots[table]

    def _shops_meant(self, target: Selector | None) -> set[str]:
        """The shops that a target may pick. Groups and tiers are taken generously."""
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
        shops, found = self.catalog.world.shops, set[str]()
        seen, waiting = {group}, [group]
        while waiting:
            for member in self.catalog.groups.get(waiting.pop(), ()):
                name, _, kind = member.rpartition(".")
                if kind == "grp" and name not in seen:
                    seen.add(name)
                    waiting.append(name)
                elif kind == "sto":
                    found |= {name} if name in shops else set(shops)
                elif kind == "are":
                    found |= {key for key, shop in shops.items() if shop.area == name}
        return found
