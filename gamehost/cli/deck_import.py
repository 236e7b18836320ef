"""`gamehost deck import`."""

import argparse
import os
import sys
from pathlib import Path

from gamehost.base.errors import BadFile
from gamehost.base.text import Joined, Text, unmarked
from gamehost.cli.commands import Commands
from gamehost.registry.game import GAMES


def add_commands(commands: Commands) -> None:
    command = commands.add_parser("import", help="make a deck from a spreadsheet or other list")
    command.add_argument("file", type=Path, help="CSV, TSV, XLSX, XLS, ODS, JSON, JSON5 or text")
    command.add_argument("--game", required=True, type=str.lower, choices=GAMES)
    command.add_argument("--kind", default="", help="for cards whose kind the file does not give")
    command.add_argument(
        "--text-column", default="", metavar="NAME|NUMBER", help="columns count from 1"
    )
    command.add_argument("--sheet", default="", metavar="NAME", help="only this sheet or pack")
    command.add_argument(
        "--encoding", default="", type=_encoding, help="such as cp850, if letters come out wrong"
    )
    command.add_argument("-o", "--output", required=True, type=Path, metavar="OUT.toml")
    command.set_defaults(run=_import)


def _encoding(name: str) -> str:
    try:
        b"text".decode(name or "utf-8", errors="ignore")
    except LookupError:
        raise argparse.ArgumentTypeError(f"{name} is not an encoding. Try cp1252.") from None
    return name


def _import(args: argparse.Namespace) -> int:
    from gamehost.base.atomic import write_whole
    from gamehost.decks.anydeck import LIST_SUFFIXES
    from gamehost.decks.archive import SUFFIX, pack
    from gamehost.decks.draft import Draft
    from gamehost.decks.importing.convert import Topic, import_cards
    from gamehost.decks.importing.layout import guess_layouts
    from gamehost.decks.importing.sources import read_source
    from gamehost.decks.importing.words import kind_named
    from gamehost.decks.user_decks import copy_pictures

    path, out, kind = args.file, args.output, kind_named(args.kind, args.game)
    if args.kind and not kind:
        kinds = ", ".join(GAMES[args.game].kind_keys)
        raise _refusal(path, f"--kind cannot be “{args.kind}” in this game. Use one of: {kinds}.")
    if os.path.realpath(out) == os.path.realpath(path):
        raise _refusal(out, "the deck would overwrite the list. Give -o another name.")
    if out.suffix.lower() in LIST_SUFFIXES:
        raise _refusal(out, f"a deck is not a {out.suffix} file. End its name in .toml or .ghdeck.")
    source = read_source(path, args.encoding)
    layouts = guess_layouts(source, args.game, kind, args.text_column, args.sheet)
    found = import_cards(source, layouts, args.game)
    if questions := found.questions:
        cures = {
            Topic.COLUMN: "Name the column of text with --text-column.",
            Topic.KIND: "Say which with --kind.",
            Topic.WORD: "Mend the file, or import it in the card editor.",
        }
        more = f"There are {len(questions) - 10:,} more." if questions[10:] else ""
        lines = Joined([*(question.cause for question in questions[:10]), more], "\n  ")
        raise _refusal(path, lines, *dict.fromkeys(cures.get(q.topic, "") for q in questions))
    if not found.cards:
        raise _refusal(path, "it has no cards.", *map(unmarked, found.notes))
    draft = Draft.new(source.name or path.stem, args.game, found.cards)
    if out.suffix.lower() == SUFFIX:
        _back_up(out, None)
        pack(draft, source.folder, out)
    else:
        _back_up(out, data := draft.encoded(out))
        copy_pictures(draft, source.folder, out.parent)
        write_whole(out, data)
    print(f"Imported {found.contents} into {out}.", *map(unmarked, found.notes), sep="\n")
    return 0


def _refusal(path: Path, *sentences: Text | str) -> BadFile:
    return BadFile(path, Joined(sentences))


def _back_up(path: Path, new: bytes | None) -> None:
    """Backs up the deck that is about to be replaced, as it may have been edited."""
    from gamehost.base.atomic import reporting, write_whole

    with reporting(path):
        if path.is_file() and (old := path.read_bytes()) not in (new, b""):
            write_whole(backup := path.with_name(f"{path.name}.bak"), old)
            print(f"gamehost: the earlier {path.name} is kept as {backup}.", file=sys.stderr)
