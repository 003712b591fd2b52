"""Wording in each language."""
