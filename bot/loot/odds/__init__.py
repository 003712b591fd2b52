"""The chances of what a roll gives."""
