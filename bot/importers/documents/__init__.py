"""Markdown and plain lists."""
