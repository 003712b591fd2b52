"""A member's characters, and which of them is active."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.bookkeeping import inventory
from bot.bookkeeping.receipt_writer import ReceiptWriter
from bot.errors import Refusal
from bot.phrases import edited
from bot.runtime import people
from bot.runtime.people import Person, Who
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import UnitOfWork, reads, writes
from bot.storage.models import Character, Member

MAX_CHARACTERS = 25


@dataclass(frozen=True)
class Sheet:
    who: Who
    character_class: str = ""
    level: int | None = None
    active: bool = True
    retired: bool = False


def _sheet(member: Member, row: Character) -> Sheet:
    return Sheet(people.who(member, row), row.character_class, row.level, row.active, row.retired)


async def _all(member: Member) -> list[Character]:
    return await Character.filter(member_id=member.id).order_by("id")


def _free_name(member: Member, typed: str, others: Sequence[Character]) -> str:
    name = " ".join(typed.split())
    if not name or name.startswith("#"):  # Autocomplete names a character by # and its id.
        raise Refusal("bad_name", "A name cannot be blank or start with #. Choose another.")
    if name.casefold() in {(each.name or member.name).casefold() for each in others}:
        raise Refusal("name_taken", "There is already a character called {name}. Choose another name.", name=name)
    return name


def _check_may_set(uow: UnitOfWork, character_class: str | None, level: int | None) -> None:
    if uow.config.gms_set_characters and not uow.is_gm and (character_class, level) != (None, None):
        raise Refusal("forbidden", "In this campaign a game master sets class and level. Leave them out, and ask one.")


async def _activate(uow: UnitOfWork, member: Member, row: Character) -> None:
    """Make a character the active one, with a receipt. Piles read those to learn who was active when they dropped."""
    await Character.filter(member_id=member.id, active=True).update(active=False)
    row.active, row.retired = True, False
    await row.save()
    writer = await ReceiptWriter.start(uow, "switch", title=row.name)
    writer.line(member, row)
    await writer.post()


async def _change(
    uow: UnitOfWork, member: Member, row: Character, name: str, character_class: str | None, level: int | None
) -> bool:
    """Store a character's new name, class and level, with a receipt. Returns whether anything changed."""
    before = (row.name or member.name, row.character_class)
    old_level = row.level
    renamed = row.name != name
    row.name = name
    row.character_class = edited(row.character_class, character_class)
    row.level = old_level if level is None else level
    after = (row.name or member.name, row.character_class)
    changes = [(old, new) for old, new in zip(before, after, strict=True) if old != new]
    steps = [" → ".join(filter(None, [old, new or "—"])) for old, new in changes]
    if not (steps or renamed or row.level != old_level):
        return False
    await row.save()
    levels = [] if row.level == old_level else [old_level, row.level]
    writer = await ReceiptWriter.start(uow, "character", title=row.name, reason=", ".join(steps), levels=levels)
    writer.line(member, row)
    await writer.post()
    return True


@writes(Guard.ANYONE)
async def create(uow: UnitOfWork, name: str, character_class: str | None, level: int | None) -> Sheet:
    """Make a character and make it active.

    Refuses a blank or taken name, one character too many, and a class or level that only game masters may set.
    """
    _check_may_set(uow, character_class, level)
    member = await uow.me()
    others = await _all(member)
    if len(others) >= MAX_CHARACTERS:
        raise Refusal(
            "too_many_characters",
            "A member can have {limit} characters, retired ones included. Rename one with /character set.",
            limit=MAX_CHARACTERS,
        )
    row = Character(campaign_id=uow.id, member_id=member.id, name=_free_name(member, name, others))
    await _activate(uow, member, row)
    await _change(uow, member, row, row.name, character_class, level)
    return _sheet(member, row)


@writes(Guard.ANYONE)
async def switch(uow: UnitOfWork, character: str) -> Sheet:
    """Make a character active, which brings a retired one back. Refuses one that is not the caller's."""
    owner = await inventory.owner(uow, character)
    if not owner.character.active:
        await _activate(uow, owner.member, owner.character)
    return _sheet(owner.member, owner.character)


@writes(Guard.ANYONE)
async def edit(
    uow: UnitOfWork, person: Person, which: str | None, name: str | None, character_class: str | None, level: int | None
) -> Sheet:
    """Change a character's name, class or level.

    Refuses a player who names another member or sets what only game masters may, and a change that changes nothing.
    """
    if person.id != uow.request.user.id:
        uow.require(Guard.GM)
    _check_may_set(uow, character_class, level)
    owner = await inventory.owner(uow, which, person)
    member = owner.member
    row = owner.character
    others = [each for each in await _all(member) if each.id != row.id]
    name = row.name if name is None else _free_name(member, name, others)
    if not await _change(uow, member, row, name, character_class, level):
        raise Refusal("no_change", "That changes nothing. Give a new name, class or level.")
    return _sheet(member, row)


@writes(Guard.ANYONE)
async def retire(uow: UnitOfWork, character: str) -> tuple[Sheet, Sheet]:
    """Retire a character. Returns it, and the one that is active now.

    Refuses one that is already retired, and the last one that loot could go to.
    """
    owner = await inventory.owner(uow, character)
    member = owner.member
    row = owner.character
    if row.retired:
        raise Refusal("no_change", "That character is already retired. /character switch brings them back.")
    if row.active:
        await _activate(uow, member, _successor(member, row, await _all(member)))
    row.active, row.retired = False, True
    await row.save()
    return _sheet(member, row), _sheet(member, await people.active_character(member))


def _successor(member: Member, leaving: Character, every: Sequence[Character]) -> Character:
    """Choose who becomes active: the newest still in play, or else the one that goes by the member's own name."""
    if playing := [each for each in every if not each.retired and each.id != leaving.id]:
        return playing[-1]
    namesake = next((each for each in every if each.name.casefold() in {"", member.name.casefold()}), None)
    if (namesake and namesake.id == leaving.id) or (not namesake and len(every) >= MAX_CHARACTERS):
        raise Refusal("last_character", "Loot needs a bag to go to. Use /character new or /character switch first.")
    return namesake or Character(campaign_id=member.campaign_id, member_id=member.id)


@reads(Guard.ANYONE)
async def roster(uow: UnitOfWork, person: Person) -> list[Sheet]:
    """List a member's characters, with the retired ones last."""
    member = await people.find_member(uow.id, person.id)
    sheets = [_sheet(member, row) for row in await _all(member)] if member else []
    return sorted(sheets, key=lambda each: each.retired) or [Sheet(Who(person.id, person.name))]
