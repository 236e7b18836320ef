import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.utils import canonicalize_name

import prune
import run
from gamehost.base import system
from tests.support.command import environment


def test_pip_installs_a_gamehost_that_works_outside_the_checkout(tmp_path):
    options = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--no-compile"]
    pip = [sys.executable, "-m", "pip", "install", *options, "--target", tmp_path, run.ROOT]
    subprocess.run(pip, check=True, capture_output=True)

    def output(*command):
        env = environment(PYTHONPATH=str(tmp_path))
        return subprocess.check_output(command, cwd=tmp_path / "bin", env=env, text=True)

    where = (
        "from gamehost.base import paths; print(paths.RESOURCES, paths.BUILT_IN_DECKS, sep='\\n')"
    )
    resources, decks = map(Path, output(sys.executable, "-c", where).splitlines())
    assert resources == tmp_path / "gamehost/_bundled/resources"
    assert len(list(resources.rglob("*"))) == len(list((run.ROOT / "resources").rglob("*")))
    assert "Incidents" in output("./gamehost", "deck", "check", decks / "spicey-office.toml")


def test_everything_that_is_required_is_pinned_by_name_and_version_alone():
    pins = run.PINS.read_text().split()
    assert [pin for pin in pins if not re.fullmatch(r"[\w.-]+==[\w.]+", pin)] == []
    extras = tomllib.loads((run.ROOT / "pyproject.toml").read_text())["project"]
    tools = [re.match(r"[\w-]+", need)[0] for need in extras["optional-dependencies"]["dev"]]
    required = prune.required("gamehost") | set(map(canonicalize_name, tools))
    assert required - {canonicalize_name(pin.split("==")[0]) for pin in pins} == {"gamehost"}


def test_run_py_needs_only_the_standard_library():
    subprocess.run([sys.executable, "-S", "-c", "import run"], cwd=run.ROOT, check=True)


@pytest.fixture
def calls(monkeypatch, tmp_path):
    """What run.py would start, with an empty folder for its virtual environment."""
    made = []

    def call(command, **options):
        made.append(" ".join(map(str, command)))
        return 0

    monkeypatch.setattr(subprocess, "call", call)
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(run, "missing_system_packages", lambda extras: [])
    run.PYTHON.touch()
    return made


def test_set_up_is_skipped_until_more_is_wanted_or_the_pins_change(calls, monkeypatch, tmp_path):
    for extras in (["dev"], [], ["dev"], ["package"], ["dev"]):
        run.set_up(extras)
    monkeypatch.setattr(run, "PINS", tmp_path / "pins.txt")
    run.PINS.write_text("emoji==1")
    run.set_up([])
    installed = [call.split()[-1] for call in calls if "pip install" in call]
    assert installed == [".[dev]", ".[dev,package]", ".[dev,package]"]


def test_test_runs_all_four_checks(calls):
    run.main(["test"])
    for call, tool in zip(
        calls[2:], ["ruff check", "ruff format", "mypy", "lint-imports", "pytest"], strict=True
    ):
        assert tool in call


def test_other_arguments_go_to_gamehost(calls):
    assert run.main(["deck", "check", "ours.toml"]) == 0
    assert calls[-1] == f"{run.PYTHON} -m gamehost deck check ours.toml"


def test_with_no_display_it_records_the_demo(calls, monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(system, "platform_plugin", lambda: None)
    monkeypatch.setattr(run.tempfile, "tempdir", str(tmp_path))
    assert run.main([]) == 0
    (folder,) = tmp_path.glob("gamehost-demo-*")
    assert calls[-1].endswith(f"demo --fast --record {folder}")
    assert str(folder) in capsys.readouterr().out


@pytest.mark.parametrize(("user", "installs"), [(0, True), (1000, False)])
def test_system_packages_are_installed_by_root_and_named_to_others(
    calls, monkeypatch, capsys, user, installs
):
    monkeypatch.setattr(run.os, "geteuid", lambda: user)
    monkeypatch.setattr(sys, "stdin", None)
    run.install_system_packages(["espeak-ng"])
    assert any(call.endswith("--no-install-recommends espeak-ng") for call in calls) == installs
    assert ("sudo apt install espeak-ng" in capsys.readouterr().err) != installs


def test_a_missing_library_is_named_by_its_package():
    assert system.missing_packages(system.VOICE | {"libgoose.so.1": "goose"}) == ["goose"]
