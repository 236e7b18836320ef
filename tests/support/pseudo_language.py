"""A made-up language, accented and 40% longer, that shows up untranslated and clipped text.

`python -m tests.support.pseudo_language [ARGUMENTS]` runs the real app in it.
"""

import calendar
import gettext
import io
import math
import re
import string
import sys
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from unittest import mock

from babel.messages.mofile import write_mo
from PySide6.QtCore import QModelIndex, QPoint, QRect, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QCheckBox,
    QComboBox,
    QHeaderView,
    QLabel,
    QPushButton,
    QRadioButton,
    QScrollArea,
    QStyle,
    QStyleOptionButton,
    QStyleOptionComboBox,
    QTabBar,
    QTextBrowser,
    QToolButton,
    QWidget,
)

from gamehost.base.text import CATALOGUES, ENGLISH, language, use_catalogue
from gamehost.decks.library import main_deck
from gamehost.registry.game import GAMES
from gamehost.ui import kit
from tests.support.widgets import each_fold

sys.path.append(str(Path(__file__).resolve().parents[2] / "packaging"))  # as pytest has it
import messages

GROWTH = 0.4
# The bundled fonts have no accented b, f, j, m, p, q, v, w or x, so others of like width stand in.
LETTERS = "áþçđéţğħíįķłœñöþģřšťúůæżýž"
_ACCENTED = str.maketrans(string.ascii_letters, LETTERS + LETTERS.upper())
# Placeholders, file patterns, code spans, link targets, HTML tags and entities, and addresses.
_KEPT = re.compile(r"(\{[^{}]*\}|\*(?:\.\w+)+|`[^`]*`|\]\([^)]*\)|</?\w[^<>]*>|&\w+;|\w+://\S+)")
_MONTHS = [*calendar.month_abbr]
_NOT_WORDS = re.compile(
    r"""
      \w+://\S+ | (?<![\w/])(?:~?/|[A-Z]:\\)\S+     # addresses and paths
    | [\w*-]*(?:\.[a-z]\w*)+                        # file names and patterns, and hosts
    | `[^`]*` | </?\w[^<>]*> | &\w+;                # code and markup
    | (?:(?:Ctrl|Alt|Shift|Meta)\+)+\w+             # shortcuts
    | \w*\d\w*                                      # codes and ids, F11 and A4
    """,
    re.VERBOSE,
)


