import pytest

from gamehost.decks import user_decks
from gamehost.decks.draft import Draft
from gamehost.ui.editor.dialog import EditorSheet

CARDS = [
    {"kind": "incident", "text": "The goose has left.", "question": "Why?"},
    {"kind": "response", "text": "Blame the café.", "tags": ["food"]},
    {"kind": "response", "text": "Blame the cat."},
]


@pytest.fixture
def path():
    return user_decks.add_deck(Draft.new("Ours", "spicey", CARDS))


@pytest.fixture
def edit(window, services):
    def edit(file=None):
        sheet = EditorSheet(services, file)
        sheet.open_over(window)
        return sheet

    return edit


@pytest.fixture
def editor(edit, path):
    return edit(path)


@pytest.fixture
def page(editor):
    return editor.deck_page
