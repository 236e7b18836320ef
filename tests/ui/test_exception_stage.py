"""What the screens of Exception! show, and what they leave out."""

import pytest

from gamehost.art.card import paint_card
from gamehost.ui.stage.compose import compose
from gamehost.ui.stage.pieces import paint_button, paint_key, paint_nameplate, paint_number
from tests.support.full_tables import hand_out_phones, views_played


def scene_of(view, for_host=True):
    return compose(view, False, 0, for_host, 1920)


def keys_on(scene):
    places = {paint_key: 0, paint_button: 1, paint_nameplate: 1}
    shown = (s.args[places[s.paint] :][:1] for s in scene.sprites if s.paint in places)
    return {key for keys in shown for key in keys if key}


@pytest.fixture(params=["open hands", "phones", "paper"])
def views(request, services):
    if request.param == "phones":
        hand_out_phones(services.seats)
    return views_played(services, "exception-paper" if request.param == "paper" else "exception-4")


def test_a_projector_shows_numbers_to_call_out_and_no_keys(views):
    for view in views:
        host, projector = scene_of(view), scene_of(view, for_host=False)
        numbers = {str(s.args[0]) for s in projector.sprites if s.paint is paint_number}
        assert keys_on(host)
        assert keys_on(projector) == set()
        assert numbers == {key for key in keys_on(host) if key.isdigit()}
        assert view.step != "award" or len(numbers) == len(view.pitches)


def test_the_next_hand_can_be_clicked_during_a_pitch_but_is_not_dealt_out(views):
    pitches = [view for view in views if view.step == "argue" and view.pitcher]
    assert pitches
    for view in pitches:
        sprites = scene_of(view).sprites
        choices = {c for c in view.controls if c.action.name in ("card", "flip")}
        assert choices <= {sprite.control for sprite in sprites}
        cards = [sprite.args[0] for sprite in sprites if sprite.paint is paint_card]
        assert cards == [view.rule, view.pitches[-1].card]


def test_a_won_round_shows_the_winners_card_and_the_rule(views):
    view = next(view for view in views if view.step == "awarded")
    best = next(pitch.card for pitch in view.pitches if pitch.player == view.focus)
    assert [s.args[0] for s in scene_of(view).sprites if s.paint is paint_card] == [best, view.rule]
