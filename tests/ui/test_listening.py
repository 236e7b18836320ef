"""Listening through the window, with a microphone that the test speaks for."""

import os
import wave

import pytest
from PySide6.QtWidgets import QCheckBox, QFileDialog, QListWidget

from gamehost.controller.invitation import Invitation
from gamehost.controller.listening_controller import LATECOMER_SECONDS
from gamehost.engine.move import JoinTeam, RenameMember
from gamehost.listening.microphone import NONE_FOUND, REFUSED
from gamehost.listening.recorder import LONGEST_SECONDS
from gamehost.storage.seats import EVENING_SECONDS
from gamehost.ui.listening.microphone_row import MicrophoneRow
from gamehost.ui.routes import Route
from tests.support.disk import full_disk
from tests.support.listening import Room
from tests.support.phone_teams import team_log
from tests.support.player import Host, start_game
from tests.support.widgets import choose, click, find, words

SPEAKING = {"spicey": "answer", "exception": "argue"}
LINE = "The quokka signed the lease"
both_games = pytest.mark.parametrize("game", SPEAKING)


@pytest.fixture
def room(services):
    return Room(services)


def turn_on(window):
    click(window, "Listening")
    click(window, "Listen tonight")
    click(window, "Done")


def begin(window, game="spicey", refusing=()):
    """To the first speaker."""
    host = start_game(window, game, before=lambda: turn_on(window))
    for name in refusing:
        host.click(host.view.control("opt_out", name))
    host.key("Space")
    return play_to(host, SPEAKING[game])


def play_to(host, step, look=lambda: None, seed=1):
    host.play_out(lambda control: host.key(host.key_for(control)), seed, look, step)
    return host


def speakers(room):
    return [recording.turn.speaker for recording in room.listener.recordings]


def sheet_of_listening(host):
    host.key("Esc")
    click(host.window, "Listening")
    return host.window


# Consent


@both_games
def test_nothing_is_recorded_while_it_is_off(room, window, game):
    host = play_to(start_game(window, game), "over", lambda: room.say(LINE, 0.6))
    assert (room.microphone.opened, room.transcriber.begun, speakers(room)) == ([], [], [])
    assert host.view.listening is None


@both_games
def test_only_turns_are_recorded_and_each_under_the_mark(room, window, game):
    host, marked = begin(window, game), []

    def make_noise():
        speaking = host.view.step == SPEAKING[game]
        marked.append(("REC" in host.text().split("\n")) == speaking)
        room.say(seconds=0.6, loudness=0.1 if speaking else 0.9)

    play_to(host, "over", make_noise)
    assert all(marked)
    clips = [room.listener.recordings.clip(each) for each in room.listener.recordings]
    assert len(clips) > 5
    assert max(max(clip.samples) for clip in clips) == round(0.1 * 32767)
    assert room.transcriber.fed == sum(len(clip.samples) for clip in clips)
    room.say(seconds=4)
    assert not room.microphone.is_open


@both_games
def test_whoever_opts_out_is_never_recorded(room, window, game):
    host, unrecorded = begin(window, game, refusing=["Ann", "Bo"]), []

    def speak():
        if host.view.step == SPEAKING[game] and not host.view.listening.recording:
            unrecorded.append((room.microphone.is_open, "REC" in host.text().split("\n")))
        room.say(LINE, 0.6)

    play_to(host, "over", speak)
    assert set(unrecorded) == {(False, False)}
    assert set(speakers(room)) == {"Cy", "Di"}


def test_the_room_is_told_before_the_game_can_begin(room, window, settings, speaker):
    settings.emcee = True
    host = start_game(window, "spicey", before=lambda: turn_on(window))
    assert "Tonight, Gamehost listens" in host.text()
    assert "Anyone may say no" in speaker.said[-1]
    host.key("Esc")
    click(window, "Back to the game")
    host.key("P", "A", "1")
    host.clock.advance(600)
    assert host.view.notice
    host.key("Space")
    assert (host.view.step, host.view.paused, host.view.notice) == ("briefing", False, ())


def test_the_qr_code_does_not_hide_the_notice(room, window):
    host = start_game(window, "spicey", before=lambda: turn_on(window), practise=True)
    window.services.seats.follow_server(Invitation("http://127.0.0.1/BCDFG"), [])
    assert "Tonight, Gamehost listens" in host.skip_practice().text()
    host.key("0")
    assert "Scan to play" in host.text()


