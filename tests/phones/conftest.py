from dataclasses import replace

import ifaddr
import pytest

from gamehost.phones.limits import LIMITS, Rate
from tests.support.phone_party import Room


@pytest.fixture(autouse=True)
def interfaces(monkeypatch):
    """This computer's addresses, by interface. Only loopback, so that nothing else is bound."""
    known = {"lo": "127.0.0.1"}

    def adapters():
        return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in known.items()]

    monkeypatch.setattr(ifaddr, "get_adapters", adapters)
    return known


@pytest.fixture
def limits():
    """Tests tap faster than thumbs, and have no heartbeat."""
    return replace(LIMITS, messages=Rate(10**6, 10**6), silence_seconds=120, request_seconds=120)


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
