"""Takes a photo from a file or the clipboard, through the cropper, onto the current card."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QRect
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QWidget

from gamehost.art.images import MAX_PIXELS
from gamehost.base import paths
from gamehost.base.atomic import write_whole
from gamehost.base.errors import BadFile
from gamehost.base.text import tr
from gamehost.ui.editor.cropper import CropSheet
from gamehost.ui.editor.files import name_filter
from gamehost.ui.editor.model import DeckEditorModel
from gamehost.ui.editor.photofile import SUFFIXES, encode_photo, read_photo


class PhotoImporter:
    """Adds photos to an open deck's folder, and remembers which it added."""

    def __init__(self, model: DeckEditorModel, owner: QWidget) -> None:
        self._model, self._owner = model, owner
        self._uncropped: dict[str, QImage] = {}  # the latest one, so that a crop can be widened
        self._added: dict[str, Path] = {}

    def browse(self) -> None:
        kinds, start = name_filter(tr("Photos"), *SUFFIXES), str(paths.pictures_folder())
        if name := QFileDialog.getOpenFileName(self._owner, tr("Use a photo"), start, kinds)[0]:
            self.offer(Path(name))

    def crop_again(self) -> None:
        if (
            photo := self._uncropped.get(self._model.block.text("image"))
            or self._model.card().image
        ):
            self.offer(photo)

    def offer(self, photo: Path | QImage) -> None:
        show = self._model.message.emit
        try:
            image = read_photo(photo) if isinstance(photo, Path) else photo
        except BadFile as error:
            show(tr("{file} cannot be used: {cause}", file=error.path.name, cause=error.cause))
            return
        if image.width() * image.height() > MAX_PIXELS:  # from the clipboard
            show(tr("The picture cannot be used: it is over the limit of 50 megapixels."))
        else:
            CropSheet(image, self._use).open_over(self._owner)

    def _use(self, image: QImage, crop: QRect) -> None:
        name, data = encode_photo(image, crop)
        if not self._model.copy_if_built_in():
            return
        if not (path := self._model.path.parent / name).exists():
            try:
                write_whole(path, data)
            except BadFile as error:
                self._model.message.emit(tr("The photo was not added: {cause}", cause=error.cause))
                return
            self._added[name] = path
        self._uncropped = {name: image}
        self._model.write("image", name)

    def remove_unused(self) -> None:
        """Deletes the added photos that no card uses. Undo needs them while the deck is open."""
        for name in self._added.keys() - self._model.draft.pictures():
            with suppress(OSError):
                self._added.pop(name).unlink()
