"""Each game's choices in set-up, and how they become its Setup."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from gamehost.decks.deck import Deck
from gamehost.engine.setup import Setup
from gamehost.games.exception.rules.position import ExceptionOptions
from gamehost.games.exception.rules.setup import ExceptionSetup
from gamehost.games.spicey.rules.records import SpiceyOptions
from gamehost.games.spicey.rules.setup import SpiceySetup
from gamehost.ui import kit
from gamehost.ui.pages.roster import FIRST, JUDGE, SECOND, Roster
from gamehost.ui.sheet import Question

_SCREEN, _HANDS, _ALL = range(3)


class Variants(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._rows = kit.column(gap=11)
        self.setLayout(self._rows)
        self._paper = self._choice(
            "Cards",
            "With printed cards, Gamehost keeps the clocks, votes and scores.",
            [("On screen", _SCREEN), ("Printed hands", _HANDS), ("All printed", _ALL)],
        )

    def role_names(self) -> dict[str, str]:
        return {}

    def follow(self, names: Sequence[str], decks: Sequence[Deck]) -> None:
        """Brings lists of players or decks up to date."""

    def set_deck(self) -> Deck | None:
        return None

    def judge_by(self, deck: Path) -> None:
        """Chooses that deck's Criteria, if it is still there."""

    def setup(self, roster: Roster, seed: int) -> Setup:
        raise NotImplementedError

    def recall(self, setup: Setup, roster: Roster) -> None:
        """Makes the choices that were made for an earlier game."""
        options = setup.options
        kit.select(
            self._paper, _ALL if options.all_on_paper else _HANDS if options.paper else _SCREEN
        )

    def _on_paper(self) -> dict[str, Any]:
        choice = self._paper.currentData()
        return {"paper": choice != _SCREEN, "app_deals": choice == _HANDS}

    def _switch(self, name: str, hint: str, *beside: QWidget) -> QCheckBox:
        box = kit.checkbox(name, hint)
        box.toggled.connect(self.changed)
        self._rows.addLayout(
            kit.explained(kit.row((box, 1), *((widget, 1) for widget in beside)), hint)
        )
        return box

    def _choice(self, name: str, hint: str, choices: Sequence[tuple[str, Any]] = ()) -> QComboBox:
        box = kit.chooser(name, choices)
        box.activated.connect(self.changed)
        self._rows.addLayout(kit.explained(kit.row((kit.label(name, "strong"), 1), (box, 1)), hint))
        return box


