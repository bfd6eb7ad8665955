"""The Train page: the network learning, live."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ....lab.scene import CARDS
from ....text import later, tr
from ...view import View
from ...widgets.basic import add_action, column, menu_button, row
from .computes import Computes
from .error import ErrorView
from .network import NetworkView
from .over_time import GradientView, StepsView, WeightsView
from .surface import SurfaceView

if TYPE_CHECKING:
    from ...window import Window

_ON_REQUEST = {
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
        self.error = ErrorView(document, more)
        self.extras: dict[str, QWidget] = {}
        self._rows = row(self.network, self.computes, gap=10), row(self.error, gap=10), row(gap=10)
        self._rows[0].setStretch(0, 11)
        self._rows[0].setStretch(1, 9)
        self._rows[1].setStretch(0, 11)
        self._column = column(*self._rows, gap=10)
        self.setLayout(self._column)
        cards = document.views.get("cards", CARDS) if window.is_presenting else CARDS
        for name in set(CARDS) - set(cards):
            getattr(self, name).hide()
        if len(cards) == 2 and "error" in cards:  # side by side, since screens are wide
            self._rows[0].addWidget(self.error, 10)

    def _toggle(self, name: str) -> None:
        self.document.views["extras"] = self.document.views.get("extras", frozenset()) ^ {name}
        self.refresh()

    def refresh(self) -> None:
        # The adaptive step is on show while it is in use, unless the user has put it away.
        is_adaptive = self.document.setup.settings.rule == "adaptive"
        chosen = self.document.views.get("extras", frozenset())
        wanted = chosen ^ {"steps"} if is_adaptive else chosen - {"steps"}
        self._ticks["steps"].setVisible(is_adaptive)
        if not self.is_new("extras", self.document.views.get("extras"), is_adaptive):
            return
        for view in self.extras.values():
            view.hide()
        # The first stands beside the error curve, and the others below it.
        for place, name in enumerate(name for name in _ON_REQUEST if name in wanted):
            if name not in self.extras:
                self.extras[name] = _ON_REQUEST[name][1](self.document)
            for line in self._rows:
                line.removeWidget(self.extras[name])
            self._rows[2 if place else 1].addWidget(self.extras[name], 11 if place == 1 else 9)
            self.extras[name].show()
        for name, tick in self._ticks.items():
            tick.setChecked(name in wanted)
        for place, share in enumerate((11, 11 if wanted else 8, 9 * (len(wanted) > 1))):
            self._column.setStretch(place, share)
