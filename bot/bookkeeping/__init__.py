"""Writing and reading receipts, inventories, payments and the audit."""
