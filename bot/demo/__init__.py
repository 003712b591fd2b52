"""The real bot, played in a browser against a simulated Discord."""
