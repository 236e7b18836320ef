"""Sends pages straight to a printer."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter
from PySide6.QtPrintSupport import QPrinter

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.base.errors import UserError
from gamehost.base.text import Text
from gamehost.printing.options import DPI, Backs, Options
from gamehost.printing.page import Page, PaperCanvas, Steps
from gamehost.printing.pdf import lay_out

_DUPLEX = {
    Backs.LONG_EDGE: QPrinter.DuplexMode.DuplexLongSide,
    Backs.SHORT_EDGE: QPrinter.DuplexMode.DuplexShortSide,
}
_REFUSED = Text("The printer did not take the pages. Check it, or save a PDF instead.")


def _upright(page: Page) -> Page:
    """A print queue gives a whole job one orientation, so wide pages are turned here."""

    def draw_turned(canvas: Canvas, box: Box) -> None:
        canvas.painter.translate(0, box.h)
        canvas.painter.rotate(-90)
        page.paint(canvas)

    return page if page.box.h > page.box.w else Page(Box(0, 0, page.box.h, page.box.w), draw_turned)


def printer_for(first: Page, options: Options, title: str) -> QPrinter:
    """The usual printer, set up as the pages need."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    printer.setFullPage(True)
    printer.setDuplex(_DUPLEX.get(options.backs, QPrinter.DuplexMode.DuplexNone))
    lay_out(printer, _upright(first))
    return printer


def send(pages: Sequence[Page], printer: QPrinter) -> Steps:
    lay_out(printer, _upright(pages[0]))  # the system's dialog may have changed the paper
    painter = QPainter()
    if not painter.begin(printer):
        raise UserError(_REFUSED)
    try:
        painter.scale(printer.logicalDpiX() / DPI, printer.logicalDpiY() / DPI)
        for place, page in enumerate(pages):
            if place and not printer.newPage():
                raise UserError(_REFUSED)
            _upright(page).paint(PaperCanvas(painter))
            yield (place + 1) / len(pages)
    except GeneratorExit:
        printer.abort()
        raise
    finally:
        sent = painter.end()
    if not sent or printer.printerState() == QPrinter.PrinterState.Error:
        raise UserError(_REFUSED)