def test_the_notice_takes_the_place_of_the_qr_code_in_a_paused_game(room, window):
    host = start_game(window, "spicey")
    host.key("P")
    window.services.seats.follow_server(Invitation("http://127.0.0.1/BCDFG"), [])
    assert "Scan to play" in host.text()
    room.listener.turn_on()
    assert "Tonight, Gamehost listens" in host.text()


def test_turning_it_on_in_the_middle_of_an_answer_tells_the_room_first(room, window, settings):
    host = play_to(start_game(window, "spicey"), "answer")
    settings.emcee = True
    click(sheet_of_listening(host), "Listen tonight")
    click(window, "Done")
    assert window.services.narrator.speaking
    click(window, "Back to the game")
    assert host.view.notice
    assert not room.microphone.opened
    host.key("Space")
    assert (host.view.step, room.microphone.is_open) == ("answer", True)


def test_a_rematch_tells_nobody_twice_but_a_newcomer_is_told(room, window):
    host = play_to(begin(window), "over")
    host.key("Space", wait=5)
    assert (host.view.step, host.view.notice) == ("briefing", ())
    window.go_to_title()
    window.set_up("spicey", ("Ann", "Bo", "Cy", "Di", "Ed"))
    click(window, "Start the game")
    assert len(host.skip_practice().view.notice) == 5


def in_teams(room, window, game):
    room.listener.turn_on()
    window.session.play(team_log(game, 1, 1, 1, 1))
    (host := Host(window)).key("Space")
    return host


@both_games
def test_the_stage_tells_a_latecomer_to_a_team_while_play_goes_on(room, window, game):
    host = in_teams(room, window, game)
    window.session.game.make_host_move(JoinTeam("Reds", "Zoe"))
    assert ("Zoe: turns are recorded" in host.text(), host.view.paused) == (True, False)
    host.key("P")
    host.clock.advance(60)  # behind a menu, perhaps
    host.key("P")
    assert not room.listener.consent.was_told("Zoe")
    host.clock.advance(LATECOMER_SECONDS)
    assert "turns are recorded" not in host.text()
    assert room.listener.consent.was_told("Zoe")


@both_games
def test_a_latecomer_is_not_recorded_until_they_have_been_told(room, window, game):
    host = play_to(in_teams(room, window, game), SPEAKING[game])
    team = host.log.state.name(host.log.state.on_floor)
    window.session.game.make_host_move(JoinTeam(team, "Zoe"))
    host.key("T")
    host.clock.advance(LATECOMER_SECONDS)
    assert (host.log.state.speaker(host.log.state.on_floor), host.view.paused) == ("Zoe", False)
    assert not room.microphone.is_open
    host.key("T")
    host.clock.advance(LATECOMER_SECONDS)
    host.key("T")
    assert host.view.listening.recording == "Zoe"


def test_opting_out_later_deletes_their_clips_and_outlasts_a_restart(room, window, launch):
    host = begin(window)
    room.say(LINE)
    (name,) = speakers(room)
    click(sheet_of_listening(host), f"Record {name}")
    assert speakers(room) == []
    again = launch()
    assert not again.services.listener.on
    assert not again.services.listener.consent.allows(name)


@pytest.mark.parametrize("crashed", [True, False])
def test_a_game_resumed_after_a_crash_says_once_that_listening_is_off(launch, crashed):
    Room((window := launch()).services)
    begin(window)
    if not crashed:
        window.session.close()
    told = []
    for _ in range(2):
        (again := launch()).session.message.connect(told.append)
        click(again, "Resume")
    assert ["turned Listening off" in line for line in told] == [True] * crashed


def test_a_pause_stops_the_recording_and_the_turn_is_still_one_clip(room, window):
    host = begin(window)
    room.say("Before")
    host.key("P")
    assert not room.microphone.is_open
    assert "REC" not in host.text().split("\n")
    host.key("P")
    room.say("after")
    (recording,) = room.listener.recordings
    assert (recording.words, round(recording.seconds)) == ("Before after", 4)


@both_games
def test_a_member_who_is_renamed_in_their_turn_still_has_one_clip(room, window, game):
    host = play_to(in_teams(room, window, game), SPEAKING[game])
    room.say("Before")
    host.key("P")
    window.session.game.make_host_move(RenameMember(member=speakers(room)[0], name="Zoe"))
    host.key("P")
    room.say("after")
    play_to(host, "verdict" if game == "spicey" else "awarded")
    (entry,) = window.session.game.recorded_turns()
    assert (speakers(room), entry.recording.words) == (["Zoe"], "Before after")


def test_a_deleted_clip_is_not_taken_up_again(room, window):
    host = begin(window)
    room.say(LINE)
    host.key("Ctrl+D", "Ctrl+D", "P", "P")
    room.say(LINE)
    assert (speakers(room), room.microphone.is_open) == ([], False)
    assert LINE not in host.text()


