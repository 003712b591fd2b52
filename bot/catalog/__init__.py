"""Read, merge and validate packs into one frozen catalog."""
