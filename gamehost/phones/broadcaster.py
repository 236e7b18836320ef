"""Sends phones their state once the window is idle, so that the stage is drawn first."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, QTimer

from gamehost.phones.messages import NoticeJson
from gamehost.phones.server_bridge import ServerBridge
from gamehost.phones.state_message import StateMessage

PHONES_A_MILLISECOND = 10  # the larger the crowd, the longer its votes are gathered into one batch


class Broadcaster(QObject):
    """Notes which phones are out of date, and brings them all up to date in one batch."""

    def __init__(self, bridge: ServerBridge, state: Callable[[], StateMessage]) -> None:
        super().__init__(bridge)
        self._bridge, self._state = bridge, state
        self._stale: set[str] = set()
        self._answers: dict[str, NoticeJson] = {}
        self._batch = QTimer(self, singleShot=True)
        self._batch.timeout.connect(self._deliver)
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
        self._stale.update(keys)
        if self._stale and not self._batch.isActive():
            self._batch.start(len(self._bridge.present) // PHONES_A_MILLISECOND)

    def _deliver(self) -> None:
        keys, self._stale, state = self._stale & self._bridge.present, set(), self._state()
        self._bridge.send({key: state.text_for(key, self._answers.get(key)) for key in keys})
