"""Finds the problems that `deck check` would, a few cards at a time so that typing never waits."""

import time
from collections import Counter
from collections.abc import Iterator
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, QTimer, Signal

from gamehost.art.checks import look_faults
from gamehost.base.text import Text
from gamehost.decks.block import Block
from gamehost.decks.checks import CardChecker, summary
from gamehost.decks.deck import Problem
from gamehost.ui.editor.model import DeckEditorModel

PAUSE_MS = 200  # in the typing, before it starts again
_SLICE = 0.005  # seconds


class Inspector(QObject):
    updated = Signal()

    def __init__(self, desk: DeckEditorModel) -> None:
        super().__init__(desk)
        self.found: dict[int, list[Problem]] = {}  # by place in the draft
        self.summary = ""
        self.tags: set[str] = set()
        self._desk = desk
        self._looks: WeakKeyDictionary[Block, list[Text]] = WeakKeyDictionary()
        self._work: Iterator[bool] = iter(())
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)
        desk.rearranged.connect(self.found.clear)
        desk.changed.connect(self._restart)
        self._restart()

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def _restart(self) -> None:
        self._work = self._inspect()
        self._timer.start(PAUSE_MS)

    def _go_on(self) -> None:
        deadline, news = time.monotonic() + _SLICE, False
        for changed in self._work:
            news |= changed
            if time.monotonic() > deadline:
                self._timer.start(0)
                break
        else:
            news = True
        if news:
            self.updated.emit()

    def _inspect(self) -> Iterator[bool]:
        """Yields whether there is anything new to show."""
        desk, counts, checker = self._desk, Counter[str](), CardChecker()
        if desk.place not in self.found:  # the card in hand does not wait its turn
            yield self._note(desk.place, CardChecker())
        tags: set[str] = set()
        for block in desk.draft.cards:
            tags.update(block.tags)
            # Asking for the words has them ready for the first search.
            if block.words and (block.text("text").strip() or block.kind == "prove_it"):
                counts[block.kind] += block.copies
            yield False
        self.summary, self.tags = summary(desk.header.game, counts), tags
        yield True
        for place in range(len(desk.draft.cards)):
            yield self._note(place, checker)

    def _note(self, place: int, checker: CardChecker) -> bool:
        block, problems = self._desk.draft.cards[place], []
        if not block.unwritten:
            card, misread = self._desk.read(block)
            if block not in self._looks or card.image:  # a picture may come or go
                self._looks[block] = list(look_faults(card))
            looks = [Problem(cause) for cause in self._looks[block]]
            problems = [*misread, *checker.check(place + 1, card), *looks]
        before = self.found.pop(place, [])
        if problems:
            self.found[place] = problems
        return problems != before
