"""The side form: samples, network, training, and the rest under More."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from ...settings import SETTINGS
from ...studies.measures import formula
from ...text import tr
from ..theme import icon, px
from ..view import View
from ..widgets.basic import boxed, button, column, label, row, scrolling
from .fields import Fields
from .source import Source
from .topology import Topology

if TYPE_CHECKING:
    from ..window import Window

_FIRST = ("step", "em")
_ELSEWHERE = ("hidden", "activation", "output_activation", *_FIRST)


class Form(View):
    def __init__(self, window: "Window") -> None:
        super().__init__(document := window.document)
        self.setObjectName("form")
        self.setFixedWidth(px(276))
        self.source, self.topology = Source(window), Topology(document)
        self.first = Fields(document, _FIRST)
        self.others: Fields | None = None  # built when first asked for
        self._formula = label(role="muted")
        self._formula.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.more = button(tr("More"), self._fold, "link", "right")
        self.forget = button(tr("Reset"), self._forget, "link")
        self.forget.setToolTip(tr("Forget every typed setting, and use the suggested ones."))
        heading, links = label(tr("Training"), "heading"), row(self.more, None, self.forget)
        self._training = column(heading, self.first, self._formula, links, gap=7)
        content = column(self.source, self.topology, self._training, None, gap=20, margin=14)
        self.setLayout(column(scrolling(boxed(content))))
        self._show_rest()

    def _forget(self) -> None:
        setup = self.document.setup
        self.more.setFocus()
        self.document.revise(tr("Reset"), setup.without(*setup.typed))

    def _fold(self) -> None:
        self.document.views["more"] = not self.document.views.get("more")
        self._show_rest()

    def _show_rest(self) -> None:
        is_open = bool(self.document.views.get("more"))
        if is_open and not self.others:
            self.others = Fields(self.document, [n for n in SETTINGS if n not in _ELSEWHERE])
            self._training.addWidget(self.others)
        if self.others:
            self.others.setVisible(is_open)
        self.more.setIcon(icon("down" if is_open else "right"))

    def refresh(self) -> None:
        self.forget.setVisible(bool(self.document.setup.typed))
        self._formula.setText(formula(self.document.setup.settings))
