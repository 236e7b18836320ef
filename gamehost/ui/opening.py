"""Opens a file that was dropped, double-clicked or named on the command line."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from gamehost.base.errors import BadFile
from gamehost.decks.anydeck import DECK_SUFFIXES, inspect_deck
from gamehost.decks.importing.sources import LIST_SUFFIXES
from gamehost.decks.textfile import read_text
from gamehost.storage.transcript import Transcript

if TYPE_CHECKING:
    from gamehost.ui.window import Window


def read_for_opening(path: Path, warn: Callable[[str], None]) -> Callable[["Window"], None]:
    """Raises BadFile before any window is needed. Returns what shows the file."""
    if _is_transcript(path):
        transcript = Transcript(path)
        skipped = [f"Line {line} was skipped. {why}" for line, why in transcript.play() if why]
        for message in skipped:
            warn(message)

        def show(window: "Window") -> None:
            window.play(transcript.log, paused=True)
            if skipped:
                window.tell(skipped[0])

        return show
    if path.suffix.lower() in DECK_SUFFIXES:
        inspect_deck(path)
    return lambda window: window.edit(path)


def _is_transcript(path: Path) -> bool:
    if not path.is_file() or path.suffix.lower() not in (*DECK_SUFFIXES, *LIST_SUFFIXES):
        return True  # its reader says what is wrong
    with suppress(BadFile):
        opening = read_text(path).lstrip().partition("\n")[0]
        return opening.startswith("{") and '"players":' in opening.replace(" ", "")
    return False
