"""What the building of every language's picture table shares."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import emoji
from wordfreq import zipf_frequency

from gamehost.art import openmoji
from gamehost.art.picture_choice import UNKIND
from gamehost.art.picture_language import Language
from gamehost.art.picture_table import Mark
from pictures.corrections import Listed

# Emoji that show a thing, and so are meant by their names. The others are signs and faces.
_DRAWN = re.compile("[🌀-🏺🐀-🐿👑-👢💄-💒💡💰-📿🔋-🔓🔥-🔮🕯-🗺🚀-🚲🛋-🛼🥀-🦯🦺-🧌🧢-🫖]")


class Row(NamedTuple):
    picture: str = ""
    weight: int = 0
    capital: bool = False


def commonness(word: str, code: str = "en") -> float:
    """On the Zipf scale, where 3 is once in a million words."""
    return float(zipf_frequency(word, code))


def _weight(entry: Listed, code: str) -> int:
    """Within a tier, a phrase says more than a word, and a rare word more than a common one."""
    if len(entry.words) > 1:
        return entry.tier + 20
    return entry.tier + round(4 * (6 - max(2.5, commonness(entry.words[0], code))))


def rows_of(
    entries: Iterable[Listed], forms_of: Callable[[Listed], Iterable[str]], language: Language
) -> dict[str, Row]:
    """A word that is listed itself beats the same spelling as a form of another."""
    forms: dict[str, Row] = {}
    listed = {}
    for entry in entries:
        weight = _weight(entry, language.code) if entry.picture else 0
        row = Row(entry.picture, weight, entry.capital)
        listed[language.key_of(entry.words)] = row
        forms |= dict.fromkeys(forms_of(entry), row)
    return forms | listed


def drawn_things(code: str) -> Iterator[tuple[str, str]]:
    """Each emoji of a thing that may be suggested, and its name in Unicode's CLDR."""
    emoji.config.load_language(code)
    for picture, data in emoji.EMOJI_DATA.items():
        whole = data["status"] == emoji.STATUS["fully_qualified"]
        drawn = whole and _DRAWN.fullmatch(picture.rstrip("\ufe0f")) and picture not in UNKIND
        if drawn and code in data and openmoji.file_of(picture):
            yield picture, data[code].strip(":").replace("_", " ")


def lines_of(rows: dict[str, Row], marks: dict[str, Mark]) -> list[str]:
    cells = ((key, rows.get(key, Row())) for key in sorted(rows.keys() | marks.keys()))
    return [
        f"{key}\t{row.picture}\t{row.weight}\t{marks.get(key, Mark.PLAIN).value}\n"
        for key, row in cells
    ]
