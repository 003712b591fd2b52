"""Importers for other programs' formats.

Each reads its files into `Findings`, which one writer turns into a native pack.
"""
