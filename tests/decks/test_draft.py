import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamehost.base import paths
from gamehost.base.errors import BadFile
from gamehost.decks.draft import Draft

PATH = Path("deck.toml")
TYPED = '''# Our deck
format = 1
name   = 'Ours'  # for now
game = "spicey"
mood = "silly"

# --- Responses ---

# Sam's favourite
[[cards]]
kind = "response"
Text = 'A goose'  # or a swan
rating = [
  [1, 2],
]
# flavor = "later"

[[ cards ]]
kind = "response"
text = """
[[cards]]
# not a comment"""
[cards.extra]
by = "Sam"

[printer]
paper = "a4"

[[cards]]
kind = "incident"
text = "Why?"

# The end
'''


def text_of(draft):
    return draft.encoded(PATH).decode()


def write(place, draft, **values):
    return draft.changed([place], lambda card: card.changed(**values))


def numbers(draft):
    return [(card.kind[0], card.number) for card in draft.cards]


@pytest.mark.parametrize("path", sorted(paths.BUILT_IN_DECKS.glob("*.toml")), ids=lambda p: p.stem)
def test_an_untouched_deck_is_written_back_letter_for_letter(path):
    text = path.read_text(encoding="utf-8")
    assert text_of(Draft.parsed(path, text)) == text


def test_an_edit_changes_only_its_own_value():
    before = text_of(draft := Draft.parsed(PATH, TYPED))
    assert sorted(before.split("\n")) == sorted(TYPED.split("\n"))
    assert text_of(write(0, draft, text="A moose")) == before.replace("'A goose'", '"A moose"')
    assert text_of(draft.about(name="Mine")) == before.replace("'Ours'", '"Mine"')


def test_a_new_key_goes_to_the_card_and_not_to_its_subtable():
    table = tomllib.loads(text_of(write(1, Draft.parsed(PATH, TYPED), art="🪿")))
    assert (table["cards"][1]["art"], table["cards"][1]["extra"]) == ("🪿", {"by": "Sam"})


def test_a_deleted_card_takes_its_own_comments_and_leaves_the_rest():
    text = text_of(Draft.parsed(PATH, TYPED).removed([0, 2]))
    assert all(kept in text for kept in ("# Our deck", "--- Responses", "# The end", "[printer]"))
    assert not any(gone in text for gone in ("favourite", "swan", "later"))


def test_cards_written_inline_are_kept_with_their_comments():
    text = 'game = "spicey"\ncards = [\n  {kind = "response", text = "A", mine = 1}, # good\n]\n'
    saved = text_of(Draft.parsed(PATH, text).added(1, [{"kind": "response", "text": "B"}]))
    assert "# good" in saved
    assert tomllib.loads(saved) == {
        "game": "spicey",
        "format": 1,
        "cards": [
            {"kind": "response", "number": 1, "text": "A", "mine": 1},
            {"kind": "response", "number": 2, "text": "B"},
        ],
    }


def test_a_number_is_never_used_again():
    card = {"kind": "response", "text": "New"}
    draft = Draft.parsed(PATH, text_of(Draft.parsed(PATH, TYPED).removed([1])))
    draft = draft.added(0, [card])
    assert numbers(draft) == [("r", 3), ("r", 1), ("i", 1)]
    draft = draft.of_kind([0], "incident").added(0, [card | {"number": 2}])
    assert numbers(draft) == [("r", 4), ("i", 2), ("r", 1), ("i", 1)]


def test_a_card_with_nothing_on_it_is_not_saved_and_takes_no_number():
    draft = Draft.new("Ours", "spicey", [{"kind": "response"}])
    assert "cards" not in text_of(draft)
    assert numbers(write(0, draft, text="A")) == [("r", 1)]


def test_a_card_with_a_picture_and_no_words_yet_is_no_error():
    draft = write(0, Draft.new("Ours", "spicey", [{"kind": "response"}]), art="🪿")
    assert draft.deck(PATH)[1] == []


def test_renaming_keeps_the_code_on_printed_cards():
    draft = Draft.parsed(PATH, TYPED)
    assert draft.renamed(PATH, "Other").deck(PATH)[0].cards == draft.deck(PATH)[0].cards


def test_a_missing_game_is_told_from_the_cards_and_other_files_are_refused():
    assert Draft.parsed(PATH, "[[cards]]\nkind = 'rule'").head.text("game") == "exception"
    with pytest.raises(BadFile, match="not a deck"):
        Draft.parsed(PATH, "[project]\nname = 'x'")


WORDS = st.text(st.characters(codec="utf-8") | st.sampled_from("\"'\\#[]\n"), max_size=12)
EDITS = st.tuples(
    st.sampled_from("write clear add copy remove kind swap name".split()), st.integers(0, 9), WORDS
)


@settings(max_examples=60)
@given(st.lists(EDITS, max_size=8))
def test_any_edits_read_back_as_they_were_made(edits):
    draft = Draft.parsed(PATH, TYPED)
    for edit, place, words in edits:
        place %= len(draft.cards)
        match edit:
            case "write":
                draft = write(place, draft, text=words, tags=[words])
            case "clear":
                draft = write(place, draft, tags=None, rating=None)
            case "add":
                draft = draft.added(place, [{"kind": "response", "text": f"a{words}"}])
            case "copy":
                draft = draft.added(place, [draft.cards[place].table])
            case "remove" if draft.cards[1:]:
                draft = draft.removed([place])
            case "kind":
                draft = draft.of_kind([place], "criteria")
            case "swap":
                draft = draft.swapped(0, place)
            case "name":
                draft = draft.renamed(PATH, words)
        again = Draft.parsed(PATH, text_of(draft))
        assert [card.table for card in again.cards] == [card.table for card in draft.written]
        assert again.deck(PATH) == draft.deck(PATH)
        assert tomllib.loads(text_of(again))["printer"] == {"paper": "a4"}
