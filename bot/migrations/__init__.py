"""Makes the top-level `migrations/` folder importable, from a checkout and from a wheel."""

from bot.settings import bundled

__path__ = [str(bundled("migrations"))]
