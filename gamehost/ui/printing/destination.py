"""Asks where a print should go, with the system's own dialogs."""

import os
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from gamehost.base.errors import UserError
from gamehost.base.text import Text, tr
from gamehost.decks.user_decks import file_name
from gamehost.printing.options import Options
from gamehost.printing.page import Page, Steps


def ask_for_pdf(parent: QWidget, title: str) -> Path | None:
    offered = Path.home() / f"{file_name(title)}.pdf"
    name = QFileDialog.getSaveFileName(parent, tr("Save PDF"), str(offered), tr("PDF (*.pdf)"))[0]
    if not name:
        return None
    # The dialog has asked before replacing only the name that was typed.
    keep = name.lower().endswith(".pdf") or os.path.exists(f"{name}.pdf")
    return Path(name if keep else f"{name}.pdf")


def ask_for_folder(parent: QWidget, title: str) -> Path | None:
    """A new folder, inside the chosen one."""
    inside = QFileDialog.getExistingDirectory(parent, tr("Save pictures"), str(Path.home()))
    if not inside:
        return None
    names = (f"{file_name(title)}-{number}".removesuffix("-1") for number in count(1))
    return next(Path(inside, name) for name in names if not os.path.lexists(Path(inside, name)))


def ask_for_printer(pages: Sequence[Page], options: Options, title: str) -> Steps | None:
    # Imported here, as it looks for printers, which can be slow.
    from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo

    from gamehost.printing.printer import printer_for, send

    if not QPrinterInfo.availablePrinterNames():
        raise UserError(Text("This computer has no printer set up. Save a PDF instead."))
    printer = printer_for(pages[0], options, title)
    dialog = QPrintDialog(printer)  # with a parent it inherits our colours, and is unreadable
    dialog.setOptions(QPrintDialog.PrintDialogOption.PrintCollateCopies)  # no ranges, no files
    return send(pages, printer) if dialog.exec() else None
