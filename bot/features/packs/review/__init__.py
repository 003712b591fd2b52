"""An import between its reading and its Confirm: every row listed, rows fixed, and tables picked."""
