"""Reads the JSON and JSON5 decks of fill-in-the-blank games, and plain JSON lists of cards."""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import Any

from gamehost.base.errors import BadFile
from gamehost.decks.block import CARD_KEYS
from gamehost.decks.cardtable import MAX_CARDS, TOO_MANY
from gamehost.decks.deckfile import FORMAT
from gamehost.decks.importing.grid import (
    MAX_COLUMNS,
    NOT_ASKED_FOR,
    Grid,
    Source,
    quoted,
    rows_of,
    some,
)
from gamehost.decks.importing.jsontext import parse_json
from gamehost.decks.importing.markup import without_html
from gamehost.decks.importing.words import field_named, is_heading, is_kind, loosely_text

BLANK = "____"
_ABOUT_A_CARD = {"pick", "draw", "pack", "id", "numanswers"}  # of no use in these games
_WEB_LISTS = ("blackCards", "whiteCards")  # in the older JSON Against Humanity, text is HTML
Record = dict[str, Any]


def read_json(source: Source, text: str) -> None:
    try:
        read_data(source, parse_json(source.path, text))
    except RecursionError:
        raise BadFile(source.path, "it is nested too deeply to be a list of cards.") from None


def read_data(source: Source, data: Any) -> None:
    if isinstance(data, dict) and type(version := data.get("format")) is int and version > FORMAT:
        raise BadFile(
            source.path, f"it is a deck of format {version}. To open it, update Gamehost."
        )
    reader = _Packs(source)
    reader.read(data, "")
    if not source.grids:
        raise BadFile(
            source.path,
            'it holds no list of cards. They go under "black" and "white", "calls" and '
            '"responses", or "cards".',
        )
    if len(main := [grid for grid in source.grids if not grid.aside]) == 1:
        source.name = main[0].name
    if reader.greedy:
        source.notes.append(f"Prompts that ask for several cards get one here: {reader.greedy:,}.")
    for fate, example in reader.html.items():
        source.notes.append(f"HTML was {fate}, as in {quoted(example)}.")
    if reader.unused:
        source.notes.append(f"Left out, as not cards: {some([*map(quoted, reader.unused)])}.")


