"""Extracts every translatable message. As a script, it writes the template for translators."""

import argparse
import ast
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import IO

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from gamehost import __version__
from gamehost.base.document import map_passages

ROOT = Path(__file__).resolve().parents[1]
SOURCE = ROOT / "gamehost"

# In Babel's notation: which arguments, counted from 1, are messages. "c" marks a context.
KEYWORDS: dict[str, tuple[int | tuple[int, str], ...]] = {
    "tr": (1,),
    "tr_plural": (1, 2),
    "tr_context": ((1, "c"), 2),
    "Text": (1,),
    "TextTemplate": (1,),
    "PluralText": (1, 2),
    "Refused": (1,),
    "Reason": (1,),
    "PluralReason": (1, 2),
}
Found = tuple[int, str, list[str | None], list[str]]  # line, keyword, arguments, comments


def called_name(call: ast.Call) -> str:
    """The `f` of `f()` or of `module.f()`."""
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))


def string_literal(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _from_python(
    file: IO[bytes], keywords: Collection[str], *_: object, **__: object
) -> Iterator[Found]:
    """A Babel extraction method. Babel's own misses a message among another's values."""
    calls = (node for node in ast.walk(ast.parse(file.read())) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if called_name(call) in keywords:
            yield call.lineno, called_name(call), list(map(string_literal, call.args)), []


def _from_markdown(file: IO[bytes], *_: object, **__: object) -> Iterator[Found]:
    """A Babel extraction method for the pages that `translated_markdown` reads."""
    passages: list[str] = []

    def collect(passage: str) -> str:
        passages.append(passage)
        return passage

    map_passages(file.read().decode().replace("\r\n", "\n"), collect)
    return ((0, "tr", [passage], []) for passage in passages)


def extract(folders: Iterable[Path] = (SOURCE,)) -> Catalog:
    """The messages of the Python files and rules pages under these folders."""
    catalogue = Catalog(project="Gamehost", version=__version__, fuzzy=False)
    for folder in folders:
        for pattern, method in (("*.py", _from_python), ("rules.md", _from_markdown)):
            for path in sorted(folder.rglob(pattern)):
                place = path.relative_to(folder.parent).as_posix()
                # Babel annotates a method with the wrong tuple.
                found = extract_from_file(method, path, KEYWORDS)  # type: ignore[arg-type]
                for line, message, _, context in found:
                    added = catalogue.add(message, locations=[(place, line)], context=context)
                    added.flags.discard("python-format")  # a % is only ever a per cent sign
    return catalogue


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("template", type=Path, help="the .pot file to write")
    parser.add_argument("folders", type=Path, nargs="*", default=[SOURCE])
    args = parser.parse_args()
    catalogue = extract(folder.resolve() for folder in args.folders)
    with args.template.open("wb") as file:
        write_po(file, catalogue, width=100)
    print(f"Messages in {args.template}: {len(catalogue)}")


if __name__ == "__main__":
    main()
