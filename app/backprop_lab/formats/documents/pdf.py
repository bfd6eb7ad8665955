"""A paper as PDF. Qt sets each block; the page breaks are made here, as Qt strands headings."""

import html
import textwrap
from bisect import bisect_right
from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, Qt
from PySide6.QtGui import QFont, QImage, QPageSize, QPainter, QPdfWriter, QTextDocument

from .content import (
    TEXT_WIDTH,
    Block,
    Heading,
    Paper,
    Paragraph,
    Picture,
    Progress,
    Table,
    Text,
    spans,
)

_LEFT, _TOP, _HEIGHT = 77, 72, 970  # of the text on an A4 page
_HEADINGS = (26, 0), (18, 18), (14, 8)  # size, and the space before
_GAP, _SMALL = 8, 11


def _html(text: Text) -> str:
    pieces = []
    for span in spans(text):
        piece = html.escape(span.text).replace("\n", "<br>")
        for tag in ["i"] * span.italic + {"_": ["sub"], "^": ["sup"]}.get(span.script, []):
            piece = f"<{tag}>{piece}</{tag}>"
        pieces.append(piece)
    joined = "".join(pieces)
    return joined if isinstance(text, str) else f"<span style='font-size:13px'>{joined}</span>"


def _table_html(table: Table, rows: Sequence[Sequence[Text]]) -> str:
    shares = table.shares()
    looks = [
        f"width='{share / sum(shares):.1%}'" + " align='right'" * table.is_numeric(place)
        for place, share in enumerate(shares)
    ]

    def line(texts: Sequence[Text], style: str = "") -> str:
        cells = (
            f"<td {look} style='border:1px solid #cdd3dc; padding:1px 6px; {style}'>{_html(text)}"
            for look, text in zip(looks, texts, strict=True)
        )
        return f"<tr>{'</td>'.join(cells)}</td></tr>"

    head = line(table.headings, "font-weight:600; background:#eef0f4") if table.headings else ""
    body = "".join(map(line, rows))
    return f"<table width='{sum(shares):.0%}' style='border-collapse:collapse'>{head}{body}</table>"


def _set(markup: str, size: int = 13) -> QTextDocument:
    font, text = QFont("Inter"), QTextDocument()
    font.setPixelSize(size)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setFeature(QFont.Tag("calt"), 0)  # or the user's "->" would become an arrow
    text.setDefaultFont(font)
    text.setUseDesignMetrics(True)
    text.setDocumentMargin(0)
    text.setHtml(markup)
    text.setTextWidth(TEXT_WIDTH)
    return text


def _black(markup: str, style: str = "") -> str:
    """Whatever the theme's palette is."""
    return f"<div style='color:black; {style}'>{markup}</div>"


class _Pages:
    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self._writer, self._painter = writer, painter
        self._y, self._number = 0.0, 1
        self._waiting: list[tuple[QTextDocument, int]] = []  # to stay with what comes next
        self._number_page()

    def _draw(self, text: QTextDocument, y: float) -> None:
        self._painter.save()
        self._painter.translate(_LEFT, _TOP + y)
        text.drawContents(self._painter)
        self._painter.restore()

    def _number_page(self) -> None:
        self._draw(_set(_black(f"<center>{self._number}</center>"), _SMALL), _HEIGHT + 24)

    def _turn(self) -> None:
        if self._y:
            self._writer.newPage()
            self._y, self._number = 0, self._number + 1
            self._number_page()

    def _room(self) -> float:
        held = sum(text.size().height() + before + _GAP for text, before in self._waiting)
        return _HEIGHT - self._y - held

    def make_room(self, height: float) -> None:
        if height > self._room():
            self._turn()
        for text, before in self._waiting:
            self._y += before * bool(self._y)
            self._draw(text, self._y)
            self._y += text.size().height() + _GAP
        self._waiting = []

    def _put(self, text: QTextDocument, after: float = _GAP) -> None:
        self.make_room(text.size().height())
        self._draw(text, self._y)
        self._y += text.size().height() + after

    def add(self, block: Block) -> None:
        if isinstance(block, Heading):
            if block.new_page:
                self._turn()
            size, before = _HEADINGS[block.level]
            self._waiting.append((_set(_black(_html(block.text), "font-weight:600"), size), before))
        elif isinstance(block, Paragraph):
            # In pieces, since one that is longer than a page would run off it.
            pieces: Sequence[Text]
            if not block.text:  # room for the reader's own words
                self.make_room(160)
            pieces = textwrap.wrap(block.text, 2000) if isinstance(block.text, str) else []
            for piece in pieces or [block.text]:
                self._put(_set(_black(_html(piece))), 5)
        elif isinstance(block, Picture):
            caption = _set(_black(f"<center>{_html(block.caption)}</center>"), _SMALL)
            self.make_room(block.height + 4 + caption.size().height())
            left = _LEFT + (TEXT_WIDTH - block.width) / 2
            box = QRectF(left, _TOP + self._y, block.width, block.height)
            self._painter.drawImage(box, QImage.fromData(block.png))
            self._y += block.height + 4
            self._put(caption, 14)
        else:
            self._add_table(block)

    def _add_table(self, table: Table) -> None:
        if table.caption:
            self._waiting.append((_set(_black(_html(table.caption)), _SMALL), 4))
        rows = table.rows

        def first(count: int) -> QTextDocument:
            return _set(_black(_table_html(table, rows[:count])), _SMALL)

        def height(count: int) -> float:
            return first(count).size().height()

        while rows:
            self.make_room(height(len(rows) if len(rows) <= 16 else 4))
            count = len(rows)
            if height(count) > self._room():
                count = max(1, bisect_right(range(1, count), self._room(), key=height))
            self._put(first(count))
            rows = rows[count:]
        if table.note:
            self._put(_set(_black(f"<i>{_html(table.note)}</i>"), _SMALL))


def as_pdf(paper: Paper, progress: Progress) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(paper.title)
    writer.setCreator("Backprop Lab")
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(96)
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        painter.setPen(Qt.GlobalColor.black)
        pages = _Pages(writer, painter)
        for number, block in enumerate(paper.blocks):
            progress(number / len(paper.blocks))
            pages.add(block)
        pages.make_room(0)
    return bytes(buffer.data().data())
