"""Makes one card's table from its cells."""

import re
from collections.abc import Mapping
from pathlib import PureWindowsPath
from typing import Any

from gamehost.decks.block import CARD_KEYS
from gamehost.decks.cardtable import MAX_FIELD
from gamehost.decks.importing.grid import quoted

_CLOSERS = "\"'”’»)\\]"
_ASKS = re.compile(rf"[?？؟][!?{_CLOSERS}]*$")
_FULL_STOP = re.compile(rf"[.!…][{_CLOSERS}]*\s+|[。！][」』]?\s*")
_ABBREVIATED = re.compile(
    r"(?:\b(?:Mrs?|Ms|Dr|Prof|St|Sr|Jr|Gen|Sen|Gov|Lt|Sgt|Capt|Col|Mt|vs|[A-Z]|e\.g|i\.e))$"
)


class BadCell(Exception):
    """The message says what is wrong with a cell, and the cure."""


def split_question(whole: str) -> tuple[str, str]:
    """The statement, and the question or questions that close it, if there are both."""
    if _ASKS.search(whole):
        for stop in reversed(list(_FULL_STOP.finditer(whole))):
            before, rest = whole[: stop.start()], whole[stop.end() :]
            abbreviated = stop[0][0] == "." and _ABBREVIATED.search(before)
            in_quotes = whole.count("“", 0, stop.end()) > whole.count("”", 0, stop.end())
            in_quotes |= whole.count('"', 0, stop.end()) % 2 == 1
            numbered = before.endswith("No") and rest[:1].isdigit()
            # Unless the writer uses no capitals at all, a small letter carries a sentence on.
            runs_on = stop[0].startswith("…") or before.endswith(".") or whole[0].isupper()
            if (
                before
                and rest
                and not (abbreviated or in_quotes or numbered or (runs_on and rest[0].islower()))
            ):
                return whole[: stop.end()].rstrip(), rest
    return whole, ""


def card_from(kind: str, cells: Mapping[str, str], split: bool) -> dict[str, Any]:
    table: dict[str, Any] = {"kind": kind}
    for key in CARD_KEYS[1:]:
        if not (cell := cells.get(key)):
            continue
        if len(cell) > MAX_FIELD:
            raise BadCell(
                f"{quoted(cell)} is over the limit of {MAX_FIELD:,} characters. Shorten it."
            )
        if not cell.isascii() and re.search("[\ud800-\udfff]", cell):
            raise BadCell("it holds half a character. Type it again.")
        table[key] = _value(key, cell)
    if "text" not in table and "question" in table:
        table["text"] = table.pop("question")
    if split and kind == "incident" and "text" in table and "question" not in table:
        table["text"], question = split_question(table["text"])
        table |= {"question": question} if question else {}
    return table


def _value(key: str, cell: str) -> object:
    if key in ("copies", "number"):
        if not (
            whole := re.fullmatch(
                r"[x×+]? ?(\d{1,9})(?:[.,]0{1,2})?(?:e\+0+)? ?[x×]?", cell.lower()
            )
        ):
            raise BadCell(
                f"{quoted(cell)} is no use as a card's {key}. Write a whole number, as 2."
            )
        return int(whole[1])
    if key == "tags":
        return [tag.strip() for tag in cell.split(",") if tag.strip()]
    return cell


def is_picture_path(cell: str) -> bool:
    """One that stays in the deck's folder."""
    path = PureWindowsPath(cell)
    return bool(path.suffix) and not path.anchor and ".." not in path.parts and ":" not in cell
