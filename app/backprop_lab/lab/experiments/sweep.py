"""A sweep's results. A run that never reaches Em counts as taking for ever."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...engine.checkpoint import Stop
from ...engine.network import Array
from ...samples.table import Column, Kind, Part, Rows
from ...settings import SETTINGS, stated, written
from ...studies.measures import in_measure
from ...studies.results import Results
from ...text import counted, later, tr
from ..run import Run
from .design import Design

STOP, EPOCHS, ERROR, SCORE, CURVE = 0, 1, 2, 3, 6  # columns; there is a score for each part
CURVE_EPOCHS = np.unique(np.round(1.25 ** np.arange(-4, 73)))  # up to ten million
_STOPS = {
    Stop.TARGET: later("reached Em"),
    Stop.EPOCHS: later("epoch limit"),
    Stop.GRADIENT: later("short gradient"),
    Stop.VALIDATION: later("stopped early"),
    Stop.DIVERGED: later("diverged"),
}
_ACCURACIES = later("Training, % right"), later("Validation, % right"), later("Test, % right")
_RMSES = later("Training RMSE"), later("Validation RMSE"), later("Test RMSE")


def outcome(run: Run, results: Results) -> Array:
    row = np.full(CURVE + len(CURVE_EPOCHS), np.nan)
    row[:SCORE] = list(_STOPS).index(run.stop or Stop.EPOCHS), run.epoch, run.error
    if run.answers_with_best:  # as the scores are
        row[ERROR] = in_measure(
            results.scores[Part.TRAINING].error, run.settings.measure, run.terms()
        )
    for part, score in results.scores.items():
        row[SCORE + part] = score.rmse if score.accuracy is None else 100 * score.accuracy
    epochs, errors = run.curve(run.settings.measure)
    row[CURVE:] = np.interp(CURVE_EPOCHS, epochs, errors) if len(epochs) else np.nan
    return row


def _medians(values: Array) -> Array:
    """Along each row, of what is not NaN. Infinities stay."""
    counts, ordered = np.count_nonzero(~np.isnan(values), axis=1), np.sort(values, axis=1)
    rows = np.arange(len(values))
    return np.asarray(
        (ordered[rows, (counts - 1) // 2] + ordered[rows, counts // 2 * (counts > 0)]) / 2
    )


def _means(values: Array) -> Array:
    with np.errstate(all="ignore"):
        return np.asarray(np.nansum(values, axis=1) / np.count_nonzero(~np.isnan(values), axis=1))


@dataclass(frozen=True, eq=False)
class Sweep:
    design: Design
    outcomes: Array  # cells × repeats × what `outcome` gives; NaN for a run that is not done
    refusals: tuple[str, ...] = ()  # why some cells could not be trained

    @property
    def title(self) -> str:
        varied = " × ".join(tr(SETTINGS[name].label) for name, _ in self.design.axes)
        return f"{tr('Sweep')}: {varied or self._repeated}"

    @property
    def _repeated(self) -> str:
        seeds, folds = self.design.seeds, self.design.folds
        return ", ".join(
            [tr("{n} seed(s)", "", seeds)] * (seeds > 1 or not folds)
            + [tr("{n} fold(s)", "", folds)] * bool(folds)
        )

    @property
    def _held(self) -> str:
        """The main settings that were not varied. The form may have moved on since."""
        setup, varied, shared = self.design.setup, dict(self.design.axes), self.design.shared
        names = dict.fromkeys(["hidden", "activation", "output_activation", "rule", "step", "em"])
        held = [
            stated(name, shared[name])
            if name in shared
            else f"{tr(SETTINGS[name].label)}: {tr('as suggested for each run')}"
            for name in names | dict(setup.typed)
            if name not in {*varied, "seed"} and SETTINGS[name].applies(setup.settings)
        ]
        return "; ".join(held) + "."

    @property
    def done(self) -> int:
        return int(np.count_nonzero(~np.isnan(self.outcomes[..., STOP])))

    @property
    def notes(self) -> list[str]:
        ranking = {
            Part.VALIDATION: tr("Ranked by the validation part."),
            Part.TEST: tr("Ranked by the held-out folds."),
            None: tr("Ranked by reaching Em, then by epochs, then by E."),
        }[self._judge]
        total = self.outcomes[..., STOP].size
        count = tr("{done} of {n} run(s), over {repeats}.", "", total)
        never = tr(
            "Epochs are the median of all runs, and blank where half or more never reach Em."
        )
        return [
            count.format(done=counted(self.done), repeats=self._repeated),
            self._held,
            *[tr("Some rules ignore some of these settings, so their rows repeat.")]
            * self.design.has_idle_values,
            *self.refusals[:3],
            *[tr("With early stopping, E and the scores are those of the best epoch.")]
            * bool(self.design.setup.settings.patience and self._has(Part.VALIDATION)),
            ranking,
            never,
        ]

    @property
    def key_to_names(self) -> str:
        """What the values in the cells' short names are of, where the names do not say."""
        labels = [tr(SETTINGS[name].label) for name, _ in self.design.axes]
        return ", ".join(labels) if len(labels) > 2 else ""

    def name_of(self, cell: int, in_full: bool = False) -> str:
        values = self.design.cells[cell]
        if len(values) > 2 and not in_full:  # their labels would leave no room for them
            return ", ".join(written(value).replace(",", "-") for value in values.values())
        return ", ".join(stated(*each) for each in values.items()) or self._repeated

    @cached_property
    def has_classes(self) -> bool:
        samples = self.design.setup.samples
        return samples.one_hot or any(each.kind is Kind.CATEGORY for each in samples.targets)

    @property
    def _decimals(self) -> int | None:
        return 1 if self.has_classes else None

    def _has(self, part: Part) -> bool:
        return not np.isnan(self.outcomes[..., SCORE + part]).all()

    @cached_property
    def _judge(self) -> Part | None:
        if self._has(Part.VALIDATION):
            return Part.VALIDATION
        return Part.TEST if self.design.folds and self._has(Part.TEST) else None

    @property
    def figures(self) -> list[Column]:
        """A value for each cell."""
        return [replace(each, name=tr(each.name)) for each in self._figures]

    @cached_property
    def _figures(self) -> list[Column]:
        stops, epochs, errors = (self.outcomes[..., each] for each in (STOP, EPOCHS, ERROR))
        reached = np.where(np.isnan(stops), np.nan, stops == 0)
        needed = _medians(np.where(reached == 0, np.inf, epochs))
        titles = _ACCURACIES if self.has_classes else _RMSES
        average = _means if self.has_classes else _medians
        return [
            Column(later("Reached Em, %"), 100 * _means(reached), decimals=1),
            Column(later("Epochs to Em"), np.where(np.isinf(needed), np.nan, needed), decimals=0),
            Column(later("Median E"), _medians(errors)),
            *(
                Column(titles[p], average(self.outcomes[..., SCORE + p]), decimals=self._decimals)
                for p in Part
                if self._has(p)
            ),
        ]

    @cached_property
    def ranking(self) -> Rows:
        """The cells, best first."""
        reached, epochs, errors, *scores = (each.values for each in self.figures)
        keys = [errors, epochs, -reached]
        if self._judge is not None:
            score = scores[sum(map(self._has, Part)) - 1 if self._judge is Part.TEST else 1]
            keys.append(-score if self.has_classes else score)
        return np.lexsort(keys)

    def _settings(self, cells: Rows) -> list[Column]:
        shape = [len(values) for _, values in self.design.axes]
        places = np.unravel_index(cells, shape) if shape else ()
        return [
            Column(
                tr(SETTINGS[name].label),
                own.astype(np.float64),
                labels=tuple(written(v).replace(",", "-") for v in values),
            )
            for (name, values), own in zip(self.design.axes, places, strict=True)
        ]

    def cell_table(self) -> list[Column]:
        """In the order of `ranking`."""
        figures = [replace(each, values=each.values[self.ranking]) for each in self.figures]
        if self.done < self.outcomes[..., STOP].size:  # so each cell has its own number of runs
            counts = np.count_nonzero(~np.isnan(self.outcomes[self.ranking, :, STOP]), axis=1)
            figures.append(Column(tr("Runs"), counts.astype(np.float64)))
        first = 0 if self._judge is None else 3  # what they are ranked by comes early
        stops = self.outcomes[self.ranking, :, STOP]
        diverged = _means(
            np.where(np.isnan(stops), np.nan, stops == list(_STOPS).index(Stop.DIVERGED))
        )
        failures = [Column(tr("Diverged, %"), 100 * diverged, decimals=1)] * bool(
            (diverged > 0).any()
        )
        return [*self._settings(self.ranking), *failures, *figures[first:], *figures[:first]]

    @property
    def leading_figures(self) -> list[int]:
        """The places among `figures` of those that say most."""
        return (
            [1, 0]
            if self._judge is None
            else [len(self.figures) - 1 if self._judge is Part.TEST else 4]
        )

    def epochs(self, cell: int, repeat: int) -> int:
        return int(self.outcomes[cell, repeat, EPOCHS])

    def finished(self, cell: int) -> Rows:
        return np.flatnonzero(~np.isnan(self.outcomes[cell, :, STOP]))

    def run_table(self, cells: Rows, repeats: Rows) -> list[Column]:
        design, rows = self.design, self.outcomes[cells, repeats]
        seeds, folds = np.divmod(repeats, max(1, design.folds))
        firsts = np.array(
            [design.cells[cell].get("seed", design.setup.settings.seed) for cell in cells]
        )
        titles = _ACCURACIES if self.has_classes else _RMSES
        return [
            *[Column(tr("Seed"), np.asarray(firsts + seeds, np.float64))]
            * (design.seeds > 1 or not design.folds),
            *[Column(tr("Fold"), np.asarray(folds + 1, np.float64))] * bool(design.folds),
            Column(tr("End"), rows[:, STOP], labels=tuple(map(tr, _STOPS.values()))),
            Column(tr("Epochs"), rows[:, EPOCHS], decimals=0),
            Column("E", rows[:, ERROR]),
            *(
                Column(tr(titles[part]), rows[:, SCORE + part], decimals=self._decimals)
                for part in Part
                if self._has(part)
            ),
        ]

    def tables(self) -> list[tuple[str, list[Column]]]:
        places, repeats = np.nonzero(~np.isnan(self.outcomes[self.ranking, :, STOP]))
        cells = self.ranking[places]  # so that a table that is cut keeps the best
        runs = [*self._settings(cells), *self.run_table(cells, repeats)]
        ranks = Column("№", np.arange(1, len(self.ranking) + 1, dtype=np.float64))
        return [(tr("Settings compared"), [ranks, *self.cell_table()]), (tr("Each run"), runs)]

    def band(self, cell: int) -> tuple[Array, Array]:
        """Epochs, and the three quartiles of E. A run that has ended keeps its last E."""
        rows = self.outcomes[cell, self.finished(cell)]
        count = np.searchsorted(CURVE_EPOCHS, rows[:, EPOCHS].max(initial=0)) + 1
        if not len(rows):
            return CURVE_EPOCHS[:0], np.zeros((3, 0))
        curves = np.nan_to_num(rows[:, CURVE:][:, :count], nan=1e300)
        return CURVE_EPOCHS[:count], np.percentile(curves, (25, 50, 75), axis=0)
