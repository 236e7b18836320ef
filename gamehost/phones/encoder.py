"""Screens and forms as the page reads them. The page's script is the only other party to this."""

from typing import Any

from gamehost.art.card import colours_of
from gamehost.art.theme import AVATARS, Theme, colour_of
from gamehost.controller.view import Action
from gamehost.decks.deck import Card
from gamehost.engine.state import MOST_LETTERS
from gamehost.phones import guest_cards, guests
from gamehost.phones.pictures import SQUARE, WIDE, PictureStore
from gamehost.phones.screen import Screen
from gamehost.registry.game import KINDS
from gamehost.storage.seats import PLAYER, Guest, Suggestion

Json = dict[str, Any]
_COLOURS = ("wall", "shadow", "panel", "raised", "text", "dim", "accent", "brand", "paper", "ink")
_BUTTON_ART = {"up": "👍", "down": "👎"}


def name_of(action: Action | None) -> str | None:
    return f"{action.name}:{action.index}:{action.player}" if action else None


def colours(theme: Theme) -> Json:
    return {name: getattr(theme, name) for name in (*_COLOURS, "good", "bad")}


class Encoder:
    def __init__(self, gallery: PictureStore) -> None:
        self._gallery = gallery

    def _art(self, emoji: str) -> str:
        return emoji and self._gallery.url_of(emoji)

    def card(self, card: Card) -> Json:
        frame = colours_of(card)
        return {
            "kind": str(KINDS[card.kind].name),
            "text": card.text,
            "question": card.question,
            "flavor": card.flavor,
            "language": card.language,
            "picture": self._gallery.url_of((card, SQUARE)),
            "colours": {"paper": frame.paper, "ink": frame.ink, "tint": frame.accent},
        }

    def screen(self, screen: Screen) -> Json:
        return {
            "headline": screen.headline,
            "prompt": screen.prompt,
            "art": self._art(screen.art),
            "mood": screen.mood,
            "cards": [
                self.card(card) | {"poster": self._gallery.url_of((card, WIDE))}
                for card in screen.cards
            ],
            "tiles": [
                self.card(t.card) | {"action": name_of(t.action), "note": t.note, "mine": t.mine}
                for t in screen.tiles
            ],
            "confirm": screen.confirm,
            "buttons": [
                {
                    "label": button.label,
                    "action": name_of(button.action),
                    "look": button.look,
                    "art": self._art(_BUTTON_ART.get(button.look, "")),
                }
                for button in screen.buttons
            ],
            "tucked": list(map(self.card, screen.tucked)),
        }

    def badge(self, guest: Guest, screen: Screen, seat: int | None) -> Json:
        return {
            "name": guest.name,
            "avatar": guest.avatar,
            "face": self._art(guest.avatar),
            "colour": None if seat is None else colour_of(seat),
            "role": screen.role or ("Audience" if seat is None else "Player"),
            "score": screen.score,
        }

    def join_form(self, guest_list: guests.GuestList) -> Json:
        taken = {guest.avatar for guest in guest_list.with_role(PLAYER)}
        return {
            "letters": MOST_LETTERS,
            "free": [name for name in guest_list.table if not guest_list.holder(name)],
            "avatars": [
                {
                    "emoji": emoji,
                    "name": str(name),
                    "face": self._art(emoji),
                    "taken": emoji in taken,
                }
                for emoji, name in AVATARS.items()
            ],
        }

    def card_form(self, game: str, written: list[Suggestion]) -> Json:
        return {
            "letters": guest_cards.MOST_LETTERS,
            "kinds": [
                {
                    "kind": kind,
                    "name": str(KINDS[kind].name),
                    "hint": hint,
                    "asks": kind in guest_cards.ENDS_IN_A_QUESTION,
                }
                for kind, hint in guest_cards.writable(game).items()
            ],
            "written": [{"text": card.text, "approved": card.approved} for card in written],
        }
