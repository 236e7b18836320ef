"""How quickly the card editor opens, scrolls, searches and follows the keyboard."""

import time
from itertools import cycle, islice

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gamehost.app.qt_start import start_qt
from gamehost.decks import user_decks
from gamehost.decks.draft import Draft
from gamehost.decks.export import export
from gamehost.decks.importing.convert import import_cards
from gamehost.decks.importing.layout import guess_layouts
from gamehost.decks.importing.sources import read_source
from gamehost.decks.library import main_deck
from tests.benchmarks.report import percentile, report

FRAME = 1000 / 60


def deck_of(count):
    cards = (card for card in main_deck("spicey").cards if card.kind != "criteria")
    tables = [
        {"kind": card.kind, "text": f"{card.text} {n}", "art": card.art}
        | ({"question": card.question} if card.question else {})
        for n, card in enumerate(islice(cycle(cards), count))
    ]
    return Draft.new(f"{count} cards", "spicey", tables)


def timed(action, *arguments):
    """Milliseconds until the result is on the screen."""
    start = time.perf_counter()
    action(*arguments)
    QApplication.processEvents()
    QApplication.processEvents()
    return (time.perf_counter() - start) * 1000


def worst(action, values, pause=15):
    times = []
    for value in values:
        times.append(timed(action, value))
        QTest.qWait(pause)
    return percentile(times, 0.95)


def import_list(path):
    source = read_source(path)
    Draft.new("", "spicey", import_cards(source, guess_layouts(source, "spicey"), "spicey").cards)


def measure(window, count, judged):
    from gamehost.ui.editor.dialog import EditorSheet

    def show(what, milliseconds, target=None):
        report(f"{count:,} cards: {what}", milliseconds, "ms", target if judged else None)
        return milliseconds

    path = user_decks.add_deck(deck_of(count))
    editor = EditorSheet(window.services, path)
    opening = show("open", timed(editor.open_over, window), 1000)
    page = editor.deck_page
    browser, bar = page.browser, page.browser.cards.verticalScrollBar()
    # The checks are still running in the background through all of this.
    wheel = range(0, 6000, 100)
    show("scroll the list, 95th percentile", worst(bar.setValue, wheel), 2 * FRAME)
    typed = ["the president"[:n] for n in range(1, 14)] + [""]
    show(
        "a key in the search box, 95th percentile", worst(browser.search.setText, typed), 3 * FRAME
    )
    page.form.text.setFocus()
    keys = worst(lambda key: QTest.keyClick(page.form.text, key), " A goose ate the cake." * 3, 60)
    show("a key to the preview, 95th percentile", keys, 2 * FRAME)
    show("Enter to the next card", timed(QTest.keyClick, page.form.text, Qt.Key.Key_Return), 100)
    show("save", timed(page.model.save, True))
    QTest.keyClick(page.form.text, Qt.Key.Key_G, Qt.KeyboardModifier.ControlModifier)
    QTest.qWait(300)
    show("scroll the gallery, 95th percentile", worst(bar.setValue, wheel), 2 * FRAME)
    export(page.model.draft.written[:count], listed := path.with_suffix(".csv"))
    editor.dismiss()
    QTest.qWait(50)
    return opening, show("import from CSV", timed(import_list, listed))


def main():
    start_qt("required")
    from gamehost.app.main import open_window

    window = open_window()
    window.showNormal()
    window.resize(1920, 1080)
    QTest.qWait(1500)
    small, large = measure(window, 5_000, True), measure(window, 49_999, False)
    for what, less, more in zip(("open", "import"), small, large, strict=True):
        report(f"ten times the cards: {what}", more / less, "times", 12)
    window.close()
    window.services.narrator.close()


if __name__ == "__main__":
    main()
