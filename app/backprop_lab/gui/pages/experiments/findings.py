"""Each kind of experiment's result, as tables and pictures."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from ....lab.experiments import Experiment, Forecast, Noise, Sweep
from ....lab.training import Training, train
from ....samples.table import Column
from ....text import tr
from ...dialogs import patiently
from ...figures.curves import Curves
from ...figures.experiments import show_forecast, show_medians, show_rates
from ...figures.failures import Failures
from ...figures.heat_map import HeatMap
from ...theme import px
from ...widgets.basic import boxed, column, label, row
from ...widgets.card import Card, FigureCard, figure_menu
from ...widgets.chooser import Chooser
from ...widgets.columns import ColumnTable
from ...widgets.switch import Stack, Switch

if TYPE_CHECKING:
    from ...window import Window


class Findings(QWidget):
    fitted = Signal()  # `least_height` may have changed
    _heights = 420, 380  # the least: with the table over or under the figures, and beside them

    def __init__(self, window: "Window") -> None:
        super().__init__()
        self._window, self.least_height = window, 0
        self.curves, self.table = Curves(), ColumnTable(tr("Results"))
        self.notes, self.which = label(role="small", wrap=True), Switch({})
        self.which.chosen.connect(self._show_table)
        self._tables: list[tuple[str, list[Column]]] = []
        self._table_card = Card("", self.which)
        self._table_card.body.addWidget(self.table, 1)
        self._table_card.body.addSpacing(px(4))
        self._table_card.body.addWidget(self.notes)

    def _arrange(self, *figures: QWidget, table_first: bool = False) -> None:
        self._figures, self._is_table_first = row(*figures, gap=10), table_first
        for place, figure in enumerate(figures):
            self._figures.setStretch(place, 6 - place * (1 + table_first))
            figure.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        parts = [boxed(self._figures), self._table_card]
        self._whole = column(*parts[:: -1 if table_first else 1], gap=10)
        self.setLayout(self._whole)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    @property
    def _figures_width(self) -> int:
        """The least, beside the table."""
        return px(340)

    def _fit(self) -> None:
        """Where the width allows, the table takes the page's whole height."""
        needed = max(self.table.horizontalHeader().length() + px(88), px(380))
        is_beside = self.width() - needed >= self._figures_width and not self._table_card.isHidden()
        down, across = QBoxLayout.Direction.TopToBottom, QBoxLayout.Direction.LeftToRight
        self._whole.setDirection(across if is_beside else down)
        self._figures.setDirection(down if is_beside else across)
        table = 0 if self._is_table_first else 1
        self._whole.setStretch(table, needed if is_beside else 4)
        self._whole.setStretch(1 - table, self.width() - needed if is_beside else 5)
        self.least_height = px(self._heights[is_beside])
        self.fitted.emit()

    @property
    def table_shown(self) -> int:
        return int(self.which.value() or 0)

    def show_experiment(self, experiment: Any) -> None:
        self._table_card.setHidden(self._window.lecture.is_on_stage)  # too small for a hall
        self._tables = experiment.tables()
        self.which.offer({place: title for place, (title, _) in enumerate(self._tables)})
        self._show_notes(experiment)
        self._show_table()

    def _show_notes(self, experiment: Experiment) -> None:
        self.notes.setText(" ".join(experiment.notes))

    def _show_table(self) -> None:
        title, columns = self._tables[self.table_shown]
        self._table_card.title.setText(title)
        self.table.show_columns(columns)
        self._fit()


class ForecastFindings(Findings):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._arrange(FigureCard(tr("Forecast"), self.curves))

    def show_experiment(self, experiment: Forecast) -> None:
        super().show_experiment(experiment)
        show_forecast(self.curves, experiment)


class NoiseFindings(Findings):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self.failures = Failures()
        self._arrange(
            FigureCard(tr("Recognition"), self.curves),
            FigureCard(tr("First failures"), self.failures),
        )

    def show_experiment(self, experiment: Noise) -> None:
        super().show_experiment(experiment)
        show_rates(self.curves, experiment, not self._table_card.isHidden())
        self.failures.noise = experiment
        self.failures.update()


