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
MIDDLE = """(found) => {
  const sliding = document.getAnimations().some((each) => each.animationName);
  if (!found?.checkVisibility() || sliding) return null;
  const middle = () => {
    const box = found.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  };
  found.scrollIntoView({ block: "nearest" });
  if (!found.contains(document.elementFromPoint(...middle()))) {
    found.scrollIntoView({ block: "center" }); // from under the buttons at the foot
  }
  return middle();
}"""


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
        self._place, self._tapped = (0, 0), 0  # where and when the last tap was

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

    def _aim(self, middle):
        """Where to tap, once it is not so soon after the last tap there that it would be a slip."""
        place = until(middle)
        if math.dist(place, self._place) <= 60 and time.monotonic() <= self._tapped + 0.8:
            until(lambda: time.monotonic() > self._tapped + 0.8)
            place = until(middle)
        self._place = place
        return place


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
        self.touch(self.page.get_by_role(role, name=words, disabled=False).first)

    def tap_tile(self, place):
        self.touch(self.page.locator("#tiles button").nth(place))

    def touch(self, target):
        """Playwright's own tap takes several times the work."""
        middle = partial(target.evaluate_all, f"([found]) => ({MIDDLE})(found)")
        self.page.touchscreen.tap(*self._aim(middle))
        self._tapped = time.monotonic()

    def tap_twice(self, words, seconds=0.35):
        """The second tap lands on whatever is there by then."""
        self.tap(words)
        until(lambda: time.monotonic() > self._tapped + seconds)
        self.page.touchscreen.tap(*self._place)
        self._tapped = time.monotonic()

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
