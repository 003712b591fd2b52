"""What the caller may do, for /help."""

from bot.services.rules import Guard
from bot.services.scene import Scene, reads


@reads(Guard.ANYONE)
async def allowed(scene: Scene) -> frozenset[Guard]:
    call = scene.call
    return frozenset(guard for guard in Guard if scene.rules.allows(guard, call.user.roles, admin=call.admin))
