"""What the editor asks when the file and the screen disagree."""

from collections.abc import Callable

from PySide6.QtGui import QKeyEvent

from gamehost.base.errors import BadFile
from gamehost.decks import user_decks
from gamehost.decks.document import Document
from gamehost.decks.draft import Draft
from gamehost.ui import kit
from gamehost.ui.editor.model import DeckEditorModel
from gamehost.ui.sheet import Sheet

_KEPT = "Your version is now a deck of its own, under All decks."


class ConflictSheet(Sheet):
    def __init__(self, desk: DeckEditorModel) -> None:
        self._desk = desk
        self._fault = kit.label(role="fault")
        text = "Another program has changed this deck’s file. Which version do you want?"
        super().__init__(
            "Changed outside Gamehost",
            kit.column(kit.label(text, "lead"), self._fault),
            kit.button("Use the file’s", lambda: self._settle(desk.take_theirs)),
            kit.button("Keep mine", lambda: self._settle(lambda: desk.save(overwrite=True))),
            kit.button("Keep both", lambda: self._settle(self._keep_both), "primary"),
            width=640,
        )
        # Whoever is typing when this appears must not answer it by accident.
        self.first_focus = self
        self.closed.connect(desk.ask_later)

    def _settle(self, action: Callable[[], object]) -> None:
        try:
            action()
        except BadFile as error:
            self._fault.setText(f"That did not work: {error.cause}")
        else:
            self.dismiss()

    def _keep_both(self) -> None:
        Document(self._desk.path)  # no copy is made if the file cannot be read
        user_decks.duplicate(self._desk.path, self._desk.draft, "my version")
        self._desk.take_theirs()
        self._desk.told.emit(_KEPT)


class RescueSheet(Sheet):
    def __init__(self, desk: DeckEditorModel, rescued: Draft) -> None:
        def restore() -> None:
            desk.apply("recovery", lambda _: rescued, [0])
            desk.save()

        def keep_both() -> None:
            try:
                user_decks.duplicate(desk.path, rescued, "recovered")
            except BadFile:
                restore()
            else:
                desk.document.forget_rescue()
                desk.told.emit(_KEPT)

        text = "The last changes to this deck never reached its file. A copy of them was kept."
        super().__init__(
            "Bring back your changes?",
            kit.label(text, "lead"),
            kit.button("Discard them", self.then(desk.document.forget_rescue)),
            kit.button("Keep both", self.then(keep_both)),
            kit.button("Bring them back", self.then(restore), "primary"),
            width=660,
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape is no answer: the next save would discard the copy."""
