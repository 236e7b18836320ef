"""Bundled Markdown pages, translated one heading, paragraph, list item or table cell at a time."""

import re
from collections.abc import Callable
from pathlib import Path

from gamehost.base.text import tr_verbatim

_MARKER = r" *(?:#+|-|\d+\.) +"  # of a heading or a list item
_CELL = r"(?<=\|)( *)([^|\n]*\w[^|\n]*?)(?= *\|)"
_BLOCK = rf"^({_MARKER}|)([^|\s].*(?:\n(?!{_MARKER}) *[^|\s].*)*)"  # to a blank line or a marker


def map_passages(markdown: str, change: Callable[[str], str]) -> str:
    """Passes each passage through `change`, on one line and without its marker."""

    def replace(match: re.Match[str]) -> str:
        marker, passage = (group for group in match.groups() if group is not None)
        return marker + change(re.sub(r"\s*\n\s*", " ", passage))

    return re.sub(f"{_CELL}|{_BLOCK}", replace, markdown, flags=re.MULTILINE)


def translated_markdown(path: Path) -> str:
    return map_passages(path.read_text(encoding="utf-8"), tr_verbatim)
