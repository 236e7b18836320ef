"""The sheet that answers each request. Each is imported only then, for a quick launch."""

from pathlib import Path
from typing import TYPE_CHECKING

from gamehost.controller.game_controller import GameController
from gamehost.registry.game import GAMES
from gamehost.ui.sheet import Sheet

if TYPE_CHECKING:
    from gamehost.ui.window import Window


def sheet_for(name: str, window: "Window") -> Sheet:
    services, show = window.services, window.controller
    match name:
        case "menu":
            from gamehost.ui.pages.menu import MenuSheet

            return MenuSheet(window.request, window.resume, over=not window.mid_game)
        case "settings":
            from gamehost.ui.pages.settings import SettingsSheet

            return SettingsSheet(services, window.projector, window.apply_settings)
        case "room":
            from gamehost.ui.pages.room import RoomSheet

            return RoomSheet(services, window.projector, lambda: window.request("phones"))
        case "phones":
            from gamehost.ui.phones.sheet import PhonesSheet

            sheet = PhonesSheet(window.phones)
            if window.game and not show:  # those with no phone are typed in next
                sheet.closed.connect(window.setup_page.roster.focus_free_seat)
            return sheet
        case "rules":
            from gamehost.ui.pages.help import RulesSheet

            return RulesSheet(window.game or next(iter(GAMES)), window.theme)
        case "keys":
            from gamehost.ui.pages.help import KeysSheet

            return KeysSheet()
        case "about":
            from gamehost.ui.pages.about import AboutSheet

            return AboutSheet()
        case "editor":
            return editor(window)
        case "print":
            from gamehost.ui.printing.dialog import PrintSheet

            return PrintSheet()
        case "past":
            from gamehost.ui.pages.pastgames import PastGamesSheet

            return PastGamesSheet(window.autosaver, window.reopen)
        case "history" if isinstance(show, GameController):
            from gamehost.ui.pages.history import HistorySheet

            return HistorySheet(show, window.theme)
        case "people" if isinstance(show, GameController):
            from gamehost.ui.pages.people import PeopleSheet

            return PeopleSheet(show)
        case "code" if isinstance(show, GameController):
            from gamehost.ui.pages.code import CodeSheet

            return CodeSheet(show)
    raise ValueError(f"no sheet is called {name}")


def editor(window: "Window", file: Path | None = None) -> Sheet:
    from gamehost.ui.editor.dialog import EditorSheet

    sheet = EditorSheet(window.services, file)
    sheet.play_wanted.connect(lambda deck: window.set_up(deck.game, deck=deck))
    sheet.closed.connect(window.follow_decks)
    return sheet
