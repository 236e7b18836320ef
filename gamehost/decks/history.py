from dataclasses import dataclass

from gamehost.decks.draft import Draft

MOST_STEPS = 500


@dataclass(frozen=True)
class Step:
    """One edit: its name, the draft that it gave, and the selection on either side of it."""

    name: str
    draft: Draft
    chosen_before: tuple[int, ...] = ()
    chosen_after: tuple[int, ...] = ()


class History:
    """The undo and redo stacks of one deck, each a list of whole drafts."""

    def __init__(self, draft: Draft) -> None:
        self._done, self._undone = [Step("", draft)], list[Step]()
        self._run: object = None

    @property
    def draft(self) -> Draft:
        return self._done[-1].draft

    @property
    def to_undo(self) -> str:
        return self._done[-1].name if self._done[1:] else ""

    @property
    def to_redo(self) -> str:
        return self._undone[-1].name if self._undone else ""

    def record(self, step: Step, run: object = None) -> None:
        """Steps of one `run`, such as the keystrokes in one field, are undone together."""
        if run is not None and run == self._run:
            self._done.pop()
        self._done = [*self._done[-MOST_STEPS:], step]
        self._undone, self._run = [], run

    def end_run(self) -> None:
        self._run = None

    def undo(self) -> tuple[int, ...]:
        """Steps back, and returns the places of the cards to select."""
        self.end_run()
        self._undone.append(self._done.pop())
        return self._undone[-1].chosen_before

    def redo(self) -> tuple[int, ...]:
        self._done.append(self._undone.pop())
        return self._done[-1].chosen_after
