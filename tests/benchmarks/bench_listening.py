"""Recorded people, played into a PulseAudio source that the real app records from."""

import random
import tempfile
import time
from pathlib import Path
from statistics import median

from PySide6.QtWidgets import QApplication

from gamehost.app.main import open_window
from gamehost.listening import fetch
from gamehost.listening.models import BASE, TINY
from gamehost.listening.phrase import Phrase
from gamehost.ui.reel.film import Film
from tests.benchmarks.bench_frames import blit, milliseconds
from tests.benchmarks.bench_party import resident_in_all
from tests.benchmarks.report import percentile, report
from tests.support import speech
from tests.support.games import bot_choice
from tests.support.real_room import real_room, to_next_answer, wait
from tests.support.reel import finished_game, record, save_video
from tests.support.scenarios import game_in_a_window

SIZE = 1920, 1080
GAP_SECONDS = 1.5  # between sentences
ANSWERS = 5  # over which frames are timed


def start_listening(window, model):
    listener = window.services.listener
    listener.turn_off()
    window.services.settings.speech_model_folder = str(speech.model_folder(model))
    listener.turn_on()
    while not listener.transcriber.ready:
        wait(0.1)


def sentence_ends(clips):
    """In seconds, at the last sound that is a tenth as loud as the sentence's loudest."""
    start = 0
    for clip in clips:
        loud = max(clip.samples) / 10
        yield start + max(n for n, sample in enumerate(clip.samples) if sample > loud) / clip.rate
        start += clip.seconds + GAP_SECONDS


def one_answer(window, room, sound, ends):
    """Returns the words, each sentence's wait for its caption, and the most memory meanwhile."""
    listener, shown, memory = window.services.listener, [], 0
    to_next_answer(window)
    while window.services.narrator.speaking:
        wait(0.1)
    wait(1)
    recording = [*listener.recordings][-1]
    began, before = time.perf_counter(), recording.seconds

    def note():
        if recording.phrases:
            window.repaint()
            shown.append((time.perf_counter() - began, recording.phrases[-1].end - before))

    listener.worded.connect(note)
    with room.playing(sound) as player:
        while player.poll() is None or shown[-1][0] > time.perf_counter() - began - 4:
            wait(0.2)
            memory = max(memory, resident_in_all())
    listener.worded.disconnect(note)
    waits = [next((at for at, upto in shown if upto >= end), float("inf")) - end for end in ends]
    return recording.words, waits, memory


def captions(room):
    window, clips = open_window(), [said.clip() for said in speech.ENGLISH]
    window.showNormal()
    window.resize(*SIZE)
    to_next_answer(window)
    wait(2)
    report("memory in a game, with listening off", resident_in_all(), "MiB", 250)
    clean, true = speech.joined(clips, GAP_SECONDS), speech.all_words(speech.ENGLISH)
    print(f"  {len(speech.words(true))} words; this machine is given {fetch.suited_model().name}")
    for model in (BASE, TINY):
        start_listening(window, model)
        to_next_answer(window)  # past the notice, which leads back to the last one
        for name, sound, most in (("clean", clean, 8), ("babble", speech.with_babble(clean), 20)):
            words, waits, memory = one_answer(window, room, sound, [*sentence_ends(clips)])
            what = f"{model.name}, {name}"
            report(f"{what}: words wrong", 100 * speech.word_error_rate(true, words), "%", most)
            report(f"{what}: end of a sentence to its caption, median", median(waits), "s", 3)
        report(f"{model.name}: memory in all, at most", memory, "MiB", 700)
    window.services.listener.end_evening()
    window.services.narrator.close()
    window.session.end()
    window.close()


def frames(room, model):
    """The host goes on as each speaker ends, so the model is at work while the stage moves."""
    bare, window, chance = (
        blit(SIZE, lambda: wait(1 / 60)),
        game_in_a_window(*SIZE),
        random.Random(1),
    )
    clock, stage, show = window.services.clock, window.play_page.stage, window.session.controller
    ticking, moving, answers = [], [], 0
    if model:
        start_listening(window, model)
    while answers < ANSWERS and (step := show.step) != "over":
        for _ in range(70 if step == "countdown" else 30):
            clock.advance(1 / 60)
            if stage.moving or show.view().countdown:
                (moving if stage.moving else ticking).append(milliseconds(stage.advance) / bare)
            wait(1 / 60)
        if step == "answer":
            room.say(speech.NOVEL[answers % len(speech.NOVEL)].clip())
            answers += 1
        view = show.view()
        if control := view.control("next") if view.notice else bot_choice(view, chance):
            show.press(control.action)
    what = f"listening with {model.name}" if model else "listening off"
    report(f"{what}: countdown frame, p99 of {len(ticking)}", percentile(ticking, 0.99), "blits", 1)
    report(f"{what}: other frames, p99 of {len(moving)}", percentile(moving, 0.99), "blits", 3)
    window.services.listener.end_evening()
    window.session.end()
    window.close()


def reel():
    window = game_in_a_window(*SIZE)
    finished_game(window, "spicey")
    for place, judged in enumerate(window.session.game.judged_turns()[-5:]):
        sentences = [speech.NOVEL[place - back] for back in range(4)]
        clip = speech.joined([said.clip(32_000) for said in sentences], 0.3)
        record(window, judged, clip.samples, [Phrase(0, clip.seconds, speech.all_words(sentences))])
    window.session.show_reel()
    film = Film("spicey", window.theme, window.session.controller.highlights)
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        size = save_video(film, Path(folder)).stat().st_size
        seconds = time.perf_counter() - began
    report("the reel's length", film.seconds, "s")
    report("saving it, for each 90 seconds", seconds * 90 / film.seconds, "s", 45)
    report("its size, for each 90 seconds", size / 1e6 * 90 / film.seconds, "MB", 20)


def main():
    with real_room() as room:
        room.plug_in()
        QApplication().setStyle("Fusion")
        captions(room)
        frames(room, None)
        frames(room, BASE)
        reel()


if __name__ == "__main__":
    __spec__ = __file__ = None  # or each child process would import this module, and all of Qt
    main()
