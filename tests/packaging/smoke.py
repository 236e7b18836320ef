"""Uses an installed Gamehost from outside the checkout, as a host would.

`python run.py smoke` tries a copy of the app in dist/. With arguments, those are the command.
"""

import asyncio
import contextlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import tomllib
import zipfile
from pathlib import Path

import aiohttp
import xlsxwriter

from gamehost import __version__
from gamehost.audio.clip import Clip
from tests.support.command import environment
from tests.support.xserver import x_server

DIST = Path(__file__).resolve().parents[2] / "dist"
PATIENCE = 300
GOOSE = "A goose now runs the café."


class App:
    def __init__(self, command, folder, **env):
        self.command, self.folder = command, folder
        self.env = environment(GAMEHOST_HOME=str(folder / "home"), **env)
        self.env.pop("PYTHONPATH", None)

    def start(self, *arguments):
        return subprocess.Popen(
            [*self.command, *map(str, arguments)],
            cwd=self.folder,
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )

    @contextlib.contextmanager
    def running(self, *arguments):
        with self.start(*arguments) as process:
            watchdog = threading.Timer(PATIENCE, process.kill)
            watchdog.start()
            try:
                yield process
            finally:
                watchdog.cancel()
                process.kill()

    def run(self, *arguments, statuses=(0,)):
        with self.running(*arguments) as process:
            output, errors = process.communicate()
        assert process.returncode in statuses and "Traceback" not in errors, (arguments, errors)
        return output


def check_recording(folder):
    screens = {path.stem.split("-", 1)[1]: path for path in folder.glob("*.png")}
    assert {"title", "setup", "over"} <= set(screens), screens
    assert screens["title"].stat().st_size > 50_000  # a blank one is tiny
    lines = [Clip.read(path) for path in folder.glob("*.wav")]
    assert len(lines) >= 10, f"only {len(lines)} lines were spoken"
    assert all(line.seconds > 0.3 and max(line.samples) > 2000 for line in lines)


def knows_its_version_and_voice(app):
    assert app.run("--version") == f"Gamehost {__version__}\n"
    assert "ok      Voice: It speaks" in app.run("doctor", statuses=(0, 1))


def plays_saves_and_replays_both_games(app):
    for game in ("spicey", "exception"):
        recording, transcript = app.folder / game, app.folder / f"{game}.jsonl"
        options = ["--fast", "--size", "854x480", "--save", "--record", recording]
        played = app.run("demo", "--game", game, *options)
        check_recording(recording)
        transcript.write_text(app.run("export"), encoding="utf-8")
        assert transcript.read_text(encoding="utf-8").splitlines()[1:] == played.splitlines()[1:]
        assert json.loads(app.run("replay", transcript).splitlines()[-1])["phase"] == "over"


def imports_a_spreadsheet_and_other_lists(app):
    with xlsxwriter.Workbook(app.folder / "list.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["kind", "text", "question"])
        for row in range(1, 11):
            sheet.write_row(row, 0, ["incident", f"{GOOSE} Day {row}.", "Why?"])
    (app.folder / "list.csv").write_text(f"kind;text\nresponse;{GOOSE}\n", encoding="cp1252")
    (app.folder / "list.json5").write_text(f"[{{kind: 'response', text: '{GOOSE}'}},]", "utf-8")
    deck = app.folder / "deck.toml"
    for name in ("list.csv", "list.json5", "list.xlsx"):
        app.run("deck", "import", app.folder / name, "--game", "spicey", "-o", deck)
        assert tomllib.loads(deck.read_text("utf-8"))["cards"][0]["text"].startswith(GOOSE)
    packed = deck.with_suffix(".ghdeck")
    app.run("deck", "import", app.folder / "list.xlsx", "--game", "spicey", "-o", packed)
    assert zipfile.is_zipfile(packed)
    assert "10 Incidents" in app.run("deck", "check", packed)


def prints_a_pdf(app):
    path = app.folder / "cards.pdf"
    app.run("deck", "print", app.folder / "deck.ghdeck", "--paper", "a4", "-o", path)
    pdf = path.read_bytes()
    assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == 2
    assert re.search(rb"/FontName\s*/\S*Barlow", pdf)


async def visit_as_a_phone(site, code):
    async with aiohttp.ClientSession(site, raise_for_status=True) as phone:
        page = await (await phone.get(f"/{code}")).text()
        script = re.search(r'src="(/page/\S+\.js)"', page)[1]
        assert await (await phone.get(script)).read()
        async with phone.ws_connect("/socket/", origin=site) as line:
            await line.send_json({"code": code})
            assert "token" in await line.receive_json()
            picture = re.search(r"/picture/[\w.-]+", await line.receive_str())[0]
        assert (await phone.get(picture)).content_type.startswith("image/")


def serves_phones_and_takes_over_a_second_launch(app):
    transcript = app.folder / "start.jsonl"
    transcript.write_bytes((app.folder / "spicey.jsonl").read_bytes().splitlines()[0])
    with app.running("open", transcript, "--phones", "--bind", "127.0.0.1", "--port", 0) as first:
        address = re.search(r"(http://127\.0\.0\.1:\d+)/(\w+)", first.stdout.readline())
        assert address, first.stderr.read()
        asyncio.run(asyncio.wait_for(visit_as_a_phone(*address.groups()), PATIENCE))
        app.run("open", app.folder / "deck.ghdeck")  # it ends only if the first copy takes the file
        assert first.poll() is None
    assert [log.read_text() for log in app.folder.rglob("errors.log") if log.stat().st_size] == []


STEPS = [
    knows_its_version_and_voice,
    plays_saves_and_replays_both_games,
    imports_a_spreadsheet_and_other_lists,
    prints_a_pdf,
    serves_phones_and_takes_over_a_second_launch,
]


def speaks_with_no_console(app):
    windowed = Path(app.command[0]).with_name("Gamehost.exe")
    command = [windowed, "demo", "--fast", "--record", app.folder / "windowed"]
    subprocess.run(command, env=app.env, check=True, timeout=PATIENCE)
    check_recording(app.folder / "windowed")


def install(folder):
    """Puts what was built into the folder, and returns its command."""
    if not DIST.is_dir():
        sys.exit("Build the app first, with: python run.py package")
    if sys.platform == "win32":
        return shutil.copytree(DIST / "gamehost", folder / "gamehost") / "gamehost.com"
    if sys.platform == "darwin":
        subprocess.run(["ditto", DIST / "Gamehost.app", folder / "Gamehost.app"], check=True)
        return folder / "Gamehost.app/Contents/MacOS/Gamehost"
    subprocess.run(["tar", "-xf", *DIST.glob("*.tar.xz"), "-C", folder], check=True)
    return folder / "gamehost/gamehost"


def contents(folder):
    return {(path, path.stat().st_mtime_ns) for path in folder.rglob("*") if path.is_file()}


def main(command):
    with contextlib.ExitStack() as stack:
        top = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        programs, party = Path(top, "Mes jeux préférés"), Path(top, "Fête de l’école")
        programs.mkdir(), party.mkdir()
        steps = STEPS + [speaks_with_no_console] * (os.name == "nt" and not command)
        env = (
            {"DISPLAY": stack.enter_context(x_server(1280, 720))} if sys.platform == "linux" else {}
        )
        app = App(command or [install(programs)], party, **env)
        installed = contents(programs)
        for step in steps:
            began = time.monotonic()
            step(app)
            print(f"ok  {step.__name__.replace('_', ' ')} ({time.monotonic() - began:.0f} s)")
        assert contents(programs) == installed, "something was written beside the program"


if __name__ == "__main__":
    main(sys.argv[1:])
