"""The stage as a call sees it: legible at 720p with the longest cards and names, flat and calm."""

from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtGui import QImage

from gamehost.controller.invitation import Invitation
from gamehost.controller.practice import Practice
from gamehost.controller.tutorial import Tutorial
from gamehost.registry.game import GAMES
from gamehost.ui.front_end import front_end
from gamehost.ui.stage.compose import compose, compose_invitation, compose_lobby
from tests.support.full_tables import (
    TABLES,
    hand_out_phones,
    started,
    views_of,
    views_played,
    with_a_remark,
)
from tests.support.games import PRESIDENT
from tests.support.legibility import walk
from tests.support.walk import LONG_NAMES, views_in_practice

SIZE = (1280, 720)


@pytest.fixture
def stage(stage):
    stage.on_a_call = True
    stage.resize(*SIZE)
    return stage


def shared(view, high_contrast=False):
    return partial(compose, view, high_contrast, 0, False)


def check(stage, views, high_contrast=False):
    walk(stage, [(view.step, shared(view, high_contrast)) for view in views], [SIZE])


def view_at(table, step):
    return next(view for view in views_of(table) if view.step == step)


def pictures(stage, clock, seconds):
    """Each different picture in that time, in order."""
    seen = []
    for _ in range(30 * seconds):
        stage.advance()
        if seen[-1:] != [picture := stage.grab().toImage()]:
            seen.append(picture)
        clock.advance(1 / 30)
    return seen


@pytest.mark.parametrize("table", TABLES)
def test_every_screen_is_legible(stage, table):
    views = views_of(table)
    check(stage, views + with_a_remark(views[:1]))


@pytest.mark.parametrize("table", ["spicey-10", "exception-8"])
def test_every_screen_is_legible_in_high_contrast(stage, table):
    check(stage, views_of(table), high_contrast=True)


@pytest.mark.parametrize("table", ["spicey-10", "eight-judges", "exception-8"])
def test_every_screen_is_legible_with_phones(stage, services, table):
    straws = {"verdict": (("up", 200), ("down", 200)), "awarded": ((LONG_NAMES[-1], 200),)}
    hand_out_phones(services.seats)
    views = views_played(services, table)
    check(stage, [replace(view, audience_votes=straws.get(view.step, ())) for view in views])


@pytest.mark.parametrize("game", GAMES)
def test_the_tutorial_and_the_practice_are_legible(stage, services, game):
    services.seats.set_names(LONG_NAMES)
    views = list(views_in_practice(Practice(services, game, front_end(game).practice(PRESIDENT))))
    tutorial = Tutorial(services, game, slides := front_end(game).slides())
    tutorial.start()
    for _ in slides:
        views.append(tutorial.view())
        services.clock.advance(5.1)
    check(stage, views)


@pytest.mark.parametrize("state", [{}, {"locked": True}, {"unreached": True}], ids=str)
def test_the_lobby_and_the_invitation_are_legible(stage, services, state):
    hand_out_phones(services.seats, **state)
    players, view = services.seats.players(), started(services, "spicey-4").view()
    screens = {
        "lobby": partial(compose_lobby, "spicey", players, None, False),
        "inviting": partial(compose_lobby, "spicey", players, view.invitation, False),
        "in a game": partial(compose_invitation, view, players, False, False),
    }
    walk(stage, screens.items(), [SIZE])


def test_a_lobby_of_sixty_is_legible(stage, services):
    view = started(services, "exception-60").view()
    teams = services.seats.players()
    assert sum(len(player.team.members) for player in teams) == 60
    invitation = Invitation("http://192.168.200.200:48765/WMWMW")
    screens = {
        "lobby": partial(compose_lobby, "spicey", teams, None, False),
        "inviting": partial(compose_lobby, "spicey", teams, invitation, False),
        "in a game": partial(
            compose_invitation, replace(view, invitation=invitation), teams, False, False
        ),
    }
    walk(stage, screens.items(), [SIZE])


def test_five_open_hands_leave_room_for_what_the_judges_want(stage):
    stage.present(shared(view_at("spicey-10", "between")))
    assert "JUDGES WANT" in [text.text for _, text in stage.written()]


def test_the_smallest_type_is_a_fifth_larger(stage):
    def least_height():
        stage.present(shared(view))
        stage.skip()
        return min(text.rect.height() for _, text in stage.written())

    view = view_at("spicey-10", "verdict")
    on_a_call, stage.on_a_call = least_height(), False
    assert on_a_call == pytest.approx(1.2 * least_height())


@pytest.mark.parametrize(
    ("table", "step"), [("spicey-4", "reading"), ("spicey-4", "over"), ("exception-4", "pick")]
)
def test_cards_and_winners_appear_in_one_cut_with_no_confetti(stage, services, table, step):
    stage.present(shared(view_at(table, step)))
    assert len(pictures(stage, services.clock, 2)) == 1


def test_a_verdict_keeps_its_suspense(stage, services):
    def stamps():
        stage.advance()
        return [sprite for sprite, _ in stage.written() if sprite.paint.__name__ == "paint_stamp"]

    stage.present(shared(view_at("spicey-10", "verdict")))
    assert not stamps()
    services.clock.advance(2)
    assert stamps()


def test_a_countdown_changes_once_a_second(stage, services):
    view = view_at("spicey-4", "countdown")
    stage.present(shared(view), replace(view.countdown, since=services.clock.now()))
    assert len(pictures(stage, services.clock, 3)) == 3


@pytest.mark.parametrize("game", GAMES)
def test_the_wall_is_a_few_flat_colours(stage, game):
    stage.present(partial(compose_lobby, game, (), None, False))
    picture = stage.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    assert len({picture.pixel(3, y) for y in range(SIZE[1])}) <= 2
