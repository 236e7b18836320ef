"""Reads a photo, and stores a clean, small copy of it in a deck."""

import hashlib
from pathlib import Path

from PySide6.QtCore import QBuffer, QRect, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QPainter

from gamehost.art.images import DAMAGED, LARGEST, MAX_PIXELS, decode, header_fault, within
from gamehost.base.errors import BadFile

SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".heic", ".heif")
_WHILE_CROPPING = QSize(3200, 3200)


def read_photo(path: Path) -> QImage:
    """The right way up."""
    if not (fault := header_fault(path)):
        if not (image := decode(path, _WHILE_CROPPING)).isNull():
            return image
        fault = DAMAGED
    raise BadFile(path, f"it {fault}. Use a JPEG or PNG of up to 50 megapixels.")


def checked(image: QImage) -> QImage:
    """For a picture that came by the clipboard."""
    if image.width() * image.height() > MAX_PIXELS:
        raise BadFile(Path("The picture"), "it is over the limit of 50 megapixels.")
    return image


def stored_form(image: QImage, crop: QRect) -> tuple[str, bytes]:
    """Its path in the deck, and its bytes."""
    part = image.copy(crop).scaled(
        within(crop.size(), LARGEST), mode=Qt.TransformationMode.SmoothTransformation
    )
    if part.colorSpace().isValid():
        part.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    part.setDevicePixelRatio(1)
    # Only pixels reach a new image, so the place, time and camera stay behind.
    clean = QImage(part.size(), QImage.Format.Format_RGB32)
    clean.fill(Qt.GlobalColor.white)
    with QPainter(clean) as painter:
        painter.drawImage(0, 0, part)
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    clean.save(buffer, "JPEG", 88)  # type: ignore[call-overload]
    data = bytes(buffer.data().data())
    return f"pictures/photo-{hashlib.sha256(data).hexdigest()[:12]}.jpg", data
