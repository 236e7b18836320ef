import threading
from contextlib import contextmanager

from PySide6.QtWidgets import QComboBox, QStyle, QStyleOptionComboBox

from gamehost.audio.piper_offers import OFFERS
from gamehost.storage.settings import SettingsFile
from tests.support.games import new_log
from tests.support.player import Host
from tests.support.widgets import choose, click, find, words


def test_settings_apply_at_once_and_are_kept(window, settings, home, monkeypatch):
    file = SettingsFile(home / "settings.json")
    file.settings = settings
    monkeypatch.setattr(window._dialogs, "_save_settings", file.save)
    window.session.play(new_log("spicey"))
    Host(window).key("Esc")
    for name in ("Settings", "High contrast", "Mute everything"):
        click(window, name)
    choose(window, "Countdowns", "None")
    kept = SettingsFile(home / "settings.json").settings
    assert (kept.high_contrast, kept.muted, kept.countdowns) == (True, True, "off")
    assert window.play_page.stage.scene.theme.high_contrast


def test_the_name_of_each_voice_on_offer_fits(window):
    click(window, "Settings")
    box, option = find(window, QComboBox, "Voice"), QStyleOptionComboBox()
    box.initStyleOption(option)
    parts = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField
    room = box.style().subControlRect(*parts, box).width()
    for offer in OFFERS.values():
        assert box.fontMetrics().horizontalAdvance(f"Piper: {offer.name}") < room


def test_checking_the_room_says_how_to_mend_the_sound(window, speaker):
    speaker.name = None
    click(window, "Check the room")
    assert "No output device was found." in words(window)


def test_the_machine_is_kept_awake_only_during_a_game(window, monkeypatch):
    held, released = threading.Event(), threading.Event()

    @contextmanager
    def presenting(on_fail):
        held.set()
        yield
        released.set()

    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    window.session.play(new_log("spicey"))
    assert held.wait(30)
    assert not released.is_set()
    window.go_to_title()
    assert released.wait(30)
