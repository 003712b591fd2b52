"""Work that nobody is waiting on: deadlines and queued effects."""
