"""Writes pages to a PDF. The file appears whole, or not at all."""

import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from gamehost.base.atomic import replacing
from gamehost.base.errors import BadFile
from gamehost.base.text import Text
from gamehost.printing.options import (
    DPI,
    Paper,
)
from gamehost.printing.page import Page, PaperCanvas, Steps
from gamehost.printing.pdfobjects import PdfObjects
from gamehost.printing.stamps import StampingCanvas, replace_stand_ins

_PAGES_SHARE = 0.6  # of the work; the rest is the pictures


def lay_out(device: QPagedPaintDevice, page: Page) -> None:
    """Sets the paper for the next page. With any margins, everything would shift."""
    sizes, turn = QPageSize.PageSizeId, QPageLayout.Orientation
    letter = min(page.box.w, page.box.h) == Paper.LETTER.width
    paper = QPageSize(sizes.Letter if letter else sizes.A4)
    layout = QPageLayout(
        paper, turn.Landscape if page.box.w > page.box.h else turn.Portrait, QMarginsF()
    )
    layout.setMode(QPageLayout.Mode.FullPageMode)
    device.setPageLayout(layout)


def write_pdf(pages: Sequence[Page], title: str, path: Path) -> Steps:
    if os.path.isdir(path):
        raise BadFile(path, Text("it is a folder. Give the PDF's own name, such as cards.pdf."))
    if os.path.exists(path) and path.suffix.lower() != ".pdf":
        raise BadFile(path, Text("it exists and is not a PDF. Choose a name that ends in .pdf."))
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(DPI)
    writer.setTitle(title)
    writer.setCreator("Gamehost")
    lay_out(writer, pages[0])
    with QPainter(writer) as painter:
        canvas, lossless = StampingCanvas(painter), QPainter.RenderHint.LosslessImageRendering
        painter.setRenderHint(lossless)  # JPEG is slow to start, and these are single pixels
        for place, page in enumerate(pages):
            if place:
                lay_out(writer, page)
                writer.newPage()
            page.paint(canvas)
            yield _PAGES_SHARE * (place + 1) / len(pages)
        painter.setRenderHint(lossless, False)
        spare = canvas.spare_pages()
        for place, page in enumerate(spare):
            writer.newPage()
            page.paint(PaperCanvas(painter))
            yield _PAGES_SHARE + (1 - _PAGES_SHARE) * place / len(spare)
    pdf = PdfObjects(bytes(buffer.data().data()))
    replace_stand_ins(pdf, spare)
    pdf.mend_copied_text()
    with replacing(path) as file:
        file.writelines(pdf.pieces())
