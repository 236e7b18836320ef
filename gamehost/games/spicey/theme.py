"""The looks of SPICEY: a press room, in the app's own colours."""

from gamehost.art.theme import DEFAULT_THEME, GameTheme
from gamehost.base.text import Text

THEME = GameTheme(
    DEFAULT_THEME,
    slogan=Text("Defend the indefensible."),
    poster=("🎙️", "🌶️", "📰"),
    poster_seed="press room",
    emcee_name=Text("Scoop"),
    emcee_face="🦩",
)
