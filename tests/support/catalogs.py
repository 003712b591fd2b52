"""Catalogs from YAML text."""

from dataclasses import replace
from textwrap import dedent

from bot.catalog.packs import in_layer_order, parse_pack
from bot.checks.build import build


def report(*texts):
    """Each text is one pack that is being added, named a, b, c… in order."""
    packs = (parse_pack(n, {f"{n}.yaml": dedent(t).encode()}) for n, t in zip("abcdefgh", texts, strict=False))
    return build(in_layer_order(replace(pack, on_trial=True) for pack in packs))


def catalog(*texts):
    built = report(*texts)
    assert built.ok, [str(problem) for problem in built.problems]
    return built.catalog


def problems(*texts, level="error"):
    """Messages by path."""
    return {each.path: str(each.message) for each in report(*texts).problems if each.level == level}
