"""The Phones sheet: turning them on, the QR code, the guests, and the cards that they wrote."""

from collections.abc import Callable, Sequence
from dataclasses import astuple
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLineEdit

from gamehost.art.box import Box
from gamehost.art.canvas import Canvas
from gamehost.controller.crowd import HELP
from gamehost.engine.move import Refused
from gamehost.phones.addresses import addresses
from gamehost.phones.listener import CannotListen
from gamehost.storage.seats import ASKING, Guest, Suggestion
from gamehost.ui import kit
from gamehost.ui.phones import rows
from gamehost.ui.phones.binding import PhoneBinding
from gamehost.ui.sheet import Question, Sheet
from gamehost.ui.stage.invitation import paint_qr
from gamehost.ui.stage.pieces import paint_picture
from gamehost.ui.style import space_out

ROWS_AT_ONCE = 20  # a full house would take seconds to lay out
_PITCH = (
    "Guests scan a QR code, and their phone becomes their secret hand, buzzer and thumb. "
    "They need no app, no account and no internet, only the same Wi-Fi as this computer."
)
_SMALL_PRINT = (
    "Anyone without a phone plays here as usual. If your firewall asks, allow Gamehost. "
    "Traffic on the local network is not encrypted."
)
_NOBODY = {
    "players": "Players appear here as they scan the code.",
    "audience": "Anyone who is not playing can watch, and has a straw vote.",
    "cards": "Before a game, guests can write cards on their phones. Those that you approve are "
    "dealt early tonight.",
}


