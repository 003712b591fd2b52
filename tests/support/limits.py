"""Discord's limits on a message, including those that simcord leaves unchecked."""

import regex


def _size(text):
    return len((text or "").encode("utf-16-le")) // 2


def check_message(message):
    assert _size(message.content) <= 2000
    assert len(message.embeds) <= 10
    total = 0
    for embed in message.embeds:
        parts = [(embed.title, 256), (embed.description, 4096), (embed.footer.text, 2048)]
        parts += [pair for field in embed.fields for pair in ((field.name, 256), (field.value, 1024))]
        assert all(_size(text) <= limit for text, limit in parts)
        assert len(embed.fields) <= 25
        total += sum(_size(text) for text, _ in parts)
        for url in (embed.thumbnail.url, embed.image.url):
            assert url is None or url.startswith(("http://", "https://", "attachment://"))
    assert total <= 6000
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    assert len(rows) <= 5
    controls = [control for row in rows for control in row["components"]]
    ids = [control["custom_id"] for control in controls if "custom_id" in control]
    assert len(ids) == len(set(ids))
    assert all(len(each) <= 100 for each in ids)
    for control in controls:
        options = control.get("options", [])
        assert _size(control.get("label")) <= 80
        assert len(options) <= 25
        assert all(_size(option.get(name)) <= 100 for option in options for name in ("label", "value", "description"))
        for each in (control, *options):
            assert not each.get("emoji") or regex.match(r"\p{Emoji}", each["emoji"]["name"])
    assert len(message.attachments) <= 10
    assert all(attachment.size <= 10 * 2**20 for attachment in message.attachments)
