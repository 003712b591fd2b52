"""Lootwright: a Discord bot for tabletop loot."""
