"""The layers: how many neurons each has, and its activation."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ...engine.network import MOST_LAYERS, MOST_NEURONS
from ...kinds import Choice, Number
from ...problems import BadSetting
from ...settings import SETTINGS
from ...text import tr
from ..document import Document
from ..theme import px
from ..view import View
from ..widgets.basic import Elided, button, column, icon_button, label, row, tip
from ..widgets.chooser import Chooser
from ..widgets.entry import Entry


def _activations(name: str) -> Chooser:
    setting = SETTINGS[name]
    assert isinstance(setting.kind, Choice)
    chooser = Chooser(tr(setting.label), {k: tr(text) for k, text in setting.kind.labels.items()})
    chooser.setToolTip(tip(tr(setting.help)))
    chooser.setFixedWidth(px(122))
    return chooser


class _HiddenLayer(QWidget):
    def __init__(self, topology: "Topology", index: int) -> None:
        super().__init__()
        title = tr("Hidden layer {number}").format(number=index + 1)
        self.neurons = Entry(title, partial(topology.resize_layer, index))
        self.neurons.setObjectName("setting")
        self.neurons.setFixedWidth(px(50))
        self.neurons.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.neurons.setToolTip(tip(tr(SETTINGS["hidden"].help)))
        self.fewer = icon_button("minus", tr("One neuron fewer"), partial(topology.grow, index, -1))
        self.more = icon_button("plus", tr("One neuron more"), partial(topology.grow, index, 1))
        self.remove = icon_button("close", tr("Remove this layer"), partial(topology.remove, index))
        self.remove.setFixedHeight(px(20))
        self.activation = _activations("activation")
        self.activation.chosen.connect(partial(topology.set_activation, index))
        sizing = row(self.fewer, self.neurons, self.more, gap=2)
        self.note = label(tr("suggested"), "faint")
        top = row(label(title, "small"), self.note, None, self.remove)
        self.setLayout(
            column(top, row(sizing, None, self.activation, gap=0), self.neurons.reason, gap=2)
        )


class Topology(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.layers: list[_HiddenLayer] = []
        self._hidden = column(gap=6)
        self.sizes = Elided(role="muted")
        self.add = button(tr("Add a hidden layer"), self._add, "link", "plus")
        self.output = _activations("output_activation")
        self.output.chosen.connect(lambda name: document.change_settings(output_activation=name))
        heading = row(label(tr("Network"), "heading"), None, self.sizes)
        output = row(label(tr("Output layer"), wrap=True), self.output)
        self.setLayout(column(heading, self._hidden, self.add, output, gap=6))

    def _now(self) -> tuple[list[int], list[str]]:
        settings = self.document.setup.settings
        return list(settings.hidden), list(settings.activations[:-1])

    def resize_layer(self, index: int, text: str) -> None:
        sizes = self._now()[0]
        try:
            sizes[index] = int(Number(1, MOST_NEURONS, whole=True).parse(text.strip()) or 1)
        except ValueError as wanted:
            cause = tr("The number of neurons must be {wanted}.").format(wanted=wanted)
            raise BadSetting("hidden", cause) from None
        self._set_sizes(sizes)

    def _set_sizes(self, sizes: list[int]) -> None:
        """The activation on show stays, though the suggestion for typed layers is the sigmoid."""
        activations = self._now()[1]
        kept = {"activation": activations} if set(activations) - {"sigmoid"} else {}
        self.document.change_settings(hidden=sizes, **kept)

    def grow(self, index: int, change: int) -> None:
        self.resize_layer(index, str(self._now()[0][index] + change))

    def set_activation(self, index: int, name: str) -> None:
        activations = self._now()[1]
        activations[index] = name
        self.document.change_settings(activation=activations)

    def remove(self, index: int) -> None:
        sizes, activations = self._now()
        del sizes[index], activations[index]
        changes = {"activation": activations} if activations else {}
        self.add.setFocus()
        self.document.change_settings(hidden=sizes, **changes)

    def _add(self) -> None:
        sizes = self._now()[0]
        self._set_sizes([*sizes, sizes[-1] if sizes else 3])

    def refresh(self) -> None:
        if not self.is_new("setup", self.document.setup):
            return
        sizes, activations = self._now()
        while len(self.layers) > len(sizes):
            self.layers[-1].hide()
            self.layers.pop().deleteLater()
        while len(self.layers) < len(sizes):
            layer = _HiddenLayer(self, len(self.layers))
            self._hidden.addWidget(layer)
            self.layers.append(layer)
        for layer, size, activation in zip(self.layers, sizes, activations, strict=True):
            layer.neurons.show_text(str(size))
            layer.activation.show_value(activation)
            layer.fewer.setEnabled(size > 1)
            layer.more.setEnabled(size < MOST_NEURONS)
        self.add.setEnabled(len(sizes) < MOST_LAYERS - 1)
        self.output.show_value(self.document.setup.settings.output_activation)
        setup, run = self.document.setup, self.document.shown
        is_own = {"hidden", "activation"} & {*setup.typed, *setup.preset} or setup.given
        for layer in self.layers:
            layer.note.setVisible(not is_own)
        self.sizes.setText(
            (" → " if len(sizes) < 4 else "-").join(map(str, run.state.network.sizes))
            if run
            else ""
        )
