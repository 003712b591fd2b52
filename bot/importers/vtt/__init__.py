"""Importers for the roll tables of virtual tabletops."""
