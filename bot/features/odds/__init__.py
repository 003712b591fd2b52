"""Chances and dice: /odds and /roll."""
