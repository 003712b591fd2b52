"""The rules of loot. Nothing here does I/O, reads a clock or has randomness of its own."""
