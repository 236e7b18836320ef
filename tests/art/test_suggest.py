import pytest

from gamehost.art.suggest import pictures_for, suggest
from gamehost.decks.deck import Card


@pytest.mark.parametrize(
    ("text", "pictures"),
    [
        ("Three goats ran away from the office", ["🐐", "🏢"]),
        ("It was in the budget, under…", ["💰"]),
        ("You call that the middle?", []),
    ],
)
def test_pictures_follow_the_things_named_and_not_the_small_words(text, pictures):
    assert suggest(text) == pictures


def test_cards_that_suggest_nothing_do_not_all_look_alike():
    cards = [Card("response", "Frankly…", number=number) for number in range(1, 7)]
    assert len(set(map(pictures_for, cards))) == 6
