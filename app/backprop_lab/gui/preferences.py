"""What the window remembers about its user, apart from any lab."""

from dataclasses import asdict, dataclass

from PySide6.QtCore import QSettings

from .theme import THEMES

TEXT_SIZES = (80, 90, 100, 110, 125, 150, 175, 200)  # percent


@dataclass(frozen=True)
class Preferences:
    theme: str = "light"
    text_size: int = 100

    @classmethod
    def stored(cls) -> "Preferences":
        choices = {"theme": THEMES, "text_size": TEXT_SIZES}
        values = {
            name: choice
            for name, allowed in choices.items()
            for choice in allowed
            if str(choice) == str(QSettings().value(name))
        }
        return cls(**values)  # type: ignore[arg-type, unused-ignore]

    def store(self) -> None:
        for name, value in asdict(self).items():
            QSettings().setValue(name, value)