class SweepFindings(Findings):
    _heights = 640, 396

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._sweep: Sweep | None = None
        self._is_early = True
        self._cell: int | None = None  # the user's choice; otherwise the best
        self.table.selectionModel().currentRowChanged.connect(self._pick_row)
        self.heat, self.picture, self._stack = HeatMap(), Chooser(tr("Kind of picture")), Stack()
        self.heat.picked.connect(self._pick)
        self.picture.chosen.connect(self._show_cell)
        self._figure_card = figures = Card("", self.picture)
        figures.header.addWidget(figure_menu(self._figure, figures.title.text))
        figures.body.addWidget(self._stack, 1)
        self.runs = ColumnTable(tr("Runs"))
        self.runs.verticalHeader().hide()  # the seed or the fold numbers each row
        self.runs.clicked.connect(self._open)
        self.runs.activated.connect(self._open)
        self._runs_card = Card("")
        self._runs_card.body.addWidget(self.runs, 1)
        self._runs_card.body.addWidget(
            label(tr("Choose a run to open it on the Train page."), "small", wrap=True)
        )
        self._table_card.title.setText(tr("Settings compared"))
        self._arrange(figures, self._runs_card, table_first=True)
        self.notes.setHidden(window.is_presenting)  # a slide cannot scroll to make room

    @property
    def _figures_width(self) -> int:
        return self.runs.horizontalHeader().length() + px(56)

    def _fit(self) -> None:
        super()._fit()
        self._runs_card.setMinimumWidth(min(self._figures_width, self.width() * 3 // 5))

    def _figure(self) -> Curves | HeatMap:
        return self.curves if self.picture.value() < 0 else self.heat

    def show_experiment(self, experiment: Sweep) -> None:
        is_other = not self._sweep or experiment.design is not self._sweep.design
        self._sweep, self._cell = experiment, None if is_other else self._cell
        has_grid = len(experiment.design.axes) > 1
        maps = (
            {place: each.name for place, each in enumerate(experiment.figures)} if has_grid else {}
        )
        self.picture.offer({-1: tr("Error curves")} | maps)
        self.picture.setVisible(has_grid)
        if is_other or self._is_early:  # which figure leads is known only from the first results
            self.picture.show_value(experiment.leading_figures[0] if has_grid else -1)
        self._is_early = not experiment.done
        self._show_notes(experiment)
        self.table.show_columns(experiment.cell_table())
        self._show_cell()

    def _pick_row(self, index: QModelIndex) -> None:
        if self._sweep and index.isValid() and self.table.hasFocus():
            cell = int(self._sweep.ranking[self.table.place_at(index.row())])
            if cell != self._chosen(self._sweep):
                self._pick(cell)

    def _pick(self, cell: int) -> None:
        self._cell = cell
        self._show_cell()

    def _chosen(self, sweep: Sweep) -> int:
        return int(sweep.ranking[0]) if self._cell is None else self._cell

    def _show_cell(self) -> None:
        if not (sweep := self._sweep):
            return
        cell = self._chosen(sweep)
        self.table.go_to_place(int(np.argmax(sweep.ranking == cell)))
        repeats = sweep.finished(cell)
        # The scores are in the table above, and would not fit here.
        self.runs.show_columns(sweep.run_table(np.full(len(repeats), cell), repeats)[:4])
        self._runs_card.title.setText(sweep.name_of(cell, in_full=True))
        self._fit()
        self._stack.show_one(self._figure())
        self._figure_card.title.setText(
            tr("Error curves") if self.picture.value() < 0 else tr("Heat map")
        )
        if self.picture.value() < 0:
            show_medians(self.curves, sweep, sorted({cell, *sweep.ranking[:5].tolist()}))
        else:
            self.heat.show_sweep(sweep, self.picture.value())

    def _open(self, index: QModelIndex) -> None:
        """The same setup gives the same bits, so the run is simply trained again."""
        if not (sweep := self._sweep):
            return
        document, cell = self._window.document, self._chosen(sweep)
        repeat = int(sweep.finished(cell)[self.runs.place_at(index.row())])
        lab, epochs = (
            document.lab.revised(sweep.design.setup_of(cell, repeat), restart=True),
            sweep.epochs(cell, repeat),
        )

        def again(progress: Any) -> Any:
            def watch(training: Training) -> bool:
                progress(training.epoch / max(epochs, 1))
                return True

            return train(lab.ready_run(), watch)

        run = patiently(self, tr("Training…"), again)
        which = sweep.run_table(np.array([cell]), np.array([repeat]))[0]  # its seed or its fold
        name = f"{which.name} {which.shown(which.values[0])}, {sweep.name_of(cell, in_full=True)}"
        document.rearrange(tr("Open a run"), replace(lab, run=replace(run, name=name)))
        self._window.show_page("train")
