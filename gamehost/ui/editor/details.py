from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.base.text import Text, tr, tr_context
from gamehost.decks.draft import Draft
from gamehost.decks.languages import LANGUAGES
from gamehost.ui import kit
from gamehost.ui.editor.fields import LineField, captioned, labelled
from gamehost.ui.editor.model import DeckEditorModel
from gamehost.ui.editor.pictures import EmojiSheet
from gamehost.ui.editor.preview import paint_face, paint_poker_back
from gamehost.ui.sheet import Sheet

ACCENTS = {
    "": Text("The game’s own colours"),
    "#c2226e": Text("Pink"),
    "#b8480a": Text("Orange"),
    "#5f6f0c": Text("Olive"),
    "#11784a": Text("Green"),
    "#0b7285": Text("Teal"),
    "#2456c7": Text("Blue"),
    "#7038c4": Text("Purple"),
    "#343a46": Text("Charcoal"),
}


class _Swatch(QAbstractButton):
    def __init__(self, name: str, colours: list[str]) -> None:
        super().__init__(checkable=True)
        self._colours = colours
        kit.with_role(kit.named(self, name), "swatch")
        self.setToolTip(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = Box.of(self.rect())
        stripes = box.columns(len(self._colours))
        with kit.canvas_on(self) as canvas:
            with canvas.clipped(box.inset(box.h / 8), box.h / 5):
                for stripe, colour in zip(stripes, self._colours, strict=True):
                    canvas.fill(stripe, colour)
            if self.isChecked() or self.hasFocus():
                ring = canvas.theme.text if self.hasFocus() else canvas.theme.accent
                canvas.outline(box, ring, box.h / 14, box.h / 3.5)


class DetailsSheet(Sheet):
    """The dialog for a deck's name, colour, back and credits, with a preview of a card."""

    def __init__(self, model: DeckEditorModel) -> None:
        self._model, self._typing = model, ""
        self._lines = {
            "name": LineField(tr("Name"), tr("Our Cards")),
            "description": LineField(tr("Description"), tr("One line, shown at set-up")),
            "author": LineField(tr("Author")),
            "license": LineField(tr("Licence")),
            "code": LineField(tr("Code on paper")),
            "accent": LineField(tr("Colour code"), "#2456c7"),
        }
        if kind := next((kind for kind in model.kinds if kind.defendant_label), None):
            example = str(kind.defendant_example or "")
            self._lines["defendant"] = LineField(str(kind.defendant_label), example)
        self._language = kit.chooser(tr("Language"))
        self._language.activated.connect(
            lambda: self._set("language", self._language.currentData())
        )
        line = {key: labelled(field) for key, field in self._lines.items()}
        usual = [kind.frame.accent for kind in model.kinds[:2]]
        self._swatches = {c: _Swatch(str(name), [c] if c else usual) for c, name in ACCENTS.items()}
        self._cards = kit.Painted(self._paint, 700)
        choose = kit.small_button(tr("Choose its picture…"), self._choose_back)
        reset = kit.small_button(tr("Use the usual one"), partial(self._set, "back", ""))
        words = kit.column(
            *(line[key] for key in ("name", "description", "defendant") if key in line),
            kit.row((line["author"], 1), (line["license"], 1)),
            kit.row((labelled(self._language), 1), (line["code"], 1), (line["accent"], 1)),
            captioned(tr("Colour"), kit.row(*((s, 1) for s in self._swatches.values()), gap=2)),
        )
        backs = captioned(tr("The back"), kit.row(choose, reset, gap=5))
        looks = kit.column((self._cards, 1), backs)
        super().__init__(tr("About this deck"), kit.row((words, 1), (looks, 1), gap=24), width=960)
        self.first_focus = self._lines["name"]
        for key, field in self._lines.items():
            field.textEdited.connect(partial(self._type, key))
            field.returnPressed.connect(self.dismiss)
        for colour, swatch in self._swatches.items():
            swatch.clicked.connect(lambda _=False, colour=colour: self._set("accent", colour))
        self._refresh()

    def _choose_back(self) -> None:
        EmojiSheet(partial(self._set, "back")).open_over(self)

    def _type(self, key: str, typed: str) -> None:
        self._typing = key
        self._set(key, typed.strip())
        self._typing = ""

    def _set(self, key: str, value: str) -> None:
        def edit(draft: Draft) -> Draft:
            if key == "name":
                return draft.renamed(self._model.path, value)
            return draft.about(**{key: value})

        step = tr_context("undo", "deck details")
        self._model.apply(step, edit, run=key if self._typing else None)
        self._refresh()

    def _refresh(self) -> None:
        for key, field in self._lines.items():
            if key != self._typing:
                field.show_value(self._model.draft.head.text(key))
        current = self._model.header.language
        names = {current: current} | {tag: str(name) for tag, name in LANGUAGES.items()}
        kit.widen_for(self._language, names.values())
        kit.refill(self._language, sorted((name, tag) for tag, name in names.items()), current)
        self._lines["code"].setPlaceholderText(self._model.header.code)
        for colour, swatch in self._swatches.items():
            swatch.setChecked(colour == self._model.header.accent)
        self._cards.update()

    def _paint(self, canvas: Canvas, box: Box) -> None:
        height = min(box.h * 0.82, box.w * 0.7)
        spot, card = box.middle(height / 1.4, height), self._model.card()
        with canvas.turned(back := spot.moved(spot.w * 0.4, 0), 6):
            paint_poker_back(card, canvas, back)
        with canvas.turned(face := spot.moved(-spot.w * 0.4, 0), -5):
            paint_face(card, canvas, face)
