"""One folder for each feature: its use cases, its views, and a `NAME_cog.py` for each command `/NAME`."""
