"""Cuts a deck file's text into its header, its cards and whatever else it holds."""

import re
from collections.abc import Iterator
from pathlib import Path

from gamehost.base.errors import BadFile
from gamehost.base.text import Text
from gamehost.decks.block import Block
from gamehost.decks.deckfile import NOT_CARD_TABLES, parse

_MIXED_STARTS = Text("its cards begin in different ways. Begin each one with [[cards]].")
_STRING = r'''"""(?:[^\\]|\\.)*?"{3,5}|\'\'\'.*?\'{3,5}|"(?:[^"\\\n]+|\\.)*+"|'[^'\n]*\''''
_TOKEN = re.compile(rf"{_STRING}|(?P<comment>#[^\n]*)|(?P<bracket>[\[\]])", re.DOTALL)
_CARD = re.compile(r"""\[\[\s*["']?cards["']?\s*\]\]""")
_PART_OF_CARD = re.compile(r"\[\[?\s*cards\s*\.")


def outline(path: Path, text: str) -> tuple[Block, tuple[Block, ...], str]:
    table, text = parse(path, text if text.endswith("\n") else f"{text}\n")
    key = next((key for key in table if key.strip().lower() == "cards"), "cards")
    in_file, tables = key in table, table.pop(key, [])
    if not isinstance(tables, list) or not all(isinstance(card, dict) for card in tables):
        raise BadFile(path, NOT_CARD_TABLES)
    head, cards, tail = _cut(text)
    if in_file and not cards:  # they are written inline, as cards = [{...}]
        return Block(table, _without(key, text), table), tuple(map(Block, tables)), ""
    if len(cards) != len(tables):
        raise BadFile(path, _MIXED_STARTS)
    blocks = (Block(card, source, card) for card, source in zip(tables, cards, strict=True))
    return Block(table, head, table), tuple(blocks), tail


def _cut(text: str) -> tuple[str, list[str], str]:
    starts = list(_table_starts(text))
    if (first := next((s for s in starts if _CARD.match(text, s)), None)) is None:
        return text, [], ""
    starts = [s for s in starts if s >= first and not _PART_OF_CARD.match(text, s)]
    cuts = [_gap_above(text, start) for start in (*starts, len(text))]
    cards: list[str] = []
    others: list[str] = []
    for start, begin, end in zip(starts, cuts, cuts[1:], strict=False):
        (cards if _CARD.match(text, start) else others).append(text[begin:end])
    return text[: cuts[0]], cards, "".join(others) + text[cuts[-1] :]


def _table_starts(text: str) -> Iterator[int]:
    depth = 0
    for token in _TOKEN.finditer(text):
        if bracket := token["bracket"]:
            at = token.start()
            if not depth and not text[text.rfind("\n", 0, at) + 1 : at].strip():
                yield at
            depth += 1 if bracket == "[" else -1


def _gap_above(text: str, start: int) -> int:
    """Where the blank lines and comments above a table begin, less those of the table before."""
    at = text.rfind("\n", 0, start) + 1
    blank = None
    while at:
        above = text.rfind("\n", 0, at - 1) + 1
        line = text[above:at].strip()
        if line and (not line.startswith("#") or '"""' in line or "'''" in line):
            break
        at, blank = above, blank if line else above
    return at if blank is None else blank


def _without(key: str, text: str) -> str:
    import tomlkit

    document = tomlkit.parse(text)
    written = tomlkit.item(document[key]).as_string()
    del document[key]
    comments = (token["comment"] for token in _TOKEN.finditer(written))
    return tomlkit.dumps(document) + "".join(f"{comment}\n" for comment in comments if comment)
