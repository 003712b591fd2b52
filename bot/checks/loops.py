"""Tables may call themselves, as long as the expected number of rolls is finite."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from bot.catalog.catalog import Catalog, Target
from bot.catalog.entries import walk
from bot.catalog.limits import MAX_LOOP_TABLES
from bot.catalog.validate import Validator
from bot.checks.yields import AssumedFacts, shares
from bot.loot.facts import Facts
from bot.loot.odds.calculation import mean_amount
from bot.loot.tree import Tree
from bot.phrases import Phrase

Calls = dict[str, dict[str, float]]
"""For each table, how many times on average one roll of it rolls each other table directly."""
_MARGIN = 1e-9  # A loop this close to endless would pass the roller's budget anyway.


def check_loops(check: Validator, tree: Tree) -> None:
    """Report each loop that is endless as written, and warn of those that are endless only in some situation."""
    # Pools are costly to make, so they are made only for tables whose names lead back to themselves.
    for tables in cycles({key: list(_tables_named(tree.catalog, key)) for key in tree.catalog.tables}):
        calls = _calls(tree, tables, AssumedFacts(), written_weights=True)
        errors = {loop[0]: error for loop in cycles(calls) if (error := _error(loop, calls))}
        for key, error in errors.items():
            check.report(("tables", key), error)
        for facts, warning in () if errors or len(tables) > MAX_LOOP_TABLES else _situations(tree.catalog, tables):
            if not _dies_out(tables, _calls(tree, tables, facts)):
                check.warn(("tables", tables[0]), warning)
                break


def _tables_named(catalog: Catalog, key: str) -> Iterator[str]:
    for _, entry in walk(catalog.tables[key].entries, ()):
        box = catalog.boxes.get(entry.box or "")
        yield from box.tables if box else filter(None, [entry.table])


def _error(loop: list[str], calls: Calls) -> Phrase | None:
    if len(loop) > MAX_LOOP_TABLES:
        return Phrase("Over {limit} tables call one another in a loop.", limit=MAX_LOOP_TABLES)
    if _dies_out(loop, calls):
        return None
    return Phrase(
        "This is an endless loop: {tables}. On average each roll leads back to one or more further rolls.",
        tables=" → ".join([*loop[:12], loop[0]]),
    )


def _situations(catalog: Catalog, tables: list[str]) -> Iterator[tuple[Facts, Phrase]]:
    """Yield the facts under which a loop may lose its way out, each with the warning to give if it does."""
    yield AssumedFacts(), Phrase("This loops without end once its other entries have nothing left to give.")
    yield AssumedFacts(pile=True), Phrase("This loops without end in a pile, where a player's limit does not stop it.")
    tests = [entry.when for key in tables for _, entry in walk(catalog.tables[key].entries, ()) if entry.when]
    edges = {edge for when in tests for span in when.level or () for edge in (span.low, span.high + 1)}
    for level in sorted(level for level in edges | {1} if 1 <= level <= 100)[:10] if tests else ():
        warning = Phrase("At level {level}, with no role, class or wave, this loops without end.", level=level)
        yield AssumedFacts(level=level, met=("chapter",)), warning


def _calls(tree: Tree, tables: list[str], facts: Facts, *, written_weights: bool = False) -> Calls:
    calls: Calls = {key: defaultdict(float) for key in tables}
    waiting = [(key, tree.pool(Target("table", key)), 1.0) for key in tables]
    while waiting:
        caller, pool, times = waiting.pop()
        for row, share in shares(pool, facts, written_weights=written_weights):
            if row.thing or row.entry.any or not (rolls := times * share * mean_amount(row)):
                continue
            if row.entry.table and not row.entry.no_rerolls:
                calls[caller][row.entry.table] += rolls
            elif row.inner:
                waiting.append((caller, row.inner, rolls))
    return calls


def _dies_out(loop: list[str], calls: Calls) -> bool:
    """The expected rolls are finite exactly when every pivot of (identity - calls) is positive."""
    matrix = [[(caller == called) - calls[caller].get(called, 0.0) for called in loop] for caller in loop]
    for position in range(len(loop)):
        pivot = matrix[position]
        if not pivot[position] > _MARGIN:
            return False
        for below in range(position + 1, len(loop)):
            if factor := matrix[below][position] / pivot[position]:
                matrix[below] = [a - factor * b for a, b in zip(matrix[below], pivot, strict=True)]
    return True


def cycles(graph: Mapping[str, Iterable[str]]) -> Iterator[list[str]]:
    """Yield each set of nodes that lead back to one another, in the graph's order (Kosaraju's method)."""
    order = {node: position for position, node in enumerate(graph)}
    reverse: dict[str, list[str]] = {node: [] for node in graph}
    for node, targets in graph.items():
        for target in targets:
            if target in reverse:
                reverse[target].append(node)
    unplaced = set(graph)
    for node in reversed(_finishing_order(graph, graph, set(graph))):
        component = _finishing_order(reverse, [node], unplaced)
        if len(component) > 1 or (component and node in reverse[node]):
            yield sorted(component, key=order.__getitem__)


def _finishing_order(graph: Mapping[str, Iterable[str]], starts: Iterable[str], unseen: set[str]) -> list[str]:
    finished: list[str] = []
    stack = [("", iter(starts))]
    while stack:
        node = next((each for each in stack[-1][1] if each in unseen), None)
        if node is None:
            finished.append(stack.pop()[0])
        else:
            unseen.remove(node)
            stack.append((node, iter(graph[node])))
    return finished[:-1]
