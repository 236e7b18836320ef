from dataclasses import replace

from gamehost.art.theme import DEFAULT_THEME, GameTheme, Wall
from gamehost.base.text import Text

WORKSHOP = replace(DEFAULT_THEME, pattern=Wall.PLAIN, wall="#14524a", shadow="#082a26")
THEME = GameTheme(WORKSHOP, Text("Any tool will do."), ("🔧", "🧹", "🐘"), "workshop")
