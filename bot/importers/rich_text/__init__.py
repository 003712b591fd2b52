"""Importers for web pages and Word documents."""
