"""Joins the phones to the seats and the game: taps come in as presses, and screens go out."""

import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest

from PySide6.QtCore import QObject, QTimer, Signal

from gamehost.art.theme import AVATARS
from gamehost.base.errors import BadFile
from gamehost.base.text import in_language, language, shortened, tr
from gamehost.controller.clock import Clock
from gamehost.controller.controller import Controller
from gamehost.controller.game_controller import NAME_ON_A_BUTTON, GameController
from gamehost.controller.invitation import Invitation
from gamehost.controller.listener import Listener
from gamehost.controller.seat import Person, Seat
from gamehost.controller.seats import Seats
from gamehost.engine.move import Join, JoinTeam, Rename, RenameMember, StepAway
from gamehost.engine.reason import Refused
from gamehost.phones.addresses import LOOPBACK, addresses
from gamehost.phones.admission import Admission
from gamehost.phones.admission_message import AdmissionMessage
from gamehost.phones.audience_poll import AudiencePoll
from gamehost.phones.auth import Authenticator, new_code, new_secret
from gamehost.phones.broadcaster import Broadcaster
from gamehost.phones.encoder import Encoder
from gamehost.phones.huddles import Huddles
from gamehost.phones.limits import LIMITS, Allowances
from gamehost.phones.listener import USUAL_PORT, CannotListen
from gamehost.phones.messages import (
    AllowRecording,
    Break,
    DeleteClip,
    Goodbye,
    JoinRequest,
    Point,
    Received,
    Selfie,
    Tap,
    Upload,
    WrittenCard,
    read_message,
)
from gamehost.phones.own_clips import OwnClips
from gamehost.phones.pictures import PictureStore
from gamehost.phones.public_address import BadAddress, PublicAddress
from gamehost.phones.review import Review
from gamehost.phones.screen_builder import ScreenBuilder
from gamehost.phones.server_bridge import ServerBridge
from gamehost.phones.state_message import StateMessage
from gamehost.phones.tap_handler import TapHandler
from gamehost.phones.typed_text import checked_name
from gamehost.storage import guest_photos
from gamehost.storage.seats import Role, SavedGuest, SavedSeats, save_seats

UNREACHED_SECONDS = 30
WATCH_SECONDS = 3
SAVE_MS = 400
VOTES_SAVE_MS = 3000  # longer, so that a crowd's votes are written once


