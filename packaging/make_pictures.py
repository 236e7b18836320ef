"""Builds resources/pictures/CODE.tsv, which says what picture each word suggests, and how strongly.

Install the `pictures` extra first, and for English Debian's wordnet-base too.
"""

import argparse
from pathlib import Path

from gamehost.art.picture_language import ENGLISH, LANGUAGES
from gamehost.art.picture_table import FOLDER
from pictures import inflected
from pictures.corrections import read_corrections


def _lines(code: str, wordnet: Path) -> list[str]:
    if code != ENGLISH.code:
        return inflected.build(read_corrections(code), LANGUAGES[code])
    from pictures import english  # only English needs a model

    return english.build(read_corrections(code), wordnet)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", action="append", choices=LANGUAGES, help="all by default")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"), metavar="DIR")
    args = parser.parse_args()
    codes, wordnet = args.language or LANGUAGES, args.wordnet
    if ENGLISH.code in codes and not (wordnet / "data.noun").exists():
        parser.error(f"WordNet 3.0 is not in {wordnet}. Install wordnet-base, or give --wordnet.")
    for code in codes:
        lines = _lines(code, wordnet)
        (FOLDER / f"{code}.tsv").write_text("".join(lines), encoding="utf-8", newline="\n")
        print(f"{code}: {len(lines):,} words and phrases")


if __name__ == "__main__":
    main()
