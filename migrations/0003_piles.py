"""Piles, votes, and what characters wear."""

from tortoise import fields, migrations
from tortoise.fields.base import OnDelete
from tortoise.indexes import Index
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("loot", "0002_packs")]

    initial = False

    operations = [
        ops.CreateModel(
            name="Pile",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                (
                    "campaign",
                    fields.ForeignKeyField(
                        "loot.Campaign", source_field="campaign_id", related_name=False, on_delete=OnDelete.RESTRICT
                    ),
                ),
                ("number", fields.BigIntField()),
                (
                    "receipt",
                    fields.ForeignKeyField(
                        "loot.Receipt", source_field="receipt_id", related_name=False, on_delete=OnDelete.RESTRICT
                    ),
                ),
                ("state", fields.CharField(max_length=10)),
                ("title", fields.JSONField()),
                ("party", fields.JSONField(default=list)),
                ("content", fields.JSONField()),
                ("messages", fields.JSONField(default=list)),
            ],
            options={
                "table": "pile",
                "app": "loot",
                "unique_together": (("campaign", "number"),),
                "indexes": [Index(fields=["receipt_id"], name="pile_receipt")],
                "pk_attr": "id",
            },
            bases=["Owned"],
        ),
        ops.CreateModel(
            name="Vote",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                (
                    "campaign",
                    fields.ForeignKeyField(
                        "loot.Campaign", source_field="campaign_id", related_name=False, on_delete=OnDelete.RESTRICT
                    ),
                ),
                (
                    "pile",
                    fields.ForeignKeyField(
                        "loot.Pile", source_field="pile_id", related_name=False, on_delete=OnDelete.RESTRICT
                    ),
                ),
                ("guild_id", fields.BigIntField()),
                ("line", fields.IntField()),
                ("subject", fields.JSONField()),
                ("voters", fields.JSONField(default=list)),
                ("answers", fields.JSONField(default=list)),
                ("result", fields.JSONField(null=True)),
                ("ends_at", fields.DatetimeField(null=True, db_index=True)),
                ("messages", fields.JSONField(default=list)),
            ],
            options={
                "table": "vote",
                "app": "loot",
                "indexes": [Index(fields=["pile_id"], name="vote_pile")],
                "pk_attr": "id",
            },
            bases=["Owned"],
        ),
        ops.AddField(
            model_name="Character",
            name="worn",
            field=fields.JSONField(null=True),
        ),
        ops.AddField(
            model_name="Receipt",
            name="pile",
            field=fields.BigIntField(null=True),
        ),
        ops.AddIndex(
            model_name="Receipt",
            index=Index(fields=["campaign_id", "pile"], name="receipt_pile"),
        ),
    ]
