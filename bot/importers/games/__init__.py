"""Importers for the loot files of EliteMobs, Next Run and ItemDispatcher."""
