"""The host's window. It routes between the title, set-up, play and the sheets, and no more.

Whatever the title screen can do without is imported when first needed, for a quick launch.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QSessionManager,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from gamehost.base import paths
from gamehost.base.errors import BadFile
from gamehost.base.garbage import collect_if_due, collect_only_when_asked
from gamehost.base.text import language, tr
from gamehost.controller.services import Services
from gamehost.registry.game import game_after
from gamehost.ui.class_switch import keep_class_switch
from gamehost.ui.dialogs import Dialogs
from gamehost.ui.language import switch_language
from gamehost.ui.lobby import LobbyStage
from gamehost.ui.main_pages import MainPages
from gamehost.ui.pages.title import TitlePage
from gamehost.ui.projector import Projector
from gamehost.ui.repeats import RepeatFilter
from gamehost.ui.routes import Route
from gamehost.ui.session import Session
from gamehost.ui.sheet import Question, Sheet
from gamehost.ui.style import space_out
from gamehost.ui.themed_window import ThemedWindow, bring_forward

if TYPE_CHECKING:
    from gamehost.controller.actions import Request
    from gamehost.controller.controller import Controller
    from gamehost.decks.deck import Deck
    from gamehost.storage.opening import OpenedGame
    from gamehost.ui.pages.play import PlayPage
    from gamehost.ui.pages.setup import SetupPage


COLLECT_MS = 500
SHORTCUTS = {
    "F11": Route.FULL_SCREEN,
    "Meta+Ctrl+F": Route.FULL_SCREEN,  # Control and Command on a Mac, which keeps F11 for itself
    "?": Route.KEYS,
    "F1": Route.KEYS,
}


class Window(ThemedWindow):
    """Shows one page at a time. Pages ask for another by a signal, and never see the window."""

    closed = Signal()

    def __init__(
        self,
        services: Services,
        save_settings: Callable[[], None] = lambda: None,
        saves: Path | None = None,
    ) -> None:
        super().__init__(services.settings)
        self.services, self._save_settings = services, save_settings
        self.setAcceptDrops(True)
        collect_only_when_asked()
        collecting = QTimer(self, interval=COLLECT_MS)
        collecting.timeout.connect(collect_if_due)
        collecting.start()

        keep_class_switch(services.seats, services.settings, save_settings)
        self.session = Session(services, saves, self)
        self.session.beginning.connect(self._go_to_play)
        self.session.ending.connect(self._leave_play)
        self.session.message.connect(self.tell)
        self.session.video_wanted.connect(self._save_reel)

        self.projector = Projector(services, self)
        self.projector.lost.connect(self._on_screen_lost)
        self.projector.sharing_ended.connect(self._on_sharing_ended)
        self.projector.shared_key.connect(self._on_shared_key)
        self.projector.message.connect(self.tell)
        self._lobby = LobbyStage(services, self.projector)

        self._dialogs = Dialogs(services, self.session, self.projector, save_settings)
        self._dialogs.requested.connect(self.go_to)
        self._dialogs.deck_chosen.connect(self._set_up_with)
        self._dialogs.settings_changed.connect(self._apply_theme)
        self._dialogs.message.connect(self.tell)
        self._dialogs.asked.connect(self.open_sheet)
        self._dialogs.restored.connect(partial(self._after_sheet, Route.PAST))

        self._repeats = RepeatFilter(self)
        self._main = MainPages(self._pages, services, self.session, self.projector)
        self._main.game_chosen.connect(self.set_up)
        self._main.requested.connect(self.go_to)
        self._main.language_wanted.connect(self._offer_languages)
        self._main.message.connect(self.tell)
        self._main.acted.connect(self._repeats.count_press)
        self._menu_page: TitlePage | SetupPage = self.title  # the last one shown

        for keys, route in SHORTCUTS.items():
            shortcut = QShortcut(QKeySequence(keys), self, partial(self._on_shortcut, route))
            shortcut.setAutoRepeat(False)
        self._may_close = False
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.commitDataRequest.connect(self.ask_before_logging_out)
        self.go_to_title()

    @property
    def title(self) -> TitlePage:
        return self._main.title

    @property
    def setup_page(self) -> "SetupPage":
        return self._main.setup

    @property
    def play_page(self) -> "PlayPage":
        return self._main.play

    def go_to(self, route: Route) -> None:
        match route:
            case Route.LEAVE if not self.session.game and self._menu_page is not self.title:
                self.set_up(self.game)
            case Route.TITLE | Route.LEAVE:
                self.go_to_title()
            case Route.FULL_SCREEN:
                shared = self.projector.shared
                window = shared if shared and shared.isActiveWindow() else self
                window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
            case Route.QUIT:
                if not self._ask_before_quitting():
                    self.close()
            case _ if all(sheet.objectName() != route for sheet in self.sheets()):
                self.open_sheet(self._dialogs.sheet_for(route, self.game, self.theme), route)

    def go_to_title(self) -> None:
        self._go_to_menu_page(self.title, "")
        self.title.offer_resume()

    def set_up(self, game: str, names: tuple[str, ...] = ()) -> None:
        self._go_to_menu_page(self.setup_page, game)
        self.services.seats.set_up(game, names)
        self.setup_page.show_game(game)

    def open_sheet(self, sheet: Sheet, route: Route | None = None, pause: bool = True) -> None:
        if route:
            sheet.setObjectName(route)
            sheet.closed.connect(partial(self._after_sheet, route))
            self._lobby.sheet_opened(route)
        if pause:
            self.session.pause()
        sheet.open_over(self)

    def change_language(self, code: str) -> None:
        """Makes its pages again, and stays where it was. Settings are left as they are."""
        if code == language() or self._ask_about_unsaved(partial(self.change_language, code)):
            return
        self._dismiss_sheets()
        self._toast.hide()
        at_title = self._menu_page is self.title
        self._main.discard()
        switch_language(code, self.services.seats)
        self.projector.follow_language()
        self._menu_page = self.title if at_title else self.setup_page
        if controller := self.session.controller:
            self._turn_to(self.play_page, controller.game)
            self.play_page.attach(controller)
            controller.changed.emit()
        elif at_title:
            self.go_to_title()
        else:
            self.set_up(self.game)

    def _offer_languages(self) -> None:
        from gamehost.ui.pages.language import LanguageSheet

        if not self.sheets():
            self.open_sheet(LanguageSheet(self._choose_language))

    def _choose_language(self, code: str) -> None:
        self.change_language(code)
        self.services.settings.language = code
        try:
            self._save_settings()
        except BadFile as error:
            self.tell(tr("The settings apply only tonight. {error}", error=error))

    def open_file(self, path: Path) -> None:
        from gamehost.storage.opening import read_for_opening

        try:
            self.show_opened(read_for_opening(path))
        except BadFile as error:
            self.tell(tr("{file} cannot be opened: {cause}", file=path.name, cause=error.cause))

    def show_opened(self, opened: "OpenedGame | Path | list[Path]") -> None:
        if self._ask_about_unsaved(partial(self.show_opened, opened)):
            return
        if isinstance(opened, Path | list):
            self._dismiss_sheets()
            self.open_sheet(self._dialogs.editor(opened), Route.EDITOR)
        else:
            from gamehost.art.first_chooser import with_first_pictures

            opened.log.cards = with_first_pictures(opened.log.cards)
            self.session.play(opened.log, paused=True)
            if opened.warnings:
                self.tell(str(opened.warnings[0]))

    def close(self) -> bool:
        """Asks nothing. Qt does not call this, so a Quit from the system does ask."""
        self._may_close = True
        return super().close()

    def ask_before_logging_out(self, desktop: QSessionManager) -> None:
        if desktop.allowsInteraction() and self._ask_before_quitting():
            desktop.cancel()

    def _on_shortcut(self, route: Route) -> None:
        if not self._repeats.repeats_shortcut(route, self.services.clock.now()):
            self.go_to(route)

    def _on_shared_key(self, event: QKeyEvent) -> None:
        """Keys play the game from the shared window, but never work a menu that is out of sight."""
        pressed = event.type() == QEvent.Type.KeyPress
        keys = QKeySequence(event.keyCombination()).toString()
        if route := SHORTCUTS.get(keys) or SHORTCUTS.get(event.text()):
            if pressed and not event.isAutoRepeat():
                self._on_shortcut(route)
        elif self._shows_the_game():
            QGuiApplication.sendEvent(self.windowHandle(), event)
        if pressed and not self._shows_the_game():
            bring_forward(self)

    def _shows_the_game(self) -> bool:
        return self.session.controller is not None and not self.sheets()

    def _set_up_with(self, deck: "Deck") -> None:
        self.set_up(deck.game)
        self.setup_page.decks.add(deck.path, alone=True)

    def _go_to_menu_page(self, page: "TitlePage | SetupPage", game: str) -> None:
        self.session.end()
        self._menu_page = page
        self._turn_to(page, game)
        self._lobby.show_for(game)

    def _go_to_play(self, controller: "Controller") -> None:
        self._lobby.show_for(None)
        self._turn_to(self.play_page, controller.game)
        # A game comes back here after its reel.
        controller.requested.connect(self._answer, Qt.ConnectionType.UniqueConnection)
        self.play_page.attach(controller)

    def _leave_play(self) -> None:
        self._dismiss_sheets()
        self.play_page.attach(None)

    def _turn_to(self, page: QWidget, game: str) -> None:
        self._dismiss_sheets()
        self.game = game
        self._toast.hide_once_seen()
        self._apply_theme()
        self._pages.setCurrentWidget(page)
        space_out(page)

    def _after_sheet(self, route: Route) -> None:
        self._lobby.sheet_closed(route)
        if self._pages.currentWidget() is self._menu_page:
            self._menu_page.after_sheet(route)

    def _answer(self, request: "Request") -> None:
        from gamehost.controller.actions import Request

        game, names = self.session.game, self.services.seats.names
        match request:
            case Request.SAVE_PICTURE if game:
                from gamehost.ui.stage.front_page import save_front_page

                self.tell(save_front_page(game.front_page(), self.theme, paths.pictures_folder()))
            case Request.REEL:
                self.session.show_reel()
            case Request.QUOTE if game:
                from gamehost.ui.reel.quote_sheet import QuoteSheet

                self.open_sheet(QuoteSheet(game), Route.QUOTE)
            case Request.PHONES:
                self._answer_guests()
            case Request.PRINT_DECK:
                self.session.phones.print_tonights_deck(self)
            case Request.OTHER_GAME:
                self.set_up(game_after(self.game).name, names)
            case Request.REMATCH if game and self.session.rematch(game.log):
                pass
            case Request.REMATCH | Request.CHANGE_PLAYERS if game:
                log = game.log
                self.set_up(self.game, names)
                self.setup_page.repeat(
                    log.setup, log.cards.decks, log.cards.set_deck, log.cards.mix
                )
            case _:
                self.go_to(Route[request.name])

    def _answer_guests(self) -> None:
        sheet = self._dialogs.sheet_for(Route.PHONES, self.game, self.theme)
        sheet.closed.connect(self.session.interrupt(stage_in_sight=self.projector.active))
        self.open_sheet(sheet, Route.PHONES, pause=False)

    def _save_reel(self) -> None:
        from gamehost.controller.reel import Reel
        from gamehost.ui.reel.saving import saving_sheet

        reel = self.session.controller
        if isinstance(reel, Reel) and (sheet := saving_sheet(reel, self, self.tell)):
            self.open_sheet(sheet)

    def _on_screen_lost(self) -> None:
        if self.session.controller:
            self.session.pause()
            self.tell(tr("The second screen has gone. The game is paused, and will go on here."))

    def _on_sharing_ended(self) -> None:
        self.session.pause()
        bring_forward(self)
        self.tell(tr("The shared window is closed. “On a call” in Settings opens it again."))

    def _ask_about_unsaved(self, then: Callable[[], None]) -> bool:
        return any(sheet.ask_before_closing(then) for sheet in self.sheets())

    def _ask_before_quitting(self) -> bool:
        """Returns whether there was anything to ask."""
        if self._ask_about_unsaved(partial(self.go_to, Route.QUIT)):
            return True
        question = self._dialogs.quit_question(self.close)
        if question and not any(isinstance(sheet, Question) for sheet in self.sheets()):
            self.open_sheet(question)
        return question is not None

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self.windowHandle().installEventFilter(self._repeats)
            QTimer.singleShot(0, self, self.projector.arrange)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        from gamehost.decks.photo_names import as_photos

        files = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if photos := as_photos(files):
            QTimer.singleShot(0, self, partial(self.show_opened, photos))  # once the drag is over
        else:
            self.open_file(files[0])

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close and self._ask_before_quitting():
            event.ignore()
            if self.isMinimized() or not self.isActiveWindow():  # as from the Dock or the taskbar
                bring_forward(self)
            return
        self.session.end()
        self._dismiss_sheets()
        self.session.close()
        self.projector.close()
        self.closed.emit()
