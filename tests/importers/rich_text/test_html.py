import pytest

from bot.errors import Refusal
from bot.importers.findings import Findings, Source
from bot.importers.rich_text import html
from tests.support.imports import damage_test, imported

TOOLS = "<table><tr><th>d2<th>Item<tr><td>1<td>Awl<tr><td>2<td>Saw</table>"
TOOL_ROWS = [["d2", "Item"], ["1", "Awl"], ["2", "Saw"]]
SPANS = """<h2 id="loot">Loot</h2><table>
<tr><td colspan=99>Crypt
<tr><th rowspan=2>d4<th colspan=2>Level
<tr><th>1-4<th>5-8
<tr><td>1-2<td rowspan=2>Awl<sup><a href="#n">[1]</a></sup><td>Jet*
<tr><td>3<td>Opal
<tr><td>4<td colspan=2><a href="#gems">Gems</a>
<tr><td colspan=3>* Cursed.
</table>"""


def cells(block):
    return [row for _, row in block.rows]


def test_spans_titles_stacked_headers_and_footnotes():
    found = Findings("t.md")
    (block,) = html.blocks_in(SPANS, 11, found)
    assert (block.headings, block.caption, block.aliases, block.has_header) == (["Loot"], "Crypt", ["loot"], True)
    assert block.rows == [
        (13, ["d4", "Level 1-4", "Level 5-8"]),
        (15, ["1-2", "Awl", "Jet"]),
        (16, ["3", "Awl", "Opal"]),
        (17, ["4", "[Gems](#gems)", ""]),
    ]
    assert [(note.line, str(note.message)) for note in found.notes] == [(18, "The footnote “* Cursed.” was left out.")]


def test_rows_on_one_line_get_lines_of_their_own():
    assert [line for line, _ in html.blocks_in("\n" + TOOLS)[0].rows] == [2, 3, 4]


@pytest.mark.parametrize(
    ("markup", "words"),
    [
        ("2d6 gp<br>Iron key", "2d6 gp; Iron key"),
        ("Potion of<br>Healing<br>(50 gp)", "Potion of Healing (50 gp)"),
        ("50%<br>2d6 gp", "50% 2d6 gp"),
        ("<b>Frog</b><br>It croaks.", "Frog: It croaks."),
        ("<ul><li>awl<li>saw</ul>", "awl; saw"),
        ("<p>Awl</p><p>Saw</p>", "Awl; Saw"),
        ("100<sup>2</sup> gp", "100 gp"),
        ("1<sup>st</sup> rope, 2<sup>1</sup>/<sub>2</sub> lb", "1st rope, 2 1/2 lb"),
        ("Awl<span style='DISPLAY: none'>x</span><script>y</script><!-- z --><del>w</del>s", "Awls"),
        ("<img alt='icon'> 5<img alt='gp'>", "5 gp"),
        ("<a href='https://example.invalid/awl'>Awl</a> &amp;&nbsp;saw", "Awl & saw"),
        ("on<a href='b.html#Rare%20gems'> Gems</a>", "on [Gems](#Rare%20gems)"),
    ],
)
def test_words_of_a_cell(markup, words):
    assert cells(html.blocks_in(TOOLS.replace("Awl", markup))[0])[1] == ["1", words]


@pytest.mark.parametrize(
    "page",
    [
        f"<table><tr><td>Menu<td>Welcome<tr><td><td><b>Tools</b>{TOOLS}</table>",
        f"<nav><h1>Site</h1>{TOOLS}</nav><ul><li><a href=a>A</a><li><a href=b>B</a></ul><p><b>Tools:</b></p>{TOOLS}",
        f"<body></body></html><figure>{TOOLS}<figcaption>Tools</figcaption></figure>",
        TOOLS.replace("<table>", "<table><caption>Tools<sup>1</sup></caption>"),
        "<b>Tools</b>" + TOOLS.replace("<tr><td>2", "<tr><th>d2<th>Item<tr hidden><td>9<td>Axe<tr><td>2"),
    ],
)
def test_one_table_laid_out_in_many_ways(page):
    assert [(block.caption.strip(":"), cells(block)) for block in html.blocks_in(page)] == [("Tools", TOOL_ROWS)]


