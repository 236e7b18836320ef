"""One phone's WebSocket."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from aiohttp import WSMsgType, web

from gamehost.phones.limits import Allowance, Limits

HEARTBEAT = "{}"  # each way


class Connection:
    """Every message tells the whole state, so a slow phone is only ever owed the latest."""

    def __init__(self, socket: web.WebSocketResponse, limits: Limits) -> None:
        self._socket, self._limits = socket, limits
        self._allowance = Allowance(limits.messages)
        self._owed: str | None = None
        self._farewell = ""
        self._stirred = asyncio.Event()

    def send(self, text: str) -> None:
        self._owed = text
        self._stirred.set()

    def hang_up(self, why: str) -> None:
        self._farewell = why
        self._stirred.set()

    async def hear(self) -> dict[str, Any] | None:
        """The next message. None when the phone has gone, gone silent, or broken a limit."""
        with suppress(TimeoutError, ValueError, RecursionError):
            while True:
                frame = await self._socket.receive(self._limits.silence_seconds)
                if not self._allowance.spend():
                    return None
                if frame.type is WSMsgType.PING:
                    await self._socket.pong(frame.data)
                elif frame.type is WSMsgType.TEXT and frame.data == HEARTBEAT:
                    self._stirred.set()
                elif frame.type is not WSMsgType.PONG:
                    message = json.loads(frame.data) if frame.type is WSMsgType.TEXT else None
                    return message if isinstance(message, dict) else None
        return None

    async def speak(self, greeting: str) -> None:
        """Runs until the line is hung up."""
        await self._write(greeting)
        while not self._farewell:
            await self._stirred.wait()
            self._stirred.clear()
            text, self._owed = self._owed or HEARTBEAT, None
            await self._write(text)
        await self.say_goodbye(self._farewell)

    async def say_goodbye(self, why: str) -> None:
        await self._write(json.dumps({"goodbye": why}))
        await self._socket.close()

    async def _write(self, text: str) -> None:
        async with asyncio.timeout(self._limits.silence_seconds):
            await self._socket.send_str(text)
