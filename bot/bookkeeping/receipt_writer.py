"""Writing a receipt: its lines, their movements and the stock that they take."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from bot.loot.haul import Find, stacked
from bot.loot.things import Thing
from bot.phrases import dump_words
from bot.runtime import outbox
from bot.runtime.unit_of_work import NOBODY, UnitOfWork
from bot.storage import holders, ledger, prepared
from bot.storage.ledger import Alteration, Move, Operation
from bot.storage.models import Character, Line, Member, Receipt

Visibility = Literal["everyone", "gms", "nobody"]


@dataclass
class ReceiptWriter:
    """A receipt being written. Nothing but its heading is stored until `post`."""

    uow: UnitOfWork
    receipt: Receipt
    lines: list[Line] = field(default_factory=list)
    moves: list[Operation] = field(default_factory=list)
    actions: list[list[Any]] = field(default_factory=list)

    @classmethod
    async def start(
        cls,
        uow: UnitOfWork,
        kind: str,
        *,
        reason: str = "",
        visibility: Visibility = "everyone",
        night: int | None = None,
        pile: int | None = None,
        **detail: Any,
    ) -> "ReceiptWriter":
        """It joins the game night with the id `night`, or else the one under way here."""
        receipt = Receipt(
            campaign_id=uow.id,
            number=await prepared.next_receipt_number(uow.id),
            kind=kind,
            actor_id=None if uow.request.user is NOBODY else (await uow.me()).id,
            at=uow.now,
            reason=reason,
            visibility=visibility,
            night_id=night or uow.night_id,
            pile=pile,
            catalog=uow.catalog.digest,
            detail=detail,
        )
        return cls(uow, await prepared.insert(receipt))

    def line(
        self,
        member: Member | None = None,
        character: Character | None = None,
        other: Member | None = None,
        **detail: Any,
    ) -> int:
        """Begin the next line, and return its number."""
        self.lines.append(
            Line(
                campaign_id=self.uow.id,
                receipt_id=self.receipt.id,
                line=len(self.lines) + 1,
                member_id=member and member.id,
                character_id=character and character.id,
                other_id=other and other.id,
                detail=detail,
            )
        )
        return len(self.lines)

    def move(self, thing: Thing, giver: str, taker: str, amount: int) -> None:
        """Add a movement to the current line."""
        self.moves.append(Move(thing, giver, taker, amount, max(1, len(self.lines))))

    def alter(self, holder: str, before: Thing, after: Thing, amount: int) -> None:
        """Add to the current line a change in the form of a thing that stays where it is."""
        self.moves.append(Alteration(holder, before, after, amount, max(1, len(self.lines))))

    def mention(self, find: Find) -> None:
        """Keep on the current line a reward that no holder can have: a role, a command or a text."""
        self.actions.append([max(1, len(self.lines)), find.thing.kind, dump_words(find.thing.name), find.amount])

    async def deliver(
        self, finds: Iterable[Find], member: Member, character: Character, giver: str = holders.SOURCE
    ) -> None:
        """Things go to the character. Roles, commands and texts stay on the receipt, and the first two are queued."""
        stacks = stacked(finds)
        for find in stacks:
            if find.thing.handling.holder:
                self.move(find.thing, giver, holder_for(find.thing, character), find.amount)
            else:
                self.move(find.thing, giver, holders.SOURCE, find.amount)
                self.mention(find)
        await outbox.queue_rewards(self.uow, self.receipt.number, member, stacks)

    async def post(self) -> None:
        if self.actions:  # they are on no ledger, so the receipt itself keeps them
            self.receipt.detail["actions"] = self.actions
            await self.receipt.save(update_fields=["detail"])
        async for line in ledger.paced(self.lines):
            await prepared.insert(line)
        await ledger.post(self.uow.id, self.receipt.id, self.moves)
        if self.uow.config.log_channel and self.receipt.visibility == "everyone":
            await outbox.queue(self.uow, "log", receipt=self.receipt.number, channel=self.uow.channel_id)


def holder_for(thing: Thing, character: Character) -> str:
    """Keys belong to a member; items and coins to a character."""
    of_member = thing.handling.holder == "member"
    return holders.member(character.member_id) if of_member else holders.character(character.id)
