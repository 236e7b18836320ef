"""Takes a photo from a file or the clipboard, through the cropper, onto the current card."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QRect
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QWidget

from gamehost.base import paths
from gamehost.base.atomic import write_whole
from gamehost.base.errors import BadFile
from gamehost.ui.editor.cropper import CropSheet
from gamehost.ui.editor.model import DeckEditorModel
from gamehost.ui.editor.photofile import SUFFIXES, checked, read_photo, stored_form


class Photos:
    def __init__(self, desk: DeckEditorModel, owner: QWidget) -> None:
        self._desk, self._owner = desk, owner
        self._uncropped: dict[str, QImage] = {}  # the latest one, so that a crop can be widened
        self._added: dict[str, Path] = {}

    def browse(self) -> None:
        kinds = f"Photos ({' '.join(f'*{suffix}' for suffix in SUFFIXES)})"
        start = str(paths.pictures_folder())
        if name := QFileDialog.getOpenFileName(self._owner, "Use a photo", start, kinds)[0]:
            self.offer(Path(name))

    def crop_again(self) -> None:
        if photo := self._uncropped.get(self._desk.block.text("image")) or self._desk.face().image:
            self.offer(photo)

    def offer(self, photo: Path | QImage) -> None:
        try:
            image = read_photo(photo) if isinstance(photo, Path) else checked(photo)
        except BadFile as error:
            self._desk.told.emit(f"{error.path.name} cannot be used: {error.cause}")
        else:
            CropSheet(image, self._use).open_over(self._owner)

    def _use(self, image: QImage, crop: QRect) -> None:
        name, data = stored_form(image, crop)
        if not self._desk.make_own():
            return
        if not (path := self._desk.path.parent / name).exists():
            try:
                write_whole(path, data)
            except BadFile as error:
                self._desk.told.emit(f"The photo was not added: {error.cause}")
                return
            self._added[name] = path
        self._uncropped = {name: image}
        self._desk.write("image", name)

    def tidy(self) -> None:
        """Removes photos that were tried and not kept. Undo needed them until now."""
        for name in self._added.keys() - self._desk.draft.pictures():
            with suppress(OSError):
                self._added.pop(name).unlink()
