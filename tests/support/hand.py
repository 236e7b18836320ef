"""Input that goes in where the system's does, so that repeats can be told."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from tests.support.player import Host
from tests.support.widgets import find

LEFT, NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


class Hand(Host):
    """Its presses carry the time on the game's clock."""

    def send(self, event):
        event.setTimestamp(round(1000 * self.clock.now()))
        QApplication.sendEvent(self.window.windowHandle(), event)
        QApplication.processEvents()

    def strike(self, name, held=False):
        keys = QKeySequence(name.removeprefix("Key"))[0]
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            self.send(QKeyEvent(kind, keys.key(), keys.keyboardModifiers(), "", held))

    def poke(self, place):
        spots = QPointF(place), QPointF(self.window.mapToGlobal(place))
        plain = Qt.KeyboardModifier.NoModifier
        self.send(QMouseEvent(QEvent.Type.MouseButtonPress, *spots, LEFT, LEFT, plain))
        self.send(QMouseEvent(QEvent.Type.MouseButtonRelease, *spots, LEFT, NO_BUTTON, plain))

    def poke_twice(self, name, gap=0.35):
        self.clock.advance(1)
        QApplication.processEvents()
        button = find(self.window, QAbstractButton, name)
        place = button.mapTo(self.window, button.rect().center())
        self.poke(place)
        self.clock.advance(gap)
        self.poke(place)
