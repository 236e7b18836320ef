"""The import preview: shows what a list would become, and takes corrections."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QComboBox

from gamehost.base.errors import BadFile
from gamehost.decks.codepages import CODE_PAGES
from gamehost.decks.importing.convert import ImportQuestion, ImportResult, import_cards
from gamehost.decks.importing.grid import Source, quoted
from gamehost.decks.importing.layout import Layout, guess_layout, guess_layouts, likely_game
from gamehost.decks.importing.roles import LEFT_OUT, UNSURE
from gamehost.decks.importing.sources import read_source
from gamehost.registry.game import GAMES, KINDS
from gamehost.ui import kit
from gamehost.ui.editor.fields import captioned
from gamehost.ui.editor.importtable import ImportTable
from gamehost.ui.sheet import Sheet
from gamehost.ui.style import space_out

_CURES = {
    "column": "Choose what each column holds, above it.",
    "kind": "Choose it under “Cards with no kind”.",
    "word": "Say what it means, above.",
    "cell": "Or import the rest without it.",
}
_NO_HEADER = -1


class ImportSheet(Sheet):
    def __init__(
        self,
        source: Source,
        accept: Callable[[Source, str, ImportResult], object],
        game: str = "",
        kind: str = "",
    ) -> None:
        """With no `game`, the cards are for a new deck, and it can be chosen."""
        self._source, self._accept, self._kind = source, accept, kind
        self._game, self._game_is_open = game or likely_game(source, next(iter(GAMES))), not game
        self._place, self._meanings = 0, dict[str, str]()
        self._layouts: list[Layout] = []
        self.found = ImportResult()
        self._choices, self._table = kit.row(gap=12), ImportTable()
        self._verdict, self._notes = kit.label(role="ready"), kit.label(role="hint")
        self._go = kit.button("Import", self._finish, "primary")
        body = kit.column(self._choices, (self._table, 1), self._verdict, self._notes, gap=8)
        title = f"Import {quoted(source.path.name)}" if source.path.suffix else "Paste cards"
        super().__init__(
            title, body, kit.button("Cancel", self.dismiss), self._go, width=1180, tall=True
        )
        self._table.role_chosen.connect(self._set_role)
        self._guess()

    def _guess(self) -> None:
        self._layouts, self._meanings = guess_layouts(self._source, self._game, self._kind), {}
        self._place = next((n for n, layout in enumerate(self._layouts) if not layout.aside), 0)
        self._refresh(follow_doubts=True)

    def _change(self, layout: Layout) -> None:
        self._layouts[self._place] = layout
        self._refresh()

    def _set_role(self, column: int, role: str) -> None:
        """Choosing the text settles the other columns that might have been it."""
        layout = self._layouts[self._place]
        rivals = (UNSURE, "text") if role == "text" else (role,) if role == "kind" else ()
        roles = [LEFT_OUT if other in rivals else other for other in layout.roles]
        roles[column] = role
        self._change(replace(layout, roles=tuple(roles)))

    def _set_header(self, place: int) -> None:
        grid, old = self._source.grids[self._place], self._layouts[self._place]
        layout = guess_layout(grid, self._game, None if place == _NO_HEADER else place)
        self._change(replace(layout, kind=old.kind, aside=old.aside))

    def _set_game(self, game: str) -> None:
        self._game = game
        self._guess()

    def _set_code_page(self, code_page: str) -> None:
        try:
            self._source = read_source(self._source.path, code_page)
        except BadFile:
            self._refresh()
            self._notes.setText(f"This file is not in {CODE_PAGES[code_page]}.")
        else:
            self._guess()

    def _turn_to(self, place: int) -> None:
        self._place = place
        self._refresh()

    def _mean(self, word: str, kind: str) -> None:
        self._meanings.pop(word, None)
        self._meanings |= {} if kind == UNSURE else {word: kind}
        self._refresh()

    def _refresh(self, follow_doubts: bool = False) -> None:
        try:
            self.found = found = import_cards(
                self._source, self._layouts, self._game, self._meanings
            )
        except BadFile as error:
            self.found = found = ImportResult(
                questions=[ImportQuestion(str(error.cause), "cell", self._place)]
            )
        if follow_doubts and found.questions:
            self._place = found.questions[0].grid
        grid, layout = self._source.grids[self._place], self._layouts[self._place]
        focused = (
            self.focusWidget().accessibleName()
            if self.isAncestorOf(self.window().focusWidget())
            else ""
        )
        self._table.present(grid, self._place, layout, found, GAMES[self._game].kind_keys)
        self._offer_choices(layout)
        self._sum_up()
        space_out(self)
        for box in self.findChildren(QComboBox):  # they have all been made anew
            if focused and box.accessibleName() == focused:
                box.setFocus()

    def _sum_up(self) -> None:
        found = self.found
        doubts = sorted(found.questions, key=lambda doubt: doubt.topic == "cell")
        verdict = (
            f"{found.contents.capitalize() if not found.cards else found.contents} will come in."
        )
        if doubts:
            cause, more = (
                doubts[0].cause,
                f" ({len(doubts) - 1:,} more to come.)" * bool(doubts[1:]),
            )
            cure = _CURES[doubts[0].topic] if found.cards or doubts[0].topic != "cell" else ""
            verdict = f"{cause[0].upper()}{cause[1:]} {cure}{more}"
        self._verdict.setText(verdict)
        kit.with_role(self._verdict, "asking" if doubts else "ready")
        self._notes.setText(" ".join(found.notes)[:600])
        ready = bool(found.cards) and all(doubt.topic == "cell" for doubt in doubts)
        self._go.setText("Import the rest" if doubts and ready else "Import")
        self._go.setEnabled(ready)
        kit.restyled(self._go, "idle", not ready)
        self.first_focus = self._go if ready else self._table

    def _offer_choices(self, layout: Layout) -> None:
        source, grid = self._source, self._source.grids[self._place]
        kinds: list[tuple[str, object]] = [
            (str(KINDS[kind].name), kind) for kind in GAMES[self._game].kind_keys
        ]
        kit.empty(self._choices)
        if self._game_is_open:
            self._offer(
                "Game", [(g.title, n) for n, g in GAMES.items()], self._game, self._set_game
            )
        if source.grids[1:]:
            names = [(g.name or f"Pack {n + 1}", n) for n, g in enumerate(source.grids)]
            self._offer("Sheet", names, self._place, self._turn_to)
            uses = [("Import it", ""), ("Leave it out", layout.aside or "you chose")]
            self._offer(
                "This sheet",
                uses,
                layout.aside,
                lambda why: self._change(replace(layout, aside=why)),
            )
        if grid.unit != "card":
            rows = [
                (f"{grid.unit.title()} {row.number}", n) for n, row in enumerate(grid.rows[:12])
            ]
            header = _NO_HEADER if layout.header is None else layout.header
            self._offer("Header", [("None", _NO_HEADER), *rows], header, self._set_header)
        topics = {doubt.topic for doubt in self.found.questions if doubt.grid == self._place}
        if (
            "kind" in topics
            or layout.kind
            or ("text" in layout.roles and "kind" not in layout.roles)
        ):
            self._offer(
                "Cards with no kind",
                [("Choose…", ""), *kinds],
                layout.kind,
                lambda kind: self._change(replace(layout, kind=kind)),
            )
        for word in [*self._meanings][-1:] + [*self.found.strange_kinds][:2]:
            meanings = [("Choose…", UNSURE), *kinds, ("Leave out", LEFT_OUT)]
            chosen = self._meanings.get(word, UNSURE)
            self._offer(f"{quoted(word, 14)} means", meanings, chosen, partial(self._mean, word))
        if source.code_page:
            pages = [(name, page) for page, name in CODE_PAGES.items()]
            self._offer("Letters", pages, source.code_page, self._set_code_page)
        self._choices.addStretch(max(0, 5 - self._choices.count()))

    def _offer(
        self,
        name: str,
        choices: Sequence[tuple[str, Any]],
        chosen: object,
        act: Callable[[Any], None],
    ) -> None:
        box = kit.chooser(name, choices)
        box.setCurrentIndex(box.findData(chosen))
        kit.restyled(box, "asking", box.currentText() == "Choose…")
        box.activated.connect(lambda index: act(choices[index][1]))
        self._choices.addLayout(captioned(name, box), 1)

    def _finish(self) -> None:
        self.dismiss()
        self._accept(self._source, self._game, self.found)
