"""Numbers only: the network, the five steps of backpropagation and the trainer.

`network`, `history` and `checkpoint` are plain NumPy. The other modules load numba, which takes
long enough that callers import them on first use.
"""
