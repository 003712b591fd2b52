"""A campaign's own packs, changes that wait for Confirm, and effects that failed."""

from tortoise import fields, migrations
from tortoise.fields.base import OnDelete
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("loot", "0001_ledger")]

    initial = False

    operations = [
        ops.CreateModel(
            name="Proposal",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                (
                    "campaign",
                    fields.ForeignKeyField(
                        "loot.Campaign", source_field="campaign_id", related_name=False, on_delete=OnDelete.RESTRICT
                    ),
                ),
                (
                    "member",
                    fields.ForeignKeyField(
                        "loot.Member", source_field="member_id", related_name=False, on_delete=OnDelete.RESTRICT
                    ),
                ),
                ("kind", fields.CharField(max_length=20)),
                ("data", fields.JSONField()),
                ("archive", fields.BinaryField(null=True)),
                ("at", fields.DatetimeField(db_index=True)),
            ],
            options={"table": "proposal", "app": "loot", "pk_attr": "id"},
            bases=["Owned"],
        ),
        ops.CreateModel(
            name="StoredPack",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                (
                    "campaign",
                    fields.ForeignKeyField(
                        "loot.Campaign", source_field="campaign_id", related_name=False, on_delete=OnDelete.RESTRICT
                    ),
                ),
                ("key", fields.CharField(max_length=64)),
                ("version", fields.IntField()),
                ("archive", fields.BinaryField()),
                (
                    "member",
                    fields.ForeignKeyField(
                        "loot.Member", source_field="member_id", related_name=False, on_delete=OnDelete.RESTRICT
                    ),
                ),
                ("at", fields.DatetimeField()),
            ],
            options={
                "table": "storedpack",
                "app": "loot",
                "unique_together": (("campaign", "key", "version"),),
                "pk_attr": "id",
            },
            bases=["Owned"],
        ),
        ops.AddField(
            model_name="Effect",
            name="failure",
            field=fields.CharField(null=True, max_length=20),
        ),
    ]
