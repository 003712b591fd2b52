import io

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from bot.errors import Refusal
from bot.importers.findings import Findings, Source
from bot.importers.rich_text import word
from tests.support.imports import imported
from tests.support.office import check_damage, parts, zipped


def saved(document):
    document.save(out := io.BytesIO())
    return out.getvalue()


def add_table(document, *rows):
    table = document.add_table(len(rows), len(rows[0]))
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    return table


def read(document):
    found = Findings("t.docx")
    word.read(Source(found.file, saved(document)), found)
    return {table.name: [(str(row.faces), row.results[0].text) for row in table.rows] for table in found.tables}


def crypt():
    document = docx.Document()
    table = add_table(document, ["Crypt", ""], ["d4", "Item"], ["1-2", "Awl"], ["3", ""], ["4", "Saw"])
    table.cell(0, 0).merge(table.cell(0, 1))
    table.cell(2, 1).merge(table.cell(3, 1))
    paragraph = table.cell(4, 1).paragraphs[0]
    paragraph.add_run("1").font.superscript = True
    paragraph.add_run(" (cursed)").font.hidden = True
    paragraph._p.append(parse_xml(f"<w:del {nsdecls('w')}><w:r><w:t>dust</w:t></w:r></w:del>"))
    paragraph._p.append(parse_xml(f"<w:ins {nsdecls('w')}><w:r><w:t>fish</w:t></w:r></w:ins>"))
    document.add_heading("Gems (d2)")
    for text in ("Jet", "Opal"):
        document.add_paragraph(text, "List Number")
    return document


def test_merged_cells_tracked_changes_and_an_automatic_list():
    assert read(crypt()) == {
        "Crypt": [("1-2", "Awl"), ("3", "Awl"), ("4", "Sawfish")],
        "Gems": [("1", "Jet"), ("2", "Opal")],
    }


def test_a_list_that_starts_again_and_has_items_nested_in_it():
    document = crypt()
    numbering = document.part.numbering_part.element
    scheme = numbering.num_having_numId(document.styles["List Number"].element.pPr.numPr.numId.val).abstractNumId.val
    again = numbering.add_num(scheme)
    again.add_lvlOverride(0).add_startOverride(2)
    bullets = numbering.xpath(f"w:abstractNum[@w:abstractNumId={scheme}]")[0]
    bullets.append(parse_xml(f'<w:lvl {nsdecls("w")} w:ilvl="1"><w:numFmt w:val="bullet"/></w:lvl>'))
    document.add_heading("Furs (2d2)")
    for text, level in [("Fox", 0), ("Red", 1), ("Mink", 0), ("Seal", 0)]:
        mark = document.add_paragraph(text)._p.get_or_add_pPr().get_or_add_numPr()
        mark.get_or_add_numId().val = again.numId
        mark.get_or_add_ilvl().val = level
    assert read(document)["Furs"] == [("2", "Fox"), ("3", "Mink"), ("4", "Seal")]
    assert any("inside “Fox”" in str(problem.message) for problem in imported(saved(document)).problems)


def test_a_die_column_that_is_numbered_automatically():
    document = docx.Document()
    document.add_paragraph().add_run("Tools").bold = True
    table = add_table(document, ["d4", "Item"], ["", "Awl"], ["", "Saw"], ["3-4", "Axe"])
    for row in (1, 2):
        table.cell(row, 0).paragraphs[0].style = "List Number"
    assert read(document) == {"Tools": [("1", "Awl"), ("2", "Saw"), ("3-4", "Axe")]}


@pytest.mark.parametrize("below", [False, True])
def test_captions_above_or_below(below):
    document = docx.Document()
    for number, name in enumerate(["Awl", "Jet"], 1):
        caption = document.add_paragraph(f"Table {number}: {name}s", "Caption")
        table = add_table(document, ["d2", "Item"], ["1-2", name])
        if below:
            table._tbl.addnext(caption._p)
    assert read(document) == {"Awls": [("1-2", "Awl")], "Jets": [("1-2", "Jet")]}


def test_typed_numbers_in_a_box():
    document = docx.Document()
    cell = document.add_table(1, 1).cell(0, 0)
    for text in ("d6 Tools", "1-4\tAwl", "", "5\tSaw\n6\tAxe"):
        cell.add_paragraph(text)
    assert read(document) == {"Tools": [("1-4", "Awl"), ("5", "Saw"), ("6", "Axe")]}


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("word/extra.xml", lambda: '<!DOCTYPE a [<!ENTITY b "c">]><a/>'.encode("utf-16"), "cannot be read"),
        ("word/document.xml", lambda: b"<w:document", "cannot be read"),
        ("word/extra.xml", lambda: b" " * word.MAX_TEXT_BYTES, "at most 20 MiB"),
        ("word/media/a.bmp", lambda: b" " * 41 * 2**20, "at most 40 MiB"),
    ],
)
def test_unsafe_or_damaged_documents_are_refused(name, content, words):
    with pytest.raises(Refusal, match=words):
        imported(zipped(parts(saved(crypt())) | {name: content()}))


@pytest.mark.parametrize("part", ["word/document.xml", "word/numbering.xml", None])
def test_damage_gives_a_pack_or_a_refusal(part):
    check_damage(saved(crypt()), "t.docx", part, rounds=20)
