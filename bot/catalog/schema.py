"""A JSON Schema of a pack, for editors."""

from typing import Any

from pydantic import Field
from pydantic.json_schema import GenerateJsonSchema

from bot.catalog import fields as f
from bot.catalog.crates import Crate, Currency, Menu, Rarity
from bot.catalog.entries import Item
from bot.catalog.fields import Definition
from bot.catalog.packs import WRAPPER
from bot.catalog.tables import Box, Table
from bot.catalog.world import Places, Recipe, Rule


class Header(Definition):
    name: f.Title | None = None
    order: f.Whole = 0
    """Within a layer, packs apply by this, then by name."""
    enabled: f.Flag = True
    """If false, a campaign has to enable it."""
    description: f.Prose | None = None
    author: f.Prose | None = None
    version: f.Prose | None = None
    license: f.Prose | None = None


class PackFile(Definition):
    """A Lootwright pack. No field is required, since a pack may set only what it changes in an earlier one."""

    pack: Header | None = None
    currencies: dict[str, Currency] | None = None
    difficulties: f.Several[f.Label] | None = Field(default=None, description="From the easiest to the hardest.")
    rarities: dict[str, Rarity] | None = None
    items: dict[str, Item] | None = None
    groups: dict[str, f.Several[f.Command]] | None = None
    tables: dict[str, Table] | None = None
    boxes: dict[str, Box] | None = None
    crates: dict[str, Crate] | None = None
    menu: Menu | None = None
    world: Places | None = None
    dispatch: tuple[Rule, ...] | None = None
    recipes: dict[str, Recipe] | None = None


class _ForEditors(GenerateJsonSchema):
    def default_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def function_before_schema(self, schema: Any) -> dict[str, Any]:
        inner = self.generate_inner(schema["schema"])
        if schema["function"]["function"].__name__ == "_bare_item":
            return {"anyOf": [inner, {"type": ["string", "integer"]}]}
        return (
            {"anyOf": [inner, inner["items"]]} if inner.get("type") == "array" else inner
        )  # a list of one needs no brackets


def json_schema() -> dict[str, Any]:
    schema = PackFile.model_json_schema(schema_generator=_ForEditors)
    for name, definition in schema["$defs"].items():
        definition.pop("required", None)
        if name != "Header":
            definition["properties"] |= {
                "replace": {"type": "boolean", "description": "Discard what earlier packs had here."},
                "remove": {"type": "boolean", "description": "Delete what earlier packs had here."},
            }
    schema["properties"] |= {"$schema": {"type": "string"}, WRAPPER: {"$ref": "#"}}
    return {
        "$schema": _ForEditors.schema_dialect,
        **schema,
        "title": "Lootwright pack",
        "patternProperties": {"^(x-|[_.])": {}},
    }
