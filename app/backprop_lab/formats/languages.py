"""Loading a translation, as Qt's tools compile it."""

from ..locations import resource
from ..text import speak

LANGUAGES = {"en": "English", "uk": "Українська", "sk": "Slovenčina"}
CONTEXT = "Backprop Lab"


def system_language() -> str:
    from PySide6.QtCore import QLocale

    wanted = (name[:2] for name in QLocale.system().uiLanguages())
    return next((code for code in wanted if code in LANGUAGES), "en")


def use_language(code: str) -> None:
    if code == "en":
        speak(None, ",")
        return
    from PySide6.QtCore import QTranslator

    translator = QTranslator()
    translator.load(str(resource("translations", f"{code}.qm")))
    # A comma is the decimal mark in these languages, so it cannot group thousands.
    speak(lambda text, n: translator.translate(CONTEXT, text, None, n), "\u00a0")
