"""Reads a photo, and stores a clean, small copy of it in a deck."""

import hashlib
from pathlib import Path

from PySide6.QtCore import QBuffer, QRect, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QPainter

from gamehost.art.images import DAMAGED, LARGEST, decode, header_fault, within
from gamehost.base.errors import BadFile
from gamehost.base.text import Text

SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".heic", ".heif")
_WHILE_CROPPING = QSize(3200, 3200)


def read_photo(path: Path) -> QImage:
    """Reads a photo, the right way up and small enough to crop smoothly."""
    if not (fault := header_fault(path)):
        if not (image := decode(path, _WHILE_CROPPING)).isNull():
            return image
        fault = DAMAGED
    raise BadFile(path, Text("it {fault}. Use a JPEG or PNG of up to 50 megapixels.", fault=fault))


def encode_photo(image: QImage, crop: QRect) -> tuple[str, bytes]:
    """Returns the cropped photo's path in the deck, and its bytes as a JPEG."""
    part = image.copy(crop).scaled(
        within(crop.size(), LARGEST), mode=Qt.TransformationMode.SmoothTransformation
    )
    if part.colorSpace().isValid():
        part.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    part.setDevicePixelRatio(1)
    # Painting onto a new image drops the metadata: the place, time and camera.
    clean = QImage(part.size(), QImage.Format.Format_RGB32)
    clean.fill(Qt.GlobalColor.white)
    with QPainter(clean) as painter:
        painter.drawImage(0, 0, part)
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    clean.save(buffer, "JPEG", 88)  # type: ignore[call-overload]
    data = bytes(buffer.data().data())
    return f"pictures/photo-{hashlib.sha256(data).hexdigest()[:12]}.jpg", data
