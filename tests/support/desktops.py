"""Real desktops with a laptop's screen and a projector, side by side on our own X server."""

import ctypes
import os
import struct
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QImage

from tests.support.phone import until

LAPTOP, PROJECTOR = QRect(0, 0, 1280, 800), QRect(1280, 0, 1024, 768)
_WESTON_INI = """
[shell]
startup-animation=none
close-animation=none
locking=false
[input-method]
path=
[output]
name=X-laptop
mode=1280x800
[output]
name=X-projector
mode=1024x768
"""


def run(*command):
    return subprocess.check_output(list(map(str, command)), timeout=30)


@contextmanager
def _running(*command):
    """It ends even if this process is killed. Left without its X server, Weston would spin."""
    command = ["setpriv", "--pdeathsig=KILL", *command]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as program:
        try:
            yield
        finally:
            program.kill()


class Desktop:
    """What a host can do to it and see of it. Making one changes this process's environment."""

    def __init__(self, folder):
        """The X server keeps its pixels there, by `-fbdir`."""
        self._framebuffer = Path(folder, "Xvfb_screen0")

    def press(self, *keys):
        run("xdotool", "key", *keys)

    def click(self, point):
        run("xdotool", "mousemove", point.x(), point.y(), "click", 1)

    def photograph(self):
        dump = memoryview(self._framebuffer.read_bytes())
        header = struct.unpack(">25I", dump[:100])
        pixels = dump[header[0] + 12 * header[19] :]  # after the header and the colour table
        seen = QImage(pixels, header[4], header[5], header[12], QImage.Format.Format_RGB32)
        return seen.convertToFormat(QImage.Format.Format_RGB888)

    def place_of(self, window):
        """Where it is seen, found by its pixels, since Wayland does not tell. None if hidden."""
        seen, own = self.photograph(), window.grab().toImage()
        own = own.convertToFormat(QImage.Format.Format_RGB888)
        rows = [own.height() * eighth // 8 for eighth in range(1, 8)]
        lines = {row: bytes(own.constScanLine(row))[: 3 * own.width()] for row in rows}
        row = max(rows, key=lambda row: len(set(lines[row])))
        everything, start = bytes(seen.constBits()), -1
        while (start := everything.find(lines[row], start + 1)) >= 0:
            y, x = divmod(start, seen.bytesPerLine())
            place = QRect(QPoint(x // 3, y - row), own.size())
            there = seen.copy(place)
            same = sum(bytes(there.constScanLine(r)).startswith(lines[r]) for r in rows)
            if same >= len(rows) - 1:  # the pointer may lie on one
                return place
        return None


class Openbox(Desktop):
    @contextmanager
    def running(self, projector):
        run("xrandr", "--setmonitor", "*laptop", "1280/300x800/190+0+0", "screen")
        if projector:
            self.plug()
        run("xdotool", "mousemove", 5, 5)
        with tempfile.TemporaryDirectory() as folder:
            os.environ.update(XDG_CACHE_HOME=folder, XDG_CONFIG_HOME=folder)
            ready = Path(folder, "ready")
            with _running("openbox", "--sm-disable", "--startup", f"touch {ready}"):
                until(ready.exists, pause=0.01)
                yield self

    def plug(self):
        run("xrandr", "--setmonitor", "projector", "1024/500x768/380+1280+0", "none")

    def unplug(self):
        run("xrandr", "--delmonitor", "projector")


class Weston(Desktop):
    """Each output is an X window. One can be closed, but none can be added."""

    @contextmanager
    def running(self, projector):
        with tempfile.TemporaryDirectory() as folder:  # short, as a socket's path must be
            Path(folder, "weston.ini").write_text(_WESTON_INI, encoding="utf-8")
            os.environ.update(XDG_RUNTIME_DIR=folder, XDG_CONFIG_HOME=folder)
            options = "--backend=x11-backend.so", "--use-pixman", "--socket=ours", "--idle-time=0"
            with _running("weston", "--output-count=2", *options):
                until(Path(folder, "ours").exists, pause=0.01)  # by then it has its outputs
                outputs = run("xdotool", "search", "--class", "weston").split()
                laptop, self._projector = sorted(map(int, outputs))
                run("xdotool", "windowmove", self._projector, PROJECTOR.x(), 0)
                until(lambda: self.photograph().pixel(LAPTOP.center()) & 0xFFFFFF, pause=0.01)
                run("xdotool", "windowfocus", laptop, "mousemove", 5, 5)
                os.environ.update(WAYLAND_DISPLAY="ours", QT_QPA_PLATFORM="wayland")
                yield self

    def unplug(self):
        _ask_to_close(self._projector)


def _ask_to_close(window):
    """As a window manager does."""
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    kind, delete = (x11.XInternAtom(display, n, 0) for n in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
    message = struct.pack("iLiPLLil", 33, 0, 0, 0, window, kind, 32, delete).ljust(192, b"\0")
    x11.XSendEvent(display, ctypes.c_ulong(window), 0, ctypes.c_long(0), message)
    x11.XCloseDisplay(display)
