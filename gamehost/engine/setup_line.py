"""Reads the typed values of a transcript's set-up line."""

from collections.abc import Mapping
from typing import Any, TypeVar, get_args, get_type_hints

from gamehost.engine.move import TYPE_WORDS, as_written
from gamehost.engine.setup import BadSetup

T = TypeVar("T")


def _checked(key: str, value: Any, *types: type) -> Any:
    if type(value) not in types:
        raise BadSetup(f'"{key}" must be {TYPE_WORDS[types[0]]}, not {as_written(value)}.')
    return value


def read_common(line: Mapping[str, Any]) -> dict[str, Any]:
    """The values that every game's set-up has, besides its options."""
    seen = line.get("seen") or []
    if not isinstance(seen, list | tuple) or not all(
        isinstance(batch, list | tuple) and all(type(card) is int for card in batch)
        for batch in seen
    ):
        raise BadSetup(f'"seen" must be lists of card numbers, not {as_written(seen)}.')
    return {
        "players": read_names(line, "players"),
        "seed": _checked("seed", line.get("seed", 0), int),
        "seen": tuple(map(tuple, seen)),
    }


def read_name(line: Mapping[str, Any], key: str) -> str | None:
    name: str | None = _checked(key, line.get(key), str, type(None))
    return name


def read_names(line: Mapping[str, Any], key: str) -> tuple[str, ...]:
    names = [] if line.get(key) is None else line[key]
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise BadSetup(f'"{key}" must be a list of names in quotes, not {as_written(names)}.')
    return tuple(names)


def read_options(line: Mapping[str, Any], options: type[T]) -> T:
    given = {} if line.get("options") is None else line["options"]
    if not isinstance(given, dict):
        raise BadSetup(f'"options" must be in braces, not {as_written(given)}.')
    hints = get_type_hints(options)
    for key, value in given.items():
        if key not in hints:
            raise BadSetup(f'There is no option "{key}". The options are: {", ".join(hints)}.')
        _checked(key, value, *(get_args(hints[key]) or (hints[key],)))
    return options(**given)
