"""Colours, spacing and type sizes. Widgets read them when built, so a change builds them anew."""

import re
from dataclasses import asdict, dataclass, replace
from functools import cache
from string import Template

from PySide6.QtCore import QDir, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPainter, QPalette, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from ..locations import resource
from ..text import later


@dataclass(frozen=True)
class Colours:
    window: str = "#f4f5f8"
    card: str = "#ffffff"
    hover: str = "#eef0f4"
    line: str = "#e4e7ec"
    edge: str = "#cdd3dc"
    faint: str = "#a3acb9"
    muted: str = "#616d7c"
    text: str = "#1d2733"
    accent: str = "#1f6fd0"
    on_accent: str = "#ffffff"
    tint: str = "#e3eefc"
    good: str = "#14855a"
    warning: str = "#b3680a"
    bad: str = "#d42f3a"
    bad_tint: str = "#fdeff0"
    positive: str = "#2a7fd9"
    negative: str = "#f08a24"
    forward: str = "#0c8a5c"
    backward: str = "#b0309a"
    parts: tuple[str, ...] = ("#6a4bd8", "#0f9d8f", "#d6457f")  # training, validation, test
    # After Okabe and Ito, whose colours stay apart for colour-blind eyes.
    series: tuple[str, ...] = (
        *("#009e73", "#cc79a7", "#d9b310", "#56b4e9"),
        *("#c2410c", "#7c5cd6", "#7a8794", "#8c6d31"),
    )


_LIGHT = Colours()
THEMES = {
    "light": (later("Light"), _LIGHT),
    "dark": (
        later("Dark"),
        replace(
            _LIGHT,
            window="#14181e",
            card="#1d232b",
            hover="#29313b",
            line="#2e3742",
            edge="#465261",
            faint="#667282",
            muted="#9ba7b6",
            text="#e7ebf0",
            accent="#5aa4f5",
            on_accent="#10151b",
            tint="#223a57",
            good="#4cc792",
            warning="#f0b14a",
            bad="#ff6b73",
            bad_tint="#3a2328",
            positive="#4a9df2",
            negative="#f59a3c",
            forward="#45d19a",
            backward="#ee7fdb",
            parts=("#a58fff", "#35cdbc", "#f57aab"),
        ),
    ),
    "contrast": (
        later("High contrast"),
        replace(
            _LIGHT,
            window="#ffffff",
            hover="#e2e2e2",
            line="#bdbdbd",
            edge="#333333",
            faint="#595959",
            muted="#111111",
            text="#000000",
            accent="#0040b8",
            tint="#c4dbff",
            good="#005c32",
            warning="#804400",
            bad="#b80010",
            positive="#0050d8",
            negative="#e05e00",
            forward="#006338",
            backward="#940080",
            parts=("#3d12b8", "#008f7d", "#b8004f"),
            series=(
                *("#007a55", "#b03a82", "#a37e00", "#0f86c7"),
                *("#a32d00", "#5a33c2", "#4d5966", "#664a12"),
            ),
        ),
    ),
}


@dataclass
class Look:
    colours: Colours = _LIGHT
    scale: float = 1.0
    small_boost: float = 0.0  # for ticks and legends, which must be read from the back of a hall
    stroke: float = 1.0  # lines are thicker for a projector


look = Look()


def px(size: float) -> int:
    """A length at the user's text size."""
    return round(size * look.scale)


def font(size: float = 13, bold: bool = False) -> QFont:
    result = QFont("Inter")
    result.setPixelSize(px(size + look.small_boost * (10.5 < size < 12)))
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    result.setFeature(QFont.Tag("calt"), 0)  # or the user's "->" and "5x7" would be redrawn
    return result


def digits(size: float = 13, bold: bool = False) -> QFont:
    """With digits of one width, for numbers that change or stand in columns."""
    result = font(size, bold)
    result.setFeature(QFont.Tag("tnum"), 1)
    return result


def legible(text: str) -> str:
    """For drawing only. Inter's γ is nearly a y, and the Latin gamma has the blackboard's loop."""
    return text.replace("γ", "ɣ")


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def pen(colour: str | QColor, width: float = 1, dashed: bool = False) -> QPen:
    result = QPen(QColor(colour), width * look.scale * (look.stroke if width > 1 else 1))
    result.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    result.setCapStyle(Qt.PenCapStyle.RoundCap)
    if dashed:
        result.setDashPattern([4, 4])
    return result


def series_colour(index: int) -> str:
    return look.colours.series[index % len(look.colours.series)]


def icon(name: str, colour: str = "") -> QIcon:
    return _icon(name, colour or look.colours.muted, look.colours.faint)


@cache
def _icon(name: str, colour: str, faint: str) -> QIcon:
    result, drawing = QIcon(), QSvgRenderer(str(resource("icons", f"{name}.svg")))
    for mode, ink in (QIcon.Mode.Normal, colour), (QIcon.Mode.Disabled, faint):
        picture = QPixmap(72, 72)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            drawing.render(painter)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(picture.rect(), QColor(ink))
        result.addPixmap(picture, mode)
    return result


@cache
def _install() -> None:
    for path in resource("fonts").glob("*.otf"):
        QFontDatabase.addApplicationFont(str(path))
    QDir.addSearchPath("icons", str(resource("icons")))
    QApplication.setStyle("Fusion")


def apply(name: str = "light", scale: float = 1.0, is_bold: bool = False) -> None:
    _install()
    look.small_boost = 2.0 if is_bold else 0.0
    look.stroke = 1.5 if is_bold or name == "contrast" else 1.0
    look.colours, look.scale = THEMES[name][1], scale
    colours, role = look.colours, QPalette.ColorRole
    palette = QPalette(QColor(colours.card), QColor(colours.window))
    for colour, roles in {
        colours.text: (role.Text, role.WindowText, role.ButtonText),
        colours.card: (role.Base, role.AlternateBase),
        colours.accent: (role.Highlight, role.Link),
        colours.on_accent: (role.HighlightedText,),
        colours.faint: (role.PlaceholderText,),
    }.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    QApplication.setPalette(palette)
    QApplication.setFont(font())
    sheet = Template(resource("theme.qss").read_text("utf-8")).substitute(asdict(colours))
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    application.setStyleSheet(re.sub(r"(\d+)px", lambda size: f"{px(int(size[1]))}px", sheet))
