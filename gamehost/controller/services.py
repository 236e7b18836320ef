"""What controllers and pages are given."""

from dataclasses import dataclass, field

from gamehost.audio.narrator import Narrator
from gamehost.controller.clock import Clock
from gamehost.controller.seats import Seats
from gamehost.storage.settings import Settings


@dataclass(frozen=True)
class Services:
    """The clock, voice, settings and seats, which last as long as the window."""

    clock: Clock
    narrator: Narrator
    settings: Settings
    seats: Seats = field(default_factory=Seats)
