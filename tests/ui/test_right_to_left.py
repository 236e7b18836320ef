"""A Hebrew name does not turn the sentence round it backwards."""

import pytest

from gamehost.art.text_layout import Run, fit
from gamehost.art.theme import DEFAULT_THEME
from gamehost.audio.wording import speakable
from gamehost.base.text import all_of, tr, tr_plural
from gamehost.ui.formatting import format_names

DANA, NOA = "דנה", "נועה"


def left_edges(text, *words):
    """As the stage lays it out."""
    run = Run(text, DEFAULT_THEME.faces.bold, "#000000")
    line = fit((run,), 5000, 100, 40, 40, "left").paragraphs[0].layout.lineAt(0)
    return [line.cursorToX(text.index(word) + 1)[0] for word in words]


@pytest.mark.parametrize(
    ("text", "order"),
    [
        (lambda: tr("{name} wins the game!", name=DANA), (DANA, "wins", "game")),
        (
            lambda: tr_plural("{name}: {count} point", "{name}: {count} points", 33, name=DANA),
            (DANA, "33", "points"),
        ),
        (lambda: format_names([DANA, NOA, "Bo"]), (DANA, NOA, "Bo")),
        (lambda: str(all_of([DANA, NOA, "Bo"])), (DANA, NOA, "Bo")),
    ],
)
def test_the_words_stay_in_order(qapp, text, order):
    edges = left_edges(text(), *order)
    assert edges == sorted(edges)


def test_the_voice_is_not_given_the_marks():
    assert speakable(tr("{name} wins", name=DANA), "he") == f"{DANA} wins"
