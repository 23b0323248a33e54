import zipfile
from datetime import date
from pathlib import Path

import openpyxl
import pytest

from spacy_distsup.errors import DistsupError
from spacy_distsup.extraction.review import read_review_labels
from spacy_distsup.kb.build import build_kb

# Also the content of review.xls.
ROWS = [
    ["head", "relation", "tail", "correct"],
    ["Kurt Gödel", "born", date(1906, 4, 28), True],
    ["Marie Curie", "born", 1867, True],
    ["Marie Curie", "spouse", "Otto Hahn", False],
]


def write_xlsx(path, sheets, hidden=(), merged=()):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
        for cell_range in merged:
            sheet.merge_cells(cell_range)
    workbook.save(path)
    return path


def write_ods(path, rows):
    def format_cell(value):
        if isinstance(value, str):
            content = f'office:value-type="string"><text:p>{value}</text:p>'
        else:
            prefix = {bool: "boolean-", date: "date-", int: ""}[type(value)]
            content = f'office:{prefix}value="{str(value).lower()}">'
        return f"<table:table-cell {content}</table:table-cell>"

    body = "".join(
        f"<table:table-row>{''.join(map(format_cell, r))}</table:table-row>" for r in rows
    )
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="A">{body}</table:table>')
    return path


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_reads_spreadsheet_as_kb_and_as_review_file(tmp_path, suffix):
    path = {
        "xlsx": write_xlsx(tmp_path / "review.xlsx", {"Notes": [["By Ada"]], "Facts": ROWS}),
        "xls": Path(__file__).with_name("review.xls"),
        "ods": write_ods(tmp_path / "review.ods", ROWS),
    }[suffix]
    facts = [("Kurt Gödel", "born", "1906-04-28"), ("Marie Curie", "born", "1867")]
    kb, _ = build_kb([path])
    assert (sorted(kb), kb.literal_relations) == (facts, {"born"})
    assert read_review_labels(path) == [
        *((*fact, True) for fact in facts),
        ("Marie Curie", "spouse", "Otto Hahn", False),
    ]


def test_reads_each_visible_sheet_and_reports_skipped_ones(tmp_path):
    sheets = {
        "About": [["Exported in May"]],
        "People": [["Title"], [], ["head", "relation", "tail"], ["Ada", "spouse", "Bo"]],
        "Firms": [["Company", "Based in", "Founded"], ["Acme", "#N/A", date(1990, 2, 3)]],
        "Old": [["head", "relation", "tail"], ["Ada", "spouse", "Cy"]],
        "Blank": [],
    }
    kb, summary = build_kb([write_xlsx(tmp_path / "kb.xlsx", sheets, hidden=["Old"])])
    assert set(kb) == {("Ada", "spouse", "Bo"), ("Acme", "Founded", "1990-02-03")}
    assert "skipped sheet 'About'" in str(summary)
    assert "missing values: 1, first at sheet 'Firms', row 2: '#N/A'" in str(summary)


def test_merged_cell_applies_to_each_of_its_rows(tmp_path):
    rows = [["head", "relation", "tail"], ["Ada", "spouse", "Bo"], [None, "child", "Cy"]]
    kb, _ = build_kb([write_xlsx(tmp_path / "kb.xlsx", {"A": rows}, merged=["A2:A3"])])
    assert set(kb) == {("Ada", "spouse", "Bo"), ("Ada", "child", "Cy")}


def test_rejects_spreadsheet_with_no_readable_sheet(tmp_path):
    with pytest.raises(DistsupError, match=r"kb.xlsx: sheet 'A', row 1 has 1 column"):
        build_kb([write_xlsx(tmp_path / "kb.xlsx", {"A": [["Exported in May"]]})])
