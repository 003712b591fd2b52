"""Keys, openings and milestones: /crate."""
