"""Setting a server up: /settings, /campaign and /help."""
