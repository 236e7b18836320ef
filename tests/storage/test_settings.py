import json

import pytest

from gamehost.storage.settings import Countdowns, Settings, SettingsFile


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_good_values_are_used_bad_ones_are_not_and_unknown_ones_survive(path, encoding):
    path.write_text('{"speed": 120, "overscan": 99, "muted": "no", "later": 1}', encoding)
    file = SettingsFile(path)
    assert file.settings == Settings(speed=120)
    assert file.trouble.endswith("muted, overscan.")
    file.settings.voice = "Zoë"
    file.save()
    assert SettingsFile(path).settings == Settings(speed=120, voice="Zoë")
    assert json.loads(path.read_text())["later"] == 1


def test_a_damaged_file_is_set_aside(path):
    path.write_text("{oops")
    assert "set aside" in SettingsFile(path).trouble
    assert path.with_name("settings-damaged-1.json").read_text() == "{oops"


def test_a_newer_file_is_never_overwritten(path):
    path.write_text(text := '{"format": 2, "speed": 80}')
    file = SettingsFile(path)
    file.save()
    assert ("newer Gamehost" in file.trouble, path.read_text()) == (True, text)


@pytest.mark.parametrize(
    ("stored", "loaded"),
    [("long", Countdowns.LONG), ("LONG", Countdowns.NORMAL), ([], Countdowns.NORMAL)],
)
def test_countdowns_are_an_enum_here_and_a_word_in_the_file(path, stored, loaded):
    path.write_text(json.dumps({"countdowns": stored}))
    file = SettingsFile(path)
    assert file.settings.countdowns is loaded
    file.save()
    assert json.loads(path.read_text())["countdowns"] == loaded.value
