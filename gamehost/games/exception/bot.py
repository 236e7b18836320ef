"""Plays Exception! with nobody there."""

from random import Random

from gamehost.controller.actions import CommonAction, Control
from gamehost.controller.bot import Bot, any_of, usually_next
from gamehost.games.exception.controller.view import ExceptionAction, ExceptionView, Step

_PLAYS = (CommonAction.CARD, ExceptionAction.FLIP, ExceptionAction.RULE, ExceptionAction.AWARD)


def _choose(view: ExceptionView, chance: Random) -> Control | None:
    # With printed cards, Next is the usual play.
    rare = ExceptionAction.FLIP if view.step is Step.CHOOSE else ExceptionAction.PROVE_IT
    return usually_next(view, chance, rare) or any_of(view, chance, *_PLAYS)


BOT = Bot(_choose, options={"draw_for_first": True})
