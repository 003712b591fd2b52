"""Finding and reversing receipts: /history and /undo."""
