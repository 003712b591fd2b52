"""Work that nobody is waiting on: timers and the outbox."""
