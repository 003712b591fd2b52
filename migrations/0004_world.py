"""What each dispatch placed."""

from tortoise import fields, migrations
from tortoise.fields.base import OnDelete
from tortoise.indexes import Index
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("loot", "0003_piles")]

    initial = False

    operations = [
        ops.CreateModel(
            name="Placed",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                (
                    "campaign",
                    fields.ForeignKeyField(
                        "loot.Campaign", source_field="campaign_id", related_name=False, on_delete=OnDelete.RESTRICT
                    ),
                ),
                (
                    "receipt",
                    fields.ForeignKeyField(
                        "loot.Receipt", source_field="receipt_id", related_name=False, on_delete=OnDelete.RESTRICT
                    ),
                ),
                ("place", fields.CharField(max_length=80)),
                ("data", fields.JSONField()),
            ],
            options={
                "table": "placed",
                "app": "loot",
                "unique_together": (("receipt", "place"),),
                "indexes": [Index(fields=["campaign_id", "receipt_id"], name="placed_receipt")],
                "pk_attr": "id",
            },
            bases=["Owned"],
        ),
    ]
