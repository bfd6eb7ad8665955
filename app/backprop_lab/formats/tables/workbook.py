"""Spreadsheets: xlsx, xls and ods are read, and xlsx is written."""

import contextlib
import json
import math
import subprocess
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from ...problems import Cancelled, OverLimit, Problem
from ...samples.table import MOST_CELLS, MOST_COLUMNS, Column, SampleSet, check_size
from ...text import listed, shortened, tr
from . import delimited, sheet_text
from .abridging import abridge
from .blocks import row_blocks
from .marks import cell_losses, marked_columns
from .options import MOST_BYTES, Options, Progress, Reading, quietly

_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MOST_ROWS, _LONGEST_TEXT = 1_048_575, 32_767  # Excel's own, below a header
_LARGE = 2**24  # unpacked bytes, which take a fifth of a second to load
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, LookupError)


def is_workbook(path: Path) -> bool:
    if not path.is_file():  # looking into a pipe would use it up
        return False
    with path.open("rb") as file:
        return file.read(4) in _STARTS


class _Sheet(NamedTuple):
    names: list[str]  # of all the workbook's sheets
    name: str
    above: int  # empty rows before the first value
    left: int
    height: int
    width: int
    text: str


def _check_unpacked(path: Path) -> int:
    size = 0
    # An xls file is no zip, and the reader reports a damaged one.
    with contextlib.suppress(*_DAMAGE), zipfile.ZipFile(path) as archive:
        size = sum(member.file_size for member in archive.infolist())
    if size > MOST_BYTES:
        raise OverLimit(tr("bytes in an unpacked workbook"), MOST_BYTES)
    return size


@contextlib.contextmanager
def _on_sheet(name: str, names: list[str]) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        problem.sheet, problem.sheets = name, tuple(names)
        raise


def _load(path: Path, wanted: str | None, head: int | None, progress: Progress) -> _Sheet:
    request = json.dumps([str(path), wanted, head, MOST_COLUMNS, MOST_CELLS])
    command = [sys.executable, "-P", sheet_text.__file__, request]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        try:
            while True:
                progress(0.0)
                with contextlib.suppress(subprocess.TimeoutExpired):
                    text, complaint = child.communicate(timeout=0.1)
                    break
        finally:
            child.kill()
    # The script names each sheet that it tries, then an empty line, the facts and the rows.
    tried, _, rest = text.decode().partition("\n\n")
    names, name = json.loads(tried.splitlines()[-1]) if tried else ([], "")
    with _on_sheet(name, names):
        if b"PasswordError" in complaint:
            raise Problem(tr("It is protected by a password. Save a copy without one."))
        if b"Cell limit" in complaint:
            problem = OverLimit(tr("cells between the sheet's first and last"), MOST_CELLS)
            problem.cause += " " + tr("In a spreadsheet, Ctrl+End goes to the last one.")
            raise problem
        if child.returncode:
            raise Problem(tr("It is not a workbook, or it is damaged."))
        if not name:
            cause = tr("There is no sheet “{name}”. The sheets are {names}.")
            raise Problem(cause.format(name=shortened(wanted or ""), names=listed(names, 12)))
        facts, _, rows = rest.partition("\n")
        sheet = _Sheet._make([names, name, *json.loads(facts), rows])
        check_size(sheet.height - 1, sheet.width)
    return sheet


def _load_start(
    path: Path, wanted: str | None, rows: int, progress: Progress, count: bool = False
) -> _Sheet | None:
    """A sheet's first rows. With `count`, the rest is skimmed and held against the limits."""
    with tempfile.TemporaryDirectory() as folder:
        short = Path(folder, path.name)
        try:
            with zipfile.ZipFile(path) as book:
                with zipfile.ZipFile(short, "w") as copy:
                    reach = abridge(book, copy, rows, progress)
                sheet = _load(short, wanted, rows, progress)
                with _on_sheet(sheet.name, sheet.names):
                    for row, column in reach.get(sheet.name, ()) if count else ():
                        check_size(row - sheet.above - 1, max(sheet.width, column - sheet.left))
        except (OverLimit, Cancelled):
            raise
        except (Problem, SyntaxError, OSError, *_DAMAGE):
            return None  # the whole file gives the better message
    return sheet


