"""Importers for Markdown and for plain lists."""
