"""`/item`: editing an item, and correcting the copies that are already held."""
