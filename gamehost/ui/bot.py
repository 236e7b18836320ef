"""Stand-in players: given a view, they choose what to press."""

import random

from gamehost.controller.view import Control, View
from gamehost.games.spicey.controller.view import SpiceyView

NAMES = ("Ann", "Bo", "Cy", "Di", "Émile", "Farah", "Gus", "Hana", "Ivo", "Jun")


def choose(view: View, chance: random.Random) -> Control | None:
    """None when they would rather let a reading or a countdown run out."""

    def any_of(*names: str) -> Control | None:
        controls = [control for control in view.controls if control.action.name in names]
        return controls[int(chance.random() * len(controls))] if controls else None

    following = view.control("next")
    if isinstance(view, SpiceyView):
        match view.step:
            case "briefing":
                return any_of("criteria") or following
            case "countdown":
                # Silence is rare, and never when it would put someone out.
                safe = all(spoke.points > 1 for spoke in view.spokes if spoke.status != "out")
                quiet = 0.5 if view.earlier else 0.12 if safe else 0
                return None if chance.random() < quiet else any_of("claim")
            case "claim":
                return any_of("card")
            case "answer" if chance.random() < 0.15:
                return any_of("mercy", "talk_back") or following
            case "vote":
                judge = next(judge.player.name for judge in view.judges if not judge.has_voted)
                return view.control("vote_up" if chance.random() < 0.6 else "vote_down", judge)
    if view.step in ("reading", "calling") and not view.unheard:
        return None
    if following and chance.random() < 0.25:  # with printed cards, Next is the usual play
        return any_of("prove_it") or (view.step == "choose" and any_of("flip")) or following
    return following or any_of("card", "flip", "rule", "award")
