"""The settings. Each takes effect, and is kept, as it is changed."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLayout, QSlider

from gamehost.controller.controller import Services
from gamehost.storage.settings import RANGES
from gamehost.ui import kit
from gamehost.ui.pages.voicepicker import VoicePicker
from gamehost.ui.projector import Projector, describe, distinct_screens
from gamehost.ui.sheet import Sheet

_COUNTDOWNS = (
    ("Normal", "normal"),
    ("Twice as long", "long"),
    ("Three times as long", "longest"),
    ("None", "off"),
)


class SettingsSheet(Sheet):
    def __init__(self, services: Services, projector: Projector, apply: Callable[[], None]) -> None:
        self._settings, self._apply, self._projector = services.settings, apply, projector
        voices = VoicePicker(services, apply)
        sound = kit.panel(
            "Sound",
            voices,
            self._slider("speed", "Speed of the voice", voices.preview),
            self._slider(
                "effects_volume", "Sound effects", partial(services.narrator.effect, "buzz")
            ),
            self._switch("emcee", "Emcee", "Announces turns, Verdicts and winners."),
            self._switch("muted", "Mute everything", "The Judges read the cards aloud."),
            kit.STRETCH,
            role="inset",
        )
        comfort = kit.panel(
            "Pace and looks",
            kit.label("Countdowns", "strong"),
            kit.explained(
                self._choice("countdowns", "Countdowns", _COUNTDOWNS),
                "With no countdown, you press Space if nobody answers.",
            ),
            self._switch(
                "reduced_motion", "Reduced motion", "Cards and scores appear without moving."
            ),
            self._switch(
                "high_contrast", "High contrast", "Black and white, in Atkinson Hyperlegible."
            ),
            kit.STRETCH,
            role="inset",
        )
        self._screen = self._choice("stage_screen", "Stage screen", ())
        screens = kit.panel(
            "Screens",
            self._switch(
                "two_screens", "Use a second screen", "It shows the stage; this one is the console."
            ),
            kit.label("Stage screen", "strong"),
            self._screen,
            kit.row(kit.button("Identify", projector.identify), kit.button("Swap", self._swap)),
            kit.explained(
                self._slider("overscan", "Overscan"), "Shrinks the stage if its edges are cut off."
            ),
            kit.STRETCH,
            role="inset",
        )
        super().__init__(
            "Settings", kit.row((sound, 1), (comfort, 1), (screens, 1), gap=12), width=1140
        )
        self.closed.connect(voices.stop)
        projector.changed.connect(self._list_screens)
        self._list_screens()

    def _list_screens(self) -> None:
        screens = [
            (f"{n}: {describe(screen)}", screen.name())
            for n, screen in enumerate(distinct_screens(), 1)
        ]
        kit.refill(self._screen, [("Automatic", ""), *screens], self._settings.stage_screen)

    def _swap(self) -> None:
        self._projector.swap()
        self._apply()

    def _set(self, name: str, value: object) -> None:
        setattr(self._settings, name, value)
        self._apply()

    def _switch(self, name: str, text: str, hint: str) -> QLayout:
        box = kit.checkbox(text, hint)
        box.setChecked(getattr(self._settings, name))
        box.toggled.connect(partial(self._set, name))
        return kit.explained(box, hint)

    def _choice(self, name: str, text: str, choices: Sequence[tuple[str, str]]) -> QComboBox:
        box = kit.chooser(text)
        kit.refill(box, choices, getattr(self._settings, name))
        box.activated.connect(lambda: self._set(name, box.currentData()))
        return box

    def _slider(self, name: str, text: str, try_it: Callable[[], None] = lambda: None) -> QLayout:
        slider = kit.without_wheel(QSlider(Qt.Orientation.Horizontal))
        slider.setRange(RANGES[name][0], RANGES[name][-1])
        slider.setAccessibleName(text)
        slider.setSingleStep(max(1, len(RANGES[name]) // 20))
        slider.setValue(getattr(self._settings, name))
        figure = kit.label(f"{slider.value()}%", "hint", wrap=False)
        slider.valueChanged.connect(lambda value: figure.setText(f"{value}%"))
        slider.valueChanged.connect(partial(self._set, name))
        slider.sliderReleased.connect(try_it)
        return kit.column(kit.row((kit.label(text, "strong"), 1), figure), slider, gap=2)
