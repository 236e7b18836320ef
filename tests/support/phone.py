"""A phone without the page: a plain socket that speaks to the real server, on loopback."""

import base64
import json
import socket
import struct
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from select import select
from urllib.parse import urlsplit

from PySide6.QtWidgets import QApplication

TEXT, BINARY, CLOSE = 1, 2, 8


def until(condition, seconds=20, pause=0.0002):
    """Runs the app until the condition holds, and returns its value."""
    deadline = time.monotonic() + seconds
    while True:
        QApplication.processEvents()
        if value := condition():
            return value
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)
        pause = max(pause, min(pause * 1.2, 0.005))  # a long wait leaves the cores to others


def dial(url, source="127.0.0.1"):
    place = urlsplit(url)
    assert place.hostname.startswith("127.")
    line = socket.create_connection((place.hostname, place.port), 20, (source, 0))
    line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return line


def request(url, path, method="GET", body=b"", **headers):
    headers = {"Content_Length": len(body)} | headers
    fields = {"Host": urlsplit(url).netloc} | {k.replace("_", "-"): v for k, v in headers.items()}
    rows = [f"{method} {path} HTTP/1.1", *(f"{k}: {v}" for k, v in fields.items() if v)]
    return "\r\n".join([*rows, "", ""]).encode() + body


def ask(line, url, path, **details):
    line.sendall(request(url, path, **details))
    return reply_on(line)


def reply_on(line):
    """Its status and headers."""
    head = b""
    while not head.endswith(b"\r\n\r\n"):
        if not (byte := line.recv(1)):
            raise ConnectionResetError
        head += byte
    status, *rows = head.decode().strip().split("\r\n")
    return int(status.split()[1]), dict(row.split(": ", 1) for row in rows)


def fetch(url, path, **details):
    with dial(url) as line, line.makefile("rb") as body:
        return *ask(line, url, path, **details), body.read()


def upgrade(line, url, **headers):
    wanted = {
        "Origin": f"http://{urlsplit(url).netloc}",
        "Upgrade": "websocket",
        "Connection": "Upgrade",
        "Sec_WebSocket_Key": "c2l4dGVlbiBsZXR0ZXJzIQ==",
        "Sec_WebSocket_Version": "13",
    }
    return ask(line, url, "/socket/", **wanted | headers)[0]


def is_closed(line):
    with suppress(ConnectionError):
        return line.recv(1) == b""
    return True


def frame(data, kind=TEXT):
    length = bytes([128 + len(data)]) if len(data) < 126 else struct.pack(">BH", 254, len(data))
    return bytes([128 + kind]) + length + bytes(4) + data  # a mask of zeros changes nothing


