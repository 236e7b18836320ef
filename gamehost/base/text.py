"""Translation, through gettext. Everything that a person reads or hears is written with these.

A message is a whole sentence, or a whole label, with named placeholders. `tr` and its kin give a
string now. A `Text` waits until it is shown, which suits constants and errors.
"""

import gettext
import re
from collections.abc import Iterable

_catalogue = gettext.NullTranslations()
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff]")
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


def use_catalogue(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def isolated(text: str) -> str:
    """Marks off right-to-left text, so that it cannot turn the sentence round it backwards."""
    return f"{_ISOLATE}{text}{_END_ISOLATE}" if _RIGHT_TO_LEFT.search(text) else text


def unmarked(text: object) -> str:
    """Without those marks, for the command line and the voice."""
    return str(text).replace(_ISOLATE, "").replace(_END_ISOLATE, "")


def _filled(message: str, values: dict[str, object]) -> str:
    text = message.format_map(values)
    if text.isascii() or not _RIGHT_TO_LEFT.search(text):
        return text
    marked = {key: isolated(str(v)) for key, v in values.items() if _RIGHT_TO_LEFT.search(str(v))}
    return message.format_map(values | marked)


def tr(message: str, /, **values: object) -> str:
    return _filled(_catalogue.gettext(message), values)


def tr_plural(one: str, many: str, count: int, /, **values: object) -> str:
    """The message may use `{count}`."""
    return _filled(_catalogue.ngettext(one, many, count), values | {"count": count})


def tr_context(context: str, message: str, /, **values: object) -> str:
    """For a short message that has several senses. `context` tells translators which."""
    return _filled(_catalogue.pgettext(context, message), values)


def tr_verbatim(passage: str) -> str:
    """For a passage of a bundled document, in which braces are only braces."""
    return _catalogue.gettext(passage)


class Text:
    """A message and its values. `str` puts it into the language of the moment."""

    def __init__(self, message: str, /, **values: object) -> None:
        self.message, self.values = message, values

    def __str__(self) -> str:
        return tr(self.message, **self.values)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(self.message)


class TextTemplate(Text):
    """A constant whose values are known only when it is shown."""

    def filled(self, **values: object) -> str:
        return tr(self.message, **values)


class PluralText(Text):
    """A `Text` whose form depends on a number. The message may use `{count}`."""

    def __init__(self, one: str, many: str, count: int, /, **values: object) -> None:
        super().__init__(one, **values)
        self.many, self.count = many, count

    def __str__(self) -> str:
        return tr_plural(self.message, self.many, self.count, **self.values)


class Joined(Text):
    """Whole sentences, or the items of a list, one after another."""

    def __init__(self, parts: Iterable[Text | str], separator: str = " ") -> None:
        super().__init__(separator)
        self.parts = tuple(parts)

    def __str__(self) -> str:
        return self.message.join(isolated(text) for text in map(str, self.parts) if text)


def all_of(items: Iterable[Text | str]) -> Text:
    """As in "Ann, Bo and Cy"."""
    *others, last = items
    if not others:
        return Joined([last])
    return Text("{others} and {last}", others=Joined(others, ", "), last=last)


def one_of(items: Iterable[Text | str]) -> Text:
    """As in "Ann, Bo or Cy"."""
    *others, last = items
    if not others:
        return Joined([last])
    return Text("{others} or {last}", others=Joined(others, ", "), last=last)


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"
