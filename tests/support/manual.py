"""`python -m tests.support.manual` rewrites the manual's page of commands from the cogs."""

from pathlib import Path

from bot.gateway.install import cog_classes

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
HEAD = """# Commands

Options in brackets may be left out. `/help` shows where to start, and [Running a game](running-a-game.md) says who may
do what.

| Command | Options | What it does |
|---|---|---|
"""


def commands():
    return [command for cog in cog_classes() for command in cog(None).walk_app_commands()]


def page():
    rows = []
    for command in commands():
        options = (each.display_name if each.required else f"[{each.display_name}]" for each in command.parameters)
        rows.append(f"| `/{command.qualified_name}` | {' '.join(options)} | {command.description} |\n")
    return HEAD + "".join(sorted(rows))


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
