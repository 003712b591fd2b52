"""Errors that are meant for a person to read. Anything else that is raised is a bug."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from bot.phrases import Phrase


class Refusal(Exception):
    """A request that was turned down and changed nothing.

    `code` names the kind of refusal for programs; `phrase` says why, and what to do next.
    """

    def __init__(self, code: str, template: str, /, **params: object) -> None:
        self.code = code
        self.phrase = Phrase(template, **params)
        super().__init__(str(self.phrase))

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle it without its constructor, so that any kind of refusal arrives whole from a worker process."""
        return _blank, (type(self), *self.args), self.__dict__


def _blank(kind: type[Refusal], *args: object) -> Refusal:
    return kind.__new__(kind, *args)


class Repeated(Exception):
    """Discord delivered a request that was already carried out."""


@contextmanager
def after_the_answer(what: str) -> Iterator[None]:
    """Log a refusal of the tidying up that follows a stored change. Showing it would say that nothing had changed."""
    try:
        yield
    except Refusal as refusal:
        logging.getLogger(__name__).warning("Could not %s: %s", what, refusal)
