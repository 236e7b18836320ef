"""The deck library."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gamehost.base.errors import BadFile
from gamehost.decks import user_decks
from gamehost.decks.document import ChangedOutside, Document
from gamehost.decks.draft import Draft
from gamehost.decks.importing.grid import quoted
from gamehost.decks.library import built_in_files, own_files
from gamehost.registry.game import GAMES
from gamehost.ui import kit
from gamehost.ui.editor import files
from gamehost.ui.editor.decktiles import DeckTiles, Listing, listing
from gamehost.ui.editor.fields import Line, small_button
from gamehost.ui.sheet import Question, Sheet

_HINT = "Drop a deck, a spreadsheet or any list of cards on this window to bring it in."


class NameSheet(Sheet):
    def __init__(self, title: str, name: str, verb: str, use: Callable[[str], object]) -> None:
        line = Line("Name")
        line.setText(name)
        line.setMaxLength(200)
        line.selectAll()
        accept = self.then(lambda: use(line.text().strip() or name))
        super().__init__(
            title, line, kit.button("Cancel", self.dismiss), kit.button(verb, accept, "primary")
        )
        line.returnPressed.connect(accept)
        self.first_focus = line


class ShelfPage(QWidget):
    file_given = Signal(object)  # a Path
    done = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._just_deleted: Path | None = None
        self._title, self._news = kit.label(role="title", wrap=False), kit.label(role="news")
        new = [
            kit.button(f"New {setup.title} deck", partial(self._ask_name, game), "invite")
            for game, setup in GAMES.items()
        ]
        header = kit.row(
            self._title, kit.STRETCH, *new, kit.button("Open or import a file…", self._browse)
        )
        self.tiles = DeckTiles()
        self._bin = small_button("Deleted decks", self.refresh)
        self._bin.setCheckable(True)
        actions: dict[str, Callable[[Listing], object]] = {
            "Edit": lambda deck: self.file_given.emit(deck.path),
            "Duplicate": lambda deck: self.refresh(
                user_decks.duplicate(deck.path, Document(deck.path).saved)
            ),
            "Rename…": self._ask_new_name,
            "Share…": lambda deck: self.tell(
                files.share(self, deck.path, Document(deck.path).saved)
            ),
            "Delete": self._delete,
            "Put it back": lambda deck: self._restore(deck.path),
            "Delete for good…": self._ask_to_destroy,
        }
        self._buttons = {
            text: small_button(text, partial(self._act, act)) for text, act in actions.items()
        }
        self._regret = kit.button("Undo", lambda: self._attempt(self._undo_delete))
        tools = kit.row(*self._buttons.values(), kit.STRETCH, self._bin, gap=5)
        shelves = kit.framed(kit.column((self.tiles, 1), tools, margin=12), "bay")
        footer = kit.row(
            (self._news, 1), self._regret, kit.button("Done", self.done.emit, "primary")
        )
        self.setLayout(kit.column(header, (shelves, 1), footer))
        self.tiles.picked.connect(self._offer)
        self.tiles.entered_on.connect(self._enter)

    def refresh(self, chosen: Path | None = None) -> None:
        if self._bin.isChecked():
            decks = [listing(path) for path in user_decks.deleted_files()]
        else:
            decks = sorted(map(listing, own_files()), key=lambda deck: deck.name.casefold())
            decks += [listing(path, built_in=True) for path in built_in_files()]
        self._title.setText("Deleted decks" if self._bin.isChecked() else "Your decks")
        self.tiles.listings = decks
        self.tiles.set_count(len(decks))
        self.tiles.select(
            [n for n, deck in enumerate(decks) if deck.path == chosen] or [0][: len(decks)]
        )
        self._offer()
        self.tell("")

    def tell(self, news: str) -> None:
        usual = "Deleted decks wait here until you are sure." if self._bin.isChecked() else _HINT
        self._news.setText(news[:400] or usual)
        kit.restyled(self._news, "tone", "news" if news else "calm")
        self._regret.hide()

    def _chosen(self) -> Listing | None:
        return next((self.tiles.listings[row] for row in self.tiles.selected()), None)

    def _offer(self) -> None:
        deck, deleted = self._chosen(), self._bin.isChecked()
        for text, button in self._buttons.items():
            barred = not deck or (deck.built_in and text in ("Rename…", "Delete"))
            button.setVisible(deleted == (text in ("Put it back", "Delete for good…")))
            button.setEnabled(not barred)
            kit.restyled(button, "spent", barred)

    def _enter(self) -> None:
        self._buttons["Put it back" if self._bin.isChecked() else "Edit"].click()

    def _act(self, action: Callable[[Listing], object]) -> None:
        if deck := self._chosen():
            self._attempt(partial(action, deck))

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except BadFile as error:
            self.tell(files.trouble_with(error))
        except ChangedOutside:
            self.tell("That deck is being changed by another program. Try again.")

    def _browse(self) -> None:
        if path := files.ask_for_file(self, "Open a deck or a list of cards"):
            self.file_given.emit(path)

    def _ask_name(self, game: str) -> None:
        def begin(name: str) -> None:
            self._attempt(lambda: self.file_given.emit(user_decks.add_deck(Draft.new(name, game))))

        NameSheet(
            "Name your deck", user_decks.unused_name("Our Cards"), "Start writing", begin
        ).open_over(self)

    def _ask_new_name(self, deck: Listing) -> None:
        def rename(name: str) -> None:
            document = Document(deck.path)
            document.save(document.saved.renamed(deck.path, name))
            self.refresh(deck.path)

        NameSheet(
            "Rename the deck",
            deck.name,
            "Rename",
            lambda name: self._attempt(partial(rename, name)),
        ).open_over(self)

    def _delete(self, deck: Listing) -> None:
        self._just_deleted = user_decks.delete(deck.path)
        self.refresh()
        self.tell(f"{quoted(deck.name)} has gone to Deleted decks.")
        self._regret.show()

    def _undo_delete(self) -> None:
        if self._just_deleted:
            self._restore(self._just_deleted)

    def _restore(self, path: Path) -> None:
        restored = user_decks.restore(path)
        self._bin.setChecked(False)
        self.refresh(restored)

    def _ask_to_destroy(self, deck: Listing) -> None:
        def destroy() -> None:
            user_decks.delete_permanently(deck.path)
            self.refresh()

        warning = f"{quoted(deck.name)} and its photos cannot be brought back."
        Question(
            "Delete for good?", warning, "Keep it", "Delete it", partial(self._attempt, destroy)
        ).open_over(self)
