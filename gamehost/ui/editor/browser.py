"""The card list with its search box, filter and buttons."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from gamehost.decks.block import folded
from gamehost.registry.game import KINDS
from gamehost.ui import kit
from gamehost.ui.editor.cardlist import CardList
from gamehost.ui.editor.fields import small_button
from gamehost.ui.editor.inspector import Inspector
from gamehost.ui.editor.model import DeckEditorModel

PROBLEMS = "problems:"


class Browser(QWidget):
    gallery_shown = Signal(bool)
    write_wanted = Signal()

    def __init__(self, desk: DeckEditorModel, inspector: Inspector) -> None:
        super().__init__()
        self._desk, self._inspector = desk, inspector
        self._tags: list[str] | None = None
        self.cards = CardList(desk, inspector)
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=False)
        self.search.setAccessibleName("Search")
        self.search.setAcceptDrops(False)
        self._filter, self._count = kit.chooser("Show"), kit.label(role="fault")
        self._gallery = small_button("Gallery", self._switch_view, "Ctrl+G")
        self._gallery.setCheckable(True)
        delete = partial(self._on_selection, desk.delete)
        buttons = kit.row(
            (small_button("New card", self.new_card, "Ctrl+N"), 1),
            (small_button("Duplicate", partial(self._on_selection, desk.duplicate), "Ctrl+D"), 1),
            (small_button("Delete", delete), 1),
            small_button("Up", partial(self._shift, -1), "Alt+Up"),
            small_button("Down", partial(self._shift, 1), "Alt+Down"),
            gap=5,
        )
        top = kit.row((self.search, 5), (self._filter, 5), self._gallery, gap=5)
        self.setLayout(kit.column(top, self._count, (self.cards, 1), buttons, gap=8))
        for key in (QKeySequence.StandardKey.Delete, Qt.Key.Key_Backspace):
            QShortcut(
                QKeySequence(key),
                self.cards,
                delete,
                context=Qt.ShortcutContext.WidgetShortcut,
            )
        self.search.textChanged.connect(self._narrow)
        self.search.returnPressed.connect(self.cards.setFocus)
        self._filter.activated.connect(self._narrow)
        self.cards.picked.connect(self._on_picked)
        self.cards.entered_on.connect(self.write_wanted)
        desk.rearranged.connect(self._relist)
        desk.moved.connect(self._follow)
        desk.changed.connect(self._repaint_chosen)
        inspector.updated.connect(self._on_inspected)
        self._offer_filters()
        self._relist()

    def new_card(self) -> None:
        self._desk.choose([max(self._desk.chosen)])
        self._desk.next_card()
        self.write_wanted.emit()

    def show_problems(self) -> None:
        self.search.clear()
        self._filter.setCurrentIndex(self._filter.findData(PROBLEMS))
        self._narrow()

    def _matching(self) -> Sequence[int]:
        cards = self._desk.draft.cards
        sort, _, value = self._filter.currentData().partition(":")
        tests: dict[str, Callable[[int], bool]] = {
            "kind": lambda place: cards[place].kind == value,
            "tag": lambda place: value in cards[place].tags,
            "problems": self._inspector.found.__contains__,
        }
        places: Sequence[int] = range(len(cards))
        if sort:
            places = list(filter(tests[sort], places))
        for word in folded(self.search.text()).split():
            places = [place for place in places if word in cards[place].words]
        return places

    def _narrow(self) -> None:
        places = self._matching()
        self.cards.show_places(places)
        self._count.setText("No card matches.")
        self._count.setVisible(not places)
        if places:
            self._desk.choose(sorted(set(self._desk.chosen).intersection(places)) or places[:1])
        self._select()

    def _relist(self) -> None:
        """The card in hand stays in the list, whether or not it still matches."""
        places = self._matching()
        if not isinstance(places, range):
            places = sorted({*places, *self._desk.chosen})
        self.cards.show_places(places)
        self._count.hide()
        self._select()

    def _rows(self) -> list[int]:
        places = self.cards.places
        found = ((bisect_left(places, place), place) for place in self._desk.chosen)
        return [row for row, place in found if row < len(places) and places[row] == place]

    def _select(self) -> None:
        self.cards.select(self._rows())

    def _follow(self) -> None:
        if self._rows():
            self._select()
        else:
            self._relist()

    def _on_picked(self) -> None:
        self._desk.choose(self.cards.places[row] for row in self.cards.selected())

    def _repaint_chosen(self) -> None:
        if len(rows := self._rows()) == 1 and self._desk.history.to_undo != "deck details":
            self.cards.update(self.cards.model().index(rows[0], 0))
        else:
            self.cards.viewport().update()

    def _on_inspected(self) -> None:
        self.cards.viewport().update()
        if not self._inspector.busy:
            self._offer_filters()
            if self._filter.currentData() == PROBLEMS:
                self._relist()

    def _offer_filters(self) -> None:
        if (tags := sorted(self._inspector.tags, key=folded)[:200]) != self._tags:
            self._tags, before = tags, self._filter.currentData()
            choices = [("All cards", "")]
            choices += [(str(KINDS[kind].name), f"kind:{kind}") for kind in self._desk.kinds]
            choices += [("Problems", PROBLEMS), *((f"#{tag}", f"tag:{tag}") for tag in tags)]
            kit.refill(self._filter, choices)
            if before not in (None, self._filter.currentData()):
                self._relist()

    def _on_selection(self, action: Callable[[], None]) -> None:
        """Never on cards that a search has hidden."""
        if self.cards.selected():
            action()

    def _shift(self, step: int) -> None:
        rows = self._rows()
        if len(rows) == 1 and 0 <= rows[0] + step < len(self.cards.places):
            self._desk.swap_with(self.cards.places[rows[0] + step])

    def _switch_view(self) -> None:
        self.gallery_shown.emit(self._gallery.isChecked())
        self.cards.show_gallery(self._gallery.isChecked())
        self.cards.scrollTo(self.cards.currentIndex())
