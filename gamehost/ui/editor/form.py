"""The fields of one card, or what can be done to several."""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMimeData, QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLayout, QWidget

from gamehost.decks.deck import FAMILIES
from gamehost.registry.game import KINDS
from gamehost.ui import kit
from gamehost.ui.editor.artrow import ArtRow
from gamehost.ui.editor.fields import Line, Words, captioned, small_button
from gamehost.ui.editor.model import DeckEditorModel
from gamehost.ui.editor.photos import Photos

_GUIDES = {
    "incident": ("What happened", "Sam has sold the sofa while we were sitting on it."),
    "response": ("The line to take", "Blame the cat."),
    "criteria": ("What this Judge wants", "Make me laugh"),
    "rule": ("A sweeping statement", "Everything is better with cheese."),
    "exception": ("Something that might break a Rule", "Sam’s karaoke"),
    "prove_it": ("Its own words, if any", "Prove it!"),
}
_LINES = {
    "flavor": ("Small print", "Optional"),
    "say": ("Say it as", "If the voice trips"),
    "tags": ("Tags", "work, food"),
    "copies": ("Copies", "1"),
    "number": ("Number", "Next"),
}


def _tags(typed: str) -> list[str]:
    return [tag.strip() for tag in typed.split(",") if tag.strip()]


def _parsed(key: str, typed: str) -> object:
    if key == "tags":
        return _tags(typed)
    if key in ("copies", "number") and re.fullmatch("[0-9]+", typed):
        return None if key == "copies" and int(typed) == 1 else int(typed)
    return typed


class Form(QWidget):
    def __init__(
        self, desk: DeckEditorModel, photos: Photos, on_paste: Callable[[QMimeData], bool]
    ) -> None:
        super().__init__()
        self._desk, self._typing = desk, ""
        self._kinds = {
            kind: small_button(str(KINDS[kind].name), partial(self._set_kind, kind))
            for kind in desk.kinds
        }
        self.text = Words("Text", 3, on_paste)
        self._question = Words("Question", 2, lambda data: data.hasImage() and on_paste(data))
        self._question.setPlaceholderText("Where are we meant to sit?")
        self._lines = {key: Line(*words) for key, words in _LINES.items()}
        families = [("None", ""), *((family.title(), family) for family in FAMILIES)]
        self._family, self._art = kit.chooser("Family", families), ArtRow(desk, photos)
        self._caption = kit.label(role="caption", wrap=False)
        self._asks = kit.framed(captioned("The question from the press", self._question))
        self._belongs = kit.framed(captioned("Family", self._family))
        self._one, self._many = kit.framed(self._lay_out()), _Several(desk)
        kinds = kit.row(*((button, 1) for button in self._kinds.values()), gap=5)
        fields = kit.scrolling(kit.column(self._one, self._many, kit.STRETCH, gap=0))
        self.setLayout(kit.column(kinds, (fields, 1), gap=8))

        for button in self._kinds.values():
            button.setCheckable(True)
        for key, words in (("text", self.text), ("question", self._question)):
            words.edited.connect(partial(self._write, key))
            words.finished.connect(self._next_card)
        for key, line in self._lines.items():
            line.textEdited.connect(partial(self._write, key))
            line.returnPressed.connect(self._next_card)
        for key, pattern in (("copies", "[0-9]{0,5}"), ("number", "([1-9][0-9]{0,8})?")):
            self._lines[key].setValidator(
                QRegularExpressionValidator(QRegularExpression(pattern), self)
            )
        self._family.activated.connect(lambda: desk.write("family", self._family.currentData()))
        desk.changed.connect(self._refresh)
        desk.moved.connect(self._refresh)
        self._refresh()

    def _lay_out(self) -> QLayout:
        line = {key: captioned(_LINES[key][0], field) for key, field in self._lines.items()}
        hint = kit.label("Enter starts the next card", "hint", wrap=False)
        return kit.column(
            kit.column(kit.row(self._caption, kit.STRETCH, hint), self.text, gap=2),
            self._asks,
            self._art,
            kit.row((line["flavor"], 1), (line["say"], 1), gap=8),
            kit.row(
                (line["tags"], 5),
                (self._belongs, 4),
                (line["copies"], 2),
                (line["number"], 2),
                gap=8,
            ),
            gap=7,
        )

    def _write(self, key: str, typed: str) -> None:
        self._typing = key  # that field is left as typed, trailing comma and all
        self._desk.write(key, _parsed(key, typed))
        self._typing = ""

    def _next_card(self) -> None:
        self._desk.next_card()
        self.text.setFocus()

    def _set_kind(self, kind: str) -> None:
        self._desk.set_kind(kind)
        self._refresh()
        if not self._desk.chosen[1:]:
            self.text.setFocus()

    def _refresh(self) -> None:
        desk, several = self._desk, len(self._desk.chosen) > 1
        kinds = {desk.draft.cards[place].kind for place in desk.chosen}
        for kind, button in self._kinds.items():
            button.setChecked(kinds == {kind})
        self._one.setVisible(not several)
        self._many.setVisible(several)
        if several:
            self._many.refresh()
            return
        block, card = desk.block, desk.face()
        self._caption.setText(_GUIDES[card.kind][0])
        self.text.setPlaceholderText(_GUIDES[card.kind][1])
        self._asks.setVisible(
            card.kind == "incident" or bool(card.question) or self._question.hasFocus()
        )
        self._belongs.setVisible(card.kind == "response" or bool(card.family))
        self._family.setCurrentIndex(self._family.findData(card.family))
        fields: dict[str, Words | Line] = {
            "text": self.text,
            "question": self._question,
            **self._lines,
        }
        for key, field in fields.items():
            if key != self._typing:
                field.show_value(block.text(key))
        self._art.refresh()


class _Several(QWidget):
    def __init__(self, desk: DeckEditorModel) -> None:
        super().__init__()
        self._desk, self._count = desk, kit.label(role="heading")
        self._tag, self._tags = Line("Tag to add", "work, food"), kit.chooser("Tag to remove")
        self._tag.returnPressed.connect(self._add)
        hint = "The buttons above change their kind. Duplicate, Delete and Print act on them all."
        self.setLayout(
            kit.column(
                self._count,
                kit.label(hint, "hint"),
                captioned("Add a tag", kit.row((self._tag, 1), small_button("Add", self._add))),
                captioned(
                    "Remove a tag", kit.row((self._tags, 1), small_button("Remove", self._remove))
                ),
                margin=4,
            )
        )

    def refresh(self) -> None:
        cards = [self._desk.draft.cards[place] for place in self._desk.chosen]
        self._count.setText(f"{len(cards):,} cards selected")
        tags = Counter(tag for card in cards for tag in card.tags).most_common(200)
        kit.refill(self._tags, [(f"{tag} ({count})", tag) for tag, count in tags] or [("None", "")])

    def _add(self) -> None:
        self._desk.tag(_tags(self._tag.text()))
        self._tag.clear()

    def _remove(self) -> None:
        self._desk.untag(self._tags.currentData())
