from collections.abc import Iterator
from dataclasses import dataclass

from gamehost.art.box import Box
from gamehost.printing.options import MM, Backs, CardSize, Options

BLEED = 3 * MM
_MARGIN, _WIDE_MARGIN = 6 * MM, 9 * MM  # the credits need a wide one on two sides


@dataclass(frozen=True)
class Grid:
    """Where the cards lie on a sheet, in rows and columns, and where their backs must lie."""

    page: Box
    card: CardSize
    bleed: float
    columns: int
    rows: int
    tumbles: bool  # the sheet turns head over heels, not like the page of a book
    folded: bool  # the backs take the other half of the same page

    @property
    def area(self) -> Box:
        width, height = self.card.width + 2 * self.bleed, self.card.height + 2 * self.bleed
        return self.page.middle(self.columns * width, self.rows * height)

    def fronts(self) -> list[Box]:
        """Where each card is cut, in reading order."""
        cells = self.area.grid(self.columns * self.rows, self.columns)
        middle = self.page.centre
        return [
            cell.middle(self.card.width, self.card.height)
            for cell in cells
            if not self.folded
            or (cell.bottom < middle.y() + 1 if self.tumbles else cell.right < middle.x() + 1)
        ]

    def behind(self, front: Box) -> Box:
        if self.tumbles:
            return Box(front.x, self.page.h - front.bottom, front.w, front.h)
        return Box(self.page.w - front.right, front.y, front.w, front.h)


def grid_for(options: Options) -> Grid:
    """The arrangement that takes the fewest sheets. An upright page wins a tie."""
    return max(_grids(options), key=lambda grid: len(grid.fronts()))


def _grids(options: Options) -> Iterator[Grid]:
    paper, card = options.paper, options.size
    bleed, folded = BLEED if options.bleed else 0, options.backs is Backs.FOLD
    least = _WIDE_MARGIN if options.wide_margins else _MARGIN
    for w, h in ((paper.width, paper.height), (paper.height, paper.width)):
        flipped_on_top = options.backs is (Backs.SHORT_EDGE if h > w else Backs.LONG_EDGE)
        for across, down in ((_WIDE_MARGIN, least), (least, _WIDE_MARGIN)):
            columns = int((w - 2 * across) / (card.width + 2 * bleed))
            rows = int((h - 2 * down) / (card.height + 2 * bleed))
            if folded:
                yield Grid(Box(0, 0, w, h), card, bleed, columns // 2 * 2, rows, False, True)
                yield Grid(Box(0, 0, w, h), card, bleed, columns, rows // 2 * 2, True, True)
            else:
                yield Grid(Box(0, 0, w, h), card, bleed, columns, rows, flipped_on_top, False)
