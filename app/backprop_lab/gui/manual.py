"""The manual, read from the same Markdown files as in the repository."""

from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QImage,
    QTextBlockFormat,
    QTextCursor,
    QTextDocument,
    QTextTable,
    QTextTableFormat,
)
from PySide6.QtWidgets import QDialog, QListWidget, QTextBrowser, QWidget

from ..locations import manual_folder
from ..text import tr
from .theme import font, look, px
from .widgets.basic import column, row
from .widgets.prompt import fit_dialog

PAGES = (
    *("training", "watching", "steps", "samples", "sample-files", "generating", "results"),
    *("rules", "diagnosis", "experiments", "reports", "lessons", "command-line", "python"),
    *("lab-files", "performance"),
)


class _Browser(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return super().loadResource(kind, name)
        image = QImage(str(manual_folder() / "images" / QUrl(name).fileName()))
        ratio = self.devicePixelRatioF()
        width = min(px(600), 0.62 * self.window().width())  # the rest is the list and margins
        image = image.scaledToWidth(int(width * ratio), Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(ratio)
        return image


class Manual(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Manual"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.list, self.browser = QListWidget(), _Browser()
        self.list.setAccessibleName(tr("Pages"))
        self.browser.setAccessibleName(tr("Manual"))
        self.browser.setOpenLinks(False)
        self.browser.setFont(font(14))
        self.browser.document().setDocumentMargin(px(18))
        self._texts = {name: (manual_folder() / f"{name}.md").read_text("utf-8") for name in PAGES}
        self.list.addItems([text.partition("\n")[0].lstrip("# ") for text in self._texts.values()])
        self.list.setFixedWidth(self.list.sizeHintForColumn(0) + px(16))
        self.list.currentRowChanged.connect(self._show_page)
        self.browser.anchorClicked.connect(self._follow)
        self.setLayout(column(row(self.list, self.browser, gap=10), margin=10))
        self.setObjectName("manual")
        self.browser.setFocus()
        fit_dialog(self, 940, 700)

    def turn_to(self, name: str) -> None:
        self.list.setCurrentRow(PAGES.index(name))

    def _follow(self, link: QUrl) -> None:
        if (name := link.fileName().removesuffix(".md")) in PAGES:
            self.turn_to(name)

    def _show_page(self, place: int) -> None:
        self.browser.setMarkdown(self._texts[PAGES[place]])
        document = self.browser.document()
        block, editing = document.begin(), QTextCursor(document)
        editing.beginEditBlock()  # or each change would lay the page out again
        while block.isValid():  # Qt sets Markdown with no air at all
            cursor, spacing = QTextCursor(block), QTextBlockFormat()
            if block.blockFormat().nonBreakableLines():  # code, which would scroll sideways
                spacing.setNonBreakableLines(False)
            elif not cursor.currentTable():
                spacing.setTopMargin(px(18 if block.blockFormat().headingLevel() else 4))
                spacing.setBottomMargin(px(8))
            cursor.mergeBlockFormat(spacing)
            block = block.next()
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                style = frame.format()
                style.setTopMargin(px(8))
                style.setBottomMargin(px(8))
                style.setCellPadding(px(5))
                style.setBorderBrush(QColor(look.colours.edge))
                style.setBorder(1)
                style.setBorderCollapse(True)
                style.setBorderStyle(QTextTableFormat.BorderStyle.BorderStyle_Solid)
                frame.setFormat(style)
        editing.endEditBlock()
