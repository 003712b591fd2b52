"""Tables may call themselves, as long as the expected number of rolls is finite."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from bot.catalog.catalog import Catalog
from bot.catalog.entries import Entry
from bot.catalog.limits import MAX_LOOP_TABLES
from bot.catalog.tables import Table
from bot.catalog.validate import Validator
from bot.catalog.values import Span
from bot.loot.odds.calculation import mean_above_zero
from bot.phrases import Phrase

_MARGIN = 1e-9  # a loop this close to endless would pass any budget anyway


def check_loops(check: Validator, catalog: Catalog) -> None:
    calls = {key: _expected_calls(catalog, table) for key, table in catalog.tables.items()}
    order = {key: position for position, key in enumerate(calls)}
    for loop in cycles(calls):
        loop.sort(key=order.__getitem__)
        if len(loop) > MAX_LOOP_TABLES:
            check.report(
                ("tables", loop[0]), Phrase("Over {limit} tables call one another in a loop.", limit=MAX_LOOP_TABLES)
            )
        elif not _dies_out(loop, calls):
            message = Phrase(
                "This is an endless loop: {tables}. On average each roll leads back to one or more further rolls.",
                tables=" → ".join([*loop[:12], loop[0]]),
            )
            check.report(("tables", loop[0]), message)
        elif (level := _endless_level(catalog, loop)) is not None:
            message = Phrase("At level {level}, with no role, class or wave, this loops without end.", level=level)
            check.warn(("tables", loop[0]), message)


def _endless_level(catalog: Catalog, loop: list[str]) -> int | None:
    """A level at which conditions leave out so much that the loop never ends."""
    tests = [row.when for key in loop for row in catalog.tables[key].rows if row.when]
    edges = {edge for when in tests for span in when.level or () for edge in (span.low, span.high + 1)}
    for level in sorted(level for level in edges | {1} if 1 <= level <= 100)[:10] if tests else ():
        if not _dies_out(loop, {key: _expected_calls(catalog, catalog.tables[key], level) for key in loop}):
            return level
    return None


def _in_play(entry: Entry, level: int | None) -> bool:
    if level is None or (when := entry.when) is None:
        return True
    return not (when.role or when.character_class or when.wave) and any(
        span.holds(level) for span in when.level or (Span(level, level),)
    )


def _expected_calls(catalog: Catalog, table: Table, level: int | None = None) -> dict[str, float]:
    """How many times, on average, one roll of `table` rolls each table directly: at a level, or with every row."""
    calls: dict[str, float] = defaultdict(float)
    if table.mode == "deck" and not table.reshuffle:
        return calls
    bands = [(band.weight, [row for row in band.rows if _in_play(table.rows[row], level)]) for band in table.bands]
    total = 1 if table.mode == "each" else sum(weight for weight, rows in bands if rows)
    for weight, rows in bands:
        for row in rows:
            _add_calls(catalog, table.rows[row], weight / total, calls)
    return calls


def _add_calls(catalog: Catalog, entry: Entry, share: float, calls: dict[str, float]) -> None:
    if entry.kind not in {"table", "box", "all"} or entry.limit:  # a limit ends any loop through its entry
        return
    share *= float(entry.chance * mean_above_zero(entry.amount)[0])
    box = catalog.boxes.get(entry.box or "")
    for key in (entry.table,) if entry.table else box.tables if box else ():
        if share and key in catalog.tables:
            calls[key] += share
    for child in entry.all or ():
        _add_calls(catalog, child, share, calls)


def _dies_out(loop: list[str], calls: Mapping[str, Mapping[str, float]]) -> bool:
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
    """Each set of nodes that lead back to one another (Kosaraju's method, with no recursion)."""
    reverse: dict[str, list[str]] = {node: [] for node in graph}
    for node, targets in graph.items():
        for target in targets:
            if target in reverse:
                reverse[target].append(node)
    unplaced = set(graph)
    for node in reversed(_finishing_order(graph, graph, set(graph))):
        component = _finishing_order(reverse, [node], unplaced)
        if len(component) > 1 or (component and node in reverse[node]):
            yield component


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
