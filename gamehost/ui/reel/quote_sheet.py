from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget

from gamehost.base.text import tr
from gamehost.controller.game_controller import GameController
from gamehost.controller.reel_quote import Quote, candidates, present_quote, set_quote
from gamehost.listening.reel.sentences import MOST_LETTERS
from gamehost.ui import kit
from gamehost.ui.sheet import Sheet


class QuoteSheet(Sheet):
    """Corrects the front page's quotation, chooses another, or removes it."""

    def __init__(self, game: GameController) -> None:
        self._game = game
        self._quotes: list[Quote] = []
        self._words = kit.named(QLineEdit(maxLength=MOST_LETTERS), tr("Quotation"))
        self._words.returnPressed.connect(self._use)
        self._speaker = kit.label(role="strong")
        self._list = kit.named(QListWidget(), tr("All that was heard"))
        self._list.setWordWrap(True)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.currentRowChanged.connect(self._show)
        self._list.itemActivated.connect(self._use)
        hint = kit.label(tr("Correct what was misheard, or choose another line below."), "hint")
        super().__init__(
            tr("Line of the night"),
            kit.column(self._speaker, self._words, hint, (self._list, 1)),
            kit.button(tr("No quotation"), lambda: self._set(None)),
            kit.button(tr("Cancel"), self.dismiss),
            kit.button(tr("Use this"), self._use, "primary"),
            width=900,
            tall=True,
        )
        self.first_focus = self._words
        self._fill()
        game.services.listener.changed.connect(self._follow_deletions)

    def _fill(self) -> None:
        entries = self._game.recorded_turns()
        present, others = present_quote(entries), candidates(entries)
        self._list.clear()
        self._quotes = [present, *(q for q in others if q != present)] if present else others
        for quote in self._quotes:
            name = quote.entry.credit
            self._list.addItem(tr("{name}: “{words}”", name=name, words=quote.words))
        self._list.setCurrentRow(0)

    def _follow_deletions(self) -> None:
        """What the host is typing stays, unless its own clip has gone."""
        left = {entry.recording for entry in self._game.recorded_turns()}
        if self.isHidden() or all(quote.entry.recording in left for quote in self._quotes):
            return
        chosen, typed = self._quotes[self._list.currentRow()], self._words.text()
        self._fill()
        if not self._quotes:
            self.dismiss()
        for row, quote in enumerate(self._quotes):
            if (quote.entry.recording, quote.words) == (chosen.entry.recording, chosen.words):
                self._list.setCurrentRow(row)
                self._words.setText(typed)

    def _show(self, row: int) -> None:
        if row >= 0:
            self._speaker.setText(tr("{name} said:", name=self._quotes[row].entry.credit))
            self._words.setText(self._quotes[row].words)
            self._words.setCursorPosition(0)  # or a long line shows only its end

    def _use(self) -> None:
        words = " ".join(self._words.text().split())
        if words[:1] in '"“„«' and words[-1:] in '"”“»':  # the page has its own marks
            words = words[1:-1].strip()
        self._set(Quote(self._quotes[self._list.currentRow()].entry, words) if words else None)

    def _set(self, quote: Quote | None) -> None:
        set_quote(self._game.recorded_turns(), quote)
        self.dismiss()
        self._game.changed.emit()
