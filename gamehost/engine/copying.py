"""Works out from a state's annotations how to copy it, many times quicker than `deepcopy`."""

from collections.abc import Callable
from copy import deepcopy
from functools import cache
from operator import methodcaller
from typing import Any, get_args, get_origin, get_type_hints

from gamehost.engine.chance import Pile

Copier = Callable[[Any], object]


@cache
def copiers(state: type) -> tuple[tuple[str, Copier], ...]:
    """For each field whose value a move could change."""
    return tuple(
        (name, deepcopy if any(map(_can_change, get_args(hint))) else methodcaller("copy"))
        for name, hint in get_type_hints(state).items()
        if _can_change(hint)
    )


def _can_change(hint: object) -> bool:
    sort = get_origin(hint) or hint
    if isinstance(sort, type) and issubclass(sort, dict | list | set | Pile):
        return True
    return any(map(_can_change, get_args(hint)))
