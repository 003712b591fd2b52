"""`python -m tests.support.manual` rewrites the manual's page of commands from the cogs."""

from pathlib import Path

from bot.gateway.install import COGS

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
HEAD = """# Commands

Options in brackets may be left out. `/help` shows where to start, and [Running a game](running-a-game.md) says who may
do what.

| Command | Options | What it does |
|---|---|---|
"""


def page():
    rows = []
    for cog in COGS:
        for command in cog(None).get_app_commands():
            name = " ".join(filter(None, [cog.group, command.name]))
            options = (each.display_name if each.required else f"[{each.display_name}]" for each in command.parameters)
            rows.append(f"| `/{name}` | {' '.join(options)} | {command.description} |\n")
    return HEAD + "".join(sorted(rows))


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
