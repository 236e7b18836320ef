"""A third game, which lives under tests/, works everywhere with no edit to shared code."""

import json
import re
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog

import gamehost
from gamehost.cli import main
from gamehost.decks.anydeck import open_deck
from gamehost.decks.library import own_files
from gamehost.engine.move import Rename
from gamehost.registry.game import GAMES, KINDS, register
from tests import toy_game
from tests.printing.poppler import Pdf
from tests.support.games import move_in, new_log
from tests.support.player import Host, start_game
from tests.support.widgets import type_text, words
from tests.ui.editor.actions import click, drop


def test_it_is_played_saved_resumed_exported_and_replayed(toy, launch, capsys, tmp_path):
    host = start_game(launch(), "jobs", "Ann Bo Cy")
    host.key("2", "Space", "1")
    assert "Undo Bo’s Tool" in host.text()
    state = host.log.state
    host.window.close()

    host = Host(window := launch())
    click(window, "Resume")
    assert host.log.state == state
    host.key("Space")
    host.play_out(host.click)
    end = host.log.state.public()
    assert f"{end['winner']} gets the job".upper() in host.text()
    host.key("O")
    assert window.services.seats.game == "spicey"

    assert main(["export"]) == 0
    (file := tmp_path / "game.jsonl").write_text(transcript := capsys.readouterr().out, "utf-8")
    assert transcript.splitlines()[1] == '{"move": "apply", "player": "Ann", "tool": 1}'
    assert main(["replay", str(file)]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1]) == end


def test_its_tutorial_rules_keys_and_credit_are_in_the_window(toy, launch):
    window = launch()
    assert "Odd Jobs was designed by the Gamehost contributors." in words(window)
    click(window, "How to play Odd Jobs")
    assert "say how it does the Job" in Host(window).text()
    window.go_to("keys")
    assert "Not hired" in words(window)
    click(window, "Done")
    window.go_to("rules")
    assert "hired twice" in window.focusWidget().toPlainText()


def test_a_deck_is_written_imported_into_printed_and_played(
    toy, launch, tmp_path, monkeypatch, qtbot
):
    (tools := tmp_path / "tools.csv").write_text(
        "Kind,Text\n" + "".join(f"Tool,Spanner {n}\n" for n in range(12))
    )
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no-printers"))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "a.pdf"), ""))
    window = launch()
    click(window, "Make cards")
    click(window, "New Odd Jobs deck")
    type_text("Ours\nMow the roof.\n")
    drop(editor := window.sheets()[0], tools)
    click(window, "Import")
    assert "Imported 12 Tools." in words(editor)

    click(window, "Print…")
    click(window, "Save PDF…")
    qtbot.waitUntil(window.sheets()[1].isEnabled)
    assert "Mow the roof." in " ".join(Pdf(tmp_path / "a.pdf").text.split())
    window.sheets()[1].dismiss()

    click(window, "Play this deck")
    type_text("Ann\nBo\nCy")
    click(window, "Start the game")
    assert "Mow the roof." in Host(window).text()
    assert open_deck(*own_files()).game == "jobs"


def test_the_deck_commands_know_it(toy, qapp, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("list.csv").write_text("Chores,White cards\nMow the roof.,A fork\n,A spoon\n")
    assert main(["deck", "import", "list.csv", "--game", "jobs", "-o", "ours.toml"]) == 0
    cards = open_deck(Path("ours.toml")).cards
    assert [(card.kind, card.text) for card in cards] == [
        ("job", "Mow the roof."),
        ("tool", "A fork"),
        ("tool", "A spoon"),
    ]
    assert main(["deck", "check", "ours.toml"]) == 0
    assert "1 Job, 2 Tools. Add 10 Tools" in capsys.readouterr().out
    extras = ["--extras", "rules,scores,box,credits", "--backs", "long-edge", "--blanks", "1"]
    assert main(["deck", "print", "ours.toml", "-o", "out.pdf", *extras]) == 0
    text = " ".join(Pdf(Path("out.pdf")).text.split())
    assert all(part in text for part in ("A spoon", "-T2", "hired twice", "Tick a box", "Odd Jobs"))


def test_a_rename_changes_only_the_name(toy):
    log = new_log(toy)
    log.play(Rename("Ann", "Anne"))
    public = log.state.public()
    assert (public["applicant"], public["agency"]) == ("Anne", "Ann")


def test_a_list_in_a_state_is_not_shared_with_earlier_states(toy):
    log = new_log(toy)
    for move in (move_in(log, "apply", "Ann", tool=0), move_in(log, "decide", hired=True)):
        log.play(move)
    assert [len(state.hired[1]) for state in log.states] == [0, 0, 1]


def test_a_name_or_kind_that_is_taken_is_refused(toy):
    with pytest.raises(ValueError, match="job, jobs, tool"):
        register(toy_game.GAME)


def test_no_shared_file_names_a_game_or_a_kind_of_card():
    # Left out: "exception", "response" and "rule", which programs and other games' lists also use.
    names = {*GAMES, *KINDS, "spoke", "verdict"} - {"exception", "response", "rule"}
    quoted = r"""(?<!context\.get\()["'](exception|rule)["']"""  # but for asyncio's own key
    pattern = re.compile(rf"\b(?i:{'|'.join(names)})s?\b|Exception!|{quoted}")
    source = Path(gamehost.__file__).parent
    shared = (path for path in source.rglob("*.py") if source / "games" not in path.parents)
    assert [
        f"{path}: {found[0]}"
        for path in shared
        if (found := pattern.search(path.read_text("utf-8")))
    ] == []
