"""A birthday, from an empty data folder to the PDF, through the window and Chromium."""

from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog, QPlainTextEdit, QPushButton

from tests.printing.poppler import Pdf
from tests.support.phone import until
from tests.support.phone_browser import Handset
from tests.support.photos_sent import PINK, photo, shows
from tests.support.player import Host
from tests.support.widgets import choose, find, type_text, words
from tests.ui.editor.actions import click, fill

pytestmark = pytest.mark.linux

PORTRAIT = Path(__file__).parents[1] / "fixtures" / "photos" / "portrait-turned.heic"
OURS = (
    "{defendant} took {their} goat to a wedding. Who invited it?",
    "{defendant} has microwaved a birthday cake. Why the candles too?",
)
GUESTS = "Sam taught the cat to drive.", "Sam sold our tent in the night."


def send_photo(phone, button, data):
    with phone.page.expect_file_chooser() as chooser:
        phone.tap(button)
    chooser.value.set_files({"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": data})


def approve_all(window):
    sheet = window.sheets()[-1]
    while urged := [
        b for b in sheet.findChildren(QPushButton) if b.isVisible() and b.text() == "Approve"
    ]:
        click(sheet, urged[0].accessibleName())
    click(sheet, "Done")


def test_a_birthday_ends_with_a_boxed_game(
    artwork, quiet_room, browser, tmp_path, monkeypatch, qtbot
):
    window, host = quiet_room.window, Host(quiet_room.window)
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no-printers"))
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=/dev/null")  # or CUPS asks Avahi
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "gift"), ""))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(PORTRAIT), ""))

    def press(control):
        host.clock.advance(0.5)
        window.play_page.presenter.click(control)

    click(window, "Play SPICEY")
    type_text("Ann\nBo\nCy\nDi")
    fill(window, "Whom are we defending?", "Sam")
    choose(window, "Pronoun", "she")
    click(window, "Add a photo")
    until(window.sheets)
    click(window, "Use it")
    click(window, "Make cards…")
    click(window, "New SPICEY deck")
    type_text("".join(f"{line}\n" for line in ("Ours", *OURS)))
    assert window.sheets()[0].deck_page.model.header.defendant == "Sam"
    click(window, "Done")
    assert "Your 2 cards are dealt first" in words(window)

    click(window, "Show the QR code")
    phone = Handset(browser, window.services.seats.invitation.url, size=(390, 760))
    phone.join("Bo").tap("Add a selfie")
    send_photo(phone, "Take a selfie", photo(PINK, (900, 1600)))
    phone.tap("Send it in")
    phone.sees("Nobody else sees it yet")
    phone.tap("Back")
    phone.tap("Write a card")
    phone.type("Something absurd that Sam has done.", GUESTS[0])
    send_photo(phone, "Add a photo", photo())
    phone.sees("Change")
    phone.tap("Send it in")
    phone.sees("With the host")
    phone.tap("Back")
    click(window, "Done")
    click(window, "Phones: 2 to answer")
    approve_all(window)

    click(window, "Start the game")
    host.skip_practice().play_out(press, until="reading")
    assert GUESTS[0] in host.text()
    assert shows(host.stage.grab().toImage())
    read = []
    host.play_out(press, until="round_over", look=lambda: read.append(host.view.incident))
    assert {card.text for card in [*dict.fromkeys(filter(None, read))][1:3]} == {
        "Sam took her goat to a wedding.",
        "Sam has microwaved a birthday cake.",
    }

    phone.tap("Write a card")
    phone.type("Something absurd that Sam has done.", GUESTS[1])
    phone.tap("Send it in")
    until(lambda: "1 to approve" in host.text())
    host.key("Ctrl+P")
    approve_all(window)
    host.play_out(press, until="reading")
    assert GUESTS[1] in host.text()
    host.play_out(press)
    phone.close()
    assert "SAVES SAM" in host.text()
    assert "Cards written by Bo" in host.text()

    host.key("D")
    sheet = window.sheets()[-1]
    find(sheet, QPlainTextEdit, "Dedication").setFocus()
    type_text("Happy birthday from all of us")
    click(sheet, "Save PDF…")
    qtbot.waitUntil(sheet.isEnabled, timeout=60_000)
    pdf = Pdf(tmp_path / "gift.pdf")
    text = " ".join(pdf.text.split())
    for wanted in "goat", "microwaved", "taught", "tent", "Sam’s night", "Happy birthday":
        assert wanted.casefold() in text.casefold()
    assert "President" not in text
    assert len(set(pdf.images())) == 2
