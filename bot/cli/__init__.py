"""The `lootwright` command."""
