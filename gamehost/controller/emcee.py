"""What the emcee adds to a caption: tips for newcomers, jokes, and nudges for a speaker."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from gamehost.base.text import Text, TextTemplate
from gamehost.storage.settings import Settings


@dataclass
class Emcee:
    """Chooses lines from a game's script. Each method returns "" when there is nothing to add."""

    settings: Settings
    seed: int = 0
    teaching: bool = False  # someone here is new to the game
    said: frozenset[TextTemplate] = frozenset()
    nudges_given: int = 0

    def tip(self, tip: TextTemplate) -> str:
        return self._once(tip) if self.teaching else ""

    def joke(self, jokes: Sequence[TextTemplate], used: int, name: str = "") -> str:
        """`used` is counted from the game's moves, so that a resumed game repeats none either."""
        if not self.settings.emcee or used >= len(jokes):
            return ""
        return self._once(Random(self.seed).sample(jokes, len(jokes))[used], name=name)

    def nudge(self, nudges: Sequence[Text]) -> str:
        self.nudges_given += 1
        return str(nudges[(self.seed + self.nudges_given) % len(nudges)])

    def _once(self, line: TextTemplate, **values: object) -> str:
        if line in self.said:
            return ""
        self.said |= {line}
        return line.filled(**values)
