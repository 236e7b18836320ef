"""Stores each recurring drawing once in a PDF, which QPdfWriter does only for bitmaps.

Every use of a drawing is painted as a one-pixel bitmap, and the drawing itself on a spare page at
the end. The finished file is then copied with each spare page, as a form, in its bitmap's place.
"""

import re
from collections.abc import Hashable
from dataclasses import dataclass

from PySide6.QtGui import QImage, QPainter

from gamehost.art.box import Box
from gamehost.art.canvas import Drawing
from gamehost.printing.options import (
    PT,
)
from gamehost.printing.page import Page, PaperCanvas
from gamehost.printing.pdfobjects import PdfObjects, mended_strokes, target

_OVERHANG = 20  # points that a drawing may reach past its box, as bleed does
_STAND_IN = re.compile(rb"<<\s*/Type /XObject\s*/Subtype /Image\s*/Width 1\s*/Height 1\s")


@dataclass(frozen=True)
class _Stamp:
    stand_in: QImage
    page: Page


class StampingCanvas(PaperCanvas):
    def __init__(self, painter: QPainter) -> None:
        super().__init__(painter)
        self._stamps: dict[Hashable, _Stamp] = {}

    def stamp(self, key: Hashable, box: Box, drawing: Drawing) -> None:
        if key not in self._stamps:
            pixel = QImage(1, 1, QImage.Format.Format_RGB32)
            pixel.fill(0)
            self._stamps[key] = _Stamp(pixel, Page(Box(0, 0, box.w, box.h), drawing))
        self.painter.drawImage(box.rect, self._stamps[key].stand_in)

    def spare_pages(self) -> list[Page]:
        return [stamp.page for stamp in self._stamps.values()]


def replace_stand_ins(pdf: PdfObjects, spare: list[Page]) -> None:
    """Turns the file's last pages into forms."""
    tree = target(pdf.bodies[target(pdf.trailer, b"Root")], b"Pages")
    pages = [int(number) for number in re.findall(rb"(\d+) 0 R", pdf.bodies[tree])]
    kept = len(pages) - len(spare)
    stand_ins = [number for number, body in pdf.bodies.items() if _STAND_IN.match(body)]
    for stand_in, number, page in zip(stand_ins[: len(spare)], pages[kept:], spare, strict=True):
        entry = pdf.bodies.pop(number)
        packed = pdf.take_stream(target(entry, b"Contents"))
        pdf.put_stream(stand_in, _form_keys(entry, page.box), mended_strokes(packed))
    kids = b" ".join(b"%d 0 R" % number for number in pages[:kept])
    pdf.bodies[tree] = b"<< /Type /Pages /Kids [%s] /Count %d >>\nendobj\n" % (kids, kept)


def _form_keys(page: bytes, box: Box) -> bytes:
    """A bitmap fills the unit square, so the form maps its page's top left corner onto that."""
    top = float(re.findall(rb"/MediaBox \[.* ([\d.]+)\s*\]", page)[0])
    w, h = box.w / PT, box.h / PT
    bounds = (-_OVERHANG, top - h - _OVERHANG, w + _OVERHANG, top + _OVERHANG)
    keys = (
        b"/Type /XObject /Subtype /Form /Resources %d 0 R" % target(page, b"Resources"),
        b"/BBox [%f %f %f %f]" % bounds,
        b"/Matrix [%.10f 0 0 %.10f 0 %.10f]" % (1 / w, 1 / h, 1 - top / h),
    )
    return b" ".join(keys)
