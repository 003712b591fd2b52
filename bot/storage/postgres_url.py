"""Translate the options that hosting services put in a PostgreSQL URL into those that asyncpg understands.

asyncpg sends an option that it does not know to the server, which refuses it unless it is one of its own settings.
"""

import os
import ssl
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

from bot.errors import Refusal

_CONNECT_SECONDS = 10
_YES = {"true", "1", "yes", "on"}
# These tune another client, or label the connection for its host. None of them protects anything.
_IGNORED = {
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "load_balance_hosts",
    "max_connection_lifetime",
    "max_idle_connection_lifetime",
    "pool_mode",
    "pool_timeout",
    "socket_timeout",
    "sslcompression",
    "sslsni",
    "supa",
    "tcp_user_timeout",
    "uselibpqcompat",
    "workaround",
}
# These can demand a protection that asyncpg lacks. Each has the values that demand nothing.
_UNSUPPORTED = {
    "gssencmode": {"disable", "prefer"},
    "require_auth": set(),
    "requirepeer": set(),
    "sslcertmode": {"allow"},
    "sslcrldir": set(),
    "sslidentity": set(),
}


@dataclass(frozen=True)
class PostgresUrl:
    """A parsed URL. `dsn` is for asyncpg, and `pooled` is set if the URL says that it leads to a connection pooler."""

    dsn: str = field(repr=False)
    connect_seconds: int | None
    connection_limit: int | None
    pooled: bool
    schema: str | None
    wants_channel_binding: bool

    @property
    def quoted_schema(self) -> str:
        return '"' + str(self.schema).replace('"', '""') + '"'

    @classmethod
    def of(cls, url: str) -> "PostgresUrl":
        """Read the options. Refuses one that is malformed, or that asks for a protection which cannot be given."""
        start, _, query = url.partition("://")[2].partition("?")
        options = {name: value for name, value in parse_qsl(query) if name not in _IGNORED}
        for name, harmless in _UNSUPPORTED.items():
            if name in options and options.pop(name) not in harmless:
                raise Refusal(
                    "database_url",
                    "Lootwright cannot honour {option} in the database URL. Remove it if you can do without it.",
                    option=name,
                )
        binding = _choice(options, "channel_binding", "prefer", "disable", "require") == "require"
        _settle_tls(options, verify=binding)
        seconds = _number(options, "connect_timeout")
        limit = _number(options, "connection_limit")
        uncached = _number(options, "statement_cache_size") == 0
        pooled = options.pop("pgbouncer", "").lower() in _YES
        schema = options.pop("schema", None)
        return cls(
            dsn=f"postgresql://{start}?{urlencode(options)}",
            connect_seconds=_CONNECT_SECONDS if seconds is None else seconds or None,  # Zero means no limit.
            connection_limit=limit or None,
            pooled=pooled or uncached,
            schema=schema,
            wants_channel_binding=binding,
        )


def _settle_tls(options: dict[str, str], *, verify: bool) -> None:
    """Rewrite other clients' ways of asking for TLS as `sslmode` and `sslrootcert`.

    Channel binding shows that nobody stands between the client and the server. asyncpg lacks it, so the caller asks to
    `verify` the server's certificate and name, which shows the same.
    """
    if "sslaccept" in options and "sslcert" in options and "sslkey" not in options:
        options.setdefault("sslrootcert", options.pop("sslcert"))  # Prisma calls the server's one sslcert.
    strict = _choice(options, "sslaccept", "accept_invalid_certs", "strict") == "strict"
    if asked := options.pop("ssl", "").lower():
        mode = "require" if asked in _YES else {"false": "disable", "0": "disable"}.get(asked, asked)
        options.setdefault("sslmode", mode)
    if options.get("sslmode") == "no-verify":
        options["sslmode"] = "require"
    if verify or strict or options.get("sslrootcert") == "system":
        options["sslmode"] = "verify-full"
    if options.get("sslmode") == "verify-full" and _trusts_the_system(options):
        import certifi  # It comes with the postgres extra.

        options["sslrootcert"] = ssl.get_default_verify_paths().cafile or certifi.where()


def _trusts_the_system(options: dict[str, str]) -> bool:
    """Whether the host has named no authority of their own, in any of the places where asyncpg looks for one."""
    if named := options.get("sslrootcert") or os.environ.get("PGSSLROOTCERT"):
        return named == "system"
    return not Path(os.path.expanduser("~/.postgresql/root.crt")).exists()  # noqa: PTH111 - it works with no home


def _choice(options: dict[str, str], name: str, default: str, *others: str) -> str:
    value = options.pop(name, default)
    if value != default and value not in others:
        raise _invalid(name)
    return value


def _number(options: dict[str, str], name: str) -> int | None:
    value = options.pop(name, None)
    if value is not None and not value.isdecimal():
        raise _invalid(name)
    return None if value is None else int(value)


def _invalid(name: str) -> Refusal:
    return Refusal("database_url", "The value of {option} in the database URL is not valid.", option=name)
