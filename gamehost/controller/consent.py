"""Who has been told that the evening is recorded, and who has opted out."""

from collections.abc import Iterable
from contextlib import suppress

from gamehost.base.errors import BadFile
from gamehost.controller.clock import Clock
from gamehost.controller.seat import Person
from gamehost.controller.seats import Seats
from gamehost.engine.names import folded_name
from gamehost.storage.not_recorded import load_not_recorded, save_not_recorded


class Consent:
    """A refusal holds for the name and for the person, so a rename or a new phone keeps it."""

    def __init__(self, seats: Seats, clock: Clock) -> None:
        self._seats, self._clock = seats, clock
        self._told: set[str] = set()
        self._names = load_not_recorded(clock.wall())
        self._people: set[Person] = set()
        self._saved = {*self._names}
        seats.reseated.connect(self._follow_people)
        self._follow_people()

    @property
    def untold(self) -> list[str]:
        return [person.name for person in self._seats.people if not self.was_told(person.name)]

    def was_told(self, name: str) -> bool:
        return folded_name(name) in self._told

    def note_told(self, names: Iterable[str]) -> None:
        self._told.update(map(folded_name, names))

    def forget_told(self) -> None:
        self._told.clear()

    def allows(self, name: str) -> bool:
        refused = folded_name(name) in self._names
        return not refused and self._seats.person_named(name) not in self._people

    def set(self, name: str, allowed: bool) -> None:
        if allowed:
            self._names.discard(folded_name(name))
            self._people -= {p for p in self._people if folded_name(p.name) == folded_name(name)}
        else:
            self._names.add(folded_name(name))
        self._follow_people()

    def _follow_people(self) -> None:
        everyone = (*self._seats.people, *self._seats.by_phone.values())
        self._people |= {person for person in everyone if folded_name(person.name) in self._names}
        if (names := self._names | {folded_name(p.name) for p in self._people}) != self._saved:
            with suppress(BadFile):  # it still holds until the app is closed
                save_not_recorded(names, self._clock.wall())
                self._saved = names
