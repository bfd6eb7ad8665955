"""Every training setting, declared once.

The form's fields, the command line's options, validation and the saved form all come from here.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from .engine.checkpoint import BATCH_RULES
from .engine.history import LAST_EPOCH
from .engine.network import ACTIVATIONS, OUTPUT_ACTIVATIONS
from .kinds import Choice, Flag, Kind, Number, PerLayer, Sizes, Update
from .problems import BadSetting
from .text import exact, later, shortened, tr


@dataclass(frozen=True)
class Setting:
    kind: Kind
    label: str
    help: str
    new_run: bool  # a change cannot take effect in the middle of a run
    applies: Callable[["Settings"], object]  # the form hides a setting that would have no effect


def _setting(
    default: Any,
    kind: Kind,
    label: str,
    help: str,
    new_run: bool = False,
    applies: Callable[["Settings"], object] = lambda _: True,
) -> Any:
    setting = Setting(kind, label, help, new_run, applies)
    return field(default=default, metadata={"setting": setting})


_ACTIVATIONS = {name: name for name in ACTIVATIONS}
_SHARE = Number(0, 1)  # a file's own parts may have any shares, and must still be saved


@dataclass(frozen=True)
class Settings:
    hidden: tuple[int, ...] = _setting(
        (4,),
        Sizes(),
        later("Hidden neurons"),
        later("The number of neurons in each hidden layer."),
        new_run=True,
    )
    activation: tuple[str, ...] = _setting(
        ("sigmoid",),
        PerLayer(_ACTIVATIONS),
        later("Activation"),
        later("F in y = F(S), for all hidden layers or for each in turn."),
        new_run=True,
    )
    output_activation: str = _setting(
        "sigmoid",
        Choice({name: name for name in OUTPUT_ACTIVATIONS}),
        later("Output activation"),
        later("F in y = F(S), for the output layer."),
        new_run=True,
    )
    step: float = _setting(
        0.5,
        Number(0, 1e9, above=True),
        later("Step α"),
        later("How far each update moves a weight: Δw = −α·∂E/∂w. For Rprop, the first Δ."),
        applies=lambda settings: settings.rule not in ("adaptive", "lm"),
    )
    em: float = _setting(
        0.01,
        Number(0, 1e100),
        later("Target Em"),
        later("Training stops once E ≤ Em."),
    )
    rule: str = _setting(
        "gradient",
        Choice(
            {
                "gradient": later("gradient"),
                "adaptive": later("adaptive step"),
                "rprop": later("Rprop"),
                "adam": later("Adam"),
                "lm": later("L.–Marquardt"),
            }
        ),
        later("Learning rule"),
        later("The gradient rule, Golovko's adaptive step, Rprop, Adam or Levenberg–Marquardt."),
    )
    max_step: float = _setting(
        5.0,
        Number(0, 1e9, above=True),
        later("Largest step"),
        later("The cap on the adaptive step, which grows without bound as a neuron saturates."),
        applies=lambda settings: settings.rule == "adaptive",
    )
    measure: str = _setting(
        "sum",
        Choice({"sum": later("½ sum"), "mse": later("MSE"), "rms": later("RMS")}),
        later("Measure of E"),
        later("What is plotted and compared with Em. The gradient is always that of ½ΣΣ(y − t)²."),
        applies=lambda settings: not settings.is_softmax,
    )
    momentum: float = _setting(
        0.0,
        Number(0, 1, below=True),
        later("Momentum μ"),
        later("The share of the last move that is repeated: Δw(t) = −α·∂E/∂w + μ·Δw(t−1)."),
        applies=lambda settings: settings.rule == "gradient",
    )
    decay: float = _setting(
        0.0,
        Number(0, 1e6),
        later("Decay λ"),
        later("Pulls weights towards 0: over an epoch, λ·w or λ·sign w joins each one's gradient."),
    )
    decay_kind: str = _setting(
        "l2",
        Choice({"l2": later("L2: λ·w"), "l1": later("L1: λ·sign w")}),
        later("Kind of decay"),
        later("L2 shrinks large weights most; L1 drives the unneeded ones to 0."),
        applies=lambda settings: settings.decay,
    )
    update: str | int = _setting(
        "sample",
        Update({"sample": later("each sample"), "batch": later("each epoch")}),
        later("Update after"),
        later("Weights move after each sample, after N, or once an epoch, by the summed gradient."),
        # The adaptive step refuses groups, so the field stays until that is put right.
        applies=lambda settings: (
            settings.rule in ("gradient", "adam")
            or (settings.rule == "adaptive" and settings.group != 1)
        ),
    )
    shuffle: bool = _setting(
        False,
        Flag(),
        later("Shuffle samples"),
        later("Take the samples in a new order each epoch, instead of table order."),
        applies=lambda settings: settings.rule not in BATCH_RULES,
    )
    freeze_biases: bool = _setting(
        False,
        Flag(),
        later("Freeze thresholds"),
        later("Thresholds keep their first values: ΔT = 0."),
    )
    max_epochs: int | None = _setting(
        100_000,
        Number(0, LAST_EPOCH, whole=True, optional=True),
        later("Epoch limit"),
        later("Training stops at this epoch; none lifts the limit."),
    )
    min_gradient: float | None = _setting(
        None,
        Number(0, 1e100, optional=True),
        later("Least gradient ε"),
        later("Training stops once the total gradient's length ‖∇E‖ ≤ ε."),
    )
    patience: int | None = _setting(
        None,
        Number(0, LAST_EPOCH, whole=True, optional=True),
        later("Patience"),
        later(
            "Stop early after this many epochs without a lower validation error; none never does."
        ),
        applies=lambda settings: settings.validation,
    )
    start: str = _setting(
        "uniform",
        Choice(
            {
                "uniform": later("uniform"),
                "glorot": later("Glorot"),
                "he": later("He"),
                "zero": later("all zero"),
            }
        ),
        later("First weights"),
        later("Uniform in ±range, Glorot ±√(6/(in + out)), He ±√(6/in), or all zero."),
        new_run=True,
    )
    start_range: float = _setting(
        0.5,
        Number(0, 1e6),
        later("Range ±"),
        later("Uniform first weights lie in [−range, +range]."),
        new_run=True,
        applies=lambda settings: settings.start == "uniform",
    )
    seed: int = _setting(
        1,
        Number(0, 2**32 - 1, whole=True),
        later("Seed"),
        later("The same seed gives the same first weights and the same shuffling."),
        new_run=True,
    )
    steepness: float = _setting(
        1.0,
        Number(0, 1e6, above=True),
        later("Steepness c"),
        later("c in the sigmoid 1/(1 + e^(−cS)) and the bipolar 2/(1 + e^(−cS)) − 1."),
        new_run=True,
        applies=lambda settings: {"sigmoid", "bipolar"} & set(settings.activations),
    )
    scale: str = _setting(
        "auto",
        Choice(
            {
                "auto": later("automatic"),
                "none": later("as typed"),
                "minmax": later("0 to 1"),
                "standard": later("standardised"),
            }
        ),
        later("Scaling"),
        later("How values reach the network: as typed, (x − min)/(max − min) or (x − mean)/σ."),
        new_run=True,
    )
    validation: float = _setting(
        0.0,
        _SHARE,
        later("Validation share"),
        later("The share of samples, such as 0.15, that is measured each epoch but not learned."),
        new_run=True,
    )
    test: float = _setting(
        0.0,
        _SHARE,
        later("Test share"),
        later("The share of samples, such as 0.15, that is held back for the results."),
        new_run=True,
    )

    def __post_init__(self) -> None:
        if self.is_softmax:  # a cross-entropy has no mean square
            object.__setattr__(self, "measure", "sum")

    @property
    def is_softmax(self) -> bool:
        return self.output_activation == "softmax"

    @property
    def group(self) -> int | None:
        """The samples that one update covers; None for all of them."""
        if self.rule in BATCH_RULES or self.update == "batch":
            return None
        return self.update if isinstance(self.update, int) else 1

    @property
    def activations(self) -> tuple[str, ...]:
        """One for each layer. The last hidden activation named also serves those after it."""
        hidden = self.activation + self.activation[-1:] * len(self.hidden)
        return (*hidden[: len(self.hidden)], self.output_activation)

    @property
    def in_effect(self) -> dict[str, Any]:
        """The values, with the hidden layers' activations named once if they are all alike."""
        hidden = self.activations[:-1] or self.activation
        return vars(self) | {"activation": hidden[:1] if len(set(hidden)) == 1 else hidden}


