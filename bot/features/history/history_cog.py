"""/history and /undo."""

import discord
from discord import app_commands

from bot.bookkeeping import receipt_reader
from bot.features.history import history_search, undo
from bot.features.history.history_search import Search
from bot.features.history.views import history as views
from bot.features.history.views import undo as undo_views
from bot.runtime.suggestions import Suggestion
from bot.runtime.unit_of_work import Request
from bot.text.voice import Voice
from bot.ui import receipts as receipt_views
from bot.ui.autocomplete import Choices, suggesting
from bot.ui.cog import Cog, Interaction, pressed
from bot.ui.options import ProposalHandle
from bot.ui.reply import InteractionReply

ItemName = app_commands.Range[str, 1, history_search.LONGEST_ITEM]


async def _receipts(interaction: Interaction, typed: str) -> Choices:
    async def source(request: Request, *_: object) -> list[Suggestion]:
        return undo_views.receipt_choices(_voice(interaction), await undo.candidates(request, typed), typed)

    return await suggesting(source)(interaction, typed)


def _voice(interaction: Interaction) -> Voice:
    reply: InteractionReply = interaction.extras["reply"]
    return reply.voice(private=True)


async def _line_numbers(interaction: Interaction, typed: str) -> list[app_commands.Choice[int]]:
    async def source(request: Request, text: str, options: app_commands.Namespace) -> list[Suggestion]:
        return undo_views.line_choices(_voice(interaction), await undo.lines_of(request, str(options.receipt)), text)

    choices = await suggesting(source)(interaction, str(typed))
    return [app_commands.Choice(name=each.name, value=int(each.value)) for each in choices]


class HistoryCog(Cog):
    @app_commands.command(description="See receipts, newest first")
    @app_commands.describe(
        member="Only those that concern this member",
        item="Only those that moved something with this in its name",
        export="Get them as a CSV file",
    )
    @app_commands.autocomplete(item=suggesting(lambda request, typed, _: history_search.items(request, typed)))
    async def history(
        self,
        interaction: Interaction,
        member: discord.User | None = None,
        item: ItemName | None = None,
        export: bool = False,
    ) -> None:
        reply, search = self.reply(interaction, private=True), Search(member.id if member else 0, (item or "").strip())
        if export:
            await reply.private(views.export, await history_search.for_export(reply.request, search))
        else:
            await reply.private(views.receipts, await history_search.page(reply.request, search))

    @pressed("history")
    async def turn_history(self, reply: InteractionReply, user: int, cursor: int, item: str) -> None:
        await reply.update(views.receipts, await history_search.page(reply.request, Search(user, item), cursor))

    @app_commands.command(name="undo", description="Reverse a receipt, or one line of it")
    @app_commands.describe(receipt="The receipt's number, like 12", line="One line of it; all of them if not given")
    @app_commands.autocomplete(receipt=_receipts)
    @app_commands.autocomplete(line=_line_numbers)
    async def undo_(
        self,
        interaction: Interaction,
        receipt: app_commands.Range[str, 1, 100],
        line: app_commands.Range[int, 1, 1_000_000] | None = None,
    ) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(undo_views.outcome, await undo.propose(reply.request, receipt, line))

    @pressed("undo")
    async def confirm(self, reply: InteractionReply, proposal: ProposalHandle) -> None:
        result = await undo.confirm(reply.request, proposal)
        await reply.update(undo_views.outcome, result)
        if isinstance(result, undo.Reversal) and not result.record.secret:  # bags changed, so the table is told
            await reply.public(receipt_views.done, await receipt_reader.as_players_see(reply.request, result.number))
