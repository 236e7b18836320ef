"""The looks of Exception!: a lamplit debating club."""

from dataclasses import replace

from gamehost.art.theme import GameTheme, Theme, Wall
from gamehost.base.text import Text

DEBATING_CLUB = Theme(
    pattern=Wall.PANELS,
    wall="#7c421c",
    shadow="#40200e",
    panel="#2a130a",
    raised="#80421f",
    text="#fff5e0",
    dim="#f3ddbd",
    accent="#f5c45e",
    brand="#8e2420",
    paper="#f9eed6",
    ink="#2a1a0e",
    formal=True,
)
# Violet, since a red or a green would look like the wood to the colour-blind.
PROVE_IT_ROUND = replace(
    DEBATING_CLUB,
    wall="#5d2f96",
    shadow="#2e1552",
    panel="#1b0c33",
    raised="#5f359c",
    dim="#e4d5fa",
    brand="#8c1c46",
)

THEME = GameTheme(
    DEBATING_CLUB,
    slogan=Text("Every rule has one. Argue yours."),
    poster=("🦉", "📜", "🦆"),
    poster_seed="debating club",
    emcee_name=Text("Old Brock"),
    emcee_face="🦡",
)
