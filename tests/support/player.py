"""Plays through the real window, by keys alone or by clicks alone."""

import random

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gamehost.registry.game import GAMES
from tests.support.games import bot_choice
from tests.support.widgets import click, type_text


class Host:
    def __init__(self, window):
        self.window, self.clock = window, window.services.clock

    @property
    def view(self):
        return self.window.play_page.presenter.view

    @property
    def stage(self):
        return self.window.play_page.stage

    @property
    def log(self):
        return self.window.session.game.log

    def text(self, stage=None):
        """What can be read on the stage once it is still."""
        (stage or self.stage).skip()
        return "\n".join(written.text for _, written in (stage or self.stage).written())

    def key(self, *names, wait=0.5):
        for name in names:
            self.clock.advance(wait)
            keys = QKeySequence(name.removeprefix("Key"))[0]
            QTest.keyClick(QApplication.focusWidget(), keys.key(), keys.keyboardModifiers())
            QApplication.processEvents()

    def key_for(self, control):
        """A single Judge's thumb has no key, so they all go the same way."""
        up = control.action.name == "vote_up"
        return control.key or str(self.view.hands_to_count * up)

    def skip_practice(self):
        if skip := self.view.control("skip"):
            self.key(skip.key)
        return self

    def reach(self, step):
        """Presses Next at the laptop until the game is at this step."""
        for _ in range(10):
            if self.view.step == step:
                return
            self.key("Space")
        raise AssertionError(f"the game is at {self.view.step}")

    def spot(self, control):
        sprites = [sprite for sprite in self.stage.scene.sprites if sprite.control == control]
        return self.stage.rect_of(sprites[-1].box).center() if sprites else None

    def click(self, control, wait=0.5):
        self.clock.advance(wait)
        assert self.spot(control), f"nothing on the stage presses {control}"
        QTest.mouseClick(self.stage, Qt.MouseButton.LeftButton, pos=self.spot(control))

    def play_out(self, press, seed=1, look=lambda: None, until="over"):
        chance = random.Random(seed)
        for _ in range(5000):
            look()
            if self.view.step == until:
                return
            if control := bot_choice(self.view, chance):
                press(control)
            else:
                step = self.view.step
                while self.view.step == step:
                    assert self.view.countdown or step == "reading"
                    self.clock.advance(0.5)
        raise AssertionError(f"the game did not reach {until}")


def start_game(window, game, names="Ann Bo Cy Di", before=lambda: None, practise=False):
    """From the title screen. `before` makes further choices in set-up."""
    click(window, f"Play {GAMES[game].title}")
    type_text("\n".join(names.split()))
    before()
    click(window, "Start the game")
    return Host(window) if practise else Host(window).skip_practice()
