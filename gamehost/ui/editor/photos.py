"""Takes a photo from a file or the clipboard, through the cropper, onto the current card."""

import hashlib
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QPainter
from PySide6.QtWidgets import QFileDialog, QWidget

from gamehost.art import images
from gamehost.art.images import ImageFault
from gamehost.base import paths
from gamehost.base.atomic import write_whole
from gamehost.base.errors import BadFile
from gamehost.base.text import Joined, Text, tr
from gamehost.ui.editor.cropper import CropSheet
from gamehost.ui.editor.files import name_filter
from gamehost.ui.editor.model import DeckEditorModel

SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".heic", ".heif")
_WHILE_CROPPING = QSize(3200, 3200)
_FAULTS = {
    ImageFault.MISSING: Text("it is missing."),
    ImageFault.UNREADABLE: Text("it is not a picture that can be read."),
    ImageFault.TOO_LARGE: Text("it is over the limit of 50 megapixels."),
    ImageFault.DAMAGED: Text("it is damaged."),
}


def _encoded(image: QImage, crop: QRect) -> tuple[str, bytes]:
    """Returns the cropped photo's path in the deck, and its bytes as a JPEG."""
    size = images.within(crop.size(), images.LARGEST)
    part = image.copy(crop).scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
    if part.colorSpace().isValid():
        part.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    part.setDevicePixelRatio(1)
    # Painting onto a new image drops the metadata: the place, time and camera.
    clean = QImage(part.size(), QImage.Format.Format_RGB32)
    clean.fill(Qt.GlobalColor.white)
    with QPainter(clean) as painter:
        painter.drawImage(0, 0, part)
    data = images.encode(clean, b"jpeg", 88)
    return f"pictures/photo-{hashlib.sha256(data).hexdigest()[:12]}.jpg", data


class PhotoImporter:
    """Adds photos to an open deck's folder, and remembers which it added."""

    def __init__(self, model: DeckEditorModel, owner: QWidget) -> None:
        self._model, self._owner = model, owner
        self._uncropped: dict[str, QImage] = {}  # the latest one, so that a crop can be widened
        self._added: dict[str, Path] = {}

    def browse(self) -> None:
        kinds, start = name_filter(tr("Photos"), *SUFFIXES), str(paths.pictures_folder())
        if name := QFileDialog.getOpenFileName(self._owner, tr("Use a photo"), start, kinds)[0]:
            self.open(Path(name))

    def crop_again(self) -> None:
        if image := self._uncropped.get(self._model.block.text("image")):
            self.crop(image)
        elif path := self._model.card().image:
            self.open(path)

    def open(self, path: Path) -> None:
        fault = images.header_fault(path)
        if fault or (image := images.decode(path, _WHILE_CROPPING)).isNull():
            cure = tr("Use a JPEG or PNG of up to 50 megapixels.")
            self._refuse(path.name, Joined([_FAULTS[fault or ImageFault.DAMAGED], cure]))
        else:
            self.crop(image)

    def crop(self, image: QImage) -> None:
        if image.width() * image.height() > images.MAX_PIXELS:  # from the clipboard
            self._refuse(tr("The picture"), _FAULTS[ImageFault.TOO_LARGE])
        else:
            CropSheet(image, self._use).open_over(self._owner)

    def _refuse(self, name: str, cause: Text) -> None:
        self._model.message.emit(tr("{file} cannot be used: {cause}", file=name, cause=cause))

    def _use(self, image: QImage, crop: QRect) -> None:
        name, data = _encoded(image, crop)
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
