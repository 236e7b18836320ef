"""The real page, in Chromium at the size of a phone."""

import math
import shutil
import time
from contextlib import contextmanager
from functools import partial

from playwright.sync_api import sync_playwright

from tests.support import phone

until = partial(phone.until, pause=0.02)  # each look at the page is costly


@contextmanager
def chromium():
    program = shutil.which("chromium")
    assert program, "Debian's chromium package is not installed"
    loopback_only = [
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=loopback_only)
        yield browser
        browser.close()


class Handset:
    """Playwright blocks the thread that the app runs on, so every wait here is the app's."""

    def __init__(self, browser, url, size=(320, 568), scale=1):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            is_mobile=True,
            has_touch=True,
            reduced_motion="reduce",
        )
        self.page = page = self.context.new_page()
        self.faults, self.requests = [], []
        self._last_tap = (0, 0), 0
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        page.on("request", lambda request: self.requests.append(request.url))
        page.goto(url)

    @property
    def text(self):
        return self.page.evaluate("document.body.innerText")

    @property
    def hand(self):
        return self.page.locator("#tiles .text, #folded .text").all_text_contents()

    def sees(self, words):
        until(lambda: words.casefold() in self.text.casefold())

    def tap(self, words, role="button"):
        target = self.page.get_by_role(role, name=words, disabled=False)
        until(target.count)
        self.touch(target.first)

    def touch(self, target):
        """On purpose, so not so soon after the last tap there that it would be a slip."""
        target.scroll_into_view_if_needed()
        box, (place, then) = target.bounding_box(), self._last_tap
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        until(lambda: math.dist(middle, place) > 60 or time.monotonic() > then + 0.8)
        target.tap(force=True)
        self._last_tap = middle, time.monotonic()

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
        field.fill(text)

    def join(self, name, button="Join the game"):
        self.type("Your name", name)
        self.tap(button)
        until(self.page.locator("#play").is_visible)
        return self
