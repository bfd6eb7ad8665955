"""Through the Python API, or through the function that the other interfaces call."""

from functools import partial

import numpy as np

import backprop_lab as bp
from backprop_lab.formats.exports import EXPORTS
from backprop_lab.formats.lab_reader import read_lab
from backprop_lab.lab.experiments.forecast import forecast
from backprop_lab.lab.experiments.noise import noise
from backprop_lab.lab.rewind import rewound
from backprop_lab.lab.walk import Walk
from backprop_lab.studies.results import encoded
from backprop_lab.studies.surface import best_plane, surface

from .task import VARIANTS, Features, Task


def features(task: Task) -> Features:
    for name, settings in VARIANTS.items():
        yield name, partial(bp.train, task.samples, **settings)
    for ending, path in task.files.items():
        yield f"Read .{ending}", partial(bp.read, path)
        yield f"Write .{ending}", partial(bp.write, task.samples, task.out(ending))
    run = read_lab(task.lab).ready_run()
    _, inputs, targets, _ = encoded(run.setup.samples, run.encoding)
    plane, span = best_plane(np.array([mark.parameters for mark in run.path()])), (-1, 1)
    yield "Encode", partial(encoded, run.setup.samples, run.encoding)
    yield "Predict", partial(task.trained.predict, task.inputs)
    yield "Score and diagnose", task.trained.summary
    yield "Rewind", partial(rewound, run, 199)
    yield "Error surface", partial(surface, run.state.network, inputs, targets, plane, span, span)
    yield "Step to a sample", lambda: Walk(run).situation(task.count // 3)
    yield "Forecast 1,000 values", partial(forecast, read_lab(task.series).ready_run(), 1000)
    yield "Flip bits", partial(noise, read_lab(task.bits).ready_run())
    yield "Save a lab", partial(task.trained.save, task.out("bplab"))
    yield "Open a lab", partial(bp.load, task.lab)
    for ending in EXPORTS:
        yield f"Export .{ending}", partial(task.trained.save, task.out(ending))
