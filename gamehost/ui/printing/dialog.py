"""The print dialog."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QPlainTextEdit

from gamehost.decks.deck import Deck
from gamehost.decks.library import all_decks
from gamehost.decks.phrases import plural
from gamehost.printing.checks import check_print
from gamehost.printing.job import Job, Portion
from gamehost.printing.options import EXPORTS
from gamehost.printing.outputs import ALIGNMENT, output_of
from gamehost.printing.page import PrinterFailed, Steps
from gamehost.storage.printed import PrintRecord
from gamehost.ui import kit
from gamehost.ui.printing.destination import ask_for_folder, ask_for_pdf, ask_for_printer
from gamehost.ui.printing.form import OptionsForm, captioned
from gamehost.ui.printing.preview import Preview
from gamehost.ui.printing.progress import ProgressSheet
from gamehost.ui.sheet import Sheet

_ADVICE = {
    "game-crafter": "825 × 1125 pixels a card, with bleed.",
    "makeplayingcards": "822 × 1122 pixels a card: a second-hand figure, so check it first.",
    "tabletop-simulator": "Sheets of 10 × 7, with up to 69 cards each.",
    "png": "300 dots to the inch.",
}
_AT_FULL_SIZE = "Print at “Actual size”, with “Fit to page” off."


class PrintSheet(Sheet):
    def __init__(self, deck: Deck | None = None, selection: Sequence[int] = ()) -> None:
        """With no deck it offers the library's. `selection` holds places in the deck's cards."""
        self._decks = [deck] if deck else all_decks()[0]
        self._selection, self._record = sorted(set(selection)), PrintRecord()
        self._saved = Path()
        self._deck = kit.chooser("Deck", [(d.name, place) for place, d in enumerate(self._decks)])
        selected = [(f"The {len(self._selection):,} selected", "selected")] * bool(selection)
        self._which = kit.chooser(
            "Which",
            [*selected, ("All cards", "all"), ("New or changed since the last print", "changed")],
        )
        self._form = OptionsForm(
            self._record.choices, captioned("Deck", self._deck), captioned("Which", self._which)
        )
        self._preview, self._summary = Preview(), kit.label("", "heading")
        self._status = kit.label("", "hint")
        for label in (self._summary, self._status):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._open = kit.button("Open it", self._open_saved)
        self._print = kit.button("Print…", partial(self._once_warned, self._to_printer))
        self._save = kit.button("", partial(self._once_warned, self._to_file), "primary")
        for button in (self._print, self._save):
            button.setProperty("prints", True)  # for printing.qss
        beside = kit.column(self._summary, (self._preview, 1), self._status, gap=6)
        body = kit.row((kit.scrolling(kit.column(self._form)), 3), (beside, 2), gap=16)
        close = kit.button("Close", self.dismiss)
        super().__init__(
            "Print",
            kit.framed(body, "printing"),
            *(self._open, close, self._print, self._save),
            width=1200,
            tall=True,
        )
        self._deck.activated.connect(self._refresh)
        self._which.activated.connect(self._refresh)
        self._form.changed.connect(self._refresh)
        self._refresh()
        self._first_choices = self._form.choices()
        self.closed.connect(self._remember_choices)
        if self._record.trouble:
            self._tell(self._record.trouble, fault=True)

    def _refresh(self) -> None:
        deck, which = self._decks[self._deck.currentIndex()], self._which.currentData()
        portion = Portion(deck, self._selection) if which == "selected" else Portion.whole(deck)
        self._form.offer(portion)
        self._job = Job([portion], self._form.options(which == "changed"), self._record)
        name = self._form.output
        self._output = output_of(self._job, name)
        self._problems = [] if name == ALIGNMENT else [str(p) for _, p in check_print(self._job)]
        pages = self._output.pages
        self._preview.present(pages)
        nothing = "Nothing is new or changed" if which == "changed" else "Nothing to print"
        self._summary.setText(self._output.summary if pages else nothing)
        self._save.setText("Save pictures…" if name in EXPORTS else "Save PDF…")
        self._save.setEnabled(bool(pages))
        self._print.setEnabled(bool(pages) and name not in EXPORTS)
        self._open.hide()
        if self._problems:
            more = f" (and {len(self._problems) - 1:,} more)" if self._problems[1:] else ""
            self._tell(f"Check {self._problems[0]}{more}", fault=True)
        else:
            self._tell(_ADVICE.get(name, _AT_FULL_SIZE))

    def _tell(self, message: str, fault: bool = False) -> None:
        kit.with_role(self._status, "fault" if fault else "hint").setText(message)

    def _once_warned(self, action: Callable[[], None]) -> None:
        if self._problems:
            _WarningSheet(self._problems, action).open_over(self)
        else:
            action()

    def _to_file(self) -> None:
        ask = ask_for_folder if self._form.output in EXPORTS else ask_for_pdf
        title = "Alignment test" if self._form.output == ALIGNMENT else self._job.title
        if path := ask(self, title):
            steps, stopped = self._output.write(path), "Cancelled. Nothing was saved."
            self._run("Saving", steps, f"Saved as {path.name}.", stopped, path)

    def _to_printer(self) -> None:
        try:
            steps = ask_for_printer(self._output.pages, self._job.options, self._job.title)
        except PrinterFailed as error:
            self._tell(str(error), fault=True)
            return
        if steps:
            stopped = "Cancelled. The printer may still have the first pages."
            self._run("Printing", steps, "Sent to the printer.", stopped)

    def _run(
        self, title: str, steps: Steps, done: str, stopped: str, saved: Path | None = None
    ) -> None:
        progress = ProgressSheet(title, steps)
        progress.done.connect(partial(self._finish, done, saved))
        progress.failed.connect(lambda message: self._tell(message, fault=True))
        progress.cancelled.connect(partial(self._tell, stopped))
        progress.open_over(self)

    def _finish(self, message: str, saved: Path | None) -> None:
        trouble = self._job.note_printed() if self._output.puts_cards_on_paper else ""
        if self._job.options.changed_only:
            self._refresh()
        self._tell(f"{message} {trouble}".strip(), fault=bool(trouble))
        if saved:
            self._saved = saved
            self._open.show()

    def _open_saved(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._saved))

    def _remember_choices(self) -> None:
        if self._form.choices() != self._first_choices:
            self._record.choices |= self._form.choices()
            self._record.save()  # the dialog has gone, and only a convenience is at stake


class _WarningSheet(Sheet):
    def __init__(self, problems: Sequence[str], go_on: Callable[[], None]) -> None:
        listing = QPlainTextEdit("\n\n".join(problems), readOnly=True, tabChangesFocus=True)
        listing.setAccessibleName("Problems")
        back = kit.button("Go back", self.dismiss)
        super().__init__(
            f"{plural(len(problems), 'thing')} to check first",
            listing,
            back,
            kit.button("Go on anyway", self.then(go_on), "primary"),
            width=760,
        )
        self.first_focus = back
