"""Makes cards from the rows of a list, and accounts for every row that gave none."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from gamehost.base.errors import BadFile
from gamehost.decks.block import CARD_KEYS
from gamehost.decks.cardtable import MAX_CARDS, TOO_MANY
from gamehost.decks.checks import listed
from gamehost.decks.importing.cells import BadCell, card_from, is_picture_path
from gamehost.decks.importing.grid import NOT_ASKED_FOR, Grid, Row, Source, places, quoted, some
from gamehost.decks.importing.layout import Layout, tables_in
from gamehost.decks.importing.roles import LEFT_OUT, UNSURE
from gamehost.decks.importing.words import (
    field_named,
    is_heading,
    is_kind,
    is_number,
    kind_named,
    nearest_kind,
    own_kind,
)
from gamehost.registry.game import GAMES, KINDS

Topic = Literal["column", "kind", "word", "cell"]


@dataclass(frozen=True)
class ImportQuestion:
    """A question that only the list's owner can answer."""

    cause: str
    topic: Topic
    grid: int


@dataclass
class ImportResult:
    cards: list[dict[str, Any]] = field(default_factory=list)
    questions: list[ImportQuestion] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    strange_kinds: dict[str, None] = field(default_factory=dict)  # words that name no kind
    # By grid and row number: the kinds of the cards that it gave, or UNSURE.
    fates: defaultdict[tuple[int, int], list[str]] = field(
        default_factory=lambda: defaultdict(list)
    )

    @property
    def contents(self) -> str:
        counts: Counter[str] = Counter()
        for card in self.cards:
            counts[card["kind"]] += card.get("copies", 1)
        return listed(counts) or "no cards"


def import_cards(
    source: Source, layouts: Sequence[Layout], game: str, meanings: Mapping[str, str] | None = None
) -> ImportResult:
    """`meanings` maps words that name no kind, in lower case, to a kind or to LEFT_OUT."""
    result = ImportResult(notes=list(source.notes))
    aside = defaultdict(list)
    for place, (grid, layout) in enumerate(zip(source.grids, layouts, strict=True)):
        if layout.aside:
            aside[layout.aside].append(quoted(grid.name))
        else:
            sheet = quoted(grid.name) if source.grids[1:] and grid.name else ""
            for table, its_layout in tables_in(grid, layout, game):
                _Reaper(result, place, table, its_layout, game, meanings or {}, sheet).reap()
        if max(len(result.cards), sum(card.get("copies", 1) for card in result.cards)) > MAX_CARDS:
            raise BadFile(source.path, TOO_MANY)
    for why, names in aside.items():
        if why != NOT_ASKED_FOR:
            result.notes.append(f"Left out, as {why}: sheet {some(names)}.")
    return result


