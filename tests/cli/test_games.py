import json
import os
import random
import signal
import subprocess
import time
import wave

import pytest
from PySide6.QtGui import QImage

from tests.support.command import COMMAND, UNDER_WINE, environment, gamehost
from tests.support.games import own_deck

SETUP = {"format": 1, "game": "spicey", "seed": 7, "players": ["Ann", "Zoë", "Cy", "Di"]}


def written(tmp_path, *lines, encoding="utf-8", newline="\n"):
    text = "\n".join(
        line if isinstance(line, str) else json.dumps(line, ensure_ascii=False) for line in lines
    )
    (path := tmp_path / "game.jsonl").write_text(text, encoding, newline=newline)
    return path


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r")]
)
def test_replay_goes_on_after_a_refusal(tmp_path, encoding, newline):
    lines = SETUP, "", {"move": "call_vote"}, "{oops", {"move": "begin"}
    result = gamehost("replay", written(tmp_path, *lines, encoding=encoding, newline=newline))
    opening, early, broken, begun = map(json.loads, result.stdout.splitlines())
    assert (result.returncode, opening["spokes"], begun["phase"]) == (1, ["Ann", "Zoë"], "incident")
    assert early == {"refused": "Not now: the round has not begun.", "line": 3}
    assert broken["line"] == 4


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3}, "update Gamehost"),
        ({"game": "chess"}, "spicey or exception"),
        ({"players": ["Ann"]}, "at least 3"),
        ({"options": {"mercy": "yes"}}, "true or false"),
        ({"decks": ["lost.toml"]}, "lost.toml"),
        ({"seen": [1]}, "lists of card numbers"),
    ],
)
def test_a_bad_set_up_gets_one_message(tmp_path, change, cause):
    result = gamehost("replay", written(tmp_path, SETUP | change))
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_a_name_or_number_may_be_typed_another_way(tmp_path):
    move = {"move": "volunteer", "player": " zoe\u0308", "card": 2.0}
    result = gamehost("replay", written(tmp_path, SETUP | {"format": 1.0}, {"move": "begin"}, move))
    assert json.loads(result.stdout.splitlines()[-1])["cards"] == {"Ann": 5, "Zoë": 4}


@pytest.mark.linux
def test_with_no_display_the_app_says_so():
    result = gamehost()
    assert (result.returncode, "no display" in result.stderr) == (2, True)


def record_a_demo(tmp_path, home, *flags):
    """Checks that it is whole and leaves no trace, and returns its transcript."""
    result = gamehost("demo", "--fast", "--size", "640x360", "--record", tmp_path / "out", *flags)
    assert (result.returncode, result.stderr, (home / "games.sqlite").exists()) == (0, "", False)
    (last,) = (tmp_path / "out").glob("*-over.png")
    assert QImage(last).size().toTuple() == (640, 360)
    if not UNDER_WINE:
        with wave.open(str(min((tmp_path / "out").glob("*.wav")))) as speech:
            assert speech.getnframes() > speech.getframerate() / 2
    replay = gamehost("replay", written(tmp_path, result.stdout))
    assert json.loads(replay.stdout.splitlines()[-1])["phase"] == "over"
    return result.stdout


def test_the_demo_records_a_whole_game_and_leaves_no_trace(tmp_path, home):
    record_a_demo(tmp_path, home, "--game", "exception")
    assert not home.exists()


def test_the_demo_tops_up_a_small_deck_and_defends_whom_it_is_told(tmp_path, home):
    deck, out = own_deck(incident=2), tmp_path / "out"
    flags = "--deck", deck.path, "--defendant", "the bride", "--pronoun", "she"
    assert "President" not in record_a_demo(tmp_path, home, *flags)
    if not UNDER_WINE:
        said = [wav.with_suffix(".txt").read_text("utf-8") for wav in sorted(out.glob("*.wav"))]
        read = [line for line in said if "incident " in line or line.endswith("?\n")]
        assert {*read[:2]} == {"The bride’s incident 0\n", "The bride’s incident 1\n"}


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        (["--defendant", " "], "1 to 40 letters"),
        (["--pronoun", "he"], "goes with --defendant"),
        (["--game", "exception", "--defendant", "Sam"], "nobody to defend"),
    ],
)
def test_the_demo_refuses_a_defendant_that_it_cannot_use(flags, why):
    result = gamehost("demo", "--fast", *flags)
    assert (result.returncode, why in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("game", "players"), [("spicey", 3), ("spicey", 60), ("exception", 3), ("exception", 9)]
)
def test_the_demo_takes_any_group(tmp_path, game, players):
    flags = "--game", game, "--players", str(players), "--take-turns", "--fast", "--size", "640x360"
    result = gamehost("demo", *flags)
    assert (result.returncode, result.stderr) == (0, "")
    setup = json.loads(result.stdout.splitlines()[0])
    assert (sum(map(len, setup.get("teams", {}).values())) or len(setup["players"])) == players
    assert setup["options"].get("take_turns", False) == (game == "spicey")
    replay = gamehost("replay", written(tmp_path, result.stdout))
    assert json.loads(replay.stdout.splitlines()[-1])["winner"]


def test_export_names_what_is_wrong(home):
    assert "no game has been saved yet" in gamehost("export").stderr
    home.mkdir()
    (home / "games.sqlite").write_text("not a database, just some words" * 9)
    result = gamehost("export")
    assert (result.returncode, "damaged" in result.stderr) == (2, True)


@pytest.mark.parametrize("seed", range(int(os.environ.get("GAMEHOST_KILLS", "3"))))
def test_no_move_that_was_shown_is_lost_to_a_kill(seed):
    chance = random.Random(seed)
    game = ["--game", chance.choice(["spicey", "exception"]), "--seed", str(seed)]
    command = [*COMMAND, "demo", "--fast", "--save", "--size", "640x360", *game]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, encoding="utf-8", env=environment()
    ) as demo:
        shown = [demo.stdout.readline() for _ in range(chance.randint(1, 25))]
        time.sleep(chance.uniform(0, 0.04))
        demo.kill()
        shown += demo.stdout.readlines()
    assert demo.returncode in (1 if os.name == "nt" else -signal.SIGKILL, 0)
    assert shown[0]
    assert gamehost("export").stdout.startswith("".join(shown))


def test_a_transcript_of_too_many_moves_is_refused(tmp_path):
    setup = '{"game": "spicey", "players": ["A", "B", "C", "D"], "seed": 1}\n'
    (file := tmp_path / "long.jsonl").write_text(setup + '{"move": "swap"}\n' * 100_001)
    result = gamehost("replay", file)
    assert (result.returncode, result.stdout) == (2, "")
    assert "limit of 100,000 moves" in result.stderr
