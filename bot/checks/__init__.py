"""Checks on a catalog that need to know what a roll does: loops, yields and prices."""
