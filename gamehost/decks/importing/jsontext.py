"""Parses JSON, JSON Lines and JSON5, and refuses a repeated key that would lose a value.

JSON5 is rewritten as JSON, with pyjson5 reading each value that JSON cannot. Given a whole file,
pyjson5 would drop a repeated key, turn 3.50 into 3.5 and refuse a line break inside a string.
"""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from gamehost.base.errors import BadFile
from gamehost.base.text import Text
from gamehost.decks.cardtable import TOO_MANY
from gamehost.decks.importing.wording import quoted

_MOST_VALUES = 2_000_000
_GAP = r"(?: [\s\ufeff]++ | //[^\n]*+ | /\* (?:[^*]++|\*(?!/))*+ (?:\*/)? )"
_TOKEN = re.compile(
    rf"""(?sx) (?![ \n:\[\]{{}}])  # these stay as they are
    (?: {_GAP}++ | ,(?={_GAP}*+[\]}}])
    | (?P<key> (?:[\w$\\]++|[^\s\ufeff\x00-\x7f])++ ) (?={_GAP}*+:)
    | '(?P<single> (?:[^'\\]++|\\.)*+ )'?
    | (?P<value> "(?:[^"\\]++|\\.)*+"? | [^\s\ufeff,:\[\]{{}}'"/]++ ) )"""
)
_ESCAPE_OR_QUOTE = re.compile(r'\\.|"')
_REQUOTED = {"\\'": "'", '"': '\\"'}
_read_value = json.JSONDecoder(strict=False).decode


def parse_json(path: Path, text: str) -> object:
    """Raises BadFile, or RecursionError if it is nested too deeply."""
    if sum(map(text.count, ",[{")) > _MOST_VALUES:
        raise BadFile(path, TOO_MANY)
    table = partial(_table, path)
    decoder = json.JSONDecoder(object_pairs_hook=table, strict=False, parse_float=str)
    with suppress(ValueError):
        return decoder.decode(text)
    with suppress(ValueError):
        return [decoder.decode(line) for line in text.split("\n") if line.strip()]
    try:
        return decoder.decode(_TOKEN.sub(_as_json, text))
    except json.JSONDecodeError as error:
        why: object = Text("line {line}: {cause}", line=error.lineno, cause=error.msg)
    except ValueError as error:  # a number with thousands of digits
        why = error
    cause = Text("it is not valid JSON: {why}. Check the commas and quotes there.", why=why)
    raise BadFile(path, cause)


def _as_json(token: re.Match[str]) -> str:
    """One token of JSON5 as JSON, on as many lines. A faulty one is left for json to report."""
    if key := token["key"]:
        return f'"{key}"'
    value, line_breaks = token["value"], "\n" * token[0].count("\n")
    if (words := token["single"]) is not None:
        value = '"' + _ESCAPE_OR_QUOTE.sub(lambda at: _REQUOTED.get(at[0], at[0]), words) + '"'
    if not value:  # a comment, an unusual space or a trailing comma
        return line_breaks or " "
    if value[0] == '"' and "\\" not in value:  # the usual case, which needs no check
        return value
    try:
        _read_value(value)
    except ValueError:
        import pyjson5

        with suppress(pyjson5.Json5Exception):
            return json.dumps(pyjson5.decode(value)) + line_breaks
    return value


def _table(path: Path, pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
    table: dict[str, object] = {}
    for key, value in pairs:
        if key in table and table[key] != value:
            cause = Text("{key} is given twice in one place. Keep one.", key=quoted(key))
            raise BadFile(path, cause)
        table[key] = value
    return table
