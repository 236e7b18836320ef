"""The rows of the Phones sheet: a guest, and a card that a guest has written."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QLineEdit, QPushButton

from gamehost.controller.view import Player, whose
from gamehost.engine.state import MOST_LETTERS
from gamehost.phones.hub import PhoneHub
from gamehost.registry.game import KINDS
from gamehost.storage.seats import ASKING, Guest, Suggestion
from gamehost.ui import kit
from gamehost.ui.stage.pieces import paint_avatar

Attempt = Callable[[Callable[[], object]], None]  # does it, or shows why it was refused


def _button(
    text: str, about: str, attempt: Attempt, deed: Callable[[], object], role: str = "small"
) -> QPushButton:
    button = kit.button(text, partial(attempt, deed), role)
    button.setAccessibleName(f"{text}: {about}")
    return button


def status_of(hub: PhoneHub, guest: Guest) -> str:
    if guest.role == ASKING:
        return f"asks for {whose(guest.name) if hub.guests.holder(guest.name) else 'a'} seat"
    if guest.key not in hub.bridge.present:
        return "away"
    return "playing" if hub.guests.plays(guest) else "watching"


def guest_row(hub: PhoneHub, guest: Guest, attempt: Attempt) -> QFrame:
    guests, away = hub.guests, guest.key not in hub.bridge.present
    seats = hub.show.log.state.players if hub.show else guests.table
    player = Player(
        guest.name, seats.index(guest.name) if guests.plays(guest) else 7, guest.avatar, away
    )
    name = QLineEdit(guest.name, maxLength=max(MOST_LETTERS, len(guest.name)))
    name.setAccessibleName(f"Name of {guest.name}")

    def rename() -> None:
        if name.isModified():
            name.setModified(False)
            attempt(partial(hub.rename, guest, name.text()))
            name.setText(guest.name)

    name.editingFinished.connect(rename)
    face = kit.with_role(
        kit.framed(kit.row(kit.Painted(partial(paint_avatar, player=player), 100))), "face"
    )
    row = kit.row(face, (name, 5), (kit.label(status_of(hub, guest), "hint"), 3), gap=8, margin=3)
    if not guests.plays(guest):
        text = (
            "Move it here"
            if guests.holder(guest.name) and guests.seat_called(guest.name)
            else "Seat them"
        )
        role = "urged" if guest.role == ASKING else "small"
        row.addWidget(_button(text, guest.name, attempt, partial(hub.seat, guest), role))
    about = guest.name if guests.plays(guest) else f"{guest.name}, who has no seat"
    row.addWidget(_button("Remove", about, attempt, partial(hub.remove, guest)))
    return kit.framed(row)


def card_row(hub: PhoneHub, card: Suggestion, attempt: Attempt) -> QFrame:
    state = " · in tonight’s deck" if card.approved else ""
    text = kit.label(f"{card.text} {card.question}".strip())
    text.setMinimumWidth(1)  # or one long word would push the buttons out of sight
    words = kit.column(
        kit.label(f"{KINDS[card.kind].name}, by {card.writer}{state}", "hint"),
        text,
        gap=0,
    )
    row = kit.row((words, 1), gap=8, margin=8)
    if not card.approved:
        row.addWidget(
            _button("Approve", card.text, attempt, partial(hub.judge, card, True), "urged")
        )
    row.addWidget(_button("Discard", card.text, attempt, partial(hub.judge, card, False)))
    return kit.framed(row, "inset")
