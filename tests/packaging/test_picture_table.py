"""The shipped tables against their lists. Building one needs an extra, and is not done here."""

import pytest

from gamehost.art import openmoji
from gamehost.art.picture_choice import UNKIND
from gamehost.art.picture_language import LANGUAGES
from gamehost.art.picture_table import FOLDER, Entry, Mark, Table, table_for
from pictures.corrections import parse, read_corrections


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_correction_is_in_the_table(code):
    table, corrections = table_for(code), read_corrections(code)
    for listed in corrections.entries:
        entry = table.get(table.language.key_of(listed.words)) or Entry("")
        assert entry.picture == listed.picture, listed
        assert not entry.picture or listed.tier - 10 < entry.weight <= listed.tier + 20, listed
    for name in corrections.names - corrections.rare_names:
        assert table.get(name).mark is Mark.FIRST_NAME


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_line_can_be_found_and_has_a_kind_picture_that_exists(code):
    table = table_for(code)
    entries = list(table.starting(""))
    assert len(entries) == (FOLDER / f"{code}.tsv").read_bytes().count(b"\n") > 5_000
    assert all(table.get(entry.key) == entry for entry in entries)
    pictures = {entry.picture for entry in entries} - {""}
    assert UNKIND.isdisjoint(pictures)
    assert all(map(openmoji.file_of, pictures))


def test_a_checkout_with_windows_line_ends_reads_the_same():
    table = Table("goat\t🐐\t70\t\r\nrose\t\t0\tname\r\n".encode())
    assert table.get("rose") == Entry("rose", "", 0, Mark.FIRST_NAME)
    assert [table.get(word) for word in ("a", "goa", "zebra")] == [None] * 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("🐐 goat\n🐑 | Goat!", "line 2: Goat! is listed twice"),
        ("💩 mess", "line 1: 💩 is not a picture that may be suggested"),
        ("goat 🐐", "line 1: goat is not a picture"),
        ("🐐 a | b | c | d", "line 1: there are more than three groups"),
    ],
)
def test_a_faulty_correction_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse(text)
