from bot.loot.facts import Facts
from bot.loot.odds.chances import odds
from bot.loot.stock import Stock


def rewards(result, name):
    """The rewards of an imported table that is looked up as `/loot` would, by a coin's key or an item's name."""
    catalog = result.report.catalog
    target = catalog.find(name, catalog.targets(("box", "table")))
    chances = odds(catalog, target, Facts(), Stock()).rewards
    return {(each.thing.key if each.thing.kind == "coins" else each.thing.name.lower()): each for each in chances}


def means(result, name):
    return {key: float(each.mean) for key, each in rewards(result, name).items()}


def warnings(result):
    return "\n".join(f"{problem.line}: {problem.message}" for problem in result.problems)
