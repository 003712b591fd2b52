"""Tokens for the rows that controls name, alterations on the ledger, and each privacy hash on its own member."""

from typing import Any

from tortoise import fields, migrations
from tortoise.migrations import operations as ops

# A note or an identification, and the undoing of one, had exactly two movements: the old form out and the new one in.
PAIR_ALTERATIONS = """
UPDATE movement SET counterpart = (
    SELECT other.thing FROM movement other WHERE other.receipt_id = movement.receipt_id AND other.id <> movement.id
)
WHERE receipt_id IN (
    SELECT id FROM receipt WHERE kind IN ('note', 'identify')
    UNION
    SELECT undoing.id FROM receipt original
    JOIN line ON line.receipt_id = original.id
    JOIN receipt undoing ON undoing.campaign_id = original.campaign_id AND undoing.number = line.undone_by
    WHERE original.kind IN ('note', 'identify')
)
"""


async def move_hashes(apps: Any, editor: Any) -> None:
    campaigns = apps.get_model("loot", "Campaign")
    members = apps.get_model("loot", "Member")
    for campaign, settings in await campaigns.all().using_db(editor.client).values_list("id", "settings"):
        if "forgotten" in settings:
            for id_hash, member in settings.pop("forgotten").items():
                await members.filter(id=member).using_db(editor.client).update(id_hash=id_hash)
            await campaigns.filter(id=campaign).using_db(editor.client).update(settings=settings)


class Migration(migrations.Migration):
    dependencies = [("loot", "0004_world")]

    initial = False

    operations = [
        *(
            ops.AddField(model_name=name, name="token", field=fields.IntField(null=True))
            for name in ("Character", "Night", "Opening", "Pile", "Proposal", "Receipt", "Vote")
        ),
        ops.AddField(model_name="Movement", name="counterpart", field=fields.CharField(null=True, max_length=80)),
        ops.AddField(model_name="Member", name="id_hash", field=fields.TextField(null=True)),
        ops.RunSQL(PAIR_ALTERATIONS),
        ops.RunPython(move_hashes),
    ]
