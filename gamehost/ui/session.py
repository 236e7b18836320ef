"""The game or lesson that is on: starting it, saving it, and joining the phones to it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from gamehost.base.garbage import return_free_memory
from gamehost.controller.services import Services
from gamehost.storage.database import Database
from gamehost.ui.autosaver import Autosaver
from gamehost.ui.phones.binding import PhoneBinding
from gamehost.ui.sleep_blocker import SleepBlocker

if TYPE_CHECKING:  # the title screen does without these
    from gamehost.controller.controller import Controller
    from gamehost.controller.game_controller import GameController
    from gamehost.controller.practice import PracticeScript
    from gamehost.storage.game_log import GameLog
    from gamehost.storage.savedgame import SavedGame


class Session(QObject):
    """Owns the running controller. It knows no widget: the window follows its signals."""

    beginning = Signal(object)  # a controller, which is about to start
    ending = Signal()
    video_wanted = Signal()  # of the reel that is showing
    message = Signal(str)  # for the host
    game_damaged = Signal(str, str)  # a saved game's id, and what is wrong with it

    def __init__(self, services: Services, saves: Path | None, parent: QObject) -> None:
        """With no file for `saves`, games last only as long as this does."""
        super().__init__(parent)
        self.controller: Controller | None = None
        self.game: GameController | None = None  # the same, but for a lesson or the reel
        self.autosaver = Autosaver(Database(saves), services.clock)
        self.phones = PhoneBinding(services, self)
        self._services, self._sleep_blocker = services, SleepBlocker()
        troubles = self.autosaver.trouble, services.narrator.trouble, services.listener.trouble
        for signal in (*troubles, self.phones.message):
            signal.connect(self.message)
        self.phones.changed.connect(self._follow_guest_cards)

    @property
    def mid_game(self) -> bool:
        return self.game is not None and not self.game.log.state.over

    def deal(self, log: "GameLog", rematch: bool = False) -> None:
        """Starts a new game at this table, with the guests' cards and unseen ones on top."""
        from gamehost.controller.dealing import new_game

        log = new_game(
            log.setup, log.cards, self.phones.guest_cards(), self.autosaver.seen, rematch
        )
        self.play(log, teaching=self._has_newcomers(log))

    def _follow_guest_cards(self) -> None:
        if (game := self.game) and ((cards := self.phones.guest_cards()) or game.guest_cards):
            from gamehost.controller.dealing import ready_for_play

            before = game.guest_cards
            game.guest_cards = ready_for_play(cards, game.log.setup, game.log.cards)
            if game is self.controller and not {*before} <= {*game.guest_cards}:
                game.changed.emit()  # a photo that was withdrawn may be on the stage

    def _has_newcomers(self, log: "GameLog") -> bool:
        from gamehost.storage.newcomers import all_have_played

        teams = log.setup.teams
        people = [name for player in log.setup.players for name in teams.get(player, [player])]
        asked = partial(all_have_played, game=log.setup.game, names=people)
        return not self.autosaver.attempt(asked, quietly=True)

    def play(
        self,
        log: "GameLog",
        paused: bool = False,
        saved: "SavedGame | None" = None,
        teaching: bool = False,
    ) -> None:
        """A game that opens paused is only being looked at, and is not saved until a move."""
        from gamehost.storage.savedgame import SavedGame
        from gamehost.ui.front_end import front_end

        self.end()
        self._services.seats.name_defendant(log.cards.defendant)
        self.game = game = front_end(log.setup.game).controller(self._services, log)
        save = partial(self.autosaver.save, saved or SavedGame(self.autosaver.database, log))
        game.moved.connect(save)
        self._follow_guest_cards()
        if not paused:
            save()
        game.emcee.teaching = teaching
        if teaching and not paused and (script := front_end(game.game).practice):
            self._practise_first(game, script(log.cards.defendant))
            return
        self._begin(game)
        if paused:
            self.phones.bring_back(log)
        game.start(paused)

    def _practise_first(self, game: "GameController", script: "PracticeScript") -> None:
        """The game is already seated, so phones and the host's menu work as they do in it."""
        from gamehost.controller.practice import Practice

        practice = Practice(self._services, game.game, script)
        practice.ended.connect(self._end_practice)
        game.changed.connect(self._follow_game_in_practice)
        self._begin(practice)
        practice.start()

    def _follow_game_in_practice(self) -> None:
        """The host may seat someone meanwhile, or end the game."""
        if self.game and (self.game.log.state.over or self.game.log.state.waiting):
            self._end_practice()
        elif self.controller:
            self.controller.changed.emit()

    def _end_practice(self) -> None:
        if self.controller and self.game and self.controller is not self.game:
            self.game.changed.disconnect(self._follow_game_in_practice)
            self.controller.close()
            self._begin(self.game)
            self.game.start()
            self.game.settle()

    def rematch(self, log: "GameLog") -> bool:
        """For whoever is there now, those who asked included. False if they cannot start it."""
        from secrets import randbits  # slow to import, and the title screen does without it

        from gamehost.storage.game_log import GameLog

        seats, state = self._services.seats, log.state
        renamed = {
            name: state.name(player)
            for player, name in zip(state.players, log.setup.players, strict=False)
            if player in state.seated
        }
        self.end()
        seats.set_up(log.setup.game, state.names_of(state.seated), rematch=True)
        setup = replace(log.setup.rematch(seats.names, renamed, randbits(32)), teams=seats.teams())
        if can_start := not setup.problems(log.cards.dealt):
            self.deal(GameLog(setup, log.cards), rematch=True)
        return can_start

    def reopen(self, game_id: str) -> None:
        from gamehost.art.first_chooser import with_first_pictures
        from gamehost.storage.savedgame import DamagedGame, SavedGame

        def load(database: Database) -> SavedGame | None:
            try:
                return SavedGame.load(database, game_id)
            except DamagedGame as cause:
                self.game_damaged.emit(game_id, str(cause))
                return None

        unsaved = next((game for game in self.autosaver.unsaved if game.id == game_id), None)
        if saved := unsaved or self.autosaver.attempt(load):
            saved.log.cards = with_first_pictures(saved.log.cards)
            teaching = not saved.log.moves and self._has_newcomers(saved.log)
            self.play(saved.log, paused=True, saved=saved, teaching=teaching)
            if self.mid_game:
                self._services.listener.report_if_cut_off()

    def teach(self, game: str) -> None:
        from gamehost.controller.tutorial import Tutorial
        from gamehost.ui.front_end import front_end

        self.end()
        self._begin(tutorial := Tutorial(self._services, game, front_end(game).slides()))
        tutorial.start()

    def practise(self, game: str) -> None:
        from gamehost.controller.free_practice import FreePractice
        from gamehost.decks.library import main_deck
        from gamehost.ui.front_end import front_end

        if not (script := front_end(game).practice):
            self.teach(game)
            return
        self.end()
        self._begin(
            practice := FreePractice(self._services, game, script(main_deck(game).defended))
        )
        practice.start()

    def show_reel(self) -> None:
        """In front of the finished game, to which the phones stay joined."""
        from gamehost.controller.reel import Reel
        from gamehost.controller.reel_choice import choose_reel

        if not (game := self.game) or game is not self.controller:
            return
        if highlights := choose_reel(self._services.listener.recordings, game.recorded_turns()):
            self.controller = reel = Reel(self._services, game.game, highlights)
            reel.ended.connect(self._end_reel)
            reel.video_wanted.connect(self.video_wanted)
            game.make_way_for_reel(True)
            self.beginning.emit(reel)
            reel.start()

    def _end_reel(self) -> None:
        if self.controller and self.game and self.controller is not self.game:
            self.controller.close()
            self.controller = self.game
            self.beginning.emit(self.game)
            self.game.make_way_for_reel(False)

    def pause(self) -> None:
        if self.controller and not self.controller.finished:
            self.controller.pause()

    def interrupt(self, stage_in_sight: bool) -> Callable[[], None]:
        """Pauses only if play needs the host's window. Returns what ends that pause."""
        controller, players = self.controller, self._services.seats.players()
        needless = stage_in_sight and all(player.reachable for player in players)
        if not controller or controller.paused or needless:
            return lambda: None
        self.pause()
        epoch = controller.input_epoch

        def go_on() -> None:
            # Not if the table has changed meanwhile, which the room needs a moment to take in.
            if self.controller is controller and controller.input_epoch == epoch:
                controller.resume()

        return go_on

    def resume(self) -> None:
        if self.controller:
            self.controller.resume()

    def end(self) -> None:
        if controller := self.controller:
            self.ending.emit()
            game, self.controller, self.game = self.game, None, None
            self.phones.attach(None)
            controller.close()
            if game and game is not controller:
                game.close()
            self.autosaver.back_up()
            self._sleep_blocker.release()
            return_free_memory()

    def close(self) -> None:
        self.end()
        self._services.listener.end_evening()
        self.phones.close()
        self.autosaver.close()

    def _begin(self, controller: "Controller") -> None:
        self.controller = controller
        self.phones.attach(self.game, controller)
        self.beginning.emit(controller)
        self._sleep_blocker.hold()
