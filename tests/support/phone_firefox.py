"""The real page in Firefox, at the size of a phone, by way of WebDriver BiDi."""

import asyncio
import json
import shutil
from contextlib import contextmanager, suppress
from itertools import count

import aiohttp

from tests.support.phone_browser import until
from tests.support.phone_webdriver import DrivenHandset, private_home, route_by, running

# Firefox turns off its own updates and reports when it is driven. It is also given no DNS.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.proxy.allow_hijacking_localhost": True,  # for a handset that is given one
    "dom.w3c_touch_events.enabled": 1,
    "ui.useOverlayScrollbars": 1,
    # Each process that it need not start saves a second.
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "dom.ipc.processCount": 1,
    "extensions.webextensions.remote": False,
}


@contextmanager
def firefox():
    """Yields the function that gives it a command."""
    program = shutil.which("firefox-esr")
    assert program, "Debian's firefox-esr package is not installed"
    with private_home() as home:
        lines = (f'user_pref("{key}", {json.dumps(value)});' for key, value in PREFERENCES.items())
        (home / "user.js").write_text("\n".join(lines), encoding="utf-8")
        command = [program, "--headless", "--profile", home, "--remote-debugging-port=0"]

        def port():
            with suppress(FileNotFoundError, ValueError):
                return json.loads((home / "WebDriverBiDiServer.json").read_bytes())["ws_port"]

        with running(command, home), _session(until(port, seconds=90)) as call:
            yield call


@contextmanager
def _session(port):
    numbers = count()

    async def connect():
        client = aiohttp.ClientSession()
        return client, await client.ws_connect(f"ws://127.0.0.1:{port}/session")

    def call(method, **params):
        runner.run(line.send_json({"id": next(numbers), "method": method, "params": params}))
        reply = runner.run(line.receive_json(timeout=90))
        assert reply["type"] == "success", reply
        return reply["result"]

    with asyncio.Runner() as runner:
        client, line = runner.run(connect())
        try:
            call("session.new", capabilities={})
            yield call
        finally:
            runner.run(line.close())
            runner.run(client.close())


class FirefoxHandset(DrivenHandset):
    """Each is a window with storage of its own."""

    def __init__(self, call, url, size=(320, 568), proxy=None):
        user = call("browser.createUserContext", proxy=route_by(proxy))
        self._call, self._user = call, user["userContext"]
        self._tab = call("browsingContext.create", type="window", userContext=self._user)["context"]
        viewport = {"width": size[0], "height": size[1]}
        call("browsingContext.setViewport", context=self._tab, viewport=viewport)
        super().__init__(url)

    def close(self):
        self._call("browser.removeUserContext", userContext=self._user)

    def _load(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def _perform(self, actions):
        self._call("input.performActions", context=self._tab, actions=[actions])

    def evaluate(self, function, argument=None):
        script = f"JSON.stringify(({function})({json.dumps(argument)}) ?? null)"
        where = {"context": self._tab}
        result = self._call("script.evaluate", expression=script, target=where, awaitPromise=False)
        assert result["type"] == "success", result
        return json.loads(result["result"]["value"])
