"""Throwaway databases on the PostgreSQL server that LOOT_TEST_POSTGRES names."""

import asyncio
import contextlib
import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import unquote, urlsplit

import asyncpg

ADMIN_URL = os.environ.get("LOOT_TEST_POSTGRES")
PGBOUNCER = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


def url_of(name):
    return urlsplit(ADMIN_URL)._replace(path=f"/{name}").geturl()


def finish(coroutine):
    """Run it in a thread, since the test's own loop may be running."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


@contextlib.asynccontextmanager
async def connect(url):
    connection = await asyncpg.connect(url)
    try:
        yield connection
    finally:
        await connection.close()


async def _administer(statement):
    async with connect(ADMIN_URL) as connection:
        await connection.execute(statement)


@contextlib.contextmanager
def new_database(template="template0"):
    name = f"loot_test_{uuid.uuid4().hex}"
    finish(_administer(f"CREATE DATABASE {name} TEMPLATE {template}"))
    try:
        yield name
    finally:
        finish(_administer(f"DROP DATABASE {name} WITH (FORCE)"))


@contextlib.contextmanager
def pgbouncer(url, mode, *, tls=False):
    """Run a PgBouncer on loopback before the database at `url`. Yields its URL and its folder.

    With `tls` it takes only encrypted connections, and its certificate for 127.0.0.1 is `server.crt` in that folder.
    """
    server = urlsplit(url)
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory(prefix="lootwright-pgbouncer-") as name:
        folder = Path(name)
        settings = [
            "[databases]",
            f"* = host={server.hostname} port={server.port or 5432}",
            "[pgbouncer]",
            "listen_addr = 127.0.0.1",
            f"listen_port = {port}",
            "unix_socket_dir =",
            "auth_type = trust",
            "auth_file = users",
            f"pool_mode = {mode}",
            "server_round_robin = 1",  # so that a client which counts on keeping its session fails at once
        ]
        if tls:
            request = "req -x509 -newkey rsa:2048 -nodes -keyout server.key -out server.crt -subj /CN=loopback"
            command = ["openssl", *request.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
            settings += [
                "client_tls_sslmode = require",
                "client_tls_key_file = server.key",
                "client_tls_cert_file = server.crt",
            ]
        (folder / "pgbouncer.ini").write_text("\n".join(settings) + "\n")
        (folder / "users").write_text(f'"{server.username}" "{unquote(server.password or "")}"\n')
        user = "nobody" if os.getuid() == 0 else None  # PgBouncer refuses to run as root
        if user:
            for path in (folder, *folder.iterdir()):
                shutil.chown(path, user)
        command = [PGBOUNCER, "pgbouncer.ini"]
        with (
            subprocess.Popen(command, cwd=folder, user=user, stderr=subprocess.PIPE, text=True) as process,
            ThreadPoolExecutor(1) as thread,
        ):
            try:
                assert any("process up" in line for line in process.stderr), "PgBouncer did not start"
                thread.submit(process.stderr.read)  # a full pipe would stall it
                yield server._replace(netloc=f"{server.username}@127.0.0.1:{port}").geturl(), folder
            finally:
                process.kill()
