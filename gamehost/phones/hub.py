"""Joins the phones to the lobby or to a show: taps come in as presses, and screens go out."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from gamehost.base.errors import BadFile
from gamehost.controller.clock import Clock
from gamehost.controller.crowd import NO_PHONES, Crowd, Holder, Invitation
from gamehost.controller.game_controller import GameController
from gamehost.controller.view import whose
from gamehost.engine.move import Move, Refused
from gamehost.engine.state import MOST_LETTERS
from gamehost.phones import guest_cards
from gamehost.phones.addresses import addresses
from gamehost.phones.audience_poll import AudiencePoll
from gamehost.phones.auth import Authenticator, new_code
from gamehost.phones.broadcaster import Broadcaster
from gamehost.phones.encoder import Encoder
from gamehost.phones.guests import GuestList
from gamehost.phones.limits import LIMITS, Allowances
from gamehost.phones.listener import USUAL_PORT, CannotListen
from gamehost.phones.pictures import PictureStore
from gamehost.phones.screen_builder import ScreenBuilder
from gamehost.phones.server_bridge import ServerBridge
from gamehost.phones.state_message import StateMessage
from gamehost.phones.tap_handler import TapHandler
from gamehost.phones.typed_text import tidied
from gamehost.registry.game import GAMES, most_seats
from gamehost.storage.seats import ASKING, PLAYER, Guest, Seats, Suggestion, save_seats

UNREACHED_SECONDS = 30
WATCH_SECONDS = 3
SAVE_MS = 400


class PhoneHub(QObject):
    changed = Signal()  # something that the host's own screens show
    rewritten = Signal(str, str)  # a name in the lobby: the old one, and the new
    news = Signal(str)  # for the host

    def __init__(self, clock: Clock, seats: Seats) -> None:
        super().__init__()
        self.seats, self.game = seats, ""
        self.guests = GuestList(seats.guests, self.rewritten.emit)
        self.show: GameController | None = None
        self.crowd = NO_PHONES
        seats.code = seats.code or new_code()
        self._clock, self._gallery, self._straw = clock, PictureStore(), AudiencePoll()
        self._auth = Authenticator(seats.code, Allowances(LIMITS.guesses, clock.now))
        self.bridge = ServerBridge(self._auth, self._gallery, LIMITS, self)
        self.bridge.heard.connect(self._hear)
        self.bridge.presence_changed.connect(self._on_presence)
        self._epoch = ""  # tells this show's windows from any other's
        self._players: tuple[str, ...] = ()
        self._moment: ScreenBuilder | None = None
        self._unreached = self._save_failed = False
        self._stop_waiting: Callable[[], None] = lambda: None
        self._stop_watching = self._stop_waiting
        self._taps, self._broadcaster = TapHandler(None), Broadcaster(self.bridge, self._bulletin)
        self._saving = QTimer(self, singleShot=True, interval=SAVE_MS)
        self._saving.timeout.connect(self._save)

    # The host's switches

    @property
    def on(self) -> bool:
        return self.bridge.is_open

    def turn_on(self, address: str = "", port: int | None = None) -> None:
        """Or moves to another address. Raises CannotListen."""
        port = self.seats.port or USUAL_PORT if port is None else port
        self.bridge.open(address or addresses()[0].ip, port)
        self.seats.on, self.seats.address, self.seats.port = True, address, self.bridge.port
        self._unreached = False
        self._stop_waiting()
        self._stop_waiting = self._clock.after(UNREACHED_SECONDS, self._give_up_waiting)
        self._watch_network()
        self._settle()

    def turn_off(self) -> None:
        self.seats.on = False
        self.close()
        self._settle()

    def close(self) -> None:
        """Phones keep their seats, and find them again when the server is back."""
        self._stop_waiting()
        self._stop_watching()
        if self.on:
            self.bridge.close()
            self._save()

    def lock(self, locked: bool) -> None:
        self.seats.locked = locked
        self._settle()

    # The host's word on guests and their cards. These raise Refused

    def seat(self, guest: Guest) -> None:
        if self.show and not self.guests.seat_called(guest.name):
            self.show.amend(Move("join", guest.name))
        if ousted := self.guests.seat(guest):
            self.bridge.hang_up(ousted.key, "replaced")
        self._settle()

    def rename(self, guest: Guest, typed: str) -> None:
        name = tidied(typed, "a name", MOST_LETTERS)
        if self.show and self.guests.plays(guest):
            self.show.amend(Move("rename", guest.name, name=name))
        else:
            self.guests.rename(guest, name)
        self._settle()

    def remove(self, guest: Guest) -> None:
        """In a game their seat stays, and is played at the laptop."""
        self.guests.remove(guest)
        self._straw.votes.pop(guest.key, None)
        cards = self.seats.suggestions
        cards[:] = [card for card in cards if card.approved or card.key != guest.key]
        self.bridge.hang_up(guest.key, "removed")
        self._settle()

    def judge(self, card: Suggestion, approved: bool) -> None:
        card.approved = approved
        if not approved:
            self.seats.suggestions.remove(card)
        self._settle()

    # Following the lobby and the show

    def gather(self, game: str, names: tuple[str, ...]) -> None:
        """The lobby's game and names, as the host has them now."""
        gone = [name for name in self.guests.table if name not in names]
        new = [name for name in names if name not in self.guests.table]
        self.game, self.guests.most = game, GAMES[game].player_counts[-1] if game else most_seats()
        in_place = len(gone) == len(new) == 1 and names.index(new[0]) == self.guests.table.index(
            gone[0]
        )
        self.guests.follow(names, zip(gone, new, strict=True) if in_place else ())
        self.guests.free_empty_seats()
        self._settle()

    def attach(self, show: GameController | None) -> None:
        """Before the show starts, so that no secret hand is ever on the stage."""
        if self.show:
            self.show.moved.disconnect(self._follow_table)
            self.show.changed.disconnect(self._follow_show)
        self.show, self._moment, self._epoch = show, None, secrets.token_hex(4)
        self._taps, self.guests.in_lobby = TapHandler(show), show is None
        self._straw.follow(None)
        self._gallery.forget_cards()
        if show:
            self.game, self._players = show.game, show.log.state.players
            self.guests.most = show.log.state.most_players
            self.guests.table = show.log.state.seated
            show.moved.connect(self._follow_table)
            show.changed.connect(self._follow_show)
        self.guests.follow(self.guests.table)
        self._settle()

    def _follow_table(self) -> None:
        assert self.show
        log, before = self.show.log, self._players
        state = log.state
        if not log.undone and log.moves and log.moves[-1].kind == "join":
            before = before[: len(log.states[-2].players)]  # an undone seat has gone to another
        # Seats keep their places, through renames and undo alike.
        self._players = state.players + before[len(state.players) :]
        if (self._players, state.seated) != (before, self.guests.table):
            self.guests.follow(state.seated, zip(before, state.players, strict=False))
            self._settle(quietly=True)  # the show has yet to reach the step that follows
        self._tell_show(quietly=True)  # this move may be the one that closes the poll

    def _follow_show(self) -> None:
        before, self._moment = self._moment, None
        if self.show and self.on:
            self._moment = ScreenBuilder(self.show)
            self._straw.follow(self._moment.poll)
            if self._moment.alike_from_the_audience(before):
                self._broadcaster.tell(guest.key for guest in self.guests.with_role(PLAYER))
            else:
                self._broadcaster.tell_all()
            self._tell_show()

    def _settle(self, quietly: bool = False) -> None:
        """After any change in who is who."""
        self._auth.keys, self._auth.locked = frozenset(self.guests.by_key), self.seats.locked
        self._broadcaster.tell_all()
        self._tell_show(quietly)
        if self.on and not self._saving.isActive():
            self._saving.start()
        self.changed.emit()

    def _tell_show(self, quietly: bool = False) -> None:
        self.crowd = self._count_crowd()
        secret = frozenset(holder.name for holder in self.crowd.holders)
        if self.show and self.show.crowd != self.crowd:
            self.show.crowd, self.show.secret = self.crowd, secret
            if self.show.step and not quietly:
                self.show.changed.emit()

    def _count_crowd(self) -> Crowd:
        if not self.on:
            return NO_PHONES
        bridge, players = self.bridge, self.guests.with_role(PLAYER)
        url = f"http://{bridge.ip}:{bridge.port}/{self.seats.code}"
        return Crowd(
            Invitation(url, self.seats.locked, self._unreached),
            tuple(
                Holder(g.name, g.avatar, g.key not in bridge.present)
                for g in players
                if self.guests.plays(g)
            ),
            self._straw.result(),
        )

    def _watch_network(self) -> None:
        self._stop_watching()
        self._stop_watching = self._clock.after(WATCH_SECONDS, self._follow_network)

    def _follow_network(self) -> None:
        """The host may take our advice and join a hotspot, which the QR code must then name."""
        self._watch_network()
        if not self.seats.address and not self.bridge.present:
            found = addresses()
            here = next((address for address in found if address.ip == self.bridge.ip), None)
            if here is None or found[0].promising > here.promising:
                with suppress(CannotListen):
                    self.turn_on()

    def _give_up_waiting(self) -> None:
        self._unreached = True
        self._settle()

    def _on_presence(self) -> None:
        self._stop_waiting()
        self._unreached = False
        self._tell_show()
        self.changed.emit()

    # What phones say

    def _hear(self, key: str, message: dict[str, Any]) -> None:
        guest, refusal = self.guests.by_key.get(key), ""
        try:
            match message.get("say"):
                case "join":
                    self._join(key, message)
                case "move" if guest:
                    window, action = message.get("window"), message.get("action")
                    self._taps.play(self._bulletin(), guest, window, action)
                case "card" if guest and not self.show:
                    guest_cards.suggest(self.seats.suggestions, guest, message)
                    self._settle()
                case _:
                    raise Refused("That cannot be done just now.")
        except Refused as error:
            refusal = str(error)
        self._broadcaster.answer(key, message.get("serial"), refusal)

    def _join(self, key: str, message: dict[str, Any]) -> None:
        if self.seats.locked:
            raise Refused("The host has locked the room.")
        asked = {guest.key for guest in self.guests.with_role(ASKING)}
        self.guests.join(
            key, message.get("name"), message.get("avatar"), message.get("play") is True
        )
        self._settle()
        if (guest := self.guests.by_key[key]).role == ASKING and key not in asked:
            holder = self.guests.holder(guest.name)
            who, seat = ("A phone", whose(holder.name)) if holder else (guest.name, "a")
            self.news.emit(f"{who} asks for {seat} seat. Open Phones to answer.")

    def _bulletin(self) -> StateMessage:
        return StateMessage(
            Encoder(self._gallery),
            self.guests,
            self.seats.suggestions,
            self._straw,
            self.game,
            self._moment,
            f"{self._epoch}.{self.show.input_epoch if self.show else 0}",
            self._clock.now(),
        )

    def _save(self) -> None:
        self._saving.stop()
        try:
            save_seats(
                replace(self.seats, guests=[*self.guests.by_key.values()]), self._clock.wall()
            )
        except BadFile as error:
            if not self._save_failed:
                self.news.emit(f"After a restart, phones will have to join again. {error}")
            self._save_failed = True
