from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel

from gamehost.art import suggest
from gamehost.base import paths
from gamehost.controller.shows import SHOWS
from gamehost.decks.deckfile import load_deck
from gamehost.decks.library import cards_for, own_files
from gamehost.registry.game import GAMES
from gamehost.storage.game_log import GameLog
from gamehost.ui.printing.dialog import PrintSheet
from tests.support.widgets import type_text, words
from tests.ui.editor.hands import choose, click, fill, pick, press, saved, settle, texts


def test_a_deck_is_built_saved_reopened_and_played(edit, window, services, qtbot):
    edit()
    click(window, "New SPICEY deck")
    type_text("Flat 4B\n")
    type_text("Sam sold the sofa. Where do we sit?\n")
    click(window, "Response")
    type_text("".join(f"No {n}\n" for n in range(10)))
    click(window, "Criteria")
    type_text("Rhyme\n")
    click(window, "Done")

    editor = edit()
    press("Return")
    qtbot.waitUntil(lambda: "1 Incident, 10 Responses, 1 Criteria. Enough for 4" in words(editor))
    with qtbot.waitSignal(editor.play_wanted) as played:
        click(window, "Play this deck")
    [deck] = played.args
    assert (deck, deck.name, window.sheets()) == (load_deck(*own_files()), "Flat 4B", [])
    assert (deck.cards[0].text, deck.cards[0].question) == (
        "Sam sold the sofa.",
        "Where do we sit?",
    )
    setup = GAMES["spicey"].setup.from_json({"players": list("ABCD"), "seed": 1})
    window.play(GameLog(setup, cards_for("spicey", [deck])))
    assert isinstance(window.controller, SHOWS["spicey"])
    assert [card.text for card in window.controller.log.cards.cards[-2:]] == ["No 9", "Rhyme"]


def test_every_field_reaches_the_file_and_the_preview(bench):
    pick(bench.browser.cards, 2)
    typed = {"Text": "<b>A & B?", "Small print": "Honk", "Say it as": "ay", "Tags": "a, b c,"}
    for name, text in (typed | {"Copies": "3", "Number": "12"}).items():
        fill(bench, name, text)
    choose(bench, "Family", "Twist")
    card = saved(bench).cards[2]
    assert (card.text, card.flavor, card.say, card.tags) == (
        "<b>A & B?",
        "Honk",
        "ay",
        ("a", "b c"),
    )
    assert (card.copies, card.number, card.family, bench.preview.card) == (3, 12, "twist", card)
    labels = bench.findChildren(QLabel)
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}


def test_undo_takes_back_a_run_of_typing_or_a_deletion_and_redo_repeats_it(bench):
    before = texts(bench)
    fill(bench, "Text", "Gone")
    pick(bench.browser.cards, 1, 2)
    press("Del")
    assert texts(bench) == ["Gone"]
    bench.form.text.setFocus()
    press("Ctrl+Z")
    assert (texts(bench), bench.browser.cards.selected()) == (["Gone", *before[1:]], [1, 2])
    click(bench, "Undo")
    assert (texts(bench), bench.form.text.value()) == (before, before[0])
    click(bench, "Redo")
    assert texts(bench) == ["Gone", *before[1:]]


def test_several_cards_are_tagged_changed_copied_and_moved(bench):
    pick(bench.browser.cards, 1, 2)
    fill(bench, "Tag to add", "pets\n")
    choose(bench, "Tag to remove", "food (1)")
    click(bench, "Remove")
    click(bench, "Criteria")
    click(bench, "Duplicate")
    pick(bench.browser.cards, 2)
    click(bench, "Up")
    cards = [(card.kind, card.number, card.tags) for card in saved(bench).cards[1:]]
    assert cards == [("criteria", number, ("pets",)) for number in (2, 1, 3, 4)]


def test_deleting_every_card_leaves_one_to_type_on(bench):
    press("Ctrl+A")
    press("Del")
    assert texts(bench) == []
    fill(bench, "Text", "Anew")
    assert [(card.text, card.number) for card in saved(bench).cards] == [("Anew", 2)]


def test_search_and_filters_narrow_the_list_and_the_gallery(bench, qtbot):
    cards = bench.browser.cards
    fill(bench, "Search", "CAFE blame")
    assert (cards.places, bench.form.text.value()) == ([1], "Blame the café.")
    fill(bench, "Search", "zebra")
    assert (cards.places, "No card matches" in words(bench)) == ([], True)
    press("Esc")
    click(bench, "Gallery")
    choose(bench, "Show", "Response")
    assert cards.places == [1, 2]
    qtbot.waitUntil(lambda: not bench.inspector.busy)
    choose(bench, "Show", "#food")
    assert [cards.describe(row) for row in range(cards.model().rowCount())] == [
        "Response: Blame the café."
    ]
    fill(bench, "Text", "Tea\nMore tea")
    assert cards.places == [1, 2]  # the new card shows, though it has no tag


