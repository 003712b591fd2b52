"""The members that an option such as `to` names, by mention, by role or by name."""

import re
from collections.abc import Container, Sequence

import discord

from bot.errors import Refusal
from bot.phrases import shorten
from bot.runtime.people import Person
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import require
from bot.ui.reply import Reply, person, player
from bot.ui.uninvited import is_uninvited, must_invite

_MENTION = re.compile(r"<@([!&]?)([0-9]{1,20})>|(?<![\w<])([0-9]{15,20})\b")
_FILLER = frozenset({"", "and", "et", "&", "+"})
_MOST_NAMES = 100
_PAGE = 1_000
_Named = discord.Role | discord.Member


async def guarded_recipients(reply: Reply, guard: Guard, text: str | None) -> list[Person]:
    """Check the caller first, so that someone who will be refused cannot have a whole server listed."""
    if text is not None:
        await require(reply.request, guard)
    return await recipients(reply.guild, text)


async def recipients(guild: discord.Guild, text: str | None) -> list[Person]:
    """Return each member once, in the order named. Anything that names nobody is refused, never skipped."""
    return [] if text is None else (await recipients_or(guild, text, ()))[0]


async def recipients_or(guild: discord.Guild, text: str, others: Container[str]) -> tuple[list[Person], list[str]]:
    """As `recipients`, and return apart the names that are no member's or role's but are among `others`."""
    mentions = list(dict.fromkeys(_MENTION.findall(text)))
    names = [name for part in re.split(r"[@,;]", _MENTION.sub(",", text)) if (name := _trimmed(part))]
    if len(mentions) + len(names) > _MOST_NAMES:
        raise Refusal("too_many_people", "Name at most {limit} members or roles at once.", limit=_MOST_NAMES)
    named = [await _by_id(guild, int(mentioned or bare), is_role=mark == "&") for mark, mentioned, bare in mentions]
    found = [each for name in names for each in await _by_name(guild, name, others)]
    named += [each for each in found if not isinstance(each, str)]
    rest = [each for each in found if isinstance(each, str)]
    roles = [each for each in named if isinstance(each, discord.Role)]
    people = [player(each) for each in named if isinstance(each, discord.Member)]
    people += map(person, await _members_of(guild, roles)) if roles else []
    if not (people or rest):
        raise Refusal("nobody", "That names nobody. Mention one or more members or roles, like @name.")
    return list({each.id: each for each in people}.values()), rest


def _trimmed(name: str) -> str:
    words = name.split()
    while words and words[-1].lower() in _FILLER:
        words.pop()
    return " ".join(words)


async def _by_id(guild: discord.Guild, number: int, *, is_role: bool) -> _Named:
    if role := guild.get_role(number):
        return role
    if is_uninvited(guild):
        if member := guild.get_member(number):
            return member
        raise must_invite(guild)
    try:
        if not is_role and number < 2**63:
            return await guild.fetch_member(number)  # A cached member's roles go stale without the intent.
    except discord.NotFound:
        pass
    raise Refusal("nobody", "Someone you named ({id}) is not in this server. Nothing changed.", id=str(number))


async def _by_name(guild: discord.Guild, name: str, others: Container[str]) -> Sequence[_Named | str]:
    wanted = name.casefold()
    if is_uninvited(guild) and wanted in others:
        return [name]
    if is_uninvited(guild):
        raise must_invite(guild)
    found: list[_Named] = [role for role in guild.roles if role.name.casefold().lstrip("@") == wanted]
    if not found:
        candidates = await guild.query_members(name[:100], limit=100, cache=False)
        found = [each for each in candidates if each.name.casefold() == wanted]
        found = found or [each for each in candidates if each.display_name.casefold() == wanted]
    if not found and wanted in others:
        return [name]
    if not found and 1 < len(words := name.split()) <= 10:
        joined = re.split(r"(?i) (?:and|et|&|\+) ", name)
        pieces = joined if len(joined) > 1 else [word for word in words if word.lower() not in _FILLER]
        return [each for piece in pieces for each in await _by_name(guild, piece, others)]
    if len(found) != 1:
        raise Refusal(
            "nobody", "“{name}” is not one member or role here. Pick them from the @ list.", name=shorten(name)
        )
    return found


async def _members_of(guild: discord.Guild, roles: list[discord.Role]) -> list[discord.Member]:
    """Ask Discord who has these roles. The application needs the Server Members intent, but the bot keeps no cache."""
    if is_uninvited(guild):
        raise must_invite(guild)
    state = guild._state
    after = None
    found: dict[int, list[discord.Member]] = {role.id: [] for role in roles}
    while True:
        try:
            page = await state.http.get_members(guild.id, _PAGE, after)
        except discord.Forbidden:
            raise Refusal(
                "members_intent",
                "Nothing changed: to see who has a role I need the Server Members intent, which whoever hosts me "
                "can turn on in Discord's developer portal. Until then, mention each member.",
            ) from None
        for data in page:
            if not data["user"].get("bot"):
                for role in found.keys() & {guild.id, *map(int, data["roles"])}:
                    found[role].append(discord.Member(data=data, guild=guild, state=state))
        if len(page) < _PAGE:
            break
        after = page[-1]["user"]["id"]
    if empty := [role.name for role in roles if not found[role.id]]:
        raise Refusal("nobody", "Nobody has the role {roles}, so nothing changed.", roles=empty)
    return [member for members in found.values() for member in members]
