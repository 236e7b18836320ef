"""Changes who sits where: before a game, during it and between games."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from gamehost.art.theme import AVATARS
from gamehost.controller.avatars import keep_avatars_apart, offer_avatars
from gamehost.controller.lobby import Lobby
from gamehost.controller.seat import Person, Seat, new_seat
from gamehost.controller.seating import Seating
from gamehost.engine.names import folded_name, free_name, same_name, table_is_full
from gamehost.engine.reason import Refused
from gamehost.registry.game import GAMES
from gamehost.storage.seats import Role

if TYPE_CHECKING:  # the title screen does without these
    from gamehost.controller.invitation import Invitation
    from gamehost.decks.defendant import Defendant
    from gamehost.storage.game_log import GameLog


MOST_PHONES = 500  # the absent included


class Seats(Seating):
    """The one record of everyone's seat, name, avatar and phone.

    Between games the host and the guests change it freely. During a game the table changes only
    by moves, and follows the log through undo and redo.
    """

    def __init__(self) -> None:
        super().__init__()
        self._last_table: list[Seat] = []  # as the last game ended
        self._last_avatars: dict[str, str] = {}  # by name

    # Set-up

    def set_up(self, game: str, names: Sequence[str] = (), rematch: bool = False) -> None:
        """Starts setting up a game. Unseated players join the audience, as Undo is now past."""
        self.game, self.lobby.seat_counts = game, GAMES[game].player_counts
        last, in_teams = self._last_table, any(seat.is_team for seat in self._last_table)
        self._no_new_teams = rematch and not in_teams
        if in_teams and [*names] == [seat.name for seat in last]:
            self.lobby.keep_teams(last)
        elif names:
            self.set_names(names, self._last_avatars)
        seated = {*self.people}
        for person in self.by_phone.values():
            if person.role is Role.PLAYER and person not in seated:
                person.role = Role.AUDIENCE
        self._seat_and_notify()

    @contextmanager
    def arranging(self) -> Iterator[Lobby]:
        yield self.lobby
        self._seat_and_notify()

    def set_for_a_class(self, on: bool) -> None:
        if on != self.for_a_class:
            self.for_a_class = on
            self.changed.emit()

    def name_defendant(self, defendant: "Defendant | None") -> None:
        if defendant != self.defendant:
            self.defendant = defendant
            self.changed.emit()

    def set_names(self, names: Sequence[str], avatars: Mapping[str, str] | None = None) -> None:
        """Makes these the lobby's names. Whoever else sat down by phone stays, after them."""
        self.lobby.break_up_teams()
        seats: list[Seat] = []
        for name in names:
            seats.append(self.lobby.single_seat(name, seats) or new_seat(name, self.table + seats))
        self.lobby.set_rows(seats, also=self.table)
        if avatars:
            offer_avatars(((seat, avatars.get(seat.name, "")) for seat in seats), self.table)
        self._seat_and_notify()

    def write_name(self, place: int, name: str) -> None:
        with self.arranging() as lobby:
            lobby.write_name(place, name)

    def move_up(self, place: int) -> None:
        with self.arranging() as lobby:
            lobby.rows.insert(place - 1, lobby.rows.pop(place))

    def remove_seat(self, place: int) -> None:
        with self.arranging() as lobby:
            for person in lobby.rows.pop(place).people:
                person.role = Role.AUDIENCE
            lobby.rows.append(Seat())

    def choose_avatar(self, seat: Seat, avatar: str) -> None:
        """Also during a game. "" is the seat's usual one. Does nothing if another seat has it."""
        if self.wearer_of(avatar) in (None, seat):
            seat.wear(avatar)
            if seat.selfie:
                seat.wear_selfie("")
            self._seat_and_notify()

    # Games

    def begin_game(self, log: "GameLog") -> None:
        from gamehost.controller.game_table import GameTable

        if self._game:
            self.end_game(self._game.log)
        self.game, self._game, self._no_new_teams = (
            log.setup.game,
            GameTable(log, self.lobby),
            False,
        )
        self.follow_game()
        self.changed.emit()

    def follows(self, log: "GameLog") -> bool:
        return self._game is not None and log is self._game.log

    def follow_game(self) -> bool:
        """After a move, an undo or a redo. Returns whether the table may have changed."""
        assert self._game
        if not self._game.follow():
            return False
        self._seat_the_waiting()
        self._settle_avatars()
        self.reseated.emit()
        return True

    def end_game(self, log: "GameLog") -> None:
        """Copies the final table to the lobby, if the game began there."""
        if not (game := self._game) or log is not game.log:
            return
        game.note_past_seats(self.by_phone.values())
        self._last_avatars, table, self._game = log.avatars_by_name(), game.table, None
        self._last_table, in_teams = table, any(seat.is_team for seat in table)
        # As after a restart: phones played in it, and the lobby has nobody else.
        others = [seat for seat in self.table if seat.people and seat not in game.seats]
        resumed = any(seat.phone_holder for seat in table) and not others
        if game.began_in_lobby or resumed:
            (self.lobby.keep_teams if in_teams else self.lobby.set_rows)(table)
        elif in_teams or self.lobby.in_teams:
            for person in (person for seat in table for person in seat.people):
                person.role = Role.ASKING
            self._seat_the_waiting()
        else:
            self.lobby.set_rows(self.table, also=table)
        self._settle_avatars()
        self.phones_in_use = self.invitation is not None
        self.changed.emit()

    # Phones

    def follow_server(self, invitation: "Invitation | None", online: Iterable[str]) -> None:
        self.invitation, self.online = invitation, frozenset(online)
        self.phones_in_use = invitation is not None
        self.changed.emit()

    def count_to_approve(self, count: int) -> None:
        if count != self.to_approve:
            self.to_approve = count
            self.changed.emit()

    def set_selfie(self, person: Person, name: str, approved: bool) -> None:
        person.selfie, person.selfie_approved = name, approved
        self._seat_and_notify()

    def restore(self, people: Iterable[Person]) -> None:
        """Brings back the phones that were here before a restart."""
        self.phones_in_use = True
        known, people = self.names_and_keys(), sorted(people, key=_had_no_seat)
        for person in people:
            self.by_phone.setdefault(person.phone, person)
            if person.role is Role.PLAYER and known.isdisjoint([person.name, *person.past_seats]):
                person.role = Role.ASKING
        if not self._game and not self.people:
            self.lobby.restore_teams([p for p in people if p.team and p.role is Role.ASKING])
        self._seat_and_notify()

    def join(self, phone: str, name: str, avatar: str, to_play: bool) -> Person:
        """Also changes a guest's name or avatar. Raises Refused."""
        if phone not in self.by_phone and len(self.by_phone) >= MOST_PHONES:
            raise Refused("The room is full.")
        person = self.by_phone.setdefault(phone, Person(name, avatar, phone))
        seat = self.seat_of(person)
        if seat and self._game:
            raise Refused("You have a seat already.")
        if seat and to_play and self.holder_of(name) not in (None, person):
            free_name(name, [name])  # which refuses it
        person.avatar = avatar
        if seat and to_play and self.person_named(name) in (None, person):
            self._name(person, name)
            self._sit(person, person)
        else:
            if seat or self._waits_in_lobby(person):
                self._get_up(person)
            person.name, person.role = name, Role.ASKING if to_play else Role.AUDIENCE
            if to_play and self._game and self.in_teams and not self.person_named(name):
                self._drop_other_claims(person)
        self._seat_and_notify()
        return person

    def give_seat(self, person: Person) -> Person | None:
        """The place with their name, or in the lobby a new one. Returns whose phone had it."""
        place = person if self.seat_of(person) else self.person_named(person.name)
        if place is None and self.full and self.in_teams:
            raise Refused("Every team is full.")
        if place is None and self.full:
            raise table_is_full(self.capacity)
        ousted = place if place and place.phone and place is not person else None
        if ousted:
            del self.by_phone[ousted.phone]
        if place:
            self._sit(person, place)
        else:  # they get one in the lobby: now, or after a game that is over
            person.role = Role.ASKING
        self._seat_and_notify()
        return ousted

    def rename(self, person: Person, name: str) -> None:
        """Not for a player in a game, who is renamed by a move. Raises Refused."""
        if self.seat_of(person):
            free_name(name, (other.name for other in self.people if other is not person))
        self._name(person, name)
        self._seat_and_notify()

    def remove_phone(self, person: Person) -> None:
        """In a game their seat stays, and is played at the laptop."""
        self._get_up(person)
        del self.by_phone[person.phone]
        self._seat_and_notify()

    # The machinery

    def _seat_and_notify(self) -> None:
        self._seat_the_waiting()
        if not self._game:
            self.lobby.settle()
        self._settle_avatars()
        self.reseated.emit()
        self.changed.emit()

    def _settle_avatars(self) -> None:
        """Those who have left give way, since they are still on the front page."""
        at_table = sorted(self.table, key=lambda seat: not seat.phone_holder)
        keep_avatars_apart([*dict.fromkeys(at_table + self._in_game)])
        if self._game:
            self._game.note_looks()

    def _drop_other_claims(self, newcomer: Person) -> None:
        """Or a namesake who has left would get the place that is made for the newcomer."""
        for person in self.by_phone.values():
            if person is not newcomer and same_name(person.name, newcomer.name):
                person.role = Role.AUDIENCE

    def _name(self, person: Person, name: str) -> None:
        person.name = name
        if (seat := self.seat_of(person)) and not seat.is_team:
            seat.rename(name)

    def _seat_the_waiting(self) -> None:
        """A phone takes the place that it had, or that has its name, unless another has it."""
        seated, by_key, by_name = {*self.people}, self._by_key(), self._by_name()
        for person in sorted(self.by_phone.values(), key=_had_no_seat):
            if person in seated:
                continue
            place = next((by_key[key] for key in person.past_seats if key in by_key), None)
            if place is None and person.role is not Role.AUDIENCE:
                place = by_name.get(folded_name(person.name))
            if place and not place.phone:
                self._sit(person, place)
            elif not place and person.role is Role.ASKING and not self._game and not self.full:
                self.lobby.add(person)
                person.came_by_phone = True
                self._sit(person, person)
            else:
                continue
            by_key, by_name = self._by_key(), self._by_name()
        for seat in self.table:
            for person in seat.people:
                person.team = seat.name if seat.is_team else ""

    def _by_key(self) -> dict[str, Person]:
        return self._game.by_key() if self._game else {}

    def _sit(self, person: Person, place: Person) -> None:
        """They take over from whoever is in that place, who may be themselves."""
        seat = self.seat_of(place)
        assert seat
        if person is not place:
            self._get_up(person)
            person.came_by_phone = place.came_by_phone
        taken = {other.avatar for other in self.table if other is not seat}
        if person.avatar in taken:
            person.avatar = next((a for a in AVATARS if a not in taken), person.avatar)
        if place.shown_selfie and not person.selfie and person.role is not Role.PLAYER:
            person.selfie, person.selfie_approved = place.selfie, True  # it comes with the seat
        seat.people[seat.people.index(place)] = person
        self.lobby.replace(place, person)
        person.name, person.role = place.name, Role.PLAYER
        if self._game and seat.is_team:
            self._game.note_member(person)

    def _get_up(self, person: Person) -> None:
        if self._game:
            self._game.vacate(person)
        self.lobby.vacate(person)


def _had_no_seat(person: Person) -> bool:
    return person.role is not Role.PLAYER