class Phone:
    def __init__(self, url, source="127.0.0.1", language=""):
        self.language = language  # with none, it follows the room's
        self.url, self.source, self.code = url, source, urlsplit(url).path[1:]
        self.token = self.line = self.state = self.goodbye = None
        self.received = []  # every message, as it came
        self.cut_off = False
        self._serial = 0

    def connect(self):
        self.line, self._unread = dial(self.url, self.source), b""
        self.state, self.goodbye, self.cut_off = None, None, False
        self._open({"token": self.token, "code": self.code, "language": self.language})
        until(lambda: self.listen() or self.state or self.goodbye)
        return self

    def _open(self, hello):
        assert upgrade(self.line, self.url) == 101
        self.send(hello)

    def close(self):
        if self.line:
            self.line.close()

    def send(self, message):
        self.line.sendall(frame(json.dumps(message).encode()))

    def listen(self):
        """Takes in whatever has arrived."""
        self.line.setblocking(False)
        try:
            while data := self.line.recv(1 << 16):
                self._unread += data
            self.cut_off = True
        except BlockingIOError:
            pass
        except ConnectionError:
            self.cut_off = True
        self.line.settimeout(20)
        while len(unread := self._unread) >= 2:
            start = {126: 4, 127: 10}.get(unread[1], 2)
            end = start + (int.from_bytes(unread[2:start]) if start > 2 else unread[1])
            if len(unread) < end:
                break
            self._unread = unread[end:]
            if unread[0] & 15 == TEXT:
                self._take(unread[start:end].decode())

    def _take(self, text):
        self.received.append(text)
        message = json.loads(text)
        self.token = message.get("token", self.token)
        self.goodbye = message.get("goodbye", self.goodbye)
        self.state = message if "look" in message else self.state

    def post(self, **message):
        """Returns what waits for the answer: a refusal, or nothing."""
        self._serial = serial = self._serial + 1
        self.send(message | {"serial": serial})

        def answer():
            until(lambda: self.listen() or (self.state["notice"] or {}).get("serial") == serial)
            return self.state["notice"]["refusal"]

        return answer

    def say(self, **message):
        return self.post(**message)()

    def send_photo(self, photo, **message):
        """Returns the reply's status and the refusal. Not for the app's thread, which answers."""
        body = json.dumps(message | {"photo": base64.b64encode(photo).decode()}).encode()
        headers = {"Origin": f"http://{urlsplit(self.url).netloc}", "X_Token": self.token}
        status, _, refusal = fetch(self.url, "/photo/", method="POST", body=body, **headers)
        return status, refusal.decode()

    def upload(self, photo, **message):
        """The same, while the app runs."""
        with ThreadPoolExecutor(1) as sender:
            sending = sender.submit(self.send_photo, photo, **message)
            until(sending.done)
        return sending.result()

    def look(self):
        """The state as it is now. Every answer carries all of it, even a refusal."""
        self.say()
        return self.state

    def join(self, name, avatar="🐶", play=True):
        return self.say(say="join", name=name, avatar=avatar, play=play)

    @property
    def screen(self):
        return self.look()["screen"]

    @property
    def hand(self):
        screen = self.screen
        return [card["text"] for card in screen["tiles"] or screen["folded_hand"]]

    def choices(self, screen=None):
        """What can be tapped, by its words."""
        screen = screen or self.screen
        parts = screen["tiles"] + screen["buttons"]
        return {
            part.get("label") or part["text"]: part["action"] for part in parts if part["action"]
        }

    def aim(self, words):
        """The message that a tap on these words would send."""
        action = self.choices()[words]
        return {"say": "move", "action": action, "epoch": self.state["epoch"]}

    def tap(self, words):
        return self.say(**self.aim(words))


class PollingPhone(Phone):
    """Has no WebSocket. It speaks on `line`, and waits for news on `ear`."""

    ear, name, heard = None, "", 0

    def _open(self, hello):
        self.ear, self.name, self.said, self.heard = dial(self.url, self.source), "", 0, 0
        self.name = self.exchange("open", 0, json.dumps(hello).encode())[2]
        self._ask_for_news()

    def close(self):
        if self.ear:
            with self.ear, suppress(OSError):
                self.wait_for_news()
        super().close()

    def wait_for_news(self):
        """Until the server holds its request. Between two, only silence would say that it left."""
        if self.ear.fileno() >= 0 and self.heard:
            self.listen()
            self.exchange("say", 0)  # a repeat, which changes nothing

    def request(self, verb, number, body=b"", **headers):
        usual = {"Origin": f"http://{urlsplit(self.url).netloc}", "X_Line": self.name}
        headers = usual | {"X_Number": str(number)} | headers
        return request(self.url, f"/line/{verb}", "POST", body, **headers)

    def exchange(self, *what, **headers):
        """One request. Returns the reply's status, headers and text."""
        self.line.sendall(self.request(*what, **headers))
        return self._reply(self.line)

    def send(self, message):
        self.said += 1
        return self.exchange("say", self.said, json.dumps(message).encode())[0]

    def listen(self):
        try:
            while not (self.cut_off or self.goodbye) and select([self.ear], [], [], 0)[0]:
                status, _, text = self._reply(self.ear)
                if status != 200:
                    raise ConnectionResetError
                self.heard += 1
                self._take(text)
                self._ask_for_news()
        except ConnectionError:
            self.cut_off = True
        self.cut_off |= bool(self.goodbye)

    def _ask_for_news(self):
        self.ear.sendall(self.request("hear", self.heard))

    def _reply(self, line):
        status, headers = reply_on(line)
        with line.makefile("rb") as body:
            return status, headers, body.read(int(headers.get("Content-Length", 0))).decode()
