"""Parses JSON, JSON Lines and JSON5, and refuses a repeated key, which would lose cards."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from gamehost.base.errors import BadFile
from gamehost.base.text import Text
from gamehost.decks.cardtable import TOO_MANY
from gamehost.decks.importing.wording import quoted

_MOST_VALUES = 2_000_000
_COMMENT = r"//[^\n]*+|/\*.*?\*/"
_WORD = r""" "(?:[^"\\]++|\\.)*+" | '(?:[^'\\]++|\\.)*+' | [\w$]++ """
_WORD_AND_COLON = re.compile(rf"(?sx) {_COMMENT} | ({_WORD}) (?:\s++|{_COMMENT})*+ (:?)")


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
    import pyjson5

    try:
        data = pyjson5.decode(text, maxdepth=500)
    except pyjson5.Json5NestingTooDeep:
        raise RecursionError from None
    except pyjson5.Json5DecoderException as error:
        near = re.search(r"near (\d+)", error.message or "")
        line = text.count("\n", 0, int(near[1]) if near else None) + 1
        cause = Text("it is not valid JSON: line {n}. Check the commas and quotes there.", n=line)
        raise BadFile(path, cause) from None
    # pyjson5 silently keeps the last of a repeated key, so the keys are counted before and after.
    written, kept = _keys_in(text), _keys_in(json.dumps(data, ensure_ascii=False))
    if written.total() > kept.total():
        raise _repeated(path, next(iter(written - kept)))
    return data


def _keys_in(text: str) -> Counter[str]:
    return Counter(word.strip("'\"") for word, colon in _WORD_AND_COLON.findall(text) if colon)


def _repeated(path: Path, key: str) -> BadFile:
    return BadFile(path, Text("{key} is given twice in one place. Keep one.", key=quoted(key)))


def _table(path: Path, pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
    table: dict[str, object] = {}
    for key, value in pairs:
        if key in table and table[key] != value:
            raise _repeated(path, key)
        table[key] = value
    return table
