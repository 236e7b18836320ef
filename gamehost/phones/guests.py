"""Which phone has which seat, as people join, are renamed, and leave."""

from collections.abc import Callable, Iterable

from gamehost.art.theme import AVATARS
from gamehost.engine.move import Refused
from gamehost.engine.state import MOST_LETTERS, same_name
from gamehost.phones.typed_text import tidied
from gamehost.registry.game import most_seats
from gamehost.storage.seats import ASKING, AUDIENCE, PLAYER, Guest

MOST_GUESTS = 500  # the absent included


class GuestList:
    def __init__(self, guests: list[Guest], rewrite: Callable[[str, str], None]) -> None:
        """`rewrite(old, new)` tells the lobby of a name added (no old), changed or struck out."""
        self.by_key = {guest.key: guest for guest in guests}
        self.table = tuple(guest.name for guest in self.with_role(PLAYER))  # phone or no phone
        self.most = most_seats()
        self.in_lobby = True  # where a newcomer needs nobody's leave to sit down
        self._rewrite = rewrite
        self._brought: set[str] = set()  # phones that put their own name on the table

    def with_role(self, role: str) -> list[Guest]:
        return [guest for guest in self.by_key.values() if guest.role == role]

    def holder(self, name: str) -> Guest | None:
        return next((g for g in self.with_role(PLAYER) if same_name(g.name, name)), None)

    def seat_called(self, name: str) -> str | None:
        return next((seat for seat in self.table if same_name(seat, name)), None)

    def plays(self, guest: Guest) -> bool:
        """One who has left a game keeps their role until set-up, as the host may undo that."""
        return guest.role == PLAYER and guest.name in self.table

    # What phones ask

    def join(self, key: str, typed: object, avatar: object, to_play: bool) -> None:
        """Also changes a guest's name or avatar. Raises Refused."""
        name, before = tidied(typed, "your name", MOST_LETTERS), self.by_key.get(key)
        if not isinstance(avatar, str) or avatar not in AVATARS:
            raise Refused("Pick an avatar.")
        if before and self.plays(before) and not self.in_lobby:
            raise Refused("You have a seat already.")
        if not before and len(self.by_key) >= MOST_GUESTS:
            raise Refused("The room is full.")
        self.by_key[key] = guest = Guest(key, name, avatar, ASKING if to_play else AUDIENCE)
        if before and self.plays(before) and key in self._brought:
            if to_play and self.seat_called(name) in (None, before.name):
                self._write(before.name, name)
            else:
                self._write(before.name, "")
                self._brought.discard(key)
        self._try_to_seat(guest)

    # What the host does

    def seat(self, guest: Guest) -> Guest | None:
        """Gives them the seat with their name. Returns whose phone had it. Raises Refused."""
        if not self.seat_called(guest.name):
            if len(self.table) >= self.most:
                raise Refused(f"The table is full: this game takes {self.most} players.")
            self._write("", guest.name)
            self._brought.add(guest.key)
        ousted = self.holder(guest.name)
        if ousted and ousted is not guest:
            del self.by_key[ousted.key]
        taken = {other.avatar for other in self.with_role(PLAYER) if other is not guest}
        if guest.avatar in taken:
            guest.avatar = next((a for a in AVATARS if a not in taken), guest.avatar)
        guest.name, guest.role = self.seat_called(guest.name) or guest.name, PLAYER
        return None if ousted is guest else ousted

    def rename(self, guest: Guest, name: str) -> None:
        """In the lobby, or in the audience. Raises Refused."""
        if self.plays(guest):
            if self.seat_called(name) not in (None, guest.name):
                raise Refused(f"Someone else is called {name}: add an initial.")
            self._write(guest.name, name)
        elif guest.role == PLAYER:
            guest.role = AUDIENCE
        guest.name = name
        self.follow(self.table)

    def remove(self, guest: Guest) -> None:
        if self.in_lobby and self.plays(guest) and guest.key in self._brought:
            self._write(guest.name, "")
        del self.by_key[guest.key]
        self.follow(self.table)

    # Following the table

    def follow(self, table: tuple[str, ...], renamed: Iterable[tuple[str, str]] = ()) -> None:
        moving = [(self.holder(old), new) for old, new in renamed if old != new]
        for guest, name in moving:
            if (namesake := self.holder(name)) and all(namesake is not g for g, _ in moving):
                namesake.role = AUDIENCE
            if guest:
                guest.name = name
        self.table = table
        for guest in self.with_role(PLAYER):
            guest.name = self.seat_called(guest.name) or guest.name
        for guest in self.with_role(ASKING):
            self._try_to_seat(guest)

    def free_empty_seats(self) -> None:
        """Only set-up does this, so that a look at another game unseats nobody."""
        for guest in self.with_role(PLAYER):
            guest.role = PLAYER if self.plays(guest) else AUDIENCE

    def _try_to_seat(self, guest: Guest) -> None:
        room = self.seat_called(guest.name) or (self.in_lobby and len(self.table) < self.most)
        if guest.role == ASKING and room and not self.holder(guest.name):
            self.seat(guest)

    def _write(self, old: str, new: str) -> None:
        names = (new if name == old else name for name in self.table) if old else (*self.table, new)
        self.table = tuple(filter(None, names))
        self._rewrite(old, new)
