"""Places, hidden treasure and shops: /world and /shop."""
