"""Parses JSON, JSON Lines and JSON5."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from gamehost.base.errors import BadFile
from gamehost.decks.cardtable import TOO_MANY
from gamehost.decks.importing.grid import quoted

_MOST_VALUES = 2_000_000
_MOST_JSON5 = 100_000  # characters
_COMMENT = r"//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?"
_LENIENCY = re.compile(
    rf"""(?P<double>"(?:[^"\\]++|\\.)*+"?)|'(?P<single>(?:[^'\\]++|\\.)*+)'?|{_COMMENT}"""
    rf"|(?<![\w$])(?P<key>[\w$]++)(?=\s*+:)|,(?=(?:\s++|{_COMMENT})*+[\]}}])",
    re.DOTALL,
)


def parse_json(path: Path, text: str) -> Any:
    if sum(map(text.count, ",[{")) > _MOST_VALUES:
        raise BadFile(path, TOO_MANY)
    table = partial(_table, path)
    loads: Callable[[str], Any] = partial(
        json.loads, object_pairs_hook=table, strict=False, parse_float=str
    )
    with suppress(ValueError):
        return loads(text)
    with suppress(ValueError):
        return [loads(line) for line in text.split("\n") if line.strip()]
    try:
        return loads(_LENIENCY.sub(_as_json, text))
    except ValueError as error:
        fault = (
            f"line {error.lineno}: {error.msg}"
            if isinstance(error, json.JSONDecodeError)
            else error
        )
    if len(text) <= _MOST_JSON5:
        import json5

        with suppress(ValueError):
            return json5.loads(text, object_pairs_hook=table)
    raise BadFile(path, f"it is not valid JSON: {fault}. Check the commas and quotes there.")


def _as_json(match: re.Match[str]) -> str:
    """The everyday parts of JSON5. Its own parser knows the rest, but is slow on large files."""
    if match["double"]:
        return match["double"]
    if (words := match["key"] or match["single"]) is None:
        return "\n" * match[0].count("\n")
    swaps = {"\\'": "'", '"': '\\"'}
    return '"' + re.sub(r'\\.|"', lambda found: swaps.get(found[0], found[0]), words) + '"'


def _table(path: Path, pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table and table[key] != value:
            raise BadFile(path, f"{quoted(key)} is given twice in one place. Keep one.")
        table[key] = value
    return table
