"""The tables of virtual tabletops."""