def test_the_apps_own_voice_is_left_out(room, window):
    host = begin(window)
    room.say(seconds=1, loudness=0.1)
    host.key("R")
    assert host.window.services.narrator.speaking
    room.say(seconds=3, loudness=0.9)
    host.clock.advance(5)
    room.say(seconds=0.3, loudness=0.9)  # its echo
    room.say(seconds=2, loudness=0.1)
    (recording,) = room.listener.recordings
    assert max(room.listener.recordings.clip(recording).samples) == round(0.1 * 32767)


def test_a_forgotten_turn_is_not_recorded_for_ever(room, window):
    host = begin(window)
    room.say(seconds=LONGEST_SECONDS + 5)
    assert not room.microphone.is_open
    assert "REC" not in host.text().split("\n")


# What is left afterwards


def test_no_word_and_no_sound_reaches_the_data_folder(services, launch, home, tmp_path, caplog):
    window = launch()
    room = Room(window.services)
    host = play_to(begin(window), "over", lambda: room.say(LINE, 0.6, pitch=1000))
    sound = room.listener.recordings.clip(next(iter(room.listener.recordings))).samples[:64]
    assert host.view.step == "over"
    window.go_to_title()  # which makes the backup
    files = [path.read_bytes() for path in home.rglob("*") if path.is_file()]
    assert len(files) > 1
    assert not any(b"quokka" in data or sound.tobytes() in data for data in files)
    assert "quokka" not in caplog.text


@pytest.mark.linux
def test_the_sound_is_in_a_file_with_no_name(room, window):
    begin(window)
    room.say(LINE)
    assert os.fstat(room.listener.recordings._file.fileno()).st_nlink == 0


def test_quitting_warns_of_the_clips_and_then_deletes_them(room, window):
    host = begin(window)
    room.say(LINE)
    play_to(host, "over")
    window.go_to(Route.QUIT)
    assert "clip will be deleted" in words(window)
    click(window, "Quit")
    assert (window.isVisible(), speakers(room)) == (False, [])


def test_the_evening_ends_by_itself(room, window, clock):
    begin(window)
    room.say(LINE)
    window.go_to_title()
    clock.advance(EVENING_SECONDS + 600)
    assert (room.listener.on, speakers(room)) == (False, [])


def test_the_host_keeps_the_clips_with_their_words(room, window, tmp_path, monkeypatch):
    host = begin(window)
    room.say(LINE, 3)
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    click(sheet_of_listening(host), "Keep all…")
    (sound,) = tmp_path.glob("Gamehost*/01 *.wav")
    with wave.open(str(sound)) as file:
        assert file.getnframes() == 3 * file.getframerate()
    notes = sound.with_suffix(".txt").read_text(encoding="utf-8")
    assert f"{speakers(room)[0]}: {LINE}" in notes
    assert host.view.response.text in notes
    assert str(sound.parent) in words(window)
    assert not room.listener.unkept


def test_a_second_click_on_delete_takes_no_other_clip(room, window):
    host = begin(window)
    play_to(host, "round_over", lambda: room.say(LINE, 0.6))
    before = speakers(room)
    find(sheet_of_listening(host), QListWidget, "Tonight’s clips").setCurrentRow(0)
    click(window, "Delete")
    assert speakers(room) == before[:-1]
    assert find(window, QListWidget, "Tonight’s clips").currentRow() == -1
    click(window, "Delete all")
    click(window, "Delete")
    assert speakers(room) == []


def test_deleting_the_clip_that_is_playing_stops_it_and_nothing_later(room, window):
    host, narrator = begin(window), window.services.narrator
    room.say(LINE, 20)
    find(sheet_of_listening(host), QListWidget, "Tonight’s clips").setCurrentRow(0)
    click(window, "Hear it")
    assert narrator.speaking
    click(window, "Delete")
    assert not narrator.speaking
    click(window, "Test the microphone")
    room.say("I have witnesses", 6)
    click(window, f"Record {window.services.seats.names[0]}")
    assert narrator.speaking


# Captions and the replay


@both_games
def test_words_appear_as_they_are_spoken_and_the_model_is_primed(room, window, game):
    host = begin(window, game)
    room.say(f"<b>{LINE}</b> {{name}}")
    assert f"{speakers(room)[0]}: <b>{LINE}</b> {{name}}" in host.text()
    _, language, hints = room.transcriber.begun[-1]
    (recording,) = room.listener.recordings
    assert language == "en"
    assert {"Ann", "Di", recording.turn.prompt.text, recording.turn.reply.text} <= set(hints)


