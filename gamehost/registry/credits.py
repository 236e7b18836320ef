"""The credits that the title screen and everything printed carry."""

from collections.abc import Iterable

from gamehost.base.text import tr
from gamehost.registry.game import GAMES


def designed_by(games: Iterable[str]) -> list[str]:
    return [
        tr("{game} was designed by {designer}.", game=game.title, designer=game.designer)
        for game in map(GAMES.__getitem__, games)
    ]


def credit_for(games: Iterable[str]) -> str:
    pictures = tr("Pictures by OpenMoji (CC BY-SA 4.0).")
    return " ".join([tr("Gamehost is unofficial."), *designed_by(games), pictures])
