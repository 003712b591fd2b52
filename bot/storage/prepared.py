"""The statements of the opening path, as SQL that is written once.

Building a query takes the ORM several times as long as running it, and an opening runs about thirty.
These take and give ordinary models, and run in the transaction under way. Everything else uses the ORM.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from tortoise.connection import get_connection
from tortoise.models import Model

from bot.storage.sqlite import Transaction

M = TypeVar("M", bound=Model)


@cache
def _numbered(sql: str) -> str:
    numbers = iter(range(1, 100))
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql)


async def run(sql: str, values: Sequence[Any]) -> Sequence[Any]:
    connection = get_connection("default")
    if isinstance(connection, Transaction):
        return connection.execute_here(sql, values)
    rows: Sequence[Any] = await connection.execute_query_dict(_numbered(sql), list(values))
    return rows


def _stored(model: type[Model], values: Mapping[str, Any]) -> list[Any]:
    fields = model._meta.fields_map
    return [fields[name].to_db_value(value, model) for name, value in values.items()]


def _equal(names: Sequence[str], joiner: str) -> str:
    return joiner.join(f'"{name}" = ?' for name in names)


@cache
def _select(table: str, where: tuple[str, ...]) -> str:
    return f'SELECT * FROM "{table}" WHERE {_equal(where, " AND ")} ORDER BY id'


async def select(model: type[M], **where: Any) -> list[M]:
    rows = await run(_select(model._meta.db_table, tuple(where)), _stored(model, where))
    return [model._init_from_db(**row) for row in rows]


async def first(model: type[M], **where: Any) -> M | None:
    return next(iter(await select(model, **where)), None)


async def one(model: type[M], **where: Any) -> M:
    [row] = await select(model, **where)
    return row


@cache
def _insert(table: str, columns: tuple[str, ...], conflict: str) -> str:
    names = ", ".join(f'"{name}"' for name in columns)
    return f'INSERT INTO "{table}" ({names}) VALUES ({", ".join("?" * len(columns))}) {conflict} RETURNING id'


async def _add(row: Model, conflict: str) -> Sequence[Any]:
    meta = row._meta
    values = {name: getattr(row, name) for name in meta.fields_db_projection if name != "id" or not meta.pk.generated}
    return await run(_insert(meta.db_table, tuple(values), conflict), _stored(type(row), values))


async def insert(row: M, conflict: str = "") -> M:
    row.pk = (await _add(row, conflict))[0]["id"]
    row._saved_in_db = True
    return row


async def insert_new(row: Model) -> bool:
    """False if such a row was already there."""
    return bool(await _add(row, "ON CONFLICT DO NOTHING"))


@cache
def _update(table: str, columns: tuple[str, ...], where: tuple[str, ...]) -> str:
    return f'UPDATE "{table}" SET {_equal(columns, ", ")} WHERE {_equal(where, " AND ")} RETURNING id'


async def update(model: type[Model], where: Mapping[str, Any], **values: Any) -> int:
    sql = _update(model._meta.db_table, tuple(values), tuple(where))
    return len(await run(sql, _stored(model, values) + _stored(model, where)))


async def keep_snapshot(row: Model) -> None:
    await insert(row, "ON CONFLICT (campaign_id, ref) DO UPDATE SET data = excluded.data")


async def next_receipt_number(campaign: int) -> int:
    rows = await run("SELECT number FROM receipt WHERE campaign_id = ? ORDER BY number DESC LIMIT 1", [campaign])
    return int(rows[0]["number"]) + 1 if rows else 1


async def debit(campaign: int, holder: str, thing: str, amount: int) -> bool:
    """False, changing nothing, if the holder has too little."""
    sql = (
        "UPDATE balance SET amount = amount - ? "
        "WHERE campaign_id = ? AND holder = ? AND thing = ? AND amount >= ? RETURNING id"
    )
    return bool(await run(sql, [amount, campaign, holder, thing, amount]))


async def credit(campaign: int, holder: str, thing: str, amount: int, most: int) -> bool:
    """False, changing nothing, if the holder would have over `most`."""
    sql = (
        "INSERT INTO balance (campaign_id, holder, thing, amount) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (campaign_id, holder, thing) DO UPDATE SET amount = balance.amount + excluded.amount "
        "WHERE balance.amount <= ? RETURNING id"
    )
    return bool(await run(sql, [campaign, holder, thing, amount, most - amount]))
