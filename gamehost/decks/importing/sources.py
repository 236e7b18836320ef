"""Reads a card list of any kind. The format is told from its contents more than its name."""

import re
from pathlib import Path

from gamehost.base.errors import BadFile
from gamehost.base.text import Joined, Text, tr
from gamehost.decks.anydeck import DECK_SUFFIXES, deck_file
from gamehost.decks.codepages import CODE_PAGES
from gamehost.decks.deckfile import parse
from gamehost.decks.importing.delimited import read_delimited
from gamehost.decks.importing.grid import Source
from gamehost.decks.importing.jsonlist import read_data, read_json
from gamehost.decks.importing.wording import quoted
from gamehost.decks.importing.workbook import read_workbook
from gamehost.decks.textfile import decode, read_bytes, read_text, tidied

_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DOCUMENT = re.compile(r"\s*(%PDF-|\{\\rtf|<\?xml|<!doctype|<html|<table)", re.IGNORECASE)
_JSON = re.compile(r'\s*(\[\s*[\[{"]|\{\s*"[^"\n]*"\s*:)')


def read_source(path: Path, encoding: str = "") -> Source:
    source = Source(path)
    if path.suffix.lower() in DECK_SUFFIXES:
        read_data(source, parse(path, read_text(deck_file(path)))[0])
    elif (data := read_bytes(path)).startswith(_WORKBOOK_MARKS):
        source = read_workbook(path)
    else:
        text, source.code_page = decode(path, data, encoding)
        _read_text(source, text)
        if source.code_page and not encoding:
            sample = next((word for word in text.split() if not word.isascii()), "")
            values = {"page": CODE_PAGES[source.code_page], "example": quoted(sample)}
            source.notes.append(Text("The letters were read as {page}, as in {example}.", **values))
    return _with_cards(source)


def pasted(text: str) -> Source:
    source = Source(Path(tr("the clipboard")))
    read_delimited(source, tidied(text))
    return _with_cards(source)


def _read_text(source: Source, text: str) -> None:
    if not text.strip():
        return
    if text.lstrip().startswith("```") and text.rstrip().endswith("```"):  # copied from a chat
        text = "\n" + text.strip().partition("\n")[2].removesuffix("```")
    if _DOCUMENT.match(text):
        cause = Text("it is a document, not a list. Save it as CSV or plain text.")
        raise BadFile(source.path, cause)
    if source.path.suffix.lower().startswith(".json") or _JSON.match(text):
        read_json(source, text)
    else:
        read_delimited(source, text)


def _with_cards(source: Source) -> Source:
    source.grids = [grid for grid in source.grids if grid.rows]
    if not source.grids:
        raise BadFile(source.path, Joined([Text("it is empty."), *source.notes]))
    return source
