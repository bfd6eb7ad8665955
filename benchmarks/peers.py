"""The other programs, each as a function that trains for a number of epochs."""

import ctypes
import ctypes.util
import importlib.util
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import chain, pairwise
from typing import TypeAlias

import numpy as np

from backprop_lab.engine.network import Array


@dataclass(frozen=True)
class Method:
    group: int | None = 1  # samples an update; None for all of them
    rule: str = "gradient"
    activation: str = "sigmoid"  # of the hidden layers
    momentum: float = 0.0
    decay: float = 0.0

    def step(self, samples: int) -> float:
        return 0.1 / (self.group or samples) if self.rule == "gradient" else 0.01


Train: TypeAlias = Callable[[int], object]
# None where the program lacks the method.
Program: TypeAlias = Callable[[list[int], Array, Array, Method], Train | None]

PACKAGES = {"PyTorch": "torch", "scikit-learn": "scikit-learn"}
INSTALL = {
    "FANN": "sudo apt-get install libfann2 (macOS: brew install fann)",
    "PyTorch": "python -m pip install torch",
    "scikit-learn": "python -m pip install scikit-learn",
}


class _TrainData(ctypes.Structure):
    _fields_ = (
        ("errno", ctypes.c_int),
        ("error_log", ctypes.c_void_p),
        ("error_text", ctypes.c_void_p),
        ("counts", ctypes.c_uint * 3),
        ("input", ctypes.POINTER(ctypes.c_void_p)),
        ("output", ctypes.POINTER(ctypes.c_void_p)),
    )


def installed() -> dict[str, Program]:
    candidates = [
        ("FANN", fann, ctypes.util.find_library("doublefann")),
        ("PyTorch", pytorch, importlib.util.find_spec("torch")),
        ("scikit-learn", scikit_learn, importlib.util.find_spec("sklearn")),
    ]
    return {name: program for name, program, found in candidates if found}


def fann(sizes: list[int], inputs: Array, targets: Array, method: Method) -> Train | None:
    """FANN in double precision, with its exact sigmoid and the plain squared error."""
    algorithm = {("gradient", 1): 0, ("gradient", None): 1, ("rprop", None): 2}.get(
        (method.rule, method.group)
    )
    hidden = {"sigmoid": 3, "tanh": 5}.get(method.activation)
    if algorithm is None or hidden is None or method.decay:
        return None
    lib = ctypes.CDLL(ctypes.util.find_library("doublefann"))
    lib.fann_create_standard_array.restype = lib.fann_create_train.restype = ctypes.c_void_p
    net = ctypes.c_void_p(
        lib.fann_create_standard_array(len(sizes), (ctypes.c_uint * len(sizes))(*sizes))
    )
    data = ctypes.c_void_p(lib.fann_create_train(len(inputs), sizes[0], sizes[-1]))
    table = ctypes.cast(data, ctypes.POINTER(_TrainData)).contents
    for rows, array in (table.input, inputs), (table.output, targets):
        ctypes.memmove(rows[0], array.ctypes.data, array.nbytes)  # FANN's rows are contiguous
    for layers, activation in ("hidden", hidden), ("output", 3):
        getattr(lib, f"fann_set_activation_function_{layers}")(net, activation)
        # FANN's sigmoid is 1/(1 + e^(−2cS)).
        getattr(lib, f"fann_set_activation_steepness_{layers}")(net, ctypes.c_double(0.5))
    lib.fann_set_train_error_function(net, 0)
    lib.fann_set_training_algorithm(net, algorithm)
    lib.fann_set_learning_rate(net, ctypes.c_float(0.1))  # it averages a batch's gradient
    lib.fann_set_learning_momentum(net, ctypes.c_float(method.momentum))
    lib.fann_randomize_weights(net, ctypes.c_double(-0.5), ctypes.c_double(0.5))
    # The epochs loop in C, so ctypes costs nothing.
    return lambda epochs: lib.fann_train_on_data(net, data, epochs, 0, ctypes.c_float(-1))


def pytorch(sizes: list[int], inputs: Array, targets: Array, method: Method) -> Train:
    import torch

    kinds = {"sigmoid": torch.nn.Sigmoid, "tanh": torch.nn.Tanh, "relu": torch.nn.ReLU}
    layers = [(torch.nn.Linear(*pair), kinds[method.activation]()) for pair in pairwise(sizes)]
    model = torch.nn.Sequential(*[*chain(*layers)][:-1], torch.nn.Sigmoid()).double()
    optimiser = {
        "gradient": partial(torch.optim.SGD, momentum=method.momentum, weight_decay=method.decay),
        "rprop": torch.optim.Rprop,
        "adam": torch.optim.Adam,
    }[method.rule](model.parameters(), lr=method.step(len(inputs)) / 2)
    x, t = (torch.from_numpy(each).split(method.group or len(each)) for each in (inputs, targets))
    groups = list(zip(x, t, strict=True))

    def train(epochs: int) -> None:
        for _ in range(epochs):
            for rows, wanted in groups:
                optimiser.zero_grad()
                loss = torch.nn.functional.mse_loss(model(rows), wanted, reduction="sum")
                loss.backward()  # type: ignore[no-untyped-call]
                optimiser.step()

    return train


def scikit_learn(sizes: list[int], inputs: Array, targets: Array, method: Method) -> Train | None:
    """MLPRegressor. Its output layer is linear, which saves it one sigmoid."""
    from sklearn.neural_network import MLPRegressor  # type: ignore[import-untyped]

    def train(epochs: int) -> None:
        model = MLPRegressor(
            hidden_layer_sizes=sizes[1:-1],
            activation=method.activation.replace("sigmoid", "logistic"),
            solver=method.rule.replace("gradient", "sgd"),
            alpha=method.decay,
            batch_size=method.group or len(inputs),
            learning_rate_init=min(method.step(len(inputs)), 0.01),
            momentum=method.momentum,
            shuffle=False,
            max_iter=epochs,
            n_iter_no_change=epochs + 1,
        )
        with warnings.catch_warnings(action="ignore"):
            model.fit(inputs, np.squeeze(targets))

    return None if method.rule == "rprop" else train
