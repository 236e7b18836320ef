"""The version, who made what, and the licence of everything that is bundled."""

from PySide6.QtWidgets import QPlainTextEdit

from gamehost import __version__
from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.art.icon import paint_icon
from gamehost.base import paths
from gamehost.ui import kit
from gamehost.ui.sheet import Sheet

CREDITS = {
    "SPICEY: The Game": "Designed by Mark Brillig",
    "Exception!": "Designed by Joan Wendland (Blood & Cardstock)",
    "Pictures": "OpenMoji, under CC BY-SA 4.0",
    "Type": "Barlow and Atkinson Hyperlegible, under the OFL",
    "Window and sound": "Qt and FFmpeg, under the LGPL",
    "Voice": "pyttsx3 (MPL) and, on Linux, eSpeak NG (GPL)",
}
UNOFFICIAL = "Gamehost is unofficial, and has none of the designers’ cards or wording."


def _paint_icon(canvas: Canvas, box: Box) -> None:
    paint_icon(canvas, box.middle(min(box.w, box.h)))


class AboutSheet(Sheet):
    def __init__(self) -> None:
        # A packaged app adds a file here for each library that it carries.
        files = sorted(
            (paths.RESOURCES / "licences").glob("*.txt"),
            key=lambda path: (path.stem != "Gamehost", path.stem.casefold()),
        )
        self._files, self._parts = files, kit.chooser("Licence", ((f.stem, f.stem) for f in files))
        self._parts.currentIndexChanged.connect(self._turn_to)
        self._text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._text.setAccessibleName("Licence text")
        kit.with_role(self._text, "hint")
        self._turn_to(0)

        version = kit.column(
            kit.label(f"Version {__version__}", "heading"), kit.label(UNOFFICIAL, "hint"), gap=2
        )
        credits = kit.column(
            kit.row((kit.Painted(_paint_icon, 100), 1), (version, 3), gap=14),
            *(kit.explained(kit.label(part, "strong"), by) for part, by in CREDITS.items()),
            kit.STRETCH,
            gap=22,
            margin=16,
        )
        licences = kit.column(
            kit.row(kit.label("Licences", "heading"), (self._parts, 1), gap=16), (self._text, 1)
        )
        body = kit.row((kit.framed(credits, "inset"), 4), (licences, 7), gap=18)
        super().__init__("About Gamehost", body, width=1160, tall=True)

    def _turn_to(self, index: int) -> None:
        self._text.setPlainText(self._files[index].read_text(encoding="utf-8"))
