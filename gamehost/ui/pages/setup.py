import secrets
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QWidget

from gamehost.base import paths
from gamehost.base.text import tr, tr_plural
from gamehost.controller.services import Services
from gamehost.decks.deck import GameCards, Mix
from gamehost.decks.mix import mixed
from gamehost.engine.setup import Setup
from gamehost.registry.game import GAMES
from gamehost.storage.game_log import GameLog
from gamehost.ui import kit
from gamehost.ui.autosaver import Autosaver
from gamehost.ui.call_switch import CallSwitch
from gamehost.ui.folds import Fold, Folds
from gamehost.ui.front_end import front_end
from gamehost.ui.keys import key_label
from gamehost.ui.pages.choices import Choices
from gamehost.ui.pages.deckpicker import DeckPicker
from gamehost.ui.pages.defendant_form import DefendantForm
from gamehost.ui.pages.last_time import SameAsLastTime
from gamehost.ui.pages.mix_form import MixForm
from gamehost.ui.pages.occasion import Occasion
from gamehost.ui.pages.readiness import Readiness, readiness
from gamehost.ui.pages.roster import Roster
from gamehost.ui.pages.seen_row import SeenRow
from gamehost.ui.pages.setup_form import SetupForm
from gamehost.ui.pages.teams import SetupTeamsSheet, namesake_in
from gamehost.ui.phones.binding import PhoneBinding
from gamehost.ui.routes import Route
from gamehost.ui.style import space_out


