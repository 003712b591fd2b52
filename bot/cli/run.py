"""`lootwright run` and `lootwright demo`."""

import asyncio
import contextlib
import importlib.util
import logging
import signal
from collections.abc import Coroutine
from typing import Annotated, Any

import typer

from bot.cli import options
from bot.errors import Refusal
from bot.settings import Settings


def run(catalog: options.Catalogs = None, with_shipped: options.WithShipped = False) -> None:
    """Connect to Discord with DISCORD_TOKEN."""
    settings = options.settings_for(catalog, with_shipped=with_shipped)
    token = settings.discord_token.get_secret_value().strip() if settings.discord_token else ""
    if not token:
        raise Refusal(
            "no_token",
            "DISCORD_TOKEN is not set.\nCopy your bot's token from https://discord.com/developers/applications "
            "into a file named .env, as DISCORD_TOKEN=…",
        )
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    _until_stopped(_connect(settings, token))


async def _connect(settings: Settings, token: str) -> None:
    import aiohttp  # these are slow to import, and the other commands do without them
    import discord

    from bot.app import PERMISSIONS, create_bot

    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with create_bot(settings) as bot:
        try:
            await bot.login(token)
        except (discord.LoginFailure, UnicodeError) as error:
            raise Refusal(
                "bad_token",
                "Discord rejected DISCORD_TOKEN.\nPress Reset Token under Bot at "
                "https://discord.com/developers/applications, and put the new one in .env.",
            ) from error
        except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
            raise Refusal(
                "no_discord", "Discord cannot be reached: {why}\nCheck the network and try again.", why=str(error)
            ) from error
        invite = discord.utils.oauth_url(bot.application_id or 0, permissions=PERMISSIONS)
        typer.echo(f"Logged in as {bot.user}. Invite it to a server with this link:\n{invite}")
        await bot.connect()


def demo(
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    port: Annotated[int | None, typer.Option(min=1, max=65_535, help="A free one if not given.")] = None,
    catalog: options.Catalogs = None,
    with_shipped: options.WithShipped = False,
) -> None:
    """Play the real bot in your browser, with no token and no network."""
    if importlib.util.find_spec("simcord") is None:
        raise Refusal("no_demo", 'The demo needs its extra. In the project\'s folder, run: pip install ".[demo]"')
    from bot.demo.table import play

    logging.basicConfig(level=logging.ERROR)
    _until_stopped(
        play(options.settings_for(catalog, with_shipped=with_shipped), port, typer.echo, browser=not no_browser)
    )


def _until_stopped(work: Coroutine[Any, Any, None]) -> None:
    """Run until it ends, or until Ctrl+C or SIGTERM lets it clean up."""

    async def stoppable() -> None:
        task = asyncio.ensure_future(work)
        with contextlib.suppress(NotImplementedError):  # Windows has no such handlers
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        with contextlib.suppress(asyncio.CancelledError):
            await task

    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(stoppable())
