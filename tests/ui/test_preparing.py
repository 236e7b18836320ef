"""The stage keeps painted sprites, and paints likely next screens ahead of time."""

from functools import partial

import pytest
from PySide6.QtCore import QSize

from gamehost.art.box import Box
from gamehost.art.theme import DEFAULT_THEME, HIGH_CONTRAST
from gamehost.base.text import in_language
from gamehost.controller.clock import Countdown
from gamehost.ui.stage import backdrop, motion
from gamehost.ui.stage.scene import Scene, Sprite
from gamehost.ui.stage.sprite_cache import SCREENFULS, SpriteCache
from gamehost.ui.stage.widget import Stage
from tests.conftest import shown

pytestmark = pytest.mark.usefixtures("artwork")  # without it, the cache has a stand-in


class Painter:
    """Writes a word, and notes that it did."""

    def __init__(self):
        self.words = []

    def __call__(self, canvas, box, word):
        self.words.append(word)
        canvas.write(box, word, 40)

    def sprites(self, words, side=100):
        return [Sprite(Box(0, 0, side, side), self, (word,)) for word in words]

    def screen(self, words, width, theme=DEFAULT_THEME, side=100, motion=None, dial=None):
        scene = Scene(width, theme, dial=dial)
        for place, word in enumerate(words):
            scene.add(Box(place * side, 0, side, side), self, word, motion=motion)
        return scene


@pytest.fixture
def paint():
    return Painter()


@pytest.fixture
def stage(qtbot, clock, settings):
    return shown(qtbot, Stage(clock, settings))


@pytest.fixture
def idle(qtbot, stage):
    return lambda: qtbot.waitUntil(lambda: not stage.preparing)


def test_a_recent_screen_is_not_painted_again(stage, paint):
    for words in ("aab", "bc", "ab"):
        stage.present(partial(paint.screen, words))
    assert paint.words == ["a", "b", "c"]


def test_another_theme_or_size_is_painted_afresh(stage, paint):
    stage.present(partial(paint.screen, "a"))
    stage.present(partial(paint.screen, "a", theme=HIGH_CONTRAST))
    stage.resize(640, 360)
    assert paint.words == ["a"] * 3


def test_a_prepared_screen_is_unseen_until_it_is_presented(stage, paint, idle):
    stage.present(partial(paint.screen, "a"))
    before = stage.grab().toImage()
    stage.prepare([partial(paint.screen, "ab"), partial(paint.screen, "bc")])
    assert paint.words == ["a"]
    idle()
    assert paint.words == ["a", "b", "c"]
    assert ([w.text for _, w in stage.written()], stage.grab().toImage()) == (["a"], before)
    stage.present(partial(paint.screen, "bc"))
    assert ([w.text for _, w in stage.written()], paint.words) == (["b", "c"], ["a", "b", "c"])


def test_the_next_theme_s_backdrop_is_prepared(stage, paint, idle, monkeypatch):
    stage.present(partial(paint.screen, "a"))
    stage.prepare([coming := partial(paint.screen, "a", theme=HIGH_CONTRAST)])
    idle()
    monkeypatch.setattr(backdrop, "paint_background", lambda *_: paint.words.append("wall"))
    stage.present(coming)
    assert stage.grab().toImage().pixelColor(600, 600).name() == HIGH_CONTRAST.wall
    assert paint.words == ["a", "a"]


def test_preparing_waits_until_nothing_moves(stage, paint, idle, clock, qtbot):
    stage.present(partial(paint.screen, "a", motion=motion.deal()))
    stage.prepare([partial(paint.screen, "b")])
    qtbot.wait(80)
    assert paint.words == ["a"]
    clock.advance(1)
    stage.advance()
    idle()
    assert paint.words == ["a", "b"]


def test_a_new_screen_ends_the_old_guesses(stage, paint, idle):
    stage.present(partial(paint.screen, "a"))
    stage.prepare([partial(paint.screen, "b")])
    stage.present(partial(paint.screen, "c"))
    idle()
    assert paint.words == ["a", "c"]


def test_a_hidden_stage_prepares_nothing(stage, paint, idle):
    stage.present(partial(paint.screen, "a"))
    stage.prepare([partial(paint.screen, "b")])
    stage.hide()
    idle()
    stage.prepare([partial(paint.screen, "c")])
    idle()
    assert paint.words == ["a"]


def test_only_small_sprites_are_prepared_beside_a_running_dial(stage, paint, idle):
    stage.present(partial(paint.screen, "a", dial=Box(0, 0, 200, 200)), Countdown(30, 30, 0))
    stage.prepare([partial(paint.screen, "L", side=2000), partial(paint.screen, "s")])
    idle()
    assert paint.words == ["a", "s"]


def test_the_cache_stays_within_its_limit_and_drops_large_images_first(qapp, paint):
    cache = SpriteCache(1, QSize(100, 100))
    cache.show(paint.sprites("s", side=30), DEFAULT_THEME)
    for word in "abcdef":
        cache.show(paint.sprites(word), DEFAULT_THEME)
        assert cache.size <= cache.limit
    assert cache.missing(paint.sprites("s", side=30) + paint.sprites("af"), DEFAULT_THEME) == (
        paint.sprites("a")
    )


def test_a_guess_never_pushes_out_the_screen_or_a_likelier_guess(qapp, paint):
    cache, words = SpriteCache(1, QSize(100, 100)), "abcdefgh"
    cache.show(paint.sprites("a"), DEFAULT_THEME)
    for sprite in cache.missing(paint.sprites(words), DEFAULT_THEME):
        cache.prepare(sprite, DEFAULT_THEME)
    assert cache.missing(paint.sprites(words), DEFAULT_THEME) == paint.sprites(words[SCREENFULS:])


def test_a_screen_larger_than_the_limit_is_still_whole(qapp, paint):
    images = SpriteCache(1, QSize(10, 10)).show(paint.sprites("abc"), DEFAULT_THEME)
    assert [painted.written[0].text for painted in images] == ["a", "b", "c"]


def test_a_sprite_is_painted_again_in_another_language(qapp, paint):
    cache = SpriteCache(1, QSize(100, 100))
    for code in ("en", "fr", "en"):
        with in_language(code):
            cache.show(paint.sprites("a"), DEFAULT_THEME)
    assert paint.words == ["a", "a"]
