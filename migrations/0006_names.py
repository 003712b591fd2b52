"""Plainer names for four models. Their tables keep theirs."""

from typing import Any

from tortoise import migrations
from tortoise.migrations import operations as ops


class RenameClass(ops.RenameModel):
    def state_forward(self, app_label: str, state: Any) -> None:
        model = state.models[app_label, self.old_name]
        table = model.table
        super().state_forward(app_label, state)
        model.table = model.options["table"] = table
        state.reload_model(app_label, self.new_name)


class Migration(migrations.Migration):
    dependencies = [("loot", "0005_handles")]

    initial = False

    operations = [
        RenameClass("Copy", "ThingSnapshot"),
        RenameClass("Hold", "StockUse"),
        RenameClass("Request", "HandledRequest"),
        RenameClass("Tally", "CrateProgressRow"),
    ]