class PhoneHub(QObject):
    """Runs the server for the room. Who is who is not kept here: it asks `Seats`."""

    changed = Signal()  # something that the host's own screens show
    message = Signal(str)  # for the host

    def __init__(self, clock: Clock, seats: Seats, saved: SavedSeats, listener: Listener) -> None:
        super().__init__()
        self.seats, self.saved = seats, saved
        self.review = Review(seats, saved, self._after_review)
        self.admission = Admission(seats, saved, self._admit, self._publish)
        self.controller: GameController | None = None
        self._shown: Controller | None = None
        saved.code = saved.code or new_code()
        self._clock, self._pictures, self._poll = clock, PictureStore(), AudiencePoll(saved.polls)
        self._auth = Authenticator(saved.code, Allowances(LIMITS.guesses, clock.now))
        self.bridge = ServerBridge(self._auth, self._pictures, LIMITS, self)
        self.bridge.received.connect(self._on_message)
        self.bridge.uploaded.connect(self._on_upload)
        self.bridge.presence_changed.connect(self._on_presence)
        self._game_id = ""
        # These are by language, so that each in use is built once and no other is.
        self._screens: dict[str, ScreenBuilder] = {}
        self._messages: dict[str, StateMessage] = {}
        self._huddles: Huddles | None = None
        self._unreached = self._save_failed = False
        self._stop_waiting: Callable[[], None] = lambda: None
        self._stop_watching = self._stop_waiting
        self._taps = TapHandler(None, None)
        self._broadcaster = Broadcaster(self.bridge, self._state)
        self._clips = OwnClips(listener, seats, self._tell_all)
        self._saving = QTimer(self, singleShot=True)
        self._saving.timeout.connect(self._save)
        self._defendant = seats.defendant
        seats.reseated.connect(self._publish)
        seats.changed.connect(self._follow_defendant)

    # The host's switches

    @property
    def on(self) -> bool:
        return self.bridge.is_open

    @property
    def public(self) -> PublicAddress | None:
        """The address that phones last used, if it was a public one."""
        with suppress(BadAddress):
            return PublicAddress.read(self.saved.public_url, self.saved.proxy)
        return None

    def turn_on(
        self, address: str = "", port: int | None = None, public: PublicAddress | None = None
    ) -> str:
        """Or moves to another address. Returns where to join. Raises CannotListen."""
        port = self.saved.port or USUAL_PORT if port is None else port
        best = LOOPBACK if public and public.proxy_is_here else addresses()[0].ip
        self._auth.secret = self.saved.secret = self.saved.secret or new_secret()
        self.bridge.open(address or best, port, public)
        self.admission.follow_address(public)
        self.saved.on, self.saved.address, self.saved.port = True, address, self.bridge.port
        self._unreached = False
        self._stop_waiting()
        self._stop_watching()
        if not public:  # to which advice about Wi-Fi does not apply
            self._stop_waiting = self._clock.after(UNREACHED_SECONDS, self._give_up_waiting)
            self._watch_network()
        self.restore_guests()
        self._tell_seats()
        return self._url

    def change_link(self) -> None:
        """Only those who have been admitted can do without the new one. Raises CannotListen."""
        self.saved.secret = ""
        self.admission.turn_away(self.admission.waiting)
        self.turn_on(self.saved.address, None, self.public)

    def restore_guests(self) -> None:
        """Hands those of seats.json over to `Seats`."""
        guests, self.saved.guests = self.saved.guests, []
        self.seats.restore(map(Person.restored, guests))

    def turn_off(self) -> None:
        self.saved.on = False
        self.close(Goodbye.OFF)
        self._poll.follow(None, 0)
        if self.controller:
            self._share_votes()
        self._tell_seats()

    def close(self, why: Goodbye | None = None) -> None:
        """Phones keep their seats, and find them again when the server is back."""
        self._stop_waiting()
        self._stop_watching()
        if self.on:
            self.bridge.close(why)
            self._save()
        elif self._saving.isActive():
            self._save()

    def lock(self, locked: bool) -> None:
        self.saved.locked = locked
        self._tell_seats()
        self._publish()

    # The host's decisions about guests. These raise Refused

    def seat(self, person: Person) -> None:
        playing = self.controller and not self.controller.log.state.over
        if self.controller and playing and self.seats.in_teams:
            if move := self.seats.move_to_seat(person):
                self.controller.make_host_move(move)
        elif self.controller and playing and not self.seats.seat_named(person.name):
            name, own = person.name, self.seats.seat_left_by(person)
            self.controller.make_host_move(Join(own.name if own else name))
            if person.name != name:  # they have their old seat back, and its name with it
                self.controller.make_host_move(Rename(person.name, name))
        if ousted := self.seats.give_seat(person):
            self.bridge.hang_up(ousted.phone, Goodbye.REPLACED)

    def admit_to_seat(self, guest: SavedGuest) -> None:
        """Also takes the seat from the phone that has it, which admitting alone never does."""

        def take_over(phone: str, request: JoinRequest) -> None:
            self.seat(self.seats.join(phone, request.name, request.avatar, request.to_play))

        self.admission.admit([guest], take_over)

    def rename(self, person: Person, typed: str) -> None:
        name = checked_name(typed, own=False)
        if not (self.controller and (seat := self.seats.seat_of(person))):
            self.seats.rename(person, name)
        elif seat.is_team:
            self.controller.make_host_move(RenameMember(member=person.name, name=name))
        else:
            self.controller.make_host_move(Rename(person.name, name))

    def move_to_team(self, person: Person, team: Seat) -> None:
        if self.controller:
            self.controller.make_host_move(JoinTeam(team.name, person.name))
        else:
            with self.seats.arranging() as lobby:
                lobby.move(person, team)

    def remove(self, person: Person) -> None:
        self._poll.withdraw(person.phone)
        self.review.discard_waiting(person)
        self.admission.forget(person.phone)
        self.seats.remove_phone(person)
        self.bridge.hang_up(person.phone, Goodbye.REMOVED)

    # Following the game

    def attach(self, game: GameController | None, shown: Controller | None = None) -> None:
        """`shown` is what the room is looking at, if it is not yet the game: a practice turn."""
        if self.controller and self._shown:
            self.controller.moved.disconnect(self._share_votes)
            self._shown.changed.disconnect(self._follow_game)
        self.controller, self._shown = game, game and (shown or game)
        self._screens, self._game_id = {}, secrets.token_hex(4)
        self._taps = TapHandler(game, self._shown)
        if self._huddles:
            self._huddles.close()
        self._huddles = Huddles(game, self._shown, self._tell) if game and self._shown else None
        self._poll.follow(None, 0)
        self._pictures.forget_cards()
        if game and self._shown:
            game.moved.connect(self._share_votes)  # that move may close the poll
            self._shown.changed.connect(self._follow_game)
        self._publish()

    def _follow_game(self) -> None:
        before, self._screens, self._messages = self._screens.get(language()), {}, {}
        if self.controller and self._shown and self.on:
            screens = self._screens[language()] = ScreenBuilder(self.controller, self._shown)
            self._poll.follow(screens.poll, self.controller.log.setup.seed)
            if self._huddles:
                self._huddles.follow(screens.topic)
            self._tell(self.seats.table)
            if not screens.same_for_the_audience(before):
                self._broadcaster.tell_all()
            self._broadcaster.give_way()
            if self._share_votes():
                self.controller.changed.emit()

    def _tell(self, seats: Iterable[Seat]) -> None:
        """One of each team at a time, so that no team's buzzers open before another's."""
        self._messages = {}
        rounds = zip_longest(*(seat.people for seat in seats))
        self._broadcaster.tell(person.phone for people in rounds for person in people if person)

    def _tell_all(self) -> None:
        self._messages = {}
        self._broadcaster.tell_all()

    def _share_votes(self) -> bool:
        """Returns whether they are news to the controller."""
        assert self.controller
        before, self.controller.audience_votes = self.controller.audience_votes, self._poll.result()
        return before != self.controller.audience_votes

    def _publish(self) -> None:
        """After a change in who is who: tells the server, the phones, the disk and the host."""
        self._auth.keys, self._auth.locked = frozenset(self.seats.by_phone), self.saved.locked
        self._auth.waiting = frozenset(guest.key for guest in self.admission.waiting)
        self._tell_all()
        if self.on:
            self._save_soon()
        self._count_waiting()
        self.changed.emit()

    def _after_review(self) -> None:
        self._save_soon()  # even with phones off
        self._publish()

    def _count_waiting(self) -> None:
        waiting = self.review.waiting + len(self.admission.waiting)
        self.seats.count_to_approve(waiting if self.on else 0)

    def _follow_defendant(self) -> None:
        if self._defendant != self.seats.defendant:  # whom the hints for writing name
            self._defendant = self.seats.defendant
            self._tell_all()

    # Following the network

    @property
    def _url(self) -> str:
        if public := self.public:
            return public.link(self.saved.secret)
        return f"http://{self.bridge.ip}:{self.bridge.port}/{self.saved.code}"

    def _tell_seats(self) -> None:
        invitation = Invitation(self._url, self.saved.locked, self._unreached) if self.on else None
        self.seats.follow_server(invitation, self.bridge.present)
        self._count_waiting()
        self.changed.emit()

    def _watch_network(self) -> None:
        self._stop_watching()
        self._stop_watching = self._clock.after(WATCH_SECONDS, self._follow_network)

    def _follow_network(self) -> None:
        """The host may take our advice and join a hotspot, which the QR code must then name."""
        self._watch_network()
        if not self.saved.address and not self.bridge.present:
            found = addresses()
            here = next((address for address in found if address.ip == self.bridge.ip), None)
            if here is None or (not here.promising and found[0].rank < here.rank):
                with suppress(CannotListen):
                    self.turn_on()

    def _give_up_waiting(self) -> None:
        self._unreached = True
        self._tell_seats()

    def _on_presence(self) -> None:
        self._stop_waiting()
        self._unreached = False
        self._tell_seats()

    # What phones say

    def _on_message(self, phone: str, received: Received) -> None:
        self._broadcaster.answer(phone, received.get("serial"), self._act_on(phone, received))

    def _on_upload(self, phone: str, upload: Upload) -> None:
        upload.refusal.set_result(self._act_on(phone, upload.message, upload.photo))

    def _act_on(self, phone: str, received: Received, photo: bytes = b"") -> str:
        """Returns the refusal, if any. Only that is in the phone's language: the stage follows."""
        person = self.seats.by_phone.get(phone)
        try:
            match read_message(received):
                case JoinRequest() as request if not photo:
                    self._join(phone, request)
                case Tap() as tap if person and not photo:
                    self._taps.handle(self._state(), person, tap)
                    if self._poll.votes and not self._saving.isActive():
                        self._saving.start(VOTES_SAVE_MS)
                case Point(place) if person and self._huddles and not photo:
                    self._huddles.point(person, self._state().screen(person), place)
                case Break() if person and not photo:
                    self._taps.take_a_break(self._state(), person, StepAway)
                case WrittenCard() as card if person:
                    self.review.take_card(person, card, photo)
                case Selfie() if person:
                    self.review.take_selfie(person, photo)
                case AllowRecording(allowed) if person and not photo:
                    self._clips.allow(person, allowed)
                case DeleteClip(number) if person and not photo:
                    self._clips.delete(person, number)
                case _:
                    raise Refused("That cannot be done just now.")
        except Refused as error:
            with in_language(self.bridge.language_of(phone)):
                return str(error)
        return ""

    def _join(self, phone: str, request: JoinRequest) -> None:
        if self.saved.locked:
            raise Refused("The host has locked the room.")
        name = self.seats.as_listed(checked_name(request.name, own=True))
        if request.avatar not in AVATARS:
            raise Refused("Pick an avatar.")
        if not self.admission.holds(phone, request := replace(request, name=name)):
            self._enter(phone, request)

    def _admit(self, phone: str, request: JoinRequest) -> None:
        person = self.seats.by_phone.get(phone)
        if person and self.controller and self.seats.seat_of(person):
            self.rename(person, request.name)  # the game began while their new name waited
        else:
            self._enter(phone, request)

    def _enter(self, phone: str, request: JoinRequest) -> None:
        name = request.name
        before = self.seats.by_phone.get(phone)
        had_asked = before is not None and before.role is Role.ASKING
        person = self.seats.join(phone, name, request.avatar, request.to_play)
        if person.role is Role.ASKING:
            self._join_a_team(person)
        if person.role is not Role.ASKING or had_asked:
            return
        if holder := self.seats.holder_of(name):
            name = shortened(holder.name, NAME_ON_A_BUTTON)
            self.message.emit(
                tr("A phone asks for {name}’s seat. Open Phones to answer.", name=name)
            )
        elif self.seats.in_teams and self.seats.full:
            self.message.emit(tr("The teams are full, so {name} is in the audience.", name=name))
        else:
            self.message.emit(tr("{name} asks for a seat. Open Phones to answer.", name=name))

    def _join_a_team(self, person: Person) -> None:
        if self.controller and (move := self.seats.move_to_seat(person)):
            self.controller.make_host_move(move)

    def _state(self) -> StateMessage:
        """In the language in force. It is kept until something changes, as a crowd shares it."""
        if (code := language()) in self._messages:
            return self._messages[code]
        if self.controller and self._shown and self._screens and code not in self._screens:
            self._screens[code] = ScreenBuilder(self.controller, self._shown)
        self._messages[code] = AdmissionMessage(
            Encoder(self._pictures),
            self.seats,
            self.saved.suggestions,
            self._poll,
            self._screens.get(code),
            self._huddles,
            self._game_id,
            self._shown.input_epoch if self._shown else 0,
            self._clock,
            self._clips,
            admission=self.admission,
        )
        return self._messages[code]

    def _save_soon(self) -> None:
        if not 0 <= self._saving.remainingTime() <= SAVE_MS:
            self._saving.start(SAVE_MS)

    def _save(self) -> None:
        self._saving.stop()
        seated = (p for seat in self.seats.table for p in seat.people if p.phone)
        people = dict.fromkeys([*seated, *self.seats.by_phone.values()])  # in seat order
        saved = replace(self.saved, guests=[*self.saved.guests, *(p.saved() for p in people)])
        guest_photos.keep_only(saved.photos)
        try:
            save_seats(saved, self._clock.wall())
        except BadFile as error:
            if not self._save_failed:
                self.message.emit(
                    tr("After a restart, phones will have to join again. {error}", error=error)
                )
            self._save_failed = True
