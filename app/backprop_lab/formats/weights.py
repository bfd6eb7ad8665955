"""A network and its encoding as JSON."""

from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from ..engine.network import ACTIVATIONS, OUTPUT_ACTIVATIONS, Layer, Network
from ..problems import Problem, about
from ..samples.encoding import Encoding
from ..settings import checked
from ..studies.model import Model
from ..text import shortened, tr
from .files import AnyPath, replacing


class _Layer(msgspec.Struct):
    weights: list[list[float]]
    biases: list[float]
    activation: str = "sigmoid"
    steepness: float = 1.0


class _File(msgspec.Struct):
    layers: list[_Layer]
    encoding: Encoding | None = None


def as_json(model: Model) -> dict[str, Any]:
    layers = [
        {
            "activation": layer.activation,
            "steepness": layer.steepness,
            "weights": layer.weights.tolist(),
            "biases": layer.biases.tolist(),
        }
        for layer in model.network.layers
    ]
    return {"layers": layers, "encoding": msgspec.to_builtins(model.encoding)}


def write_weights(model: Model, path: AnyPath) -> None:
    with replacing(path) as file:
        file.write(msgspec.json.format(msgspec.json.encode(as_json(model))))


def read_weights(path: AnyPath) -> Model:
    with about(path):
        try:
            text = Path(path).read_bytes().decode("utf-8-sig")
            content = msgspec.json.decode(text, type=_File)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise Problem(tr("It is not a weights file: {why}.").format(why=error)) from None
        layers = []
        for number, layer in enumerate(content.layers, 1):
            if {len(row) for row in layer.weights} != {len(layer.biases)}:
                cause = tr("Layer {layer} has {n} biases, so each row of weights needs as many.")
                raise Problem(cause.format(layer=number, n=len(layer.biases)))
            matrices = np.array(layer.weights), np.array(layer.biases)
            layers.append(Layer(*matrices, layer.activation.lower(), layer.steepness))
        return checked_model(Model(Network(tuple(layers)), content.encoding))


def checked_model(model: Model) -> Model:
    """Refuse a network from a file unless its parts fit together."""
    layers, encoding = model.network.layers, model.encoding
    if not layers or not all(layer.weights.size for layer in layers):
        raise Problem(tr("The network has no neurons."))
    sizes = model.network.sizes
    for number, layer in enumerate(layers, 1):
        checked({"steepness": layer.steepness})
        if layer.activation not in (
            OUTPUT_ACTIVATIONS if number == len(sizes) - 1 else ACTIVATIONS
        ):
            cause = tr("Layer {layer} has the unknown activation “{name}”.")
            raise Problem(cause.format(layer=number, name=shortened(layer.activation)))
        if len(layer.weights) != sizes[number - 1]:
            cause = tr("Layer {layer} has {rows} rows of weights for {n} neurons below it.")
            raise Problem(cause.format(layer=number, rows=len(layer.weights), n=sizes[number - 1]))
    checked({"hidden": sizes[1:-1]})
    if encoding and (
        encoding.sizes != (sizes[0], sizes[-1])
        or not all(code.factor and not code.squash for code in encoding.targets)
        or (encoding.layout and encoding.layout.count("input") != len(encoding.inputs))
    ):
        raise Problem(tr("The encoding does not fit the network."))
    return model
