import pytest
from PySide6.QtWidgets import QCheckBox, QSlider

from gamehost.audio.sounds import Track
from gamehost.registry.game import default_game
from gamehost.ui.routes import Route


@pytest.fixture
def set_up(window):
    window.set_up(default_game().name)


def control(window, kind, name):
    controls = window.sheets()[-1].findChildren(kind)
    return next(c for c in controls if name in (c.accessibleName(), c.property("text")))


def test_it_plays_only_during_set_up(window, speaker):
    assert speaker.playing is None
    window.set_up(default_game().name)
    assert speaker.playing is Track.LOBBY
    window.session.teach(default_game().name)
    assert window.services.narrator.track is None
    window.go_to(Route.LEAVE)
    assert speaker.playing is Track.LOBBY
    window.go_to(Route.TITLE)
    assert speaker.playing is None


@pytest.mark.parametrize("route", [Route.EDITOR, Route.ROOM, Route.SETTINGS])
def test_it_waits_for_a_sheet_with_sounds_of_its_own(window, set_up, speaker, route):
    window.go_to(route)
    window.go_to(Route.KEYS)
    window.sheets()[-1].dismiss()
    assert speaker.playing is None
    window.sheets()[-1].dismiss()
    assert speaker.playing is Track.LOBBY


def test_it_goes_on_under_other_sheets(window, set_up, speaker):
    window.go_to(Route.RULES)
    assert speaker.playing is Track.LOBBY


def test_the_slider_plays_a_sample_at_its_volume(window, speaker, clock):
    window.go_to(Route.SETTINGS)
    slider = control(window, QSlider, "Music")
    slider.setValue(80)
    assert (speaker.playing, speaker.music_volume) == (Track.LOBBY, 0.8)
    clock.advance(5)
    assert speaker.playing is None
    slider.setValue(0)
    assert speaker.playing is None
    slider.setValue(30)
    window.sheets()[-1].dismiss()
    assert speaker.playing is None


def test_a_sample_does_not_end_the_music_that_follows_it(window, set_up, speaker, clock):
    window.go_to(Route.SETTINGS)
    control(window, QSlider, "Music").setValue(30)
    window.sheets()[-1].dismiss()
    clock.advance(5)
    assert (speaker.playing, speaker.music_volume) == (Track.LOBBY, 0.3)


def test_mute_silences_it_at_once(window, speaker):
    window.go_to(Route.SETTINGS)
    control(window, QSlider, "Music").setValue(80)
    control(window, QCheckBox, "Mute everything").click()
    assert speaker.playing is None
