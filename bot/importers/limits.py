"""The limits on the size of an import. Each is set well above any real file."""

MAX_UPLOAD_BYTES = 10 * 2**20
MAX_UNZIPPED_BYTES = 40 * 2**20
MAX_FILES = 2_000
MAX_ROWS = 20_000
MAX_TABLES = 2_000
MAX_COLUMNS = 200
MAX_LINE = 20_000  # This is counted in characters.
