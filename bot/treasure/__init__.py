"""Treasure in words: the one grammar that reads a parcel or a table's rows as entries, and writes entries back."""
