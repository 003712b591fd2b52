"""The `dice` command."""

from typing import Annotated

import typer

from bot.cli import options
from bot.cli.output import bar, console, counting, print_json, print_table, working
from bot.dice import Dice, Rolled
from bot.errors import Refusal
from bot.text import numbers
from bot.text.voice import voice

_MOST_DICE = 20_000_000


def dice(
    expression: Annotated[str, typer.Argument(metavar="EXPR", help="Such as 4d6kh3.")],
    count: options.Count = 1,
    seed: options.Seed = None,
    odds: Annotated[bool, typer.Option("--odds", help="Show the odds of each total.")] = False,
    as_json: options.Json = False,
) -> None:
    """Roll dice, or show their odds."""
    parsed = Dice.parse(expression)
    if odds:
        _odds(parsed, as_json=as_json)
        return
    if parsed.count * count > _MOST_DICE:
        raise Refusal("dice_limit", "That is too many dice: at most {limit} in all.", limit=_MOST_DICE)
    source = options.source_for(seed)
    rolls = (parsed.roll(source) for _ in counting("Rolling", count, silent=as_json))
    if as_json:
        print_json({"totals": [roll.total for roll in rolls]})
    else:
        for roll in rolls:
            typer.echo(_described(roll))


def _described(roll: Rolled) -> str:
    throws = [
        ", ".join(str(face.value) if face.counts else f"({face.value})" for face in throw.faces)
        for throw in roll.throws
    ]
    return f"{roll.notation}: " + "".join(f"[{faces}] " for faces in throws) + f"= {roll.total}"


def _odds(parsed: Dice, *, as_json: bool) -> None:
    with working("Working out the odds"):
        distribution = parsed.distribution
        chances = distribution.chances()
    if as_json:
        odds = {str(total): str(chance) for total, chance in chances.items()}
        print_json({"exact": distribution.exact, "mean": str(parsed.mean), "odds": odds})
        return
    say = voice()
    most = max(chances.values())
    rows = (
        (total, numbers.percent(say, chance), numbers.fraction(chance) * distribution.exact, bar(chance / most))
        for total, chance in chances.items()
    )
    print_table(parsed.notation + ("" if distribution.exact else " (approximate)"), [">Total", ">Chance", "", ""], rows)
    console().print(f"Mean: {numbers.decimal(say, parsed.mean)}")
