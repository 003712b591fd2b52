"""`/table`: writing, editing and showing a table as words."""
