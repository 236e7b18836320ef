"""What may be chosen for a print. No Qt, since the command line reads this on every start."""

from dataclasses import dataclass, field, replace

from gamehost.registry.game import KINDS

# Everything on paper is measured in dots, 300 to the inch.
DPI = 300
MM = DPI / 25.4
PT = DPI / 72
SMALLEST_TEXT = 7 * PT


@dataclass(frozen=True)
class Size:
    name: str
    width: float
    height: float


# A PDF's page is a whole number of points, so backs are mirrored about exactly that.
PAPERS = {"a4": Size("A4", 595 * PT, 842 * PT), "letter": Size("Letter", 2550, 3300)}
CARD_SIZES = {
    "poker": Size("Poker", 750, 1050),
    "bridge": Size("Bridge", 675, 1050),
    "tarot": Size("Tarot", 825, 1425),
    "mini": Size("Mini", 525, 750),
}
INKS = {"colour": "Full colour", "saver": "Ink saver", "text": "Text only"}
BACKS = {
    "none": "No backs",
    "long-edge": "Duplex, long edge",
    "short-edge": "Duplex, short edge",
    "fold": "Fold-over",
}
EXTRAS = {
    "rules": "Rules on one page",
    "scores": "Score sheet and approval",
    "box": "Tuck box",
    "credits": "Credits",
}
EXPORTS = {
    "png": "A PNG for each card",
    "game-crafter": "The Game Crafter",
    "makeplayingcards": "MakePlayingCards",
    "tabletop-simulator": "Tabletop Simulator",
}
# Dots of bleed around a poker card: 825 x 1125 and 822 x 1122 in all.
SHOP_BLEED = {"game-crafter": 37.5, "makeplayingcards": 36}
LIMITS = {"offset_x": (-10, 10), "offset_y": (-10, 10), "blanks": (0, 99), "thickness": (0.1, 1)}


@dataclass(frozen=True)
class Options:
    paper: str = "a4"
    size: str = "poker"
    ink: str = "colour"
    backs: str = "none"
    cut_marks: bool = True
    bleed: bool = False
    wide_margins: bool = False
    offset_x: float = 0.0  # mm to the right, as one looks at the backs
    offset_y: float = 0.0  # mm down
    kinds: tuple[str, ...] = field(default_factory=lambda: tuple(KINDS))
    changed_only: bool = False
    blanks: int = 0  # of each kind
    extras: tuple[str, ...] = ()
    thickness: float = 0.32  # mm a card, for the tuck box

    @property
    def duplex(self) -> bool:
        return self.backs in ("long-edge", "short-edge")

    def suited_to(self, export: str) -> "Options":
        return replace(self, size="poker") if export in SHOP_BLEED else self
