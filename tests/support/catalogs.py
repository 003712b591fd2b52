"""Catalogs from YAML text."""

from textwrap import dedent

from bot.catalog.packs import in_layer_order, parse_pack
from bot.checks.build import build


def report(*texts):
    """Each text is one pack, named a, b, c… in order."""
    names = "abcdefgh"
    return build(
        in_layer_order(parse_pack(n, {f"{n}.yaml": dedent(t).encode()}) for n, t in zip(names, texts, strict=False))
    )


def catalog(*texts):
    built = report(*texts)
    assert built.ok, [str(problem) for problem in built.problems]
    return built.catalog


def problems(*texts, level="error"):
    """Messages by path."""
    return {each.path: str(each.message) for each in report(*texts).problems if each.level == level}
