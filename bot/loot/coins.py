"""Making change. A purse is a count for each unit; `values` has the units that can be exchanged."""

from collections import Counter
from collections.abc import Mapping
from math import gcd
from typing import NamedTuple

from bot.catalog.crates import AWKWARD

Purse = Mapping[str, int]
_MOST_TRIES = 20_000


class Exchange(NamedTuple):
    """Coins handed in, and coins of the same worth handed back."""

    given: Purse
    received: Purse


def worth(purse: Purse, values: Purse) -> int:
    return sum(count * values.get(unit, 0) for unit, count in purse.items())


def can_afford(purse: Purse, price: Purse, values: Purse) -> bool:
    tokens = all(purse.get(unit, 0) >= count for unit, count in price.items() if unit not in values)
    return tokens and worth(purse, values) >= worth(price, values)


def exchange_for(purse: Purse, price: Purse, values: Purse) -> Exchange | None:
    """What to exchange so that the purse holds the very coins of the price; None if nothing comes out exact."""
    if not can_afford(purse, price, values):
        return None
    missing = Counter(price) - Counter(purse)
    spare = {unit: count for unit, count in (Counter(purse) - Counter(price)).items() if unit in values}
    owed = worth(missing, values)
    if (exact := _adding_up(owed, spare, values)) is not None:
        return Exchange(exact, missing)
    # Changing every spare coin is the last resort, for odd currencies: if any exchange is exact, that one is.
    for given in (_covering(owed, spare, values), Counter(spare)):
        if (change := _change(worth(given, values) - owed, values)) is not None:
            received = missing + change
            return Exchange(given - received, received - given)
    return None


def _covering(owed: int, spare: Purse, values: Purse) -> Counter[str]:
    """Coins worth more than is owed, of which the one to be broken is as small as it can be."""
    largest_first = sorted(spare, key=lambda unit: -values[unit])
    given: Counter[str] = Counter()
    for unit in largest_first:
        given[unit] = min(spare[unit], owed // values[unit])
        owed -= given[unit] * values[unit]
    broken = next(unit for unit in reversed(largest_first) if spare[unit] > given[unit])
    given[broken] += 1
    over = values[broken] - owed
    for unit in largest_first:  # small coins that would only come back as change stay in the purse
        kept = min(given[unit], over // values[unit])
        given[unit] -= kept
        over -= kept * values[unit]
    return +given


def _change(amount: int, values: Purse) -> Counter[str] | None:
    usual = _adding_up(amount, {unit: amount for unit in values if unit not in AWKWARD}, values)
    return usual if usual is not None else _adding_up(amount, dict.fromkeys(values, amount), values)


def _adding_up(amount: int, available: Purse, values: Purse) -> Counter[str] | None:
    """Coins worth exactly `amount`, the largest first. It backtracks, since coins need not divide each other."""
    units = sorted(available, key=lambda unit: -values[unit])
    tries = iter(range(_MOST_TRIES))

    def search(rest: int, left: list[str]) -> Counter[str] | None:
        if not rest:
            return Counter()
        if not left or rest % gcd(*(values[each] for each in left)):
            return None
        unit, *smaller = left
        room = sum(available[each] * values[each] for each in smaller)
        for count in range(min(available[unit], rest // values[unit]), -1, -1):
            if rest - count * values[unit] > room or next(tries, None) is None:
                break
            if (found := search(rest - count * values[unit], smaller)) is not None:
                return found + Counter({unit: count})
        return None

    return search(amount, units)
