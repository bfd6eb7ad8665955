"""Large workbooks are previewed and refused from their first rows.

Each file here is damaged at its end, so loading it whole could only fail.
"""

import zipfile

import pytest
import xlsxwriter
from xlsxwriter.utility import xl_rowcol_to_cell

from backprop_lab.formats.tables import Options, abridging, read_samples, workbook
from backprop_lab.problems import OverLimit, Problem

BROKEN_ODS = (
    '<table:table-row><table:table-cell office:value-type="float" office:value="?"/>'
    "</table:table-row>"
)


@pytest.fixture(autouse=True)
def small_is_large(monkeypatch):
    monkeypatch.setattr(workbook, "_LARGE", 0)
    monkeypatch.setattr(abridging, "_BLOCK", 2000)


def write_xlsx(path, sheets, is_broken):
    with xlsxwriter.Workbook(path.with_name("whole")) as book:
        bold = book.add_format({"bold": True})
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for row, cells in rows.items():
                spread = ([None] * len(c) if isinstance(c, range) else [c] for c in cells)
                sheet.write_row(row, 0, [cell for each in spread for cell in each])
            sheet.write_blank(1_000_000, 16_000, None, bold)
    far = xl_rowcol_to_cell(1_000_000, 16_000)
    with zipfile.ZipFile(path.with_name("whole")) as whole, zipfile.ZipFile(path, "w") as archive:
        for member in whole.namelist():
            xml = whole.read(member)
            if is_broken and len(xml) > 9999:
                xml = xml.replace(f'<c r="{far}"'.encode(), b'<c r="?"')
            archive.writestr(member, xml)


def write_ods(path, sheets, is_broken):
    def cell(value):
        if isinstance(value, range):
            return f'<table:table-cell table:number-columns-repeated="{len(value)}"/>'
        if isinstance(value, str):
            text = f"<text:p>{value}</text:p>"
            return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    def gap(count):
        start = f'<table:table-row table:number-rows-repeated="{count}">'
        return f"{start}<table:table-cell/></table:table-row>" * (count > 0)

    xml = ""
    for name, rows in sheets.items():
        xml += f'<table:table table:name="{name.replace("&", "&amp;")}">'
        for before, (row, cells) in zip([-1, *rows], rows.items(), strict=False):
            xml += gap(row - before - 1)
            xml += f"<table:table-row>{''.join(map(cell, cells))}</table:table-row>"
        xml += BROKEN_ODS * (is_broken and len(rows) > 9) + gap(3_000_000) + "</table:table>"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", xml)


@pytest.fixture(params=[write_xlsx, write_ods])
def book(request, tmp_path):
    def write(sheets, is_broken=True):
        request.param(tmp_path / "book", sheets, is_broken)
        return tmp_path / "book"

    return write


COVER = {0: ["Lab 1"]}
LONG = {0: ["a", "b", "y"]} | {n: [n * n, n % 7, f"kind {n // 90}"] for n in range(1, 900)}
WIDE = {n: [n] * (10_001 if n < 2 else 200) for n in range(30)}


def test_a_preview_is_the_start_of_the_whole(book):
    sheets = {"Cover": COVER, "R&D": LONG, "More": LONG}
    whole = read_samples(book(sheets, is_broken=False))
    start = read_samples(path := book(sheets), Options(head=200))
    assert len(whole.samples) == 899
    assert (start.found.sheet, start.sheets) == ("R&D", ("Cover", "R&D", "More"))
    assert [column.texts() for column in start.samples.columns] == [
        column.texts()[:200] for column in whole.samples.columns
    ]
    with pytest.raises(Problem, match="damaged"):
        read_samples(path)


def test_too_many_columns(book):
    with pytest.raises(OverLimit, match="columns: the limit is 10,000"):
        read_samples(book({"Cover": COVER, "Wide": WIDE}))


def test_only_the_chosen_sheet_counts(book):
    path = book({"Wide": WIDE, "Long": LONG}, is_broken=False)
    assert len(read_samples(path, Options(sheet="Long")).samples) == 899


def test_too_many_cells(book):
    rows = {n: [n] * 200 for n in [*range(30), 500_001]}
    with pytest.raises(OverLimit, match="cells: the limit is 100,000,000"):
        read_samples(book({"Cover": COVER, "R&D": rows}))


def test_one_far_off_cell_in_the_middle(book):
    rows = LONG | {450: [1, 2, "kind", range(15_997), 7]}  # a range is so many empty cells
    with pytest.raises(OverLimit, match="columns: the limit is 10,000"):
        read_samples(book({"A": rows}))


def test_too_many_samples(tmp_path):
    write_ods(tmp_path / "book", {"A": LONG | {2_000_001: [1, 2, "kind"]}}, True)
    with pytest.raises(OverLimit, match="samples: the limit is 2,000,000"):
        read_samples(tmp_path / "book")


def test_a_missing_sheet_is_named(book):
    with pytest.raises(Problem, match="no sheet “B”"):
        read_samples(book({"A": LONG}, is_broken=False), Options(sheet="B"))