class PhonesSheet(Sheet):
    def __init__(self, desk: PhoneBinding) -> None:
        self._desk, self._hub = desk, desk.hub
        self._tab, self._skipped = "players", 0
        self._listed: object = None
        self._qr = kit.Painted(self._paint_qr, 400)
        self._qr.setAccessibleName("QR code")
        self._address = kit.label(role="address", wrap=False)
        self._address.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._network = kit.chooser("Network")
        self._network.activated.connect(self._change_network)
        self._lock = kit.checkbox("Lock the room", "Nobody new can join.")
        self._lock.clicked.connect(self._hub.lock)
        self._tabs = {
            tab: kit.button("", partial(self._turn_to, tab))
            for tab in ("players", "audience", "cards")
        }
        self._rows = kit.column(gap=4)
        self._pitch = kit.framed(
            kit.column(
                kit.STRETCH,
                kit.label(_PITCH, "lead"),
                kit.label(_SMALL_PRINT, "hint"),
                kit.STRETCH,
                gap=14,
            )
        )
        self._listing = kit.scrolling(kit.column(self._rows, kit.STRETCH))
        self._lists = kit.framed(
            kit.column(kit.row(*self._tabs.values(), kit.STRETCH), (self._listing, 1))
        )
        self._fault = kit.label(role="fault")
        self._off = kit.button("Turn phones off", self._turn_off)
        self._on = kit.button("Turn phones on", self._listen, "primary")
        self._done, self._cancel = (
            kit.button("Done", self.dismiss, "primary"),
            kit.button("Not now", self.dismiss),
        )
        left = kit.column(
            (self._qr, 1), self._address, kit.row((self._network, 1), self._lock), gap=8
        )
        right = kit.column((self._pitch, 1), (self._lists, 1), self._fault)
        buttons = self._off, self._cancel, self._on, self._done
        body = kit.row((kit.framed(left), 42), (kit.framed(right), 58), gap=22)
        super().__init__("Phones", body, *buttons, width=1120, tall=True)
        self.first_focus = self._done if self._hub.on else self._on
        self._following = QTimer(self, singleShot=True, interval=0)
        self._following.timeout.connect(self._follow)
        self._hub.changed.connect(self._following.start)
        watch = QTimer(self, interval=2000)  # hotspots get joined while this is open
        watch.timeout.connect(self._list_networks)
        watch.start()
        self._list_networks()
        self._follow()

    def _paint_qr(self, canvas: Canvas, box: Box) -> None:
        if invitation := self._hub.crowd.invitation:
            paint_qr(canvas, box, invitation.url)
        else:
            paint_picture(canvas, box, ("📱", "👍", "🔔"))

    def _list_networks(self) -> None:
        hub, found = self._hub, {each.ip: str(each) for each in addresses()}
        chosen = hub.bridge.ip if hub.on else self._network.currentData()
        if hub.on:
            found.setdefault(chosen, f"{chosen} (not connected)")
        if not self._network.view().isVisible():
            kit.refill(self._network, ((text, ip) for ip, text in found.items()), chosen)

    def _change_network(self) -> None:
        if self._hub.on and self._network.currentData() != self._hub.bridge.ip:
            self._listen()

    def _listen(self) -> None:
        """The best address is asked for as such, so that it follows a change of network."""
        ip = self._network.currentData() if self._network.currentIndex() else ""
        self._attempt(partial(self._desk.turn_on, ip))
        self._list_networks()
        self._follow()
        (self._done if self._hub.on else self._on).setFocus()

    def _turn_off(self) -> None:
        hub = self._hub
        if hub.show and hub.crowd.holders:
            text = "Every hand will be open on the stage."
            question = Question(
                "Turn phones off?", text, "Keep them on", "Turn them off", hub.turn_off
            )
            question.open_over(self)
        else:
            hub.turn_off()

    def _attempt(self, deed: Callable[[], object]) -> None:
        try:
            deed()
        except (Refused, CannotListen) as error:
            self._fault.setText(str(error))
        else:
            self._fault.clear()

    def _turn_to(self, tab: str, skipped: int = 0) -> None:
        self._tab, self._skipped = tab, skipped
        self._follow()

    def _follow(self) -> None:
        hub, invitation = self._hub, self._hub.crowd.invitation
        for widget in (self._address, self._lock, self._lists, self._off, self._done):
            widget.setVisible(hub.on)
        for widget in (self._pitch, self._cancel, self._on):
            widget.setVisible(not hub.on)
        self._address.setText(invitation.address if invitation else "")
        self._lock.setChecked(hub.seats.locked)
        self._qr.update()
        players: list[Guest] = []
        audience: list[Guest] = []
        for guest in sorted(hub.guests.by_key.values(), key=lambda g: g.role != ASKING):
            (players if hub.guests.plays(guest) or guest.role == ASKING else audience).append(guest)
        cards = sorted(hub.seats.suggestions, key=lambda card: card.approved)
        entries: dict[str, Sequence[Guest | Suggestion]]
        entries = {"players": players, "audience": audience, "cards": cards}
        for tab, button in self._tabs.items():
            button.setCheckable(True)
            button.setChecked(tab == self._tab)
            button.setText(f"{tab.title()} ({len(entries[tab])})")
            button.setAccessibleName(tab.title())
        self._list(entries[self._tab], bool(invitation and invitation.unreached))

    def _list(self, entries: Sequence[Guest | Suggestion], unreached: bool) -> None:
        hub = self._hub
        self._skipped *= self._skipped < len(entries)
        shown = entries[self._skipped :][:ROWS_AT_ONCE]
        states = [rows.status_of(hub, each) for each in shown if isinstance(each, Guest)]
        more = len(entries) > ROWS_AT_ONCE
        listed = self._tab, [(id(e), *astuple(e)) for e in shown], states, unreached, more
        focused = self.focusWidget()
        if listed == self._listed or (isinstance(focused, QLineEdit) and focused.isModified()):
            return
        self._listed = listed
        if focused and self._listing.isAncestorOf(focused):
            self._tabs[self._tab].setFocus()  # the focused row is about to go
        kit.empty(self._rows)
        if unreached:
            cures = (kit.label(f"{n}. {cure}") for n, cure in enumerate(HELP, 1))
            self._rows.addWidget(kit.panel("No phone has got through yet", *cures, role="inset"))
        elif not entries:
            self._rows.addWidget(kit.label(_NOBODY[self._tab], "lead"))
        for each in shown:
            self._rows.addWidget(
                rows.guest_row(hub, each, self._attempt)
                if isinstance(each, Guest)
                else rows.card_row(hub, each, self._attempt)
            )
        if more:
            turn = partial(self._turn_to, self._tab, self._skipped + ROWS_AT_ONCE)
            self._rows.addWidget(kit.button("Show others", turn))
        space_out(self)
