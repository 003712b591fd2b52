"""One table for every deadline, a campaign's live state apart from its settings, and nothing worn that is not held."""

from datetime import datetime, timedelta
from typing import Any

from tortoise import fields, migrations
from tortoise.fields.base import OnDelete
from tortoise.migrations import operations as ops

TIME_VOTES = """
INSERT INTO timer (campaign_id, guild_id, event, subject, due_at)
SELECT campaign_id, guild_id, 'vote_ended', id, ends_at FROM vote WHERE ends_at IS NOT NULL
"""


async def split_settings(apps: Any, editor: Any) -> None:
    campaigns = apps.get_model("loot", "Campaign").all().using_db(editor.client)
    for campaign, guild, settings in await campaigns.values_list("id", "guild_id", "settings"):
        state = {name: settings.pop(name) for name in ("world", "open_shops", "nights") if name in settings}
        if left_at := settings.pop("left_at", None):
            due_at = datetime.fromisoformat(left_at) + timedelta(days=30)
            await apps.get_model("loot", "Timer").create(
                using_db=editor.client,
                campaign_id=campaign,
                guild_id=guild,
                event="server_expired",
                subject=campaign,
                due_at=due_at,
            )
        await campaigns.filter(id=campaign).update(settings=settings, state=state)


async def take_off_what_left(apps: Any, editor: Any) -> None:
    """An item that was put back or whose gift was undone used to stay equipped."""
    characters = apps.get_model("loot", "Character").all().using_db(editor.client)
    balances = apps.get_model("loot", "Balance").filter(amount__gt=0).using_db(editor.client)
    for character, campaign, worn in await characters.filter(worn__isnull=False).values_list(
        "id", "campaign_id", "worn"
    ):
        bag = balances.filter(campaign_id=campaign, holder=f"character:{character}")
        held = await bag.values_list("thing", flat=True)
        await characters.filter(id=character).update(worn={slot: ref for slot, ref in worn.items() if ref in held})


class Migration(migrations.Migration):
    dependencies = [("loot", "0006_names")]

    initial = False

    operations = [
        ops.CreateModel(
            name="Timer",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                (
                    "campaign",
                    fields.ForeignKeyField(
                        "loot.Campaign", source_field="campaign_id", related_name=False, on_delete=OnDelete.RESTRICT
                    ),
                ),
                ("guild_id", fields.BigIntField()),
                ("event", fields.CharField(max_length=20)),
                ("subject", fields.BigIntField()),
                ("due_at", fields.DatetimeField(db_index=True)),
            ],
            options={"table": "timer", "app": "loot", "unique_together": (("event", "subject"),), "pk_attr": "id"},
            bases=["Owned"],
        ),
        ops.AddField(model_name="Campaign", name="state", field=fields.JSONField(null=True)),
        ops.RunSQL(TIME_VOTES),
        ops.RunPython(split_settings),
        ops.RunPython(take_off_what_left),
    ]
