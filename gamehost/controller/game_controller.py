"""A controller that plays a game: its presses become moves in the log, and can be undone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial, reduce
from itertools import pairwise

from PySide6.QtCore import Signal

from gamehost.audio.sounds import Sound, Track
from gamehost.base.text import Text, one_of, shortened, tr, tr_context, tr_plural
from gamehost.controller.actions import Action, CommonAction, Request
from gamehost.controller.controller import Callback, Offer, offer_aside, offer_next
from gamehost.controller.front_page import FrontPage
from gamehost.controller.host_moves import describe_host_move, mover_of
from gamehost.controller.listening_controller import ListeningController
from gamehost.controller.reel_choice import Entry, has_reel, ranked
from gamehost.controller.reel_quote import candidates, present_quote, with_quote
from gamehost.controller.services import Services
from gamehost.controller.view import Caption, CommonStep, Player, View
from gamehost.decks.codes import cards_coded
from gamehost.decks.deck import Card
from gamehost.engine.move import (
    ComeBack,
    End,
    HostMove,
    Move,
    PassFloor,
    Reveal,
)
from gamehost.engine.reason import Refused
from gamehost.engine.state import PlayerId, State
from gamehost.registry.card_kind import CardKind
from gamehost.registry.game import game_after
from gamehost.storage.game_log import GameLog

NAME_ON_A_BUTTON = 12  # letters


@dataclass(frozen=True, kw_only=True)
class WaitingView(View):
    """What the room sees while too few players remain."""

    players: tuple[Player, ...]


class GameController(ListeningController):
    """Plays one game's log. Each game has a subclass, which says what its steps are."""

    moved = Signal()  # the log has changed, and the room has yet to see it

    def __init__(self, services: Services, log: GameLog) -> None:
        super().__init__(services, log.setup.game)
        self.log, self.emcee.seed = log, log.setup.seed
        self._seats = services.seats
        self._seats.begin_game(log)
        self.news: Text | str = ""  # what else the host's last move changed, until the next step
        self.guest_cards: Sequence[Card] = ()  # the approved ones, in the game yet or not
        self._shown_hand: PlayerId | None = None
        self._behind_reel = False
        self._read_seats()
        self._seats.changed.connect(self._follow_seats)

    # What each game provides

    def front_page(self) -> FrontPage:
        raise NotImplementedError

    def code_kind(self) -> CardKind | None:
        """The kind of printed card whose code can be typed now."""
        return None

    def regrouping(self) -> tuple[str, Move] | None:
        """A house format that those who are left could go on in: its label, and its move."""
        return None

    def _follow_quiet_move(self) -> None:
        """The rules are where they were, but this step may be waiting for someone who has gone."""

    def _enter_step_after_log(self) -> None:
        """Enters the step that follows the log's last move."""
        raise NotImplementedError

    def _describe(self, move: Move, after: State, name: str) -> str:
        """What one of the game's own moves is called, as in "Undo Bo's vote"."""
        raise NotImplementedError

    def _mover(self, move: Move, after: State) -> str:
        """Whose name a move goes by."""
        return mover_of(move)

    def _card_text_of(self, move: Move, before: State, after: State) -> str:
        """Words of a card that the room has seen, by which the move will be remembered."""
        return ""

    def _news_since(self, before: State) -> Text | str:
        """Anything that one of the host's moves has changed, and the room might not notice."""
        return ""

    def _take_back(self) -> tuple[str, Callback] | None:
        """A press that is not yet a move: what it is called, and how Undo cancels it."""
        return None

    def _player_to_choose(self) -> PlayerId | None:
        """Whoever is choosing a card from their hand."""
        return None

    # What the window uses

    def start(self, paused: bool = False) -> None:
        self.input_epoch, self.remark = self.input_epoch + 1, ""
        telling = not self.log.state.over and self._must_tell_the_room()
        self.paused = telling or (paused and not self.log.state.over)
        if self.log.state.waiting:
            self.paused = telling  # nothing runs by itself here
            self._enter(CommonStep.WAITING)
        else:
            self._enter_step_after_log()
        self._speak_notice()
        self.changed.emit()

    def close(self) -> None:
        super().close()
        self._seats.changed.disconnect(self._follow_seats)
        self._seats.end_game(self.log)

    def likely_presses(self) -> Iterator[tuple[Action, ...]]:
        resting = self.step in (CommonStep.WAITING, CommonStep.OVER)
        return iter(()) if resting else super().likely_presses()

    def detach(self) -> None:
        super().detach()
        self.log = self.log.fork()

    def jump(self, count: int) -> None:
        """Goes to where `count` moves have been made, and waits there."""
        self.emcee.take_back(self.remark)
        self.log.jump(count)
        self._after_move()
        self.start(paused=True)

    def make_host_move(self, move: Move) -> None:
        """A quiet one never pauses the game, so a phone may make it. Raises Refused."""
        self._play(move)
        if not move.quiet:
            self.start(paused=not isinstance(move, Reveal))
        elif self._steps_entered and not self.log.state.undisturbed:
            self.start(self.paused)
            self.settle()
        else:
            self._follow_quiet_move()
        self.news = self._news_since(self.log.states[-2]) or self.news
        self.changed.emit()

    def reveal(self, typed: str) -> None:
        """Shows the printed card with this code. Raises Refused."""
        kind = self.code_kind()
        assert kind
        cards = cards_coded(typed, (card for card in self.log.cards.cards if card.kind == kind.key))
        codes = sorted({card.code for card in cards})
        if not codes:
            raise Refused("No {kind} in this game’s decks has that code.", kind=kind.name)
        if len(codes) > 1:
            raise Refused("Which one: {codes}?", codes=one_of(codes))
        self.make_host_move(Reveal(code=codes[0]))

    def recorded_turns(self) -> list[Entry]:
        """Those that may be played or quoted, the best first."""
        return ranked(self._listener, self.judged_turns()) if self._listener.used else []

    def make_way_for_reel(self, showing: bool) -> None:
        """Meanwhile it is silent, and no phone can start a rematch."""
        self._cancel_alarms()
        self._behind_reel = showing
        self.settle()
        self.changed.emit()

    def history(self) -> Iterator[tuple[str, str]]:
        """What every move is called, and the words of its card. The undone ones come last."""
        states = list(self.log.states)
        for move in self.log.undone:
            states.append(states[-1].after(move))
        moves = self.log.moves + self.log.undone
        for move, (before, after) in zip(moves, pairwise(states), strict=True):
            name = self._mover(move, after)
            words = self._description(move, after, name)
            if not (name and words.startswith(name)):  # a name stays as it was typed
                words = words[0].upper() + words[1:]
            yield words, self._card_text_of(move, before, after)

    def view(self) -> View:
        if self.step is not CommonStep.WAITING:
            caption = self._caption()
            caption = replace(caption, prompt=str(self.news) or caption.prompt)
            return self._view(self._common_fields(caption))
        state = self.log.state
        caption = Caption(
            tr("Too few players remain."), tr("Seat someone, or end on the present scores.")
        )
        if state.away:
            waiting = tr("Waiting for {name}.", name=state.name(state.away[0]))
            caption = Caption(waiting, tr("The game goes on when they are back."))
        players = tuple(map(self.player, state.seated))
        return WaitingView(players=players, **self._common_fields(caption))

    def player(self, player: PlayerId) -> Player:
        seat, state = self._players[player - 1], self.log.state
        if player in state.teams or player in state.away:
            seat = replace(
                seat, team=state.teams.get(player), away=player in state.away and not state.over
            )
        return (
            replace(seat, hand_shown=True) if player == self._shown_hand and seat.asleep else seat
        )

    def hand_of(self, name: str) -> tuple[Card, ...]:
        """For that player's eyes only. Printed cards are in nobody's hand here."""
        state = self.log.state
        hand = () if state.options.paper else state.hands.get(state.id_of(name), ())
        return tuple(self.log.card(card) for card in hand)

    # What games use

    def _play(self, *moves: Move) -> None:
        """Moves that one press makes are undone by one press."""
        if self.guest_cards and not isinstance(moves[0], HostMove) and not moves[0].quiet:
            # New cards go in just before a move, so they interrupt nothing and cost no Undo.
            self.log.state.after(moves[0])
            moves = (*self.log.moves_to_add(self.guest_cards), *moves)
        for place, move in enumerate(moves):
            self.log.play(move, same_press=place > 0)
        self._after_move()

    def _quoting(self, page: FrontPage) -> FrontPage:
        return with_quote(page, present_quote(self.recorded_turns()))

    def _hides_hand(self, player: PlayerId) -> bool:
        return self.log.setup.options.paper or self.player(player).hand_is_secret

    def _card_label(self, owner: PlayerId, place: int) -> str:
        if self._hides_hand(owner):
            return tr("Card {number}", number=place + 1)
        return self.log.card(self.log.state.hands[owner][place]).text

    def _floor_offers(self) -> Iterator[Offer]:
        """For a step in which someone speaks."""
        state = self.log.state
        if (
            (player := state.on_floor) in state.teams
            and player
            and state.allows(move := PassFloor(state.name(player)))
        ):
            label = tr("{name} passes", name=shortened(state.speaker(player), NAME_ON_A_BUTTON))
            hand_over = partial(self._pass_floor, move)
            short = tr_context("the floor, to a team-mate", "Pass")
            yield offer_aside(CommonAction.PASS_FLOOR, label, "T", hand_over, short)

    def _pass_floor(self, move: PassFloor) -> None:
        self._play(move)
        self._enter_step_after_log()

    def _call_time(self) -> None:
        """A speaker's clock does no more than this."""
        self.services.narrator.effect(Sound.TIME)
        self.remark = Text("Time! Finish your sentence.")

    def _end(self) -> None:
        self._enter(CommonStep.OVER, Sound.FANFARE if self.log.state.winner else Sound.TIME)
        self._announce(delay=1.6)

    def _music(self) -> Track | None:
        won = self.finished and self.log.state.winner
        return Track.WIN if won and not self._behind_reel else None

    # The machinery

    def _enter(self, step: StrEnum, sound: Sound | None = None) -> None:
        super()._enter(step, sound)
        self.news, self._shown_hand = "", None

    def _at_table(self) -> Sequence[Player]:
        return [*map(self.player, self.log.state.seated)]

    def _after_notice(self) -> None:
        """A game that has not begun starts afresh, so that the emcee opens it."""
        if self.log.moves:
            self.resume()
        else:
            self.start()

    def _after_move(self) -> None:
        if self._seats.follows(self.log) and (self._seats.follow_game() or self.log.state.teams):
            self._read_seats()
        self.moved.emit()

    def _read_seats(self) -> None:
        self._players, self._invitation = self._seats.players_by_id(), self._seats.invitation
        self._asking, self._avatars = len(self._seats.asking_the_host()), self.log.avatars
        self._to_approve = self._seats.to_approve

    def _shown_of_seats(self) -> object:
        return self._players, self._invitation, self._asking, self._to_approve

    def _follow_seats(self) -> None:
        if self._seats.follows(self.log):
            before, avatars = self._shown_of_seats(), self._avatars
            self._read_seats()
            if avatars != self._avatars:  # they are saved with the log
                self.moved.emit()
            if self._steps_entered and before != self._shown_of_seats():
                self.changed.emit()

    def _show_hand(self) -> None:
        """The clock starts again, since nobody here could see the cards."""
        self._shown_hand = self._player_to_choose()
        if self._countdown:
            self._cancel_alarms()
            self._count_down(self._countdown.seconds, self._at_zero)

    def _description(self, move: Move, after: State, name: str) -> str:
        if isinstance(move, HostMove):
            return describe_host_move(move, name)
        return self._describe(move, after, name)

    def _on_a_button(self, move: Move, after: State) -> str:
        return self._description(move, after, shortened(self._mover(move, after), NAME_ON_A_BUTTON))

    def _all_offers(self) -> Iterator[Offer]:
        if self._behind_reel:
            return
        if self._telling:
            yield from self._notice_offers()
            return
        back = self._come_back()
        if self.step is CommonStep.WAITING and not self.paused:
            seat = tr("Seat someone"), partial(self.requested.emit, Request.PEOPLE)
            yield offer_next(*(back or seat))
            end = partial(self.make_host_move, End())
            yield offer_aside(CommonAction.END, tr("End on these scores"), "E", end)
            yield self._escape_offer()
        elif self.step is CommonStep.OVER and not self.paused:
            other = game_after(self.game).title
            yield offer_next(tr("Rematch"), partial(self.requested.emit, Request.REMATCH))
            yield self._request(Request.CHANGE_PLAYERS, tr("Players"), "N")
            yield self._request(Request.OTHER_GAME, tr("Play {game}", game=other), "O")
            yield from self._reel_offers()
            yield self._request(Request.SAVE_PICTURE, tr("Save picture"), "S")
            if self.guest_cards or self.log.cards.first or self.log.cards.mix.defendant:
                yield self._request(Request.PRINT_DECK, tr("Print the deck"), "D")
            yield self._escape_offer()
        else:
            yield from super()._all_offers()
            yield from self._listening_offers()
            if back:
                yield offer_aside(CommonAction.COME_BACK, back[0], "Ctrl+B", back[1], tr("Back"))
            if regrouping := self.regrouping():
                regroup = partial(self.make_host_move, regrouping[1])
                yield offer_aside(
                    CommonAction.REGROUP, regrouping[0], "Ctrl+T", regroup, tr("Regroup")
                )
            if self.code_kind() and not self.paused:
                yield self._request(Request.CODE, tr("Type its code"), "C")
            chooser = (
                None if self.paused or self.log.state.options.paper else self._player_to_choose()
            )
            if chooser and self.player(chooser).asleep and self._hides_hand(chooser):
                yield offer_aside(
                    CommonAction.SHOW_HAND, tr("Show hand"), "Ctrl+O", self._show_hand
                )
        if self._asking:
            label = tr_plural("{count} asks to play", "{count} ask to play", self._asking)
            yield self._request(Request.PHONES, label, "Ctrl+P")
        elif self._to_approve:
            label = tr_plural("{count} to approve", "{count} to approve", self._to_approve)
            yield self._request(Request.PHONES, label, "Ctrl+P")
        yield from self._undo_offers()

    def _reel_offers(self) -> Iterator[Offer]:
        entries = self.recorded_turns()
        if entries and has_reel(self._listener.recordings, entries):
            # Translators: plays the best recorded turns of the game.
            yield self._request(Request.REEL, tr("Reel"), "R")
        if candidates(entries):
            # Translators: a noun, for the spoken line that the front page quotes.
            yield self._request(Request.QUOTE, tr("Quote"), "Q")

    def _come_back(self) -> tuple[str, Callback] | None:
        """One button serves while one player is away. With more, it opens the list."""
        state = self.log.state
        if len(state.away) > 1:
            return tr("Who is back?"), partial(self.requested.emit, Request.PEOPLE)
        for name in state.names_of(state.away):
            label = tr("{name} is back", name=shortened(name, NAME_ON_A_BUTTON))
            return label, partial(self.make_host_move, ComeBack(name))
        return None

    def _undo_offers(self) -> Iterator[Offer]:
        log, made = self.log, len(self.log.moves)
        if unmade := self._take_back():
            label = tr("Undo {move}", move=unmade[0])
            yield offer_aside(CommonAction.UNDO, label, "Ctrl+Z", unmade[1], tr("Undo"))
        elif made:
            label = tr("Undo {move}", move=self._on_a_button(log.moves[-1], log.state))
            back = log.press_boundary(-1)
            undo = partial(self.jump, back)
            yield offer_aside(CommonAction.UNDO, label, "Ctrl+Z", undo, tr("Undo"))
        if log.undone and (self.paused or self.step is CommonStep.WAITING):
            steps = log.press_boundary(1) - made
            moves = log.undone[:steps]
            after = reduce(State.after, moves, log.state)
            label = tr("Redo {move}", move=self._on_a_button(moves[-1], after))
            redo = partial(self.jump, made + steps)
            yield offer_aside(CommonAction.REDO, label, "Ctrl+Y", redo, tr("Redo"))
