"""One deck, open: its cards, the form and the preview."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QGuiApplication, QImage, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from gamehost.base.errors import BadFile
from gamehost.controller.controller import Services
from gamehost.decks.deck import Deck
from gamehost.decks.draft import Draft
from gamehost.decks.importing.convert import ImportResult, import_cards
from gamehost.decks.importing.grid import Source
from gamehost.decks.importing.layout import guess_layouts
from gamehost.decks.importing.sources import pasted, read_source
from gamehost.decks.user_decks import copy_pictures
from gamehost.ui import kit
from gamehost.ui.editor import files
from gamehost.ui.editor.browser import Browser
from gamehost.ui.editor.details import DetailsSheet
from gamehost.ui.editor.fields import OneLine, small_button
from gamehost.ui.editor.form import Form
from gamehost.ui.editor.importsheet import ImportSheet
from gamehost.ui.editor.inspector import Inspector
from gamehost.ui.editor.model import DeckEditorModel
from gamehost.ui.editor.photos import Photos
from gamehost.ui.editor.preview import Preview
from gamehost.ui.editor.status import CardProblems, Status
from gamehost.ui.editor.tryout import TrySheet


class Workbench(QWidget):
    shelf_wanted = Signal()
    done = Signal()
    play_wanted = Signal(object)  # a Deck
    file_given = Signal(object)  # a Path

    def __init__(self, services: Services, desk: DeckEditorModel) -> None:
        super().__init__()
        desk.setParent(self)
        self.desk, self.inspector, self.photos = desk, Inspector(desk), Photos(desk, self)
        self._name, self._state = OneLine("title"), OneLine("hint")
        self._undo, self._redo = small_button("Undo", desk.undo), small_button("Redo", desk.redo)
        header = self._header()
        self.browser = Browser(desk, self.inspector)
        self.form = Form(desk, self.photos, self.paste)
        self.preview = Preview(services, desk, lambda: TrySheet(services, desk).open_over(self))
        self.status = Status(desk, self.inspector, self.browser.show_problems)
        writing = kit.column((self.form, 1), CardProblems(desk, self.inspector), gap=6, margin=12)
        self._columns = kit.row(
            (kit.framed(kit.column(self.browser, margin=12), "bay"), 31),
            (kit.framed(writing, "bay"), 37),
            (self.preview, 32),
            gap=12,
        )
        play, done = (
            kit.button("Play this deck", self._play),
            kit.button("Done", self.done.emit, "primary"),
        )
        self.setLayout(
            kit.column(header, (self._columns, 1), kit.row((self.status, 1), play, done))
        )

        keys = QKeySequence.StandardKey
        for key, action in (
            (keys.Undo, desk.undo),
            (keys.Redo, desk.redo),
            (keys.Save, desk.save),
            (keys.Find, self.browser.search.setFocus),
        ):
            QShortcut(key, self).activated.connect(action)
        paste = QShortcut(keys.Paste, self.browser.cards, context=Qt.ShortcutContext.WidgetShortcut)
        paste.activated.connect(lambda: self.paste(QGuiApplication.clipboard().mimeData(), True))
        self.browser.write_wanted.connect(self.form.text.setFocus)
        self.browser.gallery_shown.connect(self._make_room)
        desk.saving.connect(self._refresh)
        self._refresh()

    def _header(self) -> kit.Part:
        back = small_button("‹ All decks", self.shelf_wanted.emit)
        share = small_button("Share", lambda: None)
        menu = QMenu(share)
        for suffix, name in files.FORMS.items():
            menu.addAction(f"{name} ({suffix})…", partial(self.share, suffix))
        share.setMenu(menu)
        actions: dict[str, Callable[[], object]] = {
            "Name and look…": lambda: DetailsSheet(self.desk).open_over(self),
            "Import…": self._browse,
            "Print…": self._print,
        }
        buttons = [small_button(text, action) for text, action in actions.items()]
        return kit.row(
            kit.row(back, self._name, self._state, gap=14),
            kit.STRETCH,
            self._undo,
            self._redo,
            *buttons,
            share,
            gap=5,
        )

    def _refresh(self) -> None:
        self._name.setText(self.desk.header.name)
        self._state.setText(self.desk.state)
        history = self.desk.history
        for button, step in ((self._undo, history.to_undo), (self._redo, history.to_redo)):
            button.setEnabled(bool(step))
            button.setToolTip(f"{button.text()} {step}".strip())
            kit.restyled(button, "spent", not step)

    def _make_room(self, gallery: bool) -> None:
        self.preview.setVisible(not gallery)
        self._columns.setStretch(0, 64 if gallery else 31)

    # Cards and pictures coming in

    def paste(self, data: QMimeData, even_one_line: bool = False) -> bool:
        """Whether the clipboard held more than words for the field that has the keyboard."""
        text = data.text().strip("\r\n")
        if given := files.files_in(data):
            self.file_given.emit(given[0])
        # Spreadsheets also offer their cells as a picture, and browsers a picture's address.
        elif data.hasImage() and (not text.strip() or text.startswith(("http", "data:"))):
            self.photos.offer(QImage(data.imageData()))
        elif text.strip() and (even_one_line or any(mark in text.strip() for mark in "\t\r\n")):
            self._attempt(lambda: self._paste_cards(pasted(text)))
        else:
            return False
        return True

    def _paste_cards(self, source: Source) -> None:
        game, kind = self.desk.header.game, self.desk.face().kind
        found = import_cards(source, guess_layouts(source, game, kind), game)
        if found.questions or not found.cards:
            ImportSheet(source, self._take, game, kind).open_over(self)
        elif self.desk.add("paste", found.cards):
            self.status.tell(" ".join([f"Pasted {found.contents}.", *found.notes]))

    def _browse(self) -> None:
        if path := files.ask_for_file(self, "Import cards"):
            self.import_file(path)

    def import_file(self, path: Path) -> None:
        game = self.desk.header.game
        self._attempt(lambda: ImportSheet(read_source(path), self._take, game).open_over(self))

    def _take(self, source: Source, game: str, found: ImportResult) -> None:
        if self.desk.add("import", found.cards, at_end=True):
            self.status.tell(f"Imported {found.contents}.")
            new = Draft.new("", game, [card for card in found.cards if "image" in card])
            self._attempt(lambda: copy_pictures(new, source.folder, self.desk.path.parent))

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except BadFile as error:
            self.status.tell(files.trouble_with(error))

    # The deck going out

    def share(self, suffix: str) -> None:
        self.status.tell(files.share(self, self.desk.path, self.desk.draft, suffix))

    def _print(self) -> None:
        from gamehost.ui.printing.dialog import PrintSheet

        draft, chosen = self.desk.draft, set(self.desk.chosen)
        written = (place for place, card in enumerate(draft.cards) if not card.unwritten)
        selection = [n for n, place in enumerate(written) if place in chosen and len(chosen) > 1]
        if not draft.written:
            self.status.tell("Write a card first.")
        elif deck := self._finished():
            PrintSheet(deck, selection).open_over(self)

    def _play(self) -> None:
        if (deck := self._finished()) and self.desk.save():
            self.play_wanted.emit(deck)

    def _finished(self) -> Deck | None:
        deck, problems = self.desk.draft.deck(self.desk.path)
        if error := next((problem for problem in problems if problem.error), None):
            self.status.tell(f"Mend this first: {error}")
            return None
        return deck
