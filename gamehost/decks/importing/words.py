"""What people call kinds and columns."""

import difflib
import re
from functools import lru_cache

from gamehost.decks.block import folded
from gamehost.registry.game import GAMES, KINDS

_PROMPTS = {
    *"black prompt call question q".split(),
    *"frage fragen pregunta pergunta domanda domande vraag vragen вопрос вопросы".split(),
}
_ANSWERS = {
    *"white answer response reply a antwort antworten reponse respuesta".split(),
    *"resposta risposta risposte antwoord antwoorden ответ ответы".split(),
}
_OWN = {kind.replace("_", ""): kind for kind in KINDS} | {"criterion": "criteria"}
_HEADINGS = {
    "kind": "kind type cardkind cardtype typ tipo",
    "text": "text cardtext texts texte texto testo tekst текст",
    "question": "question questions pressquestion frage pregunta",
    "flavor": "flavor flavour flavortext flavourtext smallprint fineprint",
    "art": "art emoji emojis",
    "image": "image picture photo",
    "say": "say spoken sayas pronunciation",
    "tags": "tags tag keywords category categories",
    "family": "family",
    "copies": "qty quantity count copies amount howmany numberofcopies noofcopies cardcount "
    "numcopies anzahl menge quantite cantidad aantal",
    "number": "number cardnumber no nr cardno",
}
_FIELDS = {word: field for field, words in _HEADINGS.items() for word in words.split()}
# These mean the card's text only when no other column does.
_LABELS = {"cardname", "name", "title"}
_LOOSE = {*"card cards content wording body phrase statement front".split(), *_LABELS}
# As in "Form Responses 1" and "House rules".
_OTHER_SENSE = {"form", "house", "game", "play", "read", "notes"}


def _plain(cell: str) -> str:
    """Without case, punctuation, or a remark in brackets."""
    return re.sub(r"\(.*\)|[\W_]", "", folded(cell)) if len(cell) <= 40 else ""


def _stems(cell: str) -> tuple[str, ...]:
    word = re.sub("(?<=.)(cards?|text)$", "", _plain(cell))
    return word, word.removesuffix("s"), re.sub("ies$", "y", word)


@lru_cache(maxsize=1024)
def own_kind(cell: str) -> str:
    """The kind that a word names in so many words, in whichever game."""
    return next((_OWN[stem] for stem in _stems(cell) if stem in _OWN), "")


@lru_cache(maxsize=1024)
def kind_named(cell: str, game: str) -> str:
    """This game's kind for a word, which may come from a fill-in-the-blank game."""
    prompt, answer, _ = kinds = GAMES[game].kind_keys
    if own_kind(cell) in kinds:
        return own_kind(cell)
    stems = set(_stems(cell))
    return prompt if stems & _PROMPTS else answer if stems & _ANSWERS else ""


def kind_within(name: str, game: str) -> str:
    """For a sheet with a name such as "More responses" or "Incidents - Table 1"."""
    words = set(re.findall(r"[^\W\d_]+", folded(name)))
    kinds = set(map(own_kind, words)) & set(GAMES[game].kind_keys)
    within = kinds.pop() if len(kinds) == 1 and not words & _OTHER_SENSE else ""
    return kind_named(name, game) or within


def kind_words() -> set[str]:
    """Every word for a kind, in whichever game."""
    return {*_OWN, *_PROMPTS, *_ANSWERS}


def is_kind(cell: str, words: set[str] | None = None) -> bool:
    return not (words or kind_words()).isdisjoint(_stems(cell))


def nearest_kind(cell: str, game: str) -> str:
    return "".join(difflib.get_close_matches(_plain(cell), GAMES[game].kind_keys, n=1, cutoff=0.7))


def field_named(cell: str) -> str:
    return _FIELDS.get(_plain(cell), "")


def loosely_text(cell: str) -> bool:
    return _plain(cell) in _LOOSE


def is_label(cell: str) -> bool:
    """Whether a column of this name may only say whose card it is, or what it is called."""
    return _plain(cell) in _LABELS


def is_heading(cell: str) -> bool:
    """Whether a cell could be a column's name. Headings do not end as sentences do."""
    named = field_named(cell) or is_kind(cell) or loosely_text(cell)
    return bool(named) and (
        cell[-1] not in '.?!…"”' or own_kind(cell) == "prove_it" or _short(cell)
    )


def _short(cell: str) -> bool:
    return _plain(cell) in ("qty", "nr")


def is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[-+#]?\d[\d.,:/ -]*%?", cell))


def same(one: str, other: str) -> bool:
    return folded(one).split() == folded(other).split()
