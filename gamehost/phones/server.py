"""The web server, on a thread of its own. It carries messages, and knows nothing of any game."""

import asyncio
import json
import logging
import socket
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from aiohttp import web

from gamehost.base.text import tr
from gamehost.phones.auth import Authenticator, TurnedAway, key_of
from gamehost.phones.connection import Connection
from gamehost.phones.connection_limiter import ConnectionLimiter, abort
from gamehost.phones.limits import Limits
from gamehost.phones.messages import Goodbye, Received
from gamehost.phones.site import File, page_files, safety_headers

# Called on the server's thread with a phone's key, and True (it has come), False (it has gone)
# or what it said.
Report = Callable[[str, bool | Received], None]

_GOODBYE_SECONDS = 0.15  # for a last message to leave
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())  # a garbled request is not the host's concern


class Server:
    """Serves the page and its pictures, and holds a WebSocket to each phone."""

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
        self._goodbye: Goodbye | None = None
        self._connections: dict[str, Connection] = {}
        self._painter = ThreadPoolExecutor(1, "phone pictures")
        self._loop, self._stopping = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    # For the window's thread

    def send(self, texts: Mapping[str, str]) -> None:
        self._loop.call_soon_threadsafe(self._deliver, texts)

    def hang_up(self, key: str, why: Goodbye) -> None:
        self._loop.call_soon_threadsafe(self._hang_up, key, why)

    def stop(self, why: Goodbye | None = None) -> None:
        """With no reason given, pages take it for a fault and wait for the server to return."""
        self._goodbye = why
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
        if self._goodbye:
            for key in self._connections:
                self._hang_up(key, self._goodbye)
            await asyncio.sleep(_GOODBYE_SECONDS)
        with suppress(NotImplementedError):  # Windows accepts in another way
            self._loop.remove_reader(self._listener)
        for _ in range(3):  # connections already accepted take this many turns to be answered
            await asyncio.sleep(0)
        server.close()
        self._limiter.close_all()
        await handlers.shutdown(1)

    def _deliver(self, texts: Mapping[str, str]) -> None:
        for key, text in texts.items():
            if key in self._connections:
                self._connections[key].send(text)

    def _hang_up(self, key: str, why: Goodbye) -> None:
        if key in self._connections:
            self._connections[key].hang_up(why)

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        host = request.headers.get("Host", "")
        origin = request.headers.get("Origin")
        if host not in self._hosts or origin not in (None, f"http://{host}"):
            reply = web.Response(status=403, text=tr("Use the address on the big screen."))
        elif request.method != "GET":
            reply = web.Response(status=405, headers={"Allow": "GET"})
        elif request.path == "/socket/" and origin:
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
            return web.Response(status=404, text=tr("There is nothing here."))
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
            connection = Connection(websocket, self._limits)
            if hello := await connection.receive():
                try:
                    token = self._admit(request.remote or "", hello)
                except TurnedAway as refusal:
                    await connection.say_goodbye(refusal.why)
                else:
                    self._limiter.cancel_deadline(transport)
                    await self._serve_phone(connection, token, transport)
        abort(transport)
        return websocket

    def _admit(self, address: str, hello: Received) -> str:
        token = self._auth.admit(address, hello.get("token"), hello.get("code"))
        if len(self._connections) >= self._limits.phones and key_of(token) not in self._auth.keys:
            raise TurnedAway(Goodbye.FULL)
        return token

    async def _serve_phone(
        self, connection: Connection, token: str, transport: asyncio.Transport
    ) -> None:
        key = key_of(token)
        self._hang_up(
            key, Goodbye.ELSEWHERE
        )  # the same phone in another tab, or on its last network
        self._connections[key] = connection
        self._report(key, True)
        sending = asyncio.create_task(connection.send_until_closed(json.dumps({"token": token})))
        sending.add_done_callback(lambda _: abort(transport))
        try:
            while (message := await connection.receive()) is not None and self._connections.get(
                key
            ) is connection:
                self._report(key, message)
        finally:
            if self._connections.get(key) is connection:
                del self._connections[key]
                self._report(key, False)
            sending.cancel()
            await asyncio.gather(sending, return_exceptions=True)
