import os
import sys
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import settings as hypothesis_settings

# Before Qt starts: two imaginary screens, and no sound from the real machine.
SCREENS = Path(__file__).with_name("fixtures") / "screens.json"
os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={os.path.relpath(SCREENS)}"
os.environ["QT_LOGGING_RULES"] = "qt.multimedia*=false"
os.environ["LANGUAGE"] = "en"  # whatever the system's is
if sys.platform == "linux":
    os.environ["LC_ALL"] = "C.UTF-8"
if sys.platform == "win32":  # there the offscreen platform has to be told
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SystemRoot%\Fonts"))

from gamehost.audio.narrator import Narrator  # noqa: E402
from gamehost.base.garbage import collect_if_due, collect_only_when_asked  # noqa: E402
from gamehost.base.text import ENGLISH, language, languages  # noqa: E402
from gamehost.controller.clock import ManualClock  # noqa: E402
from gamehost.controller.seats import Seats  # noqa: E402
from gamehost.controller.services import Services  # noqa: E402
from gamehost.listening import fetch  # noqa: E402
from gamehost.listening.models import TINY  # noqa: E402
from gamehost.registry.game import GAMES, KINDS, register  # noqa: E402
from gamehost.storage.settings import Settings  # noqa: E402
from gamehost.ui.language import set_language  # noqa: E402
from gamehost.ui.stage.widget import Stage  # noqa: E402
from gamehost.ui.window import Window  # noqa: E402
from tests import toy_game  # noqa: E402
from tests.support.no_artwork import no_artwork  # noqa: E402
from tests.support.pseudo_language import in_pseudo_language  # noqa: E402
from tests.support.voice import InstantSynth, TimedSpeaker  # noqa: E402
from tests.support.xserver import x_server  # noqa: E402

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    if sys.platform != "linux":
        config.hook.pytest_deselected(items=[it for it in items if it.get_closest_marker("linux")])
        items[:] = [item for item in items if not item.get_closest_marker("linux")]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Where the app keeps the user's files during this test."""
    monkeypatch.setenv("GAMEHOST_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def garbage(monkeypatch):
    """As in the app, it is collected on this thread only."""
    monkeypatch.setattr("gamehost.ui.session.return_free_memory", lambda: None)  # slow, in pytest
    collect_only_when_asked()
    collect_if_due()


@pytest.fixture
def artwork():
    """Name it in a test that looks at pixels. The rest only lay screens out, which is quicker."""


@pytest.fixture(autouse=True)
def layout_only(request):
    with nullcontext() if "artwork" in request.fixturenames else no_artwork():
        yield


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    if language() != ENGLISH:
        set_language(ENGLISH)


@pytest.fixture(params=languages()[1:])
def each_language(request, qapp):
    """The room's language is each but English in turn. Name it before `window`."""
    set_language(request.param)
    return request.param


@pytest.fixture(scope="session")
def qapp(qapp):
    qapp.setStyle("Fusion")
    return qapp


@pytest.fixture
def pseudo_language():
    """Name it before `window`, so that the window is built in it."""
    with in_pseudo_language():
        yield


@pytest.fixture
def toy():
    """Registers a third game for one test. Name it before any fixture that makes a window."""
    with mock.patch.dict(GAMES), mock.patch.dict(KINDS):
        register(toy_game.GAME)
        yield toy_game.GAME.name


@pytest.fixture(params=[*GAMES, toy_game.GAME.name])
def any_game(request):
    """Each registered game in turn, and then the toy one."""
    return request.param if request.param in GAMES else request.getfixturevalue("toy")


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
def settings():
    return Settings(two_screens=False, emcee=False)


@pytest.fixture
def speaker(qapp, clock):
    return TimedSpeaker(clock)


@pytest.fixture
def services(clock, settings, speaker, monkeypatch):
    monkeypatch.setattr(fetch, "suited_model", lambda: TINY)  # timing the machine takes seconds
    return Services(clock, Narrator(settings, InstantSynth(), speaker), settings)


def shown(qtbot, window):
    qtbot.addWidget(window)
    window.resize(1280, 720)
    window.show()
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    return window


@pytest.fixture
def window(qtbot, services):
    return shown(qtbot, Window(services))


@pytest.fixture
def stage(qtbot, services, artwork):
    """One with no window round it."""
    stage = Stage(services.clock, services.settings)
    qtbot.addWidget(stage)
    stage.show()
    return stage


@pytest.fixture
def launch(qtbot, services, home):
    """Each call starts the app afresh, on the same saved games."""
    return lambda: shown(
        qtbot, Window(replace(services, seats=Seats()), saves=home / "games.sqlite")
    )


@pytest.fixture
def display():
    """The name of a real X display, 3200x1080."""
    with x_server(3200, 1080) as name:
        yield name
