"""One phone's WebSocket."""

import asyncio
import json
from contextlib import suppress

from aiohttp import WSMsgType, web

from gamehost.phones.limits import Allowance, Limits
from gamehost.phones.messages import Goodbye, Received

HEARTBEAT = "{}"  # each way


class Connection:
    """One phone's WebSocket. Each message is the whole state, so only the latest is queued."""

    def __init__(self, socket: web.WebSocketResponse, limits: Limits) -> None:
        self._socket, self._limits = socket, limits
        self._allowance = Allowance(limits.messages)
        self._pending: str | None = None
        self._goodbye: Goodbye | None = None
        self._wake = asyncio.Event()

    def send(self, text: str) -> None:
        self._pending = text
        self._wake.set()

    def hang_up(self, why: Goodbye) -> None:
        self._goodbye = why
        self._wake.set()

    async def receive(self) -> Received | None:
        """The next message. None when the phone has gone, gone silent, or broken a limit."""
        with suppress(TimeoutError, ValueError, RecursionError):
            while True:
                frame = await self._socket.receive(self._limits.silence_seconds)
                if not self._allowance.spend():
                    return None
                if frame.type is WSMsgType.PING:
                    await self._socket.pong(frame.data)
                elif frame.type is WSMsgType.TEXT and frame.data == HEARTBEAT:
                    self._wake.set()
                elif frame.type is not WSMsgType.PONG:
                    message = json.loads(frame.data) if frame.type is WSMsgType.TEXT else None
                    return message if isinstance(message, dict) else None
        return None

    async def send_until_closed(self, greeting: str) -> None:
        """Runs until the connection is hung up."""
        await self._write(greeting)
        while not self._goodbye:
            await self._wake.wait()
            self._wake.clear()
            text, self._pending = self._pending or HEARTBEAT, None
            await self._write(text)
        await self.say_goodbye(self._goodbye)

    async def say_goodbye(self, why: Goodbye) -> None:
        await self._write(json.dumps({"goodbye": why}))
        await self._socket.close()

    async def _write(self, text: str) -> None:
        async with asyncio.timeout(self._limits.silence_seconds):
            await self._socket.send_str(text)
