"""Changing a campaign's packs. A change is built and checked off the event loop, and stored only if it holds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.catalog.build import Report
from bot.catalog.packs import Pack
from bot.errors import Refusal
from bot.services import heavy, proposals
from bot.services.library import Recipe, assemble
from bot.services.rules import Guard
from bot.services.scene import Call, Scene, reads, stored_archives, writes
from bot.storage.models import StoredPack

MAX_PACKS = 100  # for each server
MAX_VERSIONS = 10
MAX_STORED_BYTES = 50 * 2**20  # of the versions in use, for each campaign


@dataclass(frozen=True)
class Shelf:
    """A campaign's packs at one moment."""

    recipe: Recipe
    hosted: Sequence[Pack]
    archives: Mapping[str, bytes]
    switches: Mapping[str, bool]

    async def trying(self, archives: Mapping[str, bytes | None], switches: Mapping[str, bool]) -> Report:
        """The catalog that these changes would give. None removes a pack."""
        merged = {key: archive for key, archive in {**self.archives, **archives}.items() if archive is not None}
        if sum(map(len, merged.values())) > MAX_STORED_BYTES:
            raise Refusal(
                "pack_limit",
                "A campaign's packs can take {limit} MiB in all. Remove one first.",
                limit=MAX_STORED_BYTES >> 20,
            )
        return await heavy.on_a_thread(assemble, self.hosted, merged, {**self.switches, **switches})


@dataclass(frozen=True)
class Installed:
    key: str
    version: int


async def shelf_of(scene: Scene) -> Shelf:
    recipe = Recipe.of(scene.rules)
    return Shelf(recipe, scene.call.core.library.hosted, await stored_archives(scene.id, recipe), scene.rules.switches)


shelf = reads(Guard.CATALOG)(shelf_of)


@writes(Guard.CATALOG)
async def propose(scene: Scene, key: str, archive: bytes) -> int:
    _check_room(scene, key)
    return await proposals.make(scene, "pack", archive, key=key)


def _check_room(scene: Scene, key: str) -> None:
    if (
        key not in scene.rules.packs
        and sum(len(each.settings.get("packs", ())) for each in scene.campaigns) >= MAX_PACKS
    ):
        raise Refusal("pack_limit", "A server can have {limit} packs of its own. Remove one first.", limit=MAX_PACKS)


async def confirm(call: Call, proposal: int) -> Installed:
    """The packs may have changed since the proposal, so it is checked again."""
    before, key, archive = await _proposed(call, proposal)
    report = await before.trying({key: archive}, {key: True})
    report.catalog  # noqa: B018 - raises if there are errors
    return await _install(call, proposal, before, report)


@reads(Guard.CATALOG)
async def _proposed(scene: Scene, number: int) -> tuple[Shelf, str, bytes]:
    proposal = await proposals.find(scene, number, "pack")
    return await shelf_of(scene), proposal.data["key"], proposal.archive or b""


@writes(Guard.CATALOG)
async def _install(scene: Scene, number: int, before: Shelf, report: Report) -> Installed:
    proposal = await proposals.use(scene, number, "pack")
    key, versions = proposal.data["key"], StoredPack.filter(campaign_id=scene.id, key=proposal.data["key"])
    _check_room(scene, key)
    version = 1 + max((row[0] for row in await versions.values_list("version")), default=0)
    stored = await StoredPack.create(
        campaign_id=scene.id,
        key=key,
        version=version,
        archive=proposal.archive,
        member_id=proposal.member_id,
        at=scene.now,
    )
    await versions.filter(version__lte=version - MAX_VERSIONS).delete()
    await adopt(scene, before, report, {**scene.rules.packs, key: stored.id}, {**scene.rules.switches, key: True})
    removed = StoredPack.filter(campaign_id=scene.id).exclude(key__in=list(scene.rules.packs))
    if oldest_kept := await removed.order_by("-id").offset(MAX_VERSIONS - 1).limit(1).values_list("id"):
        await removed.filter(id__lt=oldest_kept[0][0]).delete()
    return Installed(key, version)


async def adopt(
    scene: Scene, before: Shelf, report: Report, packs: Mapping[str, int], switches: Mapping[str, bool]
) -> None:
    """Make a checked change, unless someone else's came first."""
    if Recipe.of(scene.rules) != before.recipe:
        raise Refusal(
            "packs_changed", "Someone else changed the packs at the same moment, so nothing changed. Try again."
        )
    catalog, library = report.catalog, scene.call.core.library
    await scene.change_rules(packs=packs, switches=switches)
    scene.after_commit.append(lambda: library.keep(Recipe.of(scene.rules), catalog, before.hosted))
