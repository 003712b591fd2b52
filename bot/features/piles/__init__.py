"""Rolling loot and sharing it out: /loot, /pile, secret drafts and votes."""
