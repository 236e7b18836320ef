"""Walks every screen at each size, with the longest built-in cards and names."""

from contextlib import closing, nullcontext
from dataclasses import replace
from functools import partial

import pytest

from gamehost.art.box import Box
from gamehost.art.card import paint_card
from gamehost.art.theme import DEFAULT_THEME
from gamehost.controller.practice import Practice, PracticeStep
from gamehost.controller.tutorial import Tutorial
from gamehost.registry.game import GAMES
from gamehost.ui.front_end import front_end
from gamehost.ui.stage.compose import compose, compose_invitation, compose_lobby
from gamehost.ui.stage.scene import Scene, Sprite
from tests.support.full_tables import (
    TABLES,
    hand_out_phones,
    started,
    views_of,
    views_played,
    with_a_remark,
)
from tests.support.games import PRESIDENT
from tests.support.legibility import SIZES, composers, walk
from tests.support.walk import LONG_NAMES, views_in_practice

# Each house format at its fullest. A language is also tried at a full table, with its lessons.
CROWDED = ["spicey-3", "eight-judges", "spicey-paper", "honoured-60", "exception-60"]
FULL = ["spicey-10", "exception-8"]


@pytest.mark.parametrize("table", TABLES)
def test_every_screen_is_legible(stage, table):
    views = views_of(table)
    walk(stage, composers(views), SIZES[:2])
    if table in FULL:  # the other sizes lie between those shapes, or share one
        walk(stage, composers({view.step: view for view in views}.values()), SIZES[2:])


@pytest.mark.parametrize("table", FULL + CROWDED)
def test_every_screen_is_legible_in_high_contrast(stage, table):
    walk(stage, composers(views_of(table), high_contrast=True), [(1280, 720)])


@pytest.mark.parametrize("table", CROWDED)
def test_every_screen_is_legible_in_each_language(each_language, stage, table):
    walk(stage, composers(views_of(table)), [(1280, 720)])


@pytest.mark.parametrize("table", ["spicey-3", "exception-3"])
def test_high_contrast_is_legible_in_each_language(each_language, stage, table):
    walk(stage, composers(views_of(table), high_contrast=True), [(1280, 720)])


@pytest.mark.parametrize("game", GAMES)
def test_the_lessons_and_phones_are_legible_in_each_language(each_language, stage, services, game):
    services.settings.emcee = True
    (seats := services.seats).set_names(LONG_NAMES)
    with closing(Practice(services, game, front_end(game).practice(PRESIDENT))) as practice:
        lessons = list(views_in_practice(practice))
    hand_out_phones(seats, unreached=True)
    views = [*views_played(services, game), *slides_of(services, game), *lessons]
    lobby = partial(compose_lobby, game, seats.players(), seats.invitation, False)
    invitation = partial(compose_invitation, views[0], seats.players(), False, True)
    walk(stage, [*composers(views), ("lobby", lobby), ("invitation", invitation)], [(1280, 720)])


def slides_of(services, game):
    tutorial = Tutorial(services, game, slides := front_end(game).slides())
    tutorial.start()
    for _ in slides:
        yield tutorial.view()
        services.clock.advance(5.1)


@pytest.mark.parametrize("table", FULL + CROWDED)
def test_there_is_room_for_the_emcees_bubble(stage, table):
    quiet = front_end(TABLES[table][0]).controller.crowded_steps  # the emcee has no remark then
    views = [view for view in views_of(table) if view.step not in quiet]
    walk(stage, composers(with_a_remark(views)), SIZES[:2])
    walk(stage, composers(with_a_remark(views), high_contrast=True), SIZES[1:2])


def test_every_game_is_legible_at_a_full_table(any_game, stage):
    views = views_of(any_game)
    assert views[-1].step == "over"
    walk(stage, composers(views), SIZES[1:2])


def test_the_tutorials_and_the_lobby_are_legible(toy, stage, services):
    views = [view for game in GAMES for view in slides_of(services, game)]
    services.seats.set_names(LONG_NAMES)
    lobby = ("lobby", partial(compose_lobby, "spicey", services.seats.players(), None, False))
    walk(stage, [*composers(views), lobby], SIZES[:3])


@pytest.mark.parametrize("game", GAMES)
def test_the_practice_is_legible(stage, services, game):
    services.seats.set_names(LONG_NAMES)
    views = list(views_in_practice(Practice(services, game, front_end(game).practice(PRESIDENT))))
    assert {view.step for view in views} == set(PracticeStep)
    views += with_a_remark(view for view in views if view.step == "speak")
    walk(stage, composers(views), SIZES[:2])
    walk(stage, composers(views, high_contrast=True), SIZES[1:2])


