"""The voices that can be asked for, and which of them suits a language."""

from collections.abc import Sequence
from dataclasses import dataclass

_ALIASES = {"cmn": "zh", "nb": "no"}  # what espeak calls them, and what a deck is likely to


@dataclass(frozen=True)
class Voice:
    """A voice that the system or Piper offers."""

    id: str
    name: str
    language: str


def _parts(language: str) -> list[str]:
    first, *rest = language.lower().replace("_", "-").split("-")
    return [_ALIASES.get(first, first), *rest]


def choose_voice(voices: Sequence[Voice], wanted: str, language: str) -> Voice | None:
    """The wanted voice if it speaks the language, else the nearest that does."""
    tag = _parts(language)

    def distance(voice: Voice) -> tuple[bool, bool, bool, int]:
        parts = _parts(voice.language)
        return voice.id != wanted, parts != tag, parts[1:] not in (["us"], tag[:1]), len(parts)

    # Some systems do not say what a voice speaks; then the host's choice is trusted.
    fitting = [
        voice
        for voice in voices
        if _parts(voice.language)[0] == tag[0] or (voice.id == wanted and not voice.language)
    ]
    return min(fitting, key=distance, default=None)
