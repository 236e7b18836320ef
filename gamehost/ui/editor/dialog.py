"""The card editor: the deck library, and one deck at a time on the workbench."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from gamehost.base.errors import BadFile
from gamehost.controller.controller import Services
from gamehost.decks import user_decks
from gamehost.decks.archive import SUFFIX
from gamehost.decks.deck import Deck
from gamehost.decks.document import Document
from gamehost.decks.draft import Draft
from gamehost.decks.importing.convert import ImportResult
from gamehost.decks.importing.grid import Source
from gamehost.decks.importing.sources import read_source
from gamehost.ui import kit
from gamehost.ui.editor import files, photofile
from gamehost.ui.editor.importsheet import ImportSheet
from gamehost.ui.editor.model import DeckEditorModel
from gamehost.ui.editor.questions import ConflictSheet, RescueSheet
from gamehost.ui.editor.shelfpage import ShelfPage
from gamehost.ui.editor.workbench import Workbench
from gamehost.ui.sheet import Question, Sheet
from gamehost.ui.style import space_out


class EditorSheet(Sheet):
    play_wanted = Signal(object)  # a Deck

    def __init__(self, services: Services, file: Path | None = None) -> None:
        """`file` is a deck to edit, or a list of cards to import."""
        self._services, self._file = services, file
        self.bench: Workbench | None = None
        self.shelf, self._pages = ShelfPage(), QStackedWidget()
        super().__init__("Card editor", QWidget(), width=1260, tall=True)
        # The pages need the whole sheet, and have their own titles and buttons.
        if (frame := self.layout()) and (content := self._panel.layout()):
            frame.setProperty("margin", 8)
            content.setProperty("margin", 14)
            kit.empty(content)
            content.addWidget(self._pages)
        self._pages.addWidget(self.shelf)
        self.first_focus = self.shelf.tiles
        self.setAcceptDrops(True)
        # Being opaque spares every keystroke a repaint of the page underneath.
        kit.with_role(self, "")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.shelf.file_given.connect(self.take_file)
        self.shelf.done.connect(self.dismiss)

    def open_over(self, widget: QWidget) -> None:
        super().open_over(widget)
        if self._file and self._file.suffix.lower() in (".toml", SUFFIX):
            self.take_file(self._file)
        else:
            self._show_shelf()
            if self._file:
                self.take_file(self._file)

    def take_file(self, path: Path) -> None:
        """Opens a deck, imports a list, or puts a photo on the current card."""
        suffix = path.suffix.lower()
        if suffix in (".toml", SUFFIX, ".zip"):
            self._once_safe(partial(self._attempt, partial(self._edit, path)))
        elif suffix in photofile.SUFFIXES and self.bench:
            self.bench.photos.offer(path)
        elif suffix in photofile.SUFFIXES:
            self.shelf.tell("Open a deck first, and then drop the photo on one of its cards.")
        elif self.bench:
            self.bench.import_file(path)
        else:
            self._attempt(lambda: ImportSheet(read_source(path), self._new_deck).open_over(self))

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except BadFile as error:
            if not self.bench and not self.shelf.tiles.listings:
                self._show_shelf()
            (self.bench.status if self.bench else self.shelf).tell(files.trouble_with(error))

    def _new_deck(self, source: Source, game: str, found: ImportResult) -> None:
        draft = Draft.new(
            user_decks.unused_name(source.name or source.path.stem), game, found.cards
        )
        self._attempt(lambda: self._edit(user_decks.add_deck(draft, source.folder)))
        if self.bench:
            self.bench.status.tell(f"Imported {found.contents}.")

    def _edit(self, path: Path) -> None:
        document = Document(
            path if path.suffix.lower() == ".toml" else user_decks.add_archive(path)
        )
        self._put_away()
        self.bench = bench = Workbench(self._services, desk := DeckEditorModel(document))
        bench.shelf_wanted.connect(partial(self._once_safe, self._show_shelf))
        bench.done.connect(partial(self._once_safe, self.dismiss))
        bench.play_wanted.connect(self._play)
        bench.file_given.connect(self.take_file)
        desk.conflict.connect(self._ask_which)
        self._pages.addWidget(bench)
        self._pages.setCurrentWidget(bench)
        space_out(self)
        # A stray key should not make a copy of a deck that was opened to be read.
        (bench.form.text if desk.block.unwritten else bench.browser.cards).setFocus()
        if rescued := document.rescued():
            RescueSheet(desk, rescued).open_over(self)

    def _ask_which(self) -> None:
        if self.bench and self.isVisible():
            ConflictSheet(self.bench.desk).open_over(self)

    def _show_shelf(self) -> None:
        last = self.bench.desk.path if self.bench else None
        self._put_away()
        self.shelf.refresh(last)
        self.shelf.tiles.setFocus()

    def _put_away(self) -> None:
        if bench := self.bench:
            self.bench = None
            if bench.desk.save():
                bench.photos.tidy()
            self._services.narrator.stop()
            self._pages.removeWidget(bench)
            bench.hide()
            bench.deleteLater()

    def _once_safe(self, action: Callable[[], None]) -> None:
        if not self.bench or self.bench.desk.save():
            action()
        elif self.isEnabled():  # or else a conflict is being asked about
            kept = self.bench.desk.document.rescued()
            text = (
                "A copy of your changes will be offered next time."
                if kept
                else ("Your last changes would be lost. Share can save them on another disk.")
            )
            Question("This deck is not saved", text, "Stay", "Leave anyway", action).open_over(self)

    def _play(self, deck: Deck) -> None:
        self.dismiss()
        self.play_wanted.emit(deck)

    def dismiss(self) -> None:
        self._put_away()
        super().dismiss()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), kit.theme_of(self).shadow)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            if self.bench and self.bench.browser.search.text():
                self.bench.browser.search.clear()
            else:
                self._once_safe(self._show_shelf if self.bench else self.dismiss)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate and self.bench:
            self.bench.desk.look_outside()
        elif event.type() == QEvent.Type.WindowDeactivate and self.bench:
            self.bench.desk.save()
        return super().event(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if files.files_in(data := event.mimeData()) or (self.bench and data.hasImage()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        if given := files.files_in(event.mimeData()):
            # Later, as the program that it was dragged from waits until this returns.
            QTimer.singleShot(0, self, partial(self._take_first, given))
        elif self.bench:
            self.bench.photos.offer(QImage(event.mimeData().imageData()))

    def _take_first(self, given: list[Path]) -> None:
        self.take_file(given[0])
        if given[1:]:
            page = self.bench.status if self.bench else self.shelf
            page.tell(f"Only {given[0].name} was taken. Drop the others one at a time.")
