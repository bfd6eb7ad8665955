"""Marking a student's answer to a step."""

import re
from dataclasses import dataclass

from ...formulas import as_text
from ...problems import Problem
from ...text import read_number, shortened, tr
from .step import Step


@dataclass(frozen=True)
class Verdict:
    is_right: bool
    text: str


def _last_place(text: str) -> float:
    """One unit in the last digit that was typed."""
    mantissa, _, power = text.lower().replace(",", ".").partition("e")
    return 10.0 ** (min(int(power or 0), 300) - len(mantissa.partition(".")[2]))


def _old_value(step: Step) -> str:
    """What an update adds to, as it is shown."""
    found = re.match(r"−?[\d.]+(?= )", step.numbers) if "←" in step.formula else None
    return found[0] if found else ""


def _slack(step: Step, digits: int) -> float:
    """How far the result can stray when it is worked from the rounded numbers on show."""
    operands = [abs(float(each)) for each in re.findall(r"\d+\.?\d*", as_text(step.numbers))]
    factors = operands[bool(_old_value(step)) :]
    size = max([1.0, *factors]) if "·" in step.numbers else 1.0
    return min(len(operands), 4) * size * 0.5 * 10.0**-digits


def judge(step: Step, text: str, digits: int) -> Verdict:
    typed = read_number(text)
    if typed is None or step.value is None:
        raise Problem(tr("“{text}” is not a number.").format(text=shortened(text)))
    unit, value = _last_place(text.strip().replace("−", "-")), step.value
    slack = min(_slack(step, digits), abs(value) / 20)
    # Three decimals will do, or fewer if no more are shown; a small number needs two figures.
    enough = max(10.0**-digits, min(1e-3, abs(value) / 10)) * 1.001

    def miss(wanted: float) -> float:
        return abs(typed - wanted)

    slips = {slip: each for slip, each in step.slips.items() if abs(each - value) > slack}
    likely = min(slips, key=lambda slip: miss(slips[slip]), default="")
    tolerance = min(unit, enough) * 0.999 + slack
    if (
        likely
        and miss(slips[likely]) < miss(value)
        and miss(slips[likely]) <= max(tolerance, min(unit, abs(slips[likely]) / 20))
        and miss(value) > min(unit, enough) / 2
    ):
        return Verdict(False, tr(likely))
    # An update can be smaller than the rounding, and the old weight is no answer to it.
    old, is_off = read_number(_old_value(step)), miss(value) > 10.0**-digits
    if typed == old and is_off:
        return Verdict(False, tr("That is the value before this step. Give more digits."))
    is_backwards = old is not None and is_off and (typed - old) * (value - old) < 0
    if miss(value) <= tolerance and not is_backwards:
        return Verdict(True, tr("Right."))
    if miss(value) <= unit / 2 and typed:
        return Verdict(False, tr("Right so far. Give more digits."))
    return Verdict(False, tr("That is not it. Check the arithmetic and the signs."))
