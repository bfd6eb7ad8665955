"""One network's training so far. A run never changes: training makes a longer one."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import numpy as np

from ..engine.checkpoint import Checkpoint, Plan, Stop
from ..engine.history import EMPTY
from ..engine.identity import Engine, this_engine
from ..engine.network import Array, Network
from ..notation import notation
from ..samples.encoding import Encoding
from ..samples.table import Part
from ..settings import SETTINGS, Settings, stated
from ..studies.measures import as_sum, in_measure
from ..studies.model import Model
from ..text import counted, rounded, tr
from .setup import Setup, differences
from .trail import Mark


@dataclass(frozen=True, eq=False)
class Segment:
    """A stretch of a run with fixed settings and samples."""

    setup: Setup
    start: Checkpoint  # without the history, which the run holds once
    typed: bool = False  # the user changed the weights at its start
    engine: Engine | None = None  # that trained it, by a lab file's word; None for this one

    @property
    def is_native(self) -> bool:
        """Whether training it here gives the same bits."""
        return self.engine is None or self.engine.fingerprint == this_engine().fingerprint

    @cached_property
    def mark(self) -> Mark:
        return _mark(self.start)


def _mark(state: Checkpoint) -> Mark:
    return Mark(state.epoch, state.network.parameters(), state.moves)


def trained_by(segments: tuple[Segment, ...], epoch: int) -> Segment:
    """The segment whose work ended at this epoch, from 1."""
    return next(each for each in reversed(segments) if each.start.epoch < epoch)


def bare(state: Checkpoint) -> Checkpoint:
    return replace(state, history=EMPTY, validation_history=EMPTY)


@dataclass(frozen=True, eq=False)
class Run:
    number: int
    encoding: Encoding  # frozen for the whole run
    segments: tuple[Segment, ...]
    state: Checkpoint  # what Start goes on from
    stop: Stop | None = None
    answers_with_best: bool = False  # early stopping chose an epoch before the last
    seconds: float = 0.0
    trail: tuple[Mark, ...] = ()
    name: str = ""  # the user's
    hidden: bool = False
    origin: tuple[int, int] | None = None  # the run and epoch that it branched from
    before_change: "Run | None" = None

    @classmethod
    def begin(cls, setup: Setup, number: int = 1) -> "Run":
        network, encoding = setup.first_network()
        start = Checkpoint(network)
        return cls(number, encoding, (Segment(setup, start),), start)

    @property
    def setup(self) -> Setup:
        return self.segments[-1].setup

    @property
    def settings(self) -> Settings:
        return self.setup.settings

    @property
    def epoch(self) -> int:
        return self.state.epoch

    @property
    def as_trained(self) -> "Run":
        """Without a last change of setup that no epoch has been trained under."""
        before, (*used, last) = self.before_change, self.segments
        if not used or last.typed or last.start.epoch != self.epoch:
            return self
        if before and before.epoch == self.epoch:
            own = {name: getattr(self, name) for name in ("number", "name", "hidden", "origin")}
            return replace(before, **own)
        # A run from a file has only its segments to tell it.
        was = used[-1].setup
        is_resettled = last.setup.samples is was.samples and last.setup.settings != was.settings
        return replace(self, segments=tuple(used)) if is_resettled else self

    @property
    def has_reached_em(self) -> bool:
        return self.stop is Stop.TARGET or (self.epoch > 0 and self.error <= self.settings.em)

    @property
    def has_reached_limit(self) -> bool:
        return self.epoch >= (self.settings.max_epochs or math.inf)

    @property
    def is_to_learn_otherwise(self) -> bool:
        """Whether the rule or its settings have changed since the last epoch."""
        return self.plan(stop_rules=False) != self.as_trained.plan(stop_rules=False)

    @property
    def model(self) -> Model:
        """The network that the run answers with."""
        network, best = self.state.network, self.state.best
        if self.answers_with_best and best:
            network = network.with_parameters(best.parameters)
        return Model(network, self.encoding)

    @property
    def error(self) -> float:
        """E after the last epoch, in the chosen measure; NaN until it is measured."""
        return float(in_measure(self.state.error, self.settings.measure, self.terms()))

    def terms(self, part: Part = Part.TRAINING) -> int:
        """How many squares a part's error adds up."""
        return self.setup.samples.counts[part] * self.encoding.sizes[1]

    def curve(self, measure: str, part: Part = Part.TRAINING) -> tuple[Array, Array]:
        """Epochs, and the training or validation error after each."""
        state = self.state
        history = state.history if part is Part.TRAINING else state.validation_history
        epochs, errors = history.points()
        if measure == "sum":
            return epochs, errors
        starts = [segment.start.epoch for segment in self.segments]
        counts = np.array([max(1, segment.setup.samples.counts[part]) for segment in self.segments])
        terms = counts[np.searchsorted(starts, epochs, "right") - 1] * self.encoding.sizes[1]
        return epochs, in_measure(errors, measure, terms)

    def path(self) -> list[Mark]:
        """The start, the marks and the present state, no epoch twice."""
        marks = [self.segments[0].mark, *self.trail]
        return marks if marks[-1].epoch == self.epoch else [*marks, _mark(self.state)]

    def steps(self) -> tuple[Array, Array]:
        """Epochs of the path that the adaptive rule trained, and each layer's mean α in them."""
        epochs, steps = [], []
        for mark in self.path()[1:]:
            setup = trained_by(self.segments, mark.epoch).setup
            if setup.settings.rule == "adaptive" and mark.moves is not None:
                epochs.append(mark.epoch)
                steps.append(mark.moves / setup.samples.counts[Part.TRAINING])
        return np.array(epochs, np.float64), np.reshape(steps, (-1, len(self.state.network.layers)))

    def title(self, beside: "Run | None", among: "Sequence[Run]" = ()) -> str:
        """Its name, and what tells it from another run. Among several rules, it names its own."""
        name = self.name or tr("Run {number}").format(number=self.number)
        what = differences(beside.as_trained.setup, self.as_trained.setup) if beside else []
        own = self.as_trained.settings
        rule = stated("rule", own.rule)
        what += [rule] * (rule not in what and any(run.settings.rule != own.rule for run in among))
        if beside and beside.settings.is_softmax != own.is_softmax:  # the two do not compare
            what = [e for e in what if e != stated("output_activation", own.output_activation)]
            what.insert(
                0, tr("E is the cross-entropy") if own.is_softmax else tr("E is the squared error")
            )
        what = [each for each in what if not each.endswith(f" {name}")]  # the name says it
        for before, after in pairwise(self.segments):
            if 0 < after.start.epoch < self.epoch and (
                was := differences(after.setup, before.setup)
            ):
                until = tr("{setting} until epoch {epoch}")
                what.append(until.format(setting=", ".join(was), epoch=counted(after.start.epoch)))
        what = what if len(what) <= 6 else [*what[:5], "…"]
        what += [tr("typed weights")] * any(segment.typed for segment in self.segments)
        return f"{name} ({', '.join(what)})" if what else name

    @property
    def about(self) -> str:
        """Its name, topology, rule and error. This is saved, so it is in no language."""
        sizes, settings = "-".join(map(str, self.state.network.sizes)), self.settings
        rule = (
            f"{notation.step} = {rounded(settings.step)}"
            if settings.rule == "gradient"
            else settings.rule
        )
        return ", ".join(filter(None, [self.name, sizes, rule, f"E = {rounded(self.error)}"]))

    def changes(self) -> list[tuple[int, str]]:
        """The epochs at which something was changed, and what."""
        found = []
        for before, after in pairwise(self.segments):
            what = differences(before.setup, after.setup) + [tr("typed weights")] * after.typed
            if what and after.start.epoch:
                found.append((after.start.epoch, ", ".join(what)))
        return found

    def plan(self, stop_rules: bool = True) -> Plan:
        settings = self.settings
        rule = Plan(
            settings.step,
            settings.momentum if settings.rule == "gradient" else 0.0,
            settings.group,
            settings.shuffle,
            settings.seed,
            settings.freeze_biases,
            rule=settings.rule,
            max_step=settings.max_step,
            decay=settings.decay,
            l1=settings.decay_kind == "l1",
        )
        if not stop_rules:
            return rule
        return replace(
            rule,
            target=as_sum(settings.em, settings.measure, self.terms()),
            max_epochs=settings.max_epochs,
            min_gradient=settings.min_gradient,
            patience=settings.patience,
        )

    def can_continue(self, setup: Setup) -> bool:
        """Whether this network can go on under another setup."""
        before, after = self.settings, setup.settings
        return (
            setup.given is self.setup.given
            and before.activations == after.activations
            and all(
                getattr(before, name) == getattr(after, name)
                for name, setting in SETTINGS.items()
                if setting.new_run and name != "activation"
            )
            and setup.samples.counts[Part.TRAINING] > 0
            and not setup.refusal(self.encoding)
            and (setup.samples is self.setup.samples or self.encoding.fits(setup.samples))
        )

    def continued(self, setup: Setup) -> "Run":
        """The same run with a new segment, from its last epoch on."""
        run = replace(self, stop=None, before_change=replace(self.as_trained, before_change=None))
        if not _same_numbers(setup, self.setup):
            # Errors on the old samples say nothing about the new ones.
            state = replace(
                self.state, error=math.nan, lowest=None, best=None, waiting_since=self.epoch
            )
            encoding = self.encoding.renamed(setup.samples)
            run = replace(run, state=state, encoding=encoding, answers_with_best=False)
        elif setup.samples is not self.setup.samples:
            run = replace(run, encoding=self.encoding.renamed(setup.samples))
        if setup.settings.rule != self.settings.rule:
            run = replace(run, state=replace(run.state, moves=None))
        return run.with_segment(setup)

    def with_weights(self, network: Network) -> "Run":
        """The same run, going on from these weights. The rule and the best so far start afresh."""
        if network.sizes != self.state.network.sizes:
            raise ValueError(f"network {network.sizes} does not fit {self.state.network.sizes}")
        state = Checkpoint(
            self.state.network.with_parameters(network.parameters()),
            self.epoch,
            waiting_since=self.epoch,
            history=self.state.history,
            validation_history=self.state.validation_history,
        )
        trail = tuple(mark for mark in self.trail if mark.epoch < self.epoch)
        run = replace(self, state=state, trail=trail, stop=None, answers_with_best=False)
        return run.with_segment(self.setup, typed=True)

    def with_segment(self, setup: Setup, typed: bool = False) -> "Run":
        """It takes the place of a last segment that has no epochs yet."""
        used = tuple(segment for segment in self.segments if segment.start.epoch < self.epoch)
        typed = typed or any(segment.typed for segment in self.segments[len(used) :])
        return replace(self, segments=(*used, Segment(setup, bare(self.state), typed)))


def _same_numbers(one: Setup, other: Setup) -> bool:
    a, b = one.samples, other.samples
    pairs = zip(a.inputs + a.targets, b.inputs + b.targets, strict=True)
    return a.parts is b.parts and all(x.values is y.values for x, y in pairs)
