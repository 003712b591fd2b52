"""What every use case runs on: the unit of work, permissions, members, catalogs and the outbox."""
