"""The real app, voice and model, with PulseAudio for the room."""

import json

import pytest

from gamehost.listening.microphone import NONE_FOUND
from tests.support import speech
from tests.support.command import json_from

pytestmark = pytest.mark.linux
BETWEEN, DURING = speech.MESSAGES[5], speech.MESSAGES[3]


def test_it_hears_the_speaker_and_neither_the_voice_nor_the_talk_between():
    speech.install_model()
    seen = json_from("tests.listening.test_microphone", timeout=240, QT_QPA_PLATFORM="offscreen")
    assert [speech.words(words) for words in seen["words"]] == [speech.words(DURING.words)]
    assert seen["told"] == [str(NONE_FOUND)]


def evening(room):
    from PySide6.QtWidgets import QApplication

    from gamehost.app.main import open_window
    from tests.support.real_room import to_next_answer, wait

    def wait_while(condition):
        wait(0.3)
        while condition():
            wait(0.05)

    QApplication()
    window = open_window()
    listener, narrator = window.services.listener, window.services.narrator
    window.services.settings.emcee = False
    window.session.message.connect((told := []).append)
    listener.turn_on()
    to_next_answer(window)  # with no microphone
    room.plug_in()
    room.say(BETWEEN.clip())
    wait_while(lambda: listener.transcriber.loading or not listener.microphone.devices())
    to_next_answer(window)
    wait_while(lambda: narrator.speaking)
    show = window.session.controller
    show.press(next(control for control in show.view().controls if control.key == "R").action)
    wait_while(lambda: narrator.speaking)
    wait(0.5)
    room.say(DURING.clip())
    wait(0.5)
    show.press(show.view().control("next").action)
    room.say(BETWEEN.clip())
    wait_while(lambda: listener.transcriber.busy)
    words = [recording.words for recording in listener.recordings]
    room.unplug()
    listener.end_evening()
    narrator.close()
    return {"words": words, "told": told}


if __name__ == "__main__":
    from tests.support.real_room import real_room

    with real_room() as room:
        print(json.dumps(evening(room)))
