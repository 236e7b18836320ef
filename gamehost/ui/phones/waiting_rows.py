"""The row of the Phones sheet for a guest who waits to be admitted."""

from functools import partial

from PySide6.QtWidgets import QFrame

from gamehost.base.text import shortened, tr
from gamehost.controller.game_controller import NAME_ON_A_BUTTON
from gamehost.controller.seats import Seats
from gamehost.phones.hub import PhoneHub
from gamehost.storage.seats import Role, SavedGuest
from gamehost.ui import kit
from gamehost.ui.phones.rows import Attempt, row_button


def wish_of(seats: Seats, guest: SavedGuest) -> str:
    """What admitting them would do. Above all, whose hand they would see."""
    if person := seats.by_phone.get(guest.key):
        return tr("new name for {name}", name=shortened(person.name, NAME_ON_A_BUTTON))
    if guest.role is not Role.ASKING:
        return tr("wants to watch")
    if namesake := seats.person_named(guest.name):
        name = shortened(namesake.name, NAME_ON_A_BUTTON)
        if namesake.phone:
            return tr("asks for {name}’s seat", name=name)
        return tr("takes {name}’s seat", name=name)
    return tr("wants to play")


def waiting_row(hub: PhoneHub, guest: SavedGuest, attempt: Attempt) -> QFrame:
    def button(text: str, decide: partial[None], role: str) -> kit.Entry:
        return row_button(text, guest.name, partial(attempt, decide), role)

    new_player = guest.role is Role.ASKING and guest.key not in hub.seats.by_phone
    if new_player and hub.seats.holder_of(guest.name):
        admit = button(tr("Move it here"), partial(hub.admit_to_seat, guest), "urged")
    else:
        admit = button(tr("Admit"), partial(hub.admission.admit, [guest]), "urged")
    name = kit.label(guest.name, "strong")
    name.setMinimumWidth(1)  # or one long word would push the buttons out of sight
    words = kit.column(name, kit.label(wish_of(hub.seats, guest), "hint"), gap=0)
    row = kit.row(
        (words, 1),  # the whole width, or the host would approve what they had not seen
        admit,
        button(tr("Turn away"), partial(hub.admission.turn_away, [guest]), "small"),
        gap=8,
        margin=3,
    )
    return kit.framed(row)
