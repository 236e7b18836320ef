"""A card as a table of keys, the shape that it has in deck files and in transcripts."""

import difflib
import re
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import fields
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import Any

from gamehost.decks.deck import Card, Problem

MAX_FIELD = 2_000
MAX_CARDS = 50_000
TOO_MANY = f"it is over the limit of {MAX_CARDS:,} cards, copies included. Split it up."
_CARD_KEYS = tuple(field.name for field in fields(Card))


@lru_cache(maxsize=256)
def _meant(key: str, known: tuple[str, ...]) -> str:
    return "".join(difflib.get_close_matches(key, known, n=1, cutoff=0.8))


def too_long(key: str) -> str:
    return f'"{key}" is over the limit of {MAX_FIELD:,} characters. Shorten it.'


class TableReader:
    """Reads typed values from one table, noting every problem instead of stopping at the first."""

    def __init__(self, table: Mapping[str, Any], known: Collection[str]) -> None:
        self.table = {key.strip().lower(): value for key, value in table.items()}
        self.faults: list[tuple[str, bool]] = []
        if len(self.table) < len(table):
            keys = Counter(key.strip().lower() for key in table)
            self.fail(f'"{keys.most_common(1)[0][0]}" is given twice. Keep one.')
        for key in sorted(self.table.keys() - known)[:20]:
            if meant := _meant(key, tuple(known)):
                self.faults.append((f'"{key}" is ignored. Did you mean "{meant}"?', False))

    def fail(self, cause: str) -> None:
        self.faults.append((cause, True))

    def problems(self, place: int | None = None, text: str = "") -> list[Problem]:
        return [Problem(cause, error, place, text) for cause, error in self.faults]

    def text(self, key: str) -> str:
        if (value := self.table.get(key)) is None:
            return ""
        if type(value) not in (str, int):
            self.fail(f'"{key}" must be text in quotes.')
            return ""
        text = " ".join(str(value).split())
        if len(text) > MAX_FIELD:
            self.fail(too_long(key))
        return text[:MAX_FIELD]

    def whole_number(self, key: str, least: int) -> int | None:
        value = self.table.get(key)
        if isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,9}\s*", value):
            value = int(value)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if value is not None and (type(value) is not int or value < least):
            self.fail(f'"{key}" must be a whole number, {least} or more.')
            return None
        return value

    def words(self, key: str) -> tuple[str, ...]:
        value = self.table.get(key, [])
        words = value.split(",") if isinstance(value, str) else value
        if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
            self.fail(f'"{key}" must be a list of words, such as ["work", "food"].')
            return ()
        if sum(map(len, words)) > MAX_FIELD:
            self.fail(too_long(key))
            return ()
        return tuple(word.strip() for word in words if word.strip())

    def colour(self, key: str) -> str:
        value = self.text(key).lower()
        if value and not re.fullmatch("#[0-9a-f]{6}", value):
            self.faults.append((f'"{key}" is ignored. Write a colour as "#2456c7".', False))
            return ""
        return value

    def choice(self, key: str, choices: Collection[str]) -> str:
        written = self.text(key)
        value = re.sub(r"[\s-]+", "_", written.lower().rstrip("!"))
        if value not in choices:
            fault = f"cannot be “{written}”" if written else "is missing"
            self.fail(f'"{key}" {fault}. Use one of: {", ".join(choices)}.')
        return value


def read_card(
    table: object, place: int, kinds: Collection[str], language: str, folder: Path | None
) -> tuple[Card, list[Problem]]:
    """`folder` holds the card's image; without one, the card goes without."""
    if not isinstance(table, dict):
        return Card(""), [Problem("a card must be a [[cards]] table.", True, place)]
    reader = TableReader(table, _CARD_KEYS)
    kind = reader.choice("kind", kinds)
    if "text" not in reader.table and kind != "prove_it":
        reader.fail('it has no "text". Add a line such as text = "A goose".')
    copies = reader.whole_number("copies", least=0)
    card = Card(
        kind=kind,
        text=reader.text("text"),
        question=reader.text("question"),
        flavor=reader.text("flavor"),
        art=reader.text("art"),
        image=_image(reader, folder) if folder else None,
        say=reader.text("say"),
        tags=reader.words("tags"),
        family=reader.text("family").lower(),
        number=reader.whole_number("number", least=1),
        copies=1 if copies is None else copies,
        language=reader.text("language") or language,
        accent=reader.colour("accent"),
        back=reader.text("back"),
        code=reader.text("code"),
    )
    return card, reader.problems(place, card.text)


def _image(reader: TableReader, folder: Path) -> Path | None:
    if not (written := reader.text("image")):
        return None
    if not (path := inside(folder, written)):
        reader.fail(f"the image “{written}” is outside the deck's folder. Move it there.")
    return path


def inside(folder: Path, written: str) -> Path | None:
    """Where a written path leads, unless that is out of the folder, by a link or otherwise."""
    if PureWindowsPath(written).anchor:
        return None
    try:
        path = (folder / written.replace("\\", "/")).resolve()
    except (OSError, ValueError, RuntimeError):
        return None
    return path if path.is_relative_to(folder.resolve()) else None


def card_table(card: Card) -> dict[str, Any]:
    """The card for a transcript: no defaults, and no image, which is a path on one machine."""
    plain = Card("", image=card.image)
    return {k: getattr(card, k) for k in _CARD_KEYS if getattr(card, k) != getattr(plain, k)}
