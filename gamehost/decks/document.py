import hashlib
import os
from contextlib import suppress
from pathlib import Path

from gamehost.base import paths
from gamehost.base.atomic import write_whole
from gamehost.base.errors import BadFile
from gamehost.decks.draft import Draft
from gamehost.decks.library import built_in_files
from gamehost.decks.textfile import decode, read_bytes, read_text


class ChangedOutside(Exception):
    """Saving would overwrite what another program wrote."""


class Document:
    """A deck file that is open for editing. Saving never loses anyone's changes."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.built_in = self.path in map(Path.resolve, built_in_files())
        self.reload()

    def reload(self) -> None:
        data = read_bytes(self.path)
        self.saved = Draft.parsed(self.path, decode(self.path, data)[0])
        self._on_disk = data

    def changed_outside(self) -> bool:
        """Compares contents, as file times are unreliable. A missing file is not a change."""
        return os.path.exists(self.path) and read_bytes(self.path) != self._on_disk

    def save(self, draft: Draft, overwrite: bool = False) -> None:
        """Writes the draft. If that fails, it leaves a copy for `rescued` and then raises."""
        data = draft.encoded(self.path, "\r\n" if b"\r\n" in self._on_disk[:2000] else "\n")
        try:
            if not overwrite and self.changed_outside():
                raise ChangedOutside
            write_whole(self.path, data)
        except (BadFile, ChangedOutside):
            with suppress(BadFile):
                write_whole(self._rescue, data)
            raise
        self.saved, self._on_disk = draft, data
        self.forget_rescue()

    @property
    def _rescue(self) -> Path:
        name = hashlib.sha256(os.fsencode(self.path)).hexdigest()[:16]
        return paths.data_folder() / "unsaved" / f"{name}.toml"

    def rescued(self) -> Draft | None:
        """The draft that a failed save left behind, if any."""
        try:
            return Draft.parsed(self.path, read_text(self._rescue))
        except BadFile:
            return None

    def forget_rescue(self) -> None:
        with suppress(OSError):
            self._rescue.unlink()
