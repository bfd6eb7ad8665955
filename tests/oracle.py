"""Backpropagation in plain NumPy, straight from the textbook, to check the engine against."""

from dataclasses import replace

import numpy as np

from backprop_lab.engine.network import Network

F = {
    "sigmoid": lambda s, c: 1 / (1 + np.exp(-c * s)),
    "bipolar": lambda s, c: 2 / (1 + np.exp(-c * s)) - 1,
    "tanh": lambda s, c: np.tanh(s),
    "relu": lambda s, c: np.maximum(s, 0),
    "linear": lambda s, c: s,
}
SLOPE = {
    "sigmoid": lambda y, c: c * y * (1 - y),
    "bipolar": lambda y, c: c * (1 - y**2) / 2,
    "tanh": lambda y, c: 1 - y**2,
    "relu": lambda y, c: y > 0,
    "linear": lambda y, c: 1,
}


def forward(network, inputs):
    """The inputs, then each layer's outputs."""
    ys = [inputs]
    for layer in network.layers:
        ys.append(F[layer.activation](ys[-1] @ layer.weights + layer.biases, layer.steepness))
    return ys


def error(network, inputs, targets):
    return ((forward(network, inputs)[-1] - targets) ** 2).sum() / 2


def gradient(network, inputs, targets, frozen_biases=False):
    """∂E/∂w summed over the samples, in the order of `Network.parameters()`."""
    ys = forward(network, inputs)
    gamma, layers = ys[-1] - targets, []
    for layer, below, y in reversed(list(zip(network.layers, ys, ys[1:], strict=False))):
        delta = gamma * SLOPE[layer.activation](y, layer.steepness)
        biases = np.zeros_like(layer.biases) if frozen_biases else delta.sum(axis=0)
        layers.insert(0, replace(layer, weights=below.T @ delta, biases=biases))
        gamma = delta @ layer.weights.T
    return Network(tuple(layers)).parameters()


def train(network, plan, inputs, targets, epochs, order=None):
    """The network at the start and after each epoch. `order(epoch)` lists the samples to take."""
    networks, move, group = [network], 0, plan.group or len(inputs)
    for epoch in range(epochs):
        taken = order(epoch) if order else np.arange(len(inputs))
        for start in range(0, len(inputs), group):
            rows = taken[start : start + group]
            total = gradient(network, inputs[rows], targets[rows], plan.frozen_biases)
            move = -plan.step * total + plan.momentum * move
            network = network.with_parameters(network.parameters() + move)
        networks.append(network)
    return networks
