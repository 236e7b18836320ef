"""The rules, the score sheet, the tuck box and the credits."""

import re

import pytest
from pytest import approx

from gamehost.registry.game import GAMES
from tests.printing.decks import numbered

KIND = {"spicey": "incident", "exception": "rule"}


@pytest.mark.parametrize(("game", "paper"), [("spicey", "letter"), ("exception", "a4")])
def test_the_whole_rules_fit_one_page(printed, game, paper):
    cards = numbered(1, kind=KIND[game])
    [page] = printed(cards, f"--no-cards --extras rules --paper {paper}", game=game).pages
    rules = (GAMES[game].rules_page).read_text(encoding="utf-8")
    half = page.width / 2
    words = [w for x in (0, half) for w in page.inside(x, 34, half, page.height - 52)]
    letters = sorted(re.sub(r"\W", "", "".join(word.text for word in words)))
    assert letters == sorted(re.sub(r"\W", "", rules.partition("\n")[2]))
    assert min(word.bottom - word.top for word in words) > 3  # over 7 pt
    assert "*" not in page.text


def test_the_score_sheet_has_the_track_and_all_three_rounds(printed):
    [page] = printed(numbered(1), "--no-cards --extras scores").pages
    track = page.inside(0, 47, 210, 38)
    assert [word.text for word in track][:6] == ["0%", "20%", "40%", "60%", "80%", "100%"]
    assert " ".join(word.text for word in track[6:]) == "Go to 60% Start here Go to 40%"
    assert len(page.find("WIN")) == len(page.find("Bench")) == 5 + 5 + 2


def test_exception_has_no_score_sheet(printed):
    assert len(printed(numbered(1, kind="rule"), "--extras scores", game="exception").pages) == 1


@pytest.mark.parametrize(
    ("options", "count", "boxes", "wall", "depth"),
    [
        ("", 54, 1, 65, 54 * 0.32 + 1.5),
        ("--thickness 0.5 --size bridge", 54, 1, 58.65, 28.5),
        ("--paper letter", 300, 3, 65, 100 * 0.32 + 1.5),
        ("--size tarot", 100, 2, 71.35, 50 * 0.32 + 1.5),
    ],
)
def test_the_tuck_box_is_sized_to_the_deck(printed, options, count, boxes, wall, depth):
    pdf = printed(numbered(1, copies=count), f"--no-cards --extras box {options}")
    assert len(pdf.pages) == boxes
    assert f"Holds {count // boxes}," in pdf.pages[0].text
    picture = pdf.picture(per_mm=5)
    row = [
        x / 5
        for x in range(picture.width())
        if picture.pixelColor(x, picture.height() // 2).hue() == 0
    ]
    assert row[-1] - row[0] == approx(2 * (wall + depth), abs=0.8)
    lid = round((row[0] + wall / 2) * 5)
    column = [y / 5 for y in range(picture.height()) if picture.pixelColor(lid, y).hue() == 0]
    height = 122.15 if "tarot" in options else 90.4
    assert column[-1] - column[0] == approx(height + 2 * (depth + 13), abs=0.8)
    assert min(row[0] - 10, column[0]) > 6


def test_the_box_also_holds_the_cards_printed_before(printed):
    printed(numbered(30))
    pdf = printed(numbered(31), "--changed --extras box")
    assert pdf.codes == ["TST-N31"]
    assert "Holds 31," in pdf.text


def test_the_credits_name_everyone(printed):
    about = {"name": "<i>Ours</i>", "author": "Class 4 & co", "license": "CC0"}
    text = printed(numbered(1), "--no-cards --extras credits", **about).text
    assert "“<i>Ours</i>”. Written by: Class 4 & co. Licence: CC0." in text
    assert all(name in text for name in ("Mark Brillig", "OpenMoji", "Barlow", "unofficial"))


def test_in_duplex_each_extra_has_a_sheet_to_itself(printed, capsys):
    pdf = printed(numbered(1), "--backs long-edge --extras rules,box,credits")
    assert [bool(page.words) for page in pdf.pages] == [True, True, True, False, True, False, True]
    assert [page.width > page.height for page in pdf.pages] == [False] * 4 + [True, True, False]
    assert "1 card, 4 sheets of A4, both sides" in capsys.readouterr().out
