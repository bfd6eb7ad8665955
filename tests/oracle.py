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
    "softmax": lambda s, c: np.exp(s) / np.exp(s).sum(axis=-1, keepdims=True),
}
SLOPE = {
    "sigmoid": lambda y, c: c * y * (1 - y),
    "bipolar": lambda y, c: c * (1 - y**2) / 2,
    "tanh": lambda y, c: 1 - y**2,
    "relu": lambda y, c: y > 0,
    "linear": lambda y, c: 1,
    "softmax": lambda y, c: 1,
}


def forward(network, inputs):
    """The inputs, then each layer's outputs."""
    ys = [inputs]
    for layer in network.layers:
        ys.append(F[layer.activation](ys[-1] @ layer.weights + layer.biases, layer.steepness))
    return ys


def error(network, inputs, targets):
    y = forward(network, inputs)[-1]
    if network.layers[-1].activation == "softmax":
        return -(targets * np.log(y)).sum()
    return ((y - targets) ** 2).sum() / 2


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


def is_weight(network):
    return np.concatenate(
        [np.repeat([0, 1], [k.biases.size, k.weights.size]) for k in network.layers]
    )


def adaptive_steps(network, x, t, cap):
    """Golovko's α for each layer, on one sample."""
    ys = forward(network, x)
    gamma, steps = ys[-1] - t, []
    for layer, below, y in reversed(list(zip(network.layers, ys, ys[1:], strict=False))):
        name, c = layer.activation, layer.steepness
        slope, at_zero = SLOPE[name](y, c), 1 if name == "relu" else SLOPE[name](F[name](0, c), c)
        divisor = at_zero * (1 + (below**2).sum()) * (gamma**2 * slope**2).sum()
        steps.insert(0, min(cap, (gamma**2 * slope).sum() / divisor) if divisor else 0)
        gamma = (gamma * slope) @ layer.weights.T
    return steps


# Each rule takes the network, the gradient with its decay, and the samples, and gives Δw.


def descent(plan):
    move = 0

    def rule(network, g, x, t):
        nonlocal move
        move = -plan.step * g + plan.momentum * move
        return move

    return rule


def adaptive(plan):
    def rule(network, g, x, t):
        counts = [layer.weights.size + layer.biases.size for layer in network.layers]
        return -np.repeat(adaptive_steps(network, x, t, plan.max_step), counts) * g

    return rule


def rprop(plan):
    memory = {}

    def rule(network, g, x, t):
        for i, now in enumerate(g):
            last, size, move = memory.get(i, (0, plan.step, 0))
            if last * now < 0:
                memory[i] = 0, max(size * 0.5, 1e-6), -move
            else:
                size = min(size * 1.2, 50) if last * now > 0 else size
                memory[i] = now, size, -np.sign(now) * size
        return np.array([move for _, _, move in memory.values()])

    return rule


def adam(plan):
    m = v = n = 0

    def rule(network, g, x, t):
        nonlocal m, v, n
        m, v, n = 0.9 * m + 0.1 * g, 0.999 * v + 0.001 * g**2, n + 1
        return -plan.step * m / (1 - 0.9**n) / (np.sqrt(v / (1 - 0.999**n)) + 1e-8)

    return rule


def lm(plan):
    damping = 1e-2

    def rule(network, g, x, t):
        nonlocal damping
        w, decay = network.parameters(), plan.decay * is_weight(network)

        @np.errstate(over="ignore")  # a move that is tried may be wild
        def cost(p):
            return error(network.with_parameters(p), x, t) + decay @ (
                abs(p) if plan.l1 else p**2 / 2
            )

        # With targets y − eⱼ, the gradient of E is that of output j.
        pairs = zip(x, forward(network, x)[-1], strict=True)
        jacobian = np.array(
            [
                gradient(network, row[None], y - unit, plan.frozen_biases)
                for row, y in pairs
                for unit in np.eye(len(y))
            ]
        )
        curvature = jacobian.T @ jacobian + np.diag(decay * (not plan.l1))
        damping /= 10
        while damping <= 1e10:
            move = -np.linalg.solve(curvature + damping * np.eye(len(w)), g)
            if cost(w + move) < cost(w):
                return move
            damping *= 10
        return 0

    return rule


RULES = {"gradient": descent, "adaptive": adaptive, "rprop": rprop, "adam": adam, "lm": lm}


def train(network, plan, inputs, targets, epochs, order=None):
    """The network at the start and after each epoch. `order(epoch)` lists the samples to take."""
    networks, rule, group = [network], RULES[plan.rule](plan), plan.group or len(inputs)
    for epoch in range(epochs):
        taken = order(epoch) if order else np.arange(len(inputs))
        for start in range(0, len(inputs), group):
            rows, w = taken[start : start + group], network.parameters()
            x, t = inputs[rows], targets[rows]
            g = gradient(network, x, t, plan.frozen_biases)
            if plan.decay:
                pull = is_weight(network) * (np.sign(w) if plan.l1 else w)
                g += len(rows) / len(inputs) * plan.decay * pull
            network = network.with_parameters(w + rule(network, g, x, t))
        networks.append(network)
    return networks