def _chosen(path: Path, options: Options, progress: Progress) -> _Sheet:
    wanted, head = options.sheet, options.head and options.head + 100  # with room for titles
    if _check_unpacked(path) > _LARGE:
        start = _load_start(path, wanted, 12, progress, count=not head)
        wanted = start.name if start else wanted
        if start and head and (sheet := _load_start(path, wanted, head, progress)):
            return sheet
    return _load(path, wanted, head, progress)


def read(path: Path, options: Options, progress: Progress) -> Reading:
    sheet = _chosen(path, options, progress)
    with _on_sheet(sheet.name, sheet.names):
        reading = delimited.read(sheet.text, replace(options, separator="tab"), progress)
    for stray in reading.strays.values():
        stray.column = sheet.left + (stray.column or 0)
    if len(sheet.names) > 1 and not options.sheet:
        note = tr("The sheet “{name}” is read. The others are {names}.")
        others = listed([name for name in sheet.names if name != sheet.name])
        reading.warnings.insert(0, note.format(name=sheet.name, names=others))
    found = replace(reading.found, separator=None, sheet=sheet.name)
    return replace(reading, found=found, format="workbook", sheets=tuple(sheet.names))


class _Exact(float):
    """XlsxWriter formats numbers to 16 digits, and the last bit needs 17."""

    def __format__(self, _: str) -> str:
        return repr(float(self))


def _write_text(sheet: Any, row: int, column: int, text: str) -> None:
    # The reader takes a first apostrophe for the guard of a formula.
    text = f"'{text}" if text.startswith("'") else text
    if len(text) > _LONGEST_TEXT:
        raise OverLimit(tr("characters in a cell of Excel"), _LONGEST_TEXT)
    if text.startswith("<r>") and text.endswith("</r>"):  # XlsxWriter would copy it as markup
        sheet.write_rich_string(row, column, text[:1], text[1:2], text[2:])
    else:
        sheet.write_string(row, column, text)


def _write_row(sheet: Any, row: int, columns: list[Column], values: tuple[float, ...]) -> None:
    is_empty = all(map(math.isnan, values))
    for index, (column, value) in enumerate(zip(columns, values, strict=True)):
        if math.isnan(value):
            if is_empty and column.labels is None:  # a blank row is no sample
                sheet.write_string(row, index, "?")
        elif column.labels is None:
            sheet.write_number(row, index, _Exact(value))
        else:
            _write_text(sheet, row, index, column.labels[int(value)])


def write(samples: SampleSet, file: BinaryIO, progress: Progress) -> None:
    write_sheets([("", marked_columns(samples))], file, progress)


def write_sheets(
    tables: list[tuple[str, list[Column]]], file: BinaryIO, progress: Progress = quietly
) -> None:
    from xlsxwriter import Workbook

    if any(len(columns[0].values) > _MOST_ROWS for _, columns in tables):
        raise OverLimit(tr("samples for a sheet of Excel"), _MOST_ROWS)
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, "book.xlsx")
        options = {"constant_memory": True, "tmpdir": folder, "nan_inf_to_errors": True}
        with Workbook(draft, options) as book:
            for title, columns in tables:
                sheet = book.add_worksheet(title[:31] or None)
                sheet.freeze_panes(1, 0)
                for index, column in enumerate(columns):
                    _write_text(sheet, 0, index, column.name)
                for rows in row_blocks(columns, progress):
                    block = zip(*(column.values[rows].tolist() for column in columns), strict=True)
                    for row, values in enumerate(block, rows.start + 1):
                        _write_row(sheet, row, columns, values)
        _check_unpacked(draft)
        file.write(draft.read_bytes())


def losses(samples: SampleSet) -> list[str]:
    return cell_losses(samples, "".join(map(chr, range(32))).replace("\t", ""))
