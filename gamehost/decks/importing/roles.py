"""Tells the role of each column, from its heading and its cells."""

import re
from collections.abc import Sequence

from gamehost.decks.deck import FAMILIES
from gamehost.decks.importing.grid import Row
from gamehost.decks.importing.header import mostly_kinds
from gamehost.decks.importing.words import (
    field_named,
    is_kind,
    is_label,
    is_number,
    kind_named,
    loosely_text,
    nearest_kind,
    own_kind,
    same,
)
from gamehost.registry.game import GAMES

# A column's role is a card's key, or a kind if it holds the text of that kind's cards, or else:
LEFT_OUT, UNSURE = "", "?"


def role_by_name(heading: str, cells: list[str], game: str) -> str:
    """A heading is believed as far as the cells under it bear it out."""
    match field := field_named(heading):
        case "":
            return kind_named(heading, game) or own_kind(heading)
        case "kind" if cells and all(cell.lower() in FAMILIES for cell in cells):
            return "family"
        case "number" if not all(re.fullmatch("[1-9][0-9]{0,8}", cell) for cell in cells):
            return LEFT_OUT
        case "kind" if not any(is_kind(c) or nearest_kind(c, game) for c in cells[:200]):
            return field if cells and same(heading, "kind") else UNSURE if cells else LEFT_OUT
    return field


def find_kinds(roles: list[str], columns: list[list[str]], rows: Sequence[Row]) -> None:
    """A column full of kinds is the kind column, whatever it is called."""
    filled = [column for column, cells in enumerate(columns) if cells]
    if "kind" not in roles and len(filled) > 1:
        for column in filled:
            if roles[column] in (LEFT_OUT, "tags", "art") and mostly_kinds(rows, column):
                roles[column] = "kind"
                break
    for column, role in enumerate(roles):
        if role == UNSURE:  # a "type" in unknown words
            roles[column] = LEFT_OUT if "kind" in roles else "kind"
        elif role == "kind" and roles.index(role) < column:
            roles[column] = LEFT_OUT


def find_text(roles: list[str], headings: list[str], columns: list[list[str]], game: str) -> None:
    filled = [column for column, cells in enumerate(columns) if cells]
    texts = [column for column in filled if roles[column] == "text"]
    of_kinds = [column for column, role in enumerate(roles) if own_kind(role)]
    prompt = GAMES[game].kind_keys[0]
    if not texts and "question" in roles and prompt not in roles:
        spare = [c for c in filled if not roles[c] and loosely_text(headings[c])]
        spare = [c for c in spare if not is_label(headings[c]) or _are_wordy(columns[c])]
        if spare and of_kinds and "kind" not in roles:  # beside a column of answers
            roles[spare[0]] = prompt
        elif not spare and not ("kind" in roles and of_kinds):  # the questions are the prompts
            of_kinds.append(roles.index("question"))
            roles[of_kinds[-1]] = prompt
    if of_kinds and not texts and not ("kind" in roles and len(of_kinds) == 1):
        return
    candidates = texts + [column for column in of_kinds if column in filled]
    if not candidates:
        unknown = [column for column in filled if not roles[column]]
        worded = [column for column in unknown if not all(map(is_number, columns[column]))]
        loose = [column for column in worded if loosely_text(headings[column])]
        candidates = (
            loose if len(loose) == 1 and not _outdone(loose[0], worded, columns) else worded
        )
        candidates = candidates or unknown
    for column in candidates:
        roles[column] = "text" if len(candidates) == 1 else UNSURE


def _are_wordy(cells: list[str]) -> bool:
    return sum(len(cell) > 25 or cell[-1] in ".!。" for cell in cells) > len(cells) / 2


def _outdone(column: int, others: list[int], columns: list[list[str]]) -> bool:
    """A "Name" beside a wordier column may be no more than the card's label."""
    return max(others, key=lambda other: sum(map(len, columns[other][:200]))) != column
