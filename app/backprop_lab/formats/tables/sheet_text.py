"""A script: prints lines of JSON about a workbook, then one sheet as tab-separated text.

It runs in a process of its own. The library's native code cannot be interrupted, and it aborts
where a damaged file asks for too much memory.
"""

import contextlib
import csv
import io
import json
import sys
import zipfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

_MOST_MEMORY = 4 * 2**30
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def _text(cell: Any) -> str:
    if isinstance(cell, float):
        text = repr(cell).removesuffix(".0")
        # Beside decimal commas typed as text, 1.234 could be taken for a thousand.
        return text + "0" if text[-4:-3] == "." and abs(cell) >= 1 else text
    if isinstance(cell, bool):
        return str(cell).upper()
    # A row must stay one line, so that messages give the sheet's row numbers.
    return str(getattr(cell, "value", cell)).replace("\r", "").replace("\n", " ")


def _chosen(book: Any, names: list[str], wanted: str | None) -> Any:
    """The wanted sheet, or else the first visible table of numbers, which passes over a cover."""
    from python_calamine import MergedCellsNotSupported, SheetVisibleEnum

    def load(name: str) -> Any:
        print(json.dumps([names, name]), flush=True)  # so that a failure has its place
        with contextlib.suppress(MergedCellsNotSupported):
            return book.get_sheet_by_name(name, load_merged_cells=True)
        return book.get_sheet_by_name(name, load_merged_cells=False)

    if wanted:
        known = {str(number): name for number, name in enumerate(names, 1)}
        known |= {name.casefold(): name for name in names}
        name = known.get(wanted.casefold())
        return name and load(name)
    hidden = {s.name for s in book.sheets_metadata if s.visible != SheetVisibleEnum.Visible}
    sheets = []
    for name in [name for name in names if name not in hidden] or names:
        sheets.append(sheet := load(name))
        top = sheet.to_python(nrows=50) if sheet.height > 1 else []
        counts = [sum(type(cell) in (int, float) for cell in row) for row in top]
        if sum(counts) >= 8 and max(counts) < sum(counts):
            return sheet
    return max(sheets, key=lambda sheet: sheet.height * sheet.width)


def _merged(path: str, sheet: Any) -> Iterator[tuple[int, int, int]]:
    """The column, the first row and the last row of each merged cell."""
    from python_calamine import MergedCellsNotSupported

    try:
        yield from ((left, top, low) for (top, left), (low, _) in sheet.merged_cell_ranges)
    except MergedCellsNotSupported:
        with zipfile.ZipFile(path) as book:
            xml = book.read("content.xml")
        if xml.rfind(b"table:number-rows-spanned") >= 0:
            yield from _merged_in_ods(xml, sheet.name)


def _merged_in_ods(xml: bytes, wanted: str) -> Iterator[tuple[int, int, int]]:
    name, row = None, 0
    for event, part in ElementTree.iterparse(io.BytesIO(xml), ("start", "end")):
        if (event, part.tag) == ("start", _ODS + "table"):
            name, row = part.get(_ODS + "name"), 0
        elif (event, part.tag) == ("end", _ODS + "table-row"):
            column = 0
            for cell in part if name == wanted else ():
                if span := cell.get(_ODS + "number-rows-spanned"):
                    yield column, row, row + int(span) - 1
                column += int(cell.get(_ODS + "number-columns-repeated", 1))
            row += int(part.get(_ODS + "number-rows-repeated", 1))
            part.clear()


def _rows(path: str, sheet: Any) -> Iterator[list[Any]]:
    """A cell merged down over several rows gives its value to each."""
    starting: dict[int, list[tuple[int, int]]] = {}
    for column, first, last in _merged(path, sheet):
        if 0 <= column - sheet.start[1] < sheet.width:
            starting.setdefault(first, []).append((column - sheet.start[1], last))
    held: list[tuple[int, int, Any]] = []
    for number, row in enumerate(sheet.iter_rows(preserve_errors=True)):
        if starting:
            held = [each for each in held if each[1] >= number]
            for column, _, value in held if any(cell != "" for cell in row) else ():
                row[column] = value
            held += [(column, last, row[column]) for column, last in starting.get(number, ())]
        yield row


def main(
    path: str, wanted: str | None, head: int | None, most_columns: int, most_cells: int
) -> None:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

    try:
        with Path(path).open("rb") as file:  # by content, whatever the ending
            book = CalamineWorkbook.from_filelike(file)
    except CalamineError:
        book = CalamineWorkbook.from_path(path)  # by the ending, it tells what is wrong
    names = [each.name for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    sheet = _chosen(book, names, wanted)
    height, width = (sheet.height, sheet.width) if sheet else (0, 0)
    above, left = sheet.start if height else (0, 0)
    print(json.dumps([names, sheet.name if sheet else ""]), end="\n\n")
    print(json.dumps([above, left, height, width]))
    if height and width <= most_columns and (height - 1) * width <= most_cells:
        rows = islice(_rows(path, sheet), head and above + head)
        writer = csv.writer(sys.stdout, delimiter="\t", lineterminator="\n")
        writer.writerows(map(_text, row) for row in rows)


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_AS)[1]
        if hard == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, hard))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    sys.stdout = io.TextIOWrapper(sys.stdout.buffer, "utf-8", newline="")
    main(*json.loads(sys.argv[1]))