@pytest.mark.parametrize("table", ["spicey-4", "spicey-10"])
@pytest.mark.parametrize("step", ["between", "reading", "countdown"])
def test_open_hands_are_numbered_and_in_one_size_of_type(stage, table, step):
    view = next(view for view in views_of(table) if view.step == step)
    stage.resize(1280, 720)
    stage.present(composers([view])[0][1])
    stage.skip()
    cards = [card.text for spoke in view.spokes for card in spoke.hand]
    written = [text for _, text in stage.written()]
    assert len({text.size for text in written if text.text in cards}) == 1
    for spoke in view.spokes:
        for number, card in enumerate(spoke.hand, 1):
            assert written[[t.text for t in written].index(card.text) - 1].text == str(number)


@pytest.mark.parametrize("step", ["answer", "calling", "vote"])
def test_the_judges_see_the_question_their_criteria_and_what_was_said(stage, step):
    view = next(v for v in views_of("spicey-10") if v.step == step and v.earlier)
    stage.present(composers([view])[0][1])
    stage.skip()
    text = " ".join(written.text for _, written in stage.written())
    meanings = [judge.criteria.flavor for judge in view.judges]
    for words in (view.incident.question, *meanings, view.earlier[0].text, "must differ"):
        assert words
        assert words in text


@pytest.mark.parametrize("table", ["spicey-10", "spicey-paper"])
def test_a_projector_shows_no_key_but_the_spokes_own_buzzers(stage, services, table, monkeypatch):
    painted = set()
    monkeypatch.setattr("gamehost.ui.stage.pieces.key_label", lambda key: painted.add(key) or "A")
    services.seats.set_names(LONG_NAMES)
    practice = views_in_practice(
        Practice(services, "spicey", front_end("spicey").practice(PRESIDENT))
    )
    for view in [*practice, *views_of(table)]:
        stage.present(partial(compose, view, False, 0, False))
    assert {"KeyA", "KeyN"} <= painted <= {f"Key{letter}" for letter in "ALGZNDJVKQ"}


@pytest.mark.parametrize("table", ["spicey-10", "eight-judges", "exception-8"])
def test_every_screen_is_legible_with_phones(stage, services, table):
    straws = {"verdict": (("up", 200), ("down", 200)), "awarded": ((LONG_NAMES[-1], 200),)}
    hand_out_phones(services.seats)
    views = [
        replace(v, audience_votes=straws.get(v.step, ())) for v in views_played(services, table)
    ]
    if table == "exception-8":
        views += with_a_remark(views)
    walk(stage, composers(views), SIZES[:2])
    walk(stage, composers(views, high_contrast=True), SIZES[1:2])


@pytest.mark.parametrize("state", [{}, {"locked": True}, {"unreached": True}], ids=str)
def test_the_invitation_to_phones_is_legible(stage, services, state):
    hand_out_phones(services.seats, **state)
    players, view = services.seats.players(), started(services, "spicey-4").view()
    for plain, sizes in ((False, SIZES[:3]), (True, SIZES[1:2])):
        lobby = partial(compose_lobby, "spicey", players, view.invitation, plain)
        in_game = partial(compose_invitation, view, players, plain, True)
        walk(stage, [("lobby", lobby), ("invitation", in_game)], sizes)


@pytest.mark.parametrize("table", ["spicey-10", "exception-8"])
@pytest.mark.parametrize("size", SIZES[:2])
def test_the_card_in_focus_is_large(stage, table, size):
    stage.resize(*size)
    views = views_of(table)
    for view in views + with_a_remark(view for view in views if view.game == "exception"):
        if view.step in ("reading", "answer", "argue"):
            stage.present(composers([view])[0][1])
            stage.skip()
            focus = max(
                (s for s in stage.scene.sprites if s.paint is paint_card), key=lambda s: s.box.h
            )
            # At 4:3, open hands leave the Incident less room. It is being read aloud.
            least = 36 if (table, view.step, size) == ("spicey-10", "reading", SIZES[0]) else 48
            assert next(t.size for _, t in stage.written() if t.text == focus.args[0].text) >= least


def words_in(colour):
    return lambda canvas, box: canvas.write(box, "Words", 40, colour)


def square(canvas, box):
    canvas.fill(box, "#ffffff")


@pytest.mark.parametrize(
    ("sprites", "fault"),
    [
        ([(Box(200, 200, 300, 80), words_in("#ffffff"))], None),
        ([(Box(200, 200, 300, 20), words_in("#ffffff"))], " px"),
        ([(Box(0, 200, 300, 80), words_in("#ffffff"))], "is clipped"),
        ([(Box(200, 200, 300, 80), words_in("#555555"))], "has too little contrast"),
        ([(Box(200, 200, 300, 80), words_in("#ffffff")), (Box(190, 230, 30, 30), square)], "under"),
        ([(Box(x, 200, 300, 80), words_in("#ffffff")) for x in (200, 240)], "overlaps"),
    ],
)
def test_the_walk_notices_each_kind_of_fault(stage, sprites, fault):
    screen = partial(Scene, theme=DEFAULT_THEME, sprites=[Sprite(*s, ()) for s in sprites])
    with pytest.raises(AssertionError, match=fault) if fault else nullcontext():
        walk(stage, [("screen", screen)], SIZES[1:2])
