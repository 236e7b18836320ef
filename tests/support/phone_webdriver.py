"""A handset worked by WebDriver's actions, for the browsers that Playwright cannot drive."""

import os
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.support.phone_browser import MIDDLE, BaseHandset

FOUND = """([selector, words, place]) => {
  const says = (e) => (e.ariaLabel ?? e.textContent).toLowerCase().includes(words.toLowerCase());
  const all = [...document.querySelectorAll(selector)];
  return all.filter((e) => e.checkVisibility() && says(e))[place];
}"""
MIDDLE_OF = f"(wanted) => ({MIDDLE})(({FOUND})(wanted))"
WATCH = """() => {
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(`${event.reason}`));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
}"""


def route_by(proxy):
    return {"proxyType": "manual", "httpProxy": proxy} if proxy else {"proxyType": "direct"}


@contextmanager
def private_home():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        yield Path(home)


@contextmanager
def running(command, home, **variables):
    """Knows nothing of the user's desktop, and is ended with all that it has started."""
    alone = {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "NO_AT_BRIDGE": "1", "LANG": "C.UTF-8"}
    env = {"PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home} | alone | variables
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=env, start_new_session=True, **quiet) as program:
        try:
            yield program
        finally:
            os.killpg(program.pid, signal.SIGKILL)


class DrivenHandset(BaseHandset):
    """A subclass gives `evaluate`, `close`, `_load` and `_perform`."""

    pointer = "touch"

    def __init__(self, url):
        super().__init__()
        self._url, self._earlier_faults = url, []
        self._load(url)
        self.evaluate(WATCH)

    @property
    def faults(self):
        return self._earlier_faults + self.evaluate("() => window.faults")

    def reload(self):
        self._earlier_faults = self.faults
        self._load(self._url)
        self.evaluate(WATCH)

    def tap(self, words):
        self._touch("button:enabled", words)

    def tap_tile(self, place):
        self._touch("#tiles button", "", place)

    def type(self, label, text):
        self._touch("label", label)
        keys = [{"type": way, "value": key} for key in text for way in ("keyDown", "keyUp")]
        self._perform({"type": "key", "id": "keyboard", "actions": keys})

    def _touch(self, selector, words, place=0):
        x, y = self._aim(lambda: self.evaluate(MIDDLE_OF, [selector, words, place]))
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        thumb = {"type": "pointer", "id": "thumb", "parameters": {"pointerType": self.pointer}}
        self._perform(thumb | {"actions": steps})
        self._tapped = time.monotonic()
