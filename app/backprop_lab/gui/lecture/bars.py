"""What stands above the pages in a lecture: the scene's caption, and the folded form."""

import html
import re
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from ...lab.examples import shown_name
from ...notation import notation
from ...settings import SETTINGS
from ...text import tr
from ..form.fields import Fields
from ..theme import digits, font, px
from ..view import View
from ..widgets.basic import Elided, icon_button, label, row, toggle

if TYPE_CHECKING:
    from ..window import Window


def marked_up(caption: str) -> str:
    """Bold and italic only: everything else is escaped, so a caption can load nothing."""
    text = re.sub(r"\*\*(\S.*?)\*\*", r"<b>\1</b>", html.escape(caption[:2000]))
    return re.sub(r"(?<![\w*])\*(\S[^*]*?)\*(?!\w)", r"<i>\1</i>", text).replace("\n", "<br>")


class Caption(View):
    def __init__(self, window: "Window") -> None:
        super().__init__(window.document)
        self.setObjectName("caption")
        self._lecture = lecture = window.lecture
        self.text, self._count = label(wrap=True), label(role="muted")
        self.text.setTextFormat(Qt.TextFormat.RichText)
        self.text.setFont(font(17 if window.is_presenting else 14.5))
        self.text.setAccessibleName(tr("Caption"))
        self._count.setFont(digits())
        back = icon_button("left", tr("Previous scene"), partial(lecture.go_on, -1))
        on = icon_button("right", tr("Next scene"), partial(lecture.go_on, 1))
        layout = row(self.text, back, self._count, on, gap=4)
        if not window.is_presenting:
            layout.addWidget(icon_button("close", tr("Put the lesson aside"), lecture.put_aside))
        layout.setStretch(0, 1)
        layout.setContentsMargins(px(14), px(8), px(8), px(8))
        self.setLayout(layout)
        self.document.changed.connect(self.refresh)  # also while hidden

    def refresh(self) -> None:
        scenes, place = self._lecture.scenes, self._lecture.place
        if self.is_new("scene", scenes, place):
            self.setVisible(bool(scenes))
            caption = (
                tr("This lab holds a lesson. PageDown goes to its first scene.")
                if place is None
                else scenes[place].shown_caption
            )
            if self._lecture.title and place is not None and notation.offset == "b":
                as_bias = " " + tr("Here the threshold is written as a bias, b = −T.")
                caption += as_bias * ("threshold" in scenes[place].caption)
            self.text.setText(marked_up(caption))
            self._count.setText(f"{'–' if place is None else place + 1} / {len(scenes)}")


class Strip(View):
    """The form, folded down to the settings that the scene is about."""

    def __init__(self, window: "Window") -> None:
        super().__init__(document := window.document)
        self._task = Elided(role="heading")
        names = [name for name in document.views.get("form", ("step", "em")) if name in SETTINGS]
        fields = [Fields(document, [name], in_line=True) for name in names[:3]]
        self.unfold = toggle(
            tr("Form"), False, lambda is_on: window.workspace.form.setVisible(is_on)
        )
        leave = icon_button("shrink", tr("Leave presentation mode") + " (F11)", window.present)
        self.setLayout(row(self._task, None, *fields, self.unfold, leave, gap=12))

    def refresh(self) -> None:
        model = self.document.model
        sizes = " → ".join(map(str, model.network.sizes)) if model else ""
        self._task.setText(f"{shown_name(self.document.samples)}  ·  {sizes}")
