"""Replace what SQLite can store and PostgreSQL cannot: a NUL, or half of a surrogate pair."""

# ruff: noqa: S608 - the names in these queries come from the models

import json
import re
import sqlite3

from tortoise import fields

from bot.catalog.values import UNSTORABLE
from bot.loot.things import Thing
from bot.storage.backups.copying import tables

_MARK = "\ufffd"
# Whole pairs and other escapes are matched too, so that no part of one is taken for a fault.
_IN_JSON = re.compile(r"\\ud[89ab]..\\ud[c-f]..|(\\u0000|\\ud[89a-f]..)|\\.", re.IGNORECASE)
_REF = re.compile(r"[a-z]+:[0-9a-f]{32}")


def sanitise(backup: sqlite3.Connection) -> int:
    """Put U+FFFD in place of each such character in a temporary copy of a backup. Returns how many values changed."""
    renamed = _rename_copies(backup)
    changed = 0
    for table in tables():
        for column, field in table.fields.items():
            is_json = isinstance(field, fields.JSONField)
            if not is_json and field.field_type is not str:
                continue
            query = f'SELECT "{table.key}", CAST("{column}" AS BLOB) FROM "{table.name}" WHERE "{column}" IS NOT NULL'
            changes = []
            for key, stored in backup.execute(query):
                text = _REF.sub(lambda ref: renamed.get(ref[0], ref[0]), _sanitised(stored, is_json=is_json))
                if text.encode() != stored:
                    changes.append((key, text))
            for key, text in changes:
                _store(backup, f'UPDATE OR IGNORE "{table.name}" SET "{column}" = ? WHERE "{table.key}" = ?', key, text)
            changed += len(changes)
    backup.commit()
    return changed


def _sanitised(stored: bytes, *, is_json: bool) -> str:
    try:
        text = stored.decode(errors="surrogatepass")
    except UnicodeDecodeError:
        text = stored.decode(errors="replace")
    if is_json:
        text = _IN_JSON.sub(lambda escape: _MARK if escape[1] else escape[0], text)
    return UNSTORABLE.sub(_MARK, text)


def _store(backup: sqlite3.Connection, update: str, key: int, text: str) -> None:
    """Update a value. If that makes two unique names alike, such as two campaigns', the row's id is appended."""
    if not backup.execute(update, [text, key]).rowcount:
        suffix = f" {key}"
        backup.execute(update, [text[: 100 - len(suffix)] + suffix, key])


def _rename_copies(backup: sqlite3.Connection) -> dict[str, str]:
    """Give each sanitised copy its new ref, which is a hash of its data, and merge stacks that are now alike.

    Returns the new refs by the old ones.
    """
    renamed = {}
    for campaign, old, stored in backup.execute("SELECT campaign_id, ref, CAST(data AS BLOB) FROM copy").fetchall():
        data = _sanitised(stored, is_json=True)
        if data.encode() == stored or (new := Thing.load(json.loads(data)).ref) == old:
            continue
        renamed[old] = new
        for statement in (
            "UPDATE OR IGNORE copy SET ref = :new WHERE campaign_id = :campaign AND ref = :old",
            "DELETE FROM copy WHERE campaign_id = :campaign AND ref = :old",
            "UPDATE balance SET amount = balance.amount + alike.amount FROM balance AS alike "
            "WHERE balance.campaign_id = :campaign AND balance.thing = :new "
            "AND alike.campaign_id = :campaign AND alike.thing = :old AND alike.holder = balance.holder",
            "UPDATE OR IGNORE balance SET thing = :new WHERE campaign_id = :campaign AND thing = :old",
            "DELETE FROM balance WHERE campaign_id = :campaign AND thing = :old",
        ):
            backup.execute(statement, {"campaign": campaign, "old": old, "new": new})
    return renamed
