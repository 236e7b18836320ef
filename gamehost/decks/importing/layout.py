"""Guesses how each grid is laid out. The import preview lets people correct the guess."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, pairwise

from gamehost.base.errors import BadFile
from gamehost.base.text import Text
from gamehost.decks.importing import words
from gamehost.decks.importing.grid import Grid, Omission, Role, Source, Unit
from gamehost.decks.importing.header import find_header, spans_header
from gamehost.decks.importing.roles import ColumnRole, find_kinds, find_text, role_by_name
from gamehost.decks.importing.wording import quoted, some
from gamehost.registry.card_kind import CardKind
from gamehost.registry.game import GAMES, KINDS

_NOT_CARDS = re.compile(r"note|read ?me|instruction|about|info|cover|summary|help", re.IGNORECASE)


@dataclass(frozen=True)
class Layout:
    """How to read one grid: where its header is, and what each column holds."""

    header: int | None  # its place among the grid's rows
    roles: tuple[ColumnRole, ...]
    kind: str = ""  # of cards whose row does not say
    omission: Omission | None = None

    @property
    def start(self) -> int:
        return 0 if self.header is None else self.header + 1

    def headings(self, grid: Grid) -> tuple[str, ...]:
        return () if self.header is None else grid.rows[self.header].cells

    def column_name(self, grid: Grid, column: int) -> str:
        """A column's number, with its heading or else its first cell."""
        cells = (row.cell(column) for row in grid.rows[self.start :])
        sample = next(filter(None, chain(self.headings(grid)[column : column + 1], cells)), "")
        return f"{column + 1} ({quoted(sample)})"


def likely_game(source: Source, otherwise: str) -> str:
    cells = [grid.name for grid in source.grids]
    cells += [cell for grid in source.grids for row in grid.rows[:50] for cell in row.cells]
    # A word that fill-in-the-blank games use too says nothing about the game.
    kinds = Counter(words.own_kind(cell) for cell in cells if not words.card_role(cell))
    votes = {name: sum(kinds[kind] for kind in game.kinds) for name, game in GAMES.items()}
    return max(GAMES, key=lambda game: (votes[game], game == otherwise))


def guess_layouts(
    source: Source, game: str, kind: str = "", text_column: str = "", sheet: str = ""
) -> list[Layout]:
    """A layout for each grid. `kind` is for cards whose kind the file does not give."""
    layouts = []
    for grid in source.grids:
        own = words.kind_within(grid.name, game) if grid.unit is Unit.ROW else ""
        header = find_header(grid, text_column)
        if header == 0 and not text_column and _is_first_card(grid, game, own or kind):
            header = None
        layout = guess_layout(grid, game, header, text_column)
        stem = source.path.stem.rpartition(" - ")[2]  # Google Sheets ends it with the sheet's name
        named = words.kind_named(stem, game) if len(stem) > 1 else ""
        layout = replace(layout, kind=own or kind or named, omission=grid.omission)
        layouts.append(_with_questions(grid, layout))
    pairs = list(zip(source.grids, layouts, strict=True))
    if sheet and not any(words.same(grid.name, sheet) for grid in source.grids):
        names = some([quoted(grid.name) for grid in source.grids if grid.name], 30)
        cause = Text("it has no sheet called {name}. It has {all}.", name=quoted(sheet), all=names)
        raise BadFile(source.path, cause)
    any_cards = any(_plainly_cards(*pair, game) and not pair[1].omission for pair in pairs)
    for place, (grid, layout) in enumerate(pairs):
        may_be_notes = any_cards and (not kind or _NOT_CARDS.search(grid.name))
        if sheet:
            why = None if words.same(grid.name, sheet) else Omission.NOT_ASKED_FOR
            layouts[place] = replace(layout, omission=why)
        elif may_be_notes and not _plainly_cards(grid, layout, game):
            layouts[place] = replace(layout, omission=layout.omission or Omission.NOT_CARDS)
    used = [layout for layout in layouts if not layout.omission]
    if text_column and used and not any(layout.roles.count(Role.TEXT) for layout in used):
        grid = source.grids[layouts.index(used[0])]
        names = some([used[0].column_name(grid, column) for column in range(grid.width)], 30)
        cause = Text("it has no column {name}. It has {all}.", name=quoted(text_column), all=names)
        raise BadFile(source.path, cause)
    return layouts


