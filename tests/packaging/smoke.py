"""Uses an installed Gamehost from outside the checkout, as a host would.

`python run.py smoke` tries a copy of the app in dist/. With arguments, those are the command.
"""

import asyncio
import contextlib
import json
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
import zipfile
from array import array
from itertools import cycle
from pathlib import Path

import aiohttp
import xlsxwriter

from gamehost import __version__
from gamehost.audio import piper_voice
from gamehost.base.text import languages
from tests.audio.listening import null_sink
from tests.packaging.installed import PATIENCE, App, built, check_recording
from tests.support import speech
from tests.support.command import UNDER_WINE
from tests.support.hub import serving
from tests.support.photos import FOLDER, SAMPLES
from tests.support.piper import real_voice
from tests.support.xserver import x_server

if sys.platform == "win32":
    from tests.packaging import windows

ROOT = Path(__file__).resolve().parents[2]
HAS_EXTRAS = platform.machine() != {"darwin": "x86_64", "win32": "ARM64"}.get(sys.platform)
GOOSE = "A goose now runs the café."


def knows_its_version_and_voice(app):
    assert app.run("--version") == f"Gamehost {__version__}\n"
    voice = "PROBLEM Voice: It does not speak" if UNDER_WINE else "ok      Voice: It speaks"
    assert voice in app.run("doctor", statuses=(0, 1))


def plays_saves_and_replays_both_games(app):
    for game in ("spicey", "exception"):
        recording, transcript = app.folder / game, app.folder / f"{game}.jsonl"
        options = ["--fast", "--size", "854x480", "--save", "--record", recording]
        played = app.run("demo", "--game", game, *options)
        check_recording(recording)
        transcript.write_text(app.run("export"), encoding="utf-8")
        assert transcript.read_text(encoding="utf-8").splitlines()[1:] == played.splitlines()[1:]
        assert json.loads(app.run("replay", transcript).splitlines()[-1])["phase"] == "over"


def plays_in_each_language(app):
    for code, game in zip(languages()[1:], cycle(("spicey", "exception"))):
        options = ["--fast", "--size", "854x480", "--record", recording := app.folder / code]
        played = app.run("demo", "--game", game, "--language", code, *options)
        check_recording(recording)
        deck = tomllib.loads((ROOT / "decks" / f"{game}-{code}.toml").read_text("utf-8"))
        dealt = {card.get("text") for card in json.loads(played.splitlines()[0])["cards"]}
        assert len(dealt & {card.get("text") for card in deck["cards"]}) > 50
        english = {path.read_text("utf-8") for path in (app.folder / game).glob("*.txt")}
        spoken = [path.read_text("utf-8") for path in recording.glob("*.txt")]
        assert [line for line in spoken if line in english and len(line.split()) > 3] == []


def is_heard_on_a_sound_server(app):
    with tempfile.TemporaryDirectory() as folder, null_sink(Path(folder)) as env:
        env["PIPEWIRE_REMOTE"] = f"{folder}/no-pipewire"
        with app.with_environment(**env).running("demo", "--size", "854x480") as demo:
            while max(_samples(Path(folder, "heard.raw")), default=0) < 1000:
                assert demo.poll() is None, demo.stderr.read()
                time.sleep(0.5)


