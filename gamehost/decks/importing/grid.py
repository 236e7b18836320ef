"""What every kind of card list is read into."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from gamehost.base.errors import BadFile
from gamehost.decks.anydeck import deck_file
from gamehost.decks.cardtable import MAX_CARDS, TOO_MANY
from gamehost.decks.phrases import listed
from gamehost.decks.textfile import tidied

MAX_ROWS = MAX_CARDS + 100  # with room for titles and headings
MAX_COLUMNS = 500
NOT_ASKED_FOR = "it was not asked for"  # a reason to leave a grid out that needs no note
_INVISIBLE = "\ufeff\u200b\u2060"
_CONTROLS = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f]")


class Row(NamedTuple):
    number: int  # as the file's owner would count it
    cells: tuple[str, ...]  # the last one is filled

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Grid:
    rows: tuple[Row, ...]  # none is empty
    name: str = ""  # of the sheet or pack
    unit: str = "row"
    aside: str = ""  # why it is imported only when asked for
    stated_width: int | None = None  # of the header, where rows may spill past it

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)


@dataclass
class Source:
    path: Path
    grids: list[Grid] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    name: str = ""  # the deck's, if the file gives one
    code_page: str = ""

    @property
    def folder(self) -> Path:
        """Where its pictures are."""
        return deck_file(self.path).parent


def _clean(cell: str) -> str:
    if not (cell.isascii() and cell.isprintable()):
        cell = tidied(_CONTROLS.sub("", cell)).replace("\xa0", " ").strip().strip(_INVISIBLE)
    return cell.strip()


def rows_of(path: Path, numbered: Iterable[tuple[int, Sequence[str]]]) -> tuple[Row, ...]:
    rows = []
    for number, raw in numbered:
        if not any(raw):
            continue
        cells = [_clean(cell) for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MAX_COLUMNS:
            raise BadFile(path, f"row {number} is over the limit of {MAX_COLUMNS} columns.")
        if cells:
            rows.append(Row(number, tuple(cells)))
        if len(rows) > MAX_ROWS:
            raise BadFile(path, TOO_MANY)
    return tuple(rows)


def quoted(text: str, most: int = 40) -> str:
    text = re.sub(r"[\s\x00-\x1f]+", " ", text[: most * 4])
    return f"“{text}”" if len(text) <= most else f"“{text[: most - 1].rstrip()}…”"


def some(items: Sequence[object], most: int = 6) -> str:
    """For a message: 2, 3 and 5."""
    shown = [str(item) for item in items[:most]]
    if len(items) > most:
        shown.append(f"{len(items) - most:,} more")
    return listed(shown) if shown else ""


def places(unit: str, numbers: Sequence[int]) -> str:
    return f"{unit}{'s' if numbers[1:] else ''} {some(numbers)}"
