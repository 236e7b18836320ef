"""A deck's name, colour, back and credits."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.decks.draft import Draft
from gamehost.printing.face import paint_poker_face
from gamehost.registry.game import KINDS
from gamehost.ui import kit
from gamehost.ui.editor.emojipicker import EmojiSheet
from gamehost.ui.editor.fields import Line, captioned, small_button
from gamehost.ui.editor.model import DeckEditorModel
from gamehost.ui.editor.preview import paint_poker_back
from gamehost.ui.sheet import Sheet

ACCENTS = {
    "The game’s own colours": "",
    "Pink": "#c2226e",
    "Orange": "#b8480a",
    "Olive": "#5f6f0c",
    "Green": "#11784a",
    "Teal": "#0b7285",
    "Blue": "#2456c7",
    "Purple": "#7038c4",
    "Charcoal": "#343a46",
}
_FIELDS = {
    "name": ("Name", "Our Cards"),
    "description": ("Description", "One line, shown at set-up"),
    "author": ("Author", ""),
    "license": ("Licence", ""),
    "language": ("Language", "en"),
    "code": ("Code on paper", ""),
    "accent": ("Colour code", "#2456c7"),
}
STEP = "deck details"


class _Swatch(QAbstractButton):
    def __init__(self, name: str, colours: list[str]) -> None:
        super().__init__()
        self._colours = colours
        kit.with_role(self, "swatch")
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            canvas, box = (
                Canvas(painter, kit.theme_of(self)),
                Box(0, 0, self.width(), self.height()),
            )
            with canvas.clipped(box.inset(box.h / 8), box.h / 5):
                for part, colour in zip(
                    box.columns(len(self._colours)), self._colours, strict=True
                ):
                    canvas.fill(part, colour)
            if self.isChecked() or self.hasFocus():
                ring = canvas.theme.text if self.hasFocus() else canvas.theme.accent
                canvas.outline(box, ring, box.h / 14, box.h / 3.5)


class DetailsSheet(Sheet):
    def __init__(self, desk: DeckEditorModel) -> None:
        self._desk, self._typing = desk, ""
        about = next((KINDS[key] for key in desk.kinds if KINDS[key].defendant_label), None)
        label, example = (about.defendant_label, about.defendant_example) if about else ("", "")
        fields = _FIELDS | {"defendant": (str(label), str(example or ""))}
        self._lines = {key: Line(*words) for key, words in fields.items()}
        line = {
            key: kit.framed(captioned(fields[key][0], field)) for key, field in self._lines.items()
        }
        usual = [KINDS[kind].frame.accent for kind in desk.kinds[:2]]
        self._swatches = {c: _Swatch(name, [c] if c else usual) for name, c in ACCENTS.items()}
        self._cards = kit.Painted(self._paint, 700)
        backs = kit.row(
            small_button(
                "Choose its picture…",
                lambda: EmojiSheet(partial(self._set, "back")).open_over(self),
            ),
            small_button("Use the usual one", partial(self._set, "back", "")),
            gap=5,
        )
        words = kit.column(
            line["name"],
            line["description"],
            line["defendant"],
            kit.row((line["author"], 1), (line["license"], 1)),
            kit.row((line["language"], 1), (line["code"], 1), (line["accent"], 1)),
            captioned("Colour", kit.row(*((s, 1) for s in self._swatches.values()), gap=2)),
        )
        looks = kit.column((self._cards, 1), captioned("The back", backs))
        super().__init__("About this deck", kit.row((words, 1), (looks, 1), gap=24), width=960)
        line["defendant"].setVisible(bool(about))
        self.first_focus = self._lines["name"]
        for key, field in self._lines.items():
            field.textEdited.connect(partial(self._type, key))
            field.returnPressed.connect(self.dismiss)
        for colour, swatch in self._swatches.items():
            swatch.clicked.connect(lambda _=False, colour=colour: self._set("accent", colour))
        self._refresh()

    def _type(self, key: str, typed: str) -> None:
        self._typing = key
        self._set(key, typed.strip())
        self._typing = ""

    def _set(self, key: str, value: str) -> None:
        def edit(draft: Draft) -> Draft:
            return (
                draft.renamed(self._desk.path, value)
                if key == "name"
                else draft.about(**{key: value})
            )

        self._desk.apply(STEP, edit, run=key if self._typing else None)
        self._refresh()

    def _refresh(self) -> None:
        for key, field in self._lines.items():
            if key != self._typing:
                field.show_value(self._desk.draft.head.text(key))
        self._lines["code"].setPlaceholderText(self._desk.header.code)
        for colour, swatch in self._swatches.items():
            swatch.setChecked(colour == self._desk.header.accent)
        self._cards.update()

    def _paint(self, canvas: Canvas, box: Box) -> None:
        height = min(box.h * 0.82, box.w * 0.7)
        spot, card = box.middle(height / 1.4, height), self._desk.face()
        with canvas.turned(back := spot.moved(spot.w * 0.4, 0), 6):
            paint_poker_back(card, canvas, back)
        with canvas.turned(face := spot.moved(-spot.w * 0.4, 0), -5):
            paint_poker_face(canvas.painter, face.rect, card)
