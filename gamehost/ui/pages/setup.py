"""The set-up screen. Only the names are required."""

import secrets
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gamehost.decks.game_cards import GameCards
from gamehost.decks.library import cards_for
from gamehost.decks.phrases import plural
from gamehost.engine.setup import Setup
from gamehost.engine.state import HAND_SIZE
from gamehost.registry.game import GAMES
from gamehost.storage.game_log import GameLog
from gamehost.storage.pastgames import LastTable, last_table
from gamehost.storage.seen import forget_seen, seen_cards
from gamehost.ui import kit
from gamehost.ui.autosaver import Autosaver
from gamehost.ui.formatting import format_names
from gamehost.ui.pages.deckpicker import DeckPicker
from gamehost.ui.pages.roster import FIRST, Roster
from gamehost.ui.pages.variants import VARIANTS


class SetupPage(QWidget):
    changed = Signal()
    started = Signal(object)  # a GameLog
    lesson_wanted = Signal(str)
    requested = Signal(str)

    def __init__(self, autosaver: Autosaver) -> None:
        super().__init__()
        self._autosaver = autosaver
        self._last: LastTable | None = None
        self.game = next(iter(GAMES))
        self.roster, self.decks = Roster(), DeckPicker()
        self._variants = {game: variants() for game, variants in VARIANTS.items()}
        self._tabs = {
            game: kit.button(setup.title, partial(self.choose, game))
            for game, setup in GAMES.items()
        }
        self._status = kit.label(role="ready")
        self._start = kit.button("Start the game", self._begin, "primary")
        back = kit.button("Back", partial(self.requested.emit, "title"), "quiet")
        lesson = kit.button("How to play", lambda: self.lesson_wanted.emit(self.game), "quiet")
        settings = kit.button("Settings", partial(self.requested.emit, "settings"), "quiet")
        self.phones = kit.button("Phones", partial(self.requested.emit, "phones"), "quiet")
        self._again = kit.button("", self._recall)
        self._again.setAccessibleName("Same as last time")
        self._again.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._seen = kit.label(role="hint")
        self._forget = kit.button("Reset", self._forget_seen)
        self._forget.setAccessibleName("Forget which cards were seen")
        editor = kit.button("Make cards…", partial(self.requested.emit, "editor"))
        players = self._again, (kit.scrolling(kit.column(self.roster)), 1)
        decks = (self.decks, 1), editor, kit.row((self._seen, 1), self._forget)
        variants = kit.scrolling(kit.column(*self._variants.values(), kit.STRETCH))
        panels = kit.row(
            (kit.panel("Players, in seat order", *players), 39),
            (kit.panel("Variants", (variants, 1)), 35),
            (kit.panel("Decks", *decks), 26),
            gap=14,
        )
        header = kit.row(
            kit.label("Set up", "title", wrap=False),
            *self._tabs.values(),
            kit.STRETCH,
            self.phones,
            lesson,
            settings,
            back,
        )
        self.setLayout(
            kit.column(
                header,
                (panels, 1),
                kit.row((self._status, 1), self._start, gap=14),
                gap=12,
                margin=22,
            )
        )
        for tab in self._tabs.values():
            tab.setCheckable(True)
        for page in self._variants.values():
            page.changed.connect(self._configure)
        self.roster.changed.connect(self._review)
        self.roster.finished.connect(self._begin)
        self.decks.changed.connect(self._review)
        self.decks.changed.connect(self._count_seen)

    def choose(self, game: str) -> None:
        self.game, self._last = game, self._autosaver.attempt(last_table, quietly=True)
        for name in GAMES:
            self._tabs[name].setChecked(name == game)
            self._variants[name].setVisible(name == game)
        self.decks.list_for(game)
        self._configure()
        self.roster.focus_free_seat()

    def repeat(self, setup: Setup | None, decks: tuple[Path, ...], criteria: Path | None) -> None:
        """Chooses the decks and variants of an earlier game."""
        self.decks.offer(filter(None, [criteria]))
        self.decks.choose(decks)
        if setup:
            self._variants[self.game].recall(setup, self.roster)
        if criteria:
            self._variants[self.game].judge_by(criteria)
        self._configure()

    def follow_game(self, log: GameLog) -> None:
        """If this is the game that was set up here, its arrivals and departures carry over."""
        if self.roster.names() == log.setup.players:
            self.roster.set_names(log.state.seated)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.requested.emit("title")

    def _recall(self) -> None:
        if last := self._last:
            self.roster.set_names(last.players)
            self.roster.focus_free_seat()
            self.repeat(last.setups.get(self.game), last.decks, last.set_decks.get(self.game))

    def _count_seen(self) -> None:
        stock = self._plan()[1]
        seen = self._autosaver.attempt(partial(seen_cards, cards=stock), quietly=True) or ()
        count = sum(map(len, seen))
        self._seen.setText(f"{plural(count, 'card')} seen before will be dealt last.")
        self._seen.setVisible(bool(count))
        self._forget.setVisible(bool(count))

    def _forget_seen(self) -> None:
        self._autosaver.attempt(forget_seen)
        self._count_seen()

    def _configure(self) -> None:
        self.roster.configure(
            GAMES[self.game].player_counts[-1], self._variants[self.game].role_names()
        )

    def _plan(self) -> tuple[Setup, GameCards]:
        variants = self._variants[self.game]
        stock = cards_for(self.game, self.decks.chosen(), variants.set_deck())
        return variants.setup(self.roster, secrets.randbits(32)), stock

    def _review(self) -> None:
        names = self.roster.names()
        self._variants[self.game].follow(names, self.decks.available)
        self._again.setVisible(self._last is not None and not names)
        if self._last:
            players = format_names(self._last.players)
            self._again.setText(kit.literal(f"Same as last time: {players}"))
        setup, stock = self._plan()
        problems = setup.problems(stock.dealt)
        ready = f"{plural(len(names), 'player')} ready."
        if len(self.roster.with_role(FIRST)) > HAND_SIZE:
            ready += " With more than five Spokes, their hands are shown a page at a time."
        self._status.setText(problems[0] if problems else ready)
        # Too few names is where everyone starts, so it is not shown as a mistake.
        unfinished = len(set(names)) == len(names) < setup.player_counts[0]
        kit.with_role(self._status, "problem" if problems and not unfinished else "ready")
        kit.restyled(self._start, "idle", bool(problems))
        self._start.setEnabled(not problems)
        self.changed.emit()

    def _begin(self) -> None:
        if self._start.isEnabled():
            self.started.emit(GameLog(*self._plan()))
