"""Placing treasure by rule, and finding it."""
