"""Builds the Spanish, German or French picture table, from its list and the emoji's names."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import product

from wordfreq import iter_wordlist

from gamehost.art.picture_compounds import parts_of
from gamehost.art.picture_language import Language, plain
from gamehost.art.picture_table import SURE, Mark, Table
from pictures.corrections import Corrections, Listed
from pictures.forms import INFLECTIONS
from pictures.rows import Row, commonness, drawn_things, lines_of, rows_of

# On the Zipf scale: a form that somebody writes, a word that can be part of a compound, and a
# compound so usual that it has a meaning of its own.
_IN_USE, _PART, _SET_WORD = 1.3, 3.5, 4.4


def _forms(entry: Listed, language: Language) -> Iterator[str]:
    inflection, small = INFLECTIONS[language.code], language.small | language.articles
    uninflected = language.capital_nouns and not (entry.capital or entry.gendered)

    def of(word: str) -> list[str]:
        if word in entry.verbs:
            forms = inflection.conjugated(word)
        elif entry.verbs or entry.exact or word in small or uninflected:
            forms = []
        else:
            forms = inflection.genders(word) if entry.gendered else []
            forms += [plural for one in (word, *forms) for plural in inflection.plurals(one)]
        used = (form for form in forms if commonness(form, language.code) >= _IN_USE)
        return [word, *(form for form in used if form not in small)]

    return map(language.key_of, product(*map(of, entry.words)))


def _named(language: Language) -> Iterator[Listed]:
    for picture, name in drawn_things(language.code):
        written = re.split("[ '-]", language.spelled(name).lower())
        words = [language.elided.get(word, word) for word in written]
        if len(words) <= 3 and all(map(str.isalpha, words)):
            yield Listed(words, picture, SURE, capital=language.capital_nouns)


def _without_accents(rows: dict[str, Row], code: str) -> dict[str, Row]:
    """As typed in a hurry, unless that is another word: "una" is no "uña"."""
    found = {}
    for key, row in rows.items():
        written_out = key.translate({ord("ä"): "ae", ord("ö"): "oe", ord("ü"): "ue"})
        for bare in (plain(key), written_out) if code == "de" else (plain(key),):
            if " " in key or commonness(bare, code) < max(2.5, commonness(key, code)):
                found[bare] = row
    return found


def _parts(rows: dict[str, Row], language: Language) -> dict[str, Row]:
    """Common words with no picture: they can be parts of a compound, and are never split."""
    common = []
    for word in iter_wordlist(language.code):
        if commonness(word, language.code) < _PART and word.isalpha():
            break
        if word.isalpha() and len(word) > 3:
            common.append(word)
    every = dict.fromkeys(common, Row()) | rows
    table = Table("".join(lines_of(every, {})).encode(), language)
    return {
        word: Row()
        for word in common
        if commonness(word, language.code) >= _SET_WORD
        or not any(part.weight >= SURE for part in parts_of(word, table))
    }


def build(corrections: Corrections, language: Language) -> list[str]:
    forms = partial(_forms, language=language)
    # A noun's form beats a verb's, unless it would need a capital: "tanzen" is a verb's.
    entries = sorted(corrections.entries, key=lambda e: bool(e.verbs) == language.capital_nouns)
    rows = rows_of(_named(language), forms, language) | rows_of(entries, forms, language)
    rows = _without_accents(rows, language.code) | rows
    if language.compounds:
        rows = _parts(rows, language) | rows
    else:
        rows = {key: row for key, row in rows.items() if row.picture or " " in key}
    marks = {key: Mark.CAPITAL for key, row in rows.items() if row.capital}
    marks |= dict.fromkeys(corrections.surnames, Mark.SURNAME)
    return lines_of(rows, marks | dict.fromkeys(corrections.names, Mark.FIRST_NAME))