def _samples(path):
    raw = path.read_bytes()
    return array("h", raw[: len(raw) // 2 * 2])


@contextlib.contextmanager
def chosen(app, **settings):
    file = app.folder / "home" / "settings.json"
    file.write_text(json.dumps({"format": 1, **settings}))
    yield
    file.unlink()


def speaks_with_piper(app):
    shutil.copytree(real_voice().parent, app.folder / "voices")
    model = app.folder / "voices" / real_voice().name
    with chosen(app, voice=piper_voice.voice_id(model)):
        assert "ok      Voice: It speaks" in app.run("doctor", statuses=(0, 1))
        model.write_bytes(b"")  # which shows that it was Piper that spoke
        assert "PROBLEM Voice" in app.run("doctor", statuses=(0, 1))


def asks_for_a_model_and_hears_with_one(app):
    line, sound = "The children are playing in the garden behind the house.", app.folder / "a.wav"
    assert piper_voice.write(piper_voice.voice_id(real_voice()), "en", line, 100, sound)
    with serving({}) as hub:
        app.with_environment(HF_ENDPOINT=hub.url).run("transcribe", sound, statuses=(1, 2))
        assert "/openai/whisper-" in hub.asked[0]
    folder = shutil.copytree(speech.hub_folder(), app.folder / "model")
    with chosen(app, speech_model_folder=str(folder)):
        assert speech.word_error_rate(line, app.run("transcribe", sound)) <= 0.3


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
    for name in ("word-list.docx", "textedit-list.rtf", "notes.md", "numbers.xls"):
        # A copy, as the app may be in a root that cannot see the checkout.
        listed = shutil.copy(FOLDER.with_name("card-lists") / name, app.folder)
        app.run("deck", "import", listed, "--game", "spicey", "--kind", "response", "-o", deck)
        assert not tomllib.loads(deck.read_text("utf-8"))["cards"][0]["text"].startswith(GOOSE)
    packed = deck.with_suffix(".ghdeck")
    app.run("deck", "import", app.folder / "list.xlsx", "--game", "spicey", "-o", packed)
    assert zipfile.is_zipfile(packed)
    assert "10 Incidents" in app.run("deck", "check", packed)


def reads_photos_as_phones_save_them(app):
    cards = ""
    for photo in (*SAMPLES, FOLDER / "turned.avif"):
        shutil.copy(photo, app.folder)
        cards += f'[[cards]]\nkind = "response"\ntext = "{photo.name}"\nimage = "{photo.name}"\n'
    (deck := app.folder / "photos.toml").write_text(f'game = "spicey"\n{cards}')
    checked = app.run("deck", "check", deck)
    assert "4 Responses" in checked and "image" not in checked, checked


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
    plays_in_each_language,
    *[is_heard_on_a_sound_server] * (sys.platform == "linux"),
    *[speaks_with_piper, asks_for_a_model_and_hears_with_one] * HAS_EXTRAS,
    imports_a_spreadsheet_and_other_lists,
    reads_photos_as_phones_save_them,
    prints_a_pdf,
    serves_phones_and_takes_over_a_second_launch,
]


def install(folder):
    """Puts what was built into the folder, and returns its command."""
    if sys.platform == "win32":
        return windows.install(folder)
    if sys.platform == "darwin":
        subprocess.run(["ditto", built("Gamehost.app"), folder / "Gamehost.app"], check=True)
        return folder / "Gamehost.app/Contents/MacOS/Gamehost"
    subprocess.run(["tar", "-xf", built("*.tar.xz"), "-C", folder], check=True)
    return folder / "gamehost/gamehost"


def contents(folder):
    return {(path, path.stat().st_mtime_ns) for path in folder.rglob("*") if path.is_file()}


def take(steps, app):
    for step in steps:
        began = time.monotonic()
        step(app)
        print(
            f"ok  {step.__name__.replace('_', ' ')} ({time.monotonic() - began:.0f} s)", flush=True
        )


def main(command):
    with contextlib.ExitStack() as stack:
        top = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        programs, party = Path(top, "Mes jeux préférés"), Path(top, "Fête de l’école")
        programs.mkdir(), party.mkdir()
        env = (
            {"DISPLAY": stack.enter_context(x_server(1280, 720))} if sys.platform == "linux" else {}
        )
        app = App(command or [install(programs)], party, **env)
        has_installer = sys.platform == "win32" and not command
        if has_installer:
            stack.callback(windows.uninstall)  # even after a failure
        installed = contents(programs)
        take(STEPS + (windows.STEPS if has_installer else []), app)
        assert contents(programs) == installed, "something was written beside the program"
        take(windows.LAST_STEPS if has_installer else [], app)


if __name__ == "__main__":
    main(sys.argv[1:])
