"""The deck being edited: its draft, its selection, undo, and saving as it goes. No widgets."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, QTimer, Signal

from gamehost.base.errors import BadFile
from gamehost.decks import user_decks
from gamehost.decks.block import Block
from gamehost.decks.cardtable import MAX_CARDS
from gamehost.decks.codes import card_code
from gamehost.decks.deck import Card, Problem
from gamehost.decks.deckfile import Table, card_in, read_header, with_deck_style
from gamehost.decks.document import ChangedOutside, Document
from gamehost.decks.draft import Draft
from gamehost.decks.history import History, Step
from gamehost.decks.importing.cells import split_question
from gamehost.registry.game import GAMES

SAVE_AFTER_MS = 300
RETRY_AFTER_MS = 3000
_FIELD_NAMES = {"art": "picture", "image": "photo", "flavor": "small print", "say": "spoken words"}


class DeckEditorModel(QObject):
    rearranged = Signal()  # cards came, went or moved
    changed = Signal()  # follows `rearranged` too
    moved = Signal()  # the selection did
    saving = Signal()  # `state` or `trouble` may have changed
    conflict = Signal()
    told = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.chosen: tuple[int, ...] = (0,)
        self.trouble = ""  # why the last save failed
        self._asking = False
        self._head: Block | None = None
        self._cards: WeakKeyDictionary[Block, tuple[Card, list[Problem]]] = WeakKeyDictionary()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.save)
        self._begin()

    def _begin(self) -> None:
        self._read_header(self.document.saved)
        self._saved = self._never_empty(self.document.saved, self.kinds[0])
        self.history = History(self._saved)

    def _read_header(self, draft: Draft) -> None:
        if draft.head is not self._head:
            self._head = draft.head
            header, self.header_problems = read_header(self.path, draft.head.table)
            if header != getattr(self, "header", None):
                self.header = header
                self._cards.clear()

    @staticmethod
    def _never_empty(draft: Draft, kind: str) -> Draft:
        """So that there is always a card to type on."""
        return draft if draft.cards else draft.added(0, [{"kind": kind}])

    # What is on the desk

    @property
    def path(self) -> Path:
        return self.document.path

    @property
    def draft(self) -> Draft:
        return self.history.draft

    @property
    def kinds(self) -> tuple[str, ...]:
        return GAMES[self.header.game].kind_keys

    @property
    def place(self) -> int:
        return self.chosen[0]

    @property
    def block(self) -> Block:
        return self.draft.cards[self.place]

    @property
    def unsaved(self) -> bool:
        return self.draft is not self._saved

    @property
    def state(self) -> str:
        if self.document.built_in:
            return "Built in"
        return "Not saved" if self.trouble else "Saving…" if self.unsaved else "Saved"

    def read(self, block: Block) -> tuple[Card, list[Problem]]:
        if block not in self._cards:
            card, problems = card_in(
                self.header, {"text": "", **block.table} if block.unwritten else block.table, 0
            )
            code = card_code(self.header.code, card.kind, card.number) if card.number else ""
            self._cards[block] = with_deck_style(card, self.header, code), problems
        return self._cards[block]

    def face(self, place: int | None = None) -> Card:
        """A card that can be painted, even if its kind is misspelt."""
        card = self.read(self.draft.cards[self.place if place is None else place])[0]
        return card if card.kind in self.kinds else replace(card, kind=self.kinds[0])

    # Edits

    def choose(self, places: Iterable[int]) -> None:
        if (chosen := tuple(places)) and chosen != self.chosen:
            self.chosen = chosen
            self.history.end_run()
            self.moved.emit()

    def apply(
        self,
        name: str,
        edit: Callable[[Draft], Draft],
        chosen: Iterable[int] | None = None,
        run: object = None,
    ) -> bool:
        """`chosen` is the selection afterwards, for an edit that rearranges the cards."""
        if (draft := edit(self.draft)) == self.draft:
            return False
        if (chosen is not None or name == "copies") and draft.over_limit:
            self.told.emit(f"A deck holds at most {MAX_CARDS:,} cards, copies included.")
            self.changed.emit()
            return False
        if self.document.built_in:
            return self.make_own() and self.apply(name, edit, chosen, run)
        draft = self._never_empty(draft, self.face().kind)
        after = self.chosen if chosen is None else tuple(chosen)
        self.history.record(Step(name, draft, self.chosen, after), run)
        self._announce(None if chosen is None else after)
        return True

    def make_own(self) -> bool:
        """Moves from a built-in deck to a copy of it."""
        if not self.document.built_in:
            return True
        try:
            self.document = Document(user_decks.duplicate(self.path, self.draft, "my copy"))
        except BadFile as error:
            self.told.emit(f"Your copy of this deck could not be made: {error.cause}")
            self.changed.emit()
            return False
        self._begin()
        self.told.emit(f"You are now editing your own copy, “{self.header.name}”.")
        return True

    def _announce(self, chosen: Sequence[int] | None) -> None:
        self._read_header(self.draft)
        if chosen is not None:
            last = len(self.draft.cards) - 1
            self.chosen = tuple(dict.fromkeys(min(place, last) for place in chosen)) or (0,)
            self.rearranged.emit()
        self.changed.emit()
        if not self._timer.isActive():  # not restarted, or steady typing would never be saved
            self._timer.start(SAVE_AFTER_MS)
        self.saving.emit()

    def write(self, key: str, value: Any) -> None:
        """Into the current card."""
        self.apply(
            _FIELD_NAMES.get(key, key),
            lambda draft: draft.changed([self.place], lambda card: card.changed(**{key: value})),
            run=(self.place, key) if key not in ("art", "image", "family") else None,
        )

    def add(self, name: str, tables: Sequence[Table], at_end: bool = False) -> bool:
        """After the selection, or in place of a card that has nothing on it yet."""
        spot = len(self.draft.cards) - 1 if at_end else max(self.chosen)
        blank = [spot] if self.draft.cards[spot].unwritten else []
        spot += not blank
        return self.apply(
            name, lambda draft: draft.removed(blank).added(spot, tables), [spot + len(tables) - 1]
        )

    def next_card(self) -> None:
        block = self.block
        if block.unwritten:
            return
        if block.kind == "incident" and not block.text("question"):
            text, question = split_question(block.text("text").strip())
            if question:
                self._change_all("question", lambda c: c.changed(text=text, question=question))
        following = self.draft.cards[self.place + 1 : self.place + 2]
        if following and following[0].unwritten:
            self.choose([self.place + 1])
        else:
            kind = self.face().kind
            self.add("new card", [{"kind": self.kinds[0] if kind == "prove_it" else kind}])

    def _change_all(self, name: str, change: Callable[[Block], Block]) -> None:
        places = [place for place in self.chosen if not self.draft.cards[place].unwritten]
        self.apply(name, lambda draft: draft.changed(places, change))

    def set_kind(self, kind: str) -> None:
        if any(self.draft.cards[place].kind != kind for place in self.chosen):
            self.apply("kind", lambda draft: draft.of_kind(self.chosen, kind))

    def tag(self, tags: Sequence[str]) -> None:
        self._change_all("tags", lambda c: c.changed(tags=[*dict.fromkeys([*c.tags, *tags])]))

    def untag(self, tag: str) -> None:
        self._change_all("tags", lambda c: c.changed(tags=[t for t in c.tags if t != tag]))

    def duplicate(self) -> None:
        cards = [self.draft.cards[place] for place in sorted(self.chosen)]
        tables, spot = [card.table for card in cards if not card.unwritten], max(self.chosen) + 1
        if tables:
            self.apply(
                "duplicate", lambda d: d.added(spot, tables), range(spot, spot + len(tables))
            )

    def delete(self) -> None:
        self.apply("delete", lambda draft: draft.removed(self.chosen), [min(self.chosen)])

    def swap_with(self, other: int) -> None:
        self.apply("move", lambda draft: draft.swapped(self.place, other), [other])

    def undo(self) -> None:
        if self.history.to_undo:
            self._announce(self.history.undo())

    def redo(self) -> None:
        if self.history.to_redo:
            self._announce(self.history.redo())

    # Saving

    def save(self, overwrite: bool = False) -> bool:
        """Whether the file now has everything."""
        self._timer.stop()
        if self.unsaved or overwrite:
            try:
                self.document.save(self.draft, overwrite)
                self._saved, self.trouble, self._asking = self.draft, "", False
            except ChangedOutside:
                self.trouble = "Not saved: the file was changed outside Gamehost."
                self._ask()
            except BadFile as error:
                self.trouble = f"Not saved: {error.cause} The file is as it was. Still trying…"
                self._timer.start(RETRY_AFTER_MS)
        elif self.trouble:  # what could not be saved has been undone
            self.trouble = ""
            self.document.forget_rescue()
        self.saving.emit()
        return not self.unsaved

    def look_outside(self) -> None:
        try:
            if not self.document.built_in and self.document.changed_outside():
                self._ask()
        except BadFile:
            pass  # the next save reports it

    def _ask(self) -> None:
        if not self._asking:
            self._asking = True
            self.conflict.emit()

    def ask_later(self) -> None:
        self._asking = False

    def take_theirs(self) -> None:
        """As a step, so that undo brings back what was here."""
        self.document.reload()
        self.document.forget_rescue()
        self.trouble, self._asking = "", False
        self.apply("reload", lambda _: self.document.saved, self.chosen[:1])
        self._saved = self.draft
        self.saving.emit()
