from dataclasses import replace
from itertools import cycle
from types import SimpleNamespace

import ifaddr
import pytest
from PySide6.QtNetwork import QHostAddress, QNetworkAddressEntry, QNetworkInterface

from gamehost.phones.limits import LIMITS, Rate
from tests.support.phone import Phone, PollingPhone
from tests.support.phone_browser import chromium
from tests.support.phone_party import Room


class Interfaces(dict):
    """Addresses by interface. Both ifaddr and Qt list those that are down, but only Qt says so."""

    def __init__(self, **addresses):
        super().__init__(addresses)
        self.flags, self.types = {}, {}

    def adapters(self):
        return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in self.items()]

    def in_qt(self, name):
        entry, flag = QNetworkAddressEntry(), QNetworkInterface.InterfaceFlag
        entry.setIp(QHostAddress(self[name]))
        return SimpleNamespace(
            addressEntries=lambda: [entry],
            flags=lambda: self.flags.get(name, flag.IsUp | flag.IsRunning),
            type=lambda: self.types.get(name, QNetworkInterface.InterfaceType.Ethernet),
        )


@pytest.fixture(autouse=True)
def interfaces(monkeypatch):
    """This computer's. Only loopback, so that nothing else is bound."""
    known = Interfaces(lo="127.0.0.1")
    monkeypatch.setattr(ifaddr, "get_adapters", known.adapters)
    monkeypatch.setattr(QNetworkInterface, "allInterfaces", lambda: list(map(known.in_qt, known)))
    return known


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def limits():
    """Tests tap faster than thumbs, and have no heartbeat."""
    fast = Rate(10**6, 10**6)
    return replace(LIMITS, messages=fast, requests=fast, silence_seconds=120, request_seconds=120)


@pytest.fixture
def quiet_room(window, limits, monkeypatch):
    """With phones still off."""
    monkeypatch.setattr("gamehost.phones.hub.LIMITS", limits)
    room = Room(window)
    yield room
    room.close()


@pytest.fixture
def room(quiet_room):
    return quiet_room.turn_on()


@pytest.fixture(params=[Phone, PollingPhone])
def either_line(room, request):
    room.kinds = cycle([request.param])


@pytest.fixture(params=[(Phone, PollingPhone), (PollingPhone, Phone)], ids=["socket", "polled"])
def mixed_lines(room, request):
    """Every other phone polls. The test's id says how the first one connects."""
    room.kinds = cycle(request.param)


@pytest.fixture
def blank_stage(monkeypatch):
    """For tests that never read it, as it is slow to lay out."""
    monkeypatch.setattr("gamehost.ui.stage.widget.Stage.present", lambda *_: None)
    monkeypatch.setattr("gamehost.ui.stage.widget.Stage.prepare", lambda *_: None)
