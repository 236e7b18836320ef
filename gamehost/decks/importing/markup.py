"""Takes off what a word processor or a web page put around a card's words."""

import html
import re

from gamehost.decks.cardtable import MAX_FIELD
from gamehost.decks.importing.grid import MAX_ROWS
from gamehost.decks.importing.words import is_kind

_MARKER = re.compile(r"^[ \t]*+([-*•·◦▪‣–\uf0b7]|(?:\d{1,5}|[a-z])[.)])[ \t]++(?=\S)", re.MULTILINE)
_HTML = re.compile(r"<(br ?/?|/?(?:i|b|u|em|strong|small))>|&(?:\w{2,8}|#x?\w{1,6});")


def without_markers(text: str) -> str | None:
    """None unless it is a bulleted or numbered list, with perhaps a title and headings."""
    if text.count("\n") > 4 * MAX_ROWS:  # it is about to be refused
        return None
    lines = [line for line in text[:200_000].rpartition("\n")[0].split("\n") if line.strip()]
    markers = [found[1] for line in lines if (found := _MARKER.match(line))]
    if len(markers) < 2 or (markers[0][0].isalnum() and markers[0][:-1] not in ("1", "a")):
        return None
    for place, line in enumerate(lines):
        heading = place == 0 or line.startswith("#") or is_kind(line)
        if not _MARKER.match(line) and ("\t" in line.strip() or not heading):
            return None
    return _MARKER.sub("", text)


def without_html(text: str) -> str:
    def plain(found: re.Match[str]) -> str:
        return html.unescape(found[0]) if not found[1] else " " * found[1].startswith("br")

    return _HTML.sub(plain, text) if len(text) <= MAX_FIELD else text  # or it will be refused
