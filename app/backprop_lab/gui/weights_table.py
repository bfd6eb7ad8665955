"""Typing or pasting all the weights of an exercise."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from ..engine.network import Network
from ..formats.tables.clipboard import pasted_cells
from ..lab.outcome import whose_numbers
from ..notation import notation
from ..problems import Problem
from ..samples.table import Rows
from ..studies.spots import OFFSET, Spot
from ..text import exact, read_number, rounded, shortened, superscript, tr
from .commands import finish_typing
from .document import Document
from .theme import look, px
from .widgets.basic import column, label
from .widgets.card import Card
from .widgets.prompt import dialog_buttons, fit_dialog, run_dialog
from .widgets.table import Heading, TableModel
from .widgets.typing import TypingTable


class _Weights(TableModel):
    """Layer under layer: a row for each source and one for the thresholds, a column a neuron."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network, sizes = network.with_parameters(network.parameters()), network.sizes
        self._rows = [(k, i) for k in range(1, len(sizes)) for i in (*range(sizes[k - 1]), OFFSET)]
        title = tr("to {number}")
        headings = [
            Heading(title.format(number=j + 1), widest="-0.000000") for j in range(max(sizes[1:]))
        ]
        self.reshape(len(self._rows), headings)
        self.title_width = px(130)

    def _spot(self, row: int, column: int) -> Spot | None:
        if row >= len(self._rows) or column >= self.network.sizes[self._rows[row][0]]:
            return None
        return Spot(self._rows[row][0], column, self._rows[row][1])

    def row_title(self, row: int) -> str:
        layer, source = self._rows[row]
        mark = superscript(f"({layer})")
        if source == OFFSET:
            return f"{notation.offset_name} {notation.offset}{mark}"
        return tr("{weight} from {source}").format(
            weight="w" + mark, source=Spot(layer - 1, source).name
        )

    def text(self, row: int, column: int) -> str:
        spot = self._spot(row, column)
        return rounded(spot.value(self.network), 6) if spot else ""

    def copied(self, rows: Rows, column: int) -> list[str]:
        spots = (self._spot(row, column) for row in rows.tolist())
        return [exact(spot.value(self.network)) if spot else "" for spot in spots]

    def ink(self, row: int, column: int) -> str:
        return look.colours.muted if self._rows[row][1] == OFFSET else look.colours.text

    def is_editable(self, row: int, column: int) -> bool:
        return self._spot(row, column) is not None

    def is_void(self, row: int, column: int) -> bool:
        return not self.is_editable(row, column)

    def take(self, row: int, column: int, block: list[list[str]]) -> None:
        parameters = self.network.parameters()
        cells = [(i, j, text) for i, texts in enumerate(block) for j, text in enumerate(texts)]
        for down, across, text in cells:
            spot, value = self._spot(row + down, column + across), read_number(text)
            if not text.strip():
                continue
            if not spot:
                raise Problem(tr("These cells do not fit the network from here."))
            if value is None:
                raise Problem(
                    f"{spot.name}: " + tr("“{text}” is not a number.").format(text=shortened(text))
                )
            parameters[spot.place(self.network.sizes)] = value * spot.sign + 0.0
        self.network = self.network.with_parameters(parameters)


class WeightsDialog(QDialog):
    def __init__(self, parent: QWidget, network: Network, is_start: bool, whose: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Type weights"))
        self.weights = _Weights(network)
        self.table, self.reason = (
            TypingTable(tr("Weights"), self.weights),
            label(role="reason", wrap=True),
        )
        self.table.add_command(tr("Paste"), self._paste, QKeySequence.StandardKey.Paste)
        self.weights.refused.connect(self.reason.setText)
        card = Card(tr("First weights") if is_start else tr("Weights") + whose)
        card.body.addWidget(self.table, 1)
        note = tr(
            "With typed first weights, the samples reach the network as typed, without scaling."
        )
        buttons = dialog_buttons(self, tr("OK"))
        self.setLayout(
            column(
                card, label(note * is_start, "small", wrap=True), self.reason, buttons, margin=14
            )
        )
        fit_dialog(self, min(900, max(560, 220 + 96 * len(self.weights.headings))), 460)
        self.table.refresh()
        self.table.go_to(0, 0)
        self.table.setFocus()

    def _paste(self) -> None:
        (rows, columns), cells = (
            self.table.selected(),
            pasted_cells(QApplication.clipboard().text()),
        )
        if len(rows) and cells:
            self.weights.attempt(int(rows[0]), columns[0], cells)
            self.table.refresh()

    def accept(self) -> None:
        finish_typing(self)
        super().accept()


def type_weights(parent: QWidget, document: Document) -> None:
    finish_typing(parent)
    document.halt()
    if not (model := document.model):
        raise document.lab.problem or Problem("")
    run, network = document.shown, model.network
    whose = whose_numbers(run)
    if run and document.views.get("page") == "steps":  # that page goes on from the last epoch
        network, whose = run.state.network, ""
    dialog = WeightsDialog(parent, network, not (run and run.epoch), whose)
    if run_dialog(dialog) and (dialog.weights.network.parameters() != network.parameters()).any():
        document.set_weights(dialog.weights.network, as_typed=True)
