"""The part of the form that chooses a card's picture."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from gamehost.art import suggest
from gamehost.ui import kit
from gamehost.ui.editor.emojipicker import EmojiSheet
from gamehost.ui.editor.fields import EmojiButton, captioned, small_button
from gamehost.ui.editor.model import DeckEditorModel
from gamehost.ui.editor.photos import Photos

MOST_PICTURES, IDEAS = 3, 6


def _fill(buttons: list[EmojiButton], pictures: Sequence[str]) -> None:
    for place, button in enumerate(buttons):
        button.show_emoji(pictures[place] if place < len(pictures) else "")


class ArtRow(QWidget):
    def __init__(self, desk: DeckEditorModel, photos: Photos) -> None:
        super().__init__()
        self._desk = desk
        self._slots = [EmojiButton("Remove", 40, self._remove) for _ in range(MOST_PICTURES)]
        self._ideas = [EmojiButton("Use", 40, self._add) for _ in range(IDEAS)]
        self._emoji = kit.framed(
            kit.row(
                captioned("Picture", kit.row(*self._slots, gap=2)),
                kit.STRETCH,
                captioned("Ideas from your words", kit.row(*self._ideas, gap=1)),
                gap=6,
            )
        )
        self._photo = kit.framed(captioned("Picture", kit.label("Your own photo", "strong")))
        actions: dict[str, Callable[[], object]] = {
            "Find a picture…": lambda: EmojiSheet(self._add).open_over(self),
            "Use a photo…": photos.browse,
            "Crop…": photos.crop_again,
            "Remove the photo": lambda: desk.write("image", None),
        }
        self._buttons = [small_button(text, action) for text, action in actions.items()]
        buttons = kit.row(*((button, 1) for button in self._buttons), gap=5)
        self.setLayout(kit.column(self._emoji, self._photo, buttons, gap=6))

        QTimer.singleShot(100, self, lambda: suggest.ideas("goose", 1))  # ahead of the first key

    def refresh(self) -> None:
        card, photo = self._desk.face(), bool(self._desk.block.text("image"))
        self._emoji.setVisible(not photo)
        self._photo.setVisible(photo)
        for button, wanted in zip(self._buttons, (not photo, True, photo, photo), strict=True):
            button.setVisible(wanted)
        shown = suggest.pictures_for(card)
        ideas = suggest.ideas(f"{card.text} {card.question}", IDEAS + MOST_PICTURES)
        _fill(self._slots, shown)
        _fill(self._ideas, [emoji for emoji in ideas if emoji not in shown])

    def _add(self, emoji: str) -> None:
        """It joins the pictures on the card, but not the stand-in. A fourth replaces the third."""
        card = self._desk.face()
        shown = suggest.pictures_for(card) if card.art else suggest.suggest(card.text)
        others = [other for other in shown if other != emoji]
        self._desk.write("art", "".join([*others[: MOST_PICTURES - 1], emoji]))

    def _remove(self, emoji: str) -> None:
        shown = suggest.pictures_for(self._desk.face())
        self._desk.write("art", "".join(other for other in shown if other != emoji))
