"""Campaigns, members, characters, the ledger, stock and openings."""

from tortoise import fields, migrations
from tortoise.fields.base import OnDelete
from tortoise.indexes import Index
from tortoise.migrations import operations as ops
from tortoise.migrations.constraints import CheckConstraint, UniqueConstraint


class Migration(migrations.Migration):
    initial = True

    operations = [
        ops.CreateModel(
            name="Campaign",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("guild_id", fields.BigIntField()),
                ("name", fields.CharField(max_length=100)),
                ("channels", fields.JSONField(default=list)),
                ("settings", fields.JSONField(default=dict)),
            ],
            options={"table": "campaign", "app": "loot", "unique_together": (("guild_id", "name"),), "pk_attr": "id"},
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Balance",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                (
                    "campaign",
                    fields.ForeignKeyField(
                        "loot.Campaign", source_field="campaign_id", related_name=False, on_delete=OnDelete.RESTRICT
                    ),
                ),
                ("holder", fields.CharField(max_length=100)),
                ("thing", fields.CharField(max_length=80)),
                ("amount", fields.BigIntField()),
            ],
            options={
                "table": "balance",
                "app": "loot",
                "pk_attr": "id",
            },
            bases=["Owned"],
        ),
        ops.CreateModel(
            name="Copy",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                (
                    "campaign",
                    fields.ForeignKeyField(
                        "loot.Campaign", source_field="campaign_id", related_name=False, on_delete=OnDelete.RESTRICT
                    ),
                ),
                ("ref", fields.CharField(max_length=80)),
                ("data", fields.JSONField()),
            ],
            options={"table": "copy", "app": "loot", "unique_together": (("campaign", "ref"),), "pk_attr": "id"},
            bases=["Owned"],
        ),
        ops.CreateModel(
            name="Effect",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                (
                    "campaign",
                    fields.ForeignKeyField(
                        "loot.Campaign", source_field="campaign_id", related_name=False, on_delete=OnDelete.RESTRICT
                    ),
                ),
                ("guild_id", fields.BigIntField()),
                ("kind", fields.CharField(max_length=20)),
                ("data", fields.JSONField()),
                ("attempts", fields.IntField(default=0)),
                ("due_at", fields.DatetimeField(db_index=True)),
            ],
            options={"table": "effect", "app": "loot", "pk_attr": "id"},
            bases=["Owned"],
        ),
        ops.CreateModel(
            name="Member",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                (
                    "campaign",
                    fields.ForeignKeyField(
                        "loot.Campaign", source_field="campaign_id", related_name=False, on_delete=OnDelete.RESTRICT
                    ),
                ),
                ("user_id", fields.BigIntField(null=True)),
                ("name", fields.TextField()),
            ],
            options={"table": "member", "app": "loot", "unique_together": (("campaign", "user_id"),), "pk_attr": "id"},
            bases=["Owned"],
        ),
        ops.CreateModel(
            name="Character",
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
                ("name", fields.TextField(default="")),
                ("character_class", fields.TextField(default="")),
                ("level", fields.IntField(null=True)),
                ("active", fields.BooleanField(default=True)),
                ("retired", fields.BooleanField(default=False)),
            ],
            options={
                "table": "character",
                "app": "loot",
                "indexes": [Index(fields=["member_id"], name="character_member")],
                "pk_attr": "id",
            },
            bases=["Owned"],
        ),
        ops.CreateModel(
            name="Night",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                (
                    "campaign",
                    fields.ForeignKeyField(
                        "loot.Campaign", source_field="campaign_id", related_name=False, on_delete=OnDelete.RESTRICT
                    ),
                ),
                ("channel_id", fields.BigIntField()),
                ("name", fields.TextField()),
                ("party", fields.JSONField(default=list)),
                ("level", fields.IntField(null=True)),
                ("started_at", fields.DatetimeField()),
                ("ended_at", fields.DatetimeField(null=True)),
            ],
            options={
                "table": "night",
                "app": "loot",
                "indexes": [Index(fields=["campaign_id", "channel_id"], name="night_channel")],
                "pk_attr": "id",
            },
            bases=["Owned"],
        ),
        ops.CreateModel(
            name="Receipt",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                (
                    "campaign",
                    fields.ForeignKeyField(
                        "loot.Campaign", source_field="campaign_id", related_name=False, on_delete=OnDelete.RESTRICT
                    ),
                ),
                ("number", fields.BigIntField()),
                ("kind", fields.CharField(max_length=20)),
                (
                    "actor",
                    fields.ForeignKeyField(
                        "loot.Member",
                        source_field="actor_id",
                        null=True,
                        related_name=False,
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
                ("at", fields.DatetimeField()),
                ("reason", fields.TextField(default="")),
                ("visibility", fields.CharField(max_length=10)),
                (
                    "night",
                    fields.ForeignKeyField(
                        "loot.Night",
                        source_field="night_id",
                        null=True,
                        related_name=False,
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
                ("catalog", fields.CharField(max_length=32)),
                ("detail", fields.JSONField(default=dict)),
            ],
            options={
                "table": "receipt",
                "app": "loot",
                "unique_together": (("campaign", "number"),),
                "indexes": [
                    Index(fields=["night_id"], name="receipt_night"),
                    Index(fields=["actor_id"], name="receipt_actor"),
                ],
                "pk_attr": "id",
            },
            bases=["Owned"],
        ),
        ops.CreateModel(
            name="Hold",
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
                ("line", fields.IntField()),
                (
                    "member",
                    fields.ForeignKeyField(
                        "loot.Member",
                        source_field="member_id",
                        null=True,
                        related_name=False,
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
                ("kind", fields.CharField(max_length=10)),
                ("name", fields.CharField(max_length=100)),
                ("row", fields.CharField(max_length=100)),
                ("round", fields.IntField(default=0)),
                ("revealed", fields.BooleanField(default=True)),
                ("until", fields.DatetimeField(null=True)),
            ],
            options={
                "table": "hold",
                "app": "loot",
                "indexes": [
                    Index(fields=["campaign_id", "member_id", "name"], name="hold_name"),
                    Index(fields=["receipt_id"], name="hold_receipt"),
                ],
                "pk_attr": "id",
            },
            bases=["OnReceipt"],
        ),
        ops.CreateModel(
            name="Line",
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
                ("line", fields.IntField()),
                (
                    "member",
                    fields.ForeignKeyField(
                        "loot.Member",
                        source_field="member_id",
                        null=True,
                        related_name=False,
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
                (
                    "other",
                    fields.ForeignKeyField(
                        "loot.Member",
                        source_field="other_id",
                        null=True,
                        related_name=False,
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
                (
                    "character",
                    fields.ForeignKeyField(
                        "loot.Character",
                        source_field="character_id",
                        null=True,
                        related_name=False,
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
                ("detail", fields.JSONField(default=dict)),
                ("undone_by", fields.BigIntField(null=True)),
            ],
            options={
                "table": "line",
                "app": "loot",
                "unique_together": (("receipt", "line"),),
                "indexes": [
                    Index(fields=["member_id", "receipt_id"], name="line_member"),
                    Index(fields=["other_id", "receipt_id"], name="line_other"),
                ],
                "pk_attr": "id",
            },
            bases=["OnReceipt"],
        ),
        ops.CreateModel(
            name="Movement",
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
                ("line", fields.IntField()),
                ("thing", fields.CharField(max_length=80)),
                ("giver", fields.CharField(max_length=100)),
                ("taker", fields.CharField(max_length=100)),
                ("amount", fields.BigIntField()),
            ],
            options={
                "table": "movement",
                "app": "loot",
                "pk_attr": "id",
            },
            bases=["OnReceipt"],
        ),
        ops.CreateModel(
            name="Opening",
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
                (
                    "receipt",
                    fields.ForeignKeyField(
                        "loot.Receipt", source_field="receipt_id", related_name=False, on_delete=OnDelete.RESTRICT
                    ),
                ),
                ("guild_id", fields.BigIntField()),
                ("crate", fields.CharField(max_length=64)),
                ("count", fields.IntField()),
                ("state", fields.CharField(max_length=10)),
                ("board", fields.JSONField()),
                ("outcome", fields.JSONField()),
                ("messages", fields.JSONField(default=list)),
                ("expires_at", fields.DatetimeField()),
            ],
            options={
                "table": "opening",
                "app": "loot",
                "indexes": [
                    Index(fields=["state", "expires_at"], name="opening_due"),
                    Index(fields=["receipt_id"], name="opening_receipt"),
                    Index(fields=["member_id", "state"], name="opening_member"),
                ],
                "pk_attr": "id",
            },
            bases=["Owned"],
        ),
        ops.CreateModel(
            name="Request",
            fields=[
                ("id", fields.BigIntField(generated=False, primary_key=True, unique=True, db_index=True)),
                ("at", fields.DatetimeField(db_index=True)),
            ],
            options={"table": "request", "app": "loot", "pk_attr": "id"},
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Tally",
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
                ("crate", fields.CharField(max_length=64)),
                ("openings", fields.BigIntField(default=0)),
                ("misses", fields.BigIntField(default=0)),
                ("milestone", fields.BigIntField(default=0)),
                ("fired", fields.JSONField(default=list)),
                ("last_open", fields.DatetimeField(null=True)),
            ],
            options={
                "table": "tally",
                "app": "loot",
                "unique_together": (("member", "crate"),),
                "indexes": [Index(fields=["campaign_id", "crate"], name="tally_crate")],
                "pk_attr": "id",
            },
            bases=["Owned"],
        ),
        # CreateModel leaves constraints out, and on SQLite adding a check rebuilds the table without its indexes.
        ops.AddConstraint("Balance", CheckConstraint(check="amount >= 0", name="balance_not_negative")),
        ops.AddConstraint("Balance", UniqueConstraint(fields=("campaign", "holder", "thing"), name="balance_once")),
        ops.AddConstraint("Movement", CheckConstraint(check="amount > 0 AND giver <> taker", name="movement_moves")),
        ops.AddIndex("Movement", Index(fields=["receipt_id"], name="movement_receipt")),
        ops.AddIndex("Movement", Index(fields=["campaign_id", "thing", "receipt_id"], name="movement_thing")),
        ops.RunSQL("CREATE UNIQUE INDEX opening_one_pending ON opening (member_id) WHERE state = 'pending'"),
        ops.RunSQL('CREATE UNIQUE INDEX character_one_active ON "character" (member_id) WHERE active'),
        ops.RunSQL("""CREATE UNIQUE INDEX hold_unique_once ON hold (campaign_id, name, "row") WHERE kind = 'unique'"""),
    ]
