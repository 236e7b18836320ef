"""The show that hosts each game."""

from gamehost.controller.game_controller import GameController
from gamehost.games.exception.controller.controller import ExceptionController
from gamehost.games.spicey.controller.controller import SpiceyController

SHOWS: dict[str, type[GameController]] = {
    "spicey": SpiceyController,
    "exception": ExceptionController,
}
