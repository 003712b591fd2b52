"""Importers for PDF books."""