def test_a_title_and_a_new_header_start_another_table():
    rows = TOOLS.removeprefix("<table>").removesuffix("</table>")
    blocks = html.blocks_in(f"<table><tr><th colspan=2>Shed{rows}<tr><th colspan=2>Barn{rows}</table>")
    assert [(block.caption, cells(block)) for block in blocks] == [("Shed", TOOL_ROWS), ("Barn", TOOL_ROWS)]


def test_a_table_inside_a_row_is_read_apart_with_a_warning():
    found = Findings("t.html")
    outer, inner = html.blocks_in(TOOLS.replace("Awl", f"Kit{TOOLS}"), found=found)
    assert (cells(outer)[1], inner.caption, cells(inner)) == (["1", "Kit"], "Kit", TOOL_ROWS)
    assert "inside “Kit”" in str(found.notes[0].message)


@pytest.mark.parametrize(
    "markup",
    [
        "<ol><li>Awl<li><p>Saw</ol>",
        "<ol><li>Awl</ol><ol start=2><li>Saw</ol>",
        "1. Awl<br>2. Saw",
        "<p>1. Awl<p>2. Saw<p>That is all.",
        "<pre>1. Awl\n2. Saw</pre>",
    ],
)
def test_numbered_lists(markup):
    (block,) = html.blocks_in(f"<h1 id=top>Shed</h1><p id=x>Dusty.<h2><a name=kit></a>Tools</h2>{markup}")
    assert (block.kind, block.headings, block.aliases) == ("numbers", ["Tools", "Shed"], ["kit"])
    assert cells(block) == [["1. Awl"], ["2. Saw"]]


def test_typed_numbers_need_not_start_at_one_or_follow_on():
    (block,) = html.blocks_in("<h2>d66 Tools</h2><p>11 Awl<p>12 Saw<p>21 Axe")
    assert cells(block) == [["11 Awl"], ["12 Saw"], ["21 Axe"]]


def test_a_closed_tab_is_read_and_a_hidden_table_is_named():
    found = Findings("t.html")
    page = f"<p class=page-title>Kit</p><div id=wiki-tab-1 hidden>{TOOLS}</div>\n<div class=table hidden>{TOOLS}"
    assert [(block.headings, cells(block)) for block in html.blocks_in(page, found=found)] == [(["Kit"], TOOL_ROWS)]
    assert [note.line for note in found.notes] == [2]


def test_a_page_in_the_character_set_that_it_declares():
    page = "<html><meta charset=windows-1251><h1>d2 Клад</h1><ul><li>Шило<li>Пила</ul>"
    result = imported(page.encode("cp1251"), "page")
    assert [(table.name, len(table.rows)) for table in result.report.partial.tables.values()] == [("Клад", 2)]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("t.xls", "<!-- saved -->\n<!DOCTYPE html><p>", True),
        ("t.txt", TOOLS, True),
        ("t.htm", f"Tools {TOOLS}", True),
        ("t.md", TOOLS, False),
        ("t.txt", f"# Tools\n\n{TOOLS}", False),
        ("t.txt", f"<div>\n\n# Tools\n\n{TOOLS}", False),
        ("t.csv", "d2,Item\n1,Awl<br>Saw", False),
    ],
)
def test_what_is_a_web_page(name, text, expected):
    assert html.recognises(Source(name, text.encode())) is expected


@pytest.mark.parametrize(
    ("page", "words"),
    [
        (TOOLS + "<div>" * 3_000 + TOOLS, "too deeply"),
        (TOOLS.replace("<td>2", "<td colspan=500>2"), "columns"),
        ("<br>" * (html.MAX_TAGS + 1), "tags"),
    ],
    ids=["deep", "wide", "long"],
)
def test_pages_past_a_limit_are_refused(page, words):
    with pytest.raises(Refusal, match=words):
        html.blocks_in(page)


@pytest.mark.parametrize("tags", ["<div>", "<b>", "<ul><li>a", "<table><tr><td>1<tr><td>2<td>", "<a href=#a><b>"])
def test_nesting_just_within_the_limit_is_read(tags):
    depth = 240 // (3 if "table" in tags else tags.count("<"))
    assert cells(html.blocks_in(TOOLS + tags * depth)[0]) == TOOL_ROWS


test_damage_gives_a_pack_or_a_refusal = damage_test(
    f"{SPANS}<h2 id=gems>d2 Gems</h2><ol><li>Jet<li>Opal</ol>", "t.html"
)
