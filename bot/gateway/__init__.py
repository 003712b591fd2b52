"""Loading the cogs, registering commands, mentions, and joining and leaving servers."""
