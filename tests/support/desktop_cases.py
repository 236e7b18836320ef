"""Evenings with a projector on a real desktop. Each needs a process and an X server of its own."""

import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QFileDialog

from gamehost.ui.repeats import REPEAT_MS
from tests.support.desktops import LAPTOP, PROJECTOR, Openbox, Weston, run
from tests.support.games import new_log
from tests.support.phone import until
from tests.support.player import Host
from tests.support.scenarios import quiet_window
from tests.support.widgets import find, words


class Evening:
    """The app as it is launched, worked only by the desktop's own keyboard and mouse."""

    def __init__(self, desktop):
        self.desktop, self.window = desktop, quiet_window()
        self.window.services.settings.reduced_motion = True
        self.window.resize(self.window.screen().availableSize())
        self.window.showMaximized()
        self.host, self._pressed = Host(self.window), set()

    @property
    def stage(self):
        return self.window.projector.stage

    def see(self, console, stage=None, dialog=None):
        """Waits until the console or a dialog is within one screen, and the stage fills another."""

        def as_expected():
            seen[:] = [self._place_of(dialog or self.window), self._place_of(self.stage)]
            return seen[0] and console.contains(seen[0]) and seen[1] == stage

        seen = []
        with suppress(AssertionError):
            return until(as_expected, pause=0.05)
        told = [(w.geometry(), w.windowState(), w.isVisible()) for w in (self.window, self.stage)]
        raise AssertionError(f"the console and the stage are seen at {seen}\nQt has {told}")

    def _place_of(self, window):
        return self.desktop.place_of(window) if window.isVisible() else None

    def press(self, keys, then):
        if keys in self._pressed:
            QTest.qWait(REPEAT_MS)  # or it counts as a slip
            self._pressed.clear()
        self._pressed.add(keys)
        self.host.clock.advance(1)
        self.desktop.press(*keys.split())
        until(then)

    def click(self, name, kind=QAbstractButton):
        widget = find(self.window, kind, name)
        corner = until(lambda: self._place_of(self.window), pause=0.05).topLeft()
        self.desktop.click(corner + widget.mapTo(self.window, widget.rect().center()))

    def play(self):
        self.window.session.play(new_log("spicey"))

    def quit(self):
        self.window.go_to_title()
        QTimer.singleShot(0, self.window.close)
        QApplication.exec()

    def keys_work(self):
        """Pauses or resumes the game, and then puts it back."""
        for key, paused in (("p", not self.host.view.paused), ("b", self.host.view.paused)):
            self.press(key, lambda paused=paused: self.host.view.paused == paused)

    def swap(self, console, stage):
        self.window.go_to("settings")
        self.click("Swap")
        self.see(console, stage)
        self.press("Escape", lambda: not self.window.sheets())


def there_at_launch(evening):
    window = evening.window
    evening.see(LAPTOP, PROJECTOR)
    window.set_up("spicey")
    evening.press("A n n", lambda: window.services.seats.names == ("Ann",))
    evening.play()
    evening.press("space", lambda: evening.host.log.moves)
    evening.see(LAPTOP, PROJECTOR)


def launched_on_the_projector(evening):
    evening.see(LAPTOP, PROJECTOR)
    evening.window.projector.identify()
    badges = [w for w in QApplication.allWidgets() if w.objectName() == "badge"]
    places = [until(lambda b=b: evening.desktop.place_of(b), pause=0.05) for b in badges]
    assert [sum(map(screen.contains, places)) for screen in (LAPTOP, PROJECTOR)] == [1, 1]


def plugged_in(evening):
    evening.play()
    evening.see(LAPTOP)
    evening.desktop.plug()
    evening.see(LAPTOP, PROJECTOR)
    assert not evening.host.view.paused
    evening.keys_work()


def unplugged(evening):
    evening.play()
    evening.see(LAPTOP, PROJECTOR)
    evening.desktop.unplug()
    until(lambda: evening.host.view.paused)
    evening.see(LAPTOP)
    assert "The second screen has gone" in words(evening.window)
    evening.keys_work()


