"""Rows and columns, from any format, as roll tables."""
