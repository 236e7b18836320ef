"""Writes a deck's cards as a spreadsheet that imports as the same cards."""

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path

from gamehost.base.atomic import write_whole
from gamehost.decks.block import CARD_KEYS, Block

# A spreadsheet would run a CSV cell that begins like this, unless an apostrophe comes first.
FORMULA = re.compile(r"'*[=+@-]")
_WIDTHS = {"text": 70, "question": 45, "flavor": 35, "say": 25, "tags": 18}


def export(cards: Sequence[Block], path: Path) -> None:
    """Writes XLSX if the file's name says so, and otherwise CSV."""
    rows = [list(CARD_KEYS), *([card.text(key).strip() for key in CARD_KEYS] for card in cards)]
    write_whole(path, _xlsx(rows) if path.suffix.lower() == ".xlsx" else _csv(rows))


def _csv(rows: list[list[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([f"'{c}" if FORMULA.match(c) else c for c in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")  # Excel needs the mark


def _xlsx(rows: list[list[str]]) -> bytes:
    import xlsxwriter  # type: ignore[import-untyped]

    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        sheet = book.add_worksheet("Cards")
        as_text = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
        for column, key in enumerate(CARD_KEYS):
            sheet.set_column(column, column, _WIDTHS.get(key, 11), as_text)
        sheet.set_row(0, None, book.add_format({"bold": True}))
        sheet.freeze_panes(1, 0)
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                if re.fullmatch("(?s)<r>.*</r>", cell):  # XlsxWriter takes it for its own markup
                    sheet.write_rich_string(number, column, cell[0], cell[1], cell[2:])
                elif cell:
                    sheet.write_string(number, column, cell)
    return data.getvalue()
