"""Reading a network that JavaANPR saved as XML."""

import math
from dataclasses import replace
from pathlib import Path
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

import numpy as np

from ..engine.network import Array, Layer, Network
from ..problems import Problem, about
from ..samples.encoding import Encoding, sigmoid
from ..studies.model import Model
from ..text import shortened, tr
from .files import AnyPath
from .weights import checked_model


def read_javaanpr(path: AnyPath) -> Model:
    with about(path):
        try:
            layers = _parse(Path(path).read_bytes()).findall("structure/layer")
            matrices = [_matrix(layer, number) for number, layer in enumerate(layers)]
        except (expat.ExpatError, ValueError, LookupError) as error:
            raise Problem(tr("It is not a JavaANPR network: {why}.").format(why=error)) from None
        if len(matrices) < 2:
            raise Problem(tr("It is not a JavaANPR network: it has no layers of weights."))
        first, *rest = matrices
        network = Network(tuple(Layer(matrix[1:], matrix[0]) for matrix in rest))
        # Layer 0 passes each input through a weight, a bias and a sigmoid of its own.
        plain = Encoding.plain(first.shape[1], network.sizes[-1])
        inputs = tuple(
            replace(code, squash=(weight, bias), fill=float(sigmoid(np.array(bias))))
            for code, (bias, weight) in zip(plain.inputs, first.T.tolist(), strict=True)
        )
        return checked_model(Model(network, replace(plain, inputs=inputs)))


def _parse(content: bytes) -> Element:
    """Bare expat fetches no DTD, and lets entities be refused before any is expanded."""

    def refuse(*_: object) -> NoReturn:
        raise ValueError(tr("it declares XML entities"))

    parser, builder = expat.ParserCreate(), TreeBuilder()
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.EntityDeclHandler = refuse
    parser.Parse(content, True)
    return builder.close()


def _matrix(layer: Element, number: int) -> Array:
    """A column for each neuron: its bias, which the file calls a threshold, then its weights."""
    columns = [
        [_number(neuron, "threshold"), *(_number(i, "weight") for i in neuron.findall("input"))]
        for neuron in layer.findall("neuron")
    ]
    lengths = set(map(len, columns))
    stated = layer.get("numberOfNeurons", str(len(columns)))
    if len(lengths) != 1 or stated != str(len(columns)) or (number == 0 and lengths != {2}):
        cause = tr("layer {layer} has a wrong number of neurons or weights")
        raise ValueError(cause.format(layer=number))
    return np.array(columns).T.copy()


def _number(element: Element, name: str) -> float:
    text = element.get(name, "")
    try:
        if math.isfinite(value := float(text)):
            return value
    except ValueError:
        pass
    raise ValueError(tr("“{text}” is not a number").format(text=f"{name}={shortened(text)}"))
