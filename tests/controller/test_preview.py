import pytest

from gamehost.controller.actions import Action
from gamehost.controller.preview import likely_views, view_after
from gamehost.storage.transcript import whole_transcript
from gamehost.ui.front_end import front_end
from tests.controller.test_pacing import Room
from tests.support.walk import log_for, views_in_play


def test_looking_ahead_changes_nothing(any_game, services, settings, speaker):
    def evening(look_ahead):
        speaker.said, speaker.effects, events = [], [], []
        controller = front_end(any_game).controller(services, log_for(any_game, full=False))
        controller.emcee.teaching = settings.emcee = True
        controller.moved.connect(lambda: events.append("moved"))
        controller.requested.connect(events.append)
        controller.start()
        for view in views_in_play(controller):
            events.append((view.step, view.caption, view.controls))
            assert not look_ahead or None not in list(likely_views(controller))
        controller.close()
        return whole_transcript(controller.log), speaker.said, speaker.effects, events

    assert evening(look_ahead=True) == evening(look_ahead=False)


@pytest.mark.parametrize("presses", range(3))
def test_the_view_foreseen_is_the_one_that_comes(services, settings, presses):
    settings.emcee = True
    room = Room(services).to_countdown().press("claim", "Ann", 2)
    for _ in range(presses):
        room.press()
    view = room.wait(0.5).controller.view()
    action = (view.control("next") or view.control("count", index=1)).action
    foreseen = view_after(room.controller, action)
    assert room.controller.press(action)
    real = room.controller.view()
    assert vars(foreseen) | {"countdown": None} == vars(real) | {"countdown": None}


def test_a_game_that_is_paused_just_before_zero_is_left_alone(services):
    room = Room(services).to_countdown().press("pause", wait=9.9)
    view_after(room.controller, Action("next"))
    assert (room.step, room.moves) == ("countdown", ["begin"])
