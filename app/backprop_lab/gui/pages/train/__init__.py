"""The Train page: the network learning, live."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ....lab.scene import CARDS
from ....text import later, tr
from ...theme import px
from ...view import View
from ...widgets.basic import add_action, boxed, column, icon_button, menu_button, row
from ...widgets.focus import reveal
from .computes import Computes
from .error import ErrorView
from .network import NetworkView
from .over_time import GradientView, StepsView, WeightsView
from .surface import SurfaceView

if TYPE_CHECKING:
    from ...window import Window

_ON_REQUEST: dict[str, tuple[str, type[StepsView | SurfaceView | GradientView | WeightsView]]] = {
    "steps": (later("Adaptive step by layer"), StepsView),
    "surface": (later("Error surface"), SurfaceView),
    "gradient": (later("Gradient by layer"), GradientView),
    "weights": (later("Weights over time"), WeightsView),
}


class Page(View):
    def __init__(self, window: "Window") -> None:
        super().__init__(document := window.document)
        more, menu = menu_button(tr("More views"), "quiet")
        self._ticks = {
            name: add_action(menu, tr(title), partial(self._toggle, name), on=False)
            for name, (title, _) in _ON_REQUEST.items()
        }
        self.network, self.computes = NetworkView(document), Computes(document)
        self.error = ErrorView(document)
        self.corner = boxed(row(self.error.runs, more, gap=2))  # it stands beside the tabs
        self.extras: dict[str, QWidget] = {}
        self._is_presenting, self._lecture = window.is_presenting, window.lecture
        self._rows = row(gap=10), row(gap=10), row(gap=10)
        self._boxes = [boxed(line) for line in self._rows]  # an empty layout would keep its room
        self._column = column(*self._boxes, gap=10)
        self.setLayout(self._column)
        for name in CARDS:
            self._rows[name == "error"].addWidget(getattr(self, name))

    def _toggle(self, name: str) -> None:
        self.document.views["extras"] = self.document.views.get("extras", frozenset()) ^ {name}
        self.refresh()
        if name in self.extras:
            reveal(self.extras[name])

    def refresh(self) -> None:
        # The adaptive step is on show while it is in use, unless the user has put it away.
        is_adaptive = self.document.setup.settings.rule == "adaptive"
        chosen = self.document.views.get("extras", frozenset())
        wanted = chosen ^ {"steps"} if is_adaptive else chosen - {"steps"}
        self._ticks["steps"].setVisible(is_adaptive)
        # Whoever is making a lesson needs every view for the next scene.
        is_staged = self._is_presenting or self._lecture.title
        cards = self.document.views.get("cards", CARDS) if is_staged else CARDS
        cards = cards if cards or wanted else CARDS  # the scene's only view has been closed
        if not self.is_new("extras", self.document.views.get("extras"), is_adaptive, cards):
            return
        for name, (_, make) in _ON_REQUEST.items():
            self._ticks[name].setChecked(name in wanted)
            if name in wanted and name not in self.extras:
                self.extras[name] = view = make(self.document)
                close = icon_button("close", tr("Close this view"), partial(self._toggle, name))
                view.card.header.addWidget(close)
        top = [getattr(self, name) for name in CARDS[:2] if name in cards]
        rest = [self.error] * ("error" in cards) + [
            self.extras[name] for name in _ON_REQUEST if name in wanted
        ]
        # Two views alone stand side by side, since screens are wide.
        is_pair = len(top + rest) == 2
        self._arrange(*([top + rest, [], []] if is_pair else [top, rest[:2], rest[2:]]))
        self.setMinimumHeight(px(720) * (len(rest) > 2 and not self._is_presenting))
        for place, share in enumerate((11, 11 if wanted else 8, 9)):
            self._column.setStretch(place, share)

    def _arrange(self, *rows: Sequence[QWidget]) -> None:
        for view in self.network, self.computes, self.error, *self.extras.values():
            view.hide()
            for line in self._rows:
                line.removeWidget(view)
        for box, line, views in zip(self._boxes, self._rows, rows, strict=True):
            box.setVisible(bool(views))
            for place, view in enumerate(views):
                line.addWidget(view, 9 if place and view is not self.error else 11)
                view.show()