def swapped_and_unplugged(evening):
    evening.play()
    evening.see(LAPTOP, PROJECTOR)
    evening.swap(PROJECTOR, LAPTOP)
    assert evening.window.isMaximized() or evening.window.isFullScreen()
    evening.keys_work()
    evening.desktop.unplug()
    evening.see(LAPTOP)
    evening.keys_work()


def full_screen(evening):
    def fills(screen):
        return lambda: evening.desktop.place_of(evening.window) == screen

    evening.play()
    evening.see(LAPTOP, PROJECTOR)
    evening.press("F11", fills(LAPTOP))
    evening.see(LAPTOP, PROJECTOR)
    for console, stage in ((PROJECTOR, LAPTOP), (LAPTOP, PROJECTOR)):
        evening.swap(console, stage)
        until(fills(console))
    evening.press("F11", lambda: evening.window.height() < LAPTOP.height())
    evening.see(LAPTOP, PROJECTOR)
    evening.keys_work()


def stage_clicked(evening):
    window = evening.window
    run("setxkbmap", "us", "intl")
    evening.play()
    evening.see(LAPTOP, PROJECTOR)
    evening.desktop.click(PROJECTOR.center())
    evening.keys_work()
    evening.press("F1", window.sheets)
    evening.press("Escape", lambda: not window.sheets())
    window.go_to_title()
    window.set_up("spicey")
    evening.press("Z o", lambda: window.services.seats.names == ("Zo",))
    evening.press("dead_diaeresis e", lambda: window.services.seats.names == ("Zoë",))
    evening.press("Return B o question", lambda: window.services.seats.names == ("Zoë", "Bo?"))
    assert QApplication.focusWidget().hasFocus()
    evening.see(LAPTOP, PROJECTOR)


def dialogs(evening):
    window = evening.window
    evening.play()
    evening.see(LAPTOP, PROJECTOR)
    evening.desktop.click(PROJECTOR.center())
    evening.press("Escape", window.sheets)
    evening.see(LAPTOP, PROJECTOR)
    window.go_to("settings")
    find(window, QComboBox, "Countdowns").setFocus()
    # Weston closes a list at once if its window lacks the keyboard, so there the arrows choose.
    if lists_open := not isinstance(evening.desktop, Weston):
        evening.press("space", QApplication.activePopupWidget)
    keys = "Down Return" if lists_open else "Down"
    evening.press(keys, lambda: window.services.settings.countdowns != "normal")
    for parent in (window, None):  # as for a file, and for a printer
        dialog = QFileDialog(parent, modal=True, options=QFileDialog.Option.DontUseNativeDialog)
        dialog.show()
        evening.see(LAPTOP, PROJECTOR, dialog)
        evening.press("Escape", dialog.isHidden)
        evening.see(LAPTOP, PROJECTOR)
    evening.press("Escape", lambda: len(window.sheets()) == 1)


def closed(evening):
    """By the desktop's own key, whichever window has the keyboard."""
    window = evening.window
    evening.play()
    evening.see(LAPTOP, PROJECTOR)
    evening.desktop.press("alt+F4")
    until(lambda: "Quit now?" in words(window))
    evening.press("Return", lambda: not window.sheets())
    evening.see(LAPTOP, PROJECTOR)


def main(desktop, case, folder):
    with {"openbox": Openbox, "weston": Weston}[desktop](folder).running(
        case != "plugged_in"
    ) as running:
        if case == "launched_on_the_projector":
            running.click(PROJECTOR.center())
        app = QApplication(["gamehost", "-style", "Fusion"])
        evening = Evening(running)
        try:
            globals()[case](evening)
        except AssertionError:
            running.photograph().save(str(Path(folder, "last.png")))
            raise
        evening.quit()
        app.shutdown()  # while there is still a desktop


if __name__ == "__main__":
    main(*sys.argv[1:])
