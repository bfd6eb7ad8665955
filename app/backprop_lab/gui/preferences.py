"""What the window remembers about its user, apart from any lab."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

from PySide6.QtCore import QSettings

from ..formats.languages import LANGUAGES
from ..notation import Notation
from .theme import THEMES

TEXT_SIZES = (80, 90, 100, 110, 125, 150, 175, 200)  # percent


@dataclass(frozen=True)
class Preferences:
    theme: str = "light"
    text_size: int = 100
    language: str = ""  # the system's
    offset: str = "T"
    error: str = "γ"
    step: str = "α"
    with_slope: bool = False

    @property
    def notation(self) -> Notation:
        return Notation(self.offset, self.error, self.step, self.with_slope)

    @classmethod
    def stored(cls) -> "Preferences":
        choices: dict[str, Iterable[Any]] = {"theme": THEMES, "text_size": TEXT_SIZES}
        choices |= {"language": LANGUAGES}
        choices |= {"offset": "Tb", "error": "γδ", "step": "αη", "with_slope": (False, True)}
        values = {
            name: choice
            for name, allowed in choices.items()
            for choice in allowed
            if str(choice) == str(QSettings().value(name))
        }
        return cls(**values)

    def store(self) -> None:
        for name, value in asdict(self).items():
            QSettings().setValue(name, str(value))
