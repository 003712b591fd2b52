import io

import docx
import pytest

from bot.errors import Refusal
from bot.importers.uploads import from_file
from tests.support.imports import imported
from tests.support.office import compound, ods, xls, zipped


def test_documents_stay_whole_alone_and_in_a_zip():
    document = docx.Document()
    for text in ("d2 Gems", "1. Jet", "2. Opal"):
        document.add_paragraph(text)
    document.save(out := io.BytesIO())
    rows = [["d2", "Item"], [1, "Awl"], [2, "Saw"]]
    files = {"a.docx": out.getvalue(), "b.ods": ods({"Tools": rows}), "c.xls": xls({"Spares": rows})}
    for name, data in files.items():
        assert from_file(name, data).files == {name: data}
    tables = imported(zipped(files), "all.zip").report.partial.tables
    assert sorted(table.name for table in tables.values()) == ["Gems", "Spares", "Tools"]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (zipped({"mimetype": "application/vnd.oasis.opendocument.text"}), ".odt format"),
        (zipped({"mimetype": "application/epub+zip", "one.html": "<p>"}), ".epub format"),
        (zipped({"ppt/presentation.xml": "<a/>"}), ".pptx format"),
        (zipped({"xl/workbook.bin": ""}), ".xlsb format"),
        (compound("WordDocument", b""), ".doc format"),
        (compound("EncryptedPackage", b""), "has a password"),
        (b"{\\rtf1 1. Awl}", ".rtf format"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_documents_are_refused_by_what_they_are(data, words):
    for upload in (data, zipped({"loot.docx": data})):
        with pytest.raises(Refusal, match=f"loot.docx .*{words}"):
            from_file("loot.docx", upload)
