"""The values that a game of SPICEY is played with, and those that it leaves behind."""

from collections.abc import Mapping
from dataclasses import dataclass

from gamehost.engine.state import Options

FINAL = 3
APPROVAL_START = 40
APPROVAL_STEP = 20
APPROVAL_RESETS = {0: 60, 100: 40}


@dataclass(frozen=True, kw_only=True)
class SpiceyOptions(Options):
    single_round: bool = False
    criteria: bool = True
    follow_up_limit: int | None = None
    mercy: bool = False
    cut_throat: bool = False
    chatty: bool = False
    talk_backs: int = 1
    drinking: bool = False


@dataclass(frozen=True)
class Answer:
    speaker: str
    response: int


@dataclass(frozen=True)
class Verdict:
    answer: Answer
    votes: Mapping[str, bool]  # empty when the speaker took Mercy
    great: bool
    benched: bool
    approval_touched: int  # before any reset
    sip: tuple[str, ...]
    finish: tuple[str, ...]


@dataclass(frozen=True)
class Outcome:
    """What a Verdict, a silence or a departure did, kept because the state moves straight on."""

    verdict: Verdict | None
    silence: bool
    points: Mapping[str, int]
    cards: Mapping[str, int]
    approval: int
    dropped: tuple[str, ...]
    ended_round: bool
