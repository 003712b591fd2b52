"""What a pile holds, who has taken what from it, and keeping its messages true."""

from collections.abc import Iterable

from bot.services.scene import Scene


async def touched(scene: Scene, changed: Iterable[str], *, reopen: bool = False) -> None:
    """Call after posting movements to or from these holders. Those that are not lines of piles are ignored."""
