"""Guests who wait for the host: all on a public address, and in a class each name that is typed."""

from collections.abc import Callable, Iterable

from gamehost.controller.seats import Seats
from gamehost.engine.reason import Refused
from gamehost.phones.messages import JoinRequest
from gamehost.phones.public_address import PublicAddress
from gamehost.storage.seats import Role, SavedGuest, SavedSeats

MOST_WAITING = 250

LetIn = Callable[[str, JoinRequest], None]  # takes the phone, and what it asked


class Admission:
    """Holds requests to join back from `Seats`, so that nothing but the Phones sheet has them."""

    def __init__(
        self,
        seats: Seats,
        saved: SavedSeats,
        let_in: LetIn,
        changed: Callable[[], None],
    ) -> None:
        self._seats, self._saved, self._let_in, self._changed = seats, saved, let_in, changed
        self.waiting = saved.waiting  # the longest first
        self.turned_away: dict[str, SavedGuest] = {}  # by phone, until it asks again or leaves

    @property
    def is_public(self) -> bool:
        return bool(self._saved.public_url)

    @property
    def is_required(self) -> bool:
        return self.is_public or self._seats.for_a_class

    def request_of(self, phone: str) -> SavedGuest | None:
        return next((guest for guest in self.waiting if guest.key == phone), None)

    def follow_address(self, public: PublicAddress | None) -> None:
        """Pages that wait at another address will never hear, so their requests are dropped."""
        url, proxy = (public.origin, public.proxy) if public else ("", "")
        if url != self._saved.public_url:
            self.waiting.clear()
        self._saved.public_url, self._saved.proxy = url, proxy

    # From guests

    def holds(self, phone: str, request: JoinRequest) -> bool:
        """Returns whether it must wait. Raises Refused."""
        self.forget(phone)
        person = self._seats.by_phone.get(phone)
        stranger = self.is_public and person is None
        typed = not (person and person.name == request.name) and not self._is_listed(request)
        if held := stranger or (typed and self._seats.for_a_class):
            self._make_room()
            role = Role.ASKING if request.to_play else Role.AUDIENCE
            self.waiting.append(SavedGuest(phone, request.name, request.avatar, role))
        self._changed()
        return held

    def _is_listed(self, request: JoinRequest) -> bool:
        """Whether it claims a free place, whose name the host wrote or has approved."""
        place = self._seats.person_named(request.name)
        return request.to_play and place is not None and not place.phone

    def _make_room(self) -> None:
        """Those who have gone give way, so that nobody can fill the list and leave."""
        online = self._seats.online
        if len(self.waiting) >= MOST_WAITING:
            gone = next((guest for guest in self.waiting if guest.key not in online), None)
            if gone is None:
                raise Refused("The room is full.")
            self.waiting.remove(gone)

    # From the host

    def admit(self, seen: Iterable[SavedGuest], let_in: LetIn | None = None) -> None:
        """Only those who still ask what the host saw. Raises Refused, once the rest are in."""
        refusals = []
        for guest in [guest for guest in seen if guest in self.waiting]:
            request = JoinRequest(guest.name, guest.avatar, guest.role is Role.ASKING)
            try:
                (let_in or self._let_in)(guest.key, request)
            except Refused as refusal:
                refusals.append(refusal)
            else:
                self.forget(guest.key)
        self._changed()
        if refusals:
            raise refusals[0]

    def turn_away(self, seen: Iterable[SavedGuest]) -> None:
        """Someone who is in already keeps the name that they had."""
        self.turned_away = {k: g for k, g in self.turned_away.items() if k in self._seats.online}
        for guest in [guest for guest in seen if guest in self.waiting]:
            self.waiting.remove(guest)
            if guest.key not in self._seats.by_phone:
                self.turned_away[guest.key] = guest
        self._changed()

    def forget(self, phone: str) -> None:
        self.waiting[:] = [guest for guest in self.waiting if guest.key != phone]
        self.turned_away.pop(phone, None)
