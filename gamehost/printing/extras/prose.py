"""The rules and the credits: sections of text, as large as fits on one page."""

import html
import re
from bisect import bisect_left
from collections.abc import Sequence

from PySide6.QtGui import QFont, QTextDocument

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.art.text_layout import Run, font_of
from gamehost.base.document import translated_markdown
from gamehost.decks.deck import Deck
from gamehost.printing.credits import full_credits
from gamehost.printing.options import MM, PT, Ink
from gamehost.printing.page import FACES, INK
from gamehost.registry.game import GAMES

_GUTTER, _MARKER = 8 * MM, 5.5 * MM
_ITEM = re.compile(r"(?:(\d+\.)|-) (.*)")


def paint_credits(decks: Sequence[Deck], accent: str, canvas: Canvas, body: Box, ink: Ink) -> None:
    runs = []
    for heading, paragraphs in full_credits(decks):
        runs += [Run(" ", FACES.plain, INK), Run(heading, FACES.display, accent, 1.7)]
        runs += [Run(paragraph, FACES.plain, INK) for paragraph in paragraphs]
    canvas.write_runs(body.inset(18 * MM, 0), runs[1:], 14 * PT, "centre")


def paint_rules(game: str, accent: str, canvas: Canvas, body: Box, ink: Ink) -> None:
    """In two columns, with no section split between them."""
    text = translated_markdown(GAMES[game].rules_page)
    sections = [_html(section, accent) for section in re.split(r"\n(?=### )", text)]
    columns = body.columns(2, _GUTTER)

    def laid_out(size: int) -> tuple[list[QTextDocument], list[float]]:
        documents = [_typeset(section, size, columns[0].w) for section in sections]
        return documents, [document.size().height() + size * 0.9 for document in documents]

    def fits(size: int) -> bool:
        return _evenest_split(laid_out(size)[1])[0] <= body.h

    sizes = range(round(14 * PT), round(5 * PT), -1)
    documents, heights = laid_out(sizes[bisect_left(sizes, True, hi=len(sizes) - 1, key=fits)])
    part = _evenest_split(heights)[1]
    for column, places in zip(columns, (range(part), range(part, len(heights))), strict=True):
        with canvas.saved() as painter:
            painter.translate(column.x, column.y)
            for place in places:
                documents[place].drawContents(painter)
                painter.translate(0, heights[place])


def _evenest_split(heights: list[float]) -> tuple[float, int]:
    """The taller column's height, and how many sections the first has."""
    return min((max(sum(heights[:at]), sum(heights[at:])), at) for at in range(len(heights) + 1))


def _html(markdown: str, accent: str) -> str:
    """Qt's own Markdown cannot be styled, and the rules use only a little of it."""
    blocks = []
    for block in re.split(r"\n\n|\n(?=- |\d+\. )", html.escape(markdown.strip(), quote=False)):
        words = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", " ".join(block.split())).replace("*", "")
        if words.startswith("### "):
            blocks.append(f'<p class="heading" style="color: {accent}">{words[4:]}</p>')
        elif item := _ITEM.fullmatch(words):
            sign = item[1] or "•"
            marker = f'<td width="{_MARKER:.0f}" style="color: {accent}"><b>{sign}</b></td>'
            blocks.append(f'<table cellspacing="0"><tr>{marker}<td>{item[2]}</td></tr></table>')
        elif not words.startswith("## "):  # the page's header names the game
            blocks.append(f"<p>{words}</p>")
    return f'<body style="color: {INK}">{"".join(blocks)}</body>'


def _typeset(section: str, size: int, width: float) -> QTextDocument:
    font, document, gap = QFont(font_of(FACES.plain)), QTextDocument(), size // 4
    font.setPixelSize(size)
    document.setDefaultFont(font)
    document.setDocumentMargin(0)
    document.setUseDesignMetrics(True)
    document.setDefaultStyleSheet(
        f"p {{ margin: {gap}px 0 }} td {{ padding-bottom: {gap}px }}"
        f'.heading {{ font-family: "{FACES.display.family}"; font-weight: {FACES.display.weight};'
        f" font-size: {size * 3 // 2}px }}"
    )
    document.setHtml(section)
    document.setTextWidth(width)
    return document