def _is_first_card(grid: Grid, game: str, kind: str) -> bool:
    """Whether a first line such as "Black" is a card, as it is in a list of another kind."""
    word = grid.rows[0].cells[0]
    everyday = word.lower() in ("black", "white", "call")
    plain_list = grid.width == 1 and grid.unit is not Unit.CARD
    return plain_list and everyday and kind not in ("", words.kind_named(word, game))


def _with_questions(grid: Grid, layout: Layout) -> Layout:
    """Takes two unnamed columns for text and question, if the second holds only questions."""
    unsure = [column for column, role in enumerate(layout.roles) if role == Role.UNSURE]
    may_ask = Role.KIND in layout.roles or (layout.kind and KINDS[layout.kind].question)
    if layout.start or len(unsure) != 2 or not may_ask:
        return layout
    asks = [all(row.cell(column)[-1:] in "?" for row in grid.rows) for column in unsure]
    settled = {unsure[0]: Role.TEXT, unsure[1]: Role.QUESTION} if asks == [False, True] else {}
    return replace(layout, roles=tuple(settled.get(*pair) for pair in enumerate(layout.roles)))


def _plainly_cards(grid: Grid, layout: Layout, game: str) -> bool:
    if grid.name == "Export Summary":  # Numbers adds it, with a column of the sheets' names
        return False
    headed = Role.TEXT in map(words.field_named, layout.headings(grid))
    kinds = any(role is Role.KIND or isinstance(role, CardKind) for role in layout.roles)
    named = words.is_kind(grid.name) or bool(words.kind_within(grid.name, game))
    return headed or kinds or named or grid.unit is Unit.CARD


def tables_in(grid: Grid, layout: Layout, game: str) -> Iterator[tuple[Grid, Layout]]:
    """Splits a sheet that holds one kind's table below another's, each with its own header."""
    starts = []
    if layout.start and Role.KIND not in layout.roles and grid.unit is not Unit.CARD:
        rows = enumerate(grid.rows[layout.start :], layout.start)
        starts = [place for place, row in rows if _heads_a_table(row.filled)]
    if all(grid.rows[start].cells == grid.rows[layout.start - 1].cells for start in starts):
        starts = []  # a header that is only repeated keeps the columns as they were corrected
    for start, end in pairwise([0, *starts, None]):
        table = replace(grid, rows=grid.rows[start:end])
        yield table, guess_layout(table, game, 0) if start else layout


def _heads_a_table(cells: list[str]) -> bool:
    return len(cells) > 1 and all(map(words.is_heading, cells)) and any(map(words.own_kind, cells))


def guess_layout(grid: Grid, game: str, header: int | None, text_column: str = "") -> Layout:
    bare = Layout(header, ())
    rows = grid.rows[bare.start :]
    headings = [*bare.headings(grid), *[""] * grid.width][: grid.width]
    columns = [[cell for row in rows if (cell := row.cell(c))] for c in range(grid.width)]
    roles = [role_by_name(*column, game) for column in zip(headings, columns, strict=True)]
    find_kinds(roles, columns, rows)
    if header and Role.KIND not in roles and spans_header(grid, header - 1):
        spanning = ""
        for column, role in enumerate(roles):
            spanning = words.kind_named(grid.rows[header - 1].cell(column), game) or spanning
            roles[column] = KINDS[spanning] if spanning and role is Role.TEXT else role
    if Role.NUMBER in roles:  # numbers that repeat count something else
        keys = [roles.index(role) for role in (Role.NUMBER, Role.KIND) if role in roles]
        numbers = [tuple(map(row.cell, keys)) for row in rows if row.cell(keys[0])]
        roles[keys[0]] = Role.NUMBER if len(set(numbers)) == len(numbers) else Role.LEFT_OUT
    if text_column:
        number = int(text_column) - 1 if re.fullmatch("[0-9]{1,4}", text_column) else None
        chosen = next((c for c, h in enumerate(headings) if words.same(h, text_column)), number)
        if chosen is not None and 0 <= chosen < len(roles):
            rivals = (Role.TEXT, Role.UNSURE, *KINDS.values())
            roles = [Role.LEFT_OUT if role in rivals else role for role in roles]
            roles[chosen] = Role.TEXT
        else:
            roles = [Role.UNSURE if role == Role.TEXT else role for role in roles]
    else:
        find_text(roles, headings, columns, game)
        for column in range(grid.stated_width or grid.width, grid.width):
            roles[column] = Role.UNSURE if columns[column] else Role.LEFT_OUT
    return Layout(header, tuple(roles))
