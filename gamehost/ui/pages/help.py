"""The rules, and the keys."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser

from gamehost.art.theme import Theme
from gamehost.registry.game import GAMES
from gamehost.ui import kit
from gamehost.ui.sheet import Sheet

KEYS = {
    "Always": (
        ("Space", "Next. So do Enter and a clicker"),
        ("P", "Pause, or resume"),
        ("R", "Read the card again"),
        ("X", "Swap the card being read"),
        ("Ctrl+Z", "Undo; Ctrl+Y redoes"),
        ("C", "Type a printed card’s code"),
        ("0", "The QR code for phones"),
        ("Esc", "Menu: players, history, settings"),
        ("F11", "Full screen"),
        ("?", "These keys"),
        ("Other", "Skip the animation"),
    ),
    "SPICEY": (
        ("A L G…", "Buzz in: the key by your name"),
        ("1–5", "Pick a card, or Criteria"),
        ("Bksp", "Cancel a mistaken buzz"),
        ("1 2 3…", "A Judge’s thumb up, or talk back"),
        ("Q W E…", "A Judge’s thumb down"),
        ("Up, Down", "The same for all the rest"),
        ("M", "Mercy"),
        ("H", "More hands"),
    ),
    "Exception!": (
        ("1–4", "Pick a Rule"),
        ("Q W E R", "Swap that Rule"),
        ("1–5", "Pitch a card"),
        ("F", "Flip the top card"),
        ("1–7", "Name the best pitch"),
        ("I", "A printed Prove it! came up"),
    ),
}


class KeysSheet(Sheet):
    def __init__(self) -> None:
        groups = kit.row(gap=12)
        for heading, keys in KEYS.items():
            rows = []
            for key, meaning in keys:
                cap = kit.label(key, "key", wrap=False)
                cap.setAlignment(Qt.AlignmentFlag.AlignCenter)
                rows.append(kit.row((cap, 3), (kit.label(meaning), 8)))
            groups.addWidget(kit.panel(heading, *rows, kit.STRETCH, role="inset"), 1)
        super().__init__("Keys", groups, width=1230)


class RulesSheet(Sheet):
    def __init__(self, game: str, theme: Theme) -> None:
        self._theme, self._text = theme, QTextBrowser()
        self._text.setAccessibleName("Rules")
        self._tabs = {
            name: kit.button(setup.title, partial(self._turn_to, name))
            for name, setup in GAMES.items()
        }
        body = kit.column(kit.row(*self._tabs.values(), kit.STRETCH), (self._text, 1))
        super().__init__("Rules", body, width=900, tall=True)
        self.first_focus = self._text
        self._turn_to(game)

    def _turn_to(self, game: str) -> None:
        for name, tab in self._tabs.items():
            tab.setCheckable(True)
            tab.setChecked(name == game)
        self._text.setMarkdown((GAMES[game].rules_page).read_text(encoding="utf-8"))
        accent, block = QTextCharFormat(), self._text.document().begin()
        accent.setForeground(QColor(self._theme.accent))
        while block.isValid():
            if block.blockFormat().headingLevel():
                cursor, spaced = QTextCursor(block), block.blockFormat()
                spaced.setTopMargin(18)
                cursor.setBlockFormat(spaced)
                cursor.movePosition(
                    QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor
                )
                cursor.mergeCharFormat(accent)
            block = block.next()
