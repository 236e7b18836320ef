"""Builds the English picture table.

A word's picture comes from pictures/en.txt, or else from an emoji's name, or else from whichever
of those lies nearest in meaning.
"""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product
from pathlib import Path

from gamehost.art.picture_language import ENGLISH
from gamehost.art.picture_table import LIKELY, SURE, WEAK, Mark
from pictures.corrections import Corrections, Listed
from pictures.lexicon import Lexicon, census_names, likenesses
from pictures.rows import Row, commonness, drawn_things, lines_of, rows_of

_RAREST = 2.3  # on the Zipf scale
_NEAR, _NEAR_FOR_A_RELATIVE = 0.64, 0.48  # cosines
# WordNet's files of things that can be drawn: animals, artefacts, food, objects and plants.
_THINGS = {5, 6, 13, 17, 20}


def _forms(entry: Listed, lexicon: Lexicon) -> Iterator[str]:
    choices = [lexicon.verb_forms(word) if word in entry.verbs else [word] for word in entry.words]
    if not entry.verbs and not entry.exact:
        choices[-1] = lexicon.noun_forms(entry.words[-1])
    return map(ENGLISH.key_of, product(*choices))


def _named() -> Iterator[Listed]:
    for picture, name in drawn_things(ENGLISH.code):
        words = re.findall("[a-z]+", name.lower())
        if name.isascii() and len(words) < 3 and words[-1] != "face":
            yield Listed(words, picture, SURE)


def _guessed(known: list[Listed], taken: Iterable[str], lexicon: Lexicon) -> Iterator[Listed]:
    """Only things get a guess: one about a person or a quality could be unkind."""
    things = lexicon.nouns(_THINGS) - set(taken)
    words = sorted(word for word in things if len(word) > 3 and commonness(word) >= _RAREST)
    anchors = {" ".join(e.words): e for e in known if e.picture and e.tier != WEAK}
    for word, likeness in zip(words, likenesses(words, list(anchors)), strict=True):
        relatives = [
            k for k in lexicon.kinds_of(word) if likeness.get(k, 0) >= _NEAR_FOR_A_RELATIVE
        ]
        nearest = max(likeness, key=likeness.__getitem__)
        if relatives:
            yield Listed([word], anchors[relatives[0]].picture, LIKELY)
        elif likeness[nearest] >= _NEAR and lexicon.same_sort(word, nearest):
            yield Listed([word], anchors[nearest].picture, WEAK)


def _marks(corrections: Corrections, rows: dict[str, Row]) -> dict[str, Mark]:
    first_names, surnames = census_names()
    marks = dict.fromkeys(surnames.intersection(rows), Mark.SURNAME)
    marks |= {key: Mark.CAPITAL for key, row in rows.items() if row.capital}
    # Santa and Nan are somebody's names too, but they were listed for what they mean.
    first_names -= {word for word, mark in marks.items() if mark is Mark.CAPITAL}
    marks |= dict.fromkeys(first_names | corrections.names, Mark.FIRST_NAME)
    return marks | dict.fromkeys(corrections.rare_names, Mark.RARE_NAME)


def build(corrections: Corrections, wordnet: Path) -> list[str]:
    lexicon = Lexicon(wordnet)
    rows_for = partial(rows_of, forms_of=partial(_forms, lexicon=lexicon), language=ENGLISH)
    listed = rows_for(corrections.entries)
    named = [entry for entry in _named() if ENGLISH.key_of(entry.words) not in listed]
    rows = rows_for(named) | listed
    rows = rows_for(_guessed(named + corrections.entries, rows, lexicon)) | rows
    rows = {key: row for key, row in rows.items() if row.picture or " " in key}
    return lines_of(rows, _marks(corrections, rows))
