import pytest

from gamehost.audio.narrator import Narrator, Utterance
from tests.audio import faulty
from tests.support.voice import LINE_SECONDS


@pytest.fixture
def heard():
    return []


def told_by(narrator):
    told = []
    narrator.trouble.connect(told.append)
    return told


def test_it_reports_when_the_line_ends_and_not_before(services, clock, heard):
    services.narrator.speak(Utterance("One"), heard.append)
    clock.advance(LINE_SECONDS - 0.1)
    assert heard == []
    clock.advance(0.2)
    assert heard == [True]


def test_a_line_that_is_cut_off_never_reports(services, clock, heard):
    services.narrator.speak(Utterance("One"), lambda _: heard.append("one"))
    services.narrator.speak(Utterance("Two"), lambda _: heard.append("two"))
    clock.advance(LINE_SECONDS + 1)
    assert heard == ["two"]


def test_a_line_stopped_while_it_renders_is_never_played(
    qtbot, make_synth, settings, speaker, heard
):
    narrator = Narrator(settings, make_synth(timeout=60), speaker)
    with qtbot.waitSignal(narrator.synth.finished, timeout=60_000):
        narrator.speak(Utterance("One"), heard.append)
        assert narrator.rendering
        narrator.stop()
    assert (speaker.said, heard, narrator.rendering) == ([], [], False)


def test_muted_is_silent_and_is_no_trouble(services, settings, speaker, heard):
    settings.muted, told = True, told_by(services.narrator)
    services.narrator.speak(Utterance("One"), heard.append)
    services.narrator.effect("buzz")
    assert (heard, told, speaker.said, speaker.effects) == ([False], [], [], [])


def test_a_lost_device_is_told_once_and_used_again_when_back(services, speaker, heard):
    speaker.name, told = None, told_by(services.narrator)
    for text in ("One", "Two"):
        services.narrator.speak(Utterance(text), heard.append)
    speaker.name = "projector"
    services.narrator.speak(Utterance("Three"))
    assert (heard, speaker.said) == ([False, False], ["Three"])
    assert told == ["No sound device was found, so cards must be read aloud."]


def test_a_broken_voice_is_told_once_and_always_answers(
    qtbot, make_synth, settings, speaker, heard
):
    narrator = Narrator(settings, make_synth(faulty.crashes_at_start, 60), speaker)
    told = told_by(narrator)
    for count in (1, 2, 3):
        narrator.speak(Utterance("One"), heard.append)
        qtbot.waitUntil(lambda count=count: len(heard) == count, timeout=60_000)
    assert heard == [False] * 3
    assert told == ["Cards must be read aloud, because the voice stopped."]
