"""What the caller may do, for /help."""

from bot.services.rules import Guard
from bot.services.scene import Scene, reads


@reads(Guard.ANYONE)
async def allowed(scene: Scene) -> frozenset[Guard]:
    return frozenset(filter(scene.may, Guard))
