"""The looks of Exception!: a debating club."""

from dataclasses import replace

from gamehost.art.theme import GameTheme, Theme, Wall
from gamehost.base.text import Text

DEBATING_CLUB = Theme(
    pattern=Wall.PANELS,
    wall="#53565e",
    shadow="#2b2d32",
    panel="#191a1e",
    raised="#484c55",
    text="#fbf3df",
    dim="#dedbd3",
    accent="#f3d288",
    brand="#7a5420",
    paper="#f6ead0",
    ink="#26221b",
    formal=True,
)
PROVE_IT_ROUND = replace(
    DEBATING_CLUB,
    wall="#8c1c46",
    shadow="#4d0e28",
    panel="#2c0717",
    raised="#932550",
    dim="#f5cbd9",
)

THEME = GameTheme(
    DEBATING_CLUB,
    slogan=Text("Every rule has one. Argue yours."),
    poster=("🦉", "📜", "🦆"),
    poster_seed="debating club",
    emcee_name=Text("Old Brock"),
    emcee_face="🦡",
)
