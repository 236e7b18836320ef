"""The list of games. Importing this registers them, and no other shared file names one."""

from gamehost.games import exception, spicey
from gamehost.registry.game import register

register(spicey.GAME)
register(exception.GAME)
