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
from bot.ui.reply import InteractionReply

_any_pile = suggesting(lambda request, typed, _: pile_admin.suggest(request, typed, Guard.ANYONE))
_gm_pile = suggesting(lambda request, typed, _: pile_admin.suggest(request, typed, Guard.LOOT))
_lines = suggesting(lambda request, typed, options: pile_admin.suggest_lines(request, options.pile, typed))


def _amount(reply: InteractionReply) -> int | None:
    typed = reply.answers.get("amount", "").strip()
    try:
        return values.whole(typed, 1, MAX_AMOUNT * 1_000) if typed else None
    except Invalid:
        raise Refusal("bad_count", "How many must be a whole number above zero, or empty for all.") from None


async def _bring_up(reply: InteractionReply, typed: str | None) -> None:
    found = await pile_admin.named(reply.request, typed)
    if found.draft:
        await reply.private(draft_views.draft, await drafts.show(reply.request, found.number))
    else:
        await post_pile(reply, await taking.show(reply.request, found.number))


class PileCog(Cog, group="pile"):
    @app_commands.command(name="list", description="List the open piles")
    async def list_(self, interaction: Interaction) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.listing, await pile_admin.listed(reply.request))

    @app_commands.command(description="Post a pile again, or bring up a secret draft")
    @app_commands.describe(pile="Which; the newest if not given")
    @app_commands.autocomplete(pile=_any_pile)
    async def show(self, interaction: Interaction, pile: str | None = None) -> None:
        await _bring_up(self.reply(interaction, private=True), pile)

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
        reply = self.reply(interaction)
        people = await guarded_recipients(reply, Guard.LOOT, to)
        await reply.public(receipts.done, await pile_admin.assign(reply.request, pile, line, people, amount, character))

    @app_commands.command(description="Close a pile into the stash, or discard it")
    @app_commands.describe(pile="The pile", discard="Destroy what is left instead")
    @app_commands.autocomplete(pile=_gm_pile)
    async def close(self, interaction: Interaction, pile: str, discard: bool = False) -> None:
        reply = self.reply(interaction)
        await require(reply.request, Guard.LOOT)
        found = await pile_admin.named(reply.request, pile)
        if found.draft and not discard:
            raise Refusal(
                "is_draft", "That is still a secret draft. Reveal it from /pile show, or close it with discard."
            )
        if found.draft:
            await drafts.discard(reply.request, found.number)
            await reply.private(draft_views.discarded)
        else:
            await reply.public(receipts.done, await pile_admin.close(reply.request, found.number, discard=discard))

    @pressed("pile:list")
    async def turn_list(self, reply: InteractionReply, page: int) -> None:
        await reply.update(views.listing, await pile_admin.listed(reply.request), page)

    @pressed("pile:show")
    async def choose(self, reply: InteractionReply) -> None:
        pile = Handle.parse(reply.values[0])
        reply.act_on("pile", pile)
        await _bring_up(reply, str(pile))

    @pressed("pile:page")
    async def turn(self, reply: InteractionReply, pile: PileHandle, page: int) -> None:
        await reply.update(views.pile, await taking.show(reply.request, pile), page)

    @pressed("pile:take")
    async def take(self, reply: InteractionReply, pile: PileHandle, page: int) -> None:
        await reply.update(views.pile, await taking.take(reply.request, pile, list(map(int, reply.values))), page)

    @pressed("pile:all")
    async def take_all(self, reply: InteractionReply, pile: PileHandle, page: int) -> None:
        await reply.update(views.pile, await taking.take(reply.request, pile, None), page)

    @pressed("pile:stash")
    async def stow(self, reply: InteractionReply, pile: PileHandle, page: int) -> None:
        await reply.update(views.pile, await taking.stow(reply.request, pile), page)

    @pressed("pile:split")
    async def split(self, reply: InteractionReply, pile: PileHandle, page: int) -> None:
        result = await taking.split(reply.request, pile)
        await (
            reply.private(views.who_shares, result)
            if isinstance(result, WhoShares)
            else reply.update(views.pile, result, page)
        )

    @pressed("pile:among")
    async def split_among(self, reply: InteractionReply, pile: PileHandle) -> None:
        await taking.split(
            reply.request, pile, await recipients(reply.guild, " ".join(f"<@{each}>" for each in reply.values))
        )
        await reply.update(views.shared)

    @pressed("pile:part")
    async def ask_part(self, reply: InteractionReply, pile: PileHandle, page: int) -> None:
        reply.hold()
        await reply.ask(views.part_form, await taking.show(reply.request, pile), page)

    @pressed("pile:parted")
    async def take_part(self, reply: InteractionReply, pile: PileHandle, page: int) -> None:
        line, amount = int(reply.answers["line"]), _amount(reply)
        stashing = reply.answers.get("place") == "stash"
        shown = await (
            taking.stow(reply.request, pile, line, amount)
            if stashing
            else taking.take(reply.request, pile, [line], amount)
        )
        await reply.update(views.pile, shown, page)

    @pressed("pile:return")
    async def ask_return(self, reply: InteractionReply, pile: PileHandle, page: int) -> None:
        reply.hold()
        await reply.ask(views.return_form, await taking.taken(reply.request, pile), pile, page)

    @pressed("pile:returned")
    async def put_back(self, reply: InteractionReply, pile: PileHandle, page: int) -> None:
        await reply.update(
            views.pile, await taking.put_back(reply.request, pile, int(reply.answers["line"]), _amount(reply)), page
        )
