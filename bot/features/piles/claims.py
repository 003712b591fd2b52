"""Who may take from a pile, and the receipt for what they take."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.bookkeeping.receipt_writer import Entry
from bot.errors import Refusal
from bot.features.piles import pile_state
from bot.features.piles.pile_state import Stack, Table, Win
from bot.loot.facts import Facts
from bot.loot.haul import Find
from bot.loot.stock import Stock
from bot.phrases import Phrase
from bot.runtime import rolling
from bot.runtime.people import Person
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import Scene
from bot.storage import holders, holds
from bot.storage.models import Character, Member, Receipt


@dataclass
class Taker:
    """A member at a pile. `facts` is None for one who is absent, whose roles are not known."""

    member: Member
    character: Character
    facts: Facts | None
    stock: Stock
    wins: set[Win]

    @classmethod
    async def at(cls, scene: Scene, table: Table, member: Member, person: Person | None = None) -> "Taker":
        character = await pile_state.character_at(table.pile, member)
        limited = any(gate.mark for stack in table.stacks for gate in stack.gates)
        stock = await holds.stock(scene.id, member.id) if limited else Stock()
        facts = await rolling.facts_for(scene, person, character) if person else None
        return cls(member, character, facts, stock, table.wins(member.id))

    def barred(self, stack: Stack) -> Phrase | None:
        """Why this line is not for them, if it is not."""
        own = Facts(character_class=rolling.class_of(self.character))
        for gate in stack.gates:
            if gate.mark and (gate.mark, gate.win) not in self.wins and self.stock.used(gate.mark) >= gate.most:
                return Phrase("You have already had as many of that as one player may.")
            if not own.is_recipient((), gate.classes):
                return Phrase("That is only for these classes: {names}.", names=gate.classes)
            if self.facts and not self.facts.is_recipient(gate.roles, ()):
                return Phrase("That is only for these roles: {names}.", names=gate.roles)
        return None

    def count(self, stack: Stack) -> None:
        """Count a line against their limits, before the next is looked at."""
        for gate in stack.gates:
            if gate.mark and (gate.mark, gate.win) not in self.wins:
                self.wins.add((gate.mark, gate.win))
                self.stock.take(gate.mark)


async def open_table(scene: Scene, number: int) -> Table:
    pile = await pile_state.find_pile(scene, number)
    if pile.state == "closed":
        raise Refusal("pile_closed", "A game master closed this pile.")
    return await pile_state.table_of(scene, pile)


async def require_party(scene: Scene, table: Table, *, or_gm: bool = False) -> Member:
    member = await scene.me()
    if table.pile.party and member.id not in table.pile.party and not (or_gm and scene.may(Guard.LOOT)):
        raise Refusal(
            "not_in_party", "This pile is for its party only. A game master can hand a line over with /pile assign."
        )
    return member


def check_free(stack: Stack, amount: int | None = None) -> int:
    """How many to take: `amount`, or all that is left."""
    name = stack.thing.for_players().name
    if not stack.left:
        raise Refusal("already_taken", "Too late: {name} has already been taken.", name=name)
    if amount is not None and not 1 <= amount <= stack.left:
        raise Refusal(
            "not_enough", "Choose from 1 to {left}: that is all the {name} there is.", left=stack.left, name=name
        )
    return amount or stack.left


def check_not_voting(stack: Stack) -> None:
    if stack.voting:
        raise Refusal(
            "in_vote", "{name} is up for need or greed. Answer that instead.", name=stack.thing.for_players().name
        )


async def start_entry(scene: Scene, table: Table, kind: str) -> Entry:
    """It belongs to the pile's game night, unless that is over and another is under way here."""
    night = (await Receipt.get(id=table.pile.receipt_id)).night_id
    if night not in scene.rules.nights.values():
        night = scene.night_id or night
    return await Entry.start(scene, kind, night=night, pile=table.pile.number, title=table.pile.title["words"])


async def hand_over(entry: Entry, member: Member, character: Character, parts: Iterable[tuple[Stack, int]]) -> None:
    entry.line(member, character)
    for stack, amount in parts:
        await entry.deliver([Find(stack.thing, amount)], member, character, stack.holder)


async def post(entry: Entry, table: Table) -> None:
    await entry.post()
    await pile_state.touched(entry.scene, [holders.pile(table.pile.number, 0)])
