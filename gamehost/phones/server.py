"""The web server, on a thread of its own. It carries messages, and knows nothing of any game."""

import asyncio
import json
import logging
import socket
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from aiohttp import web

from gamehost.phones.auth import Authenticator, TurnedAway, key_of
from gamehost.phones.connection import Connection
from gamehost.phones.connection_limiter import ConnectionLimiter, cut
from gamehost.phones.limits import Limits
from gamehost.phones.site import File, page_files, safety_headers

# Called on the server's thread with a phone's key, and True (it has come), False (it has gone)
# or what it said.
Report = Callable[[str, bool | dict[str, Any]], None]

_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())  # a garbled request is not the host's concern


class Server:
    def __init__(
        self,
        listener: socket.socket,
        hosts: frozenset[str],
        auth: Authenticator,
        picture: Callable[[str], File | None],
        report: Report,
        limits: Limits,
    ) -> None:
        self._listener, self._hosts, self._auth = listener, hosts, auth
        self._picture, self._report, self._limits = picture, report, limits
        self._files = page_files()
        self._lines: dict[str, Connection] = {}
        self._painter = ThreadPoolExecutor(1, "phone pictures")
        self._loop, self._stopping = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    # For the window's thread

    def send(self, texts: Mapping[str, str]) -> None:
        self._loop.call_soon_threadsafe(self._deliver, texts)

    def hang_up(self, key: str, why: str) -> None:
        self._loop.call_soon_threadsafe(self._hang_up, key, why)

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()
        self._painter.shutdown(cancel_futures=True)

    # On the server's thread

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        handlers = web.Server(self._answer, access_log=None, logger=_LOG)
        self._limiter = ConnectionLimiter(self._limits, handlers)
        server = await self._loop.create_server(self._limiter, sock=self._listener, backlog=256)
        await self._stopping.wait()
        with suppress(NotImplementedError):  # Windows accepts in another way
            self._loop.remove_reader(self._listener)
        for _ in range(3):  # connections already accepted take this many turns to be answered
            await asyncio.sleep(0)
        server.close()
        self._limiter.turn_all_out()
        await handlers.shutdown(1)

    def _deliver(self, texts: Mapping[str, str]) -> None:
        for key, text in texts.items():
            if key in self._lines:
                self._lines[key].send(text)

    def _hang_up(self, key: str, why: str) -> None:
        if key in self._lines:
            self._lines[key].hang_up(why)

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        host = request.headers.get("Host", "")
        origin = request.headers.get("Origin")
        if host not in self._hosts or origin not in (None, f"http://{host}"):
            reply = web.Response(status=403, text="Use the address on the big screen.")
        elif request.method != "GET":
            reply = web.Response(status=405, headers={"Allow": "GET"})
        elif request.path == "/line/" and origin:
            return await self._connect(request)
        else:
            reply = await self._file(request.path)
            reply.headers.update(safety_headers(host))
        reply.force_close()
        return reply

    async def _file(self, path: str) -> web.Response:
        keep = "no-store"
        match path.split("/")[1:]:
            case ["picture", name]:
                file = await self._loop.run_in_executor(self._painter, self._picture, name)
                keep = "private, max-age=86400, immutable"
            case ["page", name]:
                file = self._files.get(name)
            case [code] | [code, ""] if not code or code.isalnum():
                file = self._files["index.html"]  # for any code, so that asking tests no guess
            case _:
                file = None
        if file is None:
            return web.Response(status=404, text="There is nothing here.")
        headers = {"Content-Type": file.type, "Cache-Control": keep}
        return web.Response(body=file.body, headers=headers)

    async def _connect(self, request: web.BaseRequest) -> web.StreamResponse:
        transport, most = request.transport, self._limits.message_bytes
        websocket = web.WebSocketResponse(
            max_msg_size=most + 1, compress=False, autoping=False, timeout=1
        )
        if transport is None or not websocket.can_prepare(request):
            return web.Response(status=400, headers={"Connection": "close"})
        with suppress(ConnectionError, TimeoutError):
            await websocket.prepare(request)
            line = Connection(websocket, self._limits)
            if hello := await line.hear():
                try:
                    token = self._admit(request.remote or "", hello)
                except TurnedAway as why:
                    await line.say_goodbye(str(why))
                else:
                    self._limiter.let_stay(transport)
                    await self._converse(line, token, transport)
        cut(transport)
        return websocket

    def _admit(self, address: str, hello: dict[str, Any]) -> str:
        token = self._auth.admit(address, hello.get("token"), hello.get("code"))
        if len(self._lines) >= self._limits.phones and key_of(token) not in self._auth.keys:
            raise TurnedAway("full")
        return token

    async def _converse(self, line: Connection, token: str, transport: asyncio.Transport) -> None:
        key = key_of(token)
        self._hang_up(key, "elsewhere")  # the same phone in another tab, or on its last network
        self._lines[key] = line
        self._report(key, True)
        speaking = asyncio.create_task(line.speak(json.dumps({"token": token})))
        speaking.add_done_callback(lambda _: cut(transport))
        try:
            while (message := await line.hear()) is not None and self._lines.get(key) is line:
                self._report(key, message)
        finally:
            if self._lines.get(key) is line:
                del self._lines[key]
                self._report(key, False)
            speaking.cancel()
            await asyncio.gather(speaking, return_exceptions=True)
