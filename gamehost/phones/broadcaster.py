"""Sends phones their news once the window is idle, so that the stage comes first."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, QTimer

from gamehost.phones.encoder import Json
from gamehost.phones.server_bridge import ServerBridge
from gamehost.phones.state_message import StateMessage

PHONES_A_MILLISECOND = 10  # the larger the crowd, the longer its votes are gathered into one round


class Broadcaster(QObject):
    def __init__(self, bridge: ServerBridge, bulletin: Callable[[], StateMessage]) -> None:
        super().__init__(bridge)
        self._bridge, self._bulletin = bridge, bulletin
        self._owed: set[str] = set()
        self._answers: dict[str, Json] = {}
        self._round = QTimer(self, singleShot=True)
        self._round.timeout.connect(self._deliver)
        bridge.presence_changed.connect(self._start_afresh)

    def tell_all(self) -> None:
        self.tell(self._bridge.present)

    def answer(self, key: str, serial: object, refusal: str) -> None:
        self._answers[key] = {"serial": serial if type(serial) is int else 0, "refusal": refusal}
        self.tell([key])

    def _start_afresh(self, key: str) -> None:
        self._answers.pop(key, None)
        self.tell([key])

    def tell(self, keys: Iterable[str]) -> None:
        self._owed.update(keys)
        if self._owed and not self._round.isActive():
            self._round.start(len(self._bridge.present) // PHONES_A_MILLISECOND)

    def _deliver(self) -> None:
        keys, self._owed, bulletin = self._owed & self._bridge.present, set(), self._bulletin()
        self._bridge.send({key: bulletin.message(key, self._answers.get(key)) for key in keys})