SETTINGS: dict[str, Setting] = {each.name: each.metadata["setting"] for each in fields(Settings)}


def written(value: Any) -> str:
    """A setting's value as it is typed and saved."""
    if isinstance(value, tuple | list):
        return ",".join(map(str, value)) or "0"
    if isinstance(value, float):
        return exact(value).replace("e-0", "e-")
    return str(value).strip().lower()


def stated(name: str, value: Any) -> str:
    """A setting in a few words, such as "α = 0.5"."""
    setting = SETTINGS[name]
    title = tr(setting.label)
    if isinstance(setting.kind, Flag):
        return f"{title}: {tr('on') if value else tr('off')}"
    if isinstance(setting.kind, Choice) and value in setting.kind.labels:
        return f"{title}: {tr(setting.kind.labels[value])}"
    symbol, text = title.split()[-1], tr("none") if value is None else written(value)
    text = text.replace(",", "-")  # as in a sweep, where commas part the values
    return f"{symbol} = {text}" if len(symbol) <= 2 and symbol.isalpha() else f"{title}: {text}"


def checked(values: Mapping[str, Any]) -> dict[str, Any]:
    """Settings given as text or as Python values, each in its proper type and range."""
    result = {}
    for name, value in values.items():
        if name not in SETTINGS:
            known = ", ".join(SETTINGS)
            cause = tr("There is no setting “{name}”. The settings are {known}.")
            raise BadSetting(name, cause.format(name=shortened(name), known=known))
        try:
            result[name] = SETTINGS[name].kind.parse(written(value))
        except ValueError as wanted:
            cause = tr("{label} must be {wanted}, not “{text}”.").format(
                label=tr(SETTINGS[name].label), wanted=wanted, text=shortened(written(value))
            )
            raise BadSetting(name, cause) from None
    return result
