"""Commands and presses: each reads a request, calls one service and shows its result."""
