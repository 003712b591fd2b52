"""/pile, and the controls of a pile."""

from discord import app_commands

from bot.catalog import values
from bot.catalog.limits import MAX_AMOUNT
from bot.catalog.problems import Invalid
from bot.errors import Refusal
from bot.features.piles import drafts, pile_admin, taking
from bot.features.piles.posting import post_pile
from bot.features.piles.taking import WhoShares
from bot.features.piles.views import draft as draft_views
from bot.features.piles.views import pile as views
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import require
from bot.storage.handles import Handle
from bot.ui import receipts
from bot.ui.autocomplete import characters_of, suggesting
from bot.ui.cog import Cog, Interaction, pressed
from bot.ui.options import PileHandle
from bot.ui.recipients import guarded_recipients, recipients
from bot.ui.reply import InteractionTalk

_any_pile = suggesting(lambda call, typed, _: pile_admin.suggest(call, typed, Guard.ANYONE))
_gm_pile = suggesting(lambda call, typed, _: pile_admin.suggest(call, typed, Guard.LOOT))
_lines = suggesting(lambda call, typed, options: pile_admin.suggest_lines(call, options.pile, typed))


def _amount(talk: InteractionTalk) -> int | None:
    typed = talk.answers.get("amount", "").strip()
    try:
        return values.whole(typed, 1, MAX_AMOUNT * 1_000) if typed else None
    except Invalid:
        raise Refusal("bad_count", "How many must be a whole number above zero, or empty for all.") from None


async def _bring_up(talk: InteractionTalk, typed: str | None) -> None:
    found = await pile_admin.named(talk.call, typed)
    if found.draft:
        await talk.whisper(draft_views.draft, await drafts.show(talk.call, found.number))
    else:
        await post_pile(talk, await taking.show(talk.call, found.number))


class PileCog(Cog, group="pile"):
    @app_commands.command(name="list", description="List the open piles")
    async def list_(self, interaction: Interaction) -> None:
        talk = self.talk(interaction, private=True)
        await talk.whisper(views.listing, await pile_admin.listed(talk.call))

    @app_commands.command(description="Post a pile again, or bring up a secret draft")
    @app_commands.describe(pile="Which; the newest if not given")
    @app_commands.autocomplete(pile=_any_pile)
    async def show(self, interaction: Interaction, pile: str | None = None) -> None:
        await _bring_up(self.talk(interaction, private=True), pile)

    @app_commands.command(description="Hand a line of a pile to anyone")
    @app_commands.describe(
        pile="The pile",
        line="The line",
        to="The member",
        amount="How many; all if not given",
        character="Which of the member's characters gets it",
    )
    @app_commands.autocomplete(pile=_gm_pile, line=_lines, character=characters_of("to"))
    async def assign(
        self,
        interaction: Interaction,
        pile: str,
        line: str,
        to: str,
        amount: app_commands.Range[int, 1] | None = None,
        character: str | None = None,
    ) -> None:
        talk = self.talk(interaction)
        people = await guarded_recipients(talk, Guard.LOOT, to)
        await talk.tell(receipts.done, await pile_admin.assign(talk.call, pile, line, people, amount, character))

    @app_commands.command(description="Close a pile into the stash, or discard it")
    @app_commands.describe(pile="The pile", discard="Destroy what is left instead")
    @app_commands.autocomplete(pile=_gm_pile)
    async def close(self, interaction: Interaction, pile: str, discard: bool = False) -> None:
        talk = self.talk(interaction)
        await require(talk.call, Guard.LOOT)
        found = await pile_admin.named(talk.call, pile)
        if found.draft and not discard:
            raise Refusal(
                "is_draft", "That is still a secret draft. Reveal it from /pile show, or close it with discard."
            )
        if found.draft:
            await drafts.discard(talk.call, found.number)
            await talk.whisper(draft_views.discarded)
        else:
            await talk.tell(receipts.done, await pile_admin.close(talk.call, found.number, discard=discard))

    @pressed("pile:list")
    async def turn_list(self, talk: InteractionTalk, page: int) -> None:
        await talk.update(views.listing, await pile_admin.listed(talk.call), page)

    @pressed("pile:show")
    async def choose(self, talk: InteractionTalk) -> None:
        pile = Handle.parse(talk.values[0])
        talk.act_on("pile", pile)
        await _bring_up(talk, str(pile))

    @pressed("pile:page")
    async def turn(self, talk: InteractionTalk, pile: PileHandle, page: int) -> None:
        await talk.update(views.pile, await taking.show(talk.call, pile), page)

    @pressed("pile:take")
    async def take(self, talk: InteractionTalk, pile: PileHandle, page: int) -> None:
        await talk.update(views.pile, await taking.take(talk.call, pile, list(map(int, talk.values))), page)

    @pressed("pile:all")
    async def take_all(self, talk: InteractionTalk, pile: PileHandle, page: int) -> None:
        await talk.update(views.pile, await taking.take(talk.call, pile, None), page)

    @pressed("pile:stash")
    async def stow(self, talk: InteractionTalk, pile: PileHandle, page: int) -> None:
        await talk.update(views.pile, await taking.stow(talk.call, pile), page)

    @pressed("pile:split")
    async def split(self, talk: InteractionTalk, pile: PileHandle, page: int) -> None:
        result = await taking.split(talk.call, pile)
        await (
            talk.whisper(views.who_shares, result)
            if isinstance(result, WhoShares)
            else talk.update(views.pile, result, page)
        )

    @pressed("pile:among")
    async def split_among(self, talk: InteractionTalk, pile: PileHandle) -> None:
        await taking.split(
            talk.call, pile, await recipients(talk.guild, " ".join(f"<@{each}>" for each in talk.values))
        )
        await talk.update(views.shared)

    @pressed("pile:part")
    async def ask_part(self, talk: InteractionTalk, pile: PileHandle, page: int) -> None:
        talk.hold()
        await talk.ask(views.part_form, await taking.show(talk.call, pile), page)

    @pressed("pile:parted")
    async def take_part(self, talk: InteractionTalk, pile: PileHandle, page: int) -> None:
        line, amount = int(talk.answers["line"]), _amount(talk)
        stashing = talk.answers.get("place") == "stash"
        shown = await (
            taking.stow(talk.call, pile, line, amount) if stashing else taking.take(talk.call, pile, [line], amount)
        )
        await talk.update(views.pile, shown, page)

    @pressed("pile:return")
    async def ask_return(self, talk: InteractionTalk, pile: PileHandle, page: int) -> None:
        talk.hold()
        await talk.ask(views.return_form, await taking.taken(talk.call, pile), pile, page)

    @pressed("pile:returned")
    async def put_back(self, talk: InteractionTalk, pile: PileHandle, page: int) -> None:
        await talk.update(
            views.pile, await taking.put_back(talk.call, pile, int(talk.answers["line"]), _amount(talk)), page
        )
