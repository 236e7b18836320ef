"""The part of the form that chooses a card's picture."""

from itertools import chain, repeat

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from gamehost.art import suggest
from gamehost.base.text import tr
from gamehost.ui import kit
from gamehost.ui.editor.emojipicker import EmojiSheet
from gamehost.ui.editor.fields import EmojiButton, WrappingRow, captioned, small_button
from gamehost.ui.editor.model import DeckEditorModel
from gamehost.ui.editor.photos import PhotoImporter

MOST_PICTURES, IDEAS = 3, 6


class PictureRow(QWidget):
    """The current card's emoji or photo, with suggestions and buttons to change them."""

    def __init__(self, model: DeckEditorModel, photos: PhotoImporter) -> None:
        super().__init__()
        self._model = model
        self._slots = [EmojiButton(self._remove) for _ in range(MOST_PICTURES)]
        self._ideas = [EmojiButton(self._add) for _ in range(IDEAS)]
        slots = captioned(tr("Picture"), kit.row(*self._slots, gap=2))
        ideas = captioned(tr("Ideas from your words"), kit.row(*self._ideas, gap=1))
        self._emoji = kit.framed(kit.row(slots, kit.STRETCH, ideas, gap=6))
        own_photo = kit.label(tr("Your own photo"), "strong")
        self._photo = kit.framed(captioned(tr("Picture"), own_photo))
        self._buttons = (
            small_button(tr("Find a picture…"), lambda: EmojiSheet(self._add).open_over(self)),
            small_button(tr("Use a photo…"), photos.browse),
            small_button(tr("Crop…"), photos.crop_again),
            small_button(tr("Remove the photo"), lambda: model.write("image", None)),
        )
        buttons = WrappingRow(kit.row(*((button, 1) for button in self._buttons), gap=5))
        self.setLayout(kit.column(self._emoji, self._photo, buttons, gap=6))
        # Builds the word index before the first key needs it.
        QTimer.singleShot(100, self, lambda: suggest.ideas("goose", 1))

    def refresh(self) -> None:
        card, photo = self._model.card(), bool(self._model.block.text("image"))
        self._emoji.setVisible(not photo)
        self._photo.setVisible(photo)
        for button, wanted in zip(self._buttons, (not photo, True, photo, photo), strict=True):
            button.setVisible(wanted)
        shown = suggest.pictures_for(card)
        ideas = suggest.ideas(f"{card.text} {card.question}", IDEAS + MOST_PICTURES)
        unused = (emoji for emoji in ideas if emoji not in shown)
        for slot, emoji in zip(self._slots, chain(shown, repeat("")), strict=False):
            slot.show_emoji(emoji, lambda name: tr("Remove {picture}", picture=name))
        for slot, emoji in zip(self._ideas, chain(unused, repeat("")), strict=False):
            slot.show_emoji(emoji, lambda name: tr("Use {picture}", picture=name))

    def _add(self, emoji: str) -> None:
        """Adds to the card's pictures, less its kind's default. A fourth replaces the third."""
        card = self._model.card()
        shown = suggest.pictures_for(card) if card.art else suggest.suggest(card.text)
        others = [other for other in shown if other != emoji]
        self._model.write("art", "".join([*others[: MOST_PICTURES - 1], emoji]))

    def _remove(self, emoji: str) -> None:
        shown = suggest.pictures_for(self._model.card())
        self._model.write("art", "".join(other for other in shown if other != emoji))
