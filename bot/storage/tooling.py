"""The configuration that Tortoise's own command line reads, for `make migration`."""

from bot.storage.address import APPS

CONFIG = {"connections": {"default": "sqlite://:memory:"}, "apps": APPS}
