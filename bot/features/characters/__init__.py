"""A member's characters: /character."""
