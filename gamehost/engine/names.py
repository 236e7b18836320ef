"""Who may sit at a table, and under what name."""

from collections.abc import Iterable
from unicodedata import normalize

from gamehost.engine.reason import PluralReason, Refused


def folded_name(name: str) -> str:
    return normalize("NFKC", name).strip().casefold()


def same_name(one: str, other: str) -> bool:
    return folded_name(one) == folded_name(other)


def table_is_full(most: int) -> Refused:
    return Refused(
        PluralReason(
            "The table is full: this game takes {count} player.",
            "The table is full: this game takes {count} players.",
            most,
        )
    )


def free_name(name: str | None, taken: Iterable[str]) -> str:
    """Raises Refused, unless a player can go by this name."""
    if not name or not name.strip():
        raise Refused("Every player needs a name.")
    if any(same_name(name, other) for other in taken):
        raise Refused("Someone else is called {name}: add an initial.", name=name)
    return name
