"""The print dialog's controls, each of which sets one of the options."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QLayout, QWidget

from gamehost.printing.job import Portion
from gamehost.printing.locale import local_paper
from gamehost.printing.options import (
    BACKS,
    CARD_SIZES,
    EXPORTS,
    EXTRAS,
    INKS,
    LIMITS,
    MM,
    PAPERS,
    SHOP_BLEED,
    Options,
)
from gamehost.printing.outputs import ALIGNMENT, PAGES
from gamehost.registry.game import GAMES, KINDS
from gamehost.ui import kit

_OUTPUTS = {PAGES: "Pages to print", ALIGNMENT: "Alignment test", **EXPORTS}
_SIZES = {
    key: f"{size.name}, {size.width / MM:.1f} × {size.height / MM:.1f} mm"
    for key, size in CARD_SIZES.items()
}


def captioned(name: str, control: QWidget | QLayout) -> QLayout:
    return kit.row((kit.label(name, "hint", wrap=False), 1), (control, 5), gap=6)


class OptionsForm(QWidget):
    changed = Signal()

    def __init__(self, remembered: Mapping[str, Any], *first: kit.Part) -> None:
        """`first` are the dialog's own controls, which lead the panel of cards."""
        super().__init__()
        self._start = asdict(Options(paper=local_paper()))
        self._start |= {k: v for k, v in remembered.items() if type(v) is type(self._start.get(k))}
        self._controls: dict[str, QComboBox | QCheckBox | QDoubleSpinBox] = {}
        self._output = self._chooser("Make", _OUTPUTS)
        self._kinds = {kind: self._tick(str(KINDS[kind].name), True) for kind in KINDS}
        self._extras = {extra: self._tick(name, False) for extra, name in EXTRAS.items()}
        cards = kit.panel(
            "Cards",
            *first,
            *self._kinds.values(),
            self._number("blanks", "Blanks of each kind", "", 1, 0),
            role="inset",
        )
        self._extras_panel = kit.panel(
            "Extras",
            *self._extras.values(),
            self._number("thickness", "Card thickness", " mm", 0.02, 2),
            kit.STRETCH,
            role="inset",
        )
        paper = kit.panel(
            "Paper",
            captioned("Make", self._output),
            self._choice("paper", "Paper", {key: size.name for key, size in PAPERS.items()}),
            self._choice("size", "Size", _SIZES),
            self._choice("ink", "Ink", INKS),
            self._choice("backs", "Backs", BACKS),
            self._number("offset_x", "X offset of the backs", " mm", 0.5, 1),
            self._number("offset_y", "Y offset of the backs", " mm", 0.5, 1),
            self._switch("cut_marks", "Cut marks"),
            self._switch("bleed", "Bleed"),
            kit.explained(
                self._switch("wide_margins", "Wide margins"),
                "For printers that cut off the edge. Letter then takes eight poker cards.",
            ),
            kit.STRETCH,
            role="inset",
        )
        self.setLayout(kit.row((kit.column(cards, (self._extras_panel, 1)), 10), (paper, 9)))

    @property
    def output(self) -> str:
        return str(self._output.currentData())

    def offer(self, portion: Portion) -> None:
        """Shows the controls that suit these cards, and greys those that would do nothing."""
        game, cards = portion.deck.game, [portion.deck.cards[place] for place in portion.places]
        for kind, box in self._kinds.items():
            box.setText(
                str(KINDS[kind].counted(sum(card.copies for card in cards if card.kind == kind)))
            )
            box.setVisible(kind in GAMES[game].kind_keys)
        self._extras["scores"].setVisible(game == "spicey")
        self._enable()

    def choices(self) -> dict[str, Any]:
        """Those worth keeping for next time."""
        return {name: _value(box) for name, box in self._controls.items() if name != "blanks"}

    def options(self, changed_only: bool) -> Options:
        return Options(
            **self.choices(),
            kinds=tuple(kind for kind, box in self._kinds.items() if box.isChecked()),
            extras=tuple(extra for extra, box in self._extras.items() if box.isChecked()),
            blanks=int(_value(self._controls["blanks"])),
            changed_only=changed_only,
        ).suited_to(self.output)

    def _enable(self) -> None:
        options, on_paper = self.options(False), self.output not in EXPORTS
        matters = dict.fromkeys(("paper", "backs", "wide_margins"), on_paper) | {
            "size": self.output not in SHOP_BLEED,
            "cut_marks": self.output == PAGES,
            "bleed": on_paper or self.output == "png",
            "offset_x": on_paper and options.duplex,
            "offset_y": on_paper and options.duplex,
            "thickness": "box" in options.extras,
        }
        for name, enabled in matters.items():
            self._controls[name].setEnabled(enabled)
        self._extras_panel.setEnabled(self.output == PAGES)

    def _chooser(self, name: str, choices: Mapping[str, str], chosen: str = "") -> QComboBox:
        box = kit.chooser(name)
        kit.refill(box, [(text, key) for key, text in choices.items()], chosen)
        box.activated.connect(self.changed)
        return box

    def _tick(self, text: str, on: bool) -> QCheckBox:
        box = kit.checkbox(text)
        box.setChecked(on)
        box.toggled.connect(self.changed)
        return box

    def _choice(self, option: str, name: str, choices: Mapping[str, str]) -> QLayout:
        box = self._controls[option] = self._chooser(name, choices, self._start[option])
        return captioned(name, box)

    def _switch(self, option: str, name: str) -> QCheckBox:
        box = self._controls[option] = self._tick(name, self._start[option])
        return box

    def _number(self, option: str, name: str, unit: str, step: float, decimals: int) -> QLayout:
        box = self._controls[option] = QDoubleSpinBox(suffix=unit, decimals=decimals)
        kit.without_wheel(box)
        box.setAccessibleName(name)
        box.setRange(*LIMITS[option])
        box.setSingleStep(step)
        box.setValue(self._start[option])
        box.valueChanged.connect(self.changed)
        return kit.row((kit.label(name, "hint", wrap=False), 1), box)


def _value(control: QComboBox | QCheckBox | QDoubleSpinBox) -> Any:
    if isinstance(control, QComboBox):
        return control.currentData()
    return control.isChecked() if isinstance(control, QCheckBox) else control.value()
