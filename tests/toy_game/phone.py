from gamehost.base.text import tr
from gamehost.phones.screen import GamePhone, Mood, Screen, Standing
from tests.toy_game.rules import TARGET


def screen(view, me):
    if view.applicant.name == me.name and not view.tool:
        return Screen(tr("Pick a Tool"), mood=Mood.TURN, cards=(view.job,), tiles=me.tiles(True))
    return me.waiting(view.caption.headline, view.caption.prompt, "🔧")


def standing(view, name):
    return Standing(score=next((n, TARGET) for player, n in view.scores if player.name == name))


PHONE = GamePhone(screen=screen, standing=standing, leaders=lambda view: [view.applicant])
