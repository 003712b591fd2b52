"""Selectors, such as `2#undead.gen|crypt.are`: which places a rule means, and how many of them."""

import re
from fractions import Fraction
from typing import NamedTuple

from bot.catalog import values
from bot.catalog.problems import Invalid
from bot.catalog.values import Span
from bot.phrases import shorten

PLACE_KINDS = ("cre", "sto", "cnt")
KINDS = (*PLACE_KINDS, "rce", "cls", "kit", "alg", "gen", "gnd", "lvl", "tir", "are", "grp", "itm")
WILDCARDS = ("?", "*")


class Term(NamedTuple):
    """One test of a selector. Compare `name` through `values.fold`. A level or a tier also has a `span`."""

    name: str
    kind: str
    negated: bool = False
    span: Span | None = None


class Selector(NamedTuple):
    """Places that pass every term. `how_many` is a range, or a share of those that pass."""

    terms: tuple[Term, ...]
    how_many: Span | Fraction = Span(1, 1)


def parse_selector(text: str) -> Selector:
    count, counted, rest = (part.strip() for part in text.lower().rpartition("#"))
    anywhere = rest in WILDCARDS or (counted and not rest)
    terms = () if anywhere else tuple(_term(part.strip()) for part in re.split(r"[|&]", rest))
    if counted:
        return Selector(terms, _count(count))
    if rest == "*" or any(term.name == "*" and not term.negated for term in terms):
        return Selector(terms, Fraction(1))
    return Selector(terms)


def parse_source(text: str) -> Selector:
    """A selector of exactly one term: a named place, any one (`?`) or all (`*`) of a kind."""
    selector = parse_selector(text)
    if (
        "#" in text
        or len(selector.terms) != 1
        or selector.terms[0].negated
        or selector.terms[0].kind not in PLACE_KINDS
    ):
        raise Invalid("Write a source like ribald.sto, ?.cre or *.sto, not “{text}”.", text=shorten(text))
    return selector


def _count(text: str) -> Span | Fraction:
    if text == "*":
        return Fraction(1)
    if re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,6})? ?%", text) and (share := values.rate(text)) <= 1:
        return share
    if re.fullmatch(r"[0-9]{1,9}( ?- ?[0-9]{1,9})?", text):
        return values.span(text)
    raise Invalid("Write a count like *#, 2#, 2-6# or 20%#, first of all, not “{text}#”.", text=shorten(text))


def _term(text: str) -> Term:
    name, _, kind = (part.strip() for part in text.removeprefix("!").rpartition("."))
    if not name or name.startswith("!") or kind not in KINDS:
        raise Invalid(
            "“{text}” is not a selector. Write a name, a dot and one of {kinds}, like elf.rce.",
            text=shorten(text),
            kinds=KINDS,
        )
    if name in WILDCARDS and kind not in PLACE_KINDS:
        raise Invalid("? and * go only with cre, sto and cnt, not in “{text}”.", text=shorten(text))
    span = None
    if kind in {"lvl", "tir"}:
        # A leading sign opens the range, as a trailing one does: -3 is "3 or less".
        span = values.span(name[1:] + name[0] if name[0] in "+-" else name)
    return Term(name, kind, text.startswith("!"), span)
