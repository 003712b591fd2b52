import re


async def test_roll_shows_the_faces_and_their_total(seat):
    table = await seat("{}")
    shown = await table.slash(table.alice, "roll", dice="4d6kh3 + 2")
    faces = re.search(r"\n4d6kh3 (.*)", shown.text)[1].split(", ")
    kept = [int(face) for face in faces if "~" not in face]
    assert (len(faces), len(kept)) == (4, 3)
    assert f"Total: {sum(kept) + 2}" in shown


async def test_a_thousand_dice_fit_in_a_message_and_more_are_refused_privately(seat):
    table = await seat("{}")
    assert "Total:" in await table.slash(table.alice, "roll", dice="1000d1000000")
    assert "Total:" in await table.slash(table.alice, "roll", dice="+".join(["10d100"] * 70))
    refused = await table.slash(table.alice, "roll", dice="9999999d9999999")
    assert refused.private
    assert "too many dice" in refused
