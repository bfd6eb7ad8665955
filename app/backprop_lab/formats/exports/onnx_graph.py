"""An ONNX graph in double precision. The user's names are in it only as metadata."""

import json
from typing import Any

import numpy as np
from onnx import NodeProto, TensorProto, helper, numpy_helper

from ...engine.network import Layer
from ...samples.encoding import Encoding
from ...studies.model import Model
from .wiring import Feed, derivations, feeds, readings

_OPSET, _IR_VERSION, _DOUBLE = 17, 8, TensorProto.DOUBLE
_OPERATORS = {
    **{"subtract": "Sub", "multiply": "Mul", "divide": "Div", "negative": "Neg"},
    **{"power": "Pow", "absolute": "Abs", "minimum": "Min", "maximum": "Max"},
}
# ONNX Runtime has these in single precision only.
_SINGLE = {"tan": "Tan", "arcsin": "Asin", "arccos": "Acos", "arctan": "Atan"}
_SINGLE |= {"sinh": "Sinh", "cosh": "Cosh"}
_ABOUT = (
    "Exported by Backprop Lab. `inputs` are rows of raw values, with NaN for a missing one. "
    "`answers` are in the units of the samples, and `outputs` are the output neurons. "
    "A category or class is its place from 0 in the lists of the metadata."
)


class _Graph:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self) -> None:
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def constant(self, values: Any, kind: type = np.float64) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(values, kind), name))
        return name

    def node(self, operator: str, *operands: Any, name: str = "", **attributes: Any) -> str:
        inputs = [each if isinstance(each, str) else self.constant(each) for each in operands]
        name = name or f"{operator.lower()}{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def columns(self, table: str, places: Any) -> str:
        return self.node("Gather", table, self.constant(places, np.int64), axis=1)

    def double(self, values: str) -> str:
        return self.node("Cast", values, to=_DOUBLE)

    def sigmoid(self, sums: str) -> str:
        # Spelled out, since a runtime's own may be a coarse approximation.
        return self.node("Div", 1, self.node("Add", 1, self.node("Exp", self.node("Neg", sums))))

    def call(self, name: str, *operands: str) -> str:
        node, x = self.node, operands[0]
        if name in _SINGLE:
            return self.double(node(_SINGLE[name], node("Cast", x, to=TensorProto.FLOAT)))
        if name in ("log2", "log10"):
            return node("Div", node("Log", x), np.log(int(name[3:])))
        if name == "cot":
            return node("Div", node("Cos", x), node("Sin", x))
        if name == "round":
            return node("Mul", node("Sign", x), node("Floor", node("Add", node("Abs", x), 0.5)))
        if name == "remainder":
            rest = node("Mod", *operands, fmod=1)
            is_opposite = node("Less", node("Mul", rest, operands[1]), 0)
            return node("Where", is_opposite, node("Add", rest, operands[1]), rest)
        return node(_OPERATORS.get(name, name.capitalize()), *operands)

    def encoded(self, encoding: Encoding) -> str:
        node, values = self.node, ["inputs"]
        for result, sources in derivations(
            encoding, lambda place: self.columns("inputs", [place]), self.constant, self.call
        ):
            # 0·x is NaN unless x is finite, which marks the result as missing.
            for each in result, *sources:
                result = node("Add", result, node("Mul", each, 0))
            rows = node("Shape", self.columns("inputs", [0]))
            values.append(node("Expand", result, rows))
        feed = Feed(*np.array(list(feeds(encoding))).T)
        x = self.columns(node("Concat", *values, axis=1), feed.source)
        y = node("Mul", node("Sub", x, feed.offset), feed.factor)
        if np.any(feed.squashed):
            squashed = self.sigmoid(node("Add", node("Mul", y, feed.w), feed.b))
            y = node("Where", self.constant(feed.squashed, bool), squashed, y)
        lit = node("Where", node("Equal", x, feed.category), feed.high, feed.low)
        y = node("Where", self.constant(feed.category < 0, bool), y, lit)
        return node("Where", node("Equal", x, x), y, feed.fill)

    def layer(self, below: str, layer: Layer) -> str:
        node, c = self.node, layer.steepness
        sums = node("Add", node("MatMul", below, layer.weights), layer.biases)
        if layer.activation == "sigmoid":
            return self.sigmoid(node("Mul", sums, c))
        if layer.activation == "bipolar":
            return node("Tanh", node("Mul", sums, c / 2))
        operators = {"tanh": "Tanh", "relu": "Relu", "linear": "Identity", "softmax": "Softmax"}
        return node(operators[layer.activation], sums)

    def decoded(self, y: str, encoding: Encoding) -> list[str]:
        node, answers = self.node, []
        if encoding.one_hot:
            places = self.constant(range(encoding.sizes[1]), np.int64)
            y = self.double(node("Equal", node("ArgMax", y, axis=1), places))
        for code, first in readings(encoding):
            own = self.columns(y, range(first, first + code.width))
            if not code.categories:
                answers.append(node("Add", node("Div", own, code.factor), code.offset))
            elif len(code.categories) == 2 and code.width == 1:
                answers.append(self.double(node("Greater", own, (code.low + code.high) / 2)))
            else:
                answers.append(self.double(node("ArgMax", own, axis=1)))
        return answers


def as_onnx(model: Model) -> bytes:
    graph, encoding = _Graph(), model.codes
    y = graph.encoded(encoding)
    for layer in model.network.layers:
        y = graph.layer(y, layer)
    graph.node("Identity", y, name="outputs")
    graph.node("Concat", *graph.decoded(y, encoding), axis=1, name="answers")
    sides = {"inputs": encoding.plain_inputs, "answers": encoding.targets}
    widths = {name: len(codes) for name, codes in sides.items()} | {"outputs": encoding.sizes[1]}
    ends = [helper.make_tensor_value_info(name, _DOUBLE, ["rows", n]) for name, n in widths.items()]
    result = helper.make_model(
        helper.make_graph(graph.nodes, "network", ends[:1], ends[1:], graph.constants),
        opset_imports=[helper.make_opsetid("", _OPSET)],
        ir_version=_IR_VERSION,
        producer_name="Backprop Lab",
        doc_string=_ABOUT,
    )
    for name, codes in sides.items():
        columns = [{"name": code.name, "categories": code.categories} for code in codes]
        result.metadata_props.add(key=name, value=json.dumps(columns))
    return bytes(result.SerializeToString())
