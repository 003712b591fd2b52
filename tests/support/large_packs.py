"""Packs whose rolls are long."""


def _rows(count, more="", prefix="thing"):
    return "".join(f"      - {{key: {prefix}-{at}, name: {prefix} {at}{more}}}\n" for at in range(count))


def nested_crate(rewards=50, tables=19, rows=1_000, unique_weight=20):
    """The crate `big`, each of whose rewards rolls a long table that has one unique."""
    written = "".join(
        f"  t{at}:\n    name: Table {at}\n    entries:\n"
        f"      - {{key: relic{at}, name: Relic {at}, unique: true, weight: {unique_weight}}}\n{_rows(rows - 1, prefix=f'thing{at}')}"
        for at in range(tables)
    )
    calls = "".join(f"      - {{key: r{at}, table: t{at % tables}}}\n" for at in range(rewards))
    return f"tables:\n{written}crates:\n  big:\n    name: Big\n    rewards:\n{calls}"


def each_table(rows=2_900, chance="100%"):
    """The table `big`, each of whose rows drops on its own chance."""
    return f"tables:\n  big:\n    name: Big\n    mode: each\n    entries:\n{_rows(rows, f', chance: {chance}')}"


def long_crate(rows=19_000):
    """The crate `big`, which is one long table."""
    table = f"tables:\n  long:\n    name: Long\n    entries:\n{_rows(rows, ', weight: 1')}"
    return f"{table}crates:\n  big:\n    name: Big\n    rewards:\n      - {{table: long}}\n"
