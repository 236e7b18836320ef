"""Reads the corrections to a language's picture table. The top of en.txt explains their form."""

from pathlib import Path
from typing import NamedTuple

from gamehost.art import openmoji
from gamehost.art.picture_choice import UNKIND
from gamehost.art.picture_language import ENGLISH, LANGUAGES, Language
from gamehost.art.picture_table import LIKELY, SURE, WEAK


class Listed(NamedTuple):
    """A word or phrase with its picture, which is "" if it must choose none."""

    words: list[str]
    picture: str
    tier: int
    verbs: tuple[str, ...] = ()
    exact: bool = False
    capital: bool = False
    gendered: bool = False


class Corrections(NamedTuple):
    entries: list[Listed]
    names: set[str]
    rare_names: set[str]
    surnames: set[str]


def _listed(written: str, picture: str, tier: int) -> Listed:
    parts = written.lower().split("-")
    words = [part.rstrip("+!*") for part in parts]
    verbs = tuple(part[:-1] for part in parts if part.endswith("+"))
    exact, gendered = written.endswith("!"), written.endswith("*")
    return Listed(words, picture, tier, verbs, exact, written[0].isupper(), gendered)


def parse(text: str, language: Language = ENGLISH) -> Corrections:
    entries: dict[str, Listed] = {}
    names: dict[str, set[str]] = {"name": set(), "word": set(), "surname": set()}
    for number, line in enumerate(text.splitlines(), 1):
        head, _, rest = line.partition(" ")
        if head in names:
            names[head].update(language.spelled(rest).lower().split())
        elif head and not head.startswith("#"):
            picture = "" if head == "none" else head
            if picture and (picture in UNKIND or not openmoji.file_of(picture)):
                raise ValueError(f"line {number}: {head} is not a picture that may be suggested")
            if rest.count("|") > 2:
                raise ValueError(f"line {number}: there are more than three groups of words")
            for tier, group in zip((SURE, LIKELY, WEAK), rest.split("|"), strict=False):
                for written in group.split():
                    entry = _listed(language.spelled(written), picture, tier)
                    if entries.setdefault(language.key_of(entry.words), entry) is not entry:
                        raise ValueError(f"line {number}: {written} is listed twice")
    return Corrections(list(entries.values()), names["name"], names["word"], names["surname"])


def read_corrections(code: str) -> Corrections:
    path = Path(__file__).with_name(f"{code}.txt")
    return parse(path.read_text("utf-8"), LANGUAGES[code])
