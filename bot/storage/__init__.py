"""Models, transactions and the ledger."""
