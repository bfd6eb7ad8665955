"""The Samples page: type, paint, draw or generate the samples."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ....lab.examples import shown_name
from ....samples.table import Role
from ....text import tr
from ...view import View
from ...widgets.basic import add_action, boxed, button, column, menu_button, row
from ...widgets.card import Card
from ...widgets.switch import Stack, Switch
from .painting import Painting
from .patterns import Patterns
from .table import SampleTable

if TYPE_CHECKING:
    from ...window import Window


class Page(View):
    def __init__(self, window: "Window") -> None:
        document, sources = window.document, window.sources
        super().__init__(document)
        self.table = table = SampleTable(document, sources)
        self.painting, self.patterns = Painting(document, sources), Patterns(document, sources)
        adding, menu = menu_button(tr("Add column"))
        add_action(menu, tr("Input"), lambda: table.add_column(Role.INPUT))
        add_action(menu, tr("Target"), lambda: table.add_column(Role.TARGET))
        add_action(menu, tr("Input from a formula…"), table.derive)
        editing, menu = menu_button(tr("Selection"))
        menu.addActions(table.actions())
        tools = boxed(
            row(button(tr("Add row"), table.add_row, picture="plus"), adding, editing, None)
        )
        typing = boxed(column(tools, table))
        typing.setFocusProxy(table)
        self._modes: dict[str, QWidget] = {
            "table": typing,
            "plane": self.painting,
            "pixels": self.patterns,
        }
        self._stack = Stack()
        self.switch = Switch({"table": tr("Table"), "plane": tr("Plane"), "pixels": tr("Pixels")})
        self.switch.chosen.connect(self._choose)
        self._card = Card("", self.switch, button(tr("Generate…"), sources.generate))
        self._card.header.setSpacing(12)
        self._card.body.addWidget(self._stack, 1)
        self.setLayout(column(self._card))
        for each in tools, self.patterns.tools:
            each.setHidden(window.lecture.is_on_stage)

    def _choose(self, mode: str) -> None:
        self.document.views["samples"] = mode
        self.refresh()

    def refresh(self) -> None:
        samples = self.document.samples
        mode = self.document.views.get("samples") or ("pixels" if samples.image else "table")
        self.switch.show_value(mode)
        self._stack.show_one(self._modes[mode])
        self.setFocusProxy(self._modes[mode])
        self._card.title.setText(shown_name(samples))
        if mode == "table" and self.is_new("samples", samples):
            self.table.show_samples()
