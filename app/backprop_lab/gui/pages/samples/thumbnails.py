"""Pictures for a list: each on its part's colour, over its label and any wrong answer."""

import html
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractListModel, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from ....samples.parts import PART_NAMES
from ....samples.pixels import Pixels
from ....samples.table import Part
from ....studies.maps import labels_of
from ....studies.results import Results
from ....text import rounded, shortened, tr
from ...figures.paint import inked
from ...theme import look, px
from ...widgets.table import Index

_MOST_SHOWN = 20_000  # a list lays out every item; the table has the rest


class Thumbnails(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.pixels: Pixels | None = None
        self._names: tuple[str, ...] = ()
        self._labels = np.zeros(0)
        self._parts: list[Part] = []  # those in use, where there are several
        self.side = px(52)
        self._misread: dict[int, str] = {}

    def show_pixels(self, pixels: Pixels | None) -> None:
        self.beginResetModel()
        self.pixels, self._misread = pixels, {}
        self._names, self._labels = labels_of(pixels.samples) if pixels else ((), np.zeros(0))
        parts = [part for part in Part if pixels and pixels.samples.counts[part]]
        self._parts = parts if len(parts) > 1 else []
        self.endResetModel()

    def show_answers(self, results: Results | None) -> None:
        self._misread = {}
        if results and results.right is not None and len(results.asked) == 1:
            (target,), places = results.asked, np.flatnonzero(~results.right[:_MOST_SHOWN])
            answers = map(target.written, target.answers[places].tolist())
            self._misread = dict(zip(results.rows[places].tolist(), answers, strict=True))
        if count := self.rowCount():
            self.dataChanged.emit(self.index(0), self.index(count - 1))

    def key(self) -> str:
        """What the colours mean, as rich text."""
        keys = [(look.colours.parts[part], "▬", tr(PART_NAMES[part])) for part in self._parts]
        keys += [(look.colours.bad, "A→B", tr("a wrong answer"))] * bool(self._misread)
        return ("&nbsp;" * 5).join(
            f'<font color="{colour}">{mark}</font> {html.escape(text)}'
            for colour, mark, text in keys
        )

    def label(self, row: int) -> str:
        value = self._labels[row]
        return "" if np.isnan(value) else self._names[int(value)] if self._names else rounded(value)

    def rowCount(self, parent: Index | None = None) -> int:
        return min(len(self._labels), _MOST_SHOWN)

    def _picture(self, pixels: Pixels, row: int) -> QPixmap:
        image = inked(0.07 + 0.93 * pixels.picture(row))  # so the paper shows
        image = image.scaled(self.side, self.side, Qt.AspectRatioMode.KeepAspectRatio)
        picture = QPixmap(self.side + px(4), image.height() + px(6))
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.drawImage(left := (picture.width() - image.width()) // 2, 0, image)
            if row in self._misread:
                painter.setPen(QPen(QColor(look.colours.bad), px(3)))
                painter.drawRect(left - 1, 1, image.width() + 2, image.height() - 1)
            if self._parts:
                colour = QColor(look.colours.parts[pixels.samples.parts[row]])
                painter.fillRect(left, image.height() + px(2), image.width(), px(4), colour)
        return picture

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        row, roles = index.row(), Qt.ItemDataRole
        label, answer = self.label(row) or "?", self._misread.get(row)
        if role == roles.DisplayRole:
            return (
                f"{shortened(label, 4)}→{shortened(answer, 4)}" if answer else shortened(label, 8)
            )
        if role == roles.ToolTipRole:
            return "<p>" + html.escape(f"{label} → {answer}" if answer else label)
        if role == roles.ForegroundRole and answer:
            return QColor(look.colours.bad)
        if role == roles.DecorationRole and self.pixels:
            return self._picture(self.pixels, row)
        return None
