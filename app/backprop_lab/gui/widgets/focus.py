"""Tab goes through the controls as they are laid out, whenever each was made."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


def _stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _stops(item.widget() or item.layout())
    elif part and part.isVisible() and part.isEnabled():
        if part.focusPolicy().value & Qt.FocusPolicy.TabFocus.value and not part.focusProxy():
            yield part
        else:
            yield from _stops(part.widget() if isinstance(part, QScrollArea) else part.layout())


def move_focus(root: QWidget, is_forward: bool) -> bool:
    stops, focus = list(_stops(root)), root.window().focusWidget()
    if not stops:
        return False
    here = [
        i for i, stop in enumerate(stops) if focus and (stop is focus or stop.isAncestorOf(focus))
    ]
    place = here[0] + (1 if is_forward else -1) if here else -(not is_forward)
    reason = Qt.FocusReason.TabFocusReason if is_forward else Qt.FocusReason.BacktabFocusReason
    stops[place % len(stops)].setFocus(reason)
    return True
