from bot.importers.findings import Findings, Source


def recognises(source: Source) -> bool:
    return False


def read(source: Source, found: Findings) -> None:
    raise NotImplementedError
