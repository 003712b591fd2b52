"""A campaign's own packs: /catalog."""
