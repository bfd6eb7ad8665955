"""One step of the working, and the way its numbers are written."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum

from ...text import later
from ..spots import Spot


class Phase(IntEnum):
    SAMPLE, FORWARD, OUTPUT, HIDDEN, GRADIENT, UPDATE, ERROR, COMPARE = range(8)


PHASE_NAMES = (
    later("Take a sample"),
    later("Forward"),
    later("Output errors"),
    later("Hidden errors"),
    later("Gradient"),
    later("Update"),
    later("Error E"),
    "E ≤ Em?",
)


@dataclass(frozen=True)
class Step:
    title: str
    formula: str  # in general
    numbers: str  # its right-hand side, with this network's numbers
    symbol: str = ""
    value: float | None = None  # None where there is nothing to work out
    lit: tuple[Spot, ...] = ()
    slips: Mapping[str, float] = field(default_factory=dict)  # what each likely mistake gives
    note: str = ""


@dataclass(frozen=True)
class Style:
    digits: int = 4  # after the point
    most_terms: int = 6  # a longer sum is folded

    def number(self, value: float) -> str:
        if not math.isfinite(value):
            return "∞"
        decimals, is_plain = self.digits, 10 ** (1 - self.digits) <= abs(value) < 1e9
        if is_plain:  # a small factor keeps as many figures as its product will show
            decimals = max(decimals, self.digits - 2 - math.floor(math.log10(abs(value))))
        text = f"{value + 0.0:.{decimals}f}".rstrip("0").removesuffix(".")
        if value and not is_plain and float(text) != value:
            mantissa, power = f"{value:.{max(1, self.digits - 2)}e}".split("e")
            text = f"{mantissa}·10^{{{int(power)}}}"
        return text.replace("-", "−")

    def factor(self, value: float) -> str:
        """In brackets, where it could be misread after a sign."""
        text = self.number(value)
        return f"({text})" if value < 0 or "·" in text else text

    def precise(self, value: float) -> str:
        """A factor that keeps its figures however small it is, as one in a quotient must."""
        if not 0 < abs(value) < 0.01:
            return self.factor(value)
        mantissa, power = f"{value:.{self.digits}e}".split("e")
        return f"({self.number(float(mantissa))}·10^{{{int(power)}}})".replace("-", "−")

    def product(self, *values: float) -> str:
        return "·".join(map(self.factor, values))

    def folded(self, count: int, term: Callable[[int], str], between: str = " + ") -> str:
        if count <= self.most_terms:
            return between.join(map(term, range(count)))
        return between.join([*map(term, range(self.most_terms - 3)), "…", term(count - 1)])
