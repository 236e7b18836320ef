"""How to play: a few spoken slides for each game."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from gamehost.audio.narrator import Utterance
from gamehost.controller.controller import Controller, Offer, Services, offer, offer_next
from gamehost.controller.view import Caption, View
from gamehost.decks.deck import Card


@dataclass(frozen=True)
class Slide:
    title: str
    text: str
    picture: Card | str  # a sample card, or emoji


LESSONS = {
    "spicey": (
        Slide(
            "There has been an Incident",
            "Someone important has done something absurd. Some of you are Spokes, and must "
            "defend it. The rest of you are Judges.",
            Card(
                "incident",
                "The President has had a motorway bridge knitted.",
                "What happens when it rains?",
                art="🌉🧶",
            ),
        ),
        Slide(
            "Buzz in",
            "When the reading ends, Spokes have ten seconds to press their key. If nobody does, "
            "every Spoke loses a point.",
            "⏱️🔔",
        ),
        Slide(
            "Answer",
            "Pick a Response card and open with its words. Go on for three to five sentences. "
            "Lying is expected.",
            Card("response", "This was always about keeping people warm…", art="🧣"),
        ),
        Slide(
            "Thumbs",
            "Judges vote at once, each by their own Criteria. Half or more up is GREAT: a point "
            "and a new card. Anything less is SAD.",
            "👍👎",
        ),
        Slide(
            "Follow up",
            "Any other Spoke may then try a different Answer. But a SAD on a Follow-Up benches "
            "you for a turn.",
            "🎤🪑",
        ),
        Slide(
            "Win",
            "Reach five points to win the round. Run out of points or cards, and you drop out. "
            "Then the groups swap, and the two winners meet in the final.",
            "🏆📰",
        ),
    ),
    "exception": (
        Slide(
            "Pick a Rule",
            "Players take turns to pick one of four Rules. Each sounds true enough.",
            Card("rule", "Nothing good is ever sticky.", art="🍯"),
        ),
        Slide(
            "Pitch an Exception",
            "Everyone else plays a card in turn, and argues that it breaks the Rule. No passing.",
            Card("exception", "A postage stamp", flavor="Goes far by holding on.", art="✉️"),
        ),
        Slide(
            "Couldn’t be any worse",
            "Hate your hand? Flip the top card instead. You have to argue whatever turns up.",
            "🎲🃏",
        ),
        Slide(
            "Prove it!",
            "When this card appears, the round turns over. Argue that your card proves the Rule.",
            Card("prove_it"),
        ),
        Slide(
            "Win",
            "Whoever picked the Rule names the best pitch, and its owner keeps the Rule. "
            "Four Rules win the game.",
            "🏆📜",
        ),
    ),
}


@dataclass(frozen=True, kw_only=True)
class TutorialView(View):
    slide: Slide
    number: int
    count: int


class Tutorial(Controller):
    def __init__(self, services: Services, game: str) -> None:
        super().__init__(services)
        self.game, self._slides, self._place = game, LESSONS[game], 0

    def start(self) -> None:
        self._turn_to(0)
        self.changed.emit()

    def _turn_to(self, place: int) -> None:
        if place == len(self._slides):
            self.requested.emit("leave")
            return
        self._enter("lesson", "card")
        self._place = place
        self._read(Utterance(self._slides[place].text), then=self._linger)
        for slide in self._slides[place + 1 : place + 2]:
            self.services.narrator.prepare(Utterance(slide.text))

    def _linger(self) -> None:
        turn = partial(self._by_itself, partial(self._turn_to, self._place + 1))
        self._alarms.append(self.services.clock.after(1.0, turn))

    def _all_offers(self) -> Iterator[Offer]:
        # Esc leaves at once: there is no game here for a menu to protect.
        yield from (entry for entry in super()._all_offers() if entry[0].action.name != "menu")
        yield self._request("leave", "Skip", "Esc")

    def _offers(self) -> Iterator[Offer]:
        last = self._place == len(self._slides) - 1
        yield offer_next("Got it" if last else "Next", partial(self._turn_to, self._place + 1))
        if self._place:
            yield offer("back", "Back", "Left", partial(self._turn_to, self._place - 1))

    def _cue(self) -> Caption:
        prompt = (
            "Someone read this aloud, then go on." if self.unheard else "Listen, or skip ahead."
        )
        return Caption("How to play", prompt)

    def _view(self, **common: Any) -> View:
        slide = self._slides[self._place]
        return TutorialView(slide=slide, number=self._place + 1, count=len(self._slides), **common)
