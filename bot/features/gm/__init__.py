"""A game master's direct changes: /gm."""
