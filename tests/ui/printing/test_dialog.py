"""The print dialog, worked as a person would."""

import json
from pathlib import Path

import pytest
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QPlainTextEdit,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QWidget,
)
from pytest import approx

from gamehost.base.text import tr
from gamehost.printing.options import Target
from gamehost.ui.sheet import Sheet
from tests.printing.decks import numbered
from tests.printing.poppler import Pdf
from tests.support.pseudo_language import faults_in
from tests.support.widgets import choose, click, find, words


def middle_of_preview(sheet, x, y):
    """The colour at a share of the way across and down an upright A4 page."""
    image = find(sheet, QWidget, "Preview").grab().toImage()
    width = image.height() * 210 / 297
    return image.pixelColor(
        round((image.width() - width) / 2 + x * width), round(y * image.height())
    ).name()


def test_the_count_and_the_preview_follow_each_choice(artwork, opened):
    sheet = opened([*numbered(9), {"kind": "response", "text": "An excuse"}])
    assert "10 cards, 2 sheets of A4" in words(sheet)
    assert middle_of_preview(sheet, 0.25, 0.07) == "#c42b2b"
    click(sheet, "Next page")
    assert "2 of 2: Cards" in words(sheet)
    assert middle_of_preview(sheet, 0.25, 0.07) == "#cbd8f6"
    choose(sheet, "Ink", "Text only")
    assert middle_of_preview(sheet, 0.25, 0.07) == "#ffffff"
    click(sheet, "1 Response")
    choose(sheet, "Paper", "Letter")
    assert "9 cards, 1 sheet of Letter" in words(sheet)
    click(sheet, "Wide margins")
    choose(sheet, "Backs", "Duplex, long edge")
    click(sheet, "Rules on one page")
    assert "9 cards, 3 sheets of Letter, both sides" in words(sheet)


def test_with_no_deck_it_offers_the_library_and_all_its_controls_are_in_sight(opened):
    sheet = opened()
    choose(sheet, "Deck", "SPICEY: The Press Room")
    QApplication.processEvents()
    assert find(sheet, QCheckBox, "5 Criteria").isChecked()
    assert find(sheet, QCheckBox, "Score sheet and approval")
    assert sheet.findChild(QScrollArea).verticalScrollBar().maximum() == 0


def test_a_selection_is_saved_with_blanks(opened, finish, out):
    sheet = opened(numbered(5), [3, 1])
    find(sheet, QDoubleSpinBox, "Blanks of each kind").setValue(1)
    click(sheet, "0 Criteria")
    finish(sheet, "Save PDF…")
    assert "Saved as cards.pdf." in words(sheet)
    assert Pdf(out / "cards.pdf").codes == ["TST-N2", "TST-N4", "TST-N", "TST-R"]


def test_after_a_print_only_the_rest_is_new(opened, finish, out):
    sheet = opened(numbered(3), [0])
    finish(sheet, "Save PDF…")
    (out / "cards.pdf").unlink()
    choose(sheet, "Which", "New or changed since the last print")
    finish(sheet, "Save PDF…")
    assert Pdf(out / "cards.pdf").codes == ["TST-N2", "TST-N3"]
    assert "Nothing is new or changed" in words(sheet)
    assert not any(b.isEnabled() for b in sheet.findChildren(QPushButton) if "…" in b.text())


def test_a_card_that_cannot_fit_is_named_before_anything_is_saved(opened, window, qtbot, out):
    sheet = opened([{"text": "Much too long. " * 133}])
    assert "card 1 (“Much too long." in words(sheet)
    click(sheet, "Save PDF…")
    assert "does not fit at 7 pt" in find(window, QPlainTextEdit, "Problems").toPlainText()
    click(window, "Go back")
    assert not list(out.iterdir())
    click(sheet, "Save PDF…")
    click(window, "Go on anyway")
    qtbot.waitUntil(sheet.isEnabled)
    assert Pdf(out / "cards.pdf").codes == ["TST-N1"]


