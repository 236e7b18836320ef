"""Counts connections as they open, before anything is read from them."""

import asyncio
from collections.abc import Callable
from typing import cast

from gamehost.phones.limits import Allowances, Limits


def abort(transport: asyncio.Transport) -> None:
    """Closes at once. An orderly close would wait for a phone that may never answer."""
    if transport.get_protocol() is not None:  # else it has gone already
        transport.abort()


class ConnectionLimiter:
    """A protocol factory that drops connections beyond the limits, and slow ones."""

    def __init__(self, limits: Limits, serve: Callable[[], asyncio.Protocol]) -> None:
        self._limits, self._serve = limits, serve
        self._requests = Allowances(limits.requests)  # a connection carries one request
        self._open: dict[asyncio.Transport, tuple[str, asyncio.TimerHandle]] = {}

    def __call__(self) -> asyncio.Protocol:
        return _Incoming(self._answer)

    def cancel_deadline(self, transport: asyncio.Transport) -> None:
        if transport in self._open:
            self._open[transport][1].cancel()

    def close_all(self) -> None:
        for transport in self._open:
            abort(transport)

    def _answer(self, transport: asyncio.Transport) -> None:
        limits, (address, *_) = self._limits, transport.get_extra_info("peername") or ("",)
        self._open = {t: entry for t, entry in self._open.items() if not t.is_closing()}
        theirs = sum(other == address for other, _ in self._open.values())
        crowded = len(self._open) >= limits.connections or theirs >= limits.connections_each
        if crowded or not self._requests.of(address).spend():
            transport.abort()
            return
        deadline = asyncio.get_running_loop().call_later(limits.request_seconds, abort, transport)
        self._open[transport] = address, deadline
        handler = self._serve()
        transport.set_protocol(handler)
        handler.connection_made(transport)


class _Incoming(asyncio.Protocol):
    def __init__(self, answer: Callable[[asyncio.Transport], None]) -> None:
        self._answer = answer

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._answer(cast(asyncio.Transport, transport))
