"""How to play: a few spoken slides."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from gamehost.audio.narrator import Utterance
from gamehost.audio.sounds import Sound
from gamehost.base.text import tr
from gamehost.controller.actions import CommonAction, Request
from gamehost.controller.controller import Controller, Offer, offer_aside, offer_next
from gamehost.controller.services import Services
from gamehost.controller.view import Caption, CommonStep, View, ViewFields
from gamehost.decks.deck import Card


@dataclass(frozen=True)
class Slide:
    """One idea of a game. Its text is read aloud."""

    title: str
    text: str
    picture: Card | str  # a sample card, or emoji


@dataclass(frozen=True, kw_only=True)
class TutorialView(View):
    """What the room sees of a tutorial."""

    slide: Slide
    number: int
    count: int


class Tutorial(Controller):
    """Reads out a game's slides, one after another."""

    def __init__(self, services: Services, game: str, slides: Sequence[Slide]) -> None:
        super().__init__(services, game)
        self._slides, self._place = slides, 0

    def start(self) -> None:
        self._turn_to(0)
        self.changed.emit()

    def _turn_to(self, place: int) -> None:
        if place == len(self._slides):
            self.requested.emit(Request.LEAVE)
            return
        self._enter(CommonStep.TUTORIAL, Sound.CARD)
        self._place = place
        self._read(Utterance(self._slides[place].text), then=self._turn_soon)
        for slide in self._slides[place + 1 : place + 2]:
            self.services.narrator.prepare(Utterance(slide.text))

    def _turn_soon(self) -> None:
        turn = partial(self._run_automatically, partial(self._turn_to, self._place + 1))
        self._alarms.append(self.services.clock.after(1.0, turn))

    def _escape_offer(self) -> Offer:
        return self._request(Request.LEAVE, tr("Skip"), "Esc")

    def _offers(self) -> Iterator[Offer]:
        last = self._place == len(self._slides) - 1
        yield offer_next(
            tr("Got it") if last else tr("Next"), partial(self._turn_to, self._place + 1)
        )
        if self._place:
            yield offer_aside(
                CommonAction.BACK, tr("Back"), "Left", partial(self._turn_to, self._place - 1)
            )

    def _caption(self) -> Caption:
        if self.unheard:
            return Caption(tr("How to play"), tr("Someone read this aloud, then go on."))
        return Caption(tr("How to play"), tr("Listen, or skip ahead."))

    def _view(self, common: ViewFields) -> View:
        slide = self._slides[self._place]
        return TutorialView(slide=slide, number=self._place + 1, count=len(self._slides), **common)