def test_a_punchline_that_comes_late_is_still_shown(room, window):
    host = begin(window)
    room.say("Well")
    host.key("Space")
    room.transcriber.tell(LINE)
    assert LINE in host.text()
    host.clock.advance(6)
    assert LINE not in host.text()


def test_a_follow_ups_judges_see_what_was_said(room, window):
    host = begin(window)
    for seed in range(50):
        if host.view.earlier:
            break
        room.say(LINE)
        host.key("Space")
        play_to(host, "answer", seed=seed)
    assert f"{speakers(room)[-2]}: {LINE}" in host.text()


@pytest.mark.parametrize("has_model", [True, False])
def test_one_press_replays_the_last_answer(services, window, speaker, has_model):
    room = Room(services, has_model)
    host = begin(window)
    room.say(LINE, 3)
    assert not host.view.control("replay")
    play_to(host, "verdict").key("Ctrl+R")
    host.clock.advance(1)
    assert speaker.said[-1].startswith("Clip(")
    assert (LINE if has_model else f"Replay: {speakers(room)[0]}") in host.text()
    host.clock.advance(2.2)
    assert (host.view.step, host.view.control("replay").label) == ("verdict", "Replay")
    assert LINE not in host.text()


def test_going_on_ends_a_replay(room, window):
    host = begin(window)
    room.say(LINE, 20)
    play_to(host, "verdict").key("Ctrl+R", "Space")
    assert not window.services.narrator.speaking
    assert host.view.listening.fresh is None


# Faults


@pytest.fixture
def told(window):
    window.session.message.connect((lines := []).append)
    return lines


@pytest.mark.parametrize("fault", [NONE_FOUND, REFUSED])
def test_without_a_microphone_there_is_one_line_and_no_mark(room, window, told, fault):
    room.microphone.fault = fault
    host, marks = begin(window), []
    play_to(host, "over", lambda: marks.append(host.view.listening.recording))
    assert (told, set(marks)) == ([str(fault)], {""})


def test_an_unplugged_microphone_is_tried_again_for_the_next_speaker(room, window, told):
    host = begin(window)
    room.say(LINE)
    room.microphone.stopped.emit()
    assert "has stopped" in told[0]
    assert not host.view.listening.recording
    host.key("Space")
    play_to(host, "answer")
    room.say(LINE)
    assert len(speakers(room)) == 2


@pytest.mark.linux
def test_a_full_disk_stops_only_the_recording(room, window, told):
    host = begin(window)
    with full_disk(100_000):
        room.say(LINE, 5)
    assert told == ["The recording stopped (File too large). Play goes on."]
    assert play_to(host, "verdict").view.control("replay")


def test_a_muted_microphone_is_noticed(room, window, told):
    begin(window)
    room.say(seconds=8, loudness=0)
    assert ["only silence" in line for line in told] == [True]


# Check the room


@pytest.mark.parametrize(
    ("loudness", "verdict"),
    [(0.3, "loud and clear"), (0.003, "very faint"), (1, "too loud"), (0, "only silence")],
)
def test_the_test_sentence_is_measured_and_played_back(room, window, speaker, loudness, verdict):
    window.go_to(Route.ROOM)
    choose(window, "Microphone", "USB microphone")
    assert not room.microphone.opened
    click(window, "Test the microphone")
    room.say("I have witnesses", 2, loudness)
    assert bool(window.findChild(MicrophoneRow).bars) == bool(loudness)
    room.say(seconds=4, loudness=loudness)
    assert verdict in words(window)
    assert "It heard: “I have witnesses”" in words(window)
    assert (room.microphone.opened, room.microphone.is_open) == (["usb"], False)
    assert any(line.startswith("Clip(") for line in speaker.said) == bool(loudness)
    assert (window.services.settings.microphone, room.listener.on) == ("usb", False)


def test_leaving_halfway_through_the_test_closes_the_microphone(room, window):
    window.go_to(Route.ROOM)
    click(window, "Test the microphone")
    click(window, "Done")
    assert room.microphone.opened
    assert (room.microphone.is_open, room.transcriber.ready) == (False, False)


def test_the_switch_shows_whether_it_is_on(room, window):
    window.set_up("spicey")
    turn_on(window)
    click(window, "The room")
    assert "Listening: on" in words(window)
    click(window, "Listening")
    assert find(window, QCheckBox, "Listen tonight").isChecked()
    click(window, "Listen tonight")
    assert not room.listener.on