def test_cards_hidden_by_a_search_are_not_deleted(bench):
    pick(bench.browser.cards, 0, 1, 2)
    fill(bench, "Search", "zebra")
    bench.browser.cards.setFocus()
    press("Del")
    assert len(texts(bench)) == 3
    fill(bench, "Search", "cat")
    click(bench, "Delete")
    assert texts(bench) == ["The goose has left.", "Blame the café."]


def test_problems_show_while_typing_and_do_not_stop_the_save(bench, qtbot):
    pick(bench.browser.cards, 2)
    fill(bench, "Text", "blame the café")
    qtbot.waitUntil(lambda: "It repeats card 2" in words(bench))
    assert texts(bench)[2] == "blame the café"
    click(bench, "1 card to look at")
    assert bench.browser.cards.places == [2]
    fill(bench, "Text", "Fine")
    qtbot.waitUntil(lambda: not bench.inspector.found)
    assert "repeats" not in words(bench)


def test_a_deck_with_errors_opens_to_be_mended(edit, tmp_path, qtbot):
    (path := tmp_path / "a.toml").write_text(
        "game='spicey'\n[[cards]]\nkind='respnose'\ntext='A' # hi"
    )
    bench = edit(path).bench
    click(bench, "Play this deck")
    assert "Mend this first: card 1" in words(bench)
    click(bench, "Response")
    assert (saved(bench).cards[0].kind, "# hi" in path.read_text()) == ("response", True)


def test_pasted_lines_and_cells_become_cards_in_one_step(bench):
    pick(bench.browser.cards, 2)
    bench.form.text.setFocus()
    for pasted in (" Now\n", "One, two\n\nThree\n", "Incident\tOh.\tHow?\nResponse\tFour\t\n"):
        QApplication.clipboard().setText(pasted)
        press("Ctrl+V")
    assert texts(bench)[2:] == ["Blame the cat. Now", "One, two", "Three", "Oh.", "Four"]
    assert "Pasted 1 Incident, 1 Response." in words(bench)
    press("Ctrl+Z")
    assert texts(bench)[-1] == "Three"


def test_the_card_limit_holds_in_the_editor(bench):
    fill(bench, "Copies", "99999")
    assert (saved(bench).cards[0].copies, "at most 50,000" in words(bench)) == (9999, True)


def test_pictures_are_suggested_chosen_and_removed(bench, window):
    fill(bench, "Text", "A goose on fire")
    click(bench, "Use fire engine")
    assert saved(bench).cards[0].art == "🪿🔥🚒"
    click(bench, "Remove fire")
    click(bench, "Find a picture…")
    type_text("pizz\n")
    assert saved(bench).cards[0].art == "🪿🚒🍕"
    assert (suggest.search("red apples"), suggest.search("🦆"), suggest.search("zzzz")) == (
        ["🍎"],
        ["🦆"],
        [],
    )


def test_a_deck_has_its_own_name_colour_and_back(bench, window):
    code = bench.desk.header.code
    click(bench, "Name and look…")
    fill(window, "Name", "Flat 4B")
    click(window, "Purple")
    click(window, "Choose its picture…")
    fill(window, "Search pictures", "goose\n")
    click(window, "Done")
    deck = saved(bench)
    assert (deck.name, deck.accent, deck.back, deck.code) == ("Flat 4B", "#7038c4", "🪿", code)
    assert bench.preview.card.accent == "#7038c4"


def test_a_card_is_heard_and_tried_with_the_other_kind(bench, window, speaker):
    click(bench, "Hear it")
    assert speaker.said == ["The goose has left. Why?"]
    click(bench, "Try it")
    partners = window.sheets()[-1].partners
    assert {card.text for card in partners[:2]} == {"Blame the café.", "Blame the cat."}
    assert partners[2].kind == "response"


def test_print_opens_over_the_editor(bench, window):
    click(bench, "Print…")
    assert isinstance(window.sheets()[-1], PrintSheet)


def test_editing_a_built_in_deck_makes_a_copy(edit):
    before = (path := paths.BUILT_IN_DECKS / "spicey-office.toml").read_bytes()
    bench = edit(path).bench
    settle()
    assert own_files() == []
    fill(bench, "Text", "Mine")
    deck = saved(bench)
    assert (deck.name, deck.cards[0].text, own_files()) == (
        "Office Party (my copy)",
        "Mine",
        [deck.path],
    )
    assert path.read_bytes() == before