class SpiceyVariants(Variants):
    def __init__(self) -> None:
        super().__init__()
        self._criteria_decks: dict[str, Deck] = {}
        self._single = self._switch(
            "Single round", "A shorter game: some only speak, the rest only judge."
        )
        self._mercy = self._switch(
            "Mercy", "A floundering speaker may take the SAD before the vote."
        )
        self._cut_throat = self._switch("Cut-Throat", "A tied vote is SAD instead of GREAT.")
        self._talk_backs = kit.chooser(
            "Times each Judge may talk back", [("Once", 1), ("Twice", 2), ("Three times", 3)]
        )
        self._chatty = self._switch(
            "Chatty Judges", "Each Judge may talk back before the vote.", self._talk_backs
        )
        self._drinking = self._switch(
            "Drinking (21+)", "Verdicts and the approval rating call for drinks."
        )
        self._drinking.clicked.connect(self._confirm_age)
        limits = [
            ("No limit", None),
            ("No Follow-Ups", 0),
            *((f"{n} a turn", n) for n in range(1, 8)),
        ]
        self._limit = self._choice(
            "Follow-Up Limit", "How many more may answer after the first.", limits
        )
        self._criteria = self._choice(
            "Criteria", "Criteria Schmiteria: judge by your own set, or by none."
        )

    def _confirm_age(self, wanted: bool) -> None:
        if wanted:
            self._drinking.setChecked(False)
            text = "This variant is for adults. Any drink will do, and nobody ever has to take one."
            Question(
                "Is everyone 21 or older?", text, "No", "Yes, all 21+", self._drinking.toggle
            ).open_over(self)

    def role_names(self) -> dict[str, str]:
        if self._single.isChecked():
            return {FIRST: "Speaks", JUDGE: "Only judges"}
        return {FIRST: "Round 1", SECOND: "Round 2", JUDGE: "Only judges"}

    def follow(self, names: Sequence[str], decks: Sequence[Deck]) -> None:
        self._criteria_decks = {str(deck.path): deck for deck in decks if deck.count("criteria")}
        own = [(deck.name, key) for key, deck in self._criteria_decks.items()]
        kit.refill(self._criteria, [("As in the decks", "usual"), ("None", "none"), *own])
        self._talk_backs.setVisible(self._chatty.isChecked())

    def set_deck(self) -> Deck | None:
        return self._criteria_decks.get(self._criteria.currentData())

    def judge_by(self, deck: Path) -> None:
        if str(deck) in self._criteria_decks:
            kit.select(self._criteria, str(deck))

    def recall(self, setup: Setup, roster: Roster) -> None:
        assert isinstance(setup, SpiceySetup)
        super().recall(setup, roster)
        options = setup.options
        kit.select(self._criteria, "usual" if options.criteria else "none")
        kit.select(self._limit, options.follow_up_limit)
        kit.select(self._talk_backs, options.talk_backs)
        self._single.setChecked(options.single_round)
        self._mercy.setChecked(options.mercy)
        self._cut_throat.setChecked(options.cut_throat)
        self._chatty.setChecked(options.chatty)
        roster.give_role(JUDGE, setup.judges_only)
        if self.isVisible() and not self._drinking.isChecked():
            self._confirm_age(options.drinking)

    def setup(self, roster: Roster, seed: int) -> Setup:
        options = SpiceyOptions(
            **self._on_paper(),
            single_round=self._single.isChecked(),
            criteria=self._criteria.currentData() != "none",
            follow_up_limit=self._limit.currentData(),
            mercy=self._mercy.isChecked(),
            cut_throat=self._cut_throat.isChecked(),
            chatty=self._chatty.isChecked(),
            talk_backs=self._talk_backs.currentData(),
            drinking=self._drinking.isChecked(),
        )
        return SpiceySetup(
            players=roster.names(),
            seed=seed,
            spokes=roster.with_role(FIRST),
            judges_only=roster.with_role(JUDGE),
            options=options,
        )


class ExceptionVariants(Variants):
    _DRAW = "\0draw"  # no name can be this

    def __init__(self) -> None:
        super().__init__()
        self._short = self._switch("Short game", "Three Rules win, instead of four.")
        self._clock = self._switch(
            "Pitch clock", "Thirty seconds for each pitch. It only sounds a buzzer."
        )
        self._first = self._choice(
            "First player", "In a draw, the card that is first in the alphabet starts."
        )

    def follow(self, names: Sequence[str], decks: Sequence[Deck]) -> None:
        kit.refill(
            self._first, [("First seat", ""), ("Draw for it", self._DRAW), *((n, n) for n in names)]
        )

    def recall(self, setup: Setup, roster: Roster) -> None:
        assert isinstance(setup, ExceptionSetup)
        super().recall(setup, roster)
        kit.select(self._first, self._DRAW if setup.options.draw_for_first else "")
        self._short.setChecked(setup.options.target == 3)
        self._clock.setChecked(setup.options.pitch_clock)

    def setup(self, roster: Roster, seed: int) -> Setup:
        first = self._first.currentData()
        options = ExceptionOptions(
            **self._on_paper(),
            target=3 if self._short.isChecked() else 4,
            draw_for_first=first == self._DRAW,
            pitch_clock=self._clock.isChecked(),
        )
        named = first if first in roster.names() else None
        return ExceptionSetup(players=roster.names(), seed=seed, first=named, options=options)


VARIANTS: dict[str, type[Variants]] = {"spicey": SpiceyVariants, "exception": ExceptionVariants}
