"""Choosing cards, remembering prints, and bad input."""

import json
import zipfile

import pytest

from tests.printing.decks import numbered, write_deck, write_image
from tests.printing.poppler import Pdf
from tests.support.command import gamehost

MIXED = [
    {"text": "A scandal", "copies": 2},
    {"text": "Left out", "copies": 0},
    {"kind": "response", "text": "An excuse"},
    {"kind": "criteria", "text": "A standard"},
]


@pytest.mark.parametrize(("locale", "paper"), [("en_US.UTF-8", "Letter"), ("C.UTF-8", "A4")])
def test_it_runs_with_no_display_on_the_locales_paper(tmp_path, locale, paper):
    out = tmp_path / "out.pdf"
    done = gamehost("deck", "print", write_deck(tmp_path, numbered(10)), "-o", out, LC_ALL=locale)
    assert (done.returncode, done.stdout) == (0, f"{out}: 10 cards, 2 sheets of {paper}\n")
    assert round(Pdf(out).pages[0].height) == {"Letter": 279, "A4": 297}[paper]


@pytest.mark.parametrize(
    ("options", "codes"),
    [
        ("", "N1 N1 R1 C1"),
        ("--kinds response,criteria", "R1 C1"),
        ("--cards tst-c1,N1", "N1 N1 C1"),
        ("--kinds response --blanks 2", "R1 R R"),
    ],
)
def test_the_chosen_cards_print_with_their_copies(printed, options, codes):
    assert printed(MIXED, options).codes == [f"TST-{code}" for code in codes.split()]


def test_several_decks_share_sheets_and_one_may_be_an_archive(command, tmp_path):
    write_image(tmp_path / "red.png", "red")
    other = write_deck(
        tmp_path,
        [{"kind": "rule", "text": "Hats", "image": "red.png"}],
        game="exception",
        code="ZIP",
    )
    with zipfile.ZipFile(tmp_path / "other.ghdeck", "w") as archive:
        archive.write(other, "deck.toml")
        archive.write(tmp_path / "red.png", "red.png")
    assert command(write_deck(tmp_path, numbered(1)), "other.ghdeck", "-o", "out.pdf") == 0
    pdf = Pdf(tmp_path / "out.pdf")
    assert (pdf.codes, len(pdf.pages), len(pdf.images())) == (["TST-N1", "ZIP-U1"], 1, 1)
    assert "Mark Brillig" in pdf.text
    assert "Joan Wendland" in pdf.text


def test_only_new_and_changed_cards_print_again(printed, tmp_path, capsys):
    write_image(tmp_path / "photo.png", "red")
    cards = numbered(6)
    cards[4]["image"] = "photo.png"
    printed(cards, "--cards N1,N2,N3,N4,N5")
    cards[0] |= {"say": "This does not show.", "tags": ["unseen"]}
    cards[1]["text"] = "Reworded"
    cards[2]["copies"] = 3
    write_image(tmp_path / "photo.png", "blue")
    assert printed(cards, "--changed").codes == [f"TST-N{n}" for n in (2, 3, 3, 5, 6)]
    (tmp_path / "out.pdf").unlink()
    assert not printed(cards, "--changed").path.exists()
    assert "No card is new or changed" in capsys.readouterr().out


def test_a_card_slipped_in_among_unnumbered_ones_prints_alone(printed):
    printed([{"text": "Alpha"}, {"text": "Gamma"}])
    pdf = printed([{"text": "Alpha"}, {"text": "Beta"}, {"text": "Gamma"}], "--changed")
    assert (pdf.codes, "Beta" in pdf.text) == (["TST-N2"], True)


def test_a_test_page_or_a_failed_print_does_not_count_as_printing(printed, command):
    printed(numbered(1), "--alignment-test")
    assert command("deck.toml", "-o", "deck.toml/out.pdf") == 2
    assert printed(numbered(1), "--changed").codes == ["TST-N1"]


@pytest.mark.parametrize("damaged", ["{", "[1]", '{"format": 1, "choices": {}, "decks": {"a": 1}}'])
def test_a_damaged_record_is_set_aside(printed, home, capsys, damaged):
    home.mkdir()
    (home / "printed.json").write_text(damaged)
    assert printed(numbered(1), "--changed").codes == ["TST-N1"]
    assert "could not be read" in capsys.readouterr().err
    assert (home / "printed-damaged-1.json").read_text() == damaged
    assert json.loads((home / "printed.json").read_text())["format"] == 1


def test_a_newer_record_is_left_alone(printed, home, capsys):
    home.mkdir()
    (home / "printed.json").write_text('{"format": 2}')
    printed(numbered(1))
    assert "newer Gamehost" in capsys.readouterr().err
    assert (home / "printed.json").read_text() == '{"format": 2}'


def test_a_record_that_cannot_be_saved_costs_only_a_warning(printed, home, capsys):
    home.write_text("a file in the folder's place")
    assert printed(numbered(1)).codes == ["TST-N1"]
    assert "will not be remembered" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("gone.toml -o old.pdf", "gone.toml: there is no such file"),
        ("deck.toml broken.toml -o old.pdf", "broken.toml: "),
        ("empty.toml -o old.pdf", "empty.toml: there is nothing to print"),
        ("deck.toml -o old.pdf --kinds rule", "deck.toml: there is nothing to print"),
        ("deck.toml -o old.pdf --cards N9", "no card has the code “N9”. A code looks like TST-N1."),
        ("deck.toml -o deck.toml", "deck.toml: it exists and is not a PDF"),
        ("deck.toml -o .", ".: it is a folder"),
        ("deck.toml -o old.pdf/new.pdf", "new.pdf: it could not be saved"),
        ("deck.toml -o . --export png", ".: it is already in use"),
        ("deck.toml -o old.pdf --export png", "old.pdf: it is already in use"),
        ("deck.toml -o new --export game-crafter --size mini", "is for poker cards"),
        ("deck.toml -o new --export png --extras box", "--extras are pages"),
    ],
)
def test_bad_input_gets_one_message_and_loses_nothing(command, tmp_path, capsys, words, message):
    write_deck(tmp_path, numbered(1))
    write_deck(tmp_path, [], "empty.toml")
    (tmp_path / "broken.toml").write_text("[[cards]\n")
    (tmp_path / "old.pdf").write_text("an earlier print")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert command(*words.split()) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert message in line
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--offset-x=nan", "it must be from -10 to 10"),
        ("--blanks=-1", "it must be from 0 to 99"),
        ("--thickness=thin", "invalid number value: 'thin'"),
        ("--kinds=joker", "“joker” is not one of: incident"),
    ],
)
def test_a_bad_option_is_named(command, capsys, option, message):
    with pytest.raises(SystemExit, match="2"):
        command("deck.toml", "-o", "out.pdf", option)
    assert message in capsys.readouterr().err


def test_a_bad_choice_lists_the_names_as_they_are_typed(command, capsys):
    with pytest.raises(SystemExit, match="2"):
        command("deck.toml", "-o", "out.pdf", "--ink=gold")
    assert "(choose from colour, saver, text)" in capsys.readouterr().err.replace("'", "")
