"""Unexpected errors: each is logged and shown, and the app keeps running."""

import contextlib
import faulthandler
import os
import sys
import threading
import time
import traceback
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from gamehost import __version__
from gamehost.base import paths
from gamehost.base.text import tr
from gamehost.ui import kit
from gamehost.ui.sheet import Sheet
from gamehost.ui.window import Window

LOG_BYTES = 500_000
_QUIET_SECONDS = 60  # a fault in painting comes again with every frame


def log_file() -> Path:
    return paths.data_folder() / "errors.log"


def _describe(error: BaseException) -> str:
    import platform  # late, to keep the launch quick

    return (
        f"{time.strftime('%Y-%m-%d %H:%M:%S')}  Gamehost {__version__}, Qt {qVersion()}, "
        f"Python {platform.python_version()}, {platform.platform()}\n"
        f"{''.join(traceback.format_exception(error))}"
    )


def _log(details: str) -> bool:
    """Appends to the log, and returns whether that worked."""
    from logging import LogRecord, makeLogRecord  # late, to keep the launch quick
    from logging.handlers import RotatingFileHandler

    path, unwritten = log_file(), list[LogRecord]()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, "a", LOG_BYTES, 1, "utf-8", errors="backslashreplace")
        handler.namer = lambda _: str(path.with_suffix(".old.log"))
        handler.handleError = unwritten.append  # type: ignore[method-assign, assignment]
        with contextlib.closing(handler):
            handler.handle(makeLogRecord({"msg": details}))
    except OSError:
        return False
    return not unwritten


def _log_crashes() -> None:
    """Logs the Python stack if Qt itself crashes, when no sheet can be shown."""
    if sys.platform != "win32" and not faulthandler.is_enabled():  # Windows has false alarms
        with contextlib.suppress(OSError):
            log_file().parent.mkdir(parents=True, exist_ok=True)
            faulthandler.enable(os.open(log_file(), os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o666))


class ErrorSheet(Sheet):
    """Shows an unexpected error, with details to copy."""

    def __init__(self, details: str, logged: bool) -> None:
        self._details = details
        text = QPlainTextEdit(details, readOnly=True, tabChangesFocus=True)
        kit.with_role(kit.named(text, tr("Details")), "hint")
        text.moveCursor(text.textCursor().MoveOperation.End)  # the last line names the error
        advice = tr(
            "It is not your fault, and you can most likely carry on. "
            "If it keeps happening, close Gamehost and open it again."
        )
        where = tr("Kept in {path}", path=log_file()) if logged else tr("This could not be logged.")
        body = kit.column(kit.label(advice, "lead"), (text, 1), kit.label(where, "hint"))
        self._copy = kit.button(tr("Copy details"), self._copy_details)
        carry_on = kit.button(tr("Carry on"), self.dismiss, "primary")
        super().__init__(tr("Something went wrong"), body, self._copy, carry_on, width=800)

    def _copy_details(self) -> None:
        QApplication.clipboard().setText(self._details)
        self._copy.setText(tr("Copied"))


class _ErrorReporter(QObject):
    _caught = Signal(str, bool)

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._last_shown: dict[object, float] = {}
        # Queued, as an error may come from another thread or from the middle of painting.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def catch(self, error: BaseException | None) -> None:
        if not isinstance(error, Exception):
            return
        places = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        fault, now = (type(error), *places[-1:]), time.monotonic()
        if now < self._last_shown.get(fault, -_QUIET_SECONDS) + _QUIET_SECONDS:
            return
        self._last_shown[fault], details = now, _describe(error)
        self._caught.emit(details, _log(details))
        print(details, file=sys.stderr)

    def _show(self, details: str, logged: bool) -> None:
        if any(isinstance(sheet, ErrorSheet) for sheet in self._window.sheets()):
            return
        ErrorSheet(details, logged).open_over(self._window)
        self._window.session.pause()  # last, because the game may be what is broken


def watch_for_errors(window: Window) -> None:
    _log_crashes()
    reporter, usual = _ErrorReporter(window), (sys.excepthook, threading.excepthook)
    sys.excepthook = lambda kind, error, trace: reporter.catch(error)
    threading.excepthook = lambda failure: reporter.catch(failure.exc_value)

    def stop() -> None:
        sys.excepthook, threading.excepthook = usual

    window.closed.connect(stop)
