"""What the user has decided: the samples, the settings and perhaps the first weights."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ..engine.checkpoint import MOST_LM_WEIGHTS
from ..engine.network import MOST_NEURONS, MOST_WEIGHTS, Network, count_parameters, draw_network
from ..problems import BadSetting, OverLimit, Problem
from ..samples.edits import set_kind
from ..samples.encoding import Encoding
from ..samples.parts import split, with_parts
from ..samples.scaling import fit_encoding
from ..samples.table import Kind, SampleSet
from ..settings import SETTINGS, Settings, checked, stated
from ..studies.model import Model, input_columns, with_activations
from ..studies.suggestions import suggest
from ..text import counted, tr

_DRAWING = {"hidden", "start", "start_range", "seed"}  # changing one asks for drawn weights


@dataclass(frozen=True, eq=False)
class Setup:
    samples: SampleSet
    settings: Settings  # typed values first, then the preset, then suggestions
    typed: Mapping[str, Any] = field(default_factory=dict)
    preset: Mapping[str, Any] = field(default_factory=dict)  # an example's own settings
    given: Model | None = None  # first weights that were typed or read, not drawn

    @classmethod
    def of(
        cls,
        samples: SampleSet,
        typed: Mapping[str, Any] | None = None,
        preset: Mapping[str, Any] | None = None,
        given: Model | None = None,
    ) -> "Setup":
        typed, preset = checked(typed or {}), checked(preset or {})
        settings = _settings(samples, typed, preset, given)
        shares = settings.validation, settings.test
        if samples.shares != shares:
            if sum(shares) >= 1:
                cause = tr("The validation and test shares leave nothing to train on.")
                raise BadSetting("test" if "test" in typed else "validation", cause)
            samples = split(samples, *shares)
        return cls(samples, settings, typed, preset, given)

    def with_settings(self, **values: Any) -> "Setup":
        return Setup.of(self.samples, *self._choices_with(values))

    def settings_with(self, **values: Any) -> Settings:
        """Those of `with_settings`, without the time it takes to split the samples anew."""
        return _settings(self.samples, *self._choices_with(values))

    def _choices_with(
        self, values: Mapping[str, Any]
    ) -> tuple[Mapping[str, Any], Mapping[str, Any], Model | None]:
        values = checked(values)
        changed = {name for name, value in values.items() if value != getattr(self.settings, name)}
        given, preset = self.given, self.preset
        if "rule" in changed:  # an example's step suits its own rule only
            preset = {name: value for name, value in preset.items() if name != "step"}
        if given and (changed & _DRAWING or "start" in values):
            kept = {name: value for name, value in _implied(given).items() if name in _SHAPE}
            given, preset = None, {**kept, **preset}
        return {**self.typed, **values}, preset, given

    def without(self, *names: str) -> "Setup":
        """Give these settings back to the suggestions."""
        typed = {name: value for name, value in self.typed.items() if name not in names}
        return Setup.of(self.samples, typed, self.preset, self.given)

    def as_advice(self, before: "Setup") -> "Setup":
        """What was typed since `before` holds for these samples, but is not the user's own word."""
        new = {
            name: v
            for name, v in self.typed.items()
            if name not in before.typed or before.typed[name] != v
        }
        typed = {name: value for name, value in self.typed.items() if name not in new}
        return replace(self, typed=typed, preset={**self.preset, **new})

    def with_samples(self, samples: SampleSet) -> "Setup":
        return Setup.of(samples, self.typed, self.preset, self.given)

    def with_parts(self, samples: SampleSet) -> "Setup":
        """Samples whose parts the user has fixed, so that the shares follow them."""
        typed, preset = (
            {name: value for name, value in values.items() if name not in ("validation", "test")}
            for values in (self.typed, self.preset)
        )
        return Setup.of(with_parts(samples, samples.parts), typed, preset, self.given)

    def with_weights(self, given: Model) -> "Setup":
        """Start from these weights, whose shape and encoding replace the chosen ones."""
        typed, preset = (
            {name: value for name, value in values.items() if name not in (*_SHAPE, "scale")}
            for values in (self.typed, self.preset)
        )
        return Setup.of(self.samples, typed, preset, given)

    def starting_from(self, model: Model) -> "Setup":
        """Start from these weights and their encoding, with every setting as it is."""
        typed = {name: value for name, value in self.typed.items() if name != "scale"}
        held = {name: getattr(self.settings, name) for name in _implied(model)}
        return replace(self, typed=typed, preset={**self.preset, **held}, given=model)

    def first_network(self) -> tuple[Network, Encoding]:
        """The network before any training, and an encoding for it."""
        settings = self.settings
        encoding = self._encoding()
        sizes = (encoding.sizes[0], *settings.hidden, encoding.sizes[1])
        if sizes[-1] > MOST_NEURONS:
            raise OverLimit(tr("output neurons"), MOST_NEURONS)
        if count_parameters(sizes) > MOST_WEIGHTS:
            raise OverLimit(tr("weights"), MOST_WEIGHTS)
        if refusal := self.refusal(encoding):
            raise refusal
        if not self.given:
            steepnesses = [settings.steepness] * (len(sizes) - 1)
            drawing = settings.start, settings.start_range, settings.seed
            return draw_network(sizes, settings.activations, steepnesses, *drawing), encoding
        network = self.given.network
        if network.sizes != sizes:
            cause = tr("The weights are for a {have} network, but {wanted} is needed here.")
            have, wanted = ("-".join(map(str, each)) for each in (network.sizes, sizes))
            raise Problem(cause.format(have=have, wanted=wanted))
        return with_activations(network, settings.activations, settings.steepness), encoding

    def refusal(self, encoding: Encoding) -> BadSetting | None:
        """Why the rule or the output cannot work with the rest, if that is so."""
        settings, rule = self.settings, self.settings.rule
        weights = count_parameters((encoding.sizes[0], *settings.hidden, encoding.sizes[1]))
        if settings.is_softmax and not encoding.is_one_choice:
            cause = tr("Softmax needs targets that are one choice among classes, a neuron each.")
            return BadSetting("output_activation", cause)
        if settings.is_softmax and rule in ("adaptive", "lm"):
            cause = tr("This rule is made for the squared error, so it cannot train softmax.")
            return BadSetting("rule", cause)
        if rule == "adaptive" and settings.group != 1:
            cause = tr("The adaptive step is found for one sample: update after each sample.")
            return BadSetting("update", cause)
        if rule == "lm" and weights > MOST_LM_WEIGHTS:
            cause = tr(
                "Levenberg–Marquardt solves an equation for each weight and takes at most {limit}, "
                "but this network has {weights}. Use fewer neurons, or Rprop."
            ).format(limit=counted(MOST_LM_WEIGHTS), weights=counted(weights))
            return BadSetting("rule", cause)
        return None

    def _encoding(self) -> Encoding:
        samples, settings, given = self.samples, self.settings, self.given
        own = given.encoding if given and "scale" not in self.typed else None
        scale = "none" if own else settings.scale
        fitted = fit_encoding(samples, scale, settings.output_activation)
        if given and not settings.is_softmax and fitted.sizes[1] > given.network.sizes[-1]:
            # Whole numbers that only look like classes.
            places = [samples.columns.index(c) for c in samples.targets if c.labels is None]
            numbers = set_kind(samples, places, Kind.NUMBER)
            fitted = fit_encoding(numbers, scale, settings.output_activation)
        if not own:
            return fitted
        if own.is_loose and len(own.inputs) == len(samples.inputs):
            own = replace(fitted, inputs=own.inputs).renamed(samples)
        if input_columns(own, samples) != list(samples.inputs) or not own.fits(samples):
            raise Problem(tr("The weights were made for other columns or categories than these."))
        return own

    def restored(self, settings: Settings) -> "Setup":
        """Hold on to saved settings, even where today's suggestions would differ."""
        differing = {
            name: value
            for name, value in vars(settings).items()
            if value != getattr(self.settings, name)
        }
        return replace(self, settings=settings, preset={**self.preset, **differing})


