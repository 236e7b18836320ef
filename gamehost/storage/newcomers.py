import json
from collections.abc import Iterable

from gamehost.engine.names import folded_name
from gamehost.storage.database import Damaged, Database


def all_have_played(database: Database, game: str, names: Iterable[str]) -> bool:
    """Whether each of these people has been in a game of this kind, on this machine."""
    rows = database.read("SELECT DISTINCT players FROM games WHERE game = ? AND made > 0", game)
    try:
        known = {folded_name(name) for (players,) in rows for name in json.loads(players)}
    except (ValueError, TypeError):
        raise Damaged from None
    return known.issuperset(map(folded_name, names))
