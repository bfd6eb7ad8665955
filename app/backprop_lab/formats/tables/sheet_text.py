"""A script: prints a line of JSON about a workbook, then one sheet as tab-separated text.

It runs in a process of its own. The library's native code cannot be interrupted, and it aborts
where a damaged file asks for too much memory.
"""

import csv
import io
import json
import sys
from itertools import islice
from pathlib import Path
from typing import Any

_MOST_MEMORY = 4 * 2**30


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
    """The wanted sheet, or else the first visible one with numbers, which passes over a cover."""
    from python_calamine import SheetVisibleEnum

    if wanted:
        known = {str(number): name for number, name in enumerate(names, 1)}
        known |= {name.casefold(): name for name in names}
        name = known.get(wanted.casefold())
        return name and book.get_sheet_by_name(name, load_merged_cells=False)
    hidden = {s.name for s in book.sheets_metadata if s.visible != SheetVisibleEnum.Visible}
    sheets = []
    for name in [name for name in names if name not in hidden] or names:
        sheets.append(sheet := book.get_sheet_by_name(name, load_merged_cells=False))
        top = sheet.to_python(nrows=50) if sheet.height > 1 else []
        if sum(any(type(cell) in (int, float) for cell in row) for row in top) > 1:
            return sheet
    return max(sheets, key=lambda sheet: sheet.height * sheet.width)


def main(
    path: str, wanted: str | None, head: int | None, most_columns: int, most_cells: int
) -> None:
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    with Path(path).open("rb") as file:  # by content, whatever the ending
        book = CalamineWorkbook.from_filelike(file)
    names = [each.name for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    sheet = _chosen(book, names, wanted)
    height, width = (sheet.height, sheet.width) if sheet else (0, 0)
    above, left = sheet.start if height else (0, 0)
    print(json.dumps([names, sheet and sheet.name, above, left, height, width]))
    if height and width <= most_columns and (height - 1) * width <= most_cells:
        rows = islice(sheet.iter_rows(preserve_errors=True), head and above + head)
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
