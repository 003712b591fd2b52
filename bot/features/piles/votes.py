"""Need or greed on a line of a pile."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.dice import SeededSource
from bot.errors import Refusal
from bot.features.piles import claims, pile_state
from bot.features.piles.claims import Taker
from bot.features.piles.pile_state import Stack, Table
from bot.loot.contest import Answer, decide
from bot.loot.things import Thing
from bot.runtime import outbox, people
from bot.runtime.people import Who
from bot.runtime.permissions import Guard
from bot.runtime.subjects import stale_control
from bot.runtime.unit_of_work import Call, Core, Scene, reads, writes
from bot.storage.models import Pile, Vote


@dataclass(frozen=True)
class ShownVote:
    """It is open while it has an `ends_at`. `gone` means that the line left the pile some other way.

    `returned` means that what was won has since gone back, by an undo or by being put back.
    """

    id: int
    thing: Thing
    amount: int
    answers: Sequence[tuple[Who, str]]
    waiting: Sequence[Who]
    ends_at: datetime | None
    rounds: Sequence[Sequence[tuple[Who, int]]]
    winner: Who | None
    gone: bool
    returned: bool


@dataclass(frozen=True)
class WhichLine:
    pile: int
    lines: Sequence[tuple[int, Thing, int]]


async def shown(scene: Scene, vote: Vote) -> ShownVote:
    answers, result = dict(vote.answers), vote.result or {}
    members = await people.members_by_id(scene.id, [*vote.voters, *answers])
    characters = await people.characters_by_id(scene.id, [result.get("character")])
    return ShownVote(
        vote.handle,
        Thing.load(vote.subject["thing"]).for_players(),
        vote.subject["amount"],
        [(people.who(members[each]), answer) for each, answer in answers.items()],
        [people.who(members[each]) for each in vote.voters if each not in answers],
        None if vote.result else vote.ends_at,
        [[(people.who(members[each]), roll) for each, roll in rolls] for rolls in result.get("rounds", ())],
        people.who(members[result["winner"]], characters[result["character"]]) if result.get("winner") else None,
        bool(result.get("gone")),
        bool(result.get("returned")),
    )


async def open_vote(scene: Scene, table: Table, stack: Stack) -> Vote:
    party = await people.members_by_id(scene.id, table.pile.party)
    voters = [
        each
        for each in table.pile.party
        if not stack.gates or not (await Taker.at(scene, table, party[each])).barred(stack)
    ]
    if party and not voters:
        raise Refusal("nobody", "Nobody in the party can take that. A game master can hand it over with /pile assign.")
    ends_at = scene.now + timedelta(seconds=scene.rules.vote_seconds)
    scene.set_deadline(ends_at)
    return await Vote.create(
        campaign_id=scene.id,
        guild_id=scene.call.guild_id,
        pile_id=table.pile.id,
        line=stack.line,
        subject={"thing": stack.thing.dump(), "amount": stack.left, "channels": scene.call.channels},
        voters=voters,
        ends_at=ends_at,
    )


@writes(Guard.ANYONE)
async def start(scene: Scene, number: int, lines: Sequence[int]) -> ShownVote | WhichLine:
    """On one of `lines`. A vote that is already running is shown again."""
    table = await claims.open_table(scene, number)
    await claims.require_party(scene, table, or_gm=True)
    stacks = [each for each in table.stacks if each.left and each.thing.kind != "coins" and each.line in lines]
    if not stacks:
        raise Refusal("already_taken", "There is nothing left on this page to roll for.")
    if len(stacks) > 1:
        return WhichLine(table.pile.handle, [(each.line, each.thing.for_players(), each.left) for each in stacks])
    if running := await Vote.filter(pile_id=table.pile.id, line=stacks[0].line, ends_at__isnull=False).first():
        return await shown(scene, running)
    vote = await open_vote(scene, table, stacks[0])
    await pile_state.redraw(scene, table.pile, pressed_too=True)
    return await shown(scene, vote)


async def _find(scene: Scene, vote_id: int) -> Vote:
    if (vote := await Vote.filter(campaign_id=scene.id, id=vote_id).first()) is None:
        raise stale_control()
    return vote


@reads(Guard.ANYONE)
async def show(scene: Scene, vote_id: int) -> ShownVote:
    return await shown(scene, await _find(scene, vote_id))


@writes(Guard.ANYONE)
async def answer(scene: Scene, vote_id: int, choice: Answer) -> ShownVote:
    vote = await _find(scene, vote_id)
    if vote.ends_at is None:
        raise Refusal("vote_over", "This need or greed is over.")
    table = await pile_state.table_of(scene, await Pile.get(id=vote.pile_id))
    if vote.ends_at > scene.now:
        taker = await Taker.at(scene, table, await claims.require_party(scene, table), scene.call.user)
        if choice != "pass" and (barred := taker.barred(table.stack(vote.line))):
            raise Refusal("not_for_you", "{why} Press Pass.", why=barred)
        answers = dict(vote.answers) | {taker.member.id: choice}
        vote.answers = [list(pair) for pair in answers.items()]
        await vote.save(update_fields=["answers"])
        if not vote.voters or set(vote.voters) - answers.keys():
            await outbox.queue_edits(scene, "vote", vote.messages, vote=vote.id)
            return await shown(scene, vote)
    await _decide(scene, vote, table)
    return await shown(scene, vote)


@writes(Guard.LOOT)
async def close(scene: Scene, vote_id: int) -> ShownVote:
    vote = await _find(scene, vote_id)
    if vote.ends_at is not None:
        await _decide(scene, vote, await pile_state.table_of(scene, await Pile.get(id=vote.pile_id)))
    return await shown(scene, vote)


async def _decide(scene: Scene, vote: Vote, table: Table) -> None:
    stack, seed = table.stack(vote.line), scene.call.core.seeds()
    takers = {
        each: await Taker.at(scene, table, member)
        for each, member in (await people.members_by_id(scene.id, dict(vote.answers))).items()
    }
    # A limit may have been used up since its member answered.
    winner, rounds = decide(
        {each: choice for each, choice in vote.answers if not takers[each].barred(stack)}, SeededSource(seed)
    )
    character = takers[winner].character.id if winner else None
    had = stack.claims.get((winner, character), 0)
    await pile_state.end_vote(
        scene, vote, {"winner": winner, "character": character, "rounds": rounds, "seed": str(seed), "had": had}
    )
    if winner is None:
        await pile_state.redraw(scene, table.pile)
        return
    entry = await claims.start_entry(scene, table, "vote")
    await claims.hand_over(entry, takers[winner].member, takers[winner].character, [(stack, stack.left)])
    await claims.post(entry, table)


async def close_overdue(core: Core) -> datetime | None:
    """Decide this process's votes whose time is up. Returns the next deadline."""
    rows = await core.database.read(
        lambda: Vote.filter(ends_at__isnull=False).values_list("id", "guild_id", "campaign_id", "ends_at", "subject")
    )
    later: list[datetime] = []
    for vote, guild, campaign, ends_at, subject in (row for row in rows if core.serves(row[1])):
        if ends_at <= core.clock():
            where_it_began = tuple(subject.get("channels", ()))  # which decides its game night
            await close(replace(Call.by_the_bot(core, guild, campaign), channels=where_it_began), vote)
        else:
            later.append(ends_at)
    return min(later, default=None)
