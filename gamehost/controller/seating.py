"""Who sits where now, and all that can be asked about it."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from gamehost.art.theme import avatar_of, colour_of
from gamehost.base.text import alphabetical
from gamehost.controller.avatars import saved_player, selfie_file
from gamehost.controller.lobby import Lobby
from gamehost.controller.seat import Person, Seat, teams_of
from gamehost.engine.names import folded_name, same_name
from gamehost.engine.team import MOST_IN_A_TEAM, MOST_PEOPLE, Team
from gamehost.registry.game import GAMES, most_seats
from gamehost.storage.seats import Role

if TYPE_CHECKING:  # the title screen does without these
    from gamehost.controller.game_table import GameTable
    from gamehost.controller.invitation import Invitation
    from gamehost.controller.view import Player
    from gamehost.decks.defendant import Defendant
    from gamehost.engine.move import Move


class Seating(QObject):
    """Everyone's seat, name, avatar and phone. Only `Seats` changes them."""

    changed = Signal()  # in any way but by a move, which the game's controller tells of
    reseated = Signal()  # who is who has changed, and not only whose phone is awake

    def __init__(self) -> None:
        super().__init__()
        self.game = ""  # the one that is being set up or played, or was last
        self.lobby = Lobby(most_seats())
        self.by_phone: dict[str, Person] = {}
        self.online: frozenset[str] = frozenset()
        self.invitation: Invitation | None = None
        self.defendant: Defendant | None = None  # whom set-up or the game has named
        self.to_approve = 0  # guests' cards and selfies that wait for the host
        self.phones_in_use = False  # hands stay secret while this holds, even with no server
        self.for_a_class = False
        self._game: GameTable | None = None
        self._no_new_teams = False  # a rematch keeps its format

    @property
    def table(self) -> list[Seat]:
        """The seats that are taken, clockwise."""
        return (self._game or self.lobby).table

    @property
    def _in_game(self) -> list[Seat]:
        return self._game.seats if self._game else []

    @property
    def people(self) -> list[Person]:
        return [person for seat in self.table for person in seat.people]

    @property
    def in_teams(self) -> bool:
        return any(seat.is_team for seat in self.table)

    def teams(self) -> dict[str, tuple[str, ...]]:
        return teams_of(self.table)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.table if seat.name)

    @property
    def capacity(self) -> int:
        return GAMES[self.game].player_counts[-1] if self.game else len(self.lobby.rows)

    def names_and_keys(self) -> set[str]:
        """All by which a phone from before a restart could belong to this game."""
        return self._game.names_and_keys() if self._game else set()

    def seat_named(self, name: str) -> Seat | None:
        return next((seat for seat in self.table if same_name(seat.name, name)), None)

    def seat_of(self, person: Person) -> Seat | None:
        return next((seat for seat in self.table if person in seat.people), None)

    def seat_left_by(self, person: Person) -> Seat | None:
        """The one that they had in this game, if they have left it."""
        gone = self._game.gone if self._game else ()
        return next((seat for seat in gone if person in seat.people), None)

    def person_named(self, name: str) -> Person | None:
        """A player, or a member of a team. Of two with the same name, one who has no phone."""
        return self._by_name().get(folded_name(name))

    def as_listed(self, typed: str) -> str:
        """The name of the free place that is meant, if it was typed without its accents."""
        if self.person_named(typed):
            return typed
        free = (person.name for person in self.people if not person.phone)
        return next((name for name in free if alphabetical(name) == folded_name(typed)), typed)

    def holder_of(self, name: str) -> Person | None:
        """Whose phone has the seat, or the place in a team, with this name."""
        person = self.person_named(name)
        return person if person and person.phone else None

    def wearer_of(self, avatar: str) -> Seat | None:
        return next((seat for seat in self.table if avatar and seat.avatar == avatar), None)

    @property
    def full(self) -> bool:
        """Whether a newcomer has to watch. In set-up, teams make room for more."""
        if self._game and self.in_teams:
            teams = sum(seat.is_team for seat in self.table)
            return sum(map(len, self.teams().values())) >= min(MOST_PEOPLE, teams * MOST_IN_A_TEAM)
        if self._game or self._no_new_teams:
            return len(self.table) >= self.capacity
        return len(self.people) >= MOST_PEOPLE

    def smallest_team(self) -> Seat | None:
        teams = (seat for seat in self.table if seat.is_team)
        return min(teams, key=lambda team: len(team.people), default=None)

    def move_to_seat(self, person: Person) -> "Move | None":
        """The move that puts a latecomer in the smallest team, if a game in teams has room."""
        from gamehost.engine.move import JoinTeam

        if not self._game or not (team := self.smallest_team()) or self.person_named(person.name):
            return None
        move = JoinTeam(team.name, person.name)
        return move if self._game.log.state.allows(move) else None

    def wants_seat(self, person: Person) -> bool:
        """So does whoever sat down in the lobby, if a game without them was then resumed."""
        if person.role is Role.PLAYER and self._game:
            return self._waits_in_lobby(person)
        return person.role is Role.ASKING

    def asking_the_host(self) -> list[Person]:
        """Those who want a seat that the host could give them now."""
        room = not self.full and not (self._game and self._game.log.state.over)
        held = {folded_name(person.name) for person in self.people if person.phone}
        asking = (p for p in self.by_phone.values() if self.wants_seat(p) and self.phones_in_use)
        return [person for person in asking if room or folded_name(person.name) in held]

    def player(self, seat: Seat, seated: bool = True) -> "Player":
        from gamehost.controller.view import Player

        phones = [p.phone for p in seat.people if p.phone and seated and self.phones_in_use]
        asleep = bool(phones) and self.online.isdisjoint(self._phones_at_hand(seat))
        if self._game and self._game.looking_back and seat in self._in_game:
            player = saved_player(self._game.log, self._in_game.index(seat) + 1)
            return replace(player, on_phone=bool(phones), asleep=asleep)
        avatar, selfie = seat.avatar or avatar_of(seat.look), selfie_file(seat.selfie)
        player = Player(
            seat.name, colour_of(seat.look), avatar, bool(phones), asleep, selfie=selfie
        )
        if seat.is_team and seated:  # a game's controller adds who speaks and who is away
            return replace(player, team=Team(tuple(person.name for person in seat.people)))
        return player

    def _phones_at_hand(self, seat: Seat) -> list[str]:
        """Not those of members who have stepped away, unless the whole team has."""
        teams = self._game.log.state.teams.values() if self._game and seat.is_team else ()
        away = {member for team in teams if team.present for member in team.away}
        return [person.phone for person in seat.people if person.name not in away]

    def players(self) -> "tuple[Player, ...]":
        return tuple(self.player(seat) for seat in self.table if seat.name)

    def players_by_id(self) -> "tuple[Player, ...]":
        """Everyone who has had a seat in this game, in the order of `State.names`."""
        seated = self.table
        return tuple(self.player(seat, seat in seated) for seat in self._in_game)

    def _waits_in_lobby(self, person: Person) -> bool:
        return any(person in s.people and s not in self._in_game for s in self.lobby.rows)

    def _by_name(self) -> dict[str, Person]:
        places = ((seat, person) for seat in self.table for person in seat.people)
        with_phones_first = sorted(places, key=lambda place: not place[1].phone)
        return {folded_name(p.name if s.is_team else s.name): p for s, p in with_phones_first}
