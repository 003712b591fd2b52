"""Importers for CSV files and workbooks."""
