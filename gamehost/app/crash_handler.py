"""Unexpected errors: each is logged and shown, and the party goes on."""

import contextlib
import faulthandler
import os
import platform
import sys
import threading
import time
import traceback
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from gamehost import __version__
from gamehost.base import paths
from gamehost.ui import kit
from gamehost.ui.sheet import Sheet
from gamehost.ui.window import Window

LOG_BYTES = 500_000
_QUIET_SECONDS = 60  # a fault in painting comes again with every frame


def log_file() -> Path:
    return paths.data_folder() / "errors.log"


def _describe(error: BaseException) -> str:
    return (
        f"{time.strftime('%Y-%m-%d %H:%M:%S')}  Gamehost {__version__}, Qt {qVersion()}, "
        f"Python {platform.python_version()}, {platform.platform()}\n"
        f"{''.join(traceback.format_exception(error))}"
    )


def _log(details: str) -> bool:
    path = log_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > LOG_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            print(details, file=file)
    except OSError:
        return False
    return True


def _log_crashes() -> None:
    """A crash inside Qt can show no sheet, but it can still say where it happened."""
    if sys.platform != "win32" and not faulthandler.is_enabled():  # Windows has false alarms
        with contextlib.suppress(OSError):
            log_file().parent.mkdir(parents=True, exist_ok=True)
            faulthandler.enable(os.open(log_file(), os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o666))


class ErrorSheet(Sheet):
    def __init__(self, details: str, logged: bool) -> None:
        self._details = details
        text = QPlainTextEdit(details, readOnly=True, tabChangesFocus=True)
        text.setAccessibleName("Details")
        text.moveCursor(text.textCursor().MoveOperation.End)  # where the error names itself
        kit.with_role(text, "hint")
        advice = "It is not your fault, and you can most likely carry on. If it keeps happening, "
        body = kit.column(
            kit.label(f"{advice}close Gamehost and open it again.", "lead"),
            (text, 1),
            kit.label(f"Kept in {log_file()}" if logged else "This could not be logged.", "hint"),
        )
        self._copy = kit.button("Copy details", self._copy_details)
        carry_on = kit.button("Carry on", self.dismiss, "primary")
        super().__init__("Something went wrong", body, self._copy, carry_on, width=800)

    def _copy_details(self) -> None:
        QApplication.clipboard().setText(self._details)
        self._copy.setText("Copied")


class _Watch(QObject):
    _caught = Signal(str, bool)

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._last_told: dict[object, float] = {}
        # Queued, as an error may come from another thread or from the middle of painting.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def catch(self, error: BaseException | None) -> None:
        if not isinstance(error, Exception):
            return
        places = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        fault, now = (type(error), *places[-1:]), time.monotonic()
        if now < self._last_told.get(fault, -_QUIET_SECONDS) + _QUIET_SECONDS:
            return
        self._last_told[fault], details = now, _describe(error)
        self._caught.emit(details, _log(details))
        print(details, file=sys.stderr)

    def _show(self, details: str, logged: bool) -> None:
        if any(isinstance(sheet, ErrorSheet) for sheet in self._window.sheets()):
            return
        ErrorSheet(details, logged).open_over(self._window)
        # Last, because the show may be what is broken.
        if (show := self._window.controller) and show.step != "over":
            show.pause()


def watch_for_errors(window: Window) -> None:
    _log_crashes()
    watch, usual = _Watch(window), (sys.excepthook, threading.excepthook)
    sys.excepthook = lambda kind, error, trace: watch.catch(error)
    threading.excepthook = lambda failure: watch.catch(failure.exc_value)

    def stop() -> None:
        sys.excepthook, threading.excepthook = usual

    window.closed.connect(stop)
