"""What the room may know of the phones: how to join, who has one, and what the audience thinks."""

from dataclasses import dataclass

Tally = tuple[tuple[str, int], ...]  # each option, with its votes

HELP = (
    "Allow Gamehost through this computer’s firewall.",
    "Put the phones on the same Wi-Fi as this computer, and turn off any VPN.",
    "Guest and hotel Wi-Fi keep devices apart: use a phone’s hotspot instead.",
)


@dataclass(frozen=True)
class Invitation:
    url: str
    locked: bool = False
    unreached: bool = False  # no phone has got through, and it has been a while

    @property
    def address(self) -> str:
        """As a guest would type it."""
        return self.url.removeprefix("http://")


@dataclass(frozen=True)
class Holder:
    """A player with a phone."""

    name: str
    avatar: str
    away: bool


@dataclass(frozen=True)
class Crowd:
    invitation: Invitation | None = None  # None while phones are off
    holders: tuple[Holder, ...] = ()
    straw: Tally = ()  # shown only with the result, or it would sway those who decide

    def holder(self, name: str | None) -> Holder | None:
        return next((holder for holder in self.holders if holder.name == name), None)

    def reaches(self, name: str | None) -> bool:
        """Whether this player's phone is awake."""
        holder = self.holder(name)
        return holder is not None and not holder.away

    def prompt(self, name: str | None, on_phone: str, at_laptop: str) -> str:
        """What to tell a player whose move it is."""
        if not self.holder(name):
            return at_laptop
        return on_phone if self.reaches(name) else "That phone is asleep: wake it, or play here."


NO_PHONES = Crowd()
