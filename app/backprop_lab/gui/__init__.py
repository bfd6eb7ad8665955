"""The window: its theme, form, pages and figures."""

import os

# NumPy reads this as it loads. After each small product that a view asks for, OpenBLAS's threads
# would otherwise spin for a tenth of a second, on the core that trains.
os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "16")