def differences(before: Setup, after: Setup) -> list[str]:
    """In a few words each, what is otherwise in `after`."""
    old, new = before.settings.in_effect, after.settings.in_effect
    used, was_used = (
        [name for name in new if SETTINGS[name].applies(each.settings)] for each in (after, before)
    )
    typed = before.typed.keys() | after.typed.keys()
    changed = [n for n in used if new[n] != old[n] or (n in typed and n not in was_used)]
    if typed & set(changed):  # suggestions only follow those, but another topology is news
        changed = [name for name in changed if name in typed or name == "hidden"]
    found = [stated(name, new[name]) for name in changed]
    if before.samples.columns != after.samples.columns:
        return [*found, tr("other samples")]
    return found + [tr("another split")] * (before.samples is not after.samples)


_SHAPE = ("hidden", "activation", "output_activation", "steepness")


def _settings(
    samples: SampleSet, typed: Mapping[str, Any], preset: Mapping[str, Any], given: Model | None
) -> Settings:
    return suggest(samples, {**_implied(given), **preset, **typed})


def _implied(given: Model | None) -> dict[str, Any]:
    """Given weights fix the topology, and are trained plainly so that they can be checked."""
    if not given:
        return {}
    *hidden, output = given.network.layers
    return {
        "hidden": given.network.sizes[1:-1],
        "activation": tuple(layer.activation for layer in hidden) or ("sigmoid",),
        "output_activation": output.activation,
        "steepness": given.network.layers[0].steepness,
        "shuffle": False,
        "decay": 0.0,
        "scale": "auto" if given.encoding else "none",
    }
