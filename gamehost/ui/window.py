"""The host's window: it moves between the title, set-up and a show, and opens the sheets.

Whatever the title screen can do without is imported when first needed, for a quick launch.
"""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeySequence,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from gamehost.base import paths
from gamehost.base.errors import BadFile
from gamehost.controller.controller import Controller, Services
from gamehost.controller.game_controller import GameController
from gamehost.decks.deck import Deck
from gamehost.registry.game import game_after
from gamehost.storage.database import Database
from gamehost.storage.game_log import GameLog
from gamehost.ui import dialogs
from gamehost.ui.autosaver import Autosaver
from gamehost.ui.formatting import format_time
from gamehost.ui.pages.title import TitlePage
from gamehost.ui.phones.binding import PhoneBinding
from gamehost.ui.projector import Projector
from gamehost.ui.sheet import Question, Sheet
from gamehost.ui.sleep_blocker import SleepBlocker
from gamehost.ui.style import space_out
from gamehost.ui.themed_window import ThemedWindow

if TYPE_CHECKING:
    from gamehost.storage.savedgame import SavedGame
    from gamehost.ui.pages.play import PlayPage
    from gamehost.ui.pages.setup import SetupPage


class Window(ThemedWindow):
    closed = Signal()

    def __init__(
        self,
        services: Services,
        save_settings: Callable[[], None] = lambda: None,
        saves: Path | None = None,
    ) -> None:
        """With no file for `saves`, games last only as long as the window."""
        super().__init__(services.settings)
        self.services = services
        self.controller: Controller | None = None
        self._save_settings, self._sleep_blocker = save_settings, SleepBlocker()
        self._after_show: Callable[[], None] = self.go_to_title
        self.setAcceptDrops(True)
        self.autosaver = Autosaver(Database(saves), services.clock)
        self.autosaver.trouble.connect(self.tell)
        # Later, as it may be found in the middle of a move or of turning a page.
        self.autosaver.damaged.connect(self._on_damage, Qt.ConnectionType.QueuedConnection)

        self.phones = PhoneBinding(services.clock, self.tell, self)
        self.phones.changed.connect(self._show_lobby)

        self.title = TitlePage()
        self.title.chosen.connect(self.set_up)
        self.title.lesson_wanted.connect(partial(self._teach, self.go_to_title))
        self.title.requested.connect(self.request)
        self.title.resume_wanted.connect(self.reopen)
        self._pages.addWidget(self.title)
        self.projector = Projector(services, self)
        self.projector.changed.connect(self._follow_screens)
        self.projector.lost.connect(self._on_screen_lost)
        services.narrator.trouble.connect(self.tell)
        for keys, name in (("F11", "full_screen"), ("?", "keys"), ("F1", "keys")):
            QShortcut(QKeySequence(keys), self, partial(self.request, name))
        self.go_to_title()

    @cached_property
    def setup_page(self) -> "SetupPage":
        from gamehost.ui.pages.setup import SetupPage

        page = SetupPage(self.autosaver)
        page.started.connect(self._deal)
        page.requested.connect(self.request)
        page.lesson_wanted.connect(partial(self._teach, lambda: self.set_up(page.game)))
        page.changed.connect(self._follow_setup)
        self._pages.addWidget(page)
        return page

    @cached_property
    def play_page(self) -> "PlayPage":
        from gamehost.ui.pages.play import PlayPage

        page = PlayPage(self.services, self.projector.stage)
        self._pages.addWidget(page)
        return page

    # Going places

    def go_to_title(self) -> None:
        self.phones.follow_show(None)
        self._turn_to(self.title, "")
        self._offer_resume()

    def set_up(self, game: str, names: tuple[str, ...] = (), deck: Deck | None = None) -> None:
        self.phones.follow_show(None)
        self._turn_to(self.setup_page, game)
        self.setup_page.choose(game)
        if names:
            self.setup_page.roster.set_names(names)
            self.setup_page.roster.focus_free_seat()
        if deck:
            self.setup_page.decks.add(deck.path, alone=True)
        self.phones.enter_setup(self.setup_page)

    def play(self, log: GameLog, paused: bool = False, saved: "SavedGame | None" = None) -> None:
        """A game that opens paused is only being looked at, until a move is made."""
        from gamehost.controller.shows import SHOWS
        from gamehost.storage.savedgame import SavedGame

        show = SHOWS[log.setup.game](self.services, log)
        save = partial(self.autosaver.save, saved or SavedGame(self.autosaver.database, log))
        show.moved.connect(save)
        if not paused:
            save()
        self._put_on(show, self.go_to_title)
        if paused:
            self.phones.carry_on(show)
        show.start(paused)

    def reopen(self, game_id: str) -> None:
        from gamehost.storage.savedgame import SavedGame

        unsaved = next((game for game in self.autosaver.behind if game.id == game_id), None)
        if saved := unsaved or self.autosaver.attempt(partial(SavedGame.load, game_id=game_id)):
            self.play(saved.log, paused=True, saved=saved)

    def edit(self, file: Path) -> None:
        self._dismiss_sheets()
        self.open_sheet(dialogs.editor(self, file))

    def open_file(self, path: Path) -> None:
        from gamehost.ui.opening import read_for_opening

        try:
            read_for_opening(path, self.tell)(self)
        except BadFile as error:
            self.tell(f"{path.name} cannot be opened: {error.cause}")

    def _deal(self, log: GameLog) -> None:
        self.play(self.phones.with_tonights_cards(self.autosaver.freshly_dealt(log)))

    def _teach(self, afterwards: Callable[[], None], game: str) -> None:
        from gamehost.controller.tutorial import Tutorial

        lesson = Tutorial(self.services, game)
        self._put_on(lesson, afterwards)
        lesson.start()

    def _put_on(self, show: Controller, afterwards: Callable[[], None]) -> None:
        self._turn_to(self.play_page, show.game)
        self.play_page.use_console(self.projector.active)
        self.controller, self._after_show = show, afterwards
        show.requested.connect(self.request)
        self.phones.follow_show(show)
        self.play_page.presenter.attach(show)
        self.play_page.setFocus()
        self._sleep_blocker.hold()

    def _turn_to(self, page: QWidget, game: str) -> None:
        self._dismiss_sheets()
        if isinstance(self.controller, GameController) and "setup_page" in vars(self):
            self.setup_page.follow_game(self.controller.log)
        if self.controller:
            self.play_page.presenter.attach(None)
            self.controller = None
            self.autosaver.back_up()
            self._sleep_blocker.release()
        self.game = game
        self._toast.hide_once_seen()
        self._dress()
        self._pages.setCurrentWidget(page)
        space_out(page)
        self._show_lobby()

    def request(self, name: str) -> None:
        """Does what a button or a show has asked of the window."""
        match name:
            case "title":
                self.go_to_title()
            case "full_screen":
                self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
            case "leave":
                self._after_show()
            case "quit" if self._would_lose_something:
                self._ask_to_quit()
            case "quit":
                self.close()
            case "rematch" | "other_game" | "save_picture" if isinstance(
                self.controller, GameController
            ):
                self._after_game(name, self.controller)
            case _ if all(sheet.objectName() != name for sheet in self.sheets()):
                sheet = dialogs.sheet_for(name, self)
                sheet.setObjectName(name)
                sheet.closed.connect(self._offer_resume if name == "past" else lambda: None)
                self.open_sheet(sheet)

    def _after_game(self, name: str, show: GameController) -> None:
        log, names = show.log, show.log.state.seated
        if name == "save_picture":
            from gamehost.ui.stage.front_page import save_front_page

            self.tell(save_front_page(show.front_page(), self.theme, paths.pictures_folder()))
        elif name == "other_game":
            self.set_up(game_after(show.game).name, names)
        elif names == log.setup.players:
            self._deal(GameLog(replace(log.setup, seed=random.getrandbits(32)), log.cards))
        else:  # the groups need another look
            self.set_up(show.game, names)
            self.setup_page.repeat(log.setup, log.cards.decks, log.cards.set_deck)

    def open_sheet(self, sheet: Sheet) -> None:
        if self.controller and self.controller.step != "over":
            self.controller.pause()
        sheet.open_over(self)

    def resume(self) -> None:
        if self.controller:
            self.controller.resume()

    @property
    def mid_game(self) -> bool:
        return (
            isinstance(self.controller, GameController)
            and self.controller.log.state.phase != "over"
        )

    # Following the saved games and the decks

    def _offer_resume(self) -> None:
        if self._pages.currentWidget() is self.title:
            self.title.offer(self.autosaver.latest_unfinished())

    def _on_damage(self, aside: Path, backup: Path | None) -> None:
        def restore(backup: Path) -> None:
            self.autosaver.attempt(lambda database: database.restore(backup))
            self._offer_resume()

        news = f"The file of saved games was damaged, and is set aside as {aside.name}."
        if backup is None:
            self.tell(news)
            return
        offer = f"{news} There is a good backup from {format_time(backup.stat().st_mtime)}."
        title = "Restore the saved games?"
        self.open_sheet(Question(title, offer, "Not now", "Restore them", partial(restore, backup)))

    def follow_decks(self) -> None:
        if self._pages.currentWidget() is not self.title and not self.controller:
            self.setup_page.decks.list_for(self.game)

    # Following the settings and the screens

    def apply_settings(self) -> None:
        self._dress()
        self.projector.arrange()
        try:
            self._save_settings()
        except BadFile as error:
            self.tell(f"The settings apply only tonight. {error}")

    def _follow_setup(self) -> None:
        if self._pages.currentWidget() is self.setup_page:
            self.game = self.setup_page.game
            self._dress()
            self.phones.follow_setup()
            self._show_lobby()

    def _follow_screens(self) -> None:
        if self.controller:
            self.play_page.use_console(self.projector.active)
        elif self.game:
            self._follow_setup()
        else:
            self._show_lobby()

    def _show_lobby(self) -> None:
        if self.controller or not self.projector.active:
            return
        from gamehost.ui.stage.compose import compose_lobby

        names, crowd = self.phones.names, self.phones.crowd
        if self.game and self._pages.currentWidget() is self.setup_page:
            names = self.setup_page.roster.names()
        self.projector.stage.present(
            partial(
                compose_lobby, self.game, names, self.services.settings.high_contrast, crowd=crowd
            )
        )

    def _on_screen_lost(self) -> None:
        if self.controller:
            self.controller.pause()
            self.tell("The second screen has gone. The game is paused, and will go on here.")

    # Events

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            QTimer.singleShot(0, self, self.projector.arrange)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        file = next(url for url in event.mimeData().urls() if url.isLocalFile())
        self.open_file(Path(file.toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous() and self._would_lose_something:
            event.ignore()
            self._ask_to_quit()
            return
        self.go_to_title()
        self.phones.close()
        self.projector.close()
        self.autosaver.close()
        self.closed.emit()

    @property
    def _would_lose_something(self) -> bool:
        return self.mid_game or bool(self.autosaver.behind)

    def _ask_to_quit(self) -> None:
        if not any(isinstance(sheet, Question) for sheet in self.sheets()):
            lost = "A game could not be saved, and will be lost."
            text = lost if self.autosaver.behind else "This game is saved, and can be resumed."
            self.open_sheet(Question("Quit now?", text, "Stay", "Quit", self.close))
