"""A field for one player's name, which also takes a pasted list of them."""

import re

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit

from gamehost.engine.state import MOST_LETTERS

_BULLET = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+")


def names_in(text: str) -> list[str]:
    """One on each line or in each cell. In a single line, commas part them."""
    parts = re.split(r"[\n\r\t]" if re.search(r"[\n\r\t]", text.strip()) else "[,;]", text)
    names = (" ".join(_BULLET.sub("", part).split()).strip(",; ") for part in parts)
    return [name[:MOST_LETTERS].rstrip() for name in names if name]


class NameField(QLineEdit):
    """Holds one name. Qt's own limit on length would cut a list before it could be seen."""

    name_edited = Signal()
    list_pasted = Signal(list)

    def __init__(self) -> None:
        super().__init__()
        self.textEdited.connect(self._check)

    @property
    def name(self) -> str:
        return " ".join(self.text().split())

    def _check(self, text: str) -> None:
        if len(names := names_in(text)) > 1 and _was_pasted(text):
            self.list_pasted.emit(names)
            return
        if (excess := len(text) - MOST_LETTERS) > 0:
            kept = max(0, min(len(text), self.cursorPosition()) - excess)
            self.setText(text[:kept] + text[kept + excess :])
            self.setCursorPosition(kept)
        self.name_edited.emit()


def _was_pasted(text: str) -> bool:
    """A comma that is typed is part of the name."""
    copied = QGuiApplication.clipboard().text().strip()
    return "\n" in text or (len(names_in(copied)) > 1 and copied in text)
