from enum import StrEnum, auto


class Sound(StrEnum):
    """A sound effect. Its value names its file in resources/sounds."""

    BUZZ = auto()
    CARD = auto()
    FAILURE = auto()
    FANFARE = auto()
    POINT = auto()
    SUCCESS = auto()
    SURPRISE = auto()
    TICK = auto()
    TIME = auto()
    URGENT = auto()
    VOTE = auto()


class Track(StrEnum):
    """A piece of music. Its value names its file in resources/music."""

    LOBBY = auto()
    COUNTDOWN = auto()
    WIN = auto()
