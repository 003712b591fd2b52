"""What one expression may ask for."""

MAX_LENGTH = 500
MAX_DEPTH = 20
MAX_DICE = 1_000
MAX_SIDES = 1_000_000
MAX_MODIFIERS = 8
MAX_THROWS = 10_000  # rerolls and explosions included
MAX_TOTAL = 10**15
