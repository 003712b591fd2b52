"""Other code on the same bot may have controls whose ids happen to fit our routes."""

import discord
import pytest


async def answer(interaction):
    await interaction.response.send_message("Counted")


async def post(table, view):
    with table.env.time_context():
        return await table.env.bot.get_partial_messageable(table.channel.id).send(view=view)


@pytest.mark.parametrize("kind", ["on its message", "stops itself", "persistent", "dynamic"])
async def test_a_press_that_another_view_is_registered_for_gets_only_its_answer(seat, kind):
    table = await seat()
    for custom_id in ("menu:1", "open:ticket", "cancel:5", "peek", "which:2"):

        class Theirs(discord.ui.View):
            @discord.ui.button(label="Yes", custom_id=custom_id)
            async def yes(self, interaction, _):
                if kind == "stops itself":
                    self.stop()
                await answer(interaction)

        class Dynamic(discord.ui.DynamicItem, template=custom_id):
            @classmethod
            async def from_custom_id(cls, interaction, item, match):
                return cls(item)

            async def callback(self, interaction):
                await answer(interaction)

        view = Theirs(timeout=None)
        if kind == "persistent":
            table.env.bot.add_view(Theirs(timeout=None))
        if kind == "dynamic":
            table.env.bot.add_dynamic_items(Dynamic)
        if kind in {"persistent", "dynamic"}:
            view.stop()
        result = await table.alice.click(await post(table, view), label="Yes")
        assert (result.response.content, result.followups) == ("Counted", []), custom_id


async def test_a_form_that_another_modal_is_registered_for_gets_only_its_answer(seat):
    class Theirs(discord.ui.Modal, title="Theirs"):
        text = discord.ui.TextInput(label="Text", custom_id="text")

        async def on_submit(self, interaction):
            await answer(interaction)

    table = await seat()
    button = discord.ui.Button(label="Ask")
    button.callback = lambda interaction: interaction.response.send_modal(Theirs(custom_id="maker:1"))
    asked = await table.alice.click(await post(table, discord.ui.View(timeout=None).add_item(button)), label="Ask")
    result = await table.alice.submit_modal(asked, {"text": "a"})
    assert (result.response.content, result.followups) == ("Counted", [])


@pytest.mark.parametrize("custom_id", ["peek", "which:2", "maker:1", "pile:among:1"])
async def test_a_button_with_the_id_of_one_of_our_menus_or_forms_is_left_to_its_listener(seat, custom_id):
    table = await seat()
    table.env.bot.add_listener(answer, "on_interaction")
    view = discord.ui.View().add_item(discord.ui.Button(label="Yes", custom_id=custom_id))
    view.stop()
    result = await table.alice.click(await post(table, view), label="Yes")
    assert (result.response.content, result.followups) == ("Counted", [])
