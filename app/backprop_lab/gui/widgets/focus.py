"""Tab goes through the controls as they are laid out, whenever each was made."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QLayout, QScrollArea, QWidget

from ..theme import px


def _stops(part: QWidget | QLayout | None, focus: QWidget | None) -> Iterator[QWidget]:
    """`focus` is among them wherever it is: on a whole page, or on what has just been hidden."""
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _stops(item.widget() or item.layout(), focus)
    elif part:
        holds_focus = focus is not None and (part is focus or part.isAncestorOf(focus))
        takes_tab = part.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
        if isinstance(part, QAbstractButton) and part.group():  # one stop: the button that is down
            takes_tab = part.isChecked()
        if not (part.isVisible() and part.isEnabled()):
            yield from [part] * holds_focus
        elif takes_tab and not part.focusProxy():
            yield part
        elif isinstance(part, QScrollArea):
            inner = list(_stops(part.widget(), focus))
            yield from inner or [part] * (part.verticalScrollBar().maximum() > 0)
        else:
            yield from [part] * (part is focus)
            yield from _stops(part.layout(), focus)


def _place(stops: list[QWidget], focus: QWidget | None) -> int | None:
    holders = (i for i, s in enumerate(stops) if focus and (s is focus or s.isAncestorOf(focus)))
    return max(holders, default=None)


def place_of_focus(root: QWidget) -> int | None:
    """Among the controls, so that it can be given back once they have been built anew."""
    return _place(list(_stops(root, None)), root.window().focusWidget())


def give_focus(root: QWidget, place: int) -> None:
    QApplication.sendPostedEvents(None, QEvent.Type.MetaCall)  # which show the controls added last
    for stop in list(_stops(root, None))[place : place + 1]:
        stop.setFocus()


def reveal(part: QWidget) -> None:
    """Scroll the page to a part of it, once that has been laid out."""

    def scroll() -> None:
        if (area := part.window().findChild(QScrollArea, "pages")) and part.isVisible():
            area.ensureWidgetVisible(part, 0, 0)

    QTimer.singleShot(30, part, scroll)


def move_focus(root: QWidget, is_forward: bool) -> bool:
    focus = root.window().focusWidget()
    stops = list(_stops(root, focus))
    if not any(stop.isVisible() and stop.isEnabled() for stop in stops):
        return False  # the root is on its way out, and focus given now would outlive it
    here = _place(stops, focus)
    place = -(not is_forward) if here is None else here + (1 if is_forward else -1)
    stop = stops[place % len(stops)]
    stop.setFocus(
        Qt.FocusReason.TabFocusReason if is_forward else Qt.FocusReason.BacktabFocusReason
    )
    for area in root.findChildren(QScrollArea):
        if area is not stop and area.isAncestorOf(stop):
            area.ensureWidgetVisible(stop, 0, px(24))
    return True
