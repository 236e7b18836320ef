"""The real page, in Chromium at the size of a phone."""

import math
import shutil
import time
from contextlib import contextmanager
from functools import partial

from playwright.sync_api import sync_playwright
from PySide6.QtWidgets import QApplication

from tests.support import phone

until = partial(phone.until, pause=0.02)  # each look at the page is costly
# Everything fits the width, and whatever can be pressed has a name and is big enough for a thumb.
FAULTS = """() => [
  ...[...document.querySelectorAll("main *, header *")]
    .filter((e) => e.checkVisibility() && e.getBoundingClientRect().right > innerWidth + 1),
  ...[...document.querySelectorAll("button, summary")]
    .filter((e) => e.checkVisibility() && (e.offsetHeight < 44 || !e.innerText.trim())),
  ...[...document.querySelectorAll(".dock button")]
    .filter((e) => e.getBoundingClientRect().bottom > innerHeight),
].map((e) => e.outerHTML)"""


@contextmanager
def chromium():
    program = shutil.which("chromium-headless-shell")
    assert program, "Debian's chromium-headless-shell package is not installed"
    loopback_only = [
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ]
    flags = [*loopback_only, "--font-render-hinting=none"]  # as on a phone; hinting widens text
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=flags)
        yield browser
        browser.close()


class BaseHandset:
    """A driver blocks the thread that the app runs on, so every wait here is the app's."""

    def __init__(self):
        self._last_tap = (0, 0), 0

    @property
    def text(self):
        return self.evaluate("() => document.body.innerText")

    @property
    def hand(self):
        texts = "(cards) => [...document.querySelectorAll(cards)].map((e) => e.textContent)"
        return self.evaluate(texts, "#tiles .text, #folded .text")

    def sees(self, words):
        until(lambda: words.casefold() in self.text.casefold())

    def sees_every_picture(self):
        until(lambda: self.evaluate("() => [...document.images].every((e) => e.naturalWidth)"))

    def join(self, name, button="Join the game"):
        self.type("Your name", name)
        self.tap(button)
        until(lambda: self.evaluate("() => document.querySelector('#play').checkVisibility()"))
        return self

    @contextmanager
    def _on_purpose(self, middle):
        """Not so soon after the last tap there that it would be a slip."""
        place, then = self._last_tap
        until(lambda: math.dist(middle, place) > 60 or time.monotonic() > then + 0.8)
        yield
        self._last_tap = middle, time.monotonic()


class Handset(BaseHandset):
    def __init__(self, browser, url, size=(320, 568), scale=1, proxy=None, locale="en-GB"):
        super().__init__()
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            locale=locale,
            is_mobile=True,
            has_touch=True,
            reduced_motion="reduce",
            proxy=proxy and {"server": f"http://{proxy}", "bypass": "<-loopback>"},
        )
        self.page = page = self.context.new_page()
        self.evaluate, self.reload = page.evaluate, page.reload
        self.faults, self.requests = [], []
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_error)
        page.on("request", lambda request: self.requests.append(request.url))
        page.goto(url)

    def _note_error(self, line):
        # A closing window forgets its cards' pictures, for which the page may still be asking.
        closed = not any(window.isVisible() for window in QApplication.topLevelWidgets())
        if line.type == "error" and not (closed and "/picture/" in line.location["url"]):
            self.faults.append(f"{line.text} at {line.location['url']}")

    def close(self):
        self.context.close()
        own = "http://127.0.0.1:", "blob:http://127.0.0.1:"  # the second is a photo being shrunk
        assert all(url.startswith(own) for url in self.requests)

    def tap(self, words, role="button"):
        target = self.page.get_by_role(role, name=words, disabled=False)
        until(target.count)
        self.touch(target.first)

    def tap_tile(self, place):
        self.touch(self.page.locator("#tiles button").nth(place))

    def touch(self, target):
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        with self._on_purpose((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)):
            target.tap(force=True)

    def tap_twice(self, words, seconds=0.35):
        """The second tap lands on whatever is there by then."""
        self.tap(words)
        place, then = self._last_tap
        until(lambda: time.monotonic() > then + seconds)
        self.page.touchscreen.tap(*place)
        self._last_tap = place, time.monotonic()

    def type(self, label, text):
        field = self.page.get_by_role("textbox", name=label)
        until(field.count)
        field.clear()
        field.press_sequentially(text)  # `fill` would get past a page that swallows keys


def play(room, phone, words):
    """Taps, and waits for the game to take it."""
    room.clock.advance(0.5)
    changes = []
    room.controller.changed.connect(note := lambda: changes.append(1))
    phone.tap(words)
    until(lambda: changes)
    room.controller.changed.disconnect(note)
    assert phone.evaluate(FAULTS) == []
