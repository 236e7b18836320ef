"""The widgets' style sheet, in the stage's theme and scaled with the window."""

import re
from string import Template

from PySide6.QtWidgets import QLayout, QWidget

from gamehost.art.theme import Theme, load_fonts
from gamehost.base import paths


def zoom_for(window: QWidget) -> float:
    """The window's scale from 1280x720, in steps, as restyling on every pixel is slow."""
    return max(0.5, int(20 * min(window.width() / 1280, window.height() / 720) + 0.4) / 20)


def style_sheet(theme: Theme, zoom: float) -> str:
    load_fonts()
    folder = paths.RESOURCES / "ui"
    values = vars(theme) | {"icons": folder.as_posix(), "placeholder": "#9aa2b8"}
    for role, face in vars(theme.faces).items():
        values |= {role: face.family, f"{role}_weight": face.weight}
    files = sorted(folder.glob("*.qss"), key=lambda path: (path.stem != "style", path))
    sheet = "".join(path.read_text(encoding="utf-8") for path in files)
    if theme.high_contrast:
        zoom *= 0.92  # its typeface is wider
    sheet = re.sub(r"(\d+)px", lambda match: f"{max(1, round(int(match[1]) * zoom))}px", sheet)
    return Template(sheet).safe_substitute(values)


def space_out(root: QWidget) -> None:
    """Scales the gaps and margins that `kit` noted on each layout."""
    zoom = zoom_for(root.window())
    for layout in root.findChildren(QLayout):
        if (gap := layout.property("gap")) is not None:
            layout.setSpacing(round(gap * zoom))
            layout.setContentsMargins(*[round(layout.property("margin") * zoom)] * 4)
