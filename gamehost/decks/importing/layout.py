"""Guesses how each grid is laid out. The import preview lets people correct the guess."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from gamehost.base.errors import BadFile
from gamehost.decks.importing.grid import NOT_ASKED_FOR, Grid, Source, quoted, some
from gamehost.decks.importing.header import find_header, spans_header
from gamehost.decks.importing.roles import LEFT_OUT, UNSURE, find_kinds, find_text, role_by_name
from gamehost.decks.importing.words import (
    field_named,
    is_heading,
    is_kind,
    kind_named,
    kind_within,
    own_kind,
    same,
)
from gamehost.registry.game import GAMES

_NOT_CARDS = re.compile(r"note|read ?me|instruction|about|info|cover|summary|help", re.IGNORECASE)


@dataclass(frozen=True)
class Layout:
    header: int | None  # its place among the grid's rows
    roles: tuple[str, ...]
    kind: str = ""  # of cards whose row does not say
    aside: str = ""  # why the whole grid is left out

    @property
    def start(self) -> int:
        return 0 if self.header is None else self.header + 1

    def heading(self, grid: Grid, column: int) -> str:
        return "" if self.header is None else grid.rows[self.header].cell(column)

    def column_name(self, grid: Grid, column: int) -> str:
        """By its heading, or else by its first cell."""
        cells = (row.cell(column) for row in grid.rows[self.start :])
        return (
            f"{column + 1} ({quoted(self.heading(grid, column) or next(filter(None, cells), ''))})"
        )


def likely_game(source: Source, otherwise: str) -> str:
    words = [grid.name for grid in source.grids]
    words += [cell for grid in source.grids for row in grid.rows[:50] for cell in row.cells]
    kinds = Counter(own_kind(word) for word in words if len(word) <= 40)
    del kinds["response"]  # fill-in-the-blank games have those too
    votes = {game: sum(kinds[kind] for kind in GAMES[game].kind_keys) for game in GAMES}
    return max(GAMES, key=lambda game: (votes[game], game == otherwise))


def guess_layouts(
    source: Source, game: str, kind: str = "", text_column: str = "", sheet: str = ""
) -> list[Layout]:
    """One for each grid. `kind` is for cards whose kind the file does not give."""
    layouts = []
    for grid in source.grids:
        own = kind_within(grid.name, game) if grid.unit == "row" else ""
        header = find_header(grid, text_column)
        if header == 0 and not text_column and _is_first_card(grid, game, own or kind):
            header = None
        layout = guess_layout(grid, game, header, text_column)
        stem = source.path.stem.rpartition(" - ")[2]  # Google Sheets ends it with the sheet's name
        named = kind_named(stem, game) if len(stem) > 1 else ""
        layout = replace(layout, kind=own or kind or named, aside=grid.aside)
        layouts.append(_with_questions(grid, layout))
    pairs = list(zip(source.grids, layouts, strict=True))
    if sheet:
        if not any(same(grid.name, sheet) for grid in source.grids):
            names = some([quoted(grid.name) for grid in source.grids if grid.name], 30) or "none"
            raise BadFile(source.path, f"it has no sheet called {quoted(sheet)}. It has {names}.")
        layouts = [
            replace(lay, aside="" if same(g.name, sheet) else NOT_ASKED_FOR) for g, lay in pairs
        ]
    elif any(_plainly_cards(*pair, game) and not pair[1].aside for pair in pairs):
        for place, (grid, layout) in enumerate(pairs):
            doubtful = not kind or _NOT_CARDS.search(grid.name)
            if doubtful and not _plainly_cards(grid, layout, game):
                layouts[place] = replace(layout, aside=layout.aside or "it is not a list of cards")
    used = [layout for layout in layouts if not layout.aside]
    if text_column and used and not any(layout.roles.count("text") for layout in used):
        grid = source.grids[layouts.index(used[0])]
        names = some([used[0].column_name(grid, column) for column in range(grid.width)], 30)
        raise BadFile(source.path, f"it has no column {quoted(text_column)}. It has {names}.")
    return layouts


def _is_first_card(grid: Grid, game: str, kind: str) -> bool:
    """In a list that is said to be of Exceptions, "Black" is one, and heads no black cards."""
    word = grid.rows[0].cells[0]
    everyday = word.lower() in ("black", "white", "call")
    plain_list = grid.width == 1 and grid.unit != "card"
    return plain_list and everyday and kind not in ("", kind_named(word, game))


def _with_questions(grid: Grid, layout: Layout) -> Layout:
    """Two unnamed columns of Incidents, of which the second only asks, are text and question."""
    unsure = [column for column, role in enumerate(layout.roles) if role == UNSURE]
    if (
        layout.start
        or len(unsure) != 2
        or not (layout.kind == "incident" or "kind" in layout.roles)
    ):
        return layout
    asks = [all(row.cell(column)[-1:] in "?" for row in grid.rows) for column in unsure]
    settled = dict(zip(unsure, ("text", "question"), strict=True)) if asks == [False, True] else {}
    return replace(layout, roles=tuple(settled.get(*pair) for pair in enumerate(layout.roles)))


def _plainly_cards(grid: Grid, layout: Layout, game: str) -> bool:
    if grid.name == "Export Summary":  # Numbers adds it, with a column of the sheets' names
        return False
    headed = any(field_named(layout.heading(grid, c)) == "text" for c in range(len(layout.roles)))
    kinds = any(role == "kind" or own_kind(role) for role in layout.roles)
    named = is_kind(grid.name) or bool(kind_within(grid.name, game))
    return headed or kinds or named or grid.unit == "card"


def tables_in(grid: Grid, layout: Layout, game: str) -> Iterator[tuple[Grid, Layout]]:
    """A sheet may hold one kind's table below another's, each with its own header."""
    starts = []
    if layout.start and "kind" not in layout.roles and grid.unit != "card":
        rows = enumerate(grid.rows[layout.start :], layout.start)
        starts = [place for place, row in rows if _heads_a_table(row.filled)]
    if all(grid.rows[start].cells == grid.rows[layout.start - 1].cells for start in starts):
        starts = []  # a header that is only repeated keeps the columns as they were corrected
    for start, end in pairwise([0, *starts, None]):
        table = replace(grid, rows=grid.rows[start:end])
        yield table, guess_layout(table, game, 0) if start else layout


def _heads_a_table(cells: list[str]) -> bool:
    return len(cells) > 1 and all(map(is_heading, cells)) and any(map(own_kind, cells))


def guess_layout(grid: Grid, game: str, header: int | None, text_column: str = "") -> Layout:
    bare = Layout(header, ())
    rows = grid.rows[bare.start :]
    headings = [bare.heading(grid, column) for column in range(grid.width)]
    columns = [[cell for row in rows if (cell := row.cell(c))] for c in range(grid.width)]
    roles = [
        role_by_name(heading, cells, game) for heading, cells in zip(headings, columns, strict=True)
    ]
    find_kinds(roles, columns, rows)
    if header and "kind" not in roles and spans_header(grid, header - 1):
        spanning = ""
        for column, role in enumerate(roles):
            spanning = kind_named(grid.rows[header - 1].cell(column), game) or spanning
            roles[column] = spanning if spanning and role == "text" else role
    if "number" in roles:  # numbers that repeat count something else
        keys = [roles.index(role) for role in ("number", "kind") if role in roles]
        numbers = [tuple(map(row.cell, keys)) for row in rows if row.cell(keys[0])]
        roles[keys[0]] = "number" if len(set(numbers)) == len(numbers) else LEFT_OUT
    if text_column:
        number = int(text_column) - 1 if re.fullmatch("[0-9]{1,4}", text_column) else None
        chosen = next((c for c, h in enumerate(headings) if same(h, text_column)), number)
        if chosen is not None and 0 <= chosen < len(roles):
            roles = [
                LEFT_OUT if role in ("text", UNSURE) or own_kind(role) else role for role in roles
            ]
            roles[chosen] = "text"
        else:
            roles = [UNSURE if role == "text" else role for role in roles]
    else:
        find_text(roles, headings, columns, game)
        for column in range(grid.stated_width or grid.width, grid.width):
            roles[column] = UNSURE if columns[column] else LEFT_OUT
    return Layout(header, tuple(roles))