@pytest.mark.parametrize(
    ("make", "button"), [("Pages to print", "Save PDF…"), ("A PNG for each card", "Save pictures…")]
)
def test_cancelling_leaves_nothing_behind(opened, window, out, home, make, button):
    sheet = opened(numbered(200))
    choose(sheet, "Make", make)
    click(sheet, button)
    assert 0 < find(window, QProgressBar, "Saving").value() < 500
    click(window, "Cancel")
    assert "Cancelled. Nothing was saved." in words(sheet)
    assert not list(out.iterdir())
    assert not (home / "printed.json").exists()


def test_a_place_that_cannot_be_written_is_reported(opened, finish, out):
    out.rmdir()
    out.write_text("a file in the folder's place")
    sheet = opened(numbered(1))
    finish(sheet, "Save PDF…")
    assert "cards.pdf: it could not be saved" in words(sheet)


def test_each_export_gets_a_new_folder(opened, finish, out):
    sheet = opened(numbered(1))
    choose(sheet, "Make", "MakePlayingCards")
    assert "second-hand" in words(sheet)
    finish(sheet, "Save pictures…")
    finish(sheet, "Save pictures…")
    assert sorted(path.relative_to(out) for path in out.glob("*/*N1.png")) == [
        Path(folder, "incident-001-TST-N1.png") for folder in ("test-deck", "test-deck-2")
    ]


def test_the_printers_offsets_are_remembered(opened):
    sheet = opened(numbered(1))
    choose(sheet, "Backs", "Duplex, short edge")
    find(sheet, QDoubleSpinBox, "X offset of the backs").setValue(-1.5)
    click(sheet, "Close")
    sheet = opened(numbered(1))
    assert find(sheet, QComboBox, "Backs").currentText() == "Duplex, short edge"
    assert find(sheet, QDoubleSpinBox, "X offset of the backs").value() == -1.5


def test_remembered_nonsense_is_ignored(opened, home):
    home.mkdir()
    choices = {"paper": "a0", "bleed": "yes", "offset_x": 1e9, "size": 3, "later": None}
    (home / "printed.json").write_text(json.dumps({"format": 1, "decks": {}, "choices": choices}))
    assert "9 cards, 1 sheet of A4" in words(opened(numbered(9)))


def test_with_no_printer_it_says_so(opened, monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    sheet = opened(numbered(1))
    click(sheet, "Print…")
    assert "no printer set up" in words(sheet)


@pytest.mark.linux  # elsewhere Qt's dialog needs a real printer
def test_a_printer_gets_the_pdfs_pages_turned_upright(opened, finish, out, monkeypatch):
    """Qt's print system runs, with a file where the printer would be."""

    duplex = []  # a file takes no note of it

    def accept(dialog):
        dialog.printer().setOutputFileName(str(out / "spooled.pdf"))
        return True

    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["Stand-in"])
    monkeypatch.setattr(QPrintDialog, "exec", accept)
    monkeypatch.setattr(QPrinter, "setDuplex", lambda _, mode: duplex.append(mode))
    sheet = opened(numbered(10))
    choose(sheet, "Backs", "Duplex, short edge")
    click(sheet, "Bleed")
    finish(sheet, "Print…")
    assert "Sent to the printer." in words(sheet)
    finish(sheet, "Save PDF…")
    assert duplex == [QPrinter.DuplexMode.DuplexShortSide] * 2  # before and after the dialog
    spooled, saved = Pdf(out / "spooled.pdf").pages, Pdf(out / "cards.pdf").pages
    assert [(page.height, page.width) for page in spooled] == [(p.width, p.height) for p in saved]
    for sent, wide in zip(spooled, saved, strict=True):
        assert len(sent.find("INCIDENT")) == len(wide.find("INCIDENT")) > 0
        for word in wide.find("INCIDENT"):
            turned = approx((word.y, sent.height - word.x), abs=0.1)
            assert turned in [(other.x, other.y) for other in sent.find("INCIDENT")]


def test_a_longer_language_is_translated_and_not_clipped(pseudo_language, opened, window):
    sheet = opened([{"text": "123 " * 500, "copies": 1200}, {"text": "456 " * 500}], [0, 1])
    for target in Target:
        choose(sheet, tr("Make"), str(target.label))
        assert faults_in(sheet, ["Test Deck"]) == []
    click(sheet, tr("Save pictures…"))
    assert faults_in(window.findChildren(Sheet)[-1]) == []
