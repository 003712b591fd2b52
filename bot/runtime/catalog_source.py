"""A campaign's packs, described briefly enough to send to a worker, which builds its own catalog from them."""

from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from bot.catalog.archive import unzipped
from bot.catalog.build import Report, read_layer, shipped_packs
from bot.catalog.catalog import Catalog
from bot.catalog.packs import Pack, parse_pack
from bot.runtime.catalog_cache import PackSelection, assemble
from bot.runtime.unit_of_work import Request, UnitOfWork, stored_archives

P = ParamSpec("P")
T = TypeVar("T")
_SPARE_HOST_PACKS = 16  # that a worker keeps beyond those of its present job


class HostPack(NamedTuple):
    """Identifies one version of one of the host's packs."""

    key: str
    folder: Path | None
    digest: str

    @classmethod
    def of(cls, pack: Pack) -> "HostPack":
        return cls(pack.key, pack.folder, pack.digest)


class _HostChanged(Exception):
    """The host's files are no longer those that the bot loaded."""


_host_packs: OrderedDict[HostPack, Pack] = OrderedDict()


@dataclass(frozen=True)
class CatalogSource:
    """What a job is given in place of a catalog. Its methods are slow, and are for workers only.

    `hosted_in_play` and `own_in_play` make up the catalog that the campaign plays with. They differ from what `hosted`
    and `switches` would give if the host's packs have changed and the campaign's no longer fit them.
    `copies` are the host's packs themselves, which are sent only when the files at `paths` no longer match.
    """

    paths: Sequence[Path]
    hosted: Sequence[HostPack]
    archives: Mapping[str, bytes]
    switches: Mapping[str, bool]
    hosted_in_play: Sequence[HostPack]
    own_in_play: Sequence[str]
    copies: Sequence[Pack] = ()

    def catalog(self) -> Catalog:
        """Build the catalog that the campaign plays with."""
        archives = {key: self.archives[key] for key in self.own_in_play}
        all_on = dict.fromkeys([*(each.key for each in self.hosted_in_play), *archives], True)
        return self._assemble(self.hosted_in_play, archives, all_on).partial

    def changed(self, archives: Mapping[str, bytes | None], switches: Mapping[str, bool]) -> Report:
        """Build the catalog that these changes would give. None removes a pack."""
        return self._assemble(self.hosted, self.archives_after(archives), {**self.switches, **switches})

    def archives_after(self, changes: Mapping[str, bytes | None]) -> dict[str, bytes]:
        return {key: archive for key, archive in {**self.archives, **changes}.items() if archive is not None}

    def pack(self, key: str) -> Pack | None:
        """Read one of the campaign's own packs, whether it is on or off."""
        return parse_pack(key, unzipped(self.archives[key])) if key in self.archives else None

    def _assemble(
        self, hosted: Sequence[HostPack], archives: Mapping[str, bytes], switches: Mapping[str, bool]
    ) -> Report:
        """Leave out what is switched off first, so that equal catalogs are found in the cache as equal."""
        beneath = tuple(pack for pack in self._read(hosted) if switches.get(pack.key, pack.enabled))
        above = {key: archive for key, archive in archives.items() if switches.get(key, True)}
        switched_on = frozenset(pack.key for pack in beneath) | (above.keys() & switches.keys())
        return _assembled(beneath, tuple(above.items()), switched_on)

    def _read(self, wanted: Sequence[HostPack]) -> list[Pack]:
        if not _host_packs.keys() >= set(wanted):
            for pack in self.copies or (*shipped_packs(), *read_layer(self.paths)):
                _host_packs.setdefault(HostPack.of(pack), pack)
        if not _host_packs.keys() >= set(wanted):
            raise _HostChanged
        for each in wanted:
            _host_packs.move_to_end(each)
        while len(_host_packs) > len(wanted) + _SPARE_HOST_PACKS:
            _host_packs.popitem(last=False)
        return [_host_packs[each] for each in wanted]


@lru_cache(maxsize=2)  # the catalog before a change and the one after it
def _assembled(
    hosted: tuple[Pack, ...], archives: tuple[tuple[str, bytes], ...], switched_on: frozenset[str]
) -> Report:
    return assemble(hosted, dict(archives), dict.fromkeys(switched_on, True))


@dataclass(frozen=True)
class CatalogJobs:
    """Runs jobs on a campaign's packs as one transaction found them. Run them after that transaction has ended."""

    request: Request
    source: CatalogSource
    host_packs: Sequence[Pack]

    @classmethod
    async def of(cls, uow: UnitOfWork) -> "CatalogJobs":
        catalogs = uow.request.services.catalogs
        hosted = catalogs.hosted
        hosted_in_play = [pack for pack in uow.catalog.packs if pack.folder is not None]
        source = CatalogSource(
            paths=catalogs.paths,
            hosted=[HostPack.of(pack) for pack in hosted],
            archives=await stored_archives(uow.id, PackSelection.of(uow.config)),
            switches=dict(uow.config.switches),
            hosted_in_play=[HostPack.of(pack) for pack in hosted_in_play],
            own_in_play=sorted(pack.key for pack in uow.catalog.packs if pack.folder is None),
        )
        return cls(uow.request, source, [*hosted, *hosted_in_play])

    async def run(self, job: Callable[Concatenate[CatalogSource, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Call `job(source, …)` in a worker, in this server's turn. Refuses what `WorkerPool.run` refuses."""
        workers = self.request.services.workers
        try:
            return await workers.run(self.request.guild_id, job, self.source, *args, **kwargs)
        except _HostChanged:
            with_copies = replace(self.source, copies=self.host_packs)
            return await workers.run(self.request.guild_id, job, with_copies, *args, **kwargs)
