"""Copying a database to a SQLite file, and filling one from such a file."""
