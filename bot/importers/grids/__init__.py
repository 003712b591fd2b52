"""Turn rows and columns into roll tables, whether they come from a spreadsheet or from Markdown."""
