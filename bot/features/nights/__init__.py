"""Game nights and their recaps: /game."""
