"""A short copy of a large xlsx or ods file, with only the first rows of each sheet.

The library loads a sheet whole or not at all. From the copy it gives a preview, and the width
to hold against the limits, at once. Searches run backwards, which is several times faster here.
"""

import html
import re
from collections.abc import Iterable, Iterator
from copy import copy as copy_of
from functools import reduce
from pathlib import PurePosixPath
from xml.etree import ElementTree
from zipfile import ZipFile

from .options import Progress

# For each sheet, some rows and columns that hold a value, counted from 1, going down the sheet.
Reach = dict[str, Iterable[tuple[int, int]]]

_BLOCK = 2**20  # bytes read at a time, and the least that is kept of a sheet
_PREFIX = re.compile(rb"<(\w+:)?(?:worksheet|sst)\b")
_TEXT_NUMBER = re.compile(rb' t="s"[^>]*>\s*<(?:\w+:)?v>(\d+)')
_CELL = re.compile(rb' r="([A-Z]{1,3})(\d+)"')
_DECLARED = re.compile(rb'dimension ref="\w+:([A-Z]{1,3})')
_ODS_GAP = re.compile(rb'columns-repeated="(\d{2,9})"/><table:table-cell [^>]*office:value-type')
_ODS_SHEET = re.compile(rb'<table:table [^>]*?table:name="([^"]*)"')
_ODS_ROW, _ODS_END = b"</table:table-row>", b"</table:table>"


def abridge(book: ZipFile, copy: ZipFile, rows: int, progress: Progress) -> Reach:
    return (_ods if "content.xml" in book.namelist() else _xlsx)(book, copy, rows, progress)


def _pieces(book: ZipFile, member: str, end: bytes, progress: Progress) -> Iterator[bytes]:
    """A member's XML, cut only after an `end`, so that no tag is split."""
    held: list[bytes] = []
    unchecked = copy_of(book.getinfo(member))
    del unchecked.CRC  # summing takes a sixth of the time, and the whole load checks it
    with book.open(unchecked) as file:
        while block := file.read(_BLOCK):
            progress(0.0)
            if (cut := block.rfind(end) + len(end)) >= len(end):
                yield b"".join([*held, memoryview(block)[:cut]])
                held, block = [], block[cut:]
            held.append(block)
    yield b"".join(held)


def _closing(book: ZipFile, member: str, tag: bytes) -> bytes:
    with book.open(member) as file:
        root = _PREFIX.search(file.read(999))
    return b"</%b%b>" % ((root and root[1]) or b"", tag)


def _closers(book: ZipFile, member: str, start: bytes, *tags: bytes) -> bytes:
    is_cut = len(start) < book.getinfo(member).file_size
    return b"".join(_closing(book, member, tag) for tag in tags) * is_cut


def _start(book: ZipFile, member: str, end: bytes, count: int, progress: Progress) -> bytes:
    kept = []
    for piece in _pieces(book, member, end, progress):
        kept.append(piece)
        if (count := count - piece.count(end)) <= 0:
            break
    return b"".join(kept)


def _xlsx(book: ZipFile, copy: ZipFile, rows: int, progress: Progress) -> Reach:
    index, links = "xl/workbook.xml", "xl/_rels/workbook.xml.rels"
    members = {
        link.get("Id"): str(PurePosixPath("/xl", link.attrib["Target"]))[1:]
        for link in ElementTree.fromstring(book.read(links))
    }
    for member in {index, links, "_rels/.rels", "xl/styles.xml"} & set(book.namelist()):
        copy.writestr(member, book.read(member))
    reach: Reach = {}
    last_text = 0
    for sheet in ElementTree.fromstring(book.read(index)).iterfind(".//{*}sheet"):
        member = members[{key.rpartition("}")[2]: link for key, link in sheet.items()}["id"]]
        row, value, text = (_closing(book, member, tag) for tag in (b"row", b"v", b"is"))
        start = _start(book, member, row, rows, progress)
        copy.writestr(member, start + _closers(book, member, start, b"sheetData", b"worksheet"))
        last_text = max([last_text, *map(int, _TEXT_NUMBER.findall(start))])
        declared = _DECLARED.search(start, 0, 9999)
        pieces = _pieces(book, member, row, progress)
        reach[sheet.attrib["name"]] = _last_cells(pieces, value, text, declared and declared[1])
    for member in book.namelist():
        if member.lower() == "xl/sharedstrings.xml":
            start = _start(book, member, _closing(book, member, b"si"), last_text + 1, progress)
            copy.writestr(member, start + _closers(book, member, start, b"sst"))
    return reach


def _last_cells(
    pieces: Iterator[bytes], value: bytes, text: bytes, edge: bytes | None
) -> Iterator[tuple[int, int]]:
    """A sheet's declared last column, `edge`, may be merely formatted, so a value must prove it."""

    def number(letters: bytes) -> int:
        return reduce(lambda high, letter: 26 * high + letter - 64, letters, 0)

    start, column = b' r="' + (edge or b""), 0
    filled = re.compile(start + rb'\d+"[^>]*(?<!/)>(?:(?!c>).){0,999}?(?:%b|%b)' % (value, text))
    for piece in pieces:
        if edge and piece.rfind(start) >= 0 and filled.search(piece):
            column, edge = number(edge), None
        last = max(piece.rfind(value), 0)
        last = max(piece.rfind(text, last), last)
        if cell := _CELL.match(piece, max(piece.rfind(b' r="', 0, last), 0)):
            yield int(cell[2]), (column := max(column, number(cell[1])))


def _ods(book: ZipFile, copy: ZipFile, rows: int, progress: Progress) -> Reach:
    """All sheets are in one member, so the whole of it is skimmed."""
    for member in "mimetype", "META-INF/manifest.xml":
        copy.writestr(member, book.read(member))
    reach: Reach = {}
    kept = bytearray()
    name, row, written, since, column = "", 0, 0, 0, 0
    for piece in _pieces(book, "content.xml", _ODS_ROW, progress):
        for number, part in enumerate(piece.rsplit(_ODS_END)):
            if number:
                kept += _ODS_END
                name, row, written, since, column = "", 0, 0, len(kept), 0
            if not name and (sheet := _ODS_SHEET.search(part)):
                name = html.unescape(sheet[1].decode())
            if written < rows or len(kept) - since < _BLOCK:
                kept += part
                written += part.count(_ODS_ROW)
            row += _ods_rows(part)
            if part.rfind(b"table:number-columns-repeated") >= 0:  # a value past a gap
                column = max([column, *(int(gap) + 1 for gap in _ODS_GAP.findall(part))])
            if (last := part.rfind(b"office:value-type")) >= 0:
                reach[name] = [(row - _ods_rows(part[last:]) + 1, column)]
    copy.writestr("content.xml", kept)
    return reach


def _ods_rows(xml: bytes) -> int:
    _, *repeats = xml.rsplit(b'table:number-rows-repeated="')
    return (
        len(xml.rsplit(_ODS_ROW)) - 1 + sum(int(rest[: rest.index(b'"')]) - 1 for rest in repeats)
    )
