"""Turn merged documents into models, and every complaint into a problem with its place."""

import re
from collections import Counter
from collections.abc import Callable, Container, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar, cast, get_args

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from bot.catalog import values
from bot.catalog.document import Map, locate
from bot.catalog.fields import Definition, Known
from bot.catalog.limits import MAX_PACK_EFFORT
from bot.catalog.problems import Invalid, Level, Path, Problem, with_hint
from bot.phrases import Phrase, shorten

D = TypeVar("D", bound=Definition)
T = TypeVar("T")
_MOST_PROBLEMS = 1_000


class Validated(NamedTuple):
    """A valid definition, with the data that it was read from."""

    data: Any
    definition: Definition


class Validator:
    """Collects problems against one merged document.

    `reusable` has the definitions of the layer beneath. One is used again if its data is the very same object.
    """

    def __init__(self, content: Map, problems: list[Problem], on_trial: Container[str]) -> None:
        self.content = content
        self._on_trial = on_trial
        self.problems = problems
        self.known = Known({}, {}, "")
        self.reusable: Mapping[Path, Validated] = {}
        self.valid: dict[Path, Validated] = {}
        self.troubled: set[Path] = set()
        self._efforts: Counter[str] = Counter()
        self._over_budget: set[str] = set()

    def report(self, path: Path, message: Phrase, level: Level = "error") -> None:
        self.troubled.add(path[:2])
        self.problems.append(Problem.at(*locate(self.content, path), message, level))

    def affords(self, path: Path, effort: Callable[[], int]) -> bool:
        """Charge some work to the pack that wrote `path`, if it is on trial. Say so once its budget is spent."""
        pack = locate(self.content, path)[0].origin.pack
        if pack not in self._on_trial:
            return True
        if self._efforts[pack] <= MAX_PACK_EFFORT:
            self._efforts[pack] += effort()
            return True
        if pack not in self._over_budget:
            self._over_budget.add(pack)
            message = Phrase("The odds of this pack's dice take too long to work out. Use fewer or smaller dice.")
            self.report(path, message)
        return False

    def warn(self, path: Path, message: Phrase) -> None:
        self.report(path, message, "warning")

    def raw(self, *path: str) -> Any:
        node: Any = self.content
        for step in path:
            node = node.get(step) if isinstance(node, Map) else None
        return node

    def definitions(self, *path: str) -> Iterator[tuple[str, Any]]:
        """A section's definitions as written, their keys checked."""
        section = self.raw(*path)
        if not isinstance(section, Map):
            if section:
                self.report(path, Phrase("This must be a set of definitions, each under its key."))
            return
        for key, data in section.items():
            try:
                values.key(section.spellings.get(key, key))
            except Invalid as invalid:
                self.report((*path, key), invalid.phrase)
            yield key, data

    def section(self, model: type[D], *path: str) -> dict[str, D]:
        """The definitions that are valid. One with no name is named by its key."""
        valid = {}
        for key, data in self.definitions(*path):
            fields = {} if data is None else data
            if isinstance(fields, dict) and fields.get("name") is None:
                fields = {**fields, "name": key[:64] or "?"}
            if (definition := self.model(model, fields, (*path, key), written=data)) is not None:
                valid[key] = definition
        return valid

    def model(self, model: type[D], data: Any, path: Path, *, written: Any = None) -> D | None:
        """Validate `data`, which is what was `written` with anything that it implies filled in."""
        if (
            len(self.problems) > _MOST_PROBLEMS
            and sum(each.level == "error" for each in self.problems) > _MOST_PROBLEMS
        ):
            return None
        source = data if written is None else written
        found = self.reusable.get(path)
        if found is None or found.data is not source:
            try:
                found = Validated(source, model.model_validate(data, context=self.known))
            except ValidationError as error:
                self._report_all(error, model, path)
                return None
        self.valid[path] = found
        return cast("D", found.definition)

    def value(self, adapter: TypeAdapter[T], data: Any, path: Path) -> T | None:
        try:
            return adapter.validate_python(data, context=self.known)
        except ValidationError as error:
            self._report_all(error, Definition, path)
            return None

    def _report_all(self, error: ValidationError, model: type[Definition], path: Path) -> None:
        details = error.errors(include_url=False)
        parents = {each["loc"][:depth] for each in details for depth in range(len(each["loc"]))}
        for each in details[:_MOST_PROBLEMS]:
            if each["type"] != "too_short" or each["loc"] not in parents:  # not short: its elements were invalid
                self.report((*path, *each["loc"]), _explain(each, model))


def validated(model: type[D], data: Any, known: Known) -> D:
    """Validate one definition that is in no pack. Raises `Invalid` with the first thing that is wrong."""
    try:
        return model.model_validate(data, context=known)
    except ValidationError as error:
        raise Invalid.because(_explain(error.errors(include_url=False)[0], model)) from None


def unknown_field(name: str, value: object, fields: list[str]) -> Phrase:
    if value is None and re.match(r"[0-9]{3}\b", name):
        return Phrase('A comma cuts a number in two inside {{…}}. Put the whole value in quotes, like "1,000 gp".')
    if value is None and name not in fields:
        complaint = Phrase(
            "“{name}” is not a field here. If it is part of a text with a comma, quote that text.", name=shorten(name)
        )
    else:
        complaint = Phrase("“{name}” is not a field here.", name=shorten(name))
    return with_hint(complaint, name, fields)


def _explain(error: ErrorDetails, model: type[Definition]) -> Phrase:
    context = error.get("ctx", {})
    last = error["loc"][-1] if error["loc"] else ""
    if isinstance(context.get("error"), Invalid):
        invalid: Invalid = context["error"]
        return invalid.phrase
    match error["type"]:
        case "extra_forbidden":
            return unknown_field(str(last), error["input"], _model_at(model, error["loc"][:-1]).field_names())
        case "missing" | "too_short" if last == "rewards":
            return Phrase("There are no rewards. Give at least one.")
        case "missing":
            return Phrase("“{name}” is missing.", name=last)
        case "too_short":
            return Phrase("This list cannot be empty.")
        case "too_long":
            return Phrase("This list can have at most {limit} values.", limit=context.get("max_length"))
        case "tuple_type":
            return Phrase("This must be a list.")
    return Phrase("This must be a set of fields, like {{name: value}}.")


def _model_at(model: type[Definition], path: Path) -> type[Definition]:
    for step in path:
        if field := model.model_fields.get(str(step)):
            model = _model_in(field.annotation) or model
    return model


def _model_in(annotation: Any) -> type[Definition] | None:
    if isinstance(annotation, type) and not get_args(annotation) and issubclass(annotation, Definition):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
