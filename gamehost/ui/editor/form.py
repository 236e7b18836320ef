"""The fields of one card, or what can be done to several."""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMimeData, QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLayout, QWidget

from gamehost.base.text import tr
from gamehost.registry.card_kind import CardKind
from gamehost.registry.game import KINDS
from gamehost.ui import kit
from gamehost.ui.editor.artrow import ArtRow
from gamehost.ui.editor.fields import Line, Words, captioned, small_button
from gamehost.ui.editor.model import DeckEditorModel
from gamehost.ui.editor.photos import Photos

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
        self._labelled_for: CardKind | None = None
        self._kinds = {
            kind: small_button(str(KINDS[kind].name), partial(self._set_kind, kind))
            for kind in desk.kinds
        }
        self.text = Words("Text", 3, on_paste)
        self._question = Words("Question", 2, lambda data: data.hasImage() and on_paste(data))
        self._lines = {key: Line(*words) for key, words in _LINES.items()}
        self._family, self._art = kit.chooser("Family"), ArtRow(desk, photos)
        self._caption = kit.label(role="caption", wrap=False)
        self._question_caption = kit.label(role="caption", wrap=False)
        self._asks = kit.framed(kit.column(self._question_caption, self._question, gap=2))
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

    def _label_fields(self, kind: CardKind) -> None:
        """A card keeps its question and family when its kind changes, so those labels may be
        another kind's."""
        self._labelled_for, kinds = kind, (kind, *(KINDS[key] for key in self._desk.kinds))
        self._caption.setText(str(kind.text_label))
        self.text.setPlaceholderText(str(kind.text_example))
        question = next((each.question for each in kinds if each.question), None)
        self._question_caption.setText(str(question.label) if question else tr("Question"))
        self._question.setPlaceholderText(str(question.example) if question else "")
        families = next((each.families for each in kinds if each.families), kind.families)
        choices = [(str(name), key) for key, name in families.items()]
        kit.refill(self._family, [("None", ""), *choices])

    def _refresh(self) -> None:
        desk, several = self._desk, len(self._desk.chosen) > 1
        kinds = {desk.draft.cards[place].kind for place in desk.chosen}
        for key, button in self._kinds.items():
            button.setChecked(kinds == {key})
        self._one.setVisible(not several)
        self._many.setVisible(several)
        if several:
            self._many.refresh()
            return
        block, card = desk.block, desk.face()
        if (kind := KINDS[card.kind]) is not self._labelled_for:
            self._label_fields(kind)
        self._asks.setVisible(bool(kind.question or card.question) or self._question.hasFocus())
        self._belongs.setVisible(bool(kind.families or card.family))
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
