from PySide6.QtWidgets import QPlainTextEdit

from gamehost import __version__
from gamehost.base import paths
from tests.support.widgets import choose, click, find, words


def test_about_gives_the_version_and_credits_the_designers(window):
    click(window, "About")
    (sheet,) = window.sheets()
    for expected in (f"Version {__version__}", "Mark Brillig", "Joan Wendland", "unofficial"):
        assert expected in words(sheet)


def test_about_shows_each_licence_in_full_and_opens_on_our_own(window):
    click(window, "About")
    text = find(window, QPlainTextEdit, "Licence text")
    assert text.toPlainText() == (paths.RESOURCES.parent / "LICENSE").read_text()
    for name, expected in {
        "Qt and PySide6": "you may replace them",
        "GNU LGPL 3": "GNU LESSER GENERAL PUBLIC LICENSE",
        "eSpeak NG": "GNU General Public License, version 3",
        "GNU GPL 3": "END OF TERMS AND CONDITIONS",
        "OpenMoji": "Attribution-ShareAlike 4.0 International",
        "Barlow": "SIL OPEN FONT LICENSE",
        "Atkinson Hyperlegible": "Braille Institute",
    }.items():
        choose(window, "Licence", name)
        assert expected in text.toPlainText()
