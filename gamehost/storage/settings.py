"""The host's settings, kept as JSON under platformdirs."""

import json
import os
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

from gamehost.base.atomic import set_aside, write_whole
from gamehost.base.errors import BadFile
from gamehost.decks.textfile import read_text

FORMAT = 1
COUNTDOWN_STRETCH = {"normal": 1.0, "long": 2.0, "longest": 3.0, "off": None}
RANGES = {"speed": range(60, 161), "effects_volume": range(101), "overscan": range(11)}


@dataclass
class Settings:
    voice: str = ""  # empty: the best one for each card's language
    speed: int = 100  # percent
    muted: bool = False
    emcee: bool = True
    effects_volume: int = 70
    countdowns: str = "normal"
    reduced_motion: bool = False
    high_contrast: bool = False
    two_screens: bool = True
    stage_screen: str = ""  # empty: the first screen that is not the main one
    overscan: int = 0  # percent, on each side
    piper_folder: str = ""


def _valid(name: str, value: object) -> bool:
    if type(value) is not type(getattr(Settings, name)):
        return False
    return (
        value in COUNTDOWN_STRETCH if name == "countdowns" else value in RANGES.get(name, [value])
    )


class SettingsFile:
    """Loads whatever is usable, and never overwrites what it could not understand."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._stored: dict[str, Any] = {}
        self._writable = True
        self.trouble = self._load() if os.path.exists(path) else ""
        known = [field.name for field in fields(Settings) if field.name in self._stored]
        bad = [name for name in known if not _valid(name, self._stored[name])]
        self.settings = Settings(**{name: self._stored[name] for name in known if name not in bad})
        if bad and not self.trouble:
            self.trouble = (
                f"In {path.name}, these are not valid and have been reset: {', '.join(bad)}."
            )

    def _load(self) -> str:
        try:
            stored = json.loads(read_text(self._path))
        except (BadFile, ValueError, RecursionError):
            stored = None
        if not isinstance(stored, dict) or type(stored.get("format", FORMAT)) is not int:
            return self._set_aside()
        self._stored = stored
        if stored.get("format", FORMAT) > FORMAT:
            self._writable = False
            return "Your settings are from a newer Gamehost, so changes will not be kept."
        return ""

    def _set_aside(self) -> str:
        try:
            aside = set_aside(self._path)
        except OSError:
            self._writable = False
            return f"{self._path} cannot be read, so the usual settings apply."
        return f"Your settings could not be read, and were set aside as {aside.name}."

    def save(self) -> None:
        """Raises BadFile, with the old file intact."""
        if not self._writable:
            return
        text = json.dumps(self._stored | {"format": FORMAT} | asdict(self.settings), indent=2)
        write_whole(self._path, f"{text}\n".encode())
