"""Sums of coin as people type them, and paying them with change."""

import re
from collections import Counter

from bot.bookkeeping.receipt_writer import ReceiptWriter
from bot.catalog.catalog import Catalog
from bot.catalog.values import fold
from bot.catalog.vocabulary import coin_meant
from bot.errors import Refusal
from bot.loot import coins, things
from bot.loot.things import Lots
from bot.phrases import Phrase, shorten, versions
from bot.storage import holders, ledger

_NUMBER = re.compile(r"([0-9]{1,3}(?:[,\s][0-9]{3})+(?![0-9])|[0-9]+)")
_JOINER = re.compile(r"(?:[,+&]|\s(?:and|et)\s)\s*$")


def read(catalog: Catalog, typed: str) -> Lots | None:
    """`3 gp 5 sp` as coins, or None if it is anything else. A number alone is of the default coin."""
    before, *parts = _NUMBER.split(typed.strip())
    if before or not parts:
        return None
    units = {fold(name): unit for unit, each in catalog.currencies.items() for name in (*versions(each.name), unit)}
    units = dict(catalog.known.units) | units | ({"": catalog.known.default_unit} if parts[1:] == [""] else {})
    counts: Counter[str] = Counter()
    for number, word in zip(parts[::2], parts[1::2], strict=True):
        named = _JOINER.sub("", word)
        unit = units.get(fold(named)) or coin_meant(named, catalog.known.units) or ""
        if unit not in catalog.currencies:
            return None
        counts[unit] += int(re.sub(r"[,\s]", "", number))
    if not counts.total():
        raise Refusal("bad_coins", "That is no coins at all. Give a sum above zero.")
    return [(things.coins(catalog, unit), count) for unit, count in counts.items() if count]


def parse(catalog: Catalog, typed: str) -> Lots:
    if (lots := read(catalog, typed)) is None:
        raise Refusal(
            "bad_coins",
            "“{text}” is not a sum of coin. Write whole numbers, each with its coin: {coins}.",
            text=shorten(typed),
            coins=[each.name for each in catalog.currencies.values()][:8],
        )
    return lots


async def pay(writer: ReceiptWriter, price: Lots, payer: str, payee: str) -> tuple[Lots, Lots]:
    """Add a payment to the current line. Returns the coins that were exchanged for it, and what they became.

    It reads the stored purse, so pay once from each holder in a receipt.
    """
    catalog = writer.uow.catalog
    held = [each for each in await ledger.stacks(writer.uow.id, [payer]) if each.thing.kind == "coins"]
    purse = {each.thing.key: each.amount for each in held}
    wanted: Counter[str] = Counter()
    for coin, count in price:
        wanted[coin.key] += count
    values = {unit: each.value for unit, each in catalog.currencies.items() if each.value}
    if not coins.can_afford(purse, wanted, values):
        has = [Phrase("{count} {coin}", count=each.amount, coin=each.thing.name) for each in held[:8]]
        raise Refusal(
            "too_few_coins",
            "There is not enough coin for that, so nothing changed. Try a smaller sum. In the purse: {coins}.",
            coins=has or Phrase("no coins"),
        )
    if (exchange := coins.exchange_for(purse, wanted, values)) is None:
        raise Refusal("no_change", "Exact change cannot be made, so nothing changed. Pay with coins that are held.")
    given, received = ([(things.coins(catalog, unit), count) for unit, count in side.items()] for side in exchange)
    moves = [(given, payer, holders.SOURCE), (received, holders.SOURCE, payer), (price, payer, payee)]
    for lots, giver, taker in moves:
        for coin, count in lots:
            writer.move(coin, giver, taker, count)
    return given, received
