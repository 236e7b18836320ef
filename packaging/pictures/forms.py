"""The forms that a Spanish, German or French word may take. Those that nobody writes are dropped
later, so these rules can be generous.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from gamehost.art.picture_language import plain


class Inflection(NamedTuple):
    plurals: Callable[[str], list[str]]
    genders: Callable[[str], list[str]]
    conjugated: Callable[[str], list[str]]


def _each(stem: str, endings: str) -> list[str]:
    return [stem + ending for ending in endings.split()]


def _spanish_stem(word: str) -> str:
    """Before an ending, as "ratón" is in "ratones"."""
    return re.sub("[áéíóú](?=[ns]$)", lambda vowel: plain(vowel[0]), word)


def _spanish_plurals(word: str) -> list[str]:
    if word[-1] in "aeiouáéó":
        return [f"{word}s"]
    return [f"{word}s", re.sub("z$", "c", _spanish_stem(word)) + "es"]


def _spanish_genders(word: str) -> list[str]:
    return [_spanish_stem(word).removesuffix("o") + "a"]


def _spanish_verb(word: str) -> list[str]:
    """Not the first person or the subjunctive: cards seldom use them, and nouns look like them."""
    if word.endswith("ar"):
        endings = "a an amos é ó aron aba aban ado ada ados adas ando ándose ará aría"
    else:
        endings = "e en imos í ió ieron ía ían ido ida idos idas iendo iéndose"
    return _each(word[:-2], endings) + _each(word, "se lo la los las le les me nos")


def _german_plurals(word: str) -> list[str]:
    """With the endings of the cases."""
    umlauts = {"a": "ä", "o": "ö", "u": "ü", "au": "äu"}
    mutated = re.sub("(au|[aou])(?=[^aeiouäöü]+(e[lrn])?$)", lambda v: umlauts[v[1]], word)
    if word.endswith("e"):
        return _each(word, "n s")
    if word.endswith(("el", "er", "en")):
        return [*_each(word, "n s"), mutated, f"{mutated}n"]
    if word.endswith("ar"):
        return _each(word, "n e en s")
    return _each(word, "e en s es er ern nen se") + _each(mutated, "e en er ern")


def _german_genders(word: str) -> list[str]:
    return _each(word, "in e er em")


def _german_verb(word: str) -> list[str]:
    stem = word.removesuffix("n").removesuffix("e")
    past = f"{stem}et" if re.search("([dt]|[^aeioulrh]n|chn)$", stem) else f"{stem}t"
    return [past, *_each(past, "e en"), f"ge{past}", *_each(f"ge{past}", "e en er es")]


def _french_plurals(word: str) -> list[str]:
    return [*_each(word, "s x"), re.sub("ai?l$", "aux", word)]


def _french_genders(word: str) -> list[str]:
    changes = {"er$": "ère", "eu[rx]$": "euse", "teur$": "trice", "([nl])$": r"\1\1e"}
    return [f"{word}e", *(re.sub(ending, new, word) for ending, new in changes.items())]


def _french_verb(word: str) -> list[str]:
    if word.endswith("ir"):
        return _each(word[:-2], "i ie is it issent issait issant")
    stem = word.removesuffix("er")
    before_a = re.sub("c$", "ç", re.sub("g$", "ge", stem))
    stressed = {stem, re.sub("y$", "i", stem), re.sub("[eé](?=[^aeiou]$)", "è", stem)}
    present = [form for start in sorted(stressed) for form in _each(start, "e ent")]
    return present + _each(stem, "é ée és ées ez era") + _each(before_a, "ait aient ant ons")


INFLECTIONS = {
    "es": Inflection(_spanish_plurals, _spanish_genders, _spanish_verb),
    "de": Inflection(_german_plurals, _german_genders, _german_verb),
    "fr": Inflection(_french_plurals, _french_genders, _french_verb),
}