@dataclass
class _Reaper:
    result: ImportResult
    place: int
    grid: Grid
    layout: Layout
    game: str
    meanings: Mapping[str, str]
    sheet: str  # its name, if there are others

    def reap(self) -> None:
        self._kind = self.layout.kind
        self._kindless: list[int] = []
        self._skipped: defaultdict[str, list[int]] = defaultdict(list)
        if not self._columns_are_clear():
            return
        rows, roles = self.grid.rows, self.layout.roles
        heading = rows[self.layout.start - 1].cells if self.layout.start else ()
        # A list with exactly an export's columns is taken word for word.
        self._split = sorted(map(field_named, heading)) != sorted(CARD_KEYS)
        groups = list(_groups(roles, self.game))
        previous = 0
        for row in rows[self.layout.start :]:
            if row.cells == heading and len(row.filled) > 1:
                self._skipped["repeating the header"].append(row.number)
            elif row is rows[-1] and _is_total(row):
                self._skipped["as a total"].append(row.number)
            elif len(groups) == 1 and (section := self._section(row, previous)):
                self._skipped["as a heading"].append(row.number)
                self._kind, groups = section, [("", groups[0][1])]
            elif not sum(self._reap_card(row, kind, columns) for kind, columns in groups):
                self._skipped["with no card text"].append(row.number)
            previous = row.number
        self._account()

    def _doubt(self, topic: Topic, cause: str) -> None:
        cause = f"in {self.sheet}, {cause}" if self.sheet else cause
        self.result.questions.append(ImportQuestion(cause, topic, self.place))

    def _columns_are_clear(self) -> bool:
        grid, roles, before = self.grid, self.layout.roles, len(self.result.questions)
        unsure = [column for column, role in enumerate(roles) if role == UNSURE]
        texts = [role for role in roles if role == "text" or role in KINDS]
        if unsure and grid.stated_width and unsure[0] >= grid.stated_width and texts:
            wide = [row.number for row in grid.rows if len(row.cells) > grid.stated_width]
            cause = f"there are more cells than headings in {places('row', wide)}."
            self._doubt("column", f"{cause} Is a separator part of the text? Put quotes around it.")
        elif unsure or not texts:
            names = [self.layout.column_name(grid, c) for c in unsure or range(len(roles))]
            choices = some(names, 12).replace(") and ", ") or ")
            if grid.rows[self.layout.start :]:
                self._doubt("column", f"which column holds the cards' text: {choices}?")
            return False
        elif foreign := [
            role for role in texts if role not in ("text", *GAMES[self.game].kind_keys)
        ]:
            self._doubt("column", self._no_kind(str(KINDS[foreign[0]].name)))
        return len(self.result.questions) == before

    def _section(self, row: Row, previous: int) -> str:
        """A plain list may have a line such as "Responses:" above each kind's cards."""
        if len(row.filled) > 1 or "kind" in self.layout.roles or self.grid.unit == "card":
            return ""
        word = row.filled[0]
        plural = word.rstrip(":]*").lower().endswith(("s", "criteria"))
        after_gap = row.number > previous + 1
        set_off = word.endswith(":") or word[0] in "#[" or (plural and after_gap)
        headed_by_kinds = "text" not in self.layout.roles
        ours = headed_by_kinds and own_kind(word) and (plural or (previous and after_gap))
        return kind_named(word, self.game) if set_off or ours else ""

    def _reap_card(self, row: Row, kind: str, columns: Mapping[str, int]) -> bool:
        """Whether the row is accounted for."""
        cells = {key: cell for key, column in columns.items() if (cell := row.cell(column))}
        word = "" if kind else cells.get("kind", "")
        if word:
            kind = self.meanings.get(word.lower()) or kind_named(word, self.game)
        else:
            kind = kind or self._kind
        if not cells.keys() & {"text", "question"} and not (word and kind == "prove_it"):
            return False
        if "image" in cells and not is_picture_path(cells["image"]):
            self._skipped["picture"].append(row.number)
            del cells["image"]
        at, fate = f"{self.grid.unit} {row.number}", UNSURE
        if self.meanings.get(word.lower()) == LEFT_OUT:
            self._skipped[f"marked {quoted(word)}"].append(row.number)
            return True
        if word and not kind:
            if (
                word.lower() not in self.result.strange_kinds
                and len(self.result.strange_kinds) < 50
            ):
                self.result.strange_kinds[word.lower()] = None
                self._doubt("word", f"{at}: {self._no_kind(word)}")
        elif not kind:
            self._kindless.append(row.number)
        else:
            try:
                self.result.cards.append(card_from(kind, cells, self._split))
                fate = kind
            except BadCell as error:
                self._doubt("cell", f"{at}: {error}")
        self.result.fates[self.place, row.number].append(fate)
        return True

    def _no_kind(self, word: str) -> str:
        kinds = GAMES[self.game].kind_keys
        cause = f"{quoted(word)} is not a kind of {GAMES[self.game].title} card."
        if is_kind(word):
            other = next(game for game in GAMES.values() if own_kind(word) in game.kind_keys)
            return f"{cause} Is this a list for {other.title.rstrip('!')}?"
        meant = f" Did you mean {meant}?" if (meant := nearest_kind(word, self.game)) else ""
        return f"{cause}{meant} The kinds are {some(kinds)}."

    def _account(self) -> None:
        grid, layout, notes = self.grid, self.layout, []
        if self._kindless:
            kinds = some(GAMES[self.game].kind_keys).replace(" and ", " or ")
            self._doubt(
                "kind", f"what kind of card is in {places(grid.unit, self._kindless)}: {kinds}?"
            )
        above = list(grid.rows[: layout.start])
        if above and _plainly_header(above[-1]):
            above.pop()
        if titles := [quoted(" ".join(row.filled)) for row in above if grid.unit != "card"]:
            notes.append(f"Left out, as a title or header: {some(titles)}.")
        used = {column for _, own in _groups(layout.roles, self.game) for column in own.values()}
        unused = [
            layout.column_name(grid, column)
            for column in range(len(layout.roles))
            if column not in used and any(row.cell(column) for row in grid.rows[layout.start :])
        ]
        if unused:
            notes.append(f"Left out: column{'s' * (len(unused) > 1)} {some(unused)}.")
        if pictures := self._skipped.pop("picture", None):
            at = places(grid.unit, pictures)
            notes.append(f"Left out, as not in the list's folder: the picture in {at}.")
        notes += [f"Left out, {why}: {places(grid.unit, n)}." for why, n in self._skipped.items()]
        self.result.notes += [f"{self.sheet}: {note}" if self.sheet else note for note in notes]


def _is_total(row: Row) -> bool:
    first, *sums = row.filled
    return first.lower().rstrip(":") == "total" and bool(sums) and all(map(is_number, sums))


def _plainly_header(row: Row) -> bool:
    """A lone word such as "Questions" might have been a card, so that is reported."""
    first, *others = row.filled
    if others:
        return any(map(is_heading, row.filled))
    return bool(own_kind(first)) or field_named(first) == "text"


def _groups(roles: Sequence[str], game: str) -> Iterator[tuple[str, dict[str, int]]]:
    """For each column of text, its kind if it has one, and the column of each key of its cards."""
    texts = [column for column, role in enumerate(roles) if role == "text" or role in KINDS]
    prompts = [column for column in texts if roles[column] in ("text", GAMES[game].kind_keys[0])]
    for text in texts:
        columns = {"text": text}
        for key in set(roles) & set(CARD_KEYS) - {"text"}:
            owners = prompts if key == "question" and prompts else texts
            found = [column for column, role in enumerate(roles) if role == key]
            if text not in owners:
                continue
            if len(found) == len(owners):
                columns[key] = found[owners.index(text)]
                continue
            for column in reversed(found):  # it serves the text to its left, or else them all
                left = [owner for owner in owners if owner < column]
                if key in ("kind", "tags") or left[-1:] in ([], [text]):
                    columns[key] = column
        yield roles[text] if roles[text] in KINDS else "", columns
