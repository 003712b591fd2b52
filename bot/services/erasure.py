"""Making one member of one campaign anonymous. Nothing changes hands, so the ledger stays balanced."""

from collections.abc import Collection
from dataclasses import replace

from tortoise.expressions import F

from bot.loot.things import Thing
from bot.services import boards, returning
from bot.services.scene import Scene
from bot.storage import holders, ledger
from bot.storage.ledger import batches
from bot.storage.models import (
    Balance,
    Character,
    Copy,
    Effect,
    Line,
    Member,
    Movement,
    Night,
    Opening,
    Pile,
    Proposal,
    Receipt,
    Tally,
    Vote,
)

Milestone = tuple[str, int]  # a crate, and a number of openings
_TYPED = ("label", "note")


async def erase(scene: Scene, member: Member, repeating: Collection[Milestone]) -> None:
    for opening in await Opening.filter(member_id=member.id, state="pending"):
        await boards.refund(scene, opening, "timeout")
    await _blank_items(scene, member)
    await _blank_receipts(member)
    await _leave_parties(scene, member.id)
    await Character.filter(member_id=member.id).update(name="", character_class="")
    await Proposal.filter(member_id=member.id).delete()
    for effect in await Effect.filter(campaign_id=scene.id):
        if effect.data.get("member") == member.id:  # a role or a command, with nobody left to give it to
            await effect.delete()
    for tally in await Tally.filter(member_id=member.id):
        # What is left is carried over if they return, when a repeating milestone starts again with their count.
        tally.fired = [each for each in tally.fired if (tally.crate, each[0]) not in repeating]
        await tally.save(update_fields=["fired"])
    forgotten = scene.rules.forgotten
    await scene.change_rules(forgotten={**forgotten, returning.token(forgotten, scene.call.user.id): member.id})
    await Member.filter(id=member.id).update(user_id=None, name="")


async def _blank_receipts(member: Member) -> None:
    await Receipt.filter(actor_id=member.id).exclude(reason="").update(reason="")
    # These spell out a character's names, even when a game master made the change.
    named = Line.filter(member_id=member.id, receipt__kind__in=("switch", "character"))
    for batch in batches([id_ for (id_,) in await named.values_list("receipt_id")]):
        for receipt in await Receipt.filter(id__in=batch):
            receipt.reason, receipt.detail = "", receipt.detail | {"title": ""}
            await receipt.save(update_fields=["reason", "detail"])


async def _typed_on_items(scene: Scene, member: Member) -> set[tuple[str, str, str]]:
    """Each item's key, field and text that they wrote. A note swaps the old copy for the new one."""
    typed = set()
    for (receipt,) in await Receipt.filter(actor_id=member.id, kind="note").values_list("id"):
        refs = {move.giver == holders.SOURCE: move.thing for move in await Movement.filter(receipt_id=receipt)}
        copies = await ledger.things(scene.id, refs.values())
        old, new = copies[refs[False]], copies[refs[True]]
        typed |= {
            (new.key, name, text) for name in _TYPED if (text := getattr(new, name)) not in {"", getattr(old, name)}
        }
    return typed


async def _blank_items(scene: Scene, member: Member) -> None:
    """By text and not by holder, since an item keeps its name when it is given away, identified or noted again."""
    if not (typed := await _typed_on_items(scene, member)):
        return
    renamed = {}
    for copy in await Copy.filter(campaign_id=scene.id, ref__startswith="item:"):
        thing = Thing.load(copy.data)
        label, note = (
            "" if (thing.key, name, getattr(thing, name)) in typed else getattr(thing, name) for name in _TYPED
        )
        if (label, note) != (thing.label, thing.note):
            blank = replace(thing, label=label, note=note)
            await _rename(scene.id, copy, blank)
            renamed[copy.ref] = blank.ref
    for character in await Character.filter(campaign_id=scene.id):
        if character.worn and renamed.keys() & character.worn.values():
            character.worn = {slot: renamed.get(ref, ref) for slot, ref in character.worn.items()}
            await character.save(update_fields=["worn"])


async def _rename(campaign: int, copy: Copy, blank: Thing) -> None:
    """A ref is a hash of the copy, so the ledger follows it, and stacks that are now alike merge."""
    if not await Copy.exists(campaign_id=campaign, ref=blank.ref):
        await Copy.create(campaign_id=campaign, ref=blank.ref, data=blank.dump())
    await Movement.filter(campaign_id=campaign, thing=copy.ref).update(thing=blank.ref)
    for balance in await Balance.filter(campaign_id=campaign, thing=copy.ref):
        alike = Balance.filter(campaign_id=campaign, holder=balance.holder, thing=blank.ref)
        if await alike.update(amount=F("amount") + balance.amount):
            await balance.delete()
        else:
            await Balance.filter(id=balance.id).update(thing=blank.ref)
    await copy.delete()


async def _leave_parties(scene: Scene, member: int) -> None:
    def without(party: Collection[int]) -> list[int]:
        return [each for each in party if each != member]

    await scene.change_rules(party=without(scene.rules.party))
    for night, party in await Night.filter(campaign_id=scene.id).values_list("id", "party"):
        if member in party:
            await Night.filter(id=night).update(party=without(party))
    # A pile or a vote with no party is anyone's, so one that was theirs alone stays the anonymous member's.
    for pile, party in await Pile.filter(campaign_id=scene.id).values_list("id", "party"):
        if member in party and without(party):
            await Pile.filter(id=pile).update(party=without(party))
    for vote in await Vote.filter(campaign_id=scene.id, ends_at__isnull=False):
        vote.voters = without(vote.voters) or vote.voters
        vote.answers = [each for each in vote.answers if each[0] != member]
        await vote.save(update_fields=["voters", "answers"])
