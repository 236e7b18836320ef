"""Ties the phones to the window. Until they are wanted, none of their code is loaded."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from gamehost.controller.clock import Clock
from gamehost.controller.controller import Controller
from gamehost.controller.crowd import NO_PHONES, Crowd
from gamehost.controller.game_controller import GameController
from gamehost.storage.game_log import GameLog
from gamehost.storage.seats import ASKING, PLAYER, load_seats

if TYPE_CHECKING:
    from gamehost.phones.hub import PhoneHub
    from gamehost.ui.pages.setup import SetupPage


class PhoneBinding(QObject):
    changed = Signal()

    def __init__(self, clock: Clock, tell: Callable[[str], None], parent: QObject) -> None:
        super().__init__(parent)
        self._clock, self._tell = clock, tell
        self._hub: PhoneHub | None = None
        self._show: GameController | None = None
        self._setup: SetupPage | None = None  # while it is showing
        self._writing = False  # to the roster, whose news is then our own

    @property
    def hub(self) -> "PhoneHub":
        if self._hub is None:
            from gamehost.phones.hub import PhoneHub

            self._hub = hub = PhoneHub(self._clock, load_seats(self._clock.wall()))
            hub.setParent(self)
            hub.attach(self._show)
            hub.news.connect(self._tell)
            hub.rewritten.connect(self._rewrite)
            hub.changed.connect(self._dress_setup)
            hub.changed.connect(self.changed)
        return self._hub

    @property
    def on(self) -> bool:
        return self._hub is not None and self._hub.on

    @property
    def crowd(self) -> Crowd:
        return self.hub.crowd if self.on else NO_PHONES

    @property
    def names(self) -> tuple[str, ...]:
        return self.hub.guests.table if self.on else ()

    def turn_on(self, address: str = "", port: int | None = None) -> str:
        """Returns the address to join at. Raises CannotListen."""
        self.hub.turn_on(address, port)
        self._seat_holders()
        assert self.crowd.invitation
        return self.crowd.invitation.url

    def close(self) -> None:
        if self._hub:
            self._hub.close()

    def with_tonights_cards(self, log: GameLog) -> GameLog:
        if self._hub is None:
            return log
        from gamehost.phones.guest_cards import with_tonights_cards

        return with_tonights_cards(log, self._hub.seats.suggestions)

    # Following the window

    def follow_show(self, show: Controller | None) -> None:
        """Before a show starts, and with None on leaving for a page of the window's own."""
        self._show, self._setup = show if isinstance(show, GameController) else None, None
        if self._hub:
            self._hub.attach(self._show)

    def enter_setup(self, page: "SetupPage") -> None:
        self._setup = page
        self._seat_holders()
        if self._hub:
            self._dress_setup()

    def follow_setup(self) -> None:
        if self._setup and self.on and not self._writing:
            self.hub.gather(self._setup.game, self._setup.roster.names())

    def _seat_holders(self) -> None:
        """Whoever sat down by phone while set-up was not showing is added to its roster."""
        for holder in self.crowd.holders:
            self._rewrite("", holder.name)
        self.follow_setup()

    def _rewrite(self, old: str, new: str) -> None:
        if self._setup:
            self._writing = True
            self._setup.roster.rewrite(old, new)
            self._writing = False

    def _dress_setup(self) -> None:
        if self._setup:
            cards = sum(not card.approved for card in self.hub.seats.suggestions)
            waiting = cards + len(self.hub.guests.with_role(ASKING))
            state = f": {waiting} to answer" if waiting else ": on"
            self._setup.phones.setText(f"Phones{state if self.on else ''}")
            self._setup.roster.crowd = self.crowd
            self._setup.roster.update()

    def carry_on(self, show: GameController) -> None:
        """For a game that is resumed: hands that were secret must not open on the stage."""
        if self.on:
            return
        seats = load_seats(self._clock.wall())
        holders = {guest.name for guest in seats.guests if guest.role == PLAYER}
        if not seats.on or holders.isdisjoint(show.log.state.seated):
            return
        from gamehost.phones.addresses import EVERYWHERE, addresses
        from gamehost.phones.listener import CannotListen

        try:
            here = [EVERYWHERE, *(address.ip for address in addresses())]
            self.turn_on(seats.address if seats.address in here else "")
        except CannotListen as error:
            show.secret = frozenset(holders)
            self._tell(str(error))
