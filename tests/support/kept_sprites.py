"""Tests show much the same sprites, so each is painted once and kept for the tests that follow."""

from functools import lru_cache
from unittest import mock

from gamehost.art.box import Box
from gamehost.base.text import tr
from gamehost.ui.stage import sprite_cache
from gamehost.ui.stage.scene import Sprite
from gamehost.ui.stage.sprite_cache import SpriteCache

_show = SpriteCache.show


class KeptSprites:
    """Paints them on a kind of canvas. `keep` is given each, and returns what is worth keeping."""

    def __init__(self, canvas, most, keep=lambda painted: painted):
        @lru_cache(most)
        def painted(look, scale, theme, sample_of_language):
            paint, args, width, height = look
            sprite = Sprite(Box(0, 0, width, height), paint, args)
            return keep(*_show(SpriteCache(scale), [sprite], theme))

        self._canvas, self._painted = canvas, painted

    def for_every_stage(self):
        """A context manager."""

        def show(cache, sprites, theme):
            setting = cache.scale, theme, tr("Start the game")  # the pseudo-language has no code
            with mock.patch.object(sprite_cache, "Canvas", self._canvas):
                return [self._painted(sprite.look, *setting) for sprite in sprites]

        return mock.patch.object(SpriteCache, "show", show)
