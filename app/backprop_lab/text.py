"""Translatable text, and numbers as people type and read them."""

import math
import re
from collections.abc import Callable

_SUBSCRIPTS = str.maketrans("0123456789ijkmp", "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖₘₚ")
_SUPERSCRIPTS = str.maketrans("0123456789()−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾⁻")
_NUMBER = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")
_wording: dict[str, str] = {}
_letters: dict[int, str] = {}
_translate: Callable[[str, int], str | None] | None = None
_thousands = ","


def tr(text: str, context: str = "", n: int | None = None) -> str:
    """Text for the user, called as Qt's translation tools expect.

    With a count, `{n}` stands for it and "(s)" marks the plural: `tr("{n} epoch(s)", "", n)`.
    """
    text = _wording.get(text, text)
    if _translate:  # Qt counts in 32 bits, and only the last digits choose a plural
        text = _translate(text, -1 if n is None else min(n, 1000 + n % 1000)) or text
    text = text.translate(_letters)
    if n is None:
        return text
    return text.replace("(s)", "" if n == 1 else "s").replace("{n}", counted(n))


def speak(translate: Callable[[str, int], str | None] | None, thousands: str) -> None:
    """From now on, `tr` looks texts up here, and `counted` groups digits with this mark."""
    global _translate, _thousands
    _translate, _thousands = translate, thousands


def respell(wording: dict[str, str], letters: dict[str, str]) -> None:
    """From now on, `tr` uses these texts and letters in place of the usual ones."""
    global _wording, _letters
    _wording, _letters = wording, str.maketrans(letters)


def later(text: str) -> str:
    """Mark text that is declared at import and passed to `tr` when shown."""
    return text


def counted(count: int) -> str:
    return f"{count:,}".replace(",", _thousands)


def exact(value: float) -> str:
    """The shortest text that reads back as the same number."""
    return repr(float(value)).removesuffix(".0")


def rounded(value: float, digits: int = 4) -> str:
    """A number to so many significant digits, with an exponent only where it is shorter."""
    if 10**digits <= abs(value) < 1e9:
        return f"{value:.0f}"
    return re.sub(r"e\+?(-?)0*", r"e\1", f"{value + 0.0:.{digits}g}")


def read_number(text: str) -> float | None:
    """A finite number typed with either decimal mark, or None."""
    text = text.strip().replace(",", ".").replace("−", "-")
    return float(text) if _NUMBER.fullmatch(text) and math.isfinite(float(text)) else None


def subscript(number: int | str) -> str:
    return str(number).translate(_SUBSCRIPTS)


def superscript(text: str) -> str:
    return text.translate(_SUPERSCRIPTS)


def shortened(text: str, length: int = 40) -> str:
    """The user's text on one line, cut to fit in a message."""
    text = " ".join(text.split())
    return text if len(text) <= length else text[: length - 1] + "…"


def listed(names: list[str] | tuple[str, ...], most: int = 6) -> str:
    shown = ", ".join(shortened(name) for name in names[:most])
    return shown + (", …" if len(names) > most else "")