def pseudo(message):
    """Each word grows by repeating letters, so lines break as a real language's would."""
    parts = _KEPT.split(message)
    prose = "".join(parts[::2])
    letters, extra = len(re.findall("[A-Za-z]", prose)), math.ceil(GROWTH * len(prose))
    repeats = (1 + (n + 1) * extra // letters - n * extra // letters for n in range(letters))
    parts[::2] = [
        re.sub("[A-Za-z]", lambda letter: letter[0] * next(repeats), part).translate(_ACCENTED)
        for part in parts[::2]
    ]
    return "".join(parts)


@cache
def template():
    return messages.extract()


@cache
def pseudo_catalogue(*extra_folders):
    """Compiled to a .mo file and loaded by gettext, as a real language is."""
    catalogue, compiled = messages.extract([messages.SOURCE, *extra_folders]), io.BytesIO()
    for message in catalogue:
        if message.id:
            plural = message.pluralizable
            message.string = tuple(map(pseudo, message.id)) if plural else pseudo(message.id)
    write_mo(compiled, catalogue)
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


@contextmanager
def in_pseudo_language(*extra_folders):
    """`extra_folders` hold more source, such as a game that a test registers."""
    use_catalogue(pseudo_catalogue(*map(Path, extra_folders)))
    try:
        yield
    finally:
        use_catalogue(gettext.NullTranslations())


def untranslated(text, allowed=()):
    """The words of `text` that are plain ASCII, and so did not come through gettext.

    In a real language, they are those that only the English messages and decks have.
    It leaves out the `allowed` phrases (in any case, and even if shortened with "…"), the names
    of the app, its games and their makers, months, paths, codes and single letters.
    """
    names = ["Gamehost", "The Game Crafter", "The Barlow Project", *_MONTHS]
    for game in GAMES.values():
        names += [game.title, game.published_as, game.designer, game.publisher]
    text = " ".join(text.replace("&&", "&").split())
    phrases = {" ".join(str(phrase).split()) for phrase in (*allowed, *names)} - {""}
    for phrase in sorted(phrases, key=len, reverse=True):
        if phrase.lower() in text.lower() or phrase.upper() in text:
            either_case = f"{re.escape(phrase)}|{re.escape(phrase.upper())}"
            text = re.sub(rf"(?<!\w)(?:{either_case})(?!\w)", " ", text, flags=re.IGNORECASE)
    *shortened, rest = text.split("…")
    text = " ".join([*(_without_start_of(phrases, part) for part in shortened), rest])
    words = re.findall(r"\w{2,}", _NOT_WORDS.sub(" ", text))
    if language() != ENGLISH:
        return [word for word in words if word.lower() in _only_english(language())]
    return [word for word in words if word.isascii()]


@cache
def _only_english(code):
    def vocabulary(code, texts):
        decks = [main_deck(game, code) for game in GAMES]
        cards = [(c.text, c.question, c.flavor, c.say) for deck in decks for c in deck.cards]
        about = [(deck.name, deck.description, deck.author, deck.license) for deck in decks]
        forms = [form for t in (*texts, *cards, *about) for form in ([t] if type(t) is str else t)]
        return set(re.findall(r"\w{2,}", re.sub(r"\{.*?\}", " ", " ".join(forms)).lower()))

    translations = (m.string for m in messages.read(CATALOGUES / f"{code}.po") if m.id)
    own = vocabulary(code, translations) - {"the", "game"}  # a shop's name, and a key of deck files
    return vocabulary(ENGLISH, (m.id for m in template())) - own


def _without_start_of(phrases, text):
    """Removes the beginning of a phrase from the end of `text`."""
    for word in re.finditer(r"\b\w", text):
        ending = text[word.start() :].lower()
        if any(phrase.lower().startswith(ending) for phrase in phrases):
            return text[: word.start()]
    return text


def faults_in(root, allowed=()):
    """A line for each untranslated or clipped text in `root` and its visible children."""
    return list(dict.fromkeys(f for _ in each_fold(root) for f in _faults_in_sight(root, allowed)))


def _faults_in_sight(root, allowed):
    for _ in range(6):  # a nested layout settles one level at a time
        QApplication.processEvents()
    assert root.isVisible(), "a hidden widget has nothing to check"
    allowed, faults = tuple(allowed), []
    for widget in (root, *root.findChildren(QWidget)):
        if not widget.isVisible():
            continue
        kind = type(widget).__name__
        for text in filter(None, _texts_of(widget)):
            if words := untranslated(text, allowed):
                faults.append(f"untranslated: {' '.join(words[:8])!r} in {kind} {text[:80]!r}")
        if text := _caption_of(widget, allowed):
            faults += [
                f"clipped: {kind} {text[:80]!r} {how}"
                for how in (_too_small(widget, text), _sticking_out(widget))
                if how
            ]
    return faults


def _texts_of(widget):
    """All that a widget shows or tells a screen reader, except what is typed into it."""
    yield from (widget.accessibleName(), widget.accessibleDescription(), widget.toolTip())
    if widget.isWindow():
        yield widget.windowTitle()
    if hasattr(widget, "placeholderText"):
        yield widget.placeholderText()
    if isinstance(widget, QLabel | QAbstractButton):
        yield widget.text()
    elif isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    elif isinstance(widget, QTabBar):
        yield from map(widget.tabText, range(widget.count()))
    elif isinstance(widget, QAbstractSpinBox) and hasattr(widget, "suffix"):
        yield from (widget.prefix(), widget.suffix(), widget.specialValueText())
    elif isinstance(widget, QTextBrowser):
        yield from widget.toPlainText().splitlines()
    elif isinstance(widget, QHeaderView):
        for section in range(widget.count()):
            yield str(widget.model().headerData(section, widget.orientation()) or "")
    elif isinstance(widget, QAbstractItemView) and widget.model():
        yield from _item_texts(widget.model(), QModelIndex())
    if any("paintEvent" in vars(c) for c in type(widget).mro() if "PySide" not in c.__module__):
        yield from _painted_texts(widget)


def _item_texts(model, parent):
    role = Qt.ItemDataRole
    for row in range(model.rowCount(parent)):
        column = 0
        while model.hasIndex(row, column, parent):  # a list model hides its columnCount
            index, column = model.index(row, column, parent), column + 1
            for shown in (role.DisplayRole, role.ToolTipRole, role.AccessibleTextRole):
                if isinstance(text := index.data(shown), str):
                    yield text
        if model.inherits("QTreeModel") or model.inherits("QStandardItemModel"):
            yield from _item_texts(model, model.index(row, 0, parent))


def _painted_texts(widget):
    """What the widget writes through `kit.paint_on`."""
    canvases, usual = [], kit.Canvas

    def recorded(*args, **kwargs):
        canvases.append(usual(*args, **kwargs))
        return canvases[-1]

    with mock.patch.object(kit, "Canvas", recorded):
        widget.grab()
    return [written.text for canvas in canvases for written in canvas.written]


def _caption_of(widget, allowed):
    """The text that must fit. For a combo box, that is its widest item that we wrote."""
    if isinstance(widget, QComboBox):
        items = [
            text for text in map(widget.itemText, range(widget.count())) if text not in allowed
        ]
        return max(items, key=widget.fontMetrics().horizontalAdvance, default="")
    if isinstance(widget, QToolButton) and not widget.icon().isNull():
        return (
            ""
            if widget.toolButtonStyle() == Qt.ToolButtonStyle.ToolButtonIconOnly
            else widget.text()
        )
    return widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""


def _too_small(widget, text):
    room, needed = widget.size(), widget.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, text)
    if isinstance(widget, QLabel):
        needed = widget.minimumSizeHint()  # if it wraps, as wide as its longest word
        if widget.wordWrap():
            needed.setHeight(widget.heightForWidth(widget.width()))
    elif isinstance(widget, QComboBox):
        widget.initStyleOption(option := QStyleOptionComboBox())
        part = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField
        room = widget.style().subControlRect(*part, widget).size()
    elif isinstance(widget, QPushButton | QCheckBox | QRadioButton):
        widget.initStyleOption(option := QStyleOptionButton())
        part = QStyle.SubElement.SE_PushButtonContents
        if not isinstance(widget, QPushButton):
            part = QStyle.SubElement.SE_CheckBoxContents
        room = widget.style().subElementRect(part, option, widget).size()
    if needed.width() > room.width() + 1 or needed.height() > room.height() + 1:
        return f"needs {needed.width()}x{needed.height()} and has {room.width()}x{room.height()}"
    return ""


def _sticking_out(widget):
    """Whether anything round the widget cuts it off. A scroll area may, above and below."""
    outer, scrolls = widget, False
    while not outer.isWindow():
        outer = outer.parentWidget()
        scrolls = scrolls or isinstance(outer.parentWidget(), QScrollArea)
        place, room = QRect(widget.mapTo(outer, QPoint()), widget.size()), outer.rect()
        beyond = [-place.left(), place.right() - room.right()]
        if not scrolls:
            beyond += [-place.top(), place.bottom() - room.bottom()]
        if max(beyond) > 1:
            return f"sticks {max(beyond)} px out of its {type(outer).__name__}"
    return ""


if __name__ == "__main__":
    from gamehost.cli import main

    with in_pseudo_language():
        sys.exit(main())
