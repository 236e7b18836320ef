"""Tells the role of each column, from its heading and its cells."""

import re
from collections.abc import Sequence

from gamehost.decks.deck import all_families
from gamehost.decks.importing import words
from gamehost.decks.importing.grid import Role, Row
from gamehost.decks.importing.header import mostly_kinds
from gamehost.registry.card_kind import CardKind, CardRole
from gamehost.registry.game import GAMES, KINDS

Columns = list[list[str]]  # the filled cells of each
ColumnRole = Role | CardKind  # a kind, if the column holds the text of that kind's cards


def role_by_name(heading: str, cells: list[str], game: str) -> ColumnRole:
    """The role that a heading names, if the cells under it agree."""
    keys, sample = GAMES[game].kind_keys, cells[:200]
    match field := words.field_named(heading):
        case Role.LEFT_OUT:
            return KINDS.get(words.kind_named(heading, game)) or words.own_kind(heading) or field
        case Role.KIND if cells and {cell.lower() for cell in cells} <= {*all_families()}:
            return Role.FAMILY
        case Role.NUMBER if not all(re.fullmatch("[1-9][0-9]{0,8}", cell) for cell in cells):
            return Role.LEFT_OUT
        case Role.KIND if not cells:
            return Role.LEFT_OUT
        case Role.KIND if not any(words.is_kind(c) or words.nearest_kind(c, keys) for c in sample):
            return field if words.same(heading, Role.KIND) else Role.UNSURE
    return field


def find_kinds(roles: list[ColumnRole], columns: Columns, rows: Sequence[Row]) -> None:
    """Marks the column of kinds: one that is full of them, whatever it is called."""
    filled = [column for column, cells in enumerate(columns) if cells]
    if Role.KIND not in roles and len(filled) > 1:
        for column in filled:
            if roles[column] in (Role.LEFT_OUT, Role.TAGS, Role.ART) and mostly_kinds(rows, column):
                roles[column] = Role.KIND
                break
    for column, role in enumerate(roles):
        if role == Role.UNSURE:  # a "type" in unknown words
            roles[column] = Role.LEFT_OUT if Role.KIND in roles else Role.KIND
        elif role == Role.KIND and roles.index(role) < column:
            roles[column] = Role.LEFT_OUT


def find_text(roles: list[ColumnRole], headings: list[str], columns: Columns, game: str) -> None:
    filled = [column for column, cells in enumerate(columns) if cells]
    texts = [column for column in filled if roles[column] == Role.TEXT]
    of_kinds = [column for column, role in enumerate(roles) if isinstance(role, CardKind)]
    prompt = GAMES[game].kind_with(CardRole.PROMPT)
    if prompt and not texts and Role.QUESTION in roles and prompt not in roles:
        spare = [c for c in filled if not roles[c] and words.loosely_text(headings[c])]
        spare = [c for c in spare if not words.is_label(headings[c]) or _are_wordy(columns[c])]
        if spare and of_kinds and Role.KIND not in roles:  # beside a column of answers
            roles[spare[0]] = prompt
        elif not spare and not (Role.KIND in roles and of_kinds):  # the questions are the prompts
            of_kinds.append(roles.index(Role.QUESTION))
            roles[of_kinds[-1]] = prompt
    if of_kinds and not texts and not (Role.KIND in roles and len(of_kinds) == 1):
        return
    candidates = texts + [column for column in of_kinds if column in filled]
    if not candidates:
        unknown = [column for column in filled if not roles[column]]
        worded = [column for column in unknown if not all(map(words.is_number, columns[column]))]
        loose = [column for column in worded if words.loosely_text(headings[column])]
        # A "Name" beside a wordier column may be only the card's label.
        wordiest = max(worded, key=lambda column: sum(map(len, columns[column][:200])), default=0)
        candidates = (loose if loose == [wordiest] else worded) or unknown
    for column in candidates:
        roles[column] = Role.TEXT if len(candidates) == 1 else Role.UNSURE


def _are_wordy(cells: list[str]) -> bool:
    return sum(len(cell) > 25 or cell[-1] in ".!。" for cell in cells) > len(cells) / 2
