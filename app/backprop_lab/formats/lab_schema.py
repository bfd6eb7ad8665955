"""What `lab.json` holds inside a lab file. An `Index` is the number of one of its `.npy` arrays."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from ..engine.checkpoint import Stop
from ..engine.history import LAST_EPOCH
from ..engine.identity import Engine
from ..lab.scene import Views
from ..samples.encoding import Encoding
from ..samples.table import Kind, Role

FORMAT, VERSION = "backprop-lab", 1
# Only small arrays are deflated, so that no file can unpack to much more than its own size.
MOST_DEFLATED, MOST_JSON = 2**28, 2**28  # bytes

Index: TypeAlias = Annotated[int, Meta(ge=0)]
Epoch: TypeAlias = Annotated[int, Meta(ge=0, le=LAST_EPOCH)]


class Stamp(Struct):
    format: str
    version: int


class Column(Struct):
    name: str
    values: Index
    role: Role
    labels: tuple[str, ...] | None
    chosen: Kind | None
    formula: str = ""


class Samples(Struct):
    columns: list[Column]
    parts: Index
    name: str
    shares: tuple[float, float] | None
    textbook: bool
    named: bool
    image: tuple[int, int] | None
    series: bool


class Layer(Struct):
    weights: Index
    biases: Index
    activation: str
    steepness: float


class Model(Struct):
    layers: list[Layer]
    encoding: Encoding | None


class Setup(Struct):
    samples: Index  # into Lab.samples
    settings: dict[str, str]
    typed: list[str]
    preset: dict[str, str]
    given: Index | None  # into Lab.given


class Kept(Struct):
    epoch: Epoch
    error: float
    parameters: Index


class Checkpoint(Struct):
    parameters: Index
    epoch: Epoch
    error: float | None  # None until measured
    moves: Index | None
    lowest: Kept | None
    best: Kept | None
    waiting_since: Epoch


class Segment(Struct):
    setup: Setup
    start: Checkpoint
    typed: bool
    engine: Engine | None  # None until it has trained an epoch


class Trail(Struct):
    epochs: list[Epoch]
    parameters: Index  # a row for each of `epochs`
    moving: list[Epoch]  # those at which the rule remembered something
    moves: Index  # a row for each of `moving`, filled up with zeros to the longest


class Run(Struct):
    number: int
    model: Model  # the weights that Start goes on from
    segments: Annotated[list[Segment], Meta(min_length=1)]
    state: Checkpoint
    history: Index
    validation_history: Index
    stop: Stop | None
    answers_with_best: bool
    seconds: float
    trail: Trail
    name: str
    hidden: bool
    origin: tuple[int, Epoch] | None


class Sweep(Struct, tag=True):
    setup: Setup
    axes: dict[str, list[str]]
    seeds: int
    folds: int
    outcomes: Index
    refusals: tuple[str, ...]


class Forecast(Struct, tag=True):
    about: str
    name: str
    values: Index


class Noise(Struct, tag=True):
    about: str
    names: tuple[str, ...]
    mistaken: tuple[str, ...]
    rates: Index
    tried: Index
    pictures: Index


Experiment: TypeAlias = Sweep | Forecast | Noise


class State(Struct):
    setup: Setup
    run: Run | None
    earlier: list[Run]
    experiments: list[Experiment]


class Scene(Struct):
    state: State
    caption: str
    views: Views
    trains: bool
    built_in: bool = False


class Lab(Stamp):
    state: State
    scenes: list[Scene]
    samples: list[Samples]
    given: list[Model]
