"""Decodes a photo of any common format, whatever its name says. Safe on any thread.

Each kind of file has a `limit` in megapixels, at which the app stays within 1 GiB.
"""

import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import SEEK_CUR, BytesIO
from pathlib import Path
from typing import BinaryIO

from PySide6.QtCore import QByteArray, QDataStream, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader

from gamehost.art.heif import Avif, Heic
from gamehost.art.photo_faults import MAX_MEGAPIXELS, BadPhoto, ImageFault, check_size

Fit = Callable[[QSize], QSize]  # from a photo's size to the size that is wanted

_LIMIT_BY_DEPTH = {16: 64, 64: 64, 128: 25}  # bits to a pixel, in a file that is decoded whole
_USUAL_LIMIT = 100
_PROGRESSIVE_MB = 640
_PROGRESSIVE_FRAMES, _START_OF_SCAN = (0xFFC2, 0xFFCA), 0xFFDA
_PREMULTIPLIED = {
    QImage.Format.Format_ARGB32: QImage.Format.Format_ARGB32_Premultiplied,
    QImage.Format.Format_RGBA64: QImage.Format.Format_RGBA64_Premultiplied,
}

QImageReader.setAllocationLimit(600)  # MiB. Qt's own limit refuses a 45-megapixel, 16-bit PNG


def _jpeg_limit(file: BinaryIO) -> int:
    """A JPEG decodes scaled down, but a progressive one first holds two bytes for each sample."""
    file.seek(2)
    while len(head := file.read(4)) == 4:
        marker, length = struct.unpack(">HH", head)
        if marker == _START_OF_SCAN:
            break
        if marker in _PROGRESSIVE_FRAMES:
            samples = [(both >> 4) * (both & 15) for both in file.read(length - 2)[7::3]]
            per_pixel = sum(samples) / max(samples) if any(samples) else 1
            return min(MAX_MEGAPIXELS, int(_PROGRESSIVE_MB / 2 / per_pixel))
        file.seek(length - 2, SEEK_CUR)
    return MAX_MEGAPIXELS


@contextmanager
def _reader_of(source: Path | bytes) -> Iterator[QImageReader]:
    reader = QImageReader()
    if isinstance(source, Path):
        reader.setFileName(str(source))
    else:
        # A QBuffer made in Python would want the GIL while Qt holds its lock on image formats,
        # and so deadlock with any other thread that reads a picture. A stream's own does not.
        stream = QDataStream(QByteArray(source))
        reader.setDevice(stream.device())
    try:
        yield reader
    finally:
        reader.setFileName("")  # lets go, or the TIFF plugin would use the buffer after its end


class _QtPhoto:
    def __init__(self, reader: QImageReader, file: BinaryIO) -> None:
        self._reader = reader
        kind = reader.format().toStdString()
        drawing = kind in ("svg", "svgz", "pdf")  # can pull in other files
        if drawing or not (size := reader.size()).isValid():
            raise BadPhoto(ImageFault.UNREADABLE)
        self.size, self._format = size, reader.imageFormat()
        depth = QImage.toPixelFormat(self._format).bitsPerPixel()
        whole_limit = _LIMIT_BY_DEPTH.get(depth, _USUAL_LIMIT)
        self.limit = _jpeg_limit(file) if kind in ("jpeg", "jpg", "jfif") else whole_limit

    def read(self, size: QSize) -> QImage:
        self._reader.setAutoTransform(True)
        if self._format not in _PREMULTIPLIED:
            self._reader.setScaledSize(size)
            return self._reader.read()
        image = self._reader.read()
        image.convertTo(_PREMULTIPLIED[self._format])  # in place, where scaling would make a copy
        return image


def _as_heif(file: BinaryIO) -> Heic | Avif | None:
    if (start := file.read(64))[4:8] != b"ftyp":
        return None
    if b"avif" in start or b"avis" in start:
        return Avif(start + file.read())
    if any(brand in start for brand in (b"heic", b"heix", b"mif1")):
        return Heic(start + file.read())
    raise BadPhoto(ImageFault.UNREADABLE)  # a video begins in the same way


def _opened(source: Path | bytes, reader: QImageReader) -> _QtPhoto | Heic | Avif:
    try:
        if isinstance(source, Path) and not source.is_file():
            raise BadPhoto(ImageFault.MISSING)
        with source.open("rb") if isinstance(source, Path) else BytesIO(source) as file:
            return _as_heif(file) or _QtPhoto(reader, file)
    except OSError as error:
        raise BadPhoto(ImageFault.UNREADABLE) from error


def decode(source: Path | bytes, fit: Fit, most_megapixels: int = MAX_MEGAPIXELS) -> QImage:
    """The right way up and in sRGB. Raises BadPhoto."""
    with _reader_of(source) as reader:
        photo = _opened(source, reader)
        check_size(photo.size, min(photo.limit, most_megapixels))
        if (image := photo.read(size := fit(photo.size))).isNull():
            raise BadPhoto(ImageFault.DAMAGED)
    if image.size() not in (size, size.transposed()):
        image = image.scaled(fit(image.size()), mode=Qt.TransformationMode.SmoothTransformation)
    return in_srgb(image)


def in_srgb(image: QImage) -> QImage:
    """With eight bits to a colour, too."""
    clear = image.hasAlphaChannel()
    plain = QImage.Format.Format_ARGB32_Premultiplied if clear else QImage.Format.Format_RGB32
    if not image.colorSpace().isValid():
        return image.convertToFormat(plain)
    return image.convertedToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb), plain)