class _Packs:
    def __init__(self, source: Source) -> None:
        self._source, self._cards = source, 0
        self.greedy = 0
        self.unused: list[str] = []
        self.html: dict[str, str] = {}  # what was done with it, and the first example

    def read(self, data: Any, name: str) -> None:
        if isinstance(data, list) and not any(map(_lists_in, data)):
            self._add(name, [self._record(item, "") for item in data])
        elif isinstance(data, list):
            for place, pack in enumerate(data, 1):
                self.read(
                    pack if _lists_in(pack) else [pack], f"{name} {place}".strip() * bool(data[1:])
                )
        elif lists := _lists_in(data):
            self._read_pack(data, lists, name)
        elif isinstance(data, dict):  # a wrapper, or packs by name
            for key, inner in data.items():
                if _holds_cards(inner):
                    self.read(inner, key if len(data) > 1 else name)

    def _read_pack(self, pack: Record, lists: dict[str, list[Any]], name: str) -> None:
        pack = {key.strip().lower(): value for key, value in pack.items()}
        records = [self._record(item, key) for key, items in lists.items() for item in items]
        self._add(str(pack.get("name") or pack.get("title") or name), records)
        taken = {key.strip().lower() for key in lists} | {"order", "tags", "authors"}
        for key in sorted(pack.keys() - taken):
            inner = pack[key]
            choices = inner.values() if isinstance(inner, dict) else inner
            several = list(choices) if isinstance(inner, dict | list) else []
            if picks := [part for part in (inner, *several) if _picks(part)]:
                for part in picks:
                    self._add_picked(part, lists)
            elif isinstance(inner, list) and inner:
                self.unused.append(key)

    def _add_picked(self, part: Record, lists: dict[str, list[Any]]) -> None:
        """A compact file holds every card once, and each of its packs lists cards by place."""
        pools = {key.lower()[:5]: (key, items) for key, items in lists.items()}
        greedy, records = self.greedy, []
        for colour, numbers in _lists_in(part).items():
            key, items = pools.get(colour.lower()[:5], ("", []))
            if wrong := [n for n in numbers if not 0 <= n < len(items)]:
                raise BadFile(
                    self._source.path, f"a pack lists {colour} card {wrong[0]}, which is missing."
                )
            records += [self._record(items[number], key) for number in numbers]
        self.greedy = greedy
        grid = self._grid(str(part.get("name", "")), records)
        self._source.grids.append(replace(grid, aside=NOT_ASKED_FOR))

    def _add(self, name: str, records: list[Record]) -> None:
        if records:
            self._source.grids.append(self._grid(name, records))

    def _record(self, item: Any, list_name: str) -> Record:
        self._cards += 1
        if self._cards > 4 * MAX_CARDS:  # one pack of a larger collection may still be wanted
            raise BadFile(self._source.path, TOO_MANY)
        given = item if isinstance(item, dict) else {"text": item}
        record = {key.strip().lower(): value for key, value in given.items()}
        self.greedy += str(record.get("pick", 1)) not in ("0", "1")
        if isinstance(text := record.get("text"), str) and (plain := without_html(text)) != text:
            for_the_web = list_name in _WEB_LISTS or "numanswers" in record
            self.html.setdefault("made plain text" if for_the_web else "kept as typed", text)
            record["text"] = plain if for_the_web else text
        record = {key: value for key, value in record.items() if key not in _ABOUT_A_CARD}
        if len(record) == 1 and loosely_text(*record):
            record = {"text": record.popitem()[1]}
        if is_kind(list_name):
            record = {key: value for key, value in record.items() if field_named(key) != "kind"}
            return {"kind": list_name} | record
        return record

    def _grid(self, name: str, records: list[Record]) -> Grid:
        found = dict.fromkeys(chain.from_iterable(records))
        keys = [
            *(key for key in CARD_KEYS if key in found),
            *(k for k in found if k not in CARD_KEYS),
        ]
        if len(keys) > MAX_COLUMNS:
            raise BadFile(self._source.path, f"its cards have over {MAX_COLUMNS} different keys.")
        cells = ([_cell(key, record.get(key)) for key in keys] for record in records)
        rows = rows_of(self._source.path, enumerate(chain([keys], cells)))
        return Grid(rows, name, unit="card")


def _lists_in(data: Any) -> dict[str, list[Any]]:
    """The lists of cards in a pack."""
    pairs = data.items() if isinstance(data, dict) else ()
    return {
        key: value
        for key, value in pairs
        if isinstance(value, list) and (is_kind(key) or key.strip().lower() == "cards")
    }


def _picks(data: Any) -> bool:
    items = [*chain.from_iterable(_lists_in(data).values())]
    return bool(items) and all(type(item) is int for item in items)


def _holds_cards(data: Any) -> bool:
    if isinstance(data, dict):
        return bool(_lists_in(data)) or any(map(_holds_cards, data.values()))
    return isinstance(data, list) and any(
        _lists_in(item) or (isinstance(item, dict) and any(map(is_heading, item))) for item in data
    )


def _cell(key: str, value: Any) -> str:
    if value is None:
        return ""
    if not isinstance(value, list):
        return json.dumps(value) if isinstance(value, dict | bool) else str(value)
    if key != "text":
        return ", ".join(_cell(key, item) for item in value)
    if all(isinstance(part, str) for part in value):  # the words around a prompt's blanks
        return _closed(BLANK.join(value))
    return _closed("".join(_parts(value)))


def _parts(parts: list[Any]) -> Iterator[str]:
    """Lines of words and blanks, where a blank is a table with no text."""
    for part in parts:
        if isinstance(part, list):
            yield f"{''.join(_parts(part)).strip()} "
        else:
            yield str(part.get("text", BLANK) if isinstance(part, dict) else part)


def _closed(prompt: str) -> str:
    """A blank after a question only marks where the answer goes."""
    words = prompt.strip().removesuffix(".").removesuffix(BLANK).rstrip()
    return words if words.endswith("?") else prompt
