"""This feature's messages."""
