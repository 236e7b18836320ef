"""Reads a card's own image, and says what is wrong with one that cannot be shown."""

from enum import Enum, auto
from functools import lru_cache
from pathlib import Path
from stat import S_ISREG

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter

MAX_PIXELS = 50_000_000
LARGEST = QSize(1600, 1600)

_Version = tuple[int, int]  # of a file, so that a changed one is read again


class ImageFault(Enum):
    """Why an image cannot be shown."""

    MISSING = auto()
    UNREADABLE = auto()
    TOO_LARGE = auto()
    DAMAGED = auto()


def image_fault(path: Path) -> ImageFault | None:
    return _fault(path, version) if (version := _version(path)) else ImageFault.MISSING


def read_image(path: Path) -> QImage:
    """Null if it has a fault."""
    return _shown(path, version) if (version := _version(path)) else QImage()


def decode(path: Path, limit: QSize) -> QImage:
    """The right way up, and scaled down to the limit."""
    reader = QImageReader(str(path))
    reader.setAutoTransform(True)
    reader.setScaledSize(within(reader.size(), limit))
    return reader.read()


def encode(image: QImage, file_type: bytes, quality: int = -1) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, file_type)
    writer.setQuality(quality)
    writer.write(image)
    return bytes(buffer.data().data())


def blurred(image: QImage) -> QImage:
    smooth = Qt.TransformationMode.SmoothTransformation
    speck = image.scaled(within(image.size(), QSize(8, 8)), mode=smooth)
    return speck.scaled(speck.size() * 8, mode=smooth)


def within(size: QSize, limit: QSize) -> QSize:
    fitted = size.scaled(limit.boundedTo(size), Qt.AspectRatioMode.KeepAspectRatio)
    return fitted.expandedTo(QSize(1, 1))


def _version(path: Path) -> _Version | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return (status.st_mtime_ns, status.st_size) if S_ISREG(status.st_mode) else None


@lru_cache(maxsize=4096)
def _fault(path: Path, version: _Version) -> ImageFault | None:
    if fault := header_fault(path):
        return fault
    return ImageFault.DAMAGED if decode(path, QSize(64, 64)).isNull() else None


def header_fault(path: Path) -> ImageFault | None:
    """A fault that shows without decoding the image."""
    if not _version(path):
        return ImageFault.MISSING
    reader = QImageReader(str(path))
    drawing = reader.format().toStdString() in ("svg", "svgz", "pdf")  # can pull in other files
    if drawing or not (size := reader.size()).isValid():
        return ImageFault.UNREADABLE
    return ImageFault.TOO_LARGE if size.width() * size.height() > MAX_PIXELS else None


@lru_cache(maxsize=8)
def _shown(path: Path, version: _Version) -> QImage:
    return QImage() if header_fault(path) else decode(path, LARGEST)
