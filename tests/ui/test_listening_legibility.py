"""The stage has room for all that listening adds."""

from dataclasses import replace
from functools import partial

import pytest

from gamehost.controller.actions import Action, CommonAction, Control, Place
from gamehost.controller.view import Listening, Said
from gamehost.ui.front_end import front_end
from gamehost.ui.stage.compose import compose
from tests.support.full_tables import views_of, with_a_remark
from tests.support.legibility import SIZES, composers, walk
from tests.support.listening import Room
from tests.support.walk import LONG_NAMES, log_for

SAID = Said(
    LONG_NAMES[-1], "Whatever the Ombudsman may have whispered, my watermelon was warm. " * 9
)


def heard(view):
    speaking = view.step in ("answer", "argue")
    name = CommonAction.DISCARD if speaking else CommonAction.REPLAY
    button = Control(Action(name), "Delete this clip", "Ctrl+D", Place.SIDE, "Delete")
    listening = Listening(
        recording=SAID.speaker * speaking,
        captions=True,
        said=(SAID,) * (len(getattr(view, "earlier", ())) + 1),
        fresh=None if speaking else SAID,
    )
    return replace(view, listening=listening, controls=(*view.controls, button))


def walk_every_look(stage, views):
    walk(stage, composers(views), SIZES[:2])
    walk(stage, composers(views, high_contrast=True), SIZES[1:2])
    stage.on_a_call = True
    walk(stage, [(v.step, partial(compose, v, False, 0, False)) for v in views], SIZES[1:2])


@pytest.mark.parametrize("table", ["spicey-10", "honoured-60", "exception-8"])
def test_the_mark_and_the_words_fit(stage, table):
    steps = "answer", "vote", "countdown", "claim", "argue", "award"
    views = (view for view in views_of(table) if view.step in steps)
    kinds = {(view.step, min(3, len(getattr(view, "earlier", ())))): heard(view) for view in views}
    speaking = [view for view in kinds.values() if view.listening.recording]
    walk_every_look(stage, [*kinds.values(), *with_a_remark(speaking[:1])])


@pytest.mark.parametrize("full", [True, False])
def test_the_notice_fits(stage, services, full):
    Room(services).listener.turn_on()
    services.listener.allow(LONG_NAMES[0], False)
    show = front_end("spicey").controller(services, log_for("spicey", full))
    show.start()
    assert show.view().notice
    walk_every_look(stage, [show.view()])
