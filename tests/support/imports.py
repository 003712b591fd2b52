from bot.importers.convert import convert
from bot.importers.uploads import from_file


def imported(content, name="t.txt", beneath=None):
    return convert(from_file(name, content.encode() if isinstance(content, str) else content), beneath)
