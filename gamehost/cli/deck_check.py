"""`gamehost deck check`."""

import argparse
from pathlib import Path

from gamehost.app.qt_start import start_qt
from gamehost.base.text import unmarked
from gamehost.cli.commands import Commands


def add_commands(commands: Commands) -> None:
    command = commands.add_parser("check", help="list every problem in a deck")
    command.add_argument("file", type=Path, help="a .toml or .ghdeck file")
    command.set_defaults(run=_check)


def _check(args: argparse.Namespace) -> int:
    from gamehost.decks.anydeck import inspect_deck
    from gamehost.decks.checks import check_cards, summary, tally

    deck, problems = inspect_deck(args.file)
    start_qt("never")
    from gamehost.art.checks import check_looks

    problems += [*check_cards(deck), *check_looks(deck)]
    for problem in sorted(problems, key=lambda problem: problem.place or 0):
        print(f"{args.file}: {'error' if problem.error else 'warning'}: {unmarked(problem)}")
    if any(problem.error for problem in problems):
        return 1
    print(f"{deck.name}: {summary(deck.game, tally(deck))}")
    return 0
