"""The error curve's card."""

from ....text import tr
from ...document import Document, View
from ...figures.error_curve import ErrorCurve
from ...widgets.basic import column, toggle
from ...widgets.card import FigureCard


class ErrorView(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.curve, views = ErrorCurve(), document.views
        self.log_error = toggle(tr("log E"), views.get("log E", True), self._set_logs)
        self.log_epoch = toggle(tr("log epoch"), views.get("log epoch", False), self._set_logs)
        self.card = FigureCard(tr("Error"), self.curve, self.log_error, self.log_epoch)
        self.setLayout(column(self.card))
        self._set_logs()

    def _set_logs(self, _: bool = False) -> None:
        logs = {"log epoch": self.log_epoch.isChecked(), "log E": self.log_error.isChecked()}
        self.document.views.update(logs)
        self.curve.set_logs(*logs.values())

    def refresh(self) -> None:
        lab = self.document.lab
        if self.is_new("lab", lab):
            self.curve.show_runs(lab.run, lab.earlier)