class SetupPage(QWidget):
    """The set-up screen: the players' names, and all else folded away."""

    game_chosen = Signal(str)
    started = Signal(GameLog)
    tutorial_wanted = Signal(str)
    practice_wanted = Signal(str)
    requested = Signal(Route)
    message = Signal(str)

    def __init__(
        self,
        services: Services,
        autosaver: Autosaver,
        phones: PhoneBinding,
        call: CallSwitch,
        earlier: Choices | None = None,
    ) -> None:
        super().__init__()
        self._earlier = earlier and earlier.for_this_room()  # taken up as each form is made
        self._seats = seats = services.seats
        self._phones = phones
        self._game, self._ready = "", Readiness("")
        editor = kit.button(tr("Make cards…"), partial(self.requested.emit, Route.EDITOR))
        self.roster, self.decks = Roster(seats), DeckPicker(editor)
        self.defendant, self.mix = DefendantForm(), MixForm()
        self._occasion = Occasion(services, call)
        self._forms: dict[str, SetupForm] = {}
        self._form_holder = kit.column(kit.STRETCH)
        self._tabs = {
            name: kit.button(game.title, partial(self.game_chosen.emit, name))
            for name, game in GAMES.items()
        }
        self._status = kit.label(role="ready")
        self._start = kit.button(tr("Start the game"), self._press_start, "primary")
        back = kit.button(tr("Back"), partial(self.requested.emit, Route.TITLE), "quiet")
        teach = self.tutorial_wanted.emit
        tutorial = kit.button(tr("How to play"), lambda: teach(self._game), "quiet")
        settings = kit.button(tr("Settings"), partial(self.requested.emit, Route.SETTINGS), "quiet")
        self._again, self._seen = SameAsLastTime(seats, autosaver), SeenRow(autosaver)
        self._shuffle = kit.repeatable(kit.small_button(tr("Shuffle"), self._shuffle_roles))
        self._shuffle.setToolTip(tr("Draws new groups."))
        self._heading = kit.label(role="heading")
        self._teams = kit.checkbox(tr("Teams"), tr("Several people share each seat."))
        self._teams.clicked.connect(self._want_teams)
        self._arrange = kit.small_button(tr("Arrange…"), self._arrange_teams)
        self._arrange.setAccessibleName(tr("Arrange the teams"))
        players = (
            kit.row((self._heading, 1), self._teams, self._shuffle),
            self._again,
            (kit.scrolling(kit.column(self.roster)), 1),
            kit.row((self.roster.newcomer, 1), self._arrange),
        )
        decks, variants = ((self.decks, 1), self.mix, self._seen), kit.scrolling(self._form_holder)
        self._defendant_fold = Fold("🎂", tr("Whom are we defending?"), self.defendant)
        self._decks_fold = Fold("🃏", tr("Decks"), *decks, tall=True)
        self._variants_fold = Fold("🎲", tr("Variants"), variants, tall=True)
        self._room_fold = Fold("🏠", tr("The room"), self._occasion)
        self._folds = Folds(
            self._defendant_fold, self._decks_fold, self._variants_fold, self._room_fold
        )
        panels = kit.row(
            (kit.framed(kit.column(*players, gap=8, margin=16), "panel"), 11),
            (self._folds, 10),
            gap=14,
        )
        heading = kit.label(tr("Set up"), "title", wrap=False)
        header = kit.row(heading, *self._tabs.values(), kit.STRETCH, tutorial, settings, back)
        invite = self._invite = kit.button("", self._open_phones)
        invite.setIcon(QIcon(str(paths.RESOURCES / "ui" / "qr.svg")))
        invite.setToolTip(tr("Turns phones on, so that guests can join."))
        footer = kit.row(kit.with_role(invite, "invite"), (self._status, 1), self._start, gap=14)
        self.setLayout(kit.column(header, (panels, 1), footer, gap=12, margin=22))
        for tab in self._tabs.values():
            tab.setCheckable(True)
        self.roster.changed.connect(self._review)
        self.roster.finished.connect(self._begin)
        self._again.recalled.connect(self._recall)
        self._occasion.changed.connect(self._suit_forms)
        services.listener.changed.connect(self._summarise_room)
        self._occasion.listening_wanted.connect(partial(self.requested.emit, Route.LISTENING))
        stops = self._teams, self._shuffle, self._again, *self.roster.stops, self._arrange
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)
        for part in (self.decks, self.defendant, self.mix):
            part.changed.connect(self._follow_cards)
        self.roster.message.connect(self.message)
        self.defendant.message.connect(self.message)
        self.decks.changed.connect(self._order_tabs)
        seats.reseated.connect(self._follow_seats)
        seats.changed.connect(self.roster.update)  # a phone may have fallen asleep
        phones.changed.connect(self._label_invite)
        self._label_invite()

    @property
    def _form(self) -> SetupForm:
        if self._game not in self._forms:
            form = self._forms[self._game] = front_end(self._game).setup_form()
            self._occasion.suit(form)
            form.changed.connect(self.roster.refresh)
            self._form_holder.insertWidget(0, form)
            space_out(self)
        return self._forms[self._game]

    @property
    def _has_defendant(self) -> bool:
        return any(kind.defendant_label for kind in GAMES[self._game].kinds)

    def show_game(self, game: str) -> None:
        self._game, is_new = game, game not in self._forms
        self._again.look_up(game)
        self._defendant_fold.setVisible(self._has_defendant)
        self._folds.open(None)
        self.decks.list_for(game)
        self.roster.show_for(self._form)
        for name, tab in self._tabs.items():
            tab.setChecked(name == game)
        for form in self._forms.values():
            form.setVisible(form is self._form)
        if self._earlier and is_new:
            self._take_up(self._earlier)
        self.roster.focus_free_seat()
        how = tr(
            "To set up {game}, press {key} after each name, and once more to start.",
            game=GAMES[game].title,
            key=key_label("Enter"),
        )
        kit.announce(self, how)

    def choices(self) -> Choices:
        """For the page that takes this one's place."""
        self.roster.add_newcomer()
        earlier = self._earlier or Choices({}, {}, (), Mix())
        setups, set_decks = dict(earlier.setups), dict(earlier.set_decks)
        for game, form in self._forms.items():
            setups[game] = form.setup(self.roster.roles.table() if game == self._game else [], 0)
            set_decks[game] = deck.path if (deck := form.set_deck()) else None
        mix = Mix(self.mix.order, self.defendant.chosen())
        return Choices(setups, set_decks, self.decks.ticked(), mix, self.decks.known())

    def _take_up(self, earlier: Choices) -> None:
        if len(self._forms) == 1:  # these are shared by all the games
            self.decks.offer(earlier.listed)
            self.mix.choose(earlier.mix.order)
            self.defendant.recall(earlier.mix.defendant)
            self.decks.choose(earlier.decks)
        self._repeat_variants(earlier.setups.get(self._game), earlier.set_decks.get(self._game))

    def repeat(
        self, setup: Setup | None, decks: tuple[Path, ...], set_deck: Path | None, mix: Mix
    ) -> None:
        """Chooses the decks, defendant and variants of an earlier game."""
        self.mix.choose(mix.order)
        if self._has_defendant:
            self.defendant.recall(mix.defendant)
        self.decks.offer(filter(None, [set_deck]))
        self.decks.choose(decks)
        self._repeat_variants(setup, set_deck)

    def _repeat_variants(self, setup: Setup | None, set_deck: Path | None) -> None:
        if setup:
            self.roster.roles.recall(self._form.recall(setup))
        if set_deck:
            self._form.choose_set_deck(set_deck)
        self.roster.refresh()

    def after_sheet(self, route: Route) -> None:
        if route == Route.EDITOR:
            self.decks.tick_new()
        elif route in (Route.PHONES, Route.QR_CODE):  # those with no phone are typed in next
            self.roster.focus_free_seat()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.requested.emit(Route.TITLE)

    def _follow_seats(self) -> None:
        if not self.isHidden() and self._seats.game == self._game:
            self.roster.refresh()

    def _order_tabs(self) -> None:
        kit.tab_through(self._arrange, self._folds, self._invite, self._start)

    def _open_phones(self) -> None:
        self.requested.emit(Route.PHONES if self._phones.requests_waiting else Route.QR_CODE)

    def _label_invite(self) -> None:
        label = tr("Phones: on") if self._phones.on else tr("Show the QR code")
        if count := self._phones.requests_waiting:
            label = tr_plural("Phones: {count} to answer", "Phones: {count} to answer", count)
        self._invite.setText(label)

    def _suit_forms(self) -> None:
        for form in self._forms.values():
            self._occasion.suit(form)
        self._summarise_room()

    def _summarise(self) -> None:
        faults, decks = self.decks.faults, (deck.name for deck in self.decks.chosen())
        self._defendant_fold.summarise(self.defendant.summary())
        self._decks_fold.summarise(_listed(faults or decks, tr("None")), bool(faults))
        self._variants_fold.summarise(_listed(self._form.summary(), tr("The usual game")))
        self._summarise_room()

    def _summarise_room(self) -> None:
        hint = tr("For a class or a call, or to record the best lines")
        self._room_fold.summarise(_listed(self._occasion.summary(), hint))

    def _want_teams(self, wanted: bool) -> None:
        self.roster.add_newcomer()
        with self._seats.arranging() as lobby:
            lobby.teams_wanted = wanted
        if self._seats.in_teams and not wanted:
            title, most = GAMES[self._game].title, self._seats.capacity
            self.message.emit(
                tr("{game} has {most} seats, so more people play in teams.", game=title, most=most)
            )
        self.roster.focus_free_seat()

    def _arrange_teams(self) -> None:
        self.roster.add_newcomer()
        self.roster.newcomer.setFocus()  # to come back to
        sheet = SetupTeamsSheet(self._seats)
        sheet.closed.connect(self.roster.focus_free_seat)
        sheet.open_over(self)

    def _recall(self, last: Choices) -> None:
        self.roster.focus_free_seat()
        last, game = last.for_this_room(), self._game
        self.repeat(last.setups.get(game), last.decks, last.set_decks.get(game), last.mix)

    def _follow_cards(self) -> None:
        decks = self.decks.chosen()
        self.defendant.show_usual(mixed(self._game, decks, Mix()).defendant)
        self.mix.follow(self._game, decks, cards := self._plan()[1])
        self._seats.name_defendant(cards.defendant if self._has_defendant else None)
        self._review()
        self._seen.count(self._plan()[1])

    def _plan(self) -> tuple[Setup, GameCards]:
        mix = Mix(self.mix.order, self.defendant.chosen() if self._has_defendant else None)
        cards = mixed(self._game, self.decks.chosen(), mix, self._form.set_deck())
        setup = self._form.setup(self.roster.roles.table(), secrets.randbits(32))
        return replace(setup, teams=self._seats.teams()), cards

    def _review(self) -> None:
        names = self._seats.names
        self._form.follow(names, self.decks.available)
        self._again.show_if_useful()
        setup, cards = self._plan()
        self._ready = ready = readiness(
            self._seats, setup, cards, self._form.note(self.roster.roles.table())
        )
        before, in_teams = self._status.text(), self._seats.in_teams
        self._status.setText(ready.words)
        kit.with_role(self._status, "problem" if ready.mistaken else "ready")
        if ready.words != before and (ready.can_start or ready.mistaken):
            kit.announce(self._status, ready.words)
        usable = ready.can_start or ready.can_practise
        self._start.setText(tr("Practise") if ready.can_practise else tr("Start the game"))
        kit.restyled(self._start, "idle", not usable).setEnabled(usable)
        self._heading.setText(tr("Players, in teams") if in_teams else tr("Players, in seat order"))
        self._teams.setChecked(in_teams)
        self._arrange.setVisible(in_teams)
        kit.with_role(self._arrange, "urged" if namesake_in(self._seats) else "small")
        self._offer_shuffle(cards)
        self._summarise()

    def _offer_shuffle(self, cards: GameCards) -> None:
        table = self.roster.roles.sample_shuffle()
        useful = table is not None and not self._form.setup(table, 0).problems(cards.dealt)
        self._shuffle.setVisible(bool(self._form.role_labels(len(self._seats.names))))
        kit.restyled(self._shuffle, "idle", not useful).setEnabled(useful)

    def _shuffle_roles(self) -> None:
        self.roster.roles.shuffle()
        self.roster.refresh()
        labels = self._form.role_labels(len(table := self.roster.roles.table()))
        roles = (tr("{name}: {role}.", name=name, role=labels[role]) for name, role in table)
        kit.announce(self, " ".join(roles))

    def _press_start(self) -> None:
        """Enter after two names never starts a practice: more may be on their way."""
        if self._ready.can_practise:
            self.practice_wanted.emit(self._game)
        else:
            self._begin()

    def _begin(self) -> None:
        self.roster.add_newcomer()
        if self._ready.can_start:
            self.started.emit(GameLog(*self._plan()))
        else:
            kit.announce(self._status, self._status.text())


def _listed(names: Iterable[str], otherwise: str) -> str:
    return "  ·  ".join(names) or otherwise
