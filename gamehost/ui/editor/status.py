"""What the editor has to say about the deck, the card in hand, and what has just happened."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from gamehost.decks.phrases import plural
from gamehost.ui import kit
from gamehost.ui.editor.fields import small_button
from gamehost.ui.editor.inspector import Inspector
from gamehost.ui.editor.model import DeckEditorModel

SHOWN_MS = 9000


def _sentence(cause: str) -> str:
    return cause[:1].upper() + cause[1:300]


class Status(QWidget):
    def __init__(
        self, desk: DeckEditorModel, inspector: Inspector, show_problems: Callable[[], None]
    ) -> None:
        super().__init__()
        self._desk, self._inspector, self._news = desk, inspector, ""
        self._words, self._problems = kit.label(role="news"), small_button("", show_problems)
        self._timer = QTimer(self, singleShot=True, interval=SHOWN_MS)
        self._timer.timeout.connect(lambda: self.tell(""))
        self.setLayout(kit.row((self._words, 1), kit.restyled(self._problems, "asking", True)))
        desk.told.connect(self.tell)
        desk.saving.connect(self._refresh)
        inspector.updated.connect(self._refresh)
        self._refresh()

    def tell(self, news: str) -> None:
        self._news = news[:400]
        if news:
            self._timer.start()
        self._refresh()

    def _refresh(self) -> None:
        desk, count = self._desk, len(self._inspector.found)
        usual = " ".join(
            [self._inspector.summary, *(_sentence(str(p.cause)) for p in desk.header_problems[:1])]
        )
        usual += " A change makes your own copy." * desk.document.built_in
        self._words.setText(self._news or desk.trouble or usual)
        kit.restyled(
            self._words, "tone", "news" if self._news else "bad" if desk.trouble else "calm"
        )
        self._problems.setText(f"{plural(count, 'card')} to look at")
        self._problems.setVisible(bool(count))


class CardProblems(QLabel):
    def __init__(self, desk: DeckEditorModel, inspector: Inspector) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._desk, self._inspector = desk, inspector
        kit.with_role(self, "advice")
        inspector.updated.connect(self._refresh)
        desk.moved.connect(self._refresh)
        desk.rearranged.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        problems = [] if self._desk.chosen[1:] else self._inspector.found.get(self._desk.place, [])
        self.setText("\n".join(_sentence(str(problem.cause)) for problem in problems[:3]))
        self.setVisible(bool(problems))
