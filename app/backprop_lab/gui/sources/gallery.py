"""The examples, as thumbnails."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QWidget

from ...lab.examples import EXAMPLES
from ...text import tr
from ..figures.thumbnail import thumbnail
from ..theme import px
from ..widgets.basic import column, label, row
from ..widgets.prompt import dialog_buttons, fit_dialog


class Gallery(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Examples"))
        self.list, self._about, size = QListWidget(), label(wrap=True), QSize(px(128), px(96))
        self.list.setAccessibleName(tr("Examples"))
        self.list.setViewMode(QListWidget.ViewMode.IconMode)
        self.list.setMovement(QListWidget.Movement.Static)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setWordWrap(True)
        self.list.setIconSize(size)
        self.list.setGridSize(size + QSize(px(18), px(46)))
        for example in EXAMPLES.values():
            picture, icon = thumbnail(example.make(), size), QIcon()
            for mode in QIcon.Mode.Normal, QIcon.Mode.Selected:
                icon.addPixmap(picture, mode)
            item = QListWidgetItem(icon, tr(example.title))
            item.setSizeHint(self.list.gridSize())
            self.list.addItem(item)
        self.list.currentRowChanged.connect(self._describe)
        self.list.itemDoubleClicked.connect(self.accept)
        self.list.setCurrentRow(0)
        foot = row(self._about, dialog_buttons(self, tr("Open")))
        foot.setStretch(0, 1)
        self.setLayout(column(self.list, foot, gap=12, margin=14))
        fit_dialog(self, 930, 530)

    @property
    def key(self) -> str:
        return list(EXAMPLES)[self.list.currentRow()]

    def _describe(self) -> None:
        self._about.setText(tr(EXAMPLES[self.key].about))
