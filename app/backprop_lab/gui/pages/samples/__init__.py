"""The Samples page: type, paste and arrange the samples."""

from ....samples.table import Role
from ....text import tr
from ...document import Document, View
from ...widgets.basic import add_action, button, column, menu_button
from ...widgets.card import Card
from .table import SampleTable


class Page(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.table = table = SampleTable(document)
        adding, menu = menu_button(tr("Add column"))
        add_action(menu, tr("Input"), lambda: table.add_column(Role.INPUT))
        add_action(menu, tr("Target"), lambda: table.add_column(Role.TARGET))
        editing, menu = menu_button(tr("Selection"))
        menu.addActions(table.actions())
        self._card = Card("", button(tr("Add row"), table.add_row, picture="plus"), adding, editing)
        self._card.body.addWidget(table, 1)
        self.setLayout(column(self._card))
        self.setFocusProxy(table)

    def refresh(self) -> None:
        if self.is_new("samples", self.document.samples):
            self._card.title.setText(self.document.samples.name)
            self.table.show_samples()
